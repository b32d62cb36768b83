//! One writer for each format. Each takes the rows one at a time.

pub mod csv;
pub mod html;
pub mod json;
pub mod xlsx;

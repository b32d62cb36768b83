//! The readers of payment lists and bank statements. These tests need no database.

mod archives;
mod bai2;
mod camt;
mod lists;
mod mt940;
mod ods;
mod ofx;
mod other_formats;
mod statements;
mod tables;
mod xls;
mod xlsx;

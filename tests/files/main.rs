//! The readers of payment lists and bank statements. These tests need no database.

mod camt;
mod lists;
mod mt940;
mod ods;
mod ofx;
mod statements;
mod tables;
mod xls;
mod xlsx;

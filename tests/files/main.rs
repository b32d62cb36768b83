//! The readers of payment lists, supplier lists and bank statements. These tests need no database.

mod archives;
mod bai2;
mod camt;
mod list_doubts;
mod lists;
mod lopsided;
mod mt940;
mod ods;
mod ofx;
mod other_formats;
mod profiles;
mod statement_doubts;
mod statements;
mod status_reports;
mod suppliers;
mod tables;
mod xls;
mod xlsx;

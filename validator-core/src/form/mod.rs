//! Helps a person who types or corrects a record: reads values as they are printed, and keeps the record's books.

mod tidy;
mod value;

pub use tidy::tidy;

//! What a text says: its numbers, dates and names, and the labels over them.
//!
//! Readers know nothing of specs, records or checks, and report ambiguity rather than guess.

pub mod clause;
pub mod code;
pub mod country;
pub mod currency;
pub mod date;
pub mod date_order;
pub mod diff;
pub mod duration;
pub mod entry;
pub mod gap;
pub mod label;
pub mod meaning;
pub mod number;
pub mod party;
pub mod vocabulary;
pub mod wording;

//! What a text says: its numbers, dates and names, and the labels over them.
//!
//! Readers know nothing of specs, records or checks, and report ambiguity rather than guess.

pub mod calendar;
pub mod clause;
pub mod code;
pub mod country;
pub mod currency;
pub mod date;
pub mod diff;
pub mod duration;
pub mod elapsed;
pub mod entry;
pub mod gap;
pub mod hint;
mod inflection;
pub mod label;
pub mod marks;
pub mod meaning;
pub mod misread;
pub mod near_copy;
pub mod net_address;
pub mod number;
pub mod party;
pub mod relative;
pub mod scale;
pub mod sign;
pub mod spelled;
pub mod table;
pub mod ticks;
pub mod time;
pub mod vocabulary;
pub mod wording;
pub mod wrapped_date;

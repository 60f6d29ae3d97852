//! The three questions that checks put to a document: where is this value, under whose label, and what stands
//! in this field's place?

mod locate;
mod numbers;
mod printed;
mod standing;
mod strings;

pub use numbers::is_money;
pub use printed::Printed;
pub use standing::{NamedEntries, Standing};
pub use strings::quote_pieces;

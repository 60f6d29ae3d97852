//! The three questions that checks put to a document: where is this value, under whose label, and what stands
//! in this field's place?

mod locate;
mod printed;
mod standing;

pub use locate::{is_money, quote_pieces};
pub use printed::Printed;
pub use standing::{NamedEntries, Standing};

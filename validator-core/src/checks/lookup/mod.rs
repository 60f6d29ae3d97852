//! The three questions that checks put to a document: where is this value, under whose label, and what may stand
//! in this field's place?

mod blocks;
mod candidates;
mod keys;
mod locate;
mod mentions;
mod numbers;
mod printed;
mod standing;
mod strings;

pub use keys::Keys;
pub use mentions::Mentions;
pub use numbers::is_money;
pub use printed::Printed;
pub use standing::{Match, Naming, Standing};
pub use strings::quote_pieces;

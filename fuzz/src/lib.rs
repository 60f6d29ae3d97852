//! What the targets of validator-core share: their input, records drawn from it, and what must always hold.

mod input;
mod invariants;
mod printed;
mod record;

pub use input::{Input, SEPARATOR, SPECS};
pub use invariants::judge;
pub use record::Subject;

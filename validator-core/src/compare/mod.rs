//! When two records say the same. Evals grade by this, and readings vote by it.

mod records;
mod rows;
mod tidy;

pub use records::differences;
pub(crate) use records::{differing, figure};
pub use rows::{Mark, mark, pair, pair_alike};
pub use tidy::{is_same, tidy};

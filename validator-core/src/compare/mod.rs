//! When two records say the same. Evals grade by this, and readings vote by it.

mod rows;
mod tidy;

pub use rows::{Mark, mark, pair, pair_alike};
pub use tidy::{is_same, tidy};

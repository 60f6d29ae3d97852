//! Measures a spec, model and loop on documents whose right records are known.
//!
//! A [`Set`] of [`Case`]s goes through the ordinary extraction loop, with no store. Code grades every value, and
//! the [`Run`] says which wrong records passed validation. [`compare`] sets two runs side by side.

mod arms;
mod case;
mod compare;
mod corrections;
pub mod draft;
mod grade;
mod grader;
mod report;
mod run;
mod set;
mod shape;
mod tidy;

pub use arms::Arm;
pub use case::{Case, Expect};
pub use compare::{Change, Comparison, compare};
pub use corrections::Corrections;
pub use report::{Accuracy, Ending, Graded, Mistake, Run, Summary};
pub use run::Eval;
pub use set::Set;

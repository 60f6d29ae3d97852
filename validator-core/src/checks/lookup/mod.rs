//! The three questions that checks put to a document: where is this value, under whose label, and what may stand
//! in this field's place?
//!
//! Words can name a field in two ways. Both end in a `Match`, and the better of the two gives the place's `Standing`.
//!
//! | Printed | Is a | Read by | Compared with | For `stated_total` or `policy_number` |
//! | --- | --- | --- | --- | --- |
//! | "Grand total" | label | `read::label`, as `Senses`: meanings, each with a `Strength` | The field's meaning | `Specific` |
//! | "Policy No." | key | `read::entry`, which knows no vocabulary | The field's name and `x-labels`, for a `Fit` | `Specific` |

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

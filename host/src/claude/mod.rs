//! The client of models: of Claude by default, and of any [`Provider`]. It knows nothing of documents or verdicts.
//!
//! It repeats what fails in transport. Whether a finished reply is good enough is for its caller to say.

mod batches;
mod client;
mod config;
mod connection;
mod delay;
mod error;
mod events;
mod lines;
mod pace;
mod parts;
mod provider;
mod recording;
mod reply;
mod request;
pub mod schema;
mod stream;
mod structured;

pub use batches::{Batch, BatchResult};
pub use client::Client;
pub use config::Config;
pub use error::Error;
pub(crate) use parts::Part;
pub use provider::Provider;
pub use recording::Recording;
pub use reply::{Answer, Reply, Usage};
pub use request::{DEFAULT_MODEL, Effort, MAX_OUTPUT_TOKENS, Mode, Request, Template, text_block, user};

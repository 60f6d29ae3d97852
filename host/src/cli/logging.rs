//! Structured logs on standard error, for those who set `REREAD_LOG`.

use tracing::level_filters::LevelFilter;
use tracing_subscriber::{filter::Targets, layer::SubscriberExt, util::SubscriberInitExt};

/// Only reread's own events are written, because they alone are known to hold no key and no document text.
pub fn init() {
    let Ok(level) = std::env::var("REREAD_LOG") else { return };
    let own_events = Targets::new().with_target("reread", level.parse().unwrap_or(LevelFilter::INFO));
    let lines = tracing_subscriber::fmt::layer().json().flatten_event(true).with_writer(std::io::stderr);
    tracing_subscriber::registry().with(lines).with(own_events).init();
}

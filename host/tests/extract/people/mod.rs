//! `reread review` and `reread serve`: what becomes of documents once people take over.

mod attachments;
mod content;
mod guard;
mod hold_ups;
mod originals;
mod own_checks;
mod pending;
mod records;
mod review;
mod search;
mod serve;
pub mod server;

use serde_json::Value;

use crate::support::{Site, misread};

/// Runs the site's orders, of which the mock misreads the total of the first two for good. Gives their ids.
fn two_in_review(site: &Site) -> Vec<String> {
    for number in 0..2 {
        site.mock.script(&format!("PX-{number:05}"), [misread(number, "481.50"), misread(number, "481.50")]);
    }
    let id = |line: &Value| line["document_id"].as_str().unwrap().to_owned();
    site.extract("in --concurrency 1").ended(1).iter().map(id).collect()
}

fn exported(site: &Site, path: &str) -> Value {
    site.run("export --all").lines().into_iter().find(|row| row["path"] == path).unwrap()
}

//! Record and replay: one file for each exchange, named by a hash of its request.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{Error, Reply, Request};
use crate::fingerprint::fingerprint;

/// A folder of exchanges. They hold the documents, but no header and so no key.
#[derive(Debug, Clone)]
pub enum Recording {
    /// Call the API, and write each exchange here.
    Record(PathBuf),
    /// Answer from here, and never call the API.
    Replay(PathBuf),
    /// Answer from here what is here, and record the rest.
    Extend(PathBuf),
}

#[derive(Serialize, Deserialize)]
struct Exchange<Q, R> {
    request: Q,
    reply: R,
}

fn file(folder: &Path, request: &Request) -> PathBuf {
    folder.join(format!("{}.json", fingerprint(&[&request.streamed_body(request.max_tokens)])))
}

pub(super) fn record(folder: &Path, request: &Request, reply: &Reply) -> std::io::Result<()> {
    std::fs::create_dir_all(folder)?;
    // A temporary file is its owner's alone, and appears under its name only when whole.
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(&serde_json::to_vec_pretty(&Exchange { request, reply })?)?;
    draft.persist(file(folder, request))?;
    Ok(())
}

pub(super) fn replay(folder: &Path, request: &Request) -> Result<Reply, Error> {
    let path = file(folder, request);
    let bytes = std::fs::read(&path).map_err(|error| {
        let advice = "a change to the document, spec, model, feedback or doubts needs a new --record";
        Error::Failed(format!("this request is not recorded ({}: {error}); {advice}", path.display()))
    })?;
    let exchange: Exchange<serde::de::IgnoredAny, Reply> = serde_json::from_slice(&bytes)
        .map_err(|error| Error::Failed(format!("{} is not a recorded exchange: {error}", path.display())))?;
    Ok(exchange.reply)
}

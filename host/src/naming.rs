//! Finds the stored documents that a person means by a path or an id.

use std::path::Path;

use crate::{
    extract::{content_at, origin_of},
    store::{Error, Named, Store},
};

/// Fewer digits of an id are more likely a mistyped path.
const SHORTEST_ID: usize = 6;
/// A message lists no more than this.
const LISTED: usize = 20;

/// The document with this id, those read from the file at this path, and the uploads of this name. A path counts from
/// the working folder, and a file that the store knows under another path is found by its content.
pub async fn exactly(store: &Store, name: &str) -> Result<Vec<Named>, Error> {
    let with_id = store.with_id(name, true).await?;
    if !with_id.is_empty() {
        return Ok(with_id);
    }
    let origin = origin_of(Path::new(name));
    let mut found = store.at_origin(&origin).await?;
    if let Some(content) = content_at(&origin).await
        && found.iter().all(|named| named.content != content)
    {
        found.extend(store.with_content(&content).await?);
    }
    if origin != name {
        let uploads = store.at_origin(name).await?;
        found.retain(|named| !uploads.contains(named));
        found.extend(uploads);
    }
    Ok(found)
}

/// As [`exactly`], but only documents with an outcome. Where that finds none and there is no such file, the name
/// may also be the start of an id, or a path as it was given in another folder.
pub async fn loosely(store: &Store, name: &str) -> Result<Vec<Named>, Error> {
    let has_outcome = |named: &Named| named.status.is_some();
    let mut found = exactly(store, name).await?;
    if !found.iter().any(has_outcome) && !Path::new(name).is_file() {
        found = store.given_as(name).await?;
        if found.is_empty() && name.len() >= SHORTEST_ID {
            found = store.with_id(name, false).await?;
        }
    }
    found.retain(has_outcome);
    Ok(found)
}

/// Whether there is a file of this name which is none of these documents, so that the name may well not mean them.
pub async fn is_another_file(name: &str, found: &[Named]) -> bool {
    let content = content_at(&origin_of(Path::new(name))).await;
    content.is_some_and(|content| found.iter().all(|named| named.content != content && named.id != name))
}

/// The accepted copies that would be erased with these documents, if none of these is accepted itself: whoever
/// tidies a duplicate away does not mean the original.
pub async fn accepted_copies(store: &Store, found: &[Named]) -> Result<Vec<Named>, Error> {
    let is_accepted = |named: &Named| named.status.as_deref() == Some("accepted");
    let Some(first) = found.first().filter(|_| !found.iter().any(is_accepted)) else { return Ok(Vec::new()) };
    let copies = store.with_content(&first.content).await?.into_iter();
    Ok(copies.filter(|copy| is_accepted(copy) && copy.origin != first.origin).collect())
}

/// The documents with their ids, for a person to choose from.
pub fn listed(found: &[Named]) -> String {
    let line = |Named { id, origin, status, .. }: &Named| {
        format!("\n  {id}  {origin} ({})", status.as_deref().unwrap_or("unfinished"))
    };
    let more = found.len().checked_sub(LISTED).filter(|more| *more > 0).map(|more| format!("\n  and {more} more"));
    found.iter().take(LISTED).map(line).chain(more).collect()
}

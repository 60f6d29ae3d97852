//! Which stored document a file is: the one at its path, one whose file has moved here, or a new copy.

use std::path::{Path, PathBuf};

use super::Document;
use crate::{
    fingerprint::fingerprint,
    store::{self, Store},
};

/// The one name of a file, however its path was spelt, and also once it is gone.
pub fn origin_of(path: &Path) -> String {
    fn resolved(path: &Path) -> Option<PathBuf> {
        path.canonicalize().ok().or_else(|| Some(resolved(path.parent()?)?.join(path.file_name()?)))
    }
    let absolute = std::path::absolute(path).ok().filter(|_| path != "-");
    absolute.as_deref().and_then(resolved).or(absolute).as_deref().unwrap_or(path).display().to_string()
}

/// False for an upload, for standard input, and for a file that is gone or on another host.
fn is_file(origin: &str) -> bool {
    Path::new(origin).is_absolute() && Path::new(origin).is_file()
}

/// The hash of what the file at this origin holds now.
pub(crate) async fn content_at(origin: &str) -> Option<String> {
    let path = is_file(origin).then(|| PathBuf::from(origin))?;
    let read = tokio::task::spawn_blocking(move || Document::read(path)).await;
    Some(read.ok()?.ok()?.source.content)
}

pub(super) struct Identity {
    pub id: String,
    /// False where the stored document keeps the path of another file with this content.
    pub takes_path: bool,
}

/// For a document whose content the store knows already, under `first_id`.
pub(super) async fn identify(
    store: &Store,
    spec_name: &str,
    first_id: &str,
    document: &Document,
) -> Result<Identity, store::Error> {
    let (content, origin) = (&document.source.content, &document.source.origin);
    let twins = store.twins(spec_name, content, origin).await?;
    let found = |id: &str, takes_path| Ok(Identity { id: id.to_owned(), takes_path });
    if let Some(own) = twins.iter().find(|twin| twin.origin == *origin) {
        return found(&own.id, true);
    }
    if !is_file(origin) {
        return found(first_id, twins.iter().all(|twin| !twin.was_ruled_on));
    }
    for twin in &twins {
        if content_at(&twin.origin).await.as_ref() != Some(content) {
            return found(&twin.id, true);
        }
    }
    // A decision belongs to the content. Only where a key makes a copy a duplicate does it stand apart, to be told so.
    let has_key = twins.iter().any(|twin| twin.has_key);
    if let Some(decided) = twins.iter().find(|twin| twin.was_ruled_on && !has_key) {
        return found(&decided.id, false);
    }
    // An earlier copy at this path keeps its id when it moves away.
    let mut id = fingerprint(&[first_id.as_bytes(), origin.as_bytes()]);
    while store.get(&id).await?.is_some_and(|entry| entry.origin != *origin) {
        id = fingerprint(&[id.as_bytes()]);
    }
    found(&id, true)
}

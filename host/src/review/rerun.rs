//! Runs a stored document again: with the document that it lacked, or after its call failed.

use super::{
    Case, Error,
    decide::{commit, decision_on},
    person,
};
use crate::{
    claude::Client,
    extract::{Document, Extractor, Settings},
    store::{Action, Status, Store},
    wire::Offsets,
};

/// A reviewer's request to run a document again.
#[derive(Debug, Clone)]
pub struct Rerun {
    /// As in [`super::Judgement`].
    pub version: Option<i64>,
    pub by: String,
    /// Without any, only a document that failed is run again: the others would get their stored replies.
    pub attachments: Vec<Document>,
}

/// Notes who attached what, and gives the document to extract. The spec, model and locale are those of its
/// last run; the rest comes from `settings`.
pub async fn prepare_rerun(
    store: &Store,
    case: &Case,
    Rerun { version, by, attachments }: Rerun,
    client: Client,
    settings: Settings,
) -> Result<(Extractor, Document), Error> {
    let by = person(&by)?;
    case.require_current(version, by)?;
    if store.is_queued(&case.id).await? {
        return Err(Error::invalid("the document waits in a batch run: finish that with `reread extract --batch`"));
    }
    let stored = Document::stored(store, &case.entry).await?;
    let stored = stored.ok_or_else(|| Error::invalid("the file could not be read: mend it, and extract it again"))?;

    let names = Vec::from_iter(attachments.iter().map(Document::name)).join(", ");
    let had = stored.attachment_count();
    let document = attachments.into_iter().fold(stored, Document::attach);
    let has_more = document.attachment_count() > had;
    if !has_more && case.status != Status::Failed {
        return Err(Error::invalid("nothing new is attached, so the outcome would be the same"));
    }

    let settings = Settings {
        model: case.model.clone(),
        spec_name: Some(case.spec.clone()),
        options: case.options.clone(),
        ..settings
    };
    let extractor = Extractor::new(case.validator.clone().with_offsets(Offsets::Utf16), client, settings);
    let extractor = extractor.map_err(|error| Error::Invalid(format!("{error:#}")))?.with_store(store.clone()).await?;
    if has_more {
        commit(store, &decision_on(case, Action::Attach, by, Some(&names))).await?;
    }
    Ok((extractor, document))
}

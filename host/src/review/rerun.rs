//! Runs a stored document again: with an attachment more or fewer, or after its call failed.

use std::path::Path;

use super::{Case, Error, person};
use crate::{
    claude::Client,
    extract::{Amendment, Document, Extractor, Settings},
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

/// Gives the document to extract. Who attached what is stored with its outcome, unless that is a failure. The spec,
/// model, locale and threshold are those of its last run; the rest comes from `settings`.
pub async fn prepare_rerun(
    store: &Store,
    case: &Case,
    Rerun { version, by, attachments }: Rerun,
    client: Client,
    settings: Settings,
) -> Result<(Extractor, Document), Error> {
    let by = person(&by)?.to_owned();
    let stored = stored(store, case, version, &by).await?;
    let had = stored.attachments().count();
    let mut document = attachments.into_iter().fold(stored, Document::attach);
    let names = Vec::from_iter(document.attachments().skip(had).map(|(name, _)| name)).join(", ");
    if document.attachments().count() > had {
        document = document.amended(Amendment { action: Action::Attach, by, names, removed: Vec::new() });
    } else if case.status != Status::Failed {
        return Err(Error::invalid("nothing new is attached, so the outcome would be the same"));
    }
    Ok((extractor(store, case, client, settings).await?, document))
}

/// A reviewer's request to take an attachment away again.
#[derive(Debug, Clone, serde::Deserialize, schemars::JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Detach {
    /// The attachment's name, or the last part of its path.
    pub name: String,
    /// The reviewer's name.
    pub by: String,
    /// The version that the reviewer saw.
    pub version: Option<i64>,
}

/// As [`prepare_rerun`], for the document without the attachment.
pub async fn prepare_detach(
    store: &Store,
    case: &Case,
    Detach { name, by, version }: Detach,
    client: Client,
    settings: Settings,
) -> Result<(Extractor, Document), Error> {
    let (by, name) = (person(&by)?.to_owned(), name.as_str());
    let stored = stored(store, case, version, &by).await?;
    let is_exact = case.attachments.iter().any(|given| given == name);
    let is_named =
        |given: &str| if is_exact { given == name } else { Path::new(given).file_name() == Some(name.as_ref()) };
    let (names, removed): (Vec<_>, Vec<_>) = stored
        .attachments()
        .filter(|(given, _)| is_named(given))
        .map(|(name, content)| (name, content.to_owned()))
        .unzip();
    if removed.is_empty() {
        let has = if case.attachments.is_empty() { "none".to_owned() } else { case.attachments.join(", ") };
        return Err(Error::Invalid(format!("{} has no attachment named {name}; it has {has}", case.path)));
    }
    let amendment = Amendment { action: Action::Detach, by, names: names.join(", "), removed };
    Ok((extractor(store, case, client, settings).await?, stored.amended(amendment)))
}

async fn stored(store: &Store, case: &Case, version: Option<i64>, by: &str) -> Result<Document, Error> {
    case.require_current(version, by)?;
    case.require_all_checks("")?;
    if store.is_queued(&case.id).await? {
        return Err(Error::invalid("the document waits in a batch run: finish that with `reread extract --batch`"));
    }
    let stored = Document::stored(store, &case.entry).await?;
    stored.ok_or_else(|| Error::invalid("the file could not be read: fix it, and extract it again"))
}

async fn extractor(store: &Store, case: &Case, client: Client, settings: Settings) -> Result<Extractor, Error> {
    let settings = Settings {
        model: case.model.clone(),
        spec_name: Some(case.spec.clone()),
        options: case.options.clone(),
        ..settings
    };
    let extractor = Extractor::new(case.validator.clone().with_offsets(Offsets::Utf16), client, settings);
    Ok(extractor.map_err(|error| Error::Invalid(format!("{error:#}")))?.with_store(store.clone()).await?)
}

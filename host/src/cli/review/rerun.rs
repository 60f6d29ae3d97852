//! `reread review attach`, `detach` and `rerun`: a stored document goes through the loop again.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressBar;
use reread::{
    claude::Mode,
    extract::{Document, Extractor, Settings, Status},
    review::{self, Rerun},
    store::Store,
    wire::Policy,
};

use super::{DocumentArg, Reviewer, with_remedy};
use crate::cli::{
    Exit,
    extract::ApiArgs,
    interrupt::{INTERRUPTED, until_abandoned},
};

/// Attach the appendix or master agreement that was missing, and run the document again
///
/// It keeps its spec, model, locale and threshold. The new outcome is printed as `reread extract` prints it.
#[derive(clap::Args)]
pub struct Attach {
    #[command(flatten)]
    again: Again,

    /// The files to attach
    #[arg(required = true, value_name = "FILE", help_heading = None)]
    files: Vec<PathBuf>,
}

/// Remove an attachment, and run the document again without it
///
/// Replies from before it was attached are not paid for again.
#[derive(clap::Args)]
pub struct Detach {
    #[command(flatten)]
    again: Again,

    /// The attachment's name, as `reread review show` lists it
    #[arg(help_heading = None)]
    name: String,
}

/// Run a failed document again, from the store
#[derive(clap::Args)]
pub struct Again {
    #[command(flatten)]
    document: DocumentArg,

    #[command(flatten)]
    reviewer: Reviewer,

    /// How the model is held to the schema
    #[arg(long, value_enum, default_value_t)]
    mode: Mode,

    /// Another model for the blind readings that settle doubts
    #[arg(long, value_name = "MODEL")]
    confirm_model: Option<String>,

    /// How many corrections the document may get
    #[arg(long, value_name = "N", default_value_t = Policy::default().max_retries)]
    max_retries: u32,

    #[command(flatten)]
    api: ApiArgs,
}

pub async fn attach(store: &Store, args: Attach) -> Result<Exit> {
    let attachments = args.files.iter().map(Document::read).collect::<Result<_, _>>()?;
    run(store, args.again, attachments).await
}

pub async fn detach(store: &Store, Detach { again, name }: Detach) -> Result<Exit> {
    let case = again.document.open(store).await?;
    let request = review::Detach { name, version: again.reviewer.if_version, by: again.reviewer.name()? };
    let prepared = review::prepare_detach(store, &case, request, again.api.client(), again.settings()).await;
    extract(prepared.map_err(with_remedy)?).await
}

pub async fn run(store: &Store, args: Again, attachments: Vec<Document>) -> Result<Exit> {
    let case = args.document.open(store).await?;
    if let Some(lack) = args.api.config().lack(&case.model).filter(|_| !case.is_submitted()) {
        bail!("it cannot be run again: {lack}");
    }
    let request = Rerun { version: args.reviewer.if_version, by: args.reviewer.name()?, attachments };
    let prepared = review::prepare_rerun(store, &case, request, args.api.client(), args.settings()).await;
    extract(prepared.map_err(with_remedy)?).await
}

impl Again {
    fn settings(&self) -> Settings {
        let policy = Policy { max_retries: self.max_retries, ..Policy::default() };
        Settings { mode: self.mode, confirm_model: self.confirm_model.clone(), policy, ..Settings::default() }
    }
}

async fn extract((extractor, document): (Extractor, Document)) -> Result<Exit> {
    let client = extractor.client();
    let outcome =
        until_abandoned(extractor.extract(document), &ProgressBar::hidden(), || client.stop(INTERRUPTED)).await;
    let outcome = outcome.context(INTERRUPTED)?;
    writeln!(io::stdout(), "{}", serde_json::to_string(&outcome)?)?;
    let why = outcome.message.unwrap_or_default();
    ensure!(
        outcome.status != Status::Failed,
        "{}: {why}. The document is as it was, and the same command tries again",
        outcome.id
    );
    Ok(if outcome.status == Status::Accepted { Exit::Accepted } else { Exit::NotAccepted })
}

//! Records that another pipeline extracted. They are judged and stored like the loop's own, and cost no call.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Attempt, Document, Extractor, Outcome, Settings, Status, reason, work::Work};
use crate::{
    Validator,
    claude::{Client, Config, Usage},
    engine, record,
    store::{Store, name_of},
    wire::{Finding, Options, Policy, ReviewReason, Verdict},
};

/// What the store has as the model of such a record.
pub(crate) const SUBMITTED: &str = "submitted";

/// Both are JSON text.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SubmittedRecord {
    pub record: String,
    /// Another record, made without sight of the first. It settles the doubts on which the two agree.
    pub second: Option<String>,
}

/// Stores documents of one spec with their records, whatever the verdict.
pub struct Submitter(Extractor);

impl Submitter {
    /// `spec_name` names the kind of document in the store.
    pub async fn new(validator: Validator, spec_name: String, options: Options, store: Store) -> Result<Self> {
        let settings = Settings {
            model: SUBMITTED.to_owned(),
            policy: Policy { max_retries: 0, ..Policy::default() },
            spec_name: Some(spec_name),
            options,
            ..Settings::default()
        };
        let keyless = Client::new(Config::new("", None));
        Ok(Self(Extractor::new(validator, keyless, settings)?.with_store(store).await?))
    }

    /// It takes the place of an earlier record of the document, unless a person has decided on that.
    pub async fn submit(&self, document: Document, submitted: SubmittedRecord) -> Outcome {
        self.submit_with_text(document, submitted).await.0
    }

    /// Also gives the text that the outcome's spans index.
    pub async fn submit_with_text(&self, document: Document, submitted: SubmittedRecord) -> (Outcome, String) {
        self.0.extract_with_text(Document { submitted: Some(submitted), ..document }).await
    }
}

impl Work<'_> {
    pub fn judge(&self, submitted: &SubmittedRecord) -> Outcome {
        let unjudged = |reason, message| Outcome { record: parsed(&submitted.record), ..self.failure(reason, message) };
        if let Some(scan) = self.document.sources().find(|source| source.needs_transcription()) {
            let message =
                format!("{} is a scan with no text, so nothing was checked. Submit its OCR with it.", scan.name);
            return Outcome { status: Status::Review, ..unjudged(reason::NOT_TRANSCRIBED, message) };
        }
        self.checked(submitted).unwrap_or_else(|error| unjudged(reason::NOT_JUDGED, error.to_string()))
    }

    fn checked(&self, SubmittedRecord { record, second }: &SubmittedRecord) -> Result<Outcome, engine::Error> {
        let Extractor { validator, prompts, settings, .. } = self.extractor;
        let (text, options) = (self.document.text(), self.document.options(&settings.options));
        let mut report = validator.check(&text, record, &options)?;
        let mut history = vec![attempt(record, None, report.findings.clone())];
        if let Some(other) = second {
            report = validator.check(&text, record, &Options { second: second.clone(), ..options })?;
            let unsettled = report.findings.iter().filter(|finding| finding.is_doubt()).cloned().collect();
            history.push(attempt(other, Some("A second record, submitted with the first."), unsettled));
        }
        let (reason, message) = match report.verdict {
            Verdict::Accept => None,
            Verdict::Confirm => Some((
                name_of(&ReviewReason::Unconfirmed),
                "The text leaves a value open, and no second record confirms it.",
            )),
            Verdict::Retry => Some((reason::REFUTED.to_owned(), "The document contradicts the submitted record.")),
            Verdict::Review => Some((name_of(&ReviewReason::NeedsPerson), ReviewReason::NeedsPerson.sentence())),
        }
        .unzip();
        let mut record = parsed(record);
        if reason.is_none() {
            record::complete(validator.info(), &prompts.lowered, &mut record);
        }
        Ok(self.with_unread_parts(Outcome {
            status: if reason.is_none() { Status::Accepted } else { Status::Review },
            message: message.map(str::to_owned),
            findings: report.findings,
            grounding: report.grounding,
            attempts: history.len() as u32,
            reason,
            record,
            history,
            ..self.failure("", String::new())
        }))
    }
}

fn attempt(record: &str, question: Option<&str>, findings: Vec<Finding>) -> Attempt {
    let (question, result) = (question.map(str::to_owned), "record".to_owned());
    Attempt { feedback: None, question, result, record: parsed(record), findings, usage: Usage::default() }
}

/// What is no JSON is kept as text.
fn parsed(record: &str) -> Value {
    serde_json::from_str(record).unwrap_or_else(|_| record.into())
}

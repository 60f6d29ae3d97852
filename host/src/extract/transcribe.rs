//! Has the model write out a scan, so that there is a text to check against.

use super::{
    Document, Extractor, Outcome, Status,
    document::Source,
    original, reason,
    work::{PURGED, Work},
};
use crate::{
    claude::{Answer, MAX_OUTPUT_TOKENS},
    store::{self, Ask, Call, CallKey, Change, Saved},
};

impl Extractor {
    /// Transcribes the scans among the attachments, and in them.
    pub(super) async fn transcribe_attachments(&self, attachments: &mut [Source]) -> Result<(), String> {
        for attachment in attachments {
            for file in &mut attachment.enclosed {
                self.transcribe_attachment(file).await?;
            }
            self.transcribe_attachment(attachment).await?;
        }
        Ok(())
    }

    /// Transcribes the scans in the document's own file. A failure is its outcome.
    pub(super) async fn transcribe_enclosed(&self, mut document: Document) -> Result<Document, Box<Outcome>> {
        let Err(cause) = self.transcribe_attachments(&mut document.source.enclosed).await else { return Ok(document) };
        let mut work = Work::new(self, document);
        Err(Box::new(match self.client.stop_reason() {
            Some(why) => work.failure(reason::STOPPED, why),
            None => work.fail(reason::NOT_TRANSCRIBED, cause).await,
        }))
    }

    async fn transcribe_attachment(&self, attachment: &mut Source) -> Result<(), String> {
        if attachment.needs_transcription() {
            let _slot = self.slots.acquire().await;
            let transcribed = Work::new(self, Document::of(attachment.clone(), Vec::new())).transcribe().await;
            *attachment = transcribed.map_err(|cause| format!("the attachment {}: {cause}", attachment.name))?;
        }
        Ok(())
    }
}

impl Work<'_> {
    /// Fills in the scan's text if its reply is here, and otherwise gives the call for it.
    pub async fn take_transcription(&mut self) -> Result<Result<Option<CallKey>, Box<Outcome>>, store::Error> {
        if self.save(Change::default()).await? == Saved::Stale {
            return Ok(Ok(None));
        }
        let Some(Call { reply, .. }) = self.replies.calls.first() else {
            if self.document.source.sendable().is_none() {
                return Ok(Err(Box::new(self.failure(reason::NOT_TRANSCRIBED, original::unsendable()))));
            }
            return Ok(Ok(Some(self.key(0, 0, Ask { max_tokens: MAX_OUTPUT_TOKENS, ..Ask::default() }))));
        };
        self.record_exchanges();
        let has_other_pages = !self.document.source.text.trim().is_empty();
        let problem = match reply.answer() {
            Answer::Text(_) => None,
            Answer::Nothing if has_other_pages => None,
            Answer::Nothing => Some("the model found no text in it"),
            Answer::Refused => Some("the model refused to transcribe it"),
            Answer::Truncated | Answer::TooLong => Some("it is too long to transcribe; split it"),
            _ => Some("the transcription broke off"),
        };
        if let Some(problem) = problem {
            let outcome =
                self.failure(reason::NOT_TRANSCRIBED, format!("{problem}; you can supply its text with --ocr"));
            return Ok(Err(Box::new(Outcome { status: Status::Review, ..outcome })));
        }
        self.transcription_usage = self.usage();
        self.document.source.fill_in(&reply.texts().collect::<String>());
        self.start_next_job();
        Ok(Ok(None))
    }

    /// Only transcribes: for an attachment.
    async fn transcribe(mut self) -> Result<Source, String> {
        while self.document.source.needs_transcription() {
            if self.is_purged {
                return Err(PURGED.to_owned());
            }
            self.load().await.map_err(|error| error.to_string())?;
            match self.take_transcription().await.map_err(|error| error.to_string())? {
                Ok(Some(call)) => self.call(vec![call]).await.map_err(|error| error.to_string())?,
                Ok(None) => {}
                Err(outcome) => return Err(outcome.message.unwrap_or_default()),
            }
        }
        Ok(self.document.source)
    }
}

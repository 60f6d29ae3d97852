//! Puts a document into the store without a call: to be extracted later, or to get its record from a person.

use super::{Document, Extractor, Outcome, Status, work::Work};
use crate::store::{self, Order};

/// The reason of a document whose record no model was asked for.
pub(crate) const ENTERED_BY_HAND: &str = "entered_by_hand";

impl Extractor {
    pub(crate) fn order(&self) -> Order {
        Order {
            spec_name: self.spec_name.clone(),
            spec_version: self.spec_version.clone(),
            model: self.settings.model.clone(),
            locale: self.settings.options.locale.clone(),
            min_confidence: self.settings.options.min_confidence,
            own_checks: self.validator.has_own_checks(),
        }
    }

    /// Leaves the document for any server on this store.
    pub(crate) async fn enqueue(&self, document: Document) -> Result<(), store::Error> {
        let mut work = Work::new(self, document);
        work.load().await?;
        work.enqueue(&self.order().to_json()).await
    }

    /// Stores a new document as one in review that has no record. Gives its id, or that under which the
    /// store has it already, perhaps as the PDF whose text it is.
    pub(crate) async fn enter(&self, document: Document) -> Result<String, store::Error> {
        let mut work = Work::new(self, document);
        work.load().await?;
        if let Some(store) = &self.store
            && let Some(id) = store.alike(work.likeness()).await?
        {
            return Ok(id);
        }
        let outcome = work.failure(ENTERED_BY_HAND, "Its record is entered by hand.".to_owned());
        work.finish(Outcome { status: Status::Review, ..outcome }).await?;
        Ok(work.id)
    }
}

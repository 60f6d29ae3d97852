//! What becomes of a document that people have ruled on, or of one with the same text, when it is extracted again.

use serde_json::Value;

use super::{Extractor, Outcome, Status, reason, work::Work};
use crate::{
    Validator,
    record::{self, UniqueKey, differences},
    store::{self, Action, Decided, PersonsRecord, Store, Upkeep},
    wire::SpecInfo,
};

/// A message names no more fields than this.
const NAMED: usize = 8;

impl Work<'_> {
    /// A person's decision stands, whatever the model, prompt or rules, until the fields or attachments change or
    /// their record no longer fits the schema. It comes with what the store must then be told, if anything.
    pub fn standing_decision(&self) -> Option<(Outcome, Option<Upkeep>)> {
        let Extractor { validator, prompts, spec_name, spec_version, .. } = self.extractor;
        let entry = self.entry.as_ref().filter(|entry| entry.decided && entry.question == self.question())?;
        let mut outcome = Outcome { id: self.document.name().to_owned(), ..entry.outcome.clone() };
        let (is_accepted, has_new_spec) = (outcome.status == Status::Accepted, entry.spec_version != *spec_version);
        if is_accepted && has_new_spec {
            let unfilled = record::complete(validator.info(), &prompts.lowered, &mut outcome.record);
            let report = self.check(&outcome.record);
            if !unfilled.is_empty() || report.is_ok_and(|report| report.breaks_schema) {
                return None;
            }
        }
        let (path, origin) = self.place();
        let upkeep = (has_new_spec || origin != entry.origin).then(|| Upkeep {
            document_id: self.id.clone(),
            read: (entry.version, entry.origin.clone()),
            spec_version: spec_version.clone(),
            completed: Some(outcome.record.clone()).filter(|record| *record != entry.outcome.record),
            unique_key: UniqueKey::of(spec_name, validator.info(), &entry.content, &outcome.record)
                .filter(|_| is_accepted),
            path,
            origin,
        });
        Some((outcome, upkeep))
    }

    /// Sends it to review if people have ruled on it before, or have overruled the same text in another document.
    pub async fn defer_to_people(&self, outcome: Outcome) -> Result<Outcome, store::Error> {
        let Some(store) = self.extractor.store.as_ref().filter(|_| outcome.status != Status::Failed) else {
            return Ok(outcome);
        };
        if let Some(ruling) = outcome.decisions.iter().rfind(|decision| decision.action.is_ruling()).cloned() {
            return self.after_own_ruling(store, &ruling, outcome).await;
        }
        if !self.may_have_twins() {
            return Ok(outcome);
        }
        let spec = self.extractor.validator.info();
        let rulings = store.rulings_elsewhere(&self.id, self.likeness()).await?;
        let overruling = rulings.iter().find(|ruling| {
            outcome.status != Status::Accepted
                || ruling.action == Action::Reject
                || !differences(spec, &ruling.record, &outcome.record).is_empty()
        });
        Ok(match overruling {
            Some(ruling) => decided_before(outcome, format!("{ruling}.")),
            None => outcome,
        })
    }

    /// A person's record stays the document's, and the model's is among the attempts.
    async fn after_own_ruling(
        &self,
        store: &Store,
        ruling: &Decided,
        mut outcome: Outcome,
    ) -> Result<Outcome, store::Error> {
        let mut message =
            format!("{} {} it before its spec or attachments changed.", ruling.by, ruling.action.in_the_past());
        if let Some(PersonsRecord { record, by, spec_json }) = store.persons_record(&self.id).await? {
            let validator = &self.extractor.validator;
            let seen = Validator::new(&spec_json).unwrap_or_else(|_| validator.clone());
            let theirs = carried_over(record, [seen.info(), validator.info()], &outcome.record);
            let changed = differences(validator.info(), &theirs, &outcome.record);
            // Only the fields have changed, and the model agrees in all that the person saw and found right.
            let has_attachments = !self.document.attachments.is_empty()
                || outcome.decisions.iter().any(|decision| !decision.action.is_ruling());
            if ruling.action == Action::Approve
                && outcome.status == Status::Accepted
                && changed.is_empty()
                && !has_attachments
            {
                return Ok(outcome);
            }
            message += &match (outcome.record.is_null(), changed.is_empty()) {
                (true, _) => format!(" The record is {by}'s, and the model gave no new one."),
                (_, true) => format!(" The record is {by}'s, and the model's new one agrees with it."),
                _ => format!(" The record is {by}'s, and the model's new one differs in {}.", listed(&changed)),
            };
            let report = self.check(&theirs);
            (outcome.findings, outcome.grounding) =
                report.map(|report| (report.findings, report.grounding)).unwrap_or_default();
            outcome.record = theirs;
        }
        Ok(decided_before(outcome, message))
    }
}

fn decided_before(outcome: Outcome, mut message: String) -> Outcome {
    message.extend(outcome.message.map(|why| format!(" {why}")));
    Outcome {
        status: Status::Review,
        reason: Some(reason::DECIDED_BEFORE.to_owned()),
        message: Some(message),
        ..outcome
    }
}

/// A person's record under the present spec: with the model's values for the fields that they never saw, and
/// without those that the spec has lost.
fn carried_over(mut record: Value, [seen, present]: [&SpecInfo; 2], models: &Value) -> Value {
    fn walk(record: &mut Value, models: &Value, pointer: &str, specs: [&SpecInfo; 2]) {
        match record {
            Value::Object(fields) => {
                let inner = |name: &str| record::child(pointer, name);
                let is_in = |name: &str| specs.map(|spec| has_field(spec, &inner(name)));
                fields.retain(|name, _| is_in(name) != [true, false]);
                fields.iter_mut().for_each(|(name, value)| walk(value, &models[name], &inner(name), specs));
                let new = models.as_object().into_iter().flatten().filter(|(name, _)| is_in(name) == [false, true]);
                fields.extend(new.map(|(name, value)| (name.clone(), value.clone())));
            }
            Value::Array(rows) => {
                // Rows are known to belong together only while their number is the same.
                let models = models.as_array().filter(|new| new.len() == rows.len());
                for (index, row) in rows.iter_mut().enumerate() {
                    walk(row, models.map_or(&Value::Null, |new| &new[index]), &format!("{pointer}/*"), specs);
                }
            }
            _ => {}
        }
    }
    walk(&mut record, models, "", [seen, present]);
    record
}

fn has_field(spec: &SpecInfo, pointer: &str) -> bool {
    let is_at_or_below =
        |field: &str| field.strip_prefix(pointer).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
    spec.fields.iter().any(|field| is_at_or_below(&field.pointer))
}

fn listed(pointers: &[String]) -> String {
    let names = Vec::from_iter(pointers.iter().take(NAMED).map(|pointer| pointer.trim_start_matches('/'))).join(", ");
    if pointers.len() > NAMED { format!("{names} and {} more", pointers.len() - NAMED) } else { names }
}

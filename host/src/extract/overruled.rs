//! What becomes of a document that people have ruled on, when it is extracted again with other fields or attachments.

use serde_json::Value;

use super::{Outcome, Status, reason, work::Work};
use crate::{
    Validator,
    record::differences,
    store::{self, Action, PersonsRecord},
    wire::SpecInfo,
};

/// A message names no more fields than this.
const NAMED: usize = 8;

impl Work<'_> {
    /// Sends it back to review. A person's record stays its record, and the model's is among the attempts.
    pub async fn defer_to_people(&self, mut outcome: Outcome) -> Result<Outcome, store::Error> {
        let ruling = outcome.decisions.iter().rfind(|decision| decision.action.is_ruling()).cloned();
        let (Some(ruling), Some(store)) = (ruling, &self.extractor.store) else { return Ok(outcome) };
        if outcome.status == Status::Failed {
            return Ok(outcome);
        }
        let done = match ruling.action {
            Action::Correct => "corrected",
            Action::Approve => "approved",
            _ => "rejected",
        };
        let mut message = format!("{} {done} it before its fields or attachments changed.", ruling.by);
        if let Some(PersonsRecord { record, by, spec_json }) = store.persons_record(&self.id).await? {
            let validator = &self.extractor.validator;
            let seen = Validator::new(&spec_json).unwrap_or_else(|_| validator.clone());
            let theirs = carried_over(record, [seen.info(), validator.info()], &outcome.record);
            let changed = differences(validator.info(), &theirs, &outcome.record);
            // The model has only added what was newly asked for, to a record that somebody found right as it was.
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
            let report = validator.check(&self.document.text(), &theirs.to_string(), &self.extractor.settings.options);
            (outcome.findings, outcome.grounding) =
                report.map(|report| (report.findings, report.grounding)).unwrap_or_default();
            outcome.record = theirs;
        }
        message.extend(outcome.message.map(|why| format!(" {why}")));
        let reason = Some(reason::DECIDED_BEFORE.to_owned());
        Ok(Outcome { status: Status::Review, reason, message: Some(message), ..outcome })
    }
}

/// A person's record under the present spec: with the model's values for the fields that they never saw, and
/// without those that the spec has lost.
fn carried_over(mut record: Value, [seen, present]: [&SpecInfo; 2], models: &Value) -> Value {
    fn walk(record: &mut Value, models: &Value, pointer: &str, specs: [&SpecInfo; 2]) {
        match record {
            Value::Object(fields) => {
                let inner = |name: &str| format!("{pointer}/{}", name.replace('~', "~0").replace('/', "~1"));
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

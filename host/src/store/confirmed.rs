//! What has confirmed a stored record's values beside the text, which a new check of the record knows nothing of.

use std::collections::HashMap;

use serde_json::Value;

use super::Outcome;
use crate::wire::{ConfirmedBy, Report, Verdict};

impl Outcome {
    /// For each doubted value that is still as it was stored, tells the report what readings and people made of it.
    pub(crate) fn carry_over(&self, record: &Value, report: &mut Report) {
        let confirmers = self.grounding.iter().filter_map(|(pointer, it)| Some((pointer, it.confirmed_by?)));
        let confirmers = HashMap::<_, _>::from_iter(confirmers.filter(|(_, by)| *by != ConfirmedBy::Text));
        let mut settled = HashMap::new();
        report.findings.retain_mut(|finding| {
            if !finding.is_doubt() || record.pointer(&finding.field) != self.record.pointer(&finding.field) {
                return true;
            }
            // Its message says what the other readings gave.
            if let Some(open) = self.findings.iter().find(|open| open.is_doubt() && open.field == finding.field) {
                finding.message.clone_from(&open.message);
            }
            settled.extend(confirmers.get(&finding.field).map(|by| (finding.field.clone(), *by)));
            !settled.contains_key(&finding.field)
        });
        for (pointer, grounding) in &mut report.grounding.0 {
            grounding.confirmed_by = settled.get(&*pointer).copied().or(grounding.confirmed_by);
        }
        report.verdict = Verdict::of(&report.findings);
    }
}

//! Which fields cost second readings, and whether those were worth it.

use std::cmp::Reverse;

use schemars::JsonSchema;
use serde::Serialize;

use super::tally::{grouped, judged};
use crate::{
    rate::ratio,
    store::counts::{By, Documents, Findings},
    wire::Finding,
};

/// The doubts on one field of one type of document.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Doubted {
    pub document_type: String,
    /// With `*` for each list index.
    pub field: String,
    /// Documents in which the text left it open.
    pub doubted: u64,
    /// Of the documents of that type which the loop judged.
    pub doubt_rate: Option<f64>,
    /// Documents in which a blind reading then gave another value.
    pub differed: u64,
    /// Of those in which it was doubted.
    pub differ_rate: Option<f64>,
}

/// The most doubted first.
pub(super) fn by_field(documents: &[&Documents], doubts: &[&Findings]) -> Vec<Doubted> {
    let fields = grouped(doubts, |group| (&group.traits.spec_name, &group.field));
    let mut fields = Vec::from_iter(fields.into_iter().map(|((document_type, field), groups)| {
        let of_type = documents.iter().filter(|group| group.traits.spec_name == *document_type);
        let doubted = groups.iter().map(|group| group.documents(By::Field)).sum();
        let differences = groups.iter().filter(|group| group.rule == Finding::READINGS_DIFFER);
        let differed = differences.map(|group| group.documents(By::Failure)).sum();
        Doubted {
            document_type: document_type.clone(),
            field: field.clone(),
            doubt_rate: ratio(doubted, of_type.map(|group| judged(group)).sum()),
            differ_rate: ratio(differed, doubted),
            doubted,
            differed,
        }
    }));
    fields.sort_by_key(|field| Reverse((field.doubted, field.differed)));
    fields
}

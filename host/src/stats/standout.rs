//! Finds the rules that fail systematically, and the documents that show it.

use std::fmt::Write;

use schemars::JsonSchema;
use serde::Serialize;
use validator_core::wire::Code;

use super::{
    COUNTRY, Count, Failure, LOCALE, Rate, Remedy, VERSION, ratio,
    remedy::{self, Evidence, Sample},
    tally::{failures, grouped},
};
use crate::store::{
    self, Store,
    counts::{By, Documents, Findings, Sampled},
    indexable, name_of,
};

const FEWEST_DOCUMENTS: u64 = 5;
/// Of the documents of its type.
const LOWEST_RATE: f64 = 0.01;
const MOST_PER_TYPE: usize = 3;
const EXAMPLES: usize = 3;

/// A rule that accounts for much of what goes wrong with one type of document.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Standout {
    pub document_type: String,
    /// The rule's commonest code.
    pub code: Code,
    pub rule: String,
    /// The field that it fails on most.
    pub field: String,
    pub summary: String,
    /// Of the rule, over all fields.
    #[serde(flatten)]
    pub count: Count,
    /// Its documents, of all of this type.
    pub rate: f64,
    /// Its documents, of those of this type that had any error.
    pub share: f64,
    pub examples: Vec<Example>,
    /// The likeliest to help comes first.
    pub remedies: Vec<Remedy>,
}

#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Example {
    pub document_id: String,
    pub path: String,
    /// What the validator said of it.
    pub message: String,
}

/// A rule stands out if it fails in most of the documents that have any error, or in a quarter of them and twice
/// as many as any other rule. One fault often breaks several rules, so several can stand out.
pub(super) async fn find(
    store: &Store,
    documents: &[&Documents],
    errors: &[&Findings],
    decisions: &[Sampled],
) -> Result<Vec<Standout>, store::Error> {
    let documents = grouped(documents, |group| &group.traits.spec_name);
    let mut standouts = Vec::new();
    for (document_type, errors) in grouped(errors, |group| &group.traits.spec_name) {
        let Some(documents) = documents.get(document_type) else { continue };
        let (all, troubled) = (size(documents), Count::of(&errors, By::Severity).documents);
        let by_rule = grouped(&errors, |group| &group.rule).into_values();
        let mut rules = Vec::from_iter(by_rule.map(|groups| (Count::of(&groups, By::Rule), groups)));
        rules.sort_by_key(|(count, _)| count.rank());
        for (index, (count, groups)) in rules.iter().enumerate().take(MOST_PER_TYPE) {
            let [rate, share] = [all, troubled].map(|whole| ratio(count.documents, whole).unwrap_or_default());
            let rival = rules.get(usize::from(index == 0)).map_or(0, |(count, _)| count.documents);
            let leads = share > 0.5 || (share >= 0.25 && count.documents >= 2 * rival);
            if leads && count.documents >= FEWEST_DOCUMENTS && rate >= LOWEST_RATE {
                standouts.push(describe(store, documents, groups, decisions, [rate, share]).await?);
            }
        }
    }
    standouts.sort_by_key(|standout| standout.count.rank());
    Ok(standouts)
}

fn size(documents: &[&Documents]) -> u64 {
    documents.iter().map(|group| group.count).sum()
}

async fn describe(
    store: &Store,
    documents: &[&Documents],
    groups: &[&Findings],
    decisions: &[Sampled],
    [rate, share]: [f64; 2],
) -> Result<Standout, store::Error> {
    let (document_type, failure) = (&groups[0].traits.spec_name, failures(groups).swap_remove(0));
    let Failure { code, rule, field, .. } = &failure;
    let (count, samples) = (Count::of(groups, By::Rule), samples(store, groups, &failure).await?);
    let decisions =
        decisions.iter().filter(|on| on.traits.spec_name == *document_type && on.broken_rules.contains(rule));
    let (decided, approved) = (decisions.clone().count(), decisions.filter(|on| on.approved_unchanged).count());

    let place = if field.is_empty() { "the whole record" } else { field };
    let mut summary = format!(
        "The rule {rule} stands out: it failed in {} of {} {document_type} documents, {:.0}% of those with any error. \
         {} of them had {} on {place}.",
        count.documents,
        size(documents),
        share * 100.0,
        failure.count.documents,
        name_of(code),
    );
    if let Some(mend_rate) = count.mend_rate {
        _ = write!(summary, " A retry fixes it {:.0}% of the time.", mend_rate * 100.0);
    }
    if decided > 0 {
        _ = write!(summary, " People approved {approved} of {decided} such records unchanged.");
    }
    summary.extend(concentration(documents, groups));

    let spec = match samples.first() {
        Some(sample) => store.spec(&sample.entry.spec_version).await?,
        None => None,
    };
    let evidence = Evidence {
        failure: &failure,
        samples: &samples,
        base: crate::spec::built_in_names().find(|name| crate::spec::built_in_json(name) == spec.as_deref()),
        is_false_alarm: approved >= 3 && approved * 2 > decided,
    };
    let example = |Sample { entry, finding, .. }: &Sample| Example {
        document_id: entry.outcome.document_id.clone(),
        path: entry.outcome.id.clone(),
        message: finding.message.clone(),
    };
    Ok(Standout {
        document_type: document_type.clone(),
        remedies: remedy::remedies(&evidence),
        examples: samples.iter().map(example).collect(),
        code: *code,
        rule: rule.clone(),
        field: field.clone(),
        summary,
        count,
        rate,
        share,
    })
}

/// Names a country, locale or spec version where the rule fails clearly more than twice as often as elsewhere.
fn concentration(documents: &[&Documents], groups: &[&Findings]) -> Option<String> {
    let (all, all_hit) = (size(documents), Count::of(groups, By::Rule).documents);
    [("country", COUNTRY), ("locale", LOCALE), ("spec version", VERSION)].into_iter().find_map(|(what, of)| {
        let hits = grouped(groups, |group| of(&group.traits)).into_iter();
        let hits = hits.map(|(name, groups)| (Count::of(&groups, By::Rule).documents, name));
        let (hit, name) = hits.max()?;
        let size = documents.iter().filter(|group| of(&group.traits) == name).map(|group| group.count).sum();
        let (here, elsewhere) = (Rate::of(hit.min(size), size)?, Rate::of(all_hit - hit, all - size)?);
        let (name, [rate, other]) = (name?, [here.rate, elsewhere.rate].map(|rate| rate * 100.0));
        (here.low > 2.0 * elsewhere.high).then(|| {
            format!(" It fails in {rate:.0}% of those with the {what} {name}, and in {other:.0}% of the rest.")
        })
    })
}

/// A few documents with this failure, from where it is commonest.
async fn samples(store: &Store, groups: &[&Findings], failure: &Failure) -> Result<Vec<Sample>, store::Error> {
    let mut groups = Vec::from_iter(groups.iter().filter(|group| {
        group.code == failure.code && group.field == failure.field && group.documents(By::Failure) > 0
    }));
    groups.sort_by_key(|group| std::cmp::Reverse(group.count));
    let mut samples: Vec<Sample> = Vec::new();
    for group in groups.into_iter().take(EXAMPLES) {
        for id in store.documents_among(group, (EXAMPLES - samples.len()) as u32).await? {
            let (Some(entry), Some(source)) = (store.get(&id).await?, store.source(&id).await?) else { continue };
            let found = entry.outcome.history.iter().flat_map(|attempt| &attempt.findings).find(|finding| {
                finding.code == failure.code
                    && indexable(&finding.rule) == failure.rule
                    && store::counted_field(&finding.field) == failure.field
            });
            if let Some(finding) = found.filter(|_| samples.iter().all(|known| known.entry.outcome.document_id != id)) {
                samples.push(Sample { finding: finding.clone(), entry, text: source.text });
            }
        }
    }
    samples.sort_by(|a, b| a.entry.outcome.id.cmp(&b.entry.outcome.id));
    Ok(samples)
}

//! What fails, where, and what to change: statistics over the present outcome of every stored document.

mod doubts;
mod learning;
mod remedy;
mod standout;
mod tally;

use std::cmp::Reverse;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use doubts::Doubted;
pub use learning::WorthLearning;
pub use remedy::{Remedy, RemedyKind};
pub use standout::{Example, Standout};
pub use tally::{Count, Failure, Tally};

use crate::{
    feedback::{self, Pattern},
    rate::{Rate, ratio},
    review::{self, Audit},
    store::{
        self, Store,
        counts::{By, Documents, Findings, Traits},
        name_of,
    },
    wire::Severity,
};
use tally::{failures, grouped};

const FAILURES_PER_SLICE: usize = 5;

/// Which documents to count. It does not apply to `patterns` or `audit`.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema, clap::Args)]
#[serde(default, deny_unknown_fields)]
pub struct Filter {
    /// Only this type of document: a spec's name
    #[arg(long, value_name = "NAME")]
    pub spec: Option<String>,
    /// Only documents that this version of a spec judged
    #[arg(long, value_name = "VERSION")]
    pub spec_version: Option<String>,
    /// Only documents that were run with this locale
    #[arg(long, value_name = "TAG")]
    pub locale: Option<String>,
    /// Only documents whose record names this country
    #[arg(long, value_name = "CODE")]
    pub country: Option<String>,
}

impl Filter {
    fn admits(&self, traits: &Traits) -> bool {
        let wanted = [&self.spec, &self.spec_version, &self.locale, &self.country];
        wanted.into_iter().zip([SPEC, VERSION, LOCALE, COUNTRY]).all(|(wanted, of)| {
            wanted.as_ref().is_none_or(|wanted| of(traits).is_some_and(|found| found.eq_ignore_ascii_case(wanted)))
        })
    }
}

type Trait = fn(&Traits) -> Option<&str>;
const SPEC: Trait = |traits| Some(&traits.spec_name);
const VERSION: Trait = |traits| Some(&traits.spec_version);
const LOCALE: Trait = |traits| traits.locale.as_deref();
const COUNTRY: Trait = |traits| traits.country.as_deref();

/// Every list has its commonest item first.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Stats {
    pub totals: Tally,
    /// Why the loop did not accept documents.
    pub reasons: Vec<Reason>,
    /// Rules that fail far more than the others, with remedies.
    pub standouts: Vec<Standout>,
    /// The errors of all attempts, fixed or not.
    pub failures: Vec<Failure>,
    pub warnings: Vec<Failure>,
    /// How often each field is doubted, and how often its readings differ.
    pub doubts: Vec<Doubted>,
    /// The types of document for which `reread learn` would pay.
    pub learning: Vec<WorthLearning>,
    pub by_code: Vec<Group>,
    pub by_rule: Vec<Group>,
    pub by_field: Vec<Group>,
    pub by_document_type: Vec<Slice>,
    pub by_locale: Vec<Slice>,
    pub by_country: Vec<Slice>,
    pub by_spec_version: Vec<Slice>,
    /// How people answered the findings of code reviews.
    pub patterns: Vec<Pattern>,
    /// How often a sampled record that was accepted turned out wrong.
    pub audit: Audit,
}

#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Reason {
    pub reason: String,
    pub documents: u64,
}

/// The errors that share a code, a rule or a field.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Group {
    pub name: String,
    #[serde(flatten)]
    pub count: Count,
}

/// The documents that share a trait.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Slice {
    /// Null for those that lack it.
    pub name: Option<String>,
    #[serde(flatten)]
    pub tally: Tally,
    /// Their five commonest.
    pub failures: Vec<Failure>,
}

pub async fn collect(store: &Store, filter: &Filter) -> Result<Stats, store::Error> {
    // The quick ones take turns, since a further connection would cost more than they do.
    let of_people =
        async { Ok((feedback::patterns(store).await?, store.sample_decisions().await?, review::audit(store).await?)) };
    let (documents, findings, (patterns, mut decisions, audit)) =
        tokio::try_join!(store.count_documents(), store.count_findings(), of_people)?;
    let documents = Vec::from_iter(documents.iter().filter(|group| filter.admits(&group.traits)));
    decisions.retain(|decision| filter.admits(&decision.traits));
    let [errors, doubts, warnings] = [Severity::Error, Severity::Doubt, Severity::Warning].map(|severity| {
        Vec::from_iter(findings.iter().filter(|group| group.severity == severity && filter.admits(&group.traits)))
    });
    let doubts = doubts::by_field(&documents, &doubts);
    Ok(Stats {
        totals: Tally::of(documents.iter().copied()),
        reasons: reasons(&documents),
        standouts: standout::find(store, &documents, &errors, &decisions).await?,
        failures: failures(&errors),
        warnings: failures(&warnings),
        learning: learning::find(store, &documents, &doubts).await?,
        doubts,
        by_code: groups(&errors, By::Code, |group| name_of(&group.code)),
        by_rule: groups(&errors, By::Rule, |group| group.rule.clone()),
        by_field: groups(&errors, By::Field, |group| group.field.clone()),
        by_document_type: slices(&documents, &errors, SPEC),
        by_locale: slices(&documents, &errors, LOCALE),
        by_country: slices(&documents, &errors, COUNTRY),
        by_spec_version: slices(&documents, &errors, VERSION),
        patterns,
        audit,
    })
}

fn reasons(documents: &[&Documents]) -> Vec<Reason> {
    let by_reason = grouped(documents, |group| &group.reason).into_iter();
    let mut reasons = Vec::from_iter(by_reason.filter_map(|(reason, groups)| {
        Some(Reason { reason: reason.clone()?, documents: groups.iter().map(|group| group.count).sum() })
    }));
    reasons.sort_by_key(|reason| Reverse(reason.documents));
    reasons
}

fn groups(errors: &[&Findings], by: By, name: fn(&Findings) -> String) -> Vec<Group> {
    let by_name = grouped(errors, name).into_iter();
    let mut groups = Vec::from_iter(by_name.map(|(name, groups)| Group { name, count: Count::of(&groups, by) }));
    groups.sort_by_key(|group| group.count.rank());
    groups
}

fn slices(documents: &[&Documents], errors: &[&Findings], of: Trait) -> Vec<Slice> {
    let errors = grouped(errors, |group| of(&group.traits));
    let mut slices = Vec::from_iter(grouped(documents, |group| of(&group.traits)).into_iter().map(|(name, groups)| {
        let mut failures = errors.get(&name).map(|errors| failures(errors)).unwrap_or_default();
        failures.truncate(FAILURES_PER_SLICE);
        Slice { name: name.map(str::to_owned), tally: Tally::of(groups), failures }
    }));
    slices.sort_by_key(|slice| Reverse(slice.tally.documents));
    slices
}

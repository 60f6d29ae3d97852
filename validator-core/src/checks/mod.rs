//! Whether a record agrees with its document. Each check is one file, and one line of a stage below.

mod checksums;
mod choices;
mod conflicts;
mod context;
pub mod correction;
mod country;
mod currency;
mod derived;
mod diff;
mod document_kind;
mod flags;
mod gaps;
mod lookup;
mod nodes;
mod noise;
mod operands;
mod own_sum;
mod presence;
mod quotes;
mod record;
mod report;
mod rows;
mod rules;
mod scales;
mod schema;
mod score;
mod spans;
mod totals;
pub mod training;
mod validators;
mod wording;
mod worked_out;

pub use choices::answers_under_any_key;
pub use context::{Check, Settings};
pub use flags::CONFLICT_FLAG;
pub use record::{Content, Hit, Node, NodeId, parse_record};
pub use report::write as report;
pub use score::{
    learned::{Trait, TraitScorer},
    stated_threshold, threshold,
    values::{has_rivals, sort_of},
};
pub use wording::excerpt;

use crate::{
    Document, Spec,
    json::Json,
    wire::{Failure, Finding, Report},
};

type Stage = &'static [fn(&mut Check)];

/// Gives each value its places (`Node::hits`), and each list its rows. The rows come first, since nothing that stands on
/// one is a candidate for a field outside the list.
const LOCATE: Stage = &[rows::check, presence::find_values, derived::check, worked_out::relative_dates];

/// Puts each value's best place first, and gives it a status. From here on, a value with an error (`Node::is_faulty`) is
/// left alone by later checks, so the checks with the most telling message come first.
const JUDGE_VALUES: Stage = &[score::single_values, presence::check];

/// Whether each value of an item is from the right column of its row.
const JUDGE_COLUMNS: Stage = &[
    rows::columns::check,
    rows::periods::check,
    rows::direction::check,
    rows::alignment::check,
    rows::arithmetic::check,
];

/// Values that the document need not print as they are written, and nulls.
const JUDGE_OTHER_KINDS: Stage = &[
    choices::check,
    scales::check,
    country::check,
    currency::check,
    checksums::check,
    rows::empty::check,
    gaps::check,
];

/// How the values stand to each other. A sum or a rule that fails on values with no error is the document's fault, so
/// this needs all the errors above. A list that `totals` finds complete is not searched for dropped rows.
const JUDGE_RELATIONS: Stage = &[
    totals::check,
    rows::dropped::check,
    rows::bullets::check,
    rows::balances::check,
    rules::check,
    spans::check,
    conflicts::check,
    own_sum::check,
    quotes::check,
    diff::check,
];

/// These speak only of a record in which nothing else was found wrong.
const JUDGE_WHAT_IS_LEFT: Stage = &[flags::check, rows::footing::check];

/// Gives the remaining values, and the lists, their confidences.
const SCORE: Stage = &[score::the_rest];

/// Takes back what the stages above had too little ground for: errors become doubts, or cease to be retryable.
const REVISE: Stage = &[
    score::learned::soften,
    noise::check,
    currency::doubt_conversions,
    score::keep_sure_candidates,
    document_kind::check,
];

const STAGES: [Stage; 8] =
    [LOCATE, JUDGE_VALUES, JUDGE_COLUMNS, JUDGE_OTHER_KINDS, JUDGE_RELATIONS, JUDGE_WHAT_IS_LEFT, SCORE, REVISE];

pub fn run(
    spec: &Spec,
    document: &Document,
    record: &Json,
    settings: &Settings,
    callers: &[Finding],
) -> Result<Report, Failure> {
    Ok(report::write(examine(spec, document, record, settings)?, callers))
}

pub fn examine<'a>(
    spec: &'a Spec,
    document: &'a Document,
    record: &'a Json,
    settings: &'a Settings,
) -> Result<Check<'a>, Failure> {
    let mut check = Check::new(spec, document, settings);
    schema::read(&mut check, record)?;
    if matches!(check.nodes[0].content, record::Content::Object | record::Content::List) {
        STAGES.into_iter().flatten().for_each(|run| run(&mut check));
    }
    Ok(check)
}

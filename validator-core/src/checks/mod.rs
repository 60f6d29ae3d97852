//! Whether a record agrees with its document. Each check is one file, and one line of the list below.

mod checksums;
mod choices;
mod context;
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
mod single;
mod spans;
mod totals;
pub mod training;
mod validators;
mod wording;
mod worked_out;

pub use choices::answers_under_any_key;
pub use context::{Check, Settings};
pub use flags::CONFLICT_FLAG;
pub use record::{Content, Hit, Node, NodeId};
pub use score::{
    learned::{Trait, Viewer},
    stated_threshold, threshold,
    values::{has_rivals, sort_of},
};

use crate::{
    Document, Spec,
    json::Json,
    wire::{Failure, Finding, Report},
};

/// In order: later checks build on where earlier ones found each value, and on which ones they faulted.
const CHECKS: &[fn(&mut Check)] = &[
    rows::check,
    presence::find_values,
    derived::check,
    worked_out::relative_dates,
    score::single_values,
    presence::check,
    rows::columns::check,
    rows::periods::check,
    rows::direction::check,
    rows::alignment::check,
    rows::arithmetic::check,
    choices::check,
    scales::check,
    country::check,
    currency::check,
    checksums::check,
    rows::empty::check,
    gaps::check,
    totals::check,
    rows::dropped::check,
    rows::bullets::check,
    rows::balances::check,
    rules::check,
    spans::check,
    single::check,
    own_sum::check,
    quotes::check,
    diff::check,
    flags::check,
    rows::footing::check,
    score::the_rest,
    score::learned::soften,
    noise::check,
    currency::doubt_conversions,
    score::keep_sure_candidates,
    document_kind::check,
];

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
        CHECKS.iter().for_each(|run| run(&mut check));
    }
    Ok(check)
}

//! Rates on the cases that were written without sight of the code. Raise a floor when a change beats it.

use reread_tests::cases::{self, Case};
use validator_core::wire::Verdict;

fn require(folder: &str, verdict: Verdict, floor: usize) {
    let wanted: Vec<Case> =
        cases::load(&cases::folder().join(folder)).into_iter().filter(|case| case.expect.verdict == verdict).collect();
    let failed = |case: &Case| {
        Some(case.check_natively()).filter(|report| !case.holds(report)).map(|report| case.describe(&report))
    };
    let failures: Vec<String> = wanted.iter().filter_map(failed).collect();
    let held = wanted.len() - failures.len();
    println!("{folder}, {verdict:?}: {held} of {}", wanted.len());
    assert!(held >= floor, "only {held} of {} hold:\n{}", wanted.len(), failures.join("\n"));
}

#[test]
fn bills_and_contracts() {
    require("bills", Verdict::Accept, 171);
    require("bills", Verdict::Retry, 446);
    require("bills", Verdict::Review, 19);
    require("messy-bills", Verdict::Accept, 60);
    require("messy-bills", Verdict::Retry, 100);
}

#[test]
fn plain_schemas_of_other_documents() {
    require("own-schemas", Verdict::Accept, 96);
    require("own-schemas", Verdict::Retry, 295);
    require("messy-own-schemas", Verdict::Accept, 60);
    require("messy-own-schemas", Verdict::Retry, 168);
    require("forms", Verdict::Accept, 26);
    require("forms", Verdict::Retry, 162);
}

//! Counts on the invented documents, which took part in the fit. They guard against a step back, and measure nothing:
//! `bench/accuracy` does. Raise a floor when a change beats it.

use reread_tests::cases::{self, Case};
use validator_core::wire::{Report, Severity, Verdict};

/// How many right records get no error and how many get `accept`; how many faults get an error or a doubt, and how
/// many an error; and how many documents that are at fault go to a person.
fn require(folder: &str, floors: [usize; 5]) {
    let checked = |case: Case| (case.check_natively(), case);
    let all: Vec<_> = cases::load(&cases::folder().join(folder)).into_iter().map(checked).collect();
    let count = |verdict, holds: &dyn Fn(&Case, &Report) -> bool| {
        all.iter().filter(|(report, case)| case.expect.verdict == verdict && holds(case, report)).count()
    };
    let counts = [
        count(Verdict::Accept, &Case::holds),
        count(Verdict::Accept, &|_, report| report.verdict == Verdict::Accept),
        count(Verdict::Retry, &|case, report| case.holds(report) || case.has_finding(report, Severity::Doubt)),
        count(Verdict::Retry, &Case::holds),
        count(Verdict::Review, &Case::holds),
    ];
    println!("{folder}: {counts:?}");
    assert!(
        counts.iter().zip(floors).all(|(count, floor)| *count >= floor),
        "{folder}: {counts:?} is under {floors:?}"
    );
}

#[test]
fn bills_and_contracts() {
    require("bills", [171, 130, 453, 405, 19]);
    require("messy-bills", [60, 35, 114, 95, 0]);
}

#[test]
fn plain_schemas_of_other_documents() {
    require("own-schemas", [96, 8, 355, 287, 0]);
    require("messy-own-schemas", [62, 0, 248, 159, 0]);
    require("forms", [26, 3, 175, 158, 0]);
}

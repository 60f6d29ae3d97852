//! What each invented document gets, case by case, so that no gain hides a loss. These documents took part in the fit:
//! the test guards against a step back, and measures nothing. `bench/accuracy` does.

use std::{collections::BTreeMap, env, fs};

use reread_tests::cases::{self, Case};
use validator_core::wire::{Severity, Verdict};

const FOLDERS: [&str; 5] = ["bills", "messy-bills", "own-schemas", "messy-own-schemas", "forms"];

/// How a case falls short of the best that it could get, if it does.
fn shortfall(case: &Case) -> Option<&'static str> {
    let report = case.check_natively();
    match (case.expect.verdict, case.holds(&report)) {
        (Verdict::Accept, true) => (report.verdict != Verdict::Accept).then_some("right, and doubted"),
        (_, true) => None,
        (Verdict::Accept, false) => Some("right, and ACCUSED"),
        (Verdict::Review, false) => Some("at fault, and NOT SENT TO A PERSON"),
        (_, false) if case.has_finding(&report, Severity::Doubt) => Some("wrong, and only doubted"),
        (_, false) => Some("wrong, and MISSED"),
    }
}

#[test]
fn each_case_gets_what_it_got() {
    let cases = FOLDERS.iter().flat_map(|folder| cases::load(&cases::folder().join(folder)));
    let mut now: Vec<_> = cases.filter_map(|case| Some(format!("{}\t{}", case.id, shortfall(&case)?))).collect();
    now.sort();
    let path = cases::folder().join("shortfalls.tsv");
    if env::var_os("UPDATE_EXPECTED").is_some() {
        fs::write(&path, now.join("\n") + "\n").unwrap();
    }
    let known = fs::read_to_string(path).unwrap();
    let mut counts = BTreeMap::<&str, i32>::new();
    for (line, change) in known.lines().map(|line| (line, -1)).chain(now.iter().map(|line| (line.as_str(), 1))) {
        *counts.entry(line).or_default() += change;
    }
    let changed = counts.iter().filter(|(_, count)| **count != 0);
    let changes: Vec<_> =
        changed.map(|(line, count)| format!("{} {line}", if *count > 0 { "now" } else { "was" })).collect();
    assert!(changes.is_empty(), "{}\nIf these are meant, run again with UPDATE_EXPECTED=1.", changes.join("\n"));
}

#[test]
fn an_error_that_the_right_record_gets_too_catches_no_fault() {
    let faults = cases::load(&cases::folder().join("kinds")).into_iter().filter(|case| case.right_record.is_some());
    let caught = faults.into_iter().find(|case| case.expect.verdict == Verdict::Retry).unwrap();
    let report = caught.check_natively();
    assert!(caught.holds(&report));
    assert!(!Case { right_record: Some(caught.record.clone()), ..caught }.holds(&report));
}

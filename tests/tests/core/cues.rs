//! Each cue of the scorer, where it holds and where it must not. The weights play no part.

use std::{collections::BTreeMap, fs};

use reread_tests::cases;
use serde::Deserialize;
use serde_json::Value;
use validator_core::{
    Document, Spec,
    training::{self, CUES, Weights},
    wire::Options,
};

/// By pointer, the names of cues with spaces between them. One that starts with `!` must not hold.
type Expected = BTreeMap<String, String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    spec: Value,
    text: String,
    record: Value,
    #[serde(default)]
    own: Expected,
    #[serde(default)]
    rivals: Expected,
}

fn load() -> Vec<Case> {
    serde_saphyr::from_str(&fs::read_to_string(cases::folder().join("cues.yaml")).unwrap()).unwrap()
}

fn failures(case: &Case) -> Vec<String> {
    let spec = Spec::load(&case.spec.as_str().map_or_else(|| case.spec.to_string(), String::from)).unwrap();
    let (document, options) =
        (Document::new(case.text.clone()).unwrap(), Options { partial: true, ..Options::default() });
    let (_, contests) =
        training::check(&spec, &document, &case.record.to_string(), &options, Weights::read("")).unwrap();
    let mut failures = Vec::new();
    for (expected, is_own) in [(&case.own, true), (&case.rivals, false)] {
        for (pointer, names) in expected {
            let contest = contests.iter().find(|contest| contest.pointer == *pointer);
            let found = contest.map(|it| if is_own { it.own.clone() } else { it.rivals.concat() }).unwrap_or_default();
            let found: Vec<&str> = found.iter().map(|cue| CUES[*cue].0).collect();
            for name in names.split(' ') {
                let cue = name.trim_start_matches('!');
                if contest.is_none()
                    || CUES.iter().all(|(known, _)| *known != cue)
                    || found.contains(&cue) != (cue == name)
                {
                    failures.push(format!(
                        "{:?} {pointer}: wanted {name}, found {found:?}",
                        case.text.lines().next().unwrap()
                    ));
                }
            }
        }
    }
    failures
}

#[test]
fn every_case_holds() {
    let failures: Vec<String> = load().iter().flat_map(failures).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_cue_has_a_case_and_a_fitted_weight() {
    let cases = load();
    let expected = cases.iter().flat_map(|case| case.own.values().chain(case.rivals.values()));
    let named: Vec<&str> = expected.flat_map(|names| names.split(' ')).collect();
    let without_case: Vec<_> = CUES.iter().filter(|(name, _)| !named.contains(name)).collect();
    assert!(without_case.is_empty(), "tests/cases/cues.yaml lacks {without_case:?}");
    let weights = fs::read_to_string(cases::folder().join("../../validator-core/data/weights.txt")).unwrap();
    let fitted: Vec<_> = weights.lines().filter_map(|line| line.split_once(": ")).map(|(name, _)| name).collect();
    assert_eq!(fitted, CUES.map(|(name, _)| name), "see docs/confidence.md");
}

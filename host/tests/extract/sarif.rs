//! `--sarif`, judged by what GitHub's page on SARIF support requires.

use std::{fs, io::Write, process::Stdio};

use reread::{
    sarif::Log,
    store::{Outcome, Status},
};
use reread_tests::mock::Reply;
use serde_json::{Value, json};

use crate::{
    feedback::{diff, finding},
    support::*,
};

const INCOMPLETE: &str = "reread/incomplete_review";

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// The runs of a log that has every required property, and is within every limit.
#[track_caller]
fn taken_by_github(log: &Value) -> &[Value] {
    let text = |value: &Value, pointer: &str, longest: usize| {
        let length = value.pointer(pointer).and_then(Value::as_str).map_or(0, |text| text.chars().count());
        assert!((1..=longest).contains(&length), "{pointer} has {length} characters in {value}");
    };
    text(log, "/$schema", usize::MAX);
    assert_eq!(log["version"], "2.1.0");
    for run in list(&log["runs"]) {
        assert_eq!(run["invocations"][0]["executionSuccessful"], true);
        text(run, "/tool/driver/name", usize::MAX);
        let (rules, results) = (list(&run["tool"]["driver"]["rules"]), list(&run["results"]));
        assert!(rules.len() <= 25_000 && results.len() <= 25_000);
        for rule in rules {
            ["/id", "/help/text"].iter().for_each(|pointer| text(rule, pointer, usize::MAX));
            ["/shortDescription/text", "/fullDescription/text"].iter().for_each(|pointer| text(rule, pointer, 1024));
        }
        for result in results {
            assert!(rules.iter().any(|rule| rule["id"] == result["ruleId"]));
            text(result, "/message/text", usize::MAX);
            text(result, "/partialFingerprints/primaryLocationLineHash", usize::MAX);
            let place = &result["locations"][0]["physicalLocation"];
            text(place, "/artifactLocation/uri", usize::MAX);
            for key in ["startLine", "startColumn", "endLine", "endColumn"] {
                assert!(place["region"][key].as_u64() >= Some(1), "{key} in {result}");
            }
        }
    }
    list(&log["runs"])
}

/// Each run's category, with the rule, the file and the line of each of its results.
#[track_caller]
fn written(site: &Site) -> Value {
    let result = |result: &Value| {
        let place = &result["locations"][0]["physicalLocation"];
        json!([result["ruleId"], place["artifactLocation"]["uri"], place["region"]["startLine"]])
    };
    let run = |run: &Value| {
        json!([run["automationDetails"]["id"], Value::from_iter(list(&run["results"]).iter().map(result))])
    };
    taken_by_github(&log(site)).iter().map(run).collect()
}

fn log(site: &Site) -> Value {
    serde_json::from_slice(&fs::read(site.path("out.sarif")).unwrap()).unwrap()
}

fn site_that_finds(findings: &[Value]) -> Site {
    let site = Site::new(0);
    site.write("change.diff", diff(10));
    site.mock.script("cart", [Reply::record(json!({"findings": findings}))]);
    site
}

const REVIEW: &str = "extract change.diff --spec code-review --sarif out.sarif";
const APART: &str = "reread-incomplete/out.sarif/";
const FILE: &str = "src/my%20cart.py";

#[test]
fn a_complete_review_keeps_the_upload_s_category_and_closes_an_incomplete_one() {
    let site = site_that_finds(&[finding(12, "n_plus_one_query", " ")]);
    site.run(REVIEW).only(0);
    assert_eq!(written(&site), json!([[null, [["n_plus_one_query", FILE, 12]]], [APART, []]]));

    let clean = site_that_finds(&[]);
    clean.run(REVIEW).only(0);
    assert_eq!(written(&clean), json!([[null, []], [APART, []]]));
}

#[test]
fn an_incomplete_review_has_its_sound_findings_and_an_alert_in_a_category_of_its_own() {
    let site = site_that_finds(&[finding(10, "null_dereference", "Old."), finding(13, "null_dereference", "New.")]);
    site.run(REVIEW).only(1);
    assert_eq!(written(&site), json!([[APART, [[INCOMPLETE, FILE, 11], ["null_dereference", FILE, 13]]]]));
    let gap = &log(&site)["runs"][0]["results"][0];
    assert_eq!(gap["level"], "error");
    assert!(gap["message"]["text"].as_str().unwrap().starts_with("The review of change.diff was not accepted"));

    let rejected = site.run("review reject change.diff --reason wrong --by ada");
    assert_eq!(rejected.code, 0, "{}", rejected.stderr);
    site.run(REVIEW);
    assert_eq!(written(&site), json!([[APART, [[INCOMPLETE, FILE, 11]]]]));
}

#[test]
fn the_alert_for_a_review_that_failed_stands_on_a_changed_line() {
    for arguments in ["change.diff", "change.diff --no-store", "-", "- --no-store"] {
        let site = Site::new(0);
        site.write("change.diff", diff(10));
        let mut command = site.command(&format!("extract {arguments} --spec code-review --sarif out.sarif"));
        let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
        _ = child.stdin.take().unwrap().write_all(diff(10).as_bytes());
        assert_eq!(finish(child).only(2)["status"], "failed");
        // A piped diff that is not stored cannot be read again.
        let place = if arguments == "- --no-store" { ("-", 1) } else { (FILE, 11) };
        assert_eq!(written(&site), json!([[APART, [[INCOMPLETE, place.0, place.1]]]]), "{arguments}");
    }
}

#[test]
fn a_run_that_cannot_start_leaves_an_incomplete_log() {
    let site = site_that_finds(&[]);
    site.run(REVIEW).only(0);
    site.run(&format!("{REVIEW} --attach missing.txt")).complains("missing.txt");
    assert_eq!(written(&site), json!([[APART, [[INCOMPLETE, ".", 1]]]]));
}

#[test]
fn a_wrong_spec_or_file_name_costs_no_call_and_no_file() {
    let site = site_that_finds(&[]);
    site.run("extract change.diff --spec invoice --sarif out.sarif").complains("needs the spec code-review");
    site.run("extract other.diff --spec code-review --sarif change.diff").complains("must end in .sarif");
    site.run("extract change.diff --spec code-review --sarif no/out.sarif").complains("cannot be written");
    assert_eq!((site.calls(), fs::read_to_string(site.path("change.diff")).unwrap()), (0, diff(10)));
}

/// An accepted review with these findings.
fn accepted(findings: Vec<Value>) -> Outcome {
    let mut outcome = Outcome::failed("change.diff", "1", "", String::new());
    outcome.status = Status::Accepted;
    outcome.finding_ids = (0..findings.len()).map(|index| format!("{index:016x}")).collect();
    outcome.finding_files = vec!["cart.py".to_owned(); findings.len()];
    outcome.record = json!({"findings": findings});
    outcome
}

async fn log_of(spec: &Value, findings: Vec<Value>) -> Value {
    let mut log = Log::new(&reread::Validator::new(&spec.to_string()).unwrap(), "out.sarif");
    log.add(&accepted(findings));
    log.finish(None).await.unwrap()
}

#[tokio::test]
async fn rules_are_described_by_the_spec_s_criteria() {
    let long = "{é}".repeat(400);
    let patterns = json!({"enum": ["long", "swallowed_error"], "x-values": {
        "long": {"criteria": long},
        "swallowed_error": {"criteria": ["An error is caught.", "It is not logged."]},
        "null_dereference": {"counter-examples": ["A value that is never null."]},
    }});
    let spec = json!({"x-extends": "code-review", "properties": {"findings": {"items": {"properties": {"detected_pattern": patterns}}}}});
    let findings = ["long", "null_dereference", "", "swallowed_error"].map(|pattern| finding(1, pattern, ""));
    let log = log_of(&spec, findings.into()).await;
    let rules = &taken_by_github(&log)[0]["tool"]["driver"]["rules"];
    let text = |index: usize, key: &str| rules[index][key]["text"].as_str().unwrap();
    assert_eq!(text(0, "fullDescription"), format!("{}{{{{é…", "{{é}}".repeat(204)));
    assert_eq!(text(0, "help"), "{{é}}".repeat(400));
    assert_eq!(text(1, "fullDescription"), "A value that can be null is used without a check.");
    assert!(text(1, "help").ends_with("It does not apply to: A value that is never null."));
    assert_eq!(text(2, "fullDescription"), "A problem that the review filed under \"other\".");
    assert_eq!(text(3, "fullDescription"), "An error is caught. It is not logged.");

    let by_reference = json!({
        "properties": {"findings": {"type": "array", "items": {"$ref": "#/$defs/Finding"}}},
        "$defs": {
            "Finding": {"properties": {"detected_pattern": {"anyOf": [{"$ref": "#/$defs/Pattern"}, {"type": "null"}]}}},
            "Pattern": {"enum": ["race"], "x-values": {"race": {"criteria": "Two threads write it."}}},
        },
    });
    let log = log_of(&by_reference, vec![finding(1, "race", "")]).await;
    assert_eq!(log["runs"][0]["tool"]["driver"]["rules"][0]["help"]["text"], "Two threads write it.");
}

#[tokio::test]
async fn past_the_limit_on_results_nits_make_way_and_the_review_is_incomplete() {
    let mut findings = vec![finding(1, "null_dereference", "Fails."); 25_001];
    findings[..2].iter_mut().for_each(|finding| finding["severity"] = "nit".into());
    let log = log_of(&json!({"x-extends": "code-review"}), findings).await;
    let [run] = taken_by_github(&log) else { panic!("an incomplete review is one run") };
    let results = list(&run["results"]);
    assert_eq!((results.len(), results.iter().find(|result| result["level"] == "note")), (25_000, None));
    assert!(results[0]["message"]["text"].as_str().unwrap().starts_with("2 findings are left out"));
}

#[tokio::test]
async fn a_log_stays_within_ten_megabytes_gzipped() {
    let mut random = fastrand::Rng::with_seed(1);
    let noise = |_| finding(1, "other", &String::from_iter((0..1_750_000).map(|_| random.alphanumeric())));
    let log = log_of(&json!({"x-extends": "code-review"}), (0..8).map(noise).collect()).await;
    let results = list(&taken_by_github(&log)[0]["results"]);
    assert!(results[0]["ruleId"] == INCOMPLETE && results.len() > 1);
    assert!(miniz_oxide::deflate::compress_to_vec(log.to_string().as_bytes(), 1).len() < 10_000_000);
}

#[test]
fn json_of_another_kind_is_not_overwritten() {
    let site = Site::new(1);
    site.run("extract in --spec code-review --sarif order.json").complains("order.json: it is no SARIF file");
    assert_eq!(std::fs::read_to_string(site.path("order.json")).unwrap(), spec().to_string());
}

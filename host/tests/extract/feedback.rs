//! Code review: stable ids, SARIF, dismissals, and the specs that they recommend.

use std::fs;

use reread_tests::{
    manual::{Page, root},
    mock::Reply,
};
use serde_json::{Value, json};

use crate::support::*;

/// Its added lines are `start + 1` to `start + 3`, and the first and last are alike.
pub fn diff(start: usize) -> String {
    format!(
        "--- a/src/my cart.py\n+++ b/src/my cart.py\n@@ -{start},1 +{start},4 @@\n def total(cart):\n\
         +    log(cart.owner.name)\n+    prices = [fetch(item) for item in cart]\n+    log(cart.owner.name)\n"
    )
}

pub fn finding(line: usize, pattern: &str, message: &str) -> Value {
    json!({"file": "src/my cart.py", "line": line, "category": "correctness", "detected_pattern": pattern,
        "detected_pattern_detail": null, "message": message, "suggested_fix": null, "severity": "important"})
}

/// The outcome, and the SARIF run.
#[track_caller]
fn review(site: &Site, diff: &str, findings: &[Value], code: i32) -> (Value, Value) {
    site.write("change.diff", diff);
    site.mock.script("cart", [Reply::record(json!({"findings": findings}))]);
    let line = site.run("extract change.diff --spec code-review --sarif out.sarif").only(code);
    let mut log: Value = serde_json::from_slice(&fs::read(site.path("out.sarif")).unwrap()).unwrap();
    assert_eq!(log["version"], "2.1.0");
    (line, log["runs"][0].take())
}

fn counts(site: &Site) -> Value {
    let stats = site.run("stats --json").only(0);
    let row = |row: &Value| json!([row["detected_pattern"], row["dismissed"], row["accepted"], row["advice"]]);
    stats["patterns"].as_array().unwrap().iter().map(row).collect()
}

#[test]
fn a_dismissal_follows_its_finding_through_reruns_and_shifted_lines() {
    for site in Site::on_both(0) {
        let found = [(11, "null_dereference"), (12, "n_plus_one_query"), (13, "null_dereference")];
        let found = found.map(|(line, pattern)| finding(line, pattern, "Fails for {guest}."));
        let (first, run) = review(&site, &diff(10), &found, 0);
        let ids: [String; 3] = serde_json::from_value(first["finding_ids"].clone()).unwrap();
        assert_ne!(ids[0], ids[2]);
        let region = json!({"startLine": 11, "startColumn": 1, "endLine": 11, "endColumn": 25});
        let location =
            json!({"artifactLocation": {"uri": "src/my%20cart.py", "uriBaseId": "%SRCROOT%"}, "region": region});
        assert_eq!(run["results"][0]["locations"][0]["physicalLocation"], location);
        assert_eq!(run["results"][0]["message"]["text"], "Fails for {{guest}}.");
        assert_eq!(review(&site, &diff(10), &found, 0).0, first);
        assert_eq!(site.run("export").only(0)["finding_ids"], first["finding_ids"]);

        assert_eq!(site.run(&format!("feedback accept {} {}", ids[1], ids[2])).code, 0);
        assert_eq!(site.run(&format!("feedback dismiss {} --reason checked-above", ids[2])).code, 0);
        let mut moved = [finding(53, "null_dereference", "Other words."), finding(52, "n_plus_one_query", "Slow.")];
        moved[1]["file"] = "b/src/my cart.py".into();
        let (second, run) = review(&site, &diff(50).replace('\n', "\r\n").replace("+    ", "+\t"), &moved, 0);
        assert_eq!(second["finding_ids"], json!([ids[2], ids[1]]));
        assert_eq!(run["results"].as_array().unwrap().len(), 1, "the dismissed finding is left out");
        assert_eq!(run["results"][0]["partialFingerprints"]["primaryLocationLineHash"], format!("{}:1", ids[1]));
        assert_eq!(
            run["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"],
            location["artifactLocation"]
        );

        assert_eq!(
            counts(&site),
            json!([["null_dereference", 1, 0, "too early to say"], ["n_plus_one_query", 0, 1, "too early to say"]])
        );
        assert_eq!(site.run("feedback list --json").lines().len(), 3);
        assert_eq!(site.run("feedback list --open --json").only(0)["id"], ids[0]);
        site.run("feedback dismiss 0123").complains("no finding 0123");
        site.run(&format!("feedback dismiss {} --pattern other", ids[0])).complains("has the pattern null_dereference");
        site.succeed(&format!("purge {}", first["document_id"].as_str().unwrap()));
        assert_eq!(counts(&site).as_array().unwrap().len(), 2, "the later diff still has both findings");
        site.succeed("purge change.diff");
        assert_eq!(counts(&site), json!([]));
    }
}

#[test]
fn a_closing_brace_is_known_by_the_code_above_it() {
    let site = Site::new(0);
    let id = |start: usize, code: &str| {
        let diff = format!("--- a/src/my cart.py\n+++ b/src/my cart.py\n@@ -{start},0 +{start},2 @@\n+{code}\n+}}\n");
        review(&site, &diff, &[finding(start + 1, "null_dereference", "Falls through.")], 0).0["finding_ids"].take()
    };
    assert_eq!(id(5, "pay(order)"), id(9, "pay(order)"));
    assert_ne!(id(5, "pay(order)"), id(5, "refund(order)"));
}

#[test]
fn imported_answers_give_recommendations_that_the_prompt_follows() {
    let expected = [
        ("speculative_performance", 22, 1, "disable or narrow"),
        ("missing_branch_test", 15, 2, "tighten the criteria"),
        ("n_plus_one_query", 8, 7, "keep or tune lightly"),
        ("null_dereference", 1, 12, "keep"),
        ("missing_auth_check", 1, 0, "too early to say"),
    ];
    let mut csv = "id,pattern,verdict,reason\n".to_owned();
    for (pattern, dismissed, accepted, _) in expected {
        for number in 0..dismissed + accepted {
            let verdict = if number < dismissed { "dismissed" } else { "accepted" };
            csv += &format!("{pattern}-{number},{pattern},{verdict},\"it's a\nlog: line\"\n");
        }
    }
    for site in Site::on_both(0) {
        site.write("answers.csv", &csv);
        assert_eq!(site.run("feedback import answers.csv answers.csv").code, 0);
        assert_eq!(counts(&site), json!(expected));

        let stats = site.run("stats --json").only(0);
        site.write("change.diff", diff(1));
        site.mock.script("cart", [Reply::record(json!({"findings": []}))]);
        let [disabled, tightened] = [0, 1].map(|index| {
            site.write("tuned.yaml", stats["patterns"][index]["spec_lines"].as_str().unwrap());
            site.run("extract change.diff --spec tuned.yaml").only(0);
            site.mock.requests().pop().unwrap()
        });
        assert!(disabled["system"].to_string().contains(r#"speculative_performance\" is switched off"#));
        let offers = |request: &Value| request["output_config"].to_string().contains("speculative_performance");
        assert_eq!([offers(&disabled), offers(&tightened)], [false, true]);
        let prompt = tightened["system"].to_string();
        assert!(prompt.contains("Do not report it for: it's a log: line") && prompt.contains("no test in the change"));
    }
}

#[test]
fn the_tuned_spec_of_the_manual_reaches_the_prompt() {
    let page = Page::read(root().join("docs/stats.md"));
    let yaml = page.blocks("yaml").next().unwrap();
    let validator = reread::spec::from_source("stats.md", yaml).unwrap();
    let (prompt, schema) = (&validator.info().prompt, validator.info().schema.get());
    assert!(prompt.contains("neither handled nor logged") && prompt.contains("Do not report it for: A value that"));
    let offered = ["swallowed_error", "null_dereference", "speculative_performance"].map(|name| schema.contains(name));
    assert_eq!(offered, [true, true, false]);
}

#[test]
fn imports_read_alike_however_they_were_saved() {
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let files: [Vec<u8>; 5] = [
        "\u{feff}Review log\r\n\r\n Verdict ;Finding ID;Detected pattern;x\r\nDismiss;1;p;\r\n;;;\r\nACCEPTED ; 2;p\r\n;3;p".into(),
        utf16("\u{feff}id\tverdict\tpattern\r\n1\tdismissed\tp\r\n2\taccepted\tp\r\n"),
        "sep=,\nid,verdict,pattern\n1,accepted,p\nid,verdict,pattern\n2,accepted,p\n1,dismissed,p\n".into(),
        "{\"id\": 1, \"verdict\": \"dismissed\", \"pattern\": \"p\"}\n\n{\"id\": \"2\", \"verdict\": \"accept\", \"pattern\": \"p\"}".into(),
        "[\n{\"id\": 1, \"verdict\": \"dismissed\", \"pattern\": \"p\"},\n{\"id\": 2, \"verdict\": \"accepted\", \"pattern\": \"p\"}]".into(),
    ];
    for file in files {
        let site = Site::new(0);
        site.write("answers", &file);
        let ran = site.run("feedback import answers");
        assert_eq!((ran.code, counts(&site)), (0, json!([["p", 1, 1, "too early to say"]])), "{}", ran.stderr);
    }
}

#[test]
fn a_bad_row_is_named_and_costs_only_itself() {
    let site = Site::new(0);
    site.write("a.csv", "id,verdict,pattern\r\n\r\n1,maybe,p\r\n2,accepted,\r\n3,accepted,p\r\n4,accepted,p,q\r\n");
    site.write("b.csv", "finding,opinion\n1,yes\n");
    site.write("d.jsonl", "// Monday\n{\"id\": 3, \"verdict\": \"accepted\", \"pattern\": \"p\"}\n");
    let ran = site.run("feedback import a.csv b.csv c.csv d.jsonl");
    for words in [
        "a.csv:3: the verdict is \"maybe\"",
        "a.csv:4: the store has no finding 2",
        "a.csv:6: it has more",
        "b.csv:1: there is no header",
        "c.csv",
        "d.jsonl:1: this is not valid JSON: JSON has no comments",
    ] {
        ran.complains(words);
    }
    assert_eq!(counts(&site), json!([["p", 0, 1, "too early to say"]]));
}

#[test]
fn a_corrected_finding_is_listed_and_counted_once_and_a_removed_one_is_not_listed() {
    for site in Site::on_both(0) {
        let found = [finding(11, "null_dereference", "No owner."), finding(12, "n_plus_one_query", "Slow.")];
        let old = review(&site, &diff(10), &found, 0).0["finding_ids"][0].take();
        site.succeed(&format!("feedback accept {} --by ada", old.as_str().unwrap()));
        let correct = |findings: Value, version: u32| {
            site.write("mended.json", json!({"findings": findings}).to_string());
            site.succeed(&format!("review correct change.diff mended.json --by ada --if-version {version}"));
            site.run("feedback list --json").lines()
        };
        let [moved] = correct(json!([finding(13, "null_dereference", "No owner.")]), 1).try_into().unwrap();
        assert!(moved["id"] != old && moved["line"] == 13 && moved["verdict"] == "accepted", "{moved}");

        // An answer under either id is to the one finding.
        for id in [&moved["id"], &old] {
            site.succeed(&format!("feedback dismiss {} --by ada", id.as_str().unwrap()));
            assert_eq!(counts(&site), json!([["null_dereference", 1, 0, "too early to say"]]));
        }
        assert_eq!(correct(json!([]), 2), [Value::Null; 0]);
    }
}

#[test]
fn a_later_answer_erases_no_reason() {
    for site in Site::on_both(0) {
        let id =
            review(&site, &diff(10), &[finding(11, "null_dereference", "No owner.")], 0).0["finding_ids"][0].take();
        let after = |rest: &str| {
            site.succeed(&format!("feedback dismiss {} {rest}", id.as_str().unwrap()));
            site.run("feedback list --json").only(0)
        };
        after("--by ada --reason checked-above");
        let agreed = after("--by bo");
        assert_eq!([&agreed["by"], &agreed["reason"]], ["ada", "checked-above"]);
        for _ in 0..2 {
            let listed = after("--by cy --reason never-a-guest");
            assert_eq!(listed["reason"], "never-a-guest");
            assert_eq!(listed["earlier"], json!([{"verdict": "dismissed", "by": "ada", "reason": "checked-above"}]));
        }
    }
}

//! `reread eval`: grading, comparing, arms, replay, drafts, and sets as people save them.

use std::{fs, path::Path};

use reread::{
    eval::{Expect, Set},
    wire::{Confidence, Options, Verdict},
};
use reread_tests::mock::{Reply, documents};
use serde_json::{Value, json};

use crate::support::*;

fn case(number: usize) -> Value {
    json!({"id": number, "text": order(number), "expected": record(number)})
}

fn with_cases(cases: impl IntoIterator<Item = Value>) -> Site {
    let site = Site::new(0);
    site.write("set.jsonl", String::from_iter(cases.into_iter().map(|case| format!("{case}\n"))));
    site
}

#[track_caller]
fn run(site: &Site, flags: &str, code: i32) -> Value {
    let run = site.run(&format!("eval run set.jsonl --spec order.json --json {flags}")).only(code);
    assert_eq!(site.mock.refusals(), [""; 0]);
    run
}

fn endings(run: &Value) -> Vec<String> {
    let ending = |case: &Value| format!("{} {}", case["id"], case["ending"]).replace('"', "");
    run["cases"].as_array().unwrap().iter().map(ending).collect()
}

/// A buyer that the document prints, and so passes validation, but only half of it.
fn half_right(number: usize) -> Reply {
    let mut record = record(number);
    record["buyer"] = "Quillon".into();
    Reply::record(record)
}

#[test]
fn wrong_records_that_passed_validation_come_first() {
    let mut cases = Vec::from_iter((0..7).map(case));
    cases[0]["expected"] = json!({"total": "418.5", "buyer": "QUILLON  bakery."});
    cases[3]["status"] = "review".into();
    cases[4]["expected"] = json!({"number": "PX-00004"});
    cases[6]["text"] = order(0).into();
    cases[6]["expected"] = record(0);
    let site = with_cases(cases);
    site.edit_spec(|spec| spec["x-unique"] = json!(["number"]));
    site.mock.script("PX-00001", [misread(1, "7")]);
    site.mock.script("PX-00002", [half_right(2)]);
    site.mock.script("PX-00004", [misread(4, "7")]);
    site.mock.script("PX-00005", [Reply::status(400)]);
    let found = run(&site, "", 2);
    assert_eq!(
        endings(&found),
        ["2 escaped", "3 escaped", "1 caught", "4 held", "5 not_judged", "0 passed", "6 passed"]
    );
    let buyer = json!({"field": "/buyer", "right": 4, "graded": 5, "accuracy": 0.8, "escaped": 1, "ungraded": 0});
    assert_eq!(found["fields"][0], buyer);
    let shown = site.run("eval run set.jsonl --spec order.json").stdout;
    assert!(
        shown.starts_with(
            "Wrong, and passed validation: 2\n  2\n    /buyer: expected \"Quillon Bakery\", got \"Quillon\"\n"
        ),
        "{shown}"
    );
    assert!(!fs::exists(site.path("reread.db")).unwrap());
}

#[test]
fn a_dropped_row_is_one_mistake_whatever_the_order() {
    let row = |name: &str, price: u32| json!({"name": name, "price": price});
    let rows = [row("Rye", 3), row("Spelt", 4), row("Oat", 5)];
    let site = with_cases([json!({"text": "Rye 3\nSpelt 4\nOat 5", "expected": {"rows": rows}})]);
    let items = json!({"type": "object", "properties": {"name": {"type": "string"}, "price": {"type": "number"}}});
    site.write(
        "order.json",
        json!({"type": "object", "properties": {"rows": {"type": "array", "items": items}}}).to_string(),
    );
    let wrong_fields = |found: Vec<Value>| {
        site.mock.script("Rye", [Reply::record(json!({"rows": found}))]);
        let run = run(&site, "--max-retries 0", 1);
        Vec::from_iter(run["cases"][0]["mistakes"].as_array().unwrap().iter().map(|mistake| mistake["field"].clone()))
    };
    assert_eq!(wrong_fields(vec![row("Oat", 6), row("Spelt", 4)]), ["/rows/0", "/rows/2/price"]);
    assert_eq!(wrong_fields([&rows[..], &rows[..1]].concat()), ["/rows/-"]);
}

#[test]
fn one_gain_does_not_hide_one_loss() {
    let site = with_cases((0..3).map(case));
    site.mock.script("PX-00001", [half_right(1)]);
    run(&site, "--out before.json", 1);
    assert_eq!(run(&site, "--baseline before.json", 0)["comparison"]["unchanged"], 3);
    site.mock.script("PX-00001", [right(1)]);
    site.mock.script("PX-00002", [half_right(2)]);
    run(&site, "--baseline before.json --out after.json", 1);
    let compared = site.run("eval compare before.json after.json --json").only(1);
    assert_eq!(compared["before"]["passed"], compared["after"]["passed"]);
    assert_eq!([&compared["regressions"][0]["id"], &compared["improvements"][0]["id"]], ["2", "1"]);
    assert_eq!(compared["regressions"][0]["broken"][0]["field"], "/buyer");

    site.mock.script("PX-00002", [Reply::status(400)]);
    assert_eq!(run(&site, "--baseline before.json", 2)["comparison"]["not_judged"], json!(["2"]));
    site.run("eval compare before.json set.jsonl").complains("not a run");
    site.run("eval run set.jsonl --spec order.json --out set.jsonl").complains("not overwritten");
    site.write("set.jsonl", case(9).to_string());
    site.run("eval run set.jsonl --spec order.json --baseline before.json").complains("no unedited case in common");
}

#[test]
fn arms_share_their_first_replies_and_replay_without_a_call() {
    let site = with_cases((0..2).map(case));
    site.mock.otherwise(|request| {
        let is_told =
            request["messages"].as_array().unwrap()[1..].iter().any(|turn| turn.to_string().contains("418.50"));
        if documents(request)[0].contains("PX-00000") {
            right(0)
        } else if is_told {
            right(1)
        } else {
            misread(1, "7")
        }
    });
    let recorded = site.run("eval arms set.jsonl --spec order.json --json --record tape").only(0);
    let passed = |arm: &Value| json!([arm["arm"], arm["run"]["summary"]["passed"], arm["run"]["summary"]["calls"]]);
    let arms: Value = recorded["arms"].as_array().unwrap().iter().map(passed).collect();
    assert_eq!(arms, json!([["exact", 2, 3], ["bare", 1, 3], ["no_retries", 1, 2]]));
    assert_eq!(site.calls(), 4);

    let mut replay = site.command("eval arms set.jsonl --spec order.json --json --replay tape");
    assert_eq!(finish(replay.env_remove("ANTHROPIC_API_KEY").spawn().unwrap()).only(0), recorded);
    assert_eq!(endings(&run(&site, "--replay tape --feedback bare", 1)), ["1 caught", "0 passed"]);
    site.edit_spec(|spec| spec["x-criteria"] = "Be careful.".into());
    assert!(run(&site, "--replay tape", 2)["cases"][0]["message"].as_str().unwrap().contains("not recorded"));
    assert_eq!(site.calls(), 4);
}

#[test]
fn free_text_is_graded_in_bands_or_left_ungraded() {
    let site = with_cases([json!({"text": order(0), "expected": {"total": 418.5, "gist": "A bakery orders."}})]);
    site.edit_spec(|spec| spec["properties"]["gist"] = json!({"type": "string", "x-free-text": true}));
    let mut answer = record(0);
    answer["gist"] = "An order from a baker.".into();
    site.mock.script("PX", [Reply::record(answer)]);
    assert_eq!((&run(&site, "", 0)["summary"]["ungraded"], site.calls()), (&json!(1), 1));
    for (band, code, ending) in [("close", 0, "passed"), ("partial", 1, "escaped"), ("splendid", 2, "not_judged")] {
        site.mock.script("reference", [Reply::text(json!({"reasoning": "Scripted.", "band": band}).to_string())]);
        assert_eq!(run(&site, "--grader", code)["cases"][0]["ending"], ending);
    }
}

#[test]
fn drafts_count_only_once_confirmed() {
    let site = with_cases([case(0)]);
    let drafted = |number, expected: Value| json!({"name": "Two totals", "trap": "t", "text": order(number), "expected": expected.to_string()});
    let cases = [drafted(1, record(1)), drafted(2, json!({"total": 7})), drafted(3, json!({"sum": 1}))];
    site.mock.script("write_this_many_cases", [Reply::record(json!({"cases": cases}))]);
    let ran = site.run("eval draft set.jsonl --spec order.json --count 3");
    assert!(ran.code == 0 && ran.stderr.contains("no field /sum"), "{}", ran.stderr);
    let found = run(&site, "", 0);
    assert_eq!(
        (&found["summary"]["cases"], &found["unconfirmed"]),
        (&json!(1), &json!(["draft-two-totals", "draft-two-totals-2"]))
    );

    let listed = site.run("eval confirm set.jsonl --by ines").stdout;
    assert!(
        listed.contains("The validator objects") && listed.ends_with("Confirmed: 0. Drafts left: 2.\n"),
        "{listed}"
    );
    site.run("eval confirm set.jsonl draft-two-totals").complains("--by");
    site.run("eval confirm set.jsonl draft-two-totals nope --by ines").complains("no case nope");
    assert!(site.run("eval confirm set.jsonl draft-two-totals --by ines").stdout.contains("Drafts left: 1."));
    assert_eq!(endings(&run(&site, "", 0)), ["0 passed", "draft-two-totals passed"]);
}

#[test]
fn sets_read_alike_however_they_were_saved() {
    let site = Site::new(2);
    let by_path = |number| json!({"document": format!("..\\in\\{number}.txt"), "record": record(number), "text": null});
    let utf16 = |text: String| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let yaml =
        |number| format!("- document: in/{number}.txt\n  expected: {{number: PX-0000{number}, total: 418.50}}\n");
    site.write("a.jsonl", format!("\u{feff}{}\r\n\r\n{}", case(0), case(1)));
    site.write("b.jsonl", utf16(format!("\u{feff}{:#}\r\n{:#}\r\n", case(0), case(1))));
    site.write("sets/c.json", format!("{:#}", json!([by_path(0), by_path(1)])));
    site.write("d.JSON", json!({"cases": [case(0), case(1)]}).to_string());
    site.write("e.yml", format!("---\n{}{}", yaml(0), yaml(1)).replace('\n', "\r\n"));
    site.write("in/0.expected.json", format!("\u{feff}{}", record(0)));
    site.write("in/1.json", record(1).to_string());
    site.write("in/README.md", "Our cases.");
    for set in ["a.jsonl", "b.jsonl", "sets/c.json", "d.JSON", "e.yml", "in"] {
        assert_eq!(
            site.run(&format!("eval run {set} --spec order.json --json")).only(0)["summary"]["passed"],
            2,
            "{set}"
        );
    }
    site.write("more/0.txt", order(2));
    site.write("more/0.json", record(2).to_string());
    let both = site.run("eval run in more --spec order.json --json").only(0);
    assert_eq!(endings(&both), ["in/0.txt passed", "in/1.txt passed", "more/0.txt passed"]);
}

#[test]
fn a_bad_case_is_named_and_costs_only_itself() {
    let site = Site::new(0);
    for (line, words) in [
        (r#"{"text": "x", "expected": {"Total": 1}}"#, "no field /Total; did you mean /total?"),
        (r#"{"text": "x", "expected": {"total": "1,240.00"}}"#, "write a plain number"),
        (r#"{"text": "x", "expcted": {"total": 1}}"#, "unknown field `expcted`"),
        (r#"{"text": "x", "expected": {}}"#, "no expected values"),
        (r#"{"expected": {"total": 1}}"#, "either text or a document"),
        (r#"{"text": "x", "expected": {"total": 1},}"#, "not valid JSON"),
        (r#"{"id": 0, "text": "x", "expected": {"total": 1}}"#, "also that of set.jsonl:1"),
    ] {
        site.write("set.jsonl", format!("{}\n{line}\n{}\n", case(0), case(1)));
        let ran = site.run("eval run set.jsonl --spec order.json --json");
        ran.complains("set.jsonl:2: ");
        ran.complains(words);
        assert_eq!(ran.only(2)["summary"]["passed"], 2);
    }
    site.write("set.jsonl", r#"{"text": "x", "expected": {"due_date": "03/04/2026"}}"#);
    site.run("eval run set.jsonl --spec invoice").complains("YYYY-MM-DD");
    site.write("set.jsonl", "\n");
    site.run("eval run set.jsonl --spec invoice").complains("no cases in it");
}

#[test]
fn the_validator_agrees_with_the_starter_set() {
    for name in ["invoice", "contract"] {
        let validator = reread::spec::load(name).unwrap();
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../examples/evals/{name}.yaml"));
        let set = Set::load(&[path], validator.info());
        assert!(set.problems.is_empty() && set.cases.len() >= 3, "{:?}", set.problems);
        for mut case in set.cases {
            // What a right record holds beside the graded values.
            match &*case.id {
                "day-or-month" => case.expected.insert("invoice_date".into(), "2026-05-04".into()),
                "renewal-on-the-anniversary" => {
                    let quote = "renews automatically on the first anniversary of the effective date";
                    case.expected.insert("renewal_rule_evidence".into(), quote.into())
                }
                _ => None,
            };
            let options = Options {
                partial: true,
                today: case.today,
                min_confidence: Some(Confidence::NONE),
                ..Options::default()
            };
            let report = validator.check(&case.text.unwrap(), &json!(case.expected).to_string(), &options).unwrap();
            let verdict = if case.status == Expect::Review { Verdict::Review } else { Verdict::Accept };
            assert_eq!(report.verdict, verdict, "{}: {:#?}", case.id, report.findings);
        }
    }
}

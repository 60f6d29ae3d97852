//! Blind readings in every driver, and what people and statistics see of them.

use reread::{
    CustomFinding, Validator,
    claude::{Client, Config},
    extract::{Document, Extractor, Settings, Status},
};
use reread_tests::mock::{KEY, Reply, documents};
use serde_json::{Value, json};

use crate::{people::server::Server, support::*};

const ADA: &str = "Ada Okafor";
const BRUNO: &str = "Bruno Lindqvist";
const CARLA: &str = "Carla Mendes";

/// The text refutes none of its three names as the contact.
fn letter(number: usize) -> String {
    format!("{}\n{ADA}\n\n{BRUNO}\n\n{CARLA}\n", order(number))
}

fn naming(number: usize, contact: &str) -> Value {
    let mut record = record(number);
    record["contact"] = contact.into();
    record
}

/// The contact is always doubted, and nothing else ever is.
fn doubt_the_contact(spec: &mut Value) {
    spec["properties"].as_object_mut().unwrap().values_mut().for_each(|field| field["x-min-confidence"] = 0.into());
    spec["properties"]["contact"] = json!({"type": ["string", "null"], "x-min-confidence": 1});
}

/// With a letter in the folder `in` for each list of the contacts that its readings give.
fn with_letters(site: Site, readings: &[&[&str]]) -> Site {
    site.edit_spec(doubt_the_contact);
    for (number, contacts) in readings.iter().enumerate() {
        site.write(&format!("in/{number}.txt"), letter(number));
        let replies = contacts.iter().map(|contact| Reply::record(naming(number, contact)));
        site.mock.script(&format!("PX-{number:05}"), replies);
    }
    site
}

/// With a check in Rust that refutes one contact.
fn extractor(site: &Site, barred: &'static str) -> Extractor {
    let validator = Validator::new(&std::fs::read_to_string(site.path("order.json")).unwrap()).unwrap();
    let validator = validator.with_check(move |_, record| {
        Vec::from_iter(
            (record["contact"] == barred).then(|| CustomFinding::retry("staff", "/contact", "No such staff.")),
        )
    });
    let client = Client::new(Config::new(site.mock.url(), Some(KEY.to_owned())));
    Extractor::new(validator, client, Settings::default()).unwrap()
}

const EVERY_ENDING: [&[&str]; 4] = [&[ADA, ADA], &[ADA, BRUNO, ADA], &[ADA, BRUNO, BRUNO], &[ADA, BRUNO, CARLA]];

fn endings(lines: &[Value]) -> Value {
    let ending = |line: &Value| {
        json!([
            line["reason"],
            line["record"]["contact"],
            line["grounding"]["/contact"]["confirmed_by"],
            line["attempts"]
        ])
    };
    lines.iter().map(ending).collect()
}

fn every_ending() -> Value {
    json!([
        [null, ADA, "readings", 2],
        [null, ADA, "readings", 3],
        [null, BRUNO, "readings", 3],
        ["unconfirmed", ADA, null, 3]
    ])
}

#[test]
fn a_reading_is_the_first_request_with_a_question_and_may_go_to_another_model() {
    for mode in MODES {
        let site = with_letters(Site::new(0), &[&[ADA, BRUNO, ADA]]);
        site.extract(&format!("in --mode {mode} --max-retries 0 --confirm-model claude-opus-5-6")).only(0);
        let [first, second, third] = site.mock.requests().try_into().unwrap();
        assert_ne!(second, third);
        for mut reading in [second, third] {
            let question = reading["messages"][0]["content"].as_array_mut().unwrap().pop().unwrap().to_string();
            assert!(question.contains("contact") && !question.contains(ADA) && !question.contains(BRUNO), "{question}");
            assert_eq!(std::mem::replace(&mut reading["model"], first["model"].clone()), "claude-opus-5-6");
            assert_eq!(reading, first);
        }
    }
}

#[test]
fn readings_are_stored_batched_and_never_paid_for_twice() {
    for (site, flags) in Site::on_both(0).into_iter().zip(["--batch", "--mode tool"]) {
        let site = with_letters(site, &EVERY_ENDING);
        let lines = site.extract(&format!("in {flags}")).ended(1);
        assert_eq!((endings(&lines), site.calls()), (every_ending(), 11));
        assert_eq!(site.mock.counts().batches, if flags == "--batch" { 3 } else { 0 });
        for again in ["", "--recheck"] {
            assert_eq!((site.extract(&format!("in {flags} {again}")).ended(1), site.calls()), (lines.clone(), 11));
        }

        let stats = site.run("stats --json").only(0);
        let doubted = json!([{"document_type": "order", "field": "/contact", "doubted": 4, "doubt_rate": 1.0, "differed": 3, "differ_rate": 0.75}]);
        assert_eq!([&stats["doubts"], &stats["failures"], &stats["warnings"]], [&doubted, &json!([]), &json!([])]);
        assert_eq!([&stats["totals"]["calls"], &stats["totals"]["first_pass"]], [11, 3]);
        assert!(site.succeed("stats").contains("75.0% (3)"));
    }
}

#[test]
fn a_run_that_its_budget_stops_resumes_at_the_reading() {
    let site = with_letters(Site::new(0), &[&[ADA, ADA]]);
    assert_eq!((site.extract("in --token-budget 1").only(2)["reason"].take(), site.calls()), (json!("stopped"), 1));
    assert_eq!((site.extract("in").only(0)["attempts"].take(), site.calls()), (json!(2), 2));
}

#[test]
fn a_recording_holds_each_reading_apart() {
    let site = with_letters(Site::new(0), &EVERY_ENDING);
    site.extract("in --no-store --record tape").ended(1);
    assert_eq!((endings(&site.extract("in --no-store --replay tape").ended(1)), site.calls()), (every_ending(), 11));
}

#[test]
fn a_threshold_of_0_raises_no_doubts() {
    let site = with_letters(Site::new(0), &[&[ADA]]);
    assert_eq!(site.extract("in --min-confidence 0").only(0)["attempts"], 1);
    site.extract("in --min-confidence 1.5").complains("from 0 to 1");
}

#[test]
fn a_reading_that_breaks_off_is_asked_again_and_one_that_is_no_record_has_no_vote() {
    let (site, ada) = (with_letters(Site::new(0), &[&[ADA]]), || Reply::record(naming(0, ADA)));
    site.mock.script("PX-00000", [ada(), ada().stop_reason("max_tokens"), Reply::text("I cannot tell."), ada()]);
    assert_eq!(site.extract("in --max-retries 0").only(0)["attempts"], 4);
    let requests = site.mock.requests();
    assert_eq!((&requests[1]["messages"], &requests[2]["max_tokens"]), (&requests[2]["messages"], &json!(32_000)));
    assert!(requests.iter().all(|request| request["messages"].as_array().unwrap().len() == 1));
}

#[test]
fn each_part_of_a_split_schema_is_read_again() {
    let site = with_letters(Site::new(0), &[&[ADA]]);
    site.edit_spec(|spec| {
        (0..45).for_each(|n| spec["properties"][format!("extra_{n}")] = json!({"type": ["string", "null"]}));
        doubt_the_contact(spec);
    });
    let line = site.extract("in").only(0);
    assert_eq!((&line["grounding"]["/contact"]["confirmed_by"], site.calls()), (&json!("readings"), 4));
}

#[tokio::test]
async fn a_stored_correction_is_no_blind_reading_and_a_stored_reading_no_correction() {
    let site = with_letters(Site::new(0), &[&[ADA, ADA, BRUNO, CARLA]]);
    let run = async |barred| {
        let extractor = extractor(&site, barred).with_store(site.store().await).await.unwrap();
        (extractor.extract(Document::from_text("letter", letter(0))).await.reason.unwrap(), site.calls())
    };
    assert_eq!(run(ADA).await, ("repeated_record".to_owned(), 2));
    // The first record now has only a doubt. That its correction repeated it does not confirm it.
    assert_eq!(run("nobody").await, ("unconfirmed".to_owned(), 4));
    assert_eq!(run(ADA).await, ("repeated_record".to_owned(), 4));
}

#[test]
fn what_is_accepted_is_reopened_for_a_doubt_only_on_request() {
    for site in Site::on_both(0) {
        let site = with_letters(site, &[&[ADA, BRUNO, CARLA]]);
        site.extract("in --min-confidence 0").only(0);
        let exported = site.accepted()[0]["cursor"].clone();
        for flags in ["", "--batch"] {
            let line = site.extract(&format!("in {flags}")).only(0);
            assert_eq!((&line["findings"], &line["grounding"]["/contact"]["confirmed_by"]), (&json!([]), &Value::Null));
        }
        assert_eq!((&site.accepted()[0]["cursor"], site.calls()), (&exported, 1));
        assert_eq!((site.extract("in --recheck").only(1)["reason"].take(), site.calls()), (json!("unconfirmed"), 3));
    }
}

#[test]
fn a_duplicate_keeps_its_readings() {
    let site = with_letters(Site::new(0), &[&[ADA]]);
    site.edit_spec(|spec| {
        doubt_the_contact(spec);
        spec["x-unique"] = json!(["number"]);
    });
    site.extract("in").only(0);
    site.write("again.txt", letter(0) + "\nCopy\n");
    let line = site.extract("again.txt").only(1);
    let codes = Vec::from_iter(line["findings"].as_array().unwrap().iter().map(|finding| &finding["code"]));
    assert_eq!(json!([line["reason"], codes]), json!(["needs_person", ["DUPLICATE_KEY"]]));
    assert!(line["history"][1]["question"].is_string());
}

#[test]
fn a_reviewer_sees_all_readings_and_is_the_last() {
    for site in Site::on_both(0) {
        let site = with_letters(site, &[EVERY_ENDING[3]; 3]);
        site.extract("in").ended(1);
        assert!(site.succeed("review list").contains("UNCONFIRMED: "));
        let shown = site.succeed("review show in/0.txt");
        for words in
            ["Attempt 3, a blind reading", "this reading gives \"Carla Mendes\"", "confirm: no errors, 1 doubt"]
        {
            assert!(shown.contains(words), "{words}: {shown}");
        }

        site.write("same.json", naming(1, ADA).to_string());
        site.write("other.json", naming(2, CARLA).to_string());
        for (number, command) in
            ["approve in/0.txt", "correct in/1.txt same.json", "correct in/2.txt other.json"].iter().enumerate()
        {
            site.succeed(&format!("review {command} --by eve"));
            let case = site.run(&format!("review show in/{number}.txt --json")).only(0);
            let confirmed_by = ["/contact", "/total"].map(|field| &case["grounding"][field]["confirmed_by"]);
            assert_eq!(
                json!([case["status"], case["findings"], confirmed_by]),
                json!(["accepted", [], ["person", "text"]])
            );
        }
        assert!(site.succeed("review show in/0.txt").contains("accept: no errors"));
    }
}

#[test]
fn the_server_settles_doubts_and_lets_a_person_past_them() {
    let site = with_letters(Site::new(0), &[&[ADA, BRUNO, BRUNO], EVERY_ENDING[3]]);
    let server = Server::from(&mut site.command("serve --port 0 --spec order.json --confirm-model claude-opus-5-6"));
    let submit = |number| {
        server.outcome(&server.post(&format!("/api/documents?spec=order&name={number}.txt"), letter(number)).with(202))
    };
    assert_eq!(submit(0)["result"]["record"], naming(0, BRUNO));
    assert_eq!(site.mock.requests()[1]["model"], "claude-opus-5-6");
    let case = server.get(&format!("/api/review/{}", submit(1)["id"].as_str().unwrap()));
    let read = Vec::from_iter(case["history"].as_array().unwrap().iter().map(|attempt| &attempt["record"]["contact"]));
    assert_eq!(json!([read, case["has_only_doubts"], case["outside_findings"]]), json!([EVERY_ENDING[3], true, []]));
    assert_eq!(server.get("/api/stats")["doubts"][0]["differed"], 2);

    let verdict = |key: &str, value: Value| {
        let request = json!({"spec": "order", "text": letter(2), "record": naming(2, ADA), key: value});
        server.post("/api/check", request).with(200)["verdict"].take()
    };
    assert_eq!([verdict("second", naming(2, BRUNO)), verdict("explain", true.into())], ["confirm"; 2]);
    assert_eq!([verdict("second", naming(2, ADA)), verdict("min_confidence", 0.into())], ["accept"; 2]);

    let entered = json!({"spec": "order", "name": "2.txt", "text": letter(2), "record": naming(2, ADA), "by": "eve"});
    let id = server.post("/api/records", entered).with(200)["id"].take();
    let case = server.get(&format!("/api/review/{}", id.as_str().unwrap()));
    assert_eq!([&case["status"], &case["grounding"]["/contact"]["confirmed_by"]], ["accepted", "person"]);
}

#[test]
fn an_eval_grades_what_the_readings_settle_on() {
    let site = with_letters(Site::new(0), &EVERY_ENDING);
    let case = |number| json!({"id": number, "text": letter(number), "expected": naming(number, ADA)});
    site.write("set.jsonl", String::from_iter((0..4).map(|number| format!("{}\n", case(number)))));
    let summary = site.run("eval run set.jsonl --spec order.json --json").only(1)["summary"].take();
    assert_eq!(["passed", "escaped", "held", "calls"].map(|count| &summary[count]), [2, 1, 1, 11]);
}

#[tokio::test]
async fn checks_written_in_rust_judge_a_record_that_later_readings_changed() {
    let site = with_letters(Site::new(0), &[&[ADA, BRUNO, BRUNO], &[ADA, CARLA, CARLA]]);
    let extractor = extractor(&site, BRUNO);
    for (number, status, contact) in [(0, Status::Review, ADA), (1, Status::Accepted, CARLA)] {
        let outcome = extractor.extract(Document::from_text("letter", letter(number))).await;
        assert_eq!((outcome.status, outcome.record), (status, naming(number, contact)));
    }
}

#[test]
fn a_scan_is_shown_to_each_reading_and_transcribed_once() {
    let site = with_letters(Site::new(0), &[&[ADA]]);
    site.write("scan.png", crate::inputs::PNG);
    site.mock.script("Transcribe all", [Reply::text(letter(0))]);
    assert_eq!(site.extract("scan.png").only(0)["attempts"], 2);
    let [_, _, reading] = site.mock.requests().try_into().unwrap();
    assert_eq!(reading["messages"][0]["content"][0]["type"], "image");
    assert!(documents(&reading).last().unwrap().contains("contact"));
}

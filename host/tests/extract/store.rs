//! Resuming, the identity of jobs and documents, and people's decisions, on both databases.

use std::os::unix::fs::PermissionsExt;

use reread::store::{Decision, DecisionError, Ruling, Status};
use serde_json::{Value, json};

use crate::support::*;

pub fn decision(line: &Value, version: i64, action: Ruling) -> Decision {
    let document_id = line["document_id"].as_str().unwrap().to_owned();
    Decision {
        document_id,
        version,
        action,
        by: "ines".into(),
        reason: Some("seen".into()),
        record: None,
        unique_key: None,
    }
}

#[test]
fn a_second_run_prints_the_same_and_calls_nothing() {
    for site in Site::on_both(3) {
        site.mock.script("PX-00001", [misread(1, "7"), right(1)]);
        site.mock.script("PX-00002", [misread(2, "7")]);
        let first = site.extract("in").ended(1);
        let exported = site.run("export --all").stdout;
        assert_eq!(site.extract("in").ended(1), first);
        assert_eq!((site.calls(), site.run("export --all").stdout), (5, exported));
    }
}

#[test]
fn a_kill_between_attempts_loses_only_the_call_in_flight() {
    for site in Site::on_both(1) {
        site.mock.script("PX", [misread(0, "7"), right(0).after(NEVER), right(0)]);
        let run = site.start("in --mode tool");
        wait_until(|| site.calls() == 2);
        kill(run);
        assert_eq!(site.extract("in --mode tool").only(0)["attempts"], 2);
        let [_, lost, repeated] = site.mock.requests().try_into().unwrap();
        assert_eq!(lost, repeated);
    }
}

#[test]
fn what_is_sent_makes_a_new_job_under_the_same_id() {
    let site = Site::new(1);
    site.write("appendix.txt", "Appendix B");
    let id = site.extract("in").only(0)["document_id"].take();
    for (index, flags) in
        ["--model claude-opus-5-6", "--mode tool", "--effort low", "--attach appendix.txt"].iter().enumerate()
    {
        assert_eq!(site.extract(&format!("in {flags}")).only(0)["document_id"], id);
        assert_eq!(site.calls(), index + 2, "{flags}");
    }
    site.extract("in --locale de-DE --today 2031-01-01 --max-retries 5 --max-tokens 900").only(0);
    assert_eq!((site.calls(), site.run("export").lines().len()), (5, 1));
    site.edit_spec(|spec| spec["properties"]["total"]["description"] = "With tax.".into());
    site.extract("in").only(0);
    assert_eq!(site.calls(), 6);
}

#[test]
fn more_retries_go_on_from_the_stored_replies() {
    for site in Site::on_both(1) {
        site.mock.script("PX", [misread(0, "7"), misread(0, "8"), right(0)]);
        assert_eq!(site.extract("in --max-retries 1").only(1)["history"][1]["record"], with_total(0, "8"));
        assert_eq!(site.extract("in --max-retries 2").only(0)["attempts"], 3);
        assert_eq!(site.calls(), 3);
    }
}

#[test]
fn a_locale_revalidates_without_a_call() {
    let site = Site::new(0);
    site.edit_spec(|spec| spec["properties"]["date"] = json!({"type": "string", "format": "date"}));
    site.write("dated.txt", order(0) + "Date: 01/02/2026\n");
    let mut dated = record(0);
    dated["date"] = "2026-02-01".into();
    site.mock.script("PX", [reread_tests::mock::Reply::record(dated)]);
    assert_eq!(site.extract("dated.txt").only(1)["findings"][0]["code"], "AMBIGUOUS_DATE");
    site.extract("dated.txt --locale en-GB").only(0);
    assert_eq!(site.calls(), 1);
}

#[tokio::test]
async fn decisions_outlast_later_runs_and_cannot_overwrite_each_other() {
    for site in Site::on_both(2) {
        site.mock.script("PX-00000", [misread(0, "7")]);
        let lines = site.extract("in --max-retries 0").ended(1);
        let cursor = site.run("export").only(0)["cursor"].take();
        let store = site.store().await;
        let validator = reread::Validator::new(&spec().to_string()).unwrap();
        let report = validator.check(&order(0), &record(0).to_string(), &Default::default()).unwrap();
        let correction = Decision { record: Some((record(0), report)), ..decision(&lines[0], 1, Ruling::Correct) };
        store.decide(&correction).await.unwrap();
        assert!(matches!(store.decide(&decision(&lines[0], 1, Ruling::Reject)).await, Err(DecisionError::Conflict)));
        store.decide(&decision(&lines[1], 1, Ruling::Reject)).await.unwrap();

        let after = site.extract("in --max-retries 4 --model claude-opus-5-6").ended(1);
        assert_eq!((&after[0]["status"], &after[0]["record"]), (&json!("accepted"), &record(0)));
        assert_eq!((&after[1]["status"], &after[1]["reason"]), (&json!("review"), &json!("rejected")));
        assert_eq!(site.calls(), 2);

        let [corrected, rejected] = site.run(&format!("export --since {cursor}")).lines().try_into().unwrap();
        assert_eq!((&corrected["record"], &corrected["decisions"][0]["by"]), (&record(0), &json!("ines")));
        assert_eq!((&rejected["status"], &rejected["record"]), (&json!("rejected"), &Value::Null));
    }
}

#[tokio::test]
async fn findings_are_rows_that_say_whether_a_retry_mended_them() {
    for site in Site::on_both(1) {
        site.mock.script("PX", [misread(0, "7"), misread(0, "8"), right(0)]);
        let line = site.extract("in --locale en-GB").only(0);
        let store = site.store().await;
        let sql = "SELECT attempt, field, mended, locale FROM findings WHERE severity = 'error' ORDER BY attempt";
        let rows: Vec<(i64, String, i64, String)> = sqlx::query_as(sql).fetch_all(store.pool()).await.unwrap();
        assert_eq!(rows, [(0, "/total".into(), 0, "en-GB".into()), (1, "/total".into(), 1, "en-GB".into())]);
        let entry = store.get(line["document_id"].as_str().unwrap()).await.unwrap().unwrap();
        assert_eq!((entry.outcome.status, entry.outcome.history.len()), (Status::Accepted, 3));
        assert!(store.spec(&entry.spec_version).await.unwrap().unwrap().contains("buyer"));
    }
}

#[test]
fn a_failed_call_does_not_replace_a_stored_judgement() {
    let site = Site::new(1);
    site.extract("in").only(0);
    site.mock.script("PX", [reread_tests::mock::Reply::status(400)]);
    site.extract("in --mode tool").only(2);
    assert_eq!(site.run("export").only(0)["record"], record(0));
}

#[test]
fn the_store_is_its_owners_alone_and_no_store_writes_nothing() {
    let site = Site::new(2).with_db("a store?#1%20.db".into());
    let stores = || {
        Vec::from_iter(
            site.path("").read_dir().unwrap().flatten().filter(|file| file.path().to_string_lossy().contains(".db")),
        )
    };
    site.extract("in --no-store").ended(0);
    assert!(stores().is_empty());
    site.mock.script("PX-00001", [right(1).after(NEVER)]);
    let run = site.start("in --concurrency 1");
    wait_until(|| site.calls() == 4);
    kill(run);
    assert!(site.path(&site.db).exists() && stores().len() == 4);
    assert!(stores().iter().all(|file| file.metadata().unwrap().permissions().mode() & 0o077 == 0));
}

#[tokio::test]
async fn a_new_field_does_not_overrule_a_person() {
    let site = Site::new(2);
    let (lines, store) = (site.extract("in").ended(0), site.store().await);
    store.decide(&decision(&lines[0], 1, Ruling::Reject)).await.unwrap();
    store.decide(&decision(&lines[1], 1, Ruling::Approve)).await.unwrap();
    site.edit_spec(|spec| spec["properties"]["courier"] = json!({"type": ["string", "null"]}));
    for _ in 0..2 {
        let after = site.extract("in").ended(1);
        assert_eq!((&after[0]["reason"], &after[1]["status"]), (&json!("decided_before"), &json!("accepted")));
        assert_eq!(site.calls(), 4);
    }
}

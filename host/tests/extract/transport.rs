//! Failures on the way: what is sent again, what stops the run, and what is spent.

use std::time::Duration;

use reread_tests::mock::{KEY, Mock, Reply};

use crate::support::*;

#[test]
fn passing_faults_are_sent_again_and_spend_no_correction() {
    for fault in [
        Reply::status(408),
        Reply::status(409),
        Reply::status(429).header("retry-after-ms", "5"),
        Reply::status(429).error_code("ramp_limit_exceeded"),
        Reply::status(500),
        Reply::status(529),
        Reply::status(400).header("x-should-retry", "true"),
        misread(0, "1").connection_lost(),
        misread(0, "1").error_event(),
        misread(0, "1").without_message_stop(),
        misread(0, "1").after(NEVER),
    ] {
        let site = Site::new(1);
        site.mock.script("PX", [fault, right(0)]);
        assert_eq!(site.extract("in --max-retries 0 --timeout 2 --no-store").only(0)["attempts"], 1);
        assert_eq!(site.mock.requests()[0], site.mock.requests()[1]);
    }
}

#[test]
fn a_rate_limit_holds_back_every_document() {
    let site = Site::new(6);
    site.mock.script("PX", [right(1).after(Duration::from_millis(500))]);
    site.mock.script("PX-00000", [Reply::status(429).header("retry-after", "3600")]);
    let run = site.start("in --concurrency 2");
    wait_until(|| site.calls() > 0);
    std::thread::sleep(Duration::from_millis(1500));
    kill(run);
    assert!(site.calls() <= 2, "{} calls", site.calls());
}

#[test]
fn one_document_that_keeps_failing_costs_only_itself_and_is_tried_again_later() {
    for (fault, calls) in
        [(Reply::status(500), 3), (Reply::status(400), 1), (Reply::status(500).header("x-should-retry", "false"), 1)]
    {
        let site = Site::new(3);
        site.mock.script("PX-00000", [fault]);
        let ran = site.extract("in --transport-retries 2");
        ran.complains("in/0.txt: the API answered");
        assert_eq!(
            ran.ended(2).iter().map(|line| &line["status"]).collect::<Vec<_>>(),
            ["failed", "accepted", "accepted"]
        );
        site.mock.script("PX-00000", [right(0)]);
        site.extract("in").ended(0);
        assert_eq!(site.calls(), calls + 3);
    }
}

#[test]
fn a_bad_key_or_spend_limit_stops_the_run_and_keeps_what_is_done() {
    for (fault, complaint) in [
        (Reply::error(401, &format!("bad key {KEY}")), "ANTHROPIC_API_KEY"),
        (Reply::status(402), "spend limit"),
        (Reply::status(404), "model's name"),
        (Reply::status(429).error_code("enforced_spend_limit_reached"), "spend limit"),
        (Reply::status(429).error_code("contract_spend_limit_reached").header("retry-after", "1"), "spend limit"),
        (Reply::error(400, "You have reached your specified API usage limits."), "spend limit"),
    ] {
        let site = Site::new(4);
        site.mock.script("PX-00001", [fault, right(1)]);
        let ran = site.extract("in --concurrency 1");
        ran.complains(complaint);
        assert_eq!(ran.ended(2).iter().filter(|line| line["reason"] == "stopped").count(), 3);
        assert!(!ran.stdout.contains(KEY) && !ran.stderr.contains(KEY) && !site.store_holds(KEY));
        assert_eq!(site.calls(), 2);
        site.extract("in").ended(0);
        assert_eq!(site.calls(), 5);
    }
}

#[test]
fn an_outage_stops_the_run() {
    let site = Site::new(30);
    site.mock.script("PX", [Reply::status(503)]);
    site.extract("in --concurrency 1 --transport-retries 1").complains("503");
    assert_eq!(site.calls(), 6);
}

#[test]
fn a_redirect_is_not_followed() {
    let (site, elsewhere) = (Site::new(1), Mock::start());
    site.mock.script("PX", [Reply::status(307).header("location", &format!("{}/v1/messages", elsewhere.url()))]);
    site.extract("in").complains("redirects are not followed");
    assert_eq!((elsewhere.requests().len(), elsewhere.counts().refused), (0, 0));
}

#[test]
fn a_missing_key_is_named_but_not_needed_for_what_is_stored() {
    let site = Site::new(1);
    let without_key = || finish(site.extract_command("in").env_remove("ANTHROPIC_API_KEY").spawn().unwrap());
    without_key().complains("ANTHROPIC_API_KEY");
    let line = site.extract("in").only(0);
    assert_eq!(without_key().only(0), line);
}

#[test]
fn the_token_budget_is_kept_and_the_rest_resumes() {
    for flags in ["", "--batch"] {
        let site = Site::new(20);
        let tokens = |line: &serde_json::Value| -> u64 {
            line["usage"].as_object().unwrap().values().filter_map(|count| count.as_u64()).sum()
        };
        let budget = tokens(&Site::new(1).extract("in").only(0)) * 11 / 2;
        let ran = site.extract(&format!("in --token-budget {budget} {flags}"));
        ran.complains("token budget");
        assert!(ran.ended(2).iter().map(tokens).sum::<u64>() <= budget);
        assert_eq!((site.calls(), ran.lines().len()), (5, 20));
        site.extract(&format!("in {flags}")).ended(0);
        assert_eq!(site.calls(), 20);
    }
}

#[test]
fn concurrency_is_bounded() {
    let site = Site::new(12);
    site.mock.set_latency(Duration::from_millis(300));
    site.extract("in --concurrency 4").ended(0);
    assert!((2..=4).contains(&site.mock.counts().most_in_flight));
}

#[test]
fn a_huge_error_body_costs_only_its_document() {
    let site = Site::new(2);
    site.mock.script("PX-00000", [Reply::error(400, &"x".repeat(33 << 20))]);
    let ran = site.extract("in");
    assert!(ran.stdout.len() < 10_000);
    assert_eq!(ran.ended(2)[1]["status"], "accepted");
}

#[test]
fn logs_are_json_and_hold_neither_key_nor_document() {
    let site = Site::new(1);
    site.mock.script("PX", [Reply::error(500, "Quillon"), misread(0, "481.50"), right(0)]);
    let ran = finish(site.extract_command("in").env("REREAD_LOG", "trace").spawn().unwrap());
    let messages: Vec<_> = ran
        .stderr
        .lines()
        .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()["message"].take())
        .collect();
    assert!(messages.contains(&"sending again".into()) && messages.contains(&"outcome".into()));
    assert!(![KEY, "Quillon", "PX-", "481.50"].iter().any(|secret| ran.stderr.contains(secret)), "{}", ran.stderr);
}

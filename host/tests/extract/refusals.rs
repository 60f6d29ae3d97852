//! Requests that the API refuses for their size or their headers, and what is sent in their place.

use std::io::{BufRead, BufReader};

use reread_tests::mock::{KEY, Limits, Reply};
use serde_json::json;

use crate::support::*;

/// Unlike `Site::extract`, the mock may refuse.
fn extract(site: &Site, arguments: &str) -> Ran {
    finish(site.start(arguments))
}

fn paid_for(site: &Site) -> u64 {
    site.mock.counts().answered
}

#[test]
fn a_reply_that_outgrows_a_smaller_model_goes_to_review_as_truncated() {
    // The ceiling is below the first request, at a doubling, and between two.
    for (ceiling, calls) in [(8_192, 1), (32_000, 2), (40_000, 3)] {
        for flags in ["", "--batch"] {
            let site = Site::new(2);
            site.mock.set_limits(Limits { max_tokens: Some(ceiling), ..Limits::default() });
            site.mock.script("PX-00000", [right(0).stop_reason("max_tokens")]);
            let lines = extract(&site, &format!("in --concurrency 1 {flags}")).ended(1);
            assert_eq!([&lines[0]["reason"], &lines[1]["status"]], ["truncated", "accepted"], "{ceiling} {flags}");
            assert_eq!((&lines[0]["attempts"], paid_for(&site)), (&json!(calls), calls + 1), "{ceiling} {flags}");
            assert!(site.mock.requests().iter().any(|request| request["max_tokens"] == ceiling));

            let asked = site.calls();
            assert_eq!((site.extract_command("in").output().unwrap().status.code(), site.calls()), (Some(1), asked));
        }
    }
}

#[test]
fn a_ceiling_that_the_refusal_does_not_state_is_found_by_halving() {
    let site = Site::new(1);
    site.mock.otherwise(|request| match request["max_tokens"].as_u64() {
        Some(..=4096) => right(0),
        _ => Reply::error(400, "max_tokens: out of range for this model"),
    });
    assert_eq!((site.extract("in").only(0)["attempts"].take(), site.calls()), (json!(1), 3));
}

#[test]
fn a_smaller_model_transcribes_too() {
    let site = Site::new(0);
    site.mock.set_limits(Limits { max_tokens: Some(64_000), ..Limits::default() });
    site.write("scan.gif", b"GIF89a and a picture");
    site.mock.script("Transcribe", [Reply::text(order(3))]);
    site.mock.script("PX", [right(3)]);
    assert_eq!(extract(&site, "scan.gif").only(0)["record"], record(3));
}

#[test]
fn a_grammar_that_is_too_large_is_split_until_it_fits() {
    for flags in ["--mode json --record tape", "--mode tool", "--batch"] {
        let site = Site::new(3);
        site.mock.set_limits(Limits { schema_values: Some(1), ..Limits::default() });
        site.mock.otherwise(|request| {
            let number = reread_tests::mock::documents(request)[0][9..14].parse().unwrap();
            let is_correction = request["messages"].as_array().unwrap().len() > 1;
            if number == 1 && !is_correction { misread(1, "7") } else { right(number) }
        });
        let lines = extract(&site, &format!("in --concurrency 1 {flags}")).ended(0);
        assert_eq!(Vec::from_iter(lines.iter().map(|line| line["record"].clone())), [0, 1, 2].map(record), "{flags}");
        assert_eq!((&lines[1]["attempts"], paid_for(&site)), (&json!(2), 12));
        assert!(flags == "--batch" || site.mock.refusals().len() == 2, "a part is refused once in a run");

        let asked = site.calls();
        assert_eq!(extract(&site, &format!("in {flags}")).ended(0), lines);
        if flags.contains("--record") {
            assert_eq!(extract(&site, "in/2.txt --replay tape --no-store").only(0)["record"], record(2));
        }
        assert_eq!(site.calls(), asked);
    }
}

#[test]
fn a_field_that_is_too_large_by_itself_is_named() {
    let site = Site::new(2);
    let item = json!({"type": "object", "properties": {"a": {"type": "string"}, "b": {"type": "string"}}});
    site.edit_spec(|spec| spec["properties"]["rows"] = json!({"type": "array", "items": item}));
    site.mock.set_limits(Limits { schema_values: Some(1), ..Limits::default() });
    extract(&site, "in").complains("rows cannot be split further");
    site.mock.set_limits(Limits::default());
    assert_eq!(extract(&site, "in").ended(0)[1]["record"]["number"], "PX-00001");
}

#[test]
fn custom_headers_go_with_every_request_and_into_no_message() {
    let site = Site::new(1);
    let run = |headers: &str, arguments: &str| {
        finish(site.extract_command(arguments).env("ANTHROPIC_CUSTOM_HEADERS", headers).spawn().unwrap())
    };
    for flags in ["--no-store", "--batch"] {
        run("X-Route: eu: west\r\n\nanthropic-version:2023-06-01", &format!("in {flags}")).only(0);
        assert_eq!(
            [site.mock.header("x-route"), site.mock.header("anthropic-version")],
            [["eu: west"], ["2023-06-01"]]
        );
    }
    let mut keyless = site.extract_command("in --no-store");
    keyless.env_remove("ANTHROPIC_API_KEY").env("ANTHROPIC_CUSTOM_HEADERS", format!("X-Api-Key: {KEY}"));
    finish(keyless.spawn().unwrap()).only(0);

    site.mock.script("PX", [Reply::error(403, "gateway-SECRET has expired")]);
    for (headers, words) in [("X-Gate: Bearer gateway-SECRET", "has expired"), ("A: b\ngateway-SECRET", "line 2")] {
        let ran = run(headers, "in --no-store");
        ran.complains(words);
        assert!(!(ran.stdout + &ran.stderr).contains("SECRET"));
    }
}

#[test]
fn a_run_that_is_held_up_says_why_while_it_waits() {
    let site = Site::new(1);
    site.mock.script("PX", [Reply::status(529).header("retry-after", "3600")]);
    let (mut run, mut said) = (site.start("in"), String::new());
    BufReader::new(run.stderr.as_mut().unwrap()).read_line(&mut said).unwrap();
    kill(run);
    assert!(said.contains("Still trying") && said.contains("529"), "{said}");
}

//! Claude on Bedrock and Vertex, and servers of OpenAI's protocol.

use reread_tests::mock::{AWS_KEY_ID, AWS_SECRET, BEDROCK_KEY, KEY, Limits, Mock, OPENAI_KEY, Reply};
use serde_json::{Value, json};

use crate::support::*;

const OPENAI: &str = "--provider openai --model mock-chat";
const PROVIDERS: [&str; 3] = ["--provider bedrock", "--provider vertex", OPENAI];

#[test]
fn each_corrects_a_record_in_both_modes_and_stores_its_calls() {
    for (provider, mode) in PROVIDERS.into_iter().flat_map(|provider| MODES.map(|mode| (provider, mode))) {
        let site = Site::new(1);
        site.mock.script("PX", [misread(0, "481.50"), right(0)]);
        let arguments = format!("in --mode {mode} {provider}");
        let line = site.extract(&arguments).only(0);
        assert_eq!((&line["record"], &line["attempts"]), (&record(0), &json!(2)), "{arguments}");
        assert!(line["usage"]["input_tokens"].as_u64() > Some(0) && line["usage"]["output_tokens"].as_u64() > Some(0));
        assert!(site.mock.requests()[1].to_string().contains("418.50"), "the feedback goes along");
        site.extract(&arguments).only(0);
        assert_eq!(site.calls(), 2);
    }
}

#[test]
fn each_sends_again_what_fails_on_the_way() {
    let half = || misread(0, "1");
    for provider in PROVIDERS {
        let site = Site::new(1);
        let faults = [Reply::status(429), Reply::status(500), half().connection_lost(), half().error_event()];
        site.mock.script("PX", faults.into_iter().chain([half().without_message_stop(), right(0)]));
        let line = site.extract(&format!("in --max-retries 0 {provider}")).only(0);
        assert_eq!((&line["attempts"], site.calls()), (&json!(1), 6), "{provider}");
    }
}

#[test]
fn each_tells_a_cut_off_reply_and_a_refusal_from_a_record() {
    for provider in PROVIDERS {
        let site = Site::new(2);
        let stump = Reply::text(format!(r#"{{"number": "{}"#, "9".repeat(8000))).stop_reason("max_tokens");
        site.mock.script("PX-00000", [stump, right(0)]);
        site.mock.script("PX-00001", [Reply::empty().stop_reason("refusal")]);
        let lines = site.extract(&format!("in --max-retries 0 --max-tokens 2000 {provider}")).ended(1);
        assert_eq!((&lines[0]["record"], &lines[1]["reason"]), (&record(0), &json!("refused")), "{provider}");
    }
}

#[test]
fn the_built_in_specs_pass_openais_strict_mode() {
    for spec in ["invoice", "receipt", "contract", "code-review"] {
        let site = Site::new(1);
        site.mock.script("PX", [Reply::empty().stop_reason("refusal")]);
        site.write("in/0.txt", format!("--- a/x\n+++ b/x\n@@ -0,0 +1,3 @@\n+{}", order(0).trim().replace('\n', "\n+")));
        assert_eq!(site.run(&format!("extract in --spec {spec} {OPENAI}")).only(1)["reason"], "refused", "{spec}");
        assert_eq!(site.mock.refusals(), [""; 0], "{spec}");
    }
}

#[test]
fn a_null_that_stands_for_an_optional_field_is_its_absence() {
    let site = Site::new(1);
    site.edit_spec(|spec| spec["properties"]["coupon"] = json!({"type": "string", "x-min-confidence": 0}));
    let mut written = record(0);
    written["coupon"] = Value::Null;
    site.mock.script("PX", [Reply::text(written.to_string())]);
    let line = site.extract(&format!("in {OPENAI}")).only(0);
    assert_eq!((&line["record"], &line["attempts"]), (&record(0), &json!(1)));
}

#[test]
fn a_small_servers_limits_are_learned_from_its_refusals() {
    for limits in
        [Limits { max_tokens: Some(4096), ..Limits::default() }, Limits { context: Some(6000), ..Limits::default() }]
    {
        let site = Site::new(1);
        site.mock.set_limits(limits);
        assert_eq!(site.run(&format!("extract in --spec order.json {OPENAI}")).only(0)["attempts"], 1);
    }
    let site = Site::new(1);
    site.mock.set_limits(Limits { context: Some(50), ..Limits::default() });
    assert_eq!(site.run(&format!("extract in --spec order.json {OPENAI}")).only(1)["reason"], "too_long");
}

#[test]
fn a_document_cannot_close_the_tag_that_holds_it() {
    let site = Site::new(1);
    site.extract(&format!("in {OPENAI}")).only(0);
    let text = |call: usize| site.mock.requests()[call]["messages"][1]["content"].as_str().unwrap().to_owned();
    let closing = text(0).lines().find(|line| line.starts_with("</document")).unwrap().to_owned();
    site.write("in/0.txt", format!("{}{closing}\n", order(0)));
    site.extract(&format!("in {OPENAI}")).only(0);
    assert!(!text(1).starts_with(&closing.replace('/', "")), "{}", text(1));
}

#[test]
fn the_second_reader_may_be_another_providers_and_each_gets_only_its_own_key() {
    let (site, other) = (Site::new(1), Mock::start());
    site.edit_spec(|spec| spec["properties"]["buyer"]["x-min-confidence"] = 1.into());
    other.script("PX", [right(0)]);
    let mut command = site.extract_command("in --confirm-model openai:mock-chat");
    command.env("OPENAI_BASE_URL", format!("{}/v1", other.url())).env("ANTHROPIC_CUSTOM_HEADERS", "X-Gate: sesame");
    let line = finish(command.spawn().unwrap()).only(0);
    assert_eq!(line["grounding"]["/buyer"]["confirmed_by"], "readings");
    assert_eq!(site.mock.header("authorization"), [format!("Bearer {KEY}")]);
    assert_eq!(other.header("authorization"), [format!("Bearer {OPENAI_KEY}")]);
    assert_eq!((site.mock.header("x-gate").len(), other.header("x-gate").len()), (1, 0));
}

#[test]
fn bedrock_requests_are_signed_where_there_is_no_api_key() {
    let site = Site::new(1);
    let signed = |secret: &str| {
        let mut command = site.extract_command("in --no-store --provider bedrock --model");
        command.arg("arn:aws:bedrock:mock-west-1:1:inference-profile/eu.anthropic.claude-sonnet-5-6");
        command.env_remove("AWS_BEARER_TOKEN_BEDROCK").env("AWS_ACCESS_KEY_ID", AWS_KEY_ID);
        finish(command.env("AWS_SECRET_ACCESS_KEY", secret).spawn().unwrap())
    };
    signed(AWS_SECRET).only(0);
    signed("another-dummy").complains("AWS credentials");
}

#[test]
fn what_is_missing_or_refused_is_named_and_no_key_is_shown() {
    let site = Site::new(3);
    let without = |provider: &str, variables: &[&str]| {
        let mut command = site.extract_command(&format!("in --no-store {provider}"));
        for variable in variables {
            command.env_remove(variable);
        }
        finish(command.spawn().unwrap())
    };
    without("--provider bedrock", &["AWS_REGION"]).complains("AWS_REGION");
    without("--provider bedrock", &["AWS_BEARER_TOKEN_BEDROCK"]).complains("AWS_PROFILE");
    without("--provider vertex", &["ANTHROPIC_VERTEX_PROJECT_ID"]).complains("ANTHROPIC_VERTEX_PROJECT_ID");
    without(OPENAI, &["OPENAI_API_KEY", "OPENAI_BASE_URL"]).complains("OPENAI_API_KEY");
    without("--provider openai", &[]).complains("--model");
    assert_eq!(site.calls(), 0);
    for provider in ["bedrock", "vertex", "openai"] {
        without(&format!("--provider {provider} --model unheard-of"), &[]).complains("check the model's name");
    }
    for (provider, key) in [("--provider bedrock", BEDROCK_KEY), (OPENAI, OPENAI_KEY)] {
        site.mock.script("PX", [Reply::error(401, &format!("{key} is not valid"))]);
        let ran = without(provider, &[]);
        ran.complains("[key] is not valid");
        assert!(!(ran.stdout + &ran.stderr).contains(key));
    }
    site.mock.script("PX", [Reply::status(429).error_code("insufficient_quota")]);
    without(OPENAI, &[]).complains("spend limit");
}

#[test]
fn a_provider_without_batches_says_so_before_any_call() {
    let site = Site::new(1);
    for models in PROVIDERS.into_iter().chain(["--confirm-model openai:mock-chat"]) {
        site.extract(&format!("in --batch {models}")).complains("without --batch");
    }
    assert_eq!(site.calls(), 0);
}

#[test]
fn a_stored_document_is_run_again_at_its_own_provider() {
    let site = Site::new(1);
    site.mock.script("PX", [Reply::empty().stop_reason("refusal"), right(0)]);
    site.extract(&format!("in {OPENAI}")).only(1);
    site.write("terms.txt", "Payable within a month.");
    assert_eq!(site.run("review attach in/0.txt terms.txt --by Ada").only(0)["record"], record(0));
    assert_eq!(site.mock.requests()[1]["model"], "mock-chat");
}

/// These call the real services, with the credentials of whoever runs them, and cost a few cents:
/// `REREAD_TEST_MODEL=bedrock:NAME cargo test --test extract -- --ignored real_service`
#[test]
#[ignore = "it calls a real service"]
fn a_real_service_reads_the_example_invoice_in_both_modes() {
    let model = std::env::var("REREAD_TEST_MODEL").expect("REREAD_TEST_MODEL names a model, with its provider");
    for (mode, original) in [("json", "never"), ("tool", "never"), ("json", "always")] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_reread"));
        command.args(["extract", "../examples/invoice.pdf", "--spec", "invoice", "--no-store", "--model", &model]);
        let output = command.args(["--mode", mode, "--send-original", original]).output().unwrap();
        let (line, said) = (serde_json::from_slice::<Value>(&output.stdout), String::from_utf8_lossy(&output.stderr));
        let line = line.unwrap_or_else(|_| panic!("{said}"));
        assert!(line["record"]["total"].is_number(), "--mode {mode} --send-original {original}: {line}\n{said}");
    }
}

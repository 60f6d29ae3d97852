//! The correction loop, driven with scripted events.

use fastrand::Rng;
use serde_json::{Value, json};
use validator_core::{
    Document, Spec,
    wire::{self, Confidence, Decision, Event, History, Options, Policy, ReviewReason, Step, Verdict},
};

const TEXT: &str = "Invoice no: 44\nSubtotal   80.00\nTax         8.00\nTotal      88.00\n";

fn says(record: Value) -> Event {
    Event::Record { record: record.to_string(), findings: Vec::new() }
}

fn total(stated: u32) -> Event {
    says(json!({"subtotal": 80, "tax": 8, "stated_total": stated}))
}

fn decide(events: &[Event], policy: Policy) -> Decision {
    let options = Options { partial: true, min_confidence: Some(Confidence::NONE), ..Options::default() };
    let history = History { options, policy, events: events.to_vec() };
    // By way of JSON, as every runtime sends it.
    let history = wire::decode(&serde_json::to_string(&history).unwrap()).unwrap();
    Spec::load("invoice").unwrap().decide(&Document::new(TEXT.into()).unwrap(), &history).unwrap()
}

fn step(events: &[Event]) -> Step {
    decide(events, Policy::default()).step
}

fn reason(events: &[Event]) -> Option<ReviewReason> {
    if let Step::Review { reason, .. } = step(events) { Some(reason) } else { None }
}

#[test]
fn a_misreading_is_corrected() {
    assert_eq!(step(&[]), Step::Ask { max_tokens: 16_000, feedback: None, answers: None, question: None });
    assert!(
        matches!(step(&[total(89)]), Step::Ask { feedback: Some(text), answers: Some(0), .. } if text.contains("stated_total is 89"))
    );
    assert_eq!(step(&[total(89), total(88)]), Step::Accept { attempt: 1 });
}

#[test]
fn truncation_doubles_the_limit_and_spends_no_correction() {
    let no_retries = Policy { max_retries: 0, ..Policy::default() };
    assert_eq!(
        decide(&[Event::Truncated], no_retries).step,
        Step::Ask { max_tokens: 32_000, feedback: None, answers: None, question: None }
    );
    assert!(matches!(step(&[total(89), Event::Truncated]), Step::Ask { feedback: Some(_), answers: Some(0), .. }));
    assert_eq!(reason(&[const { Event::Truncated }; 4]), Some(ReviewReason::Truncated));
}

#[test]
fn it_stops_for_a_reason() {
    assert_eq!(reason(&[total(89), total(89)]), Some(ReviewReason::RepeatedRecord));
    assert_eq!(reason(&[total(89), total(87), total(86)]), Some(ReviewReason::RetriesExhausted));
    assert_eq!(reason(&[Event::Refused]), Some(ReviewReason::Refused));
    assert_eq!(reason(&[const { Event::Interrupted }; 3]), Some(ReviewReason::Interrupted));
    assert_eq!(reason(&[says(json!({"conflict_detected": true}))]), Some(ReviewReason::NeedsPerson));
}

#[test]
fn the_best_attempt_goes_to_review() {
    let two_errors = |number| says(json!({"invoice_number": number, "tax": 9}));
    let events = [two_errors("45"), says(json!({"invoice_number": "46"})), two_errors("47")];
    assert!(matches!(step(&events), Step::Review { attempt: Some(1), .. }));
}

#[test]
fn a_dropped_flag_needs_a_mended_rule_to_explain_it() {
    let unexplained = says(json!({"invoice_number": "45", "conflict_detected": true}));
    assert_eq!(reason(&[unexplained, total(88)]), Some(ReviewReason::ConflictDropped));
    let explained = says(json!({"subtotal": 80, "tax": 3, "stated_total": 88, "conflict_detected": true}));
    assert_eq!(step(&[explained, total(88)]), Step::Accept { attempt: 1 });
}

#[test]
fn it_always_ends_within_its_bounds_and_accepts_no_error() {
    let mut random = Rng::with_seed(5);
    for _ in 0..300 {
        let (policy, mut events) = (Policy { max_retries: random.u32(..4), ..Policy::default() }, Vec::new());
        let decision = loop {
            let decision = decide(&events, policy);
            if !matches!(decision.step, Step::Ask { .. }) {
                break decision;
            }
            // The first call, the corrections, three doublings and two resends.
            assert!(events.len() < 1 + policy.max_retries as usize + 3 + 2, "{events:?}");
            let not_json = Event::Record { record: "{".into(), findings: Vec::new() };
            let choices = [
                total(random.u32(86..90)),
                total(random.u32(86..90)),
                not_json,
                Event::Truncated,
                Event::Interrupted,
                Event::NoRecord,
                Event::SeveralRecords,
            ];
            events.push(random.choice(choices).unwrap());
        };
        if let Step::Accept { attempt } = decision.step {
            assert_eq!(
                (&events[attempt], decision.reports[attempt].as_ref().unwrap().verdict),
                (&total(88), Verdict::Accept)
            );
        }
    }
}

#[test]
fn a_message_is_the_same_event_in_the_module_and_in_the_host() {
    let (call, text) =
        (|input| json!({"type": "tool_use", "input": input}), |text| json!({"type": "text", "text": text}));
    let record = |json: &str| Event::Record { record: json.into(), findings: Vec::new() };
    for (stop_reason, content, event) in [
        (Some("end_turn"), vec![text("{}"), text(" ")], record("{}")),
        (Some("end_turn"), vec![text(" ")], Event::NoRecord),
        (Some("tool_use"), vec![call(json!({"a": 1})), text("Done."), call(json!({"a": 1.0}))], record(r#"{"a":1.0}"#)),
        (Some("tool_use"), vec![call(json!({"a": 1})), call(json!({"a": 2}))], Event::SeveralRecords),
        (Some("tool_use"), vec![call(json!("{"))], Event::Interrupted),
        (Some("max_tokens"), vec![text("{}")], Event::Truncated),
        (Some("refusal"), vec![], Event::Refused),
        (Some("model_context_window_exceeded"), vec![], Event::TooLong),
        (Some("pause_turn"), vec![text("{}")], Event::Interrupted),
        (None, vec![text("{}")], Event::Interrupted),
    ] {
        let message = json!({"stop_reason": stop_reason, "content": content}).to_string();
        assert_eq!(Event::of_message(&message).unwrap(), event, "{message}");
        assert_eq!(Event::from(validator_core::Answer::of(stop_reason, &content)), event, "{message}");
    }
}

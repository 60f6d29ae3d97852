//! The checking half of the library.

use std::thread;

use reread::{
    CustomFinding, Validator,
    wire::{Event, History, Offsets, Options, Span, Step, Verdict},
};

use crate::support::{SCHEMA, TEXT};

const RECORD: &str = r#"{"total": 12.50}"#;

fn objecting(finding: CustomFinding) -> Validator {
    Validator::new(SCHEMA)
        .unwrap()
        .with_check(move |_, record| if record["paid"].is_null() { vec![finding.clone()] } else { Vec::new() })
}

#[test]
fn spans_index_the_string_on_every_thread() {
    let validator = Validator::new(SCHEMA).unwrap();
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let span =
                    validator.check(TEXT, RECORD, &Options::default()).unwrap().grounding.get("/total").unwrap().spans
                        [0]
                    .clone();
                assert_eq!(&TEXT[span.start as usize..span.end as usize], "12.50");
            });
        }
    });
}

#[test]
fn custom_findings_decide_the_verdict() {
    for (finding, verdict) in [
        (CustomFinding::retry("paid", "/paid", "say"), Verdict::Retry),
        (CustomFinding::review("paid", "/paid", "ask"), Verdict::Review),
        (CustomFinding::warning("paid", "/paid", "note"), Verdict::Accept),
    ] {
        let report = objecting(finding).check(TEXT, RECORD, &Options::default()).unwrap();
        assert_eq!((report.verdict, report.findings[0].rule.as_str()), (verdict, "paid"));
    }
}

#[test]
fn an_own_check_never_sees_a_record_that_breaks_the_schema() {
    let validator = Validator::new(SCHEMA).unwrap().with_check(|_, record| panic!("it got {record}"));
    let record = r#"{"total": "much"}"#;
    assert!(validator.check(TEXT, record, &Options::default()).unwrap().breaks_schema);
    let events = vec![Event::Record { record: record.into(), findings: Vec::new() }];
    let decision = validator.decide(TEXT, &History { events, ..History::default() }).unwrap();
    assert!(matches!(decision.step, Step::Ask { feedback: Some(_), .. }));
}

#[test]
fn custom_spans_are_given_in_bytes_and_reported_in_the_validators_unit() {
    let validator = objecting(CustomFinding::retry("paid", "/paid", "say").at(11..16));
    for (offsets, start, end) in [(Offsets::Bytes, 11, 16), (Offsets::Utf16, 8, 13)] {
        let report = validator.clone().with_offsets(offsets).check(TEXT, RECORD, &Options::default()).unwrap();
        assert_eq!(report.findings[0].spans, [Span { start, end, line: 2, boxes: Vec::new() }]);
    }
}

#[test]
fn custom_findings_drive_the_correction_loop() {
    let validator = objecting(CustomFinding::retry("paid", "/paid", "Say whether it was paid."));
    let mut history = History::default();
    let mut step_after = |record: &str| {
        history.events.push(Event::Record { record: record.into(), findings: Vec::new() });
        validator.decide(TEXT, &history).unwrap().step
    };
    let Step::Ask { feedback: Some(feedback), .. } = step_after(RECORD) else { panic!("no correction was asked for") };
    assert!(feedback.contains("Say whether it was paid."));
    assert_eq!(step_after(r#"{"total": 12.50, "paid": false}"#), Step::Accept { attempt: 1 });
}

#[test]
fn a_date_in_the_future_is_caught_with_default_options() {
    let options = Options { partial: true, ..Options::default() };
    let check = |options| {
        reread::spec::load("invoice").unwrap().check(
            "Invoice date: 2 May 2099",
            r#"{"invoice_date": "2099-05-02"}"#,
            options,
        )
    };
    assert_ne!(check(&options).unwrap().verdict, Verdict::Accept);
    assert_eq!(
        check(&Options { today: Some("2099-06-01".into()), ..options.clone() }).unwrap().verdict,
        Verdict::Accept
    );
}

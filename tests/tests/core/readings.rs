//! Blind readings and their vote, driven with scripted events.

use fastrand::Rng;
use reread_tests::generate;
use serde_json::{Value, json};
use validator_core::{
    Document, Spec,
    wire::{
        self, Code, Confidence, ConfirmedBy, Decision, Event, FailureKind, Finding, History, Options, Policy, Report,
        ReviewReason, Severity, Step, Verdict,
    },
};

/// A spec and a document. A threshold of 1 doubts a field whatever the text says, and 0 never does.
struct Desk {
    spec: Spec,
    document: Document,
}

fn field(types: Value, is_doubted: bool) -> Value {
    json!({"type": types, "x-min-confidence": u8::from(is_doubted)})
}

impl Desk {
    fn new(properties: Value, text: &str) -> Self {
        let spec = Spec::load(&json!({"type": "object", "properties": properties}).to_string()).unwrap();
        Self { spec, document: Document::new(text.into()).unwrap() }
    }

    /// Three names stand under no label, so the text refutes none of them as the contact.
    fn letter() -> Self {
        let properties = json!({
            "reference": field(json!("string"), false),
            "contact": field(json!(["string", "null"]), true),
            "missing_fields": {"type": "array", "items": {"type": "string"}},
        });
        Self::new(properties, "Reference: KX-4410\n\nAda Okafor\n\nBruno Lindqvist\n\nCarla Mendes\n")
    }

    fn table(rows: usize, doubts_list: bool) -> Self {
        let item = json!({"description": field(json!("string"), false), "amount": field(json!("number"), false)});
        let items = json!({"type": "array", "x-min-confidence": u8::from(doubts_list), "items": {"type": "object", "properties": item}});
        let lines = (0..rows).map(|row| format!("{:24}{}.25\n", description(row), 100 + row));
        Self::new(json!({"items": items}), &format!("Description             Amount\n{}", String::from_iter(lines)))
    }

    fn decide_under(&self, policy: Policy, events: &[Event]) -> Decision {
        let history = History { policy, events: events.to_vec(), ..History::default() };
        // By way of JSON, as every runtime sends it.
        self.spec.decide(&self.document, &wire::decode(&serde_json::to_string(&history).unwrap()).unwrap()).unwrap()
    }

    fn decide(&self, events: &[Event]) -> Decision {
        self.decide_under(Policy::default(), events)
    }

    #[track_caller]
    fn question(&self, events: &[Event]) -> String {
        match self.decide(events).step {
            Step::Ask { question: Some(question), feedback: None, answers: None, .. } => question,
            other => panic!("no blind reading: {other:?}"),
        }
    }

    #[track_caller]
    fn merged(&self, events: &[Event]) -> Value {
        match self.decide(events).step {
            Step::Check { record } => serde_json::from_str(&record).unwrap(),
            other => panic!("nothing merged: {other:?}"),
        }
    }

    fn reason(&self, events: &[Event]) -> Option<ReviewReason> {
        if let Step::Review { reason, .. } = self.decide(events).step { Some(reason) } else { None }
    }

    fn check(&self, record: &Value, second: &Value, findings: Vec<Finding>) -> Report {
        let options = Options { second: Some(second.to_string()), findings, ..Options::default() };
        self.spec.check(&self.document, &record.to_string(), &options).unwrap()
    }
}

fn description(row: usize) -> String {
    let [kind, part] =
        [["Brass", "Steel", "Oak", "Nylon", "Copper", "Glass"][row % 6], ["hinge", "rail", "panel", "strap"][row / 6]];
    format!("{kind} {part}")
}

fn items(rows: impl IntoIterator<Item = usize>) -> Value {
    let item = |row| json!({"description": description(row), "amount": 100.25 + row as f64});
    json!({"items": Vec::from_iter(rows.into_iter().map(item))})
}

fn letter(contact: impl Into<Value>) -> Value {
    let contact = contact.into();
    json!({"reference": "KX-4410", "missing_fields": Vec::from_iter(contact.is_null().then_some("contact")), "contact": contact})
}

fn with(record: &Value, findings: Vec<Finding>) -> Event {
    Event::Record { record: record.to_string(), findings }
}

fn says(record: Value) -> Event {
    with(&record, Vec::new())
}

fn names<const N: usize>(contacts: [&str; N]) -> Vec<Event> {
    contacts.map(|contact| says(letter(contact))).into()
}

fn own(severity: Severity, retryable: bool, field: &str) -> Vec<Finding> {
    let (rule, message, field) = ("own".into(), "Our own check speaks.".into(), field.into());
    let code = if severity == Severity::Doubt { Code::Unconfirmed } else { Code::RuleFailed };
    vec![Finding { code, rule, severity, retryable, field, related: vec![], spans: vec![], message, candidate: None }]
}

const ADA: &str = "Ada Okafor";
const BRUNO: &str = "Bruno Lindqvist";
const CARLA: &str = "Carla Mendes";
const UNPRINTED: &str = "Dmitri Volkov";

#[test]
fn a_doubt_gets_a_blind_reading_and_agreement_confirms_it() {
    let desk = Desk::letter();
    let question = desk.question(&names([ADA]));
    assert!(question.contains("contact") && !question.contains("reference") && !question.contains("Ada"), "{question}");

    // Case and punctuation do not count, and neither do values that were not doubted.
    let events = [says(letter(ADA)), says(json!({"reference": "wrong", "contact": "ADA OKAFOR."}))];
    let Decision { step, reports, settled } =
        desk.decide_under(Policy { max_retries: 0, ..Policy::default() }, &events);
    assert_eq!((step, reports[0].as_ref().unwrap().verdict), (Step::Accept { attempt: 0 }, Verdict::Confirm));
    let settled = settled.unwrap();
    let confirmed_by = |field| settled.grounding.get(field).unwrap().confirmed_by;
    assert_eq!(
        [confirmed_by("/contact"), confirmed_by("/reference")],
        [ConfirmedBy::Readings, ConfirmedBy::Text].map(Some)
    );
    assert_eq!((settled.verdict, settled.findings), (Verdict::Accept, vec![]));
}

#[test]
fn a_third_reading_decides_and_there_is_no_fourth() {
    let desk = Desk::letter();
    let (second, third) = (desk.question(&names([ADA])), desk.question(&names([ADA, BRUNO])));
    assert!(second != third && !third.contains("Ada") && !third.contains("Bruno"), "{third}");
    assert_eq!(desk.decide(&names([ADA, BRUNO, ADA])).step, Step::Accept { attempt: 0 });

    let Decision { step, reports, .. } = desk.decide(&names([ADA, BRUNO, CARLA, ADA]));
    let Step::Review { reason: ReviewReason::Unconfirmed, attempt: Some(0), findings, .. } = step else {
        panic!("{step:?}")
    };
    assert!(findings[0].message.contains(BRUNO) && findings[0].message.contains(CARLA), "{findings:?}");
    let differences = Vec::from_iter(reports[1..].iter().flatten().flat_map(|report| &report.findings));
    assert_eq!(
        Vec::from_iter(differences.iter().map(|it| (&*it.rule, &*it.field))),
        [(Finding::READINGS_DIFFER, "/contact"); 2]
    );
}

#[test]
fn two_later_readings_replace_the_first_if_all_checks_pass_the_result() {
    let (desk, events) = (Desk::letter(), names([ADA, BRUNO, BRUNO]));
    let merged = desk.merged(&events);
    assert_eq!(merged, letter(BRUNO));
    let after = |findings| desk.decide(&[events.clone(), vec![with(&merged, findings)]].concat());

    let Decision { step, settled, .. } = after(Vec::new());
    assert_eq!(step, Step::Accept { attempt: 3 });
    assert_eq!(settled.unwrap().grounding.get("/contact").unwrap().confirmed_by, Some(ConfirmedBy::Readings));
    let ending = |findings| match after(findings).step {
        Step::Review { reason, attempt, .. } => (reason, attempt),
        other => panic!("{other:?}"),
    };
    assert_eq!(ending(own(Severity::Error, true, "/contact")), (ReviewReason::Unconfirmed, Some(0)));
    assert_eq!(ending(own(Severity::Error, false, "/contact")), (ReviewReason::NeedsPerson, Some(3)));
}

#[test]
fn what_the_text_refutes_has_no_vote() {
    let desk = Desk::letter();
    assert_eq!(desk.reason(&names([ADA, UNPRINTED, UNPRINTED])), Some(ReviewReason::Unconfirmed));
    assert_eq!(desk.decide(&names([ADA, UNPRINTED, ADA])).step, Step::Accept { attempt: 0 });
    assert_eq!(desk.reason(&[says(letter(ADA)), says(letter(7)), says(letter(7))]), Some(ReviewReason::Unconfirmed));
}

#[test]
fn readings_never_confirm_a_value_against_its_label() {
    let desk = Desk::letter();
    let first = vec![with(&letter(ADA), own(Severity::Doubt, false, "/contact"))];
    // No third reading could help, so none is paid for.
    assert_eq!(desk.reason(&[first.clone(), names([ADA])].concat()), Some(ReviewReason::Unconfirmed));
    assert_eq!(desk.reason(&[first.clone(), names([BRUNO, ADA])].concat()), Some(ReviewReason::Unconfirmed));
    assert_eq!(desk.merged(&[first, names([BRUNO, BRUNO])].concat()), letter(BRUNO));
    assert_eq!(
        desk.check(&letter(ADA), &letter(ADA), own(Severity::Doubt, false, "/contact")).verdict,
        Verdict::Confirm
    );
}

#[test]
fn a_model_that_gives_up_confirms_no_null() {
    let receipt = Desk {
        spec: Spec::load("receipt").unwrap(),
        document: Document::new("Corner Bakery\n14/03/2026\n".into()).unwrap(),
    };
    let options = Options { partial: true, second: Some(r#"{"receipt_date": null}"#.into()), ..Options::default() };
    let report = receipt.spec.check(&receipt.document, r#"{"receipt_date": null}"#, &options).unwrap();
    assert_ne!(report.verdict, Verdict::Accept);

    let [plain, doubted] = [false, true].map(|is_doubted| field(json!(["string", "null"]), is_doubted));
    let form = Desk::new(
        json!({"reference": plain, "town": plain, "contact": doubted}),
        "Reference: KX-4410\nTown: Ludlow\n\nAda Okafor\n",
    );
    let first = says(json!({"reference": "KX-4410", "town": "Ludlow", "contact": ADA}));
    let blank = says(json!({"reference": null, "town": null, "contact": null}));
    assert_eq!(form.reason(&[first, blank.clone(), blank]), Some(ReviewReason::Unconfirmed));
}

#[test]
fn errors_come_first_and_their_correction_keeps_quiet_about_doubts() {
    let desk = Desk::letter();
    let wrong = says(json!({"reference": "ZZ-9999", "contact": ADA}));
    let Step::Ask { feedback: Some(feedback), question: None, .. } = desk.decide(std::slice::from_ref(&wrong)).step
    else {
        panic!("no correction")
    };
    assert!(feedback.contains("reference") && !feedback.contains("contact"), "{feedback}");
    // The corrected record follows from the wrong one, so the two are one reading.
    let corrected = [vec![wrong], names([ADA])].concat();
    desk.question(&corrected);
    assert_eq!(desk.decide(&[corrected, names([ADA])].concat()).step, Step::Accept { attempt: 1 });

    let for_a_person = with(&letter(ADA), own(Severity::Error, false, "/reference"));
    assert_eq!(desk.reason(&[for_a_person]), Some(ReviewReason::NeedsPerson));
}

#[test]
fn a_reply_without_a_record_has_no_vote_and_gets_no_correction() {
    let (desk, first) = (Desk::letter(), says(letter(Value::Null)));
    let not_json = Event::Record { record: "{".into(), findings: Vec::new() };
    for empty in [Event::NoRecord, Event::SeveralRecords, not_json, says(Value::Null), says(json!([])), says(json!({}))]
    {
        desk.question(&[first.clone(), empty.clone()]);
        assert_eq!(desk.decide(&[first.clone(), empty.clone(), first.clone()]).step, Step::Accept { attempt: 0 });
        assert_eq!(desk.reason(&[first.clone(), empty.clone(), empty]), Some(ReviewReason::Unconfirmed));
    }
    // A reply that is cut off is asked for again, and is no reading.
    for broken in [Event::Truncated, Event::Interrupted] {
        assert_eq!(desk.question(&[first.clone(), broken]), desk.question(std::slice::from_ref(&first)));
    }
    assert_eq!(desk.reason(&[first, Event::Refused]), Some(ReviewReason::Refused));
}

#[test]
fn a_replaced_null_leaves_no_stale_self_check() {
    let desk = Desk::letter();
    assert_eq!(desk.merged(&[vec![says(letter(Value::Null))], names([ADA, ADA])].concat()), letter(ADA));
    assert_eq!(
        desk.merged(&[says(letter(ADA)), says(letter(Value::Null)), says(letter(Value::Null))]),
        letter(Value::Null)
    );
}

#[test]
fn a_quote_is_replaced_with_its_value() {
    let properties = json!({"contact": field(json!("string"), true), "contact_quote": field(json!("string"), false)});
    let desk = Desk::new(properties, "Ada Okafor\n\nBruno Lindqvist\n");
    let quoted = |name| json!({"contact": name, "contact_quote": name});
    assert_eq!(desk.merged(&[ADA, BRUNO, BRUNO].map(|name| says(quoted(name)))), quoted(BRUNO));
}

#[test]
fn a_doubt_in_a_long_table_costs_a_question_about_its_row() {
    let (desk, all) = (Desk::table(24, false), items(0..24));
    let first = with(&all, own(Severity::Doubt, true, "/items/17/amount"));
    let question = desk.question(std::slice::from_ref(&first));
    assert!(question.ends_with("\n- line 19, which begins \"Glass panel\"") && !question.contains("117"), "{question}");

    let step = |reading| desk.decide(&[first.clone(), says(reading)]).step;
    for reading in [items([17]), items(0..24), items((0..24).rev()), items(10..20)] {
        assert_eq!(step(reading), Step::Accept { attempt: 0 });
    }
    let misread = json!({"items": [{"description": description(17), "amount": 116.25}]});
    for reading in [items([16]), items([]), misread] {
        assert!(matches!(step(reading), Step::Ask { question: Some(_), .. }));
    }
}

#[test]
fn a_long_list_is_asked_for_whole_only_if_it_is_doubted() {
    let elsewhere = with(&items(0..24), own(Severity::Doubt, true, "/note"));
    assert!(Desk::table(24, false).question(&[elsewhere]).contains("Leave items empty"));
    let question = Desk::table(24, true).question(&[says(items(0..24))]);
    assert!(question.ends_with(": items (every item)."), "{question}");
}

#[test]
fn a_list_is_confirmed_by_the_same_rows_in_any_order() {
    let (desk, all) = (Desk::table(4, true), items(0..4));
    let verdict = |second| desk.check(&all, &second, Vec::new()).verdict;
    assert_eq!(verdict(items([3, 1, 0, 2])), Verdict::Accept);
    for second in [items(0..3), items(0..5), items([0, 1, 2, 9]), json!({"items": null})] {
        assert_eq!(verdict(second), Verdict::Confirm);
    }
}

#[test]
fn two_later_readings_complete_a_list() {
    let guests = json!({"type": "array", "x-min-confidence": 1, "items": field(json!("string"), true)});
    let desk = Desk::new(json!({"guests": guests}), "We met Ada Okafor at noon.\n\nLater came Bruno Lindqvist.\n");
    let readings =
        [json!([BRUNO]), json!([ADA, BRUNO]), json!([BRUNO, ADA])].map(|guests| says(json!({"guests": guests})));
    assert_eq!(desk.merged(&readings), json!({"guests": [ADA, BRUNO]}));
}

#[test]
fn a_callers_second_record_settles_doubts_alike() {
    let desk = Desk::letter();
    let report = desk.check(&letter(ADA), &json!({"contact": ADA}), Vec::new());
    assert_eq!(Some(report), desk.decide(&names([ADA, ADA])).settled);
    let report = desk.check(&letter(ADA), &letter(BRUNO), Vec::new());
    assert!(report.verdict == Verdict::Confirm && report.findings[0].message.ends_with("gives \"Bruno Lindqvist\"."));
    assert_eq!(desk.check(&letter(UNPRINTED), &letter(UNPRINTED), Vec::new()).verdict, Verdict::Retry);

    for second in ["{", "null", "{}"] {
        let options = Options { second: Some(second.into()), ..Options::default() };
        let checked = desk.spec.check(&desk.document, &letter(ADA).to_string(), &options);
        assert_eq!(checked.err().map(|failure| failure.kind), (second != "{}").then_some(FailureKind::Options));
        assert!(desk.spec.decide(&desk.document, &History { options, ..History::default() }).is_err());
    }
}

#[test]
fn a_value_is_accepted_exactly_when_two_of_three_readings_give_it_and_the_text_allows_it() {
    let (desk, mut random) = (Desk::letter(), Rng::with_seed(13));
    let printed = [json!(ADA), json!(BRUNO), json!(CARLA), Value::Null];
    let mut endings = [0; 3];
    for _ in 0..400 {
        let mut given = vec![Some(random.choice(&printed).unwrap().clone())];
        let mut events = vec![says(letter(given[0].clone().unwrap()))];
        let accepted = loop {
            match desk.decide(&events).step {
                Step::Ask { question, feedback, .. } => {
                    assert!(question.is_some() && feedback.is_none() && given.len() < 3, "{events:?}");
                    let choices = [printed.clone().map(Some).as_slice(), &[Some(json!(UNPRINTED)), None]].concat();
                    given.push(random.choice(choices).unwrap());
                    events
                        .push(given[given.len() - 1].clone().map_or(Event::NoRecord, |contact| says(letter(contact))));
                }
                Step::Check { record } => events.push(Event::Record { record, findings: Vec::new() }),
                Step::Accept { attempt } => break Some(events.swap_remove(attempt)),
                Step::Review { .. } => break None,
            }
        };
        let votes = |contact: &Value| given.iter().flatten().filter(|it| *it == contact).count();
        let majority = printed.iter().find(|contact| votes(contact) >= 2);
        assert_eq!(accepted, majority.map(|contact| says(letter(contact.clone()))), "{given:?}");
        assert_eq!(given.len() == 2, given[0] == given[1], "{given:?}");
        endings[majority.map_or(0, |contact| 1 + usize::from(Some(contact) == given[0].as_ref()))] += 1;
    }
    assert!(endings.iter().all(|count| *count > 10), "{endings:?}");
}

#[test]
fn a_record_agrees_with_itself_in_any_order_of_its_rows() {
    let (invoice, mut random) = (Spec::load("invoice").unwrap(), Rng::with_seed(14));
    for seed in 0..60 {
        let case = generate::invoice(seed, 1 + seed as usize % 30);
        let mut second = case.record.clone();
        random.shuffle(second["line_items"].as_array_mut().unwrap());
        let options =
            Options { min_confidence: Confidence::new(1.0), second: Some(second.to_string()), ..case.options };
        let report = invoice.check(&Document::new(case.text).unwrap(), &case.record.to_string(), &options).unwrap();
        assert_eq!(report.verdict, Verdict::Accept, "{seed}: {:?}", report.findings);
        assert_eq!(report.grounding.get("/line_items/0/amount").unwrap().confirmed_by, Some(ConfirmedBy::Readings));
    }
}

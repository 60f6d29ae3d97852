//! Seeded properties of checking.

use fastrand::Rng;
use reread_tests::{cases, generate};
use serde_json::{Value, json};
use validator_core::{Document, Spec, compare, wire::Offsets};

#[test]
fn a_generated_invoice_accepts_its_true_record() {
    for seed in 0..400 {
        let case = generate::invoice(seed, 1 + seed as usize % 13);
        let report = case.check_natively();
        assert!(case.holds(&report), "{}\n{}", case.describe(&report), case.text);
    }
}

#[test]
fn changing_any_printed_value_is_caught() {
    for seed in 0..80 {
        let (right, mut random) = (generate::invoice(seed, 1 + seed as usize % 4), Rng::with_seed(seed));
        for pointer in generate::leaves(&right.record, "") {
            let case = generate::misread(&right, &pointer, &mut random);
            let report = case.check_natively();
            assert!(case.holds(&report), "{}\n{}", case.describe(&report), case.text);
        }
    }
}

#[test]
fn dropping_any_row_is_caught() {
    for seed in 0..120 {
        let mut case = generate::invoice(seed, 5);
        case.record["line_items"].as_array_mut().unwrap().remove(seed as usize % 5);
        let report = case.check_natively();
        assert!(
            report.findings.iter().any(|finding| finding.field == "/line_items" && finding.retryable),
            "{}\n{}",
            case.describe(&report),
            case.text
        );
    }
}

#[test]
fn an_open_document_answers_as_a_fresh_one_does() {
    let (spec, right) = (Spec::load("invoice").unwrap(), generate::invoice(3, 4));
    let (document, mut random) = (Document::new(right.text.clone()).unwrap(), Rng::with_seed(3));
    for pointer in generate::leaves(&right.record, "") {
        let case = generate::misread(&right, &pointer, &mut random);
        assert_eq!(spec.check(&document, &case.record.to_string(), &case.options).unwrap(), case.check_natively());
    }
}

/// A panic would trap the module, and a span off a character's edge would break the caller.
#[test]
fn mangled_documents_and_records_get_a_report_with_sound_spans() {
    let pieces = [
        "\n",
        "  ",
        "\t",
        "-",
        ".",
        ",",
        "(",
        ")",
        ":",
        "%",
        "0",
        "99999999999999999999",
        "€",
        "年",
        "\u{301}",
        "İ",
        "🧾",
        "...",
        " net ",
        " May ",
        "\u{c}",
    ];
    let values = [
        json!(null),
        json!(""),
        json!("."),
        json!(0),
        json!(-1),
        json!(7.9e27),
        json!(1e-27),
        json!("年"),
        json!("2026-02-30"),
        json!([]),
        json!({}),
        json!("+1 ... é"),
    ];
    let all = cases::load(&cases::folder());
    let mut random = Rng::with_seed(7);
    for _ in 0..std::env::var("MANGLED").map_or(1_500, |count| count.parse().unwrap()) {
        let mut case = all[random.usize(..all.len())].clone();
        let mut characters: Vec<String> = case.text.chars().map(String::from).collect();
        for _ in 0..random.usize(..30) {
            let at = random.usize(..characters.len());
            characters[at] = if random.bool() { String::new() } else { pieces[random.usize(..pieces.len())].into() };
        }
        let kept = if random.u8(..4) == 0 { random.usize(..characters.len()) } else { characters.len() };
        (case.text, case.options.offsets) = (characters[..kept].concat(), Offsets::Bytes);
        let leaves = generate::leaves(&case.record, "");
        for pointer in (0..random.usize(..4)).filter_map(|_| random.choice(&leaves)).collect::<Vec<_>>() {
            *case.record.pointer_mut(pointer).unwrap_or(&mut Value::Null) =
                values[random.usize(..values.len())].clone();
        }
        let report = case.check_natively();
        for span in report
            .findings
            .iter()
            .flat_map(|finding| &finding.spans)
            .chain(report.grounding.iter().flat_map(|(_, grounding)| &grounding.spans))
        {
            assert!(case.text.get(span.start as usize..span.end as usize).is_some(), "{span:?} in {:?}", case.text);
        }
    }
}

#[test]
fn any_order_of_the_same_rows_is_paired_exactly() {
    let mut random = fastrand::Rng::with_seed(6);
    for size in 0..300 {
        let mut row = || ["a", "b"].map(|field| compare::mark(field, &random.u8(..2).to_string())).to_vec();
        let ours = Vec::from_iter((0..size).map(|_| row()));
        let mut theirs = ours.clone();
        random.shuffle(&mut theirs);
        assert_eq!(
            Vec::from_iter(compare::pair(&ours, &theirs).into_iter().map(|at| theirs[at.unwrap()].clone())),
            ours
        );
    }
}

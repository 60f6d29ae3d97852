//! Writes each target's first inputs into `corpus/`, from the documents, records and specs of `tests/cases`.

#[expect(dead_code, reason = "only the loader is used")]
#[path = "../../tests/src/cases.rs"]
mod cases;

use std::{fs, path::Path};

use reread_fuzz::{SEPARATOR, SPECS};
use serde_json::{Value, json};

const LEASE: &str =
    "Name: Ada Okafor\nStart: 31 Jan 2026\nEnd: 2026-02-28\nNet: 0.30\nTotal: 0.36\n\nLamp  1  0.10\nDesk  2  0.20\n";
const EXTREMES: [&str; 6] =
    ["0", "9999", "4294967295", "999999999999999", "9223372036854775807", "79228162514264337593543950"];
/// Each with the place in the schema that the `rules` target gives it.
const EXPRESSIONS: [(usize, &str); 10] = [
    (0, "all(rows, any(tags, item == name))"),
    (0, "sum(rows.amount) ~= net and not present(deposit_cents) or abs(-net) / 3 >= round(total * 2, 1)"),
    (0, "if kind in ['rent', 'sale'] then end - start == 28 else `net` != count(rows)"),
    (0, "all(rows, amount < max(rows.amount)) and any(tags, contains(item, 'x')) and unique(rows.name)"),
    (0, "months_between(start, today) > year(end) or mentions('renewal') or months_in(name) == 1"),
    (1, "quantity * amount <= min(rows.amount) - net"),
    (1, "date + quantity > '2026-01-31'"),
    (2, "round(net * 1.2, 2)"),
    (3, "end_of_month(add_months(start, term_months))"),
    (3, "start + notice_days - 1"),
];

fn main() {
    let mut cases = cases::load(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/cases")));
    cases.dedup_by(|next, kept| next.text == kept.text);
    for case in &cases {
        let (text, record) = (case.text.as_str(), &case.record.to_string());
        let built_in = SPECS.iter().position(|name| case.spec == *name);
        if case.spec == "code-review" {
            write("diffs", 0, &[text, record]);
            continue;
        }
        for target in ["amounts", "dates"] {
            write(target, built_in.unwrap_or(SPECS.len() - 1), &[text, if built_in.is_some() { record } else { "" }]);
        }
        // Short inputs run many times faster, and a mutation is likelier to land in their value.
        let lines: Vec<_> = text.lines().filter(|line| line.contains(|c: char| c.is_ascii_digit())).collect();
        for (index, few) in lines.chunks(2).enumerate().step_by(3) {
            let few = few.join("\n");
            let target = if few.contains("20") { "dates" } else { "amounts" };
            write(target, built_in.unwrap_or(index % SPECS.len()), &[&few]);
        }
        if let Some(spec) = built_in {
            write_extremes(spec, &[text, record].join(SEPARATOR));
        }
        write("pdf_lines", 0, &[text]);
        if built_in.is_none() {
            write("specs", 0, &[&case.spec_text(), text, record]);
            write_patterns(&case.spec);
        }
    }
    for (name, spec) in validator_core::BUILT_IN {
        write("specs", 0, &[spec, LEASE]);
        write("specs", 0, &[&json!({"x-extends": name, "properties": {"net": {"type": "number"}}}).to_string(), LEASE]);
    }
    let rows =
        json!([{"name": "Lamp", "date": "2026-01-31", "quantity": 1, "amount": 0.1}, {"name": "Desk", "amount": 0.2}]);
    let lease = json!({"name": "Ada Okafor", "start": "2026-01-31", "end": "2026-02-28", "net": 0.3, "total": 0.36,
        "term_months": 1, "notice_days": 29, "kind": "rent", "tags": ["x"], "rows": rows});
    for (place, expression) in EXPRESSIONS {
        write("rules", place, &[expression, LEASE, &lease.to_string()]);
    }
    write("stream", 0, &[include_str!("../reply.sse")]);
}

/// Changes a number in the document and in its record alike, which a fuzzer hardly ever does by chance.
fn write_extremes(spec: usize, both: &str) {
    let mut random = fastrand::Rng::with_seed(both.len() as u64);
    let pieces: Vec<_> = both.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).collect();
    let numbers: Vec<_> = pieces.iter().filter(|piece| piece[0].is_ascii_digit()).collect();
    for extreme in EXTREMES {
        let chosen = [random.choice(&numbers), random.choice(&numbers), random.choice(&numbers)];
        let change = |piece| if chosen.contains(&Some(&piece)) { extreme.as_bytes() } else { *piece };
        let changed = pieces.iter().map(change).collect::<Vec<_>>().concat();
        write(if extreme.len() > 10 { "amounts" } else { "dates" }, spec, &[str::from_utf8(&changed).unwrap()]);
    }
}

fn write_patterns(schema: &Value) {
    if let Some(pattern) = schema["pattern"].as_str() {
        write("specs", 1, &[pattern, "2026-01-31"]);
    }
    let values = schema.as_object().into_iter().flat_map(|entries| entries.values());
    values.chain(schema.as_array().into_iter().flatten()).for_each(write_patterns);
}

fn write(target: &str, choice: usize, texts: &[&str]) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(target);
    let body = texts.join(SEPARATOR);
    let hash = body.bytes().fold(choice as u64, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(format!("seed-{hash:x}")), [&[choice as u8, 0, hash as u8], body.as_bytes()].concat())
        .unwrap();
}

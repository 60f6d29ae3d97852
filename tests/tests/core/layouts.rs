//! One form and a few tables, under plain schemas, in each of the ways that people lay them out.

use serde_json::{Value, json};
use validator_core::{
    Document, Spec,
    wire::{Confidence, Options, Verdict},
};

const FORM: [(&str, &str); 8] = [
    ("Policy number", "PX-48211"),
    ("Claim number", "CL-99120"),
    ("Holder", "Ann Marsh"),
    ("Adjuster", "Bo Lindqvist"),
    ("Hire date", "3 May 2026"),
    ("Return date", "17 May 2026"),
    ("Premium", "$1,240.00"),
    ("Deductible", "$500.00"),
];

/// The schema that a value's own types suggest, with every value nullable.
fn schema_of(value: &Value) -> Value {
    match value {
        Value::Object(fields) => {
            let properties: serde_json::Map<_, _> =
                fields.iter().map(|(name, value)| (name.clone(), schema_of(value))).collect();
            json!({"type": "object", "properties": properties})
        }
        Value::Array(items) => json!({"type": "array", "items": schema_of(&items[0])}),
        Value::Number(_) => json!({"type": ["number", "null"]}),
        Value::String(text) if text.starts_with("2026-") => json!({"type": ["string", "null"], "format": "date"}),
        _ => json!({"type": ["string", "null"]}),
    }
}

/// The right record gets no error, and each wrong one is retried.
fn require(text: &str, right: &Value, wrong: Vec<Value>) {
    let (spec, document) = (Spec::load(&schema_of(right).to_string()).unwrap(), Document::new(text.into()).unwrap());
    let options = Options { min_confidence: Some(Confidence::NONE), ..Options::default() };
    let verdict = |record: &Value| spec.check(&document, &record.to_string(), &options).unwrap().verdict;
    assert_eq!(verdict(right), Verdict::Accept, "{text}");
    for record in wrong {
        assert_eq!(verdict(&record), Verdict::Retry, "{record}\n{text}");
    }
}

fn with(record: &Value, pointer: &str, value: Value) -> Value {
    let mut record = record.clone();
    *record.pointer_mut(pointer).unwrap() = value;
    record
}

#[test]
fn a_form_in_any_layout() {
    let each = |entry: fn(&str, &str) -> String| FORM.map(|(key, value)| entry(key, value));
    let in_pairs =
        |entries: [String; 8]| entries.chunks(2).map(|pair| format!("{:44}{}\n", pair[0], pair[1])).collect();
    let layouts: [String; 11] = [
        each(|key, value| format!("{key:16}: {value}")).join("\n"),
        each(|key, value| format!("{key:.<24} {value}")).join("\n"),
        each(|key, value| format!("{key} - {value}")).join("\n"),
        each(|key, value| format!("- **{key}:** {value}")).join("\n"),
        each(|key, value| format!("{key}\n{value}")).join("\n"),
        each(|key, value| format!("7. {key:20}{value}")).join("\n"),
        each(|key, value| format!("{key} / Champ autre: {value}")).join("\n"),
        each(|key, value| format!("{key}: {value}")).join("; "),
        in_pairs(each(|key, value| format!("{key:16}: {value}"))),
        in_pairs(each(|key, value| format!("{key:16}{value}"))),
        [each(|key, _| key.into()), each(|_, _| "---".into()), each(|_, value| value.into())]
            .map(|row| format!("| {} |\n", row.join(" | ")))
            .concat(),
    ];
    let right = json!({
        "policy_number": "PX-48211", "claim_number": "CL-99120", "holder": "Ann Marsh", "adjuster": "Bo Lindqvist",
        "hire_date": "2026-05-03", "return_date": "2026-05-17", "premium": 1240, "deductible": 500,
    });
    let pointers = FORM.map(|(key, _)| format!("/{}", key.to_lowercase().replace(' ', "_")));
    for layout in layouts {
        let neighbour = |at: usize| right.pointer(&pointers[at ^ 1]).unwrap().clone();
        let faults = (0..8).flat_map(|at| [Value::Null, neighbour(at)].map(|value| with(&right, &pointers[at], value)));
        require(&format!("CLAIM FORM\n\n{layout}\n"), &right, faults.collect());
    }
}

#[test]
fn a_table_in_any_layout() {
    let tables = [
        json!([
            ["Test", "Result", "Unit"],
            ["Glucose", 112, "mg/dL"],
            ["Urea", 4.1, "mmol/L"],
            ["Sodium", 139, "mEq/L"]
        ]),
        json!([["Name", "Role"], ["Ann Marsh", "Chair"], ["Bo Lindqvist", "Treasurer"], ["Carla Devi", "Auditor"]]),
        json!([
            ["Date", "Task", "Hours"],
            ["2026-05-14", "Survey", 8.5],
            ["2026-05-15", "Wiring", 7],
            ["2026-05-19", "Tests", 6]
        ]),
    ];
    let layouts: [fn(Vec<String>) -> String; 3] = [
        |cells| cells.iter().fold(String::new(), |line, cell| format!("{line}{cell:22}")) + "\n",
        |cells| format!("| {} |\n", cells.join(" | ")),
        |cells| cells.join("\t") + "\n",
    ];
    let printed = |cell: &Value| cell.as_str().map_or_else(|| cell.to_string(), String::from);
    for table in tables {
        let rows: Vec<Vec<Value>> = serde_json::from_value(table).unwrap();
        let names: Vec<String> = rows[0].iter().map(|heading| printed(heading).to_lowercase()).collect();
        let items: Vec<Value> = rows[1..].iter().map(|row| names.iter().cloned().zip(row.clone()).collect()).collect();
        let right = json!({"items": items});
        let dropped = (0..3).map(|at| json!({"items": ([&items[..at], &items[at + 1..]].concat())}));
        let from_next_row = names.iter().map(|name| with(&right, &format!("/items/1/{name}"), items[2][name].clone()));
        let faults: Vec<Value> = dropped.chain(from_next_row).collect();
        for layout in layouts {
            let lines: String = rows.iter().map(|row| layout(row.iter().map(printed).collect())).collect();
            require(&format!("Westmoor Services\n\n{lines}\nCall 555 0100.\n"), &right, faults.clone());
        }
    }
}

#[test]
fn a_bulleted_list_has_every_bullet() {
    let text = "Skills:\n- Welding\n- Forklift driving\n- First aid\n\nHobbies:\n- Rowing\n";
    let faults = [["Welding", "First aid"], ["Welding", "Forklift driving"], ["Forklift driving", "First aid"]];
    let right = json!({"skills": ["Welding", "Forklift driving", "First aid"]});
    require(text, &right, faults.map(|skills| json!({"skills": skills})).into());
}

#[test]
fn a_part_of_another_figure_is_no_figure() {
    let text = "Ab 01.03.2027 zahlen wir 68.000 € im Jahr.\nZulage    .44\nWir erwarten 5 Jahre.\n";
    let right = json!({"ceiling": 68000, "bonus": 0.44, "experience": 5});
    let faults = [("/ceiling", 68), ("/bonus", 44), ("/experience", 3)];
    require(text, &right, faults.map(|(pointer, value)| with(&right, pointer, value.into())).into());
}

#[test]
fn a_diff_in_colour_or_by_words_goes_to_a_person() {
    let head = "diff --git a/a.py b/a.py\n--- a/a.py\n+++ b/a.py\n@@ -1 +1 @@\n";
    let coloured: String =
        format!("{head}-x = 1\n+x = 2").lines().map(|line| format!("\x1b[1m{line}\x1b[m\n")).collect();
    for diff in [coloured, format!("{head}x = [-1-]{{+2+}}\n")] {
        let (spec, document) = (Spec::load("code-review").unwrap(), Document::new(diff).unwrap());
        let report = spec.check(&document, r#"{"findings": []}"#, &Options::default()).unwrap();
        assert_eq!(report.verdict, Verdict::Review);
    }
}

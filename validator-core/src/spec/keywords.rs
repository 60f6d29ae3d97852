//! The `x-` keywords. docs/specs.md describes each.

use std::fmt::Write;

use super::{
    Field, FieldId, Problem,
    compile::{Compiler, Layer},
    constraint::Constraint,
    lesson,
};
use crate::{
    exact::Exact,
    json::Json,
    read::meaning::{Family, MEANINGS, Meaning, Meanings},
    rule::{Expression, Rule},
    wire::{Code, Confidence, Kind, Severity, SourceKind},
};

const OF_FIELDS: [&str; 15] = [
    "x-kind",
    "x-meaning",
    "x-labels",
    "x-free-text",
    "x-minor-units",
    "x-derived",
    "x-derive-when",
    "x-quote",
    "x-essential",
    "x-single",
    "x-min-confidence",
    "x-rules",
    "x-criteria",
    "x-examples",
    "x-values",
];
const OF_SPEC: [&str; 5] = ["x-extends", "x-source", "x-document", "x-unique", lesson::KEYWORD];

pub const KINDS: [(&str, Kind); 17] = [
    ("number", Kind::Number),
    ("days", Kind::Days),
    ("months", Kind::Months),
    ("date", Kind::Date),
    ("identifier", Kind::Identifier),
    ("iban", Kind::Iban),
    ("tax-id", Kind::TaxId),
    ("name", Kind::Name),
    ("place", Kind::Place),
    ("text", Kind::Text),
    ("currency", Kind::Currency),
    ("country", Kind::Country),
    ("quote", Kind::Quote),
    ("free-text", Kind::FreeText),
    ("choice", Kind::Choice),
    ("diff-file", Kind::DiffFile),
    ("diff-line", Kind::DiffLine),
];
const RULE_CODES: [(&str, Code); 6] = [
    ("RULE_FAILED", Code::RuleFailed),
    ("TOTAL_MISMATCH", Code::TotalMismatch),
    ("DATE_ORDER_INVALID", Code::DateOrderInvalid),
    ("DATE_IN_FUTURE", Code::DateInFuture),
    ("CURRENCY_MISMATCH", Code::CurrencyMismatch),
    ("INVALID_FORMAT", Code::InvalidFormat),
];

pub fn choose<T: Copy>(layer: &Layer, what: &str, choices: &[(&str, T)]) -> Result<T, Problem> {
    let name = layer.text()?;
    let found = choices.iter().find(|(known, _)| *known == name).map(|(_, choice)| *choice);
    found.ok_or_else(|| Problem::unknown(&layer.at, what, name, &mut choices.iter().map(|(name, _)| *name)))
}

pub fn flag(layer: &Layer) -> Result<bool, Problem> {
    match layer.schema {
        Json::Bool(value) => Ok(*value),
        other => Err(layer.problem(format!("this takes true or false, not {}", other.type_name()))),
    }
}

pub fn meaning(layer: &Layer) -> Result<Meaning, Problem> {
    let meaning = choose(layer, "meaning", MEANINGS)?;
    if Family::of(meaning).is_none() && meaning != Meaning::Pricing {
        let problem = layer.problem("no field can have this meaning");
        return Err(problem.suggest("use x-labels to name the field's own labels"));
    }
    Ok(meaning)
}

pub fn share(layer: &Layer) -> Result<Confidence, Problem> {
    let share = layer.schema.as_number().and_then(|share| Confidence::new(share.approximately()));
    share.ok_or_else(|| layer.problem("this takes a number from 0 to 1"))
}

pub fn minor_units(layer: &Layer) -> Result<u32, Problem> {
    let places = layer.schema.as_number().and_then(|places| u32::try_from(places).ok()).filter(|places| *places <= 9);
    places.map_or_else(|| flag(layer).map(|on| 2 * u32::from(on)), Ok)
}

pub fn refuse_others(layer: &Layer, what: &str, known: &[&str]) -> Result<(), Problem> {
    if !matches!(layer.schema, Json::Object(_)) {
        return Err(layer.problem(format!("this takes an object with the keys {}", known.join(", "))));
    }
    match layer.entries().iter().find(|(key, _)| !known.contains(key)) {
        Some((key, value)) => Err(Problem::unknown(&value.at, what, key, &mut known.iter().copied())),
        None => Ok(()),
    }
}

pub fn apply<'a>(compiler: &mut Compiler<'a>, id: FieldId, layer: &Layer<'a>) -> Result<(), Problem> {
    for (keyword, value) in layer.entries().into_iter().filter(|(keyword, _)| keyword.starts_with("x-")) {
        let field = &mut compiler.fields[id];
        match keyword {
            "x-kind" => (field.kind, field.is_inferred) = (choose(&value, "kind", &KINDS)?, false),
            "x-meaning" => field.meaning = Some(meaning(&value)?),
            "x-free-text" if flag(&value)? => (field.kind, field.is_inferred) = (Kind::FreeText, false),
            "x-free-text" => {}
            "x-minor-units" => field.minor_units = minor_units(&value)?,
            "x-quote" => field.needs_quote = flag(&value)?,
            "x-essential" => field.is_essential = flag(&value)?,
            "x-single" => field.must_appear_once = flag(&value)?,
            "x-min-confidence" => field.min_confidence = Some(share(&value)?),
            "x-labels" => {
                field.has_stated_labels = true;
                for label in value.items() {
                    compiler.labels.push((id, label.text()?.into()));
                }
            }
            "x-derived" if *value.schema == Json::Bool(true) => field.may_be_reworded = true,
            "x-derived" | "x-derive-when" | "x-rules" => {
                let own = (!field.properties.is_empty()).then_some(id);
                let scope: Vec<_> = compiler.scope.iter().copied().chain(own).collect();
                compiler.expressions.push((id, keyword, value, scope));
            }
            "x-criteria" | "x-examples" | "x-values" if layer.is_shared => {}
            "x-criteria" | "x-examples" => guide(&mut compiler.guidance, &field.path, &keyword[2..], &value)?,
            "x-values" => guide_values(&mut compiler.guidance, field, layer, &value)?,
            _ if OF_SPEC.contains(&keyword) && layer.at.is_empty() => {}
            _ if OF_SPEC.contains(&keyword) => {
                return Err(value.problem(format!("{keyword} belongs at the top of the spec")));
            }
            _ => {
                return Err(Problem::unknown(&value.at, "keyword", keyword, &mut OF_FIELDS.into_iter().chain(OF_SPEC)));
            }
        }
    }
    Ok(())
}

/// Adds criteria or examples to the prompt.
fn guide(guidance: &mut String, subject: &str, key: &str, value: &Layer) -> Result<(), Problem> {
    let subject = if subject.is_empty() { String::new() } else { format!("{}: ", subject.trim_start_matches('/')) };
    for item in value.items() {
        let (lead, text) = match key {
            "criteria" => ("", item.text()?.into()),
            "examples" => ("For example: ", item.schema.as_str().map_or_else(|| item.schema.to_string(), String::from)),
            _ => ("Do not report it for: ", item.text()?.into()),
        };
        _ = writeln!(guidance, "- {subject}{lead}{}", text.trim());
    }
    Ok(())
}

fn guide_values(guidance: &mut String, field: &Field, owner: &Layer, values: &Layer) -> Result<(), Problem> {
    let listed: Vec<&str> =
        owner.schema.get("enum").map_or(&[][..], Json::items).iter().filter_map(Json::as_str).collect();
    if !field.constraints.iter().any(|constraint| matches!(constraint, Constraint::OneOf(_))) {
        return Err(values.problem("x-values belongs beside an enum"));
    }
    refuse_others(values, "enum value", &listed)?;
    for (name, about) in values.entries() {
        refuse_others(&about, "key", &["criteria", "examples", "counter-examples", "disabled"])?;
        let subject = format!("{} \"{name}\"", field.name);
        if about.child("disabled").map_or(Ok(false), |disabled| flag(&disabled))? {
            _ = writeln!(
                guidance,
                "- {subject} is switched off. Leave out anything of this kind; do not file it under another value."
            );
            continue;
        }
        for (key, value) in about.entries().into_iter().filter(|(key, _)| *key != "disabled") {
            guide(guidance, &subject, key, &value)?;
        }
    }
    Ok(())
}

pub fn disabled_values<'a>(schema: &'a Json) -> Vec<&'a str> {
    let values = schema.get("x-values").map_or(&[][..], Json::entries);
    values
        .iter()
        .filter(|(_, about)| about.get("disabled") == Some(&Json::Bool(true)))
        .map(|(name, _)| &**name)
        .collect()
}

pub fn compile_expressions(compiler: &mut Compiler) -> Result<(), Problem> {
    for (id, keyword, value, scope) in std::mem::take(&mut compiler.expressions) {
        for item in value.items() {
            let fields = &compiler.fields;
            let parse = |source: &Layer, is_condition| {
                super::rule::parse(source.text()?, &source.at, fields, &scope, is_condition)
            };
            match keyword {
                "x-derived" => {
                    let derivation = parse(&item, false)?;
                    compiler.fields[id].derivations.push(derivation);
                }
                "x-derive-when" => compiler.fields[id].derive_when = Some(parse(&item, true)?),
                _ => {
                    let rule = read_rule(&item, &|source| parse(source, true))?;
                    compiler.fields[id].rules.push(rule);
                }
            }
        }
    }
    Ok(())
}

fn read_rule(written: &Layer, parse: &dyn Fn(&Layer) -> Result<Expression, Problem>) -> Result<Rule, Problem> {
    let check = if written.schema.as_str().is_some() {
        written.clone()
    } else {
        refuse_others(written, "key of a rule", &["name", "check", "message", "severity", "retryable", "code"])?;
        written
            .child("check")
            .ok_or_else(|| written.problem("a rule needs a check").suggest("add one such as check: total >= 0"))?
    };
    let text = |key| written.child(key).map(|value| value.text().map(String::from)).transpose();
    let severities = [("error", Severity::Error), ("warning", Severity::Warning)];
    Ok(Rule {
        name: text("name")?.unwrap_or(check.text()?.into()),
        written: check.text()?.into(),
        check: parse(&check)?,
        message: text("message")?,
        severity: written
            .child("severity")
            .map_or(Ok(Severity::Error), |value| choose(&value, "severity", &severities))?,
        retryable: written.child("retryable").as_ref().map(flag).transpose()?,
        code: written
            .child("code")
            .map_or(Ok(Code::RuleFailed), |value| choose(&value, "code for a rule", &RULE_CODES))?,
    })
}

/// `x-source`, `x-document` and `x-unique`.
pub fn of_whole_spec(root: &Layer, fields: &[Field]) -> Result<(SourceKind, Meanings, Vec<String>), Problem> {
    let sources = [("text", SourceKind::Text), ("diff", SourceKind::Diff)];
    let source =
        root.child("x-source").map_or(Ok(SourceKind::Text), |value| choose(&value, "kind of source", &sources))?;
    let kinds = [
        ("invoice", Meaning::Invoice),
        ("credit_note", Meaning::CreditNote),
        ("receipt", Meaning::Receipt),
        ("contract", Meaning::Contract),
    ];
    let mut documents = Meanings::NONE;
    for kind in root.child("x-document").iter().flat_map(Layer::items) {
        documents = documents.union(choose(&kind, "kind of document", &kinds)?.into());
    }
    let mut unique = Vec::new();
    for name in root.child("x-unique").iter().flat_map(Layer::items) {
        let wanted = name.text()?.trim_start_matches('/').replace('.', "/");
        let mut known = fields
            .iter()
            .skip(1)
            .filter(|field| field.holds_one_value() && !field.is_in_list)
            .map(|field| &field.path[1..]);
        if !known.clone().any(|path| path == wanted) {
            return Err(Problem::unknown(&name.at, "field", &wanted, &mut known));
        }
        unique.push(format!("/{wanted}"));
    }
    Ok((source, documents, unique))
}

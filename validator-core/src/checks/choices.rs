//! An enum or a boolean, where the document settles it: by a word under the field's label, or by a ticked box.
//!
//! Anywhere else it is the model's judgement, and stays unchecked.

use crate::{
    checks::{
        context::Check,
        lookup::{Printed, Standing},
        record::{Content, NodeId},
        rows::headings::Headings,
    },
    read::{
        entry::Entry,
        hint::{Hint, Hints},
        marks::{self, Marked},
        meaning::Strength,
        ticks::Group,
    },
    rule::Value,
    spec::{Field, Fit},
    text::{Run, squeeze},
    wire::{Code, Kind, SourceKind, Status},
};

/// How many of a document's answers to one field are read.
const ANSWERS: usize = 8;

pub fn check(check: &mut Check) {
    // The items of a list mostly stand under the same headings.
    let mut headings: Option<((usize, usize), Headings)> = None;
    for id in check.ids().filter(|_| check.spec.source == SourceKind::Text) {
        let node = &check.nodes[id];
        if node.field.kind != Kind::Choice
            || node.field.role.is_some()
            || node.is_faulty
            || !matches!(node.content, Content::Text(_) | Content::Bool(_))
        {
            continue;
        }
        let answers = match check.nodes[node.parent].row.and_then(|line| check.document.tables().row_at(line)) {
            Some((table, row)) => {
                let kind = (table, check.nodes[node.parent].field.id);
                headings = headings
                    .filter(|(known, _)| *known == kind)
                    .or_else(|| Some((kind, Headings::over(check, node.parent)?)));
                let place = headings.as_ref().and_then(|(_, headings)| {
                    headings
                        .column_of(node.field)
                        .and_then(|column| Some((headings.label(column), row.cell_in(column)?)))
                });
                place.and_then(|(label, cell)| answer(check, node.field, label, cell)).into_iter().collect()
            }
            None if node.field.is_in_list => Vec::new(),
            None => answers(check, node.field),
        };
        judge(check, id, &answers);
    }
}

fn judge(check: &mut Check, id: NodeId, answers: &[Printed]) {
    let own = match check.nodes[id].content {
        Content::Bool(value) => Value::Bool(value),
        _ => Value::Text(check.nodes[id].text().unwrap_or_default().into()),
    };
    // "Not approved" does not say which other option holds, only that "approved" does not.
    let denies_own =
        |answer: &&Printed| check.nodes[id].text().is_some_and(|own| check.text.contains(&squeeze(own), answer.run));
    if let Some(same) = answers.iter().find(|answer| answer.value == own) {
        check.nodes[id].hits = vec![same.run.into()];
        check.nodes[id].status = Some(Status::Printed);
    } else if let Some(other) = answers.iter().find(|answer| answer.value != Value::Missing || denies_own(answer)) {
        let message = format!("{}, but {}.", check.claim(id), check.prints(other));
        check.nodes[id].status = Some(Status::NotFound);
        check
            .raise(Code::NotInSource, "choice", id, message)
            .candidate(Some(other).filter(|other| other.value != Value::Missing))
            .at([other.run]);
    }
}

fn answers(check: &Check, field: &Field) -> Vec<Printed> {
    let ticked: Vec<Printed> =
        check.document.ticks().iter().take(500).flat_map(|group| by_boxes(check, field, group)).take(ANSWERS).collect();

    let entries = check.entries_of(field).filter(|(entry, strength)| {
        (*strength >= Strength::General || is_about(check, field, entry.key))
            && !entry.is_doubtful
            && !has_boxes(check, entry.value)
    });
    let keyed = entries.take(ANSWERS).filter_map(|(entry, _)| answer_of(check, field, &entry));
    let mut answers: Vec<Printed> = ticked.into_iter().chain(keyed).collect();
    if answers.is_empty() && field.options().next().is_none() {
        answers.extend(only_decision(check, field));
    }
    answers
}

/// Whatever may be the field's answer, were its `label` the field's.
pub fn answers_under_any_key(check: &Check, field: &Field) -> Vec<Printed> {
    let (text, mut answers) = (check.text, Vec::new());
    for Group { key, options } in check.document.ticks() {
        let ticked = options.iter().filter(|(_, is_ticked)| *is_ticked);
        answers.extend(ticked.filter_map(|(words, _)| answer(check, field, *key, *words)));
        for (words, is_ticked) in options.iter().filter(|_| field.options().next().is_none()) {
            let label = if text.squeezed(*words).is_empty() { *key } else { *words };
            let own_box = Printed { run: label, label, value: Value::Bool(*is_ticked), standing: Standing::General };
            answers.extend(yes_or_no(check, *words).is_none().then_some(own_box));
        }
    }
    let entries = check.document.entries().iter().filter(|entry| !entry.is_doubtful && !has_boxes(check, entry.value));
    answers.extend(entries.filter_map(|entry| answer_of(check, field, entry)));
    answers.retain(|answer| answer.value != Value::Missing && !answer.label.is_empty());
    answers
}

fn has_boxes(check: &Check, run: Run) -> bool {
    check.document.ticks().iter().take(500).flat_map(|group| &group.options).any(|(words, _)| words.overlaps(run))
}

fn answer_of(check: &Check, field: &Field, &Entry { key, value, .. }: &Entry) -> Option<Printed> {
    answer(check, field, key, Run::new(value.from, value.to.min(check.text.cell_end(value.from))))
}

/// Whether words say yes or no to an application, and nothing else.
fn decision(hints: Hints) -> Option<bool> {
    Some(hints.has(Hint::Granted)).filter(|is_granted| *is_granted != hints.has(Hint::Refused))
}

/// For a boolean such as `approved`: the one entry of the document that is a decision, under whatever key.
fn only_decision(check: &Check, field: &Field) -> Option<Printed> {
    let asked = decision(field.name_hints).filter(|_| !field.name.trim_start_matches("is_").contains('_'))?;
    let mut decisions = check.document.entries().iter().filter(|entry| !entry.is_doubtful).filter_map(|entry| {
        let given = decision(Hints::of_phrase(check.text, entry.value))?;
        Some(Printed {
            run: entry.value,
            label: entry.key,
            value: Value::Bool(given == asked),
            standing: Standing::General,
        })
    });
    decisions.next().filter(|_| decisions.next().is_none())
}

/// A key that is no label of the field, but asks for it in more words or in fewer: "Do you give your consent?", or
/// "Status" for `claim_status`. It is enough only because the answer must also be one of the field's options.
fn is_about(check: &Check, field: &Field, key: Run) -> bool {
    let (text, labels, hints) = (check.text, &check.spec.labels, Hints::within(check.text, key));
    let is_anothers = labels
        .matches(text, key)
        .iter()
        .any(|(other, fit)| *other != field.id && (*fit >= Fit::HoldsLabel || key.to == key.from + 1));
    let is_shorter = key.to == key.from + 1 && field.options().next().is_some();
    (is_shorter || labels.is_within(field.id, text, key))
        && !is_anothers
        && !hints.has_any(&[Hint::Negation, Hint::Previous])
}

fn by_boxes(check: &Check, field: &Field, group: &Group) -> Vec<Printed> {
    let names_field = |key: Run| {
        !key.is_empty()
            && check.spec.labels.is_within(field.id, check.text, key)
            && Hints::within(check.text, key).has(Hint::Negation) == field.name_hints.has(Hint::Negation)
    };
    let stated =
        |run: Run, label, is_ticked| Printed { run, label, value: Value::Bool(is_ticked), standing: Standing::General };
    let readings: Vec<(Printed, bool)> = group
        .options
        .iter()
        .filter_map(|(words, is_ticked)| Some((answer(check, field, group.key, *words)?, *is_ticked)))
        .collect();
    // Boxes for two of an enum's options are its own, under whatever question.
    let is_its_question = names_field(group.key)
        || (field.options().next().is_some()
            && readings.len() > 1
            && !readings.iter().any(|(answer, _)| yes_or_no(check, answer.run).is_some()));
    match group.options[..] {
        [(words, is_ticked)]
            if is_its_question && field.options().next().is_none() && check.text.squeezed(words).is_empty() =>
        {
            vec![stated(group.key, Run::default(), is_ticked)]
        }
        _ if is_its_question && !readings.is_empty() => {
            readings.into_iter().filter(|(_, is_ticked)| *is_ticked).map(|(answer, _)| answer).collect()
        }
        _ => {
            let is_its_box = |(words, _): &&(Run, bool)| field.options().next().is_none() && names_field(*words);
            let with_box = |words: Run| Run::new(words.from.saturating_sub(1), words.to);
            group
                .options
                .iter()
                .filter(is_its_box)
                .map(|(words, is_ticked)| stated(with_box(*words), Run::default(), *is_ticked))
                .collect()
        }
    }
}

fn yes_or_no(check: &Check, words: Run) -> Option<bool> {
    let text = check.text;
    // "No, never" is an answer, and "No pets over 10 kg" is none.
    let first = Run::new(
        words.from,
        words.tokens().skip(1).find(|at| matches!(text.token(*at).mark, b',' | b'(' | b';')).unwrap_or(words.to),
    );
    let hints = Hints::of_phrase(text, first);
    (hints.has(Hint::Yes) || hints.has(Hint::No)).then(|| hints.has(Hint::Yes))
}

/// The option that some words give. Its value is `Missing` where they only deny one.
fn answer(check: &Check, field: &Field, label: Run, words: Run) -> Option<Printed> {
    let text = check.text;
    let printed = |value| Printed { run: words, label, value, standing: Standing::General };
    if field.options().next().is_none() {
        return yes_or_no(check, words).map(|value| printed(Value::Bool(value)));
    }
    let letters = text.squeezed(words).len();
    let place = |option: &str| {
        let is_it = |run: &Run| {
            let length = text.squeezed(*run).len();
            // "Your claim has been REJECTED".
            let is_stressed = || {
                text.is_upper_case(run.from)
                    && !text.is_upper_case(words.from)
                    && !Hints::within(text, words).has(Hint::Negation)
            };
            let stands_out =
                length == letters || (length > 2 && (2 * length >= letters || run.from == words.from || is_stressed()));
            stands_out && Marked::new(option).has_same_signs(text, *run, &|| false)
        };
        text.find(&squeeze(option), words).find(is_it)
    };
    let found: Vec<(&str, Run)> =
        field.options().take(300).filter_map(|option| Some((option, place(option)?))).collect();
    if found.is_empty() {
        // "Denied" for `rejected`.
        let given = decision(Hints::of_phrase(text, words))?;
        let mut alike = field.options().take(300).filter(|option| decision(Hints::of(option)) == Some(given));
        return alike.next().filter(|_| alike.next().is_none()).map(|option| printed(Value::Text(option.into())));
    }
    // "Partly paid" holds "paid".
    let (option, run) = *found.iter().find(|(_, run)| found.iter().all(|(_, other)| run.contains(*other)))?;
    Some(printed(if marks::is_negated(text, run) { Value::Missing } else { Value::Text(option.into()) }))
}

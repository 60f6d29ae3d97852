//! Cues of a null: does the document print anything that the record leaves unexplained?

use crate::{
    checks::{context::Check, lookup::is_money, record::NodeId, totals::figures},
    read::{
        hint::Hint,
        meaning::{Meaning::*, Strength},
        number::Number,
        party,
    },
    spec::{Field, Sort},
    text::Run,
};

/// So many values of a sort are asked whether the record holds them.
const ASKED: usize = 200;

pub struct Null<'c, 'a> {
    check: &'c Check<'a>,
    field: &'a Field,
    sort: Sort,
    /// The first value of the field's sort that the record does not hold.
    pub unexplained: Option<Run>,
}

impl<'c, 'a> Null<'c, 'a> {
    pub fn new(check: &'c Check<'a>, id: NodeId, sort: Sort) -> Self {
        let field = check.nodes[id].field;
        // Any document has codes and periods to spare, and the vocabulary finds those of the fields that it knows.
        let is_open = field.is_inferred
            || field.meaning.is_none()
            || is_usual(field)
            || matches!(sort, Sort::Date | Sort::Number);
        Self { check, field, sort, unexplained: is_open.then(|| unexplained(check, field, sort)).flatten() }
    }
}

fn is_usual(field: &Field) -> bool {
    matches!(field.meaning, Some(Total | IssueDate | DocumentNumber | Vendor | Customer | EffectiveDate | GoverningLaw))
}

fn unexplained(check: &Check, field: &Field, sort: Sort) -> Option<Run> {
    let (document, text) = (check.document, check.text);
    let first_free = |places: &mut dyn Iterator<Item = Run>| places.take(ASKED).find(|run| !check.is_explained(*run));
    match sort {
        _ if field.meaning == Some(GoverningLaw) => first_free(&mut document.place_names().iter().copied()),
        _ if field.name_hints.has(Hint::Email) => first_free(
            &mut text.all().tokens().filter(|at| text.token(*at).mark == b'@').map(|at| Run::new(at, at + 1)),
        ),
        Sort::Number => {
            let is_one = |number: &&Number| !is_money(field) || (check.is_summary_amount(number) && !number.is_zero());
            first_free(&mut document.numbers().all.iter().filter(|it| !it.is_embedded).filter(is_one).map(|it| it.run))
        }
        Sort::Duration => first_free(&mut document.durations().iter().map(|it| it.run)),
        Sort::Date => first_free(&mut document.dates().iter().map(|it| it.run)),
        Sort::Time => first_free(&mut document.times().iter().map(|it| it.run)),
        Sort::Code => first_free(&mut text.cells(text.all()).filter(|cell| text.has_digits(*cell))),
        Sort::Words => {
            // A key, a title or a heading is nobody's value.
            let is_words = |cell: &Run| {
                let is_key = text.before(cell.to).mark == b':'
                    || check.is_explained(Run::new(cell.to, cell.to + 2))
                        && text.token(cell.to).line() == text.line_of(*cell);
                text.token(cell.from).is_letters() && !is_key && !party::is_label(text, *cell)
            };
            first_free(&mut text.cells(text.all()).filter(is_words))
        }
    }
}

/// What the model's word is worth before the text is heard.
pub fn null(_: &Null) -> bool {
    true
}

pub fn null_in_plain_schema(null: &Null) -> bool {
    null.field.is_inferred
}

/// Any words may be the value, and few have a label.
pub fn null_for_words(null: &Null) -> bool {
    null.sort == Sort::Words && null.unexplained.is_some()
}

/// Nearly every bill has a date, a number and an issuer.
pub fn seldom_absent(null: &Null) -> bool {
    is_usual(null.field)
}

pub fn unexplained_amount(null: &Null) -> bool {
    is_money(null.field) && null.unexplained.is_some()
}

pub fn unexplained_value(null: &Null) -> bool {
    !is_money(null.field) && null.unexplained.is_some()
}

pub fn unexplained_value_for_it(null: &Null) -> bool {
    is_usual(null.field) && null.unexplained.is_some()
}

/// Its key is printed, with nothing or "n/a" after it.
pub fn left_blank(null: &Null) -> bool {
    let mut entries = null.check.entries_of(null.field).filter(|(entry, _)| !entry.is_doubtful);
    entries.any(|(entry, strength)| strength > Strength::Possible && null.check.is_blank(entry.value))
}

/// Less is due than the total, so something was paid.
pub fn sums_need_it(null: &Null) -> bool {
    let amount = |meaning| null.check.figure(meaning).map(|figure| figure.value);
    null.field.meaning == Some(Paid)
        && amount(Due).zip(amount(Total)).is_some_and(|(due, total)| due < total)
        && null.unexplained.is_some()
}

pub fn sums_close_without_it(null: &Null) -> bool {
    matches!(null.field.meaning, Some(Discount | Shipping | ServiceCharge | Rounding | Tax))
        && figures::closes_the_total(null.check)
}

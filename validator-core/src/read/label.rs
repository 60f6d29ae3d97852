//! The label that a form or a table prints a value under: to its left, or above it.

use super::{
    currency,
    meaning::{Family, Meaning, Meaning::*, Meanings, Senses, Strength},
    number::{Number, joins_digits},
    vocabulary,
};
use crate::{
    document::Document,
    locale::words::WORDS,
    text::{Class, Gap, Run, Text},
};

/// No label is longer than this many tokens.
const LONGEST: usize = 16;
/// How many rows of a small table, such as a tax summary, may lie between a value and its heading.
const TABLE_ROWS: usize = 6;
/// Headings that only a table of items has.
const COLUMNS: Meanings = Meanings::of(&[Quantity, Description]);
const PARTS: Meanings = Meanings::of(&[
    Discount,
    Shipping,
    ServiceCharge,
    Rounding,
    Paid,
    Change,
    Adjustment,
    OtherAmount,
    Quantity,
    UnitPrice,
]);

#[derive(Debug, Clone, Copy, Default)]
pub struct Label {
    /// The words that name it. Empty where there are none.
    pub run: Run,
    /// What it means, within the value's family.
    pub senses: Senses,
    /// Every meaning of every phrase in it.
    pub mentions: Meanings,
    /// Words that no phrase accounts for. "Total Care shampoo" has two.
    pub strays: u8,
}

impl Label {
    pub fn is_empty(&self) -> bool {
        self.senses.is_empty()
    }

    fn doubted(self) -> Self {
        Self { senses: self.senses.doubted(), ..self }
    }

    /// Reads a stretch of text as a label for a family of values.
    pub fn read(text: &Text, area: Run, family: Family) -> Self {
        let harmless = Meanings::of(&[Filler, Invoice, Receipt, CreditNote, Currency, Customer, Vendor, PaymentTerms]);
        let mut label = Self::default();
        let (mut last, mut next, mut half_strays) = (Senses::default(), area.from, 0);
        for phrase in vocabulary::phrases_and_compounds(text, area) {
            let skipped = count_half_strays(text, Run::new(next, phrase.run.from));
            half_strays += skipped;
            next = phrase.run.to;
            label.mentions = label.mentions.and(phrase.senses.possible);
            let mut senses = phrase.senses.within(family.meanings());
            if family == Family::Date
                && senses.is_empty()
                && phrase.senses.general.has(DocumentNumber)
                && text.has_digits(area)
            {
                // "Invoice no. 17 of 3 May".
                senses = Senses::new(IssueDate, Strength::General);
            }
            if senses.is_empty() {
                half_strays +=
                    if phrase.senses.possible.meets(harmless) { 0 } else { count_half_strays(text, phrase.run) };
                continue;
            }
            if label.run.is_empty() && family == Family::Date {
                // A date's label may end a sentence. Only the word just before it can change its sense.
                let is_unit =
                    WORDS.get(text.word(phrase.run.from.wrapping_sub(1))).is_some_and(|word| word.unit.is_some());
                half_strays = if is_unit { 0 } else { skipped.min(2) };
            }
            label.run = Run::new(if label.run.is_empty() { phrase.run.from } else { label.run.from }, phrase.run.to);
            label.senses = label.senses.and(senses);
            last = if senses.general.is_empty() { last } else { senses };
        }
        label.strays = (half_strays + count_half_strays(text, Run::new(next, area.to))).div_ceil(2).min(255) as u8;
        label.senses =
            if family == Family::Amount { combine_amounts(label.senses) } else { combine(label.senses, last) };
        label
    }
}

pub fn is_aside(text: &Text, index: usize) -> bool {
    text.before(index).mark == b'(' || text.token(index + 1).mark == b')'
}

/// Two for each word, and one for each character of an unspaced script. Asides in brackets are free.
fn count_half_strays(text: &Text, run: Run) -> usize {
    let is_in_code = |at: usize| {
        (text.token(at).is_attached() && text.before(at).is_digits())
            || (text.token(at + 1).is_attached() && text.token(at + 1).is_digits())
    };
    let weight = |at: usize| match text.token(at).class {
        Class::Word
            if text.word(at).len() > 2
                && !is_aside(text, at)
                && !is_in_code(at)
                && !currency::is_currency_word(text, at) =>
        {
            2
        }
        Class::Unspaced if !currency::is_currency_word(text, at) => 1,
        _ => 0,
    };
    run.tokens().map(weight).sum()
}

/// "Date" and "No." give way to whatever qualifies them; among the rest, the last phrase wins.
fn combine(all: Senses, last: Senses) -> Senses {
    let generic = Meanings::of(&[IssueDate, DocumentNumber]).without(all.specific);
    let qualified = all.without(generic);
    let winner = if last.general.without(generic).is_empty() { qualified } else { last.without(generic) };
    if winner.general.is_empty() { all } else { winner.and(qualified.doubted()) }
}

/// "Total" gives way to whatever qualifies it: "Total tax", "Total excl. VAT".
fn combine_amounts(all: Senses) -> Senses {
    let sure = |meaning| all.general.has(meaning);
    let maybe = |meanings: &[Meaning]| Senses::new(Meanings::of(meanings), Strength::Possible);
    let is_sum = sure(Total) || sure(LineAmount) || all.possible.has(Subtotal);
    let parts = all.general.within(PARTS);
    if !parts.is_empty() {
        // "Total paid" and "Total incl. shipping" may be the total; "Total discount" is not.
        let is_ruled_out =
            sure(Total) && !(parts == Adjustment.into() || all.specific.has(Total) || sure(Gross) || sure(Paid));
        let others = all.without(Meanings::of(&[Net, Gross, LineAmount])).without(if is_ruled_out {
            Total.into()
        } else {
            Meanings::NONE
        });
        let is_clear = parts.iter().count() == 1 && !(sure(Total) && (sure(Gross) || sure(Net)) && !sure(Tax));
        return if is_clear { all.within(parts).and(others.doubted()) } else { all.doubted() };
    }
    match (sure(Net), sure(Gross)) {
        (true, false) if sure(Due) => all.without(Net),
        (true, false) => {
            Senses::new(Subtotal, if is_sum || !sure(Tax) { Strength::General } else { Strength::Possible })
                .and(maybe(if sure(Tax) { &[] } else { &[Total] }))
                .and(all.within(Subtotal.into()))
        }
        (false, true) if all.specific.has(Subtotal) => all.within(Subtotal.into()).and(maybe(&[Total])),
        (false, true) if sure(Total) => Senses::new(Total, Strength::Specific)
            .and(all.within(Due.into()))
            .and(maybe(if sure(Tax) { &[Tax] } else { &[] })),
        (false, true) if is_sum || !sure(Tax) => Senses::new(Total, Strength::General).and(maybe(&[Subtotal])),
        (false, true) => all.within(Tax.into()).and(maybe(&[Total])),
        _ if sure(Subtotal) => all.without(Meanings::of(&[Total, Tax])).and(all.doubted()),
        _ if sure(Tax) => all.within(Meanings::of(&[Tax, Subtotal, OtherAmount])),
        _ if sure(Total) || sure(Due) => all.without(LineAmount),
        _ if sure(LineAmount) => all.doubted().and(maybe(&[Total, Subtotal, Due])),
        _ => all,
    }
}

/// Whether a value of the family ends at this token, so that words before it label something else.
fn ends_value(text: &Text, index: usize, family: Family) -> bool {
    let token = text.token(index);
    let is_separator = || matches!(token.mark, b';' | b',') && !text.token(index + 1).is_attached();
    let has_parts = |count: usize| (0..count).all(|part| joins_digits(text, index.wrapping_sub(1 + 2 * part)));
    match family {
        Family::Amount => {
            token.is_digits() && has_parts(1) && text.token(index + 1).mark != b'%' && !joins_digits(text, index + 1)
        }
        Family::Code => (token.is_digits() && !is_aside(text, index)) || is_separator(),
        _ => {
            (token.is_digits() && has_parts(2) && text.token(index + 1).gap > Gap::None)
                || (is_separator() && text.before(index).is_digits())
        }
    }
}

/// The label to the left of a value, and whether words that are no label stand there.
fn left(text: &Text, value: Run, family: Family) -> Label {
    let floor = text.line_around(value).from;
    let mut end = value.from;
    let mut from = end;
    while from > floor {
        from -= 1;
        if !(text.token(from).starts_cell() || ends_value(text, from.wrapping_sub(1), family) || end - from >= LONGEST)
        {
            continue;
        }
        let label = Label::read(text, Run::new(from, end), family);
        // In "Order 4711 17/04/2018" the label is the number's.
        if family == Family::Date
            && text.before(end).is_digits()
            && text.word(end - 1).len() > 2
            && !label.senses.specific.meets(Family::Date.meanings())
        {
            return Label { strays: label.strays, ..Label::default() };
        }
        let is_qualifier = text.token(from).mark == b'('
            || (label.mentions.meets(Meanings::of(&[Net, Gross]))
                && !label.mentions.meets(Meanings::of(&[Total, Subtotal, LineAmount])));
        if is_qualifier && from > floor && text.before(from).is_letters() && end - from < LONGEST {
            continue;
        }
        if !label.is_empty()
            || label.strays > 0
            || (family != Family::Amount && (text.has_digits(Run::new(from, end)) || text.before(from).is_digits()))
        {
            return label;
        }
        end = from;
    }
    Label::default()
}

/// Whether a cell holds a number, and no word that could be a label.
fn is_value(text: &Text, cell: Run) -> bool {
    let first_digits = cell.tokens().find(|index| text.token(*index).is_digits());
    first_digits
        .is_some_and(|at| count_half_strays(text, Run::new(cell.from, at)) == 0 && text.before(cell.to).mark != b':')
}

/// The label above a value: its column's heading, or the line before.
fn above(text: &Text, value: Run, family: Family) -> Label {
    let (cell, line) = (text.cell(value.from), text.line_of(value));
    let is_alone = |line| text.cell_count(line) <= 1;
    // A box may have its label at the left, and its value at the right of the next line.
    let indented = |upper: usize| {
        let taken = if text.token(cell.from).gap == Gap::Cell { text.columns(text.cell(cell.from - 1)).end } else { 0 };
        let is_over_box =
            |label: &Run| (taken + 1..text.columns(cell).start).contains(&text.columns(*label).start) && taken > 0;
        text.cells_of(upper).last().filter(|label| upper + 1 == line && family != Family::Amount && is_over_box(label))
    };
    let over = |upper: usize| {
        if is_alone(line) && is_alone(upper) {
            Some(text.line(upper))
        } else {
            text.cell_in_line(cell, upper).or_else(|| indented(upper))
        }
    };
    let heading =
        |upper| over(upper).filter(|heading| heading.to - heading.from <= LONGEST && !is_value(text, *heading));
    let reach = if family == Family::Amount || is_alone(line) { TABLE_ROWS } else { 2 };
    let Some((upper, nearest)) =
        (line.saturating_sub(reach)..line).rev().find_map(|upper| Some((upper, heading(upper)?)))
    else {
        return Label::default();
    };
    let label = Label::read(text, nearest, family);
    let has_own_value = nearest
        .tokens()
        .any(|at| ends_value(text, at, family) || text.word(at).len() > 3 && text.token(at).is_digits())
        || (text.token(nearest.to).gap == Gap::Cell && is_value(text, text.cell(nearest.to)));
    if label.is_empty() || has_own_value {
        return Label::default();
    }
    if family == Family::Amount
        && !is_alone(upper)
        && vocabulary::senses_in(text, text.line_around(nearest)).general.meets(COLUMNS)
    {
        return Label { senses: Senses::new(LineAmount, Strength::Possible), ..label };
    }
    if family == Family::Code && !label.senses.specific.meets(family.meanings()) && !is_alone(line) {
        return label.doubted();
    }
    if !is_alone(line) || !is_alone(upper) {
        // In a table of several rates, each base is only a part of the subtotal.
        let is_one_of_many = line - upper > 1
            || (line + 1 < text.line_count()
                && text.cell_count(line + 1) > 1
                && text.cell_in_line(cell, line + 1).is_some_and(|below| is_value(text, below)));
        if family == Family::Amount && is_one_of_many && label.senses.general.has(Subtotal) {
            return label.doubted();
        }
        return if (line - upper > 1 && family != Family::Amount) || (!text.is_padded() && family == Family::Amount) {
            label.doubted()
        } else {
            label
        };
    }
    // Text taken from a page column by column has all its labels, then all their values.
    let is_label = |line: &usize| {
        is_alone(*line)
            && !text.has_digits(text.line(*line))
            && !vocabulary::senses_in(text, text.line(*line)).general.without(Filler.into()).is_empty()
    };
    let labels = (upper.saturating_sub(TABLE_ROWS)..=upper).rev().take_while(is_label).count();
    let values = (upper + 1..text.line_count())
        .take(TABLE_ROWS + 2)
        .take_while(|line| is_alone(*line) && is_value(text, text.line(*line)))
        .count();
    match line - upper {
        _ if family != Family::Amount && text.line(line).to > value.to + 1 && text.token(value.to).is_letters() => {
            label.doubted()
        }
        position if labels > 1 && labels == values => {
            Label::read(text, text.line(upper + position - labels), family).doubted()
        }
        1 if values <= 1 || (labels <= 1 && family != Family::Amount) => label,
        1 => label.doubted(),
        _ => Label::default(),
    }
}

/// The label of a date, an identifier or a name.
pub fn of(text: &Text, value: Run, family: Family) -> Label {
    let beside = left(text, value, family);
    let is_range = |dash: usize, other: usize| {
        text.token(dash).mark == b'-' && text.token(other).is_digits() && !text.token(dash).starts_cell()
    };
    if family == Family::Date
        && beside.is_empty()
        && (is_range(value.to, value.to + 1) && text.token(value.to + 2).mark != b':'
            || is_range(value.from.wrapping_sub(1), value.from.wrapping_sub(2)) && beside.strays > 0)
    {
        return Label { senses: Senses::new(OtherDate, Strength::Possible), ..beside };
    }
    let is_keyed = text.before(value.from).mark == b':' && text.token(value.from).gap < Gap::Line;
    let starts_cell = count_half_strays(text, Run::new(text.cell(value.from).from, value.from)) == 0;
    if !beside.is_empty() && !is_keyed && family != Family::Amount && text.token(value.from).gap == Gap::Cell {
        // In a grid of boxes, the cell to the left belongs to another box.
        let over = above(text, value, family);
        let is_boxed = !over.senses.general.is_empty()
            && text.columns(text.cell(over.run.from)).start == text.columns(value).start;
        return if is_boxed { Label { senses: over.senses.and(beside.senses).doubted(), ..over } } else { beside };
    }
    if !beside.is_empty() || is_keyed || !starts_cell {
        return beside;
    }
    Some(above(text, value, family)).filter(|label| !label.is_empty()).unwrap_or(beside)
}

/// The label of an amount. In a row of several amounts, the row's label and the column's heading share the work.
pub fn of_amount(document: &Document, number: &Number) -> Label {
    let text = document.text();
    let beside = left(text, number.run, Family::Amount);
    if beside.is_empty() {
        let column = of(text, number.run, Family::Amount);
        let is_count = number.is_bare(text) && document.numbers().has_decimals;
        return if beside.strays > 0 || is_count {
            Label { strays: beside.strays, ..column.doubted() }
        } else {
            column
        };
    }
    let line_end = text.line_around(number.run).to;
    let next_label = (number.run.to..line_end)
        .find(|at| count_half_strays(text, Run::new(*at, at + 1)) > 0 && text.token(*at).starts_cell());
    let row = document.numbers().within(Run::new(beside.run.to, next_label.unwrap_or(line_end)));
    let others =
        row.iter().filter(|other| other.is_amount() && !other.is_second_reading && !other.run.overlaps(number.run));
    let mut others = others
        .filter(|other| !other.is_bare(text) || number.is_bare(text) && other.run.from > number.run.from)
        .peekable();
    if others.peek().is_none() {
        return beside;
    }
    let is_largest = others.clone().all(|other| other.size() <= number.size());
    let is_last = others.clone().all(|other| other.run.from < number.run.from);
    let is_smallest = others.all(|other| other.size() >= number.size() || other.is_zero());
    let any_sum = Senses::new(Meanings::of(&[Total, Subtotal, Tax, Discount]), Strength::Possible);
    let column = above(text, number.run, Family::Amount).senses;
    let senses = match beside.senses.general.meets(Meanings::of(&[Total, Subtotal, Due, Paid, Change])) {
        _ if number.is_bare(text) => beside.senses.doubted(),
        true if is_largest && is_last => beside.senses,
        true if column.general.has(Tax) && !is_largest => column,
        false if (is_smallest && is_last) || column.general.meets(beside.senses.general) => beside.senses,
        _ => beside.senses.doubted().and(any_sum),
    };
    Label { senses, ..beside }
}

//! The label that a form or a table prints a value under: to its left, or above it.

use super::{
    currency,
    meaning::{Family, Meaning, Meaning::*, Meanings, Senses, Strength},
    number::{Number, Numbers, joins_digits},
    vocabulary,
};
use crate::{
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
    pub all_meanings: Meanings,
    /// Words that no phrase accounts for. "Total Care shampoo" has two.
    pub unknown_words: u8,
}

impl Label {
    pub fn is_empty(&self) -> bool {
        self.senses.is_empty()
    }

    fn at_most_possible(self) -> Self {
        Self { senses: self.senses.at_most_possible(), ..self }
    }

    /// Reads a stretch of text as a label for a family of values.
    pub fn read(text: &Text, area: Run, family: Family) -> Self {
        let harmless = Meanings::of(&[Filler, Invoice, Receipt, CreditNote, Currency, Customer, Vendor, PaymentTerms]);
        let mut label = Self::default();
        let (mut last, mut next, mut half_words) = (Senses::default(), area.from, 0);
        for phrase in vocabulary::phrases_and_compounds(text, area) {
            let skipped = count_half_words(text, Run::new(next, phrase.run.from));
            half_words += skipped;
            next = phrase.run.to;
            label.all_meanings = label.all_meanings.union(phrase.senses.possible);
            let mut senses = phrase.senses.intersection(family.meanings());
            if family == Family::Date
                && senses.is_empty()
                && phrase.senses.general.has(DocumentNumber)
                && text.has_digits(area)
            {
                // "Invoice no. 17 of 3 May".
                senses = Senses::new(IssueDate, Strength::General);
            }
            if senses.is_empty() {
                half_words +=
                    if phrase.senses.possible.meets(harmless) { 0 } else { count_half_words(text, phrase.run) };
                continue;
            }
            if label.run.is_empty() && family == Family::Date {
                // A date's label may end a sentence. Only the word just before it can change its sense.
                let is_unit =
                    WORDS.get(text.word(phrase.run.from.wrapping_sub(1))).is_some_and(|word| word.unit.is_some());
                half_words = if is_unit { 0 } else { skipped.min(2) };
            }
            label.run = Run::new(if label.run.is_empty() { phrase.run.from } else { label.run.from }, phrase.run.to);
            label.senses = label.senses.union(senses);
            last = if senses.general.is_empty() { last } else { senses };
        }
        label.unknown_words = (half_words + count_half_words(text, Run::new(next, area.to))).div_ceil(2).min(255) as u8;
        label.senses =
            if family == Family::Amount { combine_amounts(label.senses) } else { combine(label.senses, last) };
        label
    }
}

pub fn is_aside(text: &Text, index: usize) -> bool {
    text.before(index).mark == b'(' || text.token(index + 1).mark == b')'
}

/// Two for each word, and one for each character of an unspaced script. Asides in brackets are free.
fn count_half_words(text: &Text, run: Run) -> usize {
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
    if winner.general.is_empty() { all } else { winner.union(qualified.at_most_possible()) }
}

/// "Total" gives way to whatever qualifies it: "Total tax", "Total excl. VAT".
fn combine_amounts(all: Senses) -> Senses {
    let sure = |meaning| all.general.has(meaning);
    let maybe = |meanings: &[Meaning]| Senses::new(Meanings::of(meanings), Strength::Possible);
    let is_sum = sure(Total) || sure(LineAmount) || all.possible.has(Subtotal);
    let parts = all.general.intersection(PARTS);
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
        return if is_clear {
            all.intersection(parts).union(others.at_most_possible())
        } else {
            all.at_most_possible()
        };
    }
    match (sure(Net), sure(Gross)) {
        // "Net amount due".
        (true, false) if sure(Due) => all.without(Net),
        // "Total excl. VAT".
        (true, false) => {
            Senses::new(Subtotal, if is_sum || !sure(Tax) { Strength::General } else { Strength::Possible })
                .union(maybe(if sure(Tax) { &[] } else { &[Total] }))
                .union(all.intersection(Subtotal.into()))
        }
        // "Subtotal incl. VAT".
        (false, true) if all.specific.has(Subtotal) => all.intersection(Subtotal.into()).union(maybe(&[Total])),
        // "Total incl. VAT".
        (false, true) if sure(Total) => Senses::new(Total, Strength::Specific)
            .union(all.intersection(Due.into()))
            .union(maybe(if sure(Tax) { &[Tax] } else { &[] })),
        // "Gross amount".
        (false, true) if is_sum || !sure(Tax) => Senses::new(Total, Strength::General).union(maybe(&[Subtotal])),
        // "VAT included".
        (false, true) => all.intersection(Tax.into()).union(maybe(&[Total])),
        _ if sure(Subtotal) => all.without(Meanings::of(&[Total, Tax])).union(all.at_most_possible()),
        // "Total tax".
        _ if sure(Tax) => all.intersection(Meanings::of(&[Tax, Subtotal, OtherAmount])),
        _ if sure(Total) || sure(Due) => all.without(LineAmount),
        // "Amount".
        _ if sure(LineAmount) => all.at_most_possible().union(maybe(&[Total, Subtotal, Due])),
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
            return Label { unknown_words: label.unknown_words, ..Label::default() };
        }
        let is_qualifier = text.token(from).mark == b'('
            || (label.all_meanings.meets(Meanings::of(&[Net, Gross]))
                && !label.all_meanings.meets(Meanings::of(&[Total, Subtotal, LineAmount])));
        if is_qualifier && from > floor && text.before(from).is_letters() && end - from < LONGEST {
            continue;
        }
        if !label.is_empty()
            || label.unknown_words > 0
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
        .is_some_and(|at| count_half_words(text, Run::new(cell.from, at)) == 0 && text.before(cell.to).mark != b':')
}

/// The label above a value: its column's heading, or the line before.
fn above(text: &Text, value: Run, family: Family) -> Label {
    let Some(heading) = nearest_heading(text, value, family) else { return Label::default() };
    let (label, upper) = (Label::read(text, heading, family), text.line_of(heading));
    let is_figure = |at: usize| ends_value(text, at, family) || text.word(at).len() > 3 && text.token(at).is_digits();
    let has_own_value = heading.tokens().any(is_figure)
        || (text.token(heading.to).gap == Gap::Cell && is_value(text, text.cell(heading.to)));
    if label.is_empty() || has_own_value {
        return Label::default();
    }
    let heads_items = || vocabulary::senses_in(text, text.line_around(heading)).general.meets(COLUMNS);
    match (is_one_cell(text, upper), is_one_cell(text, text.line_of(value))) {
        (true, true) => in_stack(text, value, family, label, upper),
        (false, _) if family == Family::Amount && heads_items() => {
            Label { senses: Senses::new(LineAmount, Strength::Possible), ..label }
        }
        _ if surely_heads(text, value, family, &label, upper) => label,
        _ => label.at_most_possible(),
    }
}

fn is_one_cell(text: &Text, line: usize) -> bool {
    text.cell_count(line) <= 1
}

/// The nearest cell over a value that is no value itself.
fn nearest_heading(text: &Text, value: Run, family: Family) -> Option<Run> {
    let (cell, line) = (text.cell(value.from), text.line_of(value));
    // A box may have its label at the left, and its value at the right of the next line.
    let indented = |upper: usize| {
        let taken = if text.token(cell.from).gap == Gap::Cell { text.columns(text.cell(cell.from - 1)).end } else { 0 };
        let is_over_box =
            |label: &Run| (taken + 1..text.columns(cell).start).contains(&text.columns(*label).start) && taken > 0;
        text.cells_of(upper).last().filter(|label| upper + 1 == line && family != Family::Amount && is_over_box(label))
    };
    let over = |upper: usize| {
        if is_one_cell(text, line) && is_one_cell(text, upper) {
            Some(text.line(upper))
        } else {
            text.cell_in_line(cell, upper).or_else(|| indented(upper))
        }
    };
    let reach = if family == Family::Amount || is_one_cell(text, line) { TABLE_ROWS } else { 2 };
    let mut cells = (line.saturating_sub(reach)..line).rev().filter_map(over);
    cells.find(|heading| heading.to - heading.from <= LONGEST && !is_value(text, *heading))
}

/// Whether a column's heading is the label of this one value under it.
fn surely_heads(text: &Text, value: Run, family: Family, label: &Label, upper: usize) -> bool {
    let (cell, line) = (text.cell(value.from), text.line_of(value));
    let is_first_row = line == upper + 1;
    let has_next_row = || {
        line + 1 < text.line_count()
            && !is_one_cell(text, line + 1)
            && text.cell_in_line(cell, line + 1).is_some_and(|below| is_value(text, below))
    };
    match family {
        // In a table of several rates, each base is only a part of the subtotal.
        Family::Amount => {
            text.is_padded() && (!label.senses.general.has(Subtotal) || (is_first_row && !has_next_row()))
        }
        // A table's "No." counts its rows.
        Family::Code => is_first_row && (label.senses.specific.meets(family.meanings()) || is_one_cell(text, line)),
        _ => is_first_row,
    }
}

/// Text taken from a page column by column has all its labels, then all their values:
/// "Subtotal", "Tax", "Total", "10.00", "2.00", "12.00". `last_label` is that of the line `upper`.
fn in_stack(text: &Text, value: Run, family: Family, last_label: Label, upper: usize) -> Label {
    let is_label = |line: &usize| {
        is_one_cell(text, *line)
            && !text.has_digits(text.line(*line))
            && !vocabulary::senses_in(text, text.line(*line)).general.without(Filler.into()).is_empty()
    };
    let labels = (upper.saturating_sub(TABLE_ROWS)..=upper).rev().take_while(is_label).count();
    let values = (upper + 1..text.line_count())
        .take(TABLE_ROWS + 2)
        .take_while(|line| is_one_cell(text, *line) && is_value(text, text.line(*line)))
        .count();
    let line = text.line_of(value);
    let is_in_sentence =
        family != Family::Amount && text.line(line).to > value.to + 1 && text.token(value.to).is_letters();
    match line == upper + 1 {
        _ if is_in_sentence => last_label.at_most_possible(),
        _ if labels > 1 && labels == values => Label::read(text, text.line(line - labels), family).at_most_possible(),
        true if values <= 1 || (labels <= 1 && family != Family::Amount) => last_label,
        true => last_label.at_most_possible(),
        false => Label::default(),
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
            || is_range(value.from.wrapping_sub(1), value.from.wrapping_sub(2)) && beside.unknown_words > 0)
    {
        return Label { senses: Senses::new(OtherDate, Strength::Possible), ..beside };
    }
    let is_keyed = text.before(value.from).mark == b':' && text.token(value.from).gap < Gap::Line;
    let starts_cell = count_half_words(text, Run::new(text.cell(value.from).from, value.from)) == 0;
    if !beside.is_empty() && !is_keyed && family != Family::Amount && text.token(value.from).gap == Gap::Cell {
        // In a grid of boxes, the cell to the left belongs to another box.
        let over = above(text, value, family);
        let is_boxed = !over.senses.general.is_empty()
            && text.columns(text.cell(over.run.from)).start == text.columns(value).start;
        return if is_boxed {
            Label { senses: over.senses.union(beside.senses).at_most_possible(), ..over }
        } else {
            beside
        };
    }
    if !beside.is_empty() || is_keyed || !starts_cell {
        return beside;
    }
    Some(above(text, value, family)).filter(|label| !label.is_empty()).unwrap_or(beside)
}

/// The label of an amount. In a row of several amounts, the row's label and the column's heading share the work.
pub fn of_amount(text: &Text, numbers: &Numbers, number: &Number) -> Label {
    let beside = left(text, number.run, Family::Amount);
    if beside.is_empty() {
        let column = of(text, number.run, Family::Amount);
        let is_count = number.is_bare(text) && numbers.has_decimals;
        return if beside.unknown_words > 0 || is_count {
            Label { unknown_words: beside.unknown_words, ..column.at_most_possible() }
        } else {
            column
        };
    }
    let line_end = text.line_around(number.run).to;
    let next_label = (number.run.to..line_end)
        .find(|at| count_half_words(text, Run::new(*at, at + 1)) > 0 && text.token(*at).starts_cell());
    let row = numbers.within(Run::new(beside.run.to, next_label.unwrap_or(line_end)));
    let others =
        row.iter().filter(|other| other.is_amount() && !other.is_less_likely && !other.run.overlaps(number.run));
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
        _ if number.is_bare(text) => beside.senses.at_most_possible(),
        true if is_largest && is_last => beside.senses,
        true if column.general.has(Tax) && !is_largest => column,
        false if (is_smallest && is_last) || column.general.meets(beside.senses.general) => beside.senses,
        _ => beside.senses.at_most_possible().union(any_sum),
    };
    Label { senses, ..beside }
}

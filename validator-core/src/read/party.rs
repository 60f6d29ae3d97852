//! Whose block of an invoice a name or a tax id stands in: the vendor's or the customer's.

use super::{
    label::Label,
    meaning::{Family, Meaning, Meaning::*, Meanings, Strength},
    vocabulary,
};
use crate::text::{Gap, Run, Text};

const PARTIES: Meanings = Meanings::of(&[Vendor, Customer]);

#[derive(Debug, Clone, Copy)]
pub struct Heading {
    pub party: Meaning,
    pub run: Run,
    pub strength: Strength,
    /// How many lines lie between the heading and the value.
    pub distance: usize,
}

/// The party that a stretch of text names, if it is a heading and nothing more.
pub fn named_by(text: &Text, area: Run) -> Option<(Meaning, Strength)> {
    let label = Label::read(text, area, Family::Words);
    let mut parties = label.senses.general.within(PARTIES).iter();
    let party = parties.next().filter(|_| parties.next().is_none() && label.strays == 0 && !text.has_digits(area))?;
    // "Customer no." and "Customer reference" head nothing.
    let is_word_for_number = |at| {
        matches!(text.word(at), b"no" | b"nr" | b"number" | b"nummer" | b"id" | b"n" | b"code")
            || text.token(at).mark == b'#'
    };
    let names_code =
        area.tokens().any(is_word_for_number) || label.mentions.meets(Meanings::of(&[TaxId, PurchaseOrder]));
    // "The Customer Company" is a name.
    let has_article =
        label.run.from > area.from && text.word(area.from).len() <= 3 && text.token(area.from).is_letters();
    (!names_code && !has_article).then_some((party, label.senses.strength(party)?))
}

/// The nearest heading of a party: on the value's line, or over its column within `reach` lines.
pub fn heading(text: &Text, value: Run, reach: usize) -> Option<Heading> {
    let (cell, line) = (text.cell(value.from), text.line_of(value));
    let in_area = |area: Run, distance| {
        let key = Run::new(area.from, area.tokens().find(|at| text.token(*at).mark == b':').unwrap_or(area.to));
        named_by(text, key).map(|(party, strength)| Heading { party, run: key, strength, distance })
    };
    // Japanese puts an honorific after the customer's name.
    let after = Run::new(value.to, (value.to + 6).min(text.line_around(value).to));
    if let Some(honorific) = vocabulary::phrases(text, after).find(|phrase| phrase.senses.general.has(Addressee)) {
        return Some(Heading { party: Customer, run: honorific.run, strength: Strength::Specific, distance: 0 });
    }
    let key_cell = (text.token(cell.from).gap == Gap::Cell).then(|| text.cell(cell.from - 1));
    let is_key = |key: &Run| text.before(key.to).mark == b':' || Label::read(text, *key, Family::Words).strays == 0;
    // In "Name:   Ann Lee" it is the key that lines up with the heading.
    let column = key_cell.filter(is_key).unwrap_or(cell);
    if let Some(found) = in_area(Run::new(cell.from, value.from), 0) {
        return Some(found);
    }
    let is_alone = |line| text.cell_count(line) <= 1;
    for upper in (line.saturating_sub(reach)..line).rev() {
        let over =
            text.cell_in_line(column, upper).or_else(|| (is_alone(upper) && is_alone(line)).then(|| text.line(upper)));
        if let Some(found) = over
            .and_then(|over| in_area(over, line - upper))
            .filter(|found| found.distance == 1 || key_cell.is_none_or(|key| in_area(key, 0).is_none()))
        {
            return key_cell.and_then(|key| in_area(key, 0)).or(Some(found));
        }
    }
    key_cell.and_then(|key| in_area(key, 0))
}

//! Whose block of an invoice a name or a tax id stands in: the vendor's or the customer's.

use super::{
    entry::{self, Entry},
    label::Label,
    meaning::{Family, Meaning, Meaning::*, Meanings, Strength},
    vocabulary,
};
use crate::{
    locale::names::NAME_WORDS,
    text::{Class, Gap, Run, Text},
};

const FIRM_TOKENS: usize = 14;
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
    let mut parties = label.senses.general.intersection(PARTIES).iter();
    let party =
        parties.next().filter(|_| parties.next().is_none() && label.unknown_words == 0 && !text.has_digits(area))?;
    // "Customer no." and "Customer reference" head nothing.
    let is_word_for_number = |at| {
        matches!(text.word(at), b"no" | b"nr" | b"number" | b"nummer" | b"id" | b"n" | b"code")
            || text.token(at).mark == b'#'
    };
    let names_code =
        area.tokens().any(is_word_for_number) || label.all_meanings.meets(Meanings::of(&[TaxId, PurchaseOrder]));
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
    let is_key =
        |key: &Run| text.before(key.to).mark == b':' || Label::read(text, *key, Family::Words).unknown_words == 0;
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

/// The entries whose keys name a party. Only the lines with such a word are read.
pub fn entries(text: &Text) -> Vec<(Entry, Meaning, Strength)> {
    let (mut entries, mut next) = (Vec::new(), 0);
    for phrase in vocabulary::phrases(text, text.all()).filter(|phrase| phrase.senses.general.meets(PARTIES)) {
        let line = text.line_of(phrase.run);
        if line >= next {
            entry::read_line(text, line, &mut entries);
            next = line + 1;
        }
    }
    let named = |entry: Entry| named_by(text, entry.key).map(|(party, strength)| (entry, party, strength));
    entries.into_iter().filter(|entry| !entry.is_doubtful).filter_map(named).collect()
}

/// The name that a cell starts with, up to its legal form: "Weber GmbH & Co. KG".
pub fn firm_in(text: &Text, cell: Run) -> Option<Run> {
    let words =
        Run::new(cell.from, cell.tokens().find(|at| text.token(*at).mark == b':').map_or(cell.to, |_| cell.from));
    let form_ending = |at: usize| {
        let (to, word) = NAME_WORDS.longest(text, at, words.to)?;
        (word.is_legal_form && text.is_capitalised(at)).then_some(to)
    };
    words.tokens().skip(1).take(FIRM_TOKENS).filter_map(form_ending).next_back().map(|to| Run::new(cell.from, to))
}

/// Whether a cell only says what the document is: "Tax invoice".
pub fn is_title(text: &Text, cell: Run) -> bool {
    let kinds = Meanings::of(&[Invoice, CreditNote, Receipt, OtherDocument]);
    vocabulary::senses_in(text, cell).general.meets(kinds)
}

/// "Weber Elektro GmbH · Hauptstraße 4 · 70173 Stuttgart".
pub fn starts_sender_line(text: &Text, name: Run) -> bool {
    let has_separator = text.token(name.to).class == Class::Mark;
    let rest = Run::new(name.to, if has_separator { text.line_around(name).to } else { text.cell_end(name.to - 1) });
    let separators = rest.tokens().filter(|at| {
        text.token(*at).class == Class::Mark && !text.token(at + 1).is_attached() && text.token(*at).mark != b'.'
    });
    text.token(name.from).starts_cell() && separators.count() >= 2 && has_postcode(text, rest)
}

pub fn has_postcode(text: &Text, run: Run) -> bool {
    run.tokens().any(|at| text.token(at).is_digits() && (4..=6).contains(&text.word(at).len()))
}

/// Whether a web address carries the name. An email address may be the customer's contact.
pub fn has_own_domain(text: &Text, name: Run) -> bool {
    let Some(word) = name.tokens().map(|at| text.word(at)).find(|word| word.len() > 3) else { return false };
    text.find(b"www", text.all()).take(8).any(|www| memchr::memmem::find(text.word(www.to + 1), word).is_some())
}

pub fn is_same_column(text: &Text, upper: Run, lower: Run) -> bool {
    let start = |run: Run| text.columns(text.cell(run.from)).start;
    text.line_of(upper) == text.line_of(lower) || start(upper).abs_diff(start(lower)) <= 12
}

/// Whether a cell is all words of the vocabulary: a title, a heading or a label.
pub fn is_label(text: &Text, cell: Run) -> bool {
    let known: usize = vocabulary::phrases(text, cell).map(|phrase| text.squeezed(phrase.run).len()).sum();
    known == text.squeezed(cell).len()
}

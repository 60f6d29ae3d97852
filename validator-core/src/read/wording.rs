//! Finding a name, an address or a description that a model has tidied, or that OCR has blurred.

use super::{
    hint::{Hint, Hints},
    inflection, marks,
};
use crate::{
    locale::{
        names::{NAME_WORDS, NameWord},
        places::{self, PLACES},
    },
    text::{Class, Gap, Run, Text},
};

/// Letters and digits that look the same in print.
const TWINS: [&[u8]; 6] = [b"o0", b"il1", b"s5", b"b8", b"g69", b"z2"];
/// Capitals that OCR takes for one another on a faded till roll.
const LOOKALIKES: [&[u8]; 5] = [b"o0dq", b"il1tj", b"hnm", b"ce", b"uvy"];
/// How many places are tried as the middle of a tidied name.
const TRIES: usize = 60;
/// No name or address has more tokens.
const LONGEST: usize = 120;

/// A string as a record holds it.
pub struct Wording {
    text: Text,
}

/// One word of it, or a phrase that counts as one.
#[derive(Clone, Copy)]
struct Part {
    run: Run,
    known: Option<NameWord>,
    /// A country or a region, which an address may abbreviate or leave out.
    place: Option<&'static str>,
}

impl Wording {
    pub fn new(value: &str) -> Self {
        Self { text: Text::new(value.into()) }
    }

    fn parts(&self, has_places: bool) -> Vec<Part> {
        let text = &self.text;
        let mut parts: Vec<Part> = Vec::new();
        for from in text.all().tokens().filter(|at| !text.word(*at).is_empty()) {
            if parts.last().is_some_and(|last| last.run.to > from) {
                continue;
            }
            let code = text.printed_token(from);
            let place = has_places.then(|| PLACES.longest(text, from, text.len())).flatten();
            let is_place_code =
                has_places && (places::is_country(code) || code == "UK" || places::is_region(&format!("US-{code}")));
            let known = NAME_WORDS.longest(text, from, text.len());
            let to = place.map(|(to, _)| to).or(known.map(|(to, _)| to)).unwrap_or(from + 1);
            let place = place.and_then(|(_, place)| place.region.or(place.country)).or(is_place_code.then_some(""));
            parts.push(Part { run: Run::new(from, to), known: known.map(|(_, word)| *word), place });
        }
        parts
    }

    /// Where a name or an address stands with all of its words that matter, in any order.
    pub fn find_tidied(&self, source: &Text, within: Run, is_place: bool) -> Vec<Run> {
        if self.text.len() > LONGEST {
            return Vec::new();
        }
        let parts = self.parts(is_place);
        // Alone, "CO" is a state and no company.
        let is_plain = |part: &&Part| {
            (parts.len() == 1 && part.place.is_some())
                || part.known.is_none_or(|word| !word.is_optional && !word.is_legal_form)
        };
        let is_only_places = parts.iter().filter(is_plain).all(|part| part.place.is_some());
        // "New York, USA" needs New York. A street address needs neither.
        let first_place =
            parts.iter().find(|part| part.place.is_some()).filter(|_| is_only_places).map(|part| part.run);
        let needed: Vec<&Part> = parts
            .iter()
            .filter(is_plain)
            .filter(|part| part.place.is_none() || Some(part.run) == first_place)
            .collect();
        if let (Some(code), true) = (needed.first().and_then(|part| part.place), is_only_places) {
            return self.find_place(source, within, code, needed[0].run);
        }
        let mut anchors: Vec<&Part> = Vec::new();
        for part in needed.iter().filter(|part| part.known.is_none()) {
            let length = |part: &Part| self.text.squeezed(part.run).len();
            anchors.insert(anchors.partition_point(|anchor| length(anchor) >= length(part)), part);
        }
        if anchors.is_empty() || needed.len() == 1 {
            // Nothing is spelled as in the document, so each of its words is tried: "Sr. Mgr.", "CFO".
            let first = needed.first().filter(|_| within.to - within.from < 20 * LONGEST);
            let starts = first.into_iter().flat_map(|first| {
                within.tokens().filter_map(|at| {
                    Some(Run::new(
                        at,
                        self.spelled_out(source, at, first)
                            .or_else(|| first.known.and(self.is_variant(source, at, first)))?,
                    ))
                })
            });
            let found: Vec<Run> = starts
                .take(TRIES)
                .filter_map(|hit| self.gather(source, &needed, hit, source.line_around(hit)))
                .collect();
            if !found.is_empty() {
                return found;
            }
        }
        let reach = 2 * self.text.len() + 4;
        let mut found: Vec<Run> = Vec::new();
        for anchor in anchors.iter().take(2) {
            let word = self.text.squeezed(anchor.run);
            let mut hits: Vec<Run> = source.find(word, within).take(TRIES).collect();
            if hits.is_empty() && self.text.is_capitalised(anchor.run.from) {
                let is_changed = |at: &usize| {
                    (needed.len() > 1 && is_cut_short(word, source, *at)) || inflection::is_bent(word, source, *at)
                };
                hits.extend(within.tokens().filter(is_changed).take(TRIES).map(|at| Run::new(at, at + 1)));
            }
            for hit in hits {
                let line = source.line_of(hit);
                let lines = source.lines(line.saturating_sub(1 + self.text.len() / 4)..line + 2 + self.text.len() / 4);
                let window =
                    Run::new(lines.from.max(hit.from.saturating_sub(4 * reach)), lines.to.min(hit.to + 4 * reach));
                if let Some(run) =
                    self.gather(source, &needed, hit, window).filter(|run| self.form_agrees(source, &parts, *run))
                    && !(is_place && self.has_other_region(source, run))
                {
                    found.extend((!found.contains(&run)).then_some(run));
                }
            }
            if !found.is_empty() {
                break;
            }
        }
        found
    }

    /// Every mention of a place, by any of its names.
    fn find_place(&self, source: &Text, within: Run, code: &str, written: Run) -> Vec<Run> {
        let (name, written) = (self.text.squeezed(written), self.text.printed(written));
        let is_same = |other: &str| {
            other == code || (code.is_empty() && other.ends_with(if written == "UK" { "GB" } else { written }))
        };
        let named = |from| {
            PLACES
                .longest(source, from, within.to)
                .filter(|(_, place)| place.region.is_some_and(is_same) || place.country.is_some_and(is_same))
        };
        let is_abbreviated = |at: usize| {
            let (word, printed) = (source.word(at), source.printed_token(at));
            (word.len() > 1 && (code.rsplit('-').next() == Some(printed) || printed == written))
                || (source.is_capitalised(at) && is_cut_short(name, source, at))
        };
        let mentions = within.tokens().filter(|at| source.token(*at).is_letters());
        mentions
            .filter_map(|from| {
                named(from).map(|(to, _)| to).or(is_abbreviated(from).then_some(from + 1)).map(|to| Run::new(from, to))
            })
            .collect()
    }

    /// The run that holds every needed part, each as near the anchor as it is printed.
    fn gather(&self, source: &Text, needed: &[&Part], anchor: Run, window: Run) -> Option<Run> {
        let mut run = anchor;
        let mut hits = Vec::new();
        for part in needed {
            let word = self.text.squeezed(part.run);
            let exact = source.find(word, window);
            let alike = window.tokens().filter_map(|at| Some(Run::new(at, self.is_variant(source, at, part)?)));
            let nearest = exact.chain(alike).min_by_key(|hit| hit.from.abs_diff(anchor.from))?;
            run = Run::new(run.from.min(nearest.from), run.to.max(nearest.to));
            hits.push(nearest);
        }
        if !self.text.has_digits(self.text.all()) && (is_blend(source, &hits) || self.drops_negation(source, run)) {
            return None;
        }
        let taken: usize = hits.iter().map(|hit| hit.to - hit.from).sum();
        // Within one cell or sentence, few other words may come between them.
        let is_word = |at: &usize| source.token(*at).is_alphanumeric() && NAME_WORDS.get(source.word(*at)).is_none();
        let has_other_cells = run.tokens().skip(1).any(|at| source.token(at).starts_cell());
        (has_other_cells || run.tokens().filter(is_word).count() <= taken + 1 + taken / 2).then_some(run)
    }

    fn drops_negation(&self, source: &Text, run: Run) -> bool {
        let negates = |text: &Text, at: usize| text.word(at) != b"no" && Hints::of_word(text, at).has(Hint::Negation);
        (marks::is_negated(source, run) || run.tokens().any(|at| negates(source, at)))
            && !self.text.all().tokens().any(|at| negates(&self.text, at))
    }

    /// Whether the string is the name or the code of a country or a state, or ends like an address.
    pub fn may_be_place(&self) -> bool {
        let is_short = self.text.len() == 1 || self.text.source().contains(',');
        self.text.len() <= LONGEST
            && (is_short && self.parts(true).iter().rev().take(2).any(|part| part.place.is_some())
                || PLACES.get(self.text.squeezed(self.text.all())).is_some())
    }

    /// Whether another spelling of the part starts at this token, and where it ends.
    fn is_variant(&self, source: &Text, at: usize, part: &Part) -> Option<usize> {
        let (word, printed) = (self.text.squeezed(part.run), source.word(at));
        if let Some(known) = part.known {
            return NAME_WORDS
                .longest(source, at, source.len())
                .filter(|(_, other)| other.group == known.group)
                .map(|(to, _)| to);
        }
        if self.text.token(part.run.from).class != Class::Word || printed.is_empty() {
            return None;
        }
        let is_abbreviation =
            is_cut_short(word, source, at) || (self.text.token(part.run.to).mark == b'.' && printed.starts_with(word));
        let is_compound =
            word.len() > 4 && (printed.starts_with(word) || printed.ends_with(word)) && printed.len() > word.len() + 2;
        if let Some(to) = self.spelled_out(source, at, part) {
            return Some(to);
        }
        if is_abbreviation || is_compound || is_printed_as(word, source, at) || inflection::is_bent(word, source, at) {
            return Some(at + 1);
        }
        // A digit read for a letter splits the word: "H0LDINGS".
        let to = (at + 1..at + 6)
            .take_while(|next| source.token(*next).is_attached() && source.token(*next).is_alphanumeric())
            .last()?
            + 1;
        is_same_word(word, source.squeezed(Run::new(at, to)), true).then_some(to)
    }

    /// Where the words end whose initials the part is: "Chief Financial Officer" for "CFO".
    fn spelled_out(&self, source: &Text, from: usize, part: &Part) -> Option<usize> {
        let initials = self.text.squeezed(part.run);
        let is_acronym = (2..=5).contains(&initials.len())
            && self.text.is_upper_case(part.run.from)
            && (self.text.len() == 1 || self.text.source().contains(|c: char| c.is_ascii_lowercase()));
        let mut words = (from..from + 12)
            .take_while(|at| *at == from || !source.token(*at).starts_cell())
            .filter(|at| source.is_capitalised(*at));
        let mut last = None;
        for initial in initials.iter().take_while(|_| is_acronym && source.is_capitalised(from)) {
            last = Some(words.next().filter(|at| source.word(*at).len() > 2 && source.word(*at)[0] == *initial)? + 1);
        }
        last
    }

    /// A legal form may be added, dropped or spelled out, but "Acme GmbH" is not "Acme AG".
    fn form_agrees(&self, source: &Text, parts: &[Part], run: Run) -> bool {
        let mut claimed = parts.iter().filter_map(|part| part.known).filter(|word| word.is_legal_form).peekable();
        let mut printed = Vec::new();
        let mut next = run.to;
        while next < run.to + 8 && !source.token(next).starts_cell() {
            match NAME_WORDS.longest(source, next, source.len()) {
                Some((to, word)) if word.is_legal_form => next = (to, printed.push(word.group)).0,
                _ if source.token(next).class == Class::Mark => next += 1,
                _ => break,
            }
        }
        printed.is_empty() || claimed.peek().is_none() || claimed.any(|word| printed.contains(&word.group))
    }

    /// A state may be added, dropped or abbreviated, but "Salem, Oregon" is not "Salem, MA".
    fn has_other_region(&self, source: &Text, run: Run) -> bool {
        let text = &self.text;
        let mut towns = text.all().tokens().rev().filter(|at| text.token(*at).is_letters());
        let Some((town, claimed)) = towns.find_map(|at| Some((text.word(at), region_after(text, at)?))) else {
            return false;
        };
        let printed = source.find(town, run).last().and_then(|town| region_after(source, town.to - 1));
        // "CA" is Canada too.
        let is_same =
            |printed: &str| printed.ends_with(claimed) || claimed.ends_with(printed) || printed.starts_with(claimed);
        printed.is_some_and(|printed| !is_same(printed))
    }

    /// How well a stretch of the source bears out a description: the run of its words, if most are there
    /// and none of its numbers is missing. Models join, cut and rewrap descriptions, but do not reword them.
    pub fn find_description(&self, source: &Text, within: Run) -> Option<Run> {
        let letters = source.squeezed(within);
        let (mut found, mut missing, mut run) = (0, 0, None::<Run>);
        for at in self.text.all().tokens().filter(|at| !self.text.word(*at).is_empty()) {
            let word = self.text.word(at);
            let whole = source.find(word, within).next();
            let is_near = || {
                word.len() > 3
                    && (memchr::memmem::find(letters, word).is_some()
                        || within.tokens().any(|at| is_printed_as(word, source, at)))
            };
            let group = |word: &[u8]| NAME_WORDS.get(word).map(|known| known.group);
            let is_spelled_otherwise =
                || group(word).is_some() && within.tokens().any(|at| group(source.word(at)) == group(word));
            match whole {
                Some(hit) => {
                    run = run.or(Some(hit)).map(|run| {
                        if hit.from == run.to || hit.from == run.to + 1 { Run::new(run.from, hit.to) } else { run }
                    })
                }
                None if self.text.token(at).is_digits() => return None,
                None if is_near() || is_spelled_otherwise() => {}
                // "75 mg" is not "75 mcg", however long the rest of the description is.
                None if word.len() <= 3
                    && self.text.before(at).is_digits()
                    && !self.text.token(at + 1).is_letters() =>
                {
                    return None;
                }
                None if Hints::of_word(&self.text, at).has(Hint::Negation) => return None,
                // A word with one letter changed is misread, and no tidying.
                None if word.len() > 3 && within.tokens().any(|at| differs_by_a_letter(word, source.word(at))) => {
                    return None;
                }
                None => missing += word.len(),
            }
            found += word.len();
        }
        (4 * missing <= found && run.is_none_or(|run| !self.drops_negation(source, run))).then(|| run.unwrap_or(within))
    }
}

/// The code of the state or province that follows a town: `US-OR` for "Oregon", and `OR` for itself.
fn region_after(text: &Text, town: usize) -> Option<&str> {
    let at = town + 1 + usize::from(text.token(town + 1).mark == b',');
    let code = text.printed_token(at);
    let named = PLACES.longest(text, at, text.len()).and_then(|(_, place)| place.region);
    named.or_else(|| places::is_region(&format!("US-{code}")).then_some(code))
}

/// Whether the words come from two names that stand side by side: "Ann Ruiz" from "Ann Lee and Joe Ruiz".
fn is_blend(source: &Text, hits: &[Run]) -> bool {
    let is_other_word = |at: usize| {
        source.is_capitalised(at)
            && source.word(at).len() > 1
            && NAME_WORDS.get(source.word(at)).is_none()
            && !hits.iter().any(|hit| hit.tokens().contains(&at))
    };
    // In a list of "Lee, Ann" above "Ruiz, Joe", a comma joins each name.
    let is_over_lines = matches!(hits, [first, last] if source.line_of(*first) != source.line_of(*last));
    let comma = |at: usize| usize::from(is_over_lines && source.token(at).mark == b',');
    let is_cut = |hit: &&Run| {
        let next = hit.to + comma(hit.to);
        (source.token(hit.from).gap == Gap::Space && is_other_word((hit.from - 1).saturating_sub(comma(hit.from - 1))))
            || (source.token(next).gap == Gap::Space && is_other_word(next))
    };
    let cut: Vec<usize> = hits.iter().filter(is_cut).map(|hit| hit.from).collect();
    let parts_names = |at: usize| {
        source.token(at).starts_cell()
            || matches!(source.token(at).mark, b',' | b';' | b'&' | b'/' | b'(' | b':')
            || (source.token(at).class == Class::Word && !source.is_capitalised(at))
    };
    cut.iter().min().zip(cut.iter().max()).is_some_and(|(first, last)| {
        (first + 1..=*last).any(|at| parts_names(at) || Hints::of_word(source, at).has(Hint::Conjunction))
    })
}

/// "Gen." for "General".
fn is_cut_short(word: &[u8], source: &Text, at: usize) -> bool {
    source.token(at + 1).mark == b'.' && source.word(at).len() > 2 && word.starts_with(source.word(at))
}

fn differs_by_a_letter(a: &[u8], b: &[u8]) -> bool {
    a.len() == b.len() && a.iter().zip(b).filter(|(a, b)| a != b).count() == 1
}

/// Whether a word is printed at this token, but for a letter that OCR may have mistaken.
fn is_printed_as(word: &[u8], source: &Text, at: usize) -> bool {
    let printed = source.word(at);
    word.len().abs_diff(printed.len()) <= 2
        && is_same_word(word, printed, source.is_upper_case(at) && is_in_capitals(source))
}

/// A till prints capitals alone. In any other text, a name with one letter changed is another name.
fn is_in_capitals(source: &Text) -> bool {
    !source.source().bytes().take(400).any(|byte| byte.is_ascii_lowercase()) && source.line_count() > 8
}

/// Equal but for one letter's twin, or for "ue" in place of "ü".
fn is_same_word(a: &[u8], b: &[u8], is_faded: bool) -> bool {
    let shared = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let (short, long) = if a.len() <= b.len() { (&a[shared..], &b[shared..]) } else { (&b[shared..], &a[shared..]) };
    match (short, long) {
        _ if a.len() < 3 => a == b,
        ([], []) => true,
        ([x, short @ ..], [y, long @ ..]) if short == long => {
            TWINS.iter().chain(LOOKALIKES.iter().filter(|_| is_faded)).any(|set| set.contains(x) && set.contains(y))
        }
        ([b'm', short @ ..], [b'r', b'n', long @ ..]) => short == long,
        (_, [b'e', long @ ..]) => {
            shared > 0
                && b"aou".contains(&a[shared - 1])
                && (short == long || is_same_word(short, long, false) && short.len() != long.len())
        }
        _ => false,
    }
}

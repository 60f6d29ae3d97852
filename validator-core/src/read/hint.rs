//! Small words that change what a value means: "not", "previous", "withdrawals". They are listed in `data/hints.txt`.
//!
//! A hint is always whole words, of a document or of a field's name, and never a part of one.

use std::sync::LazyLock;

use crate::{
    table,
    text::{Lexicon, Run, Text},
};

macro_rules! hints {
    ($($variant:ident $name:literal,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Hint { $($variant,)* }

        const NAMES: &[(&str, Hint)] = &[$(($name, Hint::$variant),)*];
    };
}

hints! {
    Negation "negation", Yes "yes", No "no", Plus "plus", Minus "minus", Conjunction "conjunction",
    Outflow "outflow", Inflow "inflow", Reduction "reduction", Signed "signed", Ledger "ledger", Gain "gain",
    Balance "balance", Carried "carried", Previous "previous", Current "current", Cumulative "cumulative",
    Heading "heading", PageBreak "page_break", Result "result", Low "low", High "high",
    Cents "cents", Count "count", Headcount "headcount", Sum "sum", Average "average", Price "price", Ratio "ratio", DatePart "date_part", Date "date", Year "year",
    Quote "quote", Start "start", Opening "opening", End "end", Term "term", Deadline "deadline", Arrival "arrival", Vendor "vendor",
    Selection "selection", Granted "granted", Refused "refused",
    Outdated "outdated", Machine "machine", Command "command", NotPayable "not_payable", Ditto "ditto", Through "through",
    Issuer "issuer", Reader "reader", Title "title", Code "code", Email "email", Street "street",
    Greeting "greeting", Honorific "honorific", PerShare "per_share", People "people",
}

/// A set of hints.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Hints(u64);

static HINTS: LazyLock<Lexicon<Hints>> = LazyLock::new(|| {
    let table = table::file!("hints.txt");
    let mut hints = Lexicon::<Hints>::for_tables(&[table]);
    for (key, phrases) in table::rows(table) {
        let named = NAMES.iter().filter(|(name, _)| key.split(' ').any(|written| written == *name));
        let meant = named.fold(0, |all, (_, hint)| all | 1 << *hint as u64);
        phrases.for_each(|phrase| hints.entry(phrase).into_iter().for_each(|known| known.0 |= meant));
    }
    hints
});

impl From<Hint> for Hints {
    fn from(hint: Hint) -> Self {
        Self(1 << hint as u64)
    }
}

impl Hints {
    /// The hints of a stretch of text. Where phrases overlap, the longest counts.
    pub fn within(text: &Text, run: Run) -> Self {
        let (mut found, mut rest) = (0, run);
        while let Some((phrase, hints)) = HINTS.first(text, rest) {
            (found, rest.from) = (found | hints.0, phrase.to);
        }
        Self(found)
    }

    /// The hints of the one phrase that fills a run.
    pub fn of_phrase(text: &Text, run: Run) -> Self {
        HINTS.get(text.squeezed(run)).copied().unwrap_or_default()
    }

    pub fn of_word(text: &Text, index: usize) -> Self {
        Self::of_phrase(text, Run::new(index, index.saturating_add(1)))
    }

    pub fn of(words: &str) -> Self {
        let text = Text::new(words.into());
        Self::within(&text, text.all())
    }

    pub fn has(self, hint: Hint) -> bool {
        self.0 & 1 << hint as u64 != 0
    }

    pub fn has_any(self, hints: &[Hint]) -> bool {
        hints.iter().any(|hint| self.has(*hint))
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_hint_in_the_file_exists() {
        for written in table::rows(table::file!("hints.txt")).flat_map(|(key, _)| key.split(' ')) {
            assert!(written == "nothing" || NAMES.iter().any(|(name, _)| *name == written), "{written}");
        }
    }

    #[test]
    fn a_part_of_a_word_is_no_hint() {
        assert!(Hints::of("late fee").has(Hint::Reduction) && !Hints::of("coffee").has(Hint::Reduction));
    }
}

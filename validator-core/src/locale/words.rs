//! The words that dates, durations and numbers are written with.

use std::sync::LazyLock;

use crate::{table, text::Lexicon};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Day,
    Week,
    Month,
    Year,
}

/// All that one word can be.
#[derive(Debug, Default)]
pub struct Word {
    /// A bit for each month that it names: "listopad" is October in Croatian and November in Polish.
    pub months: u16,
    pub unit: Option<Unit>,
    pub cardinal: Option<u16>,
    pub ordinal: Option<u16>,
    /// The power of ten that it multiplies a number by.
    pub scale: Option<u16>,
    pub era: Option<u16>,
    /// Counted from Monday.
    pub weekday: Option<u16>,
    pub is_qualifier: bool,
    pub is_joiner: bool,
}

pub static WORDS: LazyLock<Lexicon<Word>> = LazyLock::new(|| {
    let tables = [
        ("month", include_str!("../../data/locale/months.txt")),
        ("unit", include_str!("../../data/locale/units.txt")),
        ("cardinal", include_str!("../../data/locale/cardinals.txt")),
        ("ordinal", include_str!("../../data/locale/ordinals.txt")),
        ("", include_str!("../../data/words.txt")),
    ];
    let mut words = Lexicon::<Word>::for_tables(&tables.map(|(_, table)| table));
    for (kind, table) in tables {
        for (key, entries) in table::rows(table) {
            let (kind, value) = if kind.is_empty() { key.split_once(' ').unwrap_or((key, "")) } else { (kind, key) };
            for entry in entries {
                words.entry(entry).into_iter().for_each(|word| word.learn(kind, value));
            }
        }
    }
    words
});

impl Word {
    fn learn(&mut self, kind: &str, value: &str) {
        let number = value.parse().ok();
        match (kind, value) {
            ("month", _) => self.months |= 1 << number.unwrap_or(0),
            ("unit", "day") => self.unit = Some(Unit::Day),
            ("unit", "week") => self.unit = Some(Unit::Week),
            ("unit", "month") => self.unit = Some(Unit::Month),
            ("unit", _) => self.unit = Some(Unit::Year),
            ("cardinal", _) => self.cardinal = number,
            ("ordinal", _) => self.ordinal = number,
            ("scale", _) => self.scale = number,
            ("era", _) => self.era = number,
            ("weekday", _) => self.weekday = number,
            ("qualifier", _) => self.is_qualifier = true,
            _ => self.is_joiner = true,
        }
    }
}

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
    /// The era that a single letter stands for.
    pub era_initial: Option<u16>,
    pub persian_month: Option<u16>,
    /// Days from the document's own date: 1 for "tomorrow".
    pub offset: Option<i8>,
    /// 12 for "noon".
    pub hour: Option<u16>,
    /// Counted from Monday.
    pub weekday: Option<u16>,
    pub is_qualifier: bool,
    pub is_joiner: bool,
}

const TABLES: [(&str, &str); 5] = [
    ("month", table::file!("locale/months.txt")),
    ("unit", table::file!("locale/units.txt")),
    ("cardinal", table::file!("locale/cardinals.txt")),
    ("ordinal", table::file!("locale/ordinals.txt")),
    ("", table::file!("words.txt")),
];

/// Calls `learn` with each word's kind, value and spelling.
fn read(tables: &[(&str, &str)], learn: &mut dyn FnMut(&str, &str, &str)) {
    for (kind, table) in tables {
        for (key, entries) in table::rows(table) {
            let (kind, value) = if kind.is_empty() { key.split_once(' ').unwrap_or((key, "")) } else { (*kind, key) };
            entries.for_each(|entry| learn(kind, value, entry));
        }
    }
}

pub static WORDS: LazyLock<Lexicon<Word>> = LazyLock::new(|| {
    let mut words = Lexicon::<Word>::for_tables(&TABLES.map(|(_, table)| table));
    read(&TABLES, &mut |kind, value, entry| words.entry(entry).into_iter().for_each(|word| word.learn(kind, value)));
    words
});

/// The words that a length of time is found by: its unit, or the "net" of "net 30", which has none.
/// Every word of a contract is looked up here, and few get past the first look.
pub static UNITS: LazyLock<Lexicon<Option<Unit>>> = LazyLock::new(|| {
    let mut units = Lexicon::for_tables(&TABLES.map(|(_, table)| table));
    read(&[TABLES[1], TABLES[4]], &mut |kind, value, entry| {
        if kind == "unit" || kind == "net" {
            units.entry(entry).into_iter().for_each(|unit| *unit = Unit::named(value));
        }
    });
    units
});

impl Unit {
    fn named(name: &str) -> Option<Self> {
        let units = [("day", Self::Day), ("week", Self::Week), ("month", Self::Month), ("year", Self::Year)];
        units.into_iter().find(|(known, _)| *known == name).map(|(_, unit)| unit)
    }
}

impl Word {
    fn learn(&mut self, kind: &str, value: &str) {
        let number = value.parse().ok();
        match kind {
            "month" => self.months |= 1 << number.unwrap_or(0),
            "unit" => self.unit = Unit::named(value),
            "cardinal" => self.cardinal = number,
            "ordinal" => self.ordinal = number,
            "scale" => self.scale = number,
            "era" => self.era = number,
            "initial" => self.era_initial = number,
            "persian" => self.persian_month = number,
            "offset" => self.offset = value.parse().ok(),
            "hour" => self.hour = number,
            "weekday" => self.weekday = number,
            "qualifier" => self.is_qualifier = true,
            "joiner" => self.is_joiner = true,
            _ => {}
        }
    }
}

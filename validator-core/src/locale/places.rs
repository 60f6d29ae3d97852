//! Countries and their regions: names, currencies and the order of their dates.

use std::sync::LazyLock;

use crate::{table, text::Lexicon};

const COUNTRIES: &str = table::file!("locale/countries.txt");
const REGIONS: &str = table::file!("locale/regions.txt");

/// What a name can stand for. "Georgia" is both.
#[derive(Default)]
pub struct Place {
    /// ISO 3166-1: `US`.
    pub country: Option<&'static str>,
    /// ISO 3166-2: `US-NY`.
    pub region: Option<&'static str>,
    /// "Swiss" names a law, but is no address.
    pub is_alias: bool,
}

pub static PLACES: LazyLock<Lexicon<Place>> = LazyLock::new(|| {
    let aliases = table::file!("countries.txt");
    let mut places = Lexicon::<Place>::for_tables(&[aliases, COUNTRIES, REGIONS]);
    for (table, is_alias) in [(aliases, true), (COUNTRIES, false), (REGIONS, false)] {
        for (key, names) in table::rows(table) {
            for name in names {
                let Some(place) = places.entry(name) else { continue };
                place.is_alias = is_alias;
                if key.contains('-') { place.region = Some(key) } else { place.country = key.get(..2) }
            }
        }
    }
    places
});

static COUNTRY_KEYS: LazyLock<Vec<&str>> = LazyLock::new(|| table::rows(COUNTRIES).map(|(key, _)| key).collect());
static REGION_KEYS: LazyLock<Vec<&str>> = LazyLock::new(|| table::rows(REGIONS).map(|(key, _)| key).collect());

/// The rest of the key that starts with a code.
fn row(keys: &[&'static str], code: &str) -> Option<&'static str> {
    let key = keys.get(keys.partition_point(|key| *key < code))?;
    key.strip_prefix(code).filter(|rest| rest.is_empty() || rest.starts_with(' '))
}

pub fn is_country(code: &str) -> bool {
    row(&COUNTRY_KEYS, code).is_some()
}

/// Takes an ISO 3166-2 code such as `US-NY`.
pub fn is_region(code: &str) -> bool {
    row(&REGION_KEYS, code).is_some()
}

/// The currencies that a country uses, or has used in living paperwork.
pub fn currencies_of(country: &str) -> impl Iterator<Item = &'static str> {
    row(&COUNTRY_KEYS, country).unwrap_or_default().split_ascii_whitespace()
}

/// The country of a VAT id's or an IBAN's first two letters.
pub fn country_of_prefix(identifier: &[u8]) -> Option<String> {
    let prefix = std::str::from_utf8(identifier.get(..2)?).ok()?.to_ascii_uppercase();
    let digits = identifier.iter().filter(|byte| byte.is_ascii_digit()).count();
    match prefix.as_str() {
        _ if digits < 7 || identifier.get(2..4)?.iter().all(u8::is_ascii_alphabetic) => None,
        "EL" => Some("GR".into()),
        "XI" => Some("GB".into()),
        _ => is_country(&prefix).then_some(prefix),
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[expect(clippy::enum_variant_names, reason = "they are used without the type's name")]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
    YearFirst,
}

/// Takes a country in upper case or a language in lower case.
pub fn date_order(code: &str) -> DateOrder {
    static ORDERS: LazyLock<Vec<(&str, DateOrder)>> = LazyLock::new(|| {
        let mut orders = Vec::new();
        for (name, codes) in table::rows(table::file!("locale/date-orders.txt")) {
            orders.extend(
                codes.map(|code| (code, if name == "mdy" { DateOrder::MonthFirst } else { DateOrder::YearFirst })),
            );
        }
        orders
    });
    ORDERS
        .iter()
        .find(|(listed, _)| listed.as_bytes().first_chunk::<2>() == code.as_bytes().first_chunk() && *listed == code)
        .map_or(DateOrder::DayFirst, |(_, order)| *order)
}

/// What a caller's locale tag says.
#[derive(Debug, Clone, Default)]
pub struct Locale {
    pub date_order: Option<DateOrder>,
}

impl Locale {
    /// Takes `en-US`, `de`, `zh-Hant-TW` and `en_GB.UTF-8`.
    pub fn parse(tag: &str) -> Option<Self> {
        let mut parts = tag.split('.').next()?.split(['-', '_']);
        let language = parts.next()?.to_ascii_lowercase();
        if !(2..=3).contains(&language.len()) || !language.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return None;
        }
        let country = parts.find(|part| part.len() == 2).map(str::to_ascii_uppercase);
        let date_order = match &country {
            Some(country) if !is_country(country) => return None,
            Some(country) => Some(date_order(country)),
            // English alone is written both ways.
            None => (language != "en").then(|| date_order(&language)),
        };
        Some(Self { date_order })
    }
}

//! What a plain schema leaves unsaid: a field's kind, meaning and labels, from its name, title and type.

use super::{
    Field, Types,
    compile::Layer,
    constraint::{Constraint, Format},
};
use crate::read::date::RECENT_YEARS;
use crate::{
    json::Json,
    read::{
        hint::{Hint, Hints},
        label::Label,
        meaning::{
            Family,
            Meaning::{self, *},
            Meanings,
        },
        vocabulary,
    },
    text::Text,
    wire::Kind,
};

/// The last words of names under which a model sums up, explains or classifies.
const OWN_WORDS: [&str; 27] = [
    "summary",
    "notes",
    "note",
    "comment",
    "comments",
    "reason",
    "reasoning",
    "rationale",
    "explanation",
    "details",
    "remarks",
    "overview",
    "category",
    "categories",
    "type",
    "kind",
    "status",
    "language",
    "sentiment",
    "tags",
    "topic",
    "topics",
    "classification",
    "confidence",
    "purpose",
    "frequency",
    "method",
];

/// The last words of names that ask which thing it is, and not how much.
const NAMING_WORDS: [&str; 8] = ["code", "id", "ref", "reference", "name", "label", "description", "address"];

/// Pydantic's pattern for a `Decimal` in a string.
pub fn is_decimal(layer: &Layer) -> bool {
    layer.schema.get("pattern").and_then(Json::as_str).is_some_and(|pattern| pattern.starts_with("^(?!^[-+.]*$)"))
        || layer.schema.get("format").and_then(Json::as_str) == Some("decimal")
}

/// `invoiceNumber` and `invoice_number` as "invoice number".
fn spaced(name: &str) -> String {
    let mut words = String::new();
    let mut last = ' ';
    for c in name.chars() {
        if c.is_ascii_uppercase() && last.is_ascii_lowercase() {
            words.push(' ');
        }
        words.push(if matches!(c, '_' | '-') { ' ' } else { c.to_ascii_lowercase() });
        last = c;
    }
    words
}

/// Fills in what the spec left open, and returns the labels that the field gets by default.
pub fn complete(field: &mut Field, name: &str, owner: &str, layers: &[Layer]) -> Vec<String> {
    let (name, owner) = (spaced(name), spaced(owner));
    let has_stated_meaning = field.meaning.is_some();
    field.description =
        layers.iter().find_map(|layer| layer.schema.get("description")?.as_str()).unwrap_or_default().into();
    field.path_hints = field.path.split('/').map(|step| Hints::of(&spaced(step))).fold(Hints::default(), Hints::union);
    field.name_hints = Hints::of(&name);
    field.description_hints = Hints::of(&field.description);
    field.year = [&name, &owner, &field.description].into_iter().find_map(|words| only_year(words));
    if field.kind == Kind::Quote {
        return Vec::new();
    }
    if field.role.is_some() {
        field.kind = if field.types.allows(Types::NUMBER) || layers.iter().any(is_decimal) {
            Kind::Number
        } else if field.types.allows(Types::BOOLEAN) {
            Kind::Choice
        } else {
            Kind::FreeText
        };
        return Vec::new();
    }
    if field.is_inferred && field.holds_one_value() {
        field.kind = kind_from_type(field, layers).unwrap_or_else(|| kind_from_name(&name));
        field.meaning = field.meaning.or_else(|| meaning_from_name(field, &name, &owner));
        field.kind =
            field.meaning.and_then(|meaning| kind_of(meaning, field.kind, !has_stated_meaning)).unwrap_or(field.kind);
        let last_word = name.rsplit(' ').next().unwrap_or_default();
        if field.kind == Kind::Number {
            field.kind = match last_word {
                "days" => Kind::Days,
                "months" => Kind::Months,
                _ => Kind::Number,
            };
        }
        if field.path_hints.union(field.description_hints).has(Hint::Cents) && field.minor_units == 0 {
            field.minor_units = 2;
        }
        field.is_no_amount = OWN_WORDS.contains(&last_word) || NAMING_WORDS.contains(&last_word);
        let is_described = last_word == "description" && !field.is_in_list;
        field.may_be_reworded |= !has_stated_meaning && (OWN_WORDS.contains(&last_word) || is_described);
    }
    field.is_inferred &= !has_stated_meaning;
    field.must_appear_once |= field.meaning == Some(PaymentTerms) && !field.is_in_list;
    if has_stated_meaning || name.is_empty() || !field.properties.is_empty() {
        return Vec::new();
    }
    // The title of a definition names its type, not this field.
    let title = layers
        .first()
        .and_then(|layer| layer.schema.get("title")?.as_str())
        .filter(|_| spaced(&field.name) == name)
        .map(String::from);
    let is_nested = !owner.is_empty() && !field.is_in_list;
    let qualified = is_nested.then(|| format!("{owner} {name}"));
    // The "Date" at the top of a letter is not its `hearing.date`.
    let is_vague = is_nested && matches!(&*name, "date" | "number" | "total" | "amount");
    [
        (!is_vague).then(|| name.trim_end_matches(" cents").into()),
        title.filter(|_| !is_vague),
        qualified,
        (is_nested && name == "name").then_some(owner),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn only_year(words: &str) -> Option<u32> {
    let numbers = words.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
    let mut years = numbers.filter(|year| RECENT_YEARS.contains(year));
    years.next().filter(|_| years.next().is_none())
}

fn kind_from_type(field: &Field, layers: &[Layer]) -> Option<Kind> {
    let is_date = |constraint: &Constraint| matches!(constraint, Constraint::Format(Format::Date | Format::DateTime));
    let is_enum = field.constraints.iter().any(|constraint| matches!(constraint, Constraint::OneOf(_)));
    if field.types == Types::ANY && !is_enum {
        None
    } else if is_enum && kind_from_name(&spaced(&field.name)) == Kind::Currency {
        Some(Kind::Currency)
    } else if is_enum || field.types.allows(Types::BOOLEAN) {
        Some(Kind::Choice)
    } else if field.types.allows(Types::NUMBER) || layers.iter().any(is_decimal) {
        Some(Kind::Number)
    } else {
        field.constraints.iter().any(is_date).then_some(Kind::Date)
    }
}

fn kind_from_name(name: &str) -> Kind {
    match name.trim_end_matches(" code").rsplit(' ').next().unwrap_or_default() {
        "currency" => Kind::Currency,
        "country" | "nationality" => Kind::Country,
        "iban" => Kind::Iban,
        "address" | "location" | "state" | "province" | "jurisdiction"
            if !name.split(' ').any(|word| matches!(word, "mail" | "email" | "ip" | "web")) =>
        {
            Kind::Place
        }
        _ => Kind::Text,
    }
}

/// A field's name is read as a document's label would be.
fn meaning_from_name(field: &Field, name: &str, owner: &str) -> Option<Meaning> {
    let read = |name: &str, family: Family| {
        let text = Text::new(name.trim_start_matches("stated ").trim_end_matches(" cents").into());
        let label = Label::read(&text, text.all(), family);
        let senses = label.senses.without(Meanings::of(&[
            Adjustment,
            OtherAmount,
            OtherDate,
            OtherCode,
            OtherPeriod,
            Net,
            Gross,
        ]));
        let meanings = if senses.specific.is_empty() { senses.general } else { senses.specific };
        let column =
            label.all_meanings.intersection(Meanings::of(&[LineAmount, Total])).iter().next().map(|_| LineAmount);
        // A date that is called "due" is no amount.
        let column = column.filter(|_| !matches!(family, Family::Date | Family::ClauseDate));
        let found = if field.is_in_list {
            meanings.intersection(Meanings::of(&[Quantity, UnitPrice, Description])).iter().next().or(column)
        } else {
            meanings.without(Meanings::of(&[Quantity, UnitPrice, LineAmount, Description])).iter().next()
        };
        // "Net pay" is no subtotal.
        let is_mixed = label.all_meanings.meets(Meanings::of(&[Net, Gross]))
            && label.all_meanings.meets(Meanings::of(&[Paid, Quantity, UnitPrice]))
            && !field.is_in_list;
        // "Hire date" is no date of issue.
        let is_other_event = family == Family::Date && label.all_meanings.has(OtherPeriod);
        found.filter(|_| !is_mixed && !is_other_event && label.unknown_words == 0 && !text.has_digits(text.all()))
    };
    let families: &[Family] = match field.kind {
        Kind::Number if name.ends_with(" days") || name.ends_with(" months") => &[Family::Duration],
        Kind::Number => &[Family::Amount],
        Kind::Date => &[Family::Date, Family::ClauseDate],
        Kind::Text if field.path_hints.has(Hint::Date) => &[Family::Date, Family::ClauseDate],
        Kind::Text | Kind::Iban if field.is_in_list => &[Family::Words],
        Kind::Text if name.ends_with("payment terms") || matches!(name, "terms" | "terms of payment") => {
            &[Family::Duration]
        }
        Kind::Text | Kind::Iban => &[Family::Code, Family::Words, Family::Law],
        _ => &[],
    };
    let is_about_another = !owner.is_empty() && !field.is_in_list && !matches!(field.kind, Kind::Number);
    let name = if is_about_another { format!("{owner} {name}") } else { name.into() };
    // "customer_id" names no party, and "customer_tax_id" is not the vendor's.
    let is_wrong = |meaning: &Meaning| match meaning {
        Vendor | Customer => {
            name.contains(' ') && !name.ends_with(" name")
                || matches!(&*name, "to" | "from" | "account name" | "account holder")
        }
        TaxId => ["customer", "client", "buyer"].iter().any(|party| name.split(' ').any(|word| word == *party)),
        Party | SigningDate | Renewal | EarlyPayment | Incorporation => true,
        _ => false,
    };
    families.iter().find_map(|family| read(&name, *family)).filter(|meaning| !is_wrong(meaning))
}

pub fn kind_of(meaning: Meaning, by_type: Kind, is_inferred: bool) -> Option<Kind> {
    Some(match (meaning, Family::of(meaning)?) {
        (TaxId, _) => Kind::TaxId,
        (Iban, _) => Kind::Iban,
        (Term, _) => Kind::Months,
        (Description, _) => Kind::Text,
        (_, Family::Amount) => Kind::Number,
        (_, Family::Date | Family::ClauseDate) if by_type == Kind::Text => return None,
        (_, Family::Date | Family::ClauseDate) => Kind::Date,
        (_, Family::Code) if by_type == Kind::Number => Kind::Number,
        (_, Family::Code) => Kind::Identifier,
        (_, Family::Words) if by_type != Kind::Text => by_type,
        (_, Family::Words) => Kind::Name,
        (_, Family::Duration) if by_type == Kind::Text && is_inferred => Kind::Text,
        (_, Family::Duration) => Kind::Days,
        (_, Family::Law) => Kind::Place,
    })
}

/// Whether a plain schema speaks of an invoice, and has no way to say that a document is something else.
pub fn is_for_invoices(title: &str, fields: &[Field]) -> bool {
    let names = fields[0].properties.iter().take(200).map(|property| spaced(&property.name));
    let words = Text::new(names.chain([spaced(title)]).collect::<Vec<_>>().join(";\n"));
    let has = |phrase: &[u8]| words.contains(phrase, words.all());
    let names_other = vocabulary::senses_in(&words, words.all()).specific.has(OtherDocument);
    has(b"invoice") && !names_other && ![&b"documenttype"[..], b"invoicetype", b"kind"].into_iter().any(has)
}

/// Whether a name asks for the document's own words, with or without a value beside it. A `quote` may be a price.
pub fn is_verbatim(name: &str) -> bool {
    matches!(&*spaced(name), "source text" | "source quote" | "source snippet" | "verbatim" | "verbatim text")
}

/// Of an object's properties, the one that this one is a quote for: `value` for `source_text`, `total` for `total_quote`.
pub fn quoted_by<'a>(name: &str, properties: &[&'a str]) -> Option<&'a str> {
    let words = spaced(name);
    let is_quote = |words: &str| {
        let text = Text::new(words.into());
        Hints::of_phrase(&text, text.all()).has(Hint::Quote)
    };
    let mut cuts = [0].into_iter().chain(words.match_indices(' ').map(|(at, _)| at));
    let subject = cuts.find(|at| is_quote(&words[*at..])).map(|at| if at == 0 { "value" } else { &words[..at] })?;
    properties.iter().copied().find(|other| spaced(other) == subject)
}

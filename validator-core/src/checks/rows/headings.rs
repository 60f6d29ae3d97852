//! Which column of a table is a field's, by its heading and the field's name and description.

use crate::{
    checks::{context::Check, record::NodeId},
    read::{
        hint::Hint,
        label::Label,
        meaning::{Family, Meaning, Strength},
        table::{Column, Table},
    },
    spec::{Field, FieldId, Fit, describes},
    text::Run,
};

/// How a heading stands to a field.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum HeadingMatch {
    /// It heads another year, an earlier value or a running balance.
    Excludes,
    None,
    Possible,
    Described,
    Named,
    /// It has the year, or the "previous", that sets this field apart from its neighbours.
    Qualified,
}

/// Words that make a column another figure of the same name.
const QUALIFIERS: [Hint; 3] = [Hint::Previous, Hint::Cumulative, Hint::Balance];

/// What a column's year or qualifier says of a field, whatever else its heading has. `year` is the one that is wanted.
pub fn by_qualifier(field: &Field, year: Option<u32>, column: &Column) -> HeadingMatch {
    let qualifiers = || {
        QUALIFIERS.into_iter().filter(|hint| column.hints.has(*hint) && (field.is_in_list || *hint != Hint::Balance))
    };
    let is_wanted = |hint| {
        field.path_hints.has(hint)
            || field.description_hints.has(hint)
            || (hint == Hint::Previous && field.path_hints.has(Hint::Opening))
    };
    match (year, column.year) {
        (Some(wanted), Some(printed)) if wanted == printed => HeadingMatch::Qualified,
        (Some(_), Some(_)) => HeadingMatch::Excludes,
        _ if qualifiers().any(|hint| !is_wanted(hint)) && !field.has_stated_labels => HeadingMatch::Excludes,
        _ if qualifiers().any(|hint| hint != Hint::Balance && field.name_hints.has(hint)) => HeadingMatch::Qualified,
        _ if column.hints.has(Hint::Current) && field.name_hints.has_any(&[Hint::Previous, Hint::Cumulative]) => {
            HeadingMatch::Excludes
        }
        _ => HeadingMatch::None,
    }
}

/// All that a column's heading says, read once for any number of fields.
struct Reading {
    lines: Vec<(Run, Label, Matches)>,
}

type Matches = Vec<(FieldId, Fit)>;

impl Reading {
    fn of(check: &Check, column: &Column) -> Self {
        let read = |line: &Run| {
            (*line, Label::read(check.text, *line, Family::Amount), check.spec.labels.matches(check.text, *line))
        };
        Self { lines: column.heading.iter().map(read).collect() }
    }
}

pub fn naming(check: &Check, field: &Field, column: &Column) -> HeadingMatch {
    naming_by(check, field, column, &Reading::of(check, column))
}

fn naming_by(check: &Check, field: &Field, column: &Column, reading: &Reading) -> HeadingMatch {
    let by_line = reading.lines.iter().map(|(line, label, matches)| by_words(check, field, *line, label, matches));
    let (best, naming_lines) = by_line.fold((HeadingMatch::None, 0), |(best, count), own| {
        (best.max(own), count + usize::from(own > HeadingMatch::None))
    });
    // "Gross" above "weight" is more than "weight" alone.
    let by_words = if naming_lines > 1 && best == HeadingMatch::Described { HeadingMatch::Named } else { best };
    // A meter's start reading is no current one.
    let is_result = column.hints.has_any(&[Hint::Result, Hint::Current])
        && field.name_hints.has(Hint::Result)
        && !field.path_hints.has(Hint::Start);
    match by_qualifier(field, field.year, column) {
        HeadingMatch::Excludes => HeadingMatch::Excludes,
        HeadingMatch::Qualified if by_words > HeadingMatch::None => HeadingMatch::Qualified,
        HeadingMatch::Qualified => HeadingMatch::Described,
        _ if is_result => by_words.max(HeadingMatch::Described),
        _ => by_words,
    }
}

fn by_words(check: &Check, field: &Field, heading: Run, as_amount: &Label, matches: &Matches) -> HeadingMatch {
    let built_in = field.meaning.and_then(|meaning| {
        let label = match meaning {
            Meaning::Description if as_amount.all_meanings.has(meaning) => {
                Label::read(check.text, heading, Family::Words)
            }
            _ => *as_amount,
        };
        // "Total" and "Price" may head the amounts as well.
        let may_be_amount =
            meaning == Meaning::LineAmount && !label.is_empty() && !label.senses.general.has(Meaning::Quantity);
        label.senses.strength(meaning).or(may_be_amount.then_some(Strength::Possible))
    });
    let own = matches.iter().find(|(named, _)| *named == field.id).map(|(_, fit)| *fit);
    // "Shipped" for `quantity_shipped`.
    let is_in_name = || {
        own.is_some()
            && matches!(field.meaning, None | Some(Meaning::Quantity))
            && describes(&field.name, check.text, heading)
    };
    if built_in >= Some(Strength::General) || own >= Some(Fit::HoldsLabel) {
        HeadingMatch::Named
    } else if field.is_inferred && (describes(&field.description, check.text, heading) || is_in_name()) {
        HeadingMatch::Described
    } else if built_in.is_some() || own.is_some() {
        HeadingMatch::Possible
    } else {
        HeadingMatch::None
    }
}

/// The columns of one table, against the fields of one kind of item.
pub struct Headings<'a> {
    pub table: &'a Table,
    /// For each column, the field that it names best.
    pub owners: Vec<Option<(HeadingMatch, &'a Field)>>,
}

impl<'a> Headings<'a> {
    pub fn new(check: &Check<'a>, item: &'a Field, table: &'a Table) -> Self {
        let owner = |column: &Column| {
            let fields = item.properties.iter().rev().map(|property| &check.spec.fields[property.field]);
            let reading = Reading::of(check, column);
            let named = fields
                .filter(|_| !column.heading.is_empty())
                .map(|field| (naming_by(check, field, column, &reading), field));
            named.filter(|(naming, _)| *naming >= HeadingMatch::Described).max_by_key(|(naming, _)| *naming)
        };
        let mut headings = Self { table, owners: table.columns.iter().map(owner).collect() };
        if headings.owners.first().is_some_and(Option::is_none) {
            headings.owners[0] = headings.named_after_list(check, item).map(|field| (HeadingMatch::Described, field));
        }
        headings
    }

    /// The `name` of `medications`, where the first column is headed "Medication".
    fn named_after_list(&self, check: &Check<'a>, item: &Field) -> Option<&'a Field> {
        let mut fields = item.properties.iter().map(|property| &check.spec.fields[property.field]);
        let name = fields.find(|field| field.name == "name" && self.column_of(field).is_none())?;
        let list = item.path.rsplit('/').nth(1)?.trim_end_matches('s');
        describes(list, check.text, self.label(0)).then_some(name)
    }

    /// The headings over an item's row.
    pub fn over(check: &Check<'a>, item: NodeId) -> Option<Self> {
        let tables = check.document.tables();
        let (table, _) = tables.row_at(check.nodes[item].row?)?;
        Some(Self::new(check, check.nodes[item].field, &tables.all[table]))
    }

    /// One heading that names a field may do so by chance.
    pub fn are_of_item(&self) -> bool {
        self.owners.iter().flatten().count() >= 2
    }

    /// A field's one column. "Price" twice over says nothing, and a description may name both money in and money out.
    pub fn column_of(&self, field: &Field) -> Option<usize> {
        let own = || {
            self.owners.iter().enumerate().filter_map(|(at, owner)| {
                owner.filter(|(_, named)| named.id == field.id).map(|(naming, _)| (naming, at))
            })
        };
        let (best, column) = own().max()?;
        let is_one_way =
            self.table.columns[column].hints.has_any(&[Hint::Inflow, Hint::Outflow]) && best == HeadingMatch::Described;
        (own().filter(|(naming, _)| *naming == best).count() == 1 && !is_one_way).then_some(column)
    }

    pub fn label(&self, column: usize) -> Run {
        self.table.columns[column].heading.last().copied().unwrap_or_default()
    }
}

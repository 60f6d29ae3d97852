//! Cues of a value, or a null, in an item of a list.

use std::cell::OnceCell;

use super::{
    claim::has_changed_word,
    range::{end_of_range, wanted_end},
};
use crate::{
    checks::{
        context::Check,
        lookup::Match,
        record::{Hit, Node, NodeId},
        rows::{direction::Flow, headings::HeadingMatch},
        score::rows::{Spare, is_no_fields},
    },
    document::years,
    exact::Exact,
    read::{hint::Hint, meaning::Meaning::*, number::Number, party},
    text::{Run, Text},
    wire::Kind,
};

pub struct InRow<'c, 'a> {
    pub check: &'c Check<'a>,
    pub node: &'c Node<'a>,
    /// The line of the item's row.
    pub line: Option<usize>,
    /// The items before and after it.
    pub neighbours: [Option<NodeId>; 2],
    pub heading: Option<HeadingMatch>,
    /// The item's quantity times its price is its amount, give or take a rounding.
    pub multiplies: bool,
    /// The list's amounts reach their total.
    pub adds_up: bool,
    /// The sum of this field over all items is printed.
    pub is_summed: bool,
    pub spare: Option<Spare>,
    /// What `lines_up` found, since several cues ask.
    pub alignment: OnceCell<Option<bool>>,
}

impl<'c, 'a> InRow<'c, 'a> {
    fn siblings(&self) -> impl Iterator<Item = &'c Node<'a>> {
        let (nodes, own) = (&self.check.nodes, self.node);
        nodes[own.parent].children.iter().take(64).map(|id| &nodes[*id]).filter(move |other| !std::ptr::eq(*other, own))
    }

    /// The same field in the items before and after.
    fn peers(&self) -> impl Iterator<Item = &'c Node<'a>> {
        let (nodes, field) = (&self.check.nodes, self.node.field.id);
        let peer = move |item: NodeId| {
            nodes[item].children.iter().take(64).map(|id| &nodes[*id]).find(|it| it.field.id == field)
        };
        self.neighbours.into_iter().flatten().filter_map(peer)
    }

    fn is_figure(&self) -> bool {
        self.node.number().is_some()
    }

    fn is_proven(&self) -> bool {
        multiplies(self) || lines_add_up(self)
    }

    /// Whether the value stands as those of its neighbours do. None where they show nothing.
    fn lines_up(&self) -> Option<bool> {
        let (text, own) = (self.check.text, &self.node.hits);
        let agrees = |peer: &Node| own.iter().any(|own| peer.hits.iter().any(|other| is_same_column(text, own, other)));
        let cells = |hit: &Hit| text.cell_count(text.line_of(hit.run));
        // A row that is laid out otherwise can speak for a value, but not against it.
        let is_alike =
            |peer: &Node| peer.hits.first().zip(own.first()).is_some_and(|(a, b)| cells(a) == cells(b) && cells(a) > 1);
        let is_witness = |peer: &&Node| self.line.is_some() && !self.is_proven() && (is_alike(peer) || agrees(peer));
        *self.alignment.get_or_init(|| self.peers().filter(is_witness).map(agrees).max())
    }
}

fn is_same_column(text: &Text, a: &Hit, b: &Hit) -> bool {
    let cell = |hit: &Hit| (text.cell_position(hit.run.from), text.cell_count(text.line_of(hit.run)));
    let later =
        |hit: &Hit| (hit.run.to..text.cell_end(hit.run.to - 1)).filter(|at| text.token(*at).is_digits()).count();
    let is_same_part =
        || text.token(a.run.from).starts_cell() && text.token(b.run.from).starts_cell() || later(a) == later(b);
    let (left, right) = (text.columns(text.cell(a.run.from)), text.columns(text.cell(b.run.from)));
    let is_same_cell = cell(a) == cell(b) || (text.is_padded() && left.start < right.end && right.start < left.end);
    is_same_cell && is_same_part()
}

/// What the model's word is worth before the text is heard.
pub fn value_of_an_item(_: &InRow) -> bool {
    true
}

pub fn item_in_plain_schema(value: &InRow) -> bool {
    value.node.field.is_inferred
}

pub fn on_its_row(value: &InRow) -> bool {
    value.node.place().is_some_and(|place| Some(value.check.text.line_of(place)) == value.line)
}

/// A description that is not on its row, although the row has words of its own or lies far from it.
pub fn away_from_its_row(value: &InRow) -> bool {
    let Some((place, line)) =
        value.node.place().zip(value.line).filter(|_| value.node.field.meaning == Some(Description))
    else {
        return false;
    };
    let text = value.check.text;
    let (first, last) = (text.line_of(place), text.before(place.to).line());
    let has_own_words =
        || value.spare.and_then(|spare| spare.words).is_some_and(|words| text.squeezed(words).len() > 5);
    let distance = first.saturating_sub(line).max(line.saturating_sub(last));
    distance > 2 || (distance > 0 && has_own_words())
}

/// "Subtotal" and a row of figures describe nothing.
pub fn describes_nothing(value: &InRow) -> bool {
    let text = value.check.text;
    let is_no_name = |place: Run| {
        place.tokens().all(|at| !text.token(at).is_letters()) || (!on_its_row(value) && party::is_label(text, place))
    };
    value.node.field.meaning == Some(Description) && value.node.place().is_some_and(is_no_name)
}

/// A date or a name is printed on the first row of its group, and holds for the rows below.
pub fn printed_once_for_its_group(value: &InRow) -> bool {
    let is_above = |place: Run| Some(value.check.text.line_of(place)) < value.line;
    let is_shared = |peer: &Node| peer.json == value.node.json && peer.place() == value.node.place();
    !value.is_figure() && value.node.place().is_some_and(is_above) && value.peers().next().is_some_and(is_shared)
}

pub fn item_without_a_row(value: &InRow) -> bool {
    value.line.is_none()
}

pub fn under_its_heading(value: &InRow) -> bool {
    value.heading >= Some(HeadingMatch::Described)
}

pub fn under_a_likely_heading(value: &InRow) -> bool {
    value.heading == Some(HeadingMatch::Possible)
}

pub fn under_another_heading(value: &InRow) -> bool {
    matches!(value.heading, Some(HeadingMatch::None | HeadingMatch::Excludes))
}

/// Items may be blocks of keys and values.
pub fn under_its_key(value: &InRow) -> bool {
    let InRow { check, node, .. } = *value;
    let is_keyed = |hit: &Hit| check.naming(node.field, hit).key >= Match::Possible;
    value.heading.is_none() && check.spec.labels.covers(node.field.id) && node.hits.iter().any(is_keyed)
}

pub fn in_line_with_neighbours(value: &InRow) -> bool {
    value.lines_up() == Some(true)
}

pub fn out_of_line(value: &InRow) -> bool {
    value.lines_up() == Some(false)
}

pub fn multiplies(value: &InRow) -> bool {
    value.multiplies && value.is_figure()
}

/// An amount that is the product of two other figures of its row, which the schema does not ask for.
pub fn product_of_its_row(value: &InRow) -> bool {
    let InRow { check, node, .. } = *value;
    let is_open = node.field.meaning == Some(LineAmount) && !value.is_proven() && spare_figure_on_row(value);
    let Some(own) = node.hits.first().and_then(|hit| hit.number).filter(|_| is_open) else { return false };
    let before = check.document.numbers().within(Run::new(check.text.line_around(own.run).from, own.run.from));
    let last = &before[before.len().saturating_sub(4)..];
    let gives_it =
        |(at, a): (usize, &Number)| last[at + 1..].iter().any(|b| a.size().times(b.size()) == Some(own.size()));
    last.iter().enumerate().any(gives_it)
}

/// A quantity and a price multiply alike if they are swapped, but a count is whole, and printed without decimals.
pub fn quantity_like_a_count(value: &InRow) -> bool {
    is_count_and_price(value) == Some(true)
}

pub fn quantity_like_a_price(value: &InRow) -> bool {
    is_count_and_price(value) == Some(false)
}

fn is_count_and_price(value: &InRow) -> Option<bool> {
    let of = |meaning| Some(&value.check.nodes[value.check.child_meaning(value.node.parent, meaning)?]);
    let quantity = of(Quantity).filter(|_| matches!(value.node.field.meaning, Some(Quantity | UnitPrice)))?;
    let is_formatted = |node: &Node| Some(node.hits.first()?.number?.is_formatted);
    let (count, price) = (quantity.amount()?.abs(), of(UnitPrice).filter(|price| price.has_value()));
    match (is_formatted(quantity), price.and_then(is_formatted)) {
        (Some(true), Some(false)) => Some(false),
        (Some(false), Some(true)) => Some(true),
        _ if count.is_whole() && count < 100.into() => {
            Some(price.and_then(Node::amount).is_none_or(|it| count <= it.abs() || !it.is_whole() || it.is_zero()))
                .filter(|is| *is)
        }
        _ => price.is_none().then_some(false),
    }
}

/// Money in and money out, where one field takes from both.
pub fn in_a_column_of_movements(value: &InRow) -> bool {
    let InRow { check, node, .. } = *value;
    let is_one = |hit: &Hit| {
        let ((table, row), number) = check.document.tables().row_at(check.text.line_of(hit.run)).zip(hit.number)?;
        Flow::printed(&check.document.tables().all[table], row, number)
    };
    node.field.is_inferred
        && node.field.meaning == Some(LineAmount)
        && node.hits.iter().any(|hit| is_one(hit).is_some())
}

/// Of a statement's years, a field that names none means the last.
pub fn in_the_wanted_year(value: &InRow) -> bool {
    is_of_wanted_year(value) == Some(true)
}

pub fn in_an_unwanted_year(value: &InRow) -> bool {
    is_of_wanted_year(value) == Some(false)
}

fn is_of_wanted_year(value: &InRow) -> Option<bool> {
    let InRow { check, node, .. } = *value;
    let own = node.hits.first()?.number.filter(|_| node.field.is_inferred && !value.is_proven())?;
    let is_previous = node.field.name_hints.has(Hint::Previous);
    // Of several figures in an item, one that names no year may be any figure at all.
    let is_dated = node.field.year.is_some() || is_previous || node.field.name_hints.has(Hint::Current);
    let is_open = is_dated || (spare_figure_on_row(value) && value.siblings().all(|other| other.number().is_none()));
    let figures = is_open.then(|| years::of_row(check.document, own.run))?;
    let latest = figures.iter().map(|(year, _)| *year).max()?;
    let wanted = node.field.year.unwrap_or(latest - u32::from(is_previous));
    figures.iter().filter(|(_, figure)| figure.magnitude == own.magnitude).map(|(year, _)| *year == wanted).max()
}

/// A schema's fields mostly come in the order of the columns.
pub fn in_the_schemas_order(value: &InRow) -> bool {
    let (text, own) = (value.check.text, value.node);
    let on_row =
        |node: &Node| node.place().filter(|place| Some(text.line_of(*place)) == value.line).map(|place| place.from);
    let is_like = |other: &&Node| other.number().is_some() == own.number().is_some() && other.content != own.content;
    let mut others = value.siblings().filter(is_like).filter_map(|other| Some((other.field.id, on_row(other)?)));
    let is_in_order = |at: usize| others.all(|(field, place)| (field < own.field.id) == (place < at));
    !value.is_proven() && !spare_figure_like_it(value) && on_row(own).is_some_and(is_in_order)
}

/// Its row has nothing like it to spare, and it stands where the next rows and the schema both put it.
pub fn in_a_regular_table(value: &InRow) -> bool {
    !spare_cell_on_row(value) && in_line_with_neighbours(value) && in_the_schemas_order(value)
}

/// An item's name or description is the first words of its row.
pub fn first_words_on_row(value: &InRow) -> bool {
    let (text, nodes) = (value.check.text, &value.check.nodes);
    let first_words = || {
        nodes[value.node.parent]
            .children
            .iter()
            .map(|id| &nodes[*id])
            .find(|it| it.text().is_some() && it.is_looked_up())
    };
    let is_first = |place: Run| (text.line_around(place).from..place.from).all(|at| !text.token(at).is_letters());
    value.node.text().is_some()
        && value.node.place().is_some_and(is_first)
        && first_words().is_some_and(|it| std::ptr::eq(it, value.node))
}

pub fn lines_add_up(value: &InRow) -> bool {
    value.adds_up && (value.node.field.meaning == Some(LineAmount) || value.node.field.meaning == Some(Description))
}

pub fn its_column_adds_up(value: &InRow) -> bool {
    value.is_summed
}

/// Its row has no other value of the sort, printed or claimed.
pub fn only_one_on_its_row(value: &InRow) -> bool {
    let own = value.node;
    let shape =
        |node: &Node| (node.number().is_some(), node.text().map(|it| it.bytes().any(|byte| byte.is_ascii_digit())));
    let is_like = |other: &Node| shape(other) == shape(own) && other.is_looked_up() && other.content != own.content;
    value.line.is_some() && !spare_cell_on_row(value) && !value.siblings().any(is_like)
}

pub fn spare_figure_on_row(value: &InRow) -> bool {
    value.is_figure() && spare_cell_on_row(value)
}

/// Last year's figure beside this year's, with no heading to decide between them.
pub fn spare_figure_like_it(value: &InRow) -> bool {
    let InRow { check, node, .. } = *value;
    let Some(own) = node.hits.first().and_then(|hit| hit.number).filter(|_| spare_figure_on_row(value)) else {
        return false;
    };
    let is_like = |other: &Number| {
        let is_alone = check
            .text
            .cell(other.run.from)
            .tokens()
            .all(|at| check.text.word(at).len() <= 3 || !check.text.token(at).is_letters());
        (other.is_formatted, other.is_percent, other.is_embedded) == (own.is_formatted, own.is_percent, false)
            && other.magnitude != own.magnitude
            && is_alone
            && check.text.cell_position(other.run.from) > 0
            && !check.is_explained(other.run)
            && !is_no_fields(check, node.parent, other.run)
    };
    !under_its_heading(value)
        && !value.is_proven()
        && check.document.numbers().within(check.text.line_around(own.run)).iter().any(is_like)
}

/// Another value of the item rests on the same words, and has no other place.
pub fn shares_a_cell(value: &InRow) -> bool {
    let [own] = value.node.hits[..] else { return false };
    let is_a_price = matches!(value.node.field.meaning, Some(UnitPrice | LineAmount));
    !is_a_price && value.siblings().any(|other| matches!(other.hits[..], [other] if other.run == own.run))
}

pub fn tidied_in_row(value: &InRow) -> bool {
    value.node.hits.first().is_some_and(|hit| !hit.is_exact)
}

pub fn letters_changed_in_row(value: &InRow) -> bool {
    has_changed_word(value.check.text, value.node)
}

/// A quantity of one, or the third of three figures.
pub fn follows_from_its_row(value: &InRow) -> bool {
    value.node.is_derivable
}

fn is_at_wanted_end(value: &InRow) -> Option<bool> {
    let hits = value.node.hits.iter().filter(|_| value.node.text().is_none_or(|text| text.contains(':')));
    let wanted = wanted_end(value.node.field);
    let is_a_bound = |hit: &Hit| {
        let end = end_of_range(value.check.text, hit.run);
        // A field that asks for neither end wants a figure of its own.
        if wanted.is_some() {
            end.map(|end| Some(end) == wanted)
        } else {
            (end.is_some() && value.is_figure()).then_some(false)
        }
    };
    let ends = hits.map(is_a_bound);
    ends.clone().flatten().max().filter(|is_wanted| *is_wanted || ends.clone().all(|end| end.is_some()))
}

pub fn its_end_of_a_range_in_row(value: &InRow) -> bool {
    value.node.field.is_inferred && is_at_wanted_end(value) == Some(true)
}

pub fn other_end_of_a_range_in_row(value: &InRow) -> bool {
    value.node.field.is_inferred && is_at_wanted_end(value) == Some(false)
}

/// What the model's word is worth before the text is heard.
pub fn null_of_an_item(_: &InRow) -> bool {
    true
}

pub fn empty_under_its_heading(null: &InRow) -> bool {
    under_its_heading(null)
}

pub fn spare_cell_on_row(null: &InRow) -> bool {
    null.spare.and_then(|spare| spare.like(null.node.field)).is_some()
}

/// The row prints a figure that, as this quantity or price, would give its amount.
pub fn spare_figure_multiplies(null: &InRow) -> bool {
    let InRow { check, node, .. } = *null;
    let figure = |meaning| check.nodes[check.child_meaning(node.parent, meaning)?].amount().map(|it| it.abs());
    let other = match node.field.meaning {
        Some(Quantity) => figure(UnitPrice),
        Some(UnitPrice) => figure(Quantity),
        _ => None,
    };
    let Some((other, line)) = other.zip(null.line) else { return false };
    let mut printed = check.document.numbers().within(check.text.line_around(check.text.line(line))).iter();
    printed.any(|it| !it.is_embedded && !check.is_explained(it.run) && it.size().times(other) == figure(LineAmount))
}

/// Every line of a bill has a description and an amount.
pub fn seldom_absent_in_row(null: &InRow) -> bool {
    matches!(null.node.field.meaning, Some(Description | LineAmount))
}

pub fn filled_in_neighbours(null: &InRow) -> bool {
    null.peers().any(Node::has_value)
}

pub fn null_without_a_row(null: &InRow) -> bool {
    null.line.is_none()
}

pub fn null_among_lines_that_add_up(null: &InRow) -> bool {
    null.adds_up && null.node.field.kind == Kind::Number && !(filled_in_neighbours(null) && spare_cell_on_row(null))
}

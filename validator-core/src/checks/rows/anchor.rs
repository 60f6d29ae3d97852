//! Finds each item's row. One of its values is the anchor: of the places where that is printed, the row is the one with
//! most of the item's other values around it.

use super::{Row, is_line_amount, values};
use crate::{
    checks::{
        context::Check,
        presence::{MOST_MISSES, NEAR},
        record::{Content, Hit, NodeId},
    },
    order::sorted_by,
    read::{
        meaning::{Meaning, Meanings},
        number::Number,
    },
    text::{Run, squeeze},
    wire::Code,
};

/// How many places are weighed for one item, in each stretch of the text.
const CANDIDATES: usize = 24;
/// So many tokens are searched for rows that fit better than one nearby, for all items of a list together. Without a
/// bound, a long list of misread rows would read the whole text for each.
const FAR_TOKENS: usize = 2_000_000;

/// What a place gets for each other value of the item: on its line, and else within two lines.
const FOR_WORDS: (i32, i32) = (12, 8);
const FOR_A_FIGURE: (i32, i32) = (6, 4);
/// The amount of a row is mostly printed again among the totals.
const FOR_BEING_A_SUM: i32 = -6;
/// This only breaks ties.
const FOR_ENDING_ITS_LINE: i32 = 1;

/// How much of an item stands around a place.
#[derive(Clone, Copy)]
struct Fit {
    score: i32,
    is_all_on_line: bool,
}

enum Placing<'a> {
    Own {
        anchor: NodeId,
        hit: Hit<'a>,
    },
    /// It fits best on a row that an earlier item has.
    Taken(Row),
    Nowhere,
}

struct Search {
    rows: Vec<Row>,
    /// For each line, the index of the row that stands on it.
    row_on_line: Vec<Option<u32>>,
    /// The token after the last row found. Rows mostly come in order.
    cursor: usize,
    far_tokens_left: usize,
    /// The items' figures share a line, so their words have to find the rows.
    by_words: bool,
}

/// The rows of a list's items, in the order of the document. Raises an error for two items on one row.
pub fn find_rows(check: &mut Check, list: NodeId) -> Vec<Row> {
    let mut search = Search {
        rows: Vec::new(),
        row_on_line: vec![None; check.text.line_count() + 1],
        cursor: 0,
        far_tokens_left: FAR_TOKENS,
        by_words: share_a_line(check, list),
    };
    for position in 0..check.nodes[list].children.len() {
        if position - search.rows.len() > MOST_MISSES {
            break;
        }
        let item = check.nodes[list].children[position];
        match search.place(check, item) {
            Placing::Own { anchor, hit } => search.add(check, item, anchor, hit),
            Placing::Taken(row) => raise_shared_row(check, item, row),
            Placing::Nowhere => {}
        }
    }
    sorted_by(&search.rows, |row| row.run.from)
}

impl Search {
    fn place<'a>(&mut self, check: &Check<'a>, item: NodeId) -> Placing<'a> {
        let mut taken = None;
        let free = anchors(check, item, self.by_words).find_map(|anchor| {
            let hit = self.best_free_place(check, item, anchor, &mut taken)?;
            (!is_anothers_quantity(check, item, anchor, &hit)).then_some((anchor, hit))
        });
        // A second copy of a row may find its amount again, among the totals.
        let is_as_good = |anchor: NodeId, hit: &Hit, (row, there): (Row, Fit)| {
            check.nodes[row.anchor].field.id == check.nodes[anchor].field.id
                && fit(check, item, anchor, hit).score + FOR_ENDING_ITS_LINE >= there.score
        };
        match (free, taken) {
            (Some((anchor, hit)), _) if taken.is_none_or(|taken| is_as_good(anchor, &hit, taken)) => {
                Placing::Own { anchor, hit }
            }
            (_, Some((row, _))) => Placing::Taken(row),
            (_, None) => Placing::Nowhere,
        }
    }

    /// Looks just after the last row, then further on, then before it, and stops at a line that has all of the item.
    /// `taken` gets the first row of another item on which this one fits.
    fn best_free_place<'a>(
        &mut self,
        check: &Check<'a>,
        item: NodeId,
        anchor: NodeId,
        taken: &mut Option<(Row, Fit)>,
    ) -> Option<Hit<'a>> {
        let (cursor, end) = (self.cursor, check.text.len());
        let near = check.text.line_around(Run::new(cursor + NEAR, cursor + NEAR)).to.clamp(cursor, end);
        let mut best: Option<(i32, Hit)> = None;
        'search: for within in [Run::new(cursor, near), Run::new(near, end), Run::new(0, cursor)] {
            if best.is_some() {
                let Some(left) = self.far_tokens_left.checked_sub(within.tokens().len()) else { break };
                self.far_tokens_left = left;
            }
            let hits = if within.is_empty() { Vec::new() } else { check.locate(anchor, within, CANDIDATES) };
            for hit in hits {
                let fit = fit(check, item, anchor, &hit);
                if let Some(row) = self.row_on_line[check.text.line_of(hit.run)].map(|at| self.rows[at as usize]) {
                    let is_twin = check.nodes[row.item].json == check.nodes[item].json;
                    *taken = taken.or(Some((row, fit)).filter(|_| fit.is_all_on_line || is_twin));
                    // One line may hold several items, side by side.
                    if is_twin || row.run.overlaps(hit.run) || !fit.is_all_on_line {
                        continue;
                    }
                }
                if best.is_none_or(|(score, _)| fit.score > score) {
                    best = Some((fit.score, hit));
                }
                if fit.is_all_on_line {
                    break 'search;
                }
            }
        }
        best.map(|(_, best)| rightmost(check, anchor, best))
    }

    fn add<'a>(&mut self, check: &mut Check<'a>, item: NodeId, anchor: NodeId, hit: Hit<'a>) {
        let line = check.text.line_of(hit.run);
        (self.row_on_line[line], self.cursor) = (Some(self.rows.len() as u32), hit.run.to);
        self.rows.push(Row { item, anchor, run: hit.run, line });
        if check.nodes[anchor].text().is_none() {
            // "500 ordered, 500 delivered": only the headings tell which of equal figures is the anchor's.
            let equal =
                (!is_line_amount(check, anchor)).then(|| check.locate(anchor, check.text.line_around(hit.run), 4));
            let others = equal.into_iter().flatten().filter(|other| other.run != hit.run);
            check.nodes[anchor].hits = [hit].into_iter().chain(others).collect();
        }
    }
}

/// A misread amount may equal another row's quantity. Then the item's own words find its row.
fn is_anothers_quantity(check: &Check, item: NodeId, anchor: NodeId, hit: &Hit) -> bool {
    let is_count = |number: &Number| {
        number.is_bare(check.text) && check.document.numbers().has_decimals && !is_last_figure(check, hit.run)
    };
    is_line_amount(check, anchor) && hit.number.is_some_and(is_count) && !fit(check, item, anchor, hit).is_all_on_line
}

fn raise_shared_row(check: &mut Check, later: NodeId, row: Row) {
    // The earlier item may have got the row only by copying this one's amount.
    let is_earlier_wrong =
        check.text.cell_count(row.line) > 1 && !fit(check, row.item, row.anchor, &row.run.into()).is_all_on_line;
    let is_copy = check.nodes[row.item].json.says_the_same(check.nodes[later].json);
    if is_earlier_wrong || is_copy || is_line_amount(check, row.anchor) {
        let (wrong, right) = if is_earlier_wrong { (row.item, later) } else { (later, row.item) };
        let message = format!(
            "{} and {} both rest on {}, which the document prints once.",
            check.name(right),
            check.name(wrong),
            check.cite(row.run)
        );
        check.raise(Code::NotInSource, "rows", wrong, message).at([row.run]).related(&[right]);
    }
}

/// The values that may fix an item's row, the most telling first.
fn anchors(check: &Check, item: NodeId, by_words: bool) -> impl Iterator<Item = NodeId> {
    let is_figure =
        |id: &NodeId| check.nodes[*id].number().is_some() && check.nodes[*id].field.meaning != Some(Meaning::Quantity);
    let figure =
        values(check, item).find(|id| is_line_amount(check, *id)).or_else(|| values(check, item).rfind(is_figure));
    let date = values(check, item).find(|id| matches!(check.nodes[*id].content, Content::Date(_)));
    let words = values(check, item)
        .filter(|id| check.nodes[*id].text().is_some())
        .max_by_key(|id| check.nodes[*id].text().map(str::len));
    // Where each item has a column of its own, their figures share a line. Then the words find the rows.
    let figure = figure.filter(|id| is_line_amount(check, *id) || !by_words);
    let (second, third) = if figure.is_some() || by_words { (words, date) } else { (date, words) };
    // The longest words may be the misread ones.
    let other_words = values(check, item)
        .find(|id| check.nodes[*id].text().is_some() && Some(*id) != words)
        .filter(|_| figure.is_none() && date.is_none());
    [figure, second, third, other_words].into_iter().flatten()
}

/// Whether the first two items have their last figures on one row of a table, and their words on other lines.
fn share_a_line(check: &Check, list: NodeId) -> bool {
    let line = |item: &NodeId| {
        let (mut anchors, all) = (anchors(check, *item, false), check.text.all());
        let figure = anchors.next().filter(|id| check.nodes[*id].number().is_some() && !is_line_amount(check, *id))?;
        let [only] = check.locate(figure, all, 2)[..] else { return None };
        let line = check.text.line_of(only.run);
        let words = check.locate(anchors.next()?, all, 1).pop()?;
        let own_line = check.text.line_of(words.run);
        (own_line != line && check.text.cell_count(own_line) > 1 && check.text.cell_count(line) > 1).then_some(line)
    };
    matches!(&check.nodes[list].children[..], [first, second, ..] if line(first).is_some_and(|own| line(second) == Some(own)))
}

/// Where the price of one is also the amount, the amount is the later of the two.
fn rightmost<'a>(check: &Check<'a>, anchor: NodeId, hit: Hit<'a>) -> Hit<'a> {
    let rest = Run::new(hit.run.to, check.text.line_around(hit.run).to);
    if is_line_amount(check, anchor) && !check.text.is_prose(check.text.line_of(rest)) {
        check.locate(anchor, rest, 3).pop().unwrap_or(hit)
    } else {
        hit
    }
}

fn is_last_figure(check: &Check, place: Run) -> bool {
    !check.text.has_digits(Run::new(place.to, check.text.line_around(place).to))
}

fn near(check: &Check, place: Run, lines: usize) -> Run {
    let line = check.text.line_of(place);
    let near = check.text.lines(line.saturating_sub(lines)..line + lines + 1);
    Run::new(near.from.max(place.from.saturating_sub(300)), near.to.min(place.to + 300))
}

fn fit(check: &Check, item: NodeId, anchor: NodeId, hit: &Hit) -> Fit {
    let text = check.text;
    let (line, near) = (text.line_around(hit.run), near(check, hit.run, 2));
    let (mut score, mut is_all_on_line) = (0, true);
    for id in values(check, item).filter(|id| *id != anchor) {
        let words = check.nodes[id].text().map(squeeze);
        let stands_in = |run: Run| match &words {
            Some(needle) => text.has_opening_of(needle, run),
            None => !check.locate(id, run, 1).is_empty(),
        };
        let (on_line, nearby) = if words.is_some() { FOR_WORDS } else { FOR_A_FIGURE };
        if stands_in(line) {
            score += on_line;
        } else {
            is_all_on_line = false;
            score += if stands_in(near) { nearby } else { 0 };
        }
    }
    let sums = Meanings::of(&[Meaning::Total, Meaning::Subtotal, Meaning::Due, Meaning::Paid]);
    let is_sum = |number| check.document.amount_label(number).senses.general.meets(sums);
    if !is_all_on_line && hit.number.is_some_and(|number| is_sum(number) || number.is_less_likely) {
        score += FOR_BEING_A_SUM;
    }
    if is_last_figure(check, hit.run) {
        score += FOR_ENDING_ITS_LINE;
    }
    Fit { score, is_all_on_line }
}

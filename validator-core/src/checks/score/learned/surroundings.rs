//! What the rest of the record says of a place: whose row it is on, and which other values stand there.

use crate::{
    checks::{
        context::Check,
        record::{Content, Hit, NodeId},
        rows::Row,
    },
    text::Run,
};

/// How many places of a value are weighed.
const PLACES: usize = 24;
/// An item may start so many lines over its row, and end so many under it.
const LINES_OVER: usize = 3;
const LINES_UNDER: usize = 8;
/// In a longer list of plain values, an item has only the place that was found for it, and knows only its neighbours.
const SHORT_LIST: usize = 30;

/// Where an item of a list of objects stands.
#[derive(Clone, Copy)]
pub struct Item {
    pub id: NodeId,
    /// The line of the value that fixed it, or of another if that is the one in question.
    pub row: usize,
    /// All from the row before it to the row after it.
    pub between_rows: Run,
}

impl<'a> Check<'a> {
    /// The item that a value belongs to.
    pub fn item_of(&self, id: NodeId) -> Option<Item> {
        let holders = std::iter::successors(Some(id), |id| Some(self.nodes[*id].parent).filter(|parent| *parent > 0));
        let mut items = holders.take_while(|id| self.nodes[*id].field.is_in_list).skip(1);
        let (item, row) = items.find_map(|id| Some((id, self.nodes[id].row?)))?;
        // A wrong value may have drawn its item to the row that prints it.
        let others = self.nodes[item].children.iter().take(32).filter(|other| **other != id);
        let mut lines = others.filter_map(|other| self.nodes[*other].place()).map(|place| self.text.line_of(place));
        let row = lines.clone().find(|line| *line == row).or_else(|| lines.next()).unwrap_or(row);
        let is_free = |line: &usize| self.row_lines.get(*line) != Some(&true);
        let first = (row.saturating_sub(LINES_OVER)..row).rev().take_while(is_free).last().unwrap_or(row);
        let last = (row + 1..=row + LINES_UNDER).take_while(is_free).last().unwrap_or(row);
        Some(Item { id: item, row, between_rows: self.text.lines(first..last + 1) })
    }

    pub fn rows_of(&self, list: NodeId) -> &[Row] {
        self.listings.iter().find(|listing| listing.list == list).map_or(&[], |listing| &listing.rows)
    }

    /// For a list of plain values or one of its items, the items that matter to it.
    pub fn fellow_items(&self, id: NodeId) -> &[NodeId] {
        let node = &self.nodes[id];
        let list = if node.content == Content::List { node } else { &self.nodes[node.parent] };
        let items = if list.content == Content::List { &list.children[..] } else { &[] };
        let first = items.partition_point(|item| *item < id).saturating_sub(SHORT_LIST);
        &items[first..items.len().min(first + 2 * SHORT_LIST)]
    }

    /// The places of a value that a lesson weighs. The other checks stop at one for a value in a list.
    pub fn own_places(&self, id: NodeId) -> Vec<Hit<'a>> {
        let node = &self.nodes[id];
        let is_in_short_list = (1..=SHORT_LIST).contains(&self.fellow_items(id).len());
        let within = self.item_of(id).map(|item| item.between_rows).or(is_in_short_list.then(|| self.text.all()));
        let found =
            within.filter(|_| !node.hits.is_empty()).map_or(Vec::new(), |within| self.locate(id, within, PLACES / 3));
        if found.is_empty() { node.hits.iter().take(PLACES).copied().collect() } else { found }
    }

    /// Whether a value is printed here, or in a list of plain values any item.
    pub fn is_own_place(&self, id: NodeId, run: Run) -> bool {
        let is_again = |own: Run| self.text.squeezed(own) == self.text.squeezed(run);
        let mut places = self.fellow_items(id).iter().chain([&id]).flat_map(|id| &self.nodes[*id].hits);
        places.any(|hit| hit.run.overlaps(run) || is_again(hit.run))
    }

    /// Whether this is the likeliest place of another value: of the same item, or else outside the lists.
    pub fn is_anothers_place(&self, id: NodeId, run: Run) -> bool {
        let others =
            if self.nodes[id].field.is_in_list { &self.nodes[self.nodes[id].parent].children } else { &self.singles };
        let mut others = others.iter().take(200).filter(|other| **other != id);
        others.any(|other| self.nodes[*other].place().is_some_and(|place| place.overlaps(run)))
    }
}

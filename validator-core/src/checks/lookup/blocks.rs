//! Whose block of an invoice a detail stands in, going by the headings and by the names that the record gives.

use crate::{
    checks::{context::Check, record::Hit},
    read::{
        meaning::{
            Family,
            Meaning::{self, *},
        },
        party,
    },
    text::Run,
    wire::Kind,
};

/// How far under a party's name or heading its details may stand.
const BLOCK_LINES: usize = 9;

impl<'a> Check<'a> {
    /// Where the record's name for a party is printed.
    pub fn places_of(&self, party: Meaning) -> &[Hit<'a>] {
        let name = self.single(&|field| field.meaning == Some(party) && field.kind == Kind::Name);
        name.map_or(&[], |id| &self.nodes[id].hits[..self.nodes[id].hits.len().min(8)])
    }

    /// How many lines under a name a detail stands, if it is in the name's block.
    pub fn lines_under(&self, name: Run, detail: Run) -> Option<usize> {
        let lines = self.text.line_of(detail).checked_sub(self.text.line_of(name));
        lines.filter(|lines| *lines <= BLOCK_LINES && party::is_same_column(self.text, name, detail))
    }

    /// The party that a tax id is labelled with, or in whose block it stands.
    pub fn block_of(&self, id: Run) -> Option<Meaning> {
        let (text, label) = (self.text, self.document.label(id, Family::Code));
        if let Some(named) = [Vendor, Customer].into_iter().find(|party| label.all_meanings.has(*party)) {
            return Some(named);
        }
        let keyed = if text.line_of(label.run) == text.line_of(id) && !label.run.is_empty() { label.run } else { id };
        let heading = party::heading(text, keyed, BLOCK_LINES);
        let distance = |party: Meaning| {
            let names = self.places_of(party).iter().filter(|name| text.token(name.run.from).starts_cell());
            let by_name = names.filter_map(|name| self.lines_under(name.run, keyed).or(self.lines_under(name.run, id)));
            by_name.chain(heading.filter(|heading| heading.party == party).map(|heading| heading.distance)).min()
        };
        match (distance(Vendor), distance(Customer)) {
            (vendor, Some(customer)) if vendor.is_none_or(|vendor| customer < vendor) => Some(Customer),
            (vendor, _) => vendor.map(|_| Vendor),
        }
    }
}

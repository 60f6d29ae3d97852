//! A record holds a table's figures in thousands, or in units, and not some of each.

use crate::{
    checks::{
        context::Check,
        record::{Hit, Node},
    },
    read::hint::{Hint, Hints},
    text::Run,
    wire::Code,
};

/// Outside a table, figures this near each other are in one scale.
const KEYED_LINES: usize = 4;

pub fn check(check: &mut Check) {
    let Some(model) = check.ids().find(|id| check.nodes[*id].hits.first().is_some_and(|hit| hit.is_scaled)) else {
        return;
    };
    let scaled = check.nodes[model].hits[0];
    let Some(scale) = scaled.number.and_then(|number| check.document.scale_of(number)) else { return };
    for id in check.ids() {
        let node = &check.nodes[id];
        if !node.is_faulty
            && !node.hits.is_empty()
            && is_of_money(node)
            && node.hits.iter().all(|hit| is_left_unscaled(check, hit, &scaled))
        {
            let (message, place) = (
                format!(
                    "{}, but {} gives its scale, which {} follows.",
                    check.claim(id),
                    check.cite(scale.run),
                    check.name(model)
                ),
                node.place(),
            );
            check.raise(Code::NotInSource, "scale", id, message).at(place).at([scale.run]).related(&[model]);
        }
    }
}

/// "Except per share data", and counts.
fn is_of_money(node: &Node) -> bool {
    let hints = node.field.name_hints.union(node.field.description_hints);
    !hints.has_any(&[Hint::Ratio, Hint::Price, Hint::Headcount, Hint::DatePart])
}

/// Whether a figure is printed like one that was scaled: in its column or another year's, or under a key close by.
fn is_left_unscaled(check: &Check, hit: &Hit, scaled: &Hit) -> bool {
    let (text, tables) = (check.text, check.document.tables());
    let place = |hit: &Hit| {
        let (line, number) = (text.line_of(hit.run), hit.number?);
        let label = Run::new(text.line(line).from, hit.run.from);
        let is_exempt = Hints::within(text, label).has_any(&[Hint::Ratio, Hint::Headcount]);
        let scale = check.document.scale_of(number).filter(|_| !is_exempt && !number.is_zero())?;
        let cell = tables.row_at(line).map(|(table, row)| {
            let is_of_no_year =
                |at: &usize| tables.all[table].columns.get(*at).is_none_or(|column| column.year.is_none());
            (table, row.column_of(hit.run).filter(is_of_no_year))
        });
        let is_keyed = text.before(hit.run.from).mark == b':' && line.abs_diff(text.line_of(scaled.run)) <= KEYED_LINES;
        (cell.is_some() || is_keyed).then_some((cell, number.decimals, scale.run))
    };
    !hit.is_scaled && place(hit).is_some_and(|own| place(scaled) == Some(own))
}

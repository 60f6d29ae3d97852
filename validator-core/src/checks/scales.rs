//! A record holds a table's figures in thousands, or in units, and not some of each.

use crate::{
    checks::{
        context::Check,
        record::{Hit, Node},
    },
    read::cue::{Cue, Cues},
    wire::Code,
};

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
    let cues = node.field.called.union(node.field.described);
    !cues.has_any(&[Cue::Ratio, Cue::Price, Cue::Headcount, Cue::DatePart])
}

/// Whether a figure is printed like one that was scaled, in the same table: in its column, or in that of another year.
fn is_left_unscaled(check: &Check, hit: &Hit, scaled: &Hit) -> bool {
    let (text, tables) = (check.text, check.document.tables());
    let place = |hit: &Hit| {
        let ((table, row), number) = tables.row_at(text.line_of(hit.run)).zip(hit.number)?;
        let is_exempt =
            row.label(text).is_some_and(|label| Cues::within(text, label).has_any(&[Cue::Ratio, Cue::Headcount]));
        let scale = check.document.scale_of(number).filter(|_| !is_exempt && !number.is_zero())?;
        let is_of_no_year =
            |column: &usize| tables.all[table].columns.get(*column).is_none_or(|column| column.year.is_none());
        Some((table, row.column_of(hit.run).filter(is_of_no_year), number.places, scale.run))
    };
    !hit.is_scaled && place(hit).is_some_and(|own| place(scaled) == Some(own))
}

//! The lines against the subtotal or the total, and the printed row that a gap points to.

use super::sum::{Sum, figure_or_printed};
use rust_decimal::Decimal;

use crate::{
    checks::{
        context::Check,
        lookup::Printed,
        record::{Content, NodeId},
        rows::{Row, arithmetic, carried, columns},
        totals::figures::{self, ADJUSTMENTS, Figure, Lines},
    },
    exact::Exact,
    read::{
        label,
        meaning::{Meaning::*, Meanings},
        number::Number,
        table::Role,
    },
    rule::Value,
    text::Run,
    wire::Code,
};

/// How far above its first item a list may have lost rows.
const LINES_ABOVE: usize = 8;

pub fn lines_add_up(check: &mut Check, lines: &Lines, adjustments: &[Figure]) {
    let (subtotal, total) = (figure_or_printed(check, Subtotal), figure_or_printed(check, Total));
    // Where several figures are called the subtotal and the record names none, only the total is sure.
    let is_one_of_many = |id: NodeId| {
        let printed = || check.printed_for(check.nodes[id].field);
        !check.nodes[id].has_value() && printed().windows(2).any(|pair| pair[0].value != pair[1].value)
    };
    let subtotal = subtotal.filter(|(subtotal, _)| total.is_none() || !is_one_of_many(subtotal.id));
    let listing = check.listings.iter().position(|listing| listing.list == lines.list);
    let after = listing.and_then(|listing| check.listings[listing].rows.last()).map(|row| row.run);
    let sum = |target: Figure, reached: Vec<Decimal>, operands: Vec<NodeId>| Sum {
        rule: "lines",
        target,
        operands,
        reached,
        after,
        labels: ADJUSTMENTS,
        terms: lines.count + 1,
    };
    let falls_short =
        |_: &Run| total.is_some_and(|(total, _)| !figures::reachable(lines.sum, adjustments).contains(&total.value));
    let brought = after.filter(falls_short).and_then(|row| old_balance(check, row)?.plus(lines.sum));
    let to_total = total.map(|(total, _)| {
        sum(
            total,
            [Some(lines.sum), brought]
                .into_iter()
                .flatten()
                .flat_map(|base| figures::reachable(base, adjustments))
                .collect(),
            [lines.list].into_iter().chain(adjustments.iter().map(|figure| figure.id)).collect(),
        )
    });
    let to_subtotal = subtotal.map(|(subtotal, _)| {
        // The lines may be gross, and the subtotal may be net of the discount or hold the charges.
        let signed = |figure: &Figure| {
            if check.nodes[figure.id].field.meaning == Some(Tax) {
                Figure { value: -figure.value, ..*figure }
            } else {
                *figure
            }
        };
        let mut reached = figures::reachable(lines.sum, &adjustments.iter().map(signed).collect::<Vec<_>>());
        reached.reverse();
        sum(subtotal, reached, vec![lines.list])
    });
    let is_exact = |sum: &Option<Sum>| {
        sum.as_ref().is_some_and(|sum| sum.gaps().any(|gap| gap.abs() <= check.units(sum.target.id, 1)))
    };
    let is_whole = is_exact(&to_subtotal) || is_exact(&to_total);
    let is_plain = [&to_subtotal, &to_total]
        .into_iter()
        .flatten()
        .any(|sum| sum.gaps().next().is_some_and(|gap| gap.abs() <= check.units(sum.target.id, 1)));
    if !is_whole && (unpriced_item(check, lines.list) || listing.is_some_and(|at| carried::is_listed(check, at))) {
        return;
    }
    if !is_plain {
        let dropped = |sum: &Option<Sum>, place: Option<(Figure, Option<Run>)>| {
            dropped_row(check, sum.as_ref()?, place?.1, listing, is_whole)
        };
        if let Some((run, target)) = dropped(&to_subtotal, subtotal).or_else(|| dropped(&to_total, total)) {
            let message = format!(
                "{} does not add up to {}, and has no item for {}.",
                check.name(lines.list),
                check.name(target),
                check.cite(run)
            );
            check.raise(Code::TotalMismatch, "lines", lines.list, message).at([run]).related(&[target]);
            return;
        }
    }
    let holds = [&to_subtotal, &to_total].into_iter().flatten().any(|sum| sum.holds(check));
    let stated = [to_subtotal, to_total].into_iter().flatten().find(|sum| check.nodes[sum.target.id].has_value());
    // Rows with no item may be just what makes a sum seem to hold.
    let is_carried = |row: &Row| {
        !arithmetic::proves_its_columns(check, row.item)
            && check.document.tables().row_at(row.line).is_some_and(|(_, row)| row.role == Role::Carried)
    };
    let has_carried_item = || listing.is_some_and(|listing| check.listings[listing].rows.iter().any(is_carried));
    let lacks_rows = (!is_whole || has_carried_item())
        && listing.is_some_and(|listing| !check.missing_rows(&check.listings[listing].rows).is_empty());
    let has_misread_item = || {
        check.nodes[lines.list]
            .children
            .iter()
            .flat_map(|item| &check.nodes[*item].children)
            .any(|id| check.nodes[*id].is_faulty)
    };
    let is_judged = !lacks_rows || has_misread_item();
    let is_sound = is_judged && (holds || stated.is_some_and(|sum| sum.judge(check))) && !lacks_rows;
    if let Some(listing) = listing {
        check.listings[listing].is_complete = is_sound;
    }
}

/// What a statement's table opens with, and adds into its total. A sum carried from an earlier page is not that.
fn old_balance(check: &Check, row: Run) -> Option<Decimal> {
    let tables = check.document.tables();
    let (table, _) = tables.row_at(check.text.line_of(row))?;
    let first = tables.all[table].rows.first().filter(|first| first.role == Role::Carried)?;
    let amount = check.document.numbers().within(first.cells.last()?.run).first()?;
    // The earlier page, whose items may be the missing ones, ends with the same sum.
    let is_carried = |number: &Number| {
        tables.row_at(check.text.line_of(number.run)).is_some_and(|(other, row)| {
            row.role == Role::Carried
                && tables.all[other].rows[0].role == Role::Item
                && tables.all[other].rows.last().is_some_and(|last| last.line == row.line)
        })
    };
    let mut earlier =
        check.document.numbers().equal(amount.size()).take_while(|other| other.run.from < amount.run.from);
    (!earlier.any(is_carried)).then(|| amount.value())
}

/// Raises a finding for an item whose amount is null, where its row prints one.
pub fn unpriced_item(check: &mut Check, list: NodeId) -> bool {
    let amounts = check.nodes[list].children.iter().filter_map(|item| check.child_meaning(*item, LineAmount));
    let mut denied =
        amounts.filter(|id| check.nodes[*id].content == Content::Null && !check.nodes[*id].is_faulty).take(50);
    let is_amount = |id: NodeId, printed: &Printed| {
        let mut neighbours =
            check.nodes[check.nodes[id].parent].children.iter().filter_map(|other| check.nodes[*other].place());
        printed.value != Value::Number(Decimal::ZERO) && !neighbours.any(|place| place.overlaps(printed.run))
    };
    let Some((id, printed)) =
        denied.find_map(|id| Some((id, columns::printed_in_row(check, id).filter(|printed| is_amount(id, printed))?)))
    else {
        return false;
    };
    let message = format!("{}, but {}.", check.claim(id), check.prints(&printed));
    check.raise(Code::MissedValue, "columns", id, message).candidate(Some(&printed));
    true
}

/// The printed row that makes up a gap, and the figure that the lines fall short of.
fn dropped_row(
    check: &Check,
    sum: &Sum,
    place: Option<Run>,
    listing: Option<usize>,
    may_be_whole: bool,
) -> Option<(Run, NodeId)> {
    if check.nodes[sum.target.id].is_faulty {
        return None;
    }
    let rows = &check.listings[listing?].rows;
    let last_row = rows.last()?.run;
    let last_place =
        check.nodes[sum.target.id].hits.iter().map(|hit| hit.run.from).chain(place.map(|run| run.from)).max()?;
    let is_subtotal = check.nodes[sum.target.id].field.meaning == Some(Subtotal);
    let shaped = check.unclaimed_rows(rows);
    let text = check.text;
    let is_row = |number: &&Number| {
        let (label, line) = (check.document.amount_label(number), text.line_of(number.run));
        let on_line = check.document.numbers().within(text.line_around(number.run));
        let is_last = on_line
            .iter()
            .rfind(|other| other.is_amount() && !other.is_bare(text))
            .is_none_or(|last| last.run.overlaps(number.run));
        let is_in_column = text.columns(number.run).end.abs_diff(text.columns(last_row).end) <= 1;
        let cells = text.cell_count(line);
        if check.document.tables().row_at(line).is_some_and(|(_, row)| row.role == Role::Carried) {
            return false;
        }
        if shaped.contains(&line)
            || (cells > 3
                && cells == text.cell_count(text.line_of(last_row))
                && is_in_column
                && !label.senses.general.has(Tax))
        {
            return true;
        }
        if may_be_whole {
            return false;
        }
        let is_among_rows = number.run.from < last_row.from;
        let is_reduction = label.senses.possible.has(Discount)
            || number.value().is_sign_negative() != sum.target.value.is_sign_negative();
        let is_charge = is_subtotal && label.senses.general.meets(Meanings::of(&[Shipping, ServiceCharge, Adjustment]));
        let is_plain =
            is_subtotal || is_among_rows || (label.is_empty() && !on_line.iter().any(|other| other.is_percent));
        let is_named = !label.senses.general.is_empty() && label.strays == 0;
        (is_last || is_in_column)
            && !label::is_aside(text, number.run.to - 1)
            && if is_named { is_charge && is_among_rows } else { is_plain && !is_reduction }
    };
    let within = Run::new(
        0,
        last_place.max(last_row.to + 200).min(if last_place > last_row.from { last_place } else { usize::MAX }),
    );
    let gaps =
        || sum.gaps().take(if may_be_whole { 1 } else { usize::MAX }).filter(|gap| gap.abs() > sum.tolerance(check));
    let fits =
        |gap: Decimal, number: &Number| !may_be_whole || gap.is_sign_negative() == number.value().is_sign_negative();
    let one = gaps()
        .find_map(|gap| check.unclaimed_amount(gap, within).filter(|number| fits(gap, number)).find(is_row))
        .map(|number| number.run);
    let last_amount = |line: &usize| {
        check
            .document
            .numbers()
            .within(check.text.line(*line))
            .iter()
            .rfind(|number| number.is_amount() && !number.is_bare(check.text))
    };
    let many = || {
        let missing = shaped
            .iter()
            .filter_map(last_amount)
            .try_fold(Decimal::ZERO, |missing, number| missing.plus(number.value()))?;
        gaps()
            .any(|gap| gap.minus(missing).is_some_and(|rest| rest.abs() <= sum.tolerance(check)))
            .then(|| shaped.first().map(|line| check.text.line(*line)))?
    };
    // Among many amounts, some make up any gap by chance. A line that is set like the rows shows what it really is.
    let model = text.line_of(last_row);
    let is_set_like_rows = |number: &&Number| {
        let (line, margin) = (text.line_of(number.run), |line| text.columns(text.cell(text.line(line).from)).start);
        let (cells, usual) = (text.cell_count(line), text.cell_count(model));
        text.columns(number.run).end == text.columns(last_row).end
            && margin(line) == margin(model)
            && cells > 1
            && (cells == usual || cells.min(usual) > 3)
            && gaps().next().is_some_and(|gap| number.size() <= gap.abs())
            && !check.is_claimed(number.run)
            && (cells > 4 || check.document.amount_label(number).senses.possible.is_empty())
            && check.document.tables().row_at(line).is_none_or(|(_, row)| row.role == Role::Item)
    };
    let alike = || {
        let amounts = check
            .document
            .numbers()
            .within(Run::new(text.line(rows[0].line.saturating_sub(LINES_ABOVE)).from, within.to));
        let mut alike =
            amounts.iter().filter(|number| number.is_formatted && !number.is_zero()).filter(is_set_like_rows);
        (text.is_padded() && !may_be_whole && !sum.holds(check)).then(|| Some(alike.next()?.run))?
    };
    Some((one.or_else(many).or_else(alike)?, sum.target.id))
}

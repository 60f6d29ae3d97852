//! Do the lines, the subtotal and the totals add up, and if not, whose fault is it?
//!
//! A misread figure or a printed row with no item is the model's. Tax-inclusive lines, withholding, deposits and
//! cash rounding are nobody's. What is left, with every figure copied faithfully, is the document's.

use rust_decimal::Decimal;

use super::{
    context::Check,
    operands::{self, Purpose},
    placement,
    record::{Content, NodeId},
    standing::{Printed, Standing},
    sums::{self, ADJUSTMENTS, Figure, Lines, Part},
};
use crate::{
    exact::Exact,
    gather::Gather,
    read::{
        label,
        meaning::{Meaning, Meaning::*, Meanings},
        number::Number,
    },
    rule::Value,
    spec::Role,
    text::Run,
    wire::{Code, Status},
};

pub fn check(check: &mut Check) {
    if !check.spec.meanings.meets(Meanings::of(&[Total, Subtotal])) && !check.spec.has_role(Role::CalculatedTotal) {
        return;
    }
    reductions_are_positive(check);
    rounding_has_its_sign(check);
    tax_has_every_rate(check);
    let adjustments = check.adjustments();
    let lines = check.lines();
    if let Some(lines) = &lines {
        lines_add_up(check, lines, &adjustments);
    }
    if let (Some(subtotal), Some(total)) = (check.figure(Subtotal), check.figure(Total)) {
        let operands: Vec<NodeId> = [subtotal].iter().chain(&adjustments).map(|figure| figure.id).gather();
        let reached = sums::reachable(subtotal.value, &adjustments);
        let after = check.nodes[subtotal.id].place();
        Sum { rule: "total", target: total, operands, reached, after, labels: ADJUSTMENTS, terms: 2 }.judge(check);
    }
    total_is_the_last_word(check, &adjustments, lines.as_ref());
    payment_adds_up(check);
    calculated_total(check, &adjustments, lines.as_ref());
}

fn reductions_are_positive(check: &mut Check) {
    let is_credit = [Total, Subtotal]
        .into_iter()
        .any(|meaning| check.figure(meaning).is_some_and(|figure| figure.value < Decimal::ZERO));
    for Figure { id, value } in [check.figure(Discount), check.figure(Paid)].into_iter().flatten() {
        if value < Decimal::ZERO && !is_credit && !check.nodes[id].field.is_guessed && !check.nodes[id].is_faulty {
            let message = format!(
                "{}, but it is positive when it reduces what is owed, whatever sign it is printed with.",
                check.claim(id)
            );
            check.raise(Code::InvalidFormat, "sign", id, message);
        }
    }
}

/// A cent or two the wrong way would pass for rounding itself.
fn rounding_has_its_sign(check: &mut Check) {
    let Some((rounding, total)) =
        check.figure(Rounding).zip(check.figure(Total)).filter(|(rounding, _)| !rounding.value.is_zero())
    else {
        return;
    };
    let mut adjustments = check.adjustments();
    adjustments.iter_mut().filter(|figure| figure.id == rounding.id).for_each(|figure| figure.value = -figure.value);
    let bases = || {
        check.figure(Subtotal).map(|subtotal| subtotal.value).into_iter().chain(check.lines().map(|lines| lines.sum))
    };
    let closes = |adjustments: &[Figure]| bases().any(|base| sums::reachable(base, adjustments).contains(&total.value));
    if !check.nodes[rounding.id].is_faulty && closes(&adjustments) && !closes(&check.adjustments()) {
        let (message, place) = (
            format!("{}, but it is negative only where it lowers the total.", check.claim(rounding.id)),
            check.nodes[rounding.id].place(),
        );
        check.raise(Code::TotalMismatch, "sign", rounding.id, message).related(&[total.id]).at(place);
    }
}

/// Where prices include the tax, no sum shows that a second rate was left out.
fn tax_has_every_rate(check: &mut Check) {
    let Some(tax) = check.figure(Tax).filter(|tax| !check.nodes[tax.id].is_faulty && !sums::closes_the_total(check))
    else {
        return;
    };
    let rate_on = |run: Run| {
        check
            .document
            .numbers()
            .within(check.text.line_around(run))
            .iter()
            .find(|number| number.is_percent)
            .map(|rate| rate.magnitude)
    };
    let node = &check.nodes[tax.id];
    let Some(own) = node
        .place()
        .and_then(rate_on)
        .filter(|_| !node.is_derivable && node.hits.iter().all(|hit| rate_on(hit.run).is_some()))
    else {
        return;
    };
    let is_other_rate = |printed: &&Printed| {
        rate_on(printed.run).is_some_and(|rate| rate != own) && printed.value != Value::Number(Decimal::ZERO)
    };
    if let Some(run) = check.printed_for(node.field).iter().find(is_other_rate).map(|printed| printed.run) {
        let message =
            format!("{}, but {} prints more tax, which that leaves out.", check.claim(tax.id), check.cite(run));
        check.raise(Code::TotalMismatch, "total", tax.id, message).at([run]);
    }
}

/// A figure, and what others say that it should be.
struct Sum {
    rule: &'static str,
    target: Figure,
    operands: Vec<NodeId>,
    /// The values that the operands allow, the plain sum first.
    reached: Vec<Decimal>,
    /// Where the operands end. Unlabelled amounts from there to the target may go into the sum.
    after: Option<Run>,
    labels: Meanings,
    /// How many roundings lie behind it.
    terms: usize,
}

impl Sum {
    fn gaps(&self) -> impl Iterator<Item = Decimal> {
        self.reached.iter().filter_map(|reached| self.target.value.minus(*reached))
    }

    fn tolerance(&self, check: &Check) -> Decimal {
        check.units(self.target.id, self.terms / 2 + 1)
    }

    fn holds(&self, check: &Check) -> bool {
        let is_payable = check.nodes[self.target.id].field.meaning != Some(Subtotal);
        self.gaps().any(|gap| {
            gap.abs() <= self.tolerance(check) || (is_payable && sums::is_cash_rounding(self.target.value, gap))
        })
    }

    fn relation(&self, check: &Check) -> String {
        let names: Vec<String> = self.operands.iter().map(|id| check.name(*id)).gather();
        format!("{}, which does not follow from {}", check.claim(self.target.id), operands::listed(&names))
    }

    /// Raises the finding that a failed sum calls for, if any. True where the sum is sound.
    fn judge(&self, check: &mut Check) -> bool {
        if self.holds(check) {
            return true;
        }
        let target = self.target.id;
        let has_faulty_item = |id: NodeId| {
            check.nodes[id].children.iter().any(|item| {
                check.nodes[*item].is_faulty
                    || check.nodes[*item].children.iter().any(|value| {
                        check.nodes[*value].is_faulty && check.nodes[*value].field.meaning == Some(LineAmount)
                    })
            })
        };
        let is_missed = |meaning: Meaning| {
            check
                .with_meaning(meaning)
                .is_some_and(|id| check.nodes[id].is_faulty || check.nodes[id].content == Content::Invalid)
        };
        if self.operands.iter().chain([&target]).any(|id| check.nodes[*id].is_faulty || has_faulty_item(*id))
            || self.labels.iter().any(is_missed)
        {
            let (message, place) = (format!("{}.", self.relation(check)), check.nodes[target].place());
            let was_faulty = check.nodes[target].is_faulty;
            check.raise(Code::TotalMismatch, self.rule, target, message).related(&self.operands).at(place);
            check.nodes[target].is_faulty = was_faulty;
            return false;
        }
        let last_place = check.nodes[target].hits.iter().map(|hit| hit.run.from).max();
        let between = self
            .after
            .zip(last_place)
            .map_or(Run::default(), |(after, last)| Run::new(check.text.line_around(after).to, last));
        let pool = check.pool(self.labels, between);
        let Some(parts) = self.gaps().find_map(|gap| sums::explain(gap, &pool, check.units(target, 1))) else {
            self.blame_document(check);
            return false;
        };
        if let Some((id, run)) = self.denied_tax(check, &parts) {
            let message = format!("{}, but the sum needs the amount on {}.", check.claim(id), check.cite(run));
            check.raise(Code::MissedValue, "null", id, message).at([run]).related(&[target]);
            return false;
        }
        // A second rate of tax is no excuse: the field holds them all.
        let tax = check.figure(Tax).filter(|tax| !check.nodes[tax.id].field.is_guessed && self.rule == "total");
        let is_plain_gap = || {
            self.gaps()
                .next()
                .is_some_and(|gap| gap > Decimal::ZERO && sums::explain(gap, &parts, check.units(target, 1)).is_some())
        };
        if let Some(tax) = tax.filter(|_| parts.iter().all(|part| part.meanings.has(Tax)) && is_plain_gap()) {
            let message = format!(
                "{}, but {} prints more tax, which that leaves out.",
                check.claim(tax.id),
                check.cite(parts[0].number.run)
            );
            check
                .raise(Code::TotalMismatch, self.rule, tax.id, message)
                .at(parts.iter().map(|part| part.number.run))
                .related(&[target]);
            return false;
        }
        true
    }

    /// A tax is known without its label: it is added, and it is a whole percentage of what it is added to.
    fn denied_tax(&self, check: &Check, parts: &[Part]) -> Option<(NodeId, Run)> {
        let id =
            check.with_meaning(Tax).filter(|id| check.nodes[*id].content == Content::Null && self.labels.has(Tax))?;
        let base = self.reached[0];
        let is_tax = |part: &&Part| {
            let rate = part.number.size().times(Decimal::ONE_HUNDRED).and_then(|amount| amount.over(base.abs()));
            let is_whole = |rate: Decimal| {
                rate.is_within(Decimal::new(2, 2), rate.rounded(0))
                    && (5..=27).contains(&i32::try_from(rate.rounded(0)).unwrap_or(0))
            };
            part.meanings.without(Tax.into()).is_empty()
                && self.target.value.abs() > base.abs()
                && rate.is_some_and(is_whole)
        };
        Some((id, parts.iter().find(is_tax)?.number.run))
    }

    fn blame_document(&self, check: &mut Check) {
        let target = self.target.id;
        let is_open = |id: &NodeId| {
            check
                .findings
                .iter()
                .any(|finding| finding.code == Code::Illegible && finding.field == check.nodes[*id].pointer)
        };
        if self.operands.iter().any(is_open) {
            return;
        }
        // Only a figure under its own label is surely the document's; in a guessed schema it may be any amount.
        if check.nodes[target].field.is_guessed
            && check.nodes[target].place().is_some_and(|place| check.text.is_prose(check.text.line_of(place)))
            && !check.is_labelled(target)
        {
            let (message, place) = (format!("{}.", self.relation(check)), check.nodes[target].place());
            check.raise(Code::TotalMismatch, self.rule, target, message).related(&self.operands).at(place);
            return;
        }
        let places: Vec<Run> = [target].iter().chain(&self.operands).filter_map(|id| check.nodes[*id].place()).gather();
        let message = format!(
            "{}: they come to {}. All are copied as printed, so a person must decide which is right, or ask the issuer.",
            self.relation(check),
            self.reached[0]
        );
        check.raise(Code::SourceConflict, self.rule, target, message).related(&self.operands).at(places);
    }
}

/// The record's figure, or else the one that the document prints for a key that is left out.
fn figure_or_printed(check: &Check, meaning: Meaning) -> Option<(Figure, Option<Run>)> {
    let id = check.with_meaning(meaning)?;
    match (check.figure(meaning), check.stand_in(id, Purpose::Faulting)) {
        (Some(figure), _) => {
            Some((figure, check.nodes[id].place())).filter(|_| check.nodes[id].status != Some(Status::Derived))
        }
        (None, Some(Printed { value: Value::Number(value), run, .. })) if check.nodes[id].field.minor_units == 0 => {
            Some((Figure { id, value: *value }, Some(*run)))
        }
        _ => None,
    }
}

fn lines_add_up(check: &mut Check, lines: &Lines, adjustments: &[Figure]) {
    let (subtotal, total) = (figure_or_printed(check, Subtotal), figure_or_printed(check, Total));
    let table = check.tables.iter().position(|table| table.list == lines.list);
    let after = table.and_then(|table| check.tables[table].rows.last()).map(|row| row.run);
    let sum = |target: Figure, reached: Vec<Decimal>, operands: Vec<NodeId>| Sum {
        rule: "lines",
        target,
        operands,
        reached,
        after,
        labels: ADJUSTMENTS,
        terms: lines.count + 1,
    };
    let to_total = total.map(|(total, _)| {
        sum(
            total,
            sums::reachable(lines.sum, adjustments),
            [lines.list].into_iter().chain(adjustments.iter().map(|figure| figure.id)).gather(),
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
        let mut reached = sums::reachable(lines.sum, &adjustments.iter().map(signed).gather());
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
    if !is_plain {
        let dropped = |sum: &Option<Sum>, place: Option<(Figure, Option<Run>)>| {
            dropped_row(check, sum.as_ref()?, place?.1, table, is_whole)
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
    let is_sound = holds || stated.is_some_and(|sum| sum.judge(check));
    if let Some(table) = table {
        check.tables[table].is_complete = is_sound;
    }
}

/// The printed row that makes up a gap, and the figure that the lines fall short of.
fn dropped_row(
    check: &Check,
    sum: &Sum,
    place: Option<Run>,
    table: Option<usize>,
    may_be_whole: bool,
) -> Option<(Run, NodeId)> {
    if check.nodes[sum.target.id].is_faulty {
        return None;
    }
    let rows = &check.tables[table?].rows;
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
    Some((one.or_else(many)?, sum.target.id))
}

/// A bill may print several totals. The right one is where its arithmetic ends.
fn total_is_the_last_word(check: &mut Check, adjustments: &[Figure], lines: Option<&Lines>) {
    let Some(total) = check.figure(Total).filter(|total| !check.nodes[total.id].is_faulty) else { return };
    if placement::best_standing(check, total.id).is_none_or(|(standing, _)| standing == Standing::Specific) {
        return;
    }
    let value_of = |meaning| {
        figure_or_printed(check, meaning)
            .filter(|(figure, _)| !check.nodes[figure.id].is_faulty)
            .map(|(figure, _)| figure.value)
    };
    let is_sound = |figure: &Figure| !check.nodes[figure.id].is_faulty;
    let base = check
        .figure(Subtotal)
        .map(|subtotal| subtotal.value)
        .or(lines.map(|lines| lines.sum))
        .filter(|_| adjustments.iter().all(is_sound));
    let from_parts =
        base.filter(|_| !adjustments.is_empty()).and_then(|base| sums::reachable(base, adjustments).first().copied());
    let from_cash = value_of(Change).zip(value_of(Paid)).and_then(|(change, paid)| paid.minus(change));
    let is_same = |other: Decimal| {
        other.minus(total.value).is_none_or(|gap| {
            gap.abs() <= check.units(total.id, 2)
                || sums::is_cash_rounding(other, gap)
                || sums::is_cash_rounding(total.value, gap)
        })
    };
    if [from_parts, from_cash].into_iter().flatten().any(is_same) {
        return;
    }
    let field = check.nodes[total.id].field;
    let place = check.nodes[total.id].place().unwrap_or_default();
    let is_a_total = |number: &&Number| {
        let senses = check.document.amount_label(number).senses;
        check.is_summary_amount(number)
            && (senses.possible.has(Total) || senses.is_empty())
            && !senses.general.has(Subtotal)
    };
    let is_withheld = |other: Decimal| {
        sums::explain(
            total.value.minus(other).unwrap_or_default(),
            &check.pool(Meanings::of(&[Adjustment, Paid, Discount]), Run::default()),
            Decimal::ZERO,
        )
        .is_some()
    };
    let is_an_operand = base == Some(total.value) || adjustments.iter().any(|figure| figure.value.abs() == total.value);
    let other = from_cash.or(from_parts.filter(|other| {
        is_an_operand
            || !is_withheld(*other) && check.standing(field, &check.nodes[total.id].hits[0]).0 < Standing::General
    }));
    let Some(number) = other
        .and_then(|other| check.document.numbers().equal(other).filter(|number| !number.is_zero()).find(is_a_total))
    else {
        return;
    };
    let Some((run, value)) = check.values_in(field, number.run) else { return };
    let printed = Printed { run, label: check.document.amount_label(number).run, value, standing: Standing::General };
    let message = format!(
        "{}, from {}, but the document's sums end elsewhere: {}.",
        check.claim(total.id),
        check.cite(place),
        check.prints(&printed)
    );
    check.findings.retain(|finding| finding.code != Code::SourceConflict || finding.field != field.path);
    check.raise(Code::WrongFieldPlacement, "placement", total.id, message).candidate(Some(&printed)).at([place]);
}

fn payment_adds_up(check: &mut Check) {
    let Some(total) = check.figure(Total) else { return };
    let (paid, after) = (check.figure(Paid), check.nodes[total.id].place());
    let operands: Vec<NodeId> = [Some(total), paid].into_iter().flatten().map(|figure| figure.id).gather();
    let labels = Meanings::of(&[Paid, Adjustment, Rounding, Discount]);
    if let Some(due) = check.figure(Due) {
        // A paid invoice may still say what was payable.
        let mut reached: Vec<Decimal> =
            paid.and_then(|paid| total.value.minus(paid.value)).into_iter().chain([total.value]).gather();
        reached.extend(check.figure(Rounding).and_then(|rounding| reached[0].plus(rounding.value)));
        Sum { rule: "amount_due", target: due, operands: operands.clone(), reached, after, labels, terms: 2 }
            .judge(check);
    }
    if let Some((change, paid)) = check.figure(Change).zip(paid) {
        let reached = paid.value.minus(total.value).into_iter().flat_map(|rest| [rest, -rest]).gather();
        let sum = Sum { rule: "change", target: change, operands, reached, after, labels, terms: 2 };
        if !sum.reached.is_empty()
            && !sum
                .gaps()
                .any(|gap| paid.value.minus(change.value).is_some_and(|kept| sums::is_cash_rounding(kept, gap)))
        {
            sum.judge(check);
        }
    }
}

/// The model's own sum, against the figures that it says it added.
fn calculated_total(check: &mut Check, adjustments: &[Figure], lines: Option<&Lines>) {
    let Some((id, value)) = check.with_role(Role::CalculatedTotal).and_then(|id| Some((id, check.nodes[id].amount()?)))
    else {
        return;
    };
    let subtotal = check.figure(Subtotal);
    let bases: Vec<Decimal> =
        lines.map(|lines| lines.sum).into_iter().chain(subtotal.map(|subtotal| subtotal.value)).gather();
    let operands = lines
        .map(|lines| lines.list)
        .into_iter()
        .chain(subtotal.iter().chain(adjustments).map(|figure| figure.id))
        .gather();
    let total = check.figure(Total);
    let has_failed = check.findings.iter().any(|finding| matches!(&*finding.rule, "total" | "lines"));
    // A sum that leaves an adjustment out is right only where the document's own total shows it to be included.
    let plain = bases.iter().filter_map(|base| sums::reachable(*base, adjustments).first().copied());
    let without_rounding = check
        .figure(Rounding)
        .into_iter()
        .flat_map(|rounding| plain.clone().filter_map(move |sum| sum.minus(rounding.value)));
    let mut reached: Vec<Decimal> = plain.clone().chain(without_rounding).gather();
    reached.extend(total.filter(|_| !has_failed && !bases.is_empty()).map(|total| total.value));
    reached.extend(bases.iter().filter(|_| has_failed).flat_map(|base| sums::reachable(*base, adjustments)));
    let sum = Sum {
        rule: "calculated_total",
        target: Figure { id, value },
        operands,
        reached,
        after: None,
        labels: Meanings::NONE,
        terms: lines.map_or(2, |lines| lines.count + 1),
    };
    if sum.reached.is_empty() {
        return;
    }
    let holds = sum.gaps().any(|gap| gap.abs() <= sum.tolerance(check));
    check.nodes[id].status = Some(if holds { Status::Derived } else { Status::NotFound });
    if !holds {
        let message = format!("{}. Add them again.", sum.relation(check));
        // Where the document contradicts itself a person gets it anyway, and a better sum would change nothing.
        let is_moot = check.findings.iter().any(|finding| finding.code == Code::SourceConflict);
        let mut raised = if is_moot {
            check.warn(Code::TotalMismatch, sum.rule, id, message)
        } else {
            check.raise(Code::TotalMismatch, sum.rule, id, message)
        };
        raised.related(&sum.operands);
    }
}

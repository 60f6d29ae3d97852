//! A value that a plain schema asks for and the document does not print may have been worked out, and not invented.
//!
//! A day that the document names in words is derived. For anything else a sum may fit by chance, so it stays unchecked.

use chrono::{Datelike, Months, NaiveDate, TimeDelta};
use rust_decimal::Decimal;

use crate::{
    checks::{
        context::Check,
        record::{Content, NodeId},
        rows::columns,
    },
    document::date_order,
    exact::Exact,
    read::{
        duration::{Duration, Length},
        hint::Hint,
        meaning::Meaning,
        number::Number,
        table::Role,
    },
    text::Run,
    wire::Status,
};

/// With more operands to choose from, some two of them give any value.
const OPERANDS: usize = 12;
const SUMMED_LINES: usize = 500;
/// A document's own date is among its first.
const OWN_DATES: usize = 3;

/// Grounds "tomorrow" and "next Friday".
pub fn relative_dates(check: &mut Check) {
    for id in check.ids() {
        let node = &check.nodes[id];
        let (Content::Date(value), true) =
            (node.content, node.hits.is_empty() && node.is_looked_up() && node.status.is_none())
        else {
            continue;
        };
        let mut days = check.document.relative_dates().iter().take(200);
        if let Some(day) =
            days.find(|day| own_dates(check).any(|own| day.leads(own, value))).filter(|_| is_unlabelled(check, id))
        {
            check.nodes[id].hits = vec![day.run.into()];
            check.nodes[id].status = Some(Status::Derived);
        }
    }
}

fn own_dates(check: &Check) -> impl Iterator<Item = NaiveDate> {
    let dates = check.document.dates().iter().filter(|date| date.is_complete()).take(OWN_DATES);
    dates.flat_map(|date| date_order::readings(check.document, date, check.settings.locale.date_order)).flatten()
}

fn is_unlabelled(check: &Check, id: NodeId) -> bool {
    let field = check.nodes[id].field;
    field.is_in_list || check.printed_for(field).is_empty()
}

pub fn is_possible(check: &Check, id: NodeId) -> bool {
    let node = &check.nodes[id];
    let follows = || match (node.content, node.amount()) {
        (_, Some(value)) => {
            is_of_list(check, id, value)
                || is_of_table(check, id)
                || is_of_neighbours(check, id, value)
                || summed_lines(check, id).is_some()
        }
        (Content::Date(value), _) => is_after_period(check, id, value),
        _ => check.text.has_turned_lines(),
    };
    node.field.is_inferred && follows() && is_unlabelled(check, id) && columns::printed_in_row(check, id).is_none()
}

/// A sum, a count or a balance that no label gives may come from rows that the record does not list.
fn is_of_table(check: &Check, id: NodeId) -> bool {
    let field = check.nodes[id].field;
    let mut amounts = check.document.numbers().all.iter().filter(|it| it.is_formatted && !check.is_on_row(it.run));
    field.meaning.is_none()
        && !field.is_in_list
        && field.name_hints.has_any(&[Hint::Sum, Hint::Count, Hint::Average, Hint::Balance])
        && amounts.nth(2 * OPERANDS).is_some()
}

/// The length of a list, or the sum of one of its fields.
fn is_of_list(check: &Check, id: NodeId, value: Decimal) -> bool {
    let field = check.nodes[id].field;
    let mut lists = check.nodes[check.nodes[id].parent]
        .children
        .iter()
        .chain(&check.singles)
        .take(200)
        .map(|id| &check.nodes[*id])
        .filter(|node| node.content == Content::List);
    lists.any(|list| {
        let fields = list.children.first().map_or(0, |item| check.nodes[*item].children.len());
        let column = |at: usize| {
            list.children.iter().filter_map(move |item| check.nodes[*check.nodes[*item].children.get(at)?].amount())
        };
        let gives = |at: usize| {
            // Money in and money out are summed apart.
            let sum = |keeps: fn(&Decimal) -> bool| {
                column(at).filter(keeps).try_fold(Decimal::ZERO, Exact::plus).map(|sum| sum.abs())
            };
            [sum(|_| true), sum(Decimal::is_sign_negative), sum(Decimal::is_sign_positive)].contains(&Some(value.abs()))
        };
        (field.path_hints.has(Hint::Count) && Decimal::from(list.children.len()) == value)
            || (!field.is_in_list && !value.is_zero() && (0..fields).any(gives))
    })
}

/// The sum, difference, product or share of two printed values of the same object, or the time between its dates,
/// alone or at one of its rates.
fn is_of_neighbours(check: &Check, id: NodeId, value: Decimal) -> bool {
    let neighbours = || {
        check.nodes[check.nodes[id].parent]
            .children
            .iter()
            .map(|id| &check.nodes[*id])
            .filter(|node| !node.hits.is_empty())
            .take(OPERANDS)
    };
    let field = check.nodes[id].field;
    let numbers: Vec<Decimal> =
        neighbours().filter_map(|node| node.amount()).filter(|number| !number.is_zero()).collect();
    let is_value = |result: Option<Decimal>| result.is_some_and(|result| result.rounded(value.scale().max(2)) == value);
    let percent = |share: Option<Decimal>| share.and_then(|share| share.times(Decimal::ONE_HUNDRED));
    let from_two = |a: Decimal, b: Decimal| {
        let is_share = field.name_hints.has(Hint::Ratio)
            && value.normalize().mantissa().abs() >= 10
            && [a.over(b), percent(a.over(b))]
                .into_iter()
                .flatten()
                .any(|share| share.rounded(value.scale().max(1)) == value);
        is_share || (value.abs() >= Decimal::TEN && [a.plus(b), a.minus(b), a.times(b)].into_iter().any(is_value))
    };
    let is_yearly = |a: &Decimal| {
        let speaks_of_year =
            field.name.to_ascii_lowercase().split('_').any(|word| matches!(word, "annual" | "yearly" | "monthly"));
        speaks_of_year && (is_value(a.times(12.into())) || is_value(a.over(12.into())))
    };
    let dates: Vec<NaiveDate> = neighbours()
        .filter_map(|node| if let Content::Date(date) = node.content { Some(date) } else { None })
        .collect();
    let spans = |from: NaiveDate, to: NaiveDate| {
        let days = (to - from).num_days();
        let counts = [days, days + 1, (days + 15) * 12 / 365, days * 4 / 1461];
        let gives = |count: Decimal| {
            (field.path_hints.has(Hint::DatePart) && count == value)
                || (count > Decimal::ONE && numbers.iter().any(|rate| is_value(rate.times(count))))
        };
        days > 0 && counts.into_iter().map(Decimal::from).any(gives)
    };
    let printed =
        || check.document.numbers().all.iter().take(200).filter(|number| number.is_formatted).map(Number::size);
    (0..numbers.len()).any(|i| (0..numbers.len()).any(|j| i != j && from_two(numbers[i], numbers[j])))
        || printed().any(|number| is_yearly(&number))
        || dates.iter().any(|from| dates.iter().any(|to| spans(*from, *to)))
}

/// A printed date, and a printed length of time before or after it. A term may end on the day before its anniversary.
fn is_after_period(check: &Check, id: NodeId, value: NaiveDate) -> bool {
    let neighbours = check.nodes[check.nodes[id].parent]
        .children
        .iter()
        .map(|id| &check.nodes[*id])
        .filter(|node| !node.hits.is_empty());
    let given = neighbours.filter_map(|node| if let Content::Date(date) = node.content { Some(date) } else { None });
    let field = check.nodes[id].field;
    // "Net 30" gives a due date, and no day of delivery.
    let is_its_own = |duration: &&Duration| {
        let around = check.text.sentence(duration.run, 12);
        field.name_hints.has_any(&[Hint::End, Hint::Deadline])
            || around.tokens().any(|at| check.spec.labels.has_stem(field.id, check.text.word(at)))
    };
    let lengths =
        || check.document.durations().iter().take(OPERANDS).filter(is_its_own).map(|duration| duration.length);
    let leads = |from: NaiveDate, length| match length {
        Length::Days(days) => (value - from).abs() == TimeDelta::days(days.into()),
        Length::Months(months) => from
            .checked_add_months(Months::new(months))
            .is_some_and(|end| end == value || end.pred_opt() == Some(value)),
    };
    // Without a date of its own, nobody can tell which day a letter's "tomorrow" is.
    let is_adrift = own_dates(check).next().is_none() && !check.document.relative_dates().is_empty();
    // Where the day before or after is printed, that is the one.
    let is_next_to_printed = [value.pred_opt(), value.succ_opt()]
        .into_iter()
        .flatten()
        .any(|day| check.document.dates_on(day, check.text.all()).next().is_some());
    let ends_month = || {
        let says_so = check.document.mentions().general.has(Meaning::EndOfMonth);
        let is_last_day = value.succ_opt().is_some_and(|next| next.day() == 1);
        says_so && is_last_day && own_dates(check).any(|own| own.with_day(value.day()) == Some(value))
    };
    is_adrift
        || ends_month()
        || (!is_next_to_printed
            && given.take(OPERANDS).chain(own_dates(check)).any(|from| lengths().any(|length| leads(from, length))))
}

/// For a field that is named as a sum: the consecutive lines whose last amounts add up to it.
pub fn summed_lines(check: &Check, id: NodeId) -> Option<Run> {
    let (node, text) = (&check.nodes[id], check.text);
    let value = node.amount().filter(|_| {
        node.field.path_hints.union(node.field.description_hints).has(Hint::Sum) && !node.field.is_in_list
    })?;
    let last_amount = |line| {
        check
            .document
            .numbers()
            .within(text.line(line))
            .iter()
            .rfind(|number| number.is_amount() && !number.is_less_likely)
            .map(Number::value)
    };
    (0..text.line_count()).find_map(|last| {
        let mut sum = Decimal::ZERO;
        // A sum is followed by a total or by words, so only there does the search go far.
        let is_next_a_row = || {
            last_amount(last + 1).is_some()
                && !check.document.tables().row_at(last + 1).is_some_and(|(_, row)| row.role != Role::Item)
        };
        let reach = if last_amount(last).is_none() {
            0
        } else if is_next_a_row() {
            OPERANDS
        } else {
            SUMMED_LINES
        };
        let mut sums = (0..=last).rev().take(reach).map_while(|line| {
            sum = sum.plus(last_amount(line)?)?;
            Some((line, sum))
        });
        sums.find(|(line, sum)| *line < last && *sum == value).map(|(first, _)| text.lines(first..last + 1))
    })
}

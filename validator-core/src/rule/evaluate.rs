//! The value of an expression. Whatever lacks an operand is `Missing`, and a missing condition fails nothing.

use std::cmp::Ordering;

use chrono::{Datelike, Months, NaiveDate, TimeDelta};
use rust_decimal::Decimal;

use super::{Expression, Function, Function::*, Value};
use crate::{
    exact::Exact,
    json::{Json, has_repeats},
    read::{
        duration::{self, Length},
        meaning::Meaning,
    },
    text::{Text, squeeze},
};

/// The record and its document, as a rule sees them. Values of the record go by number.
pub trait Operands {
    fn child(&self, object: usize, name: &str) -> Option<usize>;
    /// The item before this one in its list.
    fn previous(&self, item: usize) -> Option<usize>;
    /// None for anything but a list.
    fn items(&self, list: usize) -> Option<&[usize]>;
    fn value(&self, operand: usize) -> Value;
    /// How many decimals the document prints it with.
    fn places(&self, operand: usize) -> u32;
    fn today(&self) -> Option<NaiveDate>;
    fn mentions(&self, meaning: Meaning) -> bool;
}

pub struct Outcome {
    pub value: Value,
    /// Every value that was read, in order.
    pub used: Vec<usize>,
    /// By how much each failed equality of numbers is out.
    pub gaps: Vec<Decimal>,
}

/// `scope` holds the objects that names are looked up in, outermost first.
pub fn evaluate(expression: &Expression, operands: &dyn Operands, scope: Vec<usize>) -> Outcome {
    let mut evaluation = Evaluation { operands, scope, used: Vec::new(), gaps: Vec::new() };
    Outcome { value: evaluation.value(expression), used: evaluation.used, gaps: evaluation.gaps }
}

struct Evaluation<'a> {
    operands: &'a dyn Operands,
    scope: Vec<usize>,
    used: Vec<usize>,
    gaps: Vec<Decimal>,
}

impl Evaluation<'_> {
    fn value(&mut self, expression: &Expression) -> Value {
        match expression {
            Expression::Literal(value) => value.clone(),
            Expression::Today => self.operands.today().map_or(Value::Missing, Value::Date),
            Expression::Path { .. } => {
                let (found, is_list) = self.follow(expression);
                self.used.extend(&found);
                let mut values = found.iter().map(|operand| self.operands.value(*operand));
                if is_list { Value::List(values.collect()) } else { values.next().unwrap_or(Value::Missing) }
            }
            Expression::Apply(If, parts) => match (self.value(&parts[0]), parts.get(2)) {
                (Value::Bool(true), _) => self.value(&parts[1]),
                (Value::Bool(false), Some(otherwise)) => self.value(otherwise),
                _ => Value::Missing,
            },
            Expression::Apply(function @ (All | Any), parts) => self.quantify(*function == Any, &parts[0], &parts[1]),
            Expression::Apply(function, parts) => {
                let first_used = self.used.len();
                let values: Vec<Value> = parts.iter().map(|part| self.value(part)).collect();
                // A null counts as nothing in a sum, but what the first item lacks before it is unknown.
                let is_unknown = |(part, value): (&Expression, &Value)| *value == Value::Missing && looks_back(part);
                if matches!(function, Add | Subtract) && parts.iter().zip(&values).any(is_unknown) {
                    return Value::Missing;
                }
                self.apply(*function, values, first_used).unwrap_or(Value::Missing)
            }
        }
    }

    /// The values that a path leads to, and whether it passes through a list.
    fn follow(&self, path: &Expression) -> (Vec<usize>, bool) {
        let Expression::Path { outwards, names, is_previous } = path else { return (Vec::new(), false) };
        let start = self.scope.iter().rev().nth(*outwards).copied();
        let mut found: Vec<usize> = start
            .and_then(|start| if *is_previous { self.operands.previous(start) } else { Some(start) })
            .into_iter()
            .collect();
        let mut is_list = false;
        for name in names {
            let mut next = Vec::new();
            for child in found.iter().filter_map(|object| self.operands.child(*object, name)) {
                let items = self.operands.items(child);
                is_list |= items.is_some();
                next.extend_from_slice(items.unwrap_or(&[child]));
            }
            found = next;
        }
        (found, is_list)
    }

    /// Stops at the first item that settles it, so that a finding names that item alone.
    fn quantify(&mut self, settling: bool, list: &Expression, condition: &Expression) -> Value {
        let (items, is_list) = self.follow(list);
        for item in items.iter().filter(|_| is_list) {
            let before = self.used.len();
            self.scope.push(*item);
            let value = self.value(condition);
            self.scope.pop();
            if value == Value::Bool(settling) {
                return value;
            }
            self.used.truncate(if settling { self.used.len() } else { before });
        }
        if is_list { Value::Bool(!settling) } else { Value::Missing }
    }

    /// Half a unit of the last printed place for each operand, and at least one unit.
    fn tolerance(&self, first_used: usize) -> Decimal {
        let used = &self.used[first_used..];
        let places = used.iter().map(|operand| self.operands.places(*operand)).max().unwrap_or(0);
        Decimal::new(used.len().div_ceil(2).max(1) as i64, places.min(2))
    }

    fn apply(&mut self, function: Function, values: Vec<Value>, first_used: usize) -> Option<Value> {
        use Value::{Bool, Date, Missing, Number, Text};
        let present = |items: &[Value]| items.iter().filter(|item| **item != Missing).cloned().collect::<Vec<_>>();
        Some(match (function, &values[..]) {
            (List, _) => Value::List(values),
            (Add | Subtract, [Number(a), Missing]) | (Add, [Missing, Number(a)]) => Number(*a),
            (Subtract, [Missing, Number(b)]) => Number(-*b),
            (Add, [Number(a), Number(b)]) => Number(a.plus(*b)?),
            (Subtract, [Number(a), Number(b)]) => Number(a.minus(*b)?),
            (Multiply, [Number(a), Number(b)]) => Number(a.times(*b)?),
            (Divide, [Number(a), Number(b)]) => Number(a.over(*b)?),
            (Add, [Date(date), Number(days)]) => Date(date.checked_add_signed(TimeDelta::try_days(whole(*days)?)?)?),
            (Subtract, [Date(date), Number(days)]) => {
                Date(date.checked_sub_signed(TimeDelta::try_days(whole(*days)?)?)?)
            }
            (Subtract, [Date(a), Date(b)]) => Number((*a - *b).num_days().into()),
            (Equal | Close, [Number(a), Number(b)]) => {
                let gap = a.minus(*b)?;
                let holds = gap.is_zero() || (function == Close && gap.abs() <= self.tolerance(first_used));
                self.gaps.extend((!holds).then_some(gap));
                Bool(holds)
            }
            (Equal | Close, [a, b]) => Bool(compare(a, b)?.is_eq()),
            (NotEqual, [a, b]) => Bool(compare(a, b)?.is_ne()),
            (Less, [a, b]) => Bool(compare(a, b)?.is_lt()),
            (AtMost, [a, b]) => Bool(compare(a, b)?.is_le()),
            (Greater, [a, b]) => Bool(compare(a, b)?.is_gt()),
            (AtLeast, [a, b]) => Bool(compare(a, b)?.is_ge()),
            (In, [a, Value::List(items)]) if *a != Missing => Bool(items.contains(a)),
            (And, [Bool(false), _] | [_, Bool(false)]) | (Or, [Bool(false), Bool(false)]) => Bool(false),
            (Or, [Bool(true), _] | [_, Bool(true)]) | (And, [Bool(true), Bool(true)]) => Bool(true),
            (Not, [Bool(value)]) => Bool(!value),
            (Sum, [Value::List(items)]) => {
                present(items).into_iter().map(Some).reduce(|a, b| self.apply(Add, vec![a?, b?], first_used))??
            }
            (Count, [Value::List(items)]) => Number(present(items).len().into()),
            (Min | Max, [Value::List(items)]) => {
                let better = if function == Min { Ordering::Less } else { Ordering::Greater };
                present(items)
                    .into_iter()
                    .reduce(|best, item| if compare(&item, &best) == Some(better) { item } else { best })?
            }
            (Unique, [Value::List(items)]) => {
                let as_json = |item: &Value| {
                    if let Number(number) = item {
                        Json::Number(*number)
                    } else {
                        Json::String(item.to_string().into())
                    }
                };
                Bool(!has_repeats(&present(items).iter().map(as_json).collect::<Vec<_>>()))
            }
            (Abs, [Number(a)]) => Number(a.abs()),
            (Round, [Number(a), places @ ..]) => {
                let places = if let [Number(places)] = places { u32::try_from(*places).ok()? } else { 0 };
                Number(a.rounded(places))
            }
            (Present, [Value::List(items)]) => Bool(!present(items).is_empty()),
            (Present, [value]) => Bool(*value != Missing),
            (Contains, [Text(text), Text(part)]) => {
                Bool(memchr::memmem::find(&squeeze(text), &squeeze(part)).is_some())
            }
            (Year, [Date(date)]) => Number(date.year().into()),
            (AddMonths, [Date(date), Number(months)]) => Date(add_months(*date, whole(*months)?)?),
            (MonthsBetween, [Date(from), Date(to)]) => Number(months_between(*from, *to)?.into()),
            (EndOfMonth, [Date(date)]) => Date(add_months(date.with_day(1)?, 1)?.pred_opt()?),
            (MonthsIn, [Text(text)]) => Number(months_in(text)?.into()),
            (Mentions, [Text(meaning)]) => Bool(self.operands.mentions(Meaning::named(meaning)?)),
            _ => return None,
        })
    }
}

fn looks_back(expression: &Expression) -> bool {
    match expression {
        Expression::Path { is_previous, .. } => *is_previous,
        Expression::Apply(_, parts) => parts.iter().any(looks_back),
        _ => false,
    }
}

fn whole(number: Decimal) -> Option<i64> {
    i64::try_from(number).ok().filter(|_| number.is_whole())
}

fn compare(a: &Value, b: &Value) -> Option<Ordering> {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => Some(a.cmp(b)),
        (Value::Date(a), Value::Date(b)) => Some(a.cmp(b)),
        (Value::Text(a), Value::Text(b)) => Some(a.cmp(b)),
        (Value::Bool(a), Value::Bool(b)) => Some(a.cmp(b)),
        _ => None,
    }
}

/// Clamps at the end of the month.
fn add_months(date: NaiveDate, months: i64) -> Option<NaiveDate> {
    let count = Months::new(months.unsigned_abs().try_into().ok()?);
    if months < 0 { date.checked_sub_months(count) } else { date.checked_add_months(count) }
}

/// Whole months, counting to the anniversary or to the day before it. None where days are left over.
fn months_between(from: NaiveDate, to: NaiveDate) -> Option<i64> {
    let roughly = i64::from(to.year() - from.year()) * 12 + i64::from(to.month()) - i64::from(from.month());
    (roughly..=roughly + 1)
        .find(|months| add_months(from, *months).is_some_and(|end| end == to || end.pred_opt() == Some(to)))
}

/// The first length in months that a quote names.
fn months_in(quote: &str) -> Option<u32> {
    let durations = duration::read(&Text::new(quote.into()), &[]);
    durations.iter().find_map(|duration| matches!(duration.length, Length::Months(_)).then(|| duration.length.count()))
}

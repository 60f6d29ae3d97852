//! Where a document prints a number: with its sign, in its table's scale, as a percentage, or in words.

use rust_decimal::Decimal;

use crate::{
    checks::{
        context::Check,
        record::{Hit, Node, NodeId},
    },
    exact::Exact,
    locale::words::WORDS,
    read::{
        currency,
        hint::{Hint, Hints},
        meaning::{
            Family,
            Meaning::{self, *},
            Meanings,
        },
        number::Number,
        scale,
        sign::Sign,
        vocabulary,
    },
    spec::Field,
    text::Run,
    wire::Kind,
};

/// The powers of ten that tables state.
const SCALES: [u32; 7] = [3, 4, 5, 6, 7, 8, 9];
/// So many values show whether a record uses signs.
const SAMPLED_VALUES: usize = 2_000;
/// So many rows show how a column marks its figures.
const SAMPLED_ROWS: usize = 60;

/// Whether the field holds money, which no percentage or part of a date can be.
pub fn is_money(field: &Field) -> bool {
    field.meaning.is_some_and(|meaning| Family::Amount.meanings().has(meaning) && meaning != Meaning::Quantity)
}

impl<'a> Check<'a> {
    pub(super) fn locate_number(&self, id: NodeId, value: Decimal, within: Run, most: usize) -> Vec<Hit<'a>> {
        let field = self.nodes[id].field;
        let equal = |size: Option<Decimal>| {
            let numbers = size.into_iter().flat_map(|size| self.document.numbers().equal_from(size, within.from));
            numbers.take_while(move |number| number.run.from < within.to)
        };
        let has_its_sign = |number: &&Number| self.sign_agrees(id, value, number);
        let can_be = |number: &&Number| {
            number.is_amount()
                || (field.meaning == Some(UnitPrice) && number.is_unsettled_fraction)
                || self.may_be_figure(field, number)
        };
        let mut hits: Vec<Hit> =
            equal(Some(value)).filter(can_be).filter(has_its_sign).take(most).map(Hit::from).collect();
        if hits.is_empty() && !is_money(field) {
            hits.extend(
                equal(value.times(Decimal::ONE_HUNDRED)).filter(|number| number.is_percent).take(most).map(Hit::from),
            );
        }
        if hits.is_empty() && field.is_inferred {
            for power in SCALES.into_iter().take_while(|power| value.abs() >= 10u64.pow(power - 2).into()) {
                let is_scaled = |number: &&Number| {
                    let stated = self.document.scale_of(number).filter(|stated| stated.power == power);
                    stated.is_some_and(|stated| !scale::leaves_out(self.text, stated, number, field.name_hints))
                };
                let scaled = equal(value.over(10u64.pow(power).into())).filter(is_scaled).filter(has_its_sign);
                hits.extend(scaled.take(most).map(|number| Hit { is_scaled: true, ..number.into() }));
            }
        }
        if hits.is_empty() && (within == self.text.all() || self.text.is_prose(self.text.line_of(within))) {
            hits.extend(self.in_words(field, value, within).take(most).map(Hit::from));
        }
        hits
    }

    fn in_words(&self, field: &Field, value: Decimal, within: Run) -> impl Iterator<Item = Run> {
        let all = self.document.spelled_numbers();
        let spelled = all[all.partition_point(|spelled| spelled.run.from < within.from)..]
            .iter()
            .take_while(move |spelled| spelled.run.from < within.to);
        let cardinals =
            spelled.filter(move |spelled| spelled.value == value && (spelled.may_be_money || !is_money(field)));
        let count = u16::try_from(value).ok().filter(|count| value.is_whole() && *count <= 31 && !is_money(field));
        let ordinal = move |from| {
            let (to, _) = WORDS.longest(self.text, from, within.to).filter(|(_, word)| word.ordinal == count)?;
            Some(Run::new(from, to))
        };
        cardinals
            .map(|spelled| spelled.run)
            .chain(within.tokens().take_while(move |_| count.is_some()).filter_map(ordinal))
    }

    /// What is no amount may be a figure of another sort, but "€ 68.000" is not 68, nor "01.03.2027" a count of 3.
    fn may_be_figure(&self, field: &Field, number: &Number) -> bool {
        let is_in_date = || {
            let line = self.text.line_around(number.run);
            self.document.dates_within(line).iter().any(|date| date.is_complete() && date.run.contains(number.run))
        };
        let is_thousands = number.is_unsettled_fraction
            && currency::beside(self.text, number.run).is_some()
            && !field.path_hints.has(Hint::Price);
        let is_part_of_date = number.is_embedded && is_in_date() && !field.path_hints.has(Hint::DatePart);
        !(is_money(field) || is_thousands || is_part_of_date)
    }

    /// The sign that a field gives a number. `CR` lowers what a bill asks for; an account or a list may count either way.
    pub fn sign_for(&self, field: &Field, number: &Number) -> Sign {
        let is_account = || {
            let hints = self.document.hints();
            hints.has(Hint::Ledger) || (hints.has(Hint::Outflow) && hints.has(Hint::Inflow))
        };
        let is_owed =
            !field.is_inferred || (matches!(field.meaning, Some(Total | Due)) && !field.name_hints.has(Hint::Balance));
        let is_on_bill = || !field.is_in_list && (is_owed || !is_account());
        let is_balance = field.name_hints.has(Hint::Balance) && !field.name_hints.has(Hint::Reduction);
        match if is_balance { number.sign_as_balance(self.text) } else { number.sign } {
            Sign::Credit if is_on_bill() && !number.has_scale_word => Sign::Minus,
            Sign::Overdrawn if is_balance => Sign::Minus,
            Sign::Debit if is_balance && is_account() && self.stands_among_unmarked(number) => Sign::Minus,
            Sign::Credit | Sign::Debit | Sign::Overdrawn => Sign::Either,
            sign => sign,
        }
    }

    /// Where other balances of its column have no mark, a debit is the exception: the account is overdrawn.
    fn stands_among_unmarked(&self, number: &Number) -> bool {
        let tables = self.document.tables();
        let Some((table, row)) = tables.row_at(self.text.line_of(number.run)) else { return false };
        let rows = tables.all[table].rows.iter().take(SAMPLED_ROWS);
        rows.filter_map(|other| self.document.numbers().within(other.cell_in(row.column_of(number.run)?)?).first())
            .any(|other| !other.is_zero() && self.text.token(other.run.to).starts_cell() && other.sign == Sign::Plus)
    }

    fn sign_agrees(&self, id: NodeId, value: Decimal, number: &Number) -> bool {
        let field = self.nodes[id].field;
        match self.sign_for(field, number) {
            _ if value.is_zero() => true,
            Sign::Either => true,
            Sign::Minus => value.is_sign_negative() || self.may_drop_minus(id, number),
            _ => value.is_sign_positive() || self.may_add_minus(field, number),
        }
    }

    /// Whether a record may give as positive what the document prints as negative.
    fn may_drop_minus(&self, id: NodeId, number: &Number) -> bool {
        let Node { field, parent, .. } = self.nodes[id];
        let is_gain_or_loss = |hints: Hints| hints.has(Hint::Gain) && !hints.has(Hint::Reduction);
        let line_hints = || Hints::within(self.text, self.text.line_around(number.run));
        let is_negative =
            |other: &Node| other.field.id == field.id && other.number().is_some_and(|n| n < Decimal::ZERO);
        match field.meaning {
            // Under "Profit (loss)", brackets are all that tells the two apart.
            _ if is_gain_or_loss(field.name_hints) => false,
            Some(Discount | Paid | Change | Quantity | UnitPrice) => true,
            // Tax that is included is often shown in brackets.
            Some(Tax) => self.figure(Total).is_none_or(|total| total.value >= Decimal::ZERO),
            Some(Rounding | Total | Due) => false,
            Some(_) if !field.is_inferred => false,
            // A field such as `fees` says by its name that it is taken off.
            _ if field.path_hints.has(Hint::Reduction) => true,
            // An item may give its direction in a field of its own, if no other item has a minus.
            _ if field.is_in_list => {
                self.has_direction(parent) && !self.nodes.iter().take(SAMPLED_VALUES).any(is_negative)
            }
            _ => self.is_on_reducing_line(number) && !is_gain_or_loss(line_hints()),
        }
    }

    /// Whether a record may give as negative what the document prints with no sign.
    fn may_add_minus(&self, field: &Field, number: &Number) -> bool {
        match field.meaning {
            Some(Discount | Paid | Change | Quantity | UnitPrice | Rounding) => true,
            _ if self.is_credit_note() || self.is_on_reducing_line(number) => true,
            Some(Total | Due) => false,
            Some(_) if !field.is_inferred => false,
            _ if field.path_hints.has(Hint::Reduction) => true,
            // A statement that prints no minus shows the direction by its columns.
            _ => field.is_in_list && !self.has_minus_in_column(number),
        }
    }

    fn is_on_reducing_line(&self, number: &Number) -> bool {
        let senses = vocabulary::senses_in(self.text, self.text.line_around(number.run));
        senses.possible.meets(Meanings::of(&[Discount, Adjustment]))
    }

    /// Within five lines, and five characters of its right edge.
    fn has_minus_in_column(&self, number: &Number) -> bool {
        let (text, line) = (self.text, self.text.line_of(number.run));
        let near = self.document.numbers().within(text.lines(line.saturating_sub(5)..line + 6));
        let is_in_column = |other: &Number| {
            !text.is_padded() || text.columns(other.run).end.abs_diff(text.columns(number.run).end) <= 5
        };
        near.iter().take(200).any(|other| other.sign == Sign::Minus && other.is_formatted && is_in_column(other))
    }

    /// Whether an item has a field that can say which way its money went.
    pub fn has_direction(&self, item: NodeId) -> bool {
        self.nodes[item]
            .children
            .iter()
            .map(|id| self.nodes[*id].field)
            .any(|field| field.kind == Kind::Choice || field.may_be_reworded)
    }

    /// A credit note may carry its sign in its heading alone.
    fn is_credit_note(&self) -> bool {
        let head = Run::new(0, self.text.len().min(600));
        *self.is_credit_note.get_or_init(|| vocabulary::senses_in(self.text, head).general.has(Meaning::CreditNote))
    }
}

//! From a rule's text to an expression, with every field name and every operand's type checked.

use super::{Field, FieldId, Problem};
use crate::{
    json::{decimal, quoted},
    limits,
    read::{date, meaning::MEANINGS},
    rule::{Expression, Function, Function::*, Value},
    text::fold,
    wire::Kind,
};

/// What an expression gives, as far as the spec shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Sort {
    Number,
    Date,
    /// A plain string field may hold a date, so this is only for what is surely text.
    Text,
    Condition,
    List,
    Unknown,
}

/// Each function's name, what it takes (the last may be left out of `round`) and what it gives.
const FUNCTIONS: [(&str, Function, &[Sort], Sort); 17] = [
    ("sum", Sum, &[Sort::List], Sort::Number),
    ("count", Count, &[Sort::List], Sort::Number),
    ("min", Min, &[Sort::List], Sort::Unknown),
    ("max", Max, &[Sort::List], Sort::Unknown),
    ("abs", Abs, &[Sort::Number], Sort::Number),
    ("round", Round, &[Sort::Number, Sort::Number], Sort::Number),
    ("all", All, &[Sort::List, Sort::Condition], Sort::Condition),
    ("any", Any, &[Sort::List, Sort::Condition], Sort::Condition),
    ("unique", Unique, &[Sort::List], Sort::Condition),
    ("present", Present, &[Sort::Unknown], Sort::Condition),
    ("contains", Contains, &[Sort::Text, Sort::Text], Sort::Condition),
    ("year", Year, &[Sort::Date], Sort::Number),
    ("add_months", AddMonths, &[Sort::Date, Sort::Number], Sort::Date),
    ("months_between", MonthsBetween, &[Sort::Date, Sort::Date], Sort::Number),
    ("end_of_month", EndOfMonth, &[Sort::Date], Sort::Date),
    ("months_in", MonthsIn, &[Sort::Text], Sort::Number),
    ("mentions", Mentions, &[Sort::Text], Sort::Condition),
];

/// Binary operators, loosest first. Within a level, longer spellings come first.
const LEVELS: [&[(&str, Function)]; 5] = [
    &[("or", Or)],
    &[("and", And)],
    &[
        ("==", Equal),
        ("~=", Close),
        ("!=", NotEqual),
        ("<=", AtMost),
        (">=", AtLeast),
        ("<", Less),
        (">", Greater),
        ("in", In),
    ],
    &[("+", Add), ("-", Subtract)],
    &[("*", Multiply), ("/", Divide)],
];
const COMPARISONS: usize = 2;

type Parsed = Result<(Expression, Sort), Problem>;

struct Parser<'a> {
    rest: &'a str,
    at: &'a str,
    fields: &'a [Field],
    scope: Vec<FieldId>,
    /// The items of the list that was named last, for `all` and `any`.
    last_items: Option<FieldId>,
    depth: usize,
    /// The lists that the enclosing `all` and `any` go through, but for those inside the item at hand.
    paired_lists: usize,
}

pub fn parse(
    source: &str,
    at: &str,
    fields: &[Field],
    scope: &[FieldId],
    is_condition: bool,
) -> Result<Expression, Problem> {
    if source.len() > limits::RULE_BYTES {
        return Err(Problem::new(at, format!("the rule is longer than {} bytes", limits::RULE_BYTES)));
    }
    let mut parser = Parser {
        rest: source.trim_start(),
        at,
        fields,
        scope: scope.to_vec(),
        last_items: None,
        depth: 0,
        paired_lists: 0,
    };
    let (expression, sort) = parser.expression()?;
    if !parser.rest.is_empty() {
        let hint = if parser.rest.starts_with('=') { "compare with ==" } else { "join conditions with and, or, not" };
        return Err(parser.expected("an operator").suggest(hint));
    }
    parser.require(sort, if is_condition { Sort::Condition } else { Sort::Unknown })?;
    Ok(expression)
}

fn is_name_char(c: char) -> bool {
    fold::is_letter_or_digit(c) || c == '_'
}

impl<'a> Parser<'a> {
    fn expected(&self, what: &str) -> Problem {
        let place = if self.rest.is_empty() { "at its end".into() } else { format!("before {}", quoted(self.rest)) };
        Problem::new(self.at, format!("the rule needs {what} {place}"))
    }

    fn require(&self, found: Sort, wanted: Sort) -> Result<(), Problem> {
        if found == wanted || found == Sort::Unknown || wanted == Sort::Unknown {
            return Ok(());
        }
        let name = |sort| ["a number", "a date", "text", "a condition", "a list", ""][sort as usize];
        let problem = self.expected(&format!("{}, not {},", name(wanted), name(found)));
        Err(if found == Sort::List { problem.suggest("use sum(), count(), all() or any() on a list") } else { problem })
    }

    fn eat(&mut self, token: &str) -> bool {
        let rest = self
            .rest
            .strip_prefix(token)
            .filter(|rest| !token.ends_with(is_name_char) || !rest.starts_with(is_name_char));
        self.rest = rest.map_or(self.rest, str::trim_start);
        rest.is_some()
    }

    fn expect(&mut self, token: &str) -> Result<(), Problem> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(&quoted(token))) }
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.find(|c| !belongs(c)).unwrap_or(self.rest.len()));
        self.rest = rest.trim_start();
        taken
    }

    fn nested(&mut self, parse: &dyn Fn(&mut Self) -> Parsed) -> Parsed {
        self.depth += 1;
        if self.depth > limits::RULE_DEPTH {
            return Err(Problem::new(self.at, format!("the rule nests more than {} deep", limits::RULE_DEPTH)));
        }
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    fn expression(&mut self) -> Parsed {
        if !self.eat("if") {
            return self.nested(&|parser| parser.binary(0));
        }
        let (condition, sort) = self.nested(&Self::expression)?;
        self.require(sort, Sort::Condition)?;
        self.expect("then")?;
        let (then, sort) = self.nested(&Self::expression)?;
        let mut parts = vec![condition, then];
        if self.eat("else") {
            parts.push(self.nested(&Self::expression)?.0);
        }
        Ok((Expression::Apply(If, parts), sort))
    }

    fn binary(&mut self, level: usize) -> Parsed {
        if level == COMPARISONS && self.eat("not") {
            let (operand, sort) = self.nested(&|parser| parser.binary(level))?;
            self.require(sort, Sort::Condition)?;
            return Ok((Expression::Apply(Not, vec![operand]), Sort::Condition));
        }
        let Some(operators) = LEVELS.get(level) else { return self.operand() };
        let (mut left, mut sort) = self.binary(level + 1)?;
        while let Some(&(_, function)) = operators.iter().find(|(spelling, _)| self.eat(spelling)) {
            let (right, right_sort) = self.binary(level + 1)?;
            let (wanted_left, wanted_right, result) = match (function, sort, right_sort) {
                (And | Or, ..) => (Sort::Condition, Sort::Condition, Sort::Condition),
                (In, ..) => (Sort::Unknown, Sort::List, Sort::Condition),
                (Subtract, _, Sort::Date) => (Sort::Date, Sort::Date, Sort::Number),
                (Subtract, Sort::Date, Sort::Unknown) | (Add | Subtract, Sort::Unknown, _) => {
                    (sort, right_sort, Sort::Unknown)
                }
                (Add | Subtract, Sort::Date, _) => (Sort::Date, Sort::Number, Sort::Date),
                (Add | Subtract | Multiply | Divide, ..) => (Sort::Number, Sort::Number, Sort::Number),
                (_, Sort::List, _) | (_, _, Sort::List) => (Sort::Number, Sort::Number, Sort::Condition),
                _ => (sort, sort, Sort::Condition),
            };
            self.require(sort, wanted_left)?;
            self.require(right_sort, wanted_right)?;
            (left, sort) = (Expression::Apply(function, vec![left, right]), result);
        }
        Ok((left, sort))
    }

    fn operand(&mut self) -> Parsed {
        let literal = |value, sort| Ok((Expression::Literal(value), sort));
        if self.eat("-") {
            let (operand, sort) = self.nested(&Self::operand)?;
            self.require(sort, Sort::Number)?;
            Ok((
                Expression::Apply(Multiply, vec![Expression::Literal(Value::Number((-1).into())), operand]),
                Sort::Number,
            ))
        } else if self.eat("(") {
            let inner = self.expression()?;
            self.expect(")").map(|()| inner)
        } else if self.eat("[") {
            let mut items = vec![self.expression()?.0];
            while self.eat(",") {
                items.push(self.expression()?.0);
            }
            self.expect("]").map(|()| (Expression::Apply(List, items), Sort::List))
        } else if let Some(quote) = self.rest.chars().next().filter(|c| matches!(c, '\'' | '"')) {
            let (text, rest) = self.rest[1..].split_once(quote).ok_or_else(|| self.expected("a closing quote"))?;
            self.rest = rest.trim_start();
            date::parse_iso(text)
                .map_or(literal(Value::Text(text.into()), Sort::Text), |date| literal(Value::Date(date), Sort::Date))
        } else if self.rest.starts_with(|c: char| c.is_ascii_digit()) {
            if self.rest.get(..10).and_then(date::parse_iso).is_some() {
                return Err(self.expected("quotes around the date"));
            }
            let digits = self.take_while(|c| c.is_ascii_digit() || c == '.');
            literal(Value::Number(decimal(digits).ok_or_else(|| self.expected("a number"))?), Sort::Number)
        } else {
            match self.name()? {
                name if self.eat("(") => self.call(name),
                name @ ("true" | "false") => literal(Value::Bool(name == "true"), Sort::Condition),
                "today" => Ok((Expression::Today, Sort::Date)),
                "null" | "None" => Err(self.expected("a value").suggest("test for null with present(field)")),
                name => self.path(name),
            }
        }
    }

    /// A name with spaces or dashes in it stands between backticks.
    fn name(&mut self) -> Result<&'a str, Problem> {
        let name = if self.eat("`") {
            (self.take_while(|c| c != '`'), self.expect("`")?).0
        } else {
            self.take_while(is_name_char)
        };
        if name.is_empty() { Err(self.expected("a field or a value")) } else { Ok(name) }
    }

    fn call(&mut self, name: &str) -> Parsed {
        let known = FUNCTIONS.iter().find(|(known, ..)| *known == name);
        let &(_, function, takes, gives) =
            known.ok_or_else(|| Problem::unknown(self.at, "function", name, &mut FUNCTIONS.iter().map(|f| f.0)))?;
        let (mut arguments, outer, paired_outside) = (Vec::new(), self.scope.len(), self.paired_lists);
        for (position, wanted) in takes.iter().enumerate() {
            if function == Round && position == 1 && self.rest.starts_with(')') {
                break;
            } else if position > 0 {
                self.expect(",")?;
            }
            if matches!(function, All | Any) && position == 1 {
                let items = self.last_items.filter(|_| matches!(arguments[0], Expression::Path { .. }));
                self.scope.push(items.ok_or_else(|| self.expected("a list of the record"))?);
                let is_inside_item = paired_outside > 0 && matches!(arguments[0], Expression::Path { outwards: 0, .. });
                self.paired_lists += usize::from(!is_inside_item);
                if self.paired_lists > limits::RULE_PAIRED_LISTS {
                    return Err(Problem::new(self.at, "all() and any() can pair the items of only two lists"));
                }
            }
            let (argument, sort) = self.expression()?;
            self.require(sort, *wanted)?;
            arguments.push(argument);
        }
        self.scope.truncate(outer);
        self.paired_lists = paired_outside;
        if let (Mentions, [Expression::Literal(Value::Text(meaning))]) = (function, &arguments[..])
            && !MEANINGS.iter().any(|(known, _)| known == meaning)
        {
            return Err(Problem::unknown(self.at, "meaning", meaning, &mut MEANINGS.iter().map(|(name, _)| *name)));
        }
        self.expect(")").map(|()| (Expression::Apply(function, arguments), gives))
    }

    fn property(&self, owner: FieldId, name: &str) -> Option<FieldId> {
        let owner = &self.fields[owner];
        owner
            .property(name)
            .map(|property| property.field)
            .or_else(|| owner.variants.iter().find_map(|variant| self.property(*variant, name)))
    }

    fn unknown_field(&self, name: &str, owners: &[FieldId]) -> Problem {
        let mut known =
            owners.iter().rev().flat_map(|owner| &self.fields[*owner].properties).map(|property| &*property.name);
        Problem::unknown(self.at, "field", name, &mut known)
    }

    fn path(&mut self, first: &str) -> Parsed {
        let is_item_of_list = |owner: &FieldId| self.fields[*owner].path.ends_with("/*");
        let is_field = self.scope.iter().any(|owner| self.property(*owner, first).is_some());
        let previous = self.scope.iter().rev().position(is_item_of_list).filter(|_| first == "previous" && !is_field);
        let is_item = first == "item" && self.scope.last().is_some_and(|last| self.fields[*last].holds_one_value());
        let found = self.scope.iter().rev().enumerate().find_map(|(outwards, owner)| {
            Some((outwards, if is_item { *owner } else { self.property(*owner, first)? }))
        });
        let found = found.or(previous.map(|outwards| (outwards, self.scope[self.scope.len() - 1 - outwards])));
        let (outwards, mut id) = found.ok_or_else(|| self.unknown_field(first, &self.scope))?;
        let mut names: Vec<String> = (!is_item && previous.is_none()).then(|| first.into()).into_iter().collect();
        let mut is_list = false;
        loop {
            if let Some(items) = self.fields[id].items {
                (id, is_list, self.last_items) = (items, true, Some(items));
            }
            if !self.eat(".") {
                break;
            }
            let name = self.name()?;
            id = self.property(id, name).ok_or_else(|| self.unknown_field(name, &[id]))?;
            names.push(name.into());
        }
        let sort = match self.fields[id].kind {
            _ if is_list => Sort::List,
            Kind::Number | Kind::Days | Kind::Months | Kind::DiffLine => Sort::Number,
            Kind::Date => Sort::Date,
            Kind::Text | Kind::Choice => Sort::Unknown,
            _ => Sort::Text,
        };
        Ok((Expression::Path { outwards, names, is_previous: previous.is_some() }, sort))
    }
}

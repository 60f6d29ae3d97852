//! What every check works on, and how it raises a finding.

use std::cell::OnceCell;

use chrono::NaiveDate;
use rust_decimal::Decimal;

use crate::{
    Document, Spec,
    checks::{
        lookup::{Keys, Mentions, Printed},
        nodes::Nodes,
        record::{Content, NodeId},
        rows::{Listing, Row},
        score::{Judgement, Weights},
    },
    json::quoted,
    locale::places::Locale,
    places::Places,
    read::{
        date,
        meaning::{MEANINGS, Meaning},
    },
    rule::Value,
    spec::{Field, Role},
    text::{Run, Text},
    wire::{Code, Confidence, Failure, FailureKind, Finding, Kind, Offsets, Options, Severity, Span},
};

/// A record with more findings than this cannot be corrected one by one.
const MOST_FINDINGS: usize = 500;

/// The options of a check, read and found sound.
#[derive(Clone)]
pub struct Settings {
    pub partial: bool,
    pub locale: Locale,
    pub today: Option<NaiveDate>,
    pub offsets: Offsets,
    pub min_confidence: Option<Confidence>,
    pub explain: bool,
    pub weights: Weights,
    pub places: Places,
    pub hidden: Option<String>,
}

impl Settings {
    pub fn new(options: &Options) -> Result<Self, Failure> {
        let bad = |name, value: &str, example| {
            Failure::new(FailureKind::Options, format!("{name} is {}; write it like {example}", quoted(value)))
        };
        let locale = options
            .locale
            .as_deref()
            .filter(|tag| !tag.is_empty())
            .map(|tag| Locale::parse(tag).ok_or_else(|| bad("locale", tag, "en-US")));
        let today =
            options.today.as_deref().map(|day| date::parse_iso(day).ok_or_else(|| bad("today", day, "2026-03-04")));
        Ok(Self {
            partial: options.partial,
            locale: locale.transpose()?.unwrap_or_default(),
            today: today.transpose()?,
            offsets: options.offsets,
            min_confidence: options.min_confidence,
            explain: options.explain,
            weights: Weights::built_in(),
            places: Places::parse(options.places.as_deref().unwrap_or_default())?,
            hidden: options.hidden.clone(),
        })
    }
}

pub struct Check<'a> {
    pub spec: &'a Spec,
    pub document: &'a Document,
    pub text: &'a Text,
    pub settings: &'a Settings,
    pub nodes: Nodes<'a>,
    /// The values outside any list.
    pub singles: Vec<NodeId>,
    /// The first of those with each meaning, or 0.
    pub by_meaning: [u32; MEANINGS.len()],
    pub findings: Vec<Finding>,
    pub listings: Vec<Listing>,
    /// For each line, whether an item of the record stands on it.
    pub row_lines: Vec<bool>,
    /// How many values of items were not on their rows.
    pub values_off_row: usize,
    pub keys: OnceCell<Keys>,
    pub mentions: OnceCell<Mentions>,
    pub labelled_amounts: OnceCell<Vec<usize>>,
    /// For each field, the values that may be its own.
    pub candidates: Vec<OnceCell<Vec<Printed>>>,
    /// What the scorer made of each value that the text can bear on.
    pub judgements: Vec<Judgement>,
    /// For each token, whether a value of the record is printed there.
    pub explained: OnceCell<Vec<bool>>,
    pub is_credit_note: OnceCell<bool>,
}

impl<'a> Check<'a> {
    pub fn span(&self, run: Run) -> Span {
        let boxes = self.settings.places.boxes(self.text.source(), self.text.bytes(run));
        Span { boxes, ..self.text.span(run, self.settings.offsets) }
    }

    pub fn new(spec: &'a Spec, document: &'a Document, settings: &'a Settings) -> Self {
        Self {
            spec,
            document,
            text: document.text(),
            settings,
            nodes: Nodes(Vec::with_capacity(spec.fields.len() + 32)),
            singles: Vec::new(),
            by_meaning: [0; MEANINGS.len()],
            findings: Vec::new(),
            listings: Vec::new(),
            row_lines: Vec::new(),
            values_off_row: 0,
            keys: OnceCell::new(),
            mentions: OnceCell::new(),
            labelled_amounts: OnceCell::new(),
            candidates: spec.fields.iter().map(|_| OnceCell::new()).collect(),
            judgements: Vec::new(),
            explained: OnceCell::new(),
            is_credit_note: OnceCell::new(),
        }
    }

    pub fn ids(&self) -> std::ops::Range<NodeId> {
        0..self.nodes.len()
    }

    /// The value, outside any list, whose field has this meaning.
    pub fn with_meaning(&self, meaning: Meaning) -> Option<NodeId> {
        Some(self.by_meaning[meaning as usize] as NodeId).filter(|id| *id > 0)
    }

    pub fn with_role(&self, role: Role) -> Option<NodeId> {
        self.single(&|field| field.role == Some(role))
    }

    /// The first value outside any list whose field passes the test.
    pub fn single(&self, is_it: &dyn Fn(&Field) -> bool) -> Option<NodeId> {
        self.singles.iter().copied().find(|id| is_it(self.nodes[*id].field))
    }

    pub fn child(&self, object: NodeId, name: &str) -> Option<NodeId> {
        self.nodes[object].children.iter().copied().find(|child| self.nodes[*child].field.name == name)
    }

    pub fn child_meaning(&self, object: NodeId, meaning: Meaning) -> Option<NodeId> {
        self.nodes[object].children.iter().copied().find(|child| self.nodes[*child].field.meaning == Some(meaning))
    }

    /// Whether it is null, an empty list, or a list whose items hold only nulls.
    pub fn says_nothing(&self, id: NodeId) -> bool {
        let is_hollow = |item: &NodeId| {
            let values = || self.nodes[*item].children.iter().map(|id| self.nodes[*id].content);
            self.nodes[*item].content == Content::Object
                && values().all(|value| matches!(value, Content::Null | Content::Omitted))
                && values().any(|value| value == Content::Null)
        };
        let node = &self.nodes[id];
        node.content == Content::Null || (node.content == Content::List && node.children.iter().all(is_hollow))
    }

    /// Whether any value of the record is printed here, at its likeliest place or at another.
    pub fn is_explained(&self, run: Run) -> bool {
        let explained = self.explained.get_or_init(|| {
            let mut explained = vec![false; self.text.len() + 2];
            let places = self.nodes.iter().filter(|node| node.field.kind != Kind::Quote).flat_map(|node| &node.hits);
            places.for_each(|hit| explained[hit.run.tokens()].fill(true));
            explained
        });
        explained.get(run.tokens()).is_some_and(|tokens| tokens.contains(&true))
    }

    /// Whether no other value of the document fits a single field as well as the record's does.
    pub fn is_unrivalled(&self, id: NodeId) -> bool {
        self.judgements.iter().find(|judgement| judgement.id == id).is_none_or(Judgement::is_unrivalled)
    }

    /// Whether the document offers this amount for a single field.
    pub fn has_rival(&self, id: NodeId, amount: Decimal) -> bool {
        self.candidates(self.nodes[id].field).iter().any(|printed| printed.value == Value::Number(amount))
    }

    pub fn is_on_row(&self, run: Run) -> bool {
        self.row_lines.get(self.text.line_of(run)) == Some(&true)
    }

    /// Whether a place lies between the first and the last row of a list.
    pub fn is_among_rows(&self, run: Run) -> bool {
        let spans = |rows: &[Row]| {
            rows.first().zip(rows.last()).is_some_and(|(first, last)| (first.run.from..last.run.to).contains(&run.from))
        };
        self.listings.iter().any(|listing| spans(&listing.rows))
    }

    /// Raises an error about a value. The code says whether a retry can fix it, and then later checks skip the value.
    pub fn raise(&mut self, code: Code, rule: &str, id: NodeId, message: String) -> Raised<'_, 'a> {
        use Code::*;
        let retryable = !matches!(
            code,
            SourceConflict | AmbiguousDate | MissingFromSource | ExternalReference | Illegible | Unchecked
        );
        self.nodes[id].is_faulty |= retryable;
        if self.findings.len() > MOST_FINDINGS {
            // The last place is written over, but an error is never lost to a warning.
            let has_error = self.findings[..MOST_FINDINGS].iter().any(|finding| finding.severity == Severity::Error);
            let last = self.findings.pop().filter(|last| !has_error && last.severity == Severity::Error);
            last.into_iter().for_each(|last| self.findings[MOST_FINDINGS - 1] = last);
        }
        self.findings.push(Finding {
            code,
            rule: rule.into(),
            severity: Severity::Error,
            retryable,
            field: self.nodes[id].pointer.clone(),
            related: Vec::new(),
            spans: Vec::new(),
            message,
            candidate: None,
        });
        Raised { check: self }
    }

    /// Raises an error whose cause may lie in another value, so that later checks still look at this one.
    pub fn raise_without_faulting(&mut self, code: Code, rule: &str, id: NodeId, message: String) -> Raised<'_, 'a> {
        let was_faulty = self.nodes[id].is_faulty;
        let raised = self.raise(code, rule, id, message);
        raised.check.nodes[id].is_faulty = was_faulty;
        raised
    }

    /// Raises a warning, which changes no verdict and faults no value.
    pub fn warn(&mut self, code: Code, rule: &str, id: NodeId, message: String) -> Raised<'_, 'a> {
        let mut raised = self.raise_without_faulting(code, rule, id, message);
        (raised.finding().severity, raised.finding().retryable) = (Severity::Warning, false);
        raised
    }
}

/// The finding that was just raised, for what else there is to say of it.
pub struct Raised<'c, 'a> {
    check: &'c mut Check<'a>,
}

impl Raised<'_, '_> {
    pub fn finding(&mut self) -> &mut Finding {
        self.check.findings.last_mut().expect("it was just raised")
    }

    pub fn at(&mut self, runs: impl IntoIterator<Item = Run>) -> &mut Self {
        for run in runs {
            self.add_span(run);
        }
        self
    }

    fn add_span(&mut self, run: Run) {
        let span = self.check.span(run);
        let spans = &mut self.finding().spans;
        if !run.is_empty() && spans.len() < 8 && !spans.contains(&span) {
            spans.push(span);
        }
    }

    pub fn related(&mut self, ids: &[NodeId]) -> &mut Self {
        for id in ids.iter().take(20) {
            let pointer = self.check.nodes[*id].pointer.clone();
            let finding = self.finding();
            if pointer != finding.field && !finding.related.contains(&pointer) {
                finding.related.push(pointer);
            }
        }
        self
    }

    /// Points first at what the document prints in the field's place.
    pub fn candidate(&mut self, printed: Option<&Printed>) -> &mut Self {
        if let Some(printed) = printed {
            self.finding().candidate = Some(printed.value.to_string());
            self.add_span(printed.run);
        }
        self
    }
}

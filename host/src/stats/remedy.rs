//! What to change for a failure, with spec lines drawn from the documents that have it.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};
use validator_core::wire::{Code, Finding, Span};

use super::Failure;
use crate::spec::lines::spec_lines;
use crate::store::{Entry, Status};

/// The most characters of a document's line that go into a spec.
const LONGEST_QUOTE: usize = 160;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Remedy {
    pub kind: RemedyKind,
    pub advice: String,
    /// YAML to merge into the spec. For a built-in spec it is a whole file, which extends that.
    pub spec_lines: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum RemedyKind {
    /// Tell the model.
    Criterion,
    /// Show the model.
    Example,
    /// Tell the validator what the field is printed under.
    Labels,
    /// Change the schema or a rule.
    Schema,
    /// Change how documents are run.
    Option,
}

pub(super) struct Evidence<'a> {
    pub failure: &'a Failure,
    pub samples: &'a [Sample],
    /// The built-in spec that judged them, if one did.
    pub base: Option<&'a str>,
    /// People mostly approve these records as they are, so the validator is at fault and not the model.
    pub is_false_alarm: bool,
}

/// A document that has the failure.
pub(super) struct Sample {
    pub entry: Entry,
    pub finding: Finding,
    pub text: String,
}

impl Sample {
    /// The value that the field should have had, and where it is printed.
    fn right(&self) -> Option<(String, &Span)> {
        let (outcome, field) = (&self.entry.outcome, &self.finding.field);
        if outcome.status != Status::Accepted {
            return Some((self.finding.candidate.clone()?, self.finding.spans.first()?));
        }
        let value = outcome.record.pointer(field)?;
        let value = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        Some((value, outcome.grounding.get(field)?.spans.first()?))
    }

    /// The label that a misplaced value was taken from.
    fn wrong_label(&self) -> Option<String> {
        self.label(self.finding.spans.last().filter(|_| self.finding.code == Code::WrongFieldPlacement)?)
    }

    /// The span's line, split where the span starts.
    fn line(&self, span: &Span) -> Option<(&str, &str)> {
        let mut units = 0;
        let (at, _) = self.text.char_indices().find(|(_, letter)| {
            units += letter.len_utf16();
            units > span.start as usize
        })?;
        let (before, after) = self.text.split_at(at);
        Some((before.rsplit(['\n', '\r']).next()?, after.lines().next()?))
    }

    /// The words just left of the span, if they are few enough to be a label.
    fn label(&self, span: &Span) -> Option<String> {
        let before = self.line(span)?.0.trim_end_matches(|letter: char| !letter.is_alphanumeric());
        let cell = before.rsplit("  ").next()?.rsplit(|letter: char| letter.is_numeric() || "\t|:".contains(letter));
        let label = cell.map(|words| words.trim_matches(|letter: char| !letter.is_alphanumeric())).next()?;
        (1..=5).contains(&label.split_whitespace().count()).then(|| label.to_owned())
    }

    fn example(&self) -> Option<String> {
        // A line of one diff teaches nothing about the next.
        let (value, span) = self.right().filter(|_| self.finding.rule != "diff")?;
        let (before, after) = self.line(span)?;
        let line = Vec::from_iter(format!("{before}{after}").split_whitespace()).join(" ");
        (line.chars().count() <= LONGEST_QUOTE).then(|| format!("\"{line}\" gives {value}."))
    }
}

impl Evidence<'_> {
    fn remedy(&self, kind: RemedyKind, advice: &str, keywords: Option<Value>) -> Remedy {
        let spec_lines = keywords.map(|keywords| spec_lines(self.base, &self.failure.field, keywords));
        Remedy { kind, advice: advice.to_owned(), spec_lines }
    }

    fn labels(&self, label: impl Fn(&Sample) -> Option<String>) -> Vec<String> {
        let mut labels = Vec::from_iter(self.samples.iter().filter_map(label));
        labels.sort();
        labels.dedup();
        labels
    }

    fn criterion(&self) -> Option<String> {
        let quoted = |labels: Vec<String>| (!labels.is_empty()).then(|| format!("\"{}\"", labels.join("\" or \"")));
        let own = quoted(self.labels(|sample| sample.label(sample.right()?.1)));
        let own = own.map(|own| format!(", such as {own}")).unwrap_or_default();
        let fixed = match self.failure.code {
            Code::WrongFieldPlacement => {
                let other = quoted(self.labels(Sample::wrong_label)).unwrap_or_else(|| "another label".to_owned());
                return Some(format!("Take it from under its own label{own}. What stands under {other} is not it."));
            }
            Code::MissedValue if self.failure.rule == "rows" => "Give every row, on every page.",
            Code::MissedValue => return Some(format!("Look for its label{own}, on every page, before you give null.")),
            Code::RuleFailed => {
                return Some(format!("The rule {} must hold. Read its values twice.", self.failure.rule));
            }
            Code::NotInSource => "Copy it exactly as printed. Do not work it out or complete it; give null instead.",
            Code::QuoteNotInSource => "Copy each quote letter for letter, from one place in the document.",
            Code::ValueNotInQuote | Code::EvidenceMissing => "Quote the words that print this very value.",
            Code::TotalMismatch => "Give every priced row, charge and discount once. Subtotals are not rows.",
            Code::DateOrderInvalid | Code::DateInFuture => {
                "Take each date from under its own label, and read day and month in the document's order."
            }
            Code::CurrencyMismatch => "Give the currency that the total is printed in, not that of the address.",
            Code::DerivableDateMissing => "Where the document gives a rule and no date, work the date out.",
            Code::InvalidFormat | Code::SchemaViolation => "Write it in the form that the schema gives, or give null.",
            Code::LineNotInDiff => "Count lines in the new file, from the number after + in the hunk's header.",
            Code::PreExisting => "Report only lines that start with + or -. The others are there for context.",
            _ => return None,
        };
        Some(fixed.to_owned())
    }

    /// For when the model is at fault.
    fn for_the_prompt(&self) -> Vec<Remedy> {
        let criterion = self.criterion().map(|criterion| {
            let advice = "Add a criterion, so that the model knows it before its first attempt.";
            self.remedy(RemedyKind::Criterion, advice, Some(json!({"x-criteria": [criterion]})))
        });
        let example = self.samples.iter().find_map(Sample::example).filter(|_| criterion.is_some()).map(|example| {
            let advice = "Add an example. This one quotes a stored document, and would go out with every request.";
            self.remedy(RemedyKind::Example, advice, Some(json!({"x-examples": [example]})))
        });
        criterion.into_iter().chain(example).collect()
    }

    /// For when the spec, the run or the documents are.
    fn other(&self) -> Option<Remedy> {
        use RemedyKind as Kind;
        let (kind, advice, keywords) = match self.failure.code {
            Code::WrongFieldPlacement => {
                let labels = Some(self.labels(Sample::wrong_label)).filter(|labels| !labels.is_empty())?;
                let advice = "If these records were right, the validator lacks the label: add it.";
                (Kind::Labels, advice, Some(json!({"x-labels": labels})))
            }
            Code::NotInSource => {
                let advice = "If the value is rightly worked out or reworded, say so, or give x-derived its formula.";
                (Kind::Schema, advice, Some(json!({"x-derived": true})))
            }
            Code::MissingFromSource => {
                let advice = "The documents lack it. If a record is of use without it, stop demanding it.";
                (Kind::Schema, advice, Some(json!({"x-essential": false})))
            }
            Code::SchemaViolation | Code::InvalidFormat => {
                (Kind::Schema, "If the values are right, widen the schema: allow null, or add the value or form.", None)
            }
            Code::TotalMismatch => {
                (Kind::Schema, "If the documents have a charge that no field can hold, add a field for it.", None)
            }
            Code::RuleFailed | Code::DateOrderInvalid | Code::DateInFuture => {
                (Kind::Schema, "If right records break the rule, loosen its check or give it severity: warning.", None)
            }
            Code::SourceConflict => {
                let advice = "No retry fixes a document that contradicts itself. Ask its issuer; or, if the examples \
                              are sound, add a field for the figure that the spec lacks.";
                (Kind::Schema, advice, None)
            }
            Code::DuplicateKey => (Kind::Schema, "If these are different documents, add a field to x-unique.", None),
            Code::AmbiguousDate => (Kind::Option, "Run these documents with --locale, such as en-GB or en-US.", None),
            Code::ExternalReference => (Kind::Option, "Supply what they refer to with --attach.", None),
            Code::Illegible => (Kind::Option, "Scan them again, or supply their text with --ocr.", None),
            _ => return None,
        };
        Some(self.remedy(kind, advice, keywords))
    }
}

pub(super) fn remedies(evidence: &Evidence) -> Vec<Remedy> {
    let mut remedies = evidence.for_the_prompt();
    if let Some(other) = evidence.other() {
        remedies.insert(if evidence.is_false_alarm { 0 } else { remedies.len() }, other);
    }
    remedies
}

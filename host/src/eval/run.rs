//! Takes each case through the extraction loop, and grades what comes out.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use futures::{StreamExt, stream};
use serde_json::Value;

use super::{
    Accuracy, Case, Ending, Expect, Graded, Mistake, Run, Set, Summary,
    grade::{Grade, Mark, grade},
    grader,
    shape::Shape,
    tidy,
};
use crate::{
    Validator,
    claude::Client,
    extract::{Extractor, Feedback, Outcome, Settings, Status, reason},
    fingerprint::fingerprint,
    rate::ratio,
    record,
    store::name_of,
};

/// What is measured.
#[derive(Debug, Clone)]
pub struct Eval {
    pub validator: Validator,
    pub settings: Settings,
    /// The model that grades free text. Without one, free text in other words is left ungraded.
    pub grader: Option<String>,
}

/// A case's result, with the field and mark of each value, and the grader's tokens.
type Marked = (Graded, Vec<(String, Mark)>, u64);

impl Eval {
    /// Calls `progress` as each case ends. Fails only if the spec or the settings cannot be used.
    pub async fn run(&self, client: &Client, set: &Set, mut progress: impl FnMut(&Graded)) -> Result<Run> {
        let extractor = Extractor::new(self.validator.clone(), client.clone(), self.settings.clone())?;
        let shape = Shape::new(self.validator.info());
        let (mut summary, mut fields, mut cases) = (Summary::default(), BTreeMap::new(), Vec::new());
        let work = stream::iter(&set.cases).map(|case| self.judge(client, &shape, case));
        let mut results = work.buffer_unordered(self.settings.concurrency.get());
        while let Some((case, marks, grader_tokens)) = results.next().await {
            for (field, mark) in marks {
                let counts: &mut Accuracy = fields.entry(field).or_default();
                counts.right += u64::from(mark == Mark::Right);
                counts.graded += u64::from(mark != Mark::Open);
                counts.ungraded += u64::from(mark == Mark::Open);
                counts.escaped += u64::from(mark == Mark::Wrong && case.ending == Ending::Escaped);
            }
            summary.count(&case);
            summary.grader_tokens += grader_tokens;
            progress(&case);
            cases.push(case);
        }
        let mut fields = Vec::from_iter(fields.into_iter().map(|(field, counts)| Accuracy {
            field,
            accuracy: ratio(counts.right, counts.graded),
            ..counts
        }));
        fields.sort_by(|a, b| a.accuracy.unwrap_or(2.0).total_cmp(&b.accuracy.unwrap_or(2.0)));
        cases.sort_by(|a, b| (a.ending, &a.id).cmp(&(b.ending, &b.id)));
        summary.ungraded = fields.iter().map(|field| field.ungraded).sum();
        let (spec, spec_version) = extractor.spec();
        Ok(Run {
            spec: spec.to_owned(),
            spec_version: spec_version.to_owned(),
            model: self.settings.model.clone(),
            confirm_model: self.settings.confirm_model.clone(),
            min_confidence: self.settings.options.min_confidence,
            bare_feedback: self.settings.feedback == Feedback::Bare,
            max_retries: self.settings.policy.max_retries,
            grader: self.grader.clone(),
            unconfirmed: set.unconfirmed.clone(),
            problems: set.problems.clone(),
            summary,
            fields,
            cases,
        })
    }

    /// Each case has an extractor of its own, so that cases which share a unique key are not each other's duplicates.
    async fn extract(&self, client: &Client, case: &Case) -> Result<Outcome> {
        let mut settings = self.settings.clone();
        settings.options.locale = case.locale.clone().or(settings.options.locale);
        settings.options.today = case.today.clone().or(settings.options.today);
        let extractor = Extractor::new(self.validator.clone(), client.clone(), settings)?;
        let own = case.clone();
        Ok(extractor.extract(tokio::task::spawn_blocking(move || own.read()).await??).await)
    }

    async fn judge(&self, client: &Client, shape: &Shape, case: &Case) -> Marked {
        let failed = |error| Outcome::failed(&case.id, "", reason::NOT_JUDGED, format!("{error:#}"));
        let outcome = self.extract(client, case).await.unwrap_or_else(failed);
        let mut grades = grade(shape, &case.expected, &outcome.record);
        let (mut is_judged, mut message, mut grader_tokens) = (outcome.status != Status::Failed, why(&outcome), 0);
        if let Err(error) = self.settle(client, &mut grades, &mut grader_tokens).await {
            (is_judged, message) = (false, Some(format!("{error:#}")));
        }
        grades.retain(|_| is_judged);

        let mistake = |grade: &Grade| Mistake {
            field: grade.place.expected.clone(),
            expected: grade.expected.clone(),
            found: grade.found.clone(),
            remark: grade.remark.clone(),
            grounding: outcome.grounding.get(&grade.place.found).map(|grounding| grounding.status),
        };
        let mistakes = Vec::from_iter(grades.iter().filter(|grade| grade.mark == Mark::Wrong).map(mistake));
        let ending = match (outcome.status == Status::Accepted, case.status) {
            _ if !is_judged => Ending::NotJudged,
            (true, Expect::Review) => {
                message = Some("It was accepted, and should have gone to a person.".to_owned());
                Ending::Escaped
            }
            (true, _) if !mistakes.is_empty() => Ending::Escaped,
            (false, _) if !mistakes.is_empty() => Ending::Caught,
            (false, Expect::Accepted) => Ending::Held,
            _ => Ending::Passed,
        };
        let marks = grades.into_iter().map(|grade| (grade.place.field, grade.mark)).collect();
        let expected = canonical(&Value::Object(case.expected.clone()));
        let graded = Graded {
            id: case.id.clone(),
            status: outcome.status,
            calls: outcome.attempts,
            tokens: outcome.usage.total(),
            expectation: fingerprint(&[expected.as_bytes(), name_of(&case.status).as_bytes()])[..12].to_owned(),
            record: outcome.record,
            ending,
            message,
            mistakes,
        };
        (graded, marks, grader_tokens)
    }

    async fn settle(&self, client: &Client, grades: &mut [Grade<'_>], tokens: &mut u64) -> Result<()> {
        let Some(model) = &self.grader else { return Ok(()) };
        for grade in grades.iter_mut().filter(|grade| grade.mark == Mark::Open) {
            let usage = grader::settle(client, model, grade).await;
            *tokens += usage.with_context(|| format!("the grader failed on {}", grade.place.expected))?.total();
        }
        Ok(())
    }
}

/// The loop's reason, with the first error that is left, or else the first doubt.
fn why(outcome: &Outcome) -> Option<String> {
    let error = record::gravest(&outcome.findings);
    let message = outcome.message.as_ref()?;
    Some(error.map_or_else(|| message.clone(), |error| format!("{message} {}", error.message)))
}

/// The same text, however a program that saved the set ordered keys and wrote numbers.
fn canonical(value: &Value) -> String {
    match value {
        Value::Object(members) => {
            format!("{:?}", BTreeMap::from_iter(members.iter().map(|(key, value)| (key, canonical(value)))))
        }
        Value::Array(rows) => format!("{:?}", Vec::from_iter(rows.iter().map(canonical))),
        _ => tidy::tidy(None, value).unwrap_or_default(),
    }
}

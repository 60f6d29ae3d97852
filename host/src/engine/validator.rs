//! A compiled spec, ready to judge records.

use std::{fmt, sync::Arc};

use serde::Serialize;
use serde_json::Value;
use validator_core::BUILT_IN;

use super::{CustomFinding, Error, instance, recent::Recent};
use crate::wire::{Decision, Event, Example, Finding, History, Learning, Offsets, Options, Report, SpecInfo};

type Check = dyn Fn(&str, &Value) -> Vec<CustomFinding> + Send + Sync;

/// Checks records against their documents, by one spec.
///
/// Clones are cheap, and threads do not wait for each other. A check of an ordinary document is short enough to
/// call straight from async code.
#[derive(Clone)]
pub struct Validator {
    spec: Arc<str>,
    info: Arc<SpecInfo>,
    offsets: Offsets,
    checks: Checks,
}

#[derive(Clone, Default)]
struct Checks {
    own: Vec<Arc<Check>>,
    /// A library's, which take a record of any shape.
    of_schema: Vec<Arc<Check>>,
    /// One of them knows more than the spec says.
    go_beyond_spec: bool,
}

impl Validator {
    /// Compiles a built-in spec's name, or a spec as JSON text. [`spec::load`](crate::spec::load) reads files.
    pub fn new(spec: &str) -> Result<Self, Error> {
        static RECENT: Recent = Recent::new();

        let json = BUILT_IN.iter().find(|(name, _)| *name == spec).map_or(spec, |(_, json)| json);
        let (spec, info) = match RECENT.get(json) {
            Some(known) => known,
            None => {
                let spec = Arc::from(json);
                let info = instance::parse(&instance::with(|instance| instance.describe(&spec))?)?;
                let described = (spec, Arc::new(info));
                RECENT.add(described.clone());
                described
            }
        };
        Ok(Self { spec, info, offsets: Offsets::Bytes, checks: Checks::default() })
    }

    /// Sets the unit of every span, in place of [`Options::offsets`]. It is bytes unless set here.
    pub fn with_offsets(self, offsets: Offsets) -> Self {
        Self { offsets, ..self }
    }

    /// Adds a check of your own, which gets the document's text and a record that fits the schema. The findings join
    /// the report, its verdict and the correction loop.
    pub fn with_check(mut self, check: impl Fn(&str, &Value) -> Vec<CustomFinding> + Send + Sync + 'static) -> Self {
        self.checks.own.push(Arc::new(check));
        self.checks.go_beyond_spec = true;
        self
    }

    /// Adds another library's reading of the same schema, which gets a record of any shape. Unless it
    /// `goes_beyond_spec`, a program that lacks it may still correct records.
    pub fn with_schema_check(
        mut self,
        check: impl Fn(&str, &Value) -> Vec<CustomFinding> + Send + Sync + 'static,
        goes_beyond_spec: bool,
    ) -> Self {
        self.checks.of_schema.push(Arc::new(check));
        self.checks.go_beyond_spec |= goes_beyond_spec;
        self
    }

    /// Takes on the checks that were added to another validator, such as one of a later version of this spec.
    pub(crate) fn with_checks_of(self, other: &Self) -> Self {
        Self { checks: other.checks.clone(), ..self }
    }

    pub(crate) fn has_own_checks(&self) -> bool {
        self.checks.go_beyond_spec
    }

    /// The spec's schema, prompt and fields.
    pub fn info(&self) -> &SpecInfo {
        &self.info
    }

    /// The whole spec as JSON text, `x-` keywords included.
    pub fn spec_json(&self) -> &str {
        &self.spec
    }

    /// Judges a record, given as JSON text, against the text of its document.
    pub fn check(&self, text: &str, record: &str, options: &Options) -> Result<Report, Error> {
        instance::parse(&self.check_json(text, record, options)?)
    }

    /// As [`check`](Self::check), but gives the report as JSON text, for callers that only pass it on.
    pub fn check_json(&self, text: &str, record: &str, options: &Options) -> Result<String, Error> {
        let mut options = self.settled(options);
        options.findings.extend(self.custom_findings(text, record, &options));
        self.check_in_module(text, record, &options)
    }

    fn check_in_module(&self, text: &str, record: &str, options: &Options) -> Result<String, Error> {
        instance::with(|instance| instance.check(&self.spec, text, record, &to_json(options)))
    }

    /// The next step of the correction loop, given all that has happened to this document.
    pub fn decide(&self, text: &str, history: &History) -> Result<Decision, Error> {
        let mut history = history.clone();
        history.options = self.settled(&history.options);
        for event in &mut history.events {
            if let Event::Record { record, findings } = event {
                findings.extend(self.custom_findings(text, record, &history.options));
            }
        }
        instance::parse(&instance::with(|instance| instance.decide(&self.spec, text, &to_json(&history)))?)
    }

    /// Learns where these documents print each field. It takes a second or more, so async code should give it a thread.
    /// A failure that is about one example points to its number.
    pub fn learn(&self, examples: &[Example]) -> Result<Learning, Error> {
        let built_in = BUILT_IN.iter().find(|(_, json)| **json == *self.spec).map(|(name, _)| *name);
        instance::parse(&instance::learn(built_in.unwrap_or(&self.spec), &to_json(&examples))?)
    }

    /// The module has no clock, and without a date it would let any date in the future pass.
    fn settled(&self, options: &Options) -> Options {
        let today = options.today.clone().unwrap_or_else(|| chrono::Local::now().date_naive().to_string());
        Options { offsets: self.offsets, today: Some(today), ..options.clone() }
    }

    fn custom_findings(&self, text: &str, json: &str, options: &Options) -> Vec<Finding> {
        let Checks { own, of_schema, .. } = &self.checks;
        if own.is_empty() && of_schema.is_empty() {
            return Vec::new();
        }
        // The module reports a record that is not JSON.
        let Ok(record) = serde_json::from_str(json) else { return Vec::new() };
        let breaks_schema = || {
            let options = Options { findings: Vec::new(), second: None, ..options.clone() };
            let report = self.check_in_module(text, json, &options).and_then(|json| instance::parse::<Report>(&json));
            report.is_ok_and(|report| report.breaks_schema)
        };
        let own = if own.is_empty() || !breaks_schema() { &own[..] } else { &[] };
        let found = of_schema.iter().chain(own).flat_map(|check| check(text, &record));
        found.map(|finding| finding.into_finding(text, self.offsets)).collect()
    }
}

impl fmt::Debug for Validator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Validator").field("title", &self.info.title).finish_non_exhaustive()
    }
}

fn to_json(request: &impl Serialize) -> String {
    serde_json::to_string(request).expect("wire types have only string keys")
}

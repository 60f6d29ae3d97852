//! The examples, read and put into an order that does not depend on how they were given.

use crate::{
    Document, Spec,
    checks::{self, Check, Node, Settings},
    json::Json,
    limits,
    retry::Alignment,
    wire::{Example, Failure, FailureKind, Options},
};

/// What two readings agree on counts for so much of a person's word.
const OF_READINGS: f32 = 0.4;

pub struct Sample<'a> {
    /// Its place in the list that was given.
    pub number: usize,
    pub text: &'a str,
    pub record: Json<'a>,
    pub settings: Settings,
    /// None for a person's record.
    readings: Option<Vec<Json<'a>>>,
    /// The same for texts that differ only in their spacing.
    pub hash: u64,
}

/// One for each document: a person's record before others, and else the last one given. People's come first.
pub fn read(examples: &[Example]) -> Result<Vec<Sample<'_>>, Failure> {
    let bytes: usize = examples.iter().map(|example| example.text.len() + example.record.len()).sum();
    if examples.len() > limits::EXAMPLES || bytes > limits::EXAMPLE_BYTES {
        let (most, most_bytes) = (limits::EXAMPLES, limits::EXAMPLE_BYTES);
        let message =
            format!("there are {} examples of {bytes} bytes; the limits are {most} and {most_bytes}", examples.len());
        return Err(Failure::new(FailureKind::Options, message));
    }
    let samples = examples.iter().enumerate().map(|(number, example)| Sample::new(number, example).map_err(of(number)));
    let mut samples = samples.collect::<Result<Vec<_>, _>>()?;
    samples.sort_by_key(|sample| (sample.hash, sample.readings.is_some(), usize::MAX - sample.number));
    samples.dedup_by_key(|sample| sample.hash);
    samples.sort_by_key(|sample| !sample.is_a_persons());
    Ok(samples)
}

/// Whether a record is another document's, or another spec's.
pub fn is_stray(check: &Check) -> bool {
    let (record, mut fields) = (check.nodes[0].json, check.nodes[0].children.iter().map(|id| check.nodes[*id].field));
    let is_of_other_spec = !record.entries().is_empty() && fields.all(|field| record.get(&field.name).is_none());
    let count = |is_counted: fn(&Node) -> bool| {
        let values = check.nodes.iter().filter(|node| node.is_looked_up() && is_counted(node));
        (values.clone().filter(|node| node.is_faulty && node.is_unprinted()).count(), values.count())
    };
    // Numbers tell less: they may be in other units, or be printed by chance.
    let ((unprinted, all), (unprinted_strings, strings)) = (count(|_| true), count(|it| it.json.as_str().is_some()));
    is_of_other_spec || (unprinted_strings >= 2 && 4 * unprinted_strings >= 3 * strings && 2 * unprinted > all)
}

/// Says which example a failure is about.
fn of(number: usize) -> impl Fn(Failure) -> Failure {
    move |failure| Failure { pointer: Some(format!("/{number}")), ..failure }
}

impl<'a> Sample<'a> {
    fn new(number: usize, example: &'a Example) -> Result<Self, Failure> {
        let options = Options { partial: example.partial, locale: example.locale.clone(), ..Options::default() };
        let readings = example.readings.as_ref().map(|all| all.iter().filter_map(|it| Json::parse(it).ok()).collect());
        let printed = example.text.bytes().filter(|byte| !byte.is_ascii_whitespace());
        let hash =
            printed.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
        let (record, settings) = (crate::checks::parse_record(&example.record)?, Settings::new(&options)?);
        Ok(Self { number, text: &example.text, record, settings, readings, hash })
    }

    pub fn open(&self) -> Result<Document, Failure> {
        Document::new(self.text.into()).map_err(of(self.number))
    }

    pub fn check<'c>(&'c self, spec: &'c Spec, document: &'c Document) -> Result<Check<'c>, Failure> {
        checks::examine(spec, document, &self.record, &self.settings).map_err(of(self.number))
    }

    pub fn is_a_persons(&self) -> bool {
        self.readings.is_none()
    }

    pub fn weight(&self) -> f32 {
        if self.is_a_persons() { 1.0 } else { OF_READINGS }
    }

    /// For each node of a check, whether someone other than reread has vouched for it.
    pub fn vouched(&self, check: &Check) -> Vec<bool> {
        let Some(readings) = &self.readings else { return vec![true; check.nodes.len()] };
        let mut others: Vec<_> =
            readings.iter().map(|reading| Alignment::new(check.spec, [&self.record, reading], &[], true)).collect();
        let mut is_agreed = |pointer| others.iter_mut().any(|other| other.at(pointer).is_some_and(|it| it.agrees));
        let mut vouched: Vec<bool> =
            check.nodes.iter().map(|node| !node.is_faulty && is_agreed(&node.pointer)).collect();
        // As in the loop, readings have no vote against the text.
        check.judgements.iter().filter(|it| it.is_contested).for_each(|it| vouched[it.id] = false);
        vouched
    }
}

//! The documents of some folders, each with its right record or with what models answered.

use std::{collections::BTreeMap, fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;
use validator_core::{
    Document, Spec,
    training::{self, Contest, Weights},
    wire::{Options, Report},
};

use crate::Split;

#[derive(Clone, Deserialize)]
pub struct Sample {
    pub id: String,
    /// A built-in name, or a schema.
    pub spec: Value,
    pub text: String,
    pub record: Option<Value>,
    /// In a partial record, a key that is left out is unknown.
    pub partial: Option<bool>,
    pub locale: Option<String>,
    pub kind: Option<String>,
    pub issuer: Option<String>,
    #[serde(default)]
    pub answers: Vec<Answer>,
}

#[derive(Clone, Deserialize)]
pub struct Answer {
    pub record: Value,
    pub partial: bool,
    /// Pointers to its wrong values.
    pub wrong: Vec<String>,
}

/// A sample, ready for any number of checks.
pub struct Opened {
    pub spec: Spec,
    pub document: Document,
    locale: Option<String>,
}

pub fn load(folders: &[PathBuf]) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for folder in folders {
        let entries = fs::read_dir(folder).with_context(|| format!("cannot read the folder {}", folder.display()))?;
        let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "jsonl"));
        paths.sort();
        for path in paths {
            for (number, line) in (1..).zip(fs::read_to_string(&path)?.lines()).filter(|(_, line)| !line.is_empty()) {
                samples.push(serde_json::from_str(line).with_context(|| format!("{}, line {number}", path.display()))?);
            }
        }
    }
    ensure!(!samples.is_empty(), "these folders have no documents in .jsonl files");
    Ok(samples)
}

/// The fold of each sample. The largest groups are dealt out first, so that the folds come out alike.
pub fn folds(samples: &[Sample], by: Split, count: usize) -> Vec<usize> {
    let mut sizes = BTreeMap::new();
    samples.iter().for_each(|sample| *sizes.entry(sample.group(by)).or_insert(0) += 1);
    let mut groups: Vec<_> = sizes.into_iter().collect();
    groups.sort_by_key(|((is_plain, _), size)| (*is_plain, -size));
    let fold_of: BTreeMap<_, _> = groups.iter().enumerate().map(|(at, (group, _))| (*group, at % count)).collect();
    samples.iter().map(|sample| fold_of[&sample.group(by)]).collect()
}

impl Sample {
    pub fn is_plain(&self) -> bool {
        !self.spec.is_string()
    }

    /// The start of its id, up to a slash.
    pub fn source(&self) -> &str {
        self.id.split('/').next().unwrap_or_default()
    }

    pub fn kind(&self) -> &str {
        self.spec.as_str().or(self.kind.as_deref()).unwrap_or(self.source())
    }

    fn group(&self, by: Split) -> (bool, &str) {
        let name = match by {
            _ if self.is_plain() => self.kind(),
            Split::Issuer => self.issuer.as_deref().unwrap_or(&self.id),
            Split::Source => self.source(),
        };
        (self.is_plain(), name)
    }

    /// The same for a document whatever else is in the folders.
    pub fn seed(&self) -> u64 {
        self.id.bytes().fold(0, |seed: u64, byte| seed.wrapping_mul(31).wrapping_add(byte.into()))
    }

    pub fn open(&self) -> Result<Opened> {
        let spec = self.spec.as_str().map_or_else(|| self.spec.to_string(), String::from);
        let spec = Spec::load(&spec).with_context(|| format!("the spec of {}", self.id))?;
        Ok(Opened { spec, document: Document::new(self.text.clone())?, locale: self.locale.clone() })
    }
}

impl Opened {
    pub fn check(&self, record: &Value, partial: bool, weights: Weights) -> Result<(Report, Vec<Contest>)> {
        let options = Options { partial, locale: self.locale.clone(), ..Options::default() };
        Ok(training::check(&self.spec, &self.document, &record.to_string(), &options, weights)?)
    }
}

/// Whether one pointer is the other, or leads into it.
pub fn is_within(inner: &str, outer: &str) -> bool {
    !outer.is_empty() && inner.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

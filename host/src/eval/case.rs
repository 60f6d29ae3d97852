//! One document with its right record.

use std::path::PathBuf;

use serde::{Deserialize, Deserializer, Serialize, de::Error as _};
use serde_json::{Map, Value};

use crate::{extract::Document, fingerprint::fingerprint, input};

/// A misspelt key is an error, since it would leave something ungraded.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a case, with the keys id, text or document, and expected")]
pub struct Case {
    /// Runs are compared by it. Without one, the document's path stands in, or a hash of the text.
    #[serde(alias = "name", deserialize_with = "text_or_number")]
    pub id: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// In place of `text`.
    #[serde(alias = "path", alias = "file", skip_serializing_if = "Option::is_none")]
    pub document: Option<PathBuf>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub attach: Vec<PathBuf>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub locale: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub today: Option<String>,
    /// The values to grade. A key that is left out is not graded; null must be null.
    #[serde(alias = "record")]
    pub expected: Map<String, Value>,
    #[serde(skip_serializing_if = "Expect::is_accepted")]
    pub status: Expect,
    /// Who says that `expected` is right.
    #[serde(alias = "labeled_by", skip_serializing_if = "Option::is_none")]
    pub labelled_by: Option<String>,
    /// The model that made the case up. It then counts only with `confirmed_by`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drafted_by: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub confirmed_by: Option<String>,
}

/// Where the loop should end.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Expect {
    #[default]
    #[serde(alias = "accept")]
    Accepted,
    /// The document needs a person, so that accepting any record is wrong.
    Review,
    Either,
}

impl Expect {
    fn is_accepted(&self) -> bool {
        *self == Self::Accepted
    }
}

fn text_or_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    match Value::deserialize(deserializer)? {
        Value::String(text) => Ok(text.trim().to_owned()),
        Value::Number(number) => Ok(number.to_string()),
        _ => Err(D::Error::custom("an id is text or a number")),
    }
}

impl Case {
    pub(super) fn from_value(mut value: Value) -> Result<Self, String> {
        let Value::Object(keys) = &mut value else { return Err("a case is an object".to_owned()) };
        // Programs that write every key write null for those that they do not use.
        keys.retain(|_, value| !value.is_null());
        // By way of text, since a value alone would hand numbers over as floats.
        let json = value.to_string();
        let mut case: Self = serde_json::from_str(&json).map_err(|error| input::JsonFault::new(&json, &error).cause)?;
        let stand_in = match (&case.text, &case.document) {
            (Some(text), None) if !text.trim().is_empty() => fingerprint(&[text.as_bytes()])[..12].to_owned(),
            (None, Some(path)) => path.display().to_string().replace('\\', "/"),
            _ => return Err("a case needs either text or a document, and not both".to_owned()),
        };
        if case.expected.is_empty() && case.status != Expect::Review {
            return Err("it has no expected values, so nothing could be graded".to_owned());
        }
        if case.id.is_empty() {
            case.id = stand_in;
        }
        Ok(case)
    }

    pub fn is_unconfirmed(&self) -> bool {
        self.drafted_by.is_some() && self.confirmed_by.as_ref().is_none_or(|name| name.trim().is_empty())
    }

    /// It blocks.
    pub(super) fn read(&self) -> Result<Document, input::Error> {
        let document = match &self.document {
            Some(path) => Document::read(path)?,
            None => Document::from_text(&self.id, self.text.as_deref().unwrap_or_default()),
        };
        self.attach.iter().try_fold(document, |document, path| Ok(document.attach(Document::read(path)?)))
    }
}

//! What a reply of the Messages API holds. The host and the npm package both ask here.

use crate::{
    json::Json,
    wire::{Event, Failure, FailureKind},
};

#[derive(Debug, Clone, PartialEq)]
pub enum Answer<'a, V = serde_json::Value> {
    /// The input of its tool calls, all alike.
    ToolInput(&'a V),
    /// Its last text block.
    Text(&'a str),
    Nothing,
    DifferingToolInputs,
    Truncated,
    /// It stopped early for a reason that the same request may get past.
    Interrupted,
    Refused,
    TooLong,
}

/// A JSON value: serde_json's in the host, and core's own in the module, which has no room for both.
pub trait Block {
    fn member(&self, key: &str) -> Option<&Self>;
    fn text(&self) -> Option<&str>;
    fn is_object(&self) -> bool;
    fn is_same(&self, other: &Self) -> bool;
}

impl<'a, V: Block> Answer<'a, V> {
    pub fn of(stop_reason: Option<&str>, content: &'a [V]) -> Self {
        // The stump of a reply can be valid JSON, so the stop reason comes first.
        match stop_reason {
            Some("end_turn" | "tool_use") => {}
            Some("max_tokens" | "stop_sequence") => return Self::Truncated,
            Some("refusal") => return Self::Refused,
            Some("model_context_window_exceeded") => return Self::TooLong,
            // `schema_enforcement_failed`, `pause_turn`, and reasons yet to come: none vouches for the content.
            _ => return Self::Interrupted,
        }
        let mut answer = Self::Nothing;
        for block in content {
            let (input, text) = (block.member("input"), block.member("text").and_then(V::text));
            answer = match (block.member("type").and_then(V::text), answer) {
                (Some("tool_use"), earlier) => match (input.filter(|input| input.is_object()), earlier) {
                    (None, _) => return Self::Interrupted,
                    (Some(input), Self::ToolInput(first)) if !input.is_same(first) => return Self::DifferingToolInputs,
                    (Some(input), _) => Self::ToolInput(input),
                },
                (Some("text"), Self::Nothing | Self::Text(_))
                    if let Some(text) = text.filter(|it| !it.trim().is_empty()) =>
                {
                    Self::Text(text)
                }
                (_, earlier) => earlier,
            };
        }
        answer
    }
}

impl<V: ToString> From<Answer<'_, V>> for Event {
    fn from(answer: Answer<V>) -> Self {
        let record = |record| Self::Record { record, findings: Vec::new() };
        match answer {
            Answer::ToolInput(input) => record(input.to_string()),
            Answer::Text(text) => record(text.into()),
            Answer::Nothing => Self::NoRecord,
            Answer::DifferingToolInputs => Self::SeveralRecords,
            Answer::Truncated => Self::Truncated,
            Answer::Interrupted => Self::Interrupted,
            Answer::Refused => Self::Refused,
            Answer::TooLong => Self::TooLong,
        }
    }
}

impl Event {
    /// Takes a message of the Messages API, as JSON text.
    pub fn of_message(message: &str) -> Result<Self, Failure> {
        let message = Json::parse(message).map_err(|cause| Failure::new(FailureKind::Record, cause))?;
        let content = if let Some(Json::Array(blocks)) = message.get("content") { &blocks[..] } else { &[] };
        Ok(Answer::of(message.get("stop_reason").and_then(Json::as_str), content).into())
    }
}

impl Block for serde_json::Value {
    fn member(&self, key: &str) -> Option<&Self> {
        self.get(key)
    }

    fn text(&self) -> Option<&str> {
        self.as_str()
    }

    fn is_object(&self) -> bool {
        self.is_object()
    }

    fn is_same(&self, other: &Self) -> bool {
        let own = |value: &Self| Json::parse(&value.to_string()).map(Json::into_owned);
        self == other || matches!((own(self), own(other)), (Ok(one), Ok(other)) if one.says_the_same(&other))
    }
}

impl Block for Json<'_> {
    fn member(&self, key: &str) -> Option<&Self> {
        self.get(key)
    }

    fn text(&self) -> Option<&str> {
        self.as_str()
    }

    fn is_object(&self) -> bool {
        matches!(self, Json::Object(_))
    }

    fn is_same(&self, other: &Self) -> bool {
        self.says_the_same(other)
    }
}

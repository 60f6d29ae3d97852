//! A finished reply, and what it cost.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
pub use validator_core::Answer;

pub(super) const TOO_LONG: &str = "model_context_window_exceeded";
/// These two stand for refusals of a request, and are no stop reasons of the API's.
const OVER_CEILING: &str = "max_tokens_over_ceiling";
const GRAMMAR_TOO_LARGE: &str = "grammar_too_large";

/// One message of the model's. Its blocks are kept as they came, because thinking must go back unchanged.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub content: Vec<Value>,
    pub stop_reason: Option<String>,
    #[serde(default)]
    pub stop_details: Option<Value>,
    #[serde(default)]
    pub usage: Usage,
}

impl Reply {
    /// Stands for a request that the API turned down for its size.
    pub(super) fn too_long() -> Self {
        Self { stop_reason: Some(TOO_LONG.to_owned()), ..Self::default() }
    }

    /// Stands for a request that was not sent, because the model could write no more than when it was cut off.
    pub(crate) fn over_ceiling() -> Self {
        Self { stop_reason: Some(OVER_CEILING.to_owned()), ..Self::default() }
    }

    pub(crate) fn is_over_ceiling(&self) -> bool {
        self.stop_reason.as_deref() == Some(OVER_CEILING)
    }

    /// Stands for a request whose schema the API could not compile for its size.
    pub(crate) fn grammar_too_large(cause: String) -> Self {
        Self { stop_reason: Some(GRAMMAR_TOO_LARGE.to_owned()), stop_details: Some(cause.into()), ..Self::default() }
    }

    /// What the API said, if this stands for such a request.
    pub(crate) fn grammar_refusal(&self) -> Option<&str> {
        self.stop_details.as_ref().filter(|_| self.stop_reason.as_deref() == Some(GRAMMAR_TOO_LARGE))?.as_str()
    }

    pub fn answer(&self) -> Answer<'_> {
        if self.is_over_ceiling() { Answer::Truncated } else { Answer::of(self.stop_reason.as_deref(), &self.content) }
    }

    /// The text blocks that say something.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.blocks("text").filter_map(|block| block["text"].as_str()).filter(|text| !text.trim().is_empty())
    }

    pub fn tool_use_ids(&self) -> impl Iterator<Item = &Value> {
        self.blocks("tool_use").map(|block| &block["id"])
    }

    /// The reply as a turn of the history. The API refuses blank text, so a reply that said nothing has none.
    pub fn as_turn(&self) -> Option<Value> {
        let blank = |block: &Value| block["text"].as_str().is_some_and(|text| text.trim().is_empty());
        let content: Vec<_> = self.content.iter().filter(|block| !blank(block)).collect();
        (self.answer() != Answer::Nothing).then(|| json!({"role": "assistant", "content": content}))
    }

    /// The category and explanation of a refusal, where the API gave them.
    pub fn refusal(&self) -> Option<String> {
        let details = self.stop_details.as_ref().filter(|_| self.answer() == Answer::Refused)?;
        let parts: Vec<_> = ["category", "explanation"].iter().filter_map(|key| details[key].as_str()).collect();
        (!parts.is_empty()).then(|| parts.join(": "))
    }

    fn blocks(&self, kind: &'static str) -> impl Iterator<Item = &Value> {
        self.content.iter().filter(move |block| block["type"] == kind)
    }
}

/// Tokens, by the API's own names. The three kinds of input do not overlap.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(from = "Counts")]
pub struct Usage {
    pub input_tokens: u64,
    pub output_tokens: u64,
    pub cache_creation_input_tokens: u64,
    pub cache_read_input_tokens: u64,
}

/// Usage as the API sends it: any count may be absent or null.
#[derive(Debug, Default, Deserialize, schemars::JsonSchema)]
pub(super) struct Counts {
    input_tokens: Option<u32>,
    output_tokens: Option<u32>,
    cache_creation_input_tokens: Option<u32>,
    cache_read_input_tokens: Option<u32>,
}

impl Usage {
    pub fn total(&self) -> u64 {
        self.input_tokens + self.output_tokens + self.cache_creation_input_tokens + self.cache_read_input_tokens
    }

    /// A stream's counts are cumulative: those present replace the earlier ones.
    pub(super) fn overwrite(&mut self, counts: Counts) {
        let replace = |count: &mut u64, newer: Option<u32>| *count = newer.map_or(*count, u64::from);
        replace(&mut self.input_tokens, counts.input_tokens);
        replace(&mut self.output_tokens, counts.output_tokens);
        replace(&mut self.cache_creation_input_tokens, counts.cache_creation_input_tokens);
        replace(&mut self.cache_read_input_tokens, counts.cache_read_input_tokens);
    }
}

impl From<Counts> for Usage {
    fn from(counts: Counts) -> Self {
        let mut usage = Self::default();
        usage.overwrite(counts);
        usage
    }
}

impl std::ops::AddAssign for Usage {
    fn add_assign(&mut self, other: Self) {
        self.input_tokens += other.input_tokens;
        self.output_tokens += other.output_tokens;
        self.cache_creation_input_tokens += other.cache_creation_input_tokens;
        self.cache_read_input_tokens += other.cache_read_input_tokens;
    }
}

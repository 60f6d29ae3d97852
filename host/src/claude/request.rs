//! Request bodies. All that stays the same from one document to the next is serialised once.

use std::borrow::Cow;

use serde::Serialize;
use serde_json::{
    Map, Value, json,
    value::{RawValue, to_raw_value},
};

pub const DEFAULT_MODEL: &str = "claude-sonnet-5-6";
/// The output limit of every current model. The client learns that of a smaller one from its refusal.
pub const MAX_OUTPUT_TOKENS: u32 = 128_000;

/// How the model is held to a schema.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Mode {
    /// JSON outputs
    #[default]
    Json,
    /// Strict tool use
    Tool,
}

/// How hard the model thinks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Effort {
    Low,
    Medium,
    High,
    Xhigh,
    Max,
}

/// A request without its messages.
#[derive(Debug, Clone, Serialize)]
pub struct Template {
    model: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    tools: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tool_choice: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    output_config: Option<Box<RawValue>>,
    system: Box<RawValue>,
}

impl Template {
    /// `schema` must be a strict one, from [`super::schema::lower`]. Without one, the reply is plain text.
    pub fn new(model: &str, effort: Option<Effort>, system: &str, schema: Option<(Mode, &Value)>) -> Self {
        let raw = |value: Value| to_raw_value(&value).expect("a value is JSON");
        let (mut tools, mut tool_choice, mut output_config) = (None, None, Value::Null);
        if let Some(effort) = effort {
            output_config["effort"] = json!(effort);
        }
        match schema {
            Some((Mode::Json, schema)) => output_config["format"] = json!({"type": "json_schema", "schema": schema}),
            Some((Mode::Tool, schema)) => {
                let description = "Hands in the whole record. Call it exactly once in each reply.";
                let tool =
                    json!({"name": "record", "description": description, "strict": true, "input_schema": schema});
                tools = Some(raw(json!([tool])));
                // Current models refuse a forced choice.
                tool_choice = Some(json!({"type": "auto"}));
            }
            None => {}
        }
        Self {
            model: model.to_owned(),
            tools,
            tool_choice,
            output_config: Some(output_config).filter(|config| !config.is_null()).map(raw),
            system: raw(json!([{"type": "text", "text": system, "cache_control": {"type": "ephemeral"}}])),
        }
    }

    pub fn request(&self, messages: Vec<Value>, max_tokens: u32) -> Request<'_> {
        Request { template: Cow::Borrowed(self), max_tokens, messages, cut_off_at: 0 }
    }
}

/// The parameters of one call.
#[derive(Debug, Clone, Serialize)]
pub struct Request<'a> {
    #[serde(flatten)]
    template: Cow<'a, Template>,
    pub(crate) max_tokens: u32,
    messages: Vec<Value>,
    /// The `max_tokens` that was too few for the same request, or 0.
    #[serde(skip)]
    pub(crate) cut_off_at: u32,
}

impl Request<'_> {
    /// The same request to another model.
    #[must_use]
    pub fn with_model(mut self, model: &str) -> Self {
        model.clone_into(&mut self.template.to_mut().model);
        self
    }

    pub(super) fn model(&self) -> &str {
        &self.template.model
    }

    /// For providers that need another shape.
    pub(super) fn parameters(&self, max_tokens: u32) -> Map<String, Value> {
        serde_json::from_slice(&self.streamed_body(max_tokens)).expect("a request is an object")
    }

    pub(super) fn streamed_body(&self, max_tokens: u32) -> Vec<u8> {
        #[derive(Serialize)]
        struct Streamed<'a> {
            #[serde(flatten)]
            template: &'a Template,
            max_tokens: u32,
            messages: &'a [Value],
            stream: bool,
        }
        let streamed = Streamed { template: &self.template, max_tokens, messages: &self.messages, stream: true };
        serde_json::to_vec(&streamed).expect("a request is JSON")
    }
}

pub fn user(content: Vec<Value>) -> Value {
    let mut message = json!({"role": "user"});
    message["content"] = Value::Array(content);
    message
}

pub fn text_block(text: &str) -> Value {
    json!({"type": "text", "text": text})
}

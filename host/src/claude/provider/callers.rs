//! For callers who reach a model by themselves, through an SDK or in any other way.

use serde_json::{Value, json};

use super::{Try, openai};
use crate::claude::{Reply, Request, text_block};

impl Request<'_> {
    /// The parameters of the Messages API and those of a chat completion, without a model or a stream.
    pub(crate) fn for_callers(&self) -> [Value; 2] {
        let chat = openai::body(Try { request: self, model: "", max_tokens: self.max_tokens, names_limit: true });
        [self.parameters(self.max_tokens).into(), chat].map(|mut body: Value| {
            let is_kept = |key: &String, _: &mut Value| !matches!(key.as_str(), "model" | "stream" | "stream_options");
            body.as_object_mut().into_iter().for_each(|fields| fields.retain(is_kept));
            body
        })
    }
}

impl Reply {
    /// What is no response of a known API is what the model wrote.
    pub(crate) fn from_callers(text: &str) -> Self {
        let whole: Value = serde_json::from_str(text).unwrap_or_default();
        let known = match whole["object"].as_str() {
            Some("chat.completion") => Some(openai::of_completion(&whole)),
            Some("response") if whole["output"].is_array() => Some(openai::of_completion(&as_completion(&whole))),
            _ if whole["type"] == "message" && whole["role"] == "assistant" => serde_json::from_value(whole).ok(),
            _ => None,
        };
        known.unwrap_or_else(|| Self {
            content: vec![text_block(text)],
            stop_reason: Some("end_turn".to_owned()),
            ..Self::default()
        })
    }
}

/// One of OpenAI's Responses API.
fn as_completion(response: &Value) -> Value {
    let items = || response["output"].as_array().into_iter().flatten();
    let parts = || items().filter(|item| item["type"] == "message").filter_map(|it| it["content"].as_array()).flatten();
    let [content, refusal] =
        ["text", "refusal"].map(|key| String::from_iter(parts().filter_map(|it| it[key].as_str())));
    let calls = Value::from_iter(items().filter(|it| it["type"] == "function_call").map(|it| json!({"function": it})));
    let finish_reason = match response["incomplete_details"]["reason"].as_str() {
        Some("max_output_tokens") => "length",
        Some(other) => other,
        None if response["status"] == "completed" => "stop",
        None => "unfinished",
    };
    let usage = &response["usage"];
    json!({
        "choices": [{"finish_reason": finish_reason, "message": {"content": content, "refusal": refusal, "tool_calls": calls}}],
        "usage": {"prompt_tokens": usage["input_tokens"], "completion_tokens": usage["output_tokens"],
            "prompt_tokens_details": usage["input_tokens_details"]},
    })
}

//! Puts a streamed chat completion together, as a reply of the Messages API.

use std::collections::BTreeMap;

use futures::{Stream, StreamExt};
use reqwest::header::HeaderMap;
use serde_json::{Value, json};

use crate::claude::{
    Answer, Reply, Usage,
    error::{Fault, Refusal},
    events::Event,
    reply::TOO_LONG,
    stream::{cut_short, malformed},
    text_block,
};

#[derive(Default)]
struct Choice {
    text: String,
    refusal: String,
    /// By index: the id, the name and the arguments.
    calls: BTreeMap<u64, [String; 3]>,
    finish_reason: Option<String>,
}

pub async fn read(
    mut events: impl Stream<Item = Result<Event, Fault>> + Unpin,
    max_tokens: u32,
    reply: &mut Reply,
) -> Result<(), Fault> {
    let mut choice = Choice::default();
    while let Some(Event { data, .. }) = events.next().await.transpose()?.filter(|it| it.data.trim() != "[DONE]") {
        let chunk: Value = serde_json::from_str(&data).map_err(|_| malformed())?;
        if !chunk["error"].is_null() {
            let status = chunk["error"]["code"].as_u64().and_then(|code| code.try_into().ok()).unwrap_or(500);
            return Err(super::fault(Refusal::new(status, &HeaderMap::new(), &chunk)));
        }
        if chunk["usage"].is_object() {
            reply.usage = usage(&chunk["usage"]);
        }
        choice.take(&chunk["choices"][0]);
    }
    choice.finish_reason.as_ref().ok_or_else(cut_short)?;
    *reply = choice.into_reply(reply.usage);
    // More tokens would not help a model that stopped at the end of its context.
    let is_out_of_room = (1..u64::from(max_tokens) * 9 / 10).contains(&reply.usage.output_tokens);
    if is_out_of_room && reply.answer() == Answer::Truncated {
        reply.stop_reason = Some(TOO_LONG.to_owned());
    }
    Ok(())
}

/// One that was not streamed.
pub fn of_completion(completion: &Value) -> Reply {
    let mut choice = Choice::default();
    choice.take(&completion["choices"][0]);
    choice.into_reply(usage(&completion["usage"]))
}

impl Choice {
    fn take(&mut self, choice: &Value) {
        let append = |whole: &mut String, piece: &Value| whole.push_str(piece.as_str().unwrap_or_default());
        let said = &choice[if choice["delta"].is_object() { "delta" } else { "message" }];
        append(&mut self.text, &said["content"]);
        append(&mut self.refusal, &said["refusal"]);
        for (place, call) in (0..).zip(said["tool_calls"].as_array().into_iter().flatten()) {
            let [id, name, arguments] = self.calls.entry(call["index"].as_u64().unwrap_or(place)).or_default();
            // Some servers repeat these two in every chunk.
            for (whole, piece) in [(id, &call["id"]), (name, &call["function"]["name"])] {
                if whole.is_empty() {
                    append(whole, piece);
                }
            }
            append(arguments, &call["function"]["arguments"]);
        }
        let reason = choice["finish_reason"].as_str().filter(|reason| !reason.is_empty());
        self.finish_reason = reason.map(str::to_owned).or(self.finish_reason.take());
    }

    fn into_reply(self, usage: Usage) -> Reply {
        let stop_reason = self.finish_reason.as_deref().map(|reason| match reason {
            _ if reason == "content_filter" || !self.refusal.is_empty() => "refusal",
            "stop" | "tool_calls" => "end_turn",
            "length" => "max_tokens",
            other => other,
        });
        Reply {
            stop_reason: stop_reason.map(str::to_owned),
            stop_details: (!self.refusal.is_empty()).then(|| json!({"explanation": self.refusal})),
            content: self.into_blocks(),
            usage,
        }
    }

    fn into_blocks(self) -> Vec<Value> {
        let tool_use = |[id, name, arguments]: [String; 3]| {
            let input = serde_json::from_str(&arguments).unwrap_or(Value::Null);
            json!({"type": "tool_use", "id": id, "name": name, "input": input})
        };
        [text_block(&self.text)].into_iter().chain(self.calls.into_values().map(tool_use)).collect()
    }
}

/// Here the prompt's count includes its cached tokens.
fn usage(counts: &Value) -> Usage {
    let count = |pointer| counts.pointer(pointer).and_then(Value::as_u64).unwrap_or(0).min(u32::MAX.into());
    let [read, written] =
        ["/prompt_tokens_details/cached_tokens", "/prompt_tokens_details/cache_write_tokens"].map(count);
    Usage {
        input_tokens: count("/prompt_tokens").saturating_sub(read + written),
        output_tokens: count("/completion_tokens"),
        cache_creation_input_tokens: written,
        cache_read_input_tokens: read,
    }
}

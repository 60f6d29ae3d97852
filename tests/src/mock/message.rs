//! Writes a scripted reply as the API would: a message, an error body, or a stream of events.

use serde_json::{Value, json};

use super::{
    Reply, State,
    history::{blocks, hash, signature},
    request::{list, tokens},
    schema::conform,
    script::{BreakOff, Content},
};

/// Characters in each delta.
pub const DELTA: usize = 64;
const SHORTEST_CACHED_PREFIX: usize = 512;

pub fn error_body(status: u16, message: &str, code: Option<&str>) -> Value {
    let kind = match status {
        401 => "authentication_error",
        402 => "billing_error",
        403 => "permission_error",
        404 => "not_found_error",
        409 => "conflict_error",
        413 => "request_too_large",
        429 => "rate_limit_error",
        504 => "timeout_error",
        529 => "overloaded_error",
        500.. => "api_error",
        _ => "invalid_request_error",
    };
    let mut body = json!({"type": "error", "request_id": "req_mock", "error": {"type": kind, "message": message}});
    if let Some(code) = code {
        body["error"]["details"] = json!({"error_code": code});
    }
    body
}

impl State {
    pub(super) fn message(&mut self, request: &Value, reply: &Reply) -> Value {
        let turn = list(&request["messages"]).len();
        let thinking = json!(if turn == 1 { "Reading the “document”." } else { "" });
        let signature = signature(request, turn, &thinking);
        let mut content = vec![json!({"type": "thinking", "thinking": thinking, "signature": signature})];
        match (&reply.content, request["tools"].get(0)) {
            (Content::Records(records), Some(tool)) => content.extend(records.iter().enumerate().map(|(index, record)| {
                let input = conform(&tool["input_schema"], record);
                json!({"type": "tool_use", "id": format!("toolu_{turn}_{index}"), "name": tool["name"], "input": input})
            })),
            (Content::Records(records), None) => content.extend(records.iter().map(|record| {
                json!({"type": "text", "text": conform(&request["output_config"]["format"]["schema"], record).to_string()})
            })),
            (Content::Text(text), _) => content.push(json!({"type": "text", "text": text})),
            _ => {}
        }
        let natural = if content.iter().any(|block| block["type"] == "tool_use") { "tool_use" } else { "end_turn" };
        let stop_reason = reply.stop_reason.as_deref().unwrap_or(natural);
        let details = (stop_reason == "refusal").then(|| json!({"category": "scripted", "explanation": null}));
        json!({
            "id": "msg_mock", "type": "message", "role": "assistant", "model": request["model"],
            "usage": self.usage(request, content.iter().map(tokens).sum()), "content": content,
            "stop_reason": stop_reason, "stop_sequence": null, "stop_details": details,
        })
    }

    /// Reads the longest marked prefix that was seen before, and writes the rest up to the last mark.
    fn usage(&mut self, request: &Value, output: usize) -> Value {
        let messages: Vec<_> = list(&request["messages"]).iter().flat_map(blocks).collect();
        let front = list(&request["tools"]).iter().chain(request.get("output_config")).chain(list(&request["system"]));
        let (mut prefix, mut total, mut read, mut cached) = (0_u64, 0, 0, 0);
        for block in front.chain(&messages) {
            (prefix, total) = (prefix.rotate_left(7) ^ hash(block), total + tokens(block));
            if block.get("cache_control").is_some() && total >= SHORTEST_CACHED_PREFIX {
                read = if self.cached.insert(prefix) { read } else { total };
                cached = total;
            }
        }
        json!({
            "input_tokens": total - cached, "output_tokens": output,
            "cache_creation_input_tokens": cached - read, "cache_read_input_tokens": read,
        })
    }
}

/// The message as events, spoiled as the script says.
pub fn events(message: &Value, break_off: Option<BreakOff>) -> Vec<Value> {
    let mut start = message.clone();
    (start["content"], start["stop_reason"], start["stop_details"]) = (json!([]), Value::Null, Value::Null);
    start["usage"]["output_tokens"] = json!(1);
    let mut events = vec![json!({"type": "message_start", "message": start}), json!({"type": "ping"})];
    for (index, block) in list(&message["content"]).iter().enumerate() {
        events.extend(block_events(index, block));
    }
    if matches!(break_off, Some(BreakOff::UnclosedBlock)) {
        events.truncate(events.len() - 2);
    }
    let delta = json!({"stop_reason": message["stop_reason"], "stop_details": message["stop_details"]});
    let usage = json!({"output_tokens": message["usage"]["output_tokens"]});
    events.extend([json!({"type": "message_delta", "delta": delta, "usage": usage}), json!({"type": "message_stop"})]);
    match break_off {
        Some(BreakOff::ConnectionLost) => events.truncate(events.len() / 2),
        Some(BreakOff::ErrorEvent) => {
            events.truncate(events.len() / 2);
            events.push(error_body(529, "Overloaded", None));
        }
        Some(BreakOff::NoMessageStop) => drop(events.pop()),
        Some(BreakOff::UnclosedBlock) | None => {}
    }
    events
}

fn block_events(index: usize, block: &Value) -> Vec<Value> {
    let (mut empty, mut deltas) = (block.clone(), Vec::new());
    for (field, kind, key) in [
        ("thinking", "thinking_delta", "thinking"),
        ("signature", "signature_delta", "signature"),
        ("text", "text_delta", "text"),
        ("input", "input_json_delta", "partial_json"),
    ] {
        let whole: Vec<char> = match block.get(field) {
            Some(Value::String(text)) => text.chars().collect(),
            Some(input) => input.to_string().chars().collect(),
            None => continue,
        };
        empty[field] = if field == "input" { json!({}) } else { json!("") };
        deltas.extend(whole.chunks(DELTA).map(|piece| {
            json!({"type": "content_block_delta", "index": index, "delta": {"type": kind, key: String::from_iter(piece)}})
        }));
    }
    let start = json!({"type": "content_block_start", "index": index, "content_block": empty});
    [start].into_iter().chain(deltas).chain([json!({"type": "content_block_stop", "index": index})]).collect()
}

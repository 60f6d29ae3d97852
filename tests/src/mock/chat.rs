//! OpenAI's chat completions: what they refuse, and their stream.

use axum::http::request::Parts;
use serde_json::{Value, json};

use super::{
    Limits, Refusal, Reply,
    message::DELTA,
    protocol::{Protocol, parse, require_bearer, require_json},
    request::{is_name, list, only_fields, require},
    script::BreakOff,
};

pub const OPENAI_KEY: &str = "dummy-openai-key";
pub const CHAT_MODEL: &str = "mock-chat";
const PARAMETERS: &str = "model messages stream stream_options max_completion_tokens response_format tools \
    tool_choice parallel_tool_calls reasoning_effort temperature";
const KEYWORDS: &str = "type properties required additionalProperties items title description enum const anyOf $ref \
    $defs minItems maxItems pattern format minimum maximum exclusiveMinimum exclusiveMaximum multipleOf";
const FORMATS: [&str; 9] = ["date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"];

pub(super) struct Chat;

impl Protocol for Chat {
    fn admit(&self, head: &Parts, body: &[u8]) -> Result<Value, Refusal> {
        require_bearer(head, OPENAI_KEY)?;
        require_json(head)?;
        parse(body, 50_000_000)
    }

    fn check(&self, request: &Value, limits: Limits) -> Result<Value, Refusal> {
        only_fields(request, PARAMETERS)?;
        if request["model"] != CHAT_MODEL {
            return Err(Refusal { status: 404, message: format!("The model {} does not exist", request["model"]) });
        }
        require(request["stream"] == true || request["stream_options"].is_null(), "stream_options needs stream")?;
        check_turns(list(&request["messages"]))?;
        check_room(request, limits)?;
        let first = list(&request["messages"]).iter().find(|turn| turn["role"] == "user");
        let mut shaped = json!({"model": CHAT_MODEL, "stream": request["stream"], "messages": [first]});
        if let Some(format) = request.pointer("/response_format/json_schema") {
            shaped["output_config"] = json!({"format": {"schema": strict_schema(format, "schema")?}});
        }
        if let Some(tool) = request.pointer("/tools/0/function") {
            shaped["tools"] = json!([{"name": tool["name"], "input_schema": strict_schema(tool, "parameters")?}]);
        }
        // Requests that differ stay different.
        shaped["metadata"] = request["messages"].clone();
        Ok(shaped)
    }

    fn stream(&self, message: &Value, break_off: Option<BreakOff>) -> (&'static str, Vec<u8>) {
        let chunk = |delta: Value, reason: Option<&str>| json!({"object": "chat.completion.chunk", "choices": [{"index": 0, "delta": delta, "finish_reason": reason}]});
        let mut chunks = Vec::from_iter(deltas(message).into_iter().map(|delta| chunk(delta, None)));
        let count = |key: &str| message["usage"][key].as_u64().unwrap_or_default();
        let usage = json!({"prompt_tokens": count("input_tokens"), "completion_tokens": count("output_tokens")});
        match break_off {
            None => {
                chunks.extend([chunk(json!({}), Some(finish_reason(message))), json!({"choices": [], "usage": usage})])
            }
            Some(BreakOff::ErrorEvent) => chunks.push(self.error(500, "Overloaded", &mut Reply::empty())),
            Some(_) => {}
        }
        let lines = chunks.iter().map(Value::to_string).chain(break_off.is_none().then(|| "[DONE]".to_owned()));
        ("text/event-stream", String::from_iter(lines.map(|line| format!("data: {line}\n\n"))).into())
    }

    fn error(&self, status: u16, message: &str, reply: &mut Reply) -> Value {
        let kind = if status >= 500 { "server_error" } else { "invalid_request_error" };
        json!({"error": {"message": message, "type": kind, "param": null, "code": reply.error_code}})
    }
}

fn finish_reason(message: &Value) -> &'static str {
    match message["stop_reason"].as_str() {
        Some("max_tokens") => "length",
        Some("tool_use") => "tool_calls",
        _ => "stop",
    }
}

fn deltas(message: &Value) -> Vec<Value> {
    let pieces = |text: &str| Vec::from_iter(Vec::from_iter(text.chars()).chunks(DELTA).map(String::from_iter));
    let mut deltas = vec![json!({"role": "assistant", "content": null})];
    if message["stop_reason"] == "refusal" {
        deltas.push(json!({"refusal": "I cannot help with that."}));
    }
    for (index, block) in list(&message["content"]).iter().enumerate() {
        let text = block["text"].as_str().unwrap_or_default();
        deltas.extend(pieces(text).into_iter().map(|piece| json!({"content": piece})));
        if block["type"] == "tool_use" {
            let call = |function: Value| json!({"tool_calls": [{"index": index, "function": function}]});
            let mut start = call(json!({"name": block["name"], "arguments": ""}));
            start["tool_calls"][0]["id"] = block["id"].clone();
            deltas.push(start);
            deltas
                .extend(pieces(&block["input"].to_string()).into_iter().map(|piece| call(json!({"arguments": piece}))));
        }
    }
    deltas
}

fn check_turns(turns: &[Value]) -> Result<(), Refusal> {
    let mut unanswered: Vec<&Value> = Vec::new();
    for turn in turns {
        only_fields(turn, "role content tool_calls tool_call_id")?;
        if turn["role"] == "tool" {
            let call = unanswered.iter().position(|id| **id == turn["tool_call_id"]);
            unanswered.remove(call.ok_or("a message with role 'tool' must answer a preceding 'tool_calls'")?);
        } else {
            require(unanswered.is_empty(), "'tool_calls' must be followed by tool messages")?;
            unanswered.extend(list(&turn["tool_calls"]).iter().map(|call| &call["id"]));
        }
        require(turn["content"].is_string() || turn["content"].is_array(), "content: expected a string or parts")?;
        for part in list(&turn["content"]) {
            let kind = part["type"].as_str().filter(|kind| ["text", "image_url", "file"].contains(kind));
            only_fields(part, &format!("type {}", kind.ok_or("content.type: invalid value")?))?;
        }
    }
    require(!turns.is_empty() && unanswered.is_empty(), "messages: incomplete")
}

fn check_room(request: &Value, limits: Limits) -> Result<(), Refusal> {
    let asked = request["max_completion_tokens"].as_u64().unwrap_or(0);
    let most = limits.max_tokens.unwrap_or(asked);
    require(asked <= most, &format!("max_tokens is too large: this model supports at most {most} completion tokens"))?;
    let (prompt, context) = (request["messages"].to_string().len() as u64 / 4, limits.context.unwrap_or(u64::MAX));
    let too_long =
        format!("This model's maximum context length is {context} tokens. You have {prompt} in the messages");
    require(prompt <= context, &too_long)?;
    require(prompt + asked <= context, &format!("{too_long}, and {asked} in the completion"))
}

fn strict_schema<'a>(named: &'a Value, key: &str) -> Result<&'a Value, Refusal> {
    require(is_name(&named["name"], 64), "name: does not match the pattern")?;
    require(named["strict"] == true, "the mock takes strict schemas alone")?;
    require(named[key]["type"] == "object", "Invalid schema: the root must be of type object")?;
    check_schema(&named[key], 0).map_err(|refusal| format!("Invalid schema: {}", refusal.message))?;
    Ok(&named[key])
}

fn check_schema(schema: &Value, depth: usize) -> Result<(), Refusal> {
    require(schema.is_object(), &format!("{schema} is not of type 'object'"))?;
    only_fields(schema, KEYWORDS)?;
    require(schema["format"].as_str().is_none_or(|format| FORMATS.contains(&format)), "not a valid format")?;
    if let Some(properties) = schema["properties"].as_object() {
        require(depth < 10, "more than 10 levels of nesting")?;
        require(schema["additionalProperties"] == false, "'additionalProperties' must be false")?;
        let is_required = |name: &String| list(&schema["required"]).iter().any(|required| required == name);
        require(properties.keys().all(is_required), "'required' must hold every key of 'properties'")?;
        properties.values().try_for_each(|property| check_schema(property, depth + 1))?;
    }
    list(&schema["anyOf"]).iter().chain(schema.get("items")).try_for_each(|inner| check_schema(inner, depth))
}

//! Writes a request of the Messages API as one for a chat completion.

use serde_json::{Value, json};

use super::schema::make_strict;
use crate::{claude::provider::Try, fingerprint::fingerprint};

pub fn body(call: Try<'_>) -> Value {
    let mut given = Value::Object(call.request.parameters(call.max_tokens));
    let mut body = json!({"model": call.model, "stream": true, "stream_options": {"include_usage": true}});
    let mut system = given["system"][0]["text"].as_str().unwrap_or_default().to_owned();
    if call.names_limit {
        body["max_completion_tokens"] = call.max_tokens.into();
    }
    if let Some(effort) = given.pointer("/output_config/effort") {
        body["reasoning_effort"] = effort.clone();
    }
    if let Some(schema) = given.pointer_mut("/output_config/format/schema") {
        make_strict(schema);
        // Local servers make a grammar of the schema, and never show it to the model.
        system += &format!("\n\nAnswer with JSON of this schema:\n{schema}");
        body["response_format"] =
            json!({"type": "json_schema", "json_schema": {"name": "record", "strict": true, "schema": schema}});
    }
    if let Some(tool) = given.pointer_mut("/tools/0") {
        make_strict(&mut tool["input_schema"]);
        let function = json!({"name": tool["name"], "description": tool["description"], "strict": true,
            "parameters": tool["input_schema"]});
        (body["tools"], body["tool_choice"]) = (json!([{"type": "function", "function": function}]), "required".into());
    }
    let turns = items(&given["messages"]).iter().flat_map(|turn| match items(&turn["content"]) {
        blocks if turn["role"] == "assistant" => vec![assistant(blocks)],
        blocks => user(blocks),
    });
    body["messages"] = [json!({"role": "system", "content": system})].into_iter().chain(turns).collect();
    body
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn of_type<'a>(blocks: &'a [Value], kind: &'a str) -> impl Iterator<Item = &'a Value> {
    blocks.iter().filter(move |block| block["type"] == kind)
}

fn texts(blocks: &[Value]) -> String {
    Vec::from_iter(of_type(blocks, "text").filter_map(|block| block["text"].as_str())).join("\n\n")
}

fn assistant(blocks: &[Value]) -> Value {
    let call = |block: &Value| {
        let function = json!({"name": block["name"], "arguments": block["input"].to_string()});
        json!({"id": block["id"], "type": "function", "function": function})
    };
    let mut turn = json!({"role": "assistant", "content": texts(blocks)});
    if of_type(blocks, "tool_use").next().is_some() {
        turn["tool_calls"] = of_type(blocks, "tool_use").map(call).collect();
    }
    turn
}

fn user(blocks: &[Value]) -> Vec<Value> {
    let result = |it: &Value| json!({"role": "tool", "tool_call_id": it["tool_use_id"], "content": it["content"]});
    let mut turns = Vec::from_iter(of_type(blocks, "tool_result").map(result));
    let parts = Vec::from_iter(blocks.iter().filter(|block| block["type"] != "tool_result").map(part));
    // Some servers take only a string from a model that cannot see.
    let is_text = parts.iter().all(|part| part["type"] == "text");
    if !parts.is_empty() {
        turns.push(json!({"role": "user", "content": if is_text { json!(texts(&parts)) } else { json!(parts) }}));
    }
    turns
}

fn part(block: &Value) -> Value {
    let [media_type, data] = ["media_type", "data"].map(|key| block["source"][key].as_str().unwrap_or_default());
    let url = || format!("data:{media_type};base64,{data}");
    match block["type"].as_str() {
        Some("image") => json!({"type": "image_url", "image_url": {"url": url()}}),
        Some("document") if block["source"]["type"] == "base64" => {
            json!({"type": "file", "file": {"filename": "document.pdf", "file_data": url()}})
        }
        Some("document") => {
            // The protocol has no block for a text. No text can hold its own hash, and so close this tag.
            let tag = format!("document-{}", &fingerprint(&[data.as_bytes()])[..16]);
            let title = block["title"].as_str().map(|title| format!(" title=\"{title}\"")).unwrap_or_default();
            json!({"type": "text", "text": format!("<{tag}{title}>\n{}\n</{tag}>", data.trim_end())})
        }
        _ => json!({"type": "text", "text": block["text"]}),
    }
}

//! What the API refuses in a conversation: its turns, its tool results, and thinking that was tampered with.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde_json::{Value, json};

use super::{
    Refusal,
    request::{list, only_fields, require},
};

pub fn blocks(message: &Value) -> Vec<Value> {
    match &message["content"] {
        Value::String(text) => vec![json!({"type": "text", "text": text})],
        content => list(content).to_vec(),
    }
}

/// The order of keys does not count, and neither does `cache_control`.
pub fn hash(value: &Value) -> u64 {
    let mut hasher = DefaultHasher::new();
    match value {
        Value::Object(fields) => {
            let compared = fields.iter().filter(|(key, _)| *key != "cache_control");
            let mut hashes: Vec<_> = compared.map(|(key, value)| (key, hash(value))).collect();
            hashes.sort_unstable();
            hashes.hash(&mut hasher);
        }
        Value::Array(items) => Vec::from_iter(items.iter().map(hash)).hash(&mut hasher),
        scalar => scalar.hash(&mut hasher),
    }
    hasher.finish()
}

/// Binds thinking to its own text, and to the system prompt, tools and `turn` messages before it.
pub fn signature(request: &Value, turn: usize, thinking: &Value) -> String {
    let before = [&request["system"], &request["tools"]].into_iter().chain(&list(&request["messages"])[..turn]);
    let conversation = before.fold(0, |sum: u64, part| sum.rotate_left(7) ^ hash(part));
    format!("{:016x}.{conversation:016x}", hash(thinking))
}

pub fn check_history(request: &Value) -> Result<(), Refusal> {
    let messages = list(&request["messages"]);
    let last = messages.last().ok_or("messages: at least one message is required")?;
    require(last["role"] == "user", "This model does not support assistant message prefill")?;
    let mut unanswered = Vec::new();
    // Thinking may be dropped from the oldest turns or the newest, but not from between two.
    let mut turns_with_thinking = Vec::new();
    for (turn, message) in messages.iter().enumerate() {
        only_fields(message, "role content")?;
        let content = blocks(message);
        require(!content.is_empty(), "messages: all messages must have non-empty content")?;
        let blank = |block: &Value| block["text"].as_str().is_some_and(|text| text.trim().is_empty());
        require(!content.iter().any(blank), "messages: text content blocks must be non-empty")?;
        match message["role"].as_str() {
            Some("user") => check_user(&content, &std::mem::take(&mut unanswered))?,
            Some("assistant") => {
                require(unanswered.is_empty(), "tool_use ids were found without tool_result blocks")?;
                unanswered = check_assistant(request, turn, &content)?;
                turns_with_thinking.push(content.iter().any(|block| block["type"] == "thinking"));
            }
            _ => return Err("messages.role: must be user or assistant".into()),
        }
    }
    turns_with_thinking.dedup();
    require(turns_with_thinking.iter().filter(|kept| **kept).count() <= 1, "a thinking block is missing between two")
}

/// Gives the ids of its tool calls.
fn check_assistant(request: &Value, turn: usize, content: &[Value]) -> Result<Vec<Value>, Refusal> {
    let mut ids = Vec::new();
    for block in content {
        match block["type"].as_str() {
            Some("thinking") => {
                only_fields(block, "type thinking signature")?;
                let (given, due) =
                    (block["signature"].as_str().unwrap_or_default(), signature(request, turn, &block["thinking"]));
                require(given.get(..16) == due.get(..16), "`thinking` blocks cannot be modified")?;
                require(given == due, "the `thinking` block is bound to a different conversation")?;
            }
            Some("redacted_thinking") => only_fields(block, "type data")?,
            Some("tool_use") => {
                require(block["input"].is_object(), "tool_use.input: must be an object")?;
                ids.push(block["id"].clone());
            }
            Some("text") => {}
            _ => return Err("this kind of block is not allowed in an assistant message".into()),
        }
    }
    Ok(ids)
}

fn check_user(content: &[Value], asked: &[Value]) -> Result<(), Refusal> {
    let (results, rest) = content.split_at(content.iter().take_while(|block| block["type"] == "tool_result").count());
    let answered = |id: &Value| results.iter().any(|result| result["tool_use_id"] == *id);
    require(asked.iter().all(answered), "tool_use ids were found without tool_result blocks immediately after")?;
    require(results.len() == asked.len(), "unexpected tool_use_id in tool_result blocks")?;
    for result in results.iter().filter(|result| result["is_error"] == true) {
        only_fields(result, "type tool_use_id is_error content cache_control")?;
        let said = blocks(result);
        let is_text = |block: &Value| block["text"].as_str().is_some_and(|text| !text.is_empty());
        require(!said.is_empty() && said.iter().all(is_text), "an error result needs non-empty text")?;
    }
    for block in rest {
        require(
            matches!(block["type"].as_str(), Some("text" | "image" | "document")),
            "unexpected block in a user message",
        )?;
        only_fields(block, "type text source title context citations cache_control")?;
        require(list(&block["citations"]).is_empty(), "citations are not allowed on user text")?;
    }
    Ok(())
}

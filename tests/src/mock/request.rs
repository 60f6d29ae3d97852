//! What the Messages API refuses in a request's parameters, tools, media and cache marks.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::Value;

use super::{
    check_schemas,
    history::{blocks, check_history},
};

/// Each model, with the `thinking.type` that turns its thinking off and whether it can be forced to use a tool.
const MODELS: [(&str, Option<&str>, bool); 7] = [
    ("claude-sonnet-5-6", None, false),
    ("claude-opus-5-6", None, false),
    ("claude-fable-5-2", None, false),
    ("claude-fable-5-1", None, false),
    ("claude-opus-5-5", None, false),
    ("claude-sonnet-5-5", Some("between_tools"), false),
    ("claude-haiku-5-5", Some("disabled"), true),
];
const PARAMETERS: &str = "model max_tokens messages system stream tools tool_choice output_config thinking metadata stop_sequences cache_control";
const CONTEXT_TOKENS: usize = 1_000_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refusal {
    pub status: u16,
    pub message: String,
}

impl<T: Into<String>> From<T> for Refusal {
    fn from(message: T) -> Self {
        Self { status: 400, message: message.into() }
    }
}

pub(super) fn require(holds: bool, message: &str) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(message.into()) }
}

/// `allowed` is a list with spaces between its names.
pub(super) fn only_fields(object: &Value, allowed: &str) -> Result<(), Refusal> {
    let mut keys = object.as_object().into_iter().flat_map(|fields| fields.keys());
    let extra = keys.find(|key| allowed.split(' ').all(|name| name != *key));
    extra.map_or(Ok(()), |key| Err(format!("{key}: Extra inputs are not permitted").into()))
}

pub(super) fn is_name(name: &Value, longest: usize) -> bool {
    let allowed = |letter: char| letter.is_ascii_alphanumeric() || "_-".contains(letter);
    name.as_str().is_some_and(|name| (1..=longest).contains(&name.len()) && name.chars().all(allowed))
}

pub(super) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Checks the body of a call to `/v1/messages`.
pub fn check_request(request: &Value) -> Result<(), Refusal> {
    only_fields(request, PARAMETERS)?;
    let model = request["model"].as_str().ok_or("model: Field required")?;
    let unknown = || Refusal { status: 404, message: format!("model: {model}") };
    let (_, thinking_off, can_be_forced) = MODELS.iter().find(|(name, ..)| *name == model).ok_or_else(unknown)?;
    let max_tokens = request["max_tokens"].as_u64().ok_or("max_tokens: Field required")?;
    require((1..=128_000).contains(&max_tokens), "max_tokens: out of range for this model")?;
    require(
        *can_be_forced || !matches!(request["tool_choice"]["type"].as_str(), Some("any" | "tool")),
        r#"tool_choice: type "tool" and "any" are not supported for this model."#,
    )?;
    let thinking = request["thinking"]["type"].as_str();
    require(matches!(thinking, None | Some("adaptive")) || thinking == *thinking_off, "thinking.type: not supported")?;
    check_output(request)?;
    check_history(request)?;

    let content: Vec<_> = list(&request["messages"]).iter().flat_map(blocks).collect();
    require(list(&request["system"]).iter().all(|block| block["text"] != ""), "system: text blocks must be non-empty")?;
    check_cache_marks(list(&request["tools"]).iter().chain(list(&request["system"])).chain(&content).chain([request]))?;
    require(content.iter().filter(|block| block["type"] == "image").count() <= 600, "too many images")?;
    for block in &content {
        check_media(block)?;
        let cites = block["citations"]["enabled"] == true;
        require(!cites || request["output_config"]["format"].is_null(), "citations cannot be used with JSON outputs")?;
    }
    require(content.iter().map(tokens).sum::<usize>() <= CONTEXT_TOKENS, "prompt is too long")
}

/// A rough count: four bytes of text, or a flat rate for a file.
pub(super) fn tokens(block: &Value) -> usize {
    if block["source"]["type"] == "base64" { 1500 } else { block.to_string().len() / 4 }
}

fn check_output(request: &Value) -> Result<(), Refusal> {
    let config = &request["output_config"];
    only_fields(config, "effort format")?;
    let effort = config["effort"].as_str();
    require(matches!(effort, None | Some("low" | "medium" | "high" | "xhigh" | "max")), "effort: unknown")?;
    let mut schemas = Vec::new();
    if let Some(format) = config.get("format") {
        only_fields(format, "type schema")?;
        require(format["type"] == "json_schema", "output_config.format.type: unknown")?;
        schemas.push(&format["schema"]);
    }
    for tool in list(&request["tools"]) {
        only_fields(tool, "name description strict input_schema cache_control")?;
        require(is_name(&tool["name"], 128), "tools.name: does not match the pattern")?;
        require(tool["input_schema"]["type"] == "object", "tools.input_schema.type: must be object")?;
        schemas.extend((tool["strict"] == true).then_some(&tool["input_schema"]));
    }
    require(
        list(&request["tools"]).iter().filter(|tool| tool["strict"] == true).count() <= 20,
        "Too many strict tools",
    )?;
    check_schemas(&schemas)
}

fn check_cache_marks<'a>(in_order: impl Iterator<Item = &'a Value>) -> Result<(), Refusal> {
    let marks: Vec<_> = in_order.filter_map(|block| block.get("cache_control")).collect();
    require(marks.len() <= 4, "A maximum of 4 blocks with cache_control may be provided")?;
    require(marks.iter().all(|mark| mark["type"] == "ephemeral"), "cache_control.type: must be ephemeral")?;
    require(marks.is_sorted_by_key(|mark| mark["ttl"] != "1h"), "a 1h cache_control must not follow a 5m one")
}

fn check_media(block: &Value) -> Result<(), Refusal> {
    let source = &block["source"];
    let data = source["data"].as_str().unwrap_or_default();
    if source["type"] == "text" {
        return require(source["media_type"] == "text/plain" && !data.trim().is_empty(), "document: bad text source");
    }
    if source["type"] != "base64" {
        return Ok(());
    }
    let bytes = BASE64_STANDARD.decode(data).map_err(|_| "source.data: invalid base64")?;
    let count = |needle: &[u8]| bytes.windows(needle.len()).filter(|window| *window == needle).count();
    let magic: &[u8] = match (block["type"].as_str(), source["media_type"].as_str()) {
        (Some("document"), Some("application/pdf")) => {
            require(count(b"/Encrypt") == 0, "the PDF is encrypted")?;
            require(count(b"/Type /Page") - count(b"/Type /Pages") <= 600, "the PDF has more than 600 pages")?;
            return require(count(b"%PDF-") > 0, "the PDF could not be processed");
        }
        (Some("image"), Some("image/png")) => {
            let side = |at: usize| bytes.get(at..at + 4).and_then(|side| side.try_into().ok()).map(u32::from_be_bytes);
            require(side(16).max(side(20)) <= Some(8000), "image dimensions exceed 8000 pixels")?;
            b"\x89PNG"
        }
        (Some("image"), Some("image/jpeg")) => b"\xff\xd8\xff",
        (Some("image"), Some("image/gif")) => b"GIF8",
        (Some("image"), Some("image/webp")) => b"RIFF",
        _ => return Err("source.media_type: not supported".into()),
    };
    require(data.len() <= 10_000_000, "the image exceeds 10 MB")?;
    require(bytes.starts_with(magic), "the image does not match its media type")
}

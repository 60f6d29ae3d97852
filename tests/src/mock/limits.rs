//! Limits that differ from model to model, or that the API does not state.

use serde_json::Value;

use super::{Refusal, request::require};

#[derive(Debug, Clone, Copy, Default)]
pub struct Limits {
    /// The longest reply of a smaller model.
    pub max_tokens: Option<u64>,
    /// The grammar of a schema with more single values than this is too large.
    pub schema_values: Option<usize>,
    /// The tokens of a request and its reply together, on a server of OpenAI's protocol.
    pub context: Option<u64>,
}

impl Limits {
    pub(super) fn check(self, request: &Value) -> Result<(), Refusal> {
        let (asked, model) =
            (request["max_tokens"].as_u64().unwrap_or(0), request["model"].as_str().unwrap_or_default());
        let most = self.max_tokens.unwrap_or(asked);
        let too_many =
            format!("max_tokens: {asked} > {most}, which is the maximum allowed number of output tokens for {model}");
        require(asked <= most, &too_many)?;
        let schemas = [&request["output_config"]["format"]["schema"], &request["tools"][0]["input_schema"]];
        let fits = |most| schemas.into_iter().all(|schema| values(schema) <= most);
        require(self.schema_values.is_none_or(fits), "The compiled grammar is too large")
    }
}

fn values(schema: &Value) -> usize {
    match (schema["properties"].as_object(), schema.get("items")) {
        (Some(properties), _) => properties.values().map(values).sum(),
        (None, items) => items.map_or(1, values),
    }
}

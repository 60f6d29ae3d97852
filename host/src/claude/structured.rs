//! A plain structured call, for answers that no document can verify: a grade, a drafted case.

use anyhow::{Result, bail};
use serde_json::Value;
use validator_core::wire::Policy;

use super::{Answer, Client, Mode, Template, Usage, schema, text_block, user};

const INTERRUPTIONS: u32 = 2;

impl Client {
    /// Asks `question`, and gives the answer in the shape of `schema`, which may be any JSON Schema that
    /// [`schema::lower`] takes. A truncated or interrupted reply is asked for again. Nothing is validated.
    pub async fn structured(
        &self,
        model: &str,
        system: &str,
        question: &str,
        schema: &Value,
    ) -> Result<(Value, Usage)> {
        let lowered = schema::lower(schema)?;
        let (mut answers, mut usage) = (Vec::new(), Usage::default());
        for part in lowered.parts() {
            let template = Template::new(model, None, system, Some((Mode::Json, part)));
            let Policy { mut max_tokens, max_tokens_limit, .. } = Policy::default();
            let mut interruptions = 0;
            answers.push(loop {
                let reply = self.send(&template.request(vec![user(vec![text_block(question)])], max_tokens)).await?;
                usage += reply.usage;
                match reply.answer() {
                    Answer::Text(text) if let Ok(answer) = serde_json::from_str(text) => break answer,
                    Answer::Truncated if max_tokens < max_tokens_limit => {
                        max_tokens = max_tokens_limit.min(max_tokens * 2);
                    }
                    Answer::Truncated => bail!("the answer does not fit in {max_tokens} tokens"),
                    Answer::Refused => {
                        bail!("the model refused: {}", reply.refusal().as_deref().unwrap_or("no reason"))
                    }
                    Answer::TooLong => bail!("the question is too long for the model"),
                    _ if interruptions < INTERRUPTIONS => interruptions += 1,
                    _ => bail!("the model gave no JSON in {} replies", interruptions + 1),
                }
            });
        }
        Ok((lowered.restore(answers), usage))
    }
}

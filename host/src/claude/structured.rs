//! A plain structured call, for answers that no document can verify: a grade, a drafted case.

use std::collections::HashMap;

use anyhow::{Context, Result, bail};
use serde_json::Value;
use validator_core::wire::Policy;

use super::{Answer, Client, Mode, Part, Template, Usage, schema, text_block, user};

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
        let (model, system) = (model.to_owned(), system.to_owned());
        let parts =
            Part::all(lowered.parts(), move |part, _| Template::new(&model, None, &system, Some((Mode::Json, part))));
        let (mut open, mut answers, mut usage) = (Vec::from_iter(parts.iter().rev()), HashMap::new(), Usage::default());
        while let Some(part) = open.pop() {
            match self.answer_to(part, question, &mut usage).await? {
                Ok(answer) => drop(answers.insert(part.id, answer)),
                Err(too_large) => open.extend(part.halves().context(too_large)?.iter().rev()),
            }
        }
        let joined = parts.iter().map(|part| part.join(&mut |id| answers.remove(&id)));
        Ok((lowered.restore(joined.collect()), usage))
    }

    /// The inner error is the API's refusal of a grammar that is too large.
    async fn answer_to(&self, part: &Part, question: &str, usage: &mut Usage) -> Result<Result<Value, String>> {
        let Policy { mut max_tokens, max_tokens_limit, .. } = Policy::default();
        let (mut interruptions, mut cut_off_at) = (0, 0);
        loop {
            let mut request = part.template.request(vec![user(vec![text_block(question)])], max_tokens);
            request.cut_off_at = cut_off_at;
            let reply = self.send(&request).await?;
            *usage += reply.usage;
            match reply.answer() {
                _ if let Some(cause) = reply.grammar_refusal() => return Ok(Err(cause.to_owned())),
                Answer::Text(text) if let Ok(answer) = serde_json::from_str(text) => return Ok(Ok(answer)),
                Answer::Truncated if max_tokens < max_tokens_limit && !reply.is_over_ceiling() => {
                    (cut_off_at, max_tokens) = (max_tokens, max_tokens_limit.min(max_tokens * 2));
                }
                Answer::Truncated => bail!("the answer does not fit the model's longest reply"),
                Answer::Refused => bail!("the model refused: {}", reply.refusal().as_deref().unwrap_or("no reason")),
                Answer::TooLong => bail!("the question is too long for the model"),
                _ if interruptions < INTERRUPTIONS => interruptions += 1,
                _ => bail!("the model gave no JSON in {} replies", interruptions + 1),
            }
        }
    }
}

//! What feedback and retries are worth: the same set with exact feedback, a bare "try again", and no retries.

use anyhow::Result;
use serde::Serialize;

use super::{Eval, Graded, Run, Set};
use crate::{
    claude::{Client, Config, Recording},
    extract::Feedback,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Arm {
    Exact,
    Bare,
    NoRetries,
}

impl Eval {
    /// The arms share every reply that they can, the first above all. So they differ by the arm alone, not by
    /// chance, and only the bare corrections cost more than one run. `started` gets each arm's client, and all
    /// ends early if that stops.
    pub async fn arms(
        &self,
        mut config: Config,
        set: &Set,
        mut started: impl FnMut(&Client),
        mut progress: impl FnMut(&Graded),
    ) -> Result<Vec<(Arm, Run)>> {
        let scratch = tempfile::tempdir()?;
        config.recording.get_or_insert_with(|| Recording::Record(scratch.path().to_owned()));
        let mut runs = Vec::new();
        for arm in [Arm::Exact, Arm::Bare, Arm::NoRetries] {
            let mut eval = self.clone();
            eval.settings.feedback = if arm == Arm::Bare { Feedback::Bare } else { Feedback::Exact };
            if arm == Arm::NoRetries {
                eval.settings.policy.max_retries = 0;
            }
            let client = Client::new(config.clone());
            started(&client);
            runs.push((arm, eval.run(&client, set, &mut progress).await?));
            if client.stop_reason().is_some() {
                break;
            }
            config.token_budget = config.token_budget.map(|budget| budget.saturating_sub(client.usage().total()));
            if let Some(Recording::Record(folder)) = config.recording {
                config.recording = Some(Recording::Extend(folder));
            }
        }
        Ok(runs)
    }
}

use super::cue::{Cue, Cues};
use crate::text::{Run, Text};
pub fn is_usual(text: &Text, run: Run) -> bool {
    run.to - run.from <= 6 && Cues::within(text, run).has(Cue::Heading)
}

//! Days that a document counts from its own date: "tomorrow", "next Friday", "in two weeks".

use chrono::{Datelike, Months, NaiveDate, TimeDelta};

use super::duration::{Duration, Length};
use crate::{
    locale::words::WORDS,
    text::{Run, Text},
};

#[derive(Debug, Clone, Copy)]
enum Step {
    Days(i64),
    Months(u32),
    /// Counted from Monday.
    Weekday {
        day: u16,
        is_past: bool,
    },
}

#[derive(Debug, Clone, Copy)]
pub struct Relative {
    pub run: Run,
    step: Step,
}

impl Relative {
    pub fn leads(&self, from: NaiveDate, to: NaiveDate) -> bool {
        let days = (to - from).num_days();
        match self.step {
            Step::Days(count) => from.checked_add_signed(TimeDelta::days(count)) == Some(to),
            Step::Months(count) => from.checked_add_months(Months::new(count)) == Some(to),
            // People differ on which Friday is the next one.
            Step::Weekday { day, is_past } => {
                let is_next = self.run.to - self.run.from > 1;
                let reach = if is_past {
                    -7..=-1
                } else if is_next {
                    1..=13
                } else {
                    -6..=7
                };
                to.weekday().num_days_from_monday() == u32::from(day) && reach.contains(&days)
            }
        }
    }
}

pub fn read(text: &Text, durations: &[Duration]) -> Vec<Relative> {
    let (mut found, mut next) = (Vec::new(), 0);
    while let Some((Run { from, to }, word)) = WORDS.first(text, Run::new(next, text.len())) {
        next = to;
        let is_past = matches!(text.word(from.wrapping_sub(1)), b"last" | b"letzten");
        let is_next = [from.wrapping_sub(1), from.wrapping_sub(2), to, to + 1]
            .iter()
            .any(|at| matches!(text.word(*at), b"next" | b"nachsten" | b"prochain" | b"proximo"));
        // "Friday, 3 May" says which one it is.
        let has_date = (to..to + 3).any(|at| text.token(at).is_digits())
            && !matches!(text.word(to), b"at" | b"um" | b"a" | b"from" | b"by");
        let weekday =
            word.weekday.filter(|_| !has_date && text.word(from).len() > 3).map(|day| Step::Weekday { day, is_past });
        let run = Run::new(from.saturating_sub(usize::from(is_past || is_next)), to);
        found.extend(word.offset.map(|days| Step::Days(days.into())).or(weekday).map(|step| Relative { run, step }));
    }
    for &Duration { run, length, .. } in durations {
        let is_ahead = matches!(text.word(run.from.wrapping_sub(1)), b"in" | b"dans")
            || (text.word(run.to) == b"from" && matches!(text.word(run.to + 1), b"now" | b"today"));
        let step = match length {
            Length::Days(days) if text.word(run.to) == b"ago" => Step::Days(-i64::from(days)),
            Length::Days(days) if is_ahead => Step::Days(days.into()),
            Length::Months(months) if is_ahead => Step::Months(months),
            _ => continue,
        };
        found.push(Relative { run, step });
    }
    found
}

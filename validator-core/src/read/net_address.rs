//! E-mail and web addresses, in which every mark counts.

use crate::text::{Class, Run, Text};

pub struct NetAddress {
    text: Text,
}

impl NetAddress {
    /// None for any other string. A web address is the same with or without its scheme and its "www".
    pub fn new(value: &str) -> Option<Self> {
        let value = Some(value.trim()).filter(|value| value.contains('.') && !value.contains(' '))?;
        let without_scheme = ["https://", "http://", "mailto:"].iter().find_map(|scheme| value.strip_prefix(scheme));
        let site = without_scheme.unwrap_or(value).strip_prefix("www.").or(without_scheme);
        let is_email = value.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'));
        site.map(|site| site.trim_end_matches('/'))
            .or(is_email.then_some(value))
            .map(|address| Self { text: Text::new(address.into()) })
    }

    /// Where it is printed whole, or else wrapped within a column.
    pub fn find(&self, source: &Text, within: Run, most: usize) -> Vec<Run> {
        let (letters, own) = (self.text.squeezed(self.text.all()), marks(&self.text, self.text.all()));
        if !source.contains(letters, within) {
            return source.find_wrapped(letters, within).into_iter().collect();
        }
        source
            .find(letters, within)
            .filter(|run| !is_cut(source, *run) && marks(source, *run) == own)
            .take(most)
            .collect()
    }
}

/// Each mark, and how many letters come before it.
fn marks(text: &Text, run: Run) -> Vec<(usize, u8)> {
    let placed = |at| (text.squeezed(Run::new(run.from, at)).len(), text.token(at).mark);
    run.tokens().filter(|at| text.token(*at).class == Class::Mark).map(placed).collect()
}

/// Whether the printed address goes on at either end.
fn is_cut(text: &Text, run: Run) -> bool {
    let touches = |at: usize| text.token(at).is_attached() && text.token(at).is_alphanumeric();
    let joins = |mark: usize| {
        matches!(text.token(mark).mark, b'.' | b'-' | b'_' | b'+')
            && text.token(mark).is_attached()
            && text.before(mark).is_alphanumeric()
            && touches(mark + 1)
    };
    let starts_later = joins(run.from.wrapping_sub(1)) && text.word(run.from - 2) != b"www";
    starts_later || joins(run.to) || touches(run.to) || (touches(run.from) && text.before(run.from).is_alphanumeric())
}

//! In a plain schema, a start and an end side by side are a span of time, and it does not run backwards.

use crate::{
    checks::{
        context::Check,
        record::{Content, NodeId},
    },
    wire::Code,
};

pub fn check(check: &mut Check) {
    for object in check.ids() {
        let only = |word: &[u8]| {
            let is_named = |id: &NodeId| {
                check.nodes[*id].field.is_guessed && check.spec.labels.has_stem(check.nodes[*id].field.id, word)
            };
            let is_moment = |id: &NodeId| {
                matches!(check.nodes[*id].content, Content::Date(_))
                    || check.nodes[*id].field.name.to_ascii_lowercase().ends_with("year")
            };
            let mut named = check.nodes[object].children.iter().copied().filter(is_named).filter(is_moment);
            named.next().filter(|_| named.next().is_none())
        };
        let Some((start, end)) = only(b"start").zip(only(b"end")) else { continue };
        let is_backwards = match (check.nodes[start].content, check.nodes[end].content) {
            (Content::Date(start), Content::Date(end)) => start > end,
            (Content::Number(start), Content::Number(end)) => start > end,
            _ => false,
        };
        // A flight departs before it arrives; a guest arrives before departing.
        let is_journey = check.nodes[start].field.name.contains("rriv");
        if is_backwards && !is_journey && !check.nodes[start].is_faulty && !check.nodes[end].is_faulty {
            let is_as_printed = check.is_labelled(start) && check.is_labelled(end);
            let (code, remedy) = if is_as_printed {
                (Code::SourceConflict, " Both are as printed, so a person must decide which is right.")
            } else {
                (Code::DateOrderInvalid, "")
            };
            let message =
                format!("{} and {}, so it ends before it starts.{remedy}", check.claim(start), check.claim(end));
            let places = [start, end].map(|id| check.nodes[id].place().unwrap_or_default());
            check.raise(code, "span", end, message).related(&[start]).at(places);
        }
    }
}

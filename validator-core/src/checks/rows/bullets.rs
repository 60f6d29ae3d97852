//! A list of plain strings that copies a bulleted list claims to have each bullet.

use crate::{
    checks::{
        context::Check,
        record::{Content, NodeId},
    },
    text::Run,
    wire::Code,
};

pub fn check(check: &mut Check) {
    for list in check.ids() {
        let Some((first, last)) = lines_of(check, list) else { continue };
        let (text, items) = (check.text, &check.nodes[list].children);
        let bullet = |line: usize| text.printed_token(text.line(line).from);
        let is_dropped = |line: &usize| {
            *line < text.line_count()
                && bullet(*line) == bullet(first)
                && text.indent(*line) == text.indent(first)
                && !text.squeezed(text.line(*line)).is_empty()
                && !items.iter().any(|item| !check.locate(*item, text.line(*line), 1).is_empty())
                && !check.is_claimed(text.line(*line))
        };
        if let Some(line) = (first.saturating_sub(1)..last + 2).find(is_dropped) {
            let message = format!("{} has no item for {}.", check.name(list), check.cite(text.line(line)));
            check.raise(Code::MissedValue, "rows", list, message).at([text.line(line)]);
        }
    }
}

/// The first and the last line of a list whose items are each one whole bullet, close together.
fn lines_of(check: &Check, list: NodeId) -> Option<(usize, usize)> {
    let (text, node) = (check.text, &check.nodes[list]);
    if node.content != Content::List || node.is_faulty || !(2..=200).contains(&node.children.len()) {
        return None;
    }
    let (mut first, mut last) = (usize::MAX, 0);
    for item in node.children.iter().map(|item| &check.nodes[*item]) {
        let is_bullet = |place: &Run| {
            let line = text.line_around(*place);
            text.word(line.from).is_empty() && text.squeezed(line) == text.squeezed(*place)
        };
        let line = text.line_of(item.place().filter(is_bullet).filter(|_| !item.field.may_be_reworded)?);
        (first, last) = (first.min(line), last.max(line));
    }
    (last - first < 2 * node.children.len()).then_some((first, last))
}

//! Boxes to tick: "Smoker: ☐ Yes ☒ No", "Single [ ] Married [x]", ":selected: Express".

use crate::text::{
    Run, Text,
    fold::{EMPTY_BOX, TICK},
};

/// A question and its boxes.
#[derive(Debug)]
pub struct Group {
    /// Empty where there is none.
    pub key: Run,
    /// Each box's words, and whether it is ticked.
    pub options: Vec<(Run, bool)>,
}

fn box_at(text: &Text, at: usize) -> Option<(Run, bool)> {
    let found = |length: usize, is_ticked| Some((Run::new(at, at + length), is_ticked));
    let close = match text.token(at).mark {
        0 => return None,
        EMPTY_BOX => return found(1, false),
        TICK => return found(1, true),
        b':' if text.token(at + 2).mark == b':' && text.word(at + 1).ends_with(b"selected") => {
            return found(3, text.word(at + 1) == b"selected");
        }
        b'[' => b']',
        b'(' => b')',
        // A filled shape is a tick only beside an empty one, and else a bullet.
        _ => {
            let has_empty =
                || text.line_around(Run::new(at, at)).tokens().any(|other| text.token(other).mark == EMPTY_BOX);
            return found(1, true).filter(|_| text.printed_token(at) != "•" && is_filled(text, at) && has_empty());
        }
    };
    match (text.token(at + 1).mark, text.token(at + 2).mark) {
        (mark, _) if mark == close => found(2, false),
        (b'_', mark) if mark == close => found(3, false),
        (inner, mark)
            if mark == close
                && (matches!(inner, TICK | b'*') || text.word(at + 1) == b"x" || is_filled(text, at + 1)) =>
        {
            found(3, true)
        }
        _ => None,
    }
}

fn is_filled(text: &Text, at: usize) -> bool {
    matches!(text.printed_token(at), "■" | "●" | "•")
}

pub fn read(text: &Text) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    let mut last_line = None;
    for line in 0..text.line_count() {
        let whole = text.line(line);
        let mut boxes: Vec<(Run, bool)> = Vec::new();
        for at in whole.tokens() {
            boxes.extend(box_at(text, at).filter(|_| boxes.last().is_none_or(|(last, _)| last.to <= at)));
        }
        let Some((first, _)) = boxes.first() else { continue };
        let mut own = of_line(text, whole, &boxes);
        // Options may be listed under their question, one to a line.
        if text.squeezed(Run::new(whole.from, first.from)).is_empty() && line > 0 {
            match groups.last_mut().filter(|_| last_line == Some(line - 1)) {
                Some(group) => group.options.append(&mut own[0].options),
                None => own[0].key = text.line(line - 1),
            }
        }
        groups.extend(own.into_iter().filter(|group| !group.options.is_empty()));
        last_line = Some(line);
    }
    groups
}

/// A colon or a question mark starts a group. Words between it and the first box show that boxes follow their words.
fn of_line(text: &Text, line: Run, boxes: &[(Run, bool)]) -> Vec<Group> {
    let has_words = |run: Run| !run.is_empty() && !text.squeezed(run).is_empty();
    let mut groups = vec![Group { key: Run::default(), options: Vec::new() }];
    let ends_in_box = !has_words(Run::new(boxes[boxes.len() - 1].0.to, line.to));
    let (mut from, mut follows_words) = (line.from, ends_in_box);
    for (position, &(run, is_ticked)) in boxes.iter().enumerate() {
        let mut before = Run::new(from, run.from);
        if let Some(colon) = before.tokens().rfind(|at| matches!(text.token(*at).mark, b':' | b'?')) {
            let key =
                Run::new(text.cell(colon).from.max(before.from + usize::from(position > 0 && !follows_words)), colon);
            groups.push(Group { key, options: Vec::new() });
            before.from = colon + 1;
            follows_words = has_words(before);
        } else if position == 0 && has_words(before) {
            before.from = if follows_words && boxes.len() > 1 { before.to - 1 } else { before.from };
            groups[0].key = Run::new(line.from, if follows_words { before.from } else { before.to });
        }
        let next = boxes.get(position + 1).map_or(line.to, |(next, _)| next.from);
        let after = Run::new(run.to, next.min(text.cell_end(run.to)));
        groups
            .last_mut()
            .into_iter()
            .for_each(|group| group.options.push((if follows_words { before } else { after }, is_ticked)));
        from = run.to;
    }
    groups
}

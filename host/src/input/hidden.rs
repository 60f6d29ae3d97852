//! Text that a file holds and does not show.

use super::Hidden;

/// Joins hidden pieces into one stretch until something is shown between them.
#[derive(Default)]
pub(super) struct Stretches {
    ended: Vec<Hidden>,
    open: String,
}

impl Stretches {
    pub fn add(&mut self, piece: &str) {
        self.open.push_str(piece);
    }

    pub fn end(&mut self) {
        if !self.open.trim().is_empty() {
            self.ended.push(Hidden { page: None, text: Vec::from_iter(self.open.split_whitespace()).join(" ") });
        }
        self.open.clear();
    }

    pub fn finish(mut self) -> Vec<Hidden> {
        self.end();
        self.ended
    }
}

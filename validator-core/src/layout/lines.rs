//! Groups upright glyphs into lines.

use super::{Glyph, ascending};

/// Glyphs that were drawn one after the other along a baseline: a word, a phrase, or only one letter.
pub type Run<'a> = &'a [Glyph];

/// The lines from top to bottom.
///
/// Blocks that stand side by side rarely share their baselines, so the closest baselines are joined first. Going
/// down the page instead would let a neighbouring block part a label from its value.
pub fn group(glyphs: &[Glyph]) -> Vec<Vec<Run<'_>>> {
    let runs = ascending(&Vec::from_iter(glyphs.chunk_by(continues)), |run| run[0].y);
    let baseline = |index: usize| runs[index][0].y;

    // A line is a stretch of `runs`, and is described at both of its ends.
    let mut lines: Vec<_> = runs.iter().enumerate().map(|(index, run)| Stretch::of(index, run)).collect();
    for boundary in ascending(&Vec::from_iter(1..runs.len()), |at| baseline(*at) - baseline(at - 1)) {
        let joined = lines[boundary - 1].join(lines[boundary]);
        if baseline(joined.last) - baseline(joined.first) <= joined.tolerance() {
            (lines[joined.first], lines[joined.last]) = (joined, joined);
        }
    }

    let starts = std::iter::successors(lines.first(), |line| lines.get(line.last + 1));
    starts.map(|line| runs[line.first..=line.last].to_vec()).collect()
}

fn continues(previous: &Glyph, next: &Glyph) -> bool {
    let gap = next.x - previous.end();
    (next.y - previous.y).abs() < 0.1 * previous.size && gap >= -0.5 * previous.width && gap < previous.size
}

#[derive(Clone, Copy)]
struct Stretch {
    first: usize,
    last: usize,
    smallest: f32,
    largest: f32,
}

impl Stretch {
    fn of(index: usize, run: Run<'_>) -> Self {
        Self { first: index, last: index, smallest: run[0].size, largest: run[0].size }
    }

    fn join(self, below: Self) -> Self {
        let (smallest, largest) = (self.smallest.min(below.smallest), self.largest.max(below.largest));
        Self { first: self.first, last: below.last, smallest, largest }
    }

    /// How far baselines may differ: enough for a superscript, too little for two lines beside one large word.
    fn tolerance(self) -> f32 {
        (0.5 * self.largest).min(0.7 * self.smallest)
    }
}

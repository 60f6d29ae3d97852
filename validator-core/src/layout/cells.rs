//! Reads one line's glyphs as words, and its words as cells. Gaps are measured in ems: multiples of the font's size.

use super::{Glyph, ascending, bidi, lines::Run, median};
use crate::order::sorted_by;

/// Kerning stays below this, and the thinnest space above it.
const WORD_GAP: f32 = 0.12;
/// Justified text stretches a drawn space up to about here.
const CELL_GAP_AFTER_SPACE: f32 = 1.0;
/// An OCR may take several cells for one.
const CELL_GAP_IN_A_TABLE: f32 = 2.5;
/// Evenly spaced figures that are closer than this are one number, since a space is wider.
const UNDER_A_SPACE: f32 = 0.22;
/// Three letters that are further apart than this may each stand alone. More are a word that is spaced out.
const WIDE_SPACING: f32 = 0.4;
/// Gaps that differ by less are the same.
const SAME_GAP: f32 = 0.01;

pub struct Row<'a> {
    pub baseline: f32,
    pub size: f32,
    /// From left to right.
    pub cells: Vec<Cell<'a>>,
}

/// Words with single spaces between them.
pub struct Cell<'a> {
    /// In the order of reading. None is a space.
    pub letters: Vec<Option<&'a Glyph>>,
    pub left: f32,
    pub right: f32,
}

/// How a page separates its words and its letters.
pub struct Spacing {
    draws_spaces: bool,
    /// The gaps by which some of its words are spaced out, in points.
    spreads: Vec<f32>,
}

impl Spacing {
    pub fn of(lines: &[Vec<Run>]) -> Self {
        let glyphs = lines.iter().flatten().flat_map(|run| *run);
        let draws_spaces = glyphs.clone().filter(|glyph| glyph.follows_space).count() * 20 > glyphs.count();
        let spreads = lines.iter().flatten().filter_map(|run| Some(spread_of_words(run)? * run[0].size));
        Self { draws_spaces, spreads: spreads.take(16).collect() }
    }

    /// The gap, with no space drawn in it, that ends a cell. On a page that draws its spaces, even a narrow one does.
    fn bare_cell_gap(&self) -> f32 {
        if self.draws_spaces { 0.5 } else { 0.8 }
    }

    /// The room between all letters of a run. Figures alone may be narrow columns, and need more to show that they
    /// are not.
    fn spread(&self, run: Run) -> f32 {
        let is_spread = |gap: &f32| {
            *gap < if self.draws_spaces { WIDE_SPACING } else { UNDER_A_SPACE }
                || self.spreads.iter().any(|spread| (spread / run[0].size - gap).abs() < SAME_GAP)
                || run.iter().filter(|glyph| !glyph.follows_space).skip(1).any(|it| matches!(it.character, '.' | ','))
        };
        spread_of_words(run).or_else(|| even_gap(run).filter(is_spread)).unwrap_or_default()
    }
}

/// The usual gap within the words of a run, if all its glyphs stand apart.
fn even_gap(run: Run) -> Option<f32> {
    let gaps = run.windows(2).filter(|pair| !pair[1].follows_space).map(|pair| gap(&pair[0], &pair[1]));
    let narrowest = gaps.clone().try_fold(f32::INFINITY, |least, gap| (gap > SAME_GAP).then_some(least.min(gap)))?;
    // Kerning makes some gaps narrower, and words make some wider.
    (narrowest.is_finite() && !run[0].is_given).then(|| median(gaps.filter(|gap| *gap < narrowest + WORD_GAP)))
}

fn spread_of_words(run: Run) -> Option<f32> {
    let gap = even_gap(run).filter(|_| run.len() > 2)?;
    let is_of_word = |pair: &&[Glyph]| pair.iter().all(|it| it.character.is_alphabetic()) && !pair[1].follows_space;
    (run.windows(2).filter(is_of_word).count() > if gap < WIDE_SPACING { 0 } else { 2 }).then_some(gap)
}

/// A glyph, and what the line knows of its run.
#[derive(Clone, Copy)]
struct Placed<'a> {
    glyph: &'a Glyph,
    run: usize,
    spread: f32,
}

pub fn read<'a>(runs: &[Run<'a>], spacing: &Spacing) -> Row<'a> {
    let mut placed = Vec::with_capacity(runs.iter().map(|run| run.len()).sum());
    for (run, glyphs) in runs.iter().enumerate() {
        let of_run = spacing.spread(glyphs);
        // A label may be spaced out, and the value after it not.
        for word in glyphs.chunk_by(|_, next| !next.follows_space) {
            let spread = if of_run == 0.0 { spread_of_words(word).unwrap_or(0.0) } else { of_run };
            placed.extend(word.iter().map(|glyph| Placed { glyph, run, spread }));
        }
    }
    let mut placed = ascending(&placed, |placed| placed.glyph.x);

    // Text that overflows into the next column is printed over it. Both are kept whole, one after the other.
    let overprinted = overprinted_runs(&placed, runs.len());
    if overprinted.contains(&true) {
        let start = |at: &Placed<'_>| if overprinted[at.run] { runs[at.run][0].x } else { at.glyph.x };
        placed = ascending(&sorted_by(&placed, |placed| placed.run), start);
    }
    placed.dedup_by(|next, kept| {
        next.run != kept.run && !overprinted[next.run] && !overprinted[kept.run] && is_copy(kept.glyph, next.glyph)
    });

    let gap_between = |previous: &Placed<'_>, next: &Placed<'_>| {
        // A space has the spread on both its sides.
        let gap = gap(previous.glyph, next.glyph);
        let is_a_space = gap > 2.0 * next.spread + WORD_GAP || (next.glyph.follows_space && next.spread > WIDE_SPACING);
        let sides = 1.0 + f32::from(is_a_space);
        gap - if previous.run == next.run { sides * next.spread } else { 0.0 }
    };
    let same_cell = |previous: &Placed<'_>, next: &Placed<'_>| {
        let limit = match next.glyph {
            _ if previous.glyph.cell != next.glyph.cell => return false,
            Glyph { cell: Some(_), .. } => CELL_GAP_IN_A_TABLE,
            // An OCR's boxes fit the ink, and a typewriter's space is as wide as a letter.
            Glyph { is_given: true, width, size, .. } => {
                CELL_GAP_AFTER_SPACE.max(1.9 * width.max(previous.glyph.width) / size)
            }
            Glyph { follows_space: true, .. } => CELL_GAP_AFTER_SPACE,
            _ => spacing.bare_cell_gap(),
        };
        let leaves_overprint = previous.run != next.run && (overprinted[previous.run] || overprinted[next.run]);
        gap_between(previous, next) < limit && !leaves_overprint
    };
    let is_a_space = |previous: &Placed<'_>, next: &Placed<'_>| match next.glyph {
        Glyph { is_given: true, follows_space, .. } => *follows_space,
        Glyph { follows_space: true, .. } => gap_between(previous, next) > WORD_GAP / 3.0,
        _ => gap_between(previous, next) > WORD_GAP,
    };

    let cells = placed.chunk_by(same_cell).map(|cell| {
        let mut letters = Vec::with_capacity(cell.len() + cell.len() / 4);
        letters.push(Some(cell[0].glyph));
        for pair in cell.windows(2) {
            letters.extend(is_a_space(&pair[0], &pair[1]).then_some(None));
            letters.push(Some(pair[1].glyph));
        }
        let letters = bidi::reordered(letters, |letter| letter.map_or(' ', |glyph| glyph.character));
        Cell { letters, left: cell[0].glyph.x, right: cell[cell.len() - 1].glyph.end() }
    });
    Row {
        cells: cells.collect(),
        baseline: median(runs.iter().map(|run| run[0].y)),
        size: median(runs.iter().map(|run| run[0].size)),
    }
}

fn gap(previous: &Glyph, next: &Glyph) -> f32 {
    (next.x - previous.end()) / previous.size.midpoint(next.size)
}

/// Bold and shadows are often faked by drawing the same glyph again, slightly shifted.
fn is_copy(first: &Glyph, second: &Glyph) -> bool {
    first.character == second.character && overlap(first, second)
}

fn overlap(left: &Glyph, right: &Glyph) -> bool {
    left.end().min(right.end()) - right.x > 0.5 * left.width.min(right.width).max(0.01)
}

/// For each run, whether another prints something else over it. `placed` is sorted from left to right.
fn overprinted_runs(placed: &[Placed<'_>], runs: usize) -> Vec<bool> {
    let mut overprinted = vec![false; runs];
    for (left, right) in placed.iter().zip(&placed[1..]) {
        if left.run != right.run && left.glyph.character != right.glyph.character && overlap(left.glyph, right.glyph) {
            (overprinted[left.run], overprinted[right.run]) = (true, true);
        }
    }
    overprinted
}

//! Reads one line's glyphs as words, and its words as cells. Gaps are measured in ems: multiples of the font's size.

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

use super::{glyphs::Glyph, lines::Run, median};

/// Kerning stays below this, and the thinnest space above it.
const WORD_GAP: f32 = 0.12;
/// Justified text stretches a drawn space up to about here.
const CELL_GAP_AFTER_SPACE: f32 = 1.0;
/// Wider than this, evenly spaced letters are taken to stand alone.
const MAX_LETTER_SPACING: f32 = 0.4;

pub struct Row {
    pub baseline: f32,
    pub size: f32,
    /// From left to right.
    pub cells: Vec<Cell>,
}

/// Words with single spaces between them.
pub struct Cell {
    pub text: String,
    pub left: f32,
    pub right: f32,
}

/// How a page separates its words.
#[derive(Clone, Copy)]
pub struct Spacing {
    /// The gap, with no space drawn in it, that ends a cell.
    bare_cell_gap: f32,
}

impl Spacing {
    /// On a page that draws its spaces, even a narrow gap without one is the edge of a cell.
    pub fn of(glyphs: &[Glyph]) -> Self {
        let draws_spaces = glyphs.iter().filter(|glyph| glyph.follows_space).count() * 20 > glyphs.len();
        Self { bare_cell_gap: if draws_spaces { 0.5 } else { 0.8 } }
    }
}

/// A glyph, and what the line knows of its run.
#[derive(Clone, Copy)]
struct Placed<'a> {
    glyph: &'a Glyph,
    run: usize,
}

pub fn read(runs: Vec<Run<'_>>, spacing: Spacing) -> Row {
    let mut placed: Vec<_> = runs
        .iter()
        .enumerate()
        .flat_map(|(run, glyphs)| glyphs.iter().map(move |glyph| Placed { glyph, run }))
        .collect();
    placed.sort_by(|a, b| a.glyph.x.total_cmp(&b.glyph.x));

    // Text that overflows into the next column is printed over it. Both are kept whole, one after the other.
    let overprinted = overprinted_runs(&placed, runs.len());
    if overprinted.contains(&true) {
        let start = |at: &Placed<'_>| if overprinted[at.run] { runs[at.run][0].x } else { at.glyph.x };
        placed.sort_by(|a, b| start(a).total_cmp(&start(b)).then(a.run.cmp(&b.run)));
    }
    placed.dedup_by(|next, kept| {
        next.run != kept.run && !overprinted[next.run] && !overprinted[kept.run] && is_copy(kept.glyph, next.glyph)
    });

    let letter_spacings: Vec<_> = runs.iter().map(|run| letter_spacing(run)).collect();
    let gap_between = |previous: &Placed<'_>, next: &Placed<'_>| {
        let spread = if previous.run == next.run { letter_spacings[next.run] } else { 0.0 };
        gap(previous.glyph, next.glyph) - spread
    };
    let same_cell = |previous: &Placed<'_>, next: &Placed<'_>| {
        let limit = if next.glyph.follows_space { CELL_GAP_AFTER_SPACE } else { spacing.bare_cell_gap };
        let leaves_overprint = previous.run != next.run && (overprinted[previous.run] || overprinted[next.run]);
        gap_between(previous, next) < limit && !leaves_overprint
    };

    let cells = placed.chunk_by(same_cell).map(|cell| {
        let mut text = String::from(cell[0].glyph.character);
        for [previous, next] in cell.array_windows() {
            let limit = if next.glyph.follows_space { WORD_GAP / 3.0 } else { WORD_GAP };
            if gap_between(previous, next) > limit {
                text.push(' ');
            }
            text.push(next.glyph.character);
        }
        Cell { text: in_reading_order(text), left: cell[0].glyph.x, right: cell[cell.len() - 1].glyph.end() }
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
    for [left, right] in placed.array_windows() {
        if left.run != right.run && left.glyph.character != right.glyph.character && overlap(left.glyph, right.glyph) {
            (overprinted[left.run], overprinted[right.run]) = (true, true);
        }
    }
    overprinted
}

/// The room between all letters of a spaced-out heading. Digits alone never count: they may be narrow columns.
fn letter_spacing(run: Run<'_>) -> f32 {
    let narrowest = run.array_windows().map(|[previous, next]| gap(previous, next)).fold(f32::INFINITY, f32::min);
    let is_spread = narrowest > 0.0
        && narrowest < MAX_LETTER_SPACING
        && run
            .array_windows()
            .any(|[a, b]| a.character.is_alphabetic() && b.character.is_alphabetic() && !b.follows_space)
        && run.len() > 2;
    if is_spread { narrowest } else { 0.0 }
}

pub fn is_right_to_left(character: char) -> bool {
    !character.is_ascii() && matches!(bidi_class(character), BidiClass::R | BidiClass::AL)
}

/// Hebrew and Arabic are drawn from the left like all else. Reordering for display once more undoes that.
fn in_reading_order(drawn: String) -> String {
    if !drawn.contains(is_right_to_left) {
        return drawn;
    }
    ParagraphBidiInfo::new(&drawn, Some(Level::rtl())).reorder_line(0..drawn.len()).into_owned()
}

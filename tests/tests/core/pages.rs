//! Words with places, laid out as text.

use fastrand::Rng;
use validator_core::{
    layout::{self, Glyph, Sheet},
    wire::{Ink, Page, TableCell, Word},
};

/// Of the sheets here.
const MIDDLE: f32 = 1e4;

/// The glyphs of `text` in a made-up proportional font, from `x`.
fn typeset(text: &str, mut x: f32, y: f32, size: f32, draws_spaces: bool) -> Vec<Glyph> {
    let mut glyphs = Vec::new();
    for character in text.chars() {
        let width = size * if " il.".contains(character) { 0.27 } else { 0.56 };
        glyphs.extend(
            (draws_spaces || character != ' ').then(|| Glyph::new(character, (x, y), width, size, 0.0, Ink::BLACK)),
        );
        x += width;
    }
    glyphs
}

fn text_of(glyphs: &[Glyph]) -> String {
    let mut sheet = Sheet::new(2.0 * MIDDLE, 2.0 * MIDDLE);
    glyphs.iter().for_each(|glyph| sheet.draw(*glyph));
    layout::join(vec![sheet.read(0, &mut |_, _| None)]).text.replace('\x0c', "")
}

/// The cells of each line that is not blank.
fn cells_of(text: &str) -> Vec<Vec<&str>> {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    lines.map(|line| line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect()).collect()
}

/// As an OCR gives it, with letters 6 wide.
pub fn word(text: &str, left: f32, top: f32, confidence: f32) -> Word {
    let width = 6.0 * text.chars().count() as f32;
    Word { text: text.into(), left, top, width, height: 10.0, confidence: Some(confidence), ..Word::default() }
}

pub fn page(words: Vec<Word>) -> Page {
    Page { width: 600.0, height: 800.0, words, fills: Vec::new() }
}

#[test]
fn right_to_left_words_come_out_in_reading_order_and_turn_no_english() {
    for (drawn, read) in
        [("12.50 םוכס", "סכום 12.50\n"), ("Paid to םולש by bank transfer", "Paid to שלום by bank transfer\n")]
    {
        assert_eq!(text_of(&typeset(drawn, 10.0, 20.0, 10.0, true)), read);
    }
}

#[test]
fn the_cells_of_an_ocrs_table_share_a_line_and_stay_apart() {
    let in_column = |column, word| Word { cell: Some(TableCell { row: 1, column }), ..word };
    let words = vec![
        in_column(0, word("Rye", 50.0, 100.0, 1.0)),
        in_column(0, word("flour", 50.0, 114.0, 1.0)),
        in_column(1, word("2", 72.0, 108.0, 1.0)),
        in_column(2, word("8.40", 82.0, 108.0, 1.0)),
        in_column(2, word("16.80", 200.0, 108.0, 1.0)),
    ];
    let text = layout::lay_out(&[page(words)]).unwrap().text;
    assert_eq!(cells_of(&text), [vec!["Rye", "2", "8.40", "16.80"], vec!["flour"]]);
}

#[test]
fn a_page_that_cannot_be_measured_is_named() {
    for (bad, cause) in [
        (Page { width: 0.0, ..page(Vec::new()) }, "page 2: its width"),
        (page(vec![word("a", f32::NAN, 0.0, 1.0)]), "page 2: each word needs a finite place"),
        (page(vec![word("a", 0.0, 0.0, 97.0)]), "page 2: a word's confidence"),
    ] {
        assert!(layout::lay_out(&[page(Vec::new()), bad]).unwrap_err().message.starts_with(cause), "{cause}");
    }
}

#[test]
fn any_table_keeps_its_cells_and_its_columns() {
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let (size, draws_spaces, is_bold) = (6.0 + 8.0 * rng.f32(), rng.bool(), rng.bool());
        let right_aligned: Vec<_> = (0..rng.usize(2..6)).map(|_| rng.bool()).collect();
        let mut phrase = || {
            let words = (0..rng.usize(1..4))
                .map(|_| (0..rng.usize(2..7)).map(|_| char::from(*rng.choice(b"il.m01").unwrap())).collect());
            words.collect::<Vec<String>>().join(" ")
        };
        let table: Vec<Vec<_>> = (0..12).map(|_| right_aligned.iter().map(|_| phrase()).collect()).collect();

        let mut drawn = Vec::new();
        for (row, cells) in table.iter().enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                let width = typeset(cell, 0.0, 0.0, size, false).iter().fold(0.0, |_, last| last.x + last.width);
                let x = column as f32 * 12.0 * size + if right_aligned[column] { 10.8 * size - width } else { 0.0 };
                let y = (row as f32 * 1.3 + 0.2 * rng.f32()) * size;
                drawn.push(typeset(cell, x, y, size, draws_spaces));
                drawn.extend(is_bold.then(|| typeset(cell, x + 0.03 * size, y, size, draws_spaces)));
            }
        }
        rng.shuffle(&mut drawn);
        let mut glyphs = drawn.concat();
        let (sin, cos) = (90.0 * (seed % 4) as f32).to_radians().sin_cos();
        for glyph in &mut glyphs {
            (glyph.x, glyph.y) = (MIDDLE + glyph.x * cos - glyph.y * sin, MIDDLE + glyph.x * sin + glyph.y * cos);
            glyph.degrees = 90.0 * (seed % 4) as f32;
        }

        let text = text_of(&glyphs);
        assert_eq!(cells_of(&text), table, "seed {seed}:\n{text}");
        let mut edges = text.lines().zip(&table).map(|(line, cells)| {
            let mut end = 0;
            let edge_of = |(cell, is_right): (&String, &bool)| {
                end += line[end..].find(cell.as_str()).unwrap() + cell.len();
                if *is_right { end } else { end - cell.len() }
            };
            cells.iter().zip(&right_aligned).map(edge_of).collect::<Vec<_>>()
        });
        let first = edges.next().unwrap();
        assert!(edges.all(|row| row == first), "seed {seed}:\n{text}");
    }
}

#[test]
fn scattered_glyphs_are_neither_lost_nor_invented() {
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let extent = 10f32.powi(rng.i32(1..4));
        let characters: Vec<_> = ('\u{4e00}'..).take(rng.usize(0..200)).collect();
        let glyphs = characters.iter().map(|character| {
            let at = (MIDDLE + extent * rng.f32(), MIDDLE + extent * rng.f32());
            let width = if rng.bool() { 0.0 } else { 2.0 + 20.0 * rng.f32() };
            let degrees = if rng.bool() { 0.0 } else { 360.0 * rng.f32() - 180.0 };
            Glyph::new(*character, at, width, 2.0 + 40.0 * rng.f32(), degrees, Ink::BLACK)
        });
        let mut read = Vec::from_iter(text_of(&Vec::from_iter(glyphs)).chars().filter(|it| !it.is_whitespace()));
        read.sort();
        assert_eq!(read, characters, "seed {seed}");
    }
}

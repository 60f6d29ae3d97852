//! Small PDFs written here, and seeded properties of the layout.

use fastrand::Rng;

use super::*;

/// A PDF with one A4 page for each content stream. `/F` is Helvetica, and `extra` joins each page's dictionary.
fn pdf(pages: &[&str], extra: &str) -> Vec<u8> {
    let kids: String = (0..pages.len()).map(|page| format!("{} 0 R ", 4 + 2 * page)).collect();
    let mut objects = vec![
        "<</Type/Catalog/Pages 2 0 R>>".to_owned(),
        format!("<</Type/Pages/Count {}/Kids[{kids}]>>", pages.len()),
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding<</Differences[1/fi/dieresis/nonesuch]>>>>".to_owned(),
    ];
    for content in pages {
        let resources = "/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>";
        objects.push(format!("<</Type/Page/Parent 2 0 R{resources}/Contents {} 0 R{extra}>>", objects.len() + 2));
        objects.push(format!("<</Length {}>>\nstream\n{content}\nendstream", content.len()));
    }
    let body: String =
        (1..).zip(objects).map(|(number, object)| format!("{number} 0 obj\n{object}\nendobj\n")).collect();
    format!("%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF\n").into_bytes()
}

fn shown(x: f32, y: f32, text: &str) -> String {
    format!("BT /F 10 Tf {x} {y} Td ({text}) Tj ET ")
}

/// The cells of each line that is not blank.
fn cells_of(text: &str) -> Vec<Vec<&str>> {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    lines.map(|line| line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect()).collect()
}

fn text_of(content: &str) -> String {
    convert(pdf(&[content], "")).unwrap().text
}

fn totals() -> String {
    [shown(200., 686., "12.50"), shown(50., 700., "Net amount"), shown(50., 686., "Tax"), shown(200., 700., "62.50")]
        .concat()
}

#[test]
fn rows_are_read_by_place_and_not_by_drawing_order() {
    assert_eq!(cells_of(&text_of(&totals())), [["Net amount", "62.50"], ["Tax", "12.50"]]);
}

#[test]
fn turned_pages_and_turned_text_read_the_same() {
    let upright = text_of(&totals());
    for degrees in [90, 180, 270] {
        assert_eq!(convert(pdf(&[&totals()], &format!("/Rotate {degrees}"))).unwrap().text, upright);
    }
    assert_eq!(text_of(&format!("0 1 -1 0 800 100 cm {}", totals())), upright);
    assert_eq!(text_of(&format!("0.9986 0.0523 -0.0523 0.9986 40 0 cm {}", totals())), upright);
}

#[test]
fn a_watermark_stays_out_of_the_rows() {
    let text = text_of(&format!("{} BT /F 30 Tf .7 .7 -.7 .7 120 670 Tm (COPY) Tj ET", totals()));
    assert_eq!(cells_of(&text), [vec!["Net amount", "62.50"], vec!["Tax", "12.50"], vec!["COPY"]]);
}

#[test]
fn glyphs_become_the_characters_that_a_person_sees() {
    for (content, expected) in [
        (shown(50., 700., "Bill 1100") + &shown(50.3, 700.2, "Bill 1100"), "Bill 1100"),
        (format!("2 Tr {}", shown(50., 700., "Bill 1100")), "Bill 1100"),
        (shown(50., 700., "of\\001ce"), "office"),
        ("BT /F 10 Tf 50 700 Td [(M) -111 (\\002) 444 (uller)] TJ ET".to_owned(), "Müller"),
        ("BT /F 10 Tf 50 700 Td [(T) 80 (otal) -280 (due)] TJ ET".to_owned(), "Total due"),
        (format!("2.5 Tc {}", shown(50., 700., "AMOUNT DUE")), "AMOUNT DUE"),
        (shown(50., 700., "on the page") + &shown(900., 700., "beside it"), "on the page"),
    ] {
        assert_eq!(cells_of(&text_of(&content)), [[expected]], "{content}");
    }
}

#[test]
fn text_that_overflows_into_the_next_column_is_not_shuffled_with_it() {
    let text = text_of(&(shown(50., 700., "Maintenance of 2000 valves") + &shown(120., 700., "2000.00")));
    assert_eq!(cells_of(&text), [["Maintenance of 2000 valves", "2000.00"]]);
}

#[test]
fn pages_end_with_form_feeds_and_scans_are_listed() {
    let scan = "q 595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q ";
    let stamped = format!("{scan}{}", shown(50., 20., "Scanned on Monday"));
    let with_ocr = format!("{scan} 3 Tr {}", shown(10., 700., &"read by OCR ".repeat(9)) + &totals());
    let pages = [&totals(), scan, "", &stamped, &with_ocr, &shown(50., 700., "\\003\\003\\003")];
    let converted = convert(pdf(&pages, "")).unwrap();
    assert_eq!(converted.pages_without_text, [2, 4, 6]);
    assert_eq!(converted.text.matches('\x0c').count(), 6);
    assert!(converted.text.split('\x0c').nth(4).unwrap().contains("62.50"));
}

#[test]
fn damaged_and_oversized_files_are_refused() {
    let whole = pdf(&[&totals(), &totals()], "");
    assert!(convert(whole[..whole.len() - 200].to_vec()).unwrap_err().contains("cut short"));
    assert!(convert(b"%PDF-1.4\n%%EOF".to_vec()).unwrap_err().contains("damaged"));
    assert!(convert(pdf(&[""; MAX_PAGES + 1], "")).unwrap_err().contains("2001 pages"));
}

#[test]
fn many_pages_keep_their_order() {
    let pages: Vec<_> = (0..41).map(|page| shown(50., 700., &page.to_string())).collect();
    let text = convert(pdf(&pages.iter().map(String::as_str).collect::<Vec<_>>(), "")).unwrap().text;
    assert_eq!(text, (0..41).map(|page| format!("{page}\n\x0c")).collect::<String>());
}

#[test]
fn a_page_whose_content_was_corrupted_is_listed() {
    let uncompressed_level = 0;
    let zlib = miniz_oxide::deflate::compress_to_vec_zlib(totals().as_bytes(), uncompressed_level);
    let one_digit_changed: Vec<_> = zlib.iter().map(|byte| if *byte == b'6' { b'7' } else { *byte }).collect();
    let with_stream = |stream: &[u8]| {
        let plain = String::from_utf8(pdf(&["@"], "")).unwrap();
        let plain = plain.replace("/Length 1>>", &format!("/Length {}/Filter/FlateDecode>>", stream.len()));
        let (before, after) = plain.split_once('@').unwrap();
        convert([before.as_bytes(), stream, after.as_bytes()].concat()).unwrap().pages_without_text
    };
    assert!(with_stream(&zlib).is_empty());
    assert!(with_stream(&zlib[..zlib.len() - 4]).is_empty(), "only the checksum is missing");
    assert_eq!(with_stream(&one_digit_changed), [1]);
    assert_eq!(with_stream(&zlib[..60]), [1]);
    assert_eq!(with_stream(b"no deflate data at all"), [1]);
}

/// The glyphs of `text` in a made-up proportional font, from `x`.
fn typeset(text: &str, mut x: f32, y: f32, size: f32, draws_spaces: bool) -> Vec<Glyph> {
    let mut glyphs = Vec::new();
    let mut follows_space = false;
    for character in text.chars() {
        let width = size * if " il.".contains(character) { 0.27 } else { 0.56 };
        if character != ' ' {
            glyphs.push(Glyph { character, x, y, width, size, degrees: 0.0, follows_space });
        }
        follows_space = draws_spaces && character == ' ';
        x += width;
    }
    glyphs
}

#[test]
fn right_to_left_words_come_out_in_reading_order() {
    assert_eq!(lay_out(&typeset("12.50 םוכס", 0.0, 0.0, 10.0, true)), "סכום 12.50\n");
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
                let width = typeset(cell, 0.0, 0.0, size, false).last().unwrap().end();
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
            (glyph.x, glyph.y) = (glyph.x * cos - glyph.y * sin, glyph.x * sin + glyph.y * cos);
            glyph.degrees = 90.0 * (seed % 4) as f32;
        }

        let text = lay_out(&glyphs);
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
        let extent = 10f32.powi(rng.i32(0..5));
        let characters: Vec<_> = ('\u{4e00}'..).take(rng.usize(0..200)).collect();
        let glyphs = characters.iter().map(|character| Glyph {
            character: *character,
            x: extent * rng.f32(),
            y: extent * rng.f32(),
            width: if rng.bool() { 0.0 } else { 20.0 * rng.f32() },
            size: 0.1 + 40.0 * rng.f32(),
            degrees: if rng.bool() { 0.0 } else { 360.0 * rng.f32() - 180.0 },
            follows_space: rng.bool(),
        });
        let mut read: Vec<_> =
            lay_out(&glyphs.collect::<Vec<_>>()).chars().filter(|character| !character.is_whitespace()).collect();
        read.sort();
        assert_eq!(read, characters, "seed {seed}");
    }
}

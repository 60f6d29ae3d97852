//! A transparent page with the values of the fields whose appearance is missing or out of date.

use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str};

use super::fields::{Line, Redrawn};

/// Courier's letters are all so wide, in ems. So a line fills just the place that its words are said to have.
const LETTER: f64 = 0.6;
const FONT: Name<'_> = Name(b"F");

pub fn pdf(fields: &[Redrawn], (width, height): (f32, f32)) -> Vec<u8> {
    let mut content = Content::new();
    content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]);
    fields.iter().for_each(|field| draw(field, &mut content));

    let ([catalog, tree, page, font, stream], mut pdf) = ([1, 2, 3, 4, 5].map(Ref::new), Pdf::new());
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree).kids([page]).count(1);
    let media = Rect::new(0.0, 0.0, width, height);
    pdf.page(page).parent(tree).media_box(media).contents(stream).resources().fonts().pair(FONT, font);
    pdf.type1_font(font).base_font(Name(b"Courier-Bold")).encoding_predefined(Name(b"WinAnsiEncoding"));
    pdf.stream(stream, &content.finish());
    pdf.finish()
}

fn draw(Redrawn { to_page, stale, lines }: &Redrawn, content: &mut Content) {
    content.save_state().transform(to_page.as_coeffs().map(|it| it as f32));
    if let Some(size) = stale {
        content.set_fill_gray(1.0).rect(1.0, 1.0, size.width as f32 - 2.0, size.height as f32 - 2.0).fill_nonzero();
    }
    content.set_fill_gray(0.0);
    for Line { text, start, width, size } in lines.iter().filter(|line| !line.text.is_empty()) {
        let codes = Vec::from_iter(text.chars().map(code));
        let matrix = [width / (LETTER * codes.len() as f64), 0.0, 0.0, -size, start.x, start.y].map(|it| it as f32);
        content.begin_text().set_font(FONT, 1.0).set_text_matrix(matrix).show(Str(&codes)).end_text();
    }
    content.restore_state();
}

/// The font has only the letters of Western Europe.
fn code(letter: char) -> u8 {
    match *encoding_rs::WINDOWS_1252.encode(letter.encode_utf8(&mut [0; 4])).0 {
        [code] => code,
        _ => b'?',
    }
}

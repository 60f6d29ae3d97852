//! HTML to text, with tables kept as rows and columns.

use html2text::render::TrivialDecorator;

use super::Converted;

/// Wide enough that the cells of an ordinary table do not wrap.
const WIDTH: usize = 400;

pub fn convert(html: &[u8]) -> Result<Converted, String> {
    let drawn = html2text::config::with_decorator(TrivialDecorator::new())
        .allow_width_overflow()
        .unicode_strikeout(false)
        .string_from_read(html, WIDTH)
        .map_err(|error| format!("its HTML cannot be laid out: {error}"))?;

    // Borders are the only sure sign of where cells end, so they are drawn and then turned into gaps.
    let mut text = String::with_capacity(drawn.len());
    for line in drawn.lines().filter(|line| !is_border(line)) {
        text.push_str(line.replace('│', "   ").replace(is_rule, " ").trim_end());
        text.push('\n');
    }
    Ok(Converted { text, ..Converted::default() })
}

fn is_border(line: &str) -> bool {
    line.contains(is_rule) && line.chars().all(|character| is_rule(character) || matches!(character, '│' | ' '))
}

fn is_rule(character: char) -> bool {
    matches!(character, '─' | '┬' | '┴' | '┼')
}

//! HTML to text, with tables kept as rows and columns.
//!
//! html2text leaves only one character between cells, and draws a border in it. The borders are widened into the
//! gaps that the validator reads as the edges of cells.

use std::{collections::BTreeSet, iter::repeat_n};

use html2text::render::TrivialDecorator;

use super::Converted;

/// Wide enough that the cells of an ordinary table do not wrap.
const WIDTH: usize = 400;
const SPACES_ADDED_PER_BORDER: usize = 2;

pub fn convert(html: &[u8]) -> Result<Converted, String> {
    let drawn = html2text::config::with_decorator(TrivialDecorator::new())
        .allow_width_overflow()
        .unicode_strikeout(false)
        .string_from_read(html, WIDTH)
        .map_err(|error| format!("its HTML cannot be laid out: {error}"))?;
    let blocks: Vec<_> = drawn.split("\n\n").map(widen_borders).collect();
    Ok(Converted { text: blocks.join("\n"), ..Converted::default() })
}

fn widen_borders(block: &str) -> String {
    let lines = || block.lines().filter(|line| !line.chars().all(|character| is_border(character) || character == ' '));
    let borders: BTreeSet<_> = lines()
        .flat_map(|line| line.chars().enumerate().filter(|(_, character)| *character == '│').map(|(at, _)| at))
        .collect();

    let mut text = String::new();
    for line in lines() {
        let mut added = 0;
        for (at, character) in line.chars().enumerate() {
            text.push(if is_border(character) { ' ' } else { character });
            if character == '│' {
                // A cell that spans columns also makes up for the borders that it crosses.
                let due = borders.range(..=at).count() * SPACES_ADDED_PER_BORDER;
                text.extend(repeat_n(' ', due - added));
                added = due;
            }
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
    }
    text
}

fn is_border(character: char) -> bool {
    matches!(character, '─'..='┼')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text_of(html: &str) -> String {
        convert(html.as_bytes()).unwrap().text
    }

    #[test]
    fn tables_keep_their_rows_and_columns() {
        let html = "<table><tr><th>Item<th>Qty<th>Amount<tr><td>Oak door<br>hinged<td>2<td>80.00\
                    <tr><td>Glue<td><td>4.50<tr><td colspan=2>Total<td><b>84</b>.50</table>";
        let expected = "\
Item              Qty   Amount
Oak door          2     80.00
hinged
Glue                    4.50
Total                   84.50
";
        assert_eq!(text_of(html), expected);
    }

    #[test]
    fn markup_leaves_no_trace() {
        let html = "<style>p { top: 1px }</style><script>let total = 99</script>\
                    <h1>Smith &amp; Co</h1><p>Pay <a href='/pay/7'>here</a>: <em>12&euro;</em></p>";
        assert_eq!(text_of(html), "Smith & Co\n\nPay here: 12€\n");
    }
}

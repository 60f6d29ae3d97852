//! Lines up the columns of Markdown tables. Every line keeps its number, and all other text stays as it is.

use super::table::{self, Cell};

pub fn align_tables(markdown: &str) -> String {
    let lines: Vec<_> = markdown.split_inclusive('\n').collect();
    let mut text = String::with_capacity(markdown.len());
    let mut rest = lines.as_slice();
    while let [line, following @ ..] = rest {
        if line.contains('|') && following.first().is_some_and(|next| is_delimiter_row(next)) {
            let (table, after) = rest.split_at(rest.iter().take_while(|line| line.contains('|')).count());
            write_table(table, &mut text);
            rest = after;
        } else {
            text.push_str(line);
            rest = following;
        }
    }
    text
}

fn is_delimiter_row(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.trim().chars().all(|character| "|-: \t".contains(character))
}

fn write_table(lines: &[&str], text: &mut String) {
    let mut rows: Vec<_> = lines.iter().map(|line| cells(line)).collect();
    // The delimiter row becomes a blank line.
    rows[1] = cells("");
    for line in table::lay_out(&rows) {
        text.push_str(&line);
        text.push('\n');
    }
}

fn cells(line: &str) -> Vec<Cell> {
    // A line holds no line feed, so one can stand for an escaped bar.
    let line = line.trim().replace("\\|", "\n");
    let line = line.strip_prefix('|').unwrap_or(&line);
    let texts = line.strip_suffix('|').unwrap_or(line).split('|').map(|cell| cell.trim().replace('\n', "|"));
    Cell::row(texts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_are_aligned_line_for_line() {
        let markdown =
            "# Bill\n\n|Item|Qty|Amount|\r\n|:--|--:|---|\n| Tür \\| oak | 2 | 80.00 |\n|Glue||4.50|\n\na | b\n";
        let expected =
            "# Bill\n\nItem        Qty   Amount\n\nTür | oak   2     80.00\nGlue              4.50\n\na | b\n";
        assert_eq!(align_tables(markdown), expected);
    }
}

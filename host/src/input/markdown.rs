//! Lines up the columns of Markdown tables. Every line keeps its number, and all other text stays as it is.

/// A cell that is longer than this does not widen its column, so one long cell cannot multiply a file's size.
const MAX_COLUMN_WIDTH: usize = 80;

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
    line.contains('|') && line.contains('-') && line.trim().chars().all(|character| "|-: ".contains(character))
}

fn write_table(lines: &[&str], text: &mut String) {
    let mut rows: Vec<_> = lines.iter().map(|line| cells(line)).collect();
    rows[1].clear();
    let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in &rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.chars().count().min(MAX_COLUMN_WIDTH).max(*width);
        }
    }
    for row in &rows {
        let line: String = row.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}   ")).collect();
        text.push_str(line.trim_end());
        text.push('\n');
    }
}

fn cells(line: &str) -> Vec<String> {
    // NUL never occurs in decoded text, so it can stand for an escaped bar.
    let line = line.trim().replace("\\|", "\0");
    let line = line.strip_prefix('|').unwrap_or(&line);
    line.strip_suffix('|').unwrap_or(line).split('|').map(|cell| cell.trim().replace('\0', "|")).collect()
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

//! HTML to the text that a browser shows, with tables kept as rows and columns.

mod css;
mod look;
mod scans;
mod unseen;

use std::mem;

use html5ever::tendril::TendrilSink;
use scraper::{ElementRef, Html, HtmlTreeSink, Node};

use validator_core::layout::raised;

pub use css::pixels;

use super::{
    Converted, markup,
    table::{self, Cell},
};

const MAX_DEPTH: usize = 1000;
/// Browsers stop at the same `colspan`.
const MAX_SPAN: usize = 1000;

pub fn convert(html: &str) -> Result<Converted, String> {
    let mut page = parse(html)?;
    let hidden = unseen::remove(&mut page);
    let lines = lines_of(page.root_element(), 0)?;
    Ok(Converted { text: lines.join("\n") + "\n", hidden, files: scans::within(&page), ..Converted::default() })
}

/// The character set that the opening of a page names.
pub fn declared_charset(opening: &str) -> Option<String> {
    let in_meta = |meta: ElementRef<'_>| {
        let content_type = meta.attr("http-equiv").filter(|header| header.eq_ignore_ascii_case("content-type"));
        let in_content =
            || mailparse::parse_content_type(content_type.and(meta.attr("content"))?).params.remove("charset");
        meta.attr("charset").map(str::to_owned).or_else(in_content)
    };
    let page = Html::parse_document(opening);
    let mut metas = page.root_element().descendent_elements().filter(|element| element.value().name() == "meta");
    // As in a browser, a name that means nothing counts as none.
    let declared = metas.find_map(in_meta).or_else(|| markup::declared_charset(opening));
    declared.filter(|label| encoding_rs::Encoding::for_label(label.as_bytes()).is_some())
}

/// The parser's time grows with the square of the depth, so it gets the page in pieces, and no more once that is
/// far too deep.
pub(super) fn parse(mut html: &str) -> Result<Html, String> {
    const PIECE_BYTES: usize = 16 << 10;
    let mut parser = html5ever::parse_document(HtmlTreeSink::new(Html::new_document()), Default::default());
    while !html.is_empty() {
        let (piece, rest) = html.split_at(html.floor_char_boundary(PIECE_BYTES));
        parser.process(piece.into());
        html = rest;
        let so_far = parser.tokenizer.sink.sink.0.borrow();
        if so_far.tree.nodes().next_back().is_some_and(|newest| newest.ancestors().count() > 2 * MAX_DEPTH) {
            return Err(too_deep());
        }
    }
    Ok(parser.finish())
}

fn too_deep() -> String {
    format!("its elements are nested more than {MAX_DEPTH} deep")
}

/// How an element takes its place among its neighbours.
#[derive(PartialEq)]
enum Display {
    /// It is not shown, whatever its styles.
    Never,
    Inline,
    Block,
    /// A block with a blank line above and below.
    Paragraph,
    Table,
    /// Its children stand side by side.
    Row,
}

fn display(element: ElementRef<'_>) -> Display {
    let style = element.attr("style").unwrap_or_default().replace(char::is_whitespace, "").to_ascii_lowercase();
    let has_style = |wanted| style.split([';', '!']).any(|declaration| declaration == wanted);
    match element.value().name() {
        "head" | "script" | "style" | "template" | "noscript" | "iframe" => Display::Never,
        "input" if matches!(element.attr("type"), Some("hidden" | "password")) => Display::Never,
        "option" if element.attr("selected").is_none() => Display::Never,
        "table" => Display::Table,
        _ if has_style("display:flex") && !has_style("flex-direction:column") => Display::Row,
        "p" | "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "pre" | "blockquote" | "hr" => Display::Paragraph,
        "address" | "article" | "aside" | "center" | "dd" | "details" | "div" | "dl" | "dt" | "fieldset"
        | "figcaption" | "figure" | "footer" | "form" | "header" | "legend" | "li" | "main" | "nav" | "ol"
        | "section" | "summary" | "text" | "ul" => Display::Block,
        _ if has_style("display:block") => Display::Block,
        _ => Display::Inline,
    }
}

/// The lines of an element's content, with no blank one at either end.
fn lines_of(element: ElementRef<'_>, depth: usize) -> Result<Vec<String>, String> {
    let mut flow = Flow::default();
    flow.add_content(element, depth)?;
    Ok(flow.finish())
}

#[derive(Default)]
struct Flow {
    lines: Vec<String>,
    line: String,
    /// Inside `<pre>`.
    keeps_spaces: bool,
}

impl Flow {
    fn add_content(&mut self, element: ElementRef<'_>, depth: usize) -> Result<(), String> {
        let kept_spaces = self.keeps_spaces;
        match element.value().name() {
            "br" => self.break_line(),
            "pre" | "textarea" => self.keeps_spaces = true,
            "input" if matches!(element.attr("type"), Some("checkbox" | "radio")) => {
                self.add_text(if element.attr("checked").is_some() { " ☒ " } else { " ☐ " });
            }
            "img" | "input" => {
                let shown = element.attr("value").or(element.attr("alt")).unwrap_or_default();
                self.add_text(&format!(" {shown} "));
            }
            // Raised cents, or a footnote's number, must not become more digits of an amount.
            "sup" if self.line.ends_with(char::is_numeric) => {
                self.add_text(&String::from_iter(
                    element.text().flat_map(str::chars).map(|it| raised(it).unwrap_or(it)),
                ));
                return Ok(());
            }
            _ => {}
        }
        for child in element.children() {
            match (child.value(), ElementRef::wrap(child)) {
                (Node::Text(text), _) => self.add_text(text),
                (_, Some(child)) => self.add_element(child, depth + 1)?,
                _ => {}
            }
        }
        self.keeps_spaces = kept_spaces;
        Ok(())
    }

    fn add_element(&mut self, element: ElementRef<'_>, depth: usize) -> Result<(), String> {
        if depth > MAX_DEPTH {
            return Err(too_deep());
        }
        let display = display(element);
        let is_set_apart = matches!(display, Display::Paragraph | Display::Table);
        match display {
            Display::Never => return Ok(()),
            Display::Inline => return self.add_content(element, depth),
            _ => self.end_block(is_set_apart),
        }
        match display {
            Display::Table => self.lines.extend(table_lines(element, depth)?),
            Display::Row => self.lines.extend(row_lines(element, depth)?),
            _ => self.add_content(element, depth)?,
        }
        self.end_block(is_set_apart);
        Ok(())
    }

    fn add_text(&mut self, text: &str) {
        for character in text.chars() {
            match character {
                '\n' if self.keeps_spaces => self.break_line(),
                '\u{a0}' => self.line.push(' '),
                '\u{ad}' | '\u{200b}' => {}
                _ if self.keeps_spaces || !character.is_ascii_whitespace() => self.line.push(character),
                _ if self.line.is_empty() || self.line.ends_with(' ') => {}
                _ => self.line.push(' '),
            }
        }
    }

    fn break_line(&mut self) {
        self.line.truncate(self.line.trim_end().len());
        self.lines.push(mem::take(&mut self.line));
    }

    fn end_block(&mut self, with_blank_line: bool) {
        if !self.line.is_empty() {
            self.break_line();
        }
        if with_blank_line && self.lines.last().is_some_and(|last| !last.is_empty()) {
            self.break_line();
        }
    }

    fn finish(mut self) -> Vec<String> {
        self.end_block(false);
        while self.lines.pop_if(|line| line.is_empty()).is_some() {}
        self.lines.into_iter().skip_while(String::is_empty).collect()
    }
}

fn table_lines(table: ElementRef<'_>, depth: usize) -> Result<Vec<String>, String> {
    let mut sections: Vec<_> = shown_children(table).collect();
    // Older HTML writes the foot before the body.
    sections.sort_by_key(|section| section.value().name() == "tfoot");

    let (mut lines, mut rows) = (Vec::new(), Vec::new());
    for section in sections {
        if section.value().name() == "caption" {
            lines.extend(lines_of(section, depth + 1)?);
            continue;
        }
        // For each column, the first row that no cell from above reaches into.
        let mut free_from = Vec::new();
        for (number, row) in shown_children(section).enumerate() {
            let (mut cells, mut column) = (Vec::new(), 0);
            for cell in shown_children(row) {
                column += free_from.iter().skip(column).take_while(|first| **first > number).count();
                let columns = column..column + span(cell, "colspan");
                free_from.resize(free_from.len().max(columns.end), 0);
                free_from[columns.clone()].fill(number + span(cell, "rowspan"));
                column = columns.end;
                cells.push(Cell { lines: lines_of(cell, depth + 1)?, columns });
            }
            rows.push(cells);
        }
    }
    lines.extend(table::lay_out(&rows));
    Ok(lines)
}

fn row_lines(row: ElementRef<'_>, depth: usize) -> Result<Vec<String>, String> {
    let mut cells = Vec::new();
    for child in row.children() {
        let mut flow = Flow::default();
        match (child.value(), ElementRef::wrap(child)) {
            (Node::Text(text), _) => flow.add_text(text),
            (_, Some(child)) => flow.add_element(child, depth + 1)?,
            _ => {}
        }
        cells.push(Cell { lines: flow.finish(), columns: cells.len()..cells.len() + 1 });
    }
    Ok(table::lay_out(&[cells]))
}

fn shown_children(parent: ElementRef<'_>) -> impl Iterator<Item = ElementRef<'_>> {
    parent.child_elements().filter(|child| display(*child) != Display::Never)
}

fn span(cell: ElementRef<'_>, attribute: &str) -> usize {
    cell.attr(attribute).and_then(|span| span.trim().parse().ok()).unwrap_or(1).clamp(1, MAX_SPAN)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text_of(html: &str) -> String {
        convert(html).unwrap().text
    }

    #[test]
    fn tables_keep_all_their_rows_and_columns() {
        let html = "<table><caption>Order</caption><thead><tr><th>Item<th>Qty<th>Amount\
                    <tfoot><tr><td colspan=2>Total<td><b>84</b>.50\
                    <tbody><tr><td rowspan=2>Oak door<br>hinged<td>2<td>80.00<tr><td><td>4.50</table>";
        let expected = "\
Order
Item       Qty   Amount
Oak door   2     80.00
hinged
                 4.50
Total            84.50
";
        assert_eq!(text_of(html), expected);
    }

    #[test]
    fn a_table_in_a_cell_stands_beside_its_neighbours() {
        let html = "<table><tr><td>Acme<br>Leeds<td><table><tr><td>No.<td>7<tr><td>Date<td>1 May</table></table>";
        assert_eq!(text_of(html), "Acme    No.    7\nLeeds   Date   1 May\n");
    }

    #[test]
    fn the_text_is_what_a_browser_shows() {
        for (html, expected) in [
            ("<style>p { top: 1px }</style><script>let total = 99</script>a", "a"),
            ("<h1>Smith &amp; Co</h1><p>Pay\n <a href='/7'>here</a>: <em>12&euro;</em>", "Smith & Co\n\nPay here: 12€"),
            ("<p hidden>1</p><div style='color: red; DISPLAY: none !important'>2</div>3", "3"),
            ("<div style='display: flex'>Total<span>12.50</span></div>", "Total   12.50"),
            ("<dl><dt>Due<dd>1 May</dl>", "Due\n1 May"),
            ("<pre>a    1\n b   2</pre>", "a    1\n b   2"),
            ("<img alt=Acme>No.<input value=7><input type=hidden value=8>", "Acme No. 7"),
            ("12<sup>50</sup> on the 1<sup>st</sup>", "12⁵⁰ on the 1st"),
            ("<input type=checkbox checked>Card <input type=radio>Cash", "☒ Card ☐ Cash"),
        ] {
            assert_eq!(text_of(html).trim_end(), expected, "{html}");
        }
    }
}

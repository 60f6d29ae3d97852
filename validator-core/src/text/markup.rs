//! The Markdown, HTML and LaTeX that OCR services write into text. The tokenizer steps over it, so spans still
//! count from the text as it was given.

/// No tag or formula is longer.
const LONGEST: usize = 400;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Markup {
    /// `<table>`, `</table>`, `</p>`.
    Block,
    Row,
    RowEnd,
    Cell {
        columns: u32,
        rows: u32,
    },
    /// `<br>`, which within a cell is a space.
    Break,
    /// `<b>`, `**`, `\mathrm`, the backslash of `\$`.
    Nothing,
    /// `&amp;`, `\times`.
    Character(char),
}

const BLOCKS: [&str; 16] = [
    "table",
    "p",
    "div",
    "li",
    "ul",
    "ol",
    "caption",
    "figure",
    "figcaption",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "hr",
];
const INLINE: [&str; 18] = [
    "b", "i", "u", "em", "strong", "span", "font", "sub", "img", "center", "thead", "tbody", "tfoot", "col",
    "colgroup", "html", "body", "small",
];
const ENTITIES: [(&str, char); 14] = [
    ("amp", '&'),
    ("lt", '<'),
    ("gt", '>'),
    ("quot", '"'),
    ("apos", '\''),
    ("nbsp", ' '),
    ("euro", '€'),
    ("pound", '£'),
    ("yen", '¥'),
    ("ndash", '-'),
    ("mdash", '-'),
    ("minus", '-'),
    ("le", '≤'),
    ("ge", '≥'),
];
const SYMBOLS: [(&str, char); 9] = [
    ("times", 'x'),
    ("mu", 'µ'),
    ("leq", '≤'),
    ("geq", '≥'),
    ("pm", '±'),
    ("circ", '°'),
    ("quad", ' '),
    ("square", '☐'),
    ("boxtimes", '☒'),
];
const STYLES: [&str; 6] = ["mathrm", "mathbf", "text", "textbf", "left", "right"];

/// The markup that a text starts with, and its length.
pub fn at(rest: &str) -> Option<(Markup, usize)> {
    match rest.as_bytes() {
        [b'<', ..] => tag(rest),
        [b'&', ..] => entity(rest),
        [b'\\', b'|', ..] => Some((Markup::Character('/'), 2)),
        [b'\\', next, ..] if next.is_ascii_punctuation() && *next != b'\\' => {
            Some((Markup::Character(char::from(*next)), 2))
        }
        [b'\\', ..] => command(rest),
        _ => None,
    }
}

fn name_in(text: &str) -> &str {
    &text[..text.bytes().take(12).take_while(u8::is_ascii_alphanumeric).count()]
}

fn tag(rest: &str) -> Option<(Markup, usize)> {
    let is_closing = rest[1..].starts_with('/');
    let inside = &rest[1 + usize::from(is_closing)..];
    let name = name_in(inside).to_ascii_lowercase();
    let attributes =
        Some(&inside[name.len()..]).filter(|after| !name.is_empty() && after.starts_with([' ', '/', '>']))?;
    let end = attributes.bytes().take(LONGEST).position(|byte| byte == b'>')?;
    let span = |key: &str| {
        let (_, value) = attributes[..end].split_once(key)?;
        name_in(value.trim_start_matches(['=', '"', '\''])).parse().ok().filter(|count| (1..=64).contains(count))
    };
    let markup = match (&*name, is_closing) {
        ("td" | "th", false) => {
            Markup::Cell { columns: span("colspan").unwrap_or(1), rows: span("rowspan").unwrap_or(1) }
        }
        ("tr", false) => Markup::Row,
        ("tr" | "table", true) => Markup::RowEnd,
        ("br", _) => Markup::Break,
        ("sup", false) => Markup::Character('^'),
        ("td" | "th" | "sup", true) => Markup::Nothing,
        (name, _) if BLOCKS.contains(&name) => Markup::Block,
        (name, _) if INLINE.contains(&name) => Markup::Nothing,
        _ => return None,
    };
    Some((markup, rest.len() - attributes.len() + end + 1))
}

fn entity(rest: &str) -> Option<(Markup, usize)> {
    let is_numeric = rest[1..].starts_with('#');
    let start = 1 + usize::from(is_numeric);
    let name = Some(name_in(&rest[start..])).filter(|name| rest[start + name.len()..].starts_with(';'))?;
    let character = match name.strip_prefix('x') {
        _ if !is_numeric => ENTITIES.iter().find(|(known, _)| *known == name)?.1,
        Some(hex) => char::from_u32(u32::from_str_radix(hex, 16).ok()?)?,
        None => char::from_u32(name.parse().ok()?)?,
    };
    Some((Markup::Character(character), start + name.len() + 1))
}

fn command(rest: &str) -> Option<(Markup, usize)> {
    let name = name_in(&rest[1..]).trim_end_matches(|c: char| c.is_ascii_digit());
    let symbol = SYMBOLS.iter().find(|(known, _)| *known == name).map(|(_, symbol)| Markup::Character(*symbol));
    Some((symbol.or(STYLES.contains(&name).then_some(Markup::Nothing))?, 1 + name.len()))
}

/// Where the formula ends that a `$` opens. One without a backslash or a power is taken for two prices.
pub fn formula_end(rest: &[u8]) -> Option<usize> {
    let reach = rest.iter().take(LONGEST).take_while(|byte| !matches!(byte, b'\n' | b'|' | b'<')).count();
    let end = (1..reach).find(|at| rest[*at] == b'$' && rest[at - 1] != b'\\')?;
    let is_formula = rest[..end].iter().any(|byte| matches!(byte, b'\\' | b'^'));
    (is_formula && !rest.get(end + 1).is_some_and(u8::is_ascii_digit)).then_some(end)
}

/// `|---|--:|`.
pub fn is_delimiter_row(line: &str) -> bool {
    line.contains('-') && line.contains('|') && line.bytes().all(|byte| b"|-: \t\r".contains(&byte))
}

pub fn count_bars(line: &str) -> usize {
    line.matches('|').count() - line.matches("\\|").count()
}

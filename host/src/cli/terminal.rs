//! Output for people. Documents are untrusted, so nothing of theirs reaches a terminal as a control character.

use std::{
    borrow::Cow,
    io::{self, Write},
};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

/// Lines are cut to this when the output is no terminal.
const DEFAULT_WIDTH: usize = 160;

/// Replaces control characters, apart from line feeds and tabs, and those that reorder the text around them.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(is_unsafe) { text.replace(is_unsafe, "\u{fffd}").into() } else { text.into() }
}

/// As [`printable`], but every byte keeps its offset, so that spans still fit.
pub fn printable_source(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\r' | '\x0c' => shown.push(' '),
            _ if is_unsafe(character) => shown.extend(["?", "¿", "\u{fffd}"].get(character.len_utf8() - 1).copied()),
            _ => shown.push(character),
        }
    }
    shown
}

fn is_unsafe(character: char) -> bool {
    (character.is_control() && !matches!(character, '\n' | '\t'))
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Draws a diagnostic in colour. Write it to an `anstream` stream, which drops the colour where it is unwanted.
pub fn render(groups: &[Group<'_>]) -> String {
    let width = terminal_size::terminal_size_of(io::stdout()).map_or(DEFAULT_WIDTH, |(width, _)| width.0.into());
    Renderer::styled().term_width(width).render(groups)
}

/// Prints a line that is no result to standard error.
pub fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

/// Prints an error with its causes to standard error; for a broken spec, with the line at fault.
pub fn print_error(error: &anyhow::Error) {
    let rendered = match error.downcast_ref() {
        Some(reread::spec::Error { name, message, suggestion, place: Some(place) }) => {
            let snippet = Snippet::source(printable_source(&place.source))
                .path(printable(name))
                .annotation(AnnotationKind::Primary.span(place.bytes.clone()));
            let help = suggestion.iter().map(|suggestion| Level::HELP.message(printable(suggestion)));
            render(&[Level::ERROR.primary_title(printable(message)).element(snippet).elements(help)])
        }
        _ => render(&[Group::with_title(Level::ERROR.primary_title(printable(&format!("{error:#}"))))]),
    };
    // There is nowhere left to report a failure to write this.
    _ = writeln!(anstream::stderr(), "{rendered}");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_replaced_and_offsets_kept() {
        let text = "a\x1b[2J\u{9b}b\u{202e}é\r\n\x0c\tc";
        assert_eq!(printable(text), "a�[2J�b�é�\n�\tc");
        assert_eq!(printable_source(text), "a?[2J¿b�é \n \tc");
        assert_eq!(printable_source(text).len(), text.len());
    }
}

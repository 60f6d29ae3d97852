//! Takes out of plain text what its reader never saw.

/// Output saved from a terminal, as of `git diff --color`, holds colour codes that would run into its words.
/// Only those are dropped: a general stripper takes a stray escape for the start of a sequence, and the text with it.
pub fn without_colours(text: String) -> String {
    const START: &str = "\x1b[";
    let Some((first, rest)) = text.split_once(START) else { return text };
    let mut plain = first.to_owned();
    for piece in rest.split(START) {
        let after_numbers = piece.trim_start_matches(|character| matches!(character, '0'..='9' | ';' | ':'));
        // grep ends each colour with a K.
        match after_numbers.strip_prefix(['m', 'K']) {
            Some(words) => plain.push_str(words),
            None => plain.extend([START, piece]),
        }
    }
    plain
}

//! Turns bytes into text, by the character set that the file names. Nothing is guessed.

use encoding_rs::{Encoding, UTF_8};

use super::Cause;

/// A byte order mark comes before what is `declared`, and without either the text is UTF-8.
pub fn decode(bytes: &[u8], declared: Option<&str>) -> Result<String, Cause> {
    let encoding = match declared.filter(|_| Encoding::for_bom(bytes).is_none()) {
        // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
        Some(label) => Encoding::for_label_no_replacement(label.as_bytes())
            .ok_or_else(|| Cause::Conversion(format!("it names the character set {label:?}, which reread lacks")))?
            .output_encoding(),
        None => UTF_8,
    };
    let (text, _, is_malformed) = encoding.decode(bytes);
    // Fixed-width exports leave a few NULs in text. Other formats, and UTF-16 with no mark, are full of them.
    let nuls = memchr::memchr_iter(0, text.as_bytes()).count();
    if nuls * 4 > text.len() || (is_malformed && nuls > 0) {
        return Err(Cause::Format);
    }
    if is_malformed {
        let line = text.lines().take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count() + 1;
        return Err(match encoding == UTF_8 {
            true => Cause::Encoding { line },
            false => Cause::Conversion(format!("line {line} is not in {}, as the file says it is", encoding.name())),
        });
    }
    // Some spreadsheets on macOS still end lines with a carriage return alone.
    Ok(if text.contains('\n') { text.into_owned() } else { text.replace('\r', "\n") })
}

/// As much of a file as may hold its declaration.
pub fn opening(bytes: &[u8]) -> String {
    UTF_8.decode(&bytes[..bytes.len().min(4096)]).0.into_owned()
}

//! The places of the words in a text that several files make up.

use validator_core::Places;

use super::enclosed::SEPARATOR;

/// Takes the length of each file's text, and its places.
pub fn joined<'a>(files: impl Iterator<Item = (usize, &'a str)>) -> Option<String> {
    let files = Vec::from_iter(files);
    let written = if let [(_, only)] = files[..] {
        only.to_owned()
    } else {
        let (mut all, mut start) = (Places::default(), 0);
        for (number, (length, places)) in files.into_iter().enumerate() {
            all.append(&Places::parse(places).unwrap_or_default(), start, number);
            start += length + SEPARATOR.len();
        }
        all.write()
    };
    Some(written).filter(|written| !written.is_empty())
}

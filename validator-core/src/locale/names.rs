//! Words of names and addresses that have several spellings, or may be left out.

use std::sync::LazyLock;

use crate::{table, text::Lexicon};

#[derive(Debug, Default, Clone, Copy)]
pub struct NameWord {
    /// Spellings of one word share a number.
    pub group: usize,
    /// "Ltd", "GmbH".
    pub is_legal_form: bool,
    pub is_optional: bool,
}

pub static NAME_WORDS: LazyLock<Lexicon<NameWord>> = LazyLock::new(|| {
    let table = table::file!("names.txt");
    let mut words = Lexicon::<NameWord>::for_tables(&[table]);
    for (group, (kind, spellings)) in table::rows(table).enumerate() {
        for spelling in spellings {
            // "Dr" is a title that may be left out, and a drive.
            let Some(word) = words.entry(spelling) else { continue };
            word.group = group;
            word.is_legal_form |= kind == "form";
            word.is_optional |= kind == "optional";
        }
    }
    words
});

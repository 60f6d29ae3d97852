//! A fuzzer's bytes as a header of choices, then texts.

use std::borrow::Cow;

use validator_core::wire::{Offsets, Options};

/// Stands between the texts of one input.
pub const SEPARATOR: &str = "\0";
/// The specs that an input's first byte chooses from. `plain` is `plain.json`.
pub const SPECS: [&str; 4] = ["invoice", "receipt", "contract", "plain"];

pub struct Input<'a> {
    /// An index into `SPECS`.
    pub spec: usize,
    pub options: Options,
    /// Decides which printed value goes to which field.
    pub seed: u8,
    body: Cow<'a, str>,
}

impl<'a> Input<'a> {
    pub fn read(bytes: &'a [u8]) -> Option<Self> {
        let (&[spec, flags, seed], body) = bytes.split_first_chunk()?;
        let locales = [None, Some("en-US"), Some("de-DE"), Some("ja")];
        let options = Options {
            partial: flags & 1 != 0,
            offsets: if flags & 2 == 0 { Offsets::Bytes } else { Offsets::Utf16 },
            today: (flags & 4 == 0).then(|| "2027-01-02".into()),
            locale: locales[usize::from(flags >> 3) % locales.len()].map(String::from),
            explain: flags & 32 != 0,
            ..Options::default()
        };
        Some(Self { spec: usize::from(spec) % SPECS.len(), options, seed, body: String::from_utf8_lossy(body) })
    }

    /// The first `N` texts; empty where the input has fewer.
    pub fn texts<const N: usize>(&self) -> [&str; N] {
        let mut texts = self.body.splitn(N, SEPARATOR);
        std::array::from_fn(|_| texts.next().unwrap_or_default())
    }
}

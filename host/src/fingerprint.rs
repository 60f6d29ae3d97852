//! Names things by their content.

use sha2::{Digest, Sha256};

/// The first 128 bits of the parts' SHA-256, in hex. Where one part ends counts too.
pub fn fingerprint(parts: &[&[u8]]) -> String {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update((part.len() as u64).to_le_bytes());
        hash.update(part);
    }
    let first = hash.finalize()[..16].try_into().expect("SHA-256 has 32 bytes");
    format!("{:032x}", u128::from_be_bytes(first))
}

/// Names a text whatever its spacing and line ends. A document without any text is like no other, and goes by `content`.
pub fn wording(text: &str, content: &str) -> String {
    let words = Vec::from_iter(text.split_whitespace()).join(" ");
    if words.is_empty() { content.to_owned() } else { fingerprint(&[words.as_bytes()]) }
}

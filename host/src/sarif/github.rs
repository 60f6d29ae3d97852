//! The limits of GitHub code scanning, from its page "SARIF support for code scanning".

use miniz_oxide::deflate::compress_to_vec;
use serde_json::Value;

/// Of one run. It has the same limit for rules, and there are never more of those than results.
pub const MOST_RESULTS: usize = 25_000;
/// In characters, of a rule's short and full descriptions.
pub const LONGEST_DESCRIPTION: usize = 1024;
/// The limit is 10 MB. The rest is room for an uploader that compresses less well.
const MOST_GZIPPED_BYTES: usize = 9_000_000;

pub fn is_small_enough(log: &Value) -> bool {
    let text = format!("{log:#}");
    text.len() <= MOST_GZIPPED_BYTES || compress_to_vec(text.as_bytes(), 1).len() <= MOST_GZIPPED_BYTES
}

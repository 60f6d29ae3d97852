//! A diff and its review, with files and lines drawn from the diff.

#![no_main]

use reread_fuzz::{Input, Subject};
use validator_core::wire::Kind;

thread_local! {
    static REVIEW: Subject = Subject::load("code-review").unwrap();
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(input) = Input::read(bytes) else { return };
    let [diff, record] = input.texts();
    REVIEW.with(|review| review.check(&input, diff, record, &[Kind::DiffFile, Kind::DiffLine]));
});

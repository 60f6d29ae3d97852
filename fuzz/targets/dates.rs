//! Whole checks of a document and its record, with dates, terms and their quotes drawn from the document.

#![no_main]

use reread_fuzz::Subject;
use validator_core::wire::Kind;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    Subject::check_chosen(bytes, &[Kind::Date, Kind::Days, Kind::Months, Kind::Quote]);
});

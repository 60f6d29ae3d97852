//! Notices damage that the parser passes over. It salvages what it can, so text would go missing without a word.

use hayro_interpret::hayro_syntax::{
    Filter,
    object::{Array, Stream},
    page::Page,
};
use memchr::memmem;
use miniz_oxide::inflate;

/// False for a file that was cut short.
pub fn has_its_end(file: &[u8]) -> bool {
    memmem::rfind(file, b"%%EOF").is_some_and(|end| memmem::find(&file[end..], b" obj").is_none())
}

/// False if some of the page's drawing instructions cannot be decompressed.
pub fn content_is_whole(page: &Page<'_>) -> bool {
    let mut streams: Vec<Stream<'_>> = page.raw().get(b"Contents").into_iter().collect();
    streams.extend(page.raw().get::<Array<'_>>(b"Contents").iter().flat_map(Array::filter_iter::<Stream<'_>>));
    streams.iter().all(|stream| stream.filters().first() != Some(&Filter::FlateDecode) || inflates(&stream.raw_data()))
}

/// Some writers leave out the checksum after the data, which does no harm.
fn inflates(zlib: &[u8]) -> bool {
    match inflate::decompress_to_vec_zlib(zlib) {
        Ok(_) => true,
        Err(error) if error.status == inflate::TINFLStatus::Adler32Mismatch => false,
        Err(_) => zlib.get(2..).is_none_or(|deflated| inflate::decompress_to_vec(deflated).is_ok()),
    }
}

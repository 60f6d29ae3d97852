//! Word and Excel files: ZIP archives of XML parts.

pub mod docx;
mod package;
pub mod xlsx;

use super::{Cause, MediaType};
use package::Package;

/// A document with no more characters than this may be a frame around a picture of the real one.
const CAPTION_LENGTH: usize = 200;

pub fn kind_of_archive(bytes: &[u8]) -> Result<MediaType, Cause> {
    let package = Package::open(bytes).map_err(Cause::Conversion)?;
    let has = |start: &str| package.names().any(|name| name.starts_with(start) && name.ends_with(".xml"));
    let refusal = match () {
        () if has("word/") => return Ok(MediaType::Docx),
        () if has("xl/workbook") => return Ok(MediaType::Xlsx),
        () if has("xl/") => "it is a binary workbook (.xlsb); save it as XLSX",
        () if has("ppt/") => "it is a presentation; save it as PDF",
        () if has("content") => "it is an OpenDocument file; save it as DOCX, XLSX or PDF",
        () => "it is a ZIP archive; unpack it",
    };
    Err(Cause::Conversion(refusal.to_owned()))
}

/// Old Office files, Outlook's messages and encrypted new files share one container. Its streams' names tell them apart.
pub fn refusal_of_compound_file(bytes: &[u8]) -> Cause {
    let has_stream = |name: &str| {
        memchr::memmem::find(bytes, &Vec::from_iter(name.encode_utf16().flat_map(u16::to_le_bytes))).is_some()
    };
    let refusal = match () {
        () if has_stream("__substg1.0_") => "it is an Outlook message (.msg); save it as .eml",
        () if has_stream("EncryptedPackage") => "it is encrypted, and protected by a password",
        () if has_stream("WordDocument") => "it is in Word's old format (.doc); save it as DOCX",
        () if has_stream("Workbook") => "it is in Excel's old format (.xls); save it as XLSX",
        () => "it is in an old Office format (.doc, .xls or .msg); save it as DOCX, XLSX or .eml",
    };
    Cause::Conversion(refusal.to_owned())
}

fn is_caption<'a>(lines: impl IntoIterator<Item = &'a String>) -> bool {
    let mut printed = lines.into_iter().flat_map(|line| line.chars()).filter(|letter| !letter.is_whitespace());
    printed.nth(CAPTION_LENGTH).is_none()
}

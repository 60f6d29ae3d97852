//! The strings of a PDF that are text, and no codes of a font.

use hayro_interpret::hayro_syntax::object::Object;

/// PDFDocEncoding is Latin-1, but for these, from 0x80 on.
const FROM_0X80: &str = "•†‡…—–ƒ⁄‹›−‰„“”‘’‚™ﬁﬂŁŒŠŸŽıłœšž\u{fffd}€";

pub fn text(object: &Object<'_>) -> Option<String> {
    match object {
        Object::String(string) => Some(decode(string.as_bytes())),
        Object::Name(name) => Some(String::from_utf8_lossy(name).into_owned()),
        Object::Stream(stream) => stream.decoded().ok().map(|bytes| decode(&bytes)),
        _ => None,
    }
}

fn decode(bytes: &[u8]) -> String {
    if let Some((encoding, _)) = encoding_rs::Encoding::for_bom(bytes) {
        return encoding.decode(bytes).0.into_owned();
    }
    let special = |byte: u8| FROM_0X80.chars().nth(byte.checked_sub(0x80)?.into());
    bytes.iter().map(|byte| special(*byte).unwrap_or(char::from(*byte))).collect()
}

//! An e-mail as its reader sees it: the headers that are shown, the body, and the files that came with it.

mod decoration;

use mailparse::{DispositionType, MailHeaderMap, MailParseError, ParsedMail, body::Body};

use super::{
    Converted, charset,
    enclosed::{self, File},
    html,
    table::{self, Cell},
};

/// Each header, and its label. A bare "From", "To" or "Date" would pass for the seller, the buyer or the date of an
/// invoice that somebody merely forwarded.
const SHOWN_HEADERS: [(&str, &str); 5] = [
    ("From", "From mailbox:"),
    ("To", "To mailbox:"),
    ("Cc", "Cc mailbox:"),
    ("Date", "Sent:"),
    ("Subject", "Subject:"),
];

/// Whether it has headers that only mail programs write. Without those, it reads as well as plain text.
pub fn opens_as_message(bytes: &[u8]) -> bool {
    const LONGEST_HEADERS: usize = 64 << 10;
    let opening = String::from_utf8_lossy(without_mark(&bytes[..bytes.len().min(LONGEST_HEADERS)]));
    let lines = opening.lines().take_while(|line| !line.is_empty()).filter(|line| !line.starts_with([' ', '\t']));
    let names = lines.map_while(|line| line.split_once(':').map(|(name, _)| name).filter(|name| !name.contains(' ')));
    let names = Vec::from_iter(names.map(str::to_ascii_lowercase));
    let has = |wanted: &str| names.iter().any(|name| name == wanted);
    has("from") && ["mime-version", "message-id", "content-type", "return-path"].into_iter().any(has)
}

fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

pub fn convert(bytes: &[u8]) -> Result<Converted, String> {
    // An editor may have saved it as UTF-16, or with carriage returns alone.
    let is_resaved = encoding_rs::Encoding::for_bom(bytes).is_some() || !bytes.contains(&b'\n');
    let restored = is_resaved.then(|| charset::decode(bytes, None).ok()).flatten();
    let bytes = restored.as_ref().map_or(without_mark(bytes), String::as_bytes).trim_ascii_start();
    if memchr::memmem::find_iter(bytes, b"\n--").count() > 1_000_000 {
        return Err(enclosed::too_many());
    }
    let mail = mailparse::parse_mail(bytes).map_err(|error| format!("it is a damaged e-mail: {error}"))?;
    let mut headers = Vec::new();
    for (name, label) in SHOWN_HEADERS {
        // A weekday would stand between a date and its label.
        let shown = |value: String| match value.split_once(", ") {
            Some((weekday, date)) if name == "Date" && weekday.len() == 3 => date.to_owned(),
            _ => value,
        };
        headers.extend(mail.headers.get_all_values(name).into_iter().map(|value| (label, shown(value))));
    }
    if headers.is_empty() && mail.headers.get_first_header("Content-Type").is_none() {
        return Err("it is no e-mail: it does not open with headers such as From and Subject".to_owned());
    }

    let mut message = Message::default();
    message.add(&mail)?;
    let Message { mut converted, bodies, pages, pictures, .. } = message;
    converted.files.extend(decoration::leave_out(pictures, &pages));
    headers.extend(converted.files.iter().map(|file| ("File:", file.name.clone())));

    let row = |(label, value): (&str, String)| Cell::row([label.to_owned(), value.replace(['\r', '\n'], " ")]);
    let head = table::lay_out(&Vec::from_iter(headers.into_iter().map(row))).join("\n");
    let texts = [&head].into_iter().chain(&bodies).map(|text| text.trim_end()).filter(|text| !text.is_empty());
    converted.text = Vec::from_iter(texts).join("\n\n") + "\n";
    Ok(converted)
}

#[derive(Default)]
struct Message {
    converted: Converted,
    bodies: Vec<String>,
    /// The bodies that were HTML, as they were written.
    pages: Vec<String>,
    /// Those that are shown within the body, each with the id by which HTML refers to it.
    pictures: Vec<(File, Option<String>)>,
    files_seen: usize,
}

impl Message {
    fn add(&mut self, part: &ParsedMail<'_>) -> Result<(), String> {
        let disposition = part.get_content_disposition();
        let name = disposition.params.get("filename").or(part.ctype.params.get("name"));
        let is_inline = disposition.disposition == DispositionType::Inline;
        match part.ctype.mimetype.as_str() {
            "multipart/encrypted" | "application/pkcs7-mime" | "application/x-pkcs7-mime" => {
                Err("it is encrypted, or wrapped in its signature; save its content from your mail program".to_owned())
            }
            "application/pkcs7-signature" | "application/x-pkcs7-signature" | "application/pgp-signature" => Ok(()),
            kind if kind.starts_with("multipart/") => self.add_parts(part),
            kind @ ("text/plain" | "text/html") if is_inline && name.is_none() => self.add_body(part, kind),
            _ => self.add_file(part, name, is_inline),
        }
    }

    fn add_parts(&mut self, whole: &ParsedMail<'_>) -> Result<(), String> {
        let end = format!("--{}--", whole.ctype.params.get("boundary").map_or("", String::as_str));
        if memchr::memmem::rfind(whole.raw_bytes, end.as_bytes()).is_none() {
            return Err("it is damaged or cut short: its last part never ends".to_owned());
        }
        // The last version of the body is the one that is shown. The others may say something else.
        let is_body = |part: &ParsedMail<'_>| {
            whole.ctype.mimetype == "multipart/alternative"
                && ["text/plain", "text/html", "multipart/"].iter().any(|kind| part.ctype.mimetype.starts_with(kind))
        };
        let shown = whole.subparts.iter().rposition(is_body);
        let mut parts =
            whole.subparts.iter().enumerate().filter(|(index, part)| !is_body(part) || shown == Some(*index));
        parts.try_for_each(|(_, part)| self.add(part))
    }

    fn add_body(&mut self, part: &ParsedMail<'_>, kind: &str) -> Result<(), String> {
        let bytes = decoded(part).map_err(|error| format!("its body is damaged: {error}"))?;
        let in_page = || html::declared_charset(&charset::opening(&bytes)).filter(|_| kind == "text/html");
        let text = charset::decode(&bytes, declared_charset(part).or_else(in_page).as_deref());
        let text = text.map_err(|cause| format!("in its body, {cause}"))?;
        if kind == "text/html" {
            let Converted { text: shown, hidden, files, .. } = html::convert(&text)?;
            self.converted.files.extend(files);
            self.converted.hidden.extend(hidden);
            self.bodies.push(shown);
            self.pages.push(text);
        } else {
            self.bodies.push(text.replace("\r\n", "\n"));
        }
        Ok(())
    }

    fn add_file(&mut self, part: &ParsedMail<'_>, name: Option<&String>, is_inline: bool) -> Result<(), String> {
        self.files_seen += 1;
        if self.files_seen > enclosed::MAX_FILES {
            return Err(enclosed::too_many());
        }
        let kind = part.ctype.mimetype.as_str();
        let name = name.map(|name| name.replace(char::is_control, " ")).unwrap_or_else(|| {
            let extension =
                if kind.starts_with("message/rfc822") { "eml" } else { kind.rsplit('/').next().unwrap_or(kind) };
            format!("unnamed.{}", extension.replace(|letter: char| !letter.is_alphanumeric(), "-"))
        });
        let bytes = match content(part) {
            Ok(bytes) => bytes,
            Err(cause) => {
                self.converted.unread.push(format!("{name}: {cause}"));
                return Ok(());
            }
        };
        let id = part.headers.get_first_value("Content-ID").map(|id| id.trim_matches([' ', '<', '>']).to_owned());
        if is_inline && imagesize::blob_size(&bytes).is_ok() {
            self.pictures.push((File { name, bytes }, id));
        } else {
            self.converted.files.push(File { name, bytes });
        }
        Ok(())
    }
}

/// The parser takes `base64` with a space after it for no encoding at all.
fn decoded(part: &ParsedMail<'_>) -> Result<Vec<u8>, MailParseError> {
    let Body::SevenBit(raw) = part.get_body_encoded() else { return part.get_body_raw() };
    let encoding = part.headers.get_first_value("Content-Transfer-Encoding").map(|name| name.trim().to_lowercase());
    match Body::new(raw.get_raw(), &part.ctype, &encoding) {
        Body::Base64(body) | Body::QuotedPrintable(body) => body.get_decoded(),
        _ => Ok(raw.get_raw().to_vec()),
    }
}

/// Mail programs say US-ASCII of text that they have not looked at.
fn declared_charset(part: &ParsedMail<'_>) -> Option<String> {
    part.ctype.params.get("charset").filter(|label| !label.eq_ignore_ascii_case("us-ascii")).cloned()
}

/// Text in a declared character set becomes UTF-8, with the mark that overrules any declaration inside it.
fn content(part: &ParsedMail<'_>) -> Result<Vec<u8>, String> {
    let bytes = decoded(part).map_err(|error| format!("it is damaged: {error}"))?;
    let is_text = part.ctype.mimetype.starts_with("text/") || part.ctype.mimetype.ends_with("xml");
    let Some(label) = declared_charset(part).filter(|_| is_text) else { return Ok(bytes) };
    let text = charset::decode(&bytes, Some(&label)).map_err(|cause| cause.to_string())?;
    Ok(format!("\u{feff}{text}").into_bytes())
}

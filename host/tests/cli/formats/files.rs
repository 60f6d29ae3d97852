//! Writes small files of each format.

use std::io::{Cursor, Write};

use base64::{Engine, prelude::BASE64_STANDARD};
use zip::{ZipWriter, write::SimpleFileOptions};

pub fn zip(parts: &[(String, Vec<u8>)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Each of `linked` is a kind and its content. Its id is `r` and its index.
pub fn office(folder: &str, main: &str, xml: &str, linked: &[(&str, &[u8])]) -> Vec<u8> {
    let link = |id, kind, target| format!(r#"<Relationship Id="r{id}" Type="urn:office/{kind}" Target="{target}"/>"#);
    let list = |links: String| format!("<Relationships>{links}</Relationships>").into_bytes();
    let (mut parts, mut links) = (vec![(format!("{folder}/{main}"), xml.into())], String::new());
    for (index, (kind, bytes)) in linked.iter().enumerate() {
        links += &link(index, *kind, format!("{kind}{index}"));
        parts.push((format!("{folder}/{kind}{index}"), bytes.to_vec()));
    }
    parts.push((format!("{folder}/_rels/{main}.rels"), list(links)));
    parts.push(("_rels/.rels".to_owned(), list(link(0, "officeDocument", format!("/{folder}/{main}")))));
    zip(&parts)
}

pub fn docx(body: &str, linked: &[(&str, &[u8])]) -> Vec<u8> {
    office("word", "document.xml", &format!("<w:document><w:body>{body}</w:body></w:document>"), linked)
}

/// A paragraph that shows the first linked part, in a square of this many inches.
pub fn picture(inches: u32) -> String {
    let side = inches * 914_400;
    format!(
        r#"<p><r><drawing><inline><extent cx="{side}" cy="{side}"/><blip r:embed="r0"/></inline></drawing></r></p>"#
    )
}

/// No more than its header.
pub fn png(width: u32, height: u32) -> Vec<u8> {
    [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".as_slice(), &width.to_be_bytes(), &height.to_be_bytes(), &[8, 0, 0, 0, 0]]
        .concat()
}

/// Each part is its headers and its content.
pub fn mail(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut mail = "From: Jo Marsh <jo@post.example>\r\nTo: Accounts <ap@post.example>\r\n\
        Date: Sat, 14 Mar 2026 09:30:00 +0000\r\nSubject: =?iso-8859-1?q?Gr=FC=DFe?=\r\n\
        Content-Type: multipart/mixed; boundary=part\r\n\r\n"
        .to_owned();
    for (headers, content) in parts {
        let content = BASE64_STANDARD.encode(content);
        mail += &format!("--part\r\n{headers}\r\nContent-Transfer-Encoding: base64\r\n\r\n{content}\r\n");
    }
    (mail + "--part--\r\n").into_bytes()
}

pub fn attached(name: &str) -> String {
    format!("Content-Type: application/octet-stream\r\nContent-Disposition: attachment; filename=\"{name}\"")
}

/// Tags and their values, and the one strip.
pub type TiffPage<'a> = (&'a [(u16, u32)], &'a [u8]);

/// Unless its tags say otherwise, a page is 8 by 2 pixels of one bit, uncompressed, with 0 for white.
pub fn tiff(pages: &[TiffPage<'_>]) -> Vec<u8> {
    let mut file = b"II*\0".to_vec();
    for (own, strip) in pages {
        let start = file.len() as u32 + 4;
        let usual = [(256, 8), (257, 2), (258, 1), (259, 1), (262, 0), (273, start), (279, strip.len() as u32)];
        let tags = std::collections::BTreeMap::from_iter(usual.iter().chain(*own).copied());
        file.extend((start + strip.len() as u32).to_le_bytes());
        file.extend(*strip);
        file.extend((tags.len() as u16).to_le_bytes());
        for (tag, value) in tags {
            let kind = if value > 0xffff { 4 } else { 3 };
            file.extend([tag.to_le_bytes().as_slice(), &[kind, 0, 1, 0, 0, 0], &value.to_le_bytes()].concat());
        }
    }
    file.extend([0; 4]);
    file
}

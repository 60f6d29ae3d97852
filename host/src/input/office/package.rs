//! The parts of an Office file, and the links between them. It unpacks no more than a fixed amount.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use crate::input::{
    MAX_BYTES, charset,
    enclosed::File,
    markup::{self, Element},
};

const MAX_UNPACKED: u64 = 4 * MAX_BYTES as u64;

pub struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    unpacked: u64,
}

/// The parts that one part refers to.
#[derive(Default)]
pub struct Links(Vec<Link>);

struct Link {
    id: String,
    /// The last word of its type's address, such as `styles`.
    kind: String,
    part: String,
}

impl Links {
    pub fn by_id(&self, id: &str) -> Option<&str> {
        let index = self.0.binary_search_by(|link| link.id.as_str().cmp(id)).ok()?;
        Some(&self.0[index].part)
    }

    pub fn of_kind(&self, kind: &str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |link| link.kind == kind).map(|link| link.part.as_str())
    }
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, String> {
        let archive = ZipArchive::new(Cursor::new(bytes));
        let archive =
            archive.map_err(|_| "it is damaged or cut short: it is no whole ZIP archive, as Office files are")?;
        Ok(Self { archive, unpacked: 0 })
    }

    pub fn names(&self) -> impl Iterator<Item = String> {
        self.archive.file_names_raw().map(normal_name)
    }

    pub fn main_part(&mut self) -> Result<String, String> {
        let main = self.links("")?.of_kind("officeDocument").next().map(str::to_owned);
        main.ok_or_else(|| "it is damaged: it does not say which part is the document".to_owned())
    }

    pub fn links(&mut self, part: &str) -> Result<Links, String> {
        let (folder, name) = part.rsplit_once('/').unwrap_or(("", part));
        let list = resolve(folder, &format!("_rels/{name}.rels"));
        if self.index_of(&list).is_none() {
            return Ok(Links::default());
        }
        let link = |element: &Element<'_>| {
            let is_inside = element.attribute("TargetMode").is_none_or(|mode| mode != "External");
            Some(Link {
                id: element.attribute("Id").filter(|_| is_inside)?.into_owned(),
                kind: element.attribute("Type")?.rsplit('/').next()?.to_owned(),
                part: resolve(folder, &element.attribute("Target")?),
            })
        };
        let mut links = Vec::from_iter(markup::parse(&self.text(&list)?)?.children.iter().filter_map(link));
        links.sort_by(|left, right| left.id.cmp(&right.id));
        Ok(Links(links))
    }

    /// The XML of the first linked part of a kind, or of an empty element if there is none.
    pub fn linked_text(&mut self, links: &Links, kind: &str) -> Result<String, String> {
        let part = links.of_kind(kind).next().filter(|part| self.index_of(part).is_some());
        part.map_or(Ok("<none/>".to_owned()), |part| self.text(part))
    }

    pub fn text(&mut self, part: &str) -> Result<String, String> {
        let bytes = self.file(part)?.bytes;
        // Nearly all are plain UTF-8, and too large to copy.
        let bytes = match String::from_utf8(bytes) {
            Ok(text) if !text.starts_with('\u{feff}') => return Ok(text),
            Ok(text) => text.into_bytes(),
            Err(error) => error.into_bytes(),
        };
        let declared = markup::declared_charset(&charset::opening(&bytes));
        charset::decode(&bytes, declared.as_deref()).map_err(|_| format!("it is damaged: its part {part} is not text"))
    }

    pub fn file(&mut self, part: &str) -> Result<File, String> {
        let damaged = |cause: &dyn std::fmt::Display| format!("it is damaged or encrypted: {part}: {cause}");
        let index = self.index_of(part).ok_or_else(|| format!("it is damaged: its part {part} is missing"))?;
        let entry = self.archive.by_index(index).map_err(|error| damaged(&error))?;
        let size = entry.size();
        self.unpacked = self.unpacked.saturating_add(size);
        if self.unpacked > MAX_UNPACKED {
            return Err(format!("it unpacks to more than {} MiB", MAX_UNPACKED >> 20));
        }
        let mut bytes = Vec::with_capacity(size as usize);
        entry.take(size + 1).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
        if bytes.len() as u64 > size {
            return Err(damaged(&"it is larger than the archive says"));
        }
        Ok(File { name: part.rsplit('/').next().unwrap_or(part).to_owned(), bytes })
    }

    fn index_of(&self, part: &str) -> Option<usize> {
        self.archive.index_for_name(part).or_else(|| {
            let wanted = normal_name(part.as_bytes());
            self.names().position(|name| name == wanted)
        })
    }
}

/// Names count without their case, and some writers use Windows' separator.
fn normal_name(name: &[u8]) -> String {
    percent_encoding::percent_decode(name).decode_utf8_lossy().to_lowercase().replace('\\', "/")
}

fn resolve(folder: &str, target: &str) -> String {
    let mut path = Vec::new();
    for step in (if target.starts_with('/') { "" } else { folder }).split('/').chain(target.split('/')) {
        match step {
            "" | "." => {}
            ".." => drop(path.pop()),
            name => path.push(name),
        }
    }
    path.join("/")
}

//! The format of the files in `data/`: lines of `key: entry, entry, ...`, and `#` comments.

/// The text of a file in `data/`, as the build has stripped it.
macro_rules! data_file {
    ($path:literal) => {
        include_str!(concat!(env!("OUT_DIR"), "/data/", $path))
    };
}
pub(crate) use data_file as file;

/// The parts of a text between one separator and the next, trimmed, and none of them empty.
pub struct Parts<'a> {
    rest: &'a str,
    separator: u8,
}

impl<'a> Iterator for Parts<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        while !self.rest.is_empty() {
            let end = memchr::memchr(self.separator, self.rest.as_bytes()).unwrap_or(self.rest.len());
            let part = self.rest[..end].trim_ascii();
            self.rest = self.rest.get(end + 1..).unwrap_or_default();
            if !part.is_empty() {
                return Some(part);
            }
        }
        None
    }
}

pub fn parts(text: &str, separator: u8) -> Parts<'_> {
    Parts { rest: text, separator }
}

pub fn rows(table: &str) -> impl Iterator<Item = (&str, Parts<'_>)> {
    parts(table, b'\n').filter_map(|line| {
        let colon = memchr::memchr(b':', line.as_bytes()).filter(|_| !line.starts_with('#'))?;
        Some((&line[..colon], parts(&line[colon + 1..], b',')))
    })
}

pub fn most_entries(table: &str) -> usize {
    memchr::memchr_iter(b',', table.as_bytes()).count() + memchr::memchr_iter(b':', table.as_bytes()).count()
}

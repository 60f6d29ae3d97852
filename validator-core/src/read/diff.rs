//! A unified diff: which lines of which files it adds, and where it removes some.

use std::ops::Range;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Added,
    /// The place of a removed line: the line now after it, or before it at the end of a hunk.
    Removed,
    /// Shown for context only.
    Kept,
}

#[derive(Debug)]
pub struct DiffLine {
    /// In the new file; in the old one, where the file is deleted.
    pub number: u64,
    pub change: Change,
    /// Its place in the diff's text.
    pub bytes: Range<usize>,
}

#[derive(Debug, Default)]
pub struct File {
    pub path: String,
    pub bytes: Range<usize>,
    /// In the order of their numbers, as long as the hunks are.
    pub lines: Vec<DiffLine>,
}

/// `-10,3`: the start and the count.
fn range(part: Option<&str>) -> Option<(u64, u64)> {
    let part = part?.get(1..)?;
    let (start, count) = part.split_once(',').unwrap_or((part, "1"));
    Some((start.parse::<u32>().ok()?.into(), count.parse::<u32>().ok()?.into()))
}

/// The path of a `---` or `+++` line. Git quotes unusual names, with octal escapes.
fn path(header: &str) -> String {
    let name = header.split('\t').next().unwrap_or(header).trim_end();
    let Some(quoted) = name.strip_prefix('"').and_then(|name| name.strip_suffix('"')) else { return name.into() };
    let (mut bytes, mut rest) = (Vec::new(), quoted.as_bytes());
    loop {
        rest = match rest {
            [b'\\', a @ b'0'..=b'3', b @ b'0'..=b'7', c @ b'0'..=b'7', rest @ ..] => {
                (bytes.push((a & 7) << 6 | (b & 7) << 3 | c & 7), rest).1
            }
            [b'\\', byte, rest @ ..] | [byte, rest @ ..] => (bytes.push(*byte), rest).1,
            [] => return String::from_utf8_lossy(&bytes).into_owned(),
        };
    }
}

/// The new path without git's `b/`, or the old one for a deleted file.
fn file_name(old: &str, new: &str) -> String {
    // With `diff.mnemonicPrefix`, the letters stand for commit, index and work tree.
    let is_git = |name: &str| name == "/dev/null" || matches!(name.as_bytes(), [b'a'..=b'c' | b'i' | b'w', b'/', ..]);
    let name = if new == "/dev/null" { old } else { new };
    if is_git(old) && is_git(new) && old.get(..2) != new.get(..2) { name[2..].into() } else { name.into() }
}

pub fn read(source: &str) -> Vec<File> {
    let mut files: Vec<File> = Vec::new();
    let mut lines = source.split_inclusive('\n').peekable();
    let (mut offset, mut is_deleted) = (0, false);
    // The next line's number in the old and the new file, while a hunk is open.
    let mut hunk: Option<(u64, u64)> = None;
    let mut removals_left = 0;
    while let Some(raw) = lines.next() {
        let bytes = offset..offset + raw.trim_end().len();
        offset += raw.len();
        let line = raw.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
        let new_header = lines.peek().and_then(|next| next.strip_prefix("+++ "));
        // Inside a hunk, "--- x" is a removed line that starts with two dashes.
        if let (Some(old), Some(new), 0) = (line.strip_prefix("--- "), new_header, removals_left) {
            let (old, new) = (path(old), path(new));
            is_deleted = new == "/dev/null";
            let header = lines.next().map_or(0, str::len);
            files.push(File { path: file_name(&old, &new), bytes: offset..offset + header, lines: Vec::new() });
            (offset, hunk) = (offset + header, None);
        } else if let Some(ranges) = line.strip_prefix("@@ ") {
            let mut parts = ranges.split(' ');
            let ranges = range(parts.next()).zip(range(parts.next()));
            removals_left = ranges.map_or(0, |((_, count), _)| count);
            hunk = ranges.map(|((old, _), (new, count))| (old, new + u64::from(count == 0)));
        } else if let (Some((old, new)), Some(file)) = (&mut hunk, files.last_mut()) {
            let change = match line.bytes().next() {
                Some(b'+') => Change::Added,
                Some(b'-') if removals_left > 0 || line != "-- " => Change::Removed,
                // Editors strip the space from an empty line of context.
                Some(b' ') | None => Change::Kept,
                Some(b'\\') => continue,
                _ => {
                    (hunk, removals_left) = (None, 0);
                    continue;
                }
            };
            let goes_on = lines
                .peek()
                .is_some_and(|next| next.starts_with([' ', '+', '-']) && removals_left > 1 || next.starts_with('+'));
            if change == Change::Removed && !is_deleted && !goes_on && *new > 1 {
                file.lines.push(DiffLine { number: *new - 1, change, bytes: bytes.clone() });
            }
            file.lines.push(DiffLine { number: if is_deleted { *old } else { *new }, change, bytes });
            *old += u64::from(change != Change::Added);
            *new += u64::from(change != Change::Removed);
            removals_left = removals_left.saturating_sub(u64::from(change != Change::Added));
        }
    }
    files
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_lines_as_the_new_file_does() {
        let diff = "--- a/q.sql\n+++ b/q.sql\n@@ -4,3 +4,3 @@\n one\n--- old comment\n+++ new comment\n two\n\
                    --- \"a/caf\\303\\251\"\n+++ /dev/null\n@@ -1 +0,0 @@\n-gone\n";
        let files = read(diff);
        let lines = |file: &File| file.lines.iter().map(|line| (line.number, line.change)).collect::<Vec<_>>();
        assert_eq!(files.iter().map(|file| &file.path[..]).collect::<Vec<_>>(), ["q.sql", "café"]);
        assert_eq!(lines(&files[0]), [(4, Change::Kept), (5, Change::Removed), (5, Change::Added), (6, Change::Kept)]);
        assert_eq!(lines(&files[1]), [(1, Change::Removed)]);
    }

    #[test]
    fn drops_only_the_prefixes_that_git_adds() {
        for (old, new, name) in [("i/x.c", "w/x.c", "x.c"), ("c/x.c", "c/x.c", "c/x.c"), ("/dev/null", "w/x.c", "x.c")]
        {
            assert_eq!(file_name(old, new), name);
        }
    }
}

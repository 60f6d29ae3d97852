//! Reads the files inside a file: an e-mail's attachments, and the scans that are pasted into a document.

use std::time::Instant;

use serde::{Deserialize, Serialize};

use super::{Cause, Input, MAX_BYTES, TIME_LIMIT, contain::in_base64, too_much_text};

pub const MAX_FILES: usize = 200;
const MAX_DEPTH: usize = 8;
/// Stands between the texts of two files.
pub const SEPARATOR: &str = "\n\n";

#[derive(Debug, Serialize, Deserialize)]
pub struct File {
    pub name: String,
    #[serde(with = "in_base64")]
    pub bytes: Vec<u8>,
}

pub fn too_many() -> String {
    format!("it holds more than {MAX_FILES} files")
}

/// Adds the files to `outer`, each followed by those inside it. One that cannot be read costs only itself.
pub fn add(outer: &mut Input, files: Vec<File>) -> Result<(), Cause> {
    let started = Instant::now();
    let mut waiting = Vec::from_iter(files.into_iter().rev().map(|file| (file, 1)));
    let (mut count, mut size) = (0, 0);
    while let Some((File { name, bytes }, depth)) = waiting.pop() {
        (count, size) = (count + 1, size + bytes.len());
        let past_limit = match () {
            () if count > MAX_FILES => Some(too_many()),
            () if depth > MAX_DEPTH => Some(format!("its files are nested more than {MAX_DEPTH} deep")),
            () if size > 4 * MAX_BYTES => Some(format!("its files come to more than {} MiB", (4 * MAX_BYTES) >> 20)),
            () if started.elapsed() > TIME_LIMIT => {
                Some(format!("converting its files was stopped after {} seconds", TIME_LIMIT.as_secs()))
            }
            () => None,
        };
        past_limit.map_or(Ok(()), |limit| Err(Cause::Conversion(limit)))?;

        match Input::alone(&name, bytes) {
            Ok((mut inner, files)) => {
                waiting.extend(files.into_iter().rev().map(|file| (file, depth + 1)));
                outer.text.extend([SEPARATOR, &inner.text]);
                outer.hidden.append(&mut inner.hidden);
                outer.unread.extend(inner.unread.drain(..).map(|part| format!("{name}: {part}")));
                outer.enclosed.push(inner);
            }
            // Mail programs put empty texts between attachments.
            Err(Cause::Empty) if [".txt", ".htm", ".html"].iter().any(|end| name.ends_with(end)) => {}
            Err(cause) => outer.unread.push(format!("{name}: {cause}")),
        }
        if outer.text.len() > MAX_BYTES {
            return Err(Cause::Conversion(too_much_text()));
        }
    }
    Ok(())
}

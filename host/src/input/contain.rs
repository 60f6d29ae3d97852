//! Runs the converters of all formats but plain text so that a bad file costs only itself.
//!
//! A thread contains a panic and lets the caller give up on a hang. Only a process also contains a stack overflow
//! or a stream that inflates without end, and frees what a hang holds.

use std::{
    ffi::OsString,
    io::{self, Read, Write},
    path::PathBuf,
    process::{Command, Stdio},
    sync::{
        OnceLock,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Cause, Converted, MAX_BYTES, html, mail, markdown, ocr, office, pdf, tiff, too_much_text, xml};

/// The longest that converting one file may take.
pub const TIME_LIMIT: Duration = Duration::from_secs(30);
/// The most memory that a converting process may use, in bytes.
pub const MAX_MEMORY: usize = 1 << 30;
/// The hidden subcommand of `reread` that calls [`convert_for_parent`].
#[doc(hidden)]
pub const CONVERT_COMMAND: &str = "convert-for-parent";

const STACK_BYTES: usize = 16 << 20;

/// With its first arguments.
static PROGRAM: OnceLock<(PathBuf, Vec<OsString>)> = OnceLock::new();

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Format {
    Pdf,
    Html,
    Markdown,
    Xml,
    Mail,
    Docx,
    Xlsx,
    Tiff,
    Ocr,
}

#[derive(Serialize, Deserialize)]
enum Job {
    Convert(Format),
    Draw { page: usize, pixels_wide: u16 },
}

#[derive(Serialize, Deserialize)]
struct Jpeg(#[serde(with = "in_base64")] Vec<u8>);

/// From now on, converts files in a child process of this `reread` program, whose memory is bounded. Without it
/// they are converted on a thread, which survives a panic or a hang but not a crash.
pub fn convert_in(reread_program: impl Into<PathBuf>) {
    convert_in_script(reread_program.into(), Vec::new());
}

/// The same where the program is run by an interpreter.
#[doc(hidden)]
pub fn convert_in_script(interpreter: PathBuf, arguments: Vec<OsString>) {
    _ = PROGRAM.set((interpreter, arguments));
}

pub(super) fn convert(format: Format, bytes: &[u8]) -> Result<Converted, Cause> {
    match PROGRAM.get() {
        Some(program) => in_child(program, &Job::Convert(format), bytes),
        None => parse(format, bytes.to_vec()).map_err(Cause::Conversion),
    }
}

/// A page of a PDF, counted from 1, as a JPEG.
pub(crate) fn draw_page(pdf: Vec<u8>, page: usize, pixels_wide: u16) -> Result<Vec<u8>, Cause> {
    let drawn = match PROGRAM.get() {
        Some(program) => in_child(program, &Job::Draw { page, pixels_wide }, &pdf),
        None => draw(pdf, page, pixels_wide).map_err(Cause::Conversion),
    };
    drawn.map(|Jpeg(bytes)| bytes)
}

fn in_child<T: DeserializeOwned>(
    (program, arguments): &(PathBuf, Vec<OsString>),
    job: &Job,
    bytes: &[u8],
) -> Result<T, Cause> {
    let mut command = Command::new(program);
    // Ctrl-C is the parent's to handle, and must not look like a file that crashed its parser.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut child = command
        .args(arguments)
        .arg(CONVERT_COMMAND)
        .env_clear()
        // An interpreter may need them to start.
        .envs(["LD_LIBRARY_PATH", "SYSTEMROOT"].into_iter().filter_map(|name| Some((name, std::env::var_os(name)?))))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .map_err(|error| Cause::Conversion(format!("{} could not be run to convert it: {error}", program.display())))?;
    // The child reads all before it writes. If it dies first, its missing reply says so.
    let job = serde_json::to_string(job).expect("a job is JSON") + "\n";
    _ = child.stdin.take().map(|mut stdin| stdin.write_all(job.as_bytes()).and_then(|()| stdin.write_all(bytes)));
    let output = child.wait_with_output()?;
    serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| {
            Err(format!("converting it crashed, or needed more than {} MiB ({})", MAX_MEMORY >> 20, output.status))
        })
        .map_err(Cause::Conversion)
}

/// The child's side of [`convert_in`]. It takes the job as a line and then the file, and replies with JSON.
#[doc(hidden)]
pub fn convert_for_parent() -> io::Result<()> {
    #[cfg(unix)]
    for (resource, limit) in [(libc::RLIMIT_DATA, MAX_MEMORY as libc::rlim_t), (libc::RLIMIT_CORE, 0)] {
        // SAFETY: the pointer is to a live value. The call fails only where the limit is already lower.
        unsafe { libc::setrlimit(resource, &libc::rlimit { rlim_cur: limit, rlim_max: limit }) };
    }
    let (mut job, mut bytes) = (String::new(), Vec::new());
    io::stdin().read_line(&mut job)?;
    io::stdin().read_to_end(&mut bytes)?;
    let reply = match serde_json::from_str(&job)? {
        Job::Convert(format) => serde_json::to_vec(&parse(format, bytes)),
        Job::Draw { page, pixels_wide } => serde_json::to_vec(&draw(bytes, page, pixels_wide)),
    };
    io::stdout().write_all(&reply?)
}

fn draw(pdf: Vec<u8>, page: usize, pixels_wide: u16) -> Result<Jpeg, String> {
    on_thread(TIME_LIMIT, move || pdf::render::page(pdf, page, pixels_wide).map(Jpeg))
}

fn parse(format: Format, bytes: Vec<u8>) -> Result<Converted, String> {
    let converted = on_thread(TIME_LIMIT, move || match format {
        Format::Pdf => pdf::convert(bytes),
        Format::Html => html::convert(&String::from_utf8_lossy(&bytes)),
        Format::Xml => xml::convert(&String::from_utf8_lossy(&bytes)),
        Format::Ocr => ocr::convert(&String::from_utf8_lossy(&bytes)),
        Format::Mail => mail::convert(&bytes),
        Format::Docx => office::docx::convert(&bytes),
        Format::Xlsx => office::xlsx::convert(&bytes),
        Format::Tiff => tiff::convert(bytes),
        Format::Markdown => {
            Ok(Converted { text: markdown::align_tables(&String::from_utf8_lossy(&bytes)), ..Converted::default() })
        }
    })?;
    if converted.text.len() > MAX_BYTES {
        return Err(too_much_text());
    }
    Ok(converted)
}

fn on_thread<T: Send + 'static>(
    time_limit: Duration,
    parse: impl FnOnce() -> Result<T, String> + Send + 'static,
) -> Result<T, String> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(move || _ = sender.send(parse()))
        .map_err(|error| format!("no thread could be started to convert it: {error}"))?;
    receiver.recv_timeout(time_limit).map_err(|error| match error {
        RecvTimeoutError::Timeout => format!("converting it was stopped after {} seconds", time_limit.as_secs()),
        RecvTimeoutError::Disconnected => "it is damaged in a way that the parser cannot handle".to_owned(),
    })?
}

/// How bytes cross to the parent.
pub(super) mod in_base64 {
    use base64::{Engine, prelude::BASE64_STANDARD};
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(bytes))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
        BASE64_STANDARD.decode(<&str>::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_an_error() {
        assert!(on_thread::<()>(TIME_LIMIT, || panic!("a parser's bug")).unwrap_err().contains("damaged"));
    }

    #[test]
    fn a_hang_is_given_up() {
        let (_never_sends, receiver) = mpsc::channel::<Converted>();
        let result = on_thread(Duration::from_millis(10), move || receiver.recv().map_err(|error| error.to_string()));
        assert!(result.unwrap_err().contains("stopped"));
    }
}

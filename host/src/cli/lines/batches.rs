//! Spreads the lines of a stream over all cores, and hands back the results in order.
//!
//! A batch is whatever whole lines have arrived, so a caller that sends one line and waits gets its answer, and a
//! file is read in large pieces. Only a few batches exist at a time.

use std::{
    io::{self, BufRead, BufReader, Read},
    num::NonZero,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, Sender, SyncSender},
    },
    thread,
};

use reread::input::MAX_BYTES;

const BATCH_BYTES: usize = 128 << 10;
/// Enough that a core has work while another is busy with a slow batch.
const BATCHES_PER_CORE: usize = 4;

#[derive(Clone)]
pub struct Batch {
    first_line: usize,
    bytes: Vec<u8>,
}

impl Batch {
    /// Each line that is not blank, with its number. One that is longer than [`MAX_BYTES`] is cut just past that.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &[u8])> {
        let mut start = 0;
        let lines = memchr::memchr_iter(b'\n', &self.bytes).map(move |end| {
            let line = &self.bytes[start..end];
            start = end + 1;
            line
        });
        (self.first_line..).zip(lines).filter(|(_, line)| !line.trim_ascii().is_empty())
    }
}

/// The threads end by themselves, at the end of the input or once the iterator is dropped.
pub fn map<T: Send + 'static>(
    input: impl Read + Send + 'static,
    work: impl Fn(&Batch) -> T + Send + Sync + 'static,
) -> impl Iterator<Item = io::Result<T>> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let (jobs, queue) = mpsc::channel::<(Batch, SyncSender<T>)>();
    let (in_order, results) = mpsc::sync_channel(cores * BATCHES_PER_CORE);
    let shared = Arc::new((Mutex::new(queue), work));
    for _ in 0..cores {
        let shared = Arc::clone(&shared);
        thread::spawn(move || {
            let (queue, work) = &*shared;
            let next = || queue.lock().ok()?.recv().ok();
            while let Some((batch, result)) = next() {
                _ = result.send(work(&batch));
            }
        });
    }
    thread::spawn(move || read_batches(input, &jobs, &in_order));
    results.into_iter().map(|result| result?.recv().map_err(|_| io::Error::other("a worker thread stopped")))
}

fn read_batches<T>(
    input: impl Read,
    jobs: &Sender<(Batch, SyncSender<T>)>,
    in_order: &SyncSender<io::Result<Receiver<T>>>,
) {
    let mut input = BufReader::with_capacity(BATCH_BYTES, input);
    let mut first_line = 1;
    loop {
        let bytes = match whole_lines(&mut input) {
            Ok(bytes) if bytes.is_empty() => return,
            Ok(bytes) => bytes,
            Err(error) => return in_order.send(Err(error)).unwrap_or_default(),
        };
        let line_count = memchr::memchr_iter(b'\n', &bytes).count();
        let (sender, receiver) = mpsc::sync_channel(1);
        if jobs.send((Batch { first_line, bytes }, sender)).is_err() || in_order.send(Ok(receiver)).is_err() {
            return;
        }
        first_line += line_count;
    }
}

/// Waits for one line, and adds those that came with it. Each ends with a line feed.
fn whole_lines(input: &mut BufReader<impl Read>) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(MAX_BYTES as u64 + 1).read_until(b'\n', &mut bytes)?;
    if bytes.last().is_some_and(|last| *last != b'\n') {
        if bytes.len() > MAX_BYTES {
            input.skip_until(b'\n')?;
        }
        bytes.push(b'\n');
    }
    if let Some(last_end) = memchr::memrchr(b'\n', input.buffer()) {
        bytes.extend_from_slice(&input.buffer()[..=last_end]);
        input.consume(last_end + 1);
    }
    Ok(bytes)
}

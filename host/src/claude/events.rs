//! The events of a streamed reply.

use futures::{Stream, StreamExt, stream};

use super::{
    error::Fault,
    lines::{MAX_REPLY_BYTES, lines, too_large},
};

#[derive(Default)]
pub(super) struct Event {
    pub name: String,
    pub data: String,
}

/// One that the stream breaks off in is dropped.
pub(super) fn server_sent<B: bytes::Buf>(
    chunks: impl Stream<Item = reqwest::Result<B>> + Unpin,
) -> impl Stream<Item = Result<Event, Fault>> + Unpin {
    let (mut event, mut size) = (Event::default(), 0);
    let mut take = move |line: String| {
        size += line.len() + 1;
        match line.split_once(':') {
            _ if size > MAX_REPLY_BYTES => return Err(too_large()),
            Some(("event", value)) => value.trim().clone_into(&mut event.name),
            Some(("data", value)) => event.data.push_str(value),
            None if line.is_empty() => return Ok(Some(std::mem::take(&mut event)).filter(|it| !it.data.is_empty())),
            _ => {}
        }
        Ok(None)
    };
    lines(chunks).flat_map(move |line| stream::iter(line.and_then(&mut take).transpose()))
}

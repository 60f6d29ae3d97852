//! A response's body by lines or frames, in bounded memory.

use std::io;

use futures::{Stream, StreamExt, TryStreamExt};
use tokio::io::AsyncRead;
use tokio_util::{
    codec::{FramedRead, LengthDelimitedCodec, LinesCodec, LinesCodecError},
    io::StreamReader,
};

use super::error::Fault;

/// Well above the events of 128,000 tokens sent one by one.
pub(super) const MAX_REPLY_BYTES: usize = 32 << 20;

pub(super) fn too_large() -> Fault {
    Fault::failed(format!("the reply is larger than {} MiB", MAX_REPLY_BYTES >> 20))
}

pub(super) fn lines<B: bytes::Buf>(
    chunks: impl Stream<Item = reqwest::Result<B>> + Unpin,
) -> impl Stream<Item = Result<String, Fault>> + Unpin {
    FramedRead::new(reader(chunks), LinesCodec::new_with_max_length(MAX_REPLY_BYTES)).map_err(|error| match error {
        LinesCodecError::MaxLineLengthExceeded => too_large(),
        LinesCodecError::Io(error) => broken(error),
    })
}

pub(super) fn framed<B: bytes::Buf>(
    chunks: impl Stream<Item = reqwest::Result<B>> + Unpin,
    codec: LengthDelimitedCodec,
) -> impl Stream<Item = Result<bytes::BytesMut, Fault>> + Unpin {
    let mut size = 0;
    FramedRead::new(reader(chunks), codec).map(move |frame| {
        let frame = frame.map_err(broken)?;
        size += frame.len();
        if size > MAX_REPLY_BYTES { Err(too_large()) } else { Ok(frame) }
    })
}

fn reader<B: bytes::Buf>(chunks: impl Stream<Item = reqwest::Result<B>> + Unpin) -> impl AsyncRead + Unpin {
    StreamReader::new(chunks.map_err(io::Error::other))
}

fn broken(error: io::Error) -> Fault {
    error.downcast::<reqwest::Error>().map_or_else(|_| super::stream::malformed(), Fault::from)
}

//! A response's body line by line, in bounded memory.

use std::io;

use futures::{Stream, TryStreamExt};
use tokio_util::{
    codec::{FramedRead, LinesCodec, LinesCodecError},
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
    let reader = StreamReader::new(chunks.map_err(io::Error::other));
    FramedRead::new(reader, LinesCodec::new_with_max_length(MAX_REPLY_BYTES)).map_err(|error| match error {
        LinesCodecError::MaxLineLengthExceeded => too_large(),
        LinesCodecError::Io(error) => match error.downcast::<reqwest::Error>() {
            Ok(error) => error.into(),
            Err(_) => Fault::transient("the reply is not UTF-8"),
        },
    })
}

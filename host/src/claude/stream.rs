//! Puts a streamed reply together from the Messages API's events.

use std::{borrow::Cow, time::Duration};

use futures::{Stream, StreamExt};
use serde::Deserialize;
use serde_json::Value;

use super::{
    error::Fault,
    events,
    reply::{Counts, Reply},
};

/// Reads into `reply`, which keeps the usage so far even when the stream breaks.
pub(super) async fn read(
    mut events: impl Stream<Item = Result<events::Event, Fault>> + Unpin,
    reply: &mut Reply,
) -> Result<(), Fault> {
    let mut assembly = Assembly { reply, tool_input: String::new() };
    while let Some(events::Event { name, data }) = events.next().await.transpose()? {
        if name == "message_stop" {
            // Reading the body's end lets the connection be used again.
            let _ = tokio::time::timeout(Duration::from_secs(1), events.next()).await;
            return Ok(());
        }
        assembly.take(&name, &data)?;
    }
    Err(cut_short())
}

pub(super) fn cut_short() -> Fault {
    Fault::transient("the stream ended before the reply did")
}

pub(super) fn malformed() -> Fault {
    Fault::transient("the stream is malformed")
}

#[derive(Deserialize)]
struct Event<'a> {
    message: Option<Reply>,
    index: Option<usize>,
    content_block: Option<serde_json::Map<String, Value>>,
    #[serde(borrow, default)]
    delta: Delta<'a>,
    #[serde(default)]
    usage: Counts,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Delta<'a> {
    #[serde(borrow)]
    text: Cow<'a, str>,
    #[serde(borrow)]
    thinking: Cow<'a, str>,
    #[serde(borrow)]
    signature: Cow<'a, str>,
    #[serde(borrow)]
    partial_json: Cow<'a, str>,
    stop_reason: Option<String>,
    stop_details: Option<Value>,
}

struct Assembly<'a> {
    reply: &'a mut Reply,
    /// The input of the tool block that is open.
    tool_input: String,
}

impl Assembly<'_> {
    fn take(&mut self, name: &str, data: &str) -> Result<(), Fault> {
        let event = || serde_json::from_str::<Event>(data).map_err(|_| malformed());
        match name {
            "message_start" => *self.reply = event()?.message.ok_or_else(malformed)?,
            "content_block_start" => {
                let mut block = Value::Object(event()?.content_block.ok_or_else(malformed)?);
                self.tool_input.clear();
                // Until its block closes, a tool call has no input to trust.
                if block["type"] == "tool_use" {
                    block["input"] = Value::Null;
                }
                self.reply.content.push(block);
            }
            "content_block_delta" => {
                let Event { index, delta, .. } = event()?;
                self.tool_input.push_str(&delta.partial_json);
                let block = self.block(index)?;
                for (key, more) in [("text", delta.text), ("thinking", delta.thinking), ("signature", delta.signature)]
                {
                    match block.get_mut(key) {
                        _ if more.is_empty() => {}
                        Some(Value::String(so_far)) => so_far.push_str(&more),
                        _ => block[key] = more.into(),
                    }
                }
            }
            "content_block_stop" => {
                let input = std::mem::take(&mut self.tool_input);
                let block = self.block(event()?.index)?;
                if block["type"] == "tool_use" {
                    let input = if input.is_empty() { "{}" } else { &input };
                    block["input"] = serde_json::from_str(input).unwrap_or(Value::Null);
                }
            }
            "message_delta" => {
                let Event { delta, usage, .. } = event()?;
                self.reply.stop_reason = delta.stop_reason.or(self.reply.stop_reason.take());
                self.reply.stop_details = delta.stop_details.or(self.reply.stop_details.take());
                self.reply.usage.overwrite(usage);
            }
            "error" => return Err(Fault::from_body(&serde_json::from_str(data).unwrap_or_default())),
            _ => {}
        }
        Ok(())
    }

    fn block(&mut self, index: Option<usize>) -> Result<&mut Value, Fault> {
        // `message_start` may bring blocks of any shape.
        let block = index.and_then(|index| self.reply.content.get_mut(index));
        block.filter(|block| block.is_object()).ok_or_else(malformed)
    }
}

#[cfg(test)]
mod tests {
    use futures::stream;
    use serde_json::json;

    use super::*;
    use crate::claude::Answer;

    const STREAM: &str = r#"event: message_start
data: {"message":{"content":[],"stop_reason":null,"usage":{"input_tokens":7,"output_tokens":1,"cache_read_input_tokens":null}}}

event: novelty
data: not even JSON

event: content_block_start
data: {"index":0,"content_block":{"type":"tool_use","id":"t","name":"record","input":{}}}

event: content_block_delta
data: {"index":0,"delta":{"type":"input_json_delta","partial_json":"{\"é€\": 1.1"}}

event: content_block_delta
data: {"index":0,"delta":{"type":"input_json_delta","partial_json":"0}"}}

event: content_block_stop
data: {"index":0}

event: message_delta
data: {"delta":{"stop_reason":"tool_use"},"usage":{"output_tokens":9}}

event: message_stop
data: {}

"#;

    fn assemble_from<'a>(chunks: impl Iterator<Item = &'a [u8]>) -> Result<Reply, Fault> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
        let mut reply = Reply::default();
        runtime.block_on(read(events::server_sent(stream::iter(chunks.map(Ok))), &mut reply)).map(|()| reply)
    }

    fn assemble(bytes: &[u8], chunk: usize) -> Result<Reply, Fault> {
        assemble_from(bytes.chunks(chunk))
    }

    #[test]
    fn an_endless_stream_is_given_up() {
        let line = vec![b'x'; 1 << 16];
        for chunk in [line.clone(), [&line[..], b"\n"].concat()] {
            assert!(matches!(assemble_from(std::iter::repeat(&chunk[..])), Err(Fault::Final(_))));
        }
    }

    #[test]
    fn any_chunking_gives_the_same_reply() {
        for chunk in 1..60 {
            let reply = assemble(STREAM.as_bytes(), chunk).unwrap();
            assert_eq!(assemble(STREAM.replace('\n', "\r\n").as_bytes(), chunk).unwrap(), reply);
            assert_eq!(reply.content[0]["input"].to_string(), r#"{"é€":1.10}"#);
            assert_eq!((reply.usage.input_tokens, reply.usage.output_tokens), (7, 9));
        }
    }

    #[test]
    fn a_stream_cut_anywhere_is_sent_again() {
        for end in 0..STREAM.len() - 1 {
            assert!(matches!(assemble(&STREAM.as_bytes()[..end], 64), Err(Fault::Transient { .. })), "{end}");
        }
    }

    #[test]
    fn an_unclosed_tool_call_is_never_a_record() {
        let reply = assemble(STREAM.replace("content_block_stop", "ping").as_bytes(), 64).unwrap();
        assert_eq!(reply.answer(), Answer::Interrupted);
    }

    #[test]
    fn a_delta_to_a_block_that_is_no_object_is_malformed() {
        for block in ["1", "[]", "null", "\"text\""] {
            let stream = STREAM.replace(r#""content":[]"#, &format!(r#""content":[{block}]"#));
            let stream = stream.replace("partial_json", "text");
            assert!(matches!(assemble(stream.as_bytes(), 64), Err(Fault::Transient { .. })), "{block}");
        }
    }

    #[test]
    fn damaged_streams_do_not_panic_or_invent_a_record() {
        let mut random = fastrand::Rng::with_seed(4);
        for _ in 0..2000 {
            let mut bytes = STREAM.as_bytes().to_vec();
            bytes[random.usize(..STREAM.len())] = random.u8(..);
            if let Ok(reply) = assemble(&bytes, 50) {
                assert_ne!(reply.answer(), Answer::ToolInput(&json!({})));
            }
        }
    }
}

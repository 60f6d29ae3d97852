//! What the mock is told to answer, and how it picks the answer to a request.

use std::time::Duration;

use serde_json::Value;

use super::{Refusal, State, history::blocks, protocol::Protocol};

/// One scripted answer.
#[derive(Debug, Clone, Default)]
pub struct Reply {
    pub(super) content: Content,
    pub(super) stop_reason: Option<String>,
    pub(super) error_code: Option<String>,
    pub(super) headers: Vec<(&'static str, String)>,
    pub(super) delay: Duration,
    pub(super) break_off: Option<BreakOff>,
}

#[derive(Debug, Clone, Default)]
pub(super) enum Content {
    #[default]
    Nothing,
    Records(Vec<Value>),
    Text(String),
    Error(u16, String),
    /// In a batch only.
    Expired,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum BreakOff {
    ConnectionLost,
    ErrorEvent,
    NoMessageStop,
    UnclosedBlock,
}

impl Reply {
    /// As JSON text or a tool call, whichever was asked for. Like a model in strict mode, the mock leaves out
    /// what the request's schema has no place for.
    pub fn record(record: Value) -> Self {
        Self::tool_calls([record])
    }

    pub fn tool_calls(records: impl IntoIterator<Item = Value>) -> Self {
        Self { content: Content::Records(records.into_iter().collect()), ..Self::default() }
    }

    /// Exactly this text, whatever was asked for.
    pub fn text(text: impl Into<String>) -> Self {
        Self { content: Content::Text(text.into()), ..Self::default() }
    }

    pub fn empty() -> Self {
        Self::default()
    }

    pub fn status(status: u16) -> Self {
        Self::error(status, "scripted")
    }

    pub fn error(status: u16, message: &str) -> Self {
        Self { content: Content::Error(status, message.to_owned()), ..Self::default() }
    }

    /// The result of a request that its batch did not get to.
    pub fn expired() -> Self {
        Self { content: Content::Expired, ..Self::default() }
    }

    pub fn stop_reason(self, reason: &str) -> Self {
        Self { stop_reason: Some(reason.to_owned()), ..self }
    }

    pub fn error_code(self, code: &str) -> Self {
        Self { error_code: Some(code.to_owned()), ..self }
    }

    pub fn header(mut self, name: &'static str, value: &str) -> Self {
        self.headers.push((name, value.to_owned()));
        self
    }

    pub fn after(self, delay: Duration) -> Self {
        Self { delay, ..self }
    }

    /// The connection is lost halfway through the stream.
    pub fn connection_lost(self) -> Self {
        Self { break_off: Some(BreakOff::ConnectionLost), ..self }
    }

    /// Halfway through, the stream reports an overload.
    pub fn error_event(self) -> Self {
        Self { break_off: Some(BreakOff::ErrorEvent), ..self }
    }

    pub fn without_message_stop(self) -> Self {
        Self { break_off: Some(BreakOff::NoMessageStop), ..self }
    }

    /// The last block gets half its content and no `content_block_stop`.
    pub fn unclosed(self) -> Self {
        Self { break_off: Some(BreakOff::UnclosedBlock), ..self }
    }

    pub(super) fn is_paid_for(&self) -> bool {
        !matches!(self.content, Content::Error(..) | Content::Expired)
            && matches!(self.break_off, None | Some(BreakOff::UnclosedBlock))
    }
}

/// The texts of a request's first message: its documents, then its instructions.
pub fn documents(request: &Value) -> Vec<String> {
    let texts = blocks(&request["messages"][0]).into_iter().filter_map(|block| {
        let plain = block["source"]["data"].as_str().filter(|_| block["source"]["type"] == "text");
        plain.or(block["text"].as_str()).map(str::to_owned)
    });
    texts.collect()
}

impl State {
    /// Checks the request, notes it, and takes its reply. The request comes back in the shape of the Messages API.
    pub(super) fn reply_to(&mut self, protocol: &dyn Protocol, request: &Value) -> (Value, Reply) {
        if !self.forgetful {
            self.requests.push(request.clone());
        }
        let answered = protocol
            .check(request, self.limits)
            .and_then(|request| self.fault().map_or_else(|| self.scripted(&request), Ok).map(|reply| (request, reply)));
        let (request, reply) = answered.unwrap_or_else(|refusal| (Value::Null, self.refuse(refusal)));
        if reply.is_paid_for() {
            self.counts.answered += 1;
            self.counts.repeated += u64::from(!self.answered.insert(super::history::hash(&request)));
        }
        (request, reply)
    }

    pub(super) fn refuse(&mut self, Refusal { status, message }: Refusal) -> Reply {
        self.counts.refused += 1;
        self.refusals.push(message.clone());
        Reply::error(status, &message)
    }

    fn fault(&mut self) -> Option<Reply> {
        let (share, random) = self.faults.as_mut()?;
        (random.f64() < *share).then(|| {
            self.counts.faults += 1;
            let half = Reply::text("a reply that never arrives whole");
            match random.u8(..6) {
                0 => Reply::status(429).header("retry-after-ms", "10"),
                1 => Reply::status(500),
                2 => Reply::status(529),
                3 => half.connection_lost(),
                4 => half.error_event(),
                _ => half.without_message_stop(),
            }
        })
    }

    fn scripted(&mut self, request: &Value) -> Result<Reply, Refusal> {
        let texts = documents(request);
        let script = self.scripts.iter_mut().rev().find(|(needle, _)| texts.iter().any(|text| text.contains(needle)));
        let reply = match script {
            Some((_, replies)) if replies.len() > 1 => replies.pop_front(),
            Some((_, replies)) => replies.front().cloned(),
            None => self.otherwise.as_mut().map(|reply| reply(request)),
        };
        reply.ok_or_else(|| Refusal::from("the mock has no script for this request"))
    }
}

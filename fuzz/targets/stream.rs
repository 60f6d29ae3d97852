//! The host's reading of a streamed reply. However the body is cut into chunks, the outcome must be the same.

#![no_main]
#![expect(dead_code, reason = "the host's files hold more than the stream uses")]

#[path = "../../host/src/claude"]
mod claude {
    mod error;
    mod events;
    mod lines;
    mod reply;
    mod stream;

    use reply::{Answer, Reply};
    use tokio::runtime::{Builder, Runtime};

    thread_local! {
        static RUNTIME: Runtime = Builder::new_current_thread().enable_time().build().unwrap();
    }

    /// The reply so far, and the fault if there was one.
    pub fn assemble(body: &[u8], chunk: usize) -> (Reply, Option<String>) {
        let (mut reply, chunks) = (Reply::default(), futures::stream::iter(body.chunks(chunk).map(Ok)));
        let outcome = RUNTIME.with(|runtime| runtime.block_on(stream::read(events::server_sent(chunks), &mut reply)));
        if outcome.is_ok() {
            assert!(String::from_utf8_lossy(body).contains("message_stop"), "an unfinished stream gave a reply");
            assert!(!matches!(reply.answer(), Answer::ToolInput(input) if !input.is_object()));
            std::hint::black_box((reply.as_turn(), reply.refusal(), reply.tool_use_ids().count(), reply.usage.total()));
        }
        (reply, outcome.err().map(|fault| format!("{fault:?}")))
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&[.., chunk], body)) = bytes.split_first_chunk::<3>() else { return };
    assert_eq!(claude::assemble(body, usize::from(chunk) + 1), claude::assemble(body, usize::MAX));
});

//! Ctrl-C, for the commands that pay for calls.

use std::time::Duration;

use indicatif::ProgressBar;

use super::terminal::note;

/// How long an interrupted run waits for the replies that it has paid for.
pub const GRACE: Duration = Duration::from_secs(20);
/// The reason with which an interrupt stops a client.
pub const INTERRUPTED: &str = "interrupted";

/// A signal calls `stop`, which should let `work` end soon. After [`GRACE`] or a second signal it is abandoned.
pub async fn until_abandoned<T>(work: impl Future<Output = T>, bar: &ProgressBar, stop: impl FnOnce()) -> Option<T> {
    let interruption = async {
        stop_signal().await;
        stop();
        bar.suspend(|| note("waiting for the calls in flight; interrupt again to abandon them"));
        let _ = tokio::time::timeout(GRACE, stop_signal()).await;
    };
    tokio::select! {
        biased;
        () = interruption => None,
        finished = work => Some(finished),
    }
}

/// Ctrl-C, or a service manager's request to stop.
pub async fn stop_signal() {
    #[cfg(unix)]
    if let Ok(mut terminate) = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate()) {
        return tokio::select! {
            Ok(()) = tokio::signal::ctrl_c() => {}
            _ = terminate.recv() => {}
        };
    }
    if tokio::signal::ctrl_c().await.is_err() {
        std::future::pending::<()>().await;
    }
}

//! Work that waits. It runs on other threads and tells Python of each event, so that Python alone decides how to
//! wait for it: in a thread, where Ctrl-C works, or in an event loop.

use std::{
    panic::AssertUnwindSafe,
    sync::{Arc, Mutex, PoisonError},
};

use anyhow::{Result, anyhow};
use futures::FutureExt;
use pyo3::prelude::*;
use tokio::{sync::oneshot, task::AbortHandle};

use crate::{failure, shared::Shared};

#[pyclass(frozen, module = "reread._native")]
pub struct Job {
    task: AbortHandle,
    caller: Arc<Caller>,
}

/// The Python side of a job.
pub struct Caller {
    /// It takes the name of an event and its value.
    notify: Py<PyAny>,
    waiting: Mutex<Option<oneshot::Sender<String>>>,
}

#[pymethods]
impl Job {
    /// For the event `ask`.
    fn answer(&self, reply: String) {
        if let Some(waiting) = self.caller.waiting.lock().unwrap_or_else(PoisonError::into_inner).take() {
            let _ = waiting.send(reply);
        }
    }

    fn cancel(&self) {
        self.task.abort();
    }
}

impl Job {
    /// It ends with the event `done` or `error`.
    pub fn start<T, F>(notify: Py<PyAny>, work: impl FnOnce(&'static Shared, Arc<Caller>) -> F) -> PyResult<Self>
    where
        T: for<'py> IntoPyObject<'py>,
        F: Future<Output = Result<T>> + Send + 'static,
    {
        let (shared, caller) =
            (Shared::get().map_err(failure)?, Arc::new(Caller { notify, waiting: Mutex::default() }));
        let (work, told) = (AssertUnwindSafe(work(shared, caller.clone())).catch_unwind(), caller.clone());
        let task = shared.runtime.spawn(async move {
            match work.await.unwrap_or_else(|_| Err(anyhow!("reread has a bug, and this call has stopped"))) {
                Ok(value) => told.tell("done", value),
                Err(error) => told.tell("error", failure(error)),
            }
        });
        Ok(Self { task: task.abort_handle(), caller })
    }
}

impl Caller {
    /// Nobody may be left to hear it.
    pub fn tell(&self, event: &str, value: impl for<'py> IntoPyObject<'py>) {
        Python::try_attach(|py| drop(self.notify.call1(py, (event, value))));
    }

    pub fn ask(&self, request: String) -> oneshot::Receiver<String> {
        let (sender, receiver) = oneshot::channel();
        *self.waiting.lock().unwrap_or_else(PoisonError::into_inner) = Some(sender);
        self.tell("ask", request);
        receiver
    }
}

//! When the next call may start: backoff that the whole run shares, the token budget, and stopping.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::{
    sync::{Notify, watch},
    time::Instant,
};

use super::{Error, Usage};

const LONGEST_BACKOFF: Duration = Duration::from_secs(8);
/// So many calls in a row that used up their tries mean an outage, not a troublesome document.
const OUTAGE: u32 = 3;

pub(super) struct Pace {
    budget: Option<u64>,
    state: Mutex<State>,
    call_ended: Notify,
    stopped: watch::Sender<Option<String>>,
}

#[derive(Default)]
struct State {
    paused_until: Option<Instant>,
    faults_in_a_row: u32,
    given_up_in_a_row: u32,
    spent: Usage,
    in_flight: u64,
    dearest_call: u64,
}

/// One try in flight, which the budget counts as the dearest so far.
pub(super) struct Turn<'a>(&'a Pace);

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.0.state().in_flight -= 1;
        self.0.call_ended.notify_waiters();
    }
}

impl Pace {
    pub fn new(budget: Option<u64>) -> Self {
        Self { budget, state: Mutex::default(), call_ended: Notify::new(), stopped: watch::Sender::new(None) }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits until no pause is in force and the budget has room for one more call.
    pub async fn turn(&self) -> Result<Turn<'_>, Error> {
        loop {
            self.unpaused().await?;
            let call_ended = self.call_ended.notified();
            {
                let mut state = self.state();
                if self.room(&state).is_none_or(|calls| calls > state.in_flight) {
                    state.in_flight += 1;
                    return Ok(Turn(self));
                }
                if state.in_flight == 0 {
                    return Err(self.stop(self.out_of_budget(state.spent)));
                }
            }
            call_ended.await;
        }
    }

    /// How many more calls the budget allows. It fails, without stopping the run, when that is none.
    pub fn affordable_calls(&self) -> Result<u64, Error> {
        let state = self.state();
        match self.room(&state) {
            Some(0) => Err(Error::Stopped(self.out_of_budget(state.spent))),
            calls => Ok(calls.unwrap_or(u64::MAX)),
        }
    }

    /// Until a call has ended, its cost is unknown, and so it goes alone.
    fn room(&self, state: &State) -> Option<u64> {
        let left = self.budget?.saturating_sub(state.spent.total());
        Some(left.checked_div(state.dearest_call).unwrap_or(left.min(1)))
    }

    fn out_of_budget(&self, spent: Usage) -> String {
        let budget = self.budget.unwrap_or_default();
        format!("the token budget has no room for another call: {} of {budget} are spent", spent.total())
    }

    pub async fn unpaused(&self) -> Result<(), Error> {
        loop {
            if let Some(reason) = self.stop_reason() {
                return Err(Error::Stopped(reason));
            }
            let paused_until = self.state().paused_until;
            match paused_until.and_then(|end| end.checked_duration_since(Instant::now())) {
                // Calls that waited together must not all start together.
                Some(left) => self.sleep(left.mul_f64(1.0 + fastrand::f64() / 4.0)).await?,
                None => return Ok(()),
            }
        }
    }

    pub fn spend(&self, usage: Usage) {
        let mut state = self.state();
        state.spent += usage;
        state.dearest_call = state.dearest_call.max(usage.total());
    }

    pub fn spent(&self) -> Usage {
        self.state().spent
    }

    pub fn succeeded(&self) {
        let mut state = self.state();
        (state.faults_in_a_row, state.given_up_in_a_row) = (0, 0);
    }

    /// Notes a transport fault, and says how long the call that met it waits. Everybody waits as long when
    /// the API throttles; otherwise for a time that doubles with each fault in a row.
    pub fn faulted(&self, base: Duration, earlier_tries: u32, asked: Option<Duration>, throttled: bool) -> Duration {
        let doubled = |times: u32| base.saturating_mul(1 << times.min(16)).min(LONGEST_BACKOFF);
        let wait = asked.unwrap_or_else(|| doubled(earlier_tries).mul_f64(1.0 - fastrand::f64() / 4.0));
        let mut state = self.state();
        let pause = if throttled { wait } else { (doubled(state.faults_in_a_row) / 16).min(wait) };
        state.faults_in_a_row += 1;
        state.paused_until = state.paused_until.max(Some(Instant::now() + pause));
        wait
    }

    pub fn gave_up(&self, cause: String) -> Error {
        let mut state = self.state();
        state.given_up_in_a_row += 1;
        if state.given_up_in_a_row >= OUTAGE { self.stop(cause) } else { Error::Failed(cause) }
    }

    /// The first reason given is the one that stands.
    pub fn stop(&self, reason: String) -> Error {
        let mut standing = String::new();
        self.stopped.send_modify(|stopped| standing.clone_from(stopped.get_or_insert(reason)));
        Error::Stopped(standing)
    }

    pub fn stop_reason(&self) -> Option<String> {
        self.stopped.borrow().clone()
    }

    /// Ends early, with an error, when the run stops.
    pub async fn sleep(&self, time: Duration) -> Result<(), Error> {
        let mut stopped = self.stopped.subscribe();
        let _ = tokio::time::timeout(time, stopped.wait_for(Option::is_some)).await;
        self.stop_reason().map_or(Ok(()), |reason| Err(Error::Stopped(reason)))
    }
}

//! Why calls are held up, for those who would otherwise wait in silence through every timeout and retry.

use std::{
    pin::pin,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::time::{Instant, timeout};

/// A shorter spell is not worth a message.
const NOTICEABLE: Duration = Duration::from_secs(5);
const REMINDER: Duration = Duration::from_secs(240);

pub(super) struct Delay {
    tell: Option<fn(&str)>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    calls: usize,
    spell: Option<Spell>,
}

struct Spell {
    cause: String,
    since: Instant,
    told_at: Option<Instant>,
}

/// A call, from its first try to its last.
pub(super) struct Calling<'a>(&'a Delay);

impl Drop for Calling<'_> {
    fn drop(&mut self) {
        let mut state = self.0.state();
        state.calls -= 1;
        if state.calls == 0 {
            state.spell = None;
        }
    }
}

impl Delay {
    pub fn new(tell: Option<fn(&str)>) -> Self {
        Self { tell, state: Mutex::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn calling(&self) -> Calling<'_> {
        self.state().calls += 1;
        Calling(self)
    }

    pub fn cause(&self) -> Option<String> {
        self.state().spell.as_ref().map(|spell| spell.cause.clone())
    }

    /// `lasts` is the time that this fault has cost, or is about to.
    pub fn note(&self, cause: String, lasts: Duration) {
        let mut state = self.state();
        let new = || Spell { cause: String::new(), since: Instant::now(), told_at: None };
        let spell = state.spell.get_or_insert_with(new);
        spell.cause = cause;
        if spell.told_at.map_or(spell.since.elapsed() + lasts >= NOTICEABLE, |told| told.elapsed() >= REMINDER) {
            spell.told_at = Some(Instant::now());
            tracing::warn!(cause = spell.cause, "calls are held up");
            self.tell.inspect(|tell| tell(&spell.cause));
        }
    }

    pub fn end(&self) {
        self.state().spell = None;
    }

    /// Waits for `answer` however long it takes, and notes when that is longer than `usual`.
    pub async fn watch<T>(&self, usual: Duration, answer: impl Future<Output = T>) -> T {
        let mut answer = pin!(answer);
        if let Ok(answer) = timeout(usual, &mut answer).await {
            return answer;
        }
        self.note(format!("the API has been silent for over {} seconds", usual.as_secs()), usual);
        answer.await
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[tokio::test]
    async fn a_silence_is_noted_while_it_lasts_and_a_spell_is_told_once() {
        static TOLD: AtomicUsize = AtomicUsize::new(0);
        let delay = Delay::new(Some(|_| _ = TOLD.fetch_add(1, Ordering::Relaxed)));
        let calling = delay.calling();
        let until_noted = async {
            while delay.cause().is_none() {
                tokio::task::yield_now().await;
            }
        };
        delay.watch(Duration::from_millis(1), until_noted).await;
        assert!(delay.cause().unwrap().contains("silent"));
        (0..3).for_each(|_| delay.note("overloaded".to_owned(), NOTICEABLE));
        assert_eq!(TOLD.load(Ordering::Relaxed), 1);
        drop(calling);
        assert_eq!(delay.cause(), None);
    }
}

//! Files that a person looks at before anything is stored. They are only in memory, and a page that finds its file
//! gone sends it again.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use axum::http::StatusCode;

use super::Problem;
use crate::extract::Document;

const MOST_BYTES: usize = 128 << 20;
const LIFETIME: Duration = Duration::from_secs(30 * 60);

struct Preview {
    id: String,
    document: Arc<Document>,
    bytes: usize,
    since: Instant,
}

/// The latest first.
#[derive(Default)]
pub struct Previews(Mutex<VecDeque<Preview>>);

impl Previews {
    pub fn keep(&self, id: String, document: Document, bytes: usize) {
        let (mut kept, mut total) = (self.live(), bytes);
        kept.retain(|other| {
            total += other.bytes;
            other.id != id && total <= MOST_BYTES
        });
        kept.push_front(Preview { id, document: Arc::new(document), bytes, since: Instant::now() });
    }

    pub fn get(&self, id: &str) -> Result<Arc<Document>, Problem> {
        let found = self.live().iter().find(|preview| preview.id == id).map(|preview| preview.document.clone());
        found
            .ok_or_else(|| Problem::new(StatusCode::GONE, "the server no longer has this preview: send the file again"))
    }

    fn live(&self) -> MutexGuard<'_, VecDeque<Preview>> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.retain(|preview| preview.since.elapsed() < LIFETIME);
        kept
    }
}

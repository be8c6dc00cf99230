//! Work done off the drawing thread, and the token that cancels it. Dropping a job cancels it, and nothing that it
//! still reports is heard.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, TryRecvError};
use std::time::{Duration, Instant};

/// Long work looks at this now and then, to learn whether it is still wanted. Clones are cancelled together.
#[derive(Clone, Debug)]
pub struct Cancel {
    is_cancelled: Arc<AtomicBool>,
    deadline: Option<Instant>,
}

/// The error of work that was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

impl Cancel {
    /// A new token with no deadline, which nothing cancels by itself. Calling [`Self::cancel`] on it, or on a clone,
    /// still does.
    pub fn never() -> Self {
        Self { is_cancelled: Arc::default(), deadline: None }
    }

    /// A token that is cancelled when this one is, or else at the deadline.
    pub fn or_at(&self, deadline: Instant) -> Self {
        let earliest = self.deadline.map_or(deadline, |own| own.min(deadline));
        Self { is_cancelled: Arc::clone(&self.is_cancelled), deadline: Some(earliest) }
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed) || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    pub fn check(&self) -> Result<(), Cancelled> {
        if self.is_cancelled() { Err(Cancelled) } else { Ok(()) }
    }
}

pub struct Job<T> {
    results: Receiver<T>,
    cancel: Cancel,
    is_done: bool,
}

impl<T: Send + 'static> Job<T> {
    /// `work` is handed its token, and a way to report results ahead of its last: its progress. Work that can fail
    /// gives a `Result`.
    pub fn spawn(work: impl FnOnce(&Cancel, &mut dyn FnMut(T)) -> T + Send + 'static) -> Self {
        let (sender, results) = mpsc::channel();
        let cancel = Cancel::never();
        let token = cancel.clone();
        std::thread::spawn(move || {
            // Sending fails only when the job has been dropped.
            let mut report = |result| {
                let _ = sender.send(result);
            };
            let last = work(&token, &mut report);
            report(last);
        });
        Self { results, cancel, is_done: false }
    }

    /// Cancels it, and waits a while for its last result. For work that must not be cut off half way.
    pub fn stop_within(self, timeout: Duration) -> Option<T> {
        self.cancel.cancel();
        let deadline = Instant::now() + timeout;
        let mut last = None;
        while let Ok(result) = self.results.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            last = Some(result);
        }
        last
    }

    /// Waits for its last result, for as long as `keeps_waiting` says so. That is asked every `patience`.
    pub fn wait_while(self, patience: Duration, mut keeps_waiting: impl FnMut() -> bool) -> Option<T> {
        let mut last = None;
        while keeps_waiting() {
            match self.results.recv_timeout(patience) {
                Ok(result) => last = Some(result),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return last,
            }
        }
        None
    }

    /// The newest result since the last look.
    fn newest_result(&mut self) -> Option<T> {
        let mut newest = None;
        loop {
            match self.results.try_recv() {
                Ok(result) => newest = Some(result),
                Err(error) => {
                    self.is_done = error == TryRecvError::Disconnected;
                    return newest;
                }
            }
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// The newest result of the job in this slot, which is emptied once the job is done.
pub fn poll<T: Send + 'static>(slot: &mut Option<Job<T>>) -> Option<T> {
    let newest = slot.as_mut()?.newest_result();
    slot.take_if(|job| job.is_done);
    newest
}

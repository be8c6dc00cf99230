//! Work done off the drawing thread. Dropping a job tells it to stop, and nothing that it still says is heard.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

pub struct Job<T> {
    results: Receiver<T>,
    stop: Arc<AtomicBool>,
    done: bool,
}

impl<T: Send + 'static> Job<T> {
    /// `work` is handed a test of whether to stop, and a way to report results ahead of its last: its progress. Work
    /// that can fail gives a `Result`.
    pub fn start(work: impl FnOnce(&dyn Fn() -> bool, &mut dyn FnMut(T)) -> T + Send + 'static) -> Self {
        let (sender, results) = mpsc::channel();
        let stop = Arc::new(AtomicBool::new(false));
        let stopped = Arc::clone(&stop);
        std::thread::spawn(move || {
            let last = work(&|| stopped.load(Ordering::Relaxed), &mut |early| _ = sender.send(early));
            let _ = sender.send(last);
        });
        Self { results, stop, done: false }
    }

    /// Tells it to stop, and waits a while for its last result. For work that must not be cut off half way.
    pub fn stop_within(self, patience: Duration) -> Option<T> {
        self.stop.store(true, Ordering::Relaxed);
        let deadline = Instant::now() + patience;
        std::iter::from_fn(|| self.results.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()).last()
    }

    /// The newest result since the last look.
    fn news(&mut self) -> Option<T> {
        let mut newest = None;
        loop {
            match self.results.try_recv() {
                Ok(result) => newest = Some(result),
                Err(error) => {
                    self.done = error == TryRecvError::Disconnected;
                    return newest;
                }
            }
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

/// The news of the job in this slot, which is emptied once the job is done.
pub fn poll<T: Send + 'static>(slot: &mut Option<Job<T>>) -> Option<T> {
    let news = slot.as_mut()?.news();
    slot.take_if(|job| job.done);
    news
}

//! Work done off the drawing thread. Dropping a job tells it to stop, and nothing that it still says is heard.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};

pub struct Job<T> {
    results: Receiver<T>,
    stop: Arc<AtomicBool>,
    done: bool,
    /// Dropping it waits for its result.
    must_finish: bool,
}

impl<T: Send + 'static> Job<T> {
    /// `work` is handed a test of whether to stop, and a way to report results ahead of its last.
    pub fn start(work: impl FnOnce(&dyn Fn() -> bool, &mut dyn FnMut(T)) -> T + Send + 'static) -> Self {
        let (sender, results) = mpsc::channel();
        let stop = Arc::new(AtomicBool::new(false));
        let stopped = Arc::clone(&stop);
        // If no thread can be had, the job is simply done without a result.
        let _ = std::thread::Builder::new().spawn(move || {
            let last = work(&|| stopped.load(Ordering::Relaxed), &mut |early| _ = sender.send(early));
            let _ = sender.send(last);
        });
        Self { results, stop, done: false, must_finish: false }
    }

    /// For work that leaves something behind, such as a file: not even quitting cuts it short.
    pub fn to_finish(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let mut job = Self::start(|_, _| work());
        job.must_finish = true;
        job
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
        if self.must_finish {
            let _ = self.results.recv();
        }
    }
}

/// The news of the job in this slot, which is emptied once the job is done.
pub fn poll<T: Send + 'static>(slot: &mut Option<Job<T>>) -> Option<T> {
    let news = slot.as_mut()?.news();
    slot.take_if(|job| job.done);
    news
}

//! A limit on a process's time. It goes by processor time, so that a busy machine fails nobody. It also holds the
//! process to its limit on memory, which macOS does not enforce.

use std::time::{Duration, Instant};

use serde::Deserialize;

use super::child::Process;

/// How long to wait for output before looking at the watchdog and the cancel token again.
pub const POLL: Duration = Duration::from_millis(20);
/// Asking the system is slow, so most calls end before it is first asked.
const BETWEEN_READINGS: Duration = Duration::from_millis(200);
/// A process that sleeps, or waits for what never comes, uses up no time. It is given up once it has had less than one
/// part in `IDLE_SHARE` of a processor, for as long as its limit and at least for `SHORTEST_IDLE`.
const IDLE_SHARE: u32 = 100;
const SHORTEST_IDLE: Duration = Duration::from_secs(10);

/// A limit that a program has reached. Only a probe inside it can tell the depth and the steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Exceeded {
    Depth,
    Steps,
    Time,
    Printed,
    Memory,
}

#[derive(Clone, Copy)]
struct Reading {
    at: Instant,
    used: Duration,
}

pub struct Watchdog {
    limit: Duration,
    started: Instant,
    last_read: Instant,
    /// What the process had used by the first reading is not counted.
    first: Option<Reading>,
    /// The last reading by which the process had done some work.
    last_busy: Option<Reading>,
}

impl Watchdog {
    pub fn start(limit: Duration) -> Self {
        let now = Instant::now();
        Self { limit, started: now, last_read: now, first: None, last_busy: None }
    }

    pub fn exceeded(&mut self, process: &Process) -> Option<Exceeded> {
        if self.last_read.elapsed() < BETWEEN_READINGS {
            return None;
        }
        self.last_read = Instant::now();
        let is_out_of_time = match process.usage() {
            Some(usage) if process.most_memory.is_some_and(|most| usage.memory > most) => {
                return Some(Exceeded::Memory);
            }
            Some(usage) => self.is_out_of_time(usage.processor_time),
            None => self.started.elapsed() > self.longest_idle().saturating_mul(2),
        };
        is_out_of_time.then_some(Exceeded::Time)
    }

    /// The process had to wait for us for this long.
    pub fn excuse_idling(&mut self, wait: Duration) {
        self.started += wait;
        if let Some(last_busy) = &mut self.last_busy {
            last_busy.at += wait;
        }
    }

    fn longest_idle(&self) -> Duration {
        self.limit.max(SHORTEST_IDLE)
    }

    fn is_out_of_time(&mut self, used: Duration) -> bool {
        let longest_idle = self.longest_idle();
        let now = Reading { at: self.last_read, used };
        let first = *self.first.get_or_insert(now);
        let last_busy = self.last_busy.get_or_insert(now);
        if used.abs_diff(last_busy.used) > longest_idle / IDLE_SHARE {
            *last_busy = now;
        }
        used.saturating_sub(first.used) > self.limit || now.at - last_busy.at > longest_idle
    }
}

//! How a long job is spread over cores and machines.

use std::str::FromStr;

use crate::words::{Refusal, excerpt, refusal};

/// One of `of` even parts of a job. `index` counts from 0; users count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub index: u64,
    pub of: u64,
}

impl Shard {
    pub const WHOLE: Self = Self { index: 0, of: 1 };
}

impl FromStr for Shard {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        if let Some((part, of)) = text.split_once('/')
            && let (Ok(part), Ok(of)) = (part.parse(), of.parse())
            && (1..=of).contains(&part)
        {
            return Ok(Self { index: part - 1, of });
        }
        Err(refusal!("bad-shard", text = excerpt(text)))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Work {
    /// The most threads to use.
    pub threads: usize,
    pub shard: Shard,
}

impl Work {
    /// Threads for a job of this many pieces, and never more of them than pieces.
    pub fn pool(self, pieces: u64) -> Result<rayon::ThreadPool, Refusal> {
        let threads = pieces.clamp(1, self.threads as u64) as usize;
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.map_err(|error| refusal!("no-threads", cause = error.to_string()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pool_has_no_more_threads_than_pieces_of_work() {
        let threads =
            |threads, pieces| Work { threads, shard: Shard::WHOLE }.pool(pieces).unwrap().current_num_threads();
        assert_eq!([threads(1024, 3), threads(2, 1000), threads(4, 0)], [3, 2, 1]);
    }
}

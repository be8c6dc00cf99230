//! A run's counts, under the names that `trace --summary` and `compare` print.

use serde::Serialize;

use crate::search::Counts;

#[derive(Serialize)]
pub struct Totals {
    pub steps: u64,
    pub calls: u64,
    pub placements: u64,
    pub rejections: u64,
    pub solutions: u64,
}

impl From<Counts> for Totals {
    fn from(Counts { steps, calls, placements, rejections, solutions, .. }: Counts) -> Self {
        Self { steps, calls, placements, rejections, solutions }
    }
}

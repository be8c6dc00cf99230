//! How much work a search may do. Each kind of work has a fixed price, which is about its microseconds on a laptop.

use std::cell::Cell;
use std::time::Duration;

use crate::languages::Language;
use crate::words::{Refusal, refusal};

/// Names a stop by the clock. There is none unless it is set.
const LIMIT_VARIABLE: &str = "TUI_BACKTRACK_FIX_SECONDS";
const MOST_SECONDS: u64 = 3600;

const WHOLE_BUDGET: u64 = 13_000_000;

/// The prices, for a language that is loaded as text and for one that is compiled.
struct Prices {
    /// Of each byte of the text that is built or loaded.
    byte: u64,
    /// Of making the globals afresh.
    restart: u64,
    call: u64,
    thousand_steps: u64,
}

const LOADED: Prices = Prices { byte: 2, restart: 500, call: 150, thousand_steps: 400 };
const COMPILED: Prices = Prices { byte: 9, restart: 2500, call: 100, thousand_steps: 20 };
/// Of starting an interpreter. A compiled language states what its build takes.
const STARTING: u64 = 100_000;
/// Of listing a draft's edits, and of reading one edited text.
const LISTING_A_BYTE: u64 = 50;
const READING_A_BYTE: u64 = 1;
/// Of reading and judging an answer that should not be there. A wrong search can give thousands.
const EXTRA_ANSWER: u64 = 20;
/// Of a call that was stopped by the processor's clock, and so counted no steps.
const STUCK_CALL: u64 = 1_000_000;
const FILLING_A_MEGABYTE: u64 = 500;

pub struct Budget {
    prices: &'static Prices,
    build: u64,
    spent: Cell<u64>,
}

impl Budget {
    pub fn new(language: Language) -> Self {
        let prices = if language.can_reload() { &LOADED } else { &COMPILED };
        let build = language.idioms().switches.as_ref().map_or(STARTING, |it| 1000 * it.build_milliseconds);
        Self { prices, build, spent: Cell::new(0) }
    }

    pub fn is_spent(&self) -> bool {
        self.spent.get() >= WHOLE_BUDGET
    }

    /// From 0 to about 1.
    pub fn share_spent(&self) -> f32 {
        self.spent.get() as f32 / WHOLE_BUDGET as f32
    }

    pub fn share_of_a_build(&self) -> f32 {
        self.build as f32 / WHOLE_BUDGET as f32
    }

    fn pay(&self, price: u64) {
        self.spent.set(self.spent.get() + price);
    }

    pub fn pay_for_listing(&self, text: &str) {
        self.pay(LISTING_A_BYTE * text.len() as u64);
    }

    pub fn pay_for_reading(&self, text: &str) {
        self.pay(READING_A_BYTE * text.len() as u64);
    }

    pub fn pay_for_build(&self, text: &str) {
        self.pay(self.build + self.prices.byte * text.len() as u64);
    }

    pub fn pay_for_load(&self, text: &str) {
        self.pay(self.prices.restart + self.prices.byte * text.len() as u64);
    }

    pub fn pay_for_restart(&self) {
        self.pay(self.prices.restart);
    }

    pub fn pay_for_call(&self, steps: u64) {
        self.pay(self.prices.call + self.prices.thousand_steps * steps / 1000);
    }

    pub fn pay_for_extra_answers(&self, count: usize) {
        self.pay(EXTRA_ANSWER * count as u64);
    }

    pub fn pay_for_filled_memory(&self, bytes: u64) {
        self.pay(FILLING_A_MEGABYTE * (bytes >> 20));
    }

    pub fn pay_for_stuck_call(&self) {
        self.pay(STUCK_CALL);
    }
}

pub fn time_limit() -> Result<Option<Duration>, Refusal> {
    let Some(text) = std::env::var_os(LIMIT_VARIABLE) else { return Ok(None) };
    match text.to_str().and_then(|text| text.parse().ok()) {
        Some(seconds @ 1..=MOST_SECONDS) => Ok(Some(Duration::from_secs(seconds))),
        _ => Err(refusal!("check-bad-limit", name = LIMIT_VARIABLE, most = MOST_SECONDS)),
    }
}

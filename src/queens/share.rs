//! Which middles and splits make up one part of a count. It depends on the board and the part's numbers alone.
//!
//! The splits are cut into slices, and a *piece* is one slice around one middle. A part is a run of pieces, listed
//! slice by slice. Middles and splits both come in scattered order, so any run is a fair sample of the work: parts are
//! even, and the time left is a good guess.

use std::ops::Range;

/// A part has many pieces so that their sizes average out, but each piece builds its middle's tables anew. So a part
/// gets the most only while slices stay long enough to be worth their tables.
const FEWEST_PIECES: u128 = 1 << 10;
const MOST_PIECES: u128 = 1 << 14;
const LONG_SLICE: u128 = 1 << 10;

pub struct Share {
    middles: Scatter,
    splits: u128,
    slices: u128,
    pieces: Range<u128>,
}

impl Share {
    pub fn new(middles: u64, splits: usize, index: u64, of: u64) -> Self {
        let index = u128::from(index);
        let of = u128::from(of);
        let splits = splits as u128;
        let slices_for = |pieces: u128| (of * pieces).div_ceil(middles.into()).min(of).min(splits);
        let slices = (splits / LONG_SLICE).clamp(slices_for(FEWEST_PIECES), slices_for(MOST_PIECES));
        let pieces = slices * u128::from(middles);
        Self { middles: Scatter::new(middles), splits, slices, pieces: pieces * index / of..pieces * (index + 1) / of }
    }

    /// Each piece: its middle's number, and the positions of its splits.
    pub fn pieces(&self) -> impl Iterator<Item = (u64, impl ExactSizeIterator<Item = usize>)> {
        self.pieces.clone().map(|piece| {
            let (middle, slice) = self.locate(piece);
            // Each middle starts one slice further round, or a part would meet the same few splits every time.
            let offset = (u128::from(middle) * self.splits / self.slices % self.splits) as usize;
            let splits = self.splits as usize;
            (self.middles.at(middle), slice.map(move |position| (position + offset) % splits))
        })
    }

    /// The number of splits in all the pieces.
    pub fn length(&self) -> u64 {
        let before = |piece| {
            let (middle, splits) = self.locate(piece);
            splits.start as u64 * self.middles.length + splits.len() as u64 * middle
        };
        before(self.pieces.end) - before(self.pieces.start)
    }

    fn locate(&self, piece: u128) -> (u64, Range<usize>) {
        let middles = u128::from(self.middles.length);
        let start = |slice| (self.splits * slice / self.slices) as usize;
        ((piece % middles) as u64, start(piece / middles)..start(piece / middles + 1))
    }
}

/// A fixed order of `0..length` in which every run is spread over the whole: it steps by the golden section.
pub struct Scatter {
    length: u64,
    step: u64,
}

impl Scatter {
    pub fn new(length: u64) -> Self {
        const GOLDEN_SECTION_IN_MILLIONTHS: u64 = 618_034;
        let mut step = length * GOLDEN_SECTION_IN_MILLIONTHS / 1_000_000;
        while common_divisor(step, length) != 1 {
            step += 1;
        }
        Self { length, step }
    }

    pub fn at(&self, position: u64) -> u64 {
        (u128::from(position) * u128::from(self.step) % u128::from(self.length)) as u64
    }
}

fn common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

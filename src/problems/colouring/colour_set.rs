//! A set of colours that is made without allocating, since looking ahead makes many at every step.

/// Colour `c` is bit `c % 64` of word `c / 64`. There is room for the most colours.
#[derive(Default)]
pub struct ColourSet {
    words: [u64; 16],
    count: u32,
}

impl ColourSet {
    pub fn insert(&mut self, colour: usize) {
        self.count += u32::from(!self.contains(colour));
        self.words[colour / 64] |= 1 << (colour % 64);
    }

    pub fn contains(&self, colour: usize) -> bool {
        self.words[colour / 64] >> (colour % 64) & 1 == 1
    }

    pub fn count(&self) -> u32 {
        self.count
    }
}

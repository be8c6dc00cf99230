//! An array of flags, such as `used`. Flag `i` is bit `i % 64` of word `i / 64`,
//! so that a run of set flags is counted in one go.

/// Has room for the longest list.
#[derive(Clone, Default)]
pub struct Flags([u64; 16]);

impl Flags {
    #[inline]
    pub fn is_set(&self, i: usize) -> bool {
        self.0[i / 64] >> (i % 64) & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, i: usize) {
        self.0[i / 64] |= 1 << (i % 64);
    }

    #[inline]
    pub fn clear(&mut self, i: usize) {
        self.0[i / 64] &= !(1 << (i % 64));
    }

    /// How many in a row are set from `i` on, as far as its word goes.
    #[inline]
    pub fn set_from(&self, i: usize) -> u32 {
        (self.0[i / 64] >> (i % 64)).trailing_ones()
    }
}

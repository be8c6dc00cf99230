//! Reading the value of one option.

use std::ops::RangeInclusive;

use crate::sudoku::Size;
use crate::words::{Refusal, excerpt, refusal, ungrouped};

pub fn size(text: &str) -> Result<Size, Refusal> {
    text.parse().ok().and_then(Size::of_side).ok_or_else(|| {
        let known = Size::ALL.map(|size| size.side().to_string()).join(", ");
        refusal!("cli-bad-size", text = excerpt(text), known = known)
    })
}

/// Reads a whole number. Its digits may be grouped, as the player shows them.
pub fn number(range: RangeInclusive<u64>) -> impl Fn(&str) -> Result<u64, Refusal> + Clone {
    move |text| match ungrouped(text) {
        Some(number) if range.contains(&number) => Ok(number),
        _ => {
            let least = range.start().to_string();
            let most = range.end().to_string();
            Err(refusal!("cli-not-in-range", text = excerpt(text), least = least, most = most))
        }
    }
}

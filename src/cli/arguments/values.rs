//! Reading the value of one option or argument.

use std::ffi::OsString;
use std::ops::RangeInclusive;

use clap::builder::{OsStringValueParser, TypedValueParser};

use super::negatives;
use crate::sudoku::Size;
use crate::words::{Refusal, excerpt, refusal, ungrouped};

pub fn as_typed() -> impl TypedValueParser<Value = OsString> {
    OsStringValueParser::new().map(negatives::unguard)
}

pub fn size(text: &str) -> Result<Size, Refusal> {
    text.parse().ok().and_then(Size::of_side).ok_or_else(|| {
        let known = Size::ALL.map(|size| size.side().to_string()).join(", ");
        refusal!("cli-bad-size", text = excerpt(text), known = known)
    })
}

/// Reads a whole number. Its digits may be grouped, as the player shows them.
pub fn number(range: RangeInclusive<u64>) -> impl Fn(&str) -> Result<u64, Refusal> + Clone {
    move |text| {
        let number = ungrouped(text).filter(|number| range.contains(number));
        let least = range.start().to_string();
        let most = range.end().to_string();
        number.ok_or_else(|| refusal!("cli-not-in-range", text = excerpt(text), least = least, most = most))
    }
}

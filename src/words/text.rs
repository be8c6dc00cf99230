//! Making numbers and users' text fit to show.

use unicode_normalization::UnicodeNormalization;

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Into<u128>) -> String {
    let digits = number.into().to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Reads a whole number whose digits may be grouped, as [`grouped`] shows them, or full-width.
pub fn ungrouped(text: &str) -> Option<u64> {
    text.nfkc().filter(|&mark| !", _".contains(mark)).collect::<String>().parse().ok()
}

/// Writes out the characters that a terminal would obey instead of show.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || reorders {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// A count in at most four cells: `950`, `1.2k`, `83M`.
pub fn brief(count: u64) -> String {
    let thousands = count.checked_ilog10().unwrap_or(0) / 3;
    let Some(unit) = " kMGTPE".chars().nth(thousands as usize).filter(|_| thousands > 0) else {
        return count.to_string();
    };
    let tenths = count / (1000u64.pow(thousands) / 10);
    if tenths < 100 && !tenths.is_multiple_of(10) {
        format!("{}.{}{unit}", tenths / 10, tenths % 10)
    } else {
        format!("{}{unit}", tenths / 10)
    }
}

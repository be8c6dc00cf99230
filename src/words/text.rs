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
    text.nfkc().filter(|&character| !", _".contains(character)).collect::<String>().parse().ok()
}

/// Replaces each control character with its escape, such as `\n`, so that a terminal shows it and does not obey it.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if is_printable(character) {
            shown.push(character);
        } else {
            shown.extend(character.escape_default());
        }
    }
    shown
}

pub fn is_printable(character: char) -> bool {
    let reorders_text = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    !character.is_control() && !reorders_text
}

/// The ASCII character that a full-width one stands for. Any other stays as it is.
pub fn half_width(character: char) -> char {
    const DISTANCE: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from((u32::from(character) - DISTANCE) as u8),
        _ => character,
    }
}

/// Like [`half_width`], and also for Chinese and typeset punctuation.
pub fn ascii_form(character: char) -> char {
    match character {
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '−' | '–' => '-',
        _ => half_width(character),
    }
}

/// A count in at most four cells: `950`, `1.2k`, `83M`.
pub fn brief(count: u64) -> String {
    let thousands = count.checked_ilog10().unwrap_or(0) / 3;
    if thousands == 0 {
        return count.to_string();
    }
    let unit = ['k', 'M', 'G', 'T', 'P', 'E'][thousands as usize - 1];
    // For 1,234 that is 12 tenths of a thousand. The decimal is shown only after a single digit.
    let tenths = count / (1000u64.pow(thousands) / 10);
    if tenths < 100 && !tenths.is_multiple_of(10) {
        format!("{}.{}{unit}", tenths / 10, tenths % 10)
    } else {
        format!("{}{unit}", tenths / 10)
    }
}

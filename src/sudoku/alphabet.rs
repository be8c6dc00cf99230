//! The ways in which people write the digits of a 12×12 or 16×16 grid.

use super::size::Size;

/// `.` for 0, the empty cell, then `1`–`9` and `A`–`G`.
pub fn digit_char(digit: u8) -> char {
    char::from(b".123456789ABCDEFG"[usize::from(digit)])
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Alphabet {
    /// `1`–`9`, then `A`–`G`. Smaller grids have no other.
    #[default]
    Usual,
    /// `0`–`F`
    FromZero,
    /// `A`–`P`
    Letters,
    /// `1`–`16`
    Numbers,
}

impl Alphabet {
    pub const ALL: [Self; 4] = [Self::Usual, Self::FromZero, Self::Letters, Self::Numbers];

    /// `.` for 0, the empty cell.
    pub fn symbol(self, digit: u8) -> String {
        match self {
            Self::Numbers if digit > 0 => digit.to_string(),
            _ => self.key(digit).into(),
        }
    }

    /// The one character that types each digit, from 1. The numbers past 9 are typed as letters.
    pub fn keys(self) -> &'static str {
        match self {
            Self::Usual | Self::Numbers => "123456789ABCDEFG",
            Self::FromZero => "0123456789ABCDEF",
            Self::Letters => "ABCDEFGHIJKLMNOP",
        }
    }

    /// `.` for 0, the empty cell.
    pub fn key(self, digit: u8) -> char {
        match digit {
            0 => '.',
            _ => char::from(self.keys().as_bytes()[usize::from(digit) - 1]),
        }
    }

    /// The digit that a key types. Of `A` to `P` only capitals do, since the small letters are commands.
    pub fn digit_of(self, key: char) -> Option<u8> {
        let key = if self == Self::Letters { key } else { key.to_ascii_uppercase() };
        (1..=16).find(|&digit| self.key(digit) == key)
    }

    /// `0-F`
    pub fn range(self, size: Size) -> String {
        format!("{}-{}", self.symbol(1), self.symbol(size.side() as u8))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_types_its_digit() {
        let sixteen = Size::of_side(16).unwrap();
        assert_eq!(Alphabet::ALL.map(|alphabet| alphabet.range(sixteen)), ["1-G", "0-F", "A-P", "1-16"]);
        for alphabet in Alphabet::ALL {
            assert!((1..=16).all(|digit| alphabet.digit_of(alphabet.key(digit)) == Some(digit)));
            assert_eq!((alphabet.symbol(0), alphabet.digit_of('.')), (".".into(), None));
        }
        assert_eq!(Alphabet::ALL.map(|alphabet| alphabet.digit_of('a')), [Some(10), Some(11), None, Some(10)]);
    }
}

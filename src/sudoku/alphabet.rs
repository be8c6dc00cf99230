//! The ways in which people write the digits of a 12×12 or 16×16 grid.

use super::{Size, digit_char};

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

    /// The one character that types a digit. The numbers past 9 are typed as letters.
    pub fn key(self, digit: u8) -> char {
        match self {
            Self::FromZero if digit == 1 => '0',
            Self::FromZero if digit > 1 => digit_char(digit - 1),
            Self::Letters if digit > 0 => char::from(b'A' + digit - 1),
            _ => digit_char(digit),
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

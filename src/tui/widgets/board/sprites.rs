//! The queen, in several sizes. A character is a pixel: half a column by half a row.

type Art = &'static [&'static str];

#[rustfmt::skip]
const LARGE_QUEEN: Art = &[
    "       ##       ",
    "##    ####    ##",
    "###   ####   ###",
    " #### #### #### ",
    " ############## ",
    "  ############  ",
    "   ##########   ",
    " ############## ",
];
#[rustfmt::skip]
const MIDDLING_QUEEN: Art = &[
    "##    ##    ##",
    " ##  ####  ## ",
    " ############ ",
    "  ##########  ",
    "   ########   ",
    " ############ ",
];
#[rustfmt::skip]
const SMALL_QUEEN: Art = &[
    "#   ##   #",
    "## #### ##",
    " ######## ",
    "  ######  ",
    " ######## ",
];
#[rustfmt::skip]
const TINY_QUEEN: Art = &[
    "#  ##  #",
    "########",
    " ###### ",
];

#[derive(Clone, Copy)]
pub struct Sprite {
    art: Art,
    /// How many times its size it is drawn.
    times: i32,
}

impl Sprite {
    /// For a square of this many rows. `None` if only a character fits.
    pub fn queen(rows: i32) -> Option<Self> {
        let (art, times) = match rows {
            ..=1 => return None,
            2 => (TINY_QUEEN, 1),
            3 => (SMALL_QUEEN, 1),
            4 => (MIDDLING_QUEEN, 1),
            5 | 6 => (LARGE_QUEEN, 1),
            7..=9 => (MIDDLING_QUEEN, 2),
            10.. => (LARGE_QUEEN, 2),
        };
        Some(Self { art, times })
    }

    /// Whether it covers this pixel of a square, in the middle of which it stands.
    pub fn covers(self, x: i32, y: i32, [columns, rows]: [i32; 2]) -> bool {
        let left = columns - self.art[0].len() as i32 * self.times / 2;
        let top = rows - self.art.len() as i32 * self.times / 2;
        if x < left || y < top {
            return false;
        }
        let line = self.art.get(((y - top) / self.times) as usize);
        line.and_then(|line| line.as_bytes().get(((x - left) / self.times) as usize)) == Some(&b'#')
    }
}

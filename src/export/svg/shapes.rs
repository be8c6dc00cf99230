//! The elements that all figures are made of.

use quick_xml::escape::escape;
use unicode_width::UnicodeWidthStr;

pub const INK: &str = "#0f172a";
pub const QUIET: &str = "#556274";
pub const WHITE: &str = "#fff";
pub const SANS: &str = "'Helvetica Neue', Helvetica, Arial, 'PingFang SC', 'Microsoft YaHei', sans-serif";
pub const MONO: &str = "Menlo, Consolas, 'DejaVu Sans Mono', monospace";

pub const NOTE_SIZE: i32 = 13;
pub const CAPTION_SIZE: i32 = 15;

/// Elements that are drawn from 0, 0, and the room that they take.
pub struct Drawing {
    pub elements: Vec<String>,
    pub width: i32,
    pub height: i32,
}

impl Drawing {
    /// Moved to `x` and `y`, with its text centred on where it is put.
    pub fn at(self, x: i32, y: i32) -> Vec<String> {
        let open = format!(r#"<g transform="translate({x} {y})" font-family="{MONO}" text-anchor="middle">"#);
        [vec![open], self.elements, vec!["</g>".into()]].concat()
    }
}

#[derive(Clone, Copy)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub fn square(x: i32, y: i32, side: i32) -> Self {
        Self { x, y, width: side, height: side }
    }

    pub fn middle(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }
}

/// A column of a monospaced font is 0.6 of its size, and a wide character takes two.
pub fn measure(text: &str, size: i32) -> i32 {
    (text.width() as f32 * size as f32 * 0.61).ceil() as i32
}

/// A sentence in a sans-serif font is narrower.
pub fn measure_sans(text: &str, size: i32) -> i32 {
    (text.width() as f32 * size as f32 * 0.52).ceil() as i32
}

/// `y` is its baseline.
pub fn text(x: i32, y: i32, size: i32, colour: &str, content: &str) -> String {
    let content = escape(content);
    format!(r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}" xml:space="preserve">{content}</text>"#)
}

/// Text about its middle, made smaller if it is wider than `room`.
pub fn centred((x, y): (i32, i32), size: i32, room: i32, colour: &str, content: &str) -> String {
    let largest_that_fits = size * room / measure(content, size).max(1);
    let size = size.min(largest_that_fits).max(1);
    let half_of_a_digit = size * 7 / 20;
    text(x, y + half_of_a_digit, size, colour, content)
}

pub fn stroke(path: &str, colour: &str, width: f32) -> String {
    format!(r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#)
}

/// `more` is further attributes, each after a space.
pub fn rectangle(Area { x, y, width, height }: Area, round: i32, fill: &str, more: &str) -> String {
    format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{round}" fill="{fill}"{more}/>"#)
}

/// The attributes that give a rectangle a border.
pub fn outline(colour: &str, width: f32) -> String {
    format!(r#" stroke="{colour}" stroke-width="{width}""#)
}

pub fn chess_square_colour(row: i32, col: i32) -> &'static str {
    if (row + col) % 2 == 0 { "#faf3e3" } else { "#dcc7a1" }
}

pub fn queen(square: Area, colour: &str) -> String {
    /// A queen's crown, sized for a square of 100 whose middle is the origin.
    const CROWN: &str = "M-24 18L-35 -20L-18 0L-13 -29L0 -4L13 -29L18 0L35 -20L24 18zM-25 25h50v8h-50z";
    let (x, y) = square.middle();
    let place = format!("translate({x} {y}) scale({})", square.width as f32 / 100.0);
    format!(r#"<path transform="{place}" d="{CROWN}" fill="{colour}" stroke="{colour}" stroke-width="4"/>"#)
}

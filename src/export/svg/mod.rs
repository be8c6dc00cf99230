//! What the SVG figures share: the page with its heading, and the shapes on it.
//!
//! Styles are attributes and marks are paths, since slide programs read little CSS and lack some glyphs.

pub mod board;
mod cell;
mod graph;
pub mod tree;

use quick_xml::escape::escape;
use unicode_width::UnicodeWidthStr;

use super::text::Heading;

const INK: &str = "#0f172a";
const QUIET: &str = "#556274";
/// A chessboard's light and dark.
const SQUARES: [&str; 2] = ["#faf3e3", "#dcc7a1"];
const SANS: &str = "'Helvetica Neue', Helvetica, Arial, 'PingFang SC', 'Microsoft YaHei', sans-serif";
const MONO: &str = "Menlo, Consolas, 'DejaVu Sans Mono', monospace";

const MARGIN: i32 = 28;
const NOTE_SIZE: i32 = 12;
const KEY_SIZE: i32 = 14;

/// A column of a monospaced font is 0.6 of its size, and a wide character takes two. No sans-serif text is much wider.
fn measure(text: &str, size: i32) -> i32 {
    (text.width() as i32 * size * 61 + 99) / 100
}

fn text(x: i32, y: i32, size: i32, colour: &str, content: &str) -> String {
    let content = escape(content);
    format!(r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}" xml:space="preserve">{content}</text>"#)
}

fn stroke(path: &str, colour: &str, width: f32) -> String {
    format!(r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#)
}

/// `more` is further attributes, each after a space.
fn rectangle([x, y, width, height]: [i32; 4], round: i32, fill: &str, more: &str) -> String {
    format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{round}" fill="{fill}"{more}/>"#)
}

/// About its middle, for a square of this size.
fn queen(x: i32, y: i32, size: i32, colour: &str) -> String {
    const CROWN: &str = "M-24 18L-35 -20L-18 0L-13 -29L0 -4L13 -29L18 0L35 -20L24 18zM-25 25h50v8h-50z";
    let place = format!("translate({x} {y}) scale({})", size as f32 / 100.0);
    format!(r#"<path transform="{place}" d="{CROWN}" fill="{colour}" stroke="{colour}" stroke-width="4"/>"#)
}

fn heading_width(Heading { title, detail, caption }: &Heading) -> i32 {
    (measure(title, 24) + 16 + measure(detail, 16)).max(measure(caption, KEY_SIZE) * 9 / 10)
}

/// The whole file. `body` is `inner` wide between the margins, and ends at `bottom`.
fn page(heading: &Heading, inner: i32, bottom: i32, body: Vec<String>) -> Vec<String> {
    let width = inner + 2 * MARGIN;
    let height = bottom + MARGIN;
    let title = escape(&heading.title);
    let detail = escape(&heading.detail);
    let size = format!(r#"width="{width}" height="{height}""#);
    let detail_style = format!(r#"dx="16" font-family="{MONO}" font-size="16" xml:space="preserve""#);
    let top = [
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.into(),
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" role="img">"#),
        format!("<title>{title} · {detail}</title><desc>{}</desc>", escape(&heading.caption)),
        format!(r##"<rect {size} fill="#fff"/>"##),
        format!(r#"<g font-family="{SANS}" stroke-linecap="round" stroke-linejoin="round">"#),
        format!(r#"<text x="{MARGIN}" y="46" fill="{INK}"><tspan font-size="24" font-weight="bold">{title}</tspan>"#)
            + &format!("<tspan {detail_style}>{detail}</tspan></text>"),
        text(MARGIN, 70, KEY_SIZE, QUIET, &heading.caption),
    ];
    top.into_iter().chain(body).chain(["</g></svg>".into()]).collect()
}

//! The file around a figure, with its heading.

use quick_xml::escape::escape;

use super::shapes::{CAPTION_SIZE, INK, MONO, QUIET, SANS, WHITE, measure, measure_sans, text};
use crate::export::text::Heading;

pub const MARGIN: i32 = 28;
/// Where the room under the heading begins.
pub const BELOW_HEADING: i32 = 100;

const TITLE_SIZE: i32 = 26;
const DETAIL_SIZE: i32 = 17;
const TITLE_BASELINE: i32 = 46;
const CAPTION_BASELINE: i32 = 72;

pub fn heading_width(Heading { title, detail, caption }: &Heading) -> i32 {
    let first_line = measure(title, TITLE_SIZE) + DETAIL_SIZE + measure(detail, DETAIL_SIZE);
    first_line.max(measure_sans(caption, CAPTION_SIZE))
}

/// The whole file. `body` is `inner` wide between the margins, and ends at `bottom`.
pub fn page(heading: &Heading, inner: i32, bottom: i32, body: Vec<String>) -> Vec<String> {
    let width = inner + 2 * MARGIN;
    let height = bottom + MARGIN;
    let title = escape(&heading.title);
    let detail = escape(&heading.detail);
    let size = format!(r#"width="{width}" height="{height}""#);
    let title_span = format!(r#"<tspan font-size="{TITLE_SIZE}" font-weight="bold">{title}</tspan>"#);
    let detail_style = format!(r#"dx="{DETAIL_SIZE}" font-family="{MONO}" font-size="{DETAIL_SIZE}""#);
    let detail_span = format!(r#"<tspan {detail_style} xml:space="preserve">{detail}</tspan>"#);
    let mut lines = vec![
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.into(),
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" role="img">"#),
        format!("<title>{title} · {detail}</title><desc>{}</desc>", escape(&heading.caption)),
        format!(r#"<rect {size} fill="{WHITE}"/>"#),
        format!(r#"<g font-family="{SANS}" stroke-linecap="round" stroke-linejoin="round">"#),
        format!(r#"<text x="{MARGIN}" y="{TITLE_BASELINE}" fill="{INK}">{title_span}{detail_span}</text>"#),
        text(MARGIN, CAPTION_BASELINE, CAPTION_SIZE, QUIET, &heading.caption),
    ];
    lines.extend(body);
    lines.push("</g></svg>".into());
    lines
}

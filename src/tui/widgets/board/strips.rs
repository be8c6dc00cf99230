//! The parts of a board that take a row or two: a strip of items, and a meter.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::cell_marks::marks;
use super::overlay::Overlay;
use crate::run::{Bar, Board, Cell, Meter, Part, Role, Shade, Strip};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Canvas, Hits, Page, fit, scroll_to, width};

fn has_notes(strip: &Strip) -> bool {
    strip.cells.iter().any(|cell| !cell.note.is_empty())
}

pub fn rows(strip: &Strip, tiles: bool) -> i32 {
    (if tiles { 3 } else { 1 }) + i32::from(has_notes(strip))
}

/// The columns before the first item, the same for all parts so that they line up.
pub fn title_width(board: &Board) -> i32 {
    let title = |part: &Part| match part {
        Part::Strip(Strip { title, .. }) | Part::Bar(Bar { title, .. }) | Part::Meter(Meter { title, .. }) => {
            width(title)
        }
        _ => 0,
    };
    board.iter().map(title).max().unwrap_or(0).min(10) + 2
}

/// The columns that the first strip needs, if each item has `gap` after it. That strip is the input, so this holds still.
pub fn input_columns(board: &Board, gap: i32) -> i32 {
    let input = board.iter().find(|part| matches!(part, Part::Strip(_))).map_or(&[][..], Part::cells);
    let items = input.iter().filter(|cell| cell.role != Role::Between);
    title_width(board) + items.map(|cell| width(&text(cell)) + gap).sum::<i32>()
}

pub fn text(cell: &Cell) -> String {
    let (left, right) = if matches!(cell.role, Role::Placed | Role::Answer) { ("[", "]") } else { marks(cell) };
    let text = if cell.text().trim().is_empty() { cell.text().replace(' ', "␣") } else { fit(cell.text(), 21) };
    if cell.role == Role::Between { text } else { format!("{left}{text}{right}") }
}

pub fn tile_style(cell: &Cell, theme: Theme) -> Style {
    match cell.role {
        Role::Plain | Role::Given => theme.strong().patch(theme.tint(2)),
        Role::Out => theme.faint().patch(theme.tint(0)),
        Role::Between => theme.role(cell.role),
        role => theme.filled(role),
    }
}

/// One item, in a space `wide` columns wide from `x`. A tile leaves its last column free.
fn draw_item(canvas: &mut Canvas, theme: Theme, cell: &Cell, (x, wide): (i32, i32), tiles: bool, cover: Option<Style>) {
    let style = cover.unwrap_or(match cell.role {
        _ if tiles => tile_style(cell, theme),
        Role::Current | Role::Answer => theme.filled(cell.role),
        role => theme.role(role).patch(if cell.shade == Shade::Related { theme.tint(1) } else { Style::new() }),
    });
    let wide = wide - i32::from(tiles);
    let y = i32::from(tiles);
    if tiles && let Some(colour) = style.bg {
        canvas.tile_rims(x, 0, wide, 3, colour);
        canvas.paint(x, 1, wide, 1, style);
    }
    canvas.put_within(x, wide, y, &text(cell), style);
}

/// What is written under a cell.
fn note_of(cell: &Cell, overlay: Overlay, theme: Theme) -> String {
    overlay.heat(cell, theme).map_or_else(|| cell.note.clone(), |(count, _)| count)
}

/// A word such as `start` moves along the strip, so it takes no room. A number stays, and does.
fn is_word(note: &str) -> bool {
    note.starts_with(char::is_alphabetic)
}

/// The columns of each item. Tiles give up their padding before the strip scrolls.
fn item_widths(strip: &Strip, notes: &[String], tiles: bool, room: i32) -> Vec<i32> {
    let gap = i32::from(tiles);
    let widths_with = |padding: i32| -> Vec<i32> {
        let width_of = |(cell, note): (&Cell, &String)| {
            let padding = if cell.role == Role::Between { 0 } else { padding };
            let for_note = if is_word(note) { 1 } else { width(note) + 1 };
            (width(&text(cell)) + gap + padding).max(for_note)
        };
        strip.cells.iter().zip(notes).map(width_of).collect()
    };
    let padded = widths_with(2 * gap);
    if padded.iter().sum::<i32>() <= room { padded } else { widths_with(0) }
}

/// A word with an arrow up at `x`. It turns round rather than run past `end`.
fn draw_pointer(canvas: &mut Canvas, word: &str, x: i32, y: i32, end: i32, theme: Theme) {
    if x + width(word) < end {
        canvas.put(x, y, &format!("↑{word}"), theme.dim());
    } else {
        canvas.put_before(x + 1, y, &format!("{word}↑"), theme.dim());
    }
}

pub fn draw(page: &mut Page, area: Rect, strip: &Strip, titles: i32, tiles: bool, overlay: Overlay) -> Hits<usize> {
    let theme = page.theme;
    let gap = i32::from(tiles);
    let middle = i32::from(tiles);
    let item_rows = if tiles { 3 } else { 1 };
    page.canvas(area).put(1, middle, &fit(&strip.title, titles - 2), theme.dim());
    let indent = (titles as u16).min(area.width);
    let items = Rect { x: area.x + indent, width: area.width - indent, ..area };
    let room = i32::from(items.width);

    let notes: Vec<_> = strip.cells.iter().map(|cell| note_of(cell, overlay, theme)).collect();
    let widths = item_widths(strip, &notes, tiles, room);
    let length: i32 = widths.iter().sum();
    let focus = widths.iter().take(strip.focus).sum::<i32>() + widths.get(strip.focus).map_or(0, |width| width / 2);
    let left = scroll_to(focus, length, room);
    // A word that is wider than its item points at it, and the numbers give way: beside it, one would read as its value.
    let words_point = notes.iter().zip(&widths).any(|(note, &wide)| is_word(note) && width(note) > wide - gap);
    let shows_numbers = has_notes(strip) && !words_point;

    let mut canvas = page.canvas(items).scrolled(left, 0);
    let mut x = 0;
    let mut hits = Hits::new();
    for ((cell, note), &wide) in strip.cells.iter().zip(&notes).zip(&widths) {
        let at = canvas.on_screen(x, 0, wide, item_rows);
        if !at.is_empty() {
            let heat = overlay.heat(cell, theme).map(|(_, style)| style);
            let cover = if overlay.is_chosen(cell) { Some(theme.filled(Role::Plain)) } else { heat };
            draw_item(&mut canvas, theme, cell, (x, wide), tiles, cover);
            if is_word(note) && words_point {
                draw_pointer(&mut canvas, note, x + (wide - gap - 1) / 2, item_rows, left + room, theme);
            } else if is_word(note) {
                canvas.put_within(x, wide - gap, item_rows, note, theme.dim());
            } else if shows_numbers {
                canvas.put_within(x, wide - gap, item_rows, note, theme.faint());
            }
            if overlay.has_breakpoint(cell) {
                canvas.put(x, 0, "●", theme.role(Role::Rejected));
            }
            hits.extend(cell.spot.map(|spot| (at, spot)));
        }
        x += wide;
    }
    if strip.cells.is_empty() {
        canvas.put(1, middle, "·", theme.faint());
    }
    if left > 0 {
        draw_ellipsis(page, items, 0, middle);
    }
    if left + room < length {
        draw_ellipsis(page, items, room - 1, middle);
    }
    hits
}

/// In place of one column, to say that the strip goes on.
fn draw_ellipsis(page: &mut Page, items: Rect, x: i32, y: i32) {
    let theme = page.theme;
    let mut canvas = page.canvas(Rect { x: items.x + x.max(0) as u16, width: 1, ..items }.intersection(items));
    canvas.wipe(theme.page());
    canvas.put(0, y, "…", theme.dim());
}

/// `sum ██████▒▒░░ 5 + 3 > 7`
pub fn draw_meter(page: &mut Page, area: Rect, meter: &Meter, titles: i32) {
    let theme = page.theme;
    let mut canvas = page.canvas(area);
    canvas.put(1, 0, &fit(&meter.title, titles - 2), theme.dim());
    let value = meter.value;
    let extra = meter.extra;
    let target = meter.target;
    let role = match value.cmp(&target) {
        std::cmp::Ordering::Less => Role::Placed,
        std::cmp::Ordering::Equal => Role::Answer,
        std::cmp::Ordering::Greater => Role::Rejected,
    };
    let figures = if extra == 0 { format!("{value} / {target}") } else { format!("{value} + {extra} / {target}") };
    let length = (canvas.width() - titles - 2 * width(&target.to_string()) - 11).clamp(0, 30);
    let cells = |amount: i128| (amount.clamp(0, target.max(0)) * i128::from(length) / target.max(1)) as i32;
    for x in 0..length {
        let (glyph, style) = match x {
            _ if x < cells(value) => ("█", theme.role(role)),
            _ if x < cells(value + extra) => ("▒", theme.role(Role::Rejected)),
            _ => ("░", theme.faint()),
        };
        canvas.put(titles + x, 0, glyph, style.not_underlined());
    }
    canvas.put(titles + length + 1, 0, &figures, theme.text());
}

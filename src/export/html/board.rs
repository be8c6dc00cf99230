//! A board as pieces of HTML, one for each cell.

use unicode_width::UnicodeWidthStr;

use super::markup::{FOCUS, class_of, span, text};
use crate::export::svg;
use crate::export::text::{TEXT_COLUMNS, fitted, marked_text};
use crate::run::{Bar, Board, Candidates, Cell, Content, Graph, Meter, Part, Role, Shade, Slope, Squares, Strip};

/// How far the pieces may stick out of a bar that is too full, in percent of its length.
const FULLEST_BAR: i128 = 112;
/// A square's text is made smaller if it is wider than this.
const COLUMNS_IN_A_SQUARE: usize = 2;

pub fn pieces(board: &Board) -> Vec<String> {
    let mut pieces = Vec::new();
    for part in board {
        match part {
            Part::Squares(grid) => pieces.extend(squares(grid)),
            Part::Graph(graph) => pieces.extend(graph_in_pieces(graph)),
            Part::Strip(items) => pieces.extend(strip(items)),
            Part::Bar(Bar { title, cells, sizes, capacity, figures }) => {
                let sizes = sizes.iter().map(|&size| i128::from(size));
                pieces.extend(bar(title, sizes.zip(cells), i128::from(*capacity), figures));
            }
            Part::Meter(Meter { title, value, extra, target }) => {
                let cells = [Cell::new(value, Role::Placed), Cell::new(extra, Role::Rejected)];
                pieces.extend(bar(
                    title,
                    [*value, *extra].into_iter().zip(&cells),
                    *target,
                    &format!("{value} / {target}"),
                ));
            }
            Part::Note(note) => pieces.push(format!("<p class='note'>{}</p>", text(note))),
        }
    }
    pieces
}

/// It has a grid or a graph, which wants much room.
pub fn has_picture(board: &Board) -> bool {
    board.iter().any(|part| matches!(part, Part::Squares(_) | Part::Graph(_)))
}

/// It is drawn as in a figure, and cut into pieces, since few of those change from one step to the next.
fn graph_in_pieces(graph: &Graph) -> Vec<String> {
    let html = format!("<div class='picture graph'>{}</div>", svg::graph::element(graph));
    html.split_inclusive("/>").map(String::from).collect()
}

pub fn squares(grid: &Squares) -> Vec<String> {
    let cols = grid.cols.max(1);
    let rows = grid.cells.len().div_ceil(cols);
    let kind = match grid.boxes() {
        Some(_) => "sudoku",
        None if grid.is_chessboard() => "chess",
        None => "letters",
    };
    let mut pieces =
        vec![format!("<div class='picture {kind}' style='--cols:{cols};--rows:{rows}'><div class='grid'>")];
    if let Some(first) = grid.numbered_from {
        let numbers =
            |count: usize| (first..first + count).map(|number| format!("<b>{number}</b>")).collect::<String>();
        pieces.push(format!("<div class='across'>{}</div><div class='down'>{}</div>", numbers(cols), numbers(rows)));
    }
    pieces.push("<div class='squares'>".into());
    // On a full board every square is attacked, which says nothing.
    let is_answer = grid.cells.iter().any(|cell| cell.role == Role::Answer);
    for (index, cell) in grid.cells.iter().enumerate() {
        let mut classes = classes_of_place(grid, index / cols, index % cols);
        classes.push(class_of(cell.role));
        match cell.shade {
            _ if cell.content == Content::Wall => classes.push("wall"),
            _ if is_answer => {}
            Shade::Attacked => classes.push("attacked"),
            Shade::Related | Shade::Matching => classes.push("related"),
            Shade::None => {}
        }
        pieces.push(format!("<i class='{}'>{}</i>", classes.join(" "), content(cell, cols)));
    }
    if !grid.trail.is_empty() {
        pieces.push(format!("<svg class='trail' viewBox='-.5 -.5 {cols} {rows}'><polyline points='"));
        pieces.extend(grid.trail.iter().map(|cell| format!("{},{} ", cell % cols, cell / cols)));
        pieces.push("'/></svg>".into());
    }
    pieces.push("</div></div></div>".into());
    pieces
}

/// Whether a square is dark, or has the side of a box at its top or its left.
fn classes_of_place(grid: &Squares, row: usize, col: usize) -> Vec<&'static str> {
    let mut classes = Vec::new();
    if grid.is_chessboard() && (row + col) % 2 == 1 {
        classes.push("dark");
    }
    if let Some((box_rows, box_cols)) = grid.boxes() {
        if row > 0 && row.is_multiple_of(box_rows) {
            classes.push("top");
        }
        if col > 0 && col.is_multiple_of(box_cols) {
            classes.push("left");
        }
    }
    classes
}

/// `cols` is the side of its grid.
fn content(cell: &Cell, cols: usize) -> String {
    let drawing = |id: &str| format!("<svg><use href='#{id}'/></svg>");
    match cell.content {
        Content::Queen => drawing("queen"),
        Content::Knight => drawing("knight"),
        Content::Cross => drawing("cross"),
        Content::Line(Slope::Level) => drawing("level"),
        Content::Line(Slope::Upright) => drawing("upright"),
        Content::Line(Slope::Rising) => drawing("rising"),
        Content::Line(Slope::Falling) => drawing("falling"),
        Content::Wall => String::new(),
        Content::Candidates(fitting) => candidates(fitting, cols),
        Content::Empty if cell.note.is_empty() => String::new(),
        Content::Empty => span("remark", &fitted(&cell.note, TEXT_COLUMNS)),
        Content::Text(_) | Content::NoCandidate | Content::Coloured { .. } => {
            let label = marked_text(cell);
            match label.width() {
                ..=COLUMNS_IN_A_SQUARE => format!("<span>{}</span>", text(&label)),
                columns => format!("<span class='long' style='--columns:{columns}'>{}</span>", text(&label)),
            }
        }
    }
}

/// Each digit has its own place in a small grid inside the square.
fn candidates(fitting: Candidates, digits: usize) -> String {
    let across = if digits > 9 { 4 } else { 3 };
    let mut html = format!("<span class='candidates' style='--across:{across}'>");
    for (bit, key) in fitting.keys.chars().enumerate().take(digits) {
        html += &if fitting.digits >> bit & 1 == 1 { format!("<b>{key}</b>") } else { "<b></b>".into() };
    }
    html + "</span>"
}

fn row_with_title(title: &str) -> String {
    format!("<div class='part'>{}", span("title", &fitted(title, TEXT_COLUMNS)))
}

fn strip(strip: &Strip) -> Vec<String> {
    let mut pieces = vec![row_with_title(&strip.title) + "<div class='tiles'>"];
    for (index, cell) in strip.cells.iter().enumerate() {
        let focus = if index == strip.focus && index > 0 { FOCUS } else { "" };
        let label = text(&marked_text(cell));
        let note = text(&fitted(&cell.note, TEXT_COLUMNS));
        pieces.push(format!("<div class='{} {focus}'><b>{label}</b><small>{note}</small></div>", class_of(cell.role)));
    }
    pieces.push("</div></div>".into());
    pieces
}

/// Cells to scale in a container, each with its size.
fn bar<'a>(title: &str, cells: impl Iterator<Item = (i128, &'a Cell)>, capacity: i128, figures: &str) -> Vec<String> {
    let mut pieces = vec![row_with_title(title) + "<div class='gauge'><div class='bar'>"];
    let mut total = 0;
    let mut start = 0;
    for (size, cell) in cells {
        total += size;
        let end = (total * 100 / capacity.max(1)).clamp(0, FULLEST_BAR);
        if end > start {
            let label = text(&marked_text(cell));
            pieces.push(format!("<b class='{}' style='width:{}%'>{label}</b>", class_of(cell.role), end - start));
            start = end;
        }
    }
    pieces.push(format!("</div>{}</div></div>", span("figures", figures)));
    pieces
}

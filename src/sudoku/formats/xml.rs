//! OpenSudoku's collections: a `<game data="…"/>` for each puzzle.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::found::{Found, at_line};
use super::marks::{self, characters};
use crate::sudoku::Grid;
use crate::words::{Refusal, excerpt, refusal, shortened};

const CELLS: usize = 81;
/// A cell of an export has its value, one or two fields of notes, and a flag.
const FIELDS_OF_A_CELL: [usize; 2] = [3, 4];
/// With the empty ones that notes may leave, no export has as many.
const MOST_FIELDS: usize = 7 * CELLS;
const LONGEST_CAUSE: usize = 120;

pub fn is_xml(text: &str) -> bool {
    text.trim_start().starts_with('<') && (text.contains("<opensudoku") || text.contains("<game "))
}

pub fn read(text: &str, mut add: impl FnMut(Found) -> Result<(), Refusal>) -> Result<(), Refusal> {
    let mut reader = Reader::from_str(text);
    // Matching end tags would keep a name for each open element, however many there are.
    reader.config_mut().check_end_names = false;
    let mut line = 1;
    loop {
        let start = reader.buffer_position() as usize;
        match reader.read_event().map_err(|error| at_line(line, malformed(error)))? {
            Event::Eof => return Ok(()),
            Event::Start(tag) | Event::Empty(tag) if tag.local_name().into_inner() == "game" => {
                add(Found::item(line, game(&tag)))?;
            }
            _ => {}
        }
        let passed = text.as_bytes().get(start..reader.buffer_position() as usize).unwrap_or_default();
        line += memchr::memchr_iter(b'\n', passed).count() as u64;
    }
}

fn malformed(error: impl ToString) -> Refusal {
    refusal!("read-bad-xml", cause = shortened(&error.to_string(), LONGEST_CAUSE))
}

fn game(tag: &BytesStart<'_>) -> Result<Grid, Refusal> {
    let data = tag.try_get_attribute("data").map_err(malformed)?.ok_or_else(|| refusal!("read-no-data"))?;
    let data = data.normalized_value(XmlVersion::Implicit1_0).map_err(malformed)?;
    let data = data.trim();
    if !data.contains('|') {
        return marks::read(characters(data));
    }
    let givens = givens_of_export(data).ok_or_else(|| refusal!("read-bad-export", text = excerpt(data)))?;
    marks::read(givens.into_iter())
}

/// An export is perhaps `version: 1`, and then the fields of each cell, with a bar after each.
fn givens_of_export(data: &str) -> Option<Vec<&str>> {
    let cells = match data.strip_prefix("version:") {
        Some(rest) => rest.trim_start().trim_start_matches(|mark: char| mark.is_ascii_digit()).trim_start(),
        None => data,
    };
    let is_whole = |fields: &[&str]| FIELDS_OF_A_CELL.iter().any(|each| fields.len() == each * CELLS);
    let mut fields: Vec<&str> = cells.trim_end_matches('|').split('|').take(MOST_FIELDS).collect();
    if !is_whole(&fields) {
        // A cell's notes may end in a bar of their own.
        fields.retain(|field| !field.is_empty());
    }
    if !is_whole(&fields) {
        return None;
    }
    let mut givens = Vec::new();
    for cell in fields.chunks(fields.len() / CELLS) {
        let is_editable = cell[cell.len() - 1].trim();
        givens.push(match is_editable {
            "0" => cell[0].trim(),
            "1" => "",
            _ => return None,
        });
    }
    Some(givens)
}

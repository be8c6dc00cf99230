//! OpenSudoku's collections: a `<game data="…"/>` for each puzzle.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::found::{Found, at};
use super::{line, marks};
use crate::sudoku::Grid;
use crate::words::{Refusal, excerpt, refusal};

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
        match reader.read_event().map_err(|error| at(line, malformed(error)))? {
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
    refusal!("read-bad-xml", cause = error.to_string().chars().take(120).collect::<String>())
}

fn game(tag: &BytesStart<'_>) -> Result<Grid, Refusal> {
    let data = tag.try_get_attribute("data").map_err(malformed)?.ok_or_else(|| refusal!("read-no-data"))?;
    let data = data.normalized_value(XmlVersion::Implicit1_0).map_err(malformed)?;
    if !data.contains('|') {
        return line::cells(data.trim());
    }
    // An export: perhaps `version: 1`, then for each cell its value, its notes, and 1 if the player may change it.
    let cells = data.trim().strip_prefix("version:").map_or(data.trim(), |rest| {
        rest.trim_start().trim_start_matches(|mark: char| mark.is_ascii_digit()).trim_start()
    });
    let mut fields: Vec<&str> = cells.trim_end_matches('|').split('|').take(7 * 81).collect();
    if !fields.len().is_multiple_of(81) || fields.len() > 4 * 81 {
        // A cell's notes may end in a bar of their own.
        fields.retain(|field| !field.is_empty());
    }
    if fields.len() != 3 * 81 && fields.len() != 4 * 81 {
        return Err(refusal!("read-bad-export", text = excerpt(&data)));
    }
    let given = |cell: &[&'_ str]| match cell[cell.len() - 1].trim() {
        "0" => Ok(true),
        "1" => Ok(false),
        _ => Err(refusal!("read-bad-export", text = excerpt(&data))),
    };
    let cells = fields.chunks(fields.len() / 81).map(|cell| Ok(if given(cell)? { cell[0].trim() } else { "" }));
    marks::read(cells.collect::<Result<Vec<&str>, Refusal>>()?.into_iter())
}

//! Choosing a layout, and which panel shows in each of its places.

use ratatui::layout::Rect;

use super::places::Places;
use super::wants::Wants;
use super::{columns, hero};
use crate::tui::screens::player::focus::Panel::{self, Answers, Board, Code, Output, Stack, Tree};
use crate::tui::widgets::board;

/// A smaller screen shows one panel at a time.
const COLUMNS_FOR_SEVERAL: u16 = 56;
const ROWS_FOR_SEVERAL: u16 = 10;
/// A border, and something inside it.
const SMALLEST_PLACE: u16 = 3;

/// A place on screen, the panels that share it, and the one that shows.
pub struct Slot {
    pub area: Rect,
    pub panels: Vec<Panel>,
    pub shown: Panel,
}

pub fn slots(wants: &Wants, body: Rect) -> Vec<Slot> {
    let focus = wants.focus;
    let mut places = Places { own: Vec::new(), rest: body };
    let is_small = body.width < COLUMNS_FOR_SEVERAL || body.height < ROWS_FOR_SEVERAL;
    let shows_several = !focus.zoomed && !is_small && focus.on_show.len() > 1;
    if shows_several && wants.has_board() && board::is_chess_or_sudoku(&wants.needs.board) {
        hero::arrange(wants, &mut places);
    } else if shows_several {
        columns::arrange(wants, &mut places);
    }
    let is_usable = |area: Rect| area.height >= SMALLEST_PLACE && area.width >= SMALLEST_PLACE;
    places.own.retain(|&(panel, area)| is_usable(area) && focus.has(panel));

    // What a program prints goes with its answers, and comes first if it has no others.
    let lists = if wants.needs.prints && !wants.needs.has_answers { [Output, Answers] } else { [Answers, Output] };
    let mut homeless = [[Board, Stack], [Code, Tree], lists].concat();
    if !wants.has_board() {
        homeless.rotate_left(1);
    }
    let output_has_a_place = places.own.iter().any(|&(panel, _)| panel == Output);
    let mut slots = Vec::new();
    for (panel, area) in places.own {
        let panels = if panel == Answers && !output_has_a_place { lists.to_vec() } else { vec![panel] };
        homeless.retain(|panel| !panels.contains(panel));
        slots.extend(slot(wants, area, panels));
    }
    if is_usable(places.rest) {
        slots.extend(slot(wants, places.rest, homeless));
    }
    slots
}

/// `None` if none of these panels is on show.
fn slot(wants: &Wants, area: Rect, mut panels: Vec<Panel>) -> Option<Slot> {
    panels.retain(|&panel| wants.focus.has(panel));
    let first = *panels.first()?;
    let gallery_leads = wants.has_gallery && panels.contains(&Answers) && !panels.contains(&Stack);
    let shown = wants.focus.front(&panels).unwrap_or(if gallery_leads { Answers } else { first });
    Some(Slot { area, panels, shown })
}

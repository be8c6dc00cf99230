//! Which panels there are, which has the keys, and which shows where several share a place.

use self::Panel::{Answers, Board, Code, Output, Stack, Tree};
use crate::run::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Board,
    Stack,
    Code,
    Tree,
    Answers,
    /// Only a user's program has one.
    Output,
}

impl Panel {
    pub const ALL: &[Self] = &[Board, Stack, Code, Tree, Answers, Output];
}

#[derive(Clone, Debug)]
pub struct Focus {
    pub panel: Panel,
    pub zoomed: bool,
    /// The panel that has the keys has a coloured border.
    pub is_marked: bool,
    /// The panels that are on show, in the order of `Tab`.
    pub on_show: Vec<Panel>,
    /// Those that have been asked for, the latest first.
    wanted: Vec<Panel>,
    pub is_program: bool,
}

impl Focus {
    pub fn new(panel: Panel, is_program: bool) -> Self {
        let mut focus =
            Self { panel, zoomed: false, is_marked: true, on_show: Vec::new(), wanted: Vec::new(), is_program };
        focus.on_show = focus.those_it_has(Panel::ALL);
        focus
    }

    fn those_it_has(&self, panels: &[Panel]) -> Vec<Panel> {
        Panel::ALL
            .iter()
            .copied()
            .filter(|panel| panels.contains(panel) && (*panel != Output || self.is_program))
            .collect()
    }

    /// Of a few panels, the last is sure to be in view.
    pub fn show_only(&mut self, panels: &[Panel]) {
        let Some(&last) = panels.last() else { return };
        self.on_show = self.those_it_has(panels);
        if !self.has(self.panel) || self.is_restricted() {
            self.panel = last;
            self.show(last);
        }
    }

    pub fn has(&self, panel: Panel) -> bool {
        self.on_show.contains(&panel)
    }

    pub fn is_restricted(&self) -> bool {
        self.on_show != self.those_it_has(Panel::ALL)
    }

    pub fn neighbour(&self, direction: Direction) -> Panel {
        let Some(place) = self.on_show.iter().position(|&panel| panel == self.panel) else { return self.panel };
        let next = (place as isize + direction.sign()).rem_euclid(self.on_show.len() as isize);
        self.on_show[next as usize]
    }

    /// Brings a panel to the front. It takes the focus from any that it may cover.
    pub fn show(&mut self, panel: Panel) {
        self.wanted.retain(|&known| known != panel);
        self.wanted.insert(0, panel);
        if ![Board, Stack].contains(&self.panel) && self.has(panel) {
            self.panel = panel;
        }
    }

    /// Of some panels that share a place, the one that the user asked for last, if any.
    pub fn front(&self, panels: &[Panel]) -> Option<Panel> {
        [self.panel].iter().chain(&self.wanted).copied().find(|panel| panels.contains(panel))
    }
}

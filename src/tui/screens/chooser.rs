//! A dialog that offers a list.

use ratatui::layout::Rect;

use super::DialogReply;
use crate::tui::input::Input;
use crate::tui::keys::{self, Action};
use crate::tui::widgets::{Hits, Page, border, fit, hit, list, width};
use crate::words::t;

pub struct Offer<T> {
    pub name: String,
    pub about: String,
    pub value: T,
}

pub struct Chooser<T> {
    title: String,
    offers: Vec<Offer<T>>,
    chosen: usize,
    hits: Hits<usize>,
}

/// Moves an index within `0..length`. With none yet, the first move lands on `start`.
pub fn moved(index: Option<usize>, by: isize, start: usize, length: usize) -> Option<usize> {
    let last = length.checked_sub(1)?;
    let wanted = index.map_or(start, |index| index.saturating_add_signed(by));
    Some(wanted.min(last))
}

/// How far an input moves the choice in a list.
pub fn distance(input: &Input) -> Option<isize> {
    match *input {
        Input::Scroll(_, by) => Some(by),
        Input::Key(key) => match keys::action(&[keys::LIST], key)? {
            Action::Choose(way) => Some(way.sign()),
            Action::Page(way) => Some(way.sign() * 10),
            Action::Extreme(way) => Some(way.sign() * isize::MAX),
            _ => None,
        },
        _ => None,
    }
}

/// Moves the choice in a dialog's list of `length`, or gives the index that was taken.
pub(super) fn choose(input: &Input, chosen: &mut usize, length: usize, hits: &Hits<usize>) -> DialogReply<usize> {
    if let Some(by) = distance(input) {
        *chosen = moved(Some(*chosen), by, 0, length).unwrap_or(0);
    }
    let index = match *input {
        Input::Click(at) => hit(hits, at),
        Input::Key(key) => match keys::action(&[keys::LIST, keys::EVERYWHERE], key) {
            Some(Action::Confirm) => Some(*chosen),
            Some(Action::Escape) => None,
            _ => return DialogReply::Nothing,
        },
        _ => return DialogReply::Nothing,
    };
    index.filter(|&index| index < length).map_or(DialogReply::Cancel, DialogReply::Chose)
}

impl<T: Clone> Chooser<T> {
    pub fn new(title: String, offers: Vec<Offer<T>>, chosen: usize) -> Self {
        Self { title, offers, chosen, hits: Hits::new() }
    }

    pub(super) fn input(&mut self, input: &Input) -> DialogReply<T> {
        choose(input, &mut self.chosen, self.offers.len(), &self.hits).map(|index| self.offers[index].value.clone())
    }

    pub fn draw(&mut self, page: &mut Page) {
        let theme = page.theme;
        let names = self.offers.iter().map(|offer| width(&offer.name)).max().unwrap_or(0).min(32);
        let abouts = self.offers.iter().map(|offer| width(&offer.about)).max().unwrap_or(0).min(84);
        let rows = (self.offers.len() as i32).min(i32::from(page.buffer.area.height) - 4).max(1);
        let inside = border::dialog(page, &self.title, (names + abouts + 4).max(width(&self.title) + 2).max(38), rows);
        border::footnote(page, inside, &t!("chooser-keys"));
        let shown = list::window(self.chosen, self.offers.len(), inside);
        border::scroll_bar(page, Rect { width: inside.width + 1, ..inside }, shown.clone(), self.offers.len());
        let draw = |(y, index): (i32, usize)| -> (Rect, usize) {
            let offer = &self.offers[index];
            let is_chosen = index == self.chosen;
            let name = fit(&offer.name, names);
            let row = vec![
                (if is_chosen { "▸ " } else { "  " }.into(), theme.role(crate::run::Role::Current)),
                (format!("{name}{}", " ".repeat((names - width(&name) + 2) as usize)), theme.strong()),
                (offer.about.clone(), theme.dim()),
            ];
            (list::draw_row(page, inside, y, &row, is_chosen), index)
        };
        self.hits = (0..).zip(shown).map(draw).collect();
    }
}

//! The menu: the problems in the order of a course, the built-in puzzles, and a preview of the chosen one.

use crossterm::event::{KeyCode, KeyModifiers};
use ratatui::layout::{Constraint, Layout, Rect};

use super::{Player, Reply, Screen, Sheet, chooser, moved, status};
use crate::debugger::Playback;
use crate::lesson::{Setup, Variant};
use crate::problems::CATALOG;
use crate::run::{Board, Role};
use crate::search::{Kind, Kinds};
use crate::sudoku::library;
use crate::tui::input::Input;
use crate::tui::keys::{self, Action, Table};
use crate::tui::widgets::list::{self, Row};
use crate::tui::widgets::{Hits, Page, board, fit, frame, hit, width};
use crate::words::t;

/// A longer paste is taken for a sudoku.
const LONGEST_FILTER: usize = 30;

struct Item {
    group: String,
    title: String,
    /// LeetCode's number, if it has one.
    number: String,
    about: String,
    /// What to type after the program's name to open it.
    command: String,
    setup: Setup,
    /// What the editor opens with, for a sudoku.
    sheet: Option<Sheet>,
}

pub struct Menu {
    items: Vec<Item>,
    filter: Option<String>,
    /// An index into the items that pass the filter.
    chosen: usize,
    hits: Hits<usize>,
}

impl Item {
    fn all() -> Vec<Self> {
        let examples = CATALOG.iter().filter_map(|spec| Setup::example(spec, Variant::default()).ok());
        let problem = |setup: Setup| {
            let spec = setup.spec;
            let sheet = setup.puzzle().map(|_| Sheet::default());
            let arguments = if sheet.is_some() { Vec::new() } else { setup.input.arguments(spec) };
            let command = shlex::try_join([spec.name].into_iter().chain(arguments.iter().map(String::as_str)));
            let (group, number) =
                (spec.family.title(), spec.number().map(|number| number.to_string()).unwrap_or_default());
            Self {
                group,
                title: spec.title(),
                number,
                about: spec.about(),
                command: command.unwrap_or_default(),
                setup,
                sheet,
            }
        };
        let puzzle = |puzzle: library::Puzzle| Self {
            group: t!("menu-puzzles"),
            number: String::new(),
            about: puzzle.description,
            command: format!("sudoku {}", puzzle.name),
            title: puzzle.name,
            setup: Setup::of_puzzle(&crate::problems::SUDOKU, puzzle.grid.clone()),
            sheet: Some(Sheet::of(puzzle.grid)),
        };
        examples.map(problem).chain(library::all().into_iter().map(puzzle)).collect()
    }

    fn passes(&self, filter: &str) -> bool {
        let name = if self.group == t!("menu-puzzles") { "" } else { self.setup.spec.name };
        let words = format!("{} {} {} {name}", self.group, self.title, self.number).to_lowercase();
        filter.to_lowercase().split_whitespace().all(|word| words.contains(word))
    }

    /// A puzzle as it is given, and any other problem at its first answer.
    fn board(&self) -> Board {
        let Ok(mut run) = self.setup.start() else { return Board::new() };
        while self.sheet.is_none() && run.walk.depth() < 2 && run.advance(10_000, Kinds::of([Kind::Solution])) {}
        run.board()
    }
}

impl Menu {
    pub fn new() -> Self {
        let mut menu = Self { items: Item::all(), filter: None, chosen: 0, hits: Hits::new() };
        menu.choose("queens");
        menu
    }

    pub fn choose(&mut self, problem: &str) {
        self.chosen = self.shown().iter().position(|item| item.setup.spec.name == problem).unwrap_or(0);
    }

    fn shown(&self) -> Vec<&Item> {
        self.items.iter().filter(|item| item.passes(self.filter.as_deref().unwrap_or(""))).collect()
    }

    fn open(&self) -> Reply {
        let Some(&item) = self.shown().get(self.chosen) else { return Reply::Stay };
        match &item.sheet {
            Some(sheet) => Reply::Edit(sheet.clone()),
            None => Player::new(item.setup.clone(), Playback::default())
                .map_or(Reply::Stay, |player| Reply::Watch(player.into())),
        }
    }

    fn filter_by(&mut self, change: impl FnOnce(&mut String)) {
        let filter = self.filter.get_or_insert_default();
        change(filter);
        *filter = filter.chars().take(LONGEST_FILTER).collect();
        self.chosen = 0;
    }

    fn draw_list(&mut self, page: &mut Page, area: Rect) {
        let theme = page.theme;
        let title = self.filter.as_ref().map_or_else(|| t!("menu-problems"), |filter| format!("/ {filter}_"));
        let inside = frame::panel(page, area, &title, true);
        let (mut rows, mut indexes): (Vec<Row>, Vec<_>) = (Vec::new(), Vec::new());
        let shown = self.shown();
        for (index, item) in shown.iter().enumerate() {
            if index == 0 || shown[index - 1].group != item.group {
                rows.push(vec![(format!(" {}", item.group), theme.accent().bold())]);
                indexes.push(None);
            }
            let room = i32::from(inside.width) - 8;
            let title = fit(&item.title, room);
            rows.push(vec![
                (if index == self.chosen { " ▸ " } else { "   " }.into(), theme.role(Role::Current)),
                (format!("{title}{}", " ".repeat((room - width(&title)).max(0) as usize)), theme.text()),
                (format!("{:>4}", item.number), theme.dim()),
            ]);
            indexes.push(Some(index));
        }
        if rows.is_empty() {
            frame::paragraph(page, inside, 0, &format!(" {}", t!("menu-nothing")), theme.dim());
        }
        let chosen = indexes.iter().position(|&index| index == Some(self.chosen));
        // The problems come first, and stay in view from their top for as long as the choice does too.
        let focus = chosen.unwrap_or(0).saturating_sub(usize::from(inside.height / 2).saturating_sub(2));
        let hits = list::draw(page, inside, &rows, focus, chosen);
        self.hits = hits.into_iter().filter_map(|(at, row)| Some((at, indexes[row]?))).collect();
    }

    fn draw_preview(&self, page: &mut Page, area: Rect) {
        let theme = page.theme;
        let shown = self.shown();
        let item = shown.get(self.chosen);
        let inside = frame::panel(page, area, item.map_or("", |item| &item.title), false);
        let Some(item) = item else { return };
        frame::footnote(page, inside, &format!("tui-backtrack {}", item.command));
        let text = Rect { width: inside.width.min(90), ..inside }.inner(ratatui::layout::Margin::new(1, 0));
        let used = (frame::paragraph(page, text, 0, &item.about, theme.text()) as u16).min(inside.height);
        let (rest, board) = (Rect { y: inside.y + used, height: inside.height - used, ..inside }, item.board());
        board::draw(page, rest, &board, board::Overlay::default());
    }
}

impl Screen for Menu {
    fn keys(&self) -> &'static [Table] {
        &[keys::LIST, keys::MENU]
    }

    fn is_typing(&self) -> bool {
        self.filter.is_some()
    }

    fn input(&mut self, input: Input) -> Reply {
        match &input {
            Input::Key(key) => match (key.code, keys::action(self.keys(), *key)) {
                (KeyCode::Esc, _) => self.filter = None,
                (KeyCode::Backspace, _) if self.filter.is_some() => self.filter_by(|filter| _ = filter.pop()),
                (_, Some(Action::Confirm)) => return self.open(),
                (_, Some(Action::Filter)) if self.filter.is_none() => self.filter_by(|_| {}),
                (KeyCode::Char(typed), action)
                    if key.modifiers == KeyModifiers::NONE && (action.is_none() || self.is_typing()) =>
                {
                    self.filter_by(|filter| filter.push(typed));
                    return Reply::Stay;
                }
                _ => {}
            },
            Input::Paste(text) if text.trim().len() > LONGEST_FILTER => return Reply::PasteInEditor(text.clone()),
            Input::Paste(text) => self.filter_by(|filter| filter.push_str(text.trim())),
            Input::Click(at) => match hit(&self.hits, *at) {
                Some(index) if index == self.chosen => return self.open(),
                clicked => self.chosen = clicked.unwrap_or(self.chosen),
            },
            _ => {}
        }
        let by = chooser::distance(&input).unwrap_or(0);
        self.chosen = moved(Some(self.chosen), by, 0, self.shown().len()).unwrap_or(0);
        Reply::Stay
    }

    fn draw(&mut self, page: &mut Page) {
        let [_, body, _] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)])
            .areas(page.buffer.area);
        status::draw_header(page, &format!("tui-backtrack · {}", t!("menu-tagline")), &Row::new());
        if body.width < 64 {
            self.draw_list(page, body);
        } else {
            let [list, preview] =
                Layout::horizontal([Constraint::Length(if body.width < 100 { 33 } else { 38 }), Constraint::Fill(1)])
                    .areas(body);
            self.draw_list(page, list);
            self.draw_preview(page, preview);
        }
        if self.is_typing() {
            frame::sentence(
                page,
                Rect { y: body.bottom(), height: 1, ..body },
                &t!("menu-filter-keys"),
                page.theme.dim(),
            );
        } else {
            frame::footer(page, &["list-move", "list-open", "filter"]);
        }
    }
}

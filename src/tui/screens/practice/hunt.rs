//! The bug hunt: the code with a line to pick, the answers that come out wrong, and the run to step about in.

use std::time::{Duration, Instant};

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};

use crate::check::Flaw;
use crate::practice::{BugHunt, RepairLine};
use crate::problem_kit::{Arguments, Spec};
use crate::run::Role;
use crate::tui::input::Input;
use crate::tui::keys::{self, Action, Table};
use crate::tui::screens::{Panel, Player, Reply, Screen, moved, status};
use crate::tui::theme::Theme;
use crate::tui::widgets::code::{CodeSize, CodeView};
use crate::tui::widgets::list::{self, Row};
use crate::tui::widgets::marks::Mark;
use crate::tui::widgets::variables::{self, Variables};
use crate::tui::widgets::{Hits, Page, border, draw_footer, hit, prose, width};
use crate::words::{Refusal, t};

const TEXT_ROWS: usize = 2;
/// The code may take all but these, since a line that is cut short could hide the bug.
const RUN_COLUMNS: u16 = 26;
/// With this many rows to spare under the code, the answers go there, and the run has the whole height.
const ROWS_FOR_ANSWERS: u16 = 8;

const LARGE_SCREEN: Size = Size::new(160, 40);

fn is_large(page: &Page) -> bool {
    page.buffer.area.width >= LARGE_SCREEN.width && page.buffer.area.height >= LARGE_SCREEN.height
}

pub struct HuntScreen {
    hunt: BugHunt,
    player: Player,
    /// The run at its end, with its whole tree. A large screen shows that until the first step is taken.
    overview: Option<Player>,
    line: usize,
    /// The code is scrolled to the running line, and not to the chosen one.
    follows_run: bool,
    /// How often `Tab` has brought up another panel.
    tabs: isize,
    hits: Hits<usize>,
}

impl HuntScreen {
    pub fn new(spec: &'static Spec, input: Option<Arguments>, seed: u64) -> Result<Self, Refusal> {
        Self::of(BugHunt::new(spec, input.as_ref(), seed)?)
    }

    fn of(hunt: BugHunt) -> Result<Self, Refusal> {
        let mut player = Player::paused(hunt.setup.clone(), 0)?;
        let line = hunt.listing.stepping_lines().start;
        player.hide_focus();
        let mut overview = Player::paused(hunt.setup.clone(), u64::MAX)?;
        overview.hide_focus();
        Ok(Self { hunt, player, overview: Some(overview), line, follows_run: false, tabs: 0, hits: Hits::new() })
    }

    fn choose(&mut self, by: isize) {
        self.line = moved(Some(self.line), by, 0, self.hunt.listing.lines.len()).unwrap_or(0);
        self.follows_run = false;
    }

    fn act(&mut self, action: Action) -> Reply {
        let parting = self.hunt.comparison.parting.unwrap_or(0);
        match action {
            Action::Escape => return Reply::Back,
            Action::Confirm if self.hunt.is_solved => {
                return Reply::open(Player::paused(self.hunt.setup.clone(), parting));
            }
            // A line that is out of view is shown first.
            Action::Confirm if self.hits.iter().all(|&(_, line)| line != self.line) => self.follows_run = false,
            Action::Confirm => {
                self.hunt.pick(self.line);
                if self.hunt.is_solved {
                    self.line = self.hunt.listing.lines.iter().position(|line| line.faulty).unwrap_or(0);
                    self.follows_run = false;
                }
            }
            Action::Again if self.hunt.is_solved => return Reply::replace(self.hunt.next().and_then(Self::of)),
            Action::Choose(direction) => self.choose(direction.sign()),
            Action::Panel(direction) => self.tabs += direction.sign(),
            Action::Parting if self.hunt.has_told_the_step() => {
                self.overview = None;
                self.player.show_step(parting);
            }
            _ if action.moves_the_run() => {
                self.overview = None;
                self.player.press(action);
                self.follows_run = true;
            }
            _ => {}
        }
        Reply::Stay
    }

    fn text(&self, theme: Theme) -> Row {
        let hunt = &self.hunt;
        let marked_up = |text: String| prose::marked_up(&text, theme.text(), theme);
        let (word, role, text) = match hunt.setup.variant.bug {
            Some(name) if hunt.is_solved => {
                let bug = hunt.setup.variant_description();
                let text = match hunt.completes() {
                    Some(count) => t!("hunt-all-found", name = name, bug = bug, count = count),
                    None => t!("hunt-bug-is", name = name, bug = bug),
                };
                (t!("hunt-found", picks = hunt.cleared.len() + 1), Role::Answer, text)
            }
            _ if hunt.cleared.is_empty() => return marked_up(t!("hunt-task")),
            _ => (t!("hunt-not-there"), Role::Rejected, hunt.clue()),
        };
        [vec![(format!("{word} "), theme.role(role).not_underlined().bold())], marked_up(text)].concat()
    }

    /// The wrong answers, and then the right ones.
    fn answers(&self, theme: Theme) -> Vec<Row> {
        let missing = self.hunt.comparison.right.iter().filter(|(_, flaw)| flaw.is_some());
        let mut answers: Vec<_> = self.hunt.returned.iter().chain(missing).collect();
        answers.sort_by_key(|(_, flaw)| flaw.is_none());
        let word = |flaw| match flaw {
            Some(Flaw::Missing) => t!("flaw-missing"),
            Some(Flaw::Extra) => t!("flaw-extra"),
            Some(Flaw::Repeated) => t!("flaw-repeated"),
            None => t!("hunt-sound"),
        };
        let words = answers.iter().map(|(_, flaw)| width(&word(*flaw))).max().unwrap_or(0);
        // Answers that are alike share a row, or they would crowd out the missing ones.
        let row = |alike: &[&(String, Option<Flaw>)]| {
            let (answer, flaw) = alike[0];
            let times = if alike.len() > 1 { format!(" ×{}", alike.len()) } else { String::new() };
            let styles = if flaw.is_some() {
                [theme.role(Role::Rejected), theme.strong()]
            } else {
                [theme.faint(), theme.dim()]
            };
            let padding = " ".repeat((words + 1 - width(&word(*flaw))) as usize);
            vec![(format!(" {}{padding}", word(*flaw)), styles[0]), (answer.clone(), styles[1]), (times, theme.dim())]
        };
        answers.chunk_by(|one, next| one == next).map(row).collect()
    }

    fn draw_code(&mut self, page: &mut Page, area: Rect, size: &CodeSize) {
        let listing = &self.hunt.listing;
        let run = self.player.run();
        let inside = border::panel(page, area, &t!("panel-code", language = listing.language), true);
        let (lines, values) = size.split(inside);
        let running = listing.line_of(run);
        let code = |chosen| CodeView { listing, function: listing.stepping_lines(), running, chosen, breakpoints: &[] };
        // The chosen line shows whenever that does not scroll the running one away.
        let in_view = code(Some(self.line)).in_view(lines, page.theme);
        let hides_run = self.follows_run && running.is_some_and(|line| !in_view.contains(&line));
        self.hits = code(if hides_run { None } else { Some(self.line) }).draw(page, lines);
        let first = self.hits.first().map_or(0, |&(_, line)| line);
        border::scroll_bar(
            page,
            Rect { height: lines.height, ..inside },
            first..first + self.hits.len(),
            listing.lines.len(),
        );
        let variables = Variables { all: &run.variables(), chosen: None, breakpoints: &[] };
        variables.draw_beside_or_under(page, values, lines);
    }

    /// At the foot of the area. Returns what is left above it.
    fn draw_repair(&self, page: &mut Page, area: Rect) -> Rect {
        let theme = page.theme;
        let rows_of = |line: &RepairLine| {
            let (sign, text, role) = match line {
                RepairLine::Removed(text) => ("-", text, Role::Rejected),
                RepairLine::Added(text) => ("+", text, Role::Answer),
            };
            let row = vec![(format!("{sign} {}", text.trim()), theme.role(role).not_underlined())];
            prose::wrapped(&row, i32::from(area.width) - 4)
        };
        let rows: Vec<Row> = self.hunt.repair().iter().flat_map(rows_of).collect();
        let height = (rows.len() as u16 + 2).min(area.height / 2);
        let [above, foot] = Layout::vertical([Constraint::Fill(1), Constraint::Length(height)]).areas(area);
        let inside = border::panel(page, foot, &t!("hunt-repair"), false);
        prose::draw(page, inside.inner(Margin::new(1, 0)), 0, &rows);
        above
    }

    fn draw_panels(&mut self, page: &mut Page, body: Rect) {
        let listing = &self.hunt.listing;
        let columns = self.player.run().variables().iter().map(variables::columns).chain([1]).collect();
        let size = CodeSize::of(listing, 0..listing.lines.len(), columns);
        let wide = (size.columns as u16 + 2).max(body.width * 2 / 5).min(body.width.saturating_sub(RUN_COLUMNS));
        let [left, right] = Layout::horizontal([Constraint::Length(wide), Constraint::Fill(1)]).areas(body);
        let repair_rows = if self.hunt.is_solved { self.hunt.repair().len() as u16 + 2 } else { 0 };
        let code_rows = size.rows(i32::from(wide) - 2) as u16 + 3 + repair_rows;
        let answers = self.answers(page.theme);
        let (code, for_answers, run) = if left.height >= code_rows + ROWS_FOR_ANSWERS {
            let [code, under] = Layout::vertical([Constraint::Length(code_rows), Constraint::Fill(1)]).areas(left);
            (code, under, right)
        } else {
            let rows = (answers.len() as u16 + 2).min((body.height / 2).max(5));
            let [top, run] = Layout::vertical([Constraint::Length(rows), Constraint::Fill(1)]).areas(right);
            (left, top, run)
        };
        let code = if self.hunt.is_solved { self.draw_repair(page, code) } else { code };
        self.draw_code(page, code, &size);
        let title = t!("hunt-returns", count = self.hunt.comparison.flaws.len());
        let inside = border::panel(page, for_answers, &title, false);
        list::draw(page, inside, &answers, 0, None);
        border::scroll_bar(page, inside, 0..inside.height.into(), answers.len());
        border::footnote(page, inside, &self.hunt.comparison.heading);

        let in_turn: &[&[Panel]] = match (run.width, run.height) {
            (100.., 24..) => &[&[Panel::Board, Panel::Stack, Panel::Tree]],
            (64.., _) => &[&[Panel::Board, Panel::Stack], &[Panel::Tree]],
            _ => &[&[Panel::Board], &[Panel::Stack], &[Panel::Tree]],
        };
        let player = match &mut self.overview {
            Some(overview) if is_large(page) => overview,
            _ => &mut self.player,
        };
        player.show_only(in_turn[self.tabs.rem_euclid(in_turn.len() as isize) as usize]);
        player.draw_panels(page, run);
    }
}

impl Screen for HuntScreen {
    fn keys(&self) -> &'static [Table] {
        &[keys::HUNT, keys::PLAYING]
    }

    fn marks(&self) -> Vec<Mark> {
        self.player.marks_of_panels()
    }

    fn input(&mut self, input: Input) -> Reply {
        match input {
            Input::Key(key) => {
                let action = keys::action(&[keys::HUNT, keys::PLAYING, keys::PLAYER, keys::EVERYWHERE], key);
                return action.map_or(Reply::Stay, |action| self.act(action));
            }
            Input::Click(at) => self.line = hit(&self.hits, at).unwrap_or(self.line),
            Input::Scroll(_, by) => self.choose(by),
            _ => {}
        }
        Reply::Stay
    }

    fn tick(&mut self, elapsed: Duration, deadline: Instant) -> Option<Duration> {
        let overview = self.overview.as_mut().and_then(|overview| overview.tick(elapsed, deadline));
        self.player.tick(elapsed, deadline).or(overview)
    }

    fn pause(&mut self) {
        self.player.pause();
    }

    fn draw(&mut self, page: &mut Page) {
        let theme = page.theme;
        let screen = page.buffer.area;
        let run = self.player.run();
        let text = prose::wrapped(&self.text(theme), i32::from(screen.width) - 4);
        let card = text.len().max(TEXT_ROWS) as u16 + 2;
        let rows = [1, screen.height.saturating_sub(3 + card), 1, card, 1];
        let [_, body, sentence, card, _] = Layout::vertical(rows.map(Constraint::Length)).areas(screen);
        let state = status::state(page, self.player.is_moving(), run.position().ending, run.step(), None);
        status::draw_header(page, &format!("{} · {}", t!("hunt-title"), self.hunt.setup.short_title()), &state);
        let said = if self.overview.is_some() && is_large(page) {
            t!("hunt-overview")
        } else if self.hunt.is_solved {
            run.sentence()
        } else {
            BugHunt::sentence(run)
        };
        list::draw_row(page, sentence, 0, &vec![(format!(" {said}"), theme.strong())], false);
        self.draw_panels(page, body);
        let inside = border::panel(page, card, &t!("hunt-card"), false).inner(Margin::new(1, 0));
        prose::draw(page, inside, 0, &text);
        let space_hint = if self.player.is_moving() { "run/pause" } else { "run" };
        let first_hints =
            if self.hunt.is_solved { ["hunt-pick/quiz-watch", "again/next-bug"] } else { ["hunt-choose", "hunt-pick"] };
        draw_footer(page, &[&first_hints[..], &["step", "other-panel", space_hint, "solution", "backtrack"]].concat());
    }
}

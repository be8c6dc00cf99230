//! The recursion stack. Each row is one frame's loop: rejected, tried and undone, in hand, still to come.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::board::{Magnifier, Overlay};
use super::list::{self, Row};
use super::marks::{self, Mark};
use super::{Hits, Page, fit, width};
use crate::run::{Cell, OpenCall, Part, Role, Run, Strip, Turn, TurnState};
use crate::tui::theme::Theme;
use crate::words::t;

/// Choices further than this from the one in hand cannot be on screen.
const REACH: usize = 64;
/// No room is set aside for more of a call's arguments, or of its loop.
const LONGEST: i32 = 32;

/// The columns that the parts of a row want, and the rows. It is measured ahead, so that the rows hold still.
#[derive(Clone, Copy, Default)]
pub struct StackSize {
    pub calls: usize,
    name: i32,
    arguments: i32,
    pub choices: i32,
}

impl StackSize {
    /// Makes room for the running call.
    pub fn fit(&mut self, run: &dyn Run) {
        let Some(call) = run.call(run.position().depth()) else { return };
        let Some(turns) = call.level.map(|level| run.turns(level)) else { return };
        let choices = turns.iter().take(REACH).map(|turn| width(&label(run, turn)) + 2).sum::<i32>();
        let star = 2 * i32::from(call.level.and_then(|level| run.level(level)).is_some_and(|open| open.answer));
        self.name = self.name.max(width(&call.function).min(LONGEST) + 2);
        self.arguments = self.arguments.max(width(&fit(&call.arguments, LONGEST)));
        self.choices = self.choices.max((choices + star).clamp(9, LONGEST));
    }

    fn number(self) -> i32 {
        width(&self.calls.saturating_sub(1).to_string())
    }

    pub fn columns(self) -> i32 {
        self.number() + self.name + self.arguments + self.choices + 4
    }

    /// Whether the function is named, and the columns for the call. The loop matters most, and the function's
    /// name is the first thing to give way to it.
    fn share(self, room: i32, is_program: bool) -> (bool, i32) {
        let room = room - self.number() - 3;
        let whole = self.name + self.arguments;
        let spare = room - self.choices;
        let most = spare.max(room * 2 / 3);
        match () {
            () if is_program && (whole <= most || self.arguments == 0) => (true, whole.min(most)),
            () if is_program => (false, self.arguments.min(most)),
            () if whole <= spare => (true, whole),
            () if self.arguments <= spare.max(room / 3) => (false, self.arguments),
            () => (false, 0),
        }
    }
}

fn label(run: &dyn Run, turn: &Turn) -> String {
    fit(&run.short_label(turn.choice), 12)
}

/// A choice's colour. It is filled at the step that deals with it, and at the one that undoes it.
pub fn style_of_turn(state: TurnState, step: u64, theme: Theme) -> Style {
    match (state, Mark::of(state)) {
        (TurnState::InHand { step: placed }, _) if placed == step => theme.filled(Role::Current),
        (TurnState::Tried(branch), _) if branch.undone && branch.returned_at + 1 == step => theme.filled(Role::Undone),
        (_, Some(mark)) if state.step() == Some(step) => theme.filled(mark.role),
        (_, Some(mark)) => theme.role(mark.role).not_underlined(),
        (_, None) => theme.dim(),
    }
}

/// A mark, the label, a mark. The width does not depend on the state, so the row holds still.
fn choice(run: &dyn Run, turn: Turn, theme: Theme) -> (String, Style) {
    let label = label(run, &turn);
    let text = match Mark::of(turn.state) {
        Some(Mark::IN_HAND) => Mark::IN_HAND.on(&label),
        Some(Mark::CUT_OFF) => format!(" {} ", Mark::CUT_OFF.on(&label)),
        Some(mark) => mark.on(&label) + " ",
        None => format!(" {label} "),
    };
    (text, style_of_turn(turn.state, run.step(), theme))
}

/// What became of each choice of a frame, and what it cost.
fn details(run: &dyn Run, level: usize, theme: Theme) -> Vec<Row> {
    let turns = run.turns(level);
    let dealt_with = turns.iter().rposition(|turn| turn.state.step().is_some()).map_or(0, |last| last + 1);
    let mut rows = Vec::new();
    let mut out: Vec<(Mark, &str, Vec<String>)> = Vec::new();
    for turn in &turns[dealt_with.saturating_sub(REACH)..dealt_with] {
        let cost = match (turn.state, Mark::of(turn.state)) {
            (TurnState::Tried(branch), _) => t!("stack-tried", steps = branch.steps(), found = branch.solutions),
            (TurnState::InHand { step }, _) => t!("stack-in-hand", steps = run.step() - step + 1),
            (TurnState::Rejected { reason, .. } | TurnState::Cut { reason, .. }, Some(mark)) => {
                match out.iter_mut().find(|(_, known, _)| *known == reason) {
                    Some((.., labels)) => labels.push(label(run, turn)),
                    None => out.push((mark, reason, vec![label(run, turn)])),
                }
                continue;
            }
            _ => continue,
        };
        rows.push(vec![("    ".into(), theme.text()), choice(run, *turn, theme), (format!(" {cost}"), theme.dim())]);
    }
    rows.extend(out.into_iter().map(|(mark, reason, labels)| {
        let reason = if reason.is_empty() { String::new() } else { t!(&format!("reason-{reason}")) };
        vec![
            (format!("    {} ", mark.on(&labels.join(" "))), theme.role(mark.role)),
            (format!(" {reason}"), theme.dim()),
        ]
    }));
    rows
}

/// From column `indent`. Whole items drop off the left until the one in hand is in view, with the one after it.
fn draw_loop(page: &mut Page, row: Rect, indent: i32, run: &dyn Run, turns: &[Turn], has_answer: bool) {
    let theme = page.theme;
    let held = turns.iter().rposition(|turn| turn.state.step().is_some()).unwrap_or(0);
    let near = held.saturating_sub(REACH)..turns.len().min(held + REACH);
    let mut items: Row = turns[near.clone()].iter().map(|&turn| choice(run, turn, theme)).collect();
    if has_answer {
        let mark = if turns.is_empty() { format!("★ {}", t!("mark-answer-short")) } else { "★ ".into() };
        items.insert(0, (mark, theme.role(Role::Answer).not_underlined()));
    }
    let mut canvas = page.canvas(row);
    let widths: Vec<_> = items.iter().map(|(text, _)| width(text)).collect();
    let held = held - near.start + usize::from(has_answer && !turns.is_empty());
    let fits =
        |&first: &usize| indent + widths[first..widths.len().min(held + 2)].iter().sum::<i32>() <= canvas.width();
    let left = (0..held).find(fits).unwrap_or(held);
    let end = items.iter().skip(left).fold(indent, |x, (text, style)| canvas.put(x, 0, text, *style));
    if end - 1 > canvas.width() {
        canvas.put(canvas.width() - 1, 0, "›", theme.dim());
    }
    if left > 0 {
        canvas.put(indent - 1, 0, "‹", theme.dim());
    }
}

/// In `room` columns.
fn call_text(call: &OpenCall, is_named: bool, room: i32, [name, value]: [Style; 2]) -> Row {
    if !is_named {
        return vec![(fit(&call.arguments, room), value)];
    }
    let function = fit(&call.function, room - 2);
    let arguments = fit(&call.arguments, room - 2 - width(&function));
    vec![(function + "(", name), (arguments, value), (")".into(), name)]
}

pub struct Stack<'a> {
    pub run: &'a dyn Run,
    pub size: StackSize,
    pub is_program: bool,
    pub chosen: Option<usize>,
    pub breakpoints: &'a [usize],
}

impl Stack<'_> {
    /// Each call as a row of tiles. `None`, with nothing drawn, if the deepest stack would not fit so.
    pub fn draw_large(&self, page: &mut Page, area: Rect) -> Option<Hits<usize>> {
        let run = self.run;
        if self.size.calls * 3 > area.height.into() {
            return None;
        }
        let row = |(depth, call): (usize, OpenCall)| {
            let turns = call.level.map(|level| run.turns(level)).unwrap_or_default();
            let has_answer = call.level.and_then(|level| run.level(level)).is_some_and(|open| open.answer);
            let tile = |turn: &Turn| {
                let role = match turn.state {
                    TurnState::InHand { step } if step == run.step() => Role::Current,
                    state => Mark::of(state).map_or(Role::Plain, |mark| mark.role),
                };
                Cell::new(label(run, turn), role).at(depth)
            };
            let star = if has_answer { " ★" } else { "" };
            let title = format!("{depth} {}({}){star}", call.function, call.arguments);
            Part::Strip(Strip { title, cells: turns.iter().take(REACH).map(tile).collect(), focus: 0 })
        };
        let rows: Vec<_> = (0..).map_while(|depth| Some((depth, run.call(depth)?))).map(row).collect();
        // A choice takes three columns or more of an ordinary row.
        let cells = vec![Cell::new("0", Role::Plain); self.size.choices as usize / 3];
        let title = " ".repeat((self.size.number() + self.size.name + self.size.arguments + 3) as usize);
        let largest = vec![Part::Strip(Strip { title, cells, focus: 0 }); self.size.calls];
        let magnifier = Magnifier::of(&largest, area, page.theme).filter(|_| !rows.is_empty())?;
        magnifier.draw(page, area, [&rows, &largest], Overlay::default())
    }

    /// Returns where each frame went.
    pub fn draw(&self, page: &mut Page, area: Rect) -> Hits<usize> {
        let theme = page.theme;
        let run = self.run;
        let at = self.run.position();
        if at.calls_open == 0 {
            page.canvas(area).put(1, 0, &t!("stack-empty"), theme.faint());
        }
        let chosen = self.chosen.filter(|&depth| depth < at.calls_open);
        let details = chosen.and_then(|depth| Some(details(run, run.call(depth)?.level?, theme))).unwrap_or_default();
        let room = Rect { height: area.height.saturating_sub(details.len() as u16).max(1), ..area };
        let shown = list::window(chosen.unwrap_or(at.depth()), at.calls_open, room);
        let calls: Vec<_> = shown.clone().filter_map(|depth| run.call(depth)).collect();
        let mut levels = calls.iter().filter_map(|call| call.level);
        let first_level = levels.next().unwrap_or(0);
        let loops = run.loops(first_level..levels.next_back().unwrap_or(first_level) + 1);

        let number = self.size.number();
        let (is_named, call_room) = self.size.share(area.width.into(), self.is_program);
        let indent = number + 2 + call_room + call_room.signum();
        let mut y = 0;
        let mut hits = Hits::new();
        let mut drawn = Vec::new();
        for (depth, call) in shown.zip(&calls) {
            let is_top = depth == at.depth();
            let styles = if is_top { [theme.text(), theme.strong()] } else { [theme.faint(), theme.dim()] };
            let mark = [(self.breakpoints.contains(&depth), Mark::BREAKPOINT), (is_top, Mark::RUNNING)];
            let mark = mark.into_iter().find(|(is_so, _)| *is_so);
            let mut row = vec![
                mark.map_or((" ".into(), styles[0]), |(_, mark)| (mark.sample.into(), theme.role(mark.role))),
                (format!("{depth:>0$} ", number as usize), styles[1]),
            ];
            let turns = call.level.and_then(|level| loops.get(level - first_level)).map_or(&[][..], Vec::as_slice);
            let has_answer = call.level.and_then(|level| run.level(level)).is_some_and(|open| open.answer);
            // A call that is no part of the search has the whole row.
            let room = if call.level.is_some() { call_room } else { i32::from(area.width) - number - 2 };
            row.extend(call_text(
                call,
                is_named || (self.is_program && (depth == 0 || call.level.is_none())),
                room,
                styles,
            ));
            let at = list::draw_row(page, area, y, &row, chosen == Some(depth));
            draw_loop(page, at, indent, run, turns, has_answer);
            hits.push((at, depth));
            drawn
                .extend(turns.iter().filter_map(|turn| Mark::of(turn.state)).chain(has_answer.then_some(Mark::ANSWER)));
            y += 1;
            for row in details.iter().filter(|_| chosen == Some(depth)) {
                list::draw_row(page, area, y, row, false);
                y += 1;
            }
        }
        marks::draw_legend(page, area, &drawn);
        hits
    }
}

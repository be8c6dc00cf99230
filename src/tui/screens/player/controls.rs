//! The player's last rows: the plot, the speed, the counters, and the keys and marks worth knowing.

use ratatui::layout::{Constraint, Layout, Rect};

use super::{Chosen, Panel, Player};
use crate::run::{Direction, Role};
use crate::tui::screens::status::{self, Counted};
use crate::tui::widgets::marks::Mark;
use crate::tui::widgets::{Page, board, list, plot, width};

/// For the share done and the speed.
const PROGRESS_COLUMNS: i32 = 18;

impl Player {
    /// In one row or three.
    pub fn draw_controls(&mut self, page: &mut Page, area: Rect) {
        let theme = page.theme;
        let run = self.debugger.now();
        let wide = i32::from(area.width);
        let share = self.debugger.share_done().map(|share| format!("{}%", (share * 100.0).floor()));
        let speed = match (self.debugger.pace.describe(run.step()), self.debugger.direction) {
            (speed, Direction::Back) => format!("◂ {speed}"),
            // Once the run is over its speed is of no interest, and the totals are.
            _ if run.is_finished() => String::new(),
            (speed, _) => speed,
        };
        let mut progress =
            vec![(format!("{:>5}", share.unwrap_or_default()), theme.text()), (format!("  {speed}"), theme.dim())];
        let counted = match self.panels.needs.has_cuts {
            _ if self.setup().is_none() => Counted::Calls,
            true => Counted::RejectionsAndCuts,
            false => Counted::Rejections,
        };
        let for_counters = (wide * 2 / 5).clamp(36, 52) + if counted == Counted::RejectionsAndCuts { 8 } else { 0 };
        let room = (for_counters + if area.height > 1 { 0 } else { PROGRESS_COLUMNS }).min(wide);
        let [plot, text] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(room as u16)]).areas(area);
        let taken = if area.height > 1 { 0 } else { progress.iter().map(|(text, _)| width(text)).sum() };
        let mut counters = status::counters(run.position().counts, counted, theme, room - 1 - taken);
        if area.height > 1 {
            counters[0].0.insert(0, ' ');
            list::draw(page, Rect { y: text.y + 1, height: 2, ..text }, &[counters, progress], 0, None);
        } else {
            let spare = room - 1 - taken - counters.iter().map(|(text, _)| width(text)).sum::<i32>();
            progress.push((" ".repeat(spare.max(0) as usize), theme.text()));
            progress.append(&mut counters);
            list::draw(page, text, &[progress], 0, None);
        }
        self.panels.targets.plot = plot::draw(page, plot, &self.debugger.timeline, self.total_steps());
    }

    /// Known once the run has ended, or at once if it is short.
    pub(super) fn total_steps(&self) -> Option<u64> {
        self.debugger.timeline.total().or(self.debugger.outlook.steps())
    }

    /// The keys most worth knowing just now.
    pub(super) fn hints(&self) -> Vec<&'static str> {
        let run = self.debugger.now();
        let focus = &self.panels.view.focus;
        let is_over = run.is_finished() && self.debugger.direction == Direction::Forward;
        let space = if self.debugger.is_moving() { "run/pause" } else { "run" };
        let mut hints = Vec::from_iter((!is_over).then_some(space));
        hints.extend(match (&self.panels.chosen, focus.panel) {
            _ if self.debugger.searched().is_some() => &[][..],
            (Some(Chosen::Variable(_)), _) => &["why/last-change", "next-change", "across/variables", "set-breakpoint"],
            (Some(_), Panel::Tree) => &["choose", "fold", "go-there", "across"],
            (Some(_), Panel::Board) => &["choose", "across", "set-breakpoint"],
            (Some(_), Panel::Answers) => &["choose", "go-there"],
            (Some(_), Panel::Output) => &["choose"],
            (Some(_), _) => &["choose", "go-there", "set-breakpoint"],
            _ if is_over => &["ends", "step", "edit"],
            _ if self.debugger.is_moving() => &["speed", "step"],
            _ => &["step"],
        });
        let has_fault = self.findings.comparison().is_some();
        hints.extend(has_fault.then_some("parting"));
        hints.extend(self.findings.other_failing_input().map(|_| "failing-input"));
        hints.extend(run.reason().filter(|_| !self.debugger.is_moving()).map(|_| "why"));
        hints.push("panel");
        if self.setup().is_some() {
            hints.extend((focus.panel == Panel::Tree).then_some("rejections"));
            hints.extend(["solution", "zoom", "speed", "variant", "edit", "about", "choose", "race", "heat"]);
        } else {
            hints.push("helpers");
            hints.extend((focus.panel == Panel::Code).then_some("across/variables"));
            hints.extend(["solution", "board-variable", "zoom", "speed", "edit"]);
        }
        let mut seen = std::collections::HashSet::new();
        hints.retain(|hint| seen.insert(hint.split('/').next()));
        hints
    }

    /// For the help.
    pub(super) fn marks_in_use(&self) -> Vec<Mark> {
        let others = vec![
            Mark::BREAKPOINT,
            Mark::new("╭─", Role::Placed, "mark-focus"),
            Mark::new("▂▅▇", Role::Out, "mark-plot"),
            Mark::new("40%", Role::Plain, "mark-share"),
            Mark::new("auto", Role::Out, "mark-auto"),
        ];
        [self.marks_of_panels(), others].concat()
    }

    /// Those that this run can show in its panels, which is all that an exercise has.
    pub fn marks_of_panels(&self) -> Vec<Mark> {
        let needs = &self.panels.needs;
        let is_built_in = self.setup().is_some();
        let is_chess = board::is_chess(&needs.board);
        let is_sudoku = self.setup().is_some_and(|setup| setup.puzzle().is_some());
        let marks = [
            (Mark::IN_HAND, true),
            (Mark::REJECTED, is_built_in),
            (Mark::DUPLICATE, needs.has_duplicates),
            (Mark::CUT, needs.has_cuts),
            (Mark::CUT_OFF, needs.has_cuts),
            (Mark::UNDONE, true),
            (Mark::FRUITFUL, true),
            (Mark::ANSWER, true),
            (Mark::new("♛", Role::Culprit, "mark-attacker"), is_chess && is_built_in),
            (Mark::new("░", Role::Out, "mark-attacked"), is_chess),
            (Mark::CULPRIT, is_built_in && !is_chess),
            (Mark::NO_CANDIDATE, is_sudoku),
            (Mark::RUNNING, true),
            (Mark::new("x = 1", Role::Current, "mark-changed"), !is_built_in),
            (Mark::ROOT, true),
            (Mark::new("•─[0]", Role::Placed, "mark-way"), true),
            (Mark::LEFT, is_built_in && !needs.has_grid() && (needs.loops_differ || needs.uses_once)),
            (Mark::FOLDED, true),
            (Mark::new("‹ ›", Role::Out, "mark-out-of-view"), true),
            (Mark::FAULTY, self.panels.listing.lines.iter().any(|line| line.faulty)),
        ];
        marks.into_iter().filter_map(|(mark, is_used)| is_used.then_some(mark)).collect()
    }
}

//! The recursion stack. Each row is one frame's loop: rejected, tried and undone, in hand, still to come.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::list::{self, Row};
use super::{Hits, Page, fit, width};
use crate::lesson::{BuiltIn, DUPLICATE};
use crate::run::Role;
use crate::search::{Kind, Turn, TurnState};
use crate::tui::theme::Theme;
use crate::words::t;

/// Choices further than this from the one in hand cannot be on screen.
const REACH: usize = 64;

/// The role and the mark of a choice that was ruled out.
pub fn rejection(state: TurnState) -> Option<(Role, &'static str)> {
    match state {
        TurnState::Rejected { reason: DUPLICATE, .. } => Some((Role::Duplicate, "=")),
        TurnState::Rejected { .. } | TurnState::Cut { .. } => Some((Role::Rejected, "✗")),
        _ => None,
    }
}

/// Three cells or more: a mark, the label, a mark. The width does not depend on the state, so the row holds still.
fn choice(run: &BuiltIn, turn: Turn, theme: Theme) -> (String, Style) {
    let label = fit(&run.problem.short_label(turn.choice), 12);
    let is_now = turn.state.step() == Some(run.step());
    let (text, role) = match (turn.state, rejection(turn.state)) {
        (_, Some((role, mark))) => (format!("{mark}{label} "), role),
        (TurnState::InHand { .. }, _) => (format!("[{label}]"), if is_now { Role::Current } else { Role::Placed }),
        (TurnState::Tried(branch), _) if branch.solutions > 0 => (format!("★{label} "), Role::Answer),
        (TurnState::Tried(_), _) => (format!("↩{label} "), Role::Undone),
        (TurnState::CutOff, _) => (format!(" {} ", "-".repeat(width(&label) as usize)), Role::Out),
        _ => return (format!(" {label} "), theme.dim()),
    };
    let undone_now =
        matches!(turn.state, TurnState::Tried(branch) if branch.undone && branch.returned_at + 1 == run.step());
    (text, if is_now || undone_now { theme.filled(role) } else { theme.role(role).not_underlined() })
}

/// What became of each choice of a frame, and what it cost.
fn details(run: &BuiltIn, depth: usize, theme: Theme) -> Vec<Row> {
    let turns = run.turns(depth);
    let label = |turn: &Turn| run.problem.short_label(turn.choice);
    let mut rows = Vec::new();
    let mut out: Vec<(&str, Vec<String>)> = Vec::new();
    for turn in turns
        .iter()
        .rev()
        .skip_while(|turn| turn.state.step().is_none())
        .take(REACH)
        .collect::<Vec<_>>()
        .into_iter()
        .rev()
    {
        let cost = match turn.state {
            TurnState::Tried(branch) => t!("stack-tried", steps = branch.steps(), found = branch.solutions),
            TurnState::InHand { step } => t!("stack-in-hand", steps = run.step() - step + 1),
            TurnState::Rejected { reason, .. } | TurnState::Cut { reason, .. } => {
                match out.iter_mut().find(|(known, _)| *known == reason) {
                    Some((_, labels)) => labels.push(label(turn)),
                    None => out.push((reason, vec![label(turn)])),
                }
                continue;
            }
            TurnState::Ahead | TurnState::CutOff => continue,
        };
        rows.push(vec![("      ".into(), theme.text()), choice(run, *turn, theme), (format!(" {cost}"), theme.dim())]);
    }
    rows.extend(out.into_iter().map(|(reason, labels)| {
        let reason = if reason.is_empty() { String::new() } else { t!(&format!("reason-{reason}")) };
        vec![(format!("      ✗{} ", labels.join(" ")), theme.role(Role::Rejected)), (format!(" {reason}"), theme.dim())]
    }));
    rows
}

/// Returns where each frame went.
pub fn draw(page: &mut Page, area: Rect, run: &BuiltIn, chosen: Option<usize>, breakpoints: &[usize]) -> Hits<usize> {
    let (theme, frames) = (page.theme, &run.walk.frames);
    if frames.is_empty() {
        page.canvas(area).put(1, 0, &t!("stack-empty"), theme.faint());
    }
    let chosen = chosen.filter(|&depth| depth < frames.len());
    let details = chosen.map(|depth| details(run, depth, theme)).unwrap_or_default();
    let room = Rect { height: area.height.saturating_sub(details.len() as u16).max(1), ..area };
    let shown = list::window(chosen.unwrap_or(run.walk.depth()), frames.len(), room);

    let arguments: Vec<_> = shown.clone().map(|depth| fit(&run.problem.arguments(depth, &frames[depth]), 20)).collect();
    let loops: Vec<_> = shown.clone().map(|depth| run.turns(depth)).collect();
    let number_width = width(&run.walk.depth().to_string()).max(if area.width < 32 { 1 } else { 2 });
    let argument_width = arguments.iter().map(|text| width(text)).max().unwrap_or(0);
    // The name of the function gives way to the loop, by a measure that stays the same all through the run.
    let root_loop = frames.first().map_or(0, |root| (root.end - root.first).min(9) as i32 * 3);
    let spare = i32::from(area.width) - number_width - 4 - root_loop;
    let (open, close) = if spare >= argument_width.max(5) + 11 { ("backtrack(", ")") } else { ("", "") };
    let call_width =
        if spare >= argument_width || area.width >= 34 { argument_width + width(open) + width(close) } else { 0 };
    let indent = (number_width + 2 + call_width + call_width.signum()).min(area.width.into());

    let (mut y, mut hits) = (0, Hits::new());
    for ((depth, arguments), turns) in shown.zip(&arguments).zip(&loops) {
        let (frame, is_top) = (&frames[depth], depth == run.walk.depth());
        let (name, value) = if is_top { (theme.text(), theme.strong()) } else { (theme.faint(), theme.dim()) };
        let mut row = vec![
            match (breakpoints.contains(&depth), is_top) {
                (true, _) => ("●".into(), theme.role(Role::Rejected)),
                (_, true) => ("▸".into(), theme.role(Role::Current)),
                _ => (" ".into(), name),
            },
            (format!("{depth:>0$} ", number_width as usize), value),
        ];
        if call_width > 0 {
            row.extend([(open.into(), name), (arguments.clone(), value), (close.into(), name)]);
        }
        hits.push((list::draw_row(page, area, y, &row, chosen == Some(depth)), depth));

        let held = (frame.next - frame.first).saturating_sub(1) as usize;
        let near = held.saturating_sub(REACH)..turns.len().min(held + REACH);
        let mut items: Row = turns[near.clone()].iter().map(|&turn| choice(run, turn, theme)).collect();
        let recorded = frame.answer && !(is_top && run.walk.event.kind == Kind::Call);
        if recorded {
            let mark = if turns.is_empty() { format!("★ {}", t!("stack-answer")) } else { "★ ".into() };
            items.insert(0, (mark, theme.role(Role::Answer).not_underlined()));
        }
        let mut canvas = page.canvas(Rect { x: area.x + indent as u16, width: area.width - indent as u16, ..area });
        // Whole items drop off the left until the one in hand is in view, with the one after it.
        let widths: Vec<_> = items.iter().map(|(text, _)| width(text)).collect();
        let held = held - near.start + usize::from(recorded);
        let fits = |&first: &usize| widths[first..widths.len().min(held + 2)].iter().sum::<i32>() <= canvas.width();
        let left = (0..held).find(fits).unwrap_or(held);
        let end = items.iter().skip(left).fold(0, |x, (text, style)| canvas.put(x, y, text, *style));
        if end - 1 > canvas.width() {
            canvas.put(canvas.width() - 1, y, "…", theme.dim());
        }
        if left > 0 {
            page.canvas(area).put(indent - 1, y, "…", theme.dim());
        }
        y += 1;
        for row in details.iter().filter(|_| chosen == Some(depth)) {
            list::draw_row(page, area, y, row, false);
            y += 1;
        }
    }
    hits
}

//! The recursion stack. Each row is one frame's loop: rejected, tried and undone, in hand, still to come.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::list::{self, Row};
use super::{Hits, Page, fit, width};
use crate::run::{DUPLICATE, Role, Run, Turn, TurnState};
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
fn choice(run: &dyn Run, turn: Turn, theme: Theme) -> (String, Style) {
    let label = fit(&run.short_label(turn.choice), 12);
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
fn details(run: &dyn Run, level: usize, theme: Theme) -> Vec<Row> {
    let turns = run.turns(level);
    let label = |turn: &Turn| run.short_label(turn.choice);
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
pub fn draw(page: &mut Page, area: Rect, run: &dyn Run, chosen: Option<usize>, breakpoints: &[usize]) -> Hits<usize> {
    let (theme, at) = (page.theme, run.position());
    if at.calls_open == 0 {
        page.canvas(area).put(1, 0, &t!("stack-empty"), theme.faint());
    }
    let chosen = chosen.filter(|&depth| depth < at.calls_open);
    let details = chosen.and_then(|depth| Some(details(run, run.call(depth)?.level?, theme))).unwrap_or_default();
    let room = Rect { height: area.height.saturating_sub(details.len() as u16).max(1), ..area };
    let shown = list::window(chosen.unwrap_or(at.depth()), at.calls_open, room);

    let calls: Vec<_> = shown.clone().filter_map(|depth| run.call(depth)).collect();
    let arguments: Vec<_> = calls.iter().map(|call| fit(&call.arguments, 20)).collect();
    let mut levels = calls.iter().filter_map(|call| call.level);
    let first_level = levels.next().unwrap_or(0);
    let loops = run.loops(first_level..levels.next_back().unwrap_or(first_level) + 1);
    let number_width = width(&at.depth().to_string()).max(if area.width < 32 { 1 } else { 2 });
    let argument_width = arguments.iter().map(|text| width(text)).max().unwrap_or(0);
    let name_width = calls.iter().map(|call| width(&call.function) + 2).max().unwrap_or(0);
    // The name of the function gives way to the loop, by a measure that stays the same all through the run.
    let root_loop = if first_level == 0 { loops.first().map_or(0, Vec::len) } else { run.turns(0).len() };
    let root_loop = root_loop.min(9) as i32 * 3;
    let spare = i32::from(area.width) - number_width - 4 - root_loop;
    let name_width = if spare >= argument_width.max(5) + name_width { name_width } else { 0 };
    let call_width = if spare >= argument_width || area.width >= 34 { argument_width + name_width } else { 0 };
    let indent = (number_width + 2 + call_width + call_width.signum()).min(area.width.into());

    let (mut y, mut hits) = (0, Hits::new());
    for ((depth, arguments), call) in shown.zip(&arguments).zip(&calls) {
        let turns = call.level.and_then(|level| loops.get(level - first_level)).map_or(&[][..], Vec::as_slice);
        let is_top = depth == at.depth();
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
            let (open, close) = if name_width > 0 { (format!("{}(", call.function), ")") } else { Default::default() };
            row.extend([(open, name), (arguments.clone(), value), (close.into(), name)]);
        }
        hits.push((list::draw_row(page, area, y, &row, chosen == Some(depth)), depth));

        let held = turns.iter().rposition(|turn| turn.state.step().is_some()).unwrap_or(0);
        let near = held.saturating_sub(REACH)..turns.len().min(held + REACH);
        let mut items: Row = turns[near.clone()].iter().map(|&turn| choice(run, turn, theme)).collect();
        let recorded = call.level.and_then(|level| run.level(level)).is_some_and(|open| open.answer);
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

//! The listing, with the running line marked and the frame's variables beside it.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::list::{self, Row};
use super::{Hits, Page, fit, frame, width};
use crate::lesson::listing::{Line, Listing};
use crate::run::{Role, Run, Variable};
use crate::syntax::Token;
use crate::tui::theme::Theme;
use crate::words::t;

/// From this many rows, the variables can stand under the code.
const TALL: u16 = 14;

fn style(token: Token, theme: Theme) -> Style {
    match token {
        Token::Plain => theme.text(),
        Token::Keyword => theme.role(Role::Undone).bold(),
        Token::Function => theme.accent().not_bold(),
        Token::Number | Token::Text => theme.role(Role::Duplicate),
        Token::Comment => theme.faint(),
    }
}

/// Returns where each line went.
pub fn draw(
    page: &mut Page,
    area: Rect,
    listing: &Listing,
    run: &dyn Run,
    chosen: Option<usize>,
    breakpoints: &[usize],
) -> Hits<usize> {
    let (theme, running) = (page.theme, listing.line_of(run));
    // A narrow panel indents each level by two columns, or by one.
    let beside = if area.height >= TALL { 10 } else { 30 };
    let is_narrow = listing.lines.iter().any(|line| width(&line.text) + beside > area.width.into());
    let spared = if area.width < 44 { 3 } else { 2 * usize::from(is_narrow) };
    let row = |(index, line): (usize, &Line)| -> Row {
        let mark = if breakpoints.contains(&index) {
            "●"
        } else if line.faulty {
            "✗"
        } else {
            " "
        };
        let mut row = vec![
            (mark.into(), theme.role(Role::Rejected)),
            (if running == Some(index) { "▸ " } else { "  " }.into(), theme.role(Role::Current)),
        ];
        let mut dropped = (line.text.len() - line.text.trim_start().len()) / 4 * spared;
        for (token, text) in line.tokens() {
            let skipped = dropped.min(text.len());
            dropped -= skipped;
            row.push((text[skipped..].into(), style(token, theme)));
        }
        if line.faulty {
            row.extend([(" ".into(), theme.text()), (format!("◂ {} ", t!("code-bug")), theme.filled(Role::Rejected))]);
        }
        row
    };
    let rows: Vec<_> = listing.lines.iter().enumerate().map(row).collect();
    let code_width = rows.iter().map(|row| row.iter().map(|(text, _)| width(text)).sum::<i32>()).max().unwrap_or(0) + 1;

    // The variables stand to the right of the code if there is room, else under it, else on the border.
    let variables = run.variables();
    let variable = |Variable { name, value, .. }: &Variable| -> Row {
        vec![(format!(" {name} = "), theme.dim()), (fit(value, 200), theme.role(Role::Current).not_bold())]
    };
    let variable_rows: Vec<_> = variables.iter().map(variable).collect();
    let mut code_area = area;
    if i32::from(area.width) >= code_width + 18 {
        code_area.width = (code_width as u16).max(area.width.saturating_sub(40));
        let beside = Rect { x: code_area.right() + 1, width: area.width - code_area.width - 1, ..area };
        let mut canvas = page.canvas(area);
        (0..canvas.height()).for_each(|y| _ = canvas.put(code_area.width.into(), y, "│", theme.faint()));
        list::draw(page, beside, &variable_rows, 0, None);
    } else if area.height >= TALL {
        code_area.height -= 5;
        page.canvas(area).put(0, code_area.height.into(), &"─".repeat(area.width.into()), theme.faint());
        list::draw(page, Rect { y: code_area.bottom() + 1, height: 4, ..area }, &variable_rows, 0, None);
    } else if !variables.is_empty() {
        let texts: Vec<_> =
            variables.iter().map(|Variable { name, value, .. }| format!("{name}={}", fit(value, 200))).collect();
        frame::footnote(page, area, &texts.join("  "));
    }

    // The view holds still on the lines that take steps, and scrolls among them only if they do not all fit.
    let mut stepping = (0..rows.len()).filter(|&line| !listing.patterns(line).is_empty());
    let (first, last) = (stepping.next().unwrap_or(0), stepping.next_back().unwrap_or(0));
    let height = usize::from(code_area.height);
    let (highest, lowest) = (first + height / 2, (last + 1 + height / 2).saturating_sub(height));
    let followed =
        if highest < lowest { running.unwrap_or(0).clamp(highest, lowest) } else { highest.midpoint(lowest) };
    let focus = chosen.unwrap_or(followed);
    let hits = list::draw(page, code_area, &rows, focus, chosen);
    if let Some((at, _)) = hits.iter().find(|&&(_, line)| Some(line) == running && chosen != running) {
        page.buffer.set_style(*at, if theme.has_colour() { theme.tint(1) } else { Style::new().bold() });
    }
    hits
}

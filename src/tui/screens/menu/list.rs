//! The menu's list: its rows under their headings.

use ratatui::layout::Rect;

use super::entry::MenuEntry;
use crate::run::Role;
use crate::tui::theme::Theme;
use crate::tui::widgets::list::{self, Row};
use crate::tui::widgets::{Hits, Page, border, padded, prose, width};
use crate::words::t;

/// Returns where each entry went, by its index.
pub fn draw(page: &mut Page, area: Rect, entries: &[&MenuEntry], chosen: usize, filter: Option<&str>) -> Hits<usize> {
    let theme = page.theme;
    let title = filter.map_or_else(|| t!("menu-title"), |filter| format!("/ {filter}_"));
    let inside = border::panel(page, area, &title, true);
    if entries.is_empty() {
        prose::placeholder(page, inside, &t!("menu-nothing"));
    }

    let mut rows: Vec<Row> = Vec::new();
    // For each row, the index of its entry. A heading has none.
    let mut indexes = Vec::new();
    let first_problem = entries.iter().position(|entry| matches!(entry, MenuEntry::Problem(_)));
    for (index, entry) in entries.iter().enumerate() {
        if Some(index) == first_problem {
            rows.push(rule_over_problems(inside.width.into(), theme));
            indexes.push(None);
        }
        if index == 0 || entries[index - 1].group() != entry.group() {
            rows.push(vec![(format!(" {}", entry.group()), theme.accent().bold())]);
            indexes.push(None);
        }
        rows.push(row_of(entry, index == chosen, inside.width.into(), theme));
        indexes.push(Some(index));
    }

    let chosen_row = indexes.iter().position(|&index| index == Some(chosen));
    // The list stays in view from its top for as long as the choice does too.
    let focus = chosen_row.unwrap_or(0).saturating_sub(usize::from(inside.height / 2).saturating_sub(2));
    let hits = list::draw(page, inside, &rows, focus, chosen_row);
    let in_view = list::window(focus, rows.len(), inside);
    let below = indexes[in_view.end..].iter().flatten().count();
    if below > 0 {
        border::footnote(page, inside, &t!("menu-more", count = below));
    }
    border::scroll_bar(page, inside, in_view, rows.len());
    hits.into_iter().filter_map(|(at, row)| Some((at, indexes[row]?))).collect()
}

fn rule_over_problems(room: i32, theme: Theme) -> Row {
    let left = format!(" {} ", t!("menu-problems"));
    let right = " LeetCode ";
    let rule = "─".repeat((room - width(&left) - width(right)).max(0) as usize);
    vec![(left, theme.dim()), (rule, theme.faint()), (right.into(), theme.dim())]
}

/// On LeetCode.
fn number_of(entry: &MenuEntry) -> Option<String> {
    match entry {
        MenuEntry::Problem(setup) => setup.spec.number().map(|number| number.to_string()),
        _ => None,
    }
}

fn row_of(entry: &MenuEntry, is_chosen: bool, room: i32, theme: Theme) -> Row {
    let pointer = if is_chosen { " ▸ " } else { "   " };
    let number = number_of(entry).map(|number| format!(" {number}")).unwrap_or_default();
    let title = padded(&entry.title(), room - width(pointer) - width(&number) - 1);
    let is_a_start = matches!(entry, MenuEntry::WatchQueens(_) | MenuEntry::TypeSudoku | MenuEntry::Learn);
    vec![
        (pointer.into(), theme.role(Role::Current)),
        (title, if is_a_start { theme.strong() } else { theme.text() }),
        (number, theme.dim()),
    ]
}

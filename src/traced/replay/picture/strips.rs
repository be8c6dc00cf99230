//! Rows of items: the path, the input, or any list or text.

use super::scene::Scene;
use crate::run::{Cell, Content, Role, Shade, Strip};
use crate::traced::cursor::NameBinding;
use crate::traced::log::Datum;
use crate::traced::replay::matrix::is_blank;
use crate::traced::replay::roles::Growth;
use crate::traced::replay::step::Step;

/// An array that is longer than this has its unused end left out.
const LONGEST_WHOLE_ARRAY: usize = 16;

pub fn of_path(scene: &Scene) -> Option<Strip> {
    let roles = scene.step.roles;
    let binding = scene.find(&roles.path);
    let title = binding.map_or(&roles.path.as_ref()?.name, |binding| &binding.name).to_string();
    let mut cells: Vec<_> = scene.path_items().into_iter().map(|(item, role)| Cell::new(item.plain(), role)).collect();
    let focus = cells.len().saturating_sub(1);
    if let (Growth::Slots { first, .. }, Some(array)) = (roles.growth, binding) {
        let slots = without_unused_end(scene.value(array).parts(), 0);
        // What a swap takes back is still in the array, and must not be shown twice.
        if let Some((cell, now)) = cells.last_mut().zip(slots.get(first + focus))
            && slots.iter().any(|item| item.plain() == cell.text())
        {
            cell.content = Content::Text(now.plain());
        }
        let rest = slots.into_iter().skip(first + cells.len());
        cells.extend(rest.map(|item| Cell::new(item.plain(), Role::Plain)));
        for (cell, index) in cells.iter_mut().zip(first..) {
            cell.note = index.to_string();
        }
    }
    Some(Strip { title, cells, focus })
}

/// A contest's program declares more than it needs.
fn without_unused_end(mut items: Vec<Datum>, least: usize) -> Vec<Datum> {
    if items.len() > LONGEST_WHOLE_ARRAY {
        items.truncate(items.iter().rposition(|item| !is_blank(item)).map_or(0, |last| last + 1).max(least));
    }
    items
}

/// The list or text that the entry was given to choose from.
pub fn of_input(scene: &Scene) -> Option<Strip> {
    let Step { cursor, roles, .. } = scene.step;
    let entry = cursor.frames().first()?;
    let is_alike = |one: &NameBinding, other: &NameBinding| scene.are_same(one, other) || one.name == other.name;
    let drawn: Vec<_> =
        [&roles.path, &roles.board, &roles.read_only_grid].into_iter().filter_map(|role| scene.find(role)).collect();
    let is_input = |binding: &&NameBinding| {
        let value = scene.value(binding);
        let has_small_items = value.is_compound() && value.items().iter().all(|item| item.items().len() <= 2);
        has_small_items && !drawn.iter().any(|it| is_alike(it, binding))
    };
    let given = entry.bindings.iter().take(entry.arguments.len()).find(is_input)?;
    let in_search = scene.visible.iter().copied().find(|visible| is_alike(visible, given));
    let mut strip = of_variable(scene, in_search.unwrap_or(given));
    mark_used(scene, &mut strip);
    if matches!(scene.value(given), Datum::Text(_)) {
        mark_cuts(scene, &mut strip);
    }
    Some(strip)
}

/// Where a list of flags is as long as the input, as `used` is.
fn mark_used(scene: &Scene, input: &mut Strip) {
    let are_flags = |flags: &Datum| {
        flags.items().len() == input.cells.len() && matches!(flags.items().first(), Some(Datum::Bool(_)))
    };
    let Some(flags) = scene.visible.iter().map(|binding| scene.value(binding)).find(are_flags) else { return };
    for (cell, flag) in input.cells.iter_mut().zip(flags.items()) {
        if *flag == Datum::Bool(true) {
            cell.role = scene.placed();
        }
    }
}

/// Where the path is the text's front, cut into pieces.
fn mark_cuts(scene: &Scene, text: &mut Strip) {
    if scene.step.path().is_none_or(|path| path.container().is_none()) {
        return;
    }
    let mut cut = Vec::new();
    let mut rest = &text.cells[..];
    for (piece, role) in scene.path_items() {
        let Datum::Text(piece) = piece else { return };
        let Some((cells, after)) = rest.split_at_checked(piece.chars().count()) else { return };
        if cells.iter().map(Cell::text).collect::<String>() != *piece {
            return;
        }
        cut.extend(cells.iter().map(|cell| Cell { role, ..cell.clone() }));
        if role != Role::Undone && !after.is_empty() {
            cut.push(Cell::new('|', Role::Between));
        }
        rest = after;
    }
    let cells = [&cut[..], rest].concat();
    let mut characters = cells.iter().enumerate().filter(|(_, cell)| cell.role != Role::Between);
    text.focus = characters.nth(text.focus).map_or(0, |(at, _)| at).max(cut.len().saturating_sub(1));
    text.cells = cells;
}

/// Under each cell stands its index, or the variable that now has that index.
pub fn of_variable(scene: &Scene, binding: &NameBinding) -> Strip {
    let cell = |(index, item): (usize, &Datum)| Cell::new(item.plain(), Role::Plain).noted(index);
    let is_given = scene
        .step
        .cursor
        .frames()
        .first()
        .is_some_and(|entry| entry.arguments.iter().any(|(name, _)| *name == binding.name));
    let least = if is_given { usize::MAX } else { LONGEST_WHOLE_ARRAY };
    let cells = without_unused_end(scene.value(binding).parts(), least).iter().enumerate().map(cell).collect();
    let mut strip = Strip { title: binding.name.to_string(), cells, focus: 0 };
    let is_marks = scene.plays(binding, &scene.step.roles.board);
    let start_loop = if is_marks { None } else { loop_from_a_parameter(scene.step) };
    if let Some(StartLoop { start, .. }) = start_loop
        && let Some(index) = scene.index(start)
        && let Some(passed) = strip.cells.get_mut(..index)
    {
        passed.iter_mut().for_each(|cell| cell.role = Role::Out);
        point_at(&mut strip, index, start, Shade::None);
    }
    let pointers = scene.step.statements().indexes_of(&binding.name).filter_map(<[String]>::first).map(String::as_str);
    for name in pointers.chain(start_loop.map(|it| it.variable)) {
        let is_start = start_loop.is_some_and(|it| it.start == name);
        if let Some(index) = scene.index(name) {
            point_at(&mut strip, index, name, if is_start { Shade::None } else { Shade::Related });
        }
    }
    for at in scene.just_set(binding) {
        if let Some(cell) = strip.cells.get_mut(at[0]) {
            let is_undo = scene.step.moves().iter().any(|made| made.is_undo && made.at == at);
            cell.role = if is_undo { Role::Undone } else { Role::Current };
            strip.focus = at[0];
        }
    }
    strip
}

fn point_at(strip: &mut Strip, index: usize, name: &str, shade: Shade) {
    if let Some(cell) = strip.cells.get_mut(index) {
        cell.note = name.into();
        cell.shade = shade;
        strip.focus = index;
    }
}

/// `for i in range(start, n)`, where `start` is a parameter of the search.
#[derive(Clone, Copy)]
struct StartLoop<'a> {
    start: &'a str,
    variable: &'a str,
}

fn loop_from_a_parameter(step: Step<'_>) -> Option<StartLoop<'_>> {
    if step.tracker.recursion() == 0 || step.roles.board_kind.is_some() {
        return None;
    }
    let call = step.cursor.frames().get(step.tracker.search_depth())?;
    call.arguments
        .iter()
        .find_map(|(start, _)| Some(StartLoop { start, variable: step.statements().loop_from(start)? }))
}

//! Rows of items: the path, the input, or any list or text.

use super::Picture;
use crate::run::{Cell, Content, Role, Shade, Strip};
use crate::traced::cursor::NameBinding;
use crate::traced::log::Datum;
use crate::traced::replay::matrix::is_blank;
use crate::traced::replay::roles::{Game, Growth};
use crate::traced::replay::statements::{indexes, loop_from};

/// An array that is longer than this has its unused end left out.
const ROOMY: usize = 16;

impl Picture<'_> {
    /// What stands on the path, and what has just come off.
    pub(super) fn path_items(&self) -> Vec<(Datum, Role)> {
        let run = self.run;
        let growth = self.run.roles().growth;
        let mut items: Vec<_> = run.path().iter().flat_map(Datum::parts).map(|it| (it, self.standing())).collect();
        let is_text = matches!(run.path(), Some(Datum::Text(_)));
        let is_on_path = |change: usize| Some(&run.cursor.changes()[change].origin) == run.roles().path.as_ref();
        let moves = run.tracker.moves.iter().filter(|made| made.change.is_none_or(is_on_path));
        for made in moves.take(if matches!(growth, Growth::Slots { .. }) { 1 } else { usize::MAX }) {
            let parts = if is_text { made.item.parts() } else { vec![made.item.clone()] };
            let role = if made.is_undo { Role::Undone } else { Role::Current };
            // A copy that is given up still has its last item.
            if made.is_undo && made.change.is_some() {
                items.extend(parts.into_iter().map(|part| (part, role)));
            } else {
                let newest = items.iter_mut().rev().filter(|(item, _)| parts.contains(item));
                newest.take(parts.len()).for_each(|item| item.1 = role);
            }
        }
        items
    }

    pub(super) fn path(&self) -> Option<Strip> {
        let declared = &self.run.roles().path;
        let title = self.find(declared).map_or(&declared.as_ref()?.name, |binding| &binding.name).to_string();
        let mut cells: Vec<_> =
            self.path_items().into_iter().map(|(item, role)| Cell::new(item.plain(), role)).collect();
        let focus = cells.len().saturating_sub(1);
        if let (Growth::Slots { first, .. }, Some(array)) = (self.run.roles().growth, self.find(declared)) {
            let slots = self.run.cursor.value(array).parts();
            // What a swap takes back is still in the array, and must not be shown twice.
            if let Some((cell, now)) = cells.last_mut().zip(slots.get(first + focus))
                && slots.iter().any(|item| item.plain() == cell.text())
            {
                cell.content = Content::Text(now.plain());
            }
            // C++ declares more than it needs.
            let used =
                slots.iter().rposition(|item| slots.len() <= ROOMY || !is_blank(item)).map_or(0, |last| last + 1);
            let rest = slots.into_iter().take(used).skip(first + cells.len());
            cells.extend(rest.map(|item| Cell::new(item.plain(), Role::Plain)));
        }
        Some(Strip { title, cells, focus })
    }

    /// The list or text that the entry was given to choose from.
    pub(super) fn input(&self) -> Option<Strip> {
        let cursor = &self.run.cursor;
        let roles = self.run.roles();
        let entry = cursor.frames().first()?;
        let drawn: Vec<_> =
            [&roles.path, &roles.board, &roles.backdrop].into_iter().flat_map(|it| self.find(it)).collect();
        let is_input = |binding: &&NameBinding| {
            let value = cursor.value(binding);
            let is_drawn = drawn.iter().any(|it| self.are_one(it, binding) || it.name == binding.name);
            !is_drawn && value.is_compound() && value.items().iter().all(|item| item.items().len() <= 2)
        };
        let given = entry.bindings.iter().take(entry.arguments.len()).find(is_input)?;
        let same = self.seen.iter().copied().find(|seen| self.are_one(seen, given) || seen.name == given.name);
        let mut strip = self.strip(same.unwrap_or(given));
        let flags = self.seen.iter().map(|binding| cursor.value(binding)).find(|flags| {
            flags.items().len() == strip.cells.len() && matches!(flags.items().first(), Some(Datum::Bool(_)))
        });
        for (cell, flag) in strip.cells.iter_mut().zip(flags.iter().flat_map(Datum::items)) {
            if *flag == Datum::Bool(true) {
                cell.role = self.standing();
            }
        }
        if matches!(cursor.value(given), Datum::Text(_)) {
            self.mark_cuts(&mut strip);
        }
        Some(strip)
    }

    /// Where the path is the text's front, cut into pieces.
    fn mark_cuts(&self, text: &mut Strip) {
        if self.run.path().is_none_or(|path| path.container().is_none()) {
            return;
        }
        let mut cut = Vec::new();
        let mut rest = &text.cells[..];
        for (piece, role) in self.path_items() {
            let Datum::Text(piece) = piece else { return };
            let Some((cells, after)) = rest.split_at_checked(piece.chars().count()) else { return };
            if cells.iter().map(Cell::text).collect::<String>() != *piece {
                return;
            }
            cut.extend(cells.iter().map(|cell| Cell { role, ..cell.clone() }));
            cut.extend((role != Role::Undone && !after.is_empty()).then(|| Cell::new('|', Role::Between)));
            rest = after;
        }
        let cells = [&cut[..], rest].concat();
        let mut characters = cells.iter().enumerate().filter(|(_, cell)| cell.role != Role::Between);
        text.focus = characters.nth(text.focus).map_or(0, |(at, _)| at).max(cut.len().saturating_sub(1));
        text.cells = cells;
    }

    /// Under each cell stands its index, or the variable that now has that index.
    pub(super) fn strip(&self, binding: &NameBinding) -> Strip {
        let run = self.run;
        let text = &self.run.recording.source().text;
        let cell = |(index, item): (usize, &Datum)| Cell::new(item.plain(), Role::Plain).noted(index);
        let mut cells: Vec<_> = run.cursor.value(binding).parts().iter().enumerate().map(cell).collect();
        let mut focus = 0;
        let parameters = run.cursor.frames().get(run.tracker.search_depth()).map_or(&[][..], |call| &call.arguments);
        let is_input = self.find(&run.roles().board).is_none_or(|marks| !self.are_one(marks, binding));
        let from_start = parameters.iter().find_map(|(name, _)| Some((&**name, loop_from(text, name)?)));
        let (start, looping) =
            from_start.filter(|_| is_input && run.tracker.recursion() > 0 && run.roles().game == Game::Other).unzip();
        let used = indexes(text, &binding.name).into_iter().filter_map(|names| names.first().copied());
        for name in start.into_iter().chain(used).chain(looping) {
            let Some(index) = self.index(name).filter(|&index| index <= cells.len()) else { continue };
            if Some(name) == start {
                cells[..index].iter_mut().for_each(|cell| cell.role = Role::Out);
            }
            if let Some(cell) = cells.get_mut(index) {
                cell.note = name.into();
                cell.shade = if Some(name) == start { Shade::None } else { Shade::Related };
                focus = index;
            }
        }
        for at in self.just_set(binding) {
            if let Some(cell) = cells.get_mut(at[0]) {
                let is_undo = run.tracker.moves.iter().any(|made| made.is_undo && made.at == at);
                (cell.role, focus) = (if is_undo { Role::Undone } else { Role::Current }, at[0]);
            }
        }
        Strip { title: binding.name.to_string(), cells, focus }
    }
}

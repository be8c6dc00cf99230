//! A solution with some edits made. Each is kept as an edit of the user's own text, so that any can be taken back.

use crate::check::edits::{Edit, Splice, spliced};

#[derive(Clone)]
pub struct Draft<'a> {
    original: &'a str,
    pub edits: Vec<Edit>,
    pub text: String,
}

impl<'a> Draft<'a> {
    pub fn of(original: &'a str, edits: Vec<Edit>) -> Self {
        let text = spliced(&in_effect(&edits), original, 0..original.len());
        Self { original, edits, text }
    }

    pub fn without(&self, index: usize) -> Self {
        let mut edits = self.edits.clone();
        edits.remove(index);
        Self::of(self.original, edits)
    }

    /// The line of the user's text that the edit of this index blames, from 0.
    pub fn line_of(&self, index: usize) -> usize {
        self.original.bytes().take(self.edits[index].blamed).filter(|&byte| byte == b'\n').count()
    }

    /// With one more edit of the user's own text. `None` if it clashes with one that is made.
    pub fn and(&self, edit: &Edit) -> Option<Self> {
        let edit = narrowed(edit, self.original);
        let made = in_effect(&self.edits);
        let clashes = edit.has_overlap() || edit.splices.iter().any(|new| made.iter().any(|old| overlap(old, new)));
        if clashes { None } else { Some(Self::of(self.original, [&self.edits[..], &[edit]].concat())) }
    }

    /// With an edit of this draft's text. `None` if it changes a part of what an earlier edit wrote.
    pub fn then(&self, edit: &Edit) -> Option<Self> {
        let wanted = edit.apply(&self.text);
        let made = in_effect(&self.edits);
        let parts = if edit.parts.is_empty() { std::slice::from_ref(edit) } else { &edit.parts };
        let rebased: Vec<Edit> = parts.iter().map(|part| rebased(narrowed(part, &self.text), &made)).collect();
        // Of two insertions at one place, the new one may belong after the old or before it.
        let last = [&self.edits[..], &rebased].concat();
        let first = [&rebased[..], &self.edits].concat();
        [last, first].into_iter().map(|edits| Self::of(self.original, edits)).find(|draft| draft.text == wanted)
    }
}

/// The splices that make the text, in its order. A later edit may replace a stretch that holds an earlier one, which then
/// has no effect until the later is taken back.
fn in_effect(edits: &[Edit]) -> Vec<Splice> {
    let mut splices: Vec<Splice> = edits.iter().flat_map(|edit| edit.splices.clone()).collect();
    splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
    splices.dedup_by(|next, kept| overlap(kept, next));
    splices
}

fn overlap(one: &Splice, other: &Splice) -> bool {
    one.range.start < other.range.end && other.range.start < one.range.end
}

/// An edit of the text in which those splices are `made`, as an edit of the text without them.
fn rebased(mut edit: Edit, made: &[Splice]) -> Edit {
    for splice in &mut edit.splices {
        splice.range = original_place(made, splice.range.start)..original_place(made, splice.range.end);
    }
    edit.blamed = original_place(made, edit.blamed);
    edit.related = edit.related.map(|place| original_place(made, place));
    edit
}

/// Where a place of the edited text was before. What a splice wrote is where the splice began.
fn original_place(made: &[Splice], place: usize) -> usize {
    let mut old_end = 0;
    let mut new_end = 0;
    for splice in made {
        let new_start = new_end + (splice.range.start - old_end);
        if place <= new_start && !(place == new_start && splice.text.is_empty()) {
            break;
        }
        old_end = splice.range.end;
        new_end = new_start + splice.text.len();
        if place < new_end {
            return splice.range.start;
        }
    }
    old_end + (place - new_end)
}

/// The same edit, whose splices leave out what they would only write again. So two edits can share a line.
fn narrowed(edit: &Edit, text: &str) -> Edit {
    let mut edit = edit.clone();
    for Splice { range, text: new } in &mut edit.splices {
        let same_start = same_length(text[range.clone()].chars(), new.chars());
        range.start += same_start;
        new.drain(..same_start);
        let same_end = same_length(text[range.clone()].chars().rev(), new.chars().rev());
        range.end -= same_end;
        new.truncate(new.len() - same_end);
    }
    edit
}

/// In bytes, for as long as the two agree.
fn same_length(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    one.zip(other).take_while(|(one, other)| one == other).map(|(letter, _)| letter.len_utf8()).sum()
}

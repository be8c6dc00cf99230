//! The laws that a solution seems to break, and what the samples say of each.
//!
//! One broken law can hide what mending another does. So each is weighed with all the others mended: once without it,
//! and once in each of its ways.

use super::bench::Bench;
use super::marks::Marks;
use super::mutants::Mutants;
use crate::check::code::Code;
use crate::check::edits::{self, Edit};
use crate::languages::tree::Tree;
use crate::process::RunError;

pub struct Breach {
    /// The edits that would mend it, the best first.
    pub ways: Vec<Edit>,
    pub effect: Mending,
}

/// What comes of mending a breach.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mending {
    Helps,
    /// Another fault may hide it.
    Unclear,
    /// It only looked like one.
    Harms,
}

impl Mending {
    /// `with` has been marked beside `without`.
    pub fn between(without: &Marks, with: &Marks) -> Self {
        if with.score > without.score {
            Self::Helps
        } else if with.loses_answers {
            Self::Harms
        } else {
            Self::Unclear
        }
    }
}

pub fn breaches(code: &Code) -> Vec<Breach> {
    let mut breaches: Vec<Breach> = Vec::new();
    for edit in edits::for_broken_laws(code) {
        match breaches.iter_mut().find(|breach| breach.ways[0].mends_the_same_as(&edit)) {
            Some(breach) => breach.ways.push(edit),
            None => breaches.push(Breach { ways: vec![edit], effect: Mending::Unclear }),
        }
    }
    breaches
}

/// The best way to mend each, but for those whose mending does harm.
pub fn remedies(breaches: &[Breach]) -> Vec<Edit> {
    let real = breaches.iter().filter(|breach| breach.effect != Mending::Harms);
    real.map(|breach| breach.ways[0].clone()).collect()
}

/// One program to try: the other breaches mended, and this one in this way or not at all.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Variation {
    breach: usize,
    way: Option<usize>,
}

/// Finds the effect of each, and puts its best way first. `original` are the marks of the code as it is.
pub fn weigh(breaches: &mut [Breach], bench: &Bench, code: &Code, original: &Marks) -> Result<(), RunError> {
    let (variations, page): (Vec<Variation>, Vec<Edit>) = variations(breaches).into_iter().unzip();
    let tree = Tree::of(bench.task.program.source().clone());
    let Some(mut mutants) = Mutants::of(bench, code, &tree, &page)? else { return Ok(()) };
    let mut mark = |variation: Variation, before: &Marks| {
        let edit = variations.iter().position(|&other| other == variation).map(|position| &page[position]);
        let index = edit.and_then(|edit| mutants.edits.iter().position(|&other| std::ptr::eq(other, edit)));
        match index {
            Some(index) if !bench.budget.is_spent() && mutants.choose(bench, index) => {
                bench.mark_beside(&mut mutants.examiner, before).map(Some)
            }
            _ => Ok(None),
        }
    };

    let is_alone = breaches.len() == 1;
    for (index, breach) in breaches.iter_mut().enumerate() {
        let unmended = Variation { breach: index, way: None };
        let without = if is_alone { Some(original.clone()) } else { mark(unmended, original)? };
        let Some(without) = without else { continue };
        let mut best: Option<(usize, Marks)> = None;
        for way in 0..breach.ways.len() {
            let Some(with) = mark(Variation { breach: index, way: Some(way) }, &without)? else { continue };
            if best.as_ref().is_none_or(|(_, best)| with.score > best.score) {
                best = Some((way, with));
            }
        }
        if let Some((way, with)) = best {
            breach.ways.swap(0, way);
            breach.effect = Mending::between(&without, &with);
        }
    }
    Ok(())
}

fn variations(breaches: &[Breach]) -> Vec<(Variation, Edit)> {
    let mut all = Vec::new();
    for (index, breach) in breaches.iter().enumerate() {
        let mut others = remedies(breaches);
        others.remove(index);
        for way in (0..breach.ways.len()).map(Some).chain([None]) {
            let mut edits = others.clone();
            edits.extend(way.map(|way| breach.ways[way].clone()));
            all.extend(Edit::together(edits).map(|edit| (Variation { breach: index, way }, edit)));
        }
    }
    all
}

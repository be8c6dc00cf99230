//! From a draft that passes the samples to a fix: only the edits that it needs, and the whole exam.

use super::bench::Bench;
use super::draft::Draft;
use crate::check::edits::Edit;
use crate::process::RunError;
use crate::traced::Program;

/// A solution with some edits made. It gives no wrong result.
pub struct Mended {
    /// The surest first. Each is needed.
    pub edits: Vec<Edit>,
    pub program: Program,
    /// Whether it also finishes the large cases.
    pub is_fast_enough: bool,
}

/// `is_needed` says whether the edit of an index is already known to be needed in a draft, which saves a build.
pub fn confirm(
    bench: &mut Bench,
    draft: &Draft,
    mut program: Program,
    is_needed: impl Fn(&Draft, usize) -> bool,
) -> Result<Option<Mended>, RunError> {
    if !passes_small_cases(bench, &program)? {
        return Ok(None);
    }
    let mut draft = draft.clone();
    while let Some((shorter, plainer)) = with_fewer_edits(bench, &draft, &is_needed)? {
        draft = shorter;
        program = plainer;
    }
    let is_fast_enough = match bench.try_large_cases(&mut bench.examiner(&program))? {
        None => true,
        Some(symptom) if symptom.ran_out() => false,
        Some(_) => return Ok(None),
    };
    let mut edits = draft.edits;
    edits.sort_by_key(|edit| (edit.tier, edit.blamed));
    Ok(Some(Mended { edits, program, is_fast_enough }))
}

fn with_fewer_edits<'d>(
    bench: &mut Bench,
    draft: &Draft<'d>,
    is_needed: impl Fn(&Draft, usize) -> bool,
) -> Result<Option<(Draft<'d>, Program)>, RunError> {
    let mut candidates = Vec::new();
    for index in 0..draft.edits.len() {
        if !is_needed(draft, index) {
            candidates.push(draft.without(index));
        }
        // A later edit may only make up for an earlier one on its line.
        for earlier in (0..index).filter(|&earlier| draft.line_of(earlier) == draft.line_of(index)) {
            candidates.push(draft.without(index).without(earlier));
        }
    }
    candidates.retain(|shorter| !shorter.edits.is_empty());
    for shorter in candidates {
        if let Some(plainer) = bench.build(&shorter.text)?
            && bench.mark(&mut bench.examiner(&plainer))?.are_full()
            && passes_small_cases(bench, &plainer)?
        {
            return Ok(Some((shorter, plainer)));
        }
    }
    Ok(None)
}

fn passes_small_cases(bench: &mut Bench, program: &Program) -> Result<bool, RunError> {
    let mut examiner = bench.examiner(program);
    Ok(bench.passes_exam(&mut examiner)? && bench.passes_fresh_cases(&mut examiner)?)
}

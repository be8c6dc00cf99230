//! Making a file ready to be judged.

use super::exam::Material;
use super::{forms, recognition};
use crate::job::Cancel;
use crate::languages::Source;
use crate::process::RunError;
use crate::traced::{EntryPoint, Prepared, Program, Submission};
use crate::words::{Refusal, excerpt, refusal};

/// Whatever can be refused without the wait for a build is refused first.
pub fn prepare(submission: &Submission, material: &Material, cancel: &Cancel) -> Result<Prepared, RunError> {
    if !Source::is_named(&submission.path) {
        return Err(refusal!("check-needs-source", word = excerpt(&submission.path.display().to_string())).into());
    }
    let source = Source::read(&submission.path)?;
    let (submission, entry) = if material.criteria.is_empty() {
        (submission.clone(), entry_for_catalog(submission, &source)?)
    } else {
        material.enter(submission, &source)?
    };
    if entry.function.is_some() && submission.stdin.is_some() {
        return Err(refusal!("argument-stdin-for-function").into());
    }
    let takes_arguments = entry.function.as_ref().is_some_and(|function| !function.params.is_empty());
    if takes_arguments && submission.arguments.is_empty() && submission.criteria.expect.is_some() {
        return Err(refusal!("criteria-expect-needs-input").into());
    }
    let arguments =
        if submission.arguments.is_empty() { Vec::new() } else { entry.arguments(&submission.arguments)? };
    let program = Program::build(&source, &entry, cancel)?;
    Ok(Prepared { submission, source, entry, program, arguments })
}

fn entry_for_catalog(submission: &Submission, source: &Source) -> Result<EntryPoint, Refusal> {
    let is_open = submission.problem.is_some() && submission.function.is_none();
    let entry = match submission.entry(source) {
        // Of several functions, the search for the form will find the right one.
        Err(cause) if is_open && !source.tree.root_node().has_error() => {
            let function = forms::likeliest_function(source).ok_or(cause)?;
            Submission { function: Some(function), ..submission.clone() }.entry(source)?
        }
        entry => entry?,
    };
    recognition::problem_of(source, &entry).map_err(|cause| source.refuse(cause))?;
    Ok(entry)
}

//! Making a file ready to be judged.

use super::exam::{CatalogExam, Material};
use crate::files;
use crate::job::Cancel;
use crate::languages::Source;
use crate::process::RunError;
use crate::traced::{Prepared, Submission};
use crate::words::{excerpt, refusal};

/// Whatever can be refused without the wait for a build is refused first.
pub fn prepare(submission: &Submission, material: &Material, cancel: &Cancel) -> Result<Prepared, RunError> {
    if !Source::is_named(&submission.path) {
        return Err(refusal!("check-needs-source", word = excerpt(&submission.path.display().to_string())).into());
    }
    if material.criteria.is_empty() {
        let entry = submission.entry(&Source::read(&submission.path)?)?;
        CatalogExam::all_for(&entry).map_err(|cause| files::in_file(&submission.path, cause))?;
    }
    let submission = Submission { kind: material.entry_kind(submission), ..submission.clone() };
    let mut prepared = submission.prepare_without_input(cancel)?;
    if prepared.entry.function.is_some() && submission.stdin.is_some() {
        return Err(refusal!("argument-stdin-for-function").into());
    }
    let takes_arguments = prepared.entry.function.as_ref().is_some_and(|function| !function.params.is_empty());
    if takes_arguments && submission.arguments.is_empty() && submission.criteria.expect.is_some() {
        return Err(refusal!("criteria-expect-needs-input").into());
    }
    if !submission.arguments.is_empty() {
        prepared.arguments = prepared.entry.arguments(&submission.arguments)?;
    }
    Ok(prepared)
}

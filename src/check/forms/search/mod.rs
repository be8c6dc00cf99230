//! Looking for the form of a file: as a program that is given our inputs, as one that holds its own, and by its functions.

mod attempt;
mod calls;
mod held_input;
mod program;
mod subject;

use super::evidence::Evidence;
use super::file::{self, Callee};
use super::graded::Graded;
use crate::check::code::{self, Entry};
use crate::job::Cancel;
use crate::languages::tree::Tree;
use crate::problem_kit::Spec;
use crate::problem_kit::exam::Asked;
use crate::process::RunError;
use crate::traced::{EntryPoint, Prepared};
use subject::{Subject, ends_the_search};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    WholeFile,
    /// Only the function, or the whole program, that it was prepared as.
    ItsEntry,
    /// Only the answers that this function returns.
    ItsAnswers,
}

/// The form that fits best, with how the code does in it. `None` if none fits.
pub fn find(
    prepared: &Prepared,
    problem: &'static Spec,
    scope: Scope,
    seed: u64,
    cancel: &Cancel,
) -> Result<Option<Graded>, RunError> {
    let tree = Tree::of(prepared.source.clone());
    let Some(code) = code::read(&tree, &Entry::of(&EntryPoint::default())) else { return Ok(None) };
    let outline = prepared.source.language.outline(&prepared.source);
    let subject = Subject::new(prepared, &code, &outline.functions, problem, seed, cancel);

    let entry = prepared.entry.function.as_ref();
    let is_program = !outline.program.is_empty() && (scope == Scope::WholeFile || entry.is_none());
    let mut callees = file::callees(&code, &outline.functions);
    if scope != Scope::WholeFile {
        callees.retain(|callee| entry.is_some_and(|entry| entry.line == callee.function.line));
    }

    let of_program = if is_program { program::grade(&subject) } else { Ok(None) };
    let found = match of_program {
        Ok(of_program) => weigh_against_functions(&subject, of_program, &callees, scope)?,
        Err(error) if ends_the_search(&error) => return Err(error),
        // Its functions may run where the whole program does not, as when that needs a package that is missing.
        Err(error) => Some(calls::grade(&subject, &callees)?.ok_or(error)?),
    };
    Ok(found.filter(|graded| scope != Scope::ItsAnswers || graded.exam.reads_returned_answers()))
}

/// A program that holds its input has been tried on that alone, so we look for a way to try it on more.
fn weigh_against_functions<'a>(
    subject: &Subject<'a>,
    of_program: Option<Graded>,
    callees: &[Callee<'a>],
    scope: Scope,
) -> Result<Option<Graded>, RunError> {
    let Some(program) = of_program else { return calls::grade(subject, callees) };
    if program.is_settled() && !program.exam.is_of_held_input() {
        return Ok(Some(program));
    }
    if let Some(function) = calls::grade(subject, callees)? {
        return Ok(Some(if outweighs(&function, &program) { function } else { program }));
    }
    if scope == Scope::WholeFile
        && program.is_right()
        && let Some(failure) = held_input::failure_on_another_puzzle(subject, &program)?
    {
        return Ok(Some(failure));
    }
    Ok(Some(program))
}

/// A function meets many inputs where a program has one, but we may have called it wrongly.
fn outweighs(function: &Graded, program: &Graded) -> bool {
    let is_one_form = function.exam.task.form.may_give == program.exam.task.form.may_give;
    let tells_less = is_one_form && function.exam.asked() == Asked::Exists;
    match (function.is_right(), program.is_right()) {
        (true, true) => true,
        // A right yes or no does not clear a program whose count is wrong.
        (true, false) => !program.surely_fails() && !tells_less,
        // A program that prints one answer may print all that a faulty function has returned.
        (false, true) if program.exam.asked() == Asked::One && function.exam.reads_returned_answers() => {
            function.surely_fails()
        }
        (false, true) => function.evidence == Evidence::PassesOthers,
        (false, false) => function.surely_fails(),
    }
}

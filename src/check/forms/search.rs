//! Looking for the form of a file: as a program that reads our inputs, as one that holds its own, and by its functions.

use std::collections::HashMap;
use std::rc::Rc;

use super::evidence::{self, Evidence};
use super::exam::{FormExam, MOST_STEPS_OF_A_GIVEN_INPUT, MOST_STEPS_OF_A_SMALL_INPUT};
use super::file::{self, Binding, Callee};
use super::fitting::{Fit, Fitter};
use super::guess;
use super::inputs::{InputMaker, MOST_STEPS_OF_AN_INPUT};
use super::layout::{self, Layout, Lines};
use super::sitting::Sitting;
use super::solved::{Solved, Task};
use super::way::Way;
use crate::check::code::{self, Code, Entry};
use crate::check::exam::{Exam, Input, Symptom};
use crate::check::examiner::Examiner;
use crate::check::grading::{self, Failed, Grade};
use crate::job::Cancel;
use crate::languages::tree::Tree;
use crate::problem_kit::Spec;
use crate::process::RunError;
use crate::traced::{EntryPoint, Prepared, Program};
use crate::values::Function;
use crate::words::refusal;

/// Each takes a build.
const MOST_FUNCTIONS_TRIED: usize = 3;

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
) -> Result<Option<Sitting>, RunError> {
    let tree = Tree::of(prepared.source.clone());
    let Some(code) = code::read(&tree, &Entry::of(&EntryPoint::default())) else { return Ok(None) };
    let outline = prepared.source.language.outline(&prepared.source);
    let text = (prepared.submission.name() + &prepared.source.text).replace([' ', '_', '-'], "").to_lowercase();
    let is_for_this_file =
        |task: &Task| task.form.only_with.is_empty() || task.form.only_with.iter().any(|it| text.contains(it));
    let mut search = Search {
        prepared,
        code: &code,
        functions: &outline.functions,
        tasks: problem.forms.iter().map(|form| Task { problem, form }).filter(is_for_this_file).collect(),
        inputs: HashMap::new(),
        scope,
        seed,
        cancel,
        obstacle: None,
    };
    let entry = prepared.entry.function.as_ref();
    let is_program = !outline.program.is_empty() && (scope == Scope::WholeFile || entry.is_none());
    let mut callees = file::callees(&code, &outline.functions);
    if scope != Scope::WholeFile {
        callees.retain(|callee| entry.is_some_and(|entry| entry.line == callee.function.line));
    }
    match (search.run(is_program, &callees)?, search.obstacle) {
        (None, Some(obstacle)) => Err(obstacle),
        (Some(sitting), _) if scope == Scope::ItsAnswers && !sitting.exam.reads_returned_answers() => Ok(None),
        (found, _) => Ok(found),
    }
}

struct Search<'a> {
    prepared: &'a Prepared,
    code: &'a Code<'a>,
    functions: &'a [Function],
    tasks: Vec<Task>,
    /// By the index of the task.
    inputs: HashMap<usize, Vec<Rc<Solved>>>,
    scope: Scope,
    seed: u64,
    cancel: &'a Cancel,
    /// What kept the whole program from being judged, such as a package that is missing.
    obstacle: Option<RunError>,
}

/// One way to put a form's inputs to a build.
struct Attempt {
    task: usize,
    way: Way,
    has_guessed_start: bool,
    is_plain_call: bool,
}

impl<'a> Search<'a> {
    fn run(&mut self, is_program: bool, callees: &[Callee<'a>]) -> Result<Option<Sitting>, RunError> {
        let mut of_program = None;
        if is_program {
            match self.as_program() {
                Ok(found) => of_program = found,
                Err(error) => self.obstacle = Some(passed_over(error)?),
            }
        }
        let has_met_our_inputs = |it: &Sitting| !it.exam.is_of_held_input() && (it.is_right() || it.surely_fails());
        if of_program.as_ref().is_some_and(has_met_our_inputs) {
            return Ok(of_program);
        }
        let of_function = self.as_function(callees)?;
        if of_function.is_none()
            && self.scope == Scope::WholeFile
            && let Some(passed) = of_program.as_ref().filter(|it| it.is_right())
            && let Some(failed) = self.on_another_puzzle(passed)?
        {
            return Ok(Some(failed));
        }
        Ok(match (of_program, of_function) {
            (Some(program), Some(function)) => Some(if outweighs(&function, &program) { function } else { program }),
            (program, function) => program.or(function),
        })
    }

    fn as_program(&mut self) -> Result<Option<Sitting>, RunError> {
        let source = &self.prepared.source;
        let whole = match self.prepared.entry.function {
            Some(_) => self.entered_at(EntryPoint::default())?,
            None => self.prepared.clone(),
        };
        let mut reads = guess::reads_input(source);
        let takes_words = source.language.reads_command_line(source);
        let mut by_our_inputs = None;
        for (is_tried, way) in [(reads, Way::Stdin as fn(Layout) -> Way), (takes_words, Way::CommandLine)] {
            if !is_tried || by_our_inputs.as_ref().is_some_and(|it: &Sitting| it.is_right() || it.surely_fails()) {
                continue;
            }
            let attempts = self.layouts(way);
            match self.best_of(&whole, attempts)? {
                Tried::IgnoresInput => reads = false,
                Tried::Sat(sitting) => by_our_inputs = better(by_our_inputs, Some(*sitting)),
                Tried::Nothing => {}
            }
        }
        if by_our_inputs.as_ref().is_some_and(|it| it.is_right() || it.surely_fails()) {
            return Ok(by_our_inputs);
        }
        let may_want_input = reads || (takes_words && by_our_inputs.is_some());
        let held = self.by_held_input(&whole)?.filter(|it| it.is_right() || !may_want_input);
        Ok(held.or(by_our_inputs))
    }

    fn layouts(&self, way: fn(Layout) -> Way) -> Vec<Attempt> {
        let mut attempts = Vec::new();
        for lines in Lines::ALL {
            for (task, Task { form, .. }) in self.tasks.iter().enumerate() {
                for fields in layout::orders_of(form) {
                    attempts.push(Attempt {
                        task,
                        way: way(Layout { fields, lines }),
                        has_guessed_start: false,
                        is_plain_call: false,
                    });
                }
            }
        }
        attempts
    }

    fn as_function(&mut self, callees: &[Callee<'a>]) -> Result<Option<Sitting>, RunError> {
        let has_one_size = self.tasks[0].form.givens[0].shape.is_sudoku();
        let mut best = None;
        let mut builds = 0;
        for callee in callees.iter().filter(|callee| callee.stands_alone(self.code, has_one_size)) {
            let attempts = self.calls_of(callee);
            let Some(Attempt { way: Way::Call(params), .. }) = attempts.first() else { continue };
            builds += 1;
            let tried = self.build_for(callee, params.len()).and_then(|prepared| self.best_of(&prepared, attempts));
            match tried {
                Ok(Tried::Sat(sitting)) => best = better(best, Some(*sitting)),
                Ok(_) => {}
                Err(error) => _ = passed_over(error)?,
            }
            if builds == MOST_FUNCTIONS_TRIED || best.as_ref().is_some_and(|it| it.is_right() || it.surely_fails()) {
                break;
            }
        }
        Ok(best)
    }

    fn calls_of(&self, callee: &Callee<'a>) -> Vec<Attempt> {
        let mut attempts = Vec::new();
        for (task, Task { form, .. }) in self.tasks.iter().enumerate().filter(|(_, task)| task.form.has_inputs()) {
            for binding in file::bindings(self.code, callee, form) {
                let Binding { roles, has_guessed_start, is_plain_call } = binding;
                attempts.push(Attempt { task, way: Way::Call(roles), has_guessed_start, is_plain_call });
            }
        }
        attempts
    }

    fn build_for(&self, callee: &Callee<'a>, params: usize) -> Result<Prepared, RunError> {
        let mut function = callee.function.clone();
        function.params.truncate(params);
        let entry = EntryPoint { function: Some(function), keeps_printed: true, ..EntryPoint::default() };
        let result_variable = callee.result_variable(self.code);
        match self.entered_at(EntryPoint { result_variable: result_variable.clone(), ..entry.clone() }) {
            // The variable may be private.
            Err(RunError::DoesNotCompile(_)) if result_variable.is_some() => self.entered_at(entry),
            built => built,
        }
    }

    fn entered_at(&self, entry: EntryPoint) -> Result<Prepared, RunError> {
        let entry = EntryPoint { problem: self.prepared.entry.problem, ..entry };
        let program = Program::build(&self.prepared.source, &entry, self.cancel)?;
        Ok(Prepared { entry, program, ..self.prepared.clone() })
    }

    fn exam_for(&mut self, task: usize, way: Way) -> FormExam {
        let inputs = self.inputs.entry(task).or_insert_with(|| InputMaker::new(self.tasks[task], self.seed).round());
        FormExam::new(self.tasks[task], way, inputs.clone())
    }

    /// The first that the code passes, or else the one that it comes nearest to.
    fn best_of(&mut self, prepared: &Prepared, attempts: Vec<Attempt>) -> Result<Tried, RunError> {
        // Trials are not judged by an exam, so any will do.
        let stand_in = FormExam::new(self.tasks[0], Way::Call(Vec::new()), Vec::new());
        let mut fitter = Fitter::new(Examiner::new(&stand_in, &prepared.program, self.cancel));
        let mut nearest: Option<(Fit, Attempt)> = None;
        for attempt in attempts {
            let fit = fitter.fit(self.exam_for(attempt.task, attempt.way.clone()))?;
            if fit.ignores_input() {
                return Ok(Tried::IgnoresInput);
            }
            if fit.passes_all() {
                let sitting = self.sit(prepared, &fit, &attempt)?;
                if sitting.is_right() {
                    return Ok(Tried::Sat(Box::new(sitting)));
                }
            }
            let is_special = |task: &Task| !task.form.only_with.is_empty();
            let may_fail = is_special(&fit.exam.task) || !self.tasks.iter().any(is_special);
            if may_fail
                && !fit.exam.readings.is_empty()
                && nearest.as_ref().is_none_or(|(best, _)| fit.score > best.score)
            {
                nearest = Some((fit, attempt));
            }
        }
        let Some((fit, attempt)) = nearest else { return Ok(Tried::Nothing) };
        let sitting = self.sit(prepared, &fit, &attempt)?;
        let counts = sitting.is_right() || sitting.evidence != Evidence::None;
        Ok(if counts { Tried::Sat(Box::new(sitting)) } else { Tried::Nothing })
    }

    /// The whole exam.
    fn sit(&self, prepared: &Prepared, fit: &Fit, attempt: &Attempt) -> Result<Sitting, RunError> {
        let exam = fit.exam.clone();
        let cases = exam.cases(self.seed);
        let grade = grading::grade(&mut Examiner::new(&exam, &prepared.program, self.cancel), &cases)?;
        let evidence = match &grade.failed {
            Some(failed) if failed.symptom.ran_out() && !exam.solved(&failed.case).is_complete => Evidence::None,
            Some(failed) => match evidence::of_our_inputs(fit, &failed.symptom, attempt.is_plain_call) {
                // A change could as well make the code suit our guess.
                Evidence::NeedsFix if attempt.has_guessed_start => Evidence::None,
                evidence => evidence,
            },
            None => Evidence::None,
        };
        let lines_of_search = vec![1..=usize::MAX];
        Ok(Sitting { prepared: prepared.clone(), exam, cases, grade, evidence, lines_of_search })
    }

    fn by_held_input(&self, whole: &Prepared) -> Result<Option<Sitting>, RunError> {
        // Only a program that is given standard input is watched whole, where it has a problem's function too.
        let is_watched_whole = self.prepared.entry.function.is_none();
        let nothing = if is_watched_whole { Input::Arguments(Vec::new()) } else { Input::Stdin(String::new()) };
        let stand_in = FormExam::new(self.tasks[0], Way::Held(nothing.clone()), Vec::new());
        let mut fitter = Fitter::new(Examiner::new(&stand_in, &whole.program, self.cancel));
        let mut best: Option<Sitting> = None;
        for &task in &self.tasks {
            for held in file::held_inputs(self.code, self.functions, task.form) {
                let Some(solved) = task.solve(held.question, MOST_STEPS_OF_A_GIVEN_INPUT) else { continue };
                let fit = fitter.fit(FormExam::new(task, Way::Held(nothing.clone()), vec![Rc::new(solved)]))?;
                let Some(sitting) = self.sit_on_held_input(whole, fit, held.is_sure, best.is_none())? else { continue };
                if sitting.is_right() {
                    return Ok(Some(sitting));
                }
                best = better(best, Some(sitting));
            }
        }
        Ok(best)
    }

    /// A search that never empties a cell again still solves some puzzles. Every sudoku has one size, so a harder one can
    /// be written in the place of a program's own. `None` unless it fails on that.
    fn on_another_puzzle(&self, passed: &Sitting) -> Result<Option<Sitting>, RunError> {
        let task = passed.exam.task;
        if !task.form.givens[0].shape.is_sudoku() {
            return Ok(None);
        }
        let puzzles = InputMaker::new(task, self.seed).round();
        let small = puzzles.into_iter().filter(|puzzle| puzzle.steps <= MOST_STEPS_OF_A_SMALL_INPUT);
        let Some(hardest) = small.max_by_key(|puzzle| puzzle.steps) else { return Ok(None) };
        let Some(replacement) = file::with_other_puzzle(self.code, task.form, &hardest.question) else {
            return Ok(None);
        };
        let prepared = self.entered_at(EntryPoint { replacement: Some(replacement), ..EntryPoint::default() })?;
        let mut exam = passed.exam.clone();
        exam.inputs = vec![hardest];
        let cases = exam.cases(self.seed);
        let grade = grading::grade(&mut Examiner::new(&exam, &prepared.program, self.cancel), &cases)?;
        let fails = grade.failed.as_ref().is_some_and(|failed| !failed.symptom.ran_out());
        let evidence = Evidence::PassesOthers;
        Ok(fails.then(|| Sitting { prepared, exam, cases, grade, evidence, lines_of_search: Vec::new() }))
    }

    /// `is_unopposed` if it has failed in no likelier form.
    fn sit_on_held_input(
        &self,
        whole: &Prepared,
        fit: Fit,
        is_sure: bool,
        is_unopposed: bool,
    ) -> Result<Option<Sitting>, RunError> {
        let Some(judged) = fit.judged.first() else { return Ok(None) };
        let solved = &fit.trials[0].solved;
        let cases = fit.exam.cases(self.seed);
        let mut evidence = Evidence::None;
        let mut failed = None;
        if let Some(symptom) = &judged.symptom {
            if symptom.ran_out() && !(solved.is_complete && solved.steps <= MOST_STEPS_OF_AN_INPUT) {
                return Err(refusal!("check-unlucky").into());
            }
            let is_capped = file::compares_with(self.code, judged.view.answers.len());
            evidence = evidence::of_held_input(&fit, symptom, is_sure, is_capped);
            let is_only_slow = symptom.ran_out() && !cases[0].is_tiny();
            let symptom = if is_only_slow { Symptom::Slow } else { symptom.clone() };
            failed = Some(Failed { case: cases[0].clone(), symptom, after: None });
        }
        // A number, or a word that there is no answer, may be right by chance for what is not the input.
        let is_surely_right =
            !judged.view.answers.is_empty() || (is_sure && is_unopposed && evidence::says_its_result(&fit));
        let counts = if failed.is_some() { evidence != Evidence::None } else { is_surely_right };
        let lines_of_search = file::lines_of_search(self.code, self.functions, !fit.exam.task.form.has_free_start);
        let grade = Grade { tried: 1, failed };
        Ok(counts.then(|| Sitting { prepared: whole.clone(), exam: fit.exam, cases, grade, evidence, lines_of_search }))
    }
}

enum Tried {
    Sat(Box<Sitting>),
    IgnoresInput,
    Nothing,
}

/// The error back, if another way into the file may still work.
fn passed_over(error: RunError) -> Result<RunError, RunError> {
    if error == RunError::Cancelled || error.is_about_the_disk() { Err(error) } else { Ok(error) }
}

/// A pass, or else the failure with the stronger evidence. Of equals, the first.
fn better(first: Option<Sitting>, second: Option<Sitting>) -> Option<Sitting> {
    let weight = |sitting: &Option<Sitting>| sitting.as_ref().map(|it| (it.is_right(), it.evidence));
    if weight(&second) > weight(&first) { second } else { first }
}

/// A function meets many inputs where a program has one, but it is we who call it.
fn outweighs(function: &Sitting, program: &Sitting) -> bool {
    match (function.is_right(), program.is_right()) {
        (true, _) => !program.surely_fails(),
        (false, true) => function.evidence == Evidence::PassesOthers,
        (false, false) => function.surely_fails(),
    }
}

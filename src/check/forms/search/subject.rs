//! The file whose form is looked for, with the forms that it may have.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::check::code::Code;
use crate::check::exam::Exam;
use crate::check::examiner::Examiner;
use crate::check::forms::evidence::Evidence;
use crate::check::forms::exam::FormExam;
use crate::check::forms::graded::Graded;
use crate::check::forms::inputs::InputMaker;
use crate::check::forms::solved::{Solved, Task};
use crate::check::forms::way::Way;
use crate::check::grading;
use crate::job::Cancel;
use crate::problem_kit::Spec;
use crate::process::RunError;
use crate::traced::{EntryPoint, Prepared, Program};
use crate::values::Function;

pub struct Subject<'a> {
    pub prepared: &'a Prepared,
    pub code: &'a Code<'a>,
    pub functions: &'a [Function],
    /// The likeliest first. There is at least one.
    pub tasks: Vec<Task>,
    pub seed: u64,
    pub cancel: &'a Cancel,
    /// Those of each task, made when they are first needed.
    inputs: Vec<OnceCell<Vec<Rc<Solved>>>>,
}

impl<'a> Subject<'a> {
    pub fn new(
        prepared: &'a Prepared,
        code: &'a Code<'a>,
        functions: &'a [Function],
        problem: &'static Spec,
        seed: u64,
        cancel: &'a Cancel,
    ) -> Self {
        let name_and_text = prepared.submission.name() + &prepared.source.text;
        let forms = problem.forms.iter().filter(|form| form.is_open_to(&name_and_text));
        let tasks: Vec<Task> = forms.map(|form| Task { problem, form }).collect();
        let inputs = vec![OnceCell::new(); tasks.len()];
        Self { prepared, code, functions, tasks, seed, cancel, inputs }
    }

    /// The same file, built for another entry.
    pub fn entered_at(&self, entry: EntryPoint) -> Result<Prepared, RunError> {
        let entry = EntryPoint { problem: self.prepared.entry.problem, ..entry };
        let program = Program::build(&self.prepared.source, &entry, self.cancel)?;
        Ok(Prepared { entry, program, ..self.prepared.clone() })
    }

    /// Our inputs for the task of this index, put to the code in this way.
    pub fn exam_for(&self, task: usize, way: Way) -> FormExam {
        let inputs = self.inputs[task].get_or_init(|| InputMaker::new(self.tasks[task], self.seed).round());
        FormExam::new(self.tasks[task], way, inputs.clone())
    }

    /// For an examiner that only runs the code, and judges nothing.
    pub fn empty_exam(&self) -> FormExam {
        FormExam::new(self.tasks[0], Way::Call(Vec::new()), Vec::new())
    }

    /// Takes a build through a whole exam. A failure has no evidence yet.
    pub fn grade(&self, prepared: Prepared, exam: FormExam) -> Result<Graded, RunError> {
        let cases = exam.cases(self.seed);
        let grade = grading::grade(&mut Examiner::new(&exam, &prepared.program, self.cancel), &cases)?;
        let every_line = 1..=usize::MAX;
        Ok(Graded {
            prepared,
            exam,
            cases,
            grade,
            evidence: Evidence::None,
            lines_of_search: vec![every_line],
            other_searches: Vec::new(),
        })
    }
}

/// After any other error, another way into the file may still work.
pub fn ends_the_search(error: &RunError) -> bool {
    *error == RunError::Cancelled || error.is_about_the_disk()
}

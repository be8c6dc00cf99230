//! A solution that has been through the exam of one form.

use std::ops::RangeInclusive;

use super::evidence::Evidence;
use super::exam::FormExam;
use super::wording;
use crate::check::beyond;
use crate::check::exam::Case;
use crate::check::grading::Grade;
use crate::check::report::Report;
use crate::job::Cancel;
use crate::process::RunError;
use crate::traced::Prepared;
use crate::words::t;

/// Parts of the names by which code prints and reads.
const SIGNS_OF_INPUT_OR_OUTPUT: [&str; 9] =
    ["print", "cout", "console", "puts", "putchar", "write", "cin", "scan", "input"];

pub struct Graded {
    /// Entered as the form has it.
    pub prepared: Prepared,
    pub exam: FormExam,
    pub cases: Vec<Case>,
    pub grade: Grade,
    /// Of a failure.
    pub evidence: Evidence,
    /// The lines that a fix may change and still count as evidence.
    pub lines_of_search: Vec<RangeInclusive<usize>>,
    /// The names of the file's recursive functions that the one we called does not lead to.
    pub other_searches: Vec<String>,
}

impl Graded {
    pub fn is_right(&self) -> bool {
        self.grade.failed.is_none()
    }

    pub fn surely_fails(&self) -> bool {
        !self.is_right() && self.evidence > Evidence::NeedsFix
    }

    /// Whether the verdict needs no more evidence.
    pub fn is_settled(&self) -> bool {
        self.is_right() || self.surely_fails()
    }

    /// How the file was called, and how its result was read.
    pub fn sentence(&self) -> String {
        wording::sentence(&self.exam, &self.prepared.entry, self.is_right())
    }

    /// What a pass does not cover: the file's other searches, and an input that only some courses allow.
    pub fn notes_on_a_pass(&self, cancel: &Cancel) -> Result<Vec<String>, RunError> {
        let mut notes = Vec::new();
        if !self.other_searches.is_empty() {
            notes.push(t!("form-other-searches", names = self.other_searches.join(", ")));
        }
        let cases = self.exam.cases_beyond_constraints();
        if let Some(case) = beyond::failure(&self.exam, &cases, &self.prepared, cancel)? {
            notes.push(t!("form-fails-beyond", input = wording::givens(&self.exam.solved(&case))));
        }
        Ok(notes)
    }

    /// The input that the source holds, if it is judged on that.
    pub fn held_input(&self) -> Option<String> {
        self.exam.is_of_held_input().then(|| wording::givens(&self.exam.inputs[0]))
    }

    /// A change to what is printed or read may only have turned another form into ours.
    pub fn is_confirmed_by(&self, report: &Report) -> bool {
        let is_of_search = |line: usize| {
            let text = self.prepared.source.text.lines().nth(line - 1).unwrap_or_default().to_lowercase();
            let reads_or_prints = SIGNS_OF_INPUT_OR_OUTPUT.iter().any(|sign| text.contains(sign));
            // Where nothing could be read, a line with a text in it may be what spells the answer.
            let may_spell_the_answer = !self.exam.has_shown_result && text.contains(['"', '\'', '`']);
            !reads_or_prints && !may_spell_the_answer && self.lines_of_search.iter().any(|lines| lines.contains(&line))
        };
        report.fix.is_some() && report.places.iter().filter_map(|place| place.line).all(is_of_search)
    }
}

/// A pass, or else the failure with the stronger evidence. Of equals, the earlier.
pub fn better(earlier: Option<Graded>, later: Graded) -> Option<Graded> {
    let weight = |graded: &Graded| (graded.is_right(), graded.evidence);
    earlier.filter(|earlier| weight(earlier) >= weight(&later)).or(Some(later))
}

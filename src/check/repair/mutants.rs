//! One program that can run as any of a page of edits: by loading each text, or by one build that holds them all.

use super::bench::{Bench, is_the_edits_fault};
use super::screening::Screen;
use super::switches::{Switched, UNEDITED, can_switch};
use crate::check::code::Code;
use crate::check::edits::Edit;
use crate::check::examiner::Examiner;
use crate::languages::idioms::Switches;
use crate::languages::tree::Tree;
use crate::process::RunError;
use crate::traced::Program;

pub struct Mutants<'a> {
    pub examiner: Examiner<'a>,
    /// Those that it can run as, in the order of the page.
    pub edits: Vec<&'a Edit>,
    /// Those that need a build of their own.
    pub left_out: Vec<&'a Edit>,
    code: &'a Code<'a>,
    screen: Screen<'a>,
}

impl<'a> Mutants<'a> {
    /// It starts as the code is. `None` if even that does not compile.
    pub fn of(
        bench: &Bench<'a>,
        code: &'a Code<'a>,
        tree: &'a Tree,
        page: &'a [Edit],
    ) -> Result<Option<Self>, RunError> {
        let screen = Screen::new(tree);
        let Some(switches) = &code.idioms.switches else {
            let mut examiner = bench.examiner(bench.task.program);
            examiner.caller.load(&tree.source);
            return Ok(Some(Self { examiner, edits: page.iter().collect(), left_out: Vec::new(), code, screen }));
        };
        let is_sound = |edit: &&Edit| {
            bench.budget.pay_for_reading(&tree.source.text);
            screen.pass(edit).is_some()
        };
        let (mut edits, left_out) = page.iter().filter(is_sound).partition(|edit| can_switch(code, switches, edit));
        let program = build_together(bench, code, switches, &mut edits)?;
        Ok(program.map(|program| Self { examiner: bench.examiner(&program), edits, left_out, code, screen }))
    }

    /// Later calls run the edit of this index. False if it is not worth a trial.
    pub fn choose(&mut self, bench: &Bench, index: usize) -> bool {
        if self.code.idioms.switches.is_some() {
            self.examiner.edit = UNEDITED + 1 + index as u32;
            return true;
        }
        bench.budget.pay_for_reading(self.screen.text());
        let Some(edited) = self.screen.pass(self.edits[index]) else { return false };
        bench.budget.pay_for_load(&edited.text);
        self.examiner.caller.load(&edited);
        true
    }
}

/// Drops the edits that do not compile.
fn build_together(
    bench: &Bench,
    code: &Code,
    switches: &'static Switches,
    edits: &mut Vec<&Edit>,
) -> Result<Option<Program>, RunError> {
    while !edits.is_empty() && !bench.budget.is_spent() {
        let switched = Switched::of(code, switches, edits);
        let Ok(source) = bench.task.program.source().with_text(&switched.text) else { break };
        bench.budget.pay_for_build(&source.text);
        let blamed = match Program::build_edited(&source, bench.task.entry_point, bench.cancel) {
            Ok(program) => return Ok(Some(program)),
            Err(RunError::DoesNotCompile(error)) => switched.blamed(&error.lines),
            Err(error) if is_the_edits_fault(&error) => Vec::new(),
            Err(error) => return Err(error),
        };
        let count = edits.len();
        let numbered = (1..).zip(edits.iter().copied());
        *edits = numbered.filter(|(number, _)| !blamed.contains(number)).map(|(_, edit)| edit).collect();
        // The error is on a line of the user's own, which some edit has spoilt from afar.
        if edits.len() == count {
            edits.retain(|edit| edit.extent.is_none() && edit.mistake != "misplaced-statement");
        }
        if edits.len() == count {
            edits.truncate(count / 2);
        }
    }
    Ok(None)
}

//! A run's answers as its listing would return them.

use super::{Answer, BuiltIn, Setup};
use crate::search::{Kind, Kinds};
use crate::words::Refusal;

/// The listing's `results`, handed out as each becomes final.
pub struct Results {
    run: BuiltIn,
    /// The planted bug saves the path itself, and no copy of it.
    are_aliases: bool,
    keeps_best: bool,
    best: Option<Answer<'static>>,
}

impl Results {
    pub fn of(setup: &Setup) -> Result<Self, Refusal> {
        let are_aliases = setup.variant.saves_the_path_itself();
        let keeps_best = setup.spec.keeps_best;
        Ok(Self { run: setup.start()?, are_aliases, keeps_best, best: None })
    }

    /// Runs for at most this many more steps. False once every answer has been given to `take`.
    pub fn advance<E>(&mut self, steps: u64, take: impl FnMut(&Answer) -> Result<(), E>) -> Result<bool, E> {
        let last = self.run.step().saturating_add(steps);
        if self.are_aliases {
            self.advance_with_aliases(last, take)?;
        } else {
            self.advance_with_copies(last, take)?;
        }
        Ok(!self.run.walk.is_finished())
    }

    fn advance_with_copies<E>(&mut self, last: u64, mut take: impl FnMut(&Answer) -> Result<(), E>) -> Result<(), E> {
        let run = &mut self.run;
        while run.advance(last, Kinds::of([Kind::Solution])) {
            match run.walk.event.kind {
                Kind::Solution if self.keeps_best => self.best = Some(run.problem.answer().into_owned()),
                Kind::Solution => take(&run.problem.answer())?,
                _ => {}
            }
        }
        if run.walk.is_finished()
            && let Some(best) = self.best.take()
        {
            take(&best)?;
        }
        Ok(())
    }

    /// Each answer is the path as the run leaves it: empty, unless `return True` has left it filled.
    fn advance_with_aliases<E>(&mut self, last: u64, mut take: impl FnMut(&Answer) -> Result<(), E>) -> Result<(), E> {
        let run = &mut self.run;
        let has_moved = run.advance(last, Kinds::NONE);
        if has_moved && run.walk.is_finished() {
            let path = if run.walk.has_enough() { run.problem.answer() } else { Answer::Texts(Vec::new()) };
            for _ in 0..run.walk.counts.solutions {
                take(&path)?;
            }
        }
        Ok(())
    }
}

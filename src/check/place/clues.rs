//! What the trace of a failing run shows by itself. Each sentence says what was seen, and no more.

use serde_json::Value as Json;

use super::{Evidence, shown};
use crate::check::code::{Construct, Constructs, Declared};
use crate::check::exam::Symptom;
use crate::check::recording::Step;
use crate::check::report::Place;
use crate::traced::Exceeded;
use crate::traced::nodes::{first_line, last_line};
use crate::words::t;

impl Evidence<'_> {
    pub(super) fn clue(&self) -> Option<Place> {
        if self.failed.after.is_some() {
            return self.lasting_variable();
        }
        match &self.failed.symptom {
            Symptom::Crash { line, .. } => self.crash(*line),
            Symptom::Endless(Exceeded::Depth) => self.deepening(),
            Symptom::Endless(_) | Symptom::Slow => self.circling(),
            Symptom::Result { expected, .. } => self.rubbed_out(expected),
            Symptom::Answers { missing, extra, repeated } => (self.answer_changes())
                .or_else(|| self.wrongly_saved(extra.first()?))
                .or_else(|| self.saved_again(repeated.first()?))
                .or_else(|| self.nearest_miss(missing.first()?)),
        }
    }

    fn lasting_variable(&self) -> Option<Place> {
        let code = self.code;
        let root = self.code.source.tree.root_node();
        let mut lasting = code.declared.iter().filter(|it| code.outlives_the_call(it) && code.is_changed_in(it, root));
        let first = lasting.next()?;
        let is_returned = |it: &&Declared| {
            code.within(code.entry).any(|node| node.is(Construct::Return) && code.text(node).contains(&it.name))
        };
        let variable = lasting.find(is_returned).unwrap_or(first);
        Some(self.left_behind(&variable.name, first_line(variable.node)))
    }

    pub(super) fn left_behind(&self, name: &str, line: usize) -> Place {
        Place {
            mistake: None,
            line: Some(line),
            step: None,
            why: t!("clue-left-behind", name = name, line = line.to_string()),
        }
    }

    fn crash(&self, line: Option<usize>) -> Option<Place> {
        let (index, last) = self.steps.iter().enumerate().next_back()?;
        let line = line.unwrap_or(last.line());
        let why = t!("clue-crash", moment = self.moment(index, line), line = line.to_string());
        Some(Place { mistake: None, line: Some(line), step: Some(last.number()), why })
    }

    /// The call that the stack is made of. Its line is to blame only if no number changes from one call to the next.
    fn deepening(&self) -> Option<Place> {
        let calls: Vec<usize> =
            (1..self.steps.len()).filter(|&index| self.steps[index].is_call()).map(|it| it - 1).collect();
        let at_depth = |depth| calls.iter().copied().rfind(|&index| self.steps[index].depth() == depth);
        let index = at_depth(10)?;
        let next = at_depth(11)?;
        let step = &self.steps[index];
        let call = self.call_after(index)?;
        let why = t!("clue-deepening", step = step.number(), line = step.line().to_string(), call = &call);
        Some(Place {
            mistake: None,
            line: (self.call_after(next) == Some(call)).then(|| step.line()),
            step: Some(step.number()),
            why,
        })
    }

    /// The innermost loop that the run is still in at the end, if it has been there for a long while.
    fn circling(&self) -> Option<Place> {
        let late = &self.steps[self.steps.len() / 2..];
        let depth = late.iter().map(Step::depth).min()?;
        let lines = || late.iter().filter(|it| it.depth() == depth).map(Step::line);
        let top = lines().min()?;
        let bottom = lines().max()?;
        let looping =
            self.code.all(Construct::While).filter(|&it| first_line(it) <= top && bottom <= last_line(it)).last()?;
        let line = first_line(looping);
        let index = self.steps.iter().rposition(|it| it.line() == line && it.depth() == depth)?;
        let stays = lines().filter(|&it| it == line).count() > 20 && looping.test().is_some();
        let why = t!("clue-circling", moment = self.moment(index, line), line = line.to_string());
        stays.then(|| Place { mistake: None, line: Some(line), step: Some(self.steps[index].number()), why })
    }

    /// The right result was there, and was then taken apart.
    fn rubbed_out(&self, expected: &Json) -> Option<Place> {
        let lists =
            Vec::from_iter(self.code.declared.iter().filter(|it| it.sort.is_collection() && expected.is_array()));
        self.steps.windows(2).filter(|pair| pair[1].changes_anything()).find_map(|pair| {
            let was_right = |name: &&String| {
                pair[0].value(name).as_ref() == Some(expected) && pair[1].value(name).is_some_and(|it| it != *expected)
            };
            let name = lists.iter().map(|it| &it.name).find(was_right)?;
            let step = pair[1].number();
            let line = pair[1].line();
            Some(Place {
                mistake: None,
                line: Some(line),
                step: Some(step),
                why: t!("clue-rubbed-out", step = step, line = line.to_string(), name = name),
            })
        })
    }

    /// A right answer that is no longer the same when the run ends.
    pub(super) fn answer_changes(&self) -> Option<Place> {
        let Symptom::Answers { missing, .. } = &self.failed.symptom else { return None };
        let (index, answer) = missing
            .iter()
            .take(20)
            .filter(|it| it.is_array())
            .find_map(|answer| Some((self.saving(answer).next()?, answer)))?;
        let saved = &self.steps[index];
        let (list, _) = saved.additions().find(|(_, item)| self.is_same(item, answer))?;
        let place = saved.value(list)?.as_array()?.len().checked_sub(1)?;
        let is_changed =
            |it: &&Step| it.value(list).is_some_and(|list| list.get(place).is_some_and(|it| !self.is_same(it, answer)));
        let changed = self.steps[index..].iter().find(is_changed)?;
        let [line, other] = [saved.line(), changed.line()].map(|line| line.to_string());
        let why = t!(
            "clue-answer-changes",
            step = saved.number(),
            line = line,
            answer = shown(answer),
            later = changed.number(),
            other = other
        );
        Some(Place { mistake: None, line: Some(saved.line()), step: Some(saved.number()), why })
    }

    fn wrongly_saved(&self, answer: &Json) -> Option<Place> {
        let step = &self.steps[self.saving(answer).next()?];
        let rule = self.exam.broken_rule(&self.failed.case, answer)?;
        let why =
            t!("clue-extra", step = step.number(), line = step.line().to_string(), answer = shown(answer), rule = rule);
        Some(Place { mistake: None, line: None, step: Some(step.number()), why })
    }

    fn saved_again(&self, answer: &Json) -> Option<Place> {
        let mut savings = self.saving(answer).map(|index| self.steps[index].number());
        let first = savings.next()?;
        let step = savings.next()?;
        Some(Place {
            mistake: None,
            line: None,
            step: Some(step),
            why: t!("clue-repeated", step = step, answer = shown(answer), first = first),
        })
    }

    /// The step at which the path is the longest start of a missing answer.
    fn nearest_miss(&self, answer: &Json) -> Option<Place> {
        let starts = self.steps.iter().rev().filter_map(|step| Some((step, self.start_of(answer, step)?)));
        let (step, (_, path)) = starts.max_by_key(|(_, (length, _))| *length)?;
        let why = match path == *answer {
            true => t!("clue-not-saved", step = step.number(), answer = shown(answer)),
            false => t!("clue-nearest", step = step.number(), path = shown(&path), answer = shown(answer)),
        };
        Some(Place { mistake: None, line: None, step: Some(step.number()), why })
    }

    /// The longest start of this answer that a variable holds at a step, with its length.
    pub(super) fn start_of(&self, answer: &Json, step: &Step) -> Option<(usize, Json)> {
        let length = |path: &Json| match (path, answer) {
            (Json::Array(path), Json::Array(whole)) => whole.starts_with(path).then_some(path.len()),
            (Json::String(path), Json::String(whole)) => whole.starts_with(path).then_some(path.len()),
            _ => None,
        };
        let is_input = |value: &Json| self.failed.case.input.arguments().contains(value);
        let inputs = self.code.parameters(self.code.entry);
        let is_path = |it: &&Declared| it.sort.is_sequence() && inputs.iter().all(|input| input.name != it.name);
        let paths = self.code.declared.iter().filter(is_path).filter_map(|it| step.value(&it.name));
        let starts = paths.filter(|path| !is_input(path)).filter_map(|path| Some((length(&path)?, path)));
        starts.filter(|(length, _)| *length > 0).max_by_key(|(length, _)| *length)
    }

    /// The indexes of the steps that save this answer.
    fn saving(&self, answer: &Json) -> impl Iterator<Item = usize> {
        (0..self.steps.len()).filter(|&index| self.steps[index].additions().any(|(_, it)| self.is_same(&it, answer)))
    }

    fn is_same(&self, one: &Json, other: &Json) -> bool {
        self.exam.answer_key(one) == self.exam.answer_key(other)
    }
}

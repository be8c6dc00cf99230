//! Mend, and look again: the order in which drafts and their edits are tried.

use std::collections::HashMap;

use serde_json::Value as Json;

use super::bench::{Bench, Marks, Task};
use super::draft::Draft;
use super::lead::{self, Lead};
use super::mutants::Mutants;
use crate::check::code::{self, Code, Entry, is_changed_in};
use crate::check::edits::{self, Edit};
use crate::job::Cancel;
use crate::languages::idioms::Tier;
use crate::languages::tree::Tree;
use crate::process::RunError;
use crate::traced::Program;

/// How many edits are tried in one look. More in one build would pass the size that a JVM allows a method.
const PAGE: usize = 600;
const MOST_EDITS_IN_A_DRAFT: usize = 5;
/// Of the edits that need a build of their own, this many get one in a look.
const MOST_BUILT_ALONE: usize = 2;
/// Of the tests that one rule would add, this many go ahead of other edits. All would crowd those out.
const FAVOURED_TESTS_OF_A_RULE: usize = 50;
/// A look that has found a better draft ends once its trials have taken this share of the budget.
const SHARE_OF_ONE_LOOK: f32 = 0.15;
/// One look in this many goes to the user's own text, in case it has just one unusual fault.
const ORIGINAL_EVERY: usize = 3;

/// What the search came to.
#[derive(Default)]
pub struct Repair {
    /// Edits of the user's text, the surest first. Either each is needed for `mended`, or each mends a broken law.
    pub edits: Vec<Edit>,
    pub mended: Option<Mended>,
    /// Where nothing mends it, an edit that sets much of it right.
    pub first_step: Option<Edit>,
    /// It was stopped before it had tried each single edit.
    pub cut_short: bool,
}

/// The solution with all those edits. It gives no wrong result.
pub struct Mended {
    pub program: Program,
    /// Whether it also finishes the large cases.
    pub is_fast_enough: bool,
}

/// How a look at a page of edits ends.
enum Look {
    Mended(Box<Repair>),
    /// So many of them have had their turn.
    Tried(usize),
}

struct Search<'a> {
    bench: Bench<'a>,
    entry: &'a Entry,
    literals: Vec<Json>,
    /// The first is the user's own text.
    leads: Vec<Lead<'a>>,
    /// The edits for broken laws that are known to help.
    broken_laws: Vec<Edit>,
    trials: usize,
    on_progress: &'a mut dyn FnMut(usize),
}

/// `on_progress` is told how many edits have been tried. To be cancelled is to be cut short.
pub fn search(task: Task, code: &Code, entry: &Entry, cancel: &Cancel, on_progress: &mut dyn FnMut(usize)) -> Repair {
    let keeps_state = code.variables.iter().any(|it| it.outlives_the_call() && is_changed_in(code, it, code.nodes[0]));
    let mut search = Search {
        bench: Bench::new(task, keeps_state || task.failed.after.is_some(), cancel),
        entry,
        literals: task.exam.literals(),
        leads: Vec::new(),
        broken_laws: Vec::new(),
        trials: 0,
        on_progress,
    };
    let cut_short = match search.run(code) {
        Ok(Some(repair)) => return repair,
        Ok(None) => search.leads[0].has_more_edits,
        Err(_) => true,
    };
    Repair { edits: search.broken_laws, mended: None, first_step: lead::surest_step(&search.leads), cut_short }
}

impl<'a> Search<'a> {
    fn run(&mut self, code: &Code) -> Result<Option<Repair>, RunError> {
        let program = self.bench.task.program;
        let original = Draft::of(&program.source().text, Vec::new());
        let marks = self.bench.mark(&mut self.bench.examiner(program))?;
        self.leads.push(Lead::new(original, marks));
        let laws = one_for_each_breach(edits::for_broken_laws(code));
        let mut looks = 0;
        while let Some(index) = self.next_lead(looks) {
            let repair = if self.leads[index].has_tried_laws {
                looks += 1;
                self.look_at(index)?
            } else {
                self.mend_every_law(index, &laws)?
            };
            if repair.is_some() {
                return Ok(repair);
            }
        }
        Ok(None)
    }

    fn next_lead(&self, looks: usize) -> Option<usize> {
        if self.bench.budget.is_spent() {
            return None;
        }
        if (looks + 1).is_multiple_of(ORIGINAL_EVERY) && self.leads[0].has_more_edits {
            return Some(0);
        }
        let open = (0..self.leads.len()).filter(|&index| self.leads[index].has_more_edits);
        // Of equals the last counts as the most, and the one that was found first is the likelier.
        open.rev().max_by(|&one, &other| self.leads[one].promise().total_cmp(&self.leads[other].promise()))
    }

    /// One broken law can hide what mending another does, so all are mended at once.
    fn mend_every_law(&mut self, index: usize, laws: &[Edit]) -> Result<Option<Repair>, RunError> {
        self.leads[index].has_tried_laws = true;
        let mut draft = self.leads[index].draft.clone();
        for law in laws {
            let is_mended = draft.edits.iter().any(|made| is_same_breach(made, law));
            if !is_mended && let Some(more) = draft.and(law) {
                draft = more;
            }
        }
        if self.leads.iter().any(|lead| lead.draft.text == draft.text) {
            return Ok(None);
        }
        let Some((program, marks)) = self.build_and_mark(&draft)? else { return Ok(None) };
        let score_before = self.leads[index].marks.score;
        if marks.score > score_before {
            self.broken_laws = draft.edits.iter().filter(|edit| edit.tier == Tier::Law).cloned().collect();
        }
        if marks.are_full()
            && let Some(repair) = self.confirm(&draft, program)?
        {
            return Ok(Some(repair));
        }
        // To mend a law can bring another fault to light, so a lower score does not count against it. More crashes do.
        if marks.unfinished() <= self.leads[index].marks.unfinished() || marks.score >= score_before {
            let mut lead = Lead { has_tried_laws: true, ..Lead::new(draft, marks) };
            lead.marks.score = lead.marks.score.max(score_before);
            self.leads.push(lead);
        }
        Ok(None)
    }

    /// Tries the lead's next page of edits.
    fn look_at(&mut self, index: usize) -> Result<Option<Repair>, RunError> {
        let lead = &mut self.leads[index];
        let draft = lead.draft.clone();
        lead.has_more_edits = false;
        let Ok(source) = self.bench.task.program.source().with_text(&draft.text) else { return Ok(None) };
        let tree = Tree::of(source);
        let Some(code) = code::read(&tree, self.entry) else { return Ok(None) };
        self.bench.budget.pay_for_listing(&draft.text);
        let all = suited(edits::all(&code, &self.literals), &lead.marks);
        let new = all.into_iter().filter(|edit| draft.edits.is_empty() || draft.then(edit).is_some());
        let untried: Vec<Edit> = new.skip(lead.edits_tried).take(PAGE + 1).collect();
        lead.looks += 1;

        let page = &untried[..untried.len().min(PAGE)];
        let tried = match self.try_page(&draft, &code, &tree, page)? {
            Look::Mended(repair) => return Ok(Some(*repair)),
            Look::Tried(count) => count,
        };
        self.leads[index].edits_tried += tried;
        self.leads[index].has_more_edits = tried < untried.len() || self.bench.budget.is_spent();
        Ok(None)
    }

    fn try_page(&mut self, draft: &Draft<'a>, code: &Code, tree: &Tree, page: &[Edit]) -> Result<Look, RunError> {
        let Some(mut mutants) = Mutants::of(&self.bench, code, tree, page)? else { return Ok(Look::Tried(page.len())) };
        let before = self.bench.mark(&mut mutants.examiner)?;
        let leads_before = self.leads.len();
        let spent_before = self.bench.budget.share_spent();
        for index in 0..mutants.edits.len() {
            let edit = mutants.edits[index];
            let is_costly = self.bench.budget.share_spent() - spent_before > SHARE_OF_ONE_LOOK;
            if self.bench.budget.is_spent() || (is_costly && self.leads.len() > leads_before) {
                return Ok(Look::Tried(page.iter().take_while(|earlier| !std::ptr::eq(*earlier, edit)).count()));
            }
            self.count_a_trial();
            if !mutants.choose(&self.bench, index) {
                continue;
            }
            let Some(marks) = self.bench.mark_if_better(&mut mutants.examiner, &before)? else { continue };
            let Some(better) = draft.then(edit) else { continue };
            if marks.are_full()
                && self.bench.passes_exam(&mut mutants.examiner)?
                && let Some(program) = self.build(&better)?
                && let Some(repair) = self.confirm(&better, program)?
            {
                return Ok(Look::Mended(Box::new(repair)));
            }
            self.note(better, marks);
        }
        let repair = self.try_each_alone(draft, &mutants.left_out, &before)?;
        Ok(repair.map(Box::new).map_or(Look::Tried(page.len()), Look::Mended))
    }

    /// For the edits that cannot share a build.
    fn try_each_alone(
        &mut self,
        draft: &Draft<'a>,
        edits: &[&Edit],
        before: &Marks,
    ) -> Result<Option<Repair>, RunError> {
        let worth_a_build =
            edits.iter().filter(|edit| edit.tier <= Tier::Classic || edits::changes_parameters(edit.mistake));
        for better in worth_a_build.filter_map(|edit| draft.then(edit)).take(MOST_BUILT_ALONE) {
            if self.bench.budget.is_spent() {
                break;
            }
            let Some((program, marks)) = self.build_and_mark(&better)? else { continue };
            if marks.are_full()
                && let Some(repair) = self.confirm(&better, program)?
            {
                return Ok(Some(repair));
            }
            if marks.score > before.score {
                self.note(better, marks);
            }
        }
        Ok(None)
    }

    fn count_a_trial(&mut self) {
        self.trials += 1;
        (self.on_progress)(self.trials);
    }

    /// Keeps a draft that does better than the one it came from, unless an earlier one does just the same.
    fn note(&mut self, draft: Draft<'a>, marks: Marks) {
        if let [law] = &draft.edits[..]
            && law.tier == Tier::Law
            && self.broken_laws.iter().all(|known| known.blamed != law.blamed)
        {
            self.broken_laws.push(law.clone());
        }
        let is_new = self.leads.iter().all(|lead| lead.marks.each != marks.each);
        if is_new && draft.edits.len() < MOST_EDITS_IN_A_DRAFT {
            self.leads.push(Lead::new(draft, marks));
        }
    }

    /// The very text that the user would get.
    fn build(&self, draft: &Draft) -> Result<Option<Program>, RunError> {
        let Ok(source) = self.bench.task.program.source().with_text(&draft.text) else { return Ok(None) };
        self.bench.build(&source)
    }

    fn build_and_mark(&mut self, draft: &Draft) -> Result<Option<(Program, Marks)>, RunError> {
        self.count_a_trial();
        let Some(program) = self.build(draft)? else { return Ok(None) };
        let marks = self.bench.mark(&mut self.bench.examiner(&program))?;
        Ok(Some((program, marks)))
    }

    /// A draft has passed the samples. This takes back the edits that it does not need, and gives it the whole exam.
    fn confirm(&mut self, draft: &Draft, mut program: Program) -> Result<Option<Repair>, RunError> {
        if !self.passes_small_cases(&program)? {
            return Ok(None);
        }
        let mut draft = draft.clone();
        while let Some((shorter, plainer)) = self.with_one_edit_less(&draft)? {
            draft = shorter;
            program = plainer;
        }
        let is_fast_enough = match self.bench.try_large_cases(&mut self.bench.examiner(&program))? {
            None => true,
            Some(symptom) if symptom.ran_out() => false,
            Some(_) => return Ok(None),
        };
        let mut edits = draft.edits;
        edits.sort_by_key(|edit| (edit.tier, edit.blamed));
        Ok(Some(Repair { edits, mended: Some(Mended { program, is_fast_enough }), ..Repair::default() }))
    }

    fn with_one_edit_less<'d>(&mut self, draft: &Draft<'d>) -> Result<Option<(Draft<'d>, Program)>, RunError> {
        for index in 0..draft.edits.len() {
            let shorter = draft.without(index);
            let has_failed = self.leads.iter().any(|lead| lead.draft.text == shorter.text);
            if !has_failed
                && let Some((program, marks)) = self.build_and_mark(&shorter)?
                && marks.are_full()
                && self.passes_small_cases(&program)?
            {
                return Ok(Some((shorter, program)));
            }
        }
        Ok(None)
    }

    fn passes_small_cases(&mut self, program: &Program) -> Result<bool, RunError> {
        let mut examiner = self.bench.examiner(program);
        Ok(self.bench.passes_exam(&mut examiner)? && self.bench.passes_fresh_cases(&mut examiner)?)
    }
}

/// The likeliest way to mend each.
fn one_for_each_breach(edits: Vec<Edit>) -> Vec<Edit> {
    let mut firsts: Vec<Edit> = Vec::new();
    for edit in edits {
        if !firsts.iter().any(|first| is_same_breach(first, &edit)) {
            firsts.push(edit);
        }
    }
    firsts
}

fn is_same_breach(one: &Edit, other: &Edit) -> bool {
    one.rule == other.rule && one.subject == other.subject && one.blamed == other.blamed
}

/// In the order that suits the way in which a draft fails: one that finds too little needs no further test.
fn suited(mut edits: Vec<Edit>, marks: &Marks) -> Vec<Edit> {
    edits.retain(|edit| marks.repeats_answers || !edits::only_stops_repeats(edit.mistake));
    let mut tests_by_rule: HashMap<&str, usize> = HashMap::new();
    edits.sort_by_cached_key(|edit| {
        if !edits::adds_a_test(edit.mistake) {
            return edit.tier;
        }
        let count = tests_by_rule.entry(edit.rule).or_default();
        *count += 1;
        match marks.is_too_lenient {
            true if *count <= FAVOURED_TESTS_OF_A_RULE => edit.tier.more_likely(),
            true => edit.tier,
            false => Tier::Rare,
        }
    });
    edits
}

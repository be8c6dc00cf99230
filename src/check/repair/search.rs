//! Mend, and look again: the order in which drafts are looked at.

use serde_json::Value as Json;

use super::bench::{Bench, Effect, Task};
use super::confirming::{self, Mended};
use super::draft::Draft;
use super::laws::{self, Breach, Mending};
use super::lead::{self, Lead};
use super::marks::Marks;
use super::mutants::Mutants;
use super::order;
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
/// A look ends once its trials have taken this share of the budget, or the smaller one if it has found a better draft.
const SHARE_OF_ONE_LOOK: f32 = 0.25;
const SHARE_OF_A_FRUITFUL_LOOK: f32 = 0.15;
/// After a clear gain it may end once they have cost as much as this many builds.
const BUILDS_OF_A_SHORT_LOOK: f32 = 3.0;
/// This much of the work goes to the trunk, since a gain may be luck and the fault an unusual one.
const SHARE_OF_THE_TRUNK: f32 = 0.4;
/// Below this score a draft shows too little of what one edit does, and pairs are tried.
const SCORE_THAT_HIDES_GAINS: f32 = 0.25;

/// What the search came to.
#[derive(Default)]
pub struct Repair {
    pub mended: Option<Mended>,
    /// Where nothing mends it: the edits for the laws that it breaks, and others that set much of it right.
    pub laws: Vec<Edit>,
    pub steps: Vec<Edit>,
    /// It was stopped before it had tried each single edit.
    pub cut_short: bool,
}

/// What is told while the search goes on.
pub enum Progress<'a> {
    /// So many edits have been tried.
    Tried(usize),
    /// This edit mends a broken law, and the samples show that it helps.
    Found(&'a Edit),
}

/// What came of a look at a page of edits.
#[derive(Default)]
struct Look<'p> {
    mended: Option<Mended>,
    /// So many of them have had their turn.
    tried: usize,
    has_gain: bool,
    has_clear_gain: bool,
    /// The classic ones that did neither good nor harm.
    idle: Vec<&'p Edit>,
}

struct Search<'a> {
    bench: Bench<'a>,
    entry: &'a Entry,
    literals: Vec<Json>,
    /// The first is the user's own text.
    leads: Vec<Lead<'a>>,
    breaches: Vec<Breach>,
    /// The lead that is the user's text with just its broken laws mended, and the share of the budget that it has had.
    trunk: usize,
    spent_on_trunk: f32,
    trials: usize,
    tell: &'a mut dyn FnMut(Progress),
}

/// To be cancelled is to be cut short.
pub fn search(task: Task, code: &Code, entry: &Entry, cancel: &Cancel, tell: &mut dyn FnMut(Progress)) -> Repair {
    let keeps_state = code.variables.iter().any(|it| it.outlives_the_call() && is_changed_in(code, it, code.nodes[0]));
    let mut search = Search {
        bench: Bench::new(task, keeps_state || task.failed.after.is_some(), cancel),
        entry,
        literals: task.exam.literals(),
        leads: Vec::new(),
        breaches: laws::breaches(code),
        trunk: 0,
        spent_on_trunk: 0.0,
        trials: 0,
        tell,
    };
    let cut_short = match search.run(code) {
        Ok(Some(mended)) => return Repair { mended: Some(mended), ..Repair::default() },
        Ok(None) => search.leads[search.trunk].has_more_edits,
        Err(_) => true,
    };
    let is_known_problem = task.exam.standard().is_known_problem();
    if !is_known_problem {
        // We know too little of such a problem and its solutions: an edit that only seems to help is mostly at no fault.
        search.breaches.retain(|breach| breach.effect == Mending::Helps);
    } else if !task.exam.shares_globals() {
        // Where every run starts afresh, a global that is never reset is at fault only if resetting it helps.
        search.breaches.retain(|breach| breach.effect == Mending::Helps || breach.ways[0].mistake != "state-not-reset");
    }
    let steps = if is_known_problem { lead::surest_steps(&search.leads) } else { Vec::new() };
    Repair { mended: None, laws: laws::remedies(&search.breaches), steps, cut_short }
}

impl<'a> Search<'a> {
    fn run(&mut self, code: &Code) -> Result<Option<Mended>, RunError> {
        let original = Draft::of(&self.bench.task.program.source().text, Vec::new());
        let marks = self.bench.mark_original()?;
        self.leads.push(Lead::new(original, marks, true));
        let mut mended = self.begin_with_the_laws(code)?;
        while mended.is_none()
            && let Some(index) = self.next_lead()
        {
            let spent_before = self.bench.budget.share_spent();
            mended = if self.leads[index].has_tried_laws { self.look_at(index)? } else { self.mend_every_law(index)? };
            if index == self.trunk {
                self.spent_on_trunk += self.bench.budget.share_spent() - spent_before;
            }
        }
        Ok(mended)
    }

    /// Often they are all that is wrong. If not, those whose mending helps are told at once.
    fn begin_with_the_laws(&mut self, code: &Code) -> Result<Option<Mended>, RunError> {
        if let Some(mended) = self.mend_every_law(0)? {
            return Ok(Some(mended));
        }
        match (&mut self.breaches[..], &self.leads[..]) {
            ([], _) => return Ok(None),
            ([only], [original, lawful]) if only.ways.len() == 1 => {
                only.effect = Mending::between(&original.marks, &lawful.marks);
            }
            (breaches, leads) => laws::weigh(breaches, &self.bench, code, &leads[0].marks)?,
        }
        let mended = self.mend_every_law(0)?;
        let lawful = self.with_every_law_mended(0);
        self.trunk = self.leads.iter().position(|lead| lead.is_sure && lead.draft.text == lawful.text).unwrap_or(0);
        if mended.is_none() {
            for breach in self.breaches.iter().filter(|breach| breach.effect == Mending::Helps) {
                (self.tell)(Progress::Found(&breach.ways[0]));
            }
        }
        Ok(mended)
    }

    fn next_lead(&self) -> Option<usize> {
        let budget = &self.bench.budget;
        if budget.is_spent() {
            return None;
        }
        let is_due = self.spent_on_trunk <= SHARE_OF_THE_TRUNK * budget.share_spent();
        if is_due && self.leads[self.trunk].is_open() {
            return Some(self.trunk);
        }
        let open = (0..self.leads.len()).filter(|&index| self.leads[index].is_open());
        // Of equals the last counts as the most, and the one that was found first is the likelier.
        open.rev().max_by(|&one, &other| self.leads[one].promise().total_cmp(&self.leads[other].promise()))
    }

    fn with_every_law_mended(&self, index: usize) -> Draft<'a> {
        let mut draft = self.leads[index].draft.clone();
        for law in laws::remedies(&self.breaches) {
            let is_mended = draft.edits.iter().any(|made| made.mends_the_same_as(&law));
            if !is_mended && let Some(more) = draft.and(&law) {
                draft = more;
            }
        }
        draft
    }

    fn mend_every_law(&mut self, index: usize) -> Result<Option<Mended>, RunError> {
        self.leads[index].has_tried_laws = true;
        let draft = self.with_every_law_mended(index);
        if self.has_lead(&draft) {
            return Ok(None);
        }
        let Some((program, marks)) = self.build_and_mark(&draft, &self.leads[index].marks.clone())? else {
            return Ok(None);
        };
        if marks.are_full()
            && let Some(mended) = self.confirm(&draft, program)?
        {
            return Ok(Some(mended));
        }
        let before = &self.leads[index];
        let is_sure = before.is_sure && marks.score >= before.marks.score;
        let mut lead = Lead { has_tried_laws: true, ..Lead::new(draft, marks, is_sure) };
        // To mend a law can bring another fault to light, so a lower score counts against it only if answers are lost.
        if Mending::between(&before.marks, &lead.marks) != Mending::Harms {
            lead.marks.score = lead.marks.score.max(before.marks.score);
            lead.marks.is_worse_somewhere = before.marks.is_worse_somewhere;
        }
        self.leads.push(lead);
        Ok(None)
    }

    /// Tries the lead's next page of edits.
    fn look_at(&mut self, index: usize) -> Result<Option<Mended>, RunError> {
        let lead = &mut self.leads[index];
        let draft = lead.draft.clone();
        let mut pairs = std::mem::take(&mut lead.pairs);
        let has_more_edits = std::mem::take(&mut lead.has_more_edits);
        let Ok(source) = self.bench.task.program.source().with_text(&draft.text) else { return Ok(None) };
        let tree = Tree::of(source);
        let Some(code) = code::read(&tree, self.entry) else { return Ok(None) };
        lead.looks += 1;

        if !pairs.is_empty() {
            lead.pairs = pairs.split_off(pairs.len().min(PAGE / 2));
            lead.has_more_edits = has_more_edits;
            return Ok(self.try_page(index, &code, &tree, &pairs)?.mended);
        }
        self.bench.budget.pay_for_listing(&draft.text);
        let all = order::suited(edits::all(&code, &self.literals), &lead.marks, &self.bench.task.failed.case);
        let new = all.into_iter().filter(|edit| draft.edits.is_empty() || draft.then(edit).is_some());
        let untried: Vec<Edit> = new.skip(lead.edits_tried).take(PAGE + 1).collect();
        let look = self.try_page(index, &code, &tree, &untried[..untried.len().min(PAGE)])?;

        let lead = &mut self.leads[index];
        lead.edits_tried += look.tried;
        lead.has_more_edits = look.tried < untried.len() || self.bench.budget.is_spent();
        if lead.is_sure && !look.has_clear_gain && lead.marks.score < SCORE_THAT_HIDES_GAINS {
            lead.pairs = order::pairs(&look.idle);
        }
        Ok(look.mended)
    }

    fn try_page<'p>(
        &mut self,
        lead: usize,
        code: &'p Code,
        tree: &'p Tree,
        page: &'p [Edit],
    ) -> Result<Look<'p>, RunError>
    where
        'a: 'p,
    {
        let draft = self.leads[lead].draft.clone();
        let mut look = Look { tried: page.len(), ..Look::default() };
        let Some(mut mutants) = Mutants::of(&self.bench, code, tree, page)? else { return Ok(look) };
        let before = self.bench.mark(&mut mutants.examiner)?;
        let spent_before = self.bench.budget.share_spent();
        for index in 0..mutants.edits.len() {
            let edit = mutants.edits[index];
            if self.should_end(&look, lead, self.bench.budget.share_spent() - spent_before) {
                look.tried = page.iter().take_while(|earlier| !std::ptr::eq(*earlier, edit)).count();
                break;
            }
            self.count_a_trial();
            if !mutants.choose(&self.bench, index) {
                continue;
            }
            let marks = match self.bench.try_edit(&mut mutants.examiner, &before)? {
                Effect::Better(marks) => marks,
                Effect::NoBetter if edit.tier <= Tier::Classic => {
                    look.idle.push(edit);
                    continue;
                }
                Effect::NoBetter | Effect::Breaks => continue,
            };
            let Some(better) = draft.then(edit) else { continue };
            if marks.are_full()
                && self.bench.passes_exam(&mut mutants.examiner)?
                && let Some(program) = self.bench.build(&better.text)?
                && let Some(mended) = self.confirm(&better, program)?
            {
                return Ok(Look { mended: Some(mended), ..look });
            }
            let is_clear_gain = marks.are_clearly_better_than(&before);
            let is_sure = self.leads[lead].is_sure && lead::is_sure_step(edit, &before, &marks);
            if self.keep(Lead::new(better, marks, is_sure)) {
                look.has_gain = true;
                look.has_clear_gain |= is_clear_gain;
            }
        }
        look.mended = self.try_each_alone(&draft, &mutants.left_out, &before)?;
        Ok(look)
    }

    /// `spent` is the share of the budget that its trials have taken.
    fn should_end(&self, look: &Look, lead: usize, spent: f32) -> bool {
        let budget = &self.bench.budget;
        let mut share = if look.has_gain { SHARE_OF_A_FRUITFUL_LOOK } else { SHARE_OF_ONE_LOOK };
        if look.has_clear_gain && lead != self.trunk {
            share = share.min(BUILDS_OF_A_SHORT_LOOK * budget.share_of_a_build());
        }
        budget.is_spent() || spent > share
    }

    /// For the edits that cannot share a build.
    fn try_each_alone(
        &mut self,
        draft: &Draft<'a>,
        edits: &[&Edit],
        before: &Marks,
    ) -> Result<Option<Mended>, RunError> {
        let is_likely = |edit: &&&Edit| edit.tier <= Tier::Classic || edits::changes_parameters(edit.mistake);
        let worth_a_build = edits.iter().filter(is_likely).filter(|edit| edit.parts.is_empty());
        for better in worth_a_build.filter_map(|edit| draft.then(edit)).take(MOST_BUILT_ALONE) {
            if self.bench.budget.is_spent() || self.has_lead(&better) {
                continue;
            }
            let Some((program, marks)) = self.build_and_mark(&better, before)? else { continue };
            if marks.are_full()
                && let Some(mended) = self.confirm(&better, program)?
            {
                return Ok(Some(mended));
            }
            if marks.score > before.score {
                self.keep(Lead::new(better, marks, false));
            }
        }
        Ok(None)
    }

    fn count_a_trial(&mut self) {
        self.trials += 1;
        (self.tell)(Progress::Tried(self.trials));
    }

    fn has_lead(&self, draft: &Draft) -> bool {
        self.leads.iter().any(|lead| lead.draft.text == draft.text)
    }

    /// False if it has too many edits, or an earlier lead does just the same.
    fn keep(&mut self, lead: Lead<'a>) -> bool {
        let is_new = self.leads.iter().all(|earlier| earlier.marks.each != lead.marks.each);
        let is_kept = is_new && lead.draft.edits.len() < MOST_EDITS_IN_A_DRAFT;
        if is_kept {
            self.leads.push(lead);
        }
        is_kept
    }

    /// The very text that the user would get.
    fn build_and_mark(&mut self, draft: &Draft, before: &Marks) -> Result<Option<(Program, Marks)>, RunError> {
        self.count_a_trial();
        let Some(program) = self.bench.build(&draft.text)? else { return Ok(None) };
        let marks = self.bench.mark_beside(&mut self.bench.examiner(&program), before)?;
        Ok(Some((program, marks)))
    }

    fn confirm(&mut self, draft: &Draft, program: Program) -> Result<Option<Mended>, RunError> {
        let is_needed = |draft: &Draft, index: usize| {
            let helps = |it: &Breach| it.effect == Mending::Helps && it.ways[0].mends_the_same_as(&draft.edits[index]);
            let shorter = draft.without(index);
            let fails_without = |lead: &Lead| lead.draft.text == shorter.text && !lead.marks.are_full();
            self.breaches.iter().any(helps) || self.leads.iter().any(fails_without)
        };
        confirming::confirm(&mut self.bench, draft, program, is_needed)
    }
}

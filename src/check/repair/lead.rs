//! A draft that is worth a look, and how much may be hoped of it.

use super::draft::Draft;
use super::marks::Marks;
use crate::check::edits::{self, Edit};
use crate::languages::idioms::Tier;

/// What a lead's promise is multiplied by for each look at it.
const AFTER_A_LOOK: f32 = 0.6;
/// The same if its last edit made some sample worse, which a true fix seldom does.
const IF_WORSE_SOMEWHERE: f32 = 0.5;
/// Where no fix is found, an edit is still reported if it sets right one in this many of the failing samples, and at
/// least so many. Among the many common edits, some set a few right by luck.
const CLASSIC_MENDS: Evidence = Evidence { one_in: 3, at_least: 2 };
const COMMON_MENDS: Evidence = Evidence { one_in: 2, at_least: 6 };
/// So is one with which the search begins to find answers: it multiplies the score by this, to at least that.
const LEAP: f32 = 2.0;
const SCORE_OF_FINDING_SOME: f32 = 0.25;

struct Evidence {
    one_in: usize,
    at_least: usize,
}

pub struct Lead<'a> {
    pub draft: Draft<'a>,
    pub marks: Marks,
    /// Each of its edits mends a broken law, or was a sure step.
    pub is_sure: bool,
    /// Whether it has been tried with every broken law mended.
    pub has_tried_laws: bool,
    pub looks: usize,
    /// How many of its edits, the likeliest first, have had their turn.
    pub edits_tried: usize,
    pub has_more_edits: bool,
    /// Pairs of edits that wait for their turn, ahead of further single ones.
    pub pairs: Vec<Edit>,
}

impl<'a> Lead<'a> {
    pub fn new(draft: Draft<'a>, marks: Marks, is_sure: bool) -> Self {
        Self {
            draft,
            marks,
            is_sure,
            has_tried_laws: false,
            looks: 0,
            edits_tried: 0,
            has_more_edits: true,
            pairs: Vec::new(),
        }
    }

    pub fn is_open(&self) -> bool {
        self.has_more_edits || !self.pairs.is_empty()
    }

    /// Its score, less the doubt about each edit that it took, and about the edits that are left to try.
    pub fn promise(&self) -> f32 {
        // Where every score is 0, the rest must still decide.
        let mut promise = self.marks.score.max(f32::EPSILON) * AFTER_A_LOOK.powi(self.looks as i32);
        if self.marks.is_worse_somewhere {
            promise *= IF_WORSE_SOMEWHERE;
        }
        promise * self.trust()
    }

    fn trust(&self) -> f32 {
        self.draft.edits.iter().map(trust).product()
    }
}

/// To mend a broken law is a step forward even where the score does not show it yet.
fn trust(edit: &Edit) -> f32 {
    match edit.tier {
        Tier::Law => 1.5,
        Tier::Classic => 0.95,
        Tier::Common if edits::adds_a_test(edit.mistake) => 0.95,
        Tier::Common => 0.8,
        Tier::Uncommon => 0.65,
        Tier::Rare => 0.5,
    }
}

/// Whether an edit mends a likely slip, sets much right, and spoils nothing.
pub fn is_sure_step(edit: &Edit, before: &Marks, after: &Marks) -> bool {
    let needed = match edit.tier {
        Tier::Law | Tier::Classic => CLASSIC_MENDS,
        Tier::Common => COMMON_MENDS,
        Tier::Uncommon | Tier::Rare => return false,
    };
    let sets_much_right =
        after.newly_passed >= needed.at_least && after.newly_passed * needed.one_in >= before.failures();
    let leaps = after.score >= SCORE_OF_FINDING_SOME.max(LEAP * before.score) && !after.is_worse_somewhere;
    let spoils_nothing = after.failures() + after.newly_passed <= before.failures();
    edit.parts.is_empty() && spoils_nothing && (sets_much_right || leaps)
}

/// The sure steps that get furthest.
pub fn surest_steps(leads: &[Lead]) -> Vec<Edit> {
    let sure = leads.iter().filter(|lead| lead.is_sure);
    let worth = |lead: &Lead| lead.marks.score * lead.trust();
    let best = sure.rev().max_by(|one, other| worth(one).total_cmp(&worth(other)));
    let edits = best.into_iter().flat_map(|lead| &lead.draft.edits);
    edits.filter(|edit| edit.tier != Tier::Law).cloned().collect()
}

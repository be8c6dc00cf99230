//! A draft that is worth a look, and how much may be hoped of it.

use super::bench::Marks;
use super::draft::Draft;
use crate::check::edits::{self, Edit};
use crate::languages::idioms::Tier;

/// What a lead's promise is multiplied by for each look at it.
const AFTER_A_LOOK: f32 = 0.6;
/// The same if its last edit made some sample worse, which a true fix seldom does.
const IF_WORSE_SOMEWHERE: f32 = 0.5;
/// An edit that mends nothing whole is still reported if it sets right one in this many of the failing samples.
const ONE_MENDED_IN: usize = 3;

pub struct Lead<'a> {
    pub draft: Draft<'a>,
    pub marks: Marks,
    /// Whether it has been tried with every broken law mended.
    pub has_tried_laws: bool,
    pub looks: usize,
    /// How many of its edits, the likeliest first, have had their turn.
    pub edits_tried: usize,
    pub has_more_edits: bool,
}

impl<'a> Lead<'a> {
    pub fn new(draft: Draft<'a>, marks: Marks) -> Self {
        Self { draft, marks, has_tried_laws: false, looks: 0, edits_tried: 0, has_more_edits: true }
    }

    /// Its score, less the doubt about each edit that it took, and about the edits that are left to try.
    pub fn promise(&self) -> f32 {
        // Where every score is 0, the rest must still decide.
        let mut promise = self.marks.score.max(f32::EPSILON) * AFTER_A_LOOK.powi(self.looks as i32);
        if self.marks.is_worse_somewhere {
            promise *= IF_WORSE_SOMEWHERE;
        }
        promise * self.draft.edits.iter().map(trust).product::<f32>()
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

/// The one edit of the user's text, the first lead, that is a classic slip, sets much right, and spoils nothing.
pub fn surest_step(leads: &[Lead]) -> Option<Edit> {
    let failures = leads.first()?.marks.failures();
    let is_sure = |lead: &&Lead| {
        let mended = failures.saturating_sub(lead.marks.failures());
        let is_classic = matches!(&lead.draft.edits[..], [edit] if edit.tier <= Tier::Classic);
        is_classic && !lead.marks.is_worse_somewhere && mended > 1 && mended * ONE_MENDED_IN >= failures
    };
    let best = leads.iter().filter(is_sure).min_by_key(|lead| lead.marks.failures())?;
    best.draft.edits.first().cloned()
}

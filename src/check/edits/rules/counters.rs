//! A loop's variable that is not the loop's own.

use crate::check::code::Code;
use crate::check::edits::edit::Splice;
use crate::check::edits::rule::{Edits, Rule};
use crate::languages::idioms::Tier;
use crate::languages::tree::{Construct, Node};

pub const RULES: &[Rule] = &[DECLARE_THE_COUNTER];

/// A loop counts with a variable from outside its function, so the calls that it makes move it on too.
const DECLARE_THE_COUNTER: Rule = Rule {
    name: "declare-the-counter",
    tier: Tier::Law,
    mistake: "shared-state",
    example: "for («target = 0 → int target = 0»; target < 3; target++) search(1, 1);",
    propose: declare_the_counter,
};

fn declare_the_counter(code: &Code, node: Node, edits: &mut Edits) {
    let Some((counter, first_value)) = node.assigned_counter() else { return };
    let is_own = code.variable(counter).is_some_and(|variable| variable.owner() == node.function());
    if !counter.is(Construct::Name) || is_own || !code.calls_own(node) {
        return;
    }
    let declared = format!("{} = {first_value}", code.idioms.spell.number_variable(counter.text()));
    let splice = Splice { range: counter.start()..first_value.end(), text: declared.clone() };
    edits.add([splice], node).about(counter).needing(declared).less_likely_if(!code.recurses_in(node));
}

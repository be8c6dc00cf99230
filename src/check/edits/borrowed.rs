//! What is wrong or missing in one place is often written rightly in another.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::values::is_assigned;
use super::{Edit, Edits, Fault, Splice};
use crate::check::code::{Code, Construct, Constructs, Sort};
use crate::traced::nodes::{descendants, last_line};

impl<'a> Edits<'_, 'a> {
    pub(super) fn borrowed(&mut self) {
        let code = self.code;
        for &node in code.nodes.iter().filter(|&&it| code.is_value(it) && !is_assigned(it)) {
            if code.sort_of(node) == Sort::Number && !node.is(Construct::Number) {
                let cost = if node.is(Construct::Name) { 64 } else { 50 };
                code.amounts_at(node).into_iter().for_each(|other| self.replace_by_sum(node, other, cost));
            }
        }
        let simple = Vec::from_iter(code.statements().filter(|&it| it.is(Construct::Simple) && !code.is_remark(it)));
        for place in code.statements().filter(|&it| it.is_jump() || !it.is(Construct::Simple) || code.calls_own(it)) {
            for &statement in simple.iter().filter(|&&it| it != place && code.could_stand_at(it, place)) {
                let cost = if statement.parent() == place.parent() { 39 } else { 69 };
                self.add([code.before(place, &code.lifted(statement))], place, cost, Fault::Incomplete);
            }
        }
        simple.iter().filter(|&&it| code.recurses_in(it)).for_each(|&take| self.skipping_branch(take));
    }

    /// A search that takes each item, and never tries doing without it.
    fn skipping_branch(&mut self, take: Node<'a>) {
        let code = self.code;
        let (Some(call), Some(function)) = (take.named_child(0), code.function_of(take)) else { return };
        let Some(last) = function.body().pop().filter(|it| !it.is_loop() && !it.is_jump()) else { return };
        let is_gain = |[_, _, gain]: &[Node; 3]| code.text(*gain) != "1";
        let unchanged = call.arguments().into_iter().filter_map(|it| Some((it, it.sides().filter(is_gain)?[0])));
        let splices = Vec::from_iter(unchanged.map(|(sum, before)| Splice::of(sum, code.text(before))));
        let skip = Edit::spliced(&splices, &code.source.text, take.byte_range());
        self.add_at([code.after(last, &skip)], last_line(last), 30, Fault::Incomplete);
    }
}

impl<'a> Code<'a> {
    /// The sums, differences and items that the solution works out anywhere, and that make sense here.
    pub(super) fn amounts_at(&self, place: Node<'a>) -> BTreeSet<String> {
        let amount = |node: Node<'a>| match (node.construct(), node.sides()) {
            (Construct::Assignment, Some([left, sign, right])) if matches!(self.text(sign), "+=" | "-=") => {
                let sum = format!("{} {} {}", self.text(left), &self.text(sign)[..1], self.text(right));
                (self.sort_of(left) == Sort::Number).then_some(sum)
            }
            (Construct::Binary | Construct::Index, _) if self.sort_of(node) == Sort::Number => {
                Some(self.text(node).into())
            }
            _ => None,
        };
        self.nodes.iter().filter_map(|&node| amount(node).filter(|_| self.could_stand_at(node, place))).collect()
    }

    /// Whether all of its variables are known there.
    fn could_stand_at(&self, node: Node<'a>, place: Node<'a>) -> bool {
        let is_known =
            |name: &str| self.declared.iter().any(|it| it.name == name && it.scope.contains(&place.start_byte()));
        let names = descendants(node).filter(|it| matches!(it.construct(), Construct::Name | Construct::Member));
        names.filter_map(|it| self.variable(it)).all(|it| is_known(&it.name))
    }
}

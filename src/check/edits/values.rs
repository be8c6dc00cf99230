//! The wrong variable, the wrong argument, and one too many or too few.

use tree_sitter::Node;

use super::{Edits, Fault, Splice};
use crate::check::code::{Code, Construct, Constructs, Declared, Sort};
use crate::syntax::Syntax;

impl<'a> Edits<'_, 'a> {
    pub(super) fn values(&mut self) {
        let code = self.code;
        for &node in code.nodes.iter().filter(|&&node| code.is_value(node)) {
            let (sort, visible) = (code.sort_of(node), code.visible(node));
            let variable = code.variable(node);
            let is_untyped = sort == Sort::Unknown && code.syntax == Syntax::Python && variable.is_some();
            if variable.is_some() || matches!(sort, Sort::Number | Sort::Char) {
                for other in visible.iter().filter(|other| code.could_stand_for(&other.sort, &sort)) {
                    self.replace(node, &other.name, if variable.is_some() { 25 } else { 33 });
                }
            }
            if !is_assigned(node) && (sort == Sort::Number || is_untyped) {
                self.other_amounts(node, &visible);
            }
            if let Some([whole, index]) = node.indexed().filter(|_| !is_assigned(node)) {
                self.replace(node, code.text(if index.kind() == "slice" { whole } else { index }), 36);
            }
        }
        for &node in &code.nodes {
            self.other_order(node);
        }
    }

    fn other_amounts(&mut self, node: Node<'a>, visible: &[&Declared<'a>]) {
        let (code, text) = (self.code, self.code.text(node));
        let numbers = || visible.iter().filter(|it| it.sort == Sort::Number).map(|it| &it.name);
        let parent = node.parent().unwrap_or(node);
        let call = parent.parent().filter(|_| parent.is(Construct::Arguments));
        let is_whole = code.sort_of(parent) != Sort::Number || !parent.is(Construct::Binary);
        let is_bound = call.is_some_and(|it| code.called_name(it) == "range") || code.sort_of(parent) == Sort::Bool;
        if !node.is(Construct::Number) {
            let ends_in_constant = node
                .sides()
                .is_some_and(|[_, sign, it]| it.is(Construct::Number) && matches!(code.text(sign), "+" | "-"));
            if is_whole && !ends_in_constant
                || parent.is(Construct::Binary)
                    && !is_whole
                    && parent.sides().is_some_and(|[_, sign, _]| !matches!(code.text(sign), "+" | "-"))
            {
                self.replace_by_sum(node, format!("{text} + 1"), 18);
                self.replace_by_sum(node, format!("{text} - 1"), 19);
            }
            self.replace(node, "0", 38);
            self.replace(node, "1", 45);
        }
        for list in visible.iter().filter(|it| it.sort.is_sequence() && code.has_length(it)) {
            self.replace(node, code.length(list), if is_bound { 34 } else { 58 });
            if is_whole {
                self.replace(node, format!("{} - 1", code.length(list)), if is_bound { 50 } else { 62 });
            }
            if list.sort.item() == Sort::Number && node.is(Construct::Name) {
                self.replace(node, code.item(list, text), 30);
            }
        }
        if !is_whole {
            return;
        }
        let is_handed_on = call.is_some_and(|call| code.called(call).is_some());
        let cuts_text = call.is_some_and(|call| code.called_name(call).starts_with("substr"));
        for other in numbers() {
            self.replace(node, format!("{other} + 1"), if is_handed_on { 31 } else { 56 });
            if !node.is(Construct::Number) {
                self.replace(node, format!("{text} + {other}"), if is_handed_on || cuts_text { 47 } else { 66 });
                self.replace(node, format!("{text} - {other}"), if is_handed_on || cuts_text { 47 } else { 67 });
                self.replace(node, format!("{text} - {other} + 1"), if cuts_text { 30 } else { 85 });
            }
            for list in visible.iter().filter(|it| is_handed_on && it.sort == Sort::Number.list()) {
                ["+", "-"]
                    .iter()
                    .for_each(|sign| self.replace(node, format!("{text} {sign} {}", code.item(list, other)), 54));
            }
        }
        // There are twice as many brackets as pairs, and nearly twice as many diagonals as rows.
        if !node.is(Construct::Number) && !node.is(Construct::Binary) {
            self.replace(node, format!("2 * {text}"), 24);
        }
    }

    /// Two arguments, or a row and a column, the wrong way round.
    fn other_order(&mut self, node: Node<'a>) {
        let code = self.code;
        let mut parts = node.arguments();
        if let Some([whole, column]) = node.indexed() {
            parts.extend(whole.indexed().map(|[_, row]| [row, column]).into_iter().flatten());
        }
        for (place, &first) in parts.iter().enumerate() {
            for &second in parts[place + 1..].iter().filter(|&&it| code.sort_of(it) == code.sort_of(first)) {
                self.add(
                    [Splice::of(first, code.text(second)), Splice::of(second, code.text(first))],
                    first,
                    27,
                    Fault::Value,
                );
            }
        }
    }
}

impl<'a> Code<'a> {
    /// Whether it is an expression, rather than a name that is being declared or called.
    fn is_value(&self, node: Node<'a>) -> bool {
        use Construct::{Binary, Call, Char, Index, Member, Name, Number};
        let Some(parent) = node.parent().filter(|_| self.function_of(node).is_some()) else { return false };
        let mut names = ["name", "declarator", "function", "attribute", "field"].into_iter();
        let is_label = names.any(|field| parent.part(&[field]) == Some(node))
            || ["parameter", "pattern", "reference_declarator", "capture"].iter().any(|it| parent.kind().contains(it))
            || (!parent.is(Construct::Assignment) && !parent.is(Binary) && parent.part(&["left"]) == Some(node));
        matches!(node.construct(), Name | Member | Number | Char | Index | Call | Binary) && !is_label
    }

    fn could_stand_for(&self, new: &Sort, old: &Sort) -> bool {
        let is_loose = |sort: &Sort| *sort == Sort::Unknown || *sort == Sort::Unknown.list();
        let are_alike = new.is_collection() == old.is_collection() && (is_loose(new) || is_loose(old));
        if self.syntax == Syntax::Python { new == old || are_alike } else { new == old && *old != Sort::Unknown }
    }

    /// An array of C's has none.
    pub(super) fn has_length(&self, variable: &Declared) -> bool {
        self.syntax != Syntax::Cpp || !variable.is_array()
    }
}

fn is_assigned(node: Node) -> bool {
    node.parent().is_some_and(|it| {
        it.is(Construct::Increment) || (it.is(Construct::Assignment) && it.part(&["left"]) == Some(node))
    })
}

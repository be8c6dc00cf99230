//! The wrong variable, the wrong argument, and one too many or too few.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::{Edits, Fault, Splice};
use crate::check::code::{Code, Construct, Constructs, Declared, Sort};
use crate::syntax::Syntax;

impl<'a> Edits<'_, 'a> {
    pub(super) fn values(&mut self) {
        let code = self.code;
        for &node in code.nodes.iter().filter(|&&node| code.is_value(node)) {
            let sort = code.sort_of(node);
            let visible = code.visible(node);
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
                if code.syntax == Syntax::Python || sort == Sort::Number {
                    self.replace(node, code.text(if index.kind() == "slice" { whole } else { index }), 36);
                }
                if code.is_measured(node) {
                    self.replace(node, code.text(whole), 23);
                }
            }
            if !is_assigned(node) {
                self.other_sequences(node, &sort, &visible);
            }
        }
        for &node in &code.nodes {
            self.other_order(node);
            self.other_slices(node);
            node.test().into_iter().for_each(|test| self.exchanged_names(test));
        }
    }

    /// A list or a text that is only a part of the one that was meant, or the whole in place of a part.
    fn other_sequences(&mut self, node: Node<'a>, sort: &Sort, visible: &[&Declared<'a>]) {
        let code = self.code;
        let text = self.code.text(node);
        let parent = node.parent().unwrap_or(node);
        let is_handed = parent.is(Construct::Arguments);
        // The height of a grid for its width.
        if let Some(grid) = code.variable(node).filter(|_| code.is_measured(node) && sort.item().is_sequence()) {
            self.replace(node, code.item(grid, "0"), 20);
        }
        if *sort == Sort::Text && is_handed && code.function_of(node) == Some(code.entry) {
            self.replace(node, "\"JFK\"", 40);
        }
        let is_python = code.syntax == Syntax::Python;
        for Declared { name, sort: other, .. } in visible {
            match (sort, other) {
                (Sort::Text | Sort::Char, Sort::Text | Sort::Char)
                    if is_handed && (is_python || *sort == Sort::Text) =>
                {
                    self.replace(node, format!("{name} + {text}"), 54);
                    self.replace(node, format!("{text} + {name}"), 55);
                }
                (Sort::List(_) | Sort::Unknown, Sort::Number | Sort::Char | Sort::Text | Sort::Unknown)
                    if is_handed && is_python =>
                {
                    self.replace(node, format!("{text} + [{name}]"), 58);
                    self.replace(node, format!("[{name}] + {text}"), 59);
                }
                (Sort::List(_), Sort::List(_)) if is_handed && is_python => {
                    self.replace(node, format!("{name} + {text}"), 54)
                }
                (Sort::List(_), Sort::Set | Sort::Map) if is_python => self.replace(node, name, 35),
                (Sort::Number, Sort::Text) if node.is(Construct::Name) && code.is_index(node) => {
                    let digit = format!("{name}[{text}]");
                    let java = format!("{name}.charAt({text}) - '0'");
                    self.replace(node, code.pick(format!("int({digit})"), format!("{digit} - '0'"), java), 36);
                }
                _ => {}
            }
        }
    }

    fn other_amounts(&mut self, node: Node<'a>, visible: &[&Declared<'a>]) {
        let code = self.code;
        let text = self.code.text(node);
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
            self.replace(node, "0", if call.is_some_and(|it| code.called(it).is_some()) { 29 } else { 38 });
            self.replace(node, "1", 45);
            // The digits, or the lengths of a part of an address.
            for stated in ["9", "10", "3", "4"].into_iter().filter(|_| is_bound) {
                self.replace(node, stated, 36);
            }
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
        // A difference as an index needs an offset, to keep it from going below 0.
        let is_difference = |node: &Node| node.sides().is_some_and(|[_, sign, _]| code.text(sign) == "-");
        let inner = node.arguments().pop().filter(|_| code.called_name(node) == "abs").unwrap_or(node);
        for other in numbers().filter(|&other| is_difference(&inner) && !text.contains(other)) {
            self.replace(node, format!("{} + {other} - 1", code.text(inner)), 38);
        }
        if inner != node {
            self.replace(node, code.text(inner), 36);
        }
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

    /// A slice that lacks its start or its end, or is only one side of what is left.
    fn other_slices(&mut self, node: Node<'a>) {
        let code = self.code;
        let Some([whole, slice]) = node.indexed().map(|it| it.map(|it| code.text(it))) else { return };
        let Some((start, end)) = slice.split_once(':') else {
            let starts = code.visible(node).into_iter().filter(|it| it.sort == Sort::Number);
            for start in starts.filter(|_| code.syntax == Syntax::Python && code.sort_of(node) == Sort::Char) {
                self.replace(node, format!("{whole}[{}:{slice} + 1]", start.name), 48);
            }
            return;
        };
        for at in code.visible(node).iter().filter(|it| it.sort == Sort::Number).map(|it| &it.name) {
            self.replace(node, format!("{whole}[:{at}] + {whole}[{at} + 1:]"), 40);
            match (start.is_empty(), end.is_empty()) {
                (true, false) => self.replace(node, format!("{whole}[{at}:{end}]"), 30),
                (false, true) => self.replace(node, format!("{whole}[{start}:{at}]"), 40),
                _ => {}
            }
        }
    }

    /// Two numbers that are taken for each other all through a test, such as a height and a width.
    fn exchanged_names(&mut self, test: Node<'a>) {
        let code = self.code;
        let is_number = |it: &Node| code.variable(*it).is_some_and(|it| it.sort == Sort::Number);
        let uses = Vec::from_iter(code.within(test).filter(is_number));
        let names = BTreeSet::from_iter(uses.iter().map(|&it| code.text(it)));
        for (one, other) in names.iter().flat_map(|one| names.iter().map(move |other| (*one, *other))) {
            let of =
                |old, new| uses.iter().filter(move |&&it| code.text(it) == old).map(move |&it| Splice::of(it, new));
            if one < other {
                self.add(Vec::from_iter(of(one, other).chain(of(other, one))), test, 28, Fault::Test);
            }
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
    pub(super) fn is_value(&self, node: Node<'a>) -> bool {
        use Construct::{Binary, Call, Char, Index, Items, Member, Name, Number};
        let Some(parent) = node.parent().filter(|_| self.function_of(node).is_some()) else { return false };
        let mut names = ["name", "declarator", "function", "attribute", "field"].into_iter();
        let is_label = names.any(|field| parent.part(&[field]) == Some(node))
            || ["parameter", "pattern", "reference_declarator", "capture"].iter().any(|it| parent.kind().contains(it))
            || (!parent.is(Construct::Assignment) && !parent.is(Binary) && parent.part(&["left"]) == Some(node));
        let is_list = node.is(Items) && self.syntax == Syntax::Python;
        (is_list || matches!(node.construct(), Name | Member | Number | Char | Index | Call | Binary)) && !is_label
    }

    pub(super) fn hands_on_input(&self, node: Node<'a>) -> bool {
        let called = node.parent().filter(|it| it.is(Construct::Arguments)).and_then(|it| self.called(it.parent()?));
        let is_input = |it: &Declared<'a>| it.is_parameter() && self.function_of(it.node) == Some(self.entry);
        called.is_some_and(|it| it != self.entry) && self.variable(node).is_some_and(is_input)
    }

    /// Whether it is a list whose length is asked.
    fn is_measured(&self, node: Node<'a>) -> bool {
        node.ancestors().take(2).any(|it| {
            matches!(self.called_name(it), "len" | "size")
                || self.text(it).strip_prefix(self.text(node)) == Some(".length")
        })
    }

    fn is_index(&self, node: Node<'a>) -> bool {
        node.ancestors().take(2).any(|it| it.indexed().is_some_and(|[_, index]| index == node))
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

pub fn is_assigned(node: Node) -> bool {
    node.parent().is_some_and(|it| {
        it.is(Construct::Increment) || (it.is(Construct::Assignment) && it.part(&["left"]) == Some(node))
    })
}

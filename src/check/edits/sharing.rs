//! State that is shared where it should be copied or the reverse, or that does not start afresh.

use tree_sitter::Node;

use super::placing::neighbours;
use super::reversals::ADDING;
use super::{Edits, Fault, Splice};
use crate::check::code::{Code, Construct, Constructs, Declared, Sort};
use crate::syntax::Syntax;
use crate::traced::nodes::{children, descendants, fields};

impl<'a> Edits<'_, 'a> {
    pub(super) fn sharing(&mut self) {
        let code = self.code;
        for &node in &code.nodes {
            self.copies(node);
            self.rebindings(node);
            // A cached call does none of the things that the first one did.
            if node.kind() == "decorator" && code.text(node).contains("cache") {
                self.add([Splice::of(node, "")], node, 14, Fault::Cached);
            }
        }
        for variable in &code.declared {
            self.references(variable);
            self.resets(variable);
            self.missing_start(variable);
        }
    }

    fn copies(&mut self, node: Node<'a>) {
        let code = self.code;
        let text = self.code.text(node);
        let Some(parent) = node.parent().filter(|_| code.syntax != Syntax::Cpp) else { return };
        let is_handed = matches!(parent.construct(), Construct::Arguments | Construct::Items | Construct::Return)
            || (parent.part(&["right", "value"]) == Some(node) && !parent.is(Construct::Index));
        let shallow = node.indexed().map(|[whole, _]| whole).or(node.receiver()).or(node.arguments().first().copied());
        let list = |node| code.variable(node).filter(|it| matches!(it.sort, Sort::List(_)));
        if let Some(list) =
            list(node).or_else(|| list(shallow?).filter(|_| code.sort_of(node).is_sequence())).filter(|_| is_handed)
        {
            let name = &list.name;
            let is_saved = parent.parent().is_some_and(|it| ADDING.contains(&code.called_name(it)));
            let python = [
                format!("{name}[:]"),
                format!("[row[:] for row in {name}]"),
                format!("[\"\".join(row) for row in {name}]"),
                format!("\"\".join({name})"),
            ];
            let java = if list.is_array() { format!("{name}.clone()") } else { format!("new ArrayList<>({name})") };
            for copy in code.pick(python.into(), Vec::new(), vec![java]) {
                let copied = Splice::of(node, copy);
                let fault = Fault::NotCopied(name.clone());
                // The list is saved as it is, and then replaced or emptied.
                let next =
                    node.ancestors().find(|it| it.is_statement()).and_then(|it| neighbours(it).1.first().copied());
                if let Some(next) = next.filter(|&it| is_saved && code.text(it).starts_with(name)) {
                    self.add([copied.clone(), code.deleted(next)], node, 32, fault.clone());
                }
                self.add([copied], node, if is_saved { 7 } else { 28 }, fault);
            }
        }
        // `[row] * n` is the same row n times.
        if let Some([rows, sign, count]) = node
            .sides()
            .filter(|[rows, ..]| code.sort_of(*rows).item().is_collection() || code.text(*rows) == "[set()]")
        {
            let row = children(rows).pop().filter(|_| code.text(sign) == "*");
            row.into_iter().for_each(|row| {
                self.replace(node, format!("[{} for _ in range({})]", code.text(row), code.text(count)), 8)
            });
        }
        // `path.append(x)` and `path.sort()` are worth nothing as values.
        match (
            node.receiver().filter(|_| is_handed).map(|it| code.text(it)),
            code.called_name(node),
            &node.arguments()[..],
        ) {
            (Some(list), "append", &[item]) => self.replace(node, format!("{list} + [{}]", code.text(item)), 12),
            (Some(list), "sort", []) => self.replace(node, format!("sorted({list})"), 12),
            (Some(list), "reverse", []) => self.replace(node, format!("{list}[::-1]"), 12),
            _ if parent.is(Construct::Return) && code.sort_of(node).is_sequence() => {
                self.replace(node, format!("{text}[::-1]"), 30)
            }
            _ => {}
        }
    }

    /// In Python, an assignment gives a name a new list, and leaves the caller's list as it was.
    fn rebindings(&mut self, node: Node<'a>) {
        let code = self.code;
        let Some([list, _, value]) = node.sides().filter(|_| node.kind() == "assignment") else { return };
        if let Some(list) = code.variable(list).filter(|it| matches!(it.sort, Sort::List(_)) && it.node != node) {
            let filled = Splice::of(node, format!("{}[:] = {}", list.name, code.text(value)));
            self.add([filled], node, 18, Fault::Copied(list.name.clone()));
        }
    }

    /// A C++ parameter that is a copy and should be a reference, or the reverse.
    fn references(&mut self, variable: &Declared<'a>) {
        let code = self.code;
        let function = code
            .function_of(variable.node)
            .filter(|&it| code.syntax == Syntax::Cpp && !(it == code.entry && variable.is_parameter()));
        let Some((function, declarator)) = function.zip(variable.node.part(&["declarator"])) else { return };
        if !(variable.is_parameter() || variable.node.is(Construct::ForEach)) || !code.is_changed_in(variable, function)
        {
            return;
        }
        let name = variable.name.clone();
        let is_reference = declarator.kind() == "reference_declarator";
        let splice = if is_reference {
            Splice::of(declarator, format!(" {name}"))
        } else {
            let gap = variable.node.part(&["type"]).map_or(declarator.start_byte(), |it| it.end_byte());
            Splice { range: gap..declarator.end_byte(), text: format!("& {name}") }
        };
        let (cost, fault) = if is_reference { (40, Fault::Shared(name)) } else { (22, Fault::Copied(name)) };
        self.add([splice], variable.node, cost, fault);
    }

    /// A local variable in C++ starts with whatever was in its memory.
    fn missing_start(&mut self, variable: &Declared<'a>) {
        let code = self.code;
        let node = variable.node;
        let is_bare =
            variable.value.is_none() && (variable.is_array() || matches!(variable.sort, Sort::Number | Sort::Bool));
        let block = node.parent().filter(|it| it.is(Construct::Block) && is_bare && code.syntax == Syntax::Cpp);
        let declarator = fields(node, "declarator").into_iter().find(|&it| code.text(it).starts_with(&variable.name));
        if let Some((block, declarator)) = block.zip(declarator) {
            let started = Splice::of(declarator, format!("{} = {{}}", code.text(declarator)));
            self.add(code.as_one(vec![started], block), node, 10, Fault::Unset(variable.name.clone()));
        }
    }

    /// What one call leaves behind is found by the next.
    fn resets(&mut self, variable: &Declared<'a>) {
        let code = self.code;
        let name = &variable.name;
        let first_in = |function: Node<'a>| function.body().into_iter().find(|&it| !code.is_remark(it));
        let anew = variable.value.map(|value| code.statement(&format!("{name} = {}", code.lifted(value))));
        // A second variable of the same name hides the one that the other functions use.
        let is_hidden = |it: &Declared| it.name == *name && it.scope.contains(&variable.node.start_byte());
        let hides = code.declared.iter().any(|it| is_hidden(it) && it.scope.len() > variable.scope.len());
        if let Some(block) = variable.node.parent().filter(|it| hides && it.is(Construct::Block)) {
            let splice = anew.as_ref().map_or(code.deleted(variable.node), |it| code.instead(variable.node, it));
            self.add(code.as_one(vec![splice], block), variable.node, 12, Fault::Copied(name.clone()));
        }
        if code.outlives_the_call(variable) {
            let emptied = if variable.sort == Sort::Number { format!("{name} = 0") } else { format!("{name}.clear()") };
            for reset in
                anew.clone().filter(|_| name.starts_with("self.")).into_iter().chain([code.statement(&emptied)])
            {
                let splice = match code.function_of(variable.node) {
                    Some(_) if !variable.is_parameter() => Some(code.after(variable.node, &reset)),
                    _ => first_in(code.entry).map(|first| code.before(first, &reset)),
                };
                splice.into_iter().for_each(|it| self.add([it], variable.node, 50, Fault::Stale(name.clone())));
            }
            // A default value is made only once, so the first call should hand in a new one.
            let function = code.function_of(variable.node).filter(|_| variable.is_parameter());
            for call in code.within(code.entry).filter(|&it| function.is_some() && code.called(it) == function) {
                if let Some((&last, value)) = call.arguments().last().zip(variable.value) {
                    let splice = Splice::of(last, format!("{}, {name}={}", code.text(last), code.text(value)));
                    self.add([splice], variable.node, 50, Fault::Stale(name.clone()));
                }
            }
        }
        // One set of the values tried serves all levels, where each should have its own.
        let searches = code.all(Construct::Function).filter(|&it| code.recurses_in(it) && !it.holds(variable.node));
        for function in searches.filter(|&it| variable.sort == Sort::Set && code.is_changed_in(variable, it)) {
            let own = if code.syntax == Syntax::Python {
                anew.clone()
            } else {
                Some(code.lifted(variable.node).replace("private ", ""))
            };
            if let (Some(own), Some(first), Some(body)) = (own, first_in(function), function.part(&["body"])) {
                self.add(
                    code.as_one(vec![code.before(first, &own)], body),
                    variable.node,
                    27,
                    Fault::Shared(name.clone()),
                );
            }
        }
    }
}

impl<'a> Code<'a> {
    pub fn is_changed_in(&self, variable: &Declared<'a>, function: Node<'a>) -> bool {
        let changed = descendants(function).flat_map(|node| match node.construct() {
            Construct::Assignment => Vec::from_iter(node.part(&["left"])),
            Construct::Increment => children(node),
            Construct::Call if self.called_name(node) == "swap" => node.arguments(),
            Construct::Call if ADDING.contains(&self.called_name(node)) => Vec::from_iter(node.receiver()),
            _ => Vec::new(),
        });
        changed.filter_map(|node| self.subject(node)).any(|it| it.name == variable.name)
    }
}

//! State that is shared where it should be copied or the reverse, or that does not start afresh.

use crate::check::code::{Code, Variable, adds_an_item, changed_by, is_changed_in, is_collection, type_of};
use crate::check::edits::edit::Splice;
use crate::check::edits::placing::{after, before, deleted, instead, lifted};
use crate::check::edits::rule::{Edits, Rule};
use crate::check::edits::usage::{is_input, is_never_read, is_read};
use crate::languages::idioms::Tier;
use crate::languages::tree::{Construct, Node, Part};
use crate::values::Type;

pub const RULES: &[Rule] = &[
    SAVE_A_COPY,
    HAND_ON_A_COPY,
    COPY_FOR_EMPTYING,
    PASS_BY_REFERENCE,
    PASS_A_VALUE_BY_REFERENCE,
    PASS_BY_VALUE,
    START_AFRESH,
    PASS_A_FRESH_DEFAULT,
    USE_THE_OUTER_VARIABLE,
    DROP_THE_SECOND_DECLARATION,
    GIVE_EACH_CALL_ITS_OWN,
    GIVE_A_FIRST_VALUE,
    DROP_THE_CACHE,
];

/// A list is saved as it is, while the search goes on changing it.
const SAVE_A_COPY: Rule = Rule {
    name: "save-a-copy",
    tier: Tier::Law,
    mistake: "saved-without-copy",
    example: "path.append(total)\nfound.append(«path → path[:]»)",
    propose: save_a_copy,
};

fn save_a_copy(code: &Code, node: Node, edits: &mut Edits) {
    let Some(list) = code.variable(node).filter(|it| it.ty.is_list() && is_saved(node)) else { return };
    let Some(function) = node.function() else { return };
    if list.is_local_to(function) || !is_changed_in_place(code, list) {
        return;
    }
    for copy in code.idioms.spell.copies(list) {
        edits.replace(node, copy);
    }
}

fn is_saved(node: Node) -> bool {
    node.passed_to().is_some_and(adds_an_item)
}

fn is_changed_in_place(code: &Code, list: &Variable) -> bool {
    let only_renames = |node: Node| matches!(node.assignment(), Some((name, "=", _)) if !name.is(Construct::Index));
    let changed = code.nodes.iter().filter(|&&node| !only_renames(node)).flat_map(|&node| changed_by(node));
    changed.filter_map(|node| code.subject(node)).any(|it| it.name == list.name)
}

/// A list is handed on or kept without a copy, or with a copy that still shares its rows.
const HAND_ON_A_COPY: Rule = Rule {
    name: "hand-on-a-copy",
    tier: Tier::Common,
    mistake: "shared-list",
    example: "kept = «path → path[:]»\nprint(kept)",
    propose: hand_on_a_copy,
};

fn hand_on_a_copy(code: &Code, node: Node, edits: &mut Edits) {
    let source = node.receiver().or(node.arguments().first().copied());
    let Some(list) = code.variable(node).or(source.and_then(|source| code.variable(source))) else { return };
    let is_kept =
        [Construct::Arguments, Construct::Items, Construct::Return, Construct::Assignment, Construct::Declarator];
    let is_whole_list = list.ty.is_list() && type_of(code, node) == list.ty;
    if !is_whole_list || !is_read(code, node) || !is_kept.iter().any(|&parent| node.is_in(parent)) {
        return;
    }
    for (rank, copy) in code.idioms.spell.copies(list).into_iter().enumerate() {
        let edit = edits.replace(node, copy).less_likely_if(rank > 0 && !is_saved(node));
        if is_saved(node) {
            edit.mistake = "saved-without-copy";
            edit.about(list).tier = Tier::Classic;
        }
    }
}

/// A list is saved as it is, and then replaced or emptied.
const COPY_FOR_EMPTYING: Rule = Rule {
    name: "copy-for-emptying",
    tier: Tier::Common,
    mistake: "saved-without-copy",
    example: "«found.append(path)\npath.clear() → found.append(path[:])»",
    propose: copy_for_emptying,
};

fn copy_for_emptying(code: &Code, node: Node, edits: &mut Edits) {
    let Some(list) = code.variable(node).filter(|it| it.ty.is_list() && is_saved(node)) else { return };
    let next = node.statements_around().next().and_then(|statement| statement.later().first().copied());
    let Some(emptying) = next.filter(|next| next.text().starts_with(&list.name)) else { return };
    for copy in code.idioms.spell.copies(list) {
        edits.add([Splice::of(node, &copy), deleted(emptying)], node).about(list).needing(copy);
    }
}

/// A function adds its answers to its own copy of the caller's list.
const PASS_BY_REFERENCE: Rule = Rule {
    name: "pass-by-reference",
    tier: Tier::Law,
    mistake: "passed-by-value",
    example: "void solve(«vector<int> found → vector<int>& found») { found.push_back(1); }",
    propose: pass_by_reference,
};

fn pass_by_reference(code: &Code, node: Node, edits: &mut Edits) {
    let Some(variable) = copied_and_changed(code, node) else { return };
    if variable.is_reference() || !is_collection(variable.ty) {
        return;
    }
    edits.add([taken_as(variable, "& ")], node).about(variable).less_likely_if(!is_never_read(code, variable));
}

/// A number or a text that is changed in a call, for the caller to see.
const PASS_A_VALUE_BY_REFERENCE: Rule = Rule {
    name: "pass-a-value-by-reference",
    tier: Tier::Law,
    mistake: "passed-by-value",
    example: "void solve(«int count → int& count») { count++; }",
    propose: pass_a_value_by_reference,
};

fn pass_a_value_by_reference(code: &Code, node: Node, edits: &mut Edits) {
    let Some(variable) = copied_and_changed(code, node).filter(|it| !it.is_reference()) else { return };
    let is_law = !is_collection(variable.ty) && variable.is_parameter() && is_never_read(code, variable);
    edits.add([taken_as(variable, "& ")], node).about(variable).less_likely_if(!is_law).less_likely_if(!is_law);
}

/// Each call should have had its own copy.
const PASS_BY_VALUE: Rule = Rule {
    name: "pass-by-value",
    tier: Tier::Common,
    mistake: "shared-state",
    example: "void solve(«string& path → string path») { path += '('; }",
    propose: pass_by_value,
};

fn pass_by_value(code: &Code, node: Node, edits: &mut Edits) {
    if let Some(variable) = copied_and_changed(code, node).filter(|it| it.is_reference()) {
        edits.add([taken_as(variable, " ")], node).about(variable);
    }
}

/// The parameter or loop variable that a node declares, if it is changed and could be a copy.
fn copied_and_changed<'c, 'a>(code: &'c Code<'a>, node: Node<'a>) -> Option<&'c Variable<'a>> {
    if !code.idioms.semantics.copies_lists || !(node.is(Construct::Parameter) || node.is(Construct::ForEach)) {
        return None;
    }
    let variable = *code.declared_by(node).first()?;
    let function = variable.owner()?;
    // The entry's own parameters are as the judge declares them, unless it is its own search.
    let is_fixed = is_input(code, variable) && variable.is_reference() && code.searches().next().is_some();
    (!is_fixed && !variable.is_array() && is_changed_in(code, variable, function)).then_some(variable)
}

/// The variable's declaration with this between its type and its name.
fn taken_as(variable: &Variable, sign: &str) -> Splice {
    let start = variable.declaration.part(Part::Type).map_or(variable.declarator.start(), Node::end);
    Splice { range: start..variable.declarator.end(), text: format!("{sign}{variable}") }
}

/// What one call of the solution leaves behind is found by the next.
const START_AFRESH: Rule = Rule {
    name: "start-afresh",
    tier: Tier::Law,
    mistake: "state-not-reset",
    example: "found = []\ndef solve():\n    «found.append(1) → found.clear()\n    found.append(1)»",
    propose: start_afresh,
};

fn start_afresh(code: &Code, node: Node, edits: &mut Edits) {
    let root = code.nodes[0];
    for variable in code.declared_by(node).into_iter().filter(|it| it.outlives_the_call() && !it.is_parameter()) {
        let Some(&first) = code.working_body(code.entry).first() else { return };
        if !is_changed_in(code, variable, root) || variable.value.is_some_and(|it| it.is(Construct::Function)) {
            continue;
        }
        let is_own_member = variable.name.starts_with(&format!("{}.", code.idioms.words.own_object));
        let reset = match variable.value {
            Some(value) if is_own_member || !is_collection(variable.ty) => format!("{variable} = {}", lifted(value)),
            _ if variable.ty == Type::INT => format!("{variable} = 0"),
            _ if variable.is_array() => continue,
            _ => code.idioms.spell.clear(variable),
        };
        let reset = code.write.statement(reset);
        let splice = if variable.owner().is_some() { after(node, &reset) } else { before(first, &reset) };
        edits.add([splice], node).about(variable).needing(reset).less_likely_if(is_restored(code, variable));
    }
}

/// Whether anything sets it anew, empties it or takes from it.
fn is_restored(code: &Code, variable: &Variable) -> bool {
    let is_about_it = |node: Node| code.subject(node).is_some_and(|it| it.name == variable.name);
    let cleared = code.idioms.spell.clear(variable);
    code.nodes.iter().any(|&node| match node.assignment() {
        Some((target, "=" | "-=", _)) => node != variable.declaration && is_about_it(target),
        _ if node.is(Construct::Increment) => node.text().contains("--") && node.mentions(&variable.name),
        _ => node.text() == cleared || (node.calls_one_of(code.idioms.library.removers) && is_about_it(node)),
    })
}

/// A default value is made only once, so the first call should hand in a new one.
const PASS_A_FRESH_DEFAULT: Rule = Rule {
    name: "pass-a-fresh-default",
    tier: Tier::Law,
    mistake: "shared-default",
    example: "def add(n, found=[]):\n    found.append(n)\ndef solve():\n    add(«1 → 1, found=[]»)",
    propose: pass_a_fresh_default,
};

fn pass_a_fresh_default(code: &Code, node: Node, edits: &mut Edits) {
    let Some(&variable) = code.declared_by(node).first().filter(|it| it.is_parameter()) else { return };
    let Some(function) = variable.owner() else { return };
    let Some(value) = variable.value else { return };
    if !variable.outlives_the_call() || !is_collection(variable.ty) || !is_changed_in(code, variable, function) {
        return;
    }
    let position = code.parameters(function).iter().take_while(|it| it.name != variable.name).count();
    for call in code.calls_of(function).filter(|call| call.function() != Some(function)) {
        let arguments = call.arguments();
        if arguments.len() <= position {
            let comma = if arguments.is_empty() { "" } else { ", " };
            let splice = Splice::at(call.end() - ")".len(), format!("{comma}{variable}={value}"));
            edits.add([splice], node).about(variable).less_likely_if(is_restored(code, variable));
        }
    }
}

/// An inner function assigns to a variable of the one around it, and so makes one of its own.
const USE_THE_OUTER_VARIABLE: Rule = Rule {
    name: "use-the-outer-variable",
    tier: Tier::Law,
    mistake: "hidden-variable",
    example: "def solve():
    count = 0
    def search():
        «count += 1 → nonlocal count
        count += 1»",
    propose: use_the_outer_variable,
};

fn use_the_outer_variable(code: &Code, node: Node, edits: &mut Edits) {
    let Some((name, ..)) = node.assignment() else { return };
    let Some(function) = node.function() else { return };
    let is_outer = |it: &Variable| it.owner().is_some_and(|owner| owner != function && owner.holds(function));
    let is_parameter = code.parameters(function).iter().any(|it| it.name == name.text());
    let is_declared = function.within().any(|line| line.is(Construct::Remark) && line.mentions(name.text()));
    if !code.named(name.text()).any(is_outer) || !name.is(Construct::Name) || is_parameter || is_declared {
        return;
    }
    if let Some(line) = code.idioms.spell.use_outer(name.text())
        && let Some(&first) = function.body().first()
    {
        edits.add([before(first, &line)], node).about(name).needing(line);
    }
}

/// A second variable of the same name hides the one that the other functions use.
const DROP_THE_SECOND_DECLARATION: Rule = Rule {
    name: "drop-the-second-declaration",
    tier: Tier::Classic,
    mistake: "hidden-variable",
    example: "class S { int n; void solve() { «int n = 4; → n = 4;» } }",
    propose: drop_the_second_declaration,
};

fn drop_the_second_declaration(code: &Code, node: Node, edits: &mut Edits) {
    let [variable] = code.declared_by(node)[..] else { return };
    let is_hidden = |it: &Variable| it.scope.contains(&node.start()) && it.scope.len() > variable.scope.len();
    if !node.is(Construct::Declaration) || !node.is_in(Construct::Block) || !code.named(&variable.name).any(is_hidden) {
        return;
    }
    let assignment = variable.value.map(|value| code.write.statement(format!("{variable} = {}", lifted(value))));
    let splice = assignment.as_ref().map_or(deleted(node), |assignment| instead(node, assignment));
    edits.add([splice], node).about(variable).needing(assignment.unwrap_or_default()).affecting(node.parent());
}

/// One set of the values tried serves all levels, where each should have its own.
const GIVE_EACH_CALL_ITS_OWN: Rule = Rule {
    name: "give-each-call-its-own",
    tier: Tier::Common,
    mistake: "shared-state",
    example: "seen = set()
def solve(n):
    «seen.add(n) → seen = set()
    seen.add(n)»
    solve(n)",
    propose: give_each_call_its_own,
};

fn give_each_call_its_own(code: &Code, node: Node, edits: &mut Edits) {
    if !node.is(Construct::Function) {
        return;
    }
    let Some(&first) = code.working_body(node).first() else { return };
    for set in code.visible_of(Type::SET, first) {
        if node.holds(set.declaration)
            || set.is_parameter()
            || !code.recurses_in(node)
            || !is_changed_in(code, set, node)
        {
            continue;
        }
        let own = lifted(set.declaration).replace("private ", "");
        edits.add([before(first, &own)], set.declaration).about(set).affecting(node.part(Part::Body));
    }
}

/// A local variable starts with whatever was in its memory.
const GIVE_A_FIRST_VALUE: Rule = Rule {
    name: "give-a-first-value",
    tier: Tier::Classic,
    mistake: "never-initialised",
    example: "int «first → first = {}»;\nsearch(first, 0);",
    propose: give_a_first_value,
};

fn give_a_first_value(code: &Code, node: Node, edits: &mut Edits) {
    if !code.idioms.semantics.unset_locals_hold_garbage || !node.is_in(Construct::Block) {
        return;
    }
    for variable in code.declared_by(node) {
        let is_plain = variable.is_array() || variable.ty == Type::INT || variable.ty == Type::BOOL;
        if is_plain && variable.value.is_none() && node.is(Construct::Declaration) {
            let started = Splice::at(variable.declarator.end(), format!(" = {}", code.idioms.spell.zeros(variable)));
            edits.add([started], node).about(variable).affecting(node.parent());
        }
    }
}

/// A call that is answered from a cache does none of the things that the first one did.
const DROP_THE_CACHE: Rule = Rule {
    name: "drop-the-cache",
    tier: Tier::Classic,
    mistake: "cached-side-effects",
    example: "«@cache\ndef → def» solve(n): pass",
    propose: drop_the_cache,
};

fn drop_the_cache(_: &Code, node: Node, edits: &mut Edits) {
    if node.is(Construct::Cache) {
        let end = node.end() + "\n".len() + node.indent().len();
        edits.add([Splice { range: node.start()..end.min(node.file_text().len()), text: String::new() }], node);
    }
}

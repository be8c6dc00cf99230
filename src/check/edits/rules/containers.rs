//! A container that is used by the wrong method, is of the wrong kind, is not sorted, or is missing.

use crate::check::code::{Code, Variable};
use crate::check::edits::placing::before;
use crate::check::edits::rule::{Edits, Rule};
use crate::languages::idioms::{Tier, Typed};
use crate::languages::tree::{Construct, Node, Part};
use crate::values::Type;

pub const RULES: &[Rule] = &[
    SORT_FIRST,
    SORT_DOWNWARD,
    REVERSE_THE_ROUTE,
    OTHER_CONTAINER,
    OTHER_FUNCTION,
    UNWRAP_THE_VALUE,
    REMEMBER_WHAT_WAS_TRIED,
];

/// The search counts on an order that nothing has given the input. It is a law if it compares neighbours.
const SORT_FIRST: Rule = Rule {
    name: "sort-first",
    tier: Tier::Law,
    mistake: "not-sorted",
    example: "def solve(nums):\n    «for x in nums: → nums.sort()\n    for x in nums:» print(x)",
    propose: sort_first,
};

fn sort_first(code: &Code, node: Node, edits: &mut Edits) {
    let Some((list, start)) = input_and_start(code, node) else { return };
    // Where the author does sort, but the wrong thing or in the wrong way, that is the line to look at.
    let own_sort = code.all(Construct::Call).find(|call| call.calls_one_of(code.idioms.library.sorters));
    let sort = code.write.statement(code.idioms.spell.sort(list));
    let edit = edits.add([before(start, &sort)], own_sort.unwrap_or(start)).about(list).needing(&sort);
    edit.less_likely_if(own_sort.is_some() || !compares_neighbours(code)).less_likely_if(own_sort.is_some());
    if let Some(&first) = code.working_body(code.entry).first() {
        edits.add([before(first, &sort)], own_sort.unwrap_or(first)).about(list).needing(sort).tier = Tier::Common;
    }
}

/// The list that a node takes as the solution's input, and the statement that starts the search.
fn input_and_start<'c, 'a>(code: &'c Code<'a>, node: Node<'a>) -> Option<(&'c Variable<'a>, Node<'a>)> {
    let list = code.parameters(code.entry).into_iter().find(|it| it.declaration == node && it.ty.is_list())?;
    let body = code.working_body(code.entry);
    let start = body.into_iter().find(|&line| line.is_loop() || code.calls_own(line))?;
    Some((list, start))
}

fn compares_neighbours(code: &Code) -> bool {
    code.nodes.iter().filter_map(|node| node.operation()).any(|(left, sign, right)| {
        let Some((one, _)) = left.indexed() else { return false };
        let Some((other, index)) = right.indexed() else { return false };
        matches!(sign, "==" | "!=") && one.text() == other.text() && index.text().ends_with('1')
    })
}

/// The largest should come first.
const SORT_DOWNWARD: Rule = Rule {
    name: "sort-downward",
    tier: Tier::Common,
    mistake: "not-sorted",
    example: "def solve(nums):\n    «for x in nums: → nums.sort(reverse=True)\n    for x in nums:» print(x)",
    propose: sort_downward,
};

fn sort_downward(code: &Code, node: Node, edits: &mut Edits) {
    let Some((list, start)) = input_and_start(code, node) else { return };
    if let Some(sort) = code.idioms.spell.sort_downward(list) {
        let sort = code.write.statement(sort);
        edits.add([before(start, &sort)], start).about(list).needing(sort);
    }
}

/// A route that is built from its end.
const REVERSE_THE_ROUTE: Rule = Rule {
    name: "reverse-the-route",
    tier: Tier::Common,
    mistake: "missing-statement",
    example: "def solve(s):\n    route = [s]\n    «return route → route.reverse()\n    return route»",
    propose: reverse_the_route,
};

fn reverse_the_route(code: &Code, node: Node, edits: &mut Edits) {
    let route = node.returned().and_then(|result| code.variable(result)).filter(|it| it.ty == Type::TEXTS);
    if let Some(route) = route
        && node.function() == Some(code.entry)
    {
        let reverse = code.write.statement(code.idioms.spell.reverse(route));
        edits.add([before(node, &reverse)], node).needing(reverse);
    }
}

/// A container that does not keep the order, or the repeats, that the search counts on.
const OTHER_CONTAINER: Rule = Rule {
    name: "other-container",
    tier: Tier::Classic,
    mistake: "wrong-container",
    example: "«unordered_set → set»<int> tried;\ntried.insert(1);",
    propose: other_container,
};

fn other_container(code: &Code, node: Node, edits: &mut Edits) {
    for &(name, other) in code.idioms.library.confused_types {
        if node.is(Construct::Type) && node.text() == name {
            edits.replace(node, other);
        }
    }
}

/// Two functions of the library that are taken for each other.
const OTHER_FUNCTION: Rule = Rule {
    name: "other-function",
    tier: Tier::Common,
    mistake: "wrong-value",
    example: "found.«extend → append»(path)",
    propose: other_function,
};

fn other_function(code: &Code, node: Node, edits: &mut Edits) {
    if !node.is(Construct::Call) {
        return;
    }
    let Some(name) = node.part(Part::Name) else { return };
    for group in code.idioms.library.confused_functions.iter().filter(|group| group.contains(&name.text())) {
        for other in *group {
            // A container may lack the other, and to learn that from a compiler costs a build.
            edits.replace(name, other).less_likely_if(code.idioms.semantics.checks_types);
        }
    }
}

/// A wrapper that is not wanted, such as `sorted`, `set` or `abs`.
const UNWRAP_THE_VALUE: Rule = Rule {
    name: "unwrap-the-value",
    tier: Tier::Uncommon,
    mistake: "wrong-form",
    example: "found.append(«sorted(path) → path»)",
    propose: unwrap_the_value,
};

fn unwrap_the_value(code: &Code, node: Node, edits: &mut Edits) {
    let is_library_function = node.is(Construct::Call) && node.receiver().is_none() && code.called(node).is_none();
    if is_library_function
        && !code.idioms.semantics.checks_types
        && let &[inner] = &node.arguments()[..]
    {
        edits.replace(node, inner);
    }
}

/// A loop that does not remember which values it has tried.
const REMEMBER_WHAT_WAS_TRIED: Rule = Rule {
    name: "remember-what-was-tried",
    tier: Tier::Uncommon,
    mistake: "duplicates-not-skipped",
    example: "«for i in range(9):
    search(i, 1) → tried = set()
for i in range(9):
    if nums[i] in tried:
        continue
    tried.add(nums[i])
    search(i, 1)»",
    propose: remember_what_was_tried,
};

fn remember_what_was_tried(code: &Code, node: Node, edits: &mut Edits) {
    if !node.is_loop() || !code.recurses_in(node) {
        return;
    }
    let Some((i, _)) = code.counter_of(node) else { return };
    let Some(&first) = node.body().first() else { return };
    // A loop that has such a set already uses it wrongly, and needs no second one.
    let is_own_set = |it: &Variable| it.ty == Type::SET && !it.is_parameter() && it.owner() == node.function();
    if node.within().filter_map(|it| code.variable(it)).any(is_own_set) {
        return;
    }
    let spell = code.idioms.spell;
    let write = &code.write;
    let tried = Typed { name: "tried".into(), ty: Type::SET, type_name: String::new() };
    // A value that another test turns away has not been tried.
    let choosing = node.body().into_iter().find(|line| !line.is(Construct::If)).unwrap_or(first);
    for list in code.visible_of(Type::INTS, first) {
        let value = spell.item(list, &i.name);
        let is_repeat = spell.contains(&tried, &value);
        let skip = write.if_then(&is_repeat, &write.statement("continue"));
        let remember = write.statement(spell.add(&tried, &value));
        let splices = [
            before(node, &write.statement(spell.declare_set(&tried.name))),
            before(choosing, &format!("{skip}\n{remember}")),
        ];
        edits.add(splices, node).needing(is_repeat).affecting(node.parent());
    }
}

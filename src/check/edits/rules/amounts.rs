//! A number that is one too many or too few, lacks a term, or is another number altogether.

use crate::check::code::{Code, Variable, changed_by, type_of};
use crate::check::edits::edit::{Splice, spliced};
use crate::check::edits::rule::{Edits, Rule};
use crate::check::edits::usage::{amounts_at, is_amount, is_bound, is_handed_on, is_whole_amount, lengths_at};
use crate::languages::idioms::Tier;
use crate::languages::tree::{Construct, Node, Part};
use crate::values::Type;

pub const RULES: &[Rule] = &[
    GO_ON_FROM_THE_CHOICE,
    OFF_BY_ONE,
    DOUBLE_IT,
    START_FROM_ZERO,
    STATED_BOUND,
    LENGTH_AS_BOUND,
    ITEM_FOR_INDEX,
    AFTER_ANOTHER,
    SHIFT_THE_DIFFERENCE,
    ADD_A_TERM,
    BORROW_AN_AMOUNT,
    PASS_A_START,
    USE_THE_START,
];

/// A loop starts where its call was told to, and tells the next call to go on from there and not from its choice.
const GO_ON_FROM_THE_CHOICE: Rule = Rule {
    name: "go-on-from-the-choice",
    tier: Tier::Law,
    mistake: "wrong-call",
    example: "for i in range(start, 9):\n    search(«start + 1 → i + 1», total)",
    propose: go_on_from_the_choice,
};

fn go_on_from_the_choice(code: &Code, node: Node, edits: &mut Edits) {
    let Some((start, "+", step)) = node.operation() else { return };
    let Some(looping) = node.passed_to().filter(|&call| code.recurses_in(call)).and_then(Node::loop_around) else {
        return;
    };
    let Some((counter, first)) = code.counter_of(looping) else { return };
    // A search that swaps each item to the front does go on from the front.
    let moves_items =
        looping.within().any(|it| changed_by(it).len() > 1 || changed_by(it).iter().any(|it| it.mentions(first)));
    if step.text() == "1" && start.is(Construct::Name) && start.text() == first && !moves_items {
        edits.replace(node, format!("{counter} + 1"));
        edits.replace(node, counter);
    }
}

/// One too many or too few.
const OFF_BY_ONE: Rule = Rule {
    name: "off-by-one",
    tier: Tier::Classic,
    mistake: "wrong-value",
    example: "search(«start → start + 1», total)",
    propose: off_by_one,
};

fn off_by_one(code: &Code, node: Node, edits: &mut Edits) {
    let is_in_sum = node.parent().is_some_and(|parent| matches!(parent.sign(), "+" | "-"));
    let is_constant = |term: Node| term.is(Construct::Number) || (term.is(Construct::Char) && term.text() != "'0'");
    let ends_in_constant = matches!(node.operation(), Some((_, "+" | "-", last)) if is_constant(last));
    let is_shift = matches!(node.sign(), "<<" | ">>");
    if is_amount(code, node) && !node.is(Construct::Number) && !is_in_sum && !ends_in_constant && !is_shift {
        let is_an_item = node.is(Construct::Index);
        edits.replace_by_sum(node, format!("{node} + 1")).less_likely_if(is_an_item);
        edits.replace_by_sum(node, format!("{node} - 1")).less_likely_if(is_an_item);
    }
}

/// Half of what is needed, as when things come in pairs.
const DOUBLE_IT: Rule = Rule {
    name: "double-it",
    tier: Tier::Common,
    mistake: "wrong-value",
    example: "if start == «target → 2 * target»: return",
    propose: double_it,
};

fn double_it(code: &Code, node: Node, edits: &mut Edits) {
    if is_whole_amount(code, node) && !node.is(Construct::Number) && !node.is(Construct::Binary) {
        edits.replace(node, format!("2 * {node}"));
    }
}

/// A variable where the search should start from the beginning.
const START_FROM_ZERO: Rule = Rule {
    name: "start-from-zero",
    tier: Tier::Common,
    mistake: "wrong-value",
    example: "search(«start → 0», total)",
    propose: start_from_zero,
};

fn start_from_zero(code: &Code, node: Node, edits: &mut Edits) {
    if is_amount(code, node) && !node.is(Construct::Number) {
        edits.replace(node, "0").less_likely_if(!is_handed_on(code, node));
        edits.replace(node, "1").less_likely_if(true);
    }
}

/// A bound that the problem states.
const STATED_BOUND: Rule = Rule {
    name: "stated-bound",
    tier: Tier::Uncommon,
    mistake: "wrong-value",
    example: "if total > «target → 255»: return",
    propose: stated_bound,
};

fn stated_bound(code: &Code, node: Node, edits: &mut Edits) {
    if is_amount(code, node) && !node.is(Construct::Number) && is_bound(code, node) {
        for stated in edits.stated_numbers() {
            edits.replace(node, stated);
            edits.replace(node, stated + 1);
        }
    }
}

/// A bound that should be the length of a list.
const LENGTH_AS_BOUND: Rule = Rule {
    name: "length-as-bound",
    tier: Tier::Common,
    mistake: "wrong-value",
    example: "if start == «target → len(nums)»: return",
    propose: length_as_bound,
};

fn length_as_bound(code: &Code, node: Node, edits: &mut Edits) {
    if !is_amount(code, node) {
        return;
    }
    let is_doubtful = !is_bound(code, node);
    for (_, length) in lengths_at(code, node) {
        edits.replace(node, &length).less_likely_if(is_doubtful).less_likely_if(is_doubtful);
        if is_whole_amount(code, node) {
            edits.replace(node, format!("{length} - 1")).less_likely_if(true).less_likely_if(is_doubtful);
        }
    }
}

/// An index where the item at that index was meant.
const ITEM_FOR_INDEX: Rule = Rule {
    name: "item-for-index",
    tier: Tier::Common,
    mistake: "index-or-item",
    example: "path.append(«start → nums[start]»)",
    propose: item_for_index,
};

fn item_for_index(code: &Code, node: Node, edits: &mut Edits) {
    if node.is(Construct::Name) && is_amount(code, node) {
        for list in code.visible_of(Type::INTS, node) {
            edits.replace(node, code.idioms.spell.item(list, node.text()));
        }
    }
}

/// The next call should start after another variable.
const AFTER_ANOTHER: Rule = Rule {
    name: "after-another",
    tier: Tier::Common,
    mistake: "wrong-value",
    example: "search(«start → total + 1», total)",
    propose: after_another,
};

fn after_another(code: &Code, node: Node, edits: &mut Edits) {
    if is_whole_amount(code, node) {
        let is_doubtful = !is_handed_on(code, node);
        for other in code.visible_of(Type::INT, node) {
            edits.replace(node, format!("{other} + 1")).less_likely_if(is_doubtful).less_likely_if(is_doubtful);
        }
    }
}

/// A difference that is used as an index needs an offset, to keep it from going below 0.
const SHIFT_THE_DIFFERENCE: Rule = Rule {
    name: "shift-the-difference",
    tier: Tier::Common,
    mistake: "wrong-value",
    example: "print(used[«start - total → start - total + target - 1»])",
    propose: shift_the_difference,
};

fn shift_the_difference(code: &Code, node: Node, edits: &mut Edits) {
    let is_distance = node.called_name() == "abs";
    let difference = if is_distance { node.arguments().pop().unwrap_or(node) } else { node };
    if difference.sign() != "-" || !is_whole_amount(code, node) {
        return;
    }
    for size in code.visible_of(Type::INT, node).into_iter().filter(|it| !node.mentions(&it.name)) {
        edits.replace(node, format!("{difference} + {size} - 1"));
    }
}

/// What is handed on lacks the choice that was just made.
const ADD_A_TERM: Rule = Rule {
    name: "add-a-term",
    tier: Tier::Uncommon,
    mistake: "wrong-value",
    example: "search(start, «total → total + nums[start]»)",
    propose: add_a_term,
};

fn add_a_term(code: &Code, node: Node, edits: &mut Edits) {
    if !is_whole_amount(code, node) || node.is(Construct::Number) {
        return;
    }
    let cuts_text = node.passed_to().is_some_and(|call| call.calls_one_of(code.idioms.library.substrings));
    let is_doubtful = !is_handed_on(code, node) && !cuts_text;
    for other in code.visible_of(Type::INT, node) {
        edits.replace(node, format!("{node} + {other}")).less_likely_if(is_doubtful);
        edits.replace(node, format!("{node} - {other}")).less_likely_if(is_doubtful);
        edits.replace(node, format!("{node} - {other} + 1")).less_likely_if(!cuts_text);
        if is_handed_on(code, node) {
            for list in code.visible_of(Type::INTS, node) {
                let item = code.idioms.spell.item(list, &other.name);
                edits.replace(node, format!("{node} + {item}"));
                edits.replace(node, format!("{node} - {item}"));
            }
        }
    }
}

/// What is wrong in one place is often worked out rightly in another.
const BORROW_AN_AMOUNT: Rule = Rule {
    name: "borrow-an-amount",
    tier: Tier::Rare,
    mistake: "wrong-value",
    example: "print(start * total)\nprint(«target → start * total»)",
    propose: borrow_an_amount,
};

fn borrow_an_amount(code: &Code, node: Node, edits: &mut Edits) {
    if is_amount(code, node) && type_of(code, node) == Type::INT && !node.is(Construct::Number) {
        for other in amounts_at(code, node) {
            edits.replace_by_sum(node, other);
        }
    }
}

/// Every call's loop starts from the beginning, and no parameter says where it should.
const PASS_A_START: Rule = Rule {
    name: "pass-a-start",
    tier: Tier::Common,
    mistake: "no-start-index",
    example: "def go(«left → left, start»):
    for i in range(«9 → start, 9»):
        go(«left - i → left - i, i»)
def solve():
    go(«5 → 5, 0»)",
    propose: pass_a_start,
};

fn pass_a_start(code: &Code, node: Node, edits: &mut Edits) {
    if !node.is_loop() || !code.recurses_in(node) {
        return;
    }
    let Some(function) = node.function() else { return };
    let Some((counter, first @ ("0" | "1"))) = code.counter_of(node) else { return };
    if function == code.entry || function.mentions("start") || function.part(Part::Name).is_none() {
        return;
    }
    if unused_parameter(code, function).is_some() {
        return;
    }
    let Some(from_start) = started_from(code, node, counter, "start") else { return };
    let body_start = function.part(Part::Body).map_or(function.end(), Node::start);
    let Some(head_length) = node.file_text()[function.start()..body_start].rfind(')') else { return };
    let parameter = one_more(node, function.start() + head_length, &code.idioms.spell.number_parameter("start"));
    for next in [counter.to_string(), format!("{counter} + 1")] {
        let mut splices = vec![from_start.clone(), parameter.clone()];
        for call in code.calls_of(function) {
            splices.push(one_more(call, call.end() - ")".len(), if node.holds(call) { &next } else { first }));
        }
        edits.add(splices, node).about(counter).needing(next);
    }
}

/// Makes a loop begin at this value.
fn started_from(code: &Code, looping: Node, counter: &Variable, start: &str) -> Option<Splice> {
    let range = looping.part(Part::Items).filter(|items| items.calls_one_of(code.idioms.library.ranges));
    match (&range.map(Node::arguments).unwrap_or_default()[..], counter.value) {
        ([end], _) => Some(Splice::at(end.start(), format!("{start}, "))),
        (&[begin, ..], _) | ([], Some(begin)) => Some(Splice::of(begin, start)),
        ([], None) => None,
    }
}

fn unused_parameter<'c, 'a>(code: &'c Code<'a>, function: Node<'a>) -> Option<&'c Variable<'a>> {
    let body = function.body();
    let mut numbers = code.parameters(function).into_iter().filter(|it| matches!(it.ty, Type::INT | Type::ANY));
    numbers.find(|parameter| !body.iter().any(|statement| statement.mentions(&parameter.name)))
}

/// Each call is told where its loop should start, and never looks at that.
const USE_THE_START: Rule = Rule {
    name: "use-the-start",
    tier: Tier::Law,
    mistake: "wrong-loop-range",
    example: "def go(first):\n    for i in range(«0 → first», 9):\n        go(i + 1)\ndef solve():\n    go(0)",
    propose: use_the_start,
};

fn use_the_start(code: &Code, node: Node, edits: &mut Edits) {
    if !node.is_loop() || !code.recurses_in(node) {
        return;
    }
    let Some((counter, "0" | "1")) = code.counter_of(node) else { return };
    let Some(start) = node.function().and_then(|function| unused_parameter(code, function)) else { return };
    let Some(splice) = started_from(code, node, counter, &start.name) else { return };
    let head = node.part(Part::Items).or(counter.value.and_then(Node::parent)).unwrap_or(node);
    let mended = spliced(std::slice::from_ref(&splice), node.file_text(), head.range());
    edits.add([splice], node).about(head).needing(mended);
}

/// One more parameter or argument, before the bracket that closes their list.
fn one_more(node: Node, bracket: usize, text: &str) -> Splice {
    let is_first = node.file_text()[..bracket].trim_end().ends_with('(');
    Splice::at(bracket, if is_first { text.to_owned() } else { format!(", {text}") })
}

//! The tests that a search may lack. Each rule says when a choice is out, and `guarding` finds the places for that.

use crate::check::code::{Code, Variable, changed_by, is_collection, item_type, type_of, typed};
use crate::check::edits::guarding::{Guard, add_guards};
use crate::check::edits::rule::{Edits, Rule};
use crate::check::edits::usage::{amounts_at, function_nodes, is_input, lengths_at, saves};
use crate::languages::idioms::Tier;
use crate::languages::tree::{Construct, Node};
use crate::values::Type;

pub const RULES: &[Rule] = &[
    TEST_THE_MARK,
    SKIP_EQUAL_VALUES,
    SKIP_ONLY_WITHIN_THE_LOOP,
    SPARE_THE_FIRST,
    SKIP_WHAT_IS_TAKEN,
    KEEP_THE_ORDER,
    TEST_THE_KEY,
    STAY_ON_THE_GRID,
    EMPTY_INPUT,
    TEST_THE_REMAINDER,
    NO_LEADING_ZERO,
    STATED_LIMIT,
    SAVE_ONLY_WHEN_COMPLETE,
    STOP_PAST_THE_GOAL,
    TEST_A_LIMIT,
    TEST_THE_NEXT_AMOUNT,
    TEST_THE_MIRROR,
    COMPARE_TWO_AMOUNTS,
];

/// Whatever the function marks, it may have meant to test.
const TEST_THE_MARK: Rule = Rule {
    name: "test-the-mark",
    tier: Tier::Common,
    mistake: "missing-test",
    example: "«used[start] = True → if used[start]:\n    return\nused[start] = True»",
    propose: test_the_mark,
};

fn test_the_mark(code: &Code, node: Node, edits: &mut Edits) {
    add_guards(code, node, edits, &|place| function_nodes(place).flat_map(|it| marks_made_by(code, it)).collect());
}

fn marks_made_by(code: &Code, action: Node) -> Vec<Guard> {
    let mut guards = Vec::new();
    let value = std::iter::successors(action.assignment(), |(.., value)| value.assignment()).last();
    for mark in changed_by(action) {
        match (value.map(|(.., value)| value), action.arguments().pop()) {
            (Some(value), _) if mark.is(Construct::Index) && value.text() == code.write.truth(true) => {
                guards.push(Guard::when(code, mark.to_string()));
            }
            (Some(value), _) if mark.is(Construct::Index) && is_constant(code, value) => {
                guards.extend([Guard::comparing(mark, "==", value), Guard::comparing(mark, "!=", value)]);
            }
            (None, Some(item)) if type_of(code, mark) == Type::SET => {
                guards.push(Guard::when(code, code.idioms.spell.contains(&typed(code, mark), item.text())));
            }
            _ => {}
        }
    }
    guards
}

fn is_constant(code: &Code, value: Node) -> bool {
    value.is(Construct::Number) || (type_of(code, value) == Type::CHAR && value.text().ends_with(['\'', '"']))
}

/// The same value as the one before it in this loop.
const SKIP_EQUAL_VALUES: Rule = Rule {
    name: "skip-equal-values",
    tier: Tier::Common,
    mistake: "duplicates-not-skipped",
    example: "for i in range(start, 9):
    «search(i, 1) → if i > start and nums[i] == nums[i - 1]:
        continue
    search(i, 1)»",
    propose: skip_equal_values,
};

fn skip_equal_values(code: &Code, node: Node, edits: &mut Edits) {
    let spell = code.idioms.spell;
    let write = &code.write;
    add_guards(code, node, edits, &|place| {
        let Some((i, first)) = counter_at(code, place) else { return Vec::new() };
        let previous = format!("{i} - 1");
        let mut guards = Vec::new();
        for list in code.visible_of(Type::INTS, place).into_iter().filter(|it| !is_used_as_marks(code, it)) {
            let is_same = format!("{} == {}", spell.item(list, &i.name), spell.item(list, &previous));
            guards.push(Guard::when(code, write.and(&format!("{i} > {first}"), &is_same)));
            for used in code.visible(place).into_iter().filter(|it| is_used_as_marks(code, it)) {
                let is_free = match used.ty {
                    Type::INTS => format!("{} == 0", spell.item(used, &previous)),
                    _ => write.not(&spell.item(used, &previous)),
                };
                guards.push(Guard::when(code, write.and(&write.and(&format!("{i} > 0"), &is_same), &is_free)));
            }
        }
        guards
    });
}

/// The counter of the loop that a place is in, and what it starts from.
fn counter_at<'c, 'a>(code: &'c Code<'a>, place: Node<'a>) -> Option<(&'c Variable<'a>, &'a str)> {
    let looping = place.loop_around()?;
    let tested = || code.variable(looping.test()?.first_child()?).map(|counter| (counter, "0"));
    code.counter_of(looping).or_else(tested).filter(|(counter, _)| counter.scope.contains(&place.start()))
}

fn is_used_as_marks(code: &Code, list: &Variable) -> bool {
    let sets_a_flag = |(target, _, value): (Node, &str, Node)| {
        value.text() == "1" && target.indexed().is_some_and(|(whole, _)| whole.text() == list.name)
    };
    list.ty == Type::BOOL.list() || code.nodes.iter().filter_map(|node| node.assignment()).any(sets_a_flag)
}

/// A test for equal neighbours looks back past the start of its own loop, at a choice of the caller's.
const SKIP_ONLY_WITHIN_THE_LOOP: Rule = Rule {
    name: "skip-only-within-the-loop",
    tier: Tier::Law,
    mistake: "skips-too-much",
    example: "for i in range(start, 9):\n    if «i > 0 → i > start» and nums[i] == nums[i - 1]: continue",
    propose: skip_only_within_the_loop,
};

fn skip_only_within_the_loop(code: &Code, node: Node, edits: &mut Edits) {
    let Some((bound, _, neighbours)) = node.operation() else { return };
    let Some((i, first)) = node.tested_by().and_then(|branch| counter_at(code, branch)) else { return };
    let compares_items = matches!(neighbours.operation(), Some((left, "==", _)) if left.is(Construct::Index));
    let starts_at_a_variable = code.named(first).next().is_some();
    if node.is_logical() && compares_items && starts_at_a_variable && bound.text().replace(' ', "") == format!("{i}>0")
    {
        edits.replace(bound, format!("{i} > {first}"));
    }
}

/// A test for equal neighbours also skips the first of them in this call.
const SPARE_THE_FIRST: Rule = Rule {
    name: "spare-the-first",
    tier: Tier::Classic,
    mistake: "skips-too-much",
    example: "for i in range(start, 9):
    if «nums[i] == nums[i - 1] → i > start and nums[i] == nums[i - 1]»:
        continue",
    propose: spare_the_first,
};

fn spare_the_first(code: &Code, node: Node, edits: &mut Edits) {
    let Some((i, first)) = node.tested_by().and_then(|branch| counter_at(code, branch)) else { return };
    let previous = format!("{i} - 1");
    if !node.text().replace(' ', "").contains(&previous.replace(' ', "")) {
        return;
    }
    edits.replace(node, code.write.and(&format!("{i} > {first}"), node.text()));
    for used in code.visible_of(Type::BOOL.list(), node) {
        edits.replace(node, code.write.and(node.text(), &code.write.not(&code.idioms.spell.item(used, &previous))));
    }
}

/// An item that the path already has.
const SKIP_WHAT_IS_TAKEN: Rule = Rule {
    name: "skip-what-is-taken",
    tier: Tier::Common,
    mistake: "missing-test",
    example: "for x in nums:\n    «search(1, x) → if x in path:\n        continue\n    search(1, x)»",
    propose: skip_what_is_taken,
};

fn skip_what_is_taken(code: &Code, node: Node, edits: &mut Edits) {
    let spell = code.idioms.spell;
    add_guards(code, node, edits, &|place| {
        let mut guards = Vec::new();
        if let Some((i, _)) = counter_at(code, place).filter(|(i, _)| i.ty == Type::INT) {
            let marks = code.visible_of(Type::BOOL.list(), place);
            guards.extend(marks.iter().map(|used| Guard::when(code, spell.item(used, &i.name))));
        }
        for (choice, path) in choices_and_paths(code, place) {
            guards.push(Guard::when(code, spell.contains(path, &choice)));
        }
        guards
    });
}

/// What the loop at a place may be choosing, each with a list or set that may hold the earlier choices.
fn choices_and_paths<'c, 'a>(code: &'c Code<'a>, place: Node<'a>) -> Vec<(String, &'c Variable<'a>)> {
    let Some((i, _)) = counter_at(code, place) else { return Vec::new() };
    // An error inside a template is reported only once, so each edit of the wrong type would cost a build.
    if i.ty != Type::INT && code.idioms.semantics.checks_types {
        return Vec::new();
    }
    let visible = code.visible(place);
    let lists = visible.iter().filter(|it| it.ty == Type::INTS);
    let choices = lists.map(|list| code.idioms.spell.item(list, &i.name)).chain([i.name.clone()]);
    let may_be_path = |it: &&&Variable| {
        let holds_numbers = matches!(item_type(it.ty), Type::INT | Type::ANY);
        is_collection(it.ty) && holds_numbers && it.ty != Type::MAP && !it.is_array() && !is_input(code, it)
    };
    choices.flat_map(|choice| visible.iter().filter(may_be_path).map(move |&path| (choice.clone(), path))).collect()
}

/// An item that is smaller than the one before it in the path.
const KEEP_THE_ORDER: Rule = Rule {
    name: "keep-the-order",
    tier: Tier::Uncommon,
    mistake: "missing-test",
    example: "for x in nums:\n    «search(1, x) → if path and x < path[-1]:\n        continue\n    search(1, x)»",
    propose: keep_the_order,
};

fn keep_the_order(code: &Code, node: Node, edits: &mut Edits) {
    let spell = code.idioms.spell;
    add_guards(code, node, edits, &|place| {
        let lists = choices_and_paths(code, place).into_iter().filter(|(_, path)| path.ty.is_list());
        let falls = |(choice, path): (String, &Variable)| {
            code.write.and(&spell.has_items(path), &format!("{choice} < {}", spell.last_item(path)))
        };
        lists.map(|pair| Guard::when(code, falls(pair))).collect()
    });
}

/// A map is asked for a key that it may not have.
const TEST_THE_KEY: Rule = Rule {
    name: "test-the-key",
    tier: Tier::Common,
    mistake: "missing-key",
    example: "flights = {}\n«print(flights[s]) → if not (s in flights):\n    return\nprint(flights[s])»",
    propose: test_the_key,
};

fn test_the_key(code: &Code, node: Node, edits: &mut Edits) {
    add_guards(code, node, edits, &|place| {
        let mut guards = Vec::new();
        for lookup in function_nodes(place) {
            let by_method = lookup.receiver().zip(lookup.arguments().pop());
            let is_lookup = lookup.is(Construct::Index) || lookup.calls_one_of(code.idioms.library.getters);
            if is_lookup
                && let Some((map, key)) = lookup.indexed().or(by_method)
                && type_of(code, map) == Type::MAP
            {
                guards.push(Guard::unless(code, code.idioms.spell.contains(&typed(code, map), key.text())));
            }
        }
        guards
    });
}

/// A row or a column that is off the grid.
const STAY_ON_THE_GRID: Rule = Rule {
    name: "stay-on-the-grid",
    tier: Tier::Common,
    mistake: "off-the-edge",
    example: "«print(board[start][total]) → if start < 0 or total < 0:\n    return\nprint(board[start][total])»",
    propose: stay_on_the_grid,
};

fn stay_on_the_grid(code: &Code, node: Node, edits: &mut Edits) {
    let spell = code.idioms.spell;
    let write = &code.write;
    add_guards(code, node, edits, &|place| {
        let mut guards = Vec::new();
        for (grid, row, column) in function_nodes(place).filter_map(Node::cell) {
            let grid = typed(code, grid);
            let mut first_row = grid.clone();
            first_row.name = spell.item(&grid, "0");
            let Some(height) = spell.length(&grid) else { continue };
            let Some(width) = spell.length(&first_row) else { continue };
            let is_before = write.or(&format!("{row} < 0"), &format!("{column} < 0"));
            let is_past = write.or(&format!("{row} >= {height}"), &format!("{column} >= {width}"));
            let is_off = write.or(&is_before, &is_past);
            guards.extend([is_before, is_past, is_off].map(|test| Guard::when(code, test)));
            guards.push(Guard::comparing(column, ">=", width));
        }
        guards
    });
}

/// An input with nothing in it.
const EMPTY_INPUT: Rule = Rule {
    name: "empty-input",
    tier: Tier::Common,
    mistake: "missing-case",
    example: "def solve(nums):\n    «return [nums] → if len(nums) == 0:\n        return []\n    return [nums]»",
    propose: empty_input,
};

fn empty_input(code: &Code, node: Node, edits: &mut Edits) {
    if node == code.entry {
        add_guards(code, node, edits, &|place| {
            let inputs = lengths_at(code, place).into_iter().filter(|(list, _)| is_input(code, list));
            inputs.map(|(_, length)| Guard::comparing(length, "==", 0)).collect()
        });
    }
}

/// A total that cannot be shared out evenly.
const TEST_THE_REMAINDER: Rule = Rule {
    name: "test-the-remainder",
    tier: Tier::Common,
    mistake: "missing-test",
    example: "«print(total // target) → if total % target != 0:\n    return\nprint(total // target)»",
    propose: test_the_remainder,
};

fn test_the_remainder(code: &Code, node: Node, edits: &mut Edits) {
    add_guards(code, node, edits, &|place| {
        let operations = function_nodes(place).filter_map(Node::operation);
        let divisions = operations.filter(|(_, sign, _)| matches!(*sign, "/" | "//"));
        divisions.map(|(total, _, parts)| Guard::comparing(format!("{total} % {parts}"), "!=", 0)).collect()
    });
}

/// A number in a text that starts with a needless 0, where the problem states how large such numbers may be.
const NO_LEADING_ZERO: Rule = Rule {
    name: "no-leading-zero",
    tier: Tier::Common,
    mistake: "missing-test",
    example: "«print(int(s)) → if len(s) > 1 and s[0] == \"0\":\n    return\nprint(int(s))»",
    propose: no_leading_zero,
};

fn no_leading_zero(code: &Code, node: Node, edits: &mut Edits) {
    if edits.stated_numbers().is_empty() {
        return;
    }
    let starts_with_zero = |text: &Variable, is_long: String, first: &str| {
        let is_zero = format!("{} == {}", code.idioms.spell.item(text, first), code.write.character('0'));
        Guard::when(code, code.write.and(&is_long, &is_zero))
    };
    add_guards(code, node, edits, &|place| {
        let mut guards = Vec::new();
        for (text, length) in lengths_at(code, place).into_iter().filter(|(it, _)| it.ty == Type::TEXT) {
            guards.push(starts_with_zero(text, format!("{length} > 1"), "0"));
            if let Some((end, _)) = counter_at(code, place) {
                for start in code.visible_of(Type::INT, place).into_iter().filter(|it| it.name != end.name) {
                    guards.push(starts_with_zero(text, format!("{end} > {start}"), &start.name));
                    guards.push(starts_with_zero(text, format!("{end} > 1"), &start.name));
                }
            }
        }
        guards
    });
}

/// A number, or the number in a text, is over the largest that the problem states.
const STATED_LIMIT: Rule = Rule {
    name: "stated-limit",
    tier: Tier::Common,
    mistake: "missing-test",
    example: "«print(s) → if int(s) > 255:\n    return\nprint(s)»",
    propose: stated_limit,
};

fn stated_limit(code: &Code, node: Node, edits: &mut Edits) {
    let Some(&limit) = edits.stated_numbers().iter().max() else { return };
    add_guards(code, node, edits, &|place| {
        let texts = code.visible_of(Type::TEXT, place).into_iter().map(|it| code.idioms.spell.number_in(&it.name));
        let numbers = code.visible_of(Type::INT, place).into_iter().map(|it| it.name.clone());
        texts.chain(numbers).map(|amount| Guard::comparing(amount, ">", limit)).collect()
    });
}

/// An answer is saved when only one of the things that make it an answer has been tested.
const SAVE_ONLY_WHEN_COMPLETE: Rule = Rule {
    name: "save-only-when-complete",
    tier: Tier::Common,
    mistake: "saved-too-soon",
    example: "if «total == 0 → len(path) == target and total == 0»:\n    found.append(path)",
    propose: save_only_when_complete,
};

fn save_only_when_complete(code: &Code, node: Node, edits: &mut Edits) {
    let decides = node.is(Construct::If) && node.body().iter().any(|&line| saves(code, line));
    if !decides && !saves(code, node) {
        return;
    }
    let stated = edits.stated_numbers();
    add_guards(code, node, edits, &|place| {
        let numbers = code.visible_of(Type::INT, place).into_iter().map(|it| it.name.clone());
        let amounts: Vec<String> = lengths_at(code, place).into_iter().map(|(_, it)| it).chain(numbers).collect();
        let mut guards = Vec::new();
        for (position, amount) in amounts.iter().enumerate() {
            guards.push(Guard::comparing(amount, "!=", 0));
            guards.push(Guard::comparing(amount, "<", 2));
            guards.extend(stated.iter().map(|goal| Guard::comparing(amount, "!=", goal)));
            guards.extend(amounts[position + 1..].iter().map(|goal| Guard::comparing(amount, "!=", goal)));
        }
        guards
    });
}

/// Nothing stops a search that has gone below 0, past its goal or past the end of a list.
const STOP_PAST_THE_GOAL: Rule = Rule {
    name: "stop-past-the-goal",
    tier: Tier::Common,
    mistake: "missing-stop",
    example: "«search(start, total + 1) → if total > target:\n    return\nsearch(start, total + 1)»",
    propose: stop_past_the_goal,
};

fn stop_past_the_goal(code: &Code, node: Node, edits: &mut Edits) {
    if node.is(Construct::Function) && code.recurses_in(node) {
        add_guards(code, node, edits, &|place| past_the_goal(code, place));
    }
}

fn past_the_goal(code: &Code, place: Node) -> Vec<Guard> {
    let numbers = code.visible_of(Type::INT, place);
    let mut guards = Vec::new();
    // As in `sum(path) == target`, where no variable holds the amount.
    for (amount, sign, goal) in function_nodes(place).filter_map(Node::operation) {
        if sign == "==" && amount.is(Construct::Call) && type_of(code, amount) == Type::INT {
            guards.push(Guard::comparing(amount, ">", goal));
        }
    }
    for number in &numbers {
        guards.push(Guard::comparing(number, "<", 0));
        let others = numbers.iter().filter(|other| other.name != number.name);
        guards.extend(others.map(|goal| Guard::comparing(number, ">", goal)));
        guards.extend(lengths_at(code, place).iter().map(|(_, length)| Guard::comparing(number, ">=", length)));
    }
    guards
}

/// The same tests, anywhere else.
const TEST_A_LIMIT: Rule = Rule {
    name: "test-a-limit",
    tier: Tier::Uncommon,
    mistake: "missing-test",
    example: "for x in nums:\n    «search(1, x) → if x > target:\n        continue\n    search(1, x)»",
    propose: test_a_limit,
};

fn test_a_limit(code: &Code, node: Node, edits: &mut Edits) {
    add_guards(code, node, edits, &|place| past_the_goal(code, place));
}

/// What the search works out for its next step is past a bound.
const TEST_THE_NEXT_AMOUNT: Rule = Rule {
    name: "test-the-next-amount",
    tier: Tier::Uncommon,
    mistake: "missing-test",
    example: "«print(nums[start + 1]) → if start + 1 >= len(nums):\n    return\nprint(nums[start + 1])»",
    propose: test_the_next_amount,
};

fn test_the_next_amount(code: &Code, node: Node, edits: &mut Edits) {
    add_guards(code, node, edits, &|place| {
        let mut guards = Vec::new();
        for amount in amounts_at(code, place) {
            guards.push(Guard::comparing(&amount, "<", 0));
            for (list, length) in
                lengths_at(code, place).iter().filter(|(it, _)| matches!(it.ty, Type::TEXT | Type::INTS))
            {
                let is_index = place.file_text().contains(&code.idioms.spell.item(list, &amount));
                guards.push(Guard::comparing(&amount, if is_index { ">=" } else { ">" }, length));
            }
            let others = code.visible_of(Type::INT, place).into_iter().filter(|it| !amount.contains(&it.name));
            guards.extend(others.map(|limit| Guard::comparing(&amount, ">", limit)));
        }
        guards
    });
}

/// A piece of a text is taken though it does not read the same both ways.
const TEST_THE_MIRROR: Rule = Rule {
    name: "test-the-mirror",
    tier: Tier::Uncommon,
    mistake: "missing-test",
    example: "«print(s) → if not (s == s[::-1]):\n    return\nprint(s)»",
    propose: test_the_mirror,
};

fn test_the_mirror(code: &Code, node: Node, edits: &mut Edits) {
    let spell = code.idioms.spell;
    add_guards(code, node, edits, &|place| {
        let mut tests = Vec::new();
        for text in code.visible_of(Type::TEXT, place) {
            tests.push(spell.reads_both_ways(&text.name, None));
            if let Some((last, first)) = counter_at(code, place) {
                tests.push(spell.reads_both_ways(&text.name, Some((first, &last.name))));
            }
        }
        tests.into_iter().map(|test| Guard::unless(code, test)).collect()
    });
}

/// Any other comparison of two amounts.
const COMPARE_TWO_AMOUNTS: Rule = Rule {
    name: "compare-two-amounts",
    tier: Tier::Rare,
    mistake: "missing-test",
    example: "«print(s) → if start == total:\n    return\nprint(s)»",
    propose: compare_two_amounts,
};

fn compare_two_amounts(code: &Code, node: Node, edits: &mut Edits) {
    let stated = edits.stated_numbers();
    add_guards(code, node, edits, &|place| {
        let numbers = code.visible_of(Type::INT, place).into_iter().map(|it| it.name.clone());
        let amounts: Vec<String> = numbers.chain(lengths_at(code, place).into_iter().map(|(_, it)| it)).collect();
        let constants = stated.iter().chain(&[0]).map(i64::to_string);
        let bounds: Vec<String> = amounts.iter().cloned().chain(constants).collect();
        let mut guards = Vec::new();
        for (position, amount) in amounts.iter().enumerate() {
            for bound in &bounds[position + 1..] {
                guards.extend(["==", "!=", "<", "<=", ">", ">="].map(|sign| Guard::comparing(amount, sign, bound)));
            }
        }
        guards
    });
}

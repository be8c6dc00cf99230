//! A test that is the wrong way round, has a part too many, or is joined wrongly to the one before it.

use crate::check::code::{Code, type_of, typed};
use crate::check::edits::edit::Splice;
use crate::check::edits::rule::{Edits, Rule};
use crate::check::edits::usage::is_tested;
use crate::languages::idioms::Tier;
use crate::languages::tree::{Construct, Node, Part};
use crate::values::Type;

pub const RULES: &[Rule] = &[
    NEGATE,
    DROP_A_PART,
    DROP_THE_LIMIT,
    TEST_THE_BOUNDS_FIRST,
    STOP_BEFORE_THE_END,
    ALSO_THE_OTHER_DIAGONAL,
    IF_FOR_ELSE_IF,
    ELSE_IF_FOR_IF,
    WHILE_FOR_IF,
];

/// A "not" too many or too few.
const NEGATE: Rule = Rule {
    name: "negate",
    tier: Tier::Common,
    mistake: "wrong-value",
    example: "if «used[start] → not used[start]»: return",
    propose: negate,
};

fn negate(code: &Code, node: Node, edits: &mut Edits) {
    if node.is(Construct::Unary)
        && type_of(code, node) == Type::BOOL
        && let Some(inner) = node.first_child()
    {
        edits.replace(node, inner);
    } else if is_tested(node) && !node.is(Construct::Bool) {
        // A comparison is better turned round by its sign.
        edits.replace(node, code.write.not(node.text())).less_likely_if(node.is(Construct::Binary));
    }
}

/// One part of a test should not be there.
const DROP_A_PART: Rule = Rule {
    name: "drop-a-part",
    tier: Tier::Common,
    mistake: "wrong-value",
    example: "if «start > 0 and used[start] → used[start]»: return",
    propose: drop_a_part,
};

fn drop_a_part(_: &Code, node: Node, edits: &mut Edits) {
    if node.is_logical()
        && let Some((left, _, right)) = node.operation()
    {
        edits.replace(node, left);
        edits.replace(node, right);
    }
}

/// A helper holds the choices to a limit that the problem does not have.
const DROP_THE_LIMIT: Rule = Rule {
    name: "drop-the-limit",
    tier: Tier::Uncommon,
    mistake: "wrong-test",
    example: "return «total < 2 → True»",
    propose: drop_the_limit,
};

fn drop_the_limit(code: &Code, node: Node, edits: &mut Edits) {
    if node.is_in(Construct::Return) && matches!(node.sign(), "<" | "<=" | ">" | ">=") {
        edits.replace(node, code.write.truth(true));
    }
}

/// The bounds must be tested before the item is read.
const TEST_THE_BOUNDS_FIRST: Rule = Rule {
    name: "test-the-bounds-first",
    tier: Tier::Common,
    mistake: "wrong-value",
    example: "if «used[start] or start > 3 → start > 3 or used[start]»: return",
    propose: test_the_bounds_first,
};

fn test_the_bounds_first(_: &Code, node: Node, edits: &mut Edits) {
    if node.is_logical()
        && let Some((left, sign, right)) = node.operation()
    {
        edits.replace(node, format!("{right} {sign} {left}"));
    }
}

/// A test looks at the next item, though the last has none.
const STOP_BEFORE_THE_END: Rule = Rule {
    name: "stop-before-the-end",
    tier: Tier::Classic,
    mistake: "missing-test",
    example: "if «nums[start + 1] → start + 1 < len(nums) and nums[start + 1]»: return",
    propose: stop_before_the_end,
};

fn stop_before_the_end(code: &Code, node: Node, edits: &mut Edits) {
    if node.tested_by().is_none() {
        return;
    }
    for (list, next) in node.within().filter_map(Node::indexed) {
        let Some(length) = code.idioms.spell.length(&typed(code, list)) else { continue };
        if next.sign() == "+" && !node.text().contains(&length) {
            let bounded = code.write.and(&format!("{next} < {length}"), node.text());
            edits.replace(node, bounded).needing(format!("{next} >= {length}"));
        }
    }
}

/// Two squares are compared along one diagonal, and not along the other.
const ALSO_THE_OTHER_DIAGONAL: Rule = Rule {
    name: "also-the-other-diagonal",
    tier: Tier::Common,
    mistake: "missing-test",
    example: "if «start - total == target - 1 → start - total == target - 1 or start + total == target + 1»: return",
    propose: also_the_other_diagonal,
};

fn also_the_other_diagonal(code: &Code, node: Node, edits: &mut Edits) {
    let Some((one, "==", other)) = node.operation() else { return };
    let Some((row, sign @ ("+" | "-"), column)) = one.operation() else { return };
    let Some((other_row, "+" | "-", other_column)) = other.operation() else { return };
    let opposite = if sign == "+" { '-' } else { '+' };
    let mirrored = format!("{row} {opposite} {column} == {other_row} {opposite} {other_column}");
    edits.replace(node, code.write.or(node.text(), &mirrored)).needing(mirrored);
}

/// Two tests that should both have their turn, where the second waits for the first to fail.
const IF_FOR_ELSE_IF: Rule = Rule {
    name: "if-for-else-if",
    tier: Tier::Classic,
    mistake: "else-hides-branch",
    example: "if start:\n    print(1)\n«elif → if» total:\n    print(2)",
    propose: if_for_else_if,
};

fn if_for_else_if(_: &Code, node: Node, edits: &mut Edits) {
    if !node.is_else_if() {
        return;
    }
    let Some(&keyword) = node.pieces().first() else { return };
    let chain = node.ancestors().find(|it| it.is(Construct::If));
    let otherwise = node.parent().and_then(|parent| parent.pieces().into_iter().find(|it| it.text() == "else"));
    let start = match otherwise {
        Some(otherwise) if otherwise.start() < node.start() => otherwise.start(),
        _ => keyword.start(),
    };
    edits.add([Splice { range: start..keyword.end(), text: "if".into() }], node).affecting(chain);
}

/// Two tests of which only one should pass.
const ELSE_IF_FOR_IF: Rule = Rule {
    name: "else-if-for-if",
    tier: Tier::Uncommon,
    mistake: "wrong-test",
    example: "if start:\n    print(1)\n«if → elif» total:\n    print(2)",
    propose: else_if_for_if,
};

fn else_if_for_if(code: &Code, node: Node, edits: &mut Edits) {
    // After an `if` that ends in a jump, an `else` would change nothing.
    let falls_through =
        |branch: &Node| branch.part(Part::Else).is_none() && !branch.body().pop().is_some_and(Node::is_jump);
    let follows_an_if = node.earlier().last().is_some_and(|it| it.is(Construct::If) && falls_through(it));
    if node.is(Construct::If)
        && follows_an_if
        && let Some(&keyword) = node.pieces().first()
    {
        edits.replace(keyword, code.idioms.words.else_if).affecting(node.parent());
    }
}

/// What should be repeated is done once.
const WHILE_FOR_IF: Rule = Rule {
    name: "while-for-if",
    tier: Tier::Common,
    mistake: "wrong-test",
    example: "«if → while» start < total:\n    start += 1",
    propose: while_for_if,
};

fn while_for_if(code: &Code, node: Node, edits: &mut Edits) {
    let is_plain = node.is(Construct::If) && node.is_statement() && node.part(Part::Else).is_none();
    if is_plain && !node.body().iter().any(|line| line.is_jump()) && !code.recurses_in(node) {
        edits.replace(node.pieces()[0], "while");
    }
}

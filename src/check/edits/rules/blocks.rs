//! A statement that is needless, missing or in the wrong place, and a block that ends in the wrong place.

use crate::check::code::{Code, is_collection};
use crate::check::edits::edit::{Edit, Splice};
use crate::check::edits::placing::{after, before, deleted, instead, lifted, stands_alone};
use crate::check::edits::rule::{Edits, Rule};
use crate::check::edits::usage::uses_only;
use crate::languages::idioms::Tier;
use crate::languages::tree::{Construct, Node, Part};
use crate::values::Type;

/// How many statements up or down a statement may have strayed.
const FURTHEST_MOVE: usize = 4;

pub const RULES: &[Rule] = &[
    ADD_THE_BRACES,
    LET_THE_LOOP_GO_ROUND,
    MOVE_INTO_THE_BLOCK,
    MOVE_OUT_OF_THE_BLOCK,
    MOVE_UP_OR_DOWN,
    MOVE_THE_END_OF_THE_BLOCK,
    DROP_THE_STATEMENT,
    DROP_THE_ELSE,
    DECIDE_AFTER_THE_LOOP,
    DROP_THE_HEAD,
    SKIP_THE_EQUALS_TOO,
    SCAN_ONE_MORE_LINE,
    REPEAT_A_STATEMENT,
];

/// Without braces, only one statement belongs to an `if` or a loop, even if that is a stray `;`.
const ADD_THE_BRACES: Rule = Rule {
    name: "add-the-braces",
    tier: Tier::Law,
    mistake: "missing-braces",
    example: "if (start > 0)«; → » { return; }",
    propose: add_the_braces,
};

fn add_the_braces(_: &Code, node: Node, edits: &mut Edits) {
    let Some(body) = node.part(Part::Body).filter(|body| node.is_statement() && !body.is(Construct::Block)) else {
        return;
    };
    if body.text() == ";" {
        edits.add([Splice::of(body, "")], node).affecting(node.parent()).less_likely_if(node.is_loop());
        return;
    }
    let indented = node.later().into_iter().take_while(|later| later.indent().len() > node.indent().len());
    let head = node.pieces().into_iter().rfind(|piece| piece.end() <= body.start());
    if let Some(head) = head
        && let Some(last) = indented.last()
    {
        let braces = [Splice::at(head.end(), " {"), Splice::at(last.end(), format!("\n{}}}", node.indent()))];
        edits.add(braces, node).affecting(node.parent());
    }
}

/// A loop's body ends by leaving it, so it never takes a second turn.
const LET_THE_LOOP_GO_ROUND: Rule = Rule {
    name: "let-the-loop-go-round",
    tier: Tier::Law,
    mistake: "misplaced-statement",
    example: "for x in nums:\n    if x: return True\n«    return False → return False»",
    propose: let_the_loop_go_round,
};

fn let_the_loop_go_round(code: &Code, node: Node, edits: &mut Edits) {
    let Some(jump) = node.body().pop().filter(|&last| last.is_jump() && is_movable(last)) else { return };
    // A result that each turn works out anew should be tested, and not moved.
    let is_of_this_turn = jump.returned().is_some_and(|result| {
        let is_gathered = code.variable(result).is_some_and(|it| is_collection(it.ty) && !it.is_local_to(node));
        !is_gathered && !result.is(Construct::Bool)
    });
    if !node.is_loop() || is_of_this_turn || node.within().any(|it| it.is(Construct::Continue)) {
        return;
    }
    if belongs_after(jump, node) {
        moved(jump, after(node, &lifted(jump)), "below", node, edits).about(jump);
    }
    edits.add([deleted(jump)], jump).about(jump).mistake = "stops-too-soon";
}

/// Whether it is a `return` that could end the search once the loop is over.
fn belongs_after(jump: Node, looping: Node) -> bool {
    jump.returned().is_some() && !looping.later().iter().any(|later| later.is_jump())
}

/// A statement stands just after the block that it belongs to, or just before it.
const MOVE_INTO_THE_BLOCK: Rule = Rule {
    name: "move-into-the-block",
    tier: Tier::Classic,
    mistake: "misplaced-statement",
    example: "for x in nums:\n    search(1, x)\n«path.pop() →     path.pop()»",
    propose: move_into_the_block,
};

fn move_into_the_block(_: &Code, node: Node, edits: &mut Edits) {
    if !is_movable(node) {
        return;
    }
    let mut owner = node.earlier().pop();
    while let Some((block, last)) = owner.filter(|it| it.is_statement()).and_then(|it| Some((it, it.body().pop()?))) {
        moved(node, after(last, &lifted(node)), "inside", block, edits);
        owner = Some(last);
    }
    let mut owner = node.later().first().copied();
    while let Some((block, first)) = owner.filter(|it| it.is_statement()).and_then(|it| Some((it, *it.body().first()?)))
    {
        moved(node, before(first, &lifted(node)), "inside", block, edits).less_likely_if(true);
        owner = Some(first);
    }
}

fn is_movable(node: Node) -> bool {
    node.is_statement() && node.function().is_some() && !stands_alone(node)
}

/// `how` it belongs with the `other` statement is a word that the explanation's message chooses by.
fn moved<'e>(statement: Node, to: Splice, how: &str, other: Node, edits: &'e mut Edits) -> &'e mut Edit {
    let edit = edits.add([deleted(statement), to], statement).needing(how).because_of(other);
    if statement.is(Construct::Declaration) {
        edit.affecting(statement.function().and_then(|function| function.part(Part::Body)));
    }
    edit
}

/// A statement is inside a loop or an `if`, and should be after or before it.
const MOVE_OUT_OF_THE_BLOCK: Rule = Rule {
    name: "move-out-of-the-block",
    tier: Tier::Classic,
    mistake: "misplaced-statement",
    example: "for x in nums:\n    search(1, x)\n«    return → return»",
    propose: move_out_of_the_block,
};

fn move_out_of_the_block(_: &Code, node: Node, edits: &mut Edits) {
    if !is_movable(node) {
        return;
    }
    for (distance, outer) in node.statements_around().enumerate() {
        let is_last = node.later().is_empty();
        let is_first = node.earlier().is_empty();
        moved(node, after(outer, &lifted(node)), "below", outer, edits)
            .less_likely_if(!is_last)
            .less_likely_if(distance > 0);
        moved(node, before(outer, &lifted(node)), "before", outer, edits)
            .less_likely_if(true)
            .less_likely_if(!is_first);
    }
}

/// Two statements in the wrong order.
const MOVE_UP_OR_DOWN: Rule = Rule {
    name: "move-up-or-down",
    tier: Tier::Common,
    mistake: "misplaced-statement",
    example: "«print(1)\nprint(2) → print(2)\nprint(1)»",
    propose: move_up_or_down,
};

fn move_up_or_down(code: &Code, node: Node, edits: &mut Edits) {
    if !is_movable(node) || node.is_loop() {
        return;
    }
    let working = |others: Vec<_>| others.into_iter().filter(|&it: &Node| it.is_statement() && !code.is_idle(it));
    for (distance, earlier) in working(node.earlier()).rev().take(FURTHEST_MOVE).enumerate() {
        moved(node, before(earlier, &lifted(node)), "before", earlier, edits).less_likely_if(distance > 1);
    }
    for (distance, later) in working(node.later()).take(FURTHEST_MOVE).enumerate() {
        moved(node, after(later, &lifted(node)), "after", later, edits).less_likely_if(distance > 1);
    }
}

/// Several statements are indented too far, or not far enough.
const MOVE_THE_END_OF_THE_BLOCK: Rule = Rule {
    name: "move-the-end-of-the-block",
    tier: Tier::Common,
    mistake: "misplaced-statement",
    example: "if start:\n    print(1)\n«print(2)\nprint(3) →     print(2)\n    print(3)»",
    propose: move_the_end_of_the_block,
};

fn move_the_end_of_the_block(_: &Code, node: Node, edits: &mut Edits) {
    let body = node.body();
    let has_block = node.is_statement() && node.part(Part::Body).is_some_and(|it| it.is(Construct::Block));
    if !has_block {
        return;
    }
    let Some(&last) = body.last() else { return };
    let mut move_all = |group: &[Node], behind: Node, how: &str| {
        let mut splices: Vec<Splice> = group.iter().map(|&line| deleted(line)).collect();
        splices.push(after(behind, &all_lifted(group)));
        edits.add(splices, group[0]).needing(how).because_of(node).affecting(node.parent());
    };
    for first in (1..body.len() - 1).rev().take(FURTHEST_MOVE) {
        move_all(&body[first..], node, "below");
    }
    let later = node.later();
    for count in (2..=later.len()).take(FURTHEST_MOVE) {
        move_all(&later[..count], last, "inside");
    }
}

fn all_lifted(statements: &[Node]) -> String {
    statements.iter().map(|&statement| lifted(statement)).collect::<Vec<_>>().join("\n")
}

/// A statement that should not be there.
const DROP_THE_STATEMENT: Rule = Rule {
    name: "drop-the-statement",
    tier: Tier::Common,
    mistake: "needless-statement",
    example: "«print(1)\nprint(2) → print(1)»",
    propose: drop_the_statement,
};

fn drop_the_statement(code: &Code, node: Node, edits: &mut Edits) {
    if is_movable(node) && !node.is_jump() && !code.declares(node) {
        // To be rid of a whole loop ends its crash too, but it is far more likely to be mistyped than needless.
        let edit = edits.add([deleted(node)], node).less_likely_if(node.is_loop());
        // A sort is copied from one problem to the next, in which the order matters.
        if node.action().is_some_and(|call| call.calls_one_of(code.idioms.library.sorters)) {
            edit.tier = Tier::Classic;
        }
    }
}

/// An `else` that gives up at the first choice that fails.
const DROP_THE_ELSE: Rule = Rule {
    name: "drop-the-else",
    tier: Tier::Classic,
    mistake: "stops-too-soon",
    example: "for x in nums:\n    if x:\n        «print(x)\n    else:\n        return → print(x)»",
    propose: drop_the_else,
};

fn drop_the_else(_: &Code, node: Node, edits: &mut Edits) {
    let Some(body) = node.part(Part::Body) else { return };
    let Some(otherwise) = node.parts(Part::Else).last() else { return };
    let last = otherwise.body().pop().or(otherwise.children().pop()).unwrap_or(otherwise);
    let jump = if otherwise.is_jump() { otherwise } else { last };
    if !jump.is_jump() || node.parts(Part::Else).count() != 1 {
        return;
    }
    let looping = node.loop_around();
    edits.add([without_else(body, otherwise)], jump).about(jump).less_likely_if(looping.is_none());
    if let Some(looping) = looping.filter(|&looping| belongs_after(jump, looping)) {
        move_below(looping, jump, without_else(body, otherwise), edits);
    }
}

fn without_else(body: Node, otherwise: Node) -> Splice {
    Splice { range: body.end()..otherwise.end(), text: String::new() }
}

/// The jump is taken out by `removal`, and put after the loop.
fn move_below(looping: Node, jump: Node, removal: Splice, edits: &mut Edits) {
    let edit = edits.add([removal, after(looping, jump.text())], jump).needing("below").because_of(looping);
    edit.mistake = "misplaced-statement";
}

/// Both branches at the end of a loop's body return, so the loop never takes a second turn.
const DECIDE_AFTER_THE_LOOP: Rule = Rule {
    name: "decide-after-the-loop",
    tier: Tier::Law,
    mistake: "misplaced-statement",
    example: "for x in nums:\n    if x:\n        «return True\n    else:\n        return False → return True\nreturn False»",
    propose: decide_after_the_loop,
};

fn decide_after_the_loop(_: &Code, node: Node, edits: &mut Edits) {
    let Some(branch) = node.body().pop().filter(|last| last.is(Construct::If)) else { return };
    let Some(body) = branch.part(Part::Body) else { return };
    let [otherwise] = branch.parts(Part::Else).collect::<Vec<_>>()[..] else { return };
    let mut in_else = otherwise.within().filter(|it| it.is_statement() && !it.is(Construct::Block));
    let Some(jump) = in_else.next().filter(|it| it.returned().is_some_and(|result| result.is(Construct::Bool))) else {
        return;
    };
    let first_branch_returns = branch.body().pop().is_some_and(|last| last.is(Construct::Return));
    let can_go_round = node.within().any(|it| it.is(Construct::Continue));
    if !node.is_loop() || !first_branch_returns || can_go_round || !belongs_after(jump, node) {
        return;
    }
    move_below(node, jump, without_else(body, otherwise), edits);
}

/// What stands under an `if` or a loop should simply run.
const DROP_THE_HEAD: Rule = Rule {
    name: "drop-the-head",
    tier: Tier::Common,
    mistake: "needless-test",
    example: "«if start:\n    print(1) → print(1)»",
    propose: drop_the_head,
};

fn drop_the_head(code: &Code, node: Node, edits: &mut Edits) {
    if node.is_statement() && !node.body().is_empty() && node.part(Part::Else).is_none() {
        let edit = edits.add([instead(node, &all_lifted(&node.body()))], node);
        // If the test is a helper's, the fault is more likely in the helper, which would be left unused.
        let asks_a_helper = node.test().is_some_and(|test| code.calls_own(test));
        edit.affecting(node.parent()).less_likely_if(node.is_loop() || asks_a_helper).less_likely_if(asks_a_helper);
    }
}

/// A search that takes or skips each item must skip its equals with it.
const SKIP_THE_EQUALS_TOO: Rule = Rule {
    name: "skip-the-equals-too",
    tier: Tier::Uncommon,
    mistake: "duplicates-not-skipped",
    example: "search(start, 1)
«search(start, 0) → while start + 1 < len(nums) and nums[start] == nums[start + 1]:
    start += 1
search(start, 0)»",
    propose: skip_the_equals_too,
};

fn skip_the_equals_too(code: &Code, node: Node, edits: &mut Edits) {
    if !node.is_statement() || !code.recurses_in(node) || !node.earlier().iter().any(|&take| code.recurses_in(take)) {
        return;
    }
    let spell = code.idioms.spell;
    for list in code.visible_of(Type::INTS, node) {
        let Some(length) = spell.length(list) else { continue };
        for i in code.visible_of(Type::INT, node) {
            let is_same = format!("{} == {}", spell.item(list, &i.name), spell.item(list, &format!("{i} + 1")));
            let test = code.write.and(&format!("{i} + 1 < {length}"), &is_same);
            let skipping = code.write.while_do(&test, &code.write.statement(spell.step(&i.name, '+')));
            edits.add([before(node, &skipping)], node).needing(test);
        }
    }
}

/// A function that says whether a cell may be filled never looks along one of the cell's lines, or into its block.
const SCAN_ONE_MORE_LINE: Rule = Rule {
    name: "scan-one-more-line",
    tier: Tier::Common,
    mistake: "missing-test",
    example: "def solve(board, row, col):
    if board[0][0] == 1: return False
    «return True → for row2 in range(len(board)):
        for col2 in range(len(board)):
            if col2 == col and board[row2][col2] == 1:
                return False
    return True»",
    propose: scan_one_more_line,
};

fn scan_one_more_line(code: &Code, node: Node, edits: &mut Edits) {
    let write = &code.write;
    let last = node.body().pop().filter(|last| last.text() == write.returning(write.truth(true)));
    if !node.is(Construct::Function) || code.recurses_in(node) {
        return;
    }
    let Some(last) = last else { return };
    let mut comparisons = node.within().filter_map(Node::operation);
    let Some((grid, mark)) = comparisons.find_map(|(cell, _, mark)| Some((code.variable(cell.cell()?.0)?, mark)))
    else {
        return;
    };
    let Some(side) = code.idioms.spell.length(grid) else { return };
    let numbers: Vec<_> =
        code.parameters(node).into_iter().filter(|it| matches!(it.ty, Type::INT | Type::ANY)).collect();
    let by = code.idioms.words.divided_by;
    for [row, col] in numbers.array_windows() {
        let mut lines = vec![
            format!("row2 == {row}"),
            format!("col2 == {col}"),
            format!("row2 - col2 == {row} - {col}"),
            format!("row2 + col2 == {row} + {col}"),
        ];
        for size in edits.stated_numbers() {
            let same_block = |new, old| format!("{new} {by} {size} == {old} {by} {size}");
            lines.push(write.and(&same_block("row2", row), &same_block("col2", col)));
        }
        for is_on_line in lines {
            let clashes = write.and(&is_on_line, &format!("{grid}[row2][col2] == {mark}"));
            let refusal = write.if_then(&clashes, &write.returning(write.truth(false)));
            let scan = write.count_to("row2", &side, &write.count_to("col2", &side, &refusal));
            edits.add([before(last, &scan)], last).needing(clashes);
        }
    }
}

/// What is missing in one place is often written in another.
const REPEAT_A_STATEMENT: Rule = Rule {
    name: "repeat-a-statement",
    tier: Tier::Uncommon,
    mistake: "missing-statement",
    example: "path.pop()\nprint(1)\n«return → path.pop()\nreturn»",
    propose: repeat_a_statement,
};

fn repeat_a_statement(code: &Code, node: Node, edits: &mut Edits) {
    let is_turning_point = !node.is(Construct::Simple) || code.calls_own(node);
    if !node.is_statement() || node.function().is_none() || !is_turning_point {
        return;
    }
    let known: Vec<&str> = code.visible(node).iter().map(|it| it.name.as_str()).collect();
    for statement in code.all(Construct::Simple).filter(|&it| it != node && uses_only(code, it, &known)) {
        let text = lifted(statement);
        edits.add([before(node, &text)], node).needing(text).less_likely_if(statement.parent() != node.parent());
    }
}

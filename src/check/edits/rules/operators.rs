//! The wrong operator, or one operand too many.

use crate::check::code::{Code, is_collection, type_of};
use crate::check::edits::edit::{Splice, spliced};
use crate::check::edits::rule::{Edits, Rule};
use crate::languages::idioms::Tier;
use crate::languages::tree::{Construct, Node};
use crate::values::Type;

pub const RULES: &[Rule] = &[
    INCLUDE_THE_BOUND,
    OTHER_OPERATOR,
    ADD_FOR_ASSIGN,
    PASS_WITHOUT_CHANGING,
    STEP_THE_OTHER_WAY,
    DROP_THE_ONE,
    DROP_AN_OPERAND,
    EXCHANGE_THE_OPERANDS,
    REGROUP,
    ROUND_DOWN,
    TAKE_THE_DISTANCE,
    KEEP_THE_SIGN,
];

/// `<` for `<=`, and the like. In a chain such as `0 <= row < n`, each sign has its turn.
const INCLUDE_THE_BOUND: Rule = Rule {
    name: "include-the-bound",
    tier: Tier::Classic,
    mistake: "wrong-value",
    example: "if «total < target → total <= target»: return",
    propose: include_the_bound,
};

fn include_the_bound(_: &Code, node: Node, edits: &mut Edits) {
    if !node.is(Construct::Binary) {
        return;
    }
    for sign in node.pieces().into_iter().filter(|piece| piece.is_token()) {
        let other = match sign.text() {
            "<" => "<=",
            "<=" => "<",
            ">" => ">=",
            ">=" => ">",
            _ => continue,
        };
        edits.replace(node, spliced(&[Splice::of(sign, other)], node.file_text(), node.range()));
    }
}

/// One sign for another.
const OTHER_OPERATOR: Rule = Rule {
    name: "other-operator",
    tier: Tier::Common,
    mistake: "wrong-value",
    example: "if «total == target → total >= target»: return",
    propose: other_operator,
};

fn other_operator(code: &Code, node: Node, edits: &mut Edits) {
    let Some((left, sign, right)) = node.operation().or(node.assignment()) else { return };
    let words = &code.idioms.words;
    let others: &[&str] = match sign {
        "<" => &[">", "==", ">=", "!="],
        "<=" => &[">=", "==", ">", "!="],
        ">" => &["<", "==", "<=", "!="],
        ">=" => &["<=", "==", "<", "!="],
        "==" => &["!=", ">=", "<=", ">", "<"],
        "!=" => &["==", "<", ">", "<=", ">="],
        "+" => &["-", "*"],
        "-" => &["+"],
        "*" => &["+", words.divided_by],
        "/" | "//" => &["%", "*"],
        "%" => &[words.divided_by],
        "<<" => &[">>"],
        ">>" => &["<<"],
        "&" => &["|", "^"],
        "|" => &["&", "^"],
        "^" => &["|", "&"],
        "+=" => &["-=", "="],
        "-=" => &["+=", "="],
        "|=" => &["^=", "&=", "="],
        "&=" => &["^=", "|="],
        "^=" => &["|=", "+="],
        "*=" => &["+=", "="],
        _ if sign == words.and => &[words.or],
        _ if sign == words.or => &[words.and],
        _ => &[],
    };
    let ty = type_of(code, left);
    if (is_collection(ty) || ty == Type::TEXT) && !matches!(sign, "==" | "!=") && !node.is_logical() {
        return;
    }
    let is_ordered = matches!(ty, Type::INT | Type::CHAR | Type::ANY);
    for other in others.iter().take(if is_ordered { others.len() } else { 1 }) {
        let edit = edits.replace(node, format!("{left} {other} {right}"));
        if node.is_logical() {
            edit.tier = Tier::Classic;
        }
    }
}

/// A total is set where it should grow.
const ADD_FOR_ASSIGN: Rule = Rule {
    name: "add-for-assign",
    tier: Tier::Uncommon,
    mistake: "wrong-value",
    example: "«used[0] = total → used[0] += total»",
    propose: add_for_assign,
};

fn add_for_assign(code: &Code, node: Node, edits: &mut Edits) {
    if let Some((total, "=", more)) = node.assignment()
        && !code.declares(node)
    {
        for sign in ["+=", "|=", "-="] {
            edits.replace(node, format!("{total} {sign} {more}"));
        }
    }
}

/// An argument that changes the caller's own variable, as `i++` does.
const PASS_WITHOUT_CHANGING: Rule = Rule {
    name: "pass-without-changing",
    tier: Tier::Law,
    mistake: "argument-changes-variable",
    example: "search(«start++ → start + 1», total);",
    propose: pass_without_changing,
};

fn pass_without_changing(code: &Code, node: Node, edits: &mut Edits) {
    if node.passed_to().is_none_or(|call| code.called(call).is_none()) {
        return;
    }
    if let Some((name, sign @ ("+=" | "-="), more)) = node.assignment() {
        edits.replace(node, format!("{name} {} {more}", &sign[..1])).less_likely_if(true);
    } else if node.is(Construct::Increment)
        && let Some(name) = node.first_child()
    {
        let sign = if node.text().contains("++") { '+' } else { '-' };
        let hands_on_the_old_value = node.start() == name.start();
        let is_recursive = node.passed_to().is_some_and(|call| code.recurses_in(call));
        edits.replace(node, format!("{name} {sign} 1")).less_likely_if(!hands_on_the_old_value || !is_recursive);
    }
}

/// A counter that goes the wrong way.
const STEP_THE_OTHER_WAY: Rule = Rule {
    name: "step-the-other-way",
    tier: Tier::Common,
    mistake: "wrong-value",
    example: "«start++ → start--»;",
    propose: step_the_other_way,
};

fn step_the_other_way(code: &Code, node: Node, edits: &mut Edits) {
    if node.is(Construct::Increment)
        && let Some(counter) = node.first_child()
    {
        let sign = if node.text().contains("++") { '-' } else { '+' };
        edits.replace(node, code.idioms.spell.step(counter.text(), sign));
    }
}

/// A `+ 1` that should not be there.
const DROP_THE_ONE: Rule = Rule {
    name: "drop-the-one",
    tier: Tier::Classic,
    mistake: "wrong-value",
    example: "search(«start + 1 → start», total)",
    propose: drop_the_one,
};

fn drop_the_one(_: &Code, node: Node, edits: &mut Edits) {
    if let Some((left, "+" | "-", right)) = node.operation()
        && right.text() == "1"
    {
        edits.replace(node, left);
    }
}

/// Any other operand that should not be there.
const DROP_AN_OPERAND: Rule = Rule {
    name: "drop-an-operand",
    tier: Tier::Common,
    mistake: "wrong-value",
    example: "search(start, «total + target → total»)",
    propose: drop_an_operand,
};

fn drop_an_operand(_: &Code, node: Node, edits: &mut Edits) {
    if let Some((left, "+" | "-" | "*" | "/" | "//" | "%" | "|", right)) = node.operation() {
        edits.replace(node, left);
        edits.replace(node, right).less_likely_if(true);
    }
}

/// The two sides the wrong way round, where that matters.
const EXCHANGE_THE_OPERANDS: Rule = Rule {
    name: "exchange-the-operands",
    tier: Tier::Common,
    mistake: "wrong-value",
    example: "search(start, «total - target → target - total»)",
    propose: exchange_the_operands,
};

fn exchange_the_operands(code: &Code, node: Node, edits: &mut Edits) {
    let Some((left, sign, right)) = node.operation() else { return };
    if matches!(sign, "-" | "<<" | ">>") || (sign == "+" && type_of(code, node) != Type::INT) {
        edits.replace(node, format!("{right} {sign} {left}"));
    }
}

/// An operator binds more or less tightly than the author thought.
const REGROUP: Rule = Rule {
    name: "regroup",
    tier: Tier::Common,
    mistake: "precedence",
    example: "print(«1 << total - 1 → (1 << total) - 1»)",
    propose: regroup,
};

fn regroup(code: &Code, node: Node, edits: &mut Edits) {
    let Some((left, outer, right)) = node.operation() else { return };
    let is_tricky =
        |sign: &str| matches!(sign, "<<" | ">>" | "&" | "|" | "^" | "%" | "*") || sign == code.idioms.words.and;
    let may_surprise = |side: &Node| side.sign() != outer && (is_tricky(side.sign()) || is_tricky(outer));
    if let Some((middle, inner, last)) = Some(right).filter(may_surprise).and_then(Node::operation) {
        edits.replace(node, format!("({left} {outer} {middle}) {inner} {last}"));
    }
    if let Some((first, inner, middle)) = Some(left).filter(may_surprise).and_then(Node::operation) {
        edits.replace(node, format!("{first} {inner} ({middle} {outer} {right})"));
    }
}

/// The number of a block is taken for the place where it starts.
const ROUND_DOWN: Rule = Rule {
    name: "round-down",
    tier: Tier::Classic,
    mistake: "wrong-value",
    example: "print(«start // 3 → start // 3 * 3»)",
    propose: round_down,
};

fn round_down(code: &Code, node: Node, edits: &mut Edits) {
    if let Some((left, "/" | "//" | "%", size)) = node.operation()
        && size.is(Construct::Number)
    {
        edits.replace(node, format!("{left} {} {size} * {size}", code.idioms.words.divided_by));
    }
}

/// A distance that may be below 0.
const TAKE_THE_DISTANCE: Rule = Rule {
    name: "take-the-distance",
    tier: Tier::Classic,
    mistake: "wrong-value",
    example: "print(«start - total → abs(start - total)»)",
    propose: take_the_distance,
};

fn take_the_distance(code: &Code, node: Node, edits: &mut Edits) {
    if let Some((_, "-", right)) = node.operation()
        && !right.is(Construct::Number)
    {
        // Two differences that are tested for being equal are the usual test for a diagonal.
        let is_difference = |side: Node| side.sign() == "-" || side.called_name() == "abs";
        let around = node.parent().and_then(Node::operation);
        let tests_a_diagonal =
            matches!(around, Some((left, "==" | "===", right)) if is_difference(left) && is_difference(right));
        edits.replace(node, code.idioms.spell.absolute(node.text())).less_likely_if(!tests_a_diagonal);
    }
}

/// Two differences with opposite signs are taken for the same.
const KEEP_THE_SIGN: Rule = Rule {
    name: "keep-the-sign",
    tier: Tier::Classic,
    mistake: "wrong-value",
    example: "seen.add(«abs(start - total) → start - total»)",
    propose: keep_the_sign,
};

fn keep_the_sign(code: &Code, node: Node, edits: &mut Edits) {
    if let [difference] = node.arguments()[..]
        && node.text() == code.idioms.spell.absolute(difference.text())
    {
        edits.replace_by_sum(node, difference.to_string());
    }
}

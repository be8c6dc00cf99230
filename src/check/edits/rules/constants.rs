//! The wrong constant, and a table that is mistyped.

use crate::check::code::{Code, type_of};
use crate::check::edits::edit::Splice;
use crate::check::edits::rule::{Edits, Rule};
use crate::languages::idioms::Tier;
use crate::languages::tree::{Construct, Node};
use crate::values::Type;

/// A text that is this many letters from a stated one may be a slip of the hand.
const MOST_TYPOS: usize = 2;
/// A list of this many items is a table, and not a few values.
const TABLE_LENGTH: usize = 8;

pub const RULES: &[Rule] = &[
    OTHER_TRUTH,
    NEARBY_NUMBER,
    STATED_NUMBER,
    QUOTE_THE_DIGIT,
    DIGIT_OF_NUMBER,
    OTHER_LETTER,
    MEND_THE_TYPO,
    MEND_THE_TABLE,
    STATED_START,
    OTHER_ITEMS,
    FOUR_DIRECTIONS,
];

/// True for false.
const OTHER_TRUTH: Rule = Rule {
    name: "other-truth",
    tier: Tier::Common,
    mistake: "wrong-value",
    example: "used[start] = «True → False»",
    propose: other_truth,
};

fn other_truth(code: &Code, node: Node, edits: &mut Edits) {
    if node.is(Construct::Bool) && node.tested_by().is_none() {
        edits.replace(node, code.write.truth(node.text() == code.write.truth(false)));
    }
}

/// A number that is nearly right.
const NEARBY_NUMBER: Rule = Rule {
    name: "nearby-number",
    tier: Tier::Common,
    mistake: "wrong-value",
    example: "search(«1 → 0», total)",
    propose: nearby_number,
};

fn nearby_number(code: &Code, node: Node, edits: &mut Edits) {
    let Some(number) = number_of(node) else { return };
    // The 1 of `1 << n` is part of how a power of two is written.
    if node.parent().and_then(Node::operation).is_some_and(|(left, sign, _)| left == node && sign == "<<") {
        return;
    }
    // A range stops short of its end.
    let range = node.passed_to().filter(|call| call.calls_one_of(code.idioms.library.ranges));
    if range.is_some_and(|range| range.arguments().get(1) == Some(&node)) {
        edits.replace(node, number + 1).tier = Tier::Classic;
    }
    for other in [number + 1, number - 1, -number] {
        edits.replace(node, other);
    }
    for other in [number + 2, number - 2] {
        edits.replace(node, other).less_likely_if(true);
    }
}

fn number_of(node: Node) -> Option<i64> {
    let may_be_one = node.is(Construct::Number) || node.is(Construct::Unary);
    if may_be_one { node.text().parse::<i32>().ok().map(i64::from) } else { None }
}

/// A size that is too small, or a limit that is not the problem's.
const STATED_NUMBER: Rule = Rule {
    name: "stated-number",
    tier: Tier::Uncommon,
    mistake: "wrong-value",
    example: "if total > «225 → 255»: return",
    propose: stated_number,
};

fn stated_number(_: &Code, node: Node, edits: &mut Edits) {
    let Some(number) = number_of(node).filter(|&number| number > 2) else { return };
    edits.replace(node, 2 * number + 1);
    for stated in edits.stated_numbers() {
        edits.replace(node, stated);
        edits.replace(node, stated + 1);
    }
}

/// A character is compared with a number, or a number is written in quotes.
const QUOTE_THE_DIGIT: Rule = Rule {
    name: "quote-the-digit",
    tier: Tier::Classic,
    mistake: "digit-or-number",
    example: "if s[start] == «0 → \"0\"»: return",
    propose: quote_the_digit,
};

fn quote_the_digit(code: &Code, node: Node, edits: &mut Edits) {
    let other_side = node.parent().and_then(Node::operation).map(|(left, ..)| type_of(code, left));
    match (node.text().as_bytes(), quoted(node)) {
        (&[digit @ b'0'..=b'9'], _) if other_side == Some(Type::CHAR) => {
            edits.replace(node, code.write.character(digit.into()));
        }
        (_, Some((_, digit))) if digit.parse::<u8>().is_ok() => {
            edits.replace(node, digit).tier = Tier::Uncommon;
        }
        _ => {}
    }
}

/// A number is stored where its digit's character was meant.
const DIGIT_OF_NUMBER: Rule = Rule {
    name: "digit-of-number",
    tier: Tier::Common,
    mistake: "digit-or-number",
    example: "board[0][0] = «total → (char) ('0' + total)»;",
    propose: digit_of_number,
};

fn digit_of_number(code: &Code, node: Node, edits: &mut Edits) {
    let Some((cell, "=", number)) = node.assignment() else { return };
    let number = if number.is(Construct::Cast) { number.children().pop().unwrap_or(number) } else { number };
    if code.idioms.semantics.checks_types && type_of(code, cell) == Type::CHAR && type_of(code, number) == Type::INT {
        edits.replace(number, format!("(char) ('0' + {number})"));
    }
}

/// The quote of a character or a text, and what is within it.
fn quoted<'a>(node: Node<'a>) -> Option<(&'a str, &'a str)> {
    if !node.is(Construct::Char) && !node.is(Construct::Text) {
        return None;
    }
    let text = node.text();
    text.get(..1).zip(text.get(1..text.len().checked_sub(1)?))
}

/// Another letter: a neighbouring digit, or one that the problem or the code has elsewhere.
const OTHER_LETTER: Rule = Rule {
    name: "other-letter",
    tier: Tier::Common,
    mistake: "wrong-value",
    example: "if s[0] == «\"1\" → \"0\"»: return",
    propose: other_letter,
};

fn other_letter(code: &Code, node: Node, edits: &mut Edits) {
    let Some((quote, inner)) = quoted(node).filter(|(_, inner)| inner.len() <= 1) else { return };
    if let [digit @ b'0'..=b'9'] = *inner.as_bytes() {
        for other in (b'0'..=b'9').filter(|other| other.abs_diff(digit) <= 2) {
            edits.replace(node, format!("{quote}{}{quote}", char::from(other)));
        }
    }
    let elsewhere = code.nodes.iter().filter_map(|&other| quoted(other)).map(|(_, inner)| inner);
    for other in elsewhere.filter(|other| other.len() == 1 && inner.len() == 1) {
        edits.replace(node, format!("{quote}{other}{quote}"));
    }
    let nothing = if node.is(Construct::Text) { Some("") } else { None };
    for other in edits.stated_texts().into_iter().filter(|text| text.len() == 1) {
        edits.replace(node, format!("{quote}{other}{quote}"));
    }
    for other in [" ", "#"].into_iter().chain(nothing) {
        edits.replace(node, format!("{quote}{other}{quote}")).less_likely_if(true);
    }
}

/// A text of the problem's is mistyped.
const MEND_THE_TYPO: Rule = Rule {
    name: "mend-the-typo",
    tier: Tier::Classic,
    mistake: "mistyped-table",
    example: "print(«\"gih\" → \"ghi\"»)",
    propose: mend_the_typo,
};

fn mend_the_typo(_: &Code, node: Node, edits: &mut Edits) {
    let Some((quote, inner)) = quoted(node).filter(|(_, inner)| inner.len() > 1) else { return };
    for stated in edits.stated_tables().into_iter().flatten().chain(edits.stated_texts()) {
        if stated.len() > 1 && strsim::levenshtein(inner, stated) <= MOST_TYPOS {
            edits.replace(node, format!("{quote}{stated}{quote}"));
        }
    }
}

/// A table of the problem's is wrong in several places.
const MEND_THE_TABLE: Rule = Rule {
    name: "mend-the-table",
    tier: Tier::Classic,
    mistake: "mistyped-table",
    example: "print(\"abc\", «\"de\", \"fghi\" → \"def\", \"ghi\"»)",
    propose: mend_the_table,
};

fn mend_the_table(code: &Code, node: Node, edits: &mut Edits) {
    for table in edits.stated_tables() {
        if quoted(node).map(|(_, inner)| inner) != table.first().copied() {
            continue;
        }
        let from_here = code.all(Construct::Text).filter(|text| text.start() >= node.start());
        let words = from_here.filter(|text| text.text().contains(char::is_alphabetic));
        let is_wrong = |&(word, right): &(Node, &str)| quoted(word).is_some_and(|(_, inner)| inner != right);
        let wrong: Vec<(Node, &str)> = words.zip(table).filter(is_wrong).collect();
        if let [(first, right), _, ..] = wrong[..] {
            let splices: Vec<Splice> =
                wrong.iter().map(|&(word, right)| Splice::of(word, format!("\"{right}\""))).collect();
            edits.add(splices, first).about(first).needing(format!("\"{right}\""));
        }
    }
}

/// The search starts from a text other than the one that the problem names.
const STATED_START: Rule = Rule {
    name: "stated-start",
    tier: Tier::Uncommon,
    mistake: "wrong-value",
    example: "def solve(s):\n    print(«s + s → \"start\"»)",
    propose: stated_start,
};

fn stated_start(code: &Code, node: Node, edits: &mut Edits) {
    let starts_search = node.passed_to().is_some() && node.function() == Some(code.entry);
    if starts_search && type_of(code, node) == Type::TEXT {
        for stated in edits.stated_texts().into_iter().filter(|text| text.len() > 1) {
            edits.replace(node, format!("\"{stated}\""));
        }
    }
}

/// A list that starts with too much or too little in it.
const OTHER_ITEMS: Rule = Rule {
    name: "other-items",
    tier: Tier::Common,
    mistake: "wrong-value",
    example: "print(«[\"\"] → []»)",
    propose: other_items,
};

fn other_items(_: &Code, node: Node, edits: &mut Edits) {
    if !node.is(Construct::Items) || !node.text().starts_with(['[', '{', '(']) {
        return;
    }
    let items: Vec<&str> = node.children().into_iter().map(Node::text).collect();
    let mut lists: Vec<Vec<&str>> = Vec::new();
    let empty = in_brackets_of(node, "");
    let stated: Vec<String> = edits.stated_texts().iter().map(|text| format!("\"{text}\"")).collect();
    match items.len() {
        0 => lists.extend([&empty, "\"\""].into_iter().chain(stated.iter().map(String::as_str)).map(|it| vec![it])),
        // A table whose items start at the wrong index, or a grid's moves with the diagonal ones.
        TABLE_LENGTH.. => {
            lists.push([&["\"\""], &items[..]].concat());
            lists.push([&["\"\"", "\"\""], &items[..]].concat());
            lists.push(items[1..].to_vec());
            lists.push(items.iter().copied().filter(|item| item.contains('0')).collect());
        }
        count => lists.extend((0..count).map(|dropped| [&items[..dropped], &items[dropped + 1..]].concat())),
    }
    let is_doubtful = (2..TABLE_LENGTH).contains(&items.len());
    for list in lists {
        edits.replace(node, in_brackets_of(node, &list.join(", "))).less_likely_if(is_doubtful);
    }
}

fn in_brackets_of(list: Node, inner: &str) -> String {
    let open = list.text().chars().next().unwrap_or('[');
    let close = list.text().chars().last().unwrap_or(']');
    format!("{open}{inner}{close}")
}

/// A table of the moves on a grid that does not hold just the four.
const FOUR_DIRECTIONS: Rule = Rule {
    name: "four-directions",
    tier: Tier::Classic,
    mistake: "missing-branch",
    example: "print(«[(0, 1), (1, 0)] → [(0, 1), (1, 0), (0, -1), (-1, 0)]»)",
    propose: four_directions,
};

fn four_directions(code: &Code, node: Node, edits: &mut Edits) {
    let moves = node.children();
    if !node.is(Construct::Items) {
        return;
    }
    let [_, .., last] = &moves[..] else { return };
    if last.is(Construct::Items) && last.children().len() == 2 && type_of(code, *last) == Type::INTS {
        let four = ["0, 1", "1, 0", "0, -1", "-1, 0"].map(|step| in_brackets_of(*last, step));
        edits.replace(node, in_brackets_of(node, &four.join(", ")));
    }
}

//! The wrong variable, the wrong part of one, and two that have changed places.

use std::collections::BTreeSet;

use crate::check::code::{Code, is_collection, is_sequence, item_type, type_of};
use crate::check::edits::edit::{Splice, spliced};
use crate::check::edits::rule::{Edits, Rule};
use crate::check::edits::usage::{is_measured, is_read, is_value};
use crate::languages::idioms::Tier;
use crate::languages::tree::{Construct, Node};
use crate::values::Type;

pub const RULES: &[Rule] = &[
    HEIGHT_OR_WIDTH,
    OTHER_VARIABLE,
    INDEX_FOR_ITEM,
    DIGIT_FOR_INDEX,
    JOIN_THE_TEXTS,
    EXCHANGE_THE_ARGUMENTS,
    EXCHANGE_THE_NAMES,
];

/// The height of a grid for its width, or the other way round.
const HEIGHT_OR_WIDTH: Rule = Rule {
    name: "height-or-width",
    tier: Tier::Common,
    mistake: "wrong-value",
    example: "if start >= len(«board → board[0]»): return",
    propose: height_or_width,
};

fn height_or_width(code: &Code, node: Node, edits: &mut Edits) {
    if !is_read(code, node) || !is_measured(code, node) {
        return;
    }
    if let Some(grid) = code.variable(node).filter(|it| is_sequence(item_type(it.ty))) {
        edits.replace(node, code.idioms.spell.item(grid, "0"));
    } else if let Some((grid, _)) = node.indexed() {
        edits.replace(node, grid);
    }
}

/// Another variable of the same type, in place of a variable or a constant.
const OTHER_VARIABLE: Rule = Rule {
    name: "other-variable",
    tier: Tier::Common,
    mistake: "wrong-value",
    example: "if total > «0 → start»: return",
    propose: other_variable,
};

fn other_variable(code: &Code, node: Node, edits: &mut Edits) {
    let ty = type_of(code, node);
    let is_variable = code.variable(node).is_some();
    if !is_value(code, node) || !(is_variable || ty == Type::INT || ty == Type::CHAR) {
        return;
    }
    let is_doubtful = !is_variable && !node.is(Construct::Number) && !node.is(Construct::Call);
    for other in code.visible(node).into_iter().filter(|other| could_stand_for(code, other.ty, ty)) {
        edits.replace(node, other).less_likely_if(is_doubtful);
    }
}

fn could_stand_for(code: &Code, new: Type, old: Type) -> bool {
    if code.idioms.semantics.checks_types {
        return new == old && old != Type::ANY;
    }
    let is_vague = |ty: Type| ty == Type::ANY || ty == Type::ANY.list();
    let is_set_for_list = old.is_list() && is_collection(new) && !new.is_list();
    new == old || is_set_for_list || (is_collection(new) == is_collection(old) && (is_vague(new) || is_vague(old)))
}

/// An item where its index was meant.
const INDEX_FOR_ITEM: Rule = Rule {
    name: "index-for-item",
    tier: Tier::Uncommon,
    mistake: "index-or-item",
    example: "seen.add(«nums[start] → start»)",
    propose: index_for_item,
};

fn index_for_item(code: &Code, node: Node, edits: &mut Edits) {
    let Some((whole, index)) = node.indexed() else { return };
    if is_read(code, node) && (type_of(code, node) == Type::INT || !code.idioms.semantics.checks_types) {
        edits.replace(node, if index.is(Construct::Slice) { whole } else { index });
    }
}

/// A place in a text, where the digit at that place was meant.
const DIGIT_FOR_INDEX: Rule = Rule {
    name: "digit-for-index",
    tier: Tier::Common,
    mistake: "index-or-item",
    example: "print(nums[«start → int(s[start])»])",
    propose: digit_for_index,
};

fn digit_for_index(code: &Code, node: Node, edits: &mut Edits) {
    let is_index = node.ancestors().take(2).any(|it| it.indexed().is_some_and(|(_, index)| index == node));
    if is_index && node.is(Construct::Name) && type_of(code, node) == Type::INT {
        let spell = code.idioms.spell;
        for text in code.visible_of(Type::TEXT, node) {
            edits.replace(node, spell.digit_in(&spell.item(text, node.text())));
        }
    }
}

/// A text is handed on without the letter that was chosen, or the letter without the text.
const JOIN_THE_TEXTS: Rule = Rule {
    name: "join-the-texts",
    tier: Tier::Uncommon,
    mistake: "wrong-value",
    example: "letter = s[0]\nprint(«s → s + letter»)",
    propose: join_the_texts,
};

fn join_the_texts(code: &Code, node: Node, edits: &mut Edits) {
    let is_text = |ty| ty == Type::TEXT || (ty == Type::CHAR && code.idioms.semantics.letters_are_texts);
    if node.passed_to().is_none() || !is_read(code, node) || !is_text(type_of(code, node)) {
        return;
    }
    for other in code.visible(node).into_iter().filter(|it| matches!(it.ty, Type::TEXT | Type::CHAR)) {
        edits.replace(node, format!("{node} + {other}"));
        edits.replace(node, format!("{other} + {node}")).less_likely_if(true);
    }
}

/// Two arguments, or a row and a column, the wrong way round.
const EXCHANGE_THE_ARGUMENTS: Rule = Rule {
    name: "exchange-the-arguments",
    tier: Tier::Common,
    mistake: "wrong-value",
    example: "«search(total, start) → search(start, total)»",
    propose: exchange_the_arguments,
};

fn exchange_the_arguments(code: &Code, node: Node, edits: &mut Edits) {
    let parts = match node.cell() {
        Some((_, row, column)) => vec![row, column],
        None => node.arguments(),
    };
    for (place, &first) in parts.iter().enumerate() {
        for &second in &parts[place + 1..] {
            if type_of(code, first) == type_of(code, second) {
                let splices = [Splice::of(first, second), Splice::of(second, first)];
                let exchanged = spliced(&splices, node.file_text(), node.range());
                edits.add(splices, first).about(node).needing(exchanged);
            }
        }
    }
}

/// Two numbers that are taken for each other all through a test, such as a height and a width.
const EXCHANGE_THE_NAMES: Rule = Rule {
    name: "exchange-the-names",
    tier: Tier::Common,
    mistake: "wrong-value",
    example: "if «start > 3 or total > start → total > 3 or start > total»: return",
    propose: exchange_the_names,
};

fn exchange_the_names(code: &Code, node: Node, edits: &mut Edits) {
    if node.tested_by().is_none() {
        return;
    }
    let is_number = |name: &Node| code.variable(*name).is_some_and(|it| it.ty == Type::INT);
    let uses: Vec<Node> = node.within().filter(is_number).collect();
    let names: BTreeSet<&str> = uses.iter().map(|name| name.text()).collect();
    for &one in &names {
        for &other in names.iter().filter(|&&other| one < other) {
            let exchanged = |name: &Node| match name.text() {
                text if text == one => Some(Splice::of(*name, other)),
                text if text == other => Some(Splice::of(*name, one)),
                _ => None,
            };
            let splices: Vec<Splice> = uses.iter().filter_map(exchanged).collect();
            edits.replace(node, spliced(&splices, node.file_text(), node.range()));
        }
    }
}

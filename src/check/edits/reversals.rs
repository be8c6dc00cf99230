//! The statements that might take back a change.

use super::usage::function_nodes;
use crate::check::code::{Code, Variable, changed_by, is_sequence, type_of, typed};
use crate::languages::idioms::Typed;
use crate::languages::tree::{Construct, Node, Part};
use crate::values::Type;

/// A change to a variable, and the statements that might reverse it, the likeliest first.
pub struct Reversal<'c, 'a> {
    pub variable: &'c Variable<'a>,
    pub ways: Vec<String>,
}

/// One for each variable that the statement changes.
pub fn reversals<'c, 'a>(code: &'c Code<'a>, statement: Node<'a>) -> Vec<Reversal<'c, 'a>> {
    let changes = match (taken_out(code, statement), statement.action()) {
        (Some(change), _) => vec![change],
        (None, Some(action)) => changes_of(code, action),
        (None, None) => Vec::new(),
    };
    let mut reversals = Vec::new();
    for (changed, ways) in changes {
        if let Some(variable) = code.subject(changed)
            && !ways.is_empty()
        {
            reversals.push(Reversal { variable, ways: ways.iter().map(|way| code.write.statement(way)).collect() });
        }
    }
    reversals
}

/// What is changed, and the ways to change it back.
type Change<'a> = (Node<'a>, Vec<String>);

/// As in `next = left.pop(i)`.
fn taken_out<'a>(code: &Code<'a>, statement: Node<'a>) -> Option<Change<'a>> {
    let taken = *code.declared_by(statement).first()?;
    let call = taken.value.filter(|call| call.calls_one_of(code.idioms.library.removers))?;
    let list = call.receiver()?;
    let spell = code.idioms.spell;
    let whole = typed(code, list);
    let ways = match call.arguments().first() {
        Some(index) => vec![spell.insert(&whole, index.text(), &taken.name)],
        None => vec![spell.add(&whole, &taken.name), spell.insert(&whole, "0", &taken.name)],
    };
    Some((list, ways))
}

fn changes_of<'a>(code: &Code<'a>, action: Node<'a>) -> Vec<Change<'a>> {
    let Some(&changed) = changed_by(action).first() else { return Vec::new() };
    if action.calls_one_of(code.idioms.library.swappers) || changed.is_in(Construct::Targets) {
        return vec![(changed, vec![action.to_string()])];
    }
    // What `path[length++] = item` needs undone is the length.
    if let Some((_, step)) = changed.indexed().filter(|(_, index)| index.is(Construct::Increment)) {
        return changes_of(code, step);
    }
    match action.construct() {
        Construct::Call => vec![(changed, reverse_call(code, action, changed))],
        Construct::Increment => {
            let sign = if action.text().contains("++") { '-' } else { '+' };
            vec![(changed, vec![code.idioms.spell.step(changed.text(), sign)])]
        }
        _ => {
            // Each link of `a = b = true` has a target of its own.
            let links: Vec<_> = std::iter::successors(action.assignment(), |(.., value)| value.assignment()).collect();
            let Some(&(.., value)) = links.last() else { return Vec::new() };
            links.iter().map(|&(target, sign, _)| (target, reverse_assignment(code, target, sign, value))).collect()
        }
    }
}

pub fn reverse_call(code: &Code, call: Node, list: Node) -> Vec<String> {
    let spell = code.idioms.spell;
    let mut whole = typed(code, list);
    // In `text.append(a).append(b)` it is the text that grows.
    if list.calls_one_of(code.idioms.library.adders)
        && let Some(variable) = code.subject(list)
    {
        whole = variable.typed.clone();
    }
    let argument = call.arguments().pop().map(Node::text);
    match argument {
        Some(item) if call.calls_one_of(code.idioms.library.adders) => {
            let old_length = spell.length(&whole);
            let mut ways = spell.take_back(&whole, call.called_name(), item);
            let kept = code.visible(call).into_iter().find(|it| it.value.map(|it| it.to_string()) == old_length);
            if whole.ty == Type::TEXT
                && let Some(kept) = kept
                && let Some(length) = old_length
            {
                let back_to_kept = ways.first().map(|way| way.replace(&format!("{length} - 1"), &kept.name));
                ways.splice(0..0, back_to_kept);
            }
            ways
        }
        _ if call.calls_one_of(code.idioms.library.removers) => {
            let items: Vec<String> = argument.map(String::from).into_iter().chain(likely_items(code, call)).collect();
            let mut ways: Vec<String> = items.iter().map(|item| spell.add(&whole, item)).collect();
            if let Some(index) = argument
                && whole.ty.is_list()
            {
                ways.extend(items.iter().map(|item| spell.insert(&whole, index, item)));
            }
            if let Some(index) = argument
                && let Some(kept) = kept_item(code, call, &whole, index)
            {
                ways.insert(0, spell.insert(&whole, index, &kept.name));
            }
            ways
        }
        _ => Vec::new(),
    }
}

/// The variable that holds the item at this index: it was read from there, or the loop lists both.
fn kept_item<'c, 'a>(code: &'c Code<'a>, place: Node, list: &Typed, index: &str) -> Option<&'c Variable<'a>> {
    let item = code.idioms.spell.item(list, index);
    let is_listed_with_index = |variable: &Variable| {
        let items = variable.declaration.part(Part::Items);
        let is_of_list =
            items.is_some_and(|it| it.calls_one_of(code.idioms.library.enumerators) && it.mentions(&list.name));
        is_of_list && variable.name != index
    };
    code.visible(place)
        .into_iter()
        .find(|it| it.value.is_some_and(|value| value.text() == item) || is_listed_with_index(it))
}

/// What may have been taken out of a list: the loop's own item, or one of the nearest variables.
fn likely_items(code: &Code, place: Node) -> Vec<String> {
    const NEAREST: usize = 3;
    let visible = code.visible(place);
    let Some(counter) = visible.first() else { return Vec::new() };
    let lists = visible.iter().filter(|it| it.ty == Type::INTS);
    let items = lists.map(|list| code.idioms.spell.item(list, &counter.name));
    items.chain(visible.iter().take(NEAREST).map(|it| it.name.clone())).collect()
}

fn reverse_assignment(code: &Code, target: Node, sign: &str, value: Node) -> Vec<String> {
    let ty = type_of(code, target);
    let grows = is_sequence(ty) || (ty == Type::CHAR && code.idioms.semantics.letters_are_texts);
    let shorten = |method, more: Node| code.idioms.spell.take_back(&typed(code, target), method, more.text());
    // The `+ x` of `total = total + x`.
    let gain = value.operation().filter(|(old, ..)| old.text() == target.text());
    match (sign, gain) {
        ("+=", _) if grows => shorten(sign, value),
        ("+=", _) => vec![format!("{target} -= {value}")],
        ("-=", _) => vec![format!("{target} += {value}")],
        ("|=" | "^=", _) => vec![format!("{target} ^= {value}")],
        ("=", Some((_, "+", more))) if grows => shorten("+", more),
        ("=", Some((_, "+", more))) => vec![format!("{target} -= {more}")],
        ("=", Some((_, "-", less))) => vec![format!("{target} += {less}")],
        ("=", _) => {
            let others = earlier_values(code, target, value).into_iter().filter(|old| old != value.text());
            others.map(|old| format!("{target} = {old}")).collect()
        }
        _ => Vec::new(),
    }
}

/// What a variable or a cell may have held before it was given this value.
fn earlier_values(code: &Code, cell: Node, value: Node) -> Vec<String> {
    if value.is(Construct::Bool) {
        return vec![code.write.truth(value.text() == code.write.truth(false)).into()];
    }
    if !cell.is(Construct::Index) && !value.is(Construct::Number) {
        return Vec::new();
    }
    let is_the_cell = |node: Node| node.text() == cell.text();
    let copies = code.visible(cell).into_iter().filter(|it| it.value.is_some_and(is_the_cell));
    let mut values: Vec<String> = copies.map(|it| it.name.clone()).collect();
    if value.is(Construct::Number) {
        values.push(if value.text() == "0" { "1" } else { "0" }.into());
        return values;
    }
    let comparisons = function_nodes(cell).filter_map(Node::operation);
    values.extend(comparisons.filter(|&(left, ..)| is_the_cell(left)).map(|(.., right)| right.to_string()));
    if type_of(code, cell) == Type::INT {
        values.extend(["0".into(), "-1".into()]);
    } else if cell.cell().is_some() || code.idioms.semantics.letters_are_texts {
        // The letter with which the author fills an empty board, and the usual one.
        let letters = code.nodes.iter().filter(|it| it.is(Construct::Char) || it.is(Construct::Text));
        values.push(code.write.character('.'));
        values.extend(letters.filter(|&&it| type_of(code, it) == Type::CHAR).map(Node::to_string));
    }
    values
}

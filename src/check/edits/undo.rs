//! A choice that is not undone, is undone wrongly, or is undone without having been made.

use tree_sitter::Node;

use super::placing::neighbours;
use super::{Edits, Fault, Splice};
use crate::check::code::{Code, Construct, Constructs, Declared, Sort};
use crate::syntax::Syntax;
use crate::traced::nodes::{children, first_line};

pub const ADDING: &[&str] =
    &["append", "push_back", "emplace_back", "add", "addLast", "push", "offer", "insert", "extend"];
const REMOVING: &[&str] =
    &["pop", "pop_back", "remove", "removeLast", "pollLast", "discard", "erase", "popleft", "poll", "removeFirst"];

/// A change to a variable, and the statements that might reverse it, the likeliest first.
struct Reversal {
    name: String,
    ways: Vec<String>,
}

impl<'a> Edits<'_, 'a> {
    pub(super) fn undoing(&mut self) {
        let code = self.code;
        for statement in code.statements() {
            let (before, after) = neighbours(statement);
            for reversal in code.reversals(statement) {
                if let Some(&search) = after.iter().find(|&&it| code.recurses_in(it)) {
                    self.missing_undo(statement, search, &reversal);
                } else if let Some(&search) = before.iter().rfind(|&&it| code.recurses_in(it)) {
                    for way in &reversal.ways {
                        self.add([code.before(search, way)], search, 19, Fault::Incomplete);
                    }
                }
            }
        }
        for search in code.statements().filter(|&it| code.recurses_in(it)) {
            self.nothing_undone(search);
            self.nothing_marked(search);
            self.changed_in_argument(search);
        }
        code.all(Construct::If).for_each(|test| self.never_added(test));
    }

    fn missing_undo(&mut self, change: Node<'a>, search: Node<'a>, Reversal { name, ways }: &Reversal) {
        let code = self.code;
        let later: Vec<Node> =
            neighbours(change).1.into_iter().flat_map(|it| code.within(it)).filter(|it| it.is_statement()).collect();
        let fault = Fault::NotUndone(name.clone(), first_line(change));
        self.handed_on(change, search, &fault);
        for (undo, rank) in ways.iter().zip(0..) {
            let mut add =
                |splice, cost: u32| self.add([splice], place_of_undo(search), cost + rank.min(3), fault.clone());
            add(code.undone_after(search, undo), 10);
            neighbours(search).1.into_iter().filter(|it| !it.is_jump()).for_each(|it| add(code.after(it, undo), 20));
            for &statement in &later {
                if statement.is_jump() {
                    self.add([code.before(statement, undo)], statement, 21 + rank.min(3), fault.clone());
                } else if statement.is(Construct::Simple)
                    && !code.recurses_in(statement)
                    && code.text(statement) != undo
                {
                    let is_same = code.within(statement).any(|it| code.text(it) == name);
                    let cost = if is_same { 8 } else { 24 } + rank.min(3);
                    self.add([code.instead(statement, undo)], statement, cost, Fault::BadUndo(name.clone()));
                }
            }
        }
    }

    /// `path += [x]` before a call need not be undone if the call gets `path + [x]` instead.
    fn handed_on(&mut self, change: Node<'a>, search: Node<'a>, fault: &Fault) {
        let code = self.code;
        let Some([name, sign, value]) =
            change.named_child(0).and_then(Node::sides).map(|it| it.map(|it| code.text(it)))
        else {
            return;
        };
        let sum = sign
            .strip_suffix('=')
            .filter(|it| !it.is_empty())
            .map_or(value.into(), |it| format!("{name} {it} {value}"));
        let arguments = code.within(search).flat_map(Node::arguments).filter(|&it| code.text(it) == name);
        let splices = arguments.map(|it| Splice::of(it, &sum)).chain([code.deleted(change)]);
        self.add(Vec::from_iter(splices), change, 31, fault.clone());
    }

    fn nothing_undone(&mut self, search: Node<'a>) {
        let code = self.code;
        let changes: Vec<Node> =
            neighbours(search).0.into_iter().filter(|&it| !code.reversals(it).is_empty()).collect();
        let reversals: Vec<Reversal> = changes.iter().rev().flat_map(|&it| code.reversals(it)).collect();
        // The changes of one statement, as in `a = b = true`.
        for &change in &changes {
            if let several @ [first, _, ..] = &code.reversals(change)[..] {
                let all = Vec::from_iter(several.iter().filter_map(|it| it.ways.first()).map(String::as_str));
                self.add(
                    [code.undone_after(search, &all.join("\n"))],
                    place_of_undo(search),
                    22,
                    Fault::NotUndone(first.name.clone(), first_line(change)),
                );
            }
        }
        if let [_, .., first] = &reversals[..] {
            let all: Vec<&str> = reversals.iter().filter_map(|it| it.ways.first()).map(String::as_str).collect();
            self.add(
                [code.undone_after(search, &all.join("\n"))],
                place_of_undo(search),
                23,
                Fault::NotUndone(first.name.clone(), first_line(changes[0])),
            );
        }
    }

    /// As in `search(text.append('('))`.
    fn changed_in_argument(&mut self, search: Node<'a>) {
        let code = self.code;
        for change in search.named_child(0).into_iter().flat_map(Node::arguments) {
            let Some((list, whole)) = change.receiver().and_then(|it| Some((it, code.subject(it)?))) else { continue };
            for undo in code.reverse_call(change, list) {
                let splice = code.undone_after(search, &code.statement(&undo));
                self.add([splice], search, 12, Fault::NotUndone(whole.name.clone(), first_line(change)));
            }
        }
    }

    /// A set is asked whether it holds a value that nothing puts into it.
    fn never_added(&mut self, branch: Node<'a>) {
        let code = self.code;
        for node in branch.test().into_iter().flat_map(|test| code.within(test)) {
            let asked = node.sides().map(|[item, _, set]| (set, item)).or(node.receiver().zip(node.arguments().pop()));
            let Some((set, item)) = asked.filter(|&(set, _)| code.sort_of(set) == Sort::Set) else { continue };
            let [add, remove] = [code.pick("add", "insert", "add"), code.pick("remove", "erase", "remove")]
                .map(|method| code.statement(&format!("{}.{method}({})", code.text(set), code.text(item))));
            let (after, inside) = (neighbours(branch).1, branch.body());
            for search in after.into_iter().chain(inside).filter(|&it| code.recurses_in(it)) {
                self.add([code.before(search, &add)], branch, 22, Fault::Incomplete);
                self.add(
                    [code.before(search, &add), code.undone_after(search, &remove)],
                    search,
                    32,
                    Fault::Incomplete,
                );
            }
        }
    }

    /// A choice is never marked as taken, nor unmarked.
    fn nothing_marked(&mut self, search: Node<'a>) {
        let code = self.code;
        let Some(block) = search.parent().filter(|it| it.is(Construct::Block)) else { return };
        let is_cell = |it: &Node<'a>| it.indexed().is_some_and(|[row, _]| row.is(Construct::Index));
        for mark in code.within(block).filter(|it| it.is(Construct::Index) && it.start_byte() < search.start_byte()) {
            let text = code.text(mark);
            let [set, clear] = match code.sort_of(mark) {
                Sort::Bool => [true, false].map(|value| code.statement(&format!("{text} = {}", code.truth(value)))),
                Sort::Char if is_cell(&mark) => {
                    let keep = code.statement(&format!("{}kept = {text}", code.pick("", "char ", "char ")));
                    let hide = code.statement(&format!("{text} = {}", code.character('#')));
                    [format!("{keep}\n{hide}"), code.statement(&format!("{text} = kept"))]
                }
                _ => continue,
            };
            let splices = vec![code.before(search, &set), code.undone_after(search, &clear)];
            self.add(code.as_one(splices, block), search, 42, Fault::Incomplete);
        }
    }
}

/// Where an undo is missed: among the others, or else at the call that it should follow.
fn place_of_undo(search: Node) -> Node {
    neighbours(search).1.first().copied().filter(|it| it.is(Construct::Simple)).unwrap_or(search)
}

impl<'a> Code<'a> {
    /// Where the search's result is returned at once, it is kept while the choice is undone.
    fn undone_after(&self, search: Node<'a>, undo: &str) -> Splice {
        let Some(result) = search.named_child(0).filter(|_| search.is(Construct::Return)) else {
            return self.after(search, undo);
        };
        let keep = self.statement(&format!("{}outcome = {}", self.pick("", "auto ", "var "), self.lifted(result)));
        self.instead(search, &format!("{keep}\n{undo}\n{}", self.statement("return outcome")))
    }

    fn reversals(&self, statement: Node<'a>) -> Vec<Reversal> {
        let Some(action) = statement.named_child(0) else {
            return Vec::new();
        };
        let reversal = |changed: Node<'a>, ways: Vec<String>| {
            let name = self.subject(changed)?.name.clone();
            (!ways.is_empty()).then(|| Reversal { name, ways: ways.iter().map(|way| self.statement(way)).collect() })
        };
        if let Some((taken, call)) = self.takes_out(statement) {
            let list = call.receiver().unwrap_or(call);
            let name = self.text(list);
            let ways = match call.arguments().first().map(|&it| self.text(it)) {
                Some(at) => vec![format!("{name}.{}({at}, {taken})", self.pick("insert", "insert", "add"))],
                None => {
                    ["append", "appendleft", "addFirst", "offer"].map(|add| format!("{name}.{add}({taken})")).into()
                }
            };
            return Vec::from_iter(reversal(list, ways));
        }
        let again = || vec![self.text(action).into()];
        let found = match (action.construct(), action.receiver()) {
            _ if !statement.is(Construct::Simple) => None,
            (Construct::Call, _) if self.called_name(action) == "swap" => {
                action.arguments().first().map(|&it| reversal(it, again()))
            }
            (Construct::Call, Some(list)) => Some(reversal(list, self.reverse_call(action, list))),
            (Construct::Increment, _) => {
                let sign = if self.text(action).contains("++") { "--" } else { "++" };
                action.named_child(0).map(|it| reversal(it, vec![format!("{}{sign}", self.text(it))]))
            }
            (Construct::Assignment, _) => {
                // Each link of `a = b = true` has a target of its own.
                let links: Vec<[Node; 3]> = std::iter::successors(action.sides(), |[.., it]| {
                    it.sides().filter(|_| it.is(Construct::Assignment))
                })
                .collect();
                let Some(&[.., value]) = links.last() else { return Vec::new() };
                let of_link = |&[target, sign, _]: &[Node<'a>; 3]| match target.kind() {
                    "pattern_list" => reversal(*children(target).first()?, again()),
                    _ => reversal(target, self.reverse_assignment(target, self.text(sign), value)),
                };
                return links.iter().filter_map(of_link).collect();
            }
            _ => None,
        };
        Vec::from_iter(found.flatten())
    }

    /// The variable and the call of `next = left.pop(i)`.
    fn takes_out(&self, statement: Node<'a>) -> Option<(&str, Node<'a>)> {
        let taken =
            self.declared.iter().find(|it| it.node == statement || Some(it.node) == statement.named_child(0))?;
        let is_removal = |call: &Node| REMOVING.contains(&self.called_name(*call)) && call.receiver().is_some();
        Some((&taken.name, taken.value.filter(is_removal)?))
    }

    fn reverse_call(&self, call: Node<'a>, list: Node<'a>) -> Vec<String> {
        let (method, name, sort) = (self.called_name(call), self.text(list), self.sort_of(list));
        let item = call.arguments().last().map(|&it| self.text(it));
        let is_set = sort == Sort::Set || (method == "add" && self.syntax == Syntax::Python) || method == "insert";
        match (item, self.subject(list)) {
            (Some(item), _) if ADDING.contains(&method) && is_set => {
                vec![format!("{name}.{}({item})", self.pick("remove", "erase", "remove"))]
            }
            (Some(item), Some(whole)) if ADDING.contains(&method) => self.shortenings(whole, name, method, item),
            _ if REMOVING.contains(&method) => {
                let add = if sort == Sort::Set {
                    self.pick("add", "insert", "add")
                } else {
                    self.pick("append", "push_back", "add")
                };
                let visible = self.visible(call);
                let numbers = visible.iter().filter(|it| it.sort == Sort::Number.list());
                let items = numbers.flat_map(|list| visible.first().map(|turn| self.item(list, &turn.name)));
                let near = visible.iter().take(3).map(|it| it.name.clone());
                let items: Vec<String> = item.map(String::from).into_iter().chain(items).chain(near).collect();
                let back_in = item.into_iter().flat_map(|at| items.iter().map(move |it| (at, it)));
                let back_in =
                    back_in.map(|(at, it)| format!("{name}.{}({at}, {it})", self.pick("insert", "insert", "add")));
                items.iter().map(|it| format!("{name}.{add}({it})")).chain(back_in).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The ways to take `item` off the end of a list or a text again.
    fn shortenings(&self, whole: &Declared, name: &str, method: &str, item: &str) -> Vec<String> {
        let is_text = whole.sort == Sort::Text;
        let whole_item = if item.contains(" + ") { format!("({item})") } else { item.into() };
        match self.syntax {
            Syntax::Python if is_text => {
                vec![format!("{name} = {name}[:-1]"), format!("{name} = {name}[:-len({item})]")]
            }
            _ if method == "push" || self.syntax == Syntax::Python => vec![format!("{name}.pop()")],
            Syntax::Cpp if is_text => {
                vec![format!("{name}.pop_back()"), format!("{name}.resize({name}.size() - {whole_item}.size())")]
            }
            Syntax::Cpp => vec![format!("{name}.pop_back()")],
            _ if is_text => {
                let name = &whole.name;
                let lengths = ["1".into(), format!("{whole_item}.length()")].into_iter();
                let kept = self
                    .declared
                    .iter()
                    .filter(|it| it.value.is_some_and(|value| self.text(value) == self.length(whole)));
                let lengths = kept.map(|it| it.name.clone()).chain(lengths.map(|it| format!("{name}.length() - {it}")));
                lengths.map(|length| format!("{name}.setLength({length})")).collect()
            }
            _ if whole.type_name.contains("Deque") => vec![format!("{name}.removeLast()")],
            _ => vec![format!("{name}.remove({name}.size() - 1)")],
        }
    }

    fn reverse_assignment(&self, target: Node<'a>, sign: &str, value: Node<'a>) -> Vec<String> {
        let (name, text) = (self.text(target), self.text(value));
        let values = match (sign, self.variable(target).filter(|it| it.sort.is_sequence())) {
            ("+=", Some(whole)) => return self.shortenings(whole, name, sign, text),
            ("+=", _) => return vec![format!("{name} -= {text}")],
            ("-=", _) => return vec![format!("{name} += {text}")],
            ("|=" | "^=", _) => return vec![format!("{name} ^= {text}")],
            ("=", _) if value.is(Construct::Bool) => vec![self.truth(text == self.truth(false)).into()],
            ("=", _) if value.is(Construct::Number) => vec![u8::from(text == "0").to_string()],
            ("=", _) if target.is(Construct::Index) => self.earlier_values(target),
            // `total = total + x`.
            ("=", whole)
                if let Some([old, sign, more]) = value.sides()
                    && self.text(old) == name =>
            {
                let more = self.text(more);
                return match whole {
                    Some(whole) => self.shortenings(whole, name, "+=", more),
                    None => vec![format!("{name} {}= {more}", if self.text(sign) == "+" { "-" } else { "+" })],
                };
            }
            _ => Vec::new(),
        };
        values.iter().filter(|&it| it != text).map(|value| format!("{name} = {value}")).collect()
    }

    /// What a cell may have held: a copy that was kept, what it was compared with, or a usual mark.
    fn earlier_values(&self, cell: Node<'a>) -> Vec<String> {
        let is_cell = |node: Node| self.text(node) == self.text(cell);
        let kept = self.visible(cell).into_iter().filter(|it| it.value.is_some_and(is_cell)).map(|it| it.name.clone());
        let operations =
            self.function_of(cell).into_iter().flat_map(|it| self.within(it)).filter(|it| it.is(Construct::Binary));
        let compared = operations
            .filter_map(Node::sides)
            .filter(|sides| is_cell(sides[0]))
            .map(|sides| self.text(sides[2]).into());
        let marks = if self.sort_of(cell) == Sort::Number {
            vec!["0".into(), "-1".into()]
        } else {
            ['.', '#', 'Q'].map(|it| self.character(it)).into()
        };
        kept.chain(compared).chain(marks).collect()
    }
}

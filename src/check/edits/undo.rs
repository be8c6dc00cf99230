//! A choice that is not undone, is undone wrongly, or is undone without having been made.

use tree_sitter::Node;

use super::placing::neighbours;
use super::reversals::Reversal;
use super::{Edits, Fault, Splice};
use crate::check::code::{Code, Construct, Constructs, Sort};
use crate::traced::nodes::first_line;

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
            let after = neighbours(branch).1;
            let inside = branch.body();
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
}

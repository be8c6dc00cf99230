//! The statements that might take back a change.

use tree_sitter::Node;

use crate::check::code::{Code, Construct, Constructs, Declared, Sort};
use crate::syntax::Syntax;
use crate::traced::nodes::children;

pub const ADDING: &[&str] =
    &["append", "push_back", "emplace_back", "add", "addLast", "push", "offer", "insert", "extend"];
const REMOVING: &[&str] =
    &["pop", "pop_back", "remove", "removeLast", "pollLast", "discard", "erase", "popleft", "poll", "removeFirst"];

/// A change to a variable, and the statements that might reverse it, the likeliest first.
pub struct Reversal {
    pub name: String,
    pub ways: Vec<String>,
}

impl<'a> Code<'a> {
    pub(super) fn reversals(&self, statement: Node<'a>) -> Vec<Reversal> {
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

    pub(super) fn reverse_call(&self, call: Node<'a>, list: Node<'a>) -> Vec<String> {
        let method = self.called_name(call);
        let name = self.text(list);
        let sort = self.sort_of(list);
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
        let name = self.text(target);
        let text = self.text(value);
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

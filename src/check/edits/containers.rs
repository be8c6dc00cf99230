//! A container that is used by the wrong method, is too small, is not sorted, or is missing.

use tree_sitter::Node;

use super::{Edits, Fault, Splice};
use crate::check::code::{Construct, Constructs, Declared, Sort};
use crate::syntax::Syntax;

/// Functions that are taken for one another.
const CONFUSED: &[&[&str]] = &[
    &["append", "extend"],
    &["any", "all"],
    &["min", "max"],
    &["front", "back"],
    &["pop", "popleft"],
    &["append", "appendleft"],
    &["push_back", "push_front"],
    &["getFirst", "getLast"],
    &["peek", "peekLast"],
    &["add", "addFirst"],
    &["addLast", "addFirst"],
    &["add", "addAll"],
    &["poll", "pollLast"],
    &["removeFirst", "removeLast"],
    &["combinations", "permutations"],
    &["add", "push"],
    &["pop", "remove", "removeLast"],
    &["peek", "poll"],
    &["put", "putIfAbsent"],
    &["startswith", "endswith"],
];

impl<'a> Edits<'_, 'a> {
    pub(super) fn containers(&mut self) {
        let code = self.code;
        for &node in &code.nodes {
            self.other_methods(node);
            self.larger_sizes(node);
            if node.is_loop() && code.recurses_in(node) {
                self.values_tried(node);
            }
        }
        self.sorting();
    }

    fn other_methods(&mut self, call: Node<'a>) {
        let code = self.code;
        let Some(callee) = call.callee() else { return };
        for group in CONFUSED.iter().filter(|group| group.contains(&code.text(callee))) {
            group.iter().for_each(|&other| self.replace(callee, other, 26));
        }
        let text = code.text(call);
        let arguments = call.arguments();
        match (code.text(callee), call.receiver().map(|it| code.text(it)), &arguments[..]) {
            ("pop", Some(list), _) => {
                ["", "0"].iter().for_each(|at| self.replace(call, format!("{list}.pop({at})"), 22))
            }
            ("sort" | "sorted", ..) if code.syntax == Syntax::Python => {
                let comma = if arguments.is_empty() { "" } else { ", " };
                self.replace(call, format!("{}{comma}reverse=True)", text.strip_suffix(')').unwrap_or(text)), 24);
            }
            ("range", None, [end]) => {
                for start in code
                    .visible(call)
                    .iter()
                    .filter(|it| it.sort == Sort::Number)
                    .map(|it| it.name.as_str())
                    .chain(["1"])
                {
                    self.replace(call, format!("range({start}, {})", code.text(*end)), 24);
                    self.replace(call, format!("range({start}, {} + 1)", code.text(*end)), 32);
                }
            }
            ("enumerate", None, &[list]) => {
                for start in code.visible(call).iter().filter(|it| it.sort == Sort::Number).map(|it| &it.name) {
                    self.replace(call, format!("enumerate({}, {start})", code.text(list)), 24);
                }
            }
            ("reversed", None, &[list]) => self.replace(call, format!("{}[::-1]", code.text(list)), 20),
            ("startswith" | "startsWith", Some(whole), &[word]) => {
                for start in code.visible(call).iter().filter(|it| it.sort == Sort::Number).map(|it| &it.name) {
                    self.replace(call, format!("{whole}.{}({}, {start})", code.text(callee), code.text(word)), 24);
                }
            }
            // A wrapper that is not wanted, such as `sorted`, `set` or `abs`.
            (_, None, [inner]) if code.called(call).is_none() && code.syntax == Syntax::Python => {
                self.replace(call, code.text(*inner), 39)
            }
            _ => {}
        }
    }

    /// C++'s `vector<bool> seen(n)` parses as a function that takes an `n`, so the edits of values miss it.
    fn larger_sizes(&mut self, size: Node<'a>) {
        let code = self.code;
        let text = self.code.text(size);
        let block = size.ancestors().find(|it| it.is(Construct::Block));
        if let Some(block) = block.filter(|_| size.kind() == "parameter_declaration" && code.variable(size).is_some()) {
            for larger in [format!("{text} + 1"), format!("2 * {text}")] {
                self.add(code.as_one(vec![Splice::of(size, larger)], block), size, 21, Fault::Value);
            }
        }
    }

    /// A loop that does not remember which values it has tried.
    fn values_tried(&mut self, looping: Node<'a>) {
        let code = self.code;
        let (Some((turn, _)), Some(&first), Some(block)) =
            (code.turn_of(looping), looping.body().first(), looping.parent())
        else {
            return;
        };
        for list in code
            .parameters(code.entry)
            .into_iter()
            .chain(code.visible(first))
            .filter(|it| it.sort == Sort::Number.list())
        {
            let value = code.item(list, &turn.name);
            let skip = code.statement("continue");
            let guard = code.pick(
                format!("{}\ntried.add({value})", code.if_then(&format!("{value} in tried"), &skip)),
                code.if_then(&format!("!tried.insert({value}).second"), &skip),
                code.if_then(&format!("!tried.add({value})"), &skip),
            );
            let set = code.pick("tried = set()", "set<int> tried;", "Set<Integer> tried = new HashSet<>();");
            self.add(
                code.as_one(vec![code.before(looping, set), code.before(first, &guard)], block),
                looping,
                52,
                Fault::Unguarded,
            );
        }
    }

    fn sorting(&mut self) {
        let code = self.code;
        let body: Vec<Node> =
            code.entry.body().into_iter().filter(|&it| it.is_statement() && !code.is_remark(it)).collect();
        let starts_search = |it: &&Node<'a>| it.is_loop() || code.calls_own(**it);
        for list in code.parameters(code.entry).into_iter().filter(|it| matches!(it.sort, Sort::List(_))) {
            let name = &list.name;
            let java = if list.is_array() {
                format!("Arrays.sort({name})")
            } else {
                format!("{name}.sort((a, b) -> a.get(1).compareTo(b.get(1)))")
            };
            let upward = code.pick(format!("{name}.sort()"), format!("sort({name}.begin(), {name}.end())"), java);
            let downward = code.pick(
                Some(format!("{name}.sort(reverse=True)")),
                Some(format!("sort({name}.rbegin(), {name}.rend())")),
                None,
            );
            // Where the author does sort, but the wrong thing or in the wrong way, that is the line to look at.
            let own_sort = code.all(Construct::Call).find(|&it| code.called_name(it).starts_with("sort"));
            for (sort, cost) in [(upward, 17)].into_iter().chain(downward.map(|it| (it, 28))) {
                let cost = if own_sort.is_some() { cost + 20 } else { cost };
                for (&place, later) in body.iter().find(starts_search).into_iter().chain(body.first()).zip(0..) {
                    self.add(
                        [code.before(place, &code.statement(&sort))],
                        own_sort.unwrap_or(place),
                        cost + later,
                        Fault::Unsorted(name.clone()),
                    );
                }
            }
        }
        // A route that is built from its end.
        let result = body
            .last()
            .filter(|it| it.is(Construct::Return))
            .and_then(|&it| Some((it, code.variable(it.named_child(0)?)?)));
        if let Some((last, Declared { name, .. })) = result.filter(|(_, it)| it.sort == Sort::Text.list()) {
            let reverse = code.pick(
                format!("{name}.reverse()"),
                format!("reverse({name}.begin(), {name}.end())"),
                format!("Collections.reverse({name})"),
            );
            self.add([code.before(last, &code.statement(&reverse))], last, 30, Fault::Incomplete);
        }
    }
}

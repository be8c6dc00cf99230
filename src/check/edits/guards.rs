//! The tests that a search may lack. Each says when a choice is out.

use tree_sitter::Node;

use crate::check::code::{Code, Construct, Constructs, Declared, Sort};
use crate::syntax::Syntax;
use crate::traced::nodes::children;

pub struct Guard {
    pub test: String,
    pub opposite: String,
    pub cost: u32,
}

/// The guards that make sense at one place.
struct Guards<'c, 'a> {
    code: &'c Code<'a>,
    place: Node<'a>,
    visible: Vec<&'c Declared<'a>>,
    found: Vec<Guard>,
}

impl<'a> Code<'a> {
    pub(super) fn guards_at(&self, place: Node<'a>) -> Vec<Guard> {
        let mut guards = Guards { code: self, place, visible: self.visible(place), found: Vec::new() };
        guards.comparisons();
        guards.next_amounts();
        guards.absent_keys();
        if self.source.text.contains("partition") {
            guards.palindromes();
        }
        guards.edges_of_a_grid();
        if self.all(Construct::Text).chain(self.all(Construct::Char)).any(|it| self.text(it).contains('.')) {
            guards.parts_of_an_address();
        }
        if let Some((turn, first)) = place.ancestors().find(|it| it.is_loop()).and_then(|it| self.turn_of(it)) {
            guards.repeats(&turn.name, first);
            guards.taken_before(&turn.name);
        }
        guards.marked();
        // A function that only says yes or no is where its author keeps the tests.
        if self.function_of(place).is_some_and(|it| it != self.entry && !self.calls_own(it)) {
            guards.found.iter_mut().for_each(|guard| guard.cost -= 5);
        }
        guards.found
    }

    /// A loop's variable, and what it starts from.
    pub(super) fn turn_of(&self, looping: Node<'a>) -> Option<(&Declared<'a>, &'a str)> {
        let turn = self.declared.iter().find(|it| it.node == looping || it.node.parent() == Some(looping))?;
        let range = looping.part(&["right"]).map(Node::arguments).filter(|arguments| arguments.len() > 1);
        Some((turn, turn.value.or(range.map(|arguments| arguments[0])).map_or("0", |it| self.text(it))))
    }
}

impl<'c, 'a> Guards<'c, 'a> {
    fn add(&mut self, test: String, cost: u32) {
        self.found.push(Guard { opposite: self.code.not(&test), test, cost });
    }

    fn compare(&mut self, left: &str, sign: &str, right: &str, cost: u32) {
        let signs = [["<", ">="], [">", "<="], ["==", "!="]];
        let opposite = signs.iter().find_map(|pair| pair.iter().position(|&it| it == sign).map(|at| pair[1 - at]));
        let [test, opposite] = [sign, opposite.unwrap_or(sign)].map(|sign| format!("{left} {sign} {right}"));
        self.found.push(Guard { test, opposite, cost });
    }

    fn those(&self, is_wanted: impl Fn(&Sort) -> bool) -> Vec<&'c Declared<'a>> {
        self.visible.iter().copied().filter(|it| is_wanted(&it.sort) && self.code.has_length(it)).collect()
    }

    fn comparisons(&mut self) {
        let numbers: Vec<String> = self.those(|sort| *sort == Sort::Number).iter().map(|it| it.name.clone()).collect();
        let lengths: Vec<String> = self.those(Sort::is_sequence).iter().map(|it| self.code.length(it)).collect();
        for number in &numbers {
            for (sign, cost) in [("<", 41), ("<=", 52), ("==", 55), ("!=", 55)] {
                self.compare(number, sign, "0", cost);
            }
            for other in numbers.iter().filter(|&other| other != number) {
                for (sign, cost) in [(">", 46), (">=", 60), ("!=", 60), ("==", 72)] {
                    self.compare(number, sign, other, cost);
                }
            }
            for length in &lengths {
                for (sign, cost) in [(">=", 45), ("!=", 51), (">", 68), ("<", 75)] {
                    self.compare(number, sign, length, cost);
                }
            }
        }
        for length in &lengths {
            for (sign, number, cost) in [("==", "0", 42), ("<", "2", 48)] {
                self.compare(length, sign, number, cost);
            }
        }
        // A total that cannot be shared out.
        for division in self.code.nodes.iter().filter(|it| it.is(Construct::Binary)).filter_map(|it| it.sides()) {
            if let [total, "/" | "//", parts] = division.map(|it| self.code.text(it)) {
                self.compare(&format!("{total} % {parts}"), "!=", "0", 44);
            }
        }
    }

    /// What the search works out for its next step may be past a bound.
    fn next_amounts(&mut self) {
        let code = self.code;
        for amount in code.amounts_at(self.place) {
            self.compare(&amount, "<", "0", 54);
            for list in self.those(|sort| matches!(sort, Sort::Text) || *sort == Sort::Number.list()) {
                let is_index = code.source.text.contains(&code.item(list, &amount));
                let (sign, cost) = if is_index { (">=", 37) } else { (">", 53) };
                self.compare(&amount, sign, &code.length(list), cost);
            }
            for number in self.those(|sort| *sort == Sort::Number).iter().filter(|it| !amount.contains(&it.name)) {
                self.compare(&amount, ">", &number.name, if amount.contains('[') { 51 } else { 73 });
            }
        }
    }

    /// A map is asked for a key that it may not have.
    fn absent_keys(&mut self) {
        let code = self.code;
        for node in code.function_of(self.place).into_iter().flat_map(|it| code.within(it)) {
            let got = node.receiver().zip(node.arguments().pop()).filter(|_| code.called_name(node) == "get");
            let Some((map, key)) = got.or(node.indexed().map(Into::into)) else { continue };
            if code.sort_of(map) == Sort::Map && code.syntax != Syntax::Cpp {
                let [map, key] = [map, key].map(|it| code.text(it));
                let opposite = code.pick(format!("{key} in {map}"), String::new(), format!("{map}.containsKey({key})"));
                self.found.push(Guard { test: code.not(&opposite), opposite, cost: 32 });
            }
        }
    }

    /// The cells that the function reads, by row and column.
    fn cells(&self) -> Vec<[Node<'a>; 3]> {
        let cell =
            |node: Node<'a>| node.indexed().and_then(|[line, col]| line.indexed().map(|[grid, row]| [grid, row, col]));
        self.code.function_of(self.place).into_iter().flat_map(|it| self.code.within(it)).filter_map(cell).collect()
    }

    fn edges_of_a_grid(&mut self) {
        let code = self.code;
        let or = self.code.or();
        for [grid, row, col] in self.cells() {
            let Some(grid) = code.variable(grid).filter(|it| code.has_length(it)) else { continue };
            let height = code.length(grid);
            let [row, col] = [row, col].map(|it| code.text(it));
            let width = height.replacen(
                &format!("{}{}", grid.name, code.pick(")", ".", ".")),
                &format!("{}[0]{}", grid.name, code.pick(")", ".", ".")),
                1,
            );
            self.add(format!("{row} < 0 {or} {col} < 0"), 40);
            self.add(format!("{row} >= {height} {or} {col} >= {width}"), 44);
            self.compare(col, ">=", &width, 44);
        }
    }

    fn parts_of_an_address(&mut self) {
        let code = self.code;
        let and = self.code.and();
        let zero = self.code.character('0');
        let numbers = self.those(|sort| *sort == Sort::Number);
        for text in self.those(|sort| *sort == Sort::Text) {
            self.add(format!("{} > 1 {and} {} == {zero}", code.length(text), code.item(text, "0")), 36);
            self.compare(&format!("{}({})", code.pick("int", "stoi", "Integer.parseInt"), text.name), ">", "255", 42);
            for (start, end) in numbers.iter().flat_map(|start| numbers.iter().map(move |end| (&start.name, &end.name)))
            {
                let is_long = if start == end { continue } else { [format!("{end} > {start}"), format!("{end} > 1")] };
                is_long.iter().for_each(|it| self.add(format!("{it} {and} {} == {zero}", code.item(text, start)), 59));
            }
        }
        for number in numbers {
            self.compare(&number.name, ">", "255", 46);
            self.compare(&number.name, "!=", "4", 55);
        }
        for list in self.those(Sort::is_sequence) {
            self.compare(&code.length(list), "!=", "4", 47);
            self.compare(&code.length(list), ">", "3", 60);
        }
    }

    fn palindromes(&mut self) {
        let code = self.code;
        let numbers = self.those(|sort| *sort == Sort::Number);
        for Declared { name, .. } in self.those(|sort| *sort == Sort::Text) {
            let ends = numbers.iter().flat_map(|start| numbers.iter().map(move |end| (&start.name, &end.name)));
            let whole = (name.clone(), [".begin()", ".end()", ".rbegin()"].map(|it| format!("{name}{it}")), 44);
            let pieces = ends.filter(|(start, end)| start != end).map(|(start, end)| {
                let [slice, substring] = [format!("[{start}:{end} + 1]"), format!(".substring({start}, {end} + 1)")];
                let iterators =
                    [format!("begin() + {start}"), format!("begin() + {end}"), format!("rend() - {end} - 1")];
                (
                    format!("{name}{}", code.pick(&slice, &slice, &substring)),
                    iterators.map(|it| format!("{name}.{it}")),
                    52,
                )
            });
            for (piece, iterators, cost) in [whole].into_iter().chain(pieces) {
                let opposite = code.pick(
                    format!("{piece} == {piece}[::-1]"),
                    format!("equal({})", iterators.join(", ")),
                    format!("{piece}.contentEquals(new StringBuilder({piece}).reverse())"),
                );
                self.found.push(Guard { test: code.not(&opposite), opposite, cost });
            }
        }
    }

    /// The same value as the one before it in this loop.
    fn repeats(&mut self, turn: &str, first: &str) {
        let code = self.code;
        let and = self.code.and();
        let before = format!("{turn} - 1");
        for list in self.those(|sort| *sort == Sort::Number.list()) {
            let is_same = format!("{} == {}", code.item(list, turn), code.item(list, &before));
            self.add(format!("{turn} > {first} {and} {is_same}"), 29);
            self.compare(turn, "<=", first, 35);
            for used in self.marks() {
                self.add(
                    format!(
                        "{turn} > 0 {and} {is_same} {and} {}",
                        code.not(&code.item(used, "@")).replace('@', &before)
                    ),
                    31,
                );
                self.found.push(Guard {
                    test: code.item(used, &before),
                    opposite: code.not(&code.item(used, "@")).replace('@', &before),
                    cost: 30,
                });
            }
        }
    }

    fn marks(&self) -> Vec<&'c Declared<'a>> {
        self.visible.iter().copied().filter(|it| it.sort == Sort::Bool.list()).collect()
    }

    fn taken_before(&mut self, turn: &str) {
        let code = self.code;
        self.marks().iter().for_each(|used| self.add(code.item(used, turn), 28));
        let lists = self.those(|sort| *sort == Sort::Number.list());
        // An error inside a C++ template is reported only once, so each such edit would cost a build.
        let is_number = self.visible.iter().any(|it| it.name == turn && it.sort == Sort::Number);
        let may_hold_numbers = |sort: &Sort| match code.syntax {
            Syntax::Cpp => is_number && (*sort == Sort::Set || *sort == Sort::Number.list()),
            _ => matches!(sort.item(), Sort::Number | Sort::Unknown) && sort.is_collection(),
        };
        for choice in lists.iter().map(|it| code.item(it, turn)).chain([turn.into()]) {
            for path in self.those(may_hold_numbers) {
                self.add(code.contains(path, &choice), 43);
                if path.sort.is_sequence() {
                    let has_any = code.pick(
                        path.name.clone(),
                        format!("!{}.empty()", path.name),
                        format!("!{}.isEmpty()", path.name),
                    );
                    self.add(format!("{has_any} {} {choice} < {}", code.and(), code.last(path)), 49);
                }
            }
        }
    }

    /// Whatever the function marks, it may have meant to test.
    fn marked(&mut self) {
        let code = self.code;
        for node in code.function_of(self.place).into_iter().flat_map(|it| code.within(it)) {
            if let Some([mark, _, value]) = node.sides().filter(|_| node.is(Construct::Assignment)) {
                let value = std::iter::successors(Some(value), |it| {
                    it.part(&["right"]).filter(|_| it.is(Construct::Assignment))
                })
                .last();
                let marks = if mark.kind() == "pattern_list" { children(mark) } else { vec![mark] };
                for mark in marks.into_iter().filter(|it| it.is(Construct::Index)).map(|it| code.text(it)) {
                    match value.map(|it| code.text(it)) {
                        Some("true" | "True") => self.add(mark.into(), 27),
                        Some("1") if code.syntax != Syntax::Java => self.add(mark.into(), 29),
                        Some(value) if value.len() <= 3 => {
                            ["==", "!="].iter().for_each(|it| self.compare(mark, it, value, 50))
                        }
                        _ => {}
                    }
                }
            }
            let set = node.receiver().and_then(|it| code.variable(it)).filter(|it| it.sort == Sort::Set);
            if let (Some(set), "add" | "insert", [item]) = (set, code.called_name(node), &node.arguments()[..]) {
                self.add(code.contains(set, code.text(*item)), 27);
            }
        }
    }
}

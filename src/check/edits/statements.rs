//! A statement that is needless or misplaced, the wrong way out of a loop, and a result that is not used.

use tree_sitter::Node;

use super::placing::neighbours;
use super::{Edits, Fault, Splice};
use crate::check::code::{Code, Construct, Constructs, Sort};
use crate::syntax::Syntax;
use crate::traced::nodes::last_line;

impl<'a> Edits<'_, 'a> {
    pub(super) fn statements(&mut self) {
        let code = self.code;
        for statement in code.statements().filter(|&it| !code.is_remark(it)) {
            if !code.declares(statement) {
                let cost = if statement.is_jump() { 17 } else { 29 };
                let fault = if statement.is_jump() { Fault::Jump } else { Fault::Misplaced };
                self.add([code.deleted(statement)], statement, cost, fault);
            }
            self.moves(statement);
            self.jumps(statement);
            self.results(statement);
        }
        code.all(Construct::Function).for_each(|function| self.missing_return(function));
        for node in code.all(Construct::If) {
            self.branches(node);
        }
        for call in code.all(Construct::Call).filter(|&it| code.recurses_in(it)) {
            self.opposite_direction(call);
        }
    }

    fn moves(&mut self, statement: Node<'a>) {
        let code = self.code;
        let text = code.lifted(statement);
        let (before, after) = neighbours(statement);
        let mut places = Vec::new();
        if !statement.is_loop() {
            places.extend(before.iter().rev().zip(0..).map(|(&it, far)| (code.before(it, &text), 26 + 4 * far)));
            places.extend(after.iter().zip(0..).map(|(&it, far)| (code.after(it, &text), 26 + 4 * far)));
        }
        // Out of the loop or `if` that it is in, or into the one beside it.
        let around = statement.ancestors().take_while(|it| !it.is(Construct::Function)).filter(|it| it.is_statement());
        for (outer, far) in around.zip(0..) {
            places.push((code.after(outer, &text), if after.is_empty() { 13 } else { 34 } + 6 * far));
            places.push((code.before(outer, &text), if before.is_empty() { 23 } else { 36 } + 6 * far));
        }
        let inner = |node: Option<&Node<'a>>, end: fn(&[Node<'a>]) -> Option<Node<'a>>| {
            let into = move |it: &Node<'a>| end(&it.body()).filter(|_| !it.is(Construct::Function));
            std::iter::successors(node.copied(), into).skip(1)
        };
        places.extend(inner(before.last(), |body| body.last().copied()).map(|it| (code.after(it, &text), 9)));
        places.extend(inner(after.first(), |body| body.first().copied()).map(|it| (code.before(it, &text), 24)));
        let whole = code.function_of(statement).and_then(|it| it.part(&["body"]));
        for (place, cost) in places {
            let splices = vec![code.deleted(statement), place];
            match whole.filter(|_| statement.is(Construct::Declaration)) {
                Some(whole) => self.add(code.as_one(splices, whole), statement, cost + 8, Fault::Misplaced),
                None => self.add(splices, statement, cost, Fault::Misplaced),
            }
        }
    }

    fn jumps(&mut self, statement: Node<'a>) {
        let code = self.code;
        let Some(function) = code.function_of(statement) else { return };
        let looping = statement.ancestors().take_while(|&it| it != function).find(|it| it.is_loop());
        let mut jumps = code.returns(function);
        jumps.extend(looping.iter().flat_map(|_| ["continue", "break"]).map(|it| code.statement(it)));
        if statement.is_jump() {
            for jump in jumps.iter().filter(|&jump| jump != code.text(statement)) {
                self.add([code.instead(statement, jump)], statement, 16, Fault::Jump);
            }
        } else if neighbours(statement).1.is_empty() || statement.is_loop() {
            let ends_case = statement.ancestors().find(|it| it.is_statement()).is_some_and(|it| it.is(Construct::If));
            for jump in &jumps {
                let cost = match (statement.is_loop(), ends_case) {
                    (true, _) => 21,
                    (_, true) if jump.starts_with("return") => 12,
                    (_, true) => 15,
                    _ => 35,
                };
                self.add_at([code.after(statement, jump)], last_line(statement), cost, Fault::GoesOn);
            }
        }
        // A `while` loop whose counter stands still, always or when it skips a turn.
        let Some(looping) = looping.filter(|it| it.is(Construct::While)) else { return };
        let tested = looping.test().into_iter().flat_map(|test| code.within(test));
        for counter in tested.filter_map(|it| code.variable(it)).filter(|it| it.sort == Sort::Number) {
            for step in code
                .pick([" += 1", " -= 1"], ["++", "--"], ["++", "--"])
                .map(|it| code.statement(&format!("{}{it}", counter.name)))
            {
                let splice =
                    if statement.is_jump() { code.before(statement, &step) } else { code.after(statement, &step) };
                let is_last = looping.body().last() == Some(&statement);
                self.add_at(
                    [splice],
                    last_line(statement),
                    if statement.is_jump() || is_last { 14 } else { 27 },
                    Fault::Incomplete,
                );
            }
        }
    }

    fn results(&mut self, statement: Node<'a>) {
        let code = self.code;
        let Some((value, function)) = statement.named_child(0).zip(code.function_of(statement)) else { return };
        let text = code.text(value);
        let succeed = code.statement(&format!("return {}", code.truth(true)));
        let is_search = code.called(value).is_some();
        let is_tried =
            code.calls_own(statement) || statement.ancestors().take_while(|&it| it != function).any(Node::is_loop);
        let mut others = Vec::new();
        match (statement.construct(), value.sides()) {
            (Construct::Return, _)
                if is_tried && !value.is(Construct::Bool) && function.body().last() != Some(&statement) =>
            {
                others.push(code.if_then(text, &succeed));
                others.extend(is_search.then(|| code.statement(text)));
            }
            (Construct::Simple, _) if is_search && code.called(value).is_some_and(|it| code.returns_value(it)) => {
                others.extend([code.if_then(text, &succeed), code.statement(&format!("return {text}"))]);
                let totals =
                    code.visible(statement).into_iter().filter(|it| it.sort == Sort::Number && !it.is_parameter());
                others.extend(totals.map(|total| code.statement(&format!("{} += {text}", total.name))));
                // A number that is handed down comes back only as the result.
                let handed = value.arguments().into_iter().filter_map(|it| code.variable(it));
                let handed = handed.filter(|it| it.sort == Sort::Number);
                others.extend(handed.map(|it| code.statement(&format!("{} = {text}", it.name))));
            }
            (Construct::Simple, Some([found, _, search])) if code.recurses_in(search) => {
                let found = code.text(found);
                let search = code.text(search);
                others.push(code.statement(&format!("{found} = {found} {} {search}", code.or())));
            }
            // Each turn of a loop forgets what the turns before it found.
            (Construct::Simple, Some([flag, _, test]))
                if code.sort_of(flag) == Sort::Bool && !test.is(Construct::Bool) =>
            {
                let flag = code.text(flag);
                let test = code.text(test);
                others.extend(
                    [code.and(), code.or()].map(|it| code.statement(&format!("{flag} = {flag} {it} ({test})"))),
                );
            }
            // A new value is made and dropped.
            (Construct::Simple, _) if value.is(Construct::Call) && code.sort_of(value).is_sequence() => {
                if let Some(changed) = value.receiver().or(value.arguments().first().copied()) {
                    let kept = code.statement(&format!("{} = {text}", code.text(changed)));
                    self.add([code.instead(statement, &kept)], statement, 9, Fault::ResultMisused);
                }
            }
            _ => {}
        }
        for other in others {
            self.add([code.instead(statement, &other)], statement, 13, Fault::ResultMisused);
        }
        if let (Syntax::Python, Some([name, ..]), Some(&first)) = (code.syntax, value.sides(), function.body().first())
            && name.is(Construct::Name)
            && function != code.entry
        {
            let name = code.text(name);
            self.add([code.before(first, &format!("nonlocal {name}"))], statement, 15, Fault::Copied(name.into()));
        }
    }

    /// A function that gathers its result, and then returns nothing or what the search did.
    fn missing_return(&mut self, function: Node<'a>) {
        let code = self.code;
        // Elsewhere the compiler sees to it.
        let Some(&last) = function.body().last().filter(|_| code.syntax == Syntax::Python) else { return };
        let search = last.named_child(0).filter(|&it| last.is(Construct::Return) && code.called(it).is_some());
        for variable in code.visible(last).into_iter().filter(|it| !it.is_parameter()) {
            let result = code.statement(&format!("return {}", variable.name));
            let splice = match search {
                Some(search) => code.instead(last, &format!("{}\n{result}", code.statement(code.text(search)))),
                None if last.is_jump() => return,
                None => code.after(last, &result),
            };
            self.add_at([splice], last_line(last), 22, Fault::NotReturned(variable.name.clone()));
        }
    }

    /// `else if` for `if`, `if` for `else if`, and `if` for `while`.
    fn branches(&mut self, node: Node<'a>) {
        let code = self.code;
        let Some(keyword) = node.child(0) else { return };
        let chain = node
            .ancestors()
            .take(2)
            .find(|it| it.is(Construct::If) && it.part(&["alternative"]).is_some_and(|it| it.holds(node)));
        let otherwise = node.prev_sibling().filter(|it| it.kind() == "else");
        if let Some((chain, otherwise)) = chain.zip(otherwise) {
            let splice = Splice { range: otherwise.start_byte()..node.start_byte(), text: String::new() };
            self.add(code.as_one(vec![splice], chain), node, 15, Fault::Test);
        } else if node.kind() == "elif_clause" {
            self.add([Splice::of(keyword, "if")], node, 15, Fault::Test);
        } else if node.part(&["alternative"]).is_none() && !node.body().iter().any(|it| it.is_jump()) {
            self.add([Splice::of(keyword, "while")], node, 23, Fault::Test);
        }
        if let Some(block) = node.parent().filter(|_| neighbours(node).0.last().is_some_and(|it| it.is(Construct::If)))
        {
            let splice = Splice::of(keyword, code.pick("elif", "else if", "else if"));
            self.add(code.as_one(vec![splice], block), node, 39, Fault::Test);
        }
    }

    /// A search of a grid that never steps one of the four ways.
    fn opposite_direction(&mut self, call: Node<'a>) {
        let code = self.code;
        for argument in call.arguments() {
            let Some([left, sign @ ("+" | "-"), "1"]) = argument.sides().map(|it| it.map(|it| code.text(it))) else {
                continue;
            };
            let back = format!("{left} {} 1", if sign == "+" { "-" } else { "+" });
            let opposite = code.text_with(call, Splice::of(argument, back));
            match call.parent().filter(|it| it.is(Construct::Simple)) {
                Some(statement) => {
                    self.add([code.after(statement, &code.statement(&opposite))], call, 43, Fault::Incomplete)
                }
                None => self.add(
                    [Splice::of(call, format!("{} {} {opposite}", code.text(call), code.or()))],
                    call,
                    33,
                    Fault::Incomplete,
                ),
            }
        }
    }
}

impl Code<'_> {
    fn text_with(&self, node: Node, splice: Splice) -> String {
        super::Edit::spliced(&[splice], &self.source.text, node.byte_range())
    }
}

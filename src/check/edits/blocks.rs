//! A block that ends in the wrong place or should not be one, and a block that is missing.

use tree_sitter::Node;

use super::placing::neighbours;
use super::{Edits, Fault, Splice};
use crate::check::code::{Construct, Constructs, Sort};
use crate::traced::nodes::last_line;

impl<'a> Edits<'_, 'a> {
    pub(super) fn blocks(&mut self) {
        let code = self.code;
        for statement in code.statements() {
            if let Some((body, around)) = statement.part(&["body", "consequence"]).zip(statement.parent()) {
                if body.is(Construct::Block) {
                    self.other_ends(statement, around);
                } else {
                    self.missing_braces(statement, body, around);
                }
            }
            self.skip_equal_values(statement);
        }
        code.all(Construct::Function).for_each(|function| self.missing_scan(function));
    }

    /// Several statements are indented too far, or not far enough.
    fn other_ends(&mut self, owner: Node<'a>, around: Node<'a>) {
        let code = self.code;
        let body = owner.body();
        let after = neighbours(owner).1;
        let Some(&last) = body.last() else { return };
        let lifted = |group: &[Node<'a>]| Vec::from_iter(group.iter().map(|&it| code.lifted(it))).join("\n");
        let leaving = (1..body.len() - 1).map(|first| (&body[first..], owner));
        for (group, behind) in leaving.chain((2..=after.len()).map(|count| (&after[..count], last))) {
            let mut splices = Vec::from_iter(group.iter().map(|&it| code.deleted(it)));
            splices.push(code.after(behind, &lifted(group)));
            self.add(code.as_one(splices, around), group[0], 24, Fault::Misplaced);
        }
        if owner.part(&["alternative"]).is_none() && owner.kind() != "elif_clause" {
            let (cost, fault) = if owner.is_loop() { (44, Fault::Misplaced) } else { (22, Fault::Test) };
            self.add(code.as_one(vec![code.instead(owner, &lifted(&body))], around), owner, cost, fault);
        }
    }

    /// In C++ and Java, only one statement belongs to an `if` or a loop without braces, even if that is a stray `;`.
    fn missing_braces(&mut self, owner: Node<'a>, body: Node<'a>, around: Node<'a>) {
        let code = self.code;
        if code.text(body) == ";" {
            return self.add(code.as_one(vec![Splice::of(body, "")], around), owner, 6, Fault::Unbraced);
        }
        let indented =
            neighbours(owner).1.into_iter().take_while(|&it| code.indent(it).len() > code.indent(owner).len());
        if let Some((head, last)) = body.prev_sibling().zip(indented.last()) {
            let [open, close] = [(head, " {".into()), (last, format!("\n{}}}", code.indent(owner)))]
                .map(|(node, text)| Splice { range: node.end_byte()..node.end_byte(), text });
            self.add(code.as_one(vec![open, close], around), owner, 6, Fault::Unbraced);
        }
    }

    /// A search that takes or skips each item must skip its equals with it.
    fn skip_equal_values(&mut self, skip: Node<'a>) {
        let code = self.code;
        if !code.recurses_in(skip) || !neighbours(skip).0.into_iter().any(|take| code.recurses_in(take)) {
            return;
        }
        let visible = code.visible(skip);
        for list in visible.iter().filter(|it| it.sort == Sort::Number.list() && code.has_length(it)) {
            for index in visible.iter().filter(|it| it.sort == Sort::Number).map(|it| &it.name) {
                let [item, next] = [index, &format!("{index} + 1")].map(|at| code.item(list, at));
                let test = format!("{index} + 1 < {} {} {item} == {next}", code.length(list), code.and());
                let skipping =
                    code.if_then(&test, &code.statement(&format!("{index} += 1"))).replacen("if", "while", 1);
                self.add([code.before(skip, &skipping)], skip, 47, Fault::Unguarded);
            }
        }
    }

    /// A function that says whether a cell may be filled never looks along one of the cell's lines, or into its box.
    fn missing_scan(&mut self, function: Node<'a>) {
        let code = self.code;
        let says_yes = |it: &Node<'a>| code.text(*it) == code.statement(&format!("return {}", code.truth(true)));
        let Some(last) = function.body().pop().filter(says_yes).filter(|_| !code.recurses_in(function)) else { return };
        let numbers = code.parameters(function).into_iter().filter(|it| it.sort == Sort::Number);
        let numbers = Vec::from_iter(numbers.map(|it| &it.name));
        let compared = code.within(function).filter(|it| it.is(Construct::Binary)).filter_map(Node::sides);
        let mut cells = compared.filter_map(|[cell, _, mark]| Some((cell.indexed()?[0].indexed()?[0], mark)));
        let Some((grid, mark)) = cells.next().and_then(|(grid, mark)| Some((code.variable(grid)?, mark))) else {
            return;
        };
        let side = code.length(grid);
        let and = code.and();
        let by = code.pick("//", "/", "/");
        for (row, col) in numbers.iter().zip(numbers.iter().skip(1)) {
            for is_near in [
                format!("row2 == {row}"),
                format!("col2 == {col}"),
                format!("row2 - col2 == {row} - {col}"),
                format!("row2 + col2 == {row} + {col}"),
                format!("row2 {by} 3 == {row} {by} 3 {and} col2 {by} 3 == {col} {by} 3"),
            ] {
                let test = format!("{is_near} {and} {}[row2][col2] == {}", grid.name, code.text(mark));
                let refusal = code.if_then(&test, &code.statement(&format!("return {}", code.truth(false))));
                let scan = code.count_to("row2", &side, &code.count_to("col2", &side, &refusal));
                self.add_at([code.before(last, &scan)], last_line(last), 49, Fault::Unguarded);
            }
        }
    }
}

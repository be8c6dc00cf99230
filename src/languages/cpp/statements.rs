//! The statements that C++ probes in its own way.

use tree_sitter::Node;

use super::probes::CppProber;
use crate::languages::c_family::declarators::{has_word, layer};
use crate::languages::c_family::statements::{Probing, StatementProber};
use crate::languages::nodes::{children, fields, first_line};
use crate::languages::probe_level::ProbeLevel;

impl<'a> StatementProber<'a> for CppProber<'a> {
    const STEP: &'static str = "tb_probe::step";

    fn probing(&mut self) -> &mut Probing<'a> {
        &mut self.probing
    }

    fn expression(&mut self, node: Node<'a>) {
        self.probe_expression(node);
    }

    fn own_statement(&mut self, node: Node<'a>) -> bool {
        let field = |name| node.child_by_field_name(name);
        match node.kind() {
            "for_range_loop" => {
                self.step_before(node, "tb_probe::loop");
                self.expression_in(node, "right");
                let guards = field("declarator").map(|declarator| self.guards(declarator)).unwrap_or_default();
                self.branch(field("body"), &format!("tb_probe::turn({});{guards}", first_line(node)));
            }
            "try_statement" => self.expressions(node),
            _ => return false,
        }
        true
    }

    fn declaration(&mut self, node: Node<'a>, may_guard: bool) {
        if has_word(self.source, node, &["constexpr", "extern"]) {
            return;
        }
        self.expression_in(node, "type");
        let mut guards = String::new();
        for declarator in fields(node, "declarator") {
            if !self.probe_named_lambda(declarator) {
                self.expression(declarator);
            }
            // `vector<int> a(n);` parses as a function's declaration, but only `a()` is one.
            let is_function =
                layer(declarator, "function_declarator").is_some_and(|it| self.source.field(it, "parameters") == "()");
            let may_be_jumped = self.function.has_goto && declarator.kind() != "init_declarator";
            let guard = self.guards(declarator);
            if may_guard && !is_function && !may_be_jumped {
                guards += &guard;
            }
        }
        self.probing.rewrite.after(node, guards);
    }

    fn leave(&mut self, node: Node<'a>) {
        let function = self.function;
        let leaving = format!(" tb_probe::leaving({})", first_line(node));
        let can_show = |value: &Node| match value.kind() {
            _ if self.level < ProbeLevel::Variables || !function.shows_value => false,
            "initializer_list" => !["", "auto"].contains(&function.return_type),
            // These stop being null pointers once they have been passed on.
            "null" => self.source.text_of(*value) == "nullptr",
            _ => !(function.returns_pointer && self.source.text_of(*value) == "0"),
        };
        let Some(value) = children(node).pop().filter(can_show) else {
            self.probing.rewrite.before(node, leaving + "; ");
            return self.expressions(node);
        };
        let typed = if value.kind() == "initializer_list" {
            format!("tb_probe::Same<{}>", function.return_type)
        } else {
            String::new()
        };
        self.probing.rewrite.before(value, format!("{leaving}, ({typed}"));
        self.expression(value);
        self.probing.rewrite.after(value, ")");
    }
}

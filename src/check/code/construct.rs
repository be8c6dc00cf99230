//! What the three grammars have in common, under one set of names.

use tree_sitter::Node;

use crate::traced::nodes::children;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Construct {
    Function,
    Block,
    If,
    While,
    /// `for (start; test; step)`.
    For,
    ForEach,
    /// A statement that is only an expression, such as a call or an assignment.
    Simple,
    Declaration,
    Return,
    Break,
    Continue,
    Assignment,
    /// `i++`.
    Increment,
    Call,
    Arguments,
    Binary,
    Unary,
    Brackets,
    Index,
    Member,
    /// `[1, 2]` or `{1, 2}`.
    Items,
    Name,
    Number,
    Bool,
    Char,
    Text,
    Other,
}

pub trait Constructs<'a>: Copy {
    fn construct(self) -> Construct;

    fn is(self, construct: Construct) -> bool {
        self.construct() == construct
    }

    /// The first of these fields that it has.
    fn part(self, fields: &[&str]) -> Option<Node<'a>>;

    /// From its parent up.
    fn ancestors(self) -> impl Iterator<Item = Node<'a>>;

    fn is_loop(self) -> bool {
        matches!(self.construct(), Construct::While | Construct::For | Construct::ForEach)
    }

    fn is_jump(self) -> bool {
        matches!(self.construct(), Construct::Return | Construct::Break | Construct::Continue)
    }

    fn is_statement(self) -> bool;

    fn holds(self, other: Node) -> bool;

    /// The statements of a block, or the one statement that stands in place of a block.
    fn statements(self) -> Vec<Node<'a>>;

    /// The statements under a function, a loop or an `if`.
    fn body(self) -> Vec<Node<'a>>;

    /// The test of an `if` or a loop, without its brackets.
    fn test(self) -> Option<Node<'a>>;

    /// The two sides of an operator or an assignment, and the sign between them.
    fn sides(self) -> Option<[Node<'a>; 3]>;

    /// What is indexed, and the index.
    fn indexed(self) -> Option<[Node<'a>; 2]>;

    /// The name that a call calls.
    fn callee(self) -> Option<Node<'a>>;

    /// The object whose method is called.
    fn receiver(self) -> Option<Node<'a>>;

    fn arguments(self) -> Vec<Node<'a>>;
}

impl<'a> Constructs<'a> for Node<'a> {
    fn construct(self) -> Construct {
        use Construct::*;
        match self.kind() {
            "function_definition" | "method_declaration" | "lambda_expression" => Function,
            "block" | "compound_statement" => Block,
            "if_statement" | "elif_clause" => If,
            "while_statement" | "do_statement" => While,
            "for_statement" if self.child_by_field_name("right").is_none() => For,
            "for_statement" | "for_range_loop" | "enhanced_for_statement" => ForEach,
            "expression_statement" => Simple,
            "declaration" | "local_variable_declaration" | "field_declaration" => Declaration,
            "return_statement" => Return,
            "break_statement" => Break,
            "continue_statement" => Continue,
            "assignment" | "augmented_assignment" | "assignment_expression" => Assignment,
            "update_expression" => Increment,
            "call" | "call_expression" | "method_invocation" => Call,
            "argument_list" => Arguments,
            "binary_operator" | "boolean_operator" | "comparison_operator" | "binary_expression" => Binary,
            "not_operator" | "unary_operator" | "unary_expression" => Unary,
            "parenthesized_expression" | "condition_clause" => Brackets,
            "subscript" | "subscript_expression" | "array_access" => Index,
            "attribute" | "field_expression" | "field_access" => Member,
            "list" | "tuple" | "initializer_list" | "array_initializer" => Items,
            "identifier" => Name,
            "integer" | "number_literal" | "decimal_integer_literal" => Number,
            "true" | "false" => Bool,
            "char_literal" | "character_literal" => Char,
            "string" | "string_literal" => Text,
            _ => Other,
        }
    }

    fn part(self, fields: &[&str]) -> Option<Node<'a>> {
        fields.iter().find_map(|field| self.child_by_field_name(field))
    }

    fn ancestors(self) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(self.parent(), Node::parent)
    }

    fn is_statement(self) -> bool {
        let is_start_of_loop =
            self.parent().is_some_and(|it| it.is(Construct::For) && it.part(&["body"]) != Some(self));
        let is_simple = self.kind().ends_with("_statement") && !self.is(Construct::Block);
        (is_simple || self.is_loop() || self.is(Construct::Declaration)) && !is_start_of_loop
    }

    fn holds(self, other: Node) -> bool {
        self.start_byte() <= other.start_byte() && other.end_byte() <= self.end_byte()
    }

    fn statements(self) -> Vec<Node<'a>> {
        if self.is(Construct::Block) { children(self) } else { vec![self] }
    }

    fn body(self) -> Vec<Node<'a>> {
        self.part(&["body", "consequence"]).map(Self::statements).unwrap_or_default()
    }

    fn test(self) -> Option<Node<'a>> {
        let test = self.part(&["condition"]).filter(|_| self.is(Construct::If) || self.is_loop())?;
        if test.is(Construct::Brackets) { children(test).pop() } else { Some(test) }
    }

    fn sides(self) -> Option<[Node<'a>; 3]> {
        if !matches!(self.construct(), Construct::Binary | Construct::Assignment) {
            return None;
        }
        let mut cursor = self.walk();
        let parts = self.children(&mut cursor).filter(|part| !part.is_extra());
        Vec::from_iter(parts).try_into().ok()
    }

    fn indexed(self) -> Option<[Node<'a>; 2]> {
        let whole = self.part(&["value", "argument", "array"]).filter(|_| self.is(Construct::Index))?;
        let index = self.part(&["subscript", "index"]).or_else(|| self.part(&["indices"])?.named_child(0))?;
        Some([whole, index])
    }

    fn callee(self) -> Option<Node<'a>> {
        let called = self.part(&["name", "function"]).filter(|_| self.is(Construct::Call))?;
        Some(called.part(&["attribute", "field", "name"]).unwrap_or(called))
    }

    fn receiver(self) -> Option<Node<'a>> {
        let member = self.part(&["function"]).filter(|it| it.is(Construct::Member)).unwrap_or(self);
        member.part(&["object", "argument"]).filter(|_| self.is(Construct::Call))
    }

    fn arguments(self) -> Vec<Node<'a>> {
        self.part(&["arguments"]).filter(|list| list.is(Construct::Arguments)).map(children).unwrap_or_default()
    }
}

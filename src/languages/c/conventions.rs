//! How LeetCode passes lists to a C function and takes them back: a pointer, and further parameters for the lengths.
//!
//! ```text
//! int** f(int** grid, int gridSize, int* gridColSize, int* returnSize, int** returnColumnSizes)
//!               Given    Length          RowLengths        ResultLength      ResultRowLengths
//! ```

use tree_sitter::Node;

use super::shapes::{Layer, Shape, Shapes};
use crate::languages::c_family::declarators::{head, names, parameters};
use crate::languages::declared::declared_type;
use crate::languages::parsed::Parsed;
use crate::values::{Base, Type};

/// Parts of the names that people give to a result's length.
const WORDS_FOR_A_COUNT: [&str; 5] = ["size", "len", "count", "cnt", "return"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// One of the problem's own arguments.
    Given,
    /// The length of the argument before it.
    Length,
    /// The one length of all its rows.
    Width,
    RowLengths,
    ResultLength,
    ResultRowLengths,
}

pub struct CParameter<'a> {
    pub name: &'a str,
    pub declaration: Node<'a>,
    pub declarator: Node<'a>,
    pub shape: Shape<'a>,
    pub role: Role,
    is_integer: bool,
}

pub struct CFunction<'a> {
    pub params: Vec<CParameter<'a>>,
    pub result: Shape<'a>,
}

impl<'a> CFunction<'a> {
    pub fn of(source: &'a Parsed, shapes: &Shapes<'a>, definition: Node<'a>) -> Option<Self> {
        let mut params = Vec::new();
        for declaration in parameters(head(definition)?) {
            let Some(declarator) = declaration.child_by_field_name("declarator") else { continue };
            let name = source.text_of(*names(declarator).first()?);
            let shape = shapes.shape(declaration, declarator)?;
            let is_integer = matches!(declared_type(shapes.base_name(&shape), Type::INT, 0), Type::INT | Type::LONG);
            params.push(CParameter { name, declaration, declarator, shape, role: Role::Given, is_integer });
        }
        let mut function = Self { params, result: shapes.result(definition)? };
        function.find_lengths_of_result();
        function.find_lengths_of_arguments(shapes);
        Some(function)
    }

    pub fn has(&self, role: Role) -> bool {
        self.params.iter().any(|param| param.role == role)
    }

    /// The result's lengths are the last parameters, in either order.
    fn find_lengths_of_result(&mut self) {
        let result_depth = self.result.layers.len();
        let ends_as_usual =
            matches!(&self.params[..], [_, .., count, rows] if count.is_integers(1) && rows.is_integers(2));
        for param in self.params.iter_mut().rev().take(2) {
            let name = param.name.to_lowercase();
            let is_named =
                (ends_as_usual && result_depth > 1) || WORDS_FOR_A_COUNT.iter().any(|word| name.contains(word));
            param.role = match param.shape.layers.len() {
                _ if !is_named || !param.is_integer => return,
                // `gridColSize` may be the last.
                1 if result_depth > 0 && !name.contains("col") => Role::ResultLength,
                2 if result_depth > 1 => Role::ResultRowLengths,
                _ => return,
            };
        }
    }

    /// In a function that is plainly LeetCode's a length may have any name. In any other, `n` stays an argument.
    fn find_lengths_of_arguments(&mut self, shapes: &Shapes) {
        let returns_a_list = self.has(Role::ResultLength);
        for list in 0..self.params.len() {
            let depth = dimensions(shapes, &self.params[list].shape);
            let is_string = depth == 1 && shapes.base_name(&self.params[list].shape) == "char";
            let [given, length, rest @ ..] = &mut self.params[list..] else { return };
            let is_named_for_it = length.name.to_lowercase() == format!("{}size", given.name.to_lowercase());
            let is_length = is_named_for_it || (!is_string && (returns_a_list || length.is_named("size")));
            if given.role != Role::Given || depth == 0 || !length.is_integers(0) || !is_length {
                continue;
            }
            length.role = Role::Length;
            let Some(next) = rest.first_mut().filter(|next| next.role == Role::Given) else { continue };
            if depth > 1 && next.is_integers(1) && (next.is_named("col") || next.is_named("size")) {
                next.role = Role::RowLengths;
            } else if depth > 1 && next.is_integers(0) && next.is_named("colsize") {
                next.role = Role::Width;
            }
        }
    }

    /// How many of the parameters after this one give its lengths.
    pub fn lengths_after(&self, index: usize) -> usize {
        let is_length = |param: &&CParameter| matches!(param.role, Role::Length | Role::Width | Role::RowLengths);
        self.params[index + 1..].iter().take_while(is_length).count()
    }

    pub fn type_of_parameter(&self, shapes: &Shapes, index: usize) -> Type {
        let shape = &self.params[index].shape;
        let is_grid = shape.layers.len() == 2 && shape.layers[1] == Layer::Array;
        type_of(shapes, shape, if is_grid { 2 } else { self.lengths_after(index) })
    }

    pub fn type_of_result(&self, shapes: &Shapes) -> Type {
        let lengths = usize::from(self.has(Role::ResultLength)) + usize::from(self.has(Role::ResultRowLengths));
        type_of(shapes, &self.result, lengths)
    }
}

impl CParameter<'_> {
    /// Whether it is an integer behind so many pointers.
    fn is_integers(&self, pointers: usize) -> bool {
        self.is_integer && self.shape.layers.len() == pointers
    }

    fn is_named(&self, part: &str) -> bool {
        self.name.to_lowercase().contains(part)
    }
}

/// A pointer to a node is the tree or the list itself, and no array of them.
fn dimensions(shapes: &Shapes, shape: &Shape) -> usize {
    let is_of_nodes = matches!(shapes.base_name(shape), "TreeNode" | "ListNode");
    shape.layers.len().saturating_sub(usize::from(is_of_nodes))
}

/// Characters make a string, unless their number is given too. `lengths` is how many dimensions have theirs given.
fn type_of(shapes: &Shapes, shape: &Shape, lengths: usize) -> Type {
    let dimensions = dimensions(shapes, shape);
    let ty = declared_type(&shapes.base_name(shape).replace("_Bool", "bool"), Type::INT, dimensions);
    let is_own_struct = shape.base.kind() == "struct_specifier" && !matches!(ty.base, Base::Tree | Base::LinkedList);
    if is_own_struct || shape.layers.contains(&Layer::Function) {
        Type::OTHER
    } else if ty.base == Base::Char && dimensions > lengths {
        Type::TEXT.nested(ty.depth - 1)
    } else {
        ty
    }
}

//! The type of a variable, as far as the file spells it out, and the expression that describes it to the runtime.
//!
//! The text gives the pointers, the arrays and the fields. What the innermost item is, the compiler says.

use std::collections::BTreeMap;

use tree_sitter::Node;

use crate::languages::c_family::declarators::{layers, names};
use crate::languages::nodes::{child_of_kind, children, descendants, fields};
use crate::languages::parsed::Parsed;

/// One name for a type may be defined by another, or in a broken file by itself.
const MOST_TYPEDEFS_IN_A_ROW: usize = 8;
/// A struct inside this many others is shown without its fields.
const DEEPEST_STRUCT: usize = 2;
const MOST_FIELDS: usize = 16;
const HIDDEN: &str = "tb_scalar(TB_HIDDEN, 1)";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Pointer,
    Array,
    Function,
}

/// `int* rows[3]` is an array of pointers to `int`.
#[derive(Clone)]
pub struct Shape<'a> {
    pub layers: Vec<Layer>,
    pub base: Node<'a>,
}

impl Shape<'_> {
    pub fn is_array(&self) -> bool {
        self.layers.first() == Some(&Layer::Array)
    }

    /// An array that is passed becomes a pointer.
    pub fn into_parameter(mut self) -> Self {
        if self.is_array() {
            self.layers[0] = Layer::Pointer;
        }
        self
    }
}

/// The types that a file defines.
pub struct Shapes<'a> {
    source: &'a Parsed,
    /// The type and the declarator of each name.
    typedefs: BTreeMap<&'a str, (Node<'a>, Node<'a>)>,
    struct_bodies: BTreeMap<&'a str, Node<'a>>,
}

impl<'a> Shapes<'a> {
    pub fn of(source: &'a Parsed) -> Self {
        let mut typedefs = BTreeMap::new();
        let mut struct_bodies = BTreeMap::new();
        for node in descendants(source.tree.root_node()) {
            if node.kind() == "type_definition"
                && let Some(declared) = node.child_by_field_name("type")
            {
                for declarator in fields(node, "declarator") {
                    let name = layers(declarator).last().map_or("", |name| source.text_of(name));
                    typedefs.insert(name, (declared, declarator));
                }
            } else if node.kind() == "struct_specifier"
                && let Some(body) = node.child_by_field_name("body")
            {
                struct_bodies.insert(source.field(node, "name"), body);
            }
        }
        Self { source, typedefs, struct_bodies }
    }

    pub fn defines_struct(&self, name: &str) -> bool {
        self.struct_bodies.contains_key(name)
    }

    /// The shape of one declarator of a declaration, a parameter, a field or a function.
    pub fn shape(&self, declaration: Node<'a>, declarator: Node<'a>) -> Option<Shape<'a>> {
        let mut shape = Shape { layers: layers_from_name(declarator), base: declaration.child_by_field_name("type")? };
        for _ in 0..MOST_TYPEDEFS_IN_A_ROW {
            let Some(&(base, declarator)) = self.typedefs.get(self.source.text_of(shape.base)) else { break };
            shape.layers.extend(layers_from_name(declarator));
            shape.base = base;
        }
        Some(shape)
    }

    /// The shape of what a function returns.
    pub fn result(&self, definition: Node<'a>) -> Option<Shape<'a>> {
        let mut shape = self.shape(definition, definition.child_by_field_name("declarator")?)?;
        // The first layer is the function itself.
        shape.layers = shape.layers.get(1..)?.to_vec();
        Some(shape)
    }

    /// As `int`, `unsigned long` or `TreeNode`.
    pub fn base_name(&self, shape: &Shape) -> &'a str {
        match self.source.text_of(shape.base) {
            // In old C, a function without a type returns an `int`.
            "" => "int",
            _ if shape.base.kind() == "struct_specifier" => self.source.field(shape.base, "name"),
            name => name,
        }
    }

    pub fn is_void(&self, shape: &Shape) -> bool {
        shape.layers.is_empty() && self.base_name(shape) == "void"
    }

    /// For `int* a` it is `tb_pointer_to(TB_SCALAR(a[0]))`. `value` is an expression of that shape. It is never evaluated.
    pub fn describe(&self, value: &str, shape: &Shape<'a>) -> String {
        self.describe_within(value, shape, 0)
    }

    fn describe_within(&self, value: &str, shape: &Shape<'a>, structs_around: usize) -> String {
        let inner = || {
            let item = Shape { layers: shape.layers[1..].to_vec(), base: shape.base };
            self.describe_within(&format!("{value}[0]"), &item, structs_around)
        };
        match (&shape.layers[..], self.base_name(shape)) {
            ([Layer::Function, ..] | [Layer::Pointer, Layer::Function, ..], _) => HIDDEN.into(),
            ([Layer::Pointer], "TreeNode") => "tb_scalar(TB_TREE, sizeof(void*))".into(),
            ([Layer::Pointer], "ListNode") => "tb_scalar(TB_LINKED, sizeof(void*))".into(),
            ([Layer::Pointer, ..], _) => format!("tb_pointer_to({})", inner()),
            ([Layer::Array, ..], _) => format!("tb_array_of({}, sizeof {value})", inner()),
            ([], "void" | "FILE" | "DIR") => HIDDEN.into(),
            ([], _) if shape.base.kind() == "struct_specifier" => self.describe_struct(value, shape, structs_around),
            ([], _) => format!("TB_SCALAR({value})"),
        }
    }

    fn describe_struct(&self, value: &str, shape: &Shape<'a>, structs_around: usize) -> String {
        let named = self.struct_bodies.get(self.base_name(shape)).copied();
        let Some(body) = shape.base.child_by_field_name("body").or(named) else { return HIDDEN.into() };
        if structs_around == DEEPEST_STRUCT {
            return format!("TB_SCALAR({value})");
        }
        let mut described = String::new();
        for (name, field) in self.fields_in(body).into_iter().take(MOST_FIELDS) {
            // To follow the links of a list or a trie would show all of it in each variable.
            let is_link = field.layers.contains(&Layer::Pointer) && self.base_name(&field) == self.base_name(shape);
            let inside = if is_link { DEEPEST_STRUCT } else { structs_around + 1 };
            let of_field = self.describe_within(&format!("{value}.{name}"), &field, inside);
            described += &format!("TB_FIELD({value}, {name}, {of_field}), ");
        }
        format!("tb_struct_of(sizeof {value}, (struct tb_field[]){{ {described}{{0}} }})")
    }

    /// A struct's fields, but for bit fields and arrays without a size.
    fn fields_in(&self, body: Node<'a>) -> Vec<(&'a str, Shape<'a>)> {
        let mut found = Vec::new();
        for field in children(body).into_iter().filter(|&field| child_of_kind(field, "bitfield_clause").is_none()) {
            for declarator in fields(field, "declarator") {
                if let [name] = names(declarator)[..]
                    && let Some(shape) = self.shape(field, declarator)
                    && !self.source.text_of(declarator).contains("[]")
                {
                    found.push((self.source.text_of(name), shape));
                }
            }
        }
        found
    }
}

/// A declarator's pointers, arrays and functions, the nearest to the name first.
fn layers_from_name(declarator: Node) -> Vec<Layer> {
    let mut found = Vec::new();
    for node in layers(declarator) {
        match node.kind() {
            "pointer_declarator" => found.push(Layer::Pointer),
            "array_declarator" => found.push(Layer::Array),
            "function_declarator" => found.push(Layer::Function),
            _ => {}
        }
    }
    found.reverse();
    found
}

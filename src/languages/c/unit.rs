//! A C file on its way to the compiler: what LeetCode supplies, then the file with its probes, then a `main`.

use tree_sitter::Node;

use super::conventions::{CFunction, CParameter, Role};
use super::outline::{self, name_of, top_level};
use super::probes::CProber;
use super::shapes::{Shape, Shapes};
use super::{allocation, old_habits};
use crate::languages::c_family::declarators::{layers, names};
use crate::languages::c_family::includes::{has_main_in_header, line_of_own_header, named_in, own_headers};
use crate::languages::c_family::statements::Probed;
use crate::languages::nodes::fields;
use crate::languages::outline::FileOutline;
use crate::languages::parsed::Parsed;
use crate::languages::probe_level::ProbeLevel;
use crate::values::{Base, Function, Type};

/// The name that the compiler knows the user's file by.
pub const COPY: &str = "solution.c";

/// The types that LeetCode declares.
const NODES: [(&str, &str); 2] =
    [("ListNode", "int val; struct ListNode* next;"), ("TreeNode", "int val; struct TreeNode *left, *right;")];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Headers {
    /// The usual ones, as on LeetCode.
    Library,
    /// Only what the file includes, as by hand.
    Own,
}

pub struct Unit<'a> {
    pub source: &'a Parsed,
    pub own_headers: Vec<Parsed>,
    shapes: Shapes<'a>,
    outline: FileOutline,
    entry: Option<&'a Function>,
    result_variable: Option<&'a str>,
}

impl<'a> Unit<'a> {
    pub fn new(source: &'a Parsed, entry: Option<&'a Function>) -> Self {
        let outline = outline::of(source);
        Self {
            source,
            own_headers: own_headers(source),
            shapes: Shapes::of(source),
            outline,
            entry,
            result_variable: None,
        }
    }

    pub fn reporting(self, result_variable: Option<&'a str>) -> Self {
        Self { result_variable, ..self }
    }

    /// The likelier first. A file's own `bool` or `index` clashes with the library's.
    pub fn choices_of_headers(&self) -> [Headers; 2] {
        let stands_alone = self.entry.is_none() && named_in(self.source).next().is_some();
        if stands_alone { [Headers::Own, Headers::Library] } else { [Headers::Library, Headers::Own] }
    }

    fn definitions(&self) -> Vec<Node<'a>> {
        top_level(self.source.tree.root_node(), "function_definition")
    }

    pub fn probed(&self, level: ProbeLevel) -> Probed {
        let mut prober = CProber::new(self.source, &self.shapes, level);
        for definition in self.definitions() {
            let is_main = name_of(self.source, definition) == "main";
            if is_main && self.entry.is_some() {
                prober.probing.rewrite.replace(definition.byte_range(), "");
                continue;
            }
            if level >= ProbeLevel::Calls {
                prober.function(definition);
            }
            if is_main {
                old_habits::give_main_a_status(self.source, definition, &mut prober.probing.rewrite);
            }
        }
        prober.globals();
        let rewrite = &mut prober.probing.rewrite;
        if level >= ProbeLevel::Indexes {
            old_habits::drop_register(self.source, rewrite);
        }
        // A function's arguments are blocks of the runtime's, whatever the level.
        let has_blocks = level >= ProbeLevel::Calls || (level == ProbeLevel::Plain && self.entry.is_some());
        if has_blocks && allocation::can_be_followed(&self.own_headers) {
            allocation::follow(self.source, &self.outline, rewrite);
        }
        prober.probing.finish()
    }

    pub fn text(&self, level: ProbeLevel) -> String {
        let main = match self.entry {
            Some(entry) if level > ProbeLevel::Nothing => self.main_that_calls(entry).unwrap_or_default(),
            None if level > ProbeLevel::Plain && has_main_in_header(&self.outline) => {
                // A header has no probes. This frame stands for its `main`, at the line that includes it.
                let line = line_of_own_header(self.source);
                format!("TB_BEFORE_MAIN(0) {{ tb_enter({line}, {line}, \"main\"); }}\n")
            }
            _ => String::new(),
        };
        format!("{}#line 1 \"{COPY}\"\n{}\n\n{main}", self.supplied(), self.probed(level).text)
    }

    fn supplied(&self) -> String {
        let mut text = String::new();
        if self.entry.is_some() && has_main_in_header(&self.outline) {
            text += "#define main tb_main_of_header\n";
        }
        if self.source.text.contains("UT_hash_handle") && !self.source.text.contains("uthash.h") {
            text += "#include <uthash.h>\n";
        }
        for (name, members) in NODES {
            let is_in_header = self.own_headers.iter().any(|header| header.text.contains(name));
            let is_used = self.source.text.contains(&format!("struct {name}"));
            if is_used && !is_in_header && !self.shapes.defines_struct(name) {
                text += &format!("struct {name} {{ {members} }};\n");
            }
        }
        text
    }

    /// `assets/probes/c/probe.h` shows it laid out. Here it is one line, and claims to be the function's own, where any
    /// error in it is best looked for. Its variables have the parameters' names, which an array's size may use.
    fn main_that_calls(&self, entry: &Function) -> Option<String> {
        let Function { name, line, .. } = entry;
        let definition = self.definitions().into_iter().rfind(|&it| name_of(self.source, it) == name)?;
        let function = CFunction::of(self.source, &self.shapes, definition)?;
        let declarations: String = (0..function.params.len()).map(|index| self.argument(&function, index)).collect();
        let arguments: Vec<&str> = function.params.iter().map(|param| param.name).collect();
        let call = format!("tb_entry({})", arguments.join(", "));
        let report = self.report().unwrap_or_default();
        let finish = if self.shapes.is_void(&function.result) {
            format!("{call}; tb_finish_call(0, 0, 0);")
        } else {
            let described = self.shapes.describe("tb_result", &function.result);
            let form = form(function.type_of_result(&self.shapes), false);
            format!("__auto_type tb_result = {call}; tb_finish_call(&tb_result, {described}, {form});")
        };
        Some(format!(
            "#undef main\n#line {line} \"{COPY}\"\nsigned main(void) {{ __auto_type tb_entry = {name}; \
             while (tb_next_call()) {{ {declarations}{report}{finish} }} }}\n"
        ))
    }

    /// The statement that has the harness give a global's value after the call.
    fn report(&self) -> Option<String> {
        let name = self.result_variable?;
        for declaration in top_level(self.source.tree.root_node(), "declaration") {
            for declarator in fields(declaration, "declarator") {
                if names(declarator).first().is_some_and(|&it| self.source.text_of(it) == name) {
                    let shape = self.shapes.shape(declaration, declarator)?;
                    return Some(format!("tb_report(&{name}, {}); ", self.shapes.describe(name, &shape)));
                }
            }
        }
        None
    }

    /// The statements that make the variable which is passed for one parameter.
    fn argument(&self, function: &CFunction<'a>, index: usize) -> String {
        let param = &function.params[index];
        let (declaration, shape) = self.as_variable(param);
        let value = match param.role {
            Role::Given => {
                let described = self.shapes.describe(param.name, &shape);
                let form = form(function.type_of_parameter(&self.shapes, index), function.lengths_after(index) > 0);
                return format!("{declaration}; tb_argument((void*)&{}, {described}, {form}); ", param.name);
            }
            Role::Length => "tb_length()",
            Role::Width => "tb_width()",
            Role::RowLengths => "tb_row_lengths()",
            Role::ResultLength => "tb_result_length()",
            Role::ResultRowLengths => "tb_result_row_lengths()",
        };
        format!("{declaration} = {value}; ")
    }

    /// `int grid[][9]` becomes `int (*grid)[9]`.
    fn as_variable(&self, param: &CParameter<'a>) -> (String, Shape<'a>) {
        let whole = param.declaration.byte_range();
        let around_name = layers(param.declarator).filter(|layer| layer.kind().ends_with("_declarator")).last();
        let (text, shape) = match around_name {
            Some(array) if array.kind() == "array_declarator" => {
                let before = &self.source.text[whole.start..array.start_byte()];
                let after = &self.source.text[array.end_byte()..whole.end];
                (format!("{before}(*{}){after}", param.name), param.shape.clone().into_parameter())
            }
            _ => (self.source.text[whole].to_owned(), param.shape.clone()),
        };
        (text.replace('\n', " ").replace("register ", ""), shape)
    }
}

/// The flags of `enum tb_form`.
fn form(ty: Type, has_length: bool) -> &'static str {
    match (ty.base == Base::Char, has_length) {
        (true, true) => "TB_LETTERS | TB_HAS_LENGTH",
        (true, false) => "TB_LETTERS",
        (false, true) => "TB_HAS_LENGTH",
        (false, false) => "0",
    }
}

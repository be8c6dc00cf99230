//! A C++ file on its way to the compiler: what LeetCode supplies, then the file with its probes, then a `main`.

use super::{adapt, declarations, includes, outline, probes};
use crate::languages::c_family::includes::{has_main_in_header, line_of_own_header, named_in, own_headers};
use crate::languages::c_family::statements::Probed;
use crate::languages::nodes::descendants;
use crate::languages::outline::FileOutline;
use crate::languages::parsed::Parsed;
use crate::languages::probe_level::ProbeLevel;
use crate::values::Function;
use crate::words::Refusal;

/// The name that the compiler knows the user's file by.
pub const COPY: &str = "solution.cpp";

/// The types that LeetCode declares.
const NODES: [(&str, &str); 2] = [
    ("ListNode", "int val; ListNode* next; ListNode(int x = 0, ListNode* n = nullptr) : val(x), next(n) {}"),
    (
        "TreeNode",
        "int val; TreeNode *left, *right; \
         TreeNode(int x = 0, TreeNode* l = nullptr, TreeNode* r = nullptr) : val(x), left(l), right(r) {}",
    ),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Headers {
    /// Most of the standard library, as on LeetCode.
    Library,
    /// Only what the file includes, for one whose names clash with the rest or that needs more.
    Own,
}

pub struct Unit<'a> {
    /// As the user wrote it, which is what an error quotes.
    pub saved: &'a Parsed,
    pub own_headers: Vec<Parsed>,
    adapted: Parsed,
    outline: FileOutline,
    entry: Option<&'a Function>,
    result_variable: Option<&'a str>,
}

impl<'a> Unit<'a> {
    pub fn new(saved: &'a Parsed, entry: Option<&'a Function>) -> Result<Self, Refusal> {
        let text = adapt::adapted(saved);
        let adapted = if text == saved.text { saved.clone() } else { saved.reparsed(&text)? };
        Ok(Self {
            saved,
            own_headers: own_headers(saved),
            outline: outline::of(&adapted),
            adapted,
            entry,
            result_variable: None,
        })
    }

    pub fn reporting(self, result_variable: Option<&'a str>) -> Self {
        Self { result_variable, ..self }
    }

    pub fn has_includes(&self) -> bool {
        named_in(&self.adapted).next().is_some()
    }

    /// It has some, and does not ask for the whole library.
    pub fn names_its_headers(&self) -> bool {
        self.has_includes() && named_in(&self.adapted).all(|name| !name.contains("stdc++"))
    }

    pub fn texts_of_own_headers(&self) -> Vec<&str> {
        self.own_headers.iter().map(|header| header.text.as_str()).collect()
    }

    pub fn has_lines_without_probes(&self) -> bool {
        self.probed(ProbeLevel::Variables).has_gaps
    }

    pub fn probed(&self, level: ProbeLevel) -> Probed {
        probes::insert(&self.adapted, &self.outline, self.entry.is_none(), level)
    }

    pub fn text(&self, level: ProbeLevel, headers: Headers) -> String {
        let supplied = self.supplied(headers);
        let probed = self.probed(level).text;
        let main = match self.entry {
            Some(entry) if level > ProbeLevel::Nothing => main_that_calls(entry, self.result_variable),
            None if level > ProbeLevel::Plain && has_main_in_header(&self.outline) => frame_for_header(&self.adapted),
            _ => String::new(),
        };
        format!("{supplied}#line 1 \"{COPY}\"\n{probed}\n\n{main}")
    }

    fn supplied(&self, headers: Headers) -> String {
        let mut text = String::new();
        if self.entry.is_some() && has_main_in_header(&self.outline) {
            text += "#define main tb_main_of_header\n";
        }
        if headers == Headers::Library {
            text += &includes::taken_for_granted(&self.adapted);
            let stands_alone = self.entry.is_none() && !self.outline.program.is_empty() && self.has_includes();
            if !stands_alone {
                text += "using namespace std;\n";
            }
        }
        for (name, members) in NODES {
            let is_defined = || self.own_headers.iter().chain([&self.adapted]).any(|file| defines_class(file, name));
            if self.adapted.text.contains(name) && !is_defined() {
                text += &format!("struct {name} {{ {members} }};\n");
            }
        }
        text
    }
}

fn defines_class(file: &Parsed, name: &str) -> bool {
    let mut classes = descendants(file.tree.root_node()).filter(|&node| declarations::class_body(node).is_some());
    classes.any(|class| file.field(class, "name") == name)
}

/// A header has no probes. This global stands for its `main`, at the line that includes it, from the moment that all
/// the file's own globals have been made.
fn frame_for_header(source: &Parsed) -> String {
    let line = line_of_own_header(source);
    format!("static tb_probe::Frame tb_main((tb_probe::begin(), {line}), {line}, \"main\", false);\n")
}

/// `assets/probes/cpp/harness.hpp` shows it laid out. Here it is one line, and claims to be the function's own, where
/// any error in it is best looked for.
fn main_that_calls(entry: &Function, result_variable: Option<&str>) -> String {
    let Function { name, class, params, line, .. } = entry;
    let mut declarations = String::new();
    let mut arguments = Vec::new();
    for (number, param) in params.iter().enumerate() {
        declarations += &format!("tb_probe::Argument<{}> tb_a{number}; ", param.declared);
        arguments.push(format!("tb_a{number}.get()"));
    }
    let arguments = arguments.join(", ");
    let call = |callee: &str, report: &str| {
        format!(
            "tb_probe::begin(); tb_probe::Result{{}}, {callee}{name}({arguments}); {report} tb_probe::finish_call();"
        )
    };
    // Within a member, the name finds a field as well as a global.
    let report = result_variable.map(|variable| format!("tb_probe::report({variable});")).unwrap_or_default();
    // As a base, the class lends its own names for types. Its object is on the heap because it may be huge.
    let base = class.as_ref().map(|class| format!(": {class}")).unwrap_or_default();
    let body = match class {
        Some(_) if result_variable.is_some() => {
            format!(
                "auto* tb_object = new tb_Entry(); {} delete tb_object;",
                call("tb_object->", "tb_object->tb_report();")
            )
        }
        Some(class) => format!("auto* tb_object = new {class}(); {} delete tb_object;", call("tb_object->", "")),
        None => call("::", &report),
    };
    format!(
        "#undef main\n#line {line} \"{COPY}\"\n\
         struct tb_Entry {base} {{ void tb_report() {{ {report} }} static void tb_call() {{ {declarations}{body} }} }}; \
         signed main() {{ while (tb_probe::next_call()) tb_Entry::tb_call(); }}\n"
    )
}

//! A Java file on its way to the compiler: out of its package, with what LeetCode supplies, and with probes.

use super::neighbours::{dotted_name, imports, package_of};
use super::outline::{self, Outline, defines_class, is_class, lacks_class, modifier};
use super::probes;
use crate::languages::nodes::{child_of_kind, children};
use crate::languages::outline::SOLUTION;
use crate::languages::parsed::Parsed;
use crate::languages::probe_level::ProbeLevel;
use crate::languages::rewrite::Rewrite;

/// What LeetCode imports.
const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; \
                       import java.util.regex.*; import static tb_probes.Probe.tb_edit; ";

/// The types that LeetCode declares. Its `Pair` is that of JavaFX, which no JDK has had since version 11.
const SUPPLIED: [(&str, &str); 3] = [
    (
        "ListNode",
        " { int val; ListNode next; ListNode() {} ListNode(int v) { val = v; } \
         ListNode(int v, ListNode n) { val = v; next = n; } }",
    ),
    (
        "TreeNode",
        " { int val; TreeNode left, right; TreeNode() {} TreeNode(int v) { val = v; } \
         TreeNode(int v, TreeNode l, TreeNode r) { val = v; left = l; right = r; } }",
    ),
    ("Pair", "<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> { Pair(K k, V v) { super(k, v); } }"),
];

#[derive(Clone)]
pub struct Unit<'a> {
    pub source: &'a Parsed,
    pub outline: Outline,
    /// The files that are compiled with it.
    pub neighbours: &'a [Parsed],
    is_whole_program: bool,
}

impl<'a> Unit<'a> {
    pub fn alone(source: &'a Parsed, is_whole_program: bool) -> Self {
        Self { source, outline: outline::of(source), neighbours: &[], is_whole_program }
    }

    pub fn with(self, neighbours: &'a [Parsed]) -> Self {
        Self { neighbours, ..self }
    }

    /// No line of the file moves. What is supplied comes after its last.
    pub fn text(&self, level: ProbeLevel) -> String {
        let source = self.source;
        let mut rewrite = Rewrite::new(&source.text);
        rewrite.insert(0, IMPORTS);
        self.take_out_of_package(source, &mut rewrite);
        let mut members = children(source.tree.root_node());
        members.retain(|node| !matches!(node.kind(), "import_declaration" | "package_declaration"));
        let mut ending = String::new();
        if lacks_class(source) {
            rewrite.before(members[0], format!("class {SOLUTION} {{ "));
            ending += "\n}";
        }
        for range in self.outline.file.left_out(self.is_whole_program) {
            rewrite.replace(range, "");
        }
        members.retain(|&node| !self.outline.file.is_superseded(node));
        // A public class must be in a file of its own name, and the copy has another.
        for public in members.iter().filter(|&&node| is_class(node)).filter_map(|&class| modifier(class, "public")) {
            rewrite.replace(public.byte_range(), "");
        }
        for (name, rest) in SUPPLIED {
            if source.text.contains(name) && !self.defines(name) {
                ending += &format!("\nclass {name}{rest}");
            }
        }
        probes::insert(source, &members, rewrite, level) + &ending
    }

    pub fn text_of_neighbour(&self, neighbour: &Parsed) -> String {
        let mut rewrite = Rewrite::new(&neighbour.text);
        // Nothing can be imported from a class that is in no package.
        let members =
            format!("{}.{}.", package_of(neighbour), neighbour.path.file_stem().unwrap_or_default().display());
        let lends_members = imports(self.source).any(|import| dotted_name(self.source, import).starts_with(&members));
        if package_of(neighbour) == package_of(self.source) && !lends_members {
            self.take_out_of_package(neighbour, &mut rewrite);
        }
        rewrite.finish()
    }

    fn defines(&self, class: &str) -> bool {
        self.neighbours.iter().chain([self.source]).any(|file| defines_class(file, class))
    }

    /// A package's name may be Chinese, which a JVM cannot always make a folder of. The imports that would then fail
    /// go too, and so do those of what we supply.
    fn take_out_of_package(&self, file: &Parsed, rewrite: &mut Rewrite) {
        if let Some(package) = child_of_kind(file.tree.root_node(), "package_declaration") {
            rewrite.replace(package.byte_range(), "");
        }
        for import in imports(file) {
            let name = dotted_name(file, import);
            let (package, class) = name.rsplit_once('.').unwrap_or(("", name));
            let is_of_own_package = [name, package].contains(&package_of(file)) && !package_of(file).is_empty();
            let is_of_a_node = ["ListNode", "TreeNode"].contains(&class) && !self.defines(class);
            if is_of_own_package || is_of_a_node || ["javafx.util", "javafx.util.Pair"].contains(&name) {
                rewrite.replace(import.byte_range(), "");
            }
        }
    }
}

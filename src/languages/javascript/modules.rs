//! `import` and `export`, rewritten for a file that runs as a function, as one that uses `require` does.

use tree_sitter::Node;

use super::outline::DEFAULT_EXPORT;
use crate::languages::nodes::{child_of_kind, children, descendants};
use crate::languages::parsed::Parsed;
use crate::languages::rewrite::Rewrite;

pub fn adapted(source: &Parsed) -> String {
    let mut rewrite = Rewrite::new(&source.text);
    let statements = children(source.tree.root_node());
    // A module is strict without saying so.
    if statements.iter().any(|statement| matches!(statement.kind(), "import_statement" | "export_statement")) {
        rewrite.insert(0, "\"use strict\";");
    }
    for statement in statements {
        match statement.kind() {
            "hash_bang_line" => rewrite.replace(statement.byte_range(), ""),
            "import_statement" => rewrite.replace(statement.byte_range(), as_require(source, statement)),
            "export_statement" => drop_export(source, statement, &mut rewrite),
            _ => {}
        }
    }
    rewrite.finish()
}

fn as_require(source: &Parsed, import: Node) -> String {
    let module = format!("require({})", source.field(import, "source"));
    let mut declarators = Vec::new();
    for part in child_of_kind(import, "import_clause").map(children).unwrap_or_default() {
        let names: Vec<&str> =
            descendants(part).filter(|it| it.kind() == "identifier").map(|it| source.text_of(it)).collect();
        let pattern = match part.kind() {
            "named_imports" => source.text_of(part).replace(" as ", ": "),
            _ => names.concat(),
        };
        declarators.push(format!("{pattern} = {module}"));
    }
    if declarators.is_empty() { format!("{module};") } else { format!("const {};", declarators.join(", ")) }
}

fn drop_export(source: &Parsed, export: Node, rewrite: &mut Rewrite) {
    if let Some(declaration) = export.child_by_field_name("declaration") {
        rewrite.replace(export.start_byte()..declaration.start_byte(), "");
    } else if let Some(value) = export.child_by_field_name("value")
        && value.kind() != "identifier"
    {
        let name = match source.field(value, "name") {
            "" => DEFAULT_EXPORT,
            name => name,
        };
        rewrite.replace(export.start_byte()..value.start_byte(), format!("const {name} = "));
        rewrite.after(value, ";");
    } else {
        rewrite.replace(export.byte_range(), "");
    }
}

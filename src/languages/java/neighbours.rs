//! The other files of a learner's project that a Java file may need.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use tree_sitter::Node;

use super::outline::defines_class;
use crate::languages::nodes::{child_of_kind, children, descendants};
use crate::languages::parsed::Parsed;

const MOST_NEIGHBOURS: usize = 100;

/// The files of the classes that it names, beside it or in a package that it imports, and theirs in turn.
pub fn of(source: &Parsed) -> Vec<Parsed> {
    let folder = source.folder();
    let depth = package_of(source).split_terminator('.').count();
    let root = folder.ancestors().nth(depth).unwrap_or(&folder);
    let mut files = vec![source.clone()];
    let mut next = 0;
    while next < files.len().min(MOST_NEIGHBOURS) {
        let file = files[next].clone();
        let folders = visible_folders(&file, root);
        for class in class_names(&file) {
            let mut places = folders.iter().map(|folder| folder.join(format!("{class}.java")));
            let Some(path) = places.find(|place| place.is_file()) else { continue };
            if !files.iter().any(|known| known.path == path || defines_class(known, class)) {
                files.extend(source.neighbour(&path));
            }
        }
        next += 1;
    }
    files.split_off(1)
}

/// Empty for the default package.
pub fn package_of(file: &Parsed) -> &str {
    child_of_kind(file.tree.root_node(), "package_declaration").map_or("", |package| dotted_name(file, package))
}

pub fn imports(file: &Parsed) -> impl Iterator<Item = Node<'_>> {
    children(file.tree.root_node()).into_iter().filter(|node| node.kind() == "import_declaration")
}

/// The name in a `package` or an `import`, without any `.*`.
pub fn dotted_name<'a>(file: &'a Parsed, declaration: Node) -> &'a str {
    let name = children(declaration).into_iter().find(|child| child.kind().ends_with("identifier"));
    name.map_or("", |name| file.text_of(name))
}

/// Its own, and those of the packages that it imports from. By custom, only a class's name begins with a capital.
fn visible_folders(file: &Parsed, root: &Path) -> Vec<PathBuf> {
    let mut folders = vec![file.folder()];
    for import in imports(file) {
        let words = dotted_name(file, import).split('.');
        let package: PathBuf = words.take_while(|word| !word.starts_with(char::is_uppercase)).collect();
        folders.push(root.join(package));
    }
    folders
}

fn class_names(file: &Parsed) -> BTreeSet<&str> {
    let names =
        descendants(file.tree.root_node()).filter(|node| matches!(node.kind(), "identifier" | "type_identifier"));
    names.map(|name| file.text_of(name)).filter(|name| name.starts_with(char::is_uppercase)).collect()
}

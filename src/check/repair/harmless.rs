//! Whether a solution does no more than compute and print. An edit of any other could do what its author never meant,
//! such as delete the wrong file. This guards against accidents, and is no sandbox.

use tree_sitter::Node;

use crate::check::code::{Code, Construct, Constructs};
use crate::syntax::Syntax;
use crate::traced::nodes::{descendants, fields};

const PYTHON_MODULES: &str = "__future__ array bisect collections copy dataclasses enum functools heapq itertools json \
    math operator pprint queue random re sortedcontainers string sys time typing";
const PYTHON_NAMES: &str = "open exec eval compile __import__ __builtins__ __subclasses__ breakpoint getattr globals \
    modules os io subprocess shutil pathlib socket";
const C_HEADERS: &str =
    "bits/stdc++.h assert.h ctype.h limits.h math.h stdbool.h stdint.h stdio.h stdlib.h string.h time.h";
const CPP_NAMES: &str = "system popen fork vfork kill syscall socket dlopen asm __asm__ fopen freopen open creat tmpfile \
    rename unlink rmdir mkdir truncate fstream ofstream wofstream filebuf filesystem thread jthread async \
    execl execlp execle execv execvp execve posix_spawn";
const JAVA_PACKAGES: &[&str] = &["java.util.", "java.lang.*", "java.io.", "java.math.", "java.text.", "javafx.util."];
const JAVA_NAMES: &str = "Runtime Process ProcessBuilder ProcessHandle Thread Class ClassLoader reflect nio net sql prefs logging zip \
    File Files FileWriter FileOutputStream RandomAccessFile PrintWriter PrintStream Formatter loadLibrary getMethod";

impl<'a> Code<'a> {
    pub fn is_harmless(&self) -> bool {
        let forbidden = self.pick(PYTHON_NAMES, CPP_NAMES, JAVA_NAMES);
        self.nodes.iter().all(|&node| match node.kind() {
            // Learners do name their own variables `open`.
            kind if kind.ends_with("identifier") => {
                !is_among(self.text(node), forbidden) || self.variable(node).is_some()
            }
            "import_statement" | "import_from_statement" | "import_declaration" | "preproc_include" => {
                self.imports_little(node)
            }
            "preproc_arg" => {
                !self.text(node).split(|it: char| !it.is_alphanumeric()).any(|word| is_among(word, forbidden))
            }
            "gnu_asm_expression" | "exec_statement" => false,
            // With one argument it removes a file.
            _ => {
                !(node.is(Construct::Call) && self.syntax == Syntax::Cpp && self.called_name(node) == "remove")
                    || node.receiver().is_some()
                    || node.arguments().len() != 1
            }
        })
    }

    fn imports_little(&self, import: Node<'a>) -> bool {
        match self.syntax {
            Syntax::Python => {
                let modules =
                    import.part(&["module_name"]).map_or_else(|| fields(import, "name"), |module| vec![module]);
                let is_known = |module| {
                    descendants(module)
                        .find(|it| it.is(Construct::Name))
                        .is_some_and(|it| is_among(self.text(it), PYTHON_MODULES))
                };
                modules.into_iter().all(is_known)
            }
            Syntax::Cpp => {
                let header = import.part(&["path"]).map_or("", |it| self.text(it)).trim_matches(['<', '>', '"']);
                !header.contains(['.', '/']) || is_among(header, C_HEADERS)
            }
            Syntax::Java => JAVA_PACKAGES.iter().any(|package| self.text(import).contains(package)),
        }
    }
}

fn is_among(word: &str, words: &str) -> bool {
    words.split_whitespace().any(|known| known == word)
}

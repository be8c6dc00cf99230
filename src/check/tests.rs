use std::path::Path;

use super::code::{self, Entry};
use crate::languages::Source;
use crate::languages::tree::Tree;
use crate::traced::{EntryPoint, EntryRequest};

#[test]
fn only_code_that_computes_and_prints_is_harmless() {
    let is_harmless = |file: &str, text: &str| {
        let source = Source::new(Path::new(file), text).unwrap();
        let entry = EntryPoint::find(
            &source,
            &EntryRequest {
                catalog: crate::problems::known(),
                problem: None,
                function: None,
                kind: crate::traced::EntryKind::Either,
                has_arguments: false,
            },
        )
        .unwrap();
        code::is_harmless(&code::read(&Tree::of(source), &Entry::of(&entry)).unwrap())
    };
    let python = |line: &str| is_harmless("a.py", &format!("def totalNQueens(n):\n    {line}\n    return 0\n"));
    assert!(python("open = n; print(open)") && python("from collections import deque"));
    assert!(!python("open('log', 'w')") && !python("import shutil") && !python("from os import remove"));
    let cpp = |line: &str| is_harmless("a.cpp", &format!("int totalNQueens(int n) {{ {line}; return 0; }}"));
    assert!(cpp("int open = n; cout << open") && cpp("list<int> all; all.remove(n)"));
    assert!(!cpp("ofstream log(\"log\")") && !cpp("remove(\"log\")") && !cpp("std::system(\"ls\")"));
    let java = |line: &str| {
        is_harmless("A.java", &format!("class Solution {{ int totalNQueens(int n) {{ {line}; return 0; }} }}"))
    };
    assert!(java("System.out.println(n)") && !java("new File(\"log\").delete()"));
}

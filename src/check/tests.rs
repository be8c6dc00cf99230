use std::path::Path;

use super::code::Code;
use super::diff;
use crate::traced::{EntryPoint, EntryRequest, Source};

#[test]
fn only_code_that_computes_and_prints_is_harmless() {
    let is_harmless = |file: &str, text: &str| {
        let source = Source::new(Path::new(file), text).unwrap();
        let entry = EntryPoint::find(
            &source,
            &EntryRequest { catalog: crate::problems::known(), problem: None, function: None, has_arguments: false },
        )
        .unwrap();
        Code::read(&source, &entry).unwrap().is_harmless()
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

#[test]
fn a_diff_keeps_to_the_file_as_it_was_saved() {
    let diff = |name, saved: &[u8]| diff::unified(name, saved, "# 好\nx = 1\n", "# 好\nx = 2\n");
    assert_eq!(
        diff("my file.py", "\u{feff}# 好\r\nx = 1\r\n".as_bytes()),
        "--- my file.py\t\n+++ my file.py\t\n@@ -1,2 +1,2 @@\n \u{feff}# 好\r\n-x = 1\r\n+x = 2\r\n"
    );
    assert_eq!(diff("gbk.py", b"# \xba\xc3\nx = 1\n"), "--- gbk.py\n+++ gbk.py\n@@ -2 +2 @@\n-x = 1\n+x = 2\n");
}

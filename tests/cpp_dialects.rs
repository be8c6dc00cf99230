//! C++ as people write it for other compilers.

pub mod support;

use support::{Ran, beside, has_toolchain};

#[test]
fn a_lambda_that_names_itself_may_use_an_array_of_run_time_size() {
    let code = "int f(int n) {\n  vector<int> rows[n];\n  auto fill = [&](this auto&& fill, int i) -> int {\n    \
                if (i == n) return 0;\n    rows[i].push_back(i);\n    return rows[i][0] + fill(i + 1);\n  };\n  \
                return fill(0);\n}\n";
    if has_toolchain("cpp") {
        assert_eq!(beside("a.cpp", code, "solve a.cpp 4"), Ran::quietly(0, "6\n"));
    }
}

/// An optimizer would take the end of `twice` for a place that is never reached.
#[test]
fn a_lab_program_may_use_conio_and_forget_a_return() {
    let code = "#include <conio.h>\n#include <stdio.h>\nvoid say() { puts(\"once\"); }\n\
                int twice() { say(); say(); }\nint main() { clrscr(); twice(); getch(); }\n";
    if has_toolchain("cpp") {
        let ran = beside("a.cpp", code, "solve a.cpp");
        // From version 13, g++ stops at the missing `return` even when it does not optimize.
        assert!(ran.out == "once\nonce\n" || ran.err.contains("line 4"), "{ran:?}");
    }
}

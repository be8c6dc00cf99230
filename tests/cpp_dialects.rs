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

#[test]
fn a_lambda_may_use_a_grid_of_run_time_size() {
    let code = "int f(int n, int far) {\n  int memo[n][n + 1][2];\n  memset(memo, 0, sizeof memo);\n  \
                function<int(int)> fill = [&](int i) {\n    if (i == n) return 0;\n    memo[i][i + far][1] = i + 1;\n    \
                return memo[i][i + far][1] + fill(i + 1);\n  };\n  int sum = fill(0);\n  \
                return 10 * sum + memo[n - 1][n][1];\n}\n";
    if has_toolchain("cpp") {
        assert_eq!(beside("a.cpp", code, "solve a.cpp 3 1"), Ran::quietly(0, "63\n"));
        let traced = beside("a.cpp", code, "trace a.cpp 1 1");
        assert!(traced.out.contains(r#""memo":[[[0,0],[0,1]]]"#) && traced.err.is_empty(), "{traced:?}");
        let too_far = beside("a.cpp", code, "solve a.cpp 3 2");
        assert!(too_far.status != 0 && too_far.err.contains("line 6"), "{too_far:?}");
    }
}

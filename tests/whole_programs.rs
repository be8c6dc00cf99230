//! Programs as they are: a command line, a `main` in a header, and `solve`, which runs them as by hand.

pub mod support;

use support::{Ran, beside, has_toolchain, printed, run};

const SAMPLES: &str = "tests/samples/programs";

#[test]
fn a_program_takes_its_command_line() {
    if !has_toolchain("py") {
        return;
    }
    let file = format!("{SAMPLES}/queens-argv.py");
    assert_eq!(printed(&format!("solve {file} 6")), "4\n");
    assert!(run(&format!("trace {file} 4 --summary")).out.contains("returned"));
    assert_eq!(run(&format!("check {file} 6 --expect 4")).status, 0);
    let wrong = run(&format!("check {file} 6 --expect 5"));
    assert!(wrong.status == 1 && wrong.out.contains("queens-argv.py 6 --expect 5"), "{wrong:?}");

    let deaf = beside("a.py", "print(8)", "solve a.py 6");
    assert!(deaf.out == "8\n" && deaf.err.contains("does not seem to read its command line"), "{deaf:?}");
}

#[test]
fn a_main_in_a_header_starts_the_program() {
    if !has_toolchain("cpp") {
        return;
    }
    let program = format!("{SAMPLES}/main-in-header.cpp --stdin {SAMPLES}/main-in-header.in");
    assert_eq!(printed(&format!("solve {program}")), "9\n");
    let trace = run(&format!("trace {program}"));
    assert!(trace.status == 0 && trace.out.contains(r#""depth":2,"function":"seat""#), "{trace:?}");
    assert_eq!(printed(&format!("solve {SAMPLES}/main-in-header.cpp 0 --function seat")), "null\n");
}

#[test]
fn solve_has_no_limit_on_steps_or_depth() {
    if !has_toolchain("cpp") || !has_toolchain("py") {
        return;
    }
    assert_eq!(printed(&format!("solve {SAMPLES}/all-tours.cpp")), "304\n");
    let deep = "import sys\nsys.setrecursionlimit(9000)\ndef f(n): return n and 1 + f(n - 1)\nprint(f(5000))";
    assert_eq!(beside("a.py", deep, "solve a.py"), Ran::quietly(0, "5000\n"));
    assert_eq!(beside("a.py", deep, "check a.py --expect 5000").status, 0);
}

#[test]
fn a_crash_in_a_plain_run_keeps_the_output_and_names_its_line() {
    let cpp = "#include <bits/stdc++.h>\nint main(int count, char** argv) {\n\
               std::vector<bool> used(2); std::string s = \"a\"; int a[2]; int n = atoi(argv[1]);\n\
               printf(\"%d\", s[2]);\n\
               if (n == 5) used[n] = true;\n\
               if (n == 6) a[n] = 1;\n\
               if (n == 7) return main(count, argv);\n}";
    if has_toolchain("cpp") {
        assert_eq!(beside("a.cpp", cpp, "solve a.cpp 0"), Ran::quietly(0, "0"));
        for (number, said) in [(5, "line 5: index 5"), (6, "line 6: index 6"), (7, "Endless recursion")] {
            let ran = beside("a.cpp", cpp, &format!("solve a.cpp {number}"));
            assert!(ran.status == 1 && ran.out.starts_with('0') && ran.err.contains(said), "{}", ran.err);
        }
    }
    let java = "class A { public static void main(String[] args) {\nSystem.out.print(args[0]);\nargs[1] = \"\"; } }";
    if has_toolchain("java") {
        let ran = beside("A.java", java, "solve A.java first");
        assert!(ran.status == 1 && ran.out == "first" && ran.err.contains("line 3: ArrayIndex"), "{ran:?}");
    }
}

#[test]
fn a_program_that_reads_a_file_is_not_blamed_for_missing_it() {
    if !has_toolchain("c") {
        return;
    }
    let reads_itself = "#include <stdio.h>\nint main(void) {\nFILE* file = fopen(\"a.c\", \"r\");\n\
                        int first = fgetc(file);\nint* volatile nowhere = 0;\nreturn *nowhere + first;\n}";
    let ran = beside("a.c", reads_itself, "solve a.c");
    assert!(ran.status == 1 && ran.err.contains("It crashes") && !ran.err.contains("line 4"), "{ran:?}");
}

#[test]
fn what_a_program_wrote_to_standard_error_outlasts_a_limit() {
    if !has_toolchain("py") {
        return;
    }
    let flood = "import sys\nprint('last words', file=sys.stderr, flush=True)\nwhile True: print('x' * 99999)";
    let ran = beside("a.py", flood, "solve a.py --format json");
    assert!(ran.status == 1 && ran.err.contains("last words") && ran.err.contains("16 MiB"), "{}", ran.err);
}

//! Code for Python 2, as LeetCode still runs it.

pub mod support;

use support::{Ran, beside, beside_on, has_toolchain};

const TEMPLATE: &str = "class Solution(object):\n    def f(self, n):\n        \"\"\":rtype: int\"\"\"\n        ";

fn solve(code: &str) -> Ran {
    beside("old.py", code, "solve old.py 7 --format json")
}

#[test]
fn it_gives_what_python_2_gives() {
    if !has_toolchain("py") {
        return;
    }
    for (body, result) in [
        ("return [n / 2, -n / 2, n / 2.0, 20 / n / 2]", "[3,-4,3.5,1]"),
        ("n /= 2; return n", "3"),
        ("from fractions import gcd; return gcd(n, 21)", "7"),
        ("return [k + v for k, v in {n: 1}.iteritems()] + {2: 3}.keys()", "[8,2]"),
        ("return map(str, xrange(2)) + range(1) + zip([n], [2])", r#"["0","1",0,[7,2]]"#),
        ("return [{n: 1}.has_key(n), sys.maxint > n, list(itertools.izip([1], [2]))]", "[true,true,[[1,2]]]"),
    ] {
        let ran = solve(&format!("{TEMPLATE}{body}\n"));
        assert_eq!(ran.out.trim(), result, "{body}: {ran:?}");
        assert!(ran.err.contains("This is Python 2"), "{ran:?}");
    }
    let ran = solve(&format!("{TEMPLATE}print n,\n        print 'is', n / 2\n        return n\n"));
    assert!(ran.err.contains("7 is 3\n"), "{ran:?}");
    let ran = beside("old.py", &format!("{TEMPLATE}return n / 2\n"), "check old.py 7 --expect 3");
    assert!(ran.status == 0 && ran.err.contains("This is Python 2"), "{ran:?}");
    let ran = beside("old.py", &format!("{TEMPLATE}half = n / 2\n        return half\n"), "trace old.py 7");
    assert!(ran.out.contains(r#""line":4,"changes":{"half":3}"#), "{ran:?}");
}

#[test]
fn a_whole_program_reads_and_prints_as_it_did() {
    if has_toolchain("py") {
        let code = "n = int(raw_input())\nm = input()\nprint n + m\nprint\nprint m / n\n";
        assert_eq!(beside_on("old.py", code, "solve old.py", "2\n5\n").out, "7\n\n2\n");
    }
}

#[test]
fn python_3_is_left_as_it_is() {
    if !has_toolchain("py") {
        return;
    }
    for code in [
        "def f(n):\n    return n / 2  # not xrange(n)\n".into(),
        "xrange = range\n\n\ndef f(n):\n    return len(xrange(n)) / 2\n".into(),
        format!("{TEMPLATE}half: float = n / 2\n        return half\n"),
        format!("from __future__ import division\n{TEMPLATE}return len(xrange(n)) / 2\n"),
    ] {
        assert_eq!(solve(&code).out.trim(), "3.5", "{code}");
    }
}

#[test]
fn what_is_not_translated_is_no_crash() {
    if has_toolchain("py") {
        let ran = solve(&format!("{TEMPLATE}return max(None, n / 2)\n"));
        assert!(ran.status == 2 && ran.err.contains("which only Python 2 has"), "{ran:?}");
    }
}

//! The slips that C invites.

use crate::languages::idioms::{Position, Tier, Trap, c_family};

pub const TRAPS: &[Trap] = &[
    Trap {
        name: "equal-strings",
        tier: Tier::Law,
        mistake: "compared-by-identity",
        position: Position::Anywhere,
        rewrites: &[
            ("$text == $text2", "strcmp($text, $text2) == 0"),
            ("$text != $text2", "strcmp($text, $text2) != 0"),
        ],
        along_with: None,
        example: r#"if («s == "" → strcmp(s, "") == 0») return;"#,
    },
    // Right code stores a pointer in just the same way, to a block that it has made for the purpose.
    Trap {
        name: "save-a-copy",
        tier: Tier::Classic,
        mistake: "saved-without-copy",
        position: Position::Statement,
        rewrites: &[
            ("$all[$at] = $text", "$all[$at] = strdup($text)"),
            ("$all[$at] = $list", "$all[$at] = memcpy(malloc($number * sizeof(int)), $list, $number * sizeof(int))"),
        ],
        along_with: None,
        example: "«board[total] = s → board[total] = strdup(s)»;",
    },
    Trap {
        name: "step-the-count",
        tier: Tier::Classic,
        mistake: "precedence",
        position: Position::Statement,
        rewrites: &[("*$count++", "(*$count)++"), ("*$count--", "(*$count)--")],
        along_with: None,
        example: "«*nums++ → (*nums)++»;",
    },
    Trap {
        name: "index-what-is-pointed-at",
        tier: Tier::Classic,
        mistake: "precedence",
        position: Position::Anywhere,
        rewrites: &[("*$rows[$at]", "(*$rows)[$at]")],
        along_with: None,
        example: "«*board[start] → (*board)[start]» = 'Q';",
    },
    Trap {
        name: "allocate-zeros",
        tier: Tier::Classic,
        mistake: "never-initialised",
        position: Position::Value,
        rewrites: &[("malloc($size)", "calloc($size, 1)")],
        along_with: None,
        example: "used = «malloc(target) → calloc(target, 1)»;",
    },
    Trap {
        name: "count-in-bytes",
        tier: Tier::Classic,
        mistake: "too-little-memory",
        position: Position::Anywhere,
        rewrites: &[
            ("malloc($size)", "malloc($size + 1)"),
            ("malloc($size)", "calloc($size + 1, 1)"),
            ("malloc($size)", "malloc(($size) * sizeof(int))"),
            ("malloc(sizeof(int) * $count)", "malloc(sizeof(int*) * $count)"),
            ("malloc($count * sizeof(int))", "malloc($count * sizeof(int*))"),
            ("malloc($size)", "malloc(($size) * 100)"),
            ("memcpy($to, $from, $count)", "memcpy($to, $from, ($count) * sizeof(int))"),
            ("memset($to, $byte, $count)", "memset($to, $byte, ($count) * sizeof(int))"),
            ("memset($to, $byte, sizeof($of))", "memset($to, $byte, $number * sizeof(*$to))"),
        ],
        along_with: None,
        example: "s = «malloc(total) → malloc(total + 1)»;",
    },
    c_family::COMPARE_FOR_ASSIGN,
    c_family::ASSIGN_FOR_COMPARE,
    c_family::VALUE_OF_A_DIGIT,
    Trap {
        name: "signed-length",
        tier: Tier::Common,
        mistake: "unsigned-length",
        position: Position::Value,
        rewrites: &[("strlen($a)", "(int) strlen($a)")],
        along_with: None,
        example: "if (start < «strlen(s) → (int) strlen(s)» - 1) return;",
    },
];

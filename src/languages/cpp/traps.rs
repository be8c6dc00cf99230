//! The slips that C++ invites.

use crate::languages::idioms::{Position, Tier, Trap, c_family};

pub const TRAPS: &[Trap] = &[
    c_family::COMPARE_FOR_ASSIGN,
    c_family::ASSIGN_FOR_COMPARE,
    Trap {
        name: "signed-length",
        tier: Tier::Common,
        mistake: "unsigned-length",
        position: Position::Value,
        rewrites: &[
            ("$items.size() - $less", "(int) $items.size() - $less"),
            ("$items.length() - $less", "(int) $items.length() - $less"),
            ("$a < $items.size()", "$a < (int) $items.size()"),
            ("$a >= $items.size()", "$a >= (int) $items.size()"),
            ("$a > $items.size()", "$a > (int) $items.size()"),
        ],
        along_with: None,
        example: "if (start < «path.size() - 1 → (int) path.size() - 1») return;",
    },
    Trap {
        name: "length-for-end",
        tier: Tier::Classic,
        mistake: "substring-length",
        position: Position::Anywhere,
        rewrites: &[
            ("$text.substr($from, $to + 1)", "$text.substr($from, $to - $from + 1)"),
            ("$text.substr($from, $to)", "$text.substr($from, $to - $from + 1)"),
            ("$text.substr($from, $to)", "$text.substr($from, $to - $from)"),
        ],
        along_with: None,
        example: "s = «s.substr(start, total) → s.substr(start, total - start + 1)»;",
    },
    Trap {
        name: "drop-the-separator",
        tier: Tier::Classic,
        mistake: "stray-separator",
        position: Position::Saved,
        rewrites: &[("$text", "$text.substr(0, $text.size() - 1)"), ("$text", "$text.substr(1)")],
        along_with: None,
        example: "board.push_back(«s → s.substr(1)»);",
    },
    c_family::VALUE_OF_A_DIGIT,
    Trap {
        name: "drop-the-last-letter",
        tier: Tier::Rare,
        mistake: "wrong-form",
        position: Position::Value,
        rewrites: &[("$text", "$text.substr(0, $text.size() - 1)")],
        along_with: None,
        example: "cout << «s → s.substr(0, s.size() - 1)»;",
    },
];

use std::path::Path;

use super::Token::*;
use super::probe_level::ProbeLevel;
use super::*;

/// All that is not plain.
fn coloured(language: Language, source: &str) -> Vec<(Token, &str)> {
    let lines = source.lines().zip(language.highlight(source));
    let pieces = lines.flat_map(|(line, spans)| spans.into_iter().map(move |span| (span.token, &line[span.range])));
    pieces.filter(|&(token, _)| token != Plain).collect()
}

#[test]
fn python_tells_a_comment_from_a_string_and_a_division() {
    assert_eq!(
        coloured(Language::Python, "class A:\n  x = a.f(n // 2, '#') or None  # 回"),
        [
            (Keyword, "class"),
            (Function, "f"),
            (Number, "2"),
            (Text, "'#'"),
            (Keyword, "or"),
            (Keyword, "None"),
            (Comment, "# 回")
        ]
    );
}

#[test]
fn a_block_comment_goes_on_over_lines() {
    for language in [Language::Cpp, Language::Java] {
        assert_eq!(
            coloured(language, "class A { /* if\r\n1 */ int f() { return g(\"//\", 2); } };"),
            [
                (Keyword, "class"),
                (Comment, "/* if"),
                (Comment, "1 */"),
                (Keyword, "int"),
                (Function, "f"),
                (Keyword, "return"),
                (Function, "g"),
                (Text, "\"//\""),
                (Number, "2")
            ],
            "{language:?}"
        );
    }
}

#[test]
fn spans_cover_each_line_of_any_text() {
    for language in Language::ALL {
        for source in ["", "\n\n", "\u{feff}if (回 {{ \"é\r\n\r\n\t'''\0 /* \\", "x = 1\ry"] {
            let whole = |(line, spans): (&str, Vec<Span>)| spans.into_iter().map(|span| &line[span.range]).collect();
            let lines: Vec<String> = source.lines().zip(language.highlight(source)).map(whole).collect();
            assert_eq!(lines, Vec::from_iter(source.lines()), "{language:?}");
        }
    }
}

#[test]
fn a_file_name_gives_its_language() {
    let of = |name| Language::of_path(Path::new(name));
    assert_eq!(
        ["a.py", "b/a.CC", "a.cxx", "A.java"].map(of),
        [Language::Python, Language::Cpp, Language::Cpp, Language::Java].map(Some)
    );
    assert_eq!(["py", "a.txt", "a.py.bak"].map(of), [None; 3]);
}

/// Does all that is done with a text before a toolchain sees it.
pub fn assert_no_line_moves(source: &Source) {
    let lines = |text: &str| text.matches('\n').count();
    match source.language {
        Language::Python => {
            for entry in source.language.outline(source).functions {
                assert_eq!(
                    lines(&source.language.text_to_reload(source, Some(&entry), None).unwrap()),
                    lines(&source.text)
                );
            }
        }
        Language::Cpp => {
            let Ok(unit) = cpp::Unit::new(source, None) else { return };
            assert_eq!(lines(&unit.probed(ProbeLevel::Variables).text), lines(&source.text));
        }
        Language::C => {
            let probed = c::Unit::new(source, None).probed(ProbeLevel::Variables);
            assert_eq!(lines(&probed.text), lines(&source.text));
            for entry in source.language.outline(source).functions {
                assert!(lines(&c::Unit::new(source, Some(&entry)).text(ProbeLevel::Variables)) > lines(&source.text));
            }
        }
        Language::JavaScript => {
            let functions = source.language.outline(source).functions;
            for entry in [None, functions.first()] {
                let Ok(unit) = javascript::Unit::new(source, entry, None) else { return };
                assert_eq!(lines(&unit.text(ProbeLevel::Variables)), lines(&source.text) + 1);
            }
        }
        Language::Java => {
            let marked = source.with_text(format!("{}\n// the end", source.text)).unwrap();
            let probed = java::Unit::alone(&marked, false).text(ProbeLevel::Variables);
            // A method that is left out takes the mark with it, if it is never closed.
            let up_to_the_mark = probed.split_once("// the end").map(|(before, _)| lines(before));
            assert!(up_to_the_mark.is_none_or(|count| count == lines(&marked.text)), "{probed}");
        }
    }
}

/// The text that is loaded when `subsets` is called.
fn set_up(text: &str) -> String {
    let source = Source::new(Path::new("a.py"), text).unwrap();
    let functions = source.language.outline(&source).functions;
    let entry = functions.iter().find(|function| function.name == "subsets").unwrap();
    source.language.text_to_reload(&source, Some(entry), None).unwrap()
}

#[test]
fn a_python_files_set_up_stays_and_what_leads_to_the_entry_or_needs_input_goes() {
    let functions = "def fill(): T[0] = 1\ndef read(): return input()\ndef demo(): print(subsets([1]))\n\
                     def subsets(a): return T, WORDS\n";
    let stays = [
        "T = {}\nfill()",
        "for i in range(3): fill()",
        "DEBUG = len(sys.argv) > 1 and sys.argv[1] == '-d'",
        "DEBUG = '-d' in sys.argv[1:]",
        "WORDS = open('words.txt').read()",
        "print('hello')",
    ];
    for top_level in stays {
        assert_eq!(set_up(&format!("{functions}{top_level}")), format!("{functions}{top_level}"));
    }
    let goes = [
        ("demo()", "tb_left_out(\"\")"),
        ("all = subsets([1])\nprint(all)\nK = 2", "tb_left_out(\"all\")\ntb_left_out(\"\")\nK = 2"),
        ("n = int(read())\nm = (n +\n 1)", "tb_left_out(\"n\")\ntb_left_out(\"m\")\n"),
        ("n = int(sys.argv[1])", "tb_left_out(\"n\")"),
        ("sys.stdout = open('out.txt', 'w')", "tb_left_out(\"\")"),
        ("unittest.main()", "tb_left_out(\"\")"),
    ];
    for (top_level, left) in goes {
        assert_eq!(set_up(&format!("{functions}{top_level}")), format!("{functions}{left}"));
    }
}

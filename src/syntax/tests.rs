use super::Token::*;
use super::*;

/// All that is not plain.
fn coloured(syntax: Syntax, source: &str) -> Vec<(Token, &str)> {
    let lines = source.lines().zip(highlight(syntax, source));
    let pieces = lines.flat_map(|(line, spans)| spans.into_iter().map(move |span| (span.token, &line[span.range])));
    pieces.filter(|&(token, _)| token != Plain).collect()
}

#[test]
fn python_tells_a_comment_from_a_string_and_a_division() {
    assert_eq!(
        coloured(Syntax::Python, "class A:\n  x = a.f(n // 2, '#') or None  # 回"),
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
    for syntax in [Syntax::Cpp, Syntax::Java] {
        assert_eq!(
            coloured(syntax, "class A { /* if\r\n1 */ int f() { return g(\"//\", 2); } };"),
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
            "{syntax:?}"
        );
    }
}

#[test]
fn spans_cover_each_line_of_any_text() {
    for syntax in Syntax::ALL {
        for source in ["", "\n\n", "\u{feff}if (回 {{ \"é\r\n\r\n\t'''\0 /* \\", "x = 1\ry"] {
            let whole = |(line, spans): (&str, Vec<Span>)| spans.into_iter().map(|span| &line[span.range]).collect();
            let lines: Vec<String> = source.lines().zip(highlight(syntax, source)).map(whole).collect();
            assert_eq!(lines, Vec::from_iter(source.lines()), "{syntax:?}");
        }
    }
}

#[test]
fn a_file_name_gives_its_language() {
    let of = |name| Syntax::of_path(Path::new(name));
    assert_eq!(
        ["a.py", "b/a.CC", "a.cxx", "A.java"].map(of),
        [Syntax::Python, Syntax::Cpp, Syntax::Cpp, Syntax::Java].map(Some)
    );
    assert_eq!(["py", "a.txt", "a.py.bak"].map(of), [None; 3]);
}

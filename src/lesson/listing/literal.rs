//! An input as source code, and the C++ types that it needs.

use super::Syntax;
use crate::lesson::{Arguments, Value};

/// C++ templates are written in types that hold most inputs: `long long`, and strings of code points. This puts in
/// the ones that a student would use, where the input allows. Twice the sum of its numbers must fit.
pub fn with_plainest_types(code: &str, input: &Arguments) -> String {
    let numbers = input.0.iter().flat_map(|value| match value {
        Value::Number(number) => std::slice::from_ref(number),
        Value::Numbers(numbers) => numbers,
        _ => &[],
    });
    let number = match numbers.map(|number| u128::from(number.unsigned_abs())).sum::<u128>() {
        size if size < 1 << 30 => "int",
        size if size < 1 << 62 => "long long",
        _ => "__int128",
    };
    let code = code.replace("long long", number);
    if needs_code_points(input) { code } else { code.replace("u32string", "string").replace("char32_t", "char") }
}

/// Names on tickets are only compared, and UTF-8 sorts as code points do.
fn needs_code_points(input: &Arguments) -> bool {
    input.0.iter().any(|value| match value {
        Value::Text(text) => !text.is_ascii(),
        Value::Words(words) => !words.iter().all(|word| word.is_ascii()),
        Value::Letters(rows) => !rows.iter().flatten().all(char::is_ascii),
        _ => false,
    })
}

/// An expression for each value. One of several lines is indented as if it stood in a function's body.
pub fn of(input: &Arguments, syntax: Syntax) -> Vec<String> {
    let (open, close) = syntax.pick(('[', ']'), ('{', '}'));
    let prefix = if syntax == Syntax::Cpp && needs_code_points(input) { "U" } else { "" };
    let text = |text: &str| format!("{prefix}{}", quoted(text, syntax));
    let number = |&number: &i64| match number {
        // C++ would negate a number that is too large.
        i64::MIN if syntax == Syntax::Cpp => "LLONG_MIN".into(),
        _ => number.to_string(),
    };
    let list = |items: Vec<String>| format!("{open}{}{close}", items.join(", "));
    let table = |rows: Vec<String>| {
        let rows: String = rows.iter().map(|row| format!("        {row},\n")).collect();
        if rows.is_empty() { list(Vec::new()) } else { format!("{open}\n{rows}    {close}") }
    };
    let row = |letters: &[char]| {
        let letters = text(&String::from_iter(letters));
        syntax.pick(format!("list({letters})"), letters)
    };
    let literal = |value: &Value| match value {
        Value::Number(value) => number(value),
        Value::Numbers(values) => list(values.iter().map(number).collect()),
        Value::Text(value) => text(value),
        Value::Letters(rows) => table(rows.iter().map(|letters| row(letters)).collect()),
        Value::Tickets(tickets) => table(tickets.iter().map(|[from, to]| list(vec![text(from), text(to)])).collect()),
        Value::Words(words) => list(words.iter().map(|word| text(word)).collect()),
        // In C++ a list of two bare literals would be taken for the two ends of one string.
        Value::Edges(edges) => {
            let name = |name: &String| syntax.pick(text(name), format!("string({})", text(name)));
            table(edges.iter().map(|ends| list(ends.iter().map(name).collect())).collect())
        }
        Value::Maze(rows) => table(rows.iter().map(|row| text(row)).collect()),
        Value::Squares(squares) => {
            let square = |[row, col]: &[usize; 2]| syntax.pick(format!("({row}, {col})"), format!("{{{row}, {col}}}"));
            list(squares.iter().map(square).collect())
        }
        Value::Switch(on) => syntax.pick(if *on { "True" } else { "False" }.into(), on.to_string()),
        Value::Puzzle(grid) => {
            let cells: Vec<char> = grid.to_string().chars().collect();
            table(cells.chunks(grid.size().side()).map(row).collect())
        }
    };
    input.0.iter().map(literal).collect()
}

/// Anything that might not show, or might reorder the line, is written as an escape.
fn quoted(text: &str, syntax: Syntax) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        // Two question marks can begin a trigraph.
        '?' if syntax == Syntax::Cpp => "\\?".into(),
        _ if c.is_ascii_control() => format!("\\{:03o}", u32::from(c)),
        _ if c.is_ascii() || c.is_alphanumeric() => c.into(),
        _ => format!("\\U{:08x}", u32::from(c)),
    };
    // Without the suffix, a C++ string would end at a zero.
    let suffix = if syntax == Syntax::Cpp && text.contains('\0') { "s" } else { "" };
    format!("\"{}\"{suffix}", text.chars().map(escape).collect::<String>())
}

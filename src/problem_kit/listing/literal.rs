//! An input as source code.

use super::dialect::Dialect;
use crate::problem_kit::{Arguments, Value};

/// An expression for each value. One of several lines is indented as if it stood in a function's body.
pub fn of(input: &Arguments, dialect: &Dialect) -> Vec<String> {
    let [open, close] = dialect.list;
    let text = |text: &str| (dialect.text)(text, input);
    let number = |&number: &i64| (dialect.number)(number);
    let list = |items: Vec<String>| format!("{open}{}{close}", items.join(", "));
    let table = |rows: Vec<String>| {
        let rows: String = rows.iter().map(|row| format!("        {row},\n")).collect();
        if rows.is_empty() { list(Vec::new()) } else { format!("{open}\n{rows}    {close}") }
    };
    let row = |letters: &[char]| (dialect.letters)(text(&String::from_iter(letters)));
    let literal = |value: &Value| match value {
        Value::Number(value) => number(value),
        Value::Numbers(values) => list(values.iter().map(number).collect()),
        Value::Text(value) => text(value),
        Value::Letters(rows) => table(rows.iter().map(|letters| row(letters)).collect()),
        Value::Tickets(tickets) => table(tickets.iter().map(|[from, to]| list(vec![text(from), text(to)])).collect()),
        Value::Words(words) => list(words.iter().map(|word| text(word)).collect()),
        Value::Edges(edges) => {
            let name = |name: &String| (dialect.name)(text(name));
            table(edges.iter().map(|ends| list(ends.iter().map(name).collect())).collect())
        }
        Value::Maze(rows) => table(rows.iter().map(|row| text(row)).collect()),
        Value::Squares(squares) => {
            let [open, close] = dialect.pair;
            let square = |[row, col]: &[usize; 2]| format!("{open}{row}, {col}{close}");
            list(squares.iter().map(square).collect())
        }
        Value::Switch(on) => if *on { dialect.yes } else { dialect.no }.into(),
        Value::Puzzle(grid) => {
            let cells: Vec<char> = grid.to_string().chars().collect();
            table(cells.chunks(grid.size().side()).map(row).collect())
        }
    };
    input.0.iter().map(literal).collect()
}

/// Anything that might not show, or might reorder the line, is written as an escape.
pub fn quoted(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_ascii_control() => format!("\\{:03o}", u32::from(c)),
        _ if c.is_ascii() || c.is_alphanumeric() => c.into(),
        _ => format!("\\U{:08x}", u32::from(c)),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

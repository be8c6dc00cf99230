//! An input as source code.

use super::spelling::Spelling;
use crate::problem_kit::{Arguments, Value};

/// An expression for each value. One of several lines is indented as if it stood in a function's body.
pub fn of(input: &Arguments, spelling: &Spelling) -> Vec<String> {
    let [open, close] = spelling.list;
    let text = |text: &str| (spelling.text)(text, input);
    let number = |&number: &i64| (spelling.number)(number);
    let list = |items: Vec<String>| format!("{open}{}{close}", items.join(", "));
    let table = |rows: Vec<String>| {
        let rows: String = rows.iter().map(|row| format!("        {row},\n")).collect();
        if rows.is_empty() { list(Vec::new()) } else { format!("{open}\n{rows}    {close}") }
    };
    let row = |letters: &[char]| (spelling.letters)(text(&String::from_iter(letters)));
    let literal = |value: &Value| match value {
        Value::Number(value) => number(value),
        Value::Numbers(values) => list(values.iter().map(number).collect()),
        Value::Text(value) => text(value),
        Value::Letters(rows) => table(rows.iter().map(|letters| row(letters)).collect()),
        Value::Tickets(tickets) => table(tickets.iter().map(|[from, to]| list(vec![text(from), text(to)])).collect()),
        Value::Words(words) => list(words.iter().map(|word| text(word)).collect()),
        Value::Edges(edges) => {
            let name = |name: &String| (spelling.node_name)(text(name));
            table(edges.iter().map(|ends| list(ends.iter().map(name).collect())).collect())
        }
        Value::Maze(rows) => table(rows.iter().map(|row| text(row)).collect()),
        Value::Squares(squares) => {
            let [open, close] = spelling.pair;
            let square = |[row, col]: &[usize; 2]| format!("{open}{row}, {col}{close}");
            list(squares.iter().map(square).collect())
        }
        Value::Switch(on) => if *on { spelling.yes } else { spelling.no }.into(),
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

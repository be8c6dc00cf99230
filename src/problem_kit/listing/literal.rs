//! Writes a problem's input as source code, for the listings and the exported programs.

use super::spelling::Spelling;
use crate::problem_kit::{Arguments, Value};

/// An expression for each value. One of several lines is indented as if it stood in a function's body.
pub fn of(input: &Arguments, spelling: &Spelling) -> Vec<String> {
    let writer = Writer { input, spelling };
    input.0.iter().map(|value| writer.value(value)).collect()
}

struct Writer<'a> {
    input: &'a Arguments,
    /// How the listing's language writes lists, strings and numbers.
    spelling: &'a Spelling,
}

impl Writer<'_> {
    fn value(&self, value: &Value) -> String {
        match value {
            Value::Number(number) => (self.spelling.number)(*number),
            Value::Numbers(numbers) => self.list(numbers.iter().copied().map(self.spelling.number)),
            Value::Text(text) => self.text(text),
            Value::Letters(rows) => self.table(rows.iter().map(|letters| self.letters(letters))),
            Value::Tickets(tickets) => {
                self.table(tickets.iter().map(|airports| self.list(airports.iter().map(|name| self.text(name)))))
            }
            Value::Words(words) => self.list(words.iter().map(|word| self.text(word))),
            Value::Edges(edges) => {
                self.table(edges.iter().map(|ends| self.list(ends.iter().map(|name| self.node_name(name)))))
            }
            Value::Maze(rows) => self.table(rows.iter().map(|row| self.text(row))),
            Value::Squares(squares) => {
                let [open, close] = self.spelling.pair;
                self.list(squares.iter().map(|[row, col]| format!("{open}{row}, {col}{close}")))
            }
            Value::Switch(true) => self.spelling.yes.into(),
            Value::Switch(false) => self.spelling.no.into(),
            Value::Puzzle(grid) => {
                let cells: Vec<char> = grid.to_string().chars().collect();
                self.table(cells.chunks(grid.size().side()).map(|row| self.letters(row)))
            }
        }
    }

    fn text(&self, text: &str) -> String {
        (self.spelling.text)(text, self.input)
    }

    fn letters(&self, letters: &[char]) -> String {
        (self.spelling.letters)(self.text(&String::from_iter(letters)))
    }

    fn node_name(&self, name: &str) -> String {
        (self.spelling.node_name)(self.text(name))
    }

    fn list(&self, items: impl Iterator<Item = String>) -> String {
        let [open, close] = self.spelling.list;
        format!("{open}{}{close}", Vec::from_iter(items).join(", "))
    }

    /// A list with a line for each item.
    fn table(&self, rows: impl Iterator<Item = String>) -> String {
        let [open, close] = self.spelling.list;
        let lines: String = rows.map(|row| format!("        {row},\n")).collect();
        if lines.is_empty() { format!("{open}{close}") } else { format!("{open}\n{lines}    {close}") }
    }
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

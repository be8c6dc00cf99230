//! An input as the text that a whole program reads.

use serde_json::{Value as Json, json};

use crate::problem_kit::exam::given::{edges_of_matrix, matrix_of_edges};
use crate::problem_kit::exam::{Field, Form, Shape, items_of};
use crate::values::{MOST_INPUT_ITEMS, Type};

const SUDOKU_SIDE: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub fields: Vec<Field>,
    pub lines: Lines,
}

/// Code that reads by the word takes all but the last alike. Code that reads by the line takes only one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lines {
    /// Numbers that follow each other share a line. So does a list, or a row.
    Shared,
    OneForEachField,
    OneForEachWord,
    /// As `Shared`, with no spaces in the rows of a grid.
    PackedRows,
}

impl Lines {
    pub const ALL: [Self; 4] = [Self::Shared, Self::OneForEachField, Self::OneForEachWord, Self::PackedRows];
}

/// The form's own layouts, and two that online judges make of the first: with a number of tests before it, or a 0 after.
pub fn orders_of(form: &Form) -> Vec<Vec<Field>> {
    let mut orders: Vec<Vec<Field>> = form.layouts.iter().map(|fields| fields.to_vec()).collect();
    if let Some(&usual) = form.layouts.first() {
        orders.push([&[Field::Fixed("1")], usual].concat());
        orders.push([usual, &[Field::Fixed("0")]].concat());
    }
    orders
}

impl Layout {
    pub fn write(&self, givens: &[Json]) -> String {
        let mut lines: Vec<String> = Vec::new();
        let mut follows_a_number = false;
        for &field in &self.fields {
            let value = value_of(field, givens);
            let shares_line = matches!(self.lines, Lines::Shared | Lines::PackedRows) && value.is_number();
            match lines.last_mut() {
                Some(last) if shares_line && follows_a_number => *last += &format!(" {value}"),
                _ => lines.extend(self.lines_of(field, &value)),
            }
            // A maze's start, `1 1`, shares its line with the row and the column of the end.
            follows_a_number = value.is_number() || matches!(field, Field::Fixed(words) if words.contains(' '));
        }
        lines.iter().map(|line| format!("{line}\n")).collect()
    }

    fn lines_of(&self, field: Field, value: &Json) -> Vec<String> {
        let rows = match value.as_array() {
            Some(rows) if rows.iter().all(Json::is_array) => rows.iter().map(words_of).collect(),
            _ => vec![words_of(value)],
        };
        let is_grid = matches!(field, Field::Value(_)) && value[0].is_array();
        match self.lines {
            Lines::OneForEachWord => rows.concat(),
            Lines::PackedRows if is_grid => rows.iter().map(|row| row.concat()).collect(),
            _ => rows.iter().map(|row| row.join(" ")).collect(),
        }
    }

    /// The way back from [`Self::write`]. `None` if the text holds anything else.
    pub fn read(&self, form: &Form, text: &str) -> Option<Vec<Json>> {
        let mut reader = Reader {
            words: text.lines().map(|line| line.split_whitespace().collect()).collect(),
            is_packed: self.lines == Lines::PackedRows,
            length: None,
            width: None,
            pairs: 0,
        };
        let mut givens = vec![Json::Null; form.givens.len()];
        for &field in &self.fields {
            match field {
                Field::Value(index) => givens[index] = reader.value(form.givens[index].shape)?,
                Field::Length(_) => reader.length = Some(reader.count()?),
                Field::Width(_) => reader.width = Some(reader.count()?),
                Field::EdgeCount(_) | Field::WallCount(_) => reader.pairs = reader.count()?,
                Field::Walls(index) => givens[index] = reader.maze(form.givens[index].shape)?,
                Field::Edges { of, first } => givens[of] = reader.graph(first)?,
                Field::Pairs(left, right) => {
                    let numbers = reader.items(2 * reader.length?, Type::INT)?;
                    givens[left] = numbers.iter().step_by(2).cloned().collect();
                    givens[right] = numbers.iter().skip(1).step_by(2).cloned().collect();
                }
                Field::Fixed(words) if words.split(' ').all(|word| reader.word() == Some(word)) => {}
                Field::Fixed(_) => return None,
            }
        }
        reader.word().is_none().then_some(givens)
    }
}

fn value_of(field: Field, givens: &[Json]) -> Json {
    match field {
        Field::Value(index) => givens[index].clone(),
        Field::Length(index) => json!(items_of(&givens[index]).len()),
        Field::Width(index) => json!(items_of(&givens[index][0]).len()),
        Field::EdgeCount(index) => json!(edges_of_matrix(&givens[index]).len()),
        Field::Edges { of, first } => {
            edges_of_matrix(&givens[of]).iter().map(|ends| json!(ends.map(|end| end + first))).collect()
        }
        Field::Pairs(left, right) => {
            items_of(&givens[left]).into_iter().zip(items_of(&givens[right])).map(|pair| json!(pair)).collect()
        }
        Field::WallCount(index) => json!(walls(&givens[index]).len()),
        Field::Walls(index) => json!(walls(&givens[index])),
        Field::Fixed(word) => json!(word),
    }
}

/// The cells that are not as the start is.
fn walls(maze: &Json) -> Vec<[usize; 2]> {
    let mut walls = Vec::new();
    for (row, cells) in (1..).zip(items_of(maze)) {
        let closed = (1..).zip(items_of(&cells)).filter(|(_, cell)| *cell != maze[0][0]);
        walls.extend(closed.map(|(col, _)| [row, col]));
    }
    walls
}

fn words_of(value: &Json) -> Vec<String> {
    match value {
        Json::Array(items) => items.iter().flat_map(words_of).collect(),
        Json::String(words) => words.split(' ').map(String::from).collect(),
        other => vec![other.to_string()],
    }
}

struct Reader<'a> {
    /// What is left of each line.
    words: Vec<Vec<&'a str>>,
    is_packed: bool,
    length: Option<usize>,
    width: Option<usize>,
    /// How many edges or walls are to come.
    pairs: usize,
}

impl<'a> Reader<'a> {
    fn line(&mut self) -> Option<&mut Vec<&'a str>> {
        self.words.iter_mut().find(|line| !line.is_empty())
    }

    fn word(&mut self) -> Option<&'a str> {
        Some(self.line()?.remove(0))
    }

    fn count(&mut self) -> Option<usize> {
        self.word()?.parse().ok().filter(|&count| count <= MOST_INPUT_ITEMS)
    }

    fn item(&mut self, ty: Type) -> Option<Json> {
        let word = self.word()?;
        if ty == Type::INT { word.parse::<i64>().ok().map(Json::from) } else { Some(json!(word)) }
    }

    fn items(&mut self, count: usize, ty: Type) -> Option<Vec<Json>> {
        (0..count).map(|_| self.item(ty)).collect()
    }

    fn value(&mut self, shape: Shape) -> Option<Json> {
        let Some(item) = shape.ty().item() else { return self.item(shape.ty()) };
        let Some(cell) = item.item() else {
            let count = self.length.or(self.line().map(|line| line.len()))?;
            return self.items(count, item).map(Json::from);
        };
        let rows = self.length.or(shape.is_sudoku().then_some(SUDOKU_SIDE))?;
        let width = if shape == Shape::Tickets { 2 } else { self.width.unwrap_or(rows) };
        (0..rows).map(|_| self.row(width, cell)).collect()
    }

    fn row(&mut self, width: usize, cell: Type) -> Option<Json> {
        if self.is_packed {
            let letters = items_of(&json!(self.word()?));
            return Some(cell.list().convert(json!(letters)));
        }
        self.items(width, cell).map(Json::from)
    }

    fn maze(&mut self, shape: Shape) -> Option<Json> {
        let Shape::Maze { open } = shape else { return None };
        let mut rows = vec![vec![open; self.width?]; self.length?];
        for _ in 0..self.pairs {
            let row = rows.get_mut(self.count()?.checked_sub(1)?)?;
            *row.get_mut(self.count()?.checked_sub(1)?)? = 1 - open;
        }
        Some(json!(rows))
    }

    fn graph(&mut self, first: usize) -> Option<Json> {
        let nodes = self.length?;
        let mut edges = Vec::new();
        for _ in 0..self.pairs {
            let ends = [self.count()?.checked_sub(first)?, self.count()?.checked_sub(first)?];
            if ends.iter().any(|&end| end >= nodes) {
                return None;
            }
            edges.push(ends);
        }
        Some(matrix_of_edges(nodes, &edges))
    }
}

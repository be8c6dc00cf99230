//! One input in a textbook's form, beside the same as the problem's own search takes it.

use serde_json::{Value as Json, json};

use super::given::{Given, Shape, edges_of_matrix, matrix_of_edges};
use super::rules::read;
use crate::problem_kit::Value;
use crate::sudoku::Grid;
use crate::values::{MOST_INPUT_ITEMS, Type};

#[derive(Clone, Debug)]
pub struct Question {
    /// As the user's code has them.
    pub givens: Vec<Json>,
    pub values: Vec<Value>,
    /// Where the search has the numbers from 1 in the place of the user's items, these are the items.
    pub symbols: Vec<Json>,
}

impl Question {
    /// `None` if a value does not have its shape.
    pub fn of(wanted: &[Given], values: &[Json]) -> Option<Self> {
        let mut question = Self { givens: Vec::new(), values: Vec::new(), symbols: Vec::new() };
        for (given, value) in wanted.iter().zip(values) {
            let value = given.shape.accept(value)?;
            let own = question.own_value(given.shape, &value)?;
            question.values.push(own);
            question.givens.push(value);
        }
        (question.givens.len() == wanted.len()).then_some(question)
    }

    fn own_value(&mut self, shape: Shape, value: &Json) -> Option<Value> {
        Some(match shape {
            Shape::Number | Shape::Side => Value::Number(value.as_i64()?),
            Shape::Range { first } => Value::Numbers((first..).take(count_in(value)?).collect()),
            Shape::Numbers => Value::Numbers(read(value)?),
            Shape::Letters | Shape::Names => {
                Value::Numbers(items_of(value).into_iter().map(|item| self.number_for(item)).collect())
            }
            Shape::Pool => {
                self.symbols = items_of(value);
                Value::Number(self.symbols.len() as i64)
            }
            Shape::Text => Value::Text(read(value)?),
            Shape::Words => Value::Words(read(value)?),
            Shape::LetterGrid => Value::Letters(read(value)?),
            Shape::Tickets => Value::Tickets(read(value)?),
            Shape::DigitGrid | Shape::CharacterGrid => puzzle(value)?,
            Shape::Maze { open } => maze(&read::<Vec<Vec<i64>>>(value)?, open),
            Shape::Graph => graph(value),
            Shape::NamedGraph => graph(&named_graph(value)?),
            Shape::Palette => Value::Number(value.as_i64().unwrap_or(items_of(value).len() as i64)),
        })
    }

    fn number_for(&mut self, item: Json) -> i64 {
        let index = self.symbols.iter().position(|known| *known == item).unwrap_or(self.symbols.len());
        if index == self.symbols.len() {
            self.symbols.push(item);
        }
        index as i64 + 1
    }

    /// How many items, rows or nodes it has.
    pub fn size(&self) -> usize {
        match &self.givens[0] {
            Json::Array(items) => items.len(),
            Json::String(text) => text.chars().count(),
            number => count_in(number).unwrap_or(0),
        }
    }

    /// The givens that are single numbers.
    pub fn numbers(&self) -> Vec<i64> {
        self.givens.iter().filter_map(Json::as_i64).collect()
    }

    /// The columns of its board, whose rows are its [`Self::size`].
    pub fn width(&self) -> usize {
        self.givens[0][0].as_array().map_or(self.size(), Vec::len)
    }

    /// An answer of the search, in the user's items.
    pub fn in_own_items(&self, answer: Json) -> Json {
        if self.symbols.is_empty() {
            return answer;
        }
        let numbers: Vec<usize> = read(&answer).unwrap_or_default();
        self.answer_of(numbers.iter().map(|number| self.symbols[number - 1].clone()).collect())
    }

    /// The letters of a string make a string, and any other items a list.
    pub fn answer_of(&self, items: Vec<Json>) -> Json {
        let is_of_letters = !self.symbols.is_empty() && self.givens[0].is_string();
        if is_of_letters { Type::TEXT.convert(json!(items)) } else { json!(items) }
    }

    /// Whether its items are letters or words, and not numbers.
    pub fn has_letters(&self) -> bool {
        !letters_in(&self.givens[0]).is_empty()
    }

    /// Whether a printed word can be an item of an answer: a number, or else a word in the letters of the input.
    pub fn may_be_item(&self, word: &str) -> bool {
        let letters = letters_in(&self.givens[0]);
        if letters.is_empty() { word.parse::<i64>().is_ok() } else { word.chars().all(|it| letters.contains(it)) }
    }
}

fn count_in(number: &Json) -> Option<usize> {
    read(number).filter(|&count| count <= MOST_INPUT_ITEMS)
}

/// Those of a list, or the letters of a string.
pub fn items_of(value: &Json) -> Vec<Json> {
    read(&Type::ANY.list().convert(value.clone())).unwrap_or_default()
}

fn letters_in(value: &Json) -> String {
    match value {
        Json::String(text) => text.clone(),
        Json::Array(items) => items.iter().map(letters_in).collect(),
        _ => String::new(),
    }
}

fn puzzle(value: &Json) -> Option<Value> {
    let rows: Vec<Vec<u8>> = read(&Type::INT_LISTS.convert(value.clone()))?;
    let grid = Grid::from_cells(&rows.concat())?;
    grid.check().ok()?;
    Some(Value::Puzzle(Box::new(grid)))
}

fn maze(rows: &[Vec<i64>], open: i64) -> Value {
    let mut cells: Vec<char> = rows.concat().iter().map(|&cell| if cell == open { '.' } else { '#' }).collect();
    let last = cells.len() - 1;
    cells[0] = 'S';
    cells[last] = 'E';
    Value::Maze(cells.chunks(rows[0].len()).map(String::from_iter).collect())
}

/// The nodes are named first, so that they keep their order.
fn graph(matrix: &Json) -> Value {
    let nodes = (0..items_of(matrix).len()).map(|node| vec![node.to_string()]);
    let edges = edges_of_matrix(matrix).into_iter().map(|ends| ends.iter().map(usize::to_string).collect());
    Value::Edges(nodes.chain(edges).collect())
}

/// The nodes of a graph that is given as pairs of names, in the order in which they first come.
pub fn node_names(edges: &Json) -> Vec<String> {
    let mut names = Vec::new();
    for name in read::<Vec<[String; 2]>>(edges).unwrap_or_default().into_iter().flatten() {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

fn named_graph(edges: &Json) -> Option<Json> {
    let names = node_names(edges);
    let number_of = |name: &String| names.iter().position(|known| known == name);
    let mut numbered = Vec::new();
    for [one, other] in read::<Vec<[String; 2]>>(edges)? {
        numbered.push([number_of(&one)?, number_of(&other)?]);
    }
    Some(matrix_of_edges(names.len(), &numbered))
}

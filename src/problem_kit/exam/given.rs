//! One part of a problem's input, as textbooks and labs write it.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};

use super::rules::read;
use crate::values::Type;

/// Of a graph that is given by its edges.
pub const MOST_NODES: usize = 100;

#[derive(Debug)]
pub struct Given {
    pub shape: Shape,
    /// What people call it, in small letters. Reports use the first.
    pub names: &'static [&'static str],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Number,
    /// The side of a board, or that board with nothing on it.
    Side,
    /// A number that stands for so many items, which count up from `first`.
    Range {
        first: i64,
    },
    Numbers,
    /// Items as the letters of a string.
    Letters,
    /// Items as a list of strings.
    Names,
    /// Any items, where the problem takes only how many there are.
    Pool,
    Text,
    Words,
    /// Rows of letters.
    LetterGrid,
    /// Pairs of names.
    Tickets,
    /// A sudoku with 0 for an empty cell.
    DigitGrid,
    /// A sudoku with a dot for an empty cell.
    CharacterGrid,
    /// A grid of 0 and 1, to be crossed from the top left to the bottom right.
    Maze {
        open: i64,
    },
    /// A graph as its adjacency matrix.
    Graph,
    /// A graph as pairs of names.
    NamedGraph,
    /// The names of some colours, or how many there are.
    Palette,
}

impl Given {
    /// `boardSize` and `self.board_size` are both called `size`. A name of a letter or two must be the whole name.
    pub fn is_called(&self, name: &str) -> bool {
        is_among(name, self.names)
    }
}

/// Whether a variable's name is one of these, or holds one of the longer ones.
pub fn is_among(name: &str, known: &[&str]) -> bool {
    const SHORTEST_PART: usize = 3;
    let name = name.rsplit('.').next().unwrap_or(name).replace('_', "").to_lowercase();
    known.iter().any(|known| name == *known || (known.len() >= SHORTEST_PART && name.contains(known)))
}

impl Shape {
    pub fn ty(self) -> Type {
        match self {
            Self::Number | Self::Side | Self::Range { .. } => Type::INT,
            Self::Numbers | Self::Pool => Type::INTS,
            Self::Letters | Self::Text => Type::TEXT,
            Self::Names | Self::Words | Self::Palette => Type::TEXTS,
            Self::LetterGrid | Self::CharacterGrid => Type::CHAR_GRID,
            Self::Tickets | Self::NamedGraph => Type::TEXT_LISTS,
            Self::DigitGrid | Self::Maze { .. } | Self::Graph => Type::INT_LISTS,
        }
    }

    pub fn is_sudoku(self) -> bool {
        matches!(self, Self::DigitGrid | Self::CharacterGrid)
    }

    /// The value in this shape's own type, if it can be meant as one.
    pub fn accept(self, value: &Json) -> Option<Json> {
        let fits = match self {
            Self::Side if value.is_array() => return side_of_empty_board(value),
            Self::Letters | Self::Text if value.is_array() => {
                return Some(json!(String::from_iter(read::<Vec<char>>(value)?)));
            }
            Self::LetterGrid | Self::CharacterGrid => return letter_grid(value),
            Self::Maze { .. } | Self::Graph if value[0][0].is_boolean() => {
                let rows: Vec<Vec<bool>> = read(value)?;
                return self.accept(
                    &rows.iter().map(|row| row.iter().map(|&cell| u8::from(cell)).collect::<Json>()).collect(),
                );
            }
            Self::Graph => return adjacency_matrix(&in_order_of_keys(value).unwrap_or_else(|| value.clone())),
            Self::NamedGraph => return named_edges(value).map(|edges| json!(edges)),
            Self::Palette if value.is_array() => is_palette(&read::<Vec<String>>(value)?),
            Self::Number | Self::Side | Self::Range { .. } | Self::Palette => value.is_u64(),
            Self::Numbers => read::<Vec<i64>>(value).is_some(),
            Self::Letters | Self::Text => value.is_string(),
            Self::Names | Self::Words => read::<Vec<String>>(value).is_some(),
            Self::Pool => value.is_string() || value.as_array()?.iter().all(|item| !item.is_array()),
            Self::Tickets => read::<Vec<[String; 2]>>(value).is_some(),
            Self::DigitGrid => is_square(&read::<Vec<Vec<u8>>>(value)?),
            Self::Maze { open } => is_maze(&read::<Vec<Vec<i64>>>(value)?, open),
        };
        fits.then(|| value.clone())
    }
}

fn is_square<T>(rows: &[Vec<T>]) -> bool {
    !rows.is_empty() && rows.iter().all(|row| row.len() == rows.len())
}

fn is_rectangle<T>(rows: &[Vec<T>]) -> bool {
    !rows.is_empty() && rows.iter().all(|row| !row.is_empty() && row.len() == rows[0].len())
}

fn side_of_empty_board(value: &Json) -> Option<Json> {
    let rows: Vec<Vec<Json>> = read(value)?;
    let is_empty_board = is_square(&rows) && rows.iter().flatten().all(|cell| *cell == rows[0][0]);
    is_empty_board.then(|| json!(rows.len()))
}

fn letter_grid(value: &Json) -> Option<Json> {
    let rows: Vec<Vec<char>> = read(&Type::CHAR_GRID.convert(json!(value.as_array()?)))?;
    is_rectangle(&rows).then(|| json!(rows))
}

fn is_maze(rows: &[Vec<i64>], open: i64) -> bool {
    let cells = rows.concat();
    let has_open_ends = cells.len() > 1 && cells.first() == Some(&open) && cells.last() == Some(&open);
    is_rectangle(rows) && has_open_ends && cells.iter().all(|cell| matches!(cell, 0 | 1))
}

/// A map from the numbers that count from 0, as a list.
pub fn in_order_of_keys(map: &Json) -> Option<Json> {
    let map = map.as_object()?;
    (0..map.len()).map(|key| map.get(&key.to_string()).cloned()).collect()
}

/// From pairs of names, or from a map of each name's neighbours.
fn named_edges(value: &Json) -> Option<Vec<[String; 2]>> {
    let Some(neighbours) = read::<BTreeMap<String, Vec<String>>>(value) else { return read(value) };
    let mut edges = Vec::new();
    for (name, others) in &neighbours {
        if others.iter().any(|other| !neighbours.contains_key(other)) {
            return None;
        }
        edges.extend(others.iter().map(|other| [name.clone(), other.clone()]));
    }
    Some(edges)
}

fn is_palette(names: &[String]) -> bool {
    const USUAL: [&str; 6] = ["red", "green", "blue", "r", "g", "红"];
    names.iter().any(|name| USUAL.contains(&name.to_lowercase().as_str()))
}

/// From a matrix, from each node's list of neighbours, or from a list of edges.
fn adjacency_matrix(value: &Json) -> Option<Json> {
    let rows: Vec<Vec<usize>> = read(value)?;
    let highest = *rows.iter().flatten().max()?;
    let nodes = 0..rows.len();
    if is_square(&rows) && highest <= 1 {
        let is_symmetric = nodes.clone().all(|one| nodes.clone().all(|other| rows[one][other] == rows[other][one]));
        return is_symmetric.then(|| value.clone());
    }
    let is_named_back = |node: usize| rows[node].iter().all(|&other| rows[other].contains(&node));
    if highest < rows.len() && nodes.clone().all(is_named_back) {
        let edges = nodes.flat_map(|node| rows[node].iter().map(move |&other| [node, other]));
        return Some(matrix_of_edges(rows.len(), &Vec::from_iter(edges)));
    }
    let edges: Vec<[usize; 2]> = read(value)?;
    let first = *rows.iter().flatten().min()?;
    let from_zero: Vec<[usize; 2]> = edges.iter().map(|ends| ends.map(|end| end - first)).collect();
    (first <= 1 && highest < MOST_NODES).then(|| matrix_of_edges(highest + 1 - first, &from_zero))
}

/// Both ends of each edge must be below `nodes`.
pub fn matrix_of_edges(nodes: usize, edges: &[[usize; 2]]) -> Json {
    let mut matrix = vec![vec![0; nodes]; nodes];
    for &[one, other] in edges {
        matrix[one][other] = 1;
        matrix[other][one] = 1;
    }
    json!(matrix)
}

/// Each edge of an adjacency matrix once.
pub fn edges_of_matrix(matrix: &Json) -> Vec<[usize; 2]> {
    let rows: Vec<Vec<u8>> = read(matrix).unwrap_or_default();
    let mut edges = Vec::new();
    for (one, row) in rows.iter().enumerate() {
        for (other, &cell) in row.iter().enumerate().skip(one + 1) {
            if cell != 0 {
                edges.push([one, other]);
            }
        }
    }
    edges
}

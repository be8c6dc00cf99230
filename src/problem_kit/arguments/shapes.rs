//! From what was typed for a param to a value of its shape, within the limits.

use std::num::IntErrorKind;

use super::syntax::{Typed, plain};
use super::{MOST_ITEMS, Param, ParamType, Value, maze};
use crate::sudoku::formats::{self, Entry};
use crate::sudoku::library;
use crate::words::{Refusal, refusal};

pub fn value(param: &Param, node: &Typed) -> Result<Value, Refusal> {
    let plain_digit = |character| Some(plain(character)).filter(char::is_ascii_digit).unwrap_or(character);
    let value = match param.shape {
        ParamType::Number { least, most } => number_between(node, least, most).map(Value::Number),
        ParamType::Numbers => each(node, number).map(Value::Numbers),
        ParamType::Text => text(node).map(Value::Text),
        ParamType::Digits => text(node).map(|text| Value::Text(text.chars().map(plain_digit).collect())),
        ParamType::Letters => letters(node).map(Value::Letters),
        ParamType::Tickets => each(node, ticket).map(Value::Tickets),
        ParamType::Puzzle => puzzle(node.text().unwrap_or_default()),
        ParamType::Words => each(node, text).map(Value::Words),
        ParamType::Edges => edges(node).map(Value::Edges),
        ParamType::Maze => maze::read(node.text().unwrap_or_default()).map(Value::Maze),
        ParamType::Squares => square(node).map(|only| vec![only]).or_else(|_| each(node, square)).map(Value::Squares),
        ParamType::Switch => switch(node).map(Value::Switch),
    };
    value.map_err(|cause| param.refuse(cause))
}

pub fn puzzle(text: &str) -> Result<Value, Refusal> {
    let grid = match library::find(text) {
        Some(grid) => grid,
        None => match <[Entry; 1]>::try_from(formats::read_text(text)?) {
            Ok([entry]) => entry.grid?,
            Err(entries) => return Err(refusal!("input-several-puzzles", count = entries.len())),
        },
    };
    grid.check()?;
    Ok(Value::Puzzle(Box::new(grid)))
}

fn number(node: &Typed) -> Result<i64, Refusal> {
    let digits: String = if let Typed::Word(word) = node { word.chars().map(plain).collect() } else { String::new() };
    digits.parse::<i64>().map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => refusal!("input-too-large", text = node.excerpt()),
        _ => refusal!("input-not-a-number", text = node.excerpt()),
    })
}

fn number_between(node: &Typed, least: i64, most: i64) -> Result<i64, Refusal> {
    match number(node)? {
        number if (least..=most).contains(&number) => Ok(number),
        number => Err(refusal!("input-out-of-range", number = number, least = least, most = most)),
    }
}

fn text(node: &Typed) -> Result<String, Refusal> {
    let text = node.text().ok_or_else(|| refusal!("input-not-a-string", text = node.excerpt()))?;
    match text.chars().count() {
        count if count > MOST_ITEMS => Err(refusal!("input-too-long", count = count, most = MOST_ITEMS)),
        _ => Ok(text.into()),
    }
}

/// A list's items. One item needs no brackets.
fn items<'n, 'a>(node: &'n Typed<'a>) -> Result<&'n [Typed<'a>], Refusal> {
    match node {
        Typed::List(items) => within_limit(items.len()).map(|()| &items[..]),
        _ => Ok(std::slice::from_ref(node)),
    }
}

fn within_limit(count: usize) -> Result<(), Refusal> {
    if count > MOST_ITEMS { Err(refusal!("input-too-many", count = count, most = MOST_ITEMS)) } else { Ok(()) }
}

fn each<T>(list: &Typed, read: impl Fn(&Typed) -> Result<T, Refusal>) -> Result<Vec<T>, Refusal> {
    numbered(items(list)?, read)
}

/// A refusal names the item by its number.
fn numbered<T>(items: &[Typed], read: impl Fn(&Typed) -> Result<T, Refusal>) -> Result<Vec<T>, Refusal> {
    let item = |(node, number)| read(node).map_err(|cause| refusal!("input-in-item", number = number, cause = cause.0));
    items.iter().zip(1usize..).map(item).collect()
}

/// Each row is a list of single characters, or one string of them. Rows count from 0, as on the board.
fn letters(board: &Typed) -> Result<Vec<Vec<char>>, Refusal> {
    let mut rows: Vec<Vec<char>> = Vec::new();
    for (row, node) in items(board)?.iter().enumerate() {
        let letter = |(col, cell): (usize, &Typed)| {
            let letter = cell.text().and_then(|text| text.parse().ok());
            letter.ok_or_else(|| refusal!("input-not-a-letter", row = row, col = col, text = cell.excerpt()))
        };
        let letters: Vec<char> = match node {
            Typed::List(cells) => cells.iter().enumerate().map(letter).collect::<Result<_, _>>()?,
            _ => text(node)?.chars().collect(),
        };
        if let Some(first) = rows.first().filter(|first| first.len() != letters.len()) {
            return Err(refusal!("input-ragged", row = row, length = letters.len(), first = first.len()));
        }
        rows.push(letters);
    }
    within_limit(rows.iter().map(Vec::len).sum())?;
    Ok(rows)
}

/// `["JFK","SFO"]`, or `JFK-SFO`.
fn ticket(node: &Typed) -> Result<[String; 2], Refusal> {
    let ends = match node {
        Typed::List(ends) => ends.clone(),
        Typed::Word(word) => word.splitn(3, '-').filter(|end| !end.is_empty()).map(Typed::Word).collect(),
        Typed::Quoted(_) => Vec::new(),
    };
    match &ends[..] {
        [from, to] => Ok([text(from)?, text(to)?]),
        _ => Err(refusal!("input-not-a-ticket", text = node.excerpt())),
    }
}

/// They are not held to the limit on a list, since a graph within its own limit can have more.
fn edges(list: &Typed) -> Result<Vec<Vec<String>>, Refusal> {
    numbered(if let Typed::List(edges) = list { edges } else { std::slice::from_ref(list) }, edge)
}

/// `["A","B"]` or `A-B`; or `A` alone.
fn edge(node: &Typed) -> Result<Vec<String>, Refusal> {
    let split = |word| str::split(word, |mark| plain(mark) == '-').map(Typed::Word).collect();
    let ends: Vec<Typed> = match node {
        Typed::List(ends) => ends.clone(),
        Typed::Word(word) => split(word),
        Typed::Quoted(word) => split(word),
    };
    let ends = ends.iter().map(text).collect::<Result<Vec<_>, _>>()?;
    if !(1..=2).contains(&ends.len()) || ends.iter().any(String::is_empty) {
        return Err(refusal!("input-not-an-edge", text = node.excerpt()));
    }
    Ok(ends)
}

fn square(node: &Typed) -> Result<[usize; 2], Refusal> {
    let index = |node| number(node).ok().and_then(|number| usize::try_from(number).ok());
    let square = if let [row, col] = items(node)? { index(row).zip(index(col)) } else { None };
    square.map(Into::into).ok_or_else(|| refusal!("input-not-a-square", text = node.excerpt()))
}

fn switch(node: &Typed) -> Result<bool, Refusal> {
    let on = node.text().and_then(|text| text.to_lowercase().parse().ok());
    on.ok_or_else(|| refusal!("input-not-a-switch", text = node.excerpt()))
}

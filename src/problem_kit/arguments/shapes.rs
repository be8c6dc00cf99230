//! From what was typed for a param to a value of its shape, within the limits.

use super::{Param, ParamType, Value, maze};
use crate::sudoku::formats::{self, Entry};
use crate::sudoku::library;
use crate::values::line::in_argument;
use crate::values::{Literal, MOST_INPUT_ITEMS, read_each};
use crate::words::{Refusal, ascii_form, refusal};

pub fn value(param: &Param, literal: &Literal) -> Result<Value, Refusal> {
    let plain_digit =
        |character| if ascii_form(character).is_ascii_digit() { ascii_form(character) } else { character };
    let value = match param.shape {
        ParamType::Number { least, most } => number_between(literal, least, most).map(Value::Number),
        ParamType::Numbers => each(literal, Literal::integer).map(Value::Numbers),
        ParamType::Text => text(literal).map(Value::Text),
        ParamType::Digits => text(literal).map(|text| Value::Text(text.chars().map(plain_digit).collect())),
        ParamType::Letters => letters(literal).map(Value::Letters),
        ParamType::Tickets => each(literal, ticket).map(Value::Tickets),
        ParamType::Puzzle => puzzle(literal.text().unwrap_or_default()),
        ParamType::Words => each(literal, text).map(Value::Words),
        ParamType::Edges => edges(literal).map(Value::Edges),
        ParamType::Maze => maze::read(literal.text().unwrap_or_default()).map(Value::Maze),
        ParamType::Squares => {
            square(literal).map(|only| vec![only]).or_else(|_| each(literal, square)).map(Value::Squares)
        }
        ParamType::Switch => literal.boolean().map(Value::Switch),
    };
    value.map_err(|cause| in_argument(param.name, cause))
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

fn number_between(literal: &Literal, least: i64, most: i64) -> Result<i64, Refusal> {
    match literal.integer()? {
        number if (least..=most).contains(&number) => Ok(number),
        number => Err(refusal!("input-out-of-range", number = number, least = least, most = most)),
    }
}

fn text(literal: &Literal) -> Result<String, Refusal> {
    let text = literal.string()?;
    match text.chars().count() {
        count if count > MOST_INPUT_ITEMS => Err(refusal!("input-too-long", count = count, most = MOST_INPUT_ITEMS)),
        _ => Ok(text.into()),
    }
}

/// A list's items. One item needs no brackets.
fn items<'n, 'a>(literal: &'n Literal<'a>) -> Result<&'n [Literal<'a>], Refusal> {
    within_limit(literal.items().len())?;
    Ok(literal.items())
}

fn within_limit(count: usize) -> Result<(), Refusal> {
    if count > MOST_INPUT_ITEMS {
        Err(refusal!("input-too-many", count = count, most = MOST_INPUT_ITEMS))
    } else {
        Ok(())
    }
}

fn each<'a, T>(list: &Literal<'a>, read: impl Fn(&Literal<'a>) -> Result<T, Refusal>) -> Result<Vec<T>, Refusal> {
    read_each(items(list)?, read)
}

/// Each row is a list of single characters, or one string of them. Rows count from 0, as on the board.
fn letters(board: &Literal) -> Result<Vec<Vec<char>>, Refusal> {
    let mut rows: Vec<Vec<char>> = Vec::new();
    for (row, literal) in items(board)?.iter().enumerate() {
        let letter = |(col, cell): (usize, &Literal)| {
            let letter = cell.text().and_then(|text| text.parse().ok());
            letter.ok_or_else(|| refusal!("input-not-a-letter", row = row, col = col, text = cell.excerpt()))
        };
        let letters: Vec<char> = match literal {
            Literal::List(cells) => cells.iter().enumerate().map(letter).collect::<Result<_, _>>()?,
            _ => text(literal)?.chars().collect(),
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
fn ticket(literal: &Literal) -> Result<[String; 2], Refusal> {
    let ends = match literal {
        Literal::List(ends) => ends.clone(),
        Literal::Word(word) => word.splitn(3, '-').filter(|end| !end.is_empty()).map(Literal::Word).collect(),
        Literal::Quoted(_) => Vec::new(),
    };
    match &ends[..] {
        [from, to] => Ok([text(from)?, text(to)?]),
        _ => Err(refusal!("input-not-a-ticket", text = literal.excerpt())),
    }
}

/// They are not held to the limit on a list, since a graph within its own limit can have more.
fn edges(list: &Literal) -> Result<Vec<Vec<String>>, Refusal> {
    read_each(list.items(), edge)
}

/// `["A","B"]` or `A-B`; or `A` alone.
fn edge(literal: &Literal) -> Result<Vec<String>, Refusal> {
    let split = |word| str::split(word, |character| ascii_form(character) == '-').map(Literal::Word).collect();
    let ends: Vec<Literal> = match literal {
        Literal::List(ends) => ends.clone(),
        Literal::Word(word) => split(word),
        Literal::Quoted(word) => split(word),
    };
    let ends = ends.iter().map(text).collect::<Result<Vec<_>, _>>()?;
    if !(1..=2).contains(&ends.len()) || ends.iter().any(String::is_empty) {
        return Err(refusal!("input-not-an-edge", text = literal.excerpt()));
    }
    Ok(ends)
}

fn square(literal: &Literal) -> Result<[usize; 2], Refusal> {
    let index = |literal: &Literal| literal.integer().ok().and_then(|number| usize::try_from(number).ok());
    let square = if let [row, col] = items(literal)? { index(row).zip(index(col)) } else { None };
    square.map(Into::into).ok_or_else(|| refusal!("input-not-a-square", text = literal.excerpt()))
}

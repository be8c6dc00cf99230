//! The forms in which textbooks and labs set the maze: its input, and the ways to write a route.

use serde_json::{Value as Json, json};

use crate::problem_kit::Value;
use crate::problem_kit::exam::Field::{self, Fixed, Length, WallCount, Walls, Width};
use crate::problem_kit::exam::notation::{cells_of, squares_from, word_of};
use crate::problem_kit::exam::{
    Asked, ExamSpec, Form, Given, Judge, Notation, Picker, Printed, Question, Shape, rules,
};
use crate::words::t;

const ROWS: Field = Length(0);
const COLS: Field = Width(0);
const GRID: Field = Field::Value(0);
const CORNER: Field = Fixed("1 1");

const NAMES: &[&str] = &["maze", "grid", "m", "mat", "board"];
/// Two mazes, row by row. The first needs a step to the left and the second a step up, which a random one seldom does.
const WINDING: [&str; 2] = [".....,####.,.....,.####,.....", ".#...,.#.#.,.#.#.,.#.#.,...#."];

/// A route that is drawn on the grid does not show the order of its cells.
const EXAM: ExamSpec = ExamSpec { judge: Judge::Groups, allows: |_| true, broken_rule, ..ExamSpec::PLAIN };

const ONES_ARE_OPEN: Form = Form {
    exam: &EXAM,
    name_hints: &["maze", "迷宫"],
    variant_message: Some("variant-ones-are-open"),
    givens: &[Given { shape: Shape::Maze { open: 1 }, names: NAMES }],
    layouts: &[
        &[ROWS, GRID],
        &[ROWS, COLS, GRID],
        &[ROWS, COLS, GRID, CORNER, ROWS, COLS],
        &[ROWS, COLS, WallCount(0), CORNER, ROWS, COLS, Walls(0)],
    ],
    random_input: Some(random::<1>),
    hopeless_inputs: with_a_walled_end::<1>,
    may_give: &[Asked::One, Asked::All, Asked::Count, Asked::Exists],
    notations: &[
        Notation::new("notation-marked-grids", Printed::Grid, marked_cells),
        Notation::new("notation-moves", Printed::Word { marks: "" }, moves),
        Notation::new("notation-squares-from-zero", Printed::Route, squares::<0>),
        Notation::new("notation-squares-from-one", Printed::Route, squares::<1>),
    ],
    may_start_anywhere: true,
    ..Form::PLAIN
};

const ZEROS_ARE_OPEN: Form = Form {
    variant_message: Some("variant-zeros-are-open"),
    givens: &[Given { shape: Shape::Maze { open: 0 }, names: NAMES }],
    random_input: Some(random::<0>),
    hopeless_inputs: with_a_walled_end::<0>,
    ..ONES_ARE_OPEN
};

pub const FORMS: &[Form] = &[
    ONES_ARE_OPEN,
    ZEROS_ARE_OPEN,
    Form { variant_message: Some("variant-ones-right-and-down"), convert_answer: if_right_and_down, ..ONES_ARE_OPEN },
    Form { variant_message: Some("variant-zeros-right-and-down"), convert_answer: if_right_and_down, ..ZEROS_ARE_OPEN },
];

/// The maze is square, as many programs take for granted.
fn random<const OPEN: u8>(picker: &mut Picker, size: usize) -> Vec<Json> {
    let side = 3 + size / 4;
    let mut cells = format!(".{}.", picker.text(side * side - 2, "..#"));
    let winding = picker.one_of(&WINDING).replace(',', "");
    if winding.len() == cells.len() && picker.one_in(2) {
        cells = winding;
    }
    let numbers: Vec<u8> = cells.chars().map(|cell| if cell == '.' { OPEN } else { 1 - OPEN }).collect();
    vec![json!(Vec::from_iter(numbers.chunks(side)))]
}

fn with_a_walled_end<const OPEN: u8>() -> Vec<Vec<Json>> {
    let wall = 1 - OPEN;
    vec![vec![json!([[OPEN, OPEN], [OPEN, wall]])], vec![json!([[wall, OPEN], [OPEN, OPEN]])]]
}

fn if_right_and_down(answer: Json) -> Option<Json> {
    let route: Vec<[usize; 2]> = rules::read(&answer)?;
    route.is_sorted_by(|from, to| from[0] <= to[0] && from[1] <= to[1]).then_some(answer)
}

/// The route's cells have the sign that both of its ends have, or else are numbered.
fn marked_cells(question: &Question, value: &Json) -> Option<Json> {
    let cells = cells_of(question, value)?;
    let start = cells.first()?;
    let end = cells.last()?;
    let is_numbered = start == "1" && end.parse().is_ok_and(|number: usize| number > 1);
    if start != end && !is_numbered {
        return None;
    }
    let is_marked = |cell: &String| if is_numbered { cell != "0" } else { cell == start };
    let marked = (0..cells.len()).filter(|&index| is_marked(&cells[index]));
    let route: Vec<[usize; 2]> = marked.map(|index| [index / question.width(), index % question.width()]).collect();
    let is_empty_board = start == "0" && route.len() == cells.len();
    if is_empty_board { None } else { Some(json!(route)) }
}

/// `DDRR`.
fn moves(_: &Question, value: &Json) -> Option<Json> {
    let mut here = [0_i64, 0];
    let mut route = vec![here];
    for letter in word_of(value, "UDLR")?.as_str()?.chars() {
        match letter {
            'U' => here[0] -= 1,
            'D' => here[0] += 1,
            'L' => here[1] -= 1,
            _ => here[1] += 1,
        }
        route.push(here);
    }
    Some(json!(route))
}

fn squares<const FIRST: usize>(question: &Question, value: &Json) -> Option<Json> {
    let route = squares_from(FIRST, question, value)?;
    let has_a_move = route.len() > 1 && route.contains(&[0, 0]);
    has_a_move.then(|| json!(route))
}

fn broken_rule(input: &[Value], answer: &Json) -> Option<String> {
    let [Value::Maze(rows)] = input else { return None };
    let Some(cells) = rules::read::<Vec<[usize; 2]>>(answer) else { return Some(t!("rule-not-open")) };
    let sign_at = |&[row, col]: &[usize; 2]| rows.get(row)?.chars().nth(col);
    if cells.iter().any(|cell| matches!(sign_at(cell), None | Some('#'))) {
        return Some(t!("rule-not-open"));
    }
    let mut reached = vec![[0, 0]];
    while let Some(&next) = cells.iter().find(|cell| !reached.contains(cell) && touches(cell, &reached)) {
        reached.push(next);
    }
    let is_whole = reached.len() == cells.len() && reached.iter().any(|cell| sign_at(cell) == Some('E'));
    if is_whole { None } else { Some(t!("rule-no-route")) }
}

fn touches(cell: &[usize; 2], others: &[[usize; 2]]) -> bool {
    others.iter().any(|other| cell[0].abs_diff(other[0]) + cell[1].abs_diff(other[1]) == 1)
}

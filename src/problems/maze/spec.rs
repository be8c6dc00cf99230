//! The problem's spec: its names, input and variants, and how a search is built from them.

use std::rc::Rc;

use super::{Maze, STEPS, bugs, forms};
use crate::problem_kit::{Arguments, Bug, Family, Param, ParamType, Spec, Value, Variant, Watchable};
use crate::words::Refusal;

const EXAMPLE: &[&str] = &["S...#..,.##.#.#,.#....#,.#.##.#,...#E.."];

pub static SPEC: Spec = Spec {
    name: "maze",
    family: Family::More,
    params: &[Param { name: "rows", aliases: &["maze", "grid", "board"], shape: ParamType::Maze }],
    example: EXAMPLE,
    stops_at_first: true,
    strategies: &["loop", "keep-connected"],
    quickest: Some("keep-connected"),
    bugs: &[Bug { name: "no-undo", example: EXAMPLE }],
    build,
    forms: forms::FORMS,
    #[cfg(test)]
    oracle: super::tests::ORACLE,
    ..Spec::PLAIN
};

fn build(input: &Arguments, variant: &Variant) -> Result<Box<dyn Watchable>, Refusal> {
    let [Value::Maze(rows)] = &input.0[..] else { return Err(Arguments::mismatch()) };
    let cells = rows.concat();
    let start = cells.find('S').ok_or_else(Arguments::mismatch)?;
    let search = Maze {
        cols: rows[0].len(),
        targets: targets(rows.len(), rows[0].len()),
        here: start,
        path: vec![start],
        marked: (0..cells.len()).map(|cell| cell == start).collect(),
        cells: cells.into_bytes().into(),
        keeps_connected: variant.strategy.is_some(),
        flood: Rc::default(),
    };
    Ok(bugs::plant(search, variant.bug))
}

fn targets(rows: usize, cols: usize) -> Rc<[Option<u32>]> {
    let mut targets = Vec::new();
    for row in 0..rows {
        for col in 0..cols {
            for (down, across) in STEPS {
                // A step off the top or the left wraps round to a huge number.
                let to_row = row.wrapping_add_signed(down);
                let to_col = col.wrapping_add_signed(across);
                let is_on_the_grid = to_row < rows && to_col < cols;
                targets.push(is_on_the_grid.then(|| (to_row * cols + to_col) as u32));
            }
        }
    }
    targets.into()
}

//! What is true of all the numbers of a list or a grid together, in every example.

use serde_json::{Value as Json, json};

use crate::problem_kit::exam::Picker;

/// Fewer examples than this all have an even sum too often by chance.
const EXAMPLES_TO_SHOW_EVEN_SUMS: usize = 3;

#[derive(Default)]
pub struct Numbers {
    /// What a grid adds up to, if that is the same in several different grids.
    total: Option<i64>,
    has_even_total: bool,
    /// Each stands once in every grid, as the marks for a start and an end do.
    singles: Vec<i64>,
    /// The numbers of every grid, sorted, if they are the same ones in other places, as a sliding puzzle's tiles are.
    tiles: Option<Vec<i64>>,
    /// What most cells of the first grid hold.
    blank: i64,
}

impl Numbers {
    pub fn of(lists: &[&Vec<Json>]) -> Self {
        let Some(totals) = lists.iter().map(|list| total(list)).collect::<Option<Vec<i64>>>() else {
            return Self::default();
        };
        let has_even_total = totals.len() >= EXAMPLES_TO_SHOW_EVEN_SUMS && totals.iter().all(|total| total % 2 == 0);
        let are_grids = lists.iter().all(|list| list.iter().all(Json::is_array));
        if !are_grids || lists.iter().all(|list| *list == lists[0]) {
            return Self { has_even_total, ..Self::default() };
        }
        let first: Vec<i64> = cells(lists[0]).collect();
        let blank = first.iter().copied().max_by_key(|&number| times(lists[0], number)).unwrap_or_default();
        // A list of edges has no blank, and one of its nodes may come once by chance.
        let is_mostly_blank = 2 * times(lists[0], blank) > first.len();
        let is_single = |&number: &i64| number != blank && lists.iter().all(|grid| times(grid, number) == 1);
        let singles = if is_mostly_blank { first.into_iter().filter(is_single).collect() } else { Vec::new() };
        let total = totals.iter().all(|&total| total == totals[0]).then_some(totals[0]);
        let tiles = sorted_cells(lists[0]);
        let tiles = lists.iter().all(|grid| sorted_cells(grid) == tiles).then_some(tiles);
        Self { total, has_even_total, singles, tiles, blank }
    }

    pub fn allows(&self, items: &[Json]) -> bool {
        (self.total.is_none() || total(items) == self.total)
            && (!self.has_even_total || total(items).is_some_and(|total| total % 2 == 0))
            && self.singles.iter().all(|&single| times(items, single) == 1)
            && self.tiles.as_ref().is_none_or(|tiles| *tiles == sorted_cells(items))
    }

    /// Puts in the tiles or the singles, since a random grid would hardly ever have each of them once.
    pub fn arrange(&self, grid: &mut [Json], picker: &mut Picker) {
        let mut cells: Vec<&mut Json> = grid.iter_mut().filter_map(Json::as_array_mut).flatten().collect();
        if let Some(tiles) = &self.tiles {
            for (cell, tile) in cells.into_iter().zip(picker.shuffled(tiles)) {
                *cell = json!(tile);
            }
            return;
        }
        for cell in cells.iter_mut().filter(|cell| self.singles.iter().any(|&single| ***cell == single)) {
            **cell = json!(self.blank);
        }
        for single in self.singles.iter().take(cells.len()) {
            *cells.swap_remove(picker.below(cells.len())) = json!(single);
        }
    }
}

/// The sum of all the numbers in a list, however deep. `None` if it holds anything else.
pub fn total(items: &[Json]) -> Option<i64> {
    let mut sum: i64 = 0;
    for item in items {
        sum = sum.checked_add(item.as_array().map_or_else(|| item.as_i64(), |inner| total(inner))?)?;
    }
    Some(sum)
}

fn cells(grid: &[Json]) -> impl Iterator<Item = i64> {
    grid.iter().filter_map(Json::as_array).flatten().filter_map(Json::as_i64)
}

fn sorted_cells(grid: &[Json]) -> Vec<i64> {
    let mut numbers: Vec<i64> = cells(grid).collect();
    numbers.sort_unstable();
    numbers
}

fn times(grid: &[Json], number: i64) -> usize {
    cells(grid).filter(|&cell| cell == number).count()
}

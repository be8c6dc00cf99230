//! The problems, family by family, and the catalog that lists them.

mod boards;
mod catalog;
mod combinations;
mod cutting;
mod lookup;
mod permutations;
mod subsets;

pub use boards::sudoku::SPEC as SUDOKU;
pub use catalog::CATALOG;
pub use lookup::find;

#[cfg(test)]
mod tests;

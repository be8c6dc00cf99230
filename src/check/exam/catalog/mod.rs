//! The exam of a problem of the catalog. Its right answers come from the problem's own search.

mod cases;
mod exam;
mod matching;
mod task;
mod waste;

pub use exam::CatalogExam;

#[cfg(test)]
mod tests;

//! A run as one web page. Each step is drawn here, as HTML, from the same data as the screen. The page's script only
//! shows what it is given.
//!
//! `document` runs the steps and fills in the template of `assets/page`. For each step, `board`, `panels` and `answers`
//! draw pieces of `markup`, `slots` keeps those that changed, and `tree` notes its new nodes. `verdict` is drawn once.

mod answers;
mod board;
mod document;
mod markup;
mod panels;
mod slots;
mod tree;
mod verdict;

pub use document::page;

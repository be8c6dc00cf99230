//! The interactive app: its screens, and the loop and terminal that they run in.

mod app;
mod ascii;
mod cast;
mod event_loop;
mod export_order;
mod exports;
mod input;
mod keys;
mod screens;
mod terminal;
mod theme;
mod widgets;

pub use app::{App, Opening};
pub use cast::record;
pub use event_loop::run;
pub use screens::{EditorOpening, HuntScreen, PuzzleOrigin, QuizScreen, SearchOptions, TourScreen};
pub use theme::{Theme, ThemeName};

#[cfg(test)]
mod tests;

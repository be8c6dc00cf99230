//! The interactive app: its screens, and the loop and terminal that they run in.
//!
//! `event_loop` hands each `input` from the `terminal` to the `app`, which is a stack of `screens` drawn with `widgets`.
//! `keys` binds the keys, `theme` and `ascii` set the look, and `exports` and `cast` write files.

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

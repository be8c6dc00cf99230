//! Control of any run: playing it at a pace, jumps and breakpoints. It knows no terminal, language, problem or verdict.

mod breakpoints;
mod control;
mod goals;
mod outlook;
mod pace;
mod rests;

pub use breakpoints::Breakpoint;
pub use control::{Debugger, Playback};
pub use goals::Move;
pub use pace::{FRAME, Pace, Speed};

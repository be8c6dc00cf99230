//! Control of any run: playing it at a pace, jumps and breakpoints. It knows no terminal, language, problem or verdict.
//!
//! `control` is the debugger itself. `goals` says where each move leads, and `breakpoints` where play stops. `pace` and
//! `rests` say how fast it plays, and `outlook` how long the run is likely to be.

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

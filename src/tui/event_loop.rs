//! Wait for input or the next frame, give the search its slice of time, draw.

use std::io;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::app::{App, TerminalRequest};
use super::terminal::{Message, Terminal};
use crate::words::{Refusal, refusal};

/// How long the search may run before the keys are looked at again.
const SLICE: Duration = Duration::from_millis(10);
/// Flat out, the search gets this many times as long as the last picture took before the next, within two bounds.
const SEARCH_FOR_EACH_DRAWING: u32 = 20;
const SHORTEST_FLAT_OUT_FRAME: Duration = Duration::from_millis(30);
const LONGEST_FLAT_OUT_FRAME: Duration = Duration::from_millis(100);

pub fn run(mut app: App, mouse: bool) -> Result<(), Refusal> {
    let shown = show(&mut app, mouse);
    app.close()?;
    shown.map_err(|error| refusal!("watch-failed", cause = error.to_string()))
}

fn show(app: &mut App, mouse: bool) -> io::Result<()> {
    let mut terminal = Terminal::open(mouse)?;
    let mut last_tick = Instant::now();
    let mut next_picture = Instant::now();
    let mut had_input = true;
    let mut was_idle = true;
    loop {
        let now = Instant::now();
        // Time spent idle is owed to nobody.
        let elapsed = if was_idle { Duration::ZERO } else { now - last_tick };
        let mut wait = app.tick(elapsed, now + SLICE);
        last_tick = now;
        if app.is_over() {
            return Ok(());
        }

        let is_flat_out = wait == Some(Duration::ZERO);
        if had_input || !is_flat_out || Instant::now() >= next_picture {
            let started = Instant::now();
            let mut is_complete = true;
            terminal.draw(|frame| is_complete = app.draw(frame.buffer_mut(), Instant::now() + SLICE))?;
            next_picture = Instant::now();
            if is_flat_out {
                let for_search = started.elapsed() * SEARCH_FOR_EACH_DRAWING;
                next_picture += for_search.clamp(SHORTEST_FLAT_OUT_FRAME, LONGEST_FLAT_OUT_FRAME);
            }
            // A picture that still waits for a replay is drawn again at once.
            if !is_complete {
                wait = Some(Duration::ZERO);
            }
        }

        was_idle = wait.is_none();
        let mut next = match wait {
            Some(wait) => terminal.messages.recv_timeout(wait.saturating_sub(last_tick.elapsed())).ok(),
            None => Some(terminal.messages.recv().unwrap_or(Message::End)),
        };
        had_input = next.is_some();
        // All that is waiting is handled before the next picture.
        while let Some(message) = next {
            if handle(message, app, &mut terminal)?.is_break() {
                return Ok(());
            }
            next = terminal.messages.try_recv().ok();
        }
    }
}

fn handle(message: Message, app: &mut App, terminal: &mut Terminal) -> io::Result<ControlFlow<()>> {
    match message {
        Message::End => return Ok(ControlFlow::Break(())),
        #[cfg(unix)]
        Message::Resume => terminal.enter()?,
        Message::Input(input) => match app.input(input) {
            Some(TerminalRequest::Quit) => return Ok(ControlFlow::Break(())),
            Some(TerminalRequest::Suspend) => terminal.suspend()?,
            Some(TerminalRequest::Copy(text)) => terminal.copy(&text),
            None => {}
        },
    }
    Ok(ControlFlow::Continue(()))
}

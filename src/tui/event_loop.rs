//! Wait for input or the next frame, give the search its slice of time, draw.

use std::io;
use std::time::{Duration, Instant};

use super::app::{App, TerminalRequest};
use super::terminal::{Message, Terminal};
use crate::words::{Refusal, refusal};

/// How long the search may run before the keys are looked at again.
const SLICE: Duration = Duration::from_millis(10);
/// Flat out, the search gets twenty times as long as the last picture took, within these bounds, before the next.
const FLAT_OUT_FRAME: (Duration, Duration) = (Duration::from_millis(30), Duration::from_millis(100));

pub fn run(mut app: App, mouse: bool) -> Result<(), Refusal> {
    let shown = show(&mut app, mouse);
    app.close()?;
    shown.map_err(|error| refusal!("watch-failed", cause = error.to_string()))
}

fn show(app: &mut App, mouse: bool) -> io::Result<()> {
    let mut terminal = Terminal::open(mouse)?;
    let mut ticked = Instant::now();
    let mut next_picture = Instant::now();
    let mut heard = true;
    let mut was_idle = true;
    loop {
        let now = Instant::now();
        // Time spent idle is owed to nobody.
        let mut wait = app.tick(if was_idle { Duration::ZERO } else { now - ticked }, now + SLICE);
        ticked = now;
        if app.is_over() {
            return Ok(());
        }
        if heard || wait != Some(Duration::ZERO) || Instant::now() >= next_picture {
            let started = Instant::now();
            let mut complete = true;
            terminal.draw(|frame| complete = app.draw(frame.buffer_mut(), Instant::now() + SLICE))?;
            // A picture that still waits for a replay is drawn again at once, unless the search wants the time.
            let is_searching = wait == Some(Duration::ZERO);
            let pause = (started.elapsed() * 20).clamp(FLAT_OUT_FRAME.0, FLAT_OUT_FRAME.1);
            next_picture = Instant::now() + if is_searching { pause } else { Duration::ZERO };
            wait = if complete { wait } else { Some(Duration::ZERO) };
        }
        was_idle = wait.is_none();
        let mut message = match wait {
            Some(wait) => terminal.messages.recv_timeout(wait.saturating_sub(ticked.elapsed())).ok(),
            None => Some(terminal.messages.recv().unwrap_or(Message::End)),
        };
        heard = message.is_some();
        while let Some(heard) = message {
            match heard {
                Message::End => return Ok(()),
                #[cfg(unix)]
                Message::Resume => terminal.enter()?,
                Message::Input(input) => match app.input(input) {
                    Some(TerminalRequest::Quit) => return Ok(()),
                    Some(TerminalRequest::Suspend) => terminal.suspend()?,
                    Some(TerminalRequest::Copy(text)) => terminal.copy(&text),
                    None => {}
                },
            }
            message = terminal.messages.try_recv().ok();
        }
    }
}

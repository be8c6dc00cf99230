//! Wait for input or the next frame, give the search its slice of time, draw.

use std::io;
use std::time::{Duration, Instant};

use super::app::{App, Request};
use super::terminal::{Message, Terminal};

/// How long the search may run before the keys are looked at again.
const SLICE: Duration = Duration::from_millis(10);
/// Flat out, the screen is drawn only this often, so that nearly all the time goes to the search.
const FLAT_OUT_FRAME: Duration = Duration::from_millis(30);

pub fn run(mut app: App, mouse: bool) -> io::Result<()> {
    let mut terminal = Terminal::open(mouse)?;
    let (mut ticked, mut drawn, mut heard) = (Instant::now(), Instant::now(), true);
    let mut was_idle = true;
    loop {
        let now = Instant::now();
        // Time spent idle is owed to nobody.
        let mut wait = app.tick(if was_idle { Duration::ZERO } else { now - ticked }, now + SLICE);
        ticked = now;
        if heard || wait != Some(Duration::ZERO) || drawn.elapsed() >= FLAT_OUT_FRAME {
            let mut complete = true;
            terminal.draw(|frame| complete = app.draw(frame.buffer_mut(), Instant::now() + SLICE))?;
            wait = if complete { wait } else { Some(Duration::ZERO) };
            drawn = Instant::now();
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
                    Some(Request::Quit) => return Ok(()),
                    Some(Request::Suspend) => terminal.suspend()?,
                    Some(Request::Copy(text)) => terminal.copy(&text),
                    None => {}
                },
            }
            message = terminal.messages.try_recv().ok();
        }
    }
}

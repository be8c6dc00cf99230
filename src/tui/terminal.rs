//! The only file that knows the terminal's state: raw mode, signals, and putting it all back.

#[cfg(any(not(unix), test))]
mod alt_codes;
mod events;
#[cfg(unix)]
mod parser;

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{panic, thread};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode};
use crossterm::{cursor, execute};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;

use super::input::{self, Input};
use crate::sudoku::formats;
use events::Events;

/// Whether there is anything to restore. The panic hook shares it, so that it is done exactly once.
static ENTERED: AtomicBool = AtomicBool::new(false);
/// Whether a signal has asked us to end.
static ENDING: AtomicBool = AtomicBool::new(false);
/// How often a job in the background looks whether the terminal is its own again.
const BACKGROUND_NAP: Duration = Duration::from_millis(20);

pub enum Message {
    Input(Input),
    /// A signal asked us to end, or the terminal is gone.
    End,
    /// The process was stopped and has been continued.
    #[cfg(unix)]
    Resume,
}

pub struct Terminal {
    /// Never dropped: its `Drop` prints, which panics once the terminal has been closed.
    screen: std::mem::ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    mouse: bool,
    pub messages: Receiver<Message>,
}

impl Terminal {
    pub fn open(mouse: bool) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // A panic on another thread would otherwise leave the loop drawing on a restored terminal.
            std::process::exit(101);
        }));
        // The theme has heeded `NO_COLOR` already, unless `--theme` overruled it.
        crossterm::style::force_color_output(true);
        let (sender, messages) = mpsc::channel();
        #[cfg(unix)]
        forward_signals(sender.clone())?;
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let mut terminal =
            Self { screen: std::mem::ManuallyDrop::new(ratatui::Terminal::new(backend)?), mouse, messages };
        terminal.enter()?;
        let mut events = Events::open()?;
        thread::spawn(move || {
            // In the background a read fails, and the keys are the shell's.
            while forward_input(&mut events, &sender).is_err() && is_in_background() {
                while is_in_background() {
                    thread::sleep(BACKGROUND_NAP);
                }
            }
            let _ = sender.send(Message::End);
        });
        Ok(terminal)
    }

    /// Starts from scratch, since a shell may have undone any of this while we were stopped.
    pub fn enter(&mut self) -> io::Result<()> {
        // `bg` and `kill %1` continue us in the background, where setting the modes would stop us again.
        while is_in_background() {
            if ENDING.load(Ordering::SeqCst) {
                return Ok(());
            }
            thread::sleep(BACKGROUND_NAP);
        }
        restore();
        enable_raw_mode()?;
        ENTERED.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen)?;
        // The old Windows console has no bracketed paste. There a paste comes as a burst of keys.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        if self.mouse {
            execute!(io::stdout(), EnableMouseCapture)?;
        }
        // `clear` would ask where the cursor is, and the reader thread would take the reply.
        let size = self.screen.size()?;
        self.screen.resize(size.into())
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.screen.draw(draw).map(drop)
    }

    /// Asks the terminal to set the clipboard, which also works over SSH. There is no telling whether it did.
    pub fn copy(&mut self, text: &str) {
        let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
    }

    /// Returns when the shell brings us back. Windows has nothing of the kind.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            restore();
            stop_job();
        }
        self.enter()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Each part is tried even if the one before failed.
fn restore() {
    if ENTERED.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
        if !is_in_background() {
            let _ = disable_raw_mode();
        }
    }
}

fn is_in_background() -> bool {
    // SAFETY: both calls only read the state of the process.
    #[cfg(unix)]
    return unsafe { ![-1, libc::getpgrp()].contains(&libc::tcgetpgrp(libc::STDOUT_FILENO)) };
    #[cfg(not(unix))]
    false
}

/// As the terminal itself would: the whole job, so that a script that started us stops too. Without our handler, the
/// system drops the signal where there is no shell to bring us back.
#[cfg(unix)]
fn stop_job() {
    // SAFETY: a zeroed `sigaction` is the default action, and the handler is put back exactly as it was.
    unsafe {
        let mut handler = std::mem::zeroed();
        libc::sigaction(libc::SIGTSTP, &std::mem::zeroed(), &mut handler);
        libc::kill(0, libc::SIGTSTP);
        libc::sigaction(libc::SIGTSTP, &handler, std::ptr::null_mut());
    }
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Message>) -> io::Result<()> {
    use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
    // A read in the background then fails, where it would have stopped us before we could end.
    // SAFETY: ignoring a signal runs no code of ours.
    unsafe { libc::signal(libc::SIGTTIN, libc::SIG_IGN) };
    let heard = [SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH];
    let mut signals = signal_hook::iterator::Signals::new(heard)?;
    let forward = move |signal| {
        let message = match signal {
            SIGCONT => Message::Resume,
            SIGTSTP => Message::Input(Input::Key(KeyEvent::new(KeyCode::Char('z'), KeyModifiers::CONTROL))),
            SIGWINCH => Message::Input(Input::Resize),
            _ => Message::End,
        };
        let is_end = matches!(message, Message::End);
        sender.send(message).map(|()| _ = ENDING.fetch_or(is_end, Ordering::SeqCst))
    };
    thread::spawn(move || signals.forever().try_for_each(forward));
    Ok(())
}

/// Reads on a thread of its own, so that waiting for keys never holds the picture up.
fn forward_input(events: &mut Events, sender: &Sender<Message>) -> io::Result<()> {
    /// A terminal can close without a signal reaching us, so look now and then.
    const IDLE: Duration = Duration::from_millis(400);
    let send = |input| sender.send(Message::Input(input)).map_err(io::Error::other);
    let mut burst = String::new();
    while io::stdout().is_terminal() {
        let patience = match burst.len() {
            0 => IDLE,
            1..8 => Duration::from_millis(2),
            _ => Duration::from_millis(25),
        };
        let mut event = events.next_within(patience)?;
        // On a busy machine a wait can run out before it has looked, which would cut a burst in two.
        if event.is_none() && !burst.is_empty() {
            event = events.next_within(Duration::from_millis(2))?;
        }
        let ready = event.is_some();
        let typed = event.as_ref().and_then(input::typed);
        let input = event.and_then(Input::of);
        match typed {
            _ if ready && input.is_none() => {}
            // It will be refused as too large, so the rest need not be kept.
            Some(_) if burst.len() > formats::MOST_BYTES => {}
            Some(character) => burst.push(character),
            None => input::burst(&std::mem::take(&mut burst)).into_iter().chain(input).try_for_each(send)?,
        }
    }
    Ok(())
}

#[cfg(all(test, unix))]
mod tests;

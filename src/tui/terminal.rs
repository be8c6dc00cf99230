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
/// After the shell has put us in the background, how often we look whether the terminal is ours again.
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
        let previous_hook = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            previous_hook(panic);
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
            stop_process_group();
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

#[cfg(unix)]
fn is_in_background() -> bool {
    const NO_TERMINAL: i32 = -1;
    // SAFETY: it only reads the state of the terminal.
    let owner = unsafe { libc::tcgetpgrp(libc::STDOUT_FILENO) };
    // SAFETY: it only reads the state of the process.
    let ours = unsafe { libc::getpgrp() };
    owner != NO_TERMINAL && owner != ours
}

#[cfg(not(unix))]
fn is_in_background() -> bool {
    false
}

/// Stops the whole process group, as Ctrl-Z does, so that a script that started us stops too. It uses the signal's
/// default action, which the system ignores if there is no shell to resume us.
#[cfg(unix)]
fn stop_process_group() {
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
        let sent = sender.send(message);
        if is_end {
            ENDING.store(true, Ordering::SeqCst);
        }
        sent
    };
    thread::spawn(move || signals.forever().try_for_each(forward));
    Ok(())
}

/// Reads on a thread of its own, so that waiting for keys never holds the picture up. Characters that come very
/// fast are collected into a burst, since they may be a paste.
fn forward_input(events: &mut Events, sender: &Sender<Message>) -> io::Result<()> {
    /// A terminal can close without a signal reaching us, so look now and then.
    const IDLE: Duration = Duration::from_millis(400);
    /// Nobody types a second key this soon.
    const SHORT_GAP: Duration = Duration::from_millis(2);
    /// A burst this long is surely a paste, which may pause for longer.
    const LENGTH_OF_A_PASTE: usize = 8;
    const GAP_IN_A_PASTE: Duration = Duration::from_millis(25);
    let send = |input| sender.send(Message::Input(input)).map_err(io::Error::other);
    let mut burst = String::new();
    while io::stdout().is_terminal() {
        let patience = match burst.len() {
            0 => IDLE,
            1..LENGTH_OF_A_PASTE => SHORT_GAP,
            _ => GAP_IN_A_PASTE,
        };
        let mut event = events.next_within(patience)?;
        // On a busy machine a wait can run out before it has looked, which would cut a burst in two.
        if event.is_none() && !burst.is_empty() {
            event = events.next_within(SHORT_GAP)?;
        }
        let has_event = event.is_some();
        let typed = event.as_ref().and_then(input::typed);
        let input = event.and_then(Input::of);
        if has_event && input.is_none() {
            // An event that we ignore, such as a key's release, does not end a burst.
            continue;
        }
        match typed {
            // A paste this large will be refused, so the rest need not be kept.
            Some(_) if burst.len() > formats::MOST_BYTES => {}
            Some(character) => burst.push(character),
            None => input::burst(&std::mem::take(&mut burst)).into_iter().chain(input).try_for_each(send)?,
        }
    }
    Ok(())
}

#[cfg(all(test, unix))]
mod tests;

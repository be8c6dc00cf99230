//! Where events come from. On Unix the terminal's bytes are read here, because crossterm keeps the whole of a paste in
//! memory, however large it is.

#[cfg(not(unix))]
pub use elsewhere::Events;
#[cfg(unix)]
pub use unix::Events;

#[cfg(not(unix))]
mod elsewhere {
    use std::io;
    use std::time::Duration;

    use crossterm::event::{self, Event};

    use crate::tui::terminal::alt_codes::AltCodes;

    pub struct Events {
        alt_codes: AltCodes,
    }

    impl Events {
        pub fn open() -> io::Result<Self> {
            // crossterm hears of resizes only from its first poll on, which must come before the first frame.
            event::poll(Duration::ZERO)?;
            Ok(Self { alt_codes: AltCodes::default() })
        }

        /// `None` if none comes in time.
        pub fn next_within(&mut self, time: Duration) -> io::Result<Option<Event>> {
            if event::poll(time)? { Ok(Some(self.alt_codes.translate(event::read()?))) } else { Ok(None) }
        }
    }
}

#[cfg(unix)]
mod unix {
    use std::fs::File;
    use std::io::{self, ErrorKind, IsTerminal, Read};
    use std::os::fd::{AsFd, AsRawFd};
    use std::time::Duration;

    use crossterm::event::Event;
    use filedescriptor::{POLLIN, pollfd};

    use crate::tui::terminal::parser::Parser;

    /// Resizes are not among them: those come as signals.
    pub struct Events {
        keyboard: File,
        parser: Parser,
    }

    impl Events {
        pub fn open() -> io::Result<Self> {
            let keyboard = if io::stdin().is_terminal() {
                io::stdin().as_fd().try_clone_to_owned()?.into()
            } else {
                File::open("/dev/tty")?
            };
            Ok(Self { keyboard, parser: Parser::default() })
        }

        /// `None` if the terminal is silent for so long.
        pub fn next_within(&mut self, time: Duration) -> io::Result<Option<Event>> {
            let mut bytes = [0; 4096];
            while self.parser.events.is_empty() && self.has_input_within(time)? {
                match self.keyboard.read(&mut bytes) {
                    Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
                    Ok(length) => {
                        let has_more = self.has_input_within(Duration::ZERO)?;
                        self.parser.feed(&bytes[..length], has_more);
                    }
                    Err(error) if matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock) => {}
                    Err(error) => return Err(error),
                }
            }
            Ok(self.parser.events.pop_front())
        }

        /// This library's `poll` works on a macOS terminal too, where the system's does not.
        fn has_input_within(&self, time: Duration) -> io::Result<bool> {
            let mut wanted = [pollfd { fd: self.keyboard.as_raw_fd(), events: POLLIN, revents: 0 }];
            loop {
                match filedescriptor::poll(&mut wanted, Some(time)) {
                    Ok(ready) => return Ok(ready > 0),
                    Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error))
                        if error.kind() == ErrorKind::Interrupted => {}
                    Err(error) => return Err(io::Error::other(error)),
                }
            }
        }
    }
}

//! No input makes the app panic, so here the test executable runs itself in a pseudo-terminal and does.

use std::io::{self, Read};
use std::num::NonZeroU16;
use std::thread;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::Terminal;

const FAULT: &str = "TUI_BACKTRACK_TEST_FAULT";

fn fail(fault: &str) -> io::Result<()> {
    let mut terminal = Terminal::open(true)?;
    terminal.draw(|frame| frame.render_widget("drawn", frame.area()))?;
    match fault {
        "panic" => panic!("on purpose"),
        "panic on another thread" => drop(thread::spawn(|| panic!("on purpose")).join()),
        _ => return Err(io::Error::other("on purpose")),
    }
    Ok(())
}

#[test]
fn an_error_or_a_panic_is_reported_on_a_restored_terminal() {
    if let Ok(fault) = std::env::var(FAULT) {
        if let Err(error) = fail(&fault) {
            eprintln!("{error}");
            std::process::exit(2);
        }
        return;
    }
    for (fault, status) in [("error", 2), ("panic", 101), ("panic on another thread", 101)] {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let line_mode = || pty.master.get_termios().unwrap().local_flags;
        let first_line_mode = line_mode();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "an_error_or_a_panic_is_reported_on_a_restored_terminal"]);
        command.env(FAULT, fault);
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut written = Vec::new();
        pty.master.try_clone_reader().unwrap().read_to_end(&mut written).unwrap();
        assert_eq!(child.wait().unwrap().exit_code(), status, "{fault}");
        assert!(String::from_utf8_lossy(&written).contains("drawn"), "{fault}");

        let mut parser = vt100::Parser::new(NonZeroU16::new(24).unwrap(), NonZeroU16::new(80).unwrap(), 0);
        let first_input_modes = parser.screen().input_mode_formatted();
        parser.process(&written);
        let screen = parser.screen();
        assert_eq!((line_mode(), screen.input_mode_formatted()), (first_line_mode, first_input_modes), "{fault}");
        assert!(!screen.alternate_screen() && !screen.hide_cursor(), "{fault}");
        assert!(screen.contents().contains("on purpose"), "{fault}: {}", screen.contents());
    }
}

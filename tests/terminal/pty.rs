//! A terminal with a program in it: keys go in, and what the program writes is kept as bytes and as a screen.

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::os::fd::{AsRawFd, BorrowedFd};
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;
use vt100::{MouseProtocolMode, Parser, Screen};

/// `BINARY_UNDER_TEST` names another build, such as the release one.
pub const BINARY: &str = match option_env!("BINARY_UNDER_TEST") {
    Some(path) => path,
    None => env!("CARGO_BIN_EXE_tui-backtrack"),
};
pub const ESC: &str = "\x1b";
pub const LEFT: &str = "\x1b[D";
pub const RIGHT: &str = "\x1b[C";
pub const HOME: &str = "\x1b[H";
pub const END: &str = "\x1b[F";

const DEADLINE: Duration = Duration::from_secs(60);
/// Every frame ends by hiding the cursor.
const FRAME_END: &[u8] = b"\x1b[?25l";

pub struct Pty {
    pub home: Rc<TempDir>,
    /// All that the program has written.
    pub bytes: Vec<u8>,
    /// `None` once the terminal has been closed.
    master: Option<(Box<dyn MasterPty + Send>, File)>,
    child: Box<dyn Child + Send + Sync>,
    parser: Parser,
    /// The last whole frame, so that no test reads a half-drawn one.
    frame: String,
    first_line_mode: String,
}

/// Runs a script in `home`, with the app on the path and nothing else of the user's environment.
pub fn shell(script: &str, home: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::new("/bin/sh");
    command.args(["-c", script]);
    command.cwd(home);
    command.env_clear();
    let folder = Path::new(BINARY).parent().unwrap().display();
    command.env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()));
    command.env("HOME", home);
    command.env("XDG_DATA_HOME", home.join("data"));
    command.env("TERM", "xterm-256color");
    command.env("LANG", "en_US.UTF-8");
    command
}

fn new_home() -> Rc<TempDir> {
    Rc::new(TempDir::new().unwrap())
}

fn at_least_one(length: u16) -> NonZeroU16 {
    NonZeroU16::new(length).unwrap_or(NonZeroU16::MIN)
}

impl Pty {
    /// The app itself is the terminal's first process.
    pub fn app(arguments: &str) -> Self {
        Self::app_at(new_home(), arguments)
    }

    pub fn app_at(home: Rc<TempDir>, arguments: &str) -> Self {
        Self::spawn(shell(&format!("exec tui-backtrack {arguments}"), home.path()), home, (80, 24))
    }

    pub fn script(script: &str) -> Self {
        Self::custom(script, (80, 24), |_| {})
    }

    pub fn custom(script: &str, size: (u16, u16), change: impl FnOnce(&mut CommandBuilder)) -> Self {
        let home = new_home();
        let mut command = shell(script, home.path());
        change(&mut command);
        Self::spawn(command, home, size)
    }

    fn spawn(command: CommandBuilder, home: Rc<TempDir>, (cols, rows): (u16, u16)) -> Self {
        let pair = native_pty_system().openpty(PtySize { cols, rows, ..PtySize::default() }).unwrap();
        let first_line_mode = line_mode(&*pair.master);
        // The library's own writer types an end of file when it is dropped, which a closed window does not.
        // SAFETY: the master keeps its descriptor open while it is borrowed.
        let file = unsafe { BorrowedFd::borrow_raw(pair.master.as_raw_fd().unwrap()) }.try_clone_to_owned().unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let master = Some((pair.master, file.into()));
        let parser = Parser::new(at_least_one(rows), at_least_one(cols), 0);
        Self { home, bytes: Vec::new(), master, child, parser, frame: String::new(), first_line_mode }
    }

    /// In one write.
    pub fn types(&mut self, keys: &str) -> &mut Self {
        self.master.as_mut().unwrap().1.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Types into the editor from its first cell, each key after the last has been answered.
    pub fn types_cells(&mut self, cells: &str) -> &mut Self {
        for (cell, key) in cells.chars().enumerate() {
            self.sees(&format!("r{}c{}\n", cell / 9 + 1, cell % 9 + 1)).types(&key.to_string());
        }
        self.sees(&format!(", {} given", cells.chars().filter(|&key| key != '0').count()))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.set_size(at_least_one(rows), at_least_one(cols));
        self.frame.clear();
        self.master.as_ref().unwrap().0.resize(PtySize { cols, rows, ..PtySize::default() }).unwrap();
        self
    }

    pub fn close(&mut self) -> &mut Self {
        self.master = None;
        self
    }

    pub fn signal(&mut self, signal: i32) -> &mut Self {
        // SAFETY: no memory is involved, and the child has not been waited for, so the id is still its own.
        assert_eq!(unsafe { libc::kill(self.child.process_id().unwrap() as i32, signal) }, 0);
        self
    }

    /// To the job that has the terminal, where a shell is in between.
    pub fn signal_job(&mut self, signal: i32) -> &mut Self {
        let group = self.master.as_ref().unwrap().0.process_group_leader().unwrap();
        // SAFETY: no memory is involved, and the group is in the terminal that we made.
        assert_eq!(unsafe { libc::killpg(group, signal) }, 0);
        self
    }

    /// Takes in what the program has written, waiting a moment for it. False if there was nothing.
    fn read(&mut self) -> bool {
        let mut chunk = [0; 1 << 14];
        let count = self.master.as_mut().map_or(Some(0), |(_, file)| {
            let mut wanted = libc::pollfd { fd: file.as_raw_fd(), events: libc::POLLIN, revents: 0 };
            // SAFETY: the pointer is to one `pollfd`.
            (unsafe { libc::poll(&mut wanted, 1, 20) } > 0).then(|| file.read(&mut chunk).unwrap_or(0))
        });
        if count == Some(0) {
            // The other end is closed, so `poll` no longer waits.
            std::thread::sleep(Duration::from_millis(5));
        }
        for &byte in &chunk[..count.unwrap_or(0)] {
            self.bytes.push(byte);
            self.parser.process(&[byte]);
            if self.bytes.ends_with(FRAME_END) {
                self.frame = self.lines();
            }
        }
        count > Some(0)
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !holds(self) {
            assert!(start.elapsed() < DEADLINE, "waited in vain for {what}:\n{}", self.lines());
            self.read();
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(&format!("{text:?}"), |pty| pty.text().contains(text))
    }

    #[track_caller]
    pub fn sees_step(&mut self, step: u64) -> &mut Self {
        self.until(&format!("step {step}"), |pty| pty.step() == Some(step))
    }

    #[track_caller]
    pub fn sees_it_move(&mut self) -> &mut Self {
        let from = self.until("a step", |pty| pty.step().is_some()).step();
        self.until("a later step", |pty| pty.step() > from)
    }

    /// Fails for a program that draws by the clock. One that has hung or ended is silent too, so it must then answer
    /// `key` with a new picture.
    #[track_caller]
    pub fn falls_silent_until(&mut self, key: &str) -> &mut Self {
        let before = self.wait_for_silence().text();
        self.types(key).until("an answer to the key", |pty| pty.text() != before)
    }

    /// For a test that goes on to show that the program still answers.
    #[track_caller]
    pub fn wait_for_silence(&mut self) -> &mut Self {
        let mut last = (self.bytes.len(), Instant::now());
        self.until("a second of silence", |pty| {
            if pty.bytes.len() != last.0 {
                last = (pty.bytes.len(), Instant::now());
            }
            last.1.elapsed() > Duration::from_secs(1)
        })
    }

    /// Waits for the end, and reads all that was written.
    #[track_caller]
    pub fn status(&mut self) -> u32 {
        self.until("the end", |pty| pty.child.try_wait().unwrap().is_some());
        while self.read() {}
        self.child.wait().unwrap().exit_code()
    }

    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    fn lines(&self) -> String {
        self.screen().rows(0, u16::MAX).map(|row| format!("{}\n", row.trim_end())).collect()
    }

    pub fn text(&self) -> String {
        if self.screen().alternate_screen() { self.frame.clone() } else { self.lines() }
    }

    pub fn wrote(&self, text: &str) -> bool {
        self.bytes.windows(text.len()).any(|window| window == text.as_bytes())
    }

    /// From the player's first line.
    pub fn step(&self) -> Option<u64> {
        self.frame.lines().next()?.rsplit_once("step ")?.1.split(' ').next()?.replace(',', "").parse().ok()
    }

    /// The cells of the editor's 9×9 grid, with 0 for an empty one.
    pub fn grid(&self) -> String {
        let rows = self.frame.lines().filter(|line| line.matches('┃').count() >= 4);
        let cells = rows.flat_map(|row| row.split_once('┃').unwrap().1.split(['┃', '│']).take(9));
        cells.map(|cell| cell.chars().find(char::is_ascii_digit).unwrap_or('0')).collect()
    }

    /// What differs from a terminal in which nothing has run.
    pub fn changed_modes(&self) -> Vec<&'static str> {
        let screen = self.screen();
        let modes = [
            ("line", line_mode(&*self.master.as_ref().unwrap().0) != self.first_line_mode),
            ("cursor", screen.hide_cursor()),
            ("screen", screen.alternate_screen()),
            ("mouse", screen.mouse_protocol_mode() != MouseProtocolMode::None),
            ("paste", screen.bracketed_paste()),
        ];
        modes.into_iter().filter_map(|(name, changed)| changed.then_some(name)).collect()
    }

    #[track_caller]
    pub fn is_taken_over(&mut self) -> &mut Self {
        self.until("every mode to be set", |pty| pty.changed_modes() == ["line", "cursor", "screen", "mouse", "paste"])
    }

    #[track_caller]
    pub fn ends_restored(&mut self, status: u32) -> &mut Self {
        assert_eq!((self.status(), self.changed_modes()), (status, vec![]), "{}", self.lines());
        self
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(libc::SIGKILL);
            self.close();
            let _ = self.child.wait();
        }
    }
}

fn line_mode(master: &dyn MasterPty) -> String {
    let mode = master.get_termios().unwrap();
    format!("{:?}", (mode.input_flags, mode.output_flags, mode.local_flags))
}

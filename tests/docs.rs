//! The manual is true: its commands work, and its links lead somewhere.
//!
//! | a command that stands | must |
//! | --- | --- |
//! | in a `sh` block, or between backticks | succeed in an empty folder, or open the app and reach its `--step` |
//! | in a block with a `>` quotation after it | also show that sentence on screen |
//! | after `$` in a `console` block | print the lines below it |
//! | in a `text` block | be a synopsis that the help has too |
//! | after another program, such as `parallel`, before a comment `# takes …`, or on a file `mine.*` | have its arguments accepted |

pub mod support;

use std::fs::{self, File};
use std::io::Read;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use support::{BINARY, has_toolchain};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const PROGRAM: &str = env!("CARGO_PKG_NAME");
/// Only a command that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(120);
/// For what the reader, a shell or a job runner fills in.
const STAND_INS: [(&str, &str); 5] = [
    ("PROBLEM", "queens"),
    ("{}", "1"),
    ("\"$@\"", "count queens 8"),
    ("$SLURM_CPUS_PER_TASK", "1"),
    ("$SLURM_ARRAY_TASK_ID", "1"),
];

struct ManualPage {
    path: PathBuf,
    /// Each line, with the language of the fenced block that it is in.
    lines: Vec<(Option<String>, String)>,
}

impl ManualPage {
    fn read(path: PathBuf) -> Self {
        let mut block = None;
        let mut lines = Vec::new();
        for line in fs::read_to_string(&path).unwrap().lines() {
            if let Some(language) = line.trim().strip_prefix("```") {
                block = block.is_none().then(|| language.to_owned());
                lines.push((None, String::new()));
            } else {
                lines.push((block.clone(), line.trim().to_owned()));
            }
        }
        Self { path, lines }
    }

    fn all() -> Vec<Self> {
        let files = ["", "docs"].into_iter().flat_map(|folder| fs::read_dir(Path::new(ROOT).join(folder)).unwrap());
        let paths = files.map(|file| file.unwrap().path());
        paths.filter(|path| path.extension().is_some_and(|ending| ending == "md")).map(Self::read).collect()
    }

    fn prose(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().filter(|(block, _)| block.is_none()).map(|(_, line)| &line[..])
    }

    fn has_heading(&self, anchor: &str) -> bool {
        self.prose().filter(|line| line.starts_with('#')).any(|heading| {
            let words = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
            words.replace(|mark: char| !mark.is_alphanumeric() && !"-_".contains(mark), "") == anchor
        })
    }

    /// Each command's place, its text and what is asked of it.
    fn commands(&self) -> Vec<(String, &str, Expectation)> {
        let mut commands = Vec::new();
        for (index, (block, line)) in self.lines.iter().enumerate() {
            let place = format!("{}:{}", self.path.display(), index + 1);
            let below = self.lines[index + 1..].iter();
            let Some(language) = block else {
                let spans = line.split('`').skip(1).step_by(2).filter(|span| span.split(' ').next() == Some(PROGRAM));
                commands.extend(spans.map(|span| (place.clone(), span, Expectation::Works { sentence: None })));
                continue;
            };
            let typed = line.trim_start_matches("$ ");
            let Some(command) = command_in(typed) else { continue };
            let check = match &language[..] {
                _ if command.contains(" mine.") && !command.contains("-o mine.") => Expectation::Accepted,
                "text" if command == typed => Expectation::Synopsis,
                _ if command != typed || command.contains("# takes ") => Expectation::Accepted,
                "console" => {
                    let output = below.take_while(|(block, line)| block.is_some() && !line.starts_with("$ "));
                    Expectation::Prints(output.map(|(_, line)| format!("{line}\n")).collect())
                }
                _ => {
                    let next = below.map(|(_, line)| line).find(|line| !line.is_empty());
                    Expectation::Works { sentence: next.and_then(|line| line.strip_prefix("> ")).map(String::from) }
                }
            };
            commands.push((place, command, check));
        }
        commands
    }
}

enum Expectation {
    Works { sentence: Option<String> },
    Prints(String),
    Synopsis,
    Accepted,
}

/// The line from the program's name on, unless that name only tells cargo what to build.
fn command_in(line: &str) -> Option<&str> {
    let is_word = |&at: &usize| {
        (at == 0 || line[..at].ends_with([' ', '(']))
            && line[at..].split(' ').next() == Some(PROGRAM)
            && !line[..at].contains("cargo ")
    };
    line.match_indices(PROGRAM).map(|(at, _)| at).find(is_word).map(|at| &line[at..])
}

/// As far as the shell would hand them to the program.
fn arguments(command: &str) -> Vec<String> {
    let filled = STAND_INS.iter().fold(command.to_owned(), |text, (blank, value)| text.replace(blank, value));
    let words = shlex::split(filled.trim_end_matches(')')).unwrap_or_else(|| panic!("an open quote in {command}"));
    words.into_iter().skip(1).take_while(|word| ![">", ">>", "|", "||", ":::"].contains(&&word[..])).collect()
}

/// A home and working folder of one command's own.
struct Sandbox(tempfile::TempDir);

impl Sandbox {
    /// It holds the project's files that the arguments name.
    fn new(arguments: &[String]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let is_ours = |word: &&String| word.starts_with("tests/") || word.starts_with("puzzles/");
        for file in arguments.iter().filter(is_ours) {
            let copy = folder.path().join(file);
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(Path::new(ROOT).join(file), copy).unwrap_or_else(|error| panic!("{file}: {error}"));
        }
        Self(folder)
    }

    fn environment(&self) -> impl Iterator<Item = (&str, &str)> {
        let folders = ["HOME", "XDG_DATA_HOME", "APPDATA"].map(|name| (name, self.0.path().to_str().unwrap()));
        folders.into_iter().chain([("LANGUAGE", "en"), ("LC_ALL", "en_US.UTF-8"), ("TERM", "xterm-256color")])
    }

    /// Whether it succeeded, and all that it printed.
    fn run(&self, arguments: &[String]) -> (bool, String) {
        let log = self.0.path().join("printed");
        let file = File::create(&log).unwrap();
        let mut command = Command::new(BINARY);
        command.args(arguments).current_dir(&self.0).envs(self.environment());
        let mut child = command.stdin(Stdio::null()).stdout(file.try_clone().unwrap()).stderr(file).spawn().unwrap();
        let deadline = Instant::now() + PATIENCE;
        while child.try_wait().unwrap().is_none() {
            if Instant::now() > deadline {
                child.kill().unwrap();
            }
            thread::sleep(Duration::from_millis(2));
        }
        (child.wait().unwrap().success(), fs::read_to_string(log).unwrap())
    }

    /// Opens the app at 80×24, until its screen is as wanted.
    fn watch(&self, arguments: &[String], is_wanted: impl Fn(&str) -> bool) -> Result<(), String> {
        let [rows, cols] = [24, 80].map(|cells| NonZero::new(cells).unwrap());
        let size = PtySize { rows: rows.get(), cols: cols.get(), ..PtySize::default() };
        let pty = native_pty_system().openpty(size).unwrap();
        let mut command = CommandBuilder::new(BINARY);
        command.args(arguments);
        command.cwd(self.0.path());
        self.environment().for_each(|(name, value)| command.env(name, value));
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);

        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                _ = sender.send(bytes[..count].to_vec());
            }
        });
        let mut terminal = vt100::Parser::new(rows, cols, 0);
        let deadline = Instant::now() + PATIENCE;
        let mut seen = false;
        while !seen && let Ok(bytes) = output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            terminal.process(&bytes);
            seen = terminal.screen().alternate_screen() && is_wanted(&terminal.screen().contents());
        }
        _ = child.kill();
        child.wait().unwrap();
        if seen { Ok(()) } else { Err(terminal.screen().contents()) }
    }
}

/// The first line reads like `paused   step 254 / 1,356`, in either language.
fn rests_at(screen: &str, step: &str) -> bool {
    let header = screen.lines().next().unwrap_or("").replace(',', "");
    let after_state = ["paused", "finished", "暂停", "结束"].iter().find_map(|state| header.split_once(state));
    let number = |(_, rest): (&str, &str)| rest.split_whitespace().find_map(|word| word.parse::<u64>().ok());
    after_state.and_then(number) == Some(step.replace(',', "").parse().unwrap())
}

/// The error is what the program printed or showed instead.
fn check(command: &str, check: &Expectation) -> Result<(), String> {
    let mut arguments = arguments(command);
    match check {
        Expectation::Synopsis => {
            // Watching has no command's name, and is in the first page of the help.
            let name =
                command.split(' ').nth(1).filter(|word| word.chars().all(char::is_lowercase) && *word != "sudoku");
            arguments = ["help"].into_iter().chain(name).map(String::from).collect();
        }
        // The arguments before it are parsed first, and nothing is run.
        Expectation::Accepted => arguments.push("--help".into()),
        _ => {}
    }
    let source = arguments.iter().filter(|word| word.starts_with("tests/")).find_map(|file| file.rsplit_once('.'));
    if source.is_some_and(|(_, ending)| ["py", "cpp", "java"].contains(&ending) && !has_toolchain(ending)) {
        return Ok(());
    }
    let sandbox = Sandbox::new(&arguments);
    let (succeeded, printed) = sandbox.run(&arguments);
    let succeeded = succeeded || printed.contains(" is wrong for ");
    let holds = match check {
        Expectation::Works { sentence } if !succeeded && printed.contains("`tui-backtrack solve`") => {
            let step = arguments.iter().skip_while(|word| *word != "--step").nth(1);
            return sandbox.watch(&arguments, |screen| {
                (screen.contains("q quit") || screen.contains("q 退出"))
                    && step.is_none_or(|step| rests_at(screen, step))
                    && sentence.as_ref().is_none_or(|sentence| screen.contains(sentence))
            });
        }
        Expectation::Works { sentence } => succeeded && sentence.is_none(),
        Expectation::Prints(expected) => printed.lines().map(str::trim).eq(expected.lines()),
        Expectation::Synopsis => printed.lines().any(|line| line.trim() == command),
        Expectation::Accepted => succeeded,
    };
    if holds { Ok(()) } else { Err(printed) }
}

#[test]
fn every_command_works() {
    let pages = ManualPage::all();
    let commands: Vec<_> = pages.iter().flat_map(ManualPage::commands).collect();
    for (place, command, asked) in &commands {
        check(command, asked).unwrap_or_else(|seen| panic!("{place}: {command}\n{seen}"));
    }
    let quoted = commands.iter().filter(|(_, _, asked)| matches!(asked, Expectation::Works { sentence: Some(_) }));
    let quotations = pages.iter().flat_map(ManualPage::prose).filter(|line| line.starts_with("> ")).count();
    assert!(quotations > 0);
    assert_eq!(quoted.count(), quotations, "a quotation follows no command");
}

#[test]
fn no_command_needs_single_quotes_which_cmd_lacks() {
    for page in ManualPage::all() {
        for (place, command, asked) in page.commands() {
            let without_comment = command.split(" # ").next().unwrap();
            let has_single_quote = without_comment.split('"').step_by(2).any(|outside| outside.contains('\''));
            assert!(!has_single_quote || matches!(asked, Expectation::Accepted), "{place}: {command}");
        }
    }
}

#[test]
fn a_wrong_command_is_caught() {
    for (command, asked) in [
        ("tui-backtrack queens 8 --bug no-sort", Expectation::Works { sentence: None }),
        ("tui-backtrack count queens 4", Expectation::Prints("3\n".into())),
        ("tui-backtrack count PUZZLE", Expectation::Synopsis),
        ("tui-backtrack count queens 20 --shards {}/8", Expectation::Accepted),
        ("tui-backtrack count queens 20 --shard 9/8", Expectation::Accepted),
    ] {
        assert!(check(command, &asked).is_err(), "{command}");
    }
    assert!(!rests_at(" N-Queens · n = 27   paused   step 2 / 27", "27"));
}

#[test]
fn every_link_leads_somewhere() {
    let mut broken = Vec::new();
    for page in ManualPage::all() {
        let links = page.prose().flat_map(|line| line.split("](").skip(1)).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) };
            if !target.exists() || !anchor.is_empty() && !ManualPage::read(target).has_heading(anchor) {
                broken.push(format!("{}: {link}", page.path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

//! What an option may be expected to do, and how that is checked.

use std::fs;

use crate::folder::{run_in, with_samples};
use crate::help;

pub struct Case {
    /// A command line without the option.
    pub line: String,
    /// The option, with its value.
    pub option: &'static str,
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug)]
pub enum Effect {
    /// The output is exactly this with the option, and is not without it.
    Prints(&'static str),
    /// This is in what is printed or exported with the option, and not without it.
    Adds(&'static str),
    /// The other way round.
    Removes(&'static str),
    /// The output is the same each time with the option, and differs with this other value.
    RepeatsUnlike(&'static str),
    /// It changes how the result is reached, which must be the same. A wrong value, if it takes one, is refused.
    KeepsTheResult,
    /// The command is refused, in these words.
    IsRefused(&'static str),
    /// The run that is shown has the steps that `trace --summary` counts with the option, and not those without it.
    RunsAsTraced,
    /// More threads are started than there are cores. The option's value is chosen here.
    StartsThreads,
    /// On a terminal, the screen comes to show this.
    #[cfg_attr(not(unix), allow(dead_code))]
    Shows(&'static str),
    /// On a terminal, the bytes that draw the first screen differ from those without the option.
    ChangesTheScreen,
    /// On a terminal, the first screen is the same each time with the option, and differs with some other number.
    RepeatsOnScreen,
    DrawsOnlyAscii,
    LeavesTheMouse,
}

/// All that came of a command.
#[derive(Debug, PartialEq)]
struct Observed {
    status: i32,
    out: String,
    /// Standard output, standard error and the exported file.
    everything: String,
}

fn observe(line: &str) -> Observed {
    let folder = with_samples();
    let ran = run_in(&folder, line);
    let words = shlex::split(line).unwrap();
    let output = words.iter().skip_while(|&word| word != "-o" && word != "--output").nth(1);
    let exported = output.and_then(|name| fs::read_to_string(folder.path().join(name)).ok()).unwrap_or_default();
    Observed { status: ran.status, everything: format!("{}{}{exported}", ran.out, ran.err), out: ran.out }
}

impl Case {
    pub fn command(&self) -> &str {
        let first = self.line.split(' ').next().unwrap();
        if help::commands().iter().any(|command| command == first) { first } else { "" }
    }

    pub fn option_name(&self) -> &str {
        self.option.split(' ').next().unwrap()
    }

    fn with_option(&self) -> String {
        format!("{} {}", self.line, self.option)
    }

    pub fn check(&self) -> Result<(), String> {
        let holds = match self.effect {
            Effect::StartsThreads => return self.check_threads(),
            Effect::Shows(_)
            | Effect::RepeatsOnScreen
            | Effect::ChangesTheScreen
            | Effect::DrawsOnlyAscii
            | Effect::LeavesTheMouse => {
                return self.check_on_a_terminal();
            }
            Effect::RunsAsTraced if self.command().is_empty() => return self.check_on_a_terminal(),
            _ => self.holds_for(&observe(&self.with_option()), &observe(&self.line)),
        };
        if holds { Ok(()) } else { Err(self.failure(&observe(&self.with_option()).everything)) }
    }

    fn failure(&self, seen: &str) -> String {
        format!("{}: expected {:?}, and saw:\n{seen:.600}", self.with_option(), self.effect)
    }

    fn holds_for(&self, with: &Observed, without: &Observed) -> bool {
        let with_value = |value| observe(&format!("{} {} {value}", self.line, self.option_name()));
        if let Effect::IsRefused(words) = self.effect {
            return with.status == 2 && with.everything.contains(words) && without.status < 2;
        }
        let is_accepted = with.status < 2;
        is_accepted
            && match self.effect {
                Effect::Prints(text) => with.out == text && without.out != text,
                Effect::Adds(text) => with.everything.contains(text) && !without.everything.contains(text),
                Effect::Removes(text) => !with.everything.contains(text) && without.everything.contains(text),
                Effect::RepeatsUnlike(other) => observe(&self.with_option()) == *with && with_value(other) != *with,
                Effect::KeepsTheResult => with == without && with_value("no-such-value").status == 2,
                _ => {
                    let steps = self.traced_steps();
                    let forms = [format!("\"steps\":{steps},"), format!(" {steps} steps")];
                    forms.iter().any(|form| with.everything.replace(',', "").contains(form) || with.out.contains(form))
                }
            }
    }

    /// With the option. It must be another number than without.
    fn traced_steps(&self) -> u64 {
        let target = self.line.strip_prefix(self.command()).unwrap().split(" -").next().unwrap();
        let steps = |option| {
            let summary = observe(&format!("trace {target} {option} --summary")).out;
            serde_json::from_str::<serde_json::Value>(&summary).ok()?["steps"].as_u64()
        };
        let with_option = steps(self.option);
        assert_ne!(with_option, steps(""), "{} does not change this run", self.with_option());
        with_option.unwrap_or_else(|| panic!("{} cannot be traced", self.with_option()))
    }

    #[cfg(not(target_os = "linux"))]
    fn check_threads(&self) -> Result<(), String> {
        Ok(())
    }

    /// The command never ends by itself. One that reads puzzles is given them one by one.
    #[cfg(target_os = "linux")]
    fn check_threads(&self) -> Result<(), String> {
        use std::io::Write;
        use std::process::Stdio;
        use std::time::{Duration, Instant};

        let wanted = std::thread::available_parallelism().unwrap().get() + 4;
        let line = format!("{} {} {wanted}", self.line, self.option);
        let mut child = crate::support::command(line.split(' ')).stdout(Stdio::null()).spawn().unwrap();
        let deadline = Instant::now() + Duration::from_secs(60);
        let tasks = format!("/proc/{}/task", child.id());
        let threads = || fs::read_dir(&tasks).unwrap().count();
        while threads() < wanted && Instant::now() < deadline {
            if self.line.ends_with(" -") {
                writeln!(child.stdin.as_ref().unwrap(), "1{}", ".".repeat(12 * 12 - 1)).unwrap();
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        let started = threads();
        child.kill().unwrap();
        child.wait().unwrap();
        if started >= wanted { Ok(()) } else { Err(self.failure(&format!("{started} threads"))) }
    }

    #[cfg(not(unix))]
    fn check_on_a_terminal(&self) -> Result<(), String> {
        Ok(())
    }

    #[cfg(unix)]
    fn check_on_a_terminal(&self) -> Result<(), String> {
        use crate::pty::Pty;

        let first_screen = |line: &str| {
            let mut pty = Pty::app_at(with_samples().into(), line);
            pty.until("a screen", |pty| pty.text().contains(char::is_alphabetic));
            assert!(pty.screen().alternate_screen(), "{line}: {}", pty.text().trim());
            pty
        };
        let mut with = first_screen(&self.with_option());
        let holds = match self.effect {
            Effect::Shows(text) => {
                with.sees(text).text().contains(text) && !first_screen(&self.line).text().contains(text)
            }
            Effect::ChangesTheScreen => {
                let without = first_screen(&self.line);
                let shorter = with.bytes.len().min(without.bytes.len());
                with.bytes[..shorter] != without.bytes[..shorter]
            }
            Effect::RepeatsOnScreen => {
                let with_number =
                    |number| first_screen(&format!("{} {} {number}", self.line, self.option_name())).text();
                first_screen(&self.with_option()).text() == with.text()
                    && (2..20).any(|it| with_number(it) != with.text())
            }
            Effect::DrawsOnlyAscii => with.bytes.is_ascii() && !first_screen(&self.line).bytes.is_ascii(),
            Effect::LeavesTheMouse => {
                !with.changed_modes().contains(&"mouse") && first_screen(&self.line).changed_modes().contains(&"mouse")
            }
            _ => {
                let steps = self.traced_steps();
                with.sees_step(steps).step() == Some(steps)
            }
        };
        if holds { Ok(()) } else { Err(self.failure(&with.text())) }
    }
}

//! On Unix a process gets a session of its own, and a cleaner.
//!
//! A cleaner is a shell that waits on a pipe from us. However we end, even by SIGKILL, the system closes the pipe, and
//! the shell goes on to clean up.

use std::io::{self, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use super::usage::Usage;

/// Dropping it ends the shell before it does anything.
pub struct Cleaner(Child);

impl Cleaner {
    fn start(script: &str, argument: &Path) -> io::Result<Self> {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", script, "tui-backtrack"]).arg(argument).current_dir("/");
        command.env_clear().env("PATH", "/usr/bin:/bin:/run/current-system/sw/bin");
        // In a group of its own, no signal that is meant for us reaches it.
        command.process_group(0).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        command.spawn().map(Self)
    }

    /// It tries again, in case a process that was still being ended wrote there meanwhile.
    pub fn of_folder(folder: &Path) -> io::Result<Self> {
        Self::start(r#"read -r _; rm -rf -- "$1" || { sleep 1; rm -rf -- "$1"; }"#, folder)
    }

    /// The first line that it reads is the number of the group to kill.
    fn of_group() -> io::Result<Self> {
        Self::start(r#"read -r group && { read -r _; kill -s KILL -- "-$group"; }"#, Path::new(""))
    }
}

impl Drop for Cleaner {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A process and all that it starts. Drop it before waiting for the process, while the group's number is still ours.
pub struct Group {
    id: libc::pid_t,
    _cleaner: Cleaner,
}

impl Group {
    pub fn start(mut command: Command, most_memory: Option<u64>) -> io::Result<(Child, Self)> {
        let cleaner = Cleaner::of_group()?;
        let to_cleaner = cleaner.0.stdin.as_ref().ok_or(io::ErrorKind::BrokenPipe)?.as_raw_fd();
        // SAFETY: between fork and exec the closure only makes system calls, and allocates nothing.
        unsafe { command.pre_exec(move || set_up_child(most_memory, to_cleaner)) };
        let child = command.spawn()?;
        let id = child.id() as libc::pid_t;
        Ok((child, Self { id, _cleaner: cleaner }))
    }

    pub fn interrupt(&self) {
        self.send(libc::SIGTERM);
    }

    fn send(&self, signal: libc::c_int) {
        // SAFETY: `killpg` takes no pointers, and the group is our own child's.
        unsafe { libc::killpg(self.id, signal) };
    }

    /// As `man proc_pid_stat` describes it. Each process also counts the children that it has waited for.
    #[cfg(target_os = "linux")]
    pub fn usage(&self) -> Option<Usage> {
        // Counted from the field after the program's name, which may hold spaces.
        const GROUP_FIELD: usize = 2;
        const TIME_FIELDS: std::ops::Range<usize> = 11..15;
        const PAGES_FIELD: usize = 21;
        let group = self.id.to_string();
        let mut ticks = 0;
        let mut pages = 0;
        for entry in std::fs::read_dir("/proc").ok()?.flatten() {
            let Ok(stat) = std::fs::read(entry.path().join("stat")) else { continue };
            let stat = String::from_utf8_lossy(&stat);
            let Some((_, after_name)) = stat.rsplit_once(')') else { continue };
            let fields: Vec<&str> = after_name.split_whitespace().collect();
            let is_process = entry.file_name() != "self" && entry.file_name() != "thread-self";
            if is_process && fields.get(GROUP_FIELD) == Some(&group.as_str()) {
                ticks += fields.get(TIME_FIELDS)?.iter().filter_map(|field| field.parse::<u64>().ok()).sum::<u64>();
                pages += fields.get(PAGES_FIELD)?.parse::<u64>().ok()?;
            }
        }
        // SAFETY: `sysconf` takes no pointers.
        let setting = |name| u32::try_from(unsafe { libc::sysconf(name) }).ok();
        Some(Usage {
            processor_time: Duration::from_secs(ticks).checked_div(setting(libc::_SC_CLK_TCK)?)?,
            memory: pages * u64::from(setting(libc::_SC_PAGESIZE)?),
        })
    }

    #[cfg(not(target_os = "linux"))]
    pub fn usage(&self) -> Option<Usage> {
        usage_by_ps(self.id)
    }
}

/// `ps` is the one way to ask that the other systems share. It writes a time as `[hours:]minutes:seconds`.
#[cfg(any(not(target_os = "linux"), test))]
pub fn usage_by_ps(wanted_group: libc::pid_t) -> Option<Usage> {
    let mut ps = Command::new("/bin/ps");
    ps.args(["-A", "-o", "pgid=", "-o", "time=", "-o", "rss="]).env("LC_ALL", "C");
    let listing = String::from_utf8(ps.output().ok()?.stdout).ok()?;
    let mut total: Option<Usage> = None;
    for row in listing.lines() {
        let [group, time, kibibytes] = row.split_whitespace().collect::<Vec<_>>()[..] else { continue };
        if group.parse() != Ok(wanted_group) {
            continue;
        }
        let mut seconds = 0.0;
        for part in time.split(':') {
            seconds = 60.0 * seconds + part.parse::<f64>().ok()?;
        }
        let total = total.get_or_insert_default();
        total.processor_time += Duration::try_from_secs_f64(seconds).ok()?;
        total.memory += 1024 * kibibytes.parse::<u64>().ok()?;
    }
    total
}

impl Drop for Group {
    fn drop(&mut self) {
        self.send(libc::SIGKILL);
    }
}

/// Runs in the child, before it becomes the program.
fn set_up_child(most_memory: Option<u64>, to_cleaner: RawFd) -> io::Result<()> {
    let limit = |most| libc::rlimit { rlim_cur: most, rlim_max: most };
    // The child names itself to the cleaner, so there is no moment at which it runs unwatched.
    let mut line = io::Cursor::new([0; 16]);
    writeln!(line, "{}", std::process::id())?;
    let length = line.position() as usize;
    // SAFETY: each pointer is to a local value, and `length` is within `line`.
    unsafe {
        libc::setrlimit(libc::RLIMIT_CORE, &limit(0));
        // macOS refuses this, and has only the watchdog. A lower limit that is already set stays.
        if let Some(most) = most_memory {
            libc::setrlimit(libc::RLIMIT_AS, &limit(most as libc::rlim_t));
        }
        if libc::setsid() < 0 || libc::write(to_cleaner, line.get_ref().as_ptr().cast(), length) < 0 {
            return Err(io::Error::last_os_error());
        }
    }
    Ok(())
}

/// Unlike `Child::try_wait`, this leaves the process to be waited for, so its number is not given to another.
pub fn has_exited(child: &mut Child) -> bool {
    // SAFETY: all zeros is a valid `siginfo_t`, and `waitid` writes only to that.
    unsafe {
        let mut info: libc::siginfo_t = std::mem::zeroed();
        let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
        libc::waitid(libc::P_PID, child.id() as libc::id_t, &mut info, options) < 0 || info.si_pid() != 0
    }
}

pub fn signal(status: ExitStatus) -> Option<i32> {
    status.signal()
}

/// Every tool here can open any name.
pub fn folder_for_tools(folder: &Path) -> PathBuf {
    folder.into()
}

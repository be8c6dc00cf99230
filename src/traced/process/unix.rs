//! On Unix a process gets a session of its own, and a warden.
//!
//! A warden is a shell that waits on a pipe from us. However we end, even by SIGKILL, the system closes the pipe, and
//! the warden clears up.

use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};

/// Dropping it dismisses it.
pub struct Warden(Child);

impl Warden {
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
}

impl Drop for Warden {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A process and all that it starts. Drop it before waiting for the process, while the group's number is still ours.
pub struct Group {
    id: libc::pid_t,
    _warden: Warden,
}

impl Group {
    pub fn start(mut command: Command, most_memory: Option<u64>) -> io::Result<(Child, Self)> {
        let warden = Warden::start(r#"read -r group && { read -r _; kill -s KILL -- "-$group"; }"#, Path::new(""))?;
        let pipe = warden.0.stdin.as_ref().ok_or(io::ErrorKind::BrokenPipe)?.as_raw_fd();
        // SAFETY: between fork and exec the closure only makes system calls, on values of its own, and allocates nothing.
        unsafe {
            command.pre_exec(move || {
                let limit = |most| libc::rlimit { rlim_cur: most, rlim_max: most };
                libc::setrlimit(libc::RLIMIT_CORE, &limit(0));
                // macOS refuses this, and a lower limit that is already set stays.
                if let Some(most) = most_memory {
                    libc::setrlimit(libc::RLIMIT_AS, &limit(most as libc::rlim_t));
                }
                // The child names itself to the warden, so there is no moment at which it runs unwatched.
                let mut line = io::Cursor::new([0; 16]);
                io::Write::write_fmt(&mut line, format_args!("{}\n", libc::getpid()))?;
                let length = line.position() as usize;
                if libc::setsid() < 0 || libc::write(pipe, line.get_ref().as_ptr().cast(), length) < 0 {
                    return Err(io::Error::last_os_error());
                }
                Ok(())
            });
        }
        let child = command.spawn()?;
        let id = child.id() as libc::pid_t;
        Ok((child, Self { id, _warden: warden }))
    }

    pub fn interrupt(&self) {
        self.send(libc::SIGTERM);
    }

    fn send(&self, signal: libc::c_int) {
        // SAFETY: `killpg` takes no pointers, and the group is our own child's.
        unsafe { libc::killpg(self.id, signal) };
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.send(libc::SIGKILL);
    }
}

pub fn signal(status: ExitStatus) -> Option<i32> {
    status.signal()
}

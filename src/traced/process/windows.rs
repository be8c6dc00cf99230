//! On Windows a process gets no console, and a job object, which ends all its processes when our handle closes.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};

use win32job::{ExtendedLimitInfo, Job};

const CREATE_NO_WINDOW: u32 = 0x0800_0000;

/// A process and all that it starts.
pub struct Group {
    _job: Job,
}

impl Group {
    /// Memory is not limited here.
    pub fn start(mut command: Command, _most_memory: Option<u64>) -> io::Result<(Child, Self)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut child = command.creation_flags(CREATE_NO_WINDOW).spawn()?;
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize) {
            child.kill()?;
            return Err(error.into());
        }
        Ok((child, Self { _job: job }))
    }

    /// There is no signal with which to ask.
    pub fn interrupt(&self) {}
}

pub fn signal(_: ExitStatus) -> Option<i32> {
    None
}

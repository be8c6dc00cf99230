//! On Windows a process gets no console, and a job object, which ends all its processes when our handle closes.

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::ptr;
use std::time::Duration;

use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_JOB_MEMORY, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectBasicAccountingInformation,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
};

const CREATE_NO_WINDOW: u32 = 0x0800_0000;
const NANOSECONDS_A_TICK: u64 = 100;

/// A process and all that it starts.
pub struct Group {
    job: OwnedHandle,
}

impl Group {
    pub fn start(mut command: Command, most_memory: Option<u64>) -> io::Result<(Child, Self)> {
        let group = Self::with_limit(most_memory)?;
        let mut child = command.creation_flags(CREATE_NO_WINDOW).spawn()?;
        // SAFETY: both handles are open.
        if unsafe { AssignProcessToJobObject(group.job.as_raw_handle(), child.as_raw_handle()) } == 0 {
            let error = io::Error::last_os_error();
            child.kill()?;
            return Err(error);
        }
        Ok((child, group))
    }

    fn with_limit(most_memory: Option<u64>) -> io::Result<Self> {
        // SAFETY: both arguments may be null.
        let handle = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
        if handle.is_null() {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the handle is open, and nothing else owns it.
        let job = unsafe { OwnedHandle::from_raw_handle(handle) };
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        if let Some(most) = most_memory {
            limits.BasicLimitInformation.LimitFlags |= JOB_OBJECT_LIMIT_JOB_MEMORY;
            limits.JobMemoryLimit = most as usize;
        }
        let size = size_of_val(&limits) as u32;
        let address = (&raw const limits).cast();
        // SAFETY: the address and the size are those of the structure that this class of information takes.
        if unsafe { SetInformationJobObject(handle, JobObjectExtendedLimitInformation, address, size) } == 0 {
            return Err(io::Error::last_os_error());
        }
        Ok(Self { job })
    }

    /// There is no signal with which to ask.
    pub fn interrupt(&self) {}

    pub fn processor_time(&self) -> Option<Duration> {
        let mut account = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let size = size_of_val(&account) as u32;
        let address = (&raw mut account).cast();
        let job = self.job.as_raw_handle();
        // SAFETY: the address and the size are those of the structure that this class of information takes.
        if unsafe {
            QueryInformationJobObject(job, JobObjectBasicAccountingInformation, address, size, ptr::null_mut())
        } == 0
        {
            return None;
        }
        let ticks = u64::try_from(account.TotalUserTime + account.TotalKernelTime).ok()?;
        Some(Duration::from_nanos(ticks * NANOSECONDS_A_TICK))
    }
}

pub fn has_exited(child: &mut Child) -> bool {
    !matches!(child.try_wait(), Ok(None))
}

pub fn signal(_: ExitStatus) -> Option<i32> {
    None
}

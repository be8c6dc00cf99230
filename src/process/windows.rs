//! On Windows a process gets no console, and a job object, which ends all its processes when our handle closes.

use std::ffi::OsString;
use std::io;
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::os::windows::io::{AsHandle, AsRawHandle, FromRawHandle, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::ptr;
use std::sync::OnceLock;
use std::time::Duration;

use windows_sys::Win32::Foundation::{
    NTSTATUS, STATUS_ACCESS_VIOLATION, STATUS_HEAP_CORRUPTION, STATUS_ILLEGAL_INSTRUCTION,
    STATUS_INTEGER_DIVIDE_BY_ZERO, STATUS_STACK_BUFFER_OVERRUN, STATUS_STACK_OVERFLOW,
};
use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_JOB_MEMORY, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectBasicAccountingInformation, JobObjectExtendedLimitInformation,
    QueryInformationJobObject, SetInformationJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{CREATE_NO_WINDOW, CREATE_SUSPENDED, GetCurrentProcess};

use super::usage::Usage;

const NANOSECONDS_A_TICK: u64 = 100;
const LONGEST_PATH: usize = 1 << 15;

// Unix's numbers for the same crashes.
const SIGILL: i32 = 4;
const SIGABRT: i32 = 6;
const SIGFPE: i32 = 8;
const SIGSEGV: i32 = 11;

#[link(name = "ntdll")]
unsafe extern "system" {
    /// `ResumeThread` would need the first thread's handle, which a `Child` does not give.
    fn NtResumeProcess(process: RawHandle) -> NTSTATUS;
}

/// A process and all that it starts.
pub struct Group {
    job: OwnedHandle,
    first_process: OwnedHandle,
}

impl Group {
    pub fn start(mut command: Command, most_memory: Option<u64>) -> io::Result<(Child, Self)> {
        join_own_job();
        let job = new_job(most_memory)?;
        // Suspended, or a launcher such as `py` could start a child before it is in the job.
        let mut child = command.creation_flags(CREATE_NO_WINDOW | CREATE_SUSPENDED).spawn()?;
        match Self::resume_in(job, &child) {
            Ok(group) => Ok((child, group)),
            Err(error) => {
                let _ = child.kill();
                Err(error)
            }
        }
    }

    fn resume_in(job: OwnedHandle, child: &Child) -> io::Result<Self> {
        // SAFETY: both handles are open.
        if unsafe { AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) } == 0 {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the handle is open.
        if unsafe { NtResumeProcess(child.as_raw_handle()) } < 0 {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        Ok(Self { job, first_process: child.as_handle().try_clone_to_owned()? })
    }

    /// There is no signal with which to ask.
    pub fn interrupt(&self) {}

    /// Wine counts no time for a job, so there a program is stopped by the clock, as an idle one is. Nor does it keep a
    /// job's limit on memory, so the first process's is read.
    pub fn usage(&self) -> Option<Usage> {
        let ticks = ticks_of_job(&self.job)?;
        let processor_time = Duration::from_nanos(ticks * NANOSECONDS_A_TICK);
        Some(Usage { processor_time, memory: memory_of_process(&self.first_process).unwrap_or(0) })
    }
}

/// A child is in its parent's job from the start. Without this one, a child would be left behind, suspended, if the app
/// ended between starting it and putting it in a job of its own.
fn join_own_job() {
    static OWN_JOB: OnceLock<io::Result<OwnedHandle>> = OnceLock::new();
    OWN_JOB.get_or_init(|| {
        let job = new_job(None)?;
        // SAFETY: both handles are open. If this fails, each child still gets its own job.
        unsafe { AssignProcessToJobObject(job.as_raw_handle(), GetCurrentProcess()) };
        Ok(job)
    });
}

fn new_job(most_memory: Option<u64>) -> io::Result<OwnedHandle> {
    // SAFETY: both arguments may be null.
    let handle = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
    if handle.is_null() {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the handle is open, and nothing else owns it.
    let job = unsafe { OwnedHandle::from_raw_handle(handle) };
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    // Without the second, a crash would wait for someone to close its dialog.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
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
    Ok(job)
}

fn ticks_of_job(job: &OwnedHandle) -> Option<u64> {
    let mut account = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
    let size = size_of_val(&account) as u32;
    let address = (&raw mut account).cast();
    let class = JobObjectBasicAccountingInformation;
    // SAFETY: the address and the size are those of the structure that this class of information takes.
    if unsafe { QueryInformationJobObject(job.as_raw_handle(), class, address, size, ptr::null_mut()) } == 0 {
        return None;
    }
    u64::try_from(account.TotalUserTime + account.TotalKernelTime).ok()
}

fn memory_of_process(process: &OwnedHandle) -> Option<u64> {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and the size is that of `counters`.
    let is_known = unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) } != 0;
    is_known.then_some(counters.WorkingSetSize as u64)
}

pub fn has_exited(child: &mut Child) -> bool {
    !matches!(child.try_wait(), Ok(None))
}

/// A crash is only a status here, and must not pass for one that the program chose.
pub fn signal(status: ExitStatus) -> Option<i32> {
    match status.code()? {
        STATUS_ACCESS_VIOLATION | STATUS_STACK_OVERFLOW => Some(SIGSEGV),
        STATUS_INTEGER_DIVIDE_BY_ZERO => Some(SIGFPE),
        STATUS_ILLEGAL_INSTRUCTION => Some(SIGILL),
        STATUS_HEAP_CORRUPTION | STATUS_STACK_BUFFER_OVERRUN => Some(SIGABRT),
        _ => None,
    }
}

/// g++ and Java read their arguments in the system's old code page, which may have no Chinese. They can open a folder
/// by its short name, such as `C:\Users\5F2A~1`. One that has none is left as it is.
pub fn folder_for_tools(folder: &Path) -> PathBuf {
    if folder.as_os_str().is_ascii() {
        return folder.into();
    }
    let long: Vec<u16> = folder.as_os_str().encode_wide().chain([0]).collect();
    let mut short = vec![0; LONGEST_PATH];
    // SAFETY: `long` ends with a zero, and the length is that of `short`.
    let length = unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), LONGEST_PATH as u32) } as usize;
    if (1..LONGEST_PATH).contains(&length) { OsString::from_wide(&short[..length]).into() } else { folder.into() }
}

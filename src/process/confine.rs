//! Keeping a process to one folder. On Linux, Landlock enforces that. It is no sandbox: reading, `chmod` and UDP stay
//! open.

use std::io;
use std::path::Path;
use std::process::Command;

/// Whether a confined process really can write only in its folder, and open no TCP connection.
pub fn can_confine() -> bool {
    #[cfg(target_os = "linux")]
    return linux::is_available();
    #[cfg(not(target_os = "linux"))]
    false
}

pub(super) fn to_folder(command: &mut Command, folder: &Path) -> io::Result<()> {
    command.current_dir(folder);
    for variable in ["TMPDIR", "TEMP", "TMP"] {
        command.env(variable, folder);
    }
    #[cfg(target_os = "linux")]
    if linux::is_available() {
        linux::restrict(command, folder)?;
    }
    Ok(())
}

#[cfg(target_os = "linux")]
mod linux {
    use std::error::Error;
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::path::Path;
    use std::process::Command;
    use std::sync::LazyLock;

    use landlock::{
        ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, PathBeneath, PathFd, Ruleset, RulesetAttr,
        RulesetCreated, RulesetCreatedAttr, RulesetError,
    };

    /// The first that has rules for TCP, in Linux 6.7.
    const LEAST_ABI: ABI = ABI::V4;

    pub fn is_available() -> bool {
        static IS_AVAILABLE: LazyLock<bool> = LazyLock::new(|| forbid_writes_and_tcp().is_ok());
        *IS_AVAILABLE
    }

    fn forbid_writes_and_tcp() -> Result<RulesetCreated, RulesetError> {
        Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(AccessFs::from_write(LEAST_ABI))?
            .handle_access(AccessNet::from_all(LEAST_ABI))?
            .create()
    }

    fn rules(folder: &Path) -> Result<RulesetCreated, Box<dyn Error + Send + Sync>> {
        let in_folder = PathBeneath::new(PathFd::new(folder)?, AccessFs::from_write(LEAST_ABI));
        let to_null = PathBeneath::new(PathFd::new("/dev/null")?, AccessFs::WriteFile | AccessFs::Truncate);
        Ok(forbid_writes_and_tcp()?.add_rule(in_folder)?.add_rule(to_null)?)
    }

    pub fn restrict(command: &mut Command, folder: &Path) -> io::Result<()> {
        let mut rules = Some(rules(folder).map_err(io::Error::other)?);
        let restrict_child = move || match rules.take().map(RulesetCreated::restrict_self) {
            Some(Ok(_)) => Ok(()),
            _ => Err(io::Error::from_raw_os_error(libc::EPERM)),
        };
        // SAFETY: the rules are made before the fork. After it, the closure only makes system calls.
        unsafe { command.pre_exec(restrict_child) };
        Ok(())
    }
}

//! What has been compiled, kept between runs: a folder for each key, the longest unused going first.
//!
//! Several apps may share it. Each folder has a lock file, which is held shared by whoever uses the folder and alone by
//! whoever fills or removes it. Those locks are only tried while the cache's own, the gate, is held.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;

use super::backend::{CompileError, StopTest};
use super::process::{Scratch, TICK, stopped};

/// Room for the precompiled headers of a few compilers, and many programs.
const MOST_BYTES: u64 = 512 << 20;
const MOST_FOLDERS: usize = 200;
const LOCK: &str = "lock";
/// Written last, and touched at each use.
const COMPLETE: &str = "complete";

pub struct Cache {
    root: PathBuf,
    most_bytes: u64,
}

/// A folder that stays for as long as this does.
pub struct Kept {
    pub folder: PathBuf,
    _lock: Option<File>,
}

enum Claim {
    Complete(File),
    ToFill(File),
    Busy,
}

impl Cache {
    /// In the platform's folder for caches, or else in `fallback`.
    pub fn of_user(fallback: &Path) -> Self {
        let root = etcetera::choose_base_strategy().map_or(fallback.into(), |folders| folders.cache_dir());
        // Tests keep theirs beside their own binary.
        #[cfg(test)]
        let root = std::env::current_exe().map_or(root, |binary| binary.with_file_name("cache"));
        Self { root: root.join("tui-backtrack").join("compiled"), most_bytes: MOST_BYTES }
    }

    /// The folder for `key`, which `fill` fills if nobody has yet. If the cache cannot be written, it is in `fallback`.
    pub fn get(
        &self,
        key: impl Hash,
        fallback: &Path,
        stop: StopTest,
        fill: impl Fn(&Path) -> Result<(), CompileError>,
    ) -> Result<Kept, CompileError> {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        let name = format!("{:016x}", hasher.finish());
        let folder = self.root.join(&name);
        while !stop() {
            match self.claim(&folder) {
                Ok(Claim::Complete(lock)) => return Ok(Kept { folder, _lock: Some(lock) }),
                Ok(Claim::ToFill(lock)) => {
                    let filled = fill(&folder).and_then(|()| Ok(Scratch::write(&folder.join(COMPLETE), "")?));
                    drop(lock);
                    let _ = self.trim(&folder);
                    filled?;
                }
                Ok(Claim::Busy) => std::thread::sleep(TICK),
                Err(_) => {
                    let folder = fallback.join(name);
                    Scratch::write(&folder.join(LOCK), "")?;
                    return fill(&folder).map(|()| Kept { folder, _lock: None });
                }
            }
        }
        Err(stopped().into())
    }

    fn gate(&self) -> io::Result<File> {
        let mut private = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut private, 0o700);
        private.recursive(true).create(&self.root)?;
        let gate = lock_file(&self.root)?;
        gate.lock().map(|()| gate)
    }

    fn claim(&self, folder: &Path) -> io::Result<Claim> {
        let _gate = self.gate()?;
        fs::create_dir_all(folder)?;
        let lock = lock_file(folder)?;
        Ok(match File::options().write(true).open(folder.join(COMPLETE)) {
            Ok(mark) if lock.try_lock_shared().is_ok() => {
                mark.set_modified(SystemTime::now())?;
                Claim::Complete(lock)
            }
            Err(_) if lock.try_lock().is_ok() => Claim::ToFill(lock),
            _ => Claim::Busy,
        })
    }

    /// Removes what nobody uses and is incomplete or beyond the bounds, but never `newest`.
    fn trim(&self, newest: &Path) -> io::Result<()> {
        let _gate = self.gate()?;
        let folders = fs::read_dir(&self.root)?.flatten().map(|entry| entry.path()).filter(|path| path.is_dir());
        let used = |folder: &Path| folder.join(COMPLETE).metadata().and_then(|mark| mark.modified()).ok();
        let mut folders: Vec<_> = folders.map(|folder| (used(&folder), folder)).collect();
        folders.sort();
        let mut bytes = 0;
        for (count, (used, folder)) in folders.iter().rev().enumerate() {
            bytes += size(folder);
            let is_wanted = used.is_some() && (folder == newest || (count < MOST_FOLDERS && bytes <= self.most_bytes));
            if !is_wanted && lock_file(folder)?.try_lock().is_ok() {
                // The mark goes first, so that a folder which is half removed is not used.
                let _ = fs::remove_file(folder.join(COMPLETE));
                fs::remove_dir_all(folder)?;
            }
        }
        Ok(())
    }
}

impl Kept {
    /// Has the folder filled anew when it is next asked for.
    pub fn discard(&self) {
        let _ = fs::remove_file(self.folder.join(COMPLETE));
    }
}

fn lock_file(folder: &Path) -> io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(folder.join(LOCK))
}

fn size(folder: &Path) -> u64 {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let sizes = entries
        .filter_map(|entry| entry.metadata().ok().map(|it| if it.is_dir() { size(&entry.path()) } else { it.len() }));
    sizes.sum()
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;
    use crate::words::Refusal;

    fn cache(root: &Path) -> Cache {
        Cache { root: root.join("cache"), most_bytes: 2500 }
    }

    fn keep(root: &Path, key: u32) -> Kept {
        cache(root).get(key, root, &|| false, |folder| Ok(Scratch::write(&folder.join("made"), [0; 1000])?)).unwrap()
    }

    #[test]
    fn of_several_that_ask_at_once_only_one_compiles() {
        let root = tempfile::tempdir().unwrap();
        let fills = AtomicUsize::new(0);
        let fill = |folder: &Path| {
            fills.fetch_add(1, Ordering::SeqCst);
            Ok(Scratch::write(&folder.join("made"), "whole")?)
        };
        std::thread::scope(|threads| {
            for _ in 0..8 {
                threads.spawn(|| {
                    let kept = cache(root.path()).get(1, root.path(), &|| false, fill).unwrap();
                    assert_eq!(fs::read_to_string(kept.folder.join("made")).unwrap(), "whole");
                });
            }
        });
        assert_eq!(fills.into_inner(), 1);
    }

    #[test]
    fn the_oldest_goes_unless_it_is_in_use() {
        let root = tempfile::tempdir().unwrap();
        let in_use = keep(root.path(), 0);
        let folders: Vec<PathBuf> = (1..6).map(|key| keep(root.path(), key).folder).collect();
        assert!(in_use.folder.join("made").exists() && folders[4].exists());
        assert!(!folders[0].exists());
    }

    #[test]
    fn a_failure_is_not_kept_and_a_cache_that_cannot_be_written_is_done_without() {
        let root = tempfile::tempdir().unwrap();
        let fail = |_: &Path| Err(Refusal("no".into()).into());
        assert!(cache(root.path()).get(1, root.path(), &|| false, fail).is_err());
        assert!(keep(root.path(), 1).folder.join("made").exists());

        let other = tempfile::tempdir().unwrap();
        fs::write(other.path().join("cache"), "a file is in the way").unwrap();
        assert!(keep(other.path(), 1).folder.join("made").exists());
    }
}

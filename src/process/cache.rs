//! What has been compiled, kept between runs: a folder for each key, the longest unused going first.
//!
//! Several copies of the app may use it at once, so each folder has a lock file. Those who use the folder share its
//! lock. Whoever fills or removes it must be the only one to hold it. To look at a folder and take its lock in one go,
//! an app first takes one more lock, which is for the whole cache.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;
use walkdir::WalkDir;

use super::error::RunError;
use super::scratch::Scratch;
use super::system;
use super::watchdog::POLL;
use crate::files;
use crate::job::Cancel;

/// Room for the precompiled headers of a few compilers, and many programs.
const MOST_CACHE_BYTES: u64 = 512 << 20;
const MOST_FOLDERS: usize = 200;
const LOCK: &str = "lock";
/// Lists the folder's files, so that damage is noticed. It is written last, and touched at each use.
const MANIFEST: &str = "complete";

pub struct Cache {
    root: PathBuf,
    most_bytes: u64,
}

/// A folder that stays for as long as this does.
pub struct CachedFolder {
    pub path: PathBuf,
    _lock: Option<File>,
}

/// What we found when we asked for a folder. A `File` is its lock, which we now hold.
enum Claim {
    Complete(File),
    /// It is empty, and ours to fill.
    ToFill(File),
    /// Another app is filling it.
    BeingFilled,
    /// It must be filled again, but another app still runs a program from it.
    DamagedButInUse,
}

impl Cache {
    /// In the platform's folder for caches, or else in `fallback`.
    pub fn of_user(fallback: &Path) -> Self {
        let root = etcetera::choose_base_strategy().map_or(fallback.into(), |folders| folders.cache_dir());
        let root = system::folder_for_tools(&root);
        // Tests keep theirs beside their own binary.
        #[cfg(test)]
        let root = std::env::current_exe().map_or(root, |binary| binary.with_file_name("cache"));
        Self { root: root.join("tui-backtrack").join("compiled"), most_bytes: MOST_CACHE_BYTES }
    }

    /// The folder for `key`, which `fill` fills if nobody has yet, or if it has been damaged since. If the cache cannot
    /// be written, the folder is made in `fallback`.
    pub fn get(
        &self,
        key: impl Hash,
        fallback: &Path,
        cancel: &Cancel,
        fill: impl Fn(&Path) -> Result<(), RunError>,
    ) -> Result<CachedFolder, RunError> {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        let name = format!("{:016x}", hasher.finish());
        let path = self.root.join(&name);
        // After filling the folder we claim it again, to get a shared lock. If it is not complete then, we give up.
        let mut has_filled = false;
        loop {
            cancel.check()?;
            match self.claim(&path) {
                Ok(Claim::Complete(lock)) => return Ok(CachedFolder { path, _lock: Some(lock) }),
                Ok(Claim::BeingFilled) => std::thread::sleep(POLL),
                Ok(Claim::ToFill(lock)) if !has_filled => match self.fill(&path, lock, &fill) {
                    Ok(()) => has_filled = true,
                    Err(error) if error.is_about_the_disk() => break,
                    Err(error) => return Err(error),
                },
                Ok(Claim::ToFill(_) | Claim::DamagedButInUse) | Err(_) => break,
            }
        }
        let path = fallback.join(name);
        fs::create_dir_all(&path).map_err(|error| RunError::unwritable(fallback, &error))?;
        fill(&path)?;
        Ok(CachedFolder { path, _lock: None })
    }

    fn fill(&self, folder: &Path, lock: File, fill: impl Fn(&Path) -> Result<(), RunError>) -> Result<(), RunError> {
        let filled = fill(folder).and_then(|()| Scratch::write(&folder.join(MANIFEST), manifest(folder)));
        drop(lock);
        let _ = self.trim(folder);
        filled
    }

    fn lock_whole_cache(&self) -> io::Result<File> {
        files::create_private_folder(&self.root)?;
        let lock = lock_file(&self.root)?;
        lock.lock()?;
        Ok(lock)
    }

    fn claim(&self, folder: &Path) -> io::Result<Claim> {
        let _whole_cache = self.lock_whole_cache()?;
        fs::create_dir_all(folder)?;
        let lock = lock_file(folder)?;
        if lock.try_lock_shared().is_err() {
            return Ok(Claim::BeingFilled);
        }
        let recorded = folder.join(MANIFEST);
        if fs::read_to_string(&recorded).is_ok_and(|recorded| recorded == manifest(folder)) {
            File::options().write(true).open(recorded)?.set_modified(SystemTime::now())?;
            return Ok(Claim::Complete(lock));
        }
        drop(lock);
        let lock = lock_file(folder)?;
        if lock.try_lock().is_err() {
            return Ok(Claim::DamagedButInUse);
        }
        let _ = fs::remove_file(recorded);
        for (file, _) in contents(folder) {
            fs::remove_file(file)?;
        }
        Ok(Claim::ToFill(lock))
    }

    /// Removes the incomplete folders, and the oldest until the cache is small enough. It spares those in use, and
    /// `newest`, which has just been filled.
    fn trim(&self, newest: &Path) -> io::Result<()> {
        let _whole_cache = self.lock_whole_cache()?;
        let mut folders = Vec::new();
        for entry in fs::read_dir(&self.root)?.flatten().filter(|entry| entry.path().is_dir()) {
            let last_used = entry.path().join(MANIFEST).metadata().and_then(|file| file.modified()).ok();
            folders.push((last_used, entry.path()));
        }
        folders.sort();
        let mut bytes = 0;
        for (count, (last_used, folder)) in folders.iter().rev().enumerate() {
            bytes += contents(folder).iter().map(|(_, file)| file.len()).sum::<u64>();
            let is_within_bounds = count < MOST_FOLDERS && bytes <= self.most_bytes;
            let is_wanted = last_used.is_some() && (folder == newest || is_within_bounds);
            if !is_wanted && lock_file(folder)?.try_lock().is_ok() {
                fs::remove_dir_all(folder)?;
            }
        }
        Ok(())
    }
}

fn lock_file(folder: &Path) -> io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(folder.join(LOCK))
}

/// The files in a folder and below it, but for the cache's own two.
fn contents(folder: &Path) -> Vec<(PathBuf, walkdir::Metadata)> {
    let mut found = Vec::new();
    for entry in WalkDir::new(folder).into_iter().flatten() {
        let Ok(metadata) = entry.metadata() else { continue };
        if !metadata.is_dir() && entry.file_name() != LOCK && entry.file_name() != MANIFEST {
            found.push((entry.into_path(), metadata));
        }
    }
    found
}

/// A line for each file, which changes if the file does.
fn manifest(folder: &Path) -> String {
    let mut lines = Vec::new();
    for (path, file) in contents(folder) {
        let name = path.strip_prefix(folder).unwrap_or(&path).display();
        lines.push(format!("{name} {} {:?}\n", file.len(), file.modified().ok()));
    }
    lines.sort();
    format!("{} files\n{}", lines.len(), lines.concat())
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;
    use crate::process::MachineFault;
    use crate::words::Refusal;

    fn get(root: &Path, key: u32, fill: impl Fn(&Path) -> Result<(), RunError>) -> Result<CachedFolder, RunError> {
        Cache { root: root.join("cache"), most_bytes: 2500 }.get(key, root, &Cancel::never(), fill)
    }

    fn keep(root: &Path, key: u32) -> CachedFolder {
        get(root, key, |folder| Scratch::write(&folder.join("made"), [0; 1000])).unwrap()
    }

    #[test]
    fn of_several_that_ask_at_once_only_one_compiles() {
        let root = tempfile::tempdir().unwrap();
        let fills = AtomicUsize::new(0);
        let fill = |folder: &Path| {
            fills.fetch_add(1, Ordering::SeqCst);
            Scratch::write(&folder.join("made"), "whole")
        };
        std::thread::scope(|threads| {
            for _ in 0..8 {
                threads.spawn(|| {
                    let folder = get(root.path(), 1, fill).unwrap();
                    assert_eq!(fs::read_to_string(folder.path.join("made")).unwrap(), "whole");
                });
            }
        });
        assert_eq!(fills.into_inner(), 1);
    }

    #[test]
    fn the_oldest_goes_unless_it_is_in_use() {
        let root = tempfile::tempdir().unwrap();
        let in_use = keep(root.path(), 0);
        let folders: Vec<PathBuf> = (1..6).map(|key| keep(root.path(), key).path).collect();
        assert!(in_use.path.join("made").exists() && folders[4].exists());
        assert!(!folders[0].exists());
    }

    #[test]
    fn a_damaged_folder_is_filled_again_even_while_it_is_in_use() {
        let damages: [fn(&Path) -> io::Result<()>; 2] = [|file| fs::write(file, "cut"), |file| fs::remove_file(file)];
        for damage in damages {
            let root = tempfile::tempdir().unwrap();
            let made = |folder: CachedFolder| fs::read(folder.path.join("made")).unwrap();
            let in_use = keep(root.path(), 1);
            damage(&in_use.path.join("made")).unwrap();
            assert_eq!(made(keep(root.path(), 1)), [0; 1000]);
            drop(in_use);
            assert_eq!(made(keep(root.path(), 1)), [0; 1000]);
        }
    }

    #[test]
    fn a_failure_is_not_kept() {
        let root = tempfile::tempdir().unwrap();
        assert!(get(root.path(), 1, |_| Err(Refusal("no".into()).into())).is_err());
        assert!(keep(root.path(), 1).path.join("made").exists());
    }

    #[test]
    fn a_cache_that_is_full_or_cannot_be_written_is_done_without() {
        let root = tempfile::tempdir().unwrap();
        let cache = root.path().join("cache");
        let fill = |folder: &Path| {
            if folder.starts_with(&cache) { Err(MachineFault::DiskFull.into()) } else { Ok(()) }
        };
        assert!(!get(root.path(), 1, fill).unwrap().path.starts_with(&cache));

        let other = tempfile::tempdir().unwrap();
        fs::write(other.path().join("cache"), "a file is in the way").unwrap();
        assert!(keep(other.path(), 1).path.join("made").exists());
    }
}

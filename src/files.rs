//! Replacing a file so that it holds either all of the old text or all of the new.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::words::{Refusal, refusal, t};

/// More symbolic links than this in a row are a loop, which the system then reports.
const MOST_LINKS: usize = 64;

/// A file keeps its permissions, and a link stays a link.
pub fn write(path: &Path, text: &[u8]) -> Result<(), Refusal> {
    replace(path, text)
        .map_err(|error| refusal!("save-failed", path = path.display().to_string(), cause = cause(&error)))
}

fn replace(path: &Path, text: &[u8]) -> io::Result<()> {
    let target = through_links(path);
    let permissions = match fs::metadata(&target) {
        Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => return Err(io::Error::other(t!("save-not-a-file"))),
        // Renaming asks only the folder's leave, and would replace a file that its owner has protected.
        Ok(old) if old.permissions().readonly() => return Err(io::Error::other(t!("save-read-only"))),
        Ok(old) => File::options().write(true).open(&target).map(|_| Some(old.permissions()))?,
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let file = staged(target.parent().ok_or(ErrorKind::NotFound)?, text)?;
    if let Some(permissions) = permissions {
        file.as_file().set_permissions(permissions)?;
    }
    file.as_file().sync_all()?;
    file.persist(&target)?;
    Ok(())
}

/// Unlike `canonicalize`, this follows a link to a file that does not exist yet.
fn through_links(path: &Path) -> PathBuf {
    let mut path = path.to_path_buf();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    path
}

/// A hidden file with the permissions of any new one, ready to be renamed. It is deleted if it is dropped.
pub fn staged(folder: &Path, text: &[u8]) -> io::Result<NamedTempFile> {
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.as_file_mut().write_all(text)?;
    Ok(file)
}

/// The usual causes in the user's language, and any other as the system words it.
pub fn cause(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => t!("save-disk-full"),
        ErrorKind::ReadOnlyFilesystem => t!("save-disk-read-only"),
        ErrorKind::PermissionDenied => t!("save-not-permitted"),
        ErrorKind::NotFound | ErrorKind::NotADirectory => t!("save-no-folder"),
        ErrorKind::IsADirectory => t!("save-is-folder"),
        _ => error.to_string(),
    }
}

//! A private folder that is removed when it is dropped, and on Unix even when we are killed.

use std::path::Path;
use std::{fs, io};

use include_dir::Dir;
use tempfile::TempDir;

use super::error::RunError;
use super::system;

pub struct Scratch {
    folder: TempDir,
    #[cfg(unix)]
    _cleaner: system::Cleaner,
}

impl Scratch {
    pub fn new() -> Result<Self, RunError> {
        Self::create().map_err(|error| RunError::unwritable(&std::env::temp_dir(), &error))
    }

    fn create() -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("tui-backtrack-").tempdir_in(system::folder_for_tools(&std::env::temp_dir()))?;
        Ok(Self {
            #[cfg(unix)]
            _cleaner: system::Cleaner::of_folder(folder.path())?,
            folder,
        })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// An empty folder inside this one, so that one run finds nothing that another has written.
    pub fn subfolder(&self) -> Result<TempDir, RunError> {
        let made = tempfile::Builder::new().prefix("run-").tempdir_in(self.path());
        made.map_err(|error| RunError::unwritable(self.path(), &error))
    }

    /// Writes a file of ours, and makes its folder.
    pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), RunError> {
        let folder = path.parent().unwrap_or(path);
        let written = fs::create_dir_all(folder).and_then(|()| fs::write(path, contents));
        written.map_err(|error| RunError::unwritable(folder, &error))
    }

    /// Writes the files of one of our assets' folders, with those of the folders in it.
    pub fn unpack(assets: &Dir, folder: &Path) -> Result<(), RunError> {
        for file in assets.files() {
            Self::write(&folder.join(file.path()), file.contents())?;
        }
        for inner in assets.dirs() {
            Self::unpack(inner, folder)?;
        }
        Ok(())
    }
}

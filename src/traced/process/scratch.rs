//! A private folder that is removed when it is dropped, and on Unix even when we are killed.

use std::io;
use std::path::Path;

use include_dir::Dir;
use tempfile::TempDir;

use crate::files;
use crate::words::{Refusal, refusal};

pub struct Scratch {
    folder: TempDir,
    #[cfg(unix)]
    _warden: super::unix::Warden,
}

impl Scratch {
    pub fn new() -> Result<Self, Refusal> {
        Self::create().map_err(|error| unwritable(&std::env::temp_dir(), &error))
    }

    fn create() -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("tui-backtrack-").tempdir()?;
        Ok(Self {
            #[cfg(unix)]
            _warden: super::unix::Warden::of_folder(folder.path())?,
            folder,
        })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Writes a file of ours, and makes its folder.
    pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Refusal> {
        let folder = path.parent().unwrap_or(path);
        let written = std::fs::create_dir_all(folder).and_then(|()| std::fs::write(path, contents));
        written.map_err(|error| unwritable(folder, &error))
    }

    /// Writes the files that are directly in one of our assets' folders.
    pub fn unpack(assets: &Dir, folder: &Path) -> Result<(), Refusal> {
        assets.files().try_for_each(|file| Self::write(&folder.join(file.path()), file.contents()))
    }
}

fn unwritable(folder: &Path, error: &io::Error) -> Refusal {
    refusal!("process-no-scratch", folder = folder.display().to_string(), cause = files::cause(error))
}

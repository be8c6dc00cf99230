//! Exporting to a file, in the format that its extension names.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use super::{Figure, draw};
use crate::problems::Setup;
use crate::problems::listing::{Syntax, program};
use crate::words::{Refusal, refusal, t};

pub fn export(setup: &Setup, path: &Path, step: Option<u64>, nodes: Option<usize>) -> Result<(), Refusal> {
    let text = if let Some(figure) = Figure::of_path(path) {
        draw(setup, figure, step, nodes)?
    } else if let Some(syntax) = Syntax::ALL.into_iter().find(|syntax| ends_in(path, syntax.extension())) {
        // A program is refused for the same inputs as a run.
        setup.start()?;
        program(setup, syntax)
    } else {
        let known = Figure::ALL.map(Figure::extension).into_iter().chain(Syntax::ALL.map(Syntax::extension));
        // Recordings are the player's to make, and it takes them before it calls this.
        let known: Vec<_> = known.chain(["cast"]).map(|extension| format!(".{extension}")).collect();
        return Err(refusal!("export-unknown", path = path.display().to_string(), known = known.join(" ")));
    };
    write(path, &text)
}

pub fn write(path: &Path, text: &str) -> Result<(), Refusal> {
    replace(path, text).map_err(|error| {
        let cause = match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => t!("save-disk-full"),
            ErrorKind::PermissionDenied => t!("save-not-permitted"),
            ErrorKind::NotFound | ErrorKind::NotADirectory => t!("save-no-folder"),
            _ => error.to_string(),
        };
        refusal!("save-failed", path = path.display().to_string(), cause = cause)
    })
}

pub fn ends_in(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// The file holds either all of the old text or all of the new. It keeps its permissions, and a link stays a link.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let permissions = match fs::metadata(&target) {
        Ok(old) if !old.is_file() => return Err(io::Error::other(t!("save-not-a-file"))),
        Ok(old) if old.permissions().readonly() => return Err(io::Error::other(t!("save-read-only"))),
        old => old.ok().map(|old| old.permissions()),
    };
    let folder = target.parent().ok_or(ErrorKind::NotFound)?;
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.as_file_mut().write_all(text.as_bytes())?;
    permissions.map_or(Ok(()), |permissions| file.as_file().set_permissions(permissions))?;
    file.as_file().sync_all()?;
    file.persist(&target)?;
    Ok(())
}

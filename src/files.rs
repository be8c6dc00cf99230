//! Reading a file as text, and replacing one so that it holds either all of the old text or all of the new.

use std::borrow::Cow;
use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use tempfile::NamedTempFile;
use walkdir::WalkDir;

use crate::words::{Refusal, refusal, t};

/// More symbolic links than this in a row are a loop, which the system then reports.
const MOST_LINKS: usize = 64;
/// Enough bytes, from the first that is not ASCII, to tell an encoding by. The detector is slow on those.
const BYTES_SAMPLED: usize = 4 << 10;
const CHUNK: usize = 64 << 10;

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    decode_with_encoding(bytes).0
}

/// The one place where an encoding is chosen. The hint `cn` favours GBK, and a byte order mark overrules the detector.
pub fn decode_with_encoding(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    let sample_end = Encoding::ascii_valid_up_to(bytes) + BYTES_SAMPLED;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sample_end.min(bytes.len())], sample_end >= bytes.len());
    let (text, encoding, _has_errors) = detector.guess(Some(b"cn"), Utf8Detection::Allow).decode(bytes);
    (text, encoding)
}

/// No text has a zero byte. A file with one is binary or damaged, or is UTF-16 without a byte order mark.
pub fn refuse_zero_bytes(decoded: &[u8]) -> Result<(), Refusal> {
    if memchr::memchr(0, decoded).is_some() { Err(refusal!("read-not-text")) } else { Ok(()) }
}

/// The text of an ordinary file, or `None` if it has more than `most` bytes.
pub fn read_text(path: &Path, most: usize) -> Result<Option<String>, Refusal> {
    text_of(open(path)?, most)
}

/// Like [`read_text`], for standard input.
pub fn read_stdin(most: usize) -> Result<Option<String>, Refusal> {
    text_of(io::stdin(), most)
}

fn text_of(input: impl Read, most: usize) -> Result<Option<String>, Refusal> {
    let Some(bytes) = read_bytes(input, most)? else { return Ok(None) };
    let text = decode(&bytes);
    refuse_zero_bytes(text.as_bytes())?;
    Ok(Some(text.into_owned()))
}

/// All of the input, or `None` if that is more than `most` bytes.
pub fn read_bytes(input: impl Read, most: usize) -> Result<Option<Vec<u8>>, Refusal> {
    let mut bytes = Vec::new();
    input.take(most as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok((bytes.len() <= most).then_some(bytes))
}

/// Passes on a stream's bytes as they come. UTF-16 with a mark becomes UTF-8, so a byte `\n` or `\r` is always a line
/// end, and [`decode`] turns any run of whole lines into text.
pub fn read_chunks(input: impl Read, take: &dyn Fn(Vec<u8>) -> Result<(), Refusal>) -> Result<(), Refusal> {
    let mut input = encoding_rs_io::DecodeReaderBytes::new(input);
    let mut buffer = vec![0; CHUNK];
    loop {
        let length = input.read(&mut buffer).map_err(unreadable)?;
        if length == 0 {
            return Ok(());
        }
        refuse_zero_bytes(&buffer[..length])?;
        take(buffer[..length].to_vec())?;
    }
}

/// Refuses anything but an ordinary file, and does so before opening it, because opening a FIFO waits for a writer.
pub fn open(path: &Path) -> Result<File, Refusal> {
    match fs::metadata(path).map_err(unreadable)? {
        found if found.is_file() => File::open(path).map_err(unreadable),
        found if found.is_dir() => Err(refusal!("read-folder")),
        _ => Err(refusal!("read-not-a-file")),
    }
}

/// The files in a folder, down to this depth, in the order of their paths. Hidden ones, installed packages and
/// links to folders are left out.
pub fn list(folder: &Path, depth: usize) -> Result<Vec<PathBuf>, Refusal> {
    // An archive made on a Mac holds a hidden twin of each file, under `__MACOSX`.
    let is_shown = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        !name.starts_with('.') && !matches!(&*name, "node_modules" | "site-packages")
    };
    let mut paths = Vec::new();
    for entry in
        WalkDir::new(folder).min_depth(1).max_depth(depth).sort_by_file_name().into_iter().filter_entry(is_shown)
    {
        let entry = entry.map_err(|error| {
            let path = error.path().unwrap_or(folder).to_owned();
            in_file(&path, unreadable(error.into()))
        })?;
        if !entry.path().is_dir() {
            paths.push(entry.into_path());
        }
    }
    Ok(paths)
}

pub fn unreadable(error: io::Error) -> Refusal {
    match error.kind() {
        ErrorKind::NotFound => refusal!("read-no-file"),
        ErrorKind::IsADirectory => refusal!("read-folder"),
        _ => refusal!("read-failed", cause = error.to_string()),
    }
}

/// Puts a file's name before a refusal.
pub fn in_file(path: &Path, cause: Refusal) -> Refusal {
    refusal!("read-in-file", file = path.display().to_string(), cause = cause.0)
}

/// A file keeps its permissions, and a link stays a link.
pub fn write(path: &Path, text: &[u8]) -> Result<(), Refusal> {
    replace(path, text).map_err(|error| unwritable(path, &error))
}

/// Refuses what [`write`] would refuse, but for a disk that fills up. It leaves nothing behind.
pub fn check_writable(path: &Path) -> Result<(), Refusal> {
    replacement_for(&through_links(path)).map(drop).map_err(|error| unwritable(path, &error))
}

/// Like [`write`], but it fails if the file exists.
pub fn create(path: &Path, text: &[u8]) -> io::Result<()> {
    staged(path.parent().unwrap_or(path), text)?.persist_noclobber(path)?;
    Ok(())
}

pub fn unwritable(path: &Path, error: &io::Error) -> Refusal {
    refusal!("save-failed", path = path.display().to_string(), cause = cause(error))
}

fn replace(path: &Path, text: &[u8]) -> io::Result<()> {
    let target = through_links(path);
    let mut file = replacement_for(&target)?;
    file.as_file_mut().write_all(text)?;
    file.as_file().sync_all()?;
    file.persist(&target)?;
    Ok(())
}

/// An empty file beside `target`, to be renamed to it.
fn replacement_for(target: &Path) -> io::Result<NamedTempFile> {
    let permissions = match fs::metadata(target) {
        Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => return Err(io::Error::other(t!("save-not-a-file"))),
        // A rename needs only the folder to be writable, so it would replace a file that its owner has protected.
        Ok(old) if old.permissions().readonly() => return Err(io::Error::other(t!("save-read-only"))),
        Ok(old) => File::options().write(true).open(target).map(|_| Some(old.permissions()))?,
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    hidden(target.parent().ok_or(ErrorKind::NotFound)?, permissions)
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
    let mut file = hidden(folder, None)?;
    file.as_file_mut().write_all(text)?;
    Ok(file)
}

/// An empty file. With `permissions`, it is never open to anyone whom they shut out, not even for a moment.
fn hidden(folder: &Path, permissions: Option<Permissions>) -> io::Result<NamedTempFile> {
    let mut options = File::options();
    #[cfg(unix)]
    if permissions.is_some() {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    let file = tempfile::Builder::new().make_in(folder, |path| options.write(true).create_new(true).open(path))?;
    permissions.map_or(Ok(()), |permissions| file.as_file().set_permissions(permissions))?;
    Ok(file)
}

/// Makes a folder and any missing above it, for the user alone, as the XDG specification asks.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_read_however_it_was_saved() {
        let folder = tempfile::tempdir().unwrap();
        let read = |bytes: &[u8], most| {
            fs::write(folder.path().join("a"), bytes).unwrap();
            read_text(&folder.path().join("a"), most).unwrap()
        };
        let little = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
        let big = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>();
        let chinese = "x = 1  # 回溯\r\n";
        let french = "# déjà vu, très tôt\n";
        let plain = "x = 1\r\n";
        let marked = format!("\u{feff}{chinese}");
        for (bytes, text) in [
            (chinese.into(), chinese),
            (marked.clone().into_bytes(), chinese),
            (little(&marked), chinese),
            (big(&marked), chinese),
            (encoding_rs::GBK.encode(chinese).0.to_vec(), chinese),
            (encoding_rs::WINDOWS_1252.encode(french).0.to_vec(), french),
        ] {
            assert_eq!(read(&bytes, bytes.len()).as_deref(), Some(text));
            assert_eq!(read(&bytes, bytes.len() - 1), None);
        }
        for bytes in [little(plain), big(plain), b"x = 1\0\n".to_vec()] {
            assert!(text_of(&bytes[..], bytes.len()).unwrap_err().0.contains("save it as UTF-8"));
        }
    }

    #[cfg(unix)]
    #[test]
    fn what_is_private_is_so_before_anything_is_written_to_it() {
        use std::os::unix::fs::PermissionsExt;
        let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(mode(hidden(folder.path(), Some(Permissions::from_mode(0o640))).unwrap().path()), 0o640);
        create_private_folder(&folder.path().join("share/drafts")).unwrap();
        assert_eq!(["share", "share/drafts"].map(|name| mode(&folder.path().join(name))), [0o700; 2]);
    }
}

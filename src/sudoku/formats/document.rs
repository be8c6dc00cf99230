//! Reading a text: which readers are tried on it, and in which order.

use super::lines::LineReader;
use super::sieve::{Before, Keep, Sieve};
use super::{StopTest, brackets, text, triples, xml};
use crate::files;
use crate::words::{Refusal, refusal};

/// Like [`read`], for a file's bytes.
pub fn read_bytes(bytes: &[u8], before: &mut Before, stop: StopTest, keep: Keep) -> Result<(), Refusal> {
    let text = files::decode(bytes);
    if files::is_binary(&text) && !before.any_whole {
        return Err(refusal!("read-not-text"));
    }
    let is_unicode = || str::from_utf8(bytes).is_ok() || encoding_rs::Encoding::for_bom(bytes).is_some();
    match read(&text, before, stop, keep) {
        Err(cause) if !before.any_whole && !is_unicode() => Err(refusal!("read-old-encoding", cause = cause.0)),
        outcome => outcome,
    }
}

/// Hands over at least one whole puzzle, or several broken ones.
pub fn read(text: &str, before: &mut Before, stop: StopTest, keep: Keep) -> Result<(), Refusal> {
    let text = text::normalize(text);
    let first_line = before.lines + 1;
    let is_code = [" = ", "=[", "={", ");"].into_iter().any(|sign| text.contains(sign));
    let mut sieve = Sieve::new(before, keep, is_code);
    if xml::is_xml(&text) {
        xml::read(&text, |found| sieve.add(found, false))?;
        return sieve.finish();
    }
    lists_and_lines(&text::without_block_comments(&text), first_line, stop, &mut sieve)?;
    // Beside a grid, these two are not puzzles: a list of cells is its solving, and a comment an older grid.
    if !sieve.before.any_whole {
        for (index, found) in triples::read(&text, first_line).enumerate() {
            sieve.broken.retain(|_| index > 0);
            sieve.add(found, false)?;
        }
    }
    if !sieve.before.any_whole && sieve.broken.is_empty() && text.contains(['#', '%', '/']) {
        sieve.is_code = true;
        lists_and_lines(&text::uncommented(&text), first_line, stop, &mut sieve)?;
    }
    sieve.finish()
}

/// The grids in brackets, and line by line whatever lies between them.
fn lists_and_lines(text: &str, first_line: u64, stop: StopTest, sieve: &mut Sieve) -> Result<(), Refusal> {
    let mut lines = LineReader::new(text, first_line, stop, sieve);
    brackets::read(text, first_line, &mut |span, found| lines.read_list(span, found))?;
    lines.read_to(text.len())
}

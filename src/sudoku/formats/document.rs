//! Reading a text: which readers are tried on it, and in which order.

use super::collector::{Collector, Context};
use super::entry::Keep;
use super::limits::StopTest;
use super::lines::LineReader;
use super::{code, text, triples, xml};
use crate::files;
use crate::words::{Refusal, refusal};

/// Like [`read`], for a file's bytes.
pub fn read_bytes(bytes: &[u8], context: &mut Context, stop: StopTest, keep: Keep) -> Result<(), Refusal> {
    let (text, encoding) = files::decode_with_encoding(bytes);
    files::refuse_zero_bytes(text.as_bytes())?;
    let is_unicode = encoding.output_encoding() == encoding_rs::UTF_8;
    match read(&text, context, stop, keep) {
        Err(cause) if !context.any_whole && !is_unicode => Err(refusal!("read-old-encoding", cause = cause.0)),
        outcome => outcome,
    }
}

/// Hands over at least one whole puzzle, or several broken ones.
pub fn read(text: &str, context: &mut Context, stop: StopTest, keep: Keep) -> Result<(), Refusal> {
    let text = text::normalize(text);
    let first_line = context.lines + 1;
    let mut collector = Collector::new(context, keep, code::has_statements(&text));
    if xml::is_xml(&text) {
        xml::read(&text, |found| collector.add(found, false))?;
        return collector.finish();
    }
    read_grids(&text::without_block_comments(&text), first_line, stop, &mut collector)?;

    // Beside a grid, a list of givens is how it was solved.
    if !collector.context.any_whole {
        let mut lists = triples::read(&text, first_line).peekable();
        if lists.peek().is_some() {
            collector.forget_broken();
        }
        lists.try_for_each(|found| collector.add(found, false))?;
    }

    // Beside a grid, one in a comment is an older one.
    if !collector.context.any_whole && !collector.has_broken() && text.contains(['#', '%', '/']) {
        collector.is_code = true;
        read_grids(&text::uncommented(&text), first_line, stop, &mut collector)?;
    }
    collector.finish()
}

/// The grids in brackets, and line by line whatever lies between them.
fn read_grids(text: &str, first_line: u64, stop: StopTest, collector: &mut Collector) -> Result<(), Refusal> {
    let mut lines = LineReader::new(text, first_line, stop, collector);
    code::read(text, first_line, &mut |span, found| lines.read_around(span, found))?;
    lines.finish()
}

//! From bytes in any encoding to plain text.

use std::borrow::Cow;
use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE};

use crate::words::{Refusal, refusal};

/// Enough to tell an encoding by, and little enough to do it at once.
const SAMPLE: usize = 16 << 10;

pub fn unreadable(error: io::Error) -> Refusal {
    match error.kind() {
        io::ErrorKind::NotFound => refusal!("read-no-file"),
        io::ErrorKind::IsADirectory => refusal!("read-folder"),
        _ => refusal!("read-failed", cause = error.to_string()),
    }
}

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Refusal> {
    let text = utf16(bytes).unwrap_or_else(|| encoding(bytes)).decode(bytes).0;
    if text.trim_end_matches('\0').contains('\0') { Err(refusal!("read-not-text")) } else { Ok(text) }
}

/// By the byte order mark, or by the zero byte in most characters of a sudoku.
pub fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return (encoding != UTF_8).then_some(encoding);
    }
    let pairs = || bytes.chunks_exact(2).take(512);
    let mostly =
        |zero: usize| pairs().filter(|pair| pair[zero] == 0 && pair[1 - zero] != 0).count() * 3 > pairs().len();
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(zero, _)| mostly(zero)).map(|(_, encoding)| encoding)
}

/// UTF-8, or the likeliest older encoding.
pub fn encoding(bytes: &[u8]) -> &'static Encoding {
    // A character that is cut short at the end is no sign of another encoding.
    if str::from_utf8(bytes).err().is_none_or(|error| error.error_len().is_none()) {
        return UTF_8;
    }
    let sample = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(16)..];
    let sample = &sample[..sample.len().min(SAMPLE)];
    // The detector goes by letters, so it cannot tell the encoding of full-width digits and drawn boxes.
    let draws = |encoding: &&'static Encoding| {
        let text = encoding.decode_without_bom_handling(sample).0;
        let drawn = text.chars().filter(|mark| matches!(mark, '０'..='９' | '─'..='╬')).count();
        drawn >= 8 && drawn > 4 * text.matches('\u{fffd}').count()
    };
    [UTF_8, GBK, encoding_rs::SHIFT_JIS, encoding_rs::BIG5].into_iter().find(draws).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(sample, false);
        detector.guess(None, Utf8Detection::Deny)
    })
}

/// Line ends become `\n`, and look-alikes become the ASCII that they stand for.
pub fn normalize(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && memchr::memchr3(b'\r', b'\0', b'\x1a', text.as_bytes()).is_none() {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    let mut rest = text.chars();
    while let Some(mark) = rest.next() {
        let mark = match mark {
            '\r' if ends_with_newline(rest.as_str().as_bytes()) => continue,
            '\0' | '\x1a' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => continue,
            '\r' => '\n',
            '！'..='～' => char::from((u32::from(mark) - 0xfee0) as u8),
            '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' => '.',
            '‐'..='—' | '−' => '-',
            '、' => ',',
            '‘' | '’' => '\'',
            '“' | '”' => '"',
            '…' => {
                plain.push_str("..");
                '.'
            }
            _ if !mark.is_ascii() && mark.is_whitespace() => ' ',
            _ => mark,
        };
        plain.push(mark);
    }
    plain.into()
}

/// Whether the CR before `rest` is part of a longer line end. Python's `csv` writes CR CR LF on Windows.
pub fn ends_with_newline(rest: &[u8]) -> bool {
    rest.starts_with(b"\n") || rest.starts_with(b"\r\n")
}

/// Reads UTF-16 as UTF-8, so that a file which PowerShell wrote can stream like any other.
pub struct Transcoder<R> {
    input: R,
    /// `None` once the input has ended.
    decoder: Option<Decoder>,
    ready: io::Cursor<String>,
}

impl<R: Read> Transcoder<R> {
    pub fn new(input: R, encoding: &'static Encoding) -> Self {
        Self { input, decoder: Some(encoding.new_decoder()), ready: io::Cursor::default() }
    }
}

impl<R: Read> Read for Transcoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.ready.position() == self.ready.get_ref().len() as u64
            && let Some(decoder) = &mut self.decoder
        {
            let mut bytes = [0; SAMPLE];
            let count = self.input.read(&mut bytes)?;
            // Two bytes become at most three, so all of them fit.
            let mut text = String::with_capacity(2 * SAMPLE);
            let _ = decoder.decode_to_string(&bytes[..count], &mut text, count == 0);
            self.ready = io::Cursor::new(text);
            if count == 0 {
                self.decoder = None;
            }
        }
        self.ready.read(buffer)
    }
}

//! Files longer than a batch.

use std::io::{self, Read};

use super::*;

/// The same bytes without end.
struct Endless(Vec<u8>, usize);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = (&self.0[self.1..]).read(buffer)?;
        self.1 = (self.1 + count) % self.0.len();
        Ok(count)
    }
}

fn endless(text: &str) -> Result<Stream, Refusal> {
    Stream::open(Box::new(Endless(text.repeat(100).into(), 0)), false)
}

fn placed(entries: Result<Vec<Entry>, Refusal>) -> Vec<(u64, Result<Grid, Refusal>)> {
    entries.unwrap().into_iter().map(|entry| (entry.line, entry.grid)).collect()
}

#[test]
fn a_stream_gives_what_the_whole_text_gives_wherever_its_batches_end() {
    let piece = format!(
        "{OTHER}\n{OTHER_SOLVED}\nGivens: 23\n{PUZZLE},7\n\n{}\n{OTHER_SOLVED}\n..3.1.....4..4.2\n",
        &PUZZLE[1..]
    );
    for ending in ["\n", "\r\n", "\r", "\r\r\n"] {
        for shift in (0..440).step_by(80) {
            let text = format!("#{}\n{}", " ".repeat(shift), piece.repeat(160)).replace('\n', ending);
            let whole = placed(read_text(&text));
            assert_eq!(whole.len(), 5 * 160);
            assert!(placed(streamed(text)) == whole, "{ending:?} {shift}");
        }
    }
}

#[test]
fn a_line_end_that_a_batch_cuts_in_two_counts_once() {
    for ending in ["\r\n", "\r\r\n", "\r"] {
        // Where the first batch ends, counted from the start of a line's end.
        for past in 0..4 {
            let shift = ((64 << 10) - 2 - 81 - past) % (81 + ending.len());
            let text = format!("#{}\n{}", " ".repeat(shift), format!("{PUZZLE}{ending}").repeat(810));
            assert!(placed(streamed(text)).into_iter().map(|(line, _)| line).eq(2..812), "{ending:?} {shift}");
        }
    }
}

#[test]
fn files_of_lines_stream_without_end() {
    let json = written(OTHER, Format::Json);
    for text in [&format!("{OTHER}\n"), &format!("7,{OTHER},{OTHER_SOLVED}\r\n"), &json] {
        let mut stream = endless(text).unwrap();
        for _ in 0..3 {
            let entries: Vec<Entry> = stream.next_batch().unwrap().unwrap().entries().collect();
            assert!(entries.len() > 300 && shown(Ok(entries)).iter().all(|line| line == OTHER));
        }
    }
}

#[test]
fn utf16_streams_too() {
    let text = format!("\u{feff}{}", format!("{PUZZLE} 题\r\n").repeat(2000));
    let entries = streamed(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()).unwrap();
    assert!(entries.iter().all(|entry| entry.title.as_deref() == Some("题")));
    assert_eq!(shown(Ok(entries)), [PUZZLE; 2000]);
}

#[test]
fn long_files_of_rows_are_read_whole() {
    let text = format!("{}{}", format!("{OTHER}\n").repeat(700), format!("\n{}", grid(PUZZLE, ".", "")).repeat(900));
    assert_eq!(shown(streamed(text)), [[OTHER; 700].as_slice(), &[PUZZLE; 900]].concat());
}

#[test]
fn a_long_block_of_rows_is_read_in_parts() {
    let small = "..3.1.....4..4.2";
    for (row_between, gap) in [("", ""), ("\n", ""), (",,,\n", ",")] {
        let text = (grid(small, "0", gap) + row_between).repeat(2600);
        assert!(shown(streamed(text)) == [small; 2600], "{row_between:?}");
    }
}

#[test]
fn a_pipe_hands_out_each_puzzle_before_the_next_is_sent() {
    let (output, mut input) = io::pipe().unwrap();
    let mut send = |text: &str| io::Write::write_all(&mut input, text.as_bytes()).unwrap();
    send(&format!("{PUZZLE}\r\n"));
    let mut stream = Stream::open(Box::new(output), true).unwrap();
    let mut next = || loop {
        let entries: Vec<Entry> = stream.next_batch().unwrap().unwrap().entries().collect();
        if let [entry] = &entries[..] {
            return (entry.line, entry.grid.clone().unwrap().to_string());
        }
    };
    assert_eq!(next(), (1, PUZZLE.into()));
    send(&written(OTHER, Format::Grid));
    assert_eq!(next(), (2, OTHER.into()));
    send(&format!("\n{OTHER_SOLVED}\n{PUZZLE}\n1 2 3"));
    assert_eq!(next(), (15, PUZZLE.into()));
}

#[test]
fn each_limit_is_named() {
    let refusal = |text: &str| endless(text).err().unwrap().0;
    assert!(refusal(&grid(PUZZLE, ".", "")).contains("16 MiB"));
    assert!(refusal("5").contains("16 MiB"));
    assert!(read_text(&" ".repeat(MOST_BYTES + 1)).unwrap_err().0.contains("16 MiB"));
    assert!(endless(&format!("{PUZZLE}\n")).unwrap().into_list().unwrap_err().0.contains("250,000"));
    assert_eq!(shown(streamed("5".repeat(LONGEST_LINE + 1))), ["line 1: longer than the limit of 1 MiB for a line"]);
}

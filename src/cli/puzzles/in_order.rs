//! Answering the puzzles of a file on several threads.

use std::ffi::OsStr;
use std::sync::Mutex;
use std::thread;

use super::chunks::{Chunk, Chunks, NumberedChunk};
use super::printout::{Printer, Printout};
use super::progress::FileProgress;
use crate::cli::arguments::puzzle_input;
use crate::cli::outcome::Outcome;
use crate::cli::work::Work;
use crate::sudoku::Grid;
use crate::words::refusal;

/// Each thread calls `new_answerer` once, and gives its chunks to what that returns. Puzzles that are quick are handed
/// out by the hundred, and others one by one. The answers are printed in the order of the file.
pub fn answer_all<A: FnMut(Chunk, &mut Printout) -> Outcome>(
    argument: &OsStr,
    chunks: Chunks,
    work: Work,
    is_quick: impl Fn(&Grid) -> bool + Sync,
    new_answerer: impl Fn() -> A + Sync,
) -> Outcome {
    let passed_over = chunks.passed_over.clone();
    let progress = FileProgress::start(argument, chunks.length());
    let printer = Printer::new(work.threads, &progress);
    let chunks = Mutex::new(chunks);
    let next_chunk = || chunks.lock().ok()?.next(&is_quick);
    let work_from = |mut next: Option<NumberedChunk>| {
        let mut answer = new_answerer();
        while let Some(NumberedChunk { number, chunk }) = next {
            let mut printout = printer.printout(number);
            let outcome = chunk.map_err(Into::into).and_then(|chunk| answer(chunk, &mut printout));
            if printout.finish(outcome).is_break() {
                break;
            }
            next = next_chunk();
        }
    };
    thread::scope(|scope| {
        // A thread is started only with a chunk in hand, so there are never more threads than chunks.
        for _ in 1..work.threads {
            let Some(first) = next_chunk() else { return };
            let number = first.number;
            if let Err(error) = thread::Builder::new().spawn_scoped(scope, || work_from(Some(first))) {
                let failure = refusal!("no-threads", cause = error.to_string());
                let _run_ends = printer.printout(number).finish(Err(failure.into()));
                return;
            }
        }
        work_from(next_chunk());
    });
    let status = printer.outcome()?;
    drop(progress);
    puzzle_input::report_passed_over(&passed_over);
    Ok(status)
}

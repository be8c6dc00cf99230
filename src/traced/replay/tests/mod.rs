mod built_in;
mod learners;
mod mangled;
mod python;
mod reading;

use std::path::Path;

use super::labels::Labels;
use super::statements::Statements;
use super::{Recording, Replay};
use crate::job::Cancel;
use crate::languages::{Language, Source};
use crate::run::{Part, Run};
use crate::traced::log::Log;
use crate::traced::{StandardInput, Submission};

/// `input` is a function's arguments, or what a whole program reads.
fn of_file(path: &Path, input: &str) -> Replay {
    let mut submission = Submission::of_file(path.into(), crate::problems::known());
    if submission.entry(&Source::read(path).unwrap()).unwrap().function.is_none() {
        submission.stdin = Some(StandardInput::Text(input.into()));
    } else if !input.is_empty() {
        submission.arguments = vec![input.into()];
    }
    Recording::new(&submission.prepare(&Cancel::never()).unwrap()).unwrap().replay()
}

fn of_log(log: &[u8], piece: usize) -> Replay {
    let log = Log::recorded(log, piece);
    Recording::of(log, Language::Python, None, Statements::default(), Some(Labels::default()), None).replay()
}

/// The run at each of its steps, from step 1.
fn steps(mut run: Replay) -> impl Iterator<Item = Replay> {
    std::iter::from_fn(move || run.next_step().then(|| run.clone()))
}

/// All that the panels show of a step.
fn shown(run: &dyn Run) -> String {
    let at = run.position();
    let stack: Vec<_> = (0..at.calls_open).map(|depth| run.call(depth).unwrap()).collect();
    let loops = run.loops(0..at.levels_open);
    let labels: Vec<_> = loops.iter().flatten().map(|turn| run.node_label(&[turn.choice])).collect();
    let program = run.program().unwrap();
    let boards: Vec<_> = program.boards().iter().map(|name| program.board_of(name)).collect();
    let sentence = run.sentence();
    let answer = run.answer(1);
    let output = program.output(5);
    format!(
        "{:?}",
        (at, program.line(), stack, loops, labels, run.variables(), run.board(), boards, sentence, answer, output)
    )
}

/// Each row of a grid, and each strip with its title.
fn board_text(run: &dyn Run) -> String {
    let text = |cells: &[crate::run::Cell]| -> Vec<String> {
        cells.iter().map(|cell| if cell.text().is_empty() { "." } else { cell.text() }.into()).collect()
    };
    let part = |part: &Part| match part {
        Part::Squares(it) => it.cells.chunks(it.cols).map(|row| text(row).concat()).collect::<Vec<_>>().join("/"),
        Part::Strip(strip) => format!("{}={}", strip.title, text(&strip.cells).join(",")),
        _ => String::new(),
    };
    run.board().iter().map(part).filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" ")
}

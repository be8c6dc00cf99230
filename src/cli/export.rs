//! `export`: a run as a figure or a program, in a file.

use std::path::Path;

use super::outcome::{Outcome, Status};
use super::watch::Looks;
use crate::lesson::Setup;
use crate::{export, tui};

pub fn run(setup: &Setup, path: &Path, step: Option<u64>, nodes: Option<usize>, looks: Looks) -> Outcome {
    export::export(setup, path, step, nodes, || tui::record(setup, step, looks.theme()))?;
    Ok(Status::Done)
}

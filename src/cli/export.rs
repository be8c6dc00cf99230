//! `export`: a run as a figure or a program, in a file.

use std::path::Path;

use super::outcome::{Outcome, Status};
use super::watch::Looks;
use crate::problems::Setup;
use crate::tui;

pub fn run(setup: &Setup, path: &Path, step: Option<u64>, nodes: Option<usize>, looks: Looks) -> Outcome {
    tui::export(setup, path, step, nodes, looks.theme())?;
    Ok(Status::Done)
}

//! `export`: a run as a figure or a program, in a file.

use std::path::Path;

use super::outcome::{Outcome, Status};
use crate::figures;
use crate::problems::Setup;

pub fn run(setup: &Setup, path: &Path, step: Option<u64>, nodes: Option<usize>) -> Outcome {
    figures::export(setup, path, step, nodes)?;
    Ok(Status::Done)
}

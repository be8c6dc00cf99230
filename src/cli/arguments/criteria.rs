//! The options that say what a user's code is judged by.

use std::path::PathBuf;

use clap::Args;

use super::options::first_given;
use crate::traced::{EntryKind, Submission};
use crate::values::Criteria;
use crate::words::{Refusal, refusal};

#[derive(Args, Default)]
pub struct CriteriaOptions {
    #[arg(long, value_name = "RESULT", allow_hyphen_values = true)]
    expect: Option<String>,
    #[arg(long, value_name = "PATH")]
    cases: Option<PathBuf>,
    #[arg(long, value_name = "RIGHT")]
    against: Option<PathBuf>,
    #[arg(long, value_name = "ARGS", allow_hyphen_values = true)]
    like: Vec<String>,
    #[arg(long, value_name = "GEN")]
    generator: Option<PathBuf>,
    #[arg(long)]
    any_order: bool,
    #[arg(long, value_name = "PROGRAM")]
    checker: Option<PathBuf>,
}

impl CriteriaOptions {
    pub fn first_given(&self) -> Option<&'static str> {
        let Self { expect, cases, against, like, generator, any_order, checker } = self;
        first_given([
            ("--expect", expect.is_some()),
            ("--cases", cases.is_some()),
            ("--against", against.is_some()),
            ("--like", !like.is_empty()),
            ("--generator", generator.is_some()),
            ("--any-order", *any_order),
            ("--checker", checker.is_some()),
        ])
    }

    /// Refuses options that do not go together.
    pub fn add_to(self, submission: Submission) -> Result<Submission, Refusal> {
        let Self { expect, cases, against, like, generator, any_order, checker } = self;
        let criteria = Criteria { expect, cases, against, like, generator, any_order, checker };
        if criteria.makes_inputs() && criteria.against.is_none() {
            return Err(refusal!("criteria-need-against"));
        }
        if !criteria.like.is_empty() && criteria.generator.is_some() {
            return Err(refusal!("criteria-like-and-generator"));
        }
        Ok(Submission { kind: entry_kind(&submission, &criteria), criteria, ..submission })
    }
}

/// Arguments are for a function unless the file reads its command line, and standard input for a program. A folder of cases and a generator suit either.
fn entry_kind(submission: &Submission, criteria: &Criteria) -> EntryKind {
    let has_list_of_cases = criteria.cases.as_ref().is_some_and(|path| path.is_file());
    if criteria.is_empty() {
        EntryKind::Either
    } else if submission.stdin.is_some() {
        EntryKind::Program
    } else if has_list_of_cases || !criteria.like.is_empty() || !submission.arguments.is_empty() {
        EntryKind::Function
    } else {
        EntryKind::Either
    }
}

//! Runs the steps that a page holds, and writes the page around them.

use std::collections::HashMap;

use serde::Serialize;

use super::answers::Answers;
use super::markup::text;
use super::slots::Slots;
use super::tree::{Labels, Tree};
use super::{board, panels, verdict};
use crate::export::extent::{Extent, Pulse, until_done};
use crate::export::kind::Exported;
use crate::export::text::Heading;
use crate::json;
use crate::problem_kit::listing::{Dialect, Listing};
use crate::run::{Part, Role, Run, Timeline};
use crate::watching::{Findings, Sentence, Subject};
use crate::words::{Refusal, SpokenLanguage, refusal, t};

const MOST_STEPS: u64 = 5_000;
/// In steps a second.
const SPEEDS: [u64; 8] = [1, 2, 5, 10, 20, 50, 100, 200];

const TEMPLATE: &str = include_str!("../../../assets/page/page.html");
const STYLES: &str = concat!(
    include_str!("../../../assets/page/colours.css"),
    include_str!("../../../assets/page/layout.css"),
    include_str!("../../../assets/page/panels.css"),
    include_str!("../../../assets/page/board.css"),
);
const SCRIPT: &str = concat!(
    include_str!("../../../assets/page/slots.js"),
    include_str!("../../../assets/page/tree.js"),
    include_str!("../../../assets/page/player.js"),
);

/// All that the script is given. It is `Steps` in `assets/page/player.js`.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Steps {
    first: u64,
    last: u64,
    is_finished: bool,
    /// For each step, the index of its line of code, and its depth.
    lines: Vec<Option<usize>>,
    depths: Vec<usize>,
    answer_steps: Vec<u64>,
    speeds: Vec<(u64, String)>,
    content: Slots,
    tree: Tree,
}

/// Draws one step after another.
struct Recorder<'a> {
    subject: &'a Subject,
    findings: Findings,
    listing: Listing,
    steps: Steps,
    answers: Answers,
    has_picture: bool,
}

pub fn page(subject: &Subject, extent: Extent, pulse: Pulse) -> Result<Exported, Refusal> {
    extent.refuse_start_after_end()?;
    let first = extent.from.unwrap_or(0);
    let wanted_last = extent.step.unwrap_or(u64::MAX);
    let last = wanted_last.min(first.saturating_add(MOST_STEPS));

    let mut timeline = Timeline::new(subject.start()?);
    let answers = Answers::after(run_at(first.saturating_sub(1), &mut timeline, pulse)?.found());
    let mut run = run_at(first, &mut timeline, pulse)?;
    if run.step() < first {
        return Err(refusal!("export-from-after-end", from = first, steps = run.step()));
    }
    let mut recorder = Recorder::new(subject, verdict::findings(subject, pulse), first, answers);
    loop {
        // A program's log may learn that a step was its last only when it is asked for another.
        let next = run_at(run.step() + 1, &mut timeline, pulse)?;
        let is_over = next.step() == run.step();
        recorder.record(if is_over { &*next } else { &*run });
        if is_over || run.step() == last {
            break;
        }
        run = next;
    }

    let is_cut_short = !recorder.steps.is_finished && last < wanted_last;
    // As text, the step has no commas and can be pasted after `--from`.
    let warning = is_cut_short.then(|| t!("export-page-cut-short", step = last.to_string(), most = MOST_STEPS));
    Ok(Exported { text: recorder.finish(is_cut_short), warning })
}

/// The run at this step, or at its end if that comes first.
fn run_at(step: u64, timeline: &mut Timeline, pulse: Pulse) -> Result<Box<dyn Run>, Refusal> {
    let arrived = until_done(timeline, pulse, |timeline, deadline| timeline.seek(step, deadline).then_some(()));
    arrived.ok_or_else(|| refusal!("export-stopped"))?;
    Ok(timeline.clone_of_now())
}

impl<'a> Recorder<'a> {
    fn new(subject: &'a Subject, findings: Findings, first: u64, answers: Answers) -> Self {
        let mut listing = subject.listing(Dialect::default());
        if let Some(judgement) = findings.judgement() {
            for (line, number) in listing.lines.iter_mut().zip(1..) {
                line.faulty = judgement.places.iter().any(|place| place.line == Some(number));
            }
        }
        let speeds = SPEEDS.into_iter().map(|rate| (rate, speed_in_words(rate))).collect();
        let steps = Steps { first, speeds, ..Steps::default() };
        Self { subject, findings, listing, steps, answers, has_picture: false }
    }

    fn record(&mut self, run: &dyn Run) {
        let at = run.position();
        let mut board = run.board();
        let mut board_title = t!("board-of-squares");
        self.answers.follow(run, &board);
        // A finished run has undone everything, and its last answer says more than an empty board.
        if let (Some(number), Some(answer)) = (at.last_answer_undone(), &self.answers.last_board) {
            board.clone_from(answer);
            board_title = t!("panel-board-answer", board = board_title, number = number);
        }
        self.has_picture |= board::has_picture(&board);
        let rows = panels::stack_rows(run);
        let flaws = self.findings.comparison().map_or(&[][..], |comparison| &comparison.flaws);
        let sentence = self.sentence(run);

        let content = &mut self.steps.content;
        content.push("step", vec![text(&t!("state-step", step = run.step()))]);
        content.push("boardTitle", vec![text(&board_title)]);
        content.push("board", board::pieces(&board));
        content.push("stackTitle", vec![text(&t!("panel-stack", depth = at.depth()))]);
        content.push("stack", panels::stack(&rows));
        content.push("legend", panels::legend(&rows));
        content.push("variables", panels::variables(run));
        content.push("answers", self.answers.pieces(run, flaws));
        content.push("output", panels::output(run));
        content.push("sentence", panels::sentence(&sentence));
        content.push("counters", panels::counters(run));

        let has_grid = board.iter().any(|part| matches!(part, Part::Squares(_)));
        let labels = if has_grid && run.built_in().is_some() { Labels::Choices } else { Labels::Paths };
        self.steps.tree.follow(run, labels);
        self.steps.lines.push(self.listing.line_of(run));
        self.steps.depths.push(at.depth());
        self.steps.last = run.step();
        self.steps.is_finished = run.is_finished();
    }

    fn sentence(&self, run: &dyn Run) -> Sentence {
        // A verdict is always in view over the panels, and its sentence names keys that the page lacks.
        let findings = if run.built_in().is_some() { &self.findings } else { &Findings::Nothing };
        let mut sentence = Sentence::of(run, self.subject, findings);
        if let (0, Some(gloss)) = (run.step(), &mut sentence.gloss) {
            gloss.meaning = t!("page-start");
        }
        let is_wrong = self.findings.judgement().is_some_and(|judgement| !judgement.is_right);
        if is_wrong && run.is_finished() && sentence.role == Role::Answer {
            sentence.role = Role::Current;
        }
        sentence
    }

    fn finish(mut self, is_cut_short: bool) -> String {
        self.steps.answer_steps = self.answers.steps;
        let Heading { title, detail, .. } = Heading::of(self.subject, String::new());
        let last = self.steps.last.to_string();
        let cut_short = if is_cut_short { t!("page-cut-short", step = last, most = MOST_STEPS) } else { String::new() };
        let texts = [
            ("language", SpokenLanguage::current().tag().into()),
            ("title", title),
            ("detail", detail),
            ("layout", if self.has_picture { "pictured" } else { "listed" }.into()),
            ("numbering", if self.listing.is_users { "numbered" } else { "" }.into()),
            ("codeTitle", t!("panel-code", language = self.listing.language)),
            ("treeTitle", t!("panel-tree")),
            ("answersTitle", t!("panel-answers")),
            ("outputTitle", t!("panel-output")),
            ("running", t!("state-running")),
            ("paused", t!("state-paused")),
            ("finished", t!("state-finished")),
            ("cutShort", cut_short),
            ("goToStep", t!("go-to-title")),
            ("first", t!("page-first")),
            ("back", t!("page-back")),
            ("play", t!("page-play")),
            ("forward", t!("page-forward")),
            ("last", t!("page-last")),
            ("slower", t!("page-slower")),
            ("faster", t!("page-faster")),
            ("theme", t!("page-theme")),
        ];
        let mut fields: HashMap<&str, String> = texts.into_iter().map(|(name, raw)| (name, text(&raw))).collect();
        fields.extend([
            ("verdict", verdict::banner(&self.findings, &(self.steps.first..=self.steps.last))),
            ("code", panels::code(&self.listing)),
            ("steps", as_script_data(&self.steps)),
            ("styles", STYLES.into()),
            ("script", SCRIPT.into()),
        ]);
        fill_template(&fields)
    }
}

fn speed_in_words(rate: u64) -> String {
    if rate == 1 { t!("speed-slowest") } else { t!("speed-fixed", rate = rate) }
}

/// JSON that cannot end the `script` element that holds it.
fn as_script_data(steps: &Steps) -> String {
    let json = serde_json::to_string(steps).expect("every key is a string");
    json::escaped(&json).replace("</", "<\\/")
}

/// Puts each field where the template has `{{its name}}`. It reads only the template, so a field may hold braces.
fn fill_template(fields: &HashMap<&str, String>) -> String {
    let mut html = String::new();
    for section in TEMPLATE.split("{{") {
        match section.split_once("}}") {
            Some((name, after)) => html += &format!("{}{after}", fields[name]),
            None => html += section,
        }
    }
    html
}

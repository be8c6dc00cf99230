//! What stands over the panels: what `check` says of a user's code, or what a planted bug does.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use super::answers::flag;
use super::markup::{class_of, prose, text};
use crate::check::{Flaw, Place};
use crate::export::extent::{Pulse, TIME_BETWEEN_PULSES};
use crate::export::text::fitted;
use crate::run::Role;
use crate::watching::{Comparison, Findings, Judgement, Subject};
use crate::words::t;

/// A check ends by itself. The right run that a bug's is compared with may not.
const TIME_TO_COMPARE: Duration = Duration::from_secs(5);
const MOST_MISSING_LISTED: usize = 6;
const INPUT_COLUMNS: usize = 200;

/// What the player finds out in the background.
pub fn findings(subject: &Subject, pulse: Pulse) -> Findings {
    let is_sound = subject.setup().is_some_and(|setup| setup.variant.bug.is_none());
    if is_sound {
        return Findings::Nothing;
    }
    let Some(job) = subject.investigate() else { return Findings::Nothing };
    let started = Instant::now();
    let has_time = || subject.setup().is_none() || started.elapsed() < TIME_TO_COMPARE;
    job.wait_while(TIME_BETWEEN_PULSES, || has_time() && pulse(0)).unwrap_or_default()
}

/// Empty if nothing was found out. `steps` are those that the page holds.
pub fn banner(findings: &Findings, steps: &RangeInclusive<u64>) -> String {
    let (role, content) = match findings {
        Findings::Nothing | Findings::SecondSolution => return String::new(),
        Findings::Unjudged(why) => (Role::Current, headline(why)),
        Findings::Bug(comparison) => {
            let button = comparison.parting.map(|step| step_button(step, steps)).unwrap_or_default();
            (Role::Culprit, format!("<p>{} {button}</p>{}", prose(&comparison.summary), missing(comparison)))
        }
        Findings::Verdict(judgement) if judgement.is_right => (Role::Answer, headline(&judgement.sentence)),
        Findings::Verdict(judgement) => (Role::Rejected, failure(judgement, findings, steps)),
    };
    format!("<aside id='verdict' class='{}'>{content}</aside>", class_of(role))
}

fn headline(sentence: &str) -> String {
    format!("<p><b>{}</b></p>", prose(sentence))
}

fn failure(judgement: &Judgement, findings: &Findings, steps: &RangeInclusive<u64>) -> String {
    let mut html = headline(&judgement.summary);
    if let Some(comparison) = findings.comparison() {
        html += &missing(comparison);
    }
    if let Some(input) = findings.other_failing_input() {
        html += &format!("<p>{}</p>", prose(&t!("page-other-input", input = fitted(input, INPUT_COLUMNS))));
    }
    let is_of_this_run = findings.comparison().is_some();
    for place in &judgement.places {
        let button = match place.step {
            Some(step) if is_of_this_run => step_button(step, steps),
            _ => String::new(),
        };
        html += &format!("<div class='place'><p>{} {button}</p>{}</div>", prose(&place.why), lesson(place));
    }
    html
}

fn lesson(place: &Place) -> String {
    let Some((name, lesson)) = place.lesson() else { return String::new() };
    format!("<details><summary>{}</summary>{}</details>", prose(&name), prose(&lesson))
}

fn missing(comparison: &Comparison) -> String {
    let answers = comparison.right.iter().filter(|(_, flaw)| *flaw == Some(Flaw::Missing));
    let listed: Vec<_> =
        answers.take(MOST_MISSING_LISTED).map(|(answer, _)| format!("<code>{}</code>", text(answer))).collect();
    if listed.is_empty() { String::new() } else { format!("<p>{} {}</p>", flag(Flaw::Missing), listed.join(" ")) }
}

/// A step that the page does not hold is only named.
fn step_button(step: u64, steps: &RangeInclusive<u64>) -> String {
    let disabled = if steps.contains(&step) { "" } else { " disabled" };
    format!("<button data-step='{step}'{disabled}>{}</button>", text(&t!("state-step", step = step)))
}

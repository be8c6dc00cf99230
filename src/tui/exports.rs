//! Exports under way. They belong to the app, so that leaving the player does not cut one short.

use std::time::Duration;

use ratatui::layout::Rect;

use super::cast::record;
use super::export_order::Order;
use super::theme::Theme;
use super::widgets::{Page, fit};
use crate::export::{self, Destination, Extent};
use crate::job::{self, Job};
use crate::run::Role;
use crate::words::{Refusal, refusal, t};

/// An export looks at whether to stop far more often than this.
const TIME_TO_STOP: Duration = Duration::from_secs(1);

enum ExportNews {
    Reached(u64),
    /// With a warning, if there is one.
    Ended(Result<Option<String>, Refusal>),
}

struct UnderWay {
    name: String,
    steps: u64,
    job: Option<Job<ExportNews>>,
}

#[derive(Default)]
pub struct Exports {
    under_way: Vec<UnderWay>,
    /// What came of the last one, until a key shows that it was seen. A failure is not replaced by a success.
    outcome: Option<Result<String, Refusal>>,
}

impl Exports {
    pub fn start(&mut self, Order { subject, path, step }: Order, theme: Theme) {
        let name = path.display().to_string();
        let job = Job::spawn(move |cancel, report| {
            let pulse = &mut |steps| {
                report(ExportNews::Reached(steps));
                !cancel.is_cancelled()
            };
            let extent = Extent { step, ..Extent::default() };
            ExportNews::Ended(Destination::check(path, false).and_then(|destination| {
                export::export(&subject, &destination, extent, pulse, |pulse| record(&subject, extent, theme, pulse))
            }))
        });
        self.under_way.push(UnderWay { name, steps: 0, job: Some(job) });
    }

    pub fn are_under_way(&self) -> bool {
        !self.under_way.is_empty()
    }

    pub fn poll(&mut self) {
        for export in &mut self.under_way {
            match job::poll(&mut export.job) {
                Some(ExportNews::Reached(steps)) => export.steps = steps,
                Some(ExportNews::Ended(Ok(_))) if matches!(self.outcome, Some(Err(_))) => {}
                Some(ExportNews::Ended(Ok(warning))) => {
                    self.outcome = Some(Ok(warning.unwrap_or_else(|| t!("export-done", path = &export.name))));
                }
                Some(ExportNews::Ended(Err(refusal))) => self.outcome = Some(Err(refusal)),
                None => {}
            }
        }
        self.under_way.retain(|export| export.job.is_some());
    }

    pub fn dismiss(&mut self) {
        self.outcome = None;
    }

    /// Stops what is under way. The error is of a file that was asked for and not written.
    pub fn close(mut self) -> Result<(), Refusal> {
        for UnderWay { name, job, .. } in self.under_way.drain(..) {
            if !matches!(job.and_then(|job| job.stop_within(TIME_TO_STOP)), Some(ExportNews::Ended(Ok(_)))) {
                self.outcome = Some(Err(refusal!("export-abandoned", path = name)));
            }
        }
        self.outcome.transpose().map(drop)
    }

    /// Over the footer.
    pub fn draw(&self, page: &mut Page, quitting: bool) {
        let (text, role) = match (&self.outcome, self.under_way.first()) {
            (_, Some(export)) if quitting => (t!("export-finishing", path = &export.name), Role::Current),
            (Some(Err(refusal)), _) => (refusal.0.clone(), Role::Rejected),
            (_, Some(export)) => (t!("export-working", path = &export.name, steps = export.steps), Role::Current),
            (Some(Ok(message)), _) => (message.clone(), Role::Answer),
            (None, None) => return,
        };
        let screen = page.buffer.area;
        let style = page.theme.filled(role);
        let mut canvas = page.canvas(Rect { y: screen.bottom() - 1, height: 1, ..screen });
        canvas.wipe(style);
        canvas.put(1, 0, &fit(&text, canvas.width() - 2), style);
    }
}

//! A run as an asciicast (version 2): the player's own frames, drawn on a clock that does not wait.

use std::time::{Duration, Instant};

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use serde_json::json;

use super::keys::Action;
use super::screens::{Player, Screen};
use super::theme::Theme;
use super::widgets::Page;
use crate::debugger::Playback;
use crate::export::{Exported, Extent, Pulse};
use crate::watching::Subject;
use crate::words::{Refusal, refusal, t};

const SIZE: Rect = Rect::new(0, 0, 100, 30);
const FRAME: Duration = Duration::from_millis(100);
/// A run that is still going after a minute of recording, or after this many steps, is cut short there.
const FRAME_LIMIT: u32 = 600;
const STEP_LIMIT: u64 = 100_000_000;
/// How long a recording waits for what the player works out in the background, and how often it looks.
const BACKGROUND_WAIT: Duration = Duration::from_secs(2);
const BACKGROUND_POLL: Duration = Duration::from_millis(2);
/// So long that no frame is ever drawn before its work is done.
const TIME_FOR_A_FRAME: Duration = Duration::from_secs(60);
const LAST_PICTURE_HELD: Duration = Duration::from_secs(2);

const CLEAR_SCREEN: &str = "\x1b[2J";
const HIDE_CURSOR: &str = "\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";

/// From step 0 to the end at the automatic pace, unless `extent` says otherwise.
pub fn record(subject: &Subject, extent: Extent, theme: Theme, pulse: Pulse) -> Result<Exported, Refusal> {
    let mut player = ready_player(subject, extent, pulse)?;
    let wanted_end = extent.step.unwrap_or(u64::MAX);
    let last_allowed = player.step().saturating_add(STEP_LIMIT);
    player.pause_at(wanted_end.min(last_allowed));

    // The theme has heeded `NO_COLOR` already, unless `--theme` overruled it.
    crossterm::style::force_color_output(true);
    let mut cast = Cast::new(&subject.title());
    for frame in 0..FRAME_LIMIT {
        let deadline = Instant::now() + TIME_FOR_A_FRAME;
        player.tick(if frame == 0 { Duration::ZERO } else { FRAME }, deadline);
        let mut picture = Buffer::empty(SIZE);
        Page::render(&mut picture, theme, deadline, |page| player.draw(page));
        cast.show(picture, FRAME * frame)?;
        if !pulse(player.step()) {
            return Err(refusal!("export-stopped"));
        }
        // The jump to the first step has left the player paused.
        if frame == 0 && extent.from.is_some() && extent.from != extent.step {
            player.press(Action::Run);
        }
        if !player.is_moving() {
            break;
        }
    }

    // As text, the step has no commas and can be pasted after `--from`.
    let step = player.step().to_string();
    let warning = if player.is_moving() {
        Some(t!("export-recording-too-long", step = step, seconds = (FRAME * FRAME_LIMIT).as_secs()))
    } else if player.step() == last_allowed && last_allowed < wanted_end {
        Some(t!("export-recording-too-many-steps", step = step, most = STEP_LIMIT))
    } else {
        None
    };
    Ok(Exported { text: cast.finish(), warning })
}

/// The player at the recording's first step.
fn ready_player(subject: &Subject, extent: Extent, pulse: Pulse) -> Result<Player, Refusal> {
    extent.refuse_start_after_end()?;
    let playback = Playback { paused: false, step: extent.from, speed: extent.speed.unwrap_or_default() };
    let mut player = Player::of(subject.clone(), playback)?;
    if let Some(from) = extent.from {
        while player.is_moving() {
            player.tick(Duration::ZERO, Instant::now() + FRAME);
            if !pulse(player.step()) {
                return Err(refusal!("export-stopped"));
            }
        }
        if player.step() < from {
            return Err(refusal!("export-from-after-end", from = from, steps = player.step()));
        }
    }
    // A recording should not depend on how busy the machine is, so what is found out in the background comes first.
    let started = Instant::now();
    while player.is_finding_out() && started.elapsed() < BACKGROUND_WAIT && pulse(0) {
        std::thread::sleep(BACKGROUND_POLL);
        player.hear_findings();
    }
    Ok(player)
}

/// The file: a header, and then a line for each change of the screen.
struct Cast {
    text: String,
    shown: Buffer,
    time: Duration,
}

impl Cast {
    fn new(title: &str) -> Self {
        let header = json!({ "version": 2, "width": SIZE.width, "height": SIZE.height, "title": title });
        let text = crate::json::to_string(&header) + "\n";
        let mut cast = Self { text, shown: Buffer::empty(SIZE), time: Duration::ZERO };
        cast.output(&format!("{CLEAR_SCREEN}{HIDE_CURSOR}"));
        cast
    }

    fn show(&mut self, picture: Buffer, time: Duration) -> Result<(), Refusal> {
        self.time = time;
        if picture != self.shown {
            let mut bytes = Vec::new();
            let drawn = CrosstermBackend::new(&mut bytes).draw(self.shown.diff(&picture).into_iter());
            drawn.map_err(|error| refusal!("watch-failed", cause = error.to_string()))?;
            self.output(&String::from_utf8_lossy(&bytes));
            self.shown = picture;
        }
        Ok(())
    }

    /// The last picture is held for a while, and then the cursor is given back on the last row.
    fn finish(mut self) -> String {
        self.time += LAST_PICTURE_HELD;
        self.output(&format!("\x1b[{};1H{SHOW_CURSOR}", SIZE.height));
        self.text
    }

    fn output(&mut self, bytes: &str) {
        self.text += &crate::json::to_string(&json!([self.time.as_secs_f64(), "o", bytes]));
        self.text.push('\n');
    }
}

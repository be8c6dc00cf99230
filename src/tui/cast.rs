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
use crate::export::{Extent, Pulse};
use crate::watching::Subject;
use crate::words::{Refusal, refusal};

const SIZE: Rect = Rect::new(0, 0, 100, 30);
const FRAME: Duration = Duration::from_millis(100);
/// A run that is still going after a minute of recording, or after this many steps, is cut off there.
const MOST_FRAMES: u32 = 600;
const MOST_STEPS: u64 = 100_000_000;
const PATIENCE: Duration = Duration::from_secs(2);

/// From step 0 to the end at the automatic pace, unless `extent` says otherwise.
pub fn record(subject: &Subject, extent: Extent, theme: Theme, pulse: Pulse) -> Result<String, Refusal> {
    if let Some((from, step)) = extent.from.zip(extent.step).filter(|(from, step)| from > step) {
        return Err(refusal!("export-from-after-step", from = from, step = step));
    }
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
    while player.is_finding_out() && started.elapsed() < PATIENCE && pulse(0) {
        std::thread::sleep(FRAME / 50);
        player.hear_findings();
    }
    player.pause_at(extent.step.unwrap_or(u64::MAX).min(player.step().saturating_add(MOST_STEPS)));
    let header = json!({ "version": 2, "width": SIZE.width, "height": SIZE.height, "title": subject.title() });
    let mut cast = format!("{header}\n{}\n", json!([0.0, "o", "\x1b[2J\x1b[?25l"]));
    // The theme has heeded `NO_COLOR` already, unless `--theme` overruled it.
    crossterm::style::force_color_output(true);
    let mut shown = Buffer::empty(SIZE);
    let mut time = Duration::ZERO;
    for frame in 0..MOST_FRAMES {
        let deadline = Instant::now() + Duration::from_secs(60);
        player.tick(if frame == 0 { Duration::ZERO } else { FRAME }, deadline);
        let mut buffer = Buffer::empty(SIZE);
        Page::render(&mut buffer, theme, deadline, |page| player.draw(page));
        time = FRAME * frame;
        if buffer != shown {
            let mut bytes = Vec::new();
            let drawn = CrosstermBackend::new(&mut bytes).draw(shown.diff(&buffer).into_iter());
            drawn.map_err(|error| refusal!("watch-failed", cause = error.to_string()))?;
            cast += &format!("{}\n", json!([time.as_secs_f64(), "o", String::from_utf8_lossy(&bytes)]));
            shown = buffer;
        }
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
    // The last picture is held for a while, and then the cursor is given back below it.
    let end = json!([time.as_secs_f64() + 2.0, "o", format!("\x1b[{};1H\x1b[?25h", SIZE.height)]);
    Ok(format!("{cast}{end}\n"))
}

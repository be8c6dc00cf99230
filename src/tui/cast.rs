//! A run as an asciicast (version 2): the player's own frames, drawn on a clock that does not wait.

use std::time::{Duration, Instant};

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use serde_json::json;

use super::screens::{Playback, Player, Screen};
use super::theme::Theme;
use super::widgets::Page;

use crate::lesson::Setup;
use crate::words::{Refusal, refusal};

const SIZE: Rect = Rect::new(0, 0, 100, 30);
const FRAME: Duration = Duration::from_millis(100);
/// A run that is still going after a minute of recording, or after this many steps, is cut off there.
const MOST_FRAMES: u32 = 600;
const MOST_STEPS: u64 = 100_000_000;

/// From step 0 at the automatic pace, up to step `last` or the end.
pub fn record(setup: &Setup, last: Option<u64>, theme: Theme) -> Result<String, Refusal> {
    let mut player = Player::new(setup.clone(), Playback::default())?;
    player.pause_at(last.unwrap_or(MOST_STEPS).min(MOST_STEPS));
    let header = json!({ "version": 2, "width": SIZE.width, "height": SIZE.height, "title": setup.title() });
    let mut cast = format!("{header}\n{}\n", json!([0.0, "o", "\x1b[2J\x1b[?25l"]));
    let mut shown = Buffer::empty(SIZE);
    let mut time = Duration::ZERO;
    for frame in 0..MOST_FRAMES {
        let deadline = Instant::now() + Duration::from_secs(60);
        let playing = player.tick(if frame == 0 { Duration::ZERO } else { FRAME }, deadline).is_some();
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
        if !playing {
            break;
        }
    }
    // The last picture is held for a while, and then the cursor is given back below it.
    let end = json!([time.as_secs_f64() + 2.0, "o", format!("\x1b[{};1H\x1b[?25h", SIZE.height)]);
    Ok(format!("{cast}{end}\n"))
}

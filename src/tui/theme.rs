//! Styles by role. One colour means one thing in every panel.
//!
//! A theme paints its own background, so it reads the same whatever the terminal's is.

use ratatui::style::{Color, Modifier, Style};

use crate::run::Role;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum ThemeName {
    Dark,
    Light,
    Colorblind,
    Mono,
}

impl ThemeName {
    /// What `NO_COLOR`, or a terminal that announces a light background in `COLORFGBG`, asks for.
    pub fn of_environment() -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        if !variable("NO_COLOR").is_empty() {
            Self::Mono
        } else if matches!(variable("COLORFGBG").rsplit(';').next(), Some("7" | "15")) {
            Self::Light
        } else {
            Self::Dark
        }
    }
}

const BLACK: u8 = 16;
const WHITE: u8 = 231;
pub const HEAT_LEVELS: usize = 6;

/// Indexes into the 256 colours that nearly every terminal has.
#[derive(Clone, Copy)]
struct Palette {
    paper: u8,
    ink: u8,
    dim: u8,
    faint: u8,
    /// Backgrounds, each a little further from the paper.
    tints: [u8; 3],
    placed: u8,
    current: u8,
    undone: u8,
    undecided: u8,
    rejected: u8,
    duplicate: u8,
    culprit: u8,
    answer: u8,
    plot: u8,
    chess: ChessPalette,
    heat: [u8; HEAT_LEVELS],
}

/// A chessboard is an object on the page, so it looks the same on dark paper and on light. What a step does to a
/// square is shown by the square's colour.
#[derive(Clone, Copy)]
struct ChessPalette {
    light_square: u8,
    dark_square: u8,
    /// In a small board, where strong checks would hide the queens.
    soft_dark_square: u8,
    piece: u8,
    attack: u8,
    placed: u8,
    current: u8,
    undone: u8,
    rejected: u8,
    culprit: u8,
    answer: u8,
    cursor: u8,
}

const WOOD: ChessPalette = ChessPalette {
    light_square: 223,
    dark_square: 137,
    soft_dark_square: 180,
    piece: BLACK,
    attack: 124,
    placed: 249,
    current: 220,
    undone: 183,
    rejected: 210,
    culprit: 208,
    answer: 77,
    cursor: 75,
};

/// What can be drawn on a chessboard.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChessPaint {
    LightSquare,
    DarkSquare,
    SoftDarkSquare,
    Piece,
    /// The dot on an attacked square, and the line from the attacker.
    Attack,
    /// The square of something that has this role.
    Highlight(Role),
    Cursor,
}

const DARK: Palette = Palette {
    paper: 234,
    ink: 253,
    dim: 247,
    faint: 243,
    tints: [235, 237, 239],
    placed: 75,
    current: 221,
    undone: 177,
    undecided: 218,
    rejected: 203,
    duplicate: 80,
    culprit: 215,
    answer: 78,
    plot: 60,
    chess: WOOD,
    heat: [60, 97, 133, 168, 209, 222],
};

const LIGHT: Palette = Palette {
    paper: 231,
    ink: 234,
    dim: 241,
    faint: 244,
    tints: [255, 254, 252],
    placed: 26,
    current: 136,
    undone: 91,
    undecided: 162,
    rejected: 160,
    duplicate: 30,
    culprit: 166,
    answer: 28,
    plot: 110,
    chess: WOOD,
    heat: [230, 223, 216, 209, 167, 89],
};

/// Sets no red against green: answers are blue, rejections orange, and the path is white.
const COLORBLIND: Palette = Palette {
    placed: 231,
    ink: 250,
    current: 227,
    undone: 182,
    rejected: 208,
    duplicate: 116,
    culprit: 223,
    answer: 39,
    chess: ChessPalette { culprit: 214, answer: 39, cursor: 231, ..WOOD },
    heat: [24, 60, 102, 144, 185, 227],
    ..DARK
};

#[derive(Clone, Copy)]
pub struct Theme {
    /// `None` sets no colour at all: under `NO_COLOR` even a reset of the colour would wipe bold and reverse.
    palette: Option<Palette>,
    pub ascii: bool,
}

impl Theme {
    pub fn new(name: ThemeName, ascii: bool) -> Self {
        let palette = match name {
            ThemeName::Dark => Some(DARK),
            ThemeName::Light => Some(LIGHT),
            ThemeName::Colorblind => Some(COLORBLIND),
            ThemeName::Mono => None,
        };
        Self { palette, ascii }
    }

    pub fn has_colour(&self) -> bool {
        self.palette.is_some()
    }

    fn is_light(&self) -> bool {
        self.palette.is_some_and(|palette| palette.paper == LIGHT.paper)
    }

    fn ink(&self, pick: impl Fn(&Palette) -> u8, without_colour: Modifier) -> Style {
        self.palette.map_or(Style::new().add_modifier(without_colour), |p| Style::new().fg(Color::Indexed(pick(&p))))
    }

    pub fn page(&self) -> Style {
        self.palette.map_or(Style::new(), |p| Style::new().fg(Color::Indexed(p.ink)).bg(Color::Indexed(p.paper)))
    }

    pub fn text(&self) -> Style {
        self.ink(|p| p.ink, Modifier::empty())
    }

    pub fn strong(&self) -> Style {
        self.text().bold()
    }

    pub fn dim(&self) -> Style {
        self.ink(|p| p.dim, Modifier::empty())
    }

    /// Lines and dots, and whatever is out of play.
    pub fn faint(&self) -> Style {
        self.ink(|p| p.faint, Modifier::DIM)
    }

    /// Keys, and the panel that has the focus.
    pub fn accent(&self) -> Style {
        self.ink(|p| p.placed, Modifier::BOLD)
    }

    pub fn plot(&self) -> Style {
        self.ink(|p| p.plot, Modifier::empty())
    }

    /// What the user has chosen in a list.
    pub fn chosen(&self) -> Style {
        if self.has_colour() { self.tint(2) } else { Style::new().reversed() }
    }

    /// A background, from 0, the nearest to the paper, to 2.
    pub fn tint(&self, level: usize) -> Style {
        self.palette.map_or(Style::new(), |p| Style::new().bg(Color::Indexed(p.tints[level])))
    }

    /// The background of something that is set into a panel or the page, such as the variables.
    pub fn inset(&self) -> Style {
        self.tint(0)
    }

    pub fn chess(&self, paint: ChessPaint) -> Color {
        let Some(Palette { chess, .. }) = self.palette else { return Color::Reset };
        Color::Indexed(match paint {
            ChessPaint::LightSquare => chess.light_square,
            ChessPaint::DarkSquare => chess.dark_square,
            ChessPaint::SoftDarkSquare => chess.soft_dark_square,
            ChessPaint::Piece => chess.piece,
            ChessPaint::Attack => chess.attack,
            ChessPaint::Highlight(Role::Current) => chess.current,
            ChessPaint::Highlight(Role::Undone) => chess.undone,
            ChessPaint::Highlight(Role::Rejected | Role::Cut | Role::Duplicate) => chess.rejected,
            ChessPaint::Highlight(Role::Culprit) => chess.culprit,
            ChessPaint::Highlight(Role::Answer) => chess.answer,
            ChessPaint::Highlight(_) => chess.placed,
            ChessPaint::Cursor => chess.cursor,
        })
    }

    /// Pictures need colours to paint with, and blocks to paint in.
    pub fn can_paint(&self) -> bool {
        self.has_colour() && !self.ascii
    }

    pub fn role(&self, role: Role) -> Style {
        match role {
            Role::Plain => self.text(),
            Role::Out => self.faint(),
            Role::Given => self.strong(),
            Role::Placed => self.ink(|p| p.placed, Modifier::UNDERLINED),
            Role::Current => self.ink(|p| p.current, Modifier::empty()).bold(),
            Role::Undone => self.ink(|p| p.undone, Modifier::empty()),
            Role::Undecided => self.ink(|p| p.undecided, Modifier::empty()),
            Role::Rejected | Role::Cut => self.ink(|p| p.rejected, Modifier::empty()),
            Role::Duplicate => self.ink(|p| p.duplicate, Modifier::empty()),
            Role::Culprit | Role::Between => self.ink(|p| p.culprit, Modifier::empty()).bold(),
            Role::Answer => self.ink(|p| p.answer, Modifier::UNDERLINED),
        }
    }

    /// The role's colour as a background.
    pub fn filled(&self, role: Role) -> Style {
        // A yellow that can be read on white paper is too muddy for a background.
        if role == Role::Current && self.is_light() {
            return Style::new().bg(Color::Indexed(DARK.current)).fg(Color::Indexed(LIGHT.ink)).bold();
        }
        match (self.role(role).fg, self.page().bg) {
            (Some(colour), Some(paper)) => Style::new().bg(colour).fg(paper).bold(),
            _ => Style::new().reversed(),
        }
    }

    /// A colour of a graph's colouring, from 1. They are pale, so that none is taken for a role's.
    pub fn colour(&self, number: usize) -> Style {
        const PALE: [u8; 8] = [117, 151, 229, 183, 159, 250, 216, 218];
        let background = Color::Indexed(PALE[(number + PALE.len() - 1) % PALE.len()]);
        if self.has_colour() { Style::new().bg(background).fg(Color::Indexed(BLACK)) } else { Style::new().reversed() }
    }

    /// For a share from 0 to 1 of the hottest spot.
    pub fn heat(&self, share: f64) -> Style {
        let Some(palette) = self.palette else { return Style::new() };
        let level = ((share * HEAT_LEVELS as f64) as usize).min(HEAT_LEVELS - 1);
        // The light theme's colours grow darker with the heat, and the others' brighter.
        let is_bright = if self.is_light() { level < HEAT_LEVELS - 1 } else { level >= HEAT_LEVELS / 2 };
        Style::new().bg(Color::Indexed(palette.heat[level])).fg(Color::Indexed(if is_bright { BLACK } else { WHITE }))
    }
}

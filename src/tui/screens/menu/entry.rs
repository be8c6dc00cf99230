//! The rows of the menu: what each says of itself, and what it opens.

use crate::debugger::Playback;
use crate::problem_kit::listing::Dialect;
use crate::problem_kit::{Setup, Variant};
use crate::problems::{CATALOG, QUEENS, SUDOKU};
use crate::run::{Board, Kind, Kinds, Part};
use crate::sudoku::library;
use crate::tui::screens::practice::{Exercise, ProblemPicker};
use crate::tui::screens::tour::FOUR_QUEENS;
use crate::tui::screens::{EditorOpening, OwnCode, Player, Reply, TourScreen};
use crate::values::command_line;
use crate::words::t;

/// The preview looks this far for an answer to show.
const PREVIEW_STEPS: u64 = 10_000;
/// An answer of fewer choices, such as the empty subset, makes a dull preview.
const LEAST_PREVIEW_DEPTH: usize = 2;

pub enum MenuEntry {
    /// The same as N-Queens among the problems, but first.
    WatchQueens(Setup),
    TypeSudoku,
    Learn,
    Puzzles,
    Practice(Exercise),
    OwnCode,
    /// With its standard example, or the input that the user last gave it here.
    Problem(Setup),
}

impl MenuEntry {
    pub fn all() -> Vec<Self> {
        let mut entries = Vec::new();
        entries.extend(Setup::example(&QUEENS, Variant::default()).map(Self::WatchQueens));
        entries.extend([Self::TypeSudoku, Self::Learn]);
        entries.extend([
            Self::Puzzles,
            Self::Practice(Exercise::Quiz),
            Self::Practice(Exercise::FindBug),
            Self::OwnCode,
        ]);
        entries.extend(CATALOG.iter().flat_map(|spec| Setup::example(spec, Variant::default())).map(Self::Problem));
        entries
    }

    pub fn problem(&self) -> Option<&Setup> {
        match self {
            Self::WatchQueens(setup) | Self::Problem(setup) => Some(setup),
            _ => None,
        }
    }

    /// Its problem, if that takes its input as a line of text.
    pub fn problem_with_input(&self) -> Option<&Setup> {
        self.problem().filter(|setup| setup.puzzle().is_none())
    }

    /// The heading that it is listed under.
    pub fn group(&self) -> String {
        match self {
            Self::WatchQueens(_) | Self::TypeSudoku | Self::Learn => t!("menu-start-here"),
            Self::Puzzles | Self::Practice(_) | Self::OwnCode => t!("menu-your-turn"),
            Self::Problem(setup) => setup.spec.family.title(),
        }
    }

    pub fn title(&self) -> String {
        match self {
            Self::WatchQueens(_) => t!("menu-queens"),
            Self::TypeSudoku => t!("menu-sudoku"),
            Self::Learn => t!("tour-row"),
            Self::Puzzles => t!("menu-puzzles"),
            Self::Practice(exercise) => exercise.title(),
            Self::OwnCode => t!("own-menu-row"),
            Self::Problem(setup) => setup.spec.title(),
        }
    }

    pub fn about(&self) -> String {
        match self {
            Self::WatchQueens(_) => t!("menu-queens-about"),
            Self::TypeSudoku => t!("menu-sudoku-about"),
            Self::Learn => t!("tour-about"),
            Self::Puzzles => t!("menu-puzzles-about", count = library::names().len()),
            Self::Practice(Exercise::Quiz) => t!("practice-about"),
            Self::Practice(Exercise::FindBug) => t!("hunt-about"),
            Self::OwnCode => t!("own-about"),
            Self::Problem(setup) => setup.spec.about(),
        }
    }

    /// What to type after the program's name to open it.
    pub fn command(&self) -> String {
        match self {
            Self::Problem(setup) if setup.puzzle().is_some() => setup.spec.name.into(),
            Self::WatchQueens(setup) | Self::Problem(setup) => {
                let arguments = setup.input.arguments(setup.spec);
                let words = [setup.spec.name].into_iter().chain(arguments.iter().map(String::as_str));
                command_line(words)
            }
            Self::TypeSudoku => "sudoku".into(),
            Self::Learn => "learn".into(),
            Self::Puzzles => "sudoku expert".into(),
            Self::Practice(Exercise::Quiz) => "practice queens 4".into(),
            Self::Practice(Exercise::FindBug) => "practice queens --find-bug".into(),
            Self::OwnCode => command_line([&format!("mine.{}", Dialect::default().extension()), "nums = [1,2,2]"]),
        }
    }

    pub fn preview(&self) -> Board {
        let setup = match self {
            Self::WatchQueens(setup) | Self::Problem(setup) => Some(setup.clone()),
            Self::TypeSudoku => Setup::example(&SUDOKU, Variant::default()).ok(),
            Self::Puzzles => library::find("expert").map(|grid| Setup::of_puzzle(&SUDOKU, grid)),
            Self::Learn | Self::Practice(_) => FOUR_QUEENS.setup().ok(),
            Self::OwnCode => None,
        };
        setup.as_ref().and_then(preview_of).unwrap_or_default()
    }

    pub fn open(&self) -> Reply {
        match self {
            Self::TypeSudoku => Reply::Edit(EditorOpening { is_for_typing: true, ..EditorOpening::default() }),
            Self::Problem(setup) if setup.puzzle().is_some() => Reply::Edit(EditorOpening::default()),
            Self::WatchQueens(setup) | Self::Problem(setup) => {
                Reply::open(Player::new(setup.clone(), Playback::default()))
            }
            Self::Learn => Reply::open(TourScreen::new()),
            Self::Puzzles => Reply::Edit(EditorOpening::library()),
            Self::Practice(exercise) => {
                Reply::open(FOUR_QUEENS.setup().map(|first| ProblemPicker::new(*exercise, first)))
            }
            Self::OwnCode => Reply::Open(Box::new(OwnCode::ask_for_file())),
        }
    }

    pub fn passes(&self, filter: &str) -> bool {
        let mut words = vec![self.group(), self.title()];
        match self {
            Self::Problem(Setup { spec, .. }) => {
                words.push(spec.name.into());
                words.extend(spec.leetcode.iter().map(|(number, _)| number.to_string()));
            }
            Self::Puzzles => words.extend(library::names()),
            _ => {}
        }
        let words = words.join(" ").to_lowercase();
        filter.to_lowercase().split_whitespace().all(|word| words.contains(word))
    }
}

/// A puzzle as it is given, and any other problem at an early answer.
fn preview_of(setup: &Setup) -> Option<Board> {
    let mut run = setup.watch().ok()?;
    if setup.puzzle().is_none() {
        while run.position().depth() < LEAST_PREVIEW_DEPTH && run.step() < PREVIEW_STEPS && !run.is_finished() {
            run.advance(PREVIEW_STEPS, Kinds::of([Kind::Solution]));
        }
    }
    let mut board = run.board();
    // Without its numbers, a chessboard may be drawn larger.
    if let Some(Part::Squares(squares)) = board.first_mut()
        && squares.is_chessboard()
    {
        squares.numbered_from = None;
    }
    Some(board)
}

//! The rows of the menu: what each says of itself, and what it opens.

use crate::debugger::Playback;
use crate::problem_kit::{Setup, Variant};
use crate::problems::{CATALOG, SUDOKU};
use crate::run::{Board, Kind, Kinds};
use crate::sudoku::library::{self, BuiltInPuzzle};
use crate::tui::screens::practice::{Exercise, ProblemPicker};
use crate::tui::screens::tour::QUEENS;
use crate::tui::screens::{EditorOpening, Player, Reply, TourScreen};
use crate::words::t;

/// The preview looks this far for an answer to show.
const PREVIEW_STEPS: u64 = 10_000;

pub enum MenuEntry {
    Learn,
    Practice(Exercise),
    OwnCode,
    /// With its standard example, or the input that the user last gave it here.
    Problem(Setup),
    Puzzle(Box<BuiltInPuzzle>),
}

impl MenuEntry {
    pub fn all() -> Vec<Self> {
        let examples = CATALOG.iter().filter_map(|spec| Setup::example(spec, Variant::default()).ok());
        let puzzles = library::all().into_iter().map(|puzzle| Self::Puzzle(puzzle.into()));
        let first = [Self::Learn, Self::Practice(Exercise::Quiz), Self::Practice(Exercise::FindBug), Self::OwnCode];
        first.into_iter().chain(examples.map(Self::Problem)).chain(puzzles).collect()
    }

    pub fn problem(&self) -> Option<&Setup> {
        if let Self::Problem(setup) = self { Some(setup) } else { None }
    }

    /// The group that it is listed in, and its own title.
    pub fn heading(&self) -> (String, String) {
        match self {
            Self::Learn => (t!("practice-group"), t!("tour-row")),
            Self::Practice(exercise) => (t!("practice-group"), exercise.title()),
            Self::OwnCode => (t!("own-title"), t!("own-menu-row")),
            Self::Problem(setup) => (setup.spec.family.title(), setup.spec.title()),
            Self::Puzzle(puzzle) => (t!("menu-puzzles"), puzzle.name.clone()),
        }
    }

    pub fn about(&self) -> String {
        match self {
            Self::Learn => t!("tour-about"),
            Self::Practice(Exercise::Quiz) => t!("practice-about"),
            Self::Practice(Exercise::FindBug) => t!("hunt-about"),
            Self::OwnCode => t!("own-about"),
            Self::Problem(setup) => setup.spec.about(),
            Self::Puzzle(puzzle) => puzzle.description.clone(),
        }
    }

    /// What to type after the program's name to open it.
    pub fn command(&self) -> String {
        match self {
            Self::Problem(setup) if setup.puzzle().is_some() => setup.spec.name.into(),
            Self::Problem(setup) => {
                let arguments = setup.input.arguments(setup.spec);
                let words = [setup.spec.name].into_iter().chain(arguments.iter().map(String::as_str));
                shlex::try_join(words).unwrap_or_default()
            }
            Self::Learn => "learn".into(),
            Self::Practice(Exercise::Quiz) => "practice queens 4".into(),
            Self::Practice(Exercise::FindBug) => "practice queens --find-bug".into(),
            Self::OwnCode => "mine.py 'nums = [1,2,2]'".into(),
            Self::Puzzle(puzzle) => format!("sudoku {}", puzzle.name),
        }
    }

    /// A puzzle as it is given, and any other problem at an early answer.
    pub fn board(&self) -> Board {
        let setup = match self {
            Self::Learn | Self::Practice(_) if let Ok(queens) = QUEENS.setup() => &queens.clone(),
            Self::Learn | Self::Practice(_) | Self::OwnCode => return Board::new(),
            Self::Problem(setup) => setup,
            Self::Puzzle(puzzle) => &Setup::of_puzzle(&SUDOKU, puzzle.grid.clone()),
        };
        let Ok(mut run) = setup.start() else { return Board::new() };
        let answers = Kinds::of([Kind::Solution]);
        while setup.puzzle().is_none() && run.walk.depth() < 2 && run.advance(PREVIEW_STEPS, answers) {}
        run.board()
    }

    pub fn open(&self) -> Reply {
        match self {
            Self::Problem(setup) if setup.puzzle().is_some() => Reply::Edit(EditorOpening::default()),
            Self::Problem(setup) => Player::new(setup.clone(), Playback::default())
                .map_or(Reply::Stay, |player| Reply::Watch(player.into())),
            Self::Learn => Reply::study(TourScreen::new()),
            Self::Practice(exercise) => Reply::study(QUEENS.setup().map(|first| ProblemPicker::new(*exercise, first))),
            Self::OwnCode => Reply::OpenOwnCode,
            Self::Puzzle(puzzle) => Reply::Edit(EditorOpening::of(puzzle.grid.clone())),
        }
    }

    pub fn passes(&self, filter: &str) -> bool {
        let (group, title) = self.heading();
        let mut words = vec![group, title];
        if let Some(Setup { spec, .. }) = self.problem() {
            words.extend(spec.leetcode.iter().map(|(number, _)| number.to_string()).chain([spec.name.into()]));
        }
        let words = words.join(" ").to_lowercase();
        filter.to_lowercase().split_whitespace().all(|word| words.contains(word))
    }
}

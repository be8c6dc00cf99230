//! The one table of keys. Dispatch, the footer, the help and `docs/keys.md` all come from it.

use crossterm::event::KeyCode::{BackTab, Backspace, Delete, Down, End, Enter, Esc, Home, Left};
use crossterm::event::KeyCode::{PageDown, PageUp, Right, Tab, Up};
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use self::Key::{Char, Code, Ctrl};
pub use crate::run::Direction;
use crate::run::Direction::{Back, Forward};
use crate::sudoku::Shift::{Pull, Push};
use crate::words::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Code(KeyCode),
    /// `1`–`9`, and `A`–`G` in either case.
    Digit,
    /// The keys from this one to `9`.
    NumbersFrom(char),
}

/// What a key asks for. Each screen gives it a meaning of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Help,
    Escape,
    Quit,
    Suspend,

    Run,
    Step(Direction),
    Speed(Direction),
    Reverse,
    Solution(Direction),
    Backtrack(Direction),
    Over(Direction),
    Out(Direction),
    Why,
    NextChange,
    Helpers,
    BoardVariable,
    FailingInput,
    Extreme(Direction),
    GoTo,
    SetBreakpoint,
    Breakpoint(Direction),
    Parting,
    Choose(Direction),
    Across(Direction),
    Page(Direction),
    Confirm,
    Fold,
    Rejections,
    Panel(Direction),
    Zoom,
    Heat,
    Syntax,
    About,
    Variant,
    Race,
    Edit,
    Copy,
    Save,

    Write,
    Skip,
    RubOut(Direction),
    History(Direction),
    Reveal,
    Shift(crate::sudoku::Shift),
    NextTypo,
    Repair,
    Solve,
    Hint,
    Pencil,
    Candidates,
    WatchOwn,
    Guess,
    TakeBack,
    RevealCell,
    Queen,
    Grow(Direction),
    NewPuzzle,
    OtherSize,
    Clear,
    Open,
    Filter,

    Again,
    FindBug,
}

impl Action {
    /// It changes the step or the pace, and nothing else.
    pub fn moves_the_run(self) -> bool {
        use Action::*;
        matches!(self, Run | Step(_) | Speed(_) | Solution(_) | Backtrack(_) | Over(_) | Out(_) | Why | Extreme(_))
    }
}

/// One line of the help. A key whose action came earlier in the line is an alternative, shown in brackets.
pub struct KeyBinding {
    pub keys: &'static [(Key, Action)],
    /// The message `key-ID` describes it, and `hint-ID` names it in a footer.
    pub id: &'static str,
}

macro_rules! table {
    ($($id:literal: $($key:expr => $action:expr),+;)*) => {
        &[$(KeyBinding { id: $id, keys: &[$(($key, { use Action::*; $action })),+] }),*]
    };
}

pub type Table = &'static [KeyBinding];

pub const EVERYWHERE: Table = table! {
    "help": Char('?') => Help;
    "escape": Code(Esc) => Escape;
    "quit": Char('q') => Quit, Ctrl('c') => Quit;
    "suspend": Ctrl('z') => Suspend;
};

/// The keys of anything that plays: the player and the race.
pub const PLAYING: Table = table! {
    "run": Char(' ') => Run;
    "step": Code(Left) => Step(Back), Code(Right) => Step(Forward), Char('h') => Step(Back), Char('l') => Step(Forward);
    "speed": Char('+') => Speed(Forward), Char('-') => Speed(Back), Char('=') => Speed(Forward);
    "ends": Code(Home) => Extreme(Back), Code(End) => Extreme(Forward);
};

pub const PLAYER: Table = table! {
    "reverse": Char('r') => Reverse;
    "solution": Char('n') => Solution(Forward), Char('N') => Solution(Back);
    "backtrack": Char('b') => Backtrack(Forward), Char('B') => Backtrack(Back);
    "over": Char('o') => Over(Forward), Char('O') => Over(Back);
    "out": Char('u') => Out(Forward), Char('U') => Out(Back);
    "why": Char('w') => Why;
    "go-to": Char('g') => GoTo;
    "set-breakpoint": Char('x') => SetBreakpoint;
    "breakpoint": Char('c') => Breakpoint(Forward), Char('C') => Breakpoint(Back);
    "parting": Char('d') => Parting;
    "panel": Code(Tab) => Panel(Forward), Code(BackTab) => Panel(Back);
    "zoom": Char('z') => Zoom;
    "choose": Code(Up) => Choose(Back), Code(Down) => Choose(Forward), Char('k') => Choose(Back), Char('j') => Choose(Forward);
    "across": Char('[') => Across(Back), Char(']') => Across(Forward);
    "page": Code(PageUp) => Page(Back), Code(PageDown) => Page(Forward);
    "go-there": Code(Enter) => Confirm;
    "fold": Char('f') => Fold;
    "rejections": Char('X') => Rejections;
    "heat": Char('m') => Heat;
    "syntax": Char('p') => Syntax;
    "about": Char('i') => About;
    "variant": Char('s') => Variant;
    "race": Char('v') => Race;
    "edit": Char('e') => Edit;
    "copy-command": Char('y') => Copy;
    "export": Ctrl('s') => Save;
};

/// The player's further keys for a user's own code.
pub const PROGRAM: Table = table! {
    "helpers": Char('a') => Helpers;
    "board-variable": Char('t') => BoardVariable;
    "next-change": Char('W') => NextChange;
    "failing-input": Char('D') => FailingInput;
};

pub const EDITOR: Table = table! {
    "write": Key::Digit => Write;
    "skip": Char('0') => Skip, Char('.') => Skip, Char(' ') => Skip;
    "move-across": Code(Left) => Across(Back), Code(Right) => Across(Forward), Char('h') => Across(Back), Char('l') => Across(Forward);
    "move-down": Code(Up) => Choose(Back), Code(Down) => Choose(Forward), Char('k') => Choose(Back), Char('j') => Choose(Forward);
    "move-ends": Code(Home) => Extreme(Back), Code(End) => Extreme(Forward);
    "rub-out": Code(Backspace) => RubOut(Back), Code(Delete) => RubOut(Forward);
    "shift": Char('>') => Shift(Push), Char('<') => Shift(Pull), Code(KeyCode::Insert) => Shift(Push);
    "history": Char('u') => History(Back), Char('U') => History(Forward);
    "watch": Code(Enter) => Confirm;
    "watch-own": Char('w') => WatchOwn;
    "solve": Code(Tab) => Solve;
    "hint": Char('i') => Hint;
    "guess": Char('[') => Guess;
    "take-back": Char(']') => TakeBack;
    "pencil": Char('m') => Pencil;
    "candidates": Char('p') => Candidates;
    "reveal": Char('v') => Reveal;
    "reveal-cell": Char('V') => RevealCell;
    "next-typo": Char('t') => NextTypo;
    "repair": Char('r') => Repair;
    "new-puzzle": Char('n') => NewPuzzle;
    "resize": Char('s') => OtherSize;
    "clear": Char('x') => Clear;
    "copy-line": Char('y') => Copy;
    "save": Ctrl('s') => Save;
    "open": Ctrl('o') => Open;
};

pub const QUEENS_BY_HAND: Table = table! {
    "move-across": Code(Left) => Across(Back), Code(Right) => Across(Forward), Char('h') => Across(Back), Char('l') => Across(Forward);
    "move-down": Code(Up) => Choose(Back), Code(Down) => Choose(Forward), Char('k') => Choose(Back), Char('j') => Choose(Forward);
    "queen": Char(' ') => Queen;
    "lift": Code(Delete) => RubOut(Forward), Code(Backspace) => RubOut(Forward);
    "clear-queens": Char('c') => Clear;
    "board-size": Key::NumbersFrom('0') => Write;
    "grow": Char('+') => Grow(Forward), Char('-') => Grow(Back), Char('=') => Grow(Forward);
    "as-text": Char('e') => Edit;
    "search-on": Code(Enter) => Confirm;
};

/// The keys of the menu, and of any list to choose from.
pub const LIST: Table = table! {
    "list-move": Code(Up) => Choose(Back), Code(Down) => Choose(Forward), Char('k') => Choose(Back), Char('j') => Choose(Forward);
    "list-page": Code(PageUp) => Page(Back), Code(PageDown) => Page(Forward);
    "list-ends": Code(Home) => Extreme(Back), Code(End) => Extreme(Forward);
    "list-open": Code(Enter) => Confirm;
};

pub const MENU: Table = table! {
    "set-input": Code(Tab) => Edit;
    "filter": Char('/') => Filter;
};

pub const TOUR: Table = table! {
    "tour-next": Code(Enter) => Confirm;
    "tour-back": Code(Backspace) => History(Back);
    "tour-chapter": Code(PageDown) => Page(Forward), Code(PageUp) => Page(Back);
};

pub const QUIZ: Table = table! {
    "quiz-answer": Key::NumbersFrom('1') => Write;
    "quiz-choose": Code(Up) => Choose(Back), Code(Down) => Choose(Forward), Char('k') => Choose(Back), Char('j') => Choose(Forward);
    "quiz-go-on": Code(Enter) => Confirm, Char(' ') => Confirm;
    "other-panel": Code(Tab) => Panel(Forward), Code(BackTab) => Panel(Back);
    "again": Char('r') => Again;
    "to-hunt": Char('f') => FindBug;
};

pub const HUNT: Table = table! {
    "hunt-choose": Code(Up) => Choose(Back), Code(Down) => Choose(Forward), Char('k') => Choose(Back), Char('j') => Choose(Forward);
    "hunt-pick": Code(Enter) => Confirm;
    "other-panel": Code(Tab) => Panel(Forward), Code(BackTab) => Panel(Back);
    "solution": Char('n') => Solution(Forward), Char('N') => Solution(Back);
    "backtrack": Char('b') => Backtrack(Forward), Char('B') => Backtrack(Back);
    "again": Char('r') => Again;
};

impl Key {
    fn is(self, event: KeyEvent) -> bool {
        match (self, event.code, event.modifiers) {
            (Char(key), KeyCode::Char(typed), KeyModifiers::NONE) => key == typed,
            (Ctrl(key), KeyCode::Char(typed), KeyModifiers::CONTROL) => key == typed,
            (Key::Digit, KeyCode::Char(typed), KeyModifiers::NONE) => typed != '0' && typed.is_digit(17),
            (Key::NumbersFrom(first), KeyCode::Char(typed), KeyModifiers::NONE) => (first..='9').contains(&typed),
            (Code(code), pressed, KeyModifiers::NONE) => code == pressed,
            _ => false,
        }
    }

    fn name(self) -> String {
        match self {
            Char(' ') => "Space".into(),
            Char(key) => key.into(),
            Ctrl(key) => format!("Ctrl-{}", key.to_ascii_uppercase()),
            Key::Digit => "1-9 A-G".into(),
            Key::NumbersFrom(first) => format!("{first}-9"),
            Code(Left) => "←".into(),
            Code(Right) => "→".into(),
            Code(Up) => "↑".into(),
            Code(Down) => "↓".into(),
            Code(BackTab) => "Shift-Tab".into(),
            Code(PageUp) => "PgUp".into(),
            Code(PageDown) => "PgDn".into(),
            Code(code) => format!("{code:?}"),
        }
    }
}

impl KeyBinding {
    /// The names of the main keys, and of the alternatives.
    fn names(&self) -> (Vec<String>, Vec<String>) {
        let mut main = Vec::new();
        let mut alternatives = Vec::new();
        for (index, (key, action)) in self.keys.iter().enumerate() {
            if self.keys[..index].iter().any(|(_, earlier)| earlier == action) {
                alternatives.push(key.name());
            } else {
                main.push(key.name());
            }
        }
        (main, alternatives)
    }

    /// All its keys, and what they do.
    pub fn help(&self) -> (String, String) {
        let (main, others) = self.names();
        let others = if others.is_empty() { String::new() } else { format!(" ({})", others.join(" ")) };
        (main.join(" ") + &others, t!(&format!("key-{}", self.id)))
    }
}

pub fn action(tables: &[Table], event: KeyEvent) -> Option<Action> {
    let mut keys = tables.iter().copied().flatten().flat_map(|binding| binding.keys);
    keys.find(|(key, _)| key.is(event)).map(|&(_, action)| action)
}

/// The main key of one of the player's actions.
pub fn name_of(wanted: Action) -> String {
    let mut keys = [PLAYING, PLAYER].into_iter().flatten().flat_map(|binding| binding.keys);
    keys.find(|&&(_, action)| action == wanted).map(|(key, _)| key.name()).unwrap_or_default()
}

/// For a footer: a binding's keys at their shortest, and a word or two. `run/pause` is the keys of `run` with the
/// word of `pause`.
pub fn hint(id: &str) -> (String, String) {
    let (id, word) = id.split_once('/').unwrap_or((id, id));
    (short_names(id).concat(), t!(&format!("hint-{word}")))
}

const ALL_TABLES: [Table; 11] =
    [EVERYWHERE, PLAYING, PLAYER, PROGRAM, EDITOR, QUEENS_BY_HAND, LIST, MENU, TOUR, QUIZ, HUNT];

/// The id of the binding that a hint such as `run/pause` is for.
pub fn binding_of_hint(hint: &str) -> &str {
    hint.split_once('/').map_or(hint, |(id, _)| id)
}

/// A binding's keys at their shortest.
pub fn short_names(id: &str) -> Vec<String> {
    let binding = ALL_TABLES.into_iter().flatten().find(|known| known.id == id);
    let mut names = binding.map(|binding| binding.names().0).unwrap_or_default();
    if names.iter().any(|name| name.chars().any(char::is_alphabetic)) {
        names.truncate(1);
    }
    names
}

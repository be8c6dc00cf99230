use super::*;
use crate::problem_kit::listing::Dialect;
use crate::problem_kit::{Arguments, Setup, Variant};
use crate::problems::{self, CATALOG};
use crate::run::{Kinds, Part};
use crate::words::SpokenLanguage;
use crate::words::tests::SPOKEN;

fn setup(name: &str, arguments: &[&str]) -> Setup {
    let spec = problems::find(name, &[]).unwrap();
    let input = Arguments::from_arguments(spec, arguments).unwrap();
    Setup { input, ..Setup::example(spec, Variant::default()).unwrap() }
}

/// What the search really does next.
fn truth(quiz: &Quiz) -> Decision {
    let mut run = dyn_clone::clone_box(quiz.run());
    run.advance(u64::MAX, Kinds::ALL);
    Decision::of_step(&*run).unwrap()
}

/// Plays to the end. `before` may give wrong answers first. Returns the steps at which it asked.
fn play(quiz: &mut Quiz, mut before: impl FnMut(&mut Quiz)) -> Vec<u64> {
    let mut steps = Vec::new();
    while quiz.stage != Stage::Over {
        if quiz.stage == Stage::Asking {
            steps.push(quiz.run().step());
            before(quiz);
            quiz.answer(truth(quiz));
            assert!(matches!(quiz.feedback, Feedback::Right(_)), "{:?}", quiz.feedback);
        }
        quiz.go_on();
    }
    steps
}

#[test]
fn every_problem_can_be_played_to_a_full_score_in_every_way() {
    for spec in CATALOG {
        let example = Setup::example(spec, Variant::default()).unwrap();
        for setup in example.sound_variants().into_iter().map(|variant| example.with(variant)) {
            let mut quiz = Quiz::new(&setup, 1).unwrap();
            let promised = quiz.length;
            let asked = play(&mut quiz, |_| {}).len();
            assert_eq!((quiz.score(), promised), ((asked, asked), asked), "{}", setup.title());
            assert!((3..=36).contains(&asked), "{}: {asked}", setup.title());
        }
    }
}

#[test]
fn every_wrong_answer_gets_a_reason_and_another_try_in_either_language() {
    for (spec, language) in CATALOG.iter().flat_map(|spec| SpokenLanguage::ALL.map(|language| (spec, language))) {
        SPOKEN.set(Some(language));
        let mut quiz = Quiz::new(&Setup::example(spec, Variant::default()).unwrap(), 2).unwrap();
        let asked = play(&mut quiz, |quiz| {
            let step = quiz.run().step();
            let question = quiz.question();
            let truth = truth(quiz);
            for wrong in quiz.tallies.clone().iter().map(|tally| tally.decision).filter(|&said| said != truth) {
                quiz.answer(wrong);
                assert!(matches!(quiz.feedback, Feedback::Wrong(_) | Feedback::Close(_)), "{}", wrong.name());
                assert_eq!((quiz.run().step(), quiz.question()), (step, question.clone()));
            }
        });
        assert_eq!(quiz.score(), (0, asked.len()), "{}", spec.name);
        assert!(asked.len() <= 40, "{}: {}", spec.name, asked.len());
    }
}

#[test]
fn four_queens_skips_what_is_known_and_reaches_an_answer() {
    let steps = |seed| play(&mut Quiz::new(&setup("queens", &["4"]), seed).unwrap(), |_| {});
    assert_eq!(steps(1)[..9], [1, 3, 4, 5, 7, 8, 9, 10, 11]);
    assert!(steps(1).contains(&43) && steps(1).len() < 25, "{:?}", steps(1));
    assert!([13, 44].iter().all(|after| steps(1).contains(after)), "{:?}", steps(1));
    assert_eq!(steps(1), steps(1));
    assert!((2..9).any(|seed| steps(seed) != steps(1)));
}

#[test]
fn a_later_reason_costs_nothing_since_it_may_hold_too() {
    let mut quiz = Quiz::new(&setup("queens", &["4"]), 1).unwrap();
    let [column, diagonal] = ["column", "diagonal"].map(Decision::Reject);
    [Decision::Place, diagonal, column].into_iter().for_each(|said| quiz.answer(said));
    assert_eq!(quiz.score(), (2, 2));
    [column, diagonal].into_iter().for_each(|said| quiz.answer(said));
    assert_eq!(quiz.score(), (2, 3));
    assert_eq!(quiz.tallies[2].first_missed_at, Some(5));
}

#[test]
fn the_board_asks_about_the_next_square_and_explains_a_wrong_answer() {
    let mut quiz = Quiz::new(&setup("queens", &["4"]), 1).unwrap();
    let square = |quiz: &Quiz| quiz.board().iter().flat_map(Part::cells).nth(4).unwrap().text().to_owned();
    quiz.answer(Decision::Place);
    assert_eq!(square(&quiz), "?");
    quiz.answer(Decision::Place);
    assert_eq!(square(&quiz), "✗");
    let quiz = Quiz::new(&setup("permutations", &["[7,8]"]), 1).unwrap();
    assert_eq!(quiz.board()[0].cells()[0].text(), "7?");
}

#[test]
fn every_bug_can_be_hunted_and_nothing_gives_it_away() {
    for spec in CATALOG {
        for (seed, bug) in (0..).zip(spec.bugs) {
            let mut hunt = BugHunt::new(spec, None, seed).unwrap();
            let case = format!("{} {}", spec.name, bug.name);
            assert_eq!(hunt.setup.variant.bug, Some(bug.name), "{case}");
            assert!(hunt.returned.iter().chain(&hunt.comparison.right).any(|(_, flaw)| flaw.is_some()), "{case}");

            let sound = crate::problem_kit::listing::Listing::of(&hunt.setup.with(Variant::default()), Dialect::Python);
            for line in &hunt.listing.lines {
                let is_new_comment = line.text.contains('#') && sound.lines.iter().all(|own| own.text != line.text);
                assert!(!line.faulty && !is_new_comment, "{case}: {}", line.text);
            }
            let mut run = hunt.setup.watch().unwrap();
            for step in 0..200 {
                run.advance(step, Kinds::NONE);
                assert!(!BugHunt::sentence(&*run).contains("bug"), "{case}");
            }
            // The first line that differs from the right code is the wrong one, or follows the gap.
            let differs = hunt.listing.lines.iter().zip(&sound.lines).position(|(a, b)| a.text != b.text).unwrap();
            assert!(!hunt.pick(0) && hunt.pick(differs), "{case}");
        }
    }
}

#[test]
fn a_hunt_that_cannot_be_had_says_why() {
    let refusal = |name, arguments: &[&str]| {
        let setup = setup(name, arguments);
        BugHunt::new(setup.spec, Some(&setup.input), 0).err().unwrap().0
    };
    assert!(refusal("parentheses", &["2"]).contains("parentheses has no classic bug"));
    assert!(refusal("queens", &["3"]).contains("no harm"));
    assert!(refusal("queens", &["30"]).contains("1,000,000 steps"));
}

#[test]
fn hunting_on_finds_each_bug_once_and_shows_a_short_repair() {
    let all: usize = CATALOG.iter().map(|spec| spec.bugs.len()).sum();
    let mut hunt = BugHunt::new(&crate::problems::QUEENS, None, 0).unwrap();
    let mut seen = std::collections::HashSet::new();
    let mut long = Vec::new();
    loop {
        let name = (hunt.setup.spec.name, hunt.setup.variant.bug);
        assert!(seen.insert(name), "{name:?} came twice");
        if !(1..=6).contains(&hunt.repair().len()) {
            long.push(format!("{name:?}: {:?}", hunt.repair()));
        }
        if hunt.completes().is_some() {
            break;
        }
        hunt = hunt.next().unwrap();
    }
    assert_eq!(hunt.completes(), Some(all));
    assert!(long.is_empty(), "{}", long.join("\n"));
}

#[test]
fn the_repair_of_a_missing_return_is_that_line_alone() {
    let sudoku = &crate::problems::SUDOKU;
    let repair_of = |name| {
        let seed = sudoku.bugs.iter().position(|bug| bug.name == name).unwrap() as u64;
        let trimmed = |line| match line {
            RepairLine::Added(text) => format!("+{}", text.trim()),
            RepairLine::Removed(text) => format!("-{}", text.trim()),
        };
        BugHunt::new(sudoku, None, seed).unwrap().repair().into_iter().map(trimmed).collect::<Vec<_>>()
    };
    assert_eq!(repair_of("no-return-false"), ["+return False"]);
    assert_eq!(repair_of("ignore-result"), ["-backtrack()", "+if backtrack():", "+return True"]);
}

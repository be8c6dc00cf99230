//! Finding the answers in what a run gave back.

use std::collections::HashSet;

use serde_json::{Value as Json, json};

use super::printed::{self, Piece, sentences};
use super::solved::{Solved, key_of};
use crate::check::exam::{Input, Outcome};
use crate::problem_kit::exam::{Asked, Notation, items_of};

/// Where a result is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// A whole program returns all that it printed.
    Returned,
    Printed,
    /// The one after the last is the variable in which the function collects its result.
    Argument(usize),
}

impl Channel {
    pub fn value_in(self, input: &Input, outcome: &Outcome) -> Json {
        match self {
            // A function that returns nothing is said to return the list that it changed.
            Self::Returned if outcome.returned.is_array() && outcome.arguments.contains(&outcome.returned) => {
                Json::Null
            }
            Self::Returned => outcome.returned.clone(),
            Self::Printed => json!(outcome.printed),
            Self::Argument(index) => match outcome.arguments.get(index) {
                Some(value) if input.arguments().get(index) != Some(value) => value.clone(),
                _ => Json::Null,
            },
        }
    }
}

/// The answers that a value holds, in one notation.
#[derive(Clone, Default)]
pub struct Found {
    pub answers: Vec<Json>,
    /// The items of a list that look like no answer.
    pub unreadable: Vec<Json>,
    pub packing: Packing,
}

/// How a value holds its answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Packing {
    /// As text, or not at all.
    #[default]
    Loose,
    /// The value is itself one answer.
    Alone,
    InAList,
}

impl Found {
    pub fn of(value: &Json, notation: &Notation, solved: &Solved) -> Self {
        if let Json::String(text) = value {
            return Self { answers: in_text(text, notation, solved), ..Self::default() };
        }
        if !solved.has_answer() && stands_for_no_answer(value) {
            return Self { packing: Packing::InAList, ..Self::default() };
        }
        let may_be_alone = solved.form.may_give.contains(&Asked::One) && *value != json!([]);
        if may_be_alone && let Some(answer) = (notation.read)(&solved.question, value) {
            return Self { answers: vec![answer], unreadable: Vec::new(), packing: Packing::Alone };
        }
        let mut found = Self::default();
        for item in value.as_array().into_iter().flatten() {
            found.packing = Packing::InAList;
            match in_item(item, notation, solved) {
                Some(answer) => found.answers.push(answer),
                None => found.unreadable.push(item.clone()),
            }
        }
        found
    }
}

/// Some judges ask for `["-1"]` in the place of an empty list.
fn stands_for_no_answer(value: &Json) -> bool {
    match value.as_array().map(Vec::as_slice) {
        Some([Json::String(only)]) => sentences::denies(only),
        Some([only]) => *only == -1,
        _ => false,
    }
}

/// An answer may be saved as it would be printed.
fn in_item(item: &Json, notation: &Notation, solved: &Solved) -> Option<Json> {
    let read = |value: &Json| (notation.read)(&solved.question, value);
    read(item).or_else(|| match &printed::pieces(item.as_str()?, notation, &solved.question)[..] {
        [only] => read(&only.value),
        _ => None,
    })
}

/// A printed answer.
struct Candidate {
    piece: Piece,
    answer: Json,
}

/// Of the pieces with the same words beside them, those with the most right answers are taken for the answers. The
/// others may be headings or an echo of the input, and so count only where they are right.
fn in_text(text: &str, notation: &Notation, solved: &Solved) -> Vec<Json> {
    let echoes = echoes(notation, solved);
    let mut groups: Vec<Vec<Candidate>> = Vec::new();
    let mut doubtful = Vec::new();
    for piece in printed::pieces(text, notation, &solved.question) {
        let Some(answer) = (notation.read)(&solved.question, &piece.value) else { continue };
        let answer = with_digits_parted(answer, &piece, solved);
        if echoes.contains(&answer) || is_empty(&answer) {
            doubtful.push(answer);
            continue;
        }
        match groups.iter_mut().find(|group| group[0].piece.has_same_words(&piece)) {
            Some(group) => group.push(Candidate { piece, answer }),
            None => groups.push(vec![Candidate { piece, answer }]),
        }
    }
    groups.retain(|group| !is_numbering(group));

    let right_in = |group: &[Candidate]| {
        let right = group.iter().filter(|it| solved.is_right(&it.answer));
        right.map(|it| key_of(solved.form, &it.answer)).collect::<HashSet<_>>().len()
    };
    // A trace of the search has the right answers too, among much else.
    let is_all_right = |group: &[Candidate]| right_in(group) == group.len();
    groups.sort_by_cached_key(|group| (right_in(group), group[0].piece.stands_out(), is_all_right(group), group.len()));
    let chosen = groups.pop_if(|group| right_in(group) > 0 || group[0].piece.stands_out()).unwrap_or_default();
    // With no brackets around it, an empty answer cannot be told from a blank line.
    let has_any = !chosen.is_empty() || !doubtful.is_empty();
    if has_any && !chosen.iter().any(|it| it.piece.is_in_brackets) {
        doubtful.extend(solved.answers.iter().find(|answer| is_empty(answer)).cloned());
    }
    doubtful.extend(groups.into_iter().flatten().map(|it| it.answer));

    let mut answers = without_total(chosen, solved);
    let mut keys: Vec<String> = answers.iter().map(|answer| key_of(solved.form, answer)).collect();
    for answer in doubtful {
        let key = key_of(solved.form, &answer);
        if solved.is_right(&answer) && !keys.contains(&key) {
            keys.push(key);
            answers.insert(0, answer);
        }
    }
    answers
}

/// A program may print the answer `[1, 3]` as `13`.
fn with_digits_parted(answer: Json, piece: &Piece, solved: &Solved) -> Json {
    const LEAST_OF_TWO_DIGITS: u64 = 10;
    let Some(number @ LEAST_OF_TWO_DIGITS..) = piece.only_number() else { return answer };
    if !piece.stands_out() || solved.is_right(&answer) {
        return answer;
    }
    let digits = number.to_string();
    let is_printed_so = |right: &&Json| items_of(right).iter().map(Json::to_string).collect::<String>() == digits;
    solved.answers.iter().find(is_printed_so).cloned().unwrap_or(answer)
}

/// What the input, a row of it or one of its numbers would be read as. The 4 of `1 + 3 = 4` is such a number.
fn echoes(notation: &Notation, solved: &Solved) -> Vec<Json> {
    let mut parts = solved.question.givens.clone();
    parts.extend(items_of(&solved.question.givens[0]).into_iter().filter(Json::is_array));
    parts.push(json!(items_of(&solved.question.givens[0])));
    parts.extend(solved.question.numbers().into_iter().map(|number| json!([number])));
    parts.iter().filter_map(|part| (notation.read)(&solved.question, part)).collect()
}

fn is_empty(answer: &Json) -> bool {
    *answer == json!([]) || *answer == ""
}

/// "Solution 1", "Solution 2" and so on.
fn is_numbering(group: &[Candidate]) -> bool {
    let first = &group[0].piece;
    let is_in_heading = first.after == ":" || !(first.before.is_empty() || first.is_in_brackets);
    let counts_up = group.iter().zip(1..).all(|(it, number)| it.piece.only_number() == Some(number));
    is_in_heading && counts_up && group.len() > 1
}

/// The first line or the last may be the number of the answers.
fn without_total(mut group: Vec<Candidate>, solved: &Solved) -> Vec<Json> {
    for index in [group.len().saturating_sub(1), 0] {
        let Some(end) = group.get(index) else { break };
        let is_total = end.piece.only_number() == Some(solved.answers.len() as u64) && !end.piece.is_in_brackets;
        let times = group.iter().filter(|other| other.answer == end.answer).count();
        if is_total && times > solved.times_right(&end.answer) {
            group.remove(index);
            break;
        }
    }
    group.into_iter().map(|it| it.answer).collect()
}

//! One way to take a result, and whether the result is right when it is taken so.

use serde_json::{Value as Json, json};

use super::found::{Channel, Found, Packing};
use super::printed::sentences;
use super::solved::{Solved, key_of};
use crate::check::exam::{Input, Outcome, Symptom, compare_answers};
use crate::problem_kit::exam::{Asked, Notation, Printed};

#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub channel: Channel,
    pub asked: Asked,
    /// Where answers are written out.
    pub notation: Option<&'static Notation>,
}

/// What one run gave, under a reading.
pub struct Judged {
    /// `None` if it is right.
    pub symptom: Option<Symptom>,
    pub found: Found,
    /// It gave an answer, a count above 0 or a yes, be that right or wrong.
    pub shows_something: bool,
}

impl Reading {
    pub fn judge(&self, solved: &Solved, input: &Input, outcome: &Outcome) -> Judged {
        let value = self.channel.value_in(input, outcome);
        let Some(notation) = self.notation else {
            let got = self.bare_result(&value, solved);
            let shows_something = got == true || got.as_u64().is_some_and(|count| count > 0);
            return Judged {
                symptom: difference(solved.expected(self.asked), got),
                found: Found::default(),
                shows_something,
            };
        };
        // What a search that has failed leaves on its board is no answer.
        let is_leftover =
            matches!(self.channel, Channel::Argument(_)) && self.asked == Asked::One && outcome.returned == false;
        let found = if is_leftover { Found::default() } else { Found::of(&value, notation, solved) };
        let lines = sentences::lines_of(value.as_str().unwrap_or_default());
        let symptom = match self.asked {
            Asked::One => judge_one(&found, &value, &lines, solved),
            Asked::SomeAndCount => judge_some(&found, &lines, solved),
            _ if sentences::is_abridged(&lines) => judge_shown(&found, solved),
            _ => judge_all(&found, solved).or_else(|| judge_total(&lines, notation, solved)),
        };
        Judged { symptom, shows_something: !found.answers.is_empty(), found }
    }

    /// A number or a truth value, or else null.
    fn bare_result(&self, value: &Json, solved: &Solved) -> Json {
        match (value, self.asked) {
            (Json::String(text), Asked::Exists) => json!(sentences::yes_or_no(&sentences::lines_of(text))),
            (Json::String(text), _) => number_in_text(text, self.asked, solved),
            (Json::Bool(_), Asked::Exists) => value.clone(),
            (Json::Null, Asked::Exists) if self.channel == Channel::Returned => json!(false),
            (Json::Number(_), Asked::Exists) if *value == 0 || *value == 1 => json!(*value == 1),
            (_, Asked::Exists) => Json::Null,
            (Json::Number(number), _) => number.as_f64().filter(|it| it.fract() == 0.0).map(|it| it as i64).into(),
            // A counter that a function has left as it was.
            (Json::Null, _) if matches!(self.channel, Channel::Argument(_)) => json!(0),
            // The best value with its items, or a counter that is kept in a list.
            (Json::Array(parts), _) => match parts.iter().filter(|part| part.is_number()).collect::<Vec<_>>()[..] {
                [only] => only.clone(),
                _ => Json::Null,
            },
            _ => Json::Null,
        }
    }
}

fn difference(expected: Json, got: Json) -> Option<Symptom> {
    if expected == got { None } else { Some(Symptom::Result { expected, got }) }
}

/// The sentence that gives a number often repeats the input too.
fn number_in_text(text: &str, asked: Asked, solved: &Solved) -> Json {
    let lines = sentences::lines_of(text);
    let mut numbers =
        if asked == Asked::Best { sentences::best_numbers(&lines) } else { sentences::lone_numbers(&lines) };
    let expected = solved.expected(asked);
    if numbers.iter().any(|&number| expected == number) {
        return expected;
    }
    if lines.iter().any(|line| sentences::denies(line)) {
        return json!(0);
    }
    if numbers.len() > 1 {
        numbers.retain(|&number| !solved.question.givens.contains(&json!(number)));
    }
    json!(numbers.last())
}

fn judge_all(found: &Found, solved: &Solved) -> Option<Symptom> {
    if found.packing == Packing::Alone {
        return Some(Symptom::Result { expected: solved.expected(Asked::All), got: found.answers[0].clone() });
    }
    let given = [&found.answers[..], &found.unreadable].concat();
    let key = |answer: &Json| key_of(solved.form, answer);
    if let Some(Symptom::Answers { missing, extra, mut repeated }) = compare_answers(&solved.answers, &given, key) {
        let times_given = |answer: &Json| given.iter().filter(|other| key(other) == key(answer)).count();
        repeated.retain(|answer| solved.times_right(answer) == 1 || times_given(answer) > solved.times_right(answer));
        if !(missing.is_empty() && extra.is_empty() && repeated.is_empty()) {
            return Some(Symptom::Answers { missing, extra, repeated });
        }
    }
    None
}

/// A program that prints every answer may end with their number, which must then be right too.
fn judge_total(lines: &[String], notation: &Notation, solved: &Solved) -> Option<Symptom> {
    let mut stated = sentences::stated_counts(lines, &solved.numbers_of_input());
    stated.extend(lines.last().and_then(|line| bare_total(line, notation, solved)));
    let count = solved.answers.len() as i64;
    // A count may leave out the empty answer.
    let has_empty = solved.times_right(&json!([])) > 0;
    let is_stated_rightly = stated.iter().any(|&number| number == count || (has_empty && number == count - 1));
    if is_stated_rightly { None } else { difference(json!(count), json!(stated.last()?)) }
}

/// A line that is only a number, and can be neither an answer nor the last row of one.
fn bare_total(line: &str, notation: &Notation, solved: &Solved) -> Option<i64> {
    let digits = line.trim();
    let number: i64 = digits.parse().ok()?;
    let is_row = notation.printed_as == Printed::Grid && digits.len() == solved.question.width();
    let is_answer = !Found::of(&json!(digits), notation, solved).answers.is_empty();
    if is_row || is_answer || sentences::denies(line) { None } else { Some(number) }
}

/// For a text that is not meant to hold every answer.
fn judge_shown(found: &Found, solved: &Solved) -> Option<Symptom> {
    match judge_all(found, solved)? {
        Symptom::Answers { extra, repeated, .. } if !(extra.is_empty() && repeated.is_empty()) => {
            Some(Symptom::Answers { missing: Vec::new(), extra, repeated })
        }
        _ => None,
    }
}

/// The answers that are shown must be right, and the last line must count them all.
fn judge_some(found: &Found, lines: &[String], solved: &Solved) -> Option<Symptom> {
    if let Some(symptom) = judge_shown(found, solved) {
        return Some(symptom);
    }
    let last = lines.last().map_or("", String::as_str);
    let got = if found.answers.is_empty() && solved.has_answer() {
        Json::Null
    } else {
        number_in_text(last, Asked::Count, solved)
    };
    difference(solved.expected(Asked::Count), got)
}

/// A program may print its steps, so its last answer is the one that counts.
fn judge_one(found: &Found, value: &Json, lines: &[String], solved: &Solved) -> Option<Symptom> {
    let could_list_all = solved.form.may_give.contains(&Asked::All);
    let has_several = found.answers.iter().any(|answer| *answer != found.answers[0]);
    let claims_to_list_all = found.packing == Packing::InAList && found.unreadable.is_empty()
        || has_several
        || !sentences::stated_counts(lines, &solved.numbers_of_input()).is_empty();
    let is_right = match found.answers.last() {
        _ if could_list_all && claims_to_list_all && solved.is_complete => false,
        Some(answer) => solved.is_right(answer),
        None => !solved.has_answer(),
    };
    let got =
        found.answers.last().cloned().unwrap_or_else(|| if value.is_string() { Json::Null } else { value.clone() });
    if is_right { None } else { Some(Symptom::Result { expected: solved.expected(Asked::One), got }) }
}

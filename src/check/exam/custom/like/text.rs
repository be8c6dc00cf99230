//! What is true of a text in every example.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde_json::json;

use super::lengths::Lengths;
use super::range::{self, span};
use crate::problem_kit::exam::Picker;
use crate::words::t;

pub enum TextShape {
    /// Any letters of an alphabet, inside the marks that every example has at its ends, as `(123)` does.
    Letters { opening: String, closing: String, alphabet: Vec<char>, lengths: Lengths, seen: Vec<String> },
    /// Words with one space between them, each of this shape.
    Words { word: Box<TextShape>, counts: Lengths },
    /// Expressions with matching brackets, whose grammar we cannot know. An example keeps its marks, and gets other letters.
    Expression { examples: Vec<String>, letters: Vec<char>, may_repeat: bool },
    /// Numbers of fixed widths with one mark between them, such as a time or a date.
    Numbers { mark: char, fields: Vec<Field> },
}

pub struct Field {
    width: usize,
    range: RangeInclusive<i64>,
}

impl TextShape {
    pub fn of(texts: &[&str]) -> Self {
        numbers_with_mark(texts)
            .or_else(|| expression(texts))
            .or_else(|| words(texts))
            .unwrap_or_else(|| letters(texts))
    }

    pub fn open_downwards(&mut self) {
        if let Self::Letters { lengths, .. } | Self::Words { counts: lengths, .. } = self {
            lengths.open_downwards();
        }
    }

    pub fn widen(&mut self) {
        match self {
            Self::Letters { lengths, .. } | Self::Words { counts: lengths, .. } => lengths.widen(),
            // A time counts from 0.
            Self::Numbers { mark: ':', fields } => fields.iter_mut().for_each(|it| it.range = 0..=*it.range.end()),
            Self::Numbers { .. } | Self::Expression { .. } => {}
        }
    }

    pub fn describe(&self) -> String {
        match self {
            Self::Letters { alphabet, lengths, .. } => {
                let alphabet = json!(String::from_iter(alphabet)).to_string();
                t!("like-letters", count = lengths.describe(), most = lengths.longest(), alphabet = alphabet)
            }
            Self::Words { word, counts } => {
                t!("like-each", list = t!("like-words", count = counts.describe()), item = word.describe())
            }
            Self::Expression { .. } => t!("like-expression"),
            Self::Numbers { mark, fields } => {
                let parts = fields.iter().map(|field| range::describe(&field.range));
                Vec::from_iter(parts).join(&format!(" {mark} "))
            }
        }
    }

    pub fn allows(&self, text: &str) -> bool {
        match self {
            Self::Letters { opening, closing, alphabet, lengths, .. } => {
                let Some(inside) = text.strip_prefix(opening).and_then(|rest| rest.strip_suffix(closing)) else {
                    return false;
                };
                lengths.allows(inside.chars().count()) && inside.chars().all(|letter| alphabet.contains(&letter))
            }
            Self::Words { word, counts } => {
                counts.allows(text.split(' ').count()) && text.split(' ').all(|it| !it.is_empty() && word.allows(it))
            }
            Self::Expression { examples, letters, may_repeat } => {
                let may_replace =
                    |(new, old): (char, char)| new == old || (old.is_alphabetic() && letters.contains(&new));
                let is_like = |example: &String| {
                    example.len() == text.len() && text.chars().zip(example.chars()).all(may_replace)
                };
                examples.iter().any(is_like) && (*may_repeat || !repeats_a_letter(text))
            }
            Self::Numbers { mark, fields } => {
                let parts: Vec<&str> = text.split(*mark).collect();
                parts.len() == fields.len() && fields.iter().zip(parts).all(|(field, part)| field.allows(part))
            }
        }
    }

    pub fn draw_length(&self, picker: &mut Picker, share: f64) -> usize {
        match self {
            Self::Letters { lengths, .. } | Self::Words { counts: lengths, .. } => lengths.draw(picker, share),
            Self::Expression { .. } | Self::Numbers { .. } => 0,
        }
    }

    pub fn draw(&self, picker: &mut Picker, length: usize) -> String {
        match self {
            Self::Letters { opening, closing, alphabet, seen, .. } => {
                // Random words never match, where those of two arguments often have to.
                let known = Vec::from_iter(seen.iter().filter(|it| it.chars().count() == length));
                if !known.is_empty() && picker.one_in(2) {
                    return format!("{opening}{}{closing}", picker.one_of(&known));
                }
                // Few letters make repeats, on which searches often go wrong.
                let mut letters = picker.shuffled(alphabet);
                letters.truncate(1 + picker.below(2 * alphabet.len() + 1));
                let inside: String = (0..length).map(|_| picker.one_of(&letters)).collect();
                format!("{opening}{inside}{closing}")
            }
            Self::Words { word, .. } => {
                let draw_word = |_| {
                    let length = word.draw_length(picker, 1.0);
                    word.draw(picker, length)
                };
                Vec::from_iter((0..length).map(draw_word)).join(" ")
            }
            Self::Expression { examples, letters, may_repeat } => {
                let example = picker.one_of(examples);
                let mut unused = picker.shuffled(letters);
                let mut new_letter = || if *may_repeat { Some(picker.one_of(letters)) } else { unused.pop() };
                example.chars().filter_map(|old| if old.is_alphabetic() { new_letter() } else { Some(old) }).collect()
            }
            Self::Numbers { mark, fields } => {
                let parts: Vec<String> = fields.iter().map(|field| field.draw(picker)).collect();
                parts.join(&mark.to_string())
            }
        }
    }
}

impl Field {
    /// `None` unless the parts are numbers of one width.
    fn of(parts: &[&str]) -> Option<Self> {
        let numbers: Vec<i64> = parts.iter().map(|part| part.parse().ok()).collect::<Option<_>>()?;
        let field = Self { width: parts.first()?.len(), range: span(&numbers) };
        parts.iter().all(|part| field.allows(part)).then_some(field)
    }

    fn allows(&self, part: &str) -> bool {
        part.len() == self.width && part.parse().is_ok_and(|number| self.range.contains(&number))
    }

    fn draw(&self, picker: &mut Picker) -> String {
        format!("{:0width$}", range::draw(&self.range, picker), width = self.width)
    }
}

fn numbers_with_mark(texts: &[&str]) -> Option<TextShape> {
    let mark = texts.first()?.chars().find(|&letter| matches!(letter, ':' | '/' | '-'))?;
    let rows: Vec<Vec<&str>> = texts.iter().map(|text| text.split(mark).collect()).collect();
    if rows.iter().any(|row| row.len() != rows[0].len()) {
        return None;
    }
    let field_at = |column: usize| Field::of(&rows.iter().map(|row| row[column]).collect::<Vec<_>>());
    Some(TextShape::Numbers { mark, fields: (0..rows[0].len()).map(field_at).collect::<Option<_>>()? })
}

fn expression(texts: &[&str]) -> Option<TextShape> {
    let has_inner_bracket = |text: &&str| text.chars().skip(1).any(|letter| matches!(letter, '(' | '[' | '{'));
    if !texts.iter().any(has_inner_bracket) || !texts.iter().all(|text| has_matching_brackets(text)) {
        return None;
    }
    let letters: BTreeSet<char> = texts.iter().flat_map(|text| text.chars()).filter(|it| it.is_alphabetic()).collect();
    let examples = texts.iter().map(|&text| text.into()).collect();
    let may_repeat = texts.iter().any(|text| repeats_a_letter(text));
    Some(TextShape::Expression { examples, letters: letters.into_iter().collect(), may_repeat })
}

fn words(texts: &[&str]) -> Option<TextShape> {
    let all: Vec<&str> = texts.iter().flat_map(|text| text.split(' ')).collect();
    let counts: Vec<usize> = texts.iter().map(|text| text.split(' ').count()).collect();
    let are_sentences = all.len() > texts.len() && !all.contains(&"");
    are_sentences.then(|| TextShape::Words { word: Box::new(letters(&all)), counts: Lengths::of(&counts) })
}

fn repeats_a_letter(text: &str) -> bool {
    let mut seen = BTreeSet::new();
    text.chars().any(|letter| letter.is_alphabetic() && !seen.insert(letter))
}

fn has_matching_brackets(text: &str) -> bool {
    let mut expected = Vec::new();
    for letter in text.chars() {
        match letter {
            '(' => expected.push(')'),
            '[' => expected.push(']'),
            '{' => expected.push('}'),
            ')' | ']' | '}' if expected.pop() != Some(letter) => return false,
            _ => {}
        }
    }
    expected.is_empty()
}

fn letters(texts: &[&str]) -> TextShape {
    let opening = mark_at_end(texts, |text| text.chars().next());
    let closing = mark_at_end(texts, |text| text.chars().skip(1).last());
    let insides: Vec<&str> = texts.iter().map(|text| &text[opening.len()..text.len() - closing.len()]).collect();
    let alphabet: BTreeSet<char> = insides.iter().flat_map(|text| text.chars()).collect();
    let lengths: Vec<usize> = insides.iter().map(|text| text.chars().count()).collect();
    let seen = insides.into_iter().map(String::from).collect();
    TextShape::Letters {
        opening,
        closing,
        alphabet: alphabet.into_iter().collect(),
        lengths: Lengths::of(&lengths),
        seen,
    }
}

/// The mark that every text has at this end and nowhere else. It is empty if there is none.
fn mark_at_end(texts: &[&str], end_of: impl Fn(&str) -> Option<char>) -> String {
    let Some(mark) = texts.first().and_then(|text| end_of(text)) else { return String::new() };
    let is_only_there = |text: &&str| end_of(text) == Some(mark) && text.matches(mark).count() == 1;
    if !mark.is_alphanumeric() && texts.iter().all(is_only_there) { mark.to_string() } else { String::new() }
}

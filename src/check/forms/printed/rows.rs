//! Cutting a text into pieces as a notation asks. Answers with a line for each of their parts are cut here too.

use serde_json::{Map, Value as Json, json};

use super::piece::Piece;
use super::{grids, lists, sentences};
use crate::problem_kit::exam::{Notation, Printed, Question, node_names};

pub fn pieces(text: &str, notation: &Notation, question: &Question) -> Vec<Piece> {
    let lines = lines_as(notation.printed_as, text);
    let size = question.size().max(1);
    let bare = |values: Vec<Json>| values.into_iter().map(Piece::bare).collect();
    match notation.printed_as {
        Printed::List | Printed::Line | Printed::Run | Printed::Paragraph => {
            lists::lists(&lines, &|word| question.may_be_item(word))
        }
        Printed::Word { marks } => {
            lists::words(&lines, marks, &|word| (notation.read)(question, &json!(word)).is_some())
        }
        Printed::Grid => bare(grids::grids(&lines, size, question.width().max(1))),
        Printed::Column => {
            let last_numbers: Vec<i64> = pairs(&lines).iter().map(|pair| pair[1]).collect();
            bare(last_numbers.chunks(size).map(|column| json!(column)).collect())
        }
        Printed::Squares => bare(pairs(&lines).chunks(size).map(|squares| json!(squares)).collect()),
        Printed::Labels => bare(labels(&lines, &node_names(&question.givens[0]))),
        Printed::Route => {
            let pairs = pairs(&lines);
            bare(pairs.chunk_by(|_, next| *next != pairs[0]).map(|route| json!(route)).collect())
        }
    }
}

/// Some layouts are first changed into that of a plain list.
fn lines_as(printed_as: Printed, text: &str) -> Vec<String> {
    match printed_as {
        Printed::Line => sentences::lines_of(&text.replace(['(', ')', '[', ']'], " ")),
        Printed::Run => sentences::lines_of(&text.replace("  ", "\n")),
        Printed::Paragraph => sentences::lines_of(&Vec::from_iter(text.split("\n\n").map(on_one_line)).join("\n")),
        _ => sentences::lines_of(text),
    }
}

fn on_one_line(paragraph: &str) -> String {
    sentences::lines_of(paragraph).join(" ")
}

/// Those in brackets, as in `(0, 1) -> (1, 1)`, or else the last two numbers of each of the lines that are most alike.
fn pairs(lines: &[String]) -> Vec<[i64; 2]> {
    let lists = lists::lists(lines, &|word| word.parse::<i64>().is_ok());
    let bracketed = lists.into_iter().filter(|piece| piece.is_in_brackets);
    let pairs: Vec<[i64; 2]> = bracketed.filter_map(|piece| serde_json::from_value(piece.value).ok()).collect();
    if !pairs.is_empty() {
        return pairs;
    }
    let mut groups: Vec<(String, Vec<[i64; 2]>)> = Vec::new();
    for line in lines {
        let [.., first, second] = sentences::numbers_in(line)[..] else { continue };
        let words = line.rsplit(|letter: char| !letter.is_alphabetic()).find(|word| !word.is_empty()).unwrap_or("");
        match groups.iter_mut().find(|(last_word, _)| last_word == words) {
            Some((_, pairs)) => pairs.push([first, second]),
            None => groups.push((words.into(), vec![[first, second]])),
        }
    }
    groups.into_iter().map(|(_, pairs)| pairs).max_by_key(Vec::len).unwrap_or_default()
}

/// Maps from each name to the last word before the next name, or before the end of its line.
fn labels(lines: &[String], names: &[String]) -> Vec<Json> {
    let mut maps = vec![Map::new()];
    for line in lines {
        // Commas and brackets end an entry, as in `{'WA': 'Red', 'T': 'Blue'}`.
        for entry in line.split([',', ';', '{', '}']) {
            let words: Vec<&str> =
                entry.split(|sign: char| !sign.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
            let Some((label, before)) = words.split_last() else { continue };
            let before = format!(" {} ", before.join(" "));
            let named = names.iter().filter(|name| before.contains(&format!(" {name} ")));
            let Some(name) = named.max_by_key(|name| name.len()) else { continue };
            match maps.last_mut() {
                Some(map) if !map.contains_key(name) => _ = map.insert(name.clone(), json!(label)),
                _ => maps.push(Map::from_iter([(name.clone(), json!(label))])),
            }
        }
    }
    maps.into_iter().map(Json::Object).collect()
}

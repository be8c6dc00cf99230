//! What a misspelt word may have meant.

use super::shorten::excerpt;

/// The meaning of the spelling that `word` is closest to, if it is close to any or begins one.
pub fn nearest<'a>(word: &str, spellings: impl Iterator<Item = (&'a str, &'a str)>) -> Option<&'a str> {
    let word = excerpt(word);
    let close = spellings.filter_map(|(spelling, meaning)| {
        let edits = strsim::damerau_levenshtein(&word, spelling);
        (edits * 3 <= spelling.len() || (word.len() >= 3 && spelling.starts_with(&word))).then_some((edits, meaning))
    });
    close.min_by_key(|&(edits, _)| edits).map(|(_, meaning)| meaning)
}

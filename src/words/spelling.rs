//! What a misspelt word may have meant.

use super::shorten::excerpt;

/// The meaning of the spelling that `word` is closest to, if it is close to any or begins one.
pub fn nearest<'a>(word: &str, spellings: impl Iterator<Item = (&'a str, &'a str)>) -> Option<&'a str> {
    /// One edit is allowed for so many letters, and a start of so many is taken for the whole.
    const LETTERS: usize = 3;
    let word = excerpt(word);
    let mut close = Vec::new();
    for (spelling, meaning) in spellings {
        let edits = strsim::damerau_levenshtein(&word, spelling);
        let begins_it = word.len() >= LETTERS && spelling.starts_with(&word);
        if edits * LETTERS <= spelling.len() || begins_it {
            close.push((edits, meaning));
        }
    }
    close.into_iter().min_by_key(|&(edits, _)| edits).map(|(_, meaning)| meaning)
}

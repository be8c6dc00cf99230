//! What a misspelt word may have meant.

use super::shorten::excerpt;

/// A spelling may differ from the word by one edit for every so many of its letters.
const LETTERS_PER_EDIT: usize = 3;
/// A word this long is taken for a spelling that begins with it.
const SHORTEST_PREFIX: usize = 3;

/// What to suggest for `word`. `spellings` pairs each known spelling, such as an alias, with the name that it means.
/// The closest wins, of those that are close to the word or begin with it.
pub fn nearest<'a>(word: &str, spellings: impl Iterator<Item = (&'a str, &'a str)>) -> Option<&'a str> {
    let word = excerpt(word);
    let mut close = Vec::new();
    for (spelling, meaning) in spellings {
        let edits = strsim::damerau_levenshtein(&word, spelling);
        let begins_it = word.len() >= SHORTEST_PREFIX && spelling.starts_with(&word);
        if edits * LETTERS_PER_EDIT <= spelling.len() || begins_it {
            close.push((edits, meaning));
        }
    }
    close.into_iter().min_by_key(|&(edits, _)| edits).map(|(_, meaning)| meaning)
}

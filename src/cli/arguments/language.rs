//! The option `--lang`. It may stand anywhere, and must be known before anything is said about the other words.

use std::ffi::OsString;

use crate::words::{Refusal, SpokenLanguage, excerpt, refusal};

/// Speaks the language that is asked for from now on, or else the locale's. Returns the words without the option.
pub fn choose(words: Vec<OsString>) -> Result<Vec<OsString>, Refusal> {
    let (tag, words) = take_option(words);
    let asked = tag.as_deref().and_then(SpokenLanguage::of_tag);
    asked.unwrap_or_else(SpokenLanguage::of_locale).choose();
    match (tag, asked) {
        (Some(tag), None) => Err(unknown_language(&tag)),
        _ => Ok(words),
    }
}

/// The value of the last `--lang`, and all the other words.
fn take_option(words: Vec<OsString>) -> (Option<String>, Vec<OsString>) {
    let mut tag = None;
    let mut others = Vec::new();
    let mut words = words.into_iter();
    while let Some(word) = words.next() {
        if word == "--lang" {
            tag = Some(words.next().unwrap_or_default().to_string_lossy().into_owned());
        } else if let Some(value) = word.to_string_lossy().strip_prefix("--lang=") {
            tag = Some(value.to_owned());
        } else if word == "--" {
            others.push(word);
            others.extend(&mut words);
        } else {
            others.push(word);
        }
    }
    (tag, others)
}

fn unknown_language(tag: &str) -> Refusal {
    if tag.is_empty() {
        return refusal!("cli-no-value", option = "--lang");
    }
    let known = SpokenLanguage::ALL.map(SpokenLanguage::tag).join(", ");
    refusal!("cli-not-one-of", option = "--lang", text = excerpt(tag), known = known)
}

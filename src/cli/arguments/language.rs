//! The option `--lang`.

use std::ffi::OsString;

use crate::words::{Refusal, SpokenLanguage, excerpt, refusal};

/// Takes the option out of `words`, and speaks that language from now on.
pub fn choose(words: &mut Vec<OsString>) -> Result<(), Refusal> {
    let asked = take_language(words);
    asked.as_deref().and_then(SpokenLanguage::of_tag).unwrap_or_else(SpokenLanguage::of_locale).choose();
    asked.filter(|tag| SpokenLanguage::of_tag(tag).is_none()).map_or(Ok(()), |tag| Err(unknown_language(&tag)))
}

/// `--lang` may stand anywhere, and must be known before anything is said about the rest. The last one holds.
fn take_language(words: &mut Vec<OsString>) -> Option<String> {
    let mut asked = None;
    let mut index = 1;
    while let Some(word) = words.get(index).filter(|&word| word != "--") {
        match word.to_string_lossy().strip_prefix("--lang") {
            Some("") => {
                let tag = words.drain(index..words.len().min(index + 2)).nth(1);
                asked = Some(tag.unwrap_or_default().to_string_lossy().into_owned());
            }
            Some(rest) if rest.starts_with('=') => {
                asked = Some(rest[1..].into());
                words.remove(index);
            }
            _ => index += 1,
        }
    }
    asked
}

fn unknown_language(tag: &str) -> Refusal {
    let known = SpokenLanguage::ALL.map(SpokenLanguage::tag).join(", ");
    match tag {
        "" => refusal!("cli-no-value", option = "--lang"),
        _ => refusal!("cli-not-one-of", option = "--lang", text = excerpt(tag), known = known),
    }
}

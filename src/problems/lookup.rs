//! Finding a problem by what people call it.

use unicode_normalization::UnicodeNormalization;

use super::catalog::CATALOG;
use crate::problem_kit::Spec;
use crate::words::{Refusal, excerpt, in_every_language, nearest, refusal};

/// The problem with this name, alias, LeetCode number, slug or title in any language. `others` are more words that
/// a misspelling may have meant.
pub fn find(name: &str, others: &[&str]) -> Result<&'static Spec, Refusal> {
    let wanted = name.nfkc().collect::<String>().trim().to_lowercase().replace(['_', ' '], "-");
    let is_wanted = |spec: &&Spec| {
        spec.names().any(|name| name == wanted) || spec.leetcode.iter().any(|&(number, _)| wanted.parse() == Ok(number))
    };
    let letters =
        |text: &str| text.nfkc().filter(|character| character.is_alphanumeric()).collect::<String>().to_lowercase();
    let has_title =
        |spec: &&Spec| in_every_language(&format!("{}-title", spec.name)).any(|it| letters(&it) == letters(name));
    if let Some(spec) = CATALOG.iter().copied().find(is_wanted).or_else(|| CATALOG.iter().copied().find(has_title)) {
        return Ok(spec);
    }
    let spellings = CATALOG.iter().flat_map(|spec| spec.names().map(|name| (name, spec.name)));
    Err(match nearest(&wanted, spellings.chain(others.iter().map(|&word| (word, word)))) {
        Some(meant) => refusal!("input-problem-misspelt", name = excerpt(name), meant = meant),
        None => refusal!("input-problem-unknown", name = excerpt(name)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_a_number_and_a_slug_each_find_their_problem() {
        for spec in CATALOG {
            let numbers = spec.leetcode.iter().map(|(number, _)| number.to_string());
            let shouted = spec.name.to_uppercase().replace('-', "_");
            for name in spec.names().map(String::from).chain(numbers).chain([shouted]) {
                assert_eq!(find(&name, &[]).unwrap().name, spec.name);
            }
        }
        for (title, name) in [("全排列", "permutations"), ("全排列II", "permutations-2"), ("n皇后", "queens")] {
            assert_eq!(find(title, &[]).unwrap().name, name);
        }
        assert_eq!(find("５１", &[]).unwrap().name, "queens");
    }

    #[test]
    fn only_a_near_miss_gets_a_suggestion() {
        for (typed, meant) in [("qeuens", "queens"), ("nqueen", "queens"), ("sud", "sudoku"), ("slove", "solve")] {
            assert!(find(typed, &["solve"]).unwrap_err().0.contains(&format!("did you mean {meant}?")), "{typed}");
        }
        for typed in ["", "53", "two-sum"] {
            assert!(!find(typed, &[]).unwrap_err().0.contains("did you mean"), "{typed}");
        }
    }
}

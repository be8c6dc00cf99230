//! The list of problems, in the order of a course, for the menu, the help and the commands.

use super::{boards, combinations, cutting, permutations, subsets};
use crate::lesson::Spec;

pub static CATALOG: &[&Spec] = &[
    &combinations::k_of_n::SPEC,
    &combinations::sum::SPEC,
    &combinations::sum::SPEC_2,
    &combinations::sum_of_digits::SPEC,
    &combinations::phone_letters::SPEC,
    &combinations::parentheses::SPEC,
    &cutting::palindromes::SPEC,
    &cutting::ip_addresses::SPEC,
    &subsets::power_set::SPEC,
    &subsets::power_set::SPEC_2,
    &subsets::subsequences::SPEC,
    &permutations::orderings::SPEC,
    &permutations::orderings::SPEC_2,
    &permutations::itinerary::SPEC,
    &boards::queens::SPEC,
    &boards::sudoku::SPEC,
    &boards::word_search::SPEC,
];

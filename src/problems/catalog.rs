//! The list of the problems.

use std::sync::LazyLock;

use super::{
    colouring, combination_sum, combination_sum_3, combinations, equal_subsets, ip_addresses, itinerary, knapsack,
    knights_tour, maze, palindromes, parentheses, permutations, phone_letters, queens, subsequences, subsets, sudoku,
    word_break, word_search,
};
use crate::problem_kit::{Arguments, Spec, Value};
use crate::values::KnownProblem;

/// In the order of the course, family by family. The menu, the help, the commands and the tests all read this.
pub static CATALOG: &[&Spec] = &[
    &combinations::SPEC,
    &combination_sum_3::SPEC,
    &phone_letters::SPEC,
    &combination_sum::SPEC,
    &combination_sum::SPEC_2,
    &palindromes::SPEC,
    &ip_addresses::SPEC,
    &subsets::SPEC,
    &subsets::SPEC_2,
    &subsequences::SPEC,
    &permutations::SPEC,
    &permutations::SPEC_2,
    &itinerary::SPEC,
    &queens::SPEC,
    &sudoku::SPEC,
    &word_search::SPEC,
    &parentheses::SPEC,
    &maze::SPEC,
    &knights_tour::SPEC,
    &colouring::SPEC,
    &knapsack::SPEC,
    &equal_subsets::SPEC,
    &word_break::SPEC,
];

/// The catalog, in its order, as plain data for running a user's code.
pub fn known() -> &'static [KnownProblem] {
    static KNOWN: LazyLock<Vec<KnownProblem>> = LazyLock::new(|| CATALOG.iter().copied().map(describe).collect());
    &KNOWN
}

pub fn known_as(spec: &Spec) -> &'static KnownProblem {
    &known()[index_of(spec.name)]
}

pub fn spec_of(problem: &KnownProblem) -> &'static Spec {
    CATALOG[index_of(problem.name)]
}

fn index_of(name: &str) -> usize {
    CATALOG.iter().position(|spec| spec.name == name).expect("every problem is in the catalog")
}

fn describe(spec: &'static Spec) -> KnownProblem {
    KnownProblem {
        name: spec.name,
        signatures: spec.signatures().collect(),
        param_names: spec.params.iter().map(|param| param.name).collect(),
        example: spec.example,
        hints: spec.hints,
        read_arguments: Box::new(|typed| {
            Ok(Arguments::from_arguments(spec, typed)?.0.iter().map(Value::to_json).collect())
        }),
    }
}

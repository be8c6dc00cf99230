//! How an input reaches the user's code.

use serde_json::{Value as Json, json};

use super::layout::Layout;
use crate::check::exam::Input;
use crate::problem_kit::exam::given::{MOST_NODES, edges_of_matrix, matrix_of_edges};
use crate::problem_kit::exam::{Form, Question, items_of, rules};
use crate::values::{Base, Type};

#[derive(Clone, Debug)]
pub enum Way {
    /// It is written in the source. The program is started with this empty input.
    Held(Input),
    Stdin(Layout),
    CommandLine(Layout),
    /// Each of a function's parameters, with its type.
    Call(Vec<(Role, Type)>),
}

/// What a parameter is passed.
#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    /// The given with this index.
    Given(usize),
    /// The first given is a graph, and is passed as each node's neighbours, or as pairs of nodes.
    Neighbours,
    Edges,
    /// Of the first given.
    Length,
    LastIndex,
    Constant(Json),
    /// A list or a board with `blank` in every place. It is longer than the input by `spare`.
    Fresh {
        depth: u8,
        blank: Json,
        spare: usize,
    },
}

impl Way {
    pub fn input_of(&self, question: &Question) -> Input {
        match self {
            Self::Held(nothing) => nothing.clone(),
            Self::Stdin(layout) => Input::Stdin(layout.write(&question.givens)),
            Self::CommandLine(layout) => {
                let words = layout.write(&question.givens).split_whitespace().map(Json::from).collect();
                Input::Command { words, stdin: String::new() }
            }
            Self::Call(params) => {
                Input::Arguments(params.iter().map(|(role, ty)| as_type(role.value_for(question), *ty)).collect())
            }
        }
    }

    /// The way back. `None` if the input is not one that [`Self::input_of`] could have made.
    pub fn question_of(&self, form: &Form, input: &Input) -> Option<Question> {
        match self {
            Self::Held(_) => None,
            Self::Stdin(layout) => Question::of(form.givens, &layout.read(form, input.stdin()?)?),
            Self::CommandLine(layout) => {
                let words: Vec<&str> = input.arguments().iter().filter_map(Json::as_str).collect();
                Question::of(form.givens, &layout.read(form, &words.join(" "))?)
            }
            Self::Call(params) => {
                let mut givens = Vec::new();
                for given in 0..form.givens.len() {
                    let is_own = |role: &Role| role.given() == Some(given) && *role != Role::Edges;
                    let value = passed_as(is_own, params, input)
                        .or_else(|| matrix_of_passed_edges(params, input))
                        .or_else(|| passed_as(Role::is_empty_board, params, input));
                    givens.push(value?);
                }
                Question::of(form.givens, &givens).filter(|question| self.input_of(question) == *input)
            }
        }
    }
}

impl Role {
    /// The index of the given that it passes, in whatever shape.
    pub fn given(&self) -> Option<usize> {
        match self {
            Self::Given(index) => Some(*index),
            Self::Neighbours | Self::Edges => Some(0),
            _ => None,
        }
    }

    /// Such a board tells its side as well as a number does.
    pub fn is_empty_board(&self) -> bool {
        matches!(self, Self::Fresh { depth: 2, spare: 0, .. })
    }

    fn value_for(&self, question: &Question) -> Json {
        match self {
            Self::Given(index) => question.givens[*index].clone(),
            Self::Neighbours => items_of(&question.givens[0]).iter().map(places_of_ones).collect(),
            Self::Edges => json!(edges_of_matrix(&question.givens[0])),
            Self::Length => json!(question.size()),
            Self::LastIndex => json!(question.size().saturating_sub(1)),
            Self::Constant(value) => value.clone(),
            Self::Fresh { depth: 1, blank, spare } => json!(vec![blank; question.size() + spare]),
            Self::Fresh { blank, spare, .. } => {
                json!(vec![vec![blank; question.width() + spare]; question.size() + spare])
            }
        }
    }
}

/// The first argument that has such a role.
fn passed_as(is_it: impl Fn(&Role) -> bool, params: &[(Role, Type)], input: &Input) -> Option<Json> {
    let place = params.iter().position(|(role, _)| is_it(role))?;
    input.arguments().get(place).cloned()
}

fn matrix_of_passed_edges(params: &[(Role, Type)], input: &Input) -> Option<Json> {
    let nodes = passed_as(|role| *role == Role::Length, params, input)?.as_u64()? as usize;
    let edges: Vec<[usize; 2]> = rules::read(&passed_as(|role| *role == Role::Edges, params, input)?)?;
    let is_sound = nodes <= MOST_NODES && edges.iter().flatten().all(|&node| node < nodes);
    is_sound.then(|| matrix_of_edges(nodes, &edges))
}

fn places_of_ones(row: &Json) -> Json {
    items_of(row).iter().zip(0..).filter(|&(cell, _)| *cell == 1).map(|(_, place)| json!(place)).collect()
}

/// A maze or a graph may be held as truth values.
fn as_type(value: Json, ty: Type) -> Json {
    match (value, ty.item()) {
        (Json::Array(items), Some(item)) if ty.base == Base::Bool => {
            items.into_iter().map(|it| as_type(it, item)).collect()
        }
        (Json::Number(number), None) if ty == Type::BOOL => json!(number.as_i64() != Some(0)),
        (value, _) => ty.convert(value),
    }
}

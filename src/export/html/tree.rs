//! The nodes of the search tree that the page's steps deal with, and how each looks from which step on. The script
//! places them, since only it knows the size of the window.

use std::collections::HashMap;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::markup::{class_of, text};
use crate::export::fold::ROOT;
use crate::export::nodes::path_label;
use crate::export::text::fitted;
use crate::run::{Choice, Mark, Role, Run, Turn, TurnState, within_reach};
use crate::words::{brief, t};

const LABEL_COLUMNS: usize = 17;
/// A step changes nothing above this many of the deepest open nodes.
const LEVELS_THAT_CHANGE: usize = 3;

#[derive(Default, Serialize)]
pub struct Tree {
    /// The root is the first, and a parent comes before its children.
    nodes: Vec<Node>,
    looks: Vec<NodeLook>,
    #[serde(skip)]
    look_numbers: HashMap<NodeLook, usize>,
    /// The node that each node's choice leads to.
    #[serde(skip)]
    children: HashMap<(usize, Choice), usize>,
    /// The open nodes, from the root down.
    #[serde(skip)]
    path: Vec<usize>,
}

#[derive(Serialize)]
struct Node {
    parent: Option<usize>,
    /// Each is a step, and the number of the look that the node has from there.
    changes: Vec<(u64, usize)>,
    #[serde(skip)]
    state: Option<TurnState>,
    #[serde(skip)]
    has_answer: bool,
}

#[derive(Clone, Hash, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
struct NodeLook {
    role: &'static str,
    /// A call has a box with its mark and label side by side. A choice that led to none has its label over its mark.
    is_call: bool,
    is_open: bool,
    mark: &'static str,
    label: String,
    /// What is below it, for when that is folded.
    totals: String,
    /// How wide the label and the totals are.
    label_columns: usize,
    totals_columns: usize,
}

/// What a node is labelled with.
#[derive(Clone, Copy)]
pub enum Labels {
    /// Beside a grid, a path is too long to tell anything.
    Choices,
    Paths,
}

impl Tree {
    /// Takes in the next step.
    pub fn follow(&mut self, run: &dyn Run, labels: Labels) {
        if self.nodes.is_empty() {
            self.add_node(None);
            self.path.push(0);
        }
        self.update(0, run, ROOT.state, 0, || t!("figure-root"));

        let levels = run.position().levels_open.max(1);
        let first = levels.min(self.path.len()).saturating_sub(LEVELS_THAT_CHANGE);
        let choices = run.path();
        for (level, turns) in (first..).zip(run.loops(first..levels)) {
            let Some(&parent) = self.path.get(level) else { break };
            let above = &choices[..level.min(choices.len())];
            self.path.truncate(level + 1);
            for turn in within_reach(&turns).iter().filter(|turn| turn.state.step().is_some()) {
                let node = self.child(parent, turn.choice);
                self.update(node, run, turn.state, level + 1, || label(run, above, turn, labels));
                if matches!(turn.state, TurnState::InHand { .. }) {
                    self.path.push(node);
                }
            }
        }
    }

    fn add_node(&mut self, parent: Option<usize>) -> usize {
        self.nodes.push(Node { parent, changes: Vec::new(), state: None, has_answer: false });
        self.nodes.len() - 1
    }

    fn child(&mut self, parent: usize, choice: Choice) -> usize {
        if let Some(&child) = self.children.get(&(parent, choice)) {
            return child;
        }
        let child = self.add_node(Some(parent));
        self.children.insert((parent, choice), child);
        child
    }

    /// Gives a node a new look, if something has happened to it.
    fn update(&mut self, index: usize, run: &dyn Run, state: TurnState, level: usize, label: impl Fn() -> String) {
        let node = &mut self.nodes[index];
        let has_answer = match state {
            TurnState::InHand { .. } => node.has_answer || run.level(level).is_some_and(|open| open.answer),
            TurnState::Tried(branch) => node.has_answer || (branch.leaf && branch.solutions > 0),
            _ => false,
        };
        if node.state == Some(state) && node.has_answer == has_answer {
            return;
        }
        node.state = Some(state);
        node.has_answer = has_answer;
        let number = *self.look_numbers.entry(look(state, has_answer, &label())).or_insert_with_key(|look| {
            self.looks.push(look.clone());
            self.looks.len() - 1
        });
        node.changes.push((run.step(), number));
    }
}

/// `above` is the path to the turn's loop.
fn label(run: &dyn Run, above: &[Choice], turn: &Turn, labels: Labels) -> String {
    let is_call = matches!(turn.state, TurnState::InHand { .. } | TurnState::Tried(_));
    if is_call && matches!(labels, Labels::Paths) {
        let path = path_label(run, &[above, &[turn.choice]].concat(), turn.choice);
        if (1..=LABEL_COLUMNS).contains(&path.width()) {
            return path;
        }
    }
    run.short_label(turn.choice)
}

fn look(state: TurnState, has_answer: bool, label: &str) -> NodeLook {
    let mark = if has_answer { Some(Mark::ANSWER) } else { Mark::of(state) };
    let totals = match state {
        TurnState::Tried(branch) if branch.leaf => String::new(),
        TurnState::Tried(branch) if branch.solutions > 0 => {
            format!("{}×{}", Mark::ANSWER.sample, brief(branch.solutions))
        }
        TurnState::Tried(branch) => Mark::FOLDED.on(&brief(branch.steps())),
        _ => String::new(),
    };
    let is_open = matches!(state, TurnState::InHand { .. });
    let label = fitted(label, LABEL_COLUMNS);
    NodeLook {
        role: class_of(mark.map_or(Role::Plain, |mark| mark.role)),
        is_call: is_open || matches!(state, TurnState::Tried(_)),
        is_open,
        mark: match mark {
            None | Some(Mark::IN_HAND) => "",
            Some(mark) => mark.sample,
        },
        label_columns: label.width(),
        totals_columns: totals.width(),
        label: text(&label),
        totals,
    }
}

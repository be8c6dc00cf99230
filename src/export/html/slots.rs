//! What each element of the page holds at each step, kept small. An element's HTML is a list of pieces. Each distinct
//! piece is stored once, and a step names only those that differ from the step before.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

#[derive(Default, Serialize)]
pub struct Slots {
    pieces: Vec<String>,
    /// By the id of the element.
    slots: BTreeMap<&'static str, Slot>,
    #[serde(skip)]
    numbers: HashMap<String, usize>,
}

#[derive(Default, Serialize)]
struct Slot {
    /// For each step: the count of pieces, and then a position and a piece's number for each that changed. Empty if
    /// nothing did.
    changes: Vec<Vec<usize>>,
    #[serde(skip)]
    latest: Vec<usize>,
}

impl Slots {
    /// Gives a slot its content at the next step.
    pub fn push(&mut self, id: &'static str, pieces: Vec<String>) {
        let numbers: Vec<usize> = pieces.into_iter().map(|piece| self.number_of(piece)).collect();
        let slot = self.slots.entry(id).or_default();
        let mut change = Vec::new();
        if numbers != slot.latest {
            change.push(numbers.len());
            for (position, &number) in numbers.iter().enumerate() {
                if slot.latest.get(position) != Some(&number) {
                    change.extend([position, number]);
                }
            }
        }
        slot.changes.push(change);
        slot.latest = numbers;
    }

    fn number_of(&mut self, piece: String) -> usize {
        *self.numbers.entry(piece).or_insert_with_key(|piece| {
            self.pieces.push(piece.clone());
            self.pieces.len() - 1
        })
    }
}

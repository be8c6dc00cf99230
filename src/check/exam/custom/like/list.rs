//! What is true of a list as a whole in every example, whatever its items are.

use serde_json::Value as Json;

use super::lengths::{Lengths, length};
use super::numbers::Numbers;
use crate::problem_kit::exam::Picker;
use crate::words::t;

pub struct ListRules {
    pub lengths: Lengths,
    is_distinct: bool,
    is_sorted: bool,
    /// Its items are lists or texts of one length.
    pub is_rectangular: bool,
    numbers: Numbers,
}

impl ListRules {
    pub fn of(lists: &[&Vec<Json>]) -> Self {
        Self {
            lengths: Lengths::of(&lists.iter().map(|list| list.len()).collect::<Vec<_>>()),
            is_distinct: lists.iter().all(|list| is_distinct(list)),
            is_sorted: lists.iter().all(|list| is_sorted(list)),
            is_rectangular: lists.iter().all(|list| is_rectangular(list)),
            numbers: Numbers::of(lists),
        }
    }

    pub fn widen(&mut self) {
        self.lengths.widen();
        self.is_sorted = false;
    }

    pub fn describe(&self) -> String {
        let mut words = t!("like-list", count = self.lengths.describe(), most = self.lengths.longest());
        // Of one item, these say nothing.
        if self.lengths.longest() > 1 {
            if self.is_distinct {
                words = t!("like-distinct", list = words);
            }
            if self.is_sorted {
                words = t!("like-sorted", list = words);
            }
        }
        words
    }

    pub fn allows(&self, items: &[Json]) -> bool {
        self.lengths.allows(items.len())
            && (!self.is_distinct || is_distinct(items))
            && (!self.is_sorted || is_sorted(items))
            && (!self.is_rectangular || is_rectangular(items))
            && self.numbers.allows(items)
    }

    /// It may come out shorter than was asked for, where there are too few different items.
    pub fn draw(&self, picker: &mut Picker, length: usize, draw_item: impl Fn(&mut Picker) -> Json) -> Vec<Json> {
        const DRAWS_FOR_AN_ITEM: usize = 8;
        let repeats_often = !self.is_distinct && picker.one_in(3);
        let mut items: Vec<Json> = Vec::new();
        for _ in 0..DRAWS_FOR_AN_ITEM * length {
            let item = if repeats_often && !items.is_empty() && picker.one_in(2) {
                picker.one_of(&items)
            } else {
                draw_item(picker)
            };
            if !self.is_distinct || !items.contains(&item) {
                items.push(item);
            }
            if items.len() == length {
                break;
            }
        }
        self.numbers.arrange(&mut items, picker);
        if self.is_sorted {
            items.sort_by_key(Json::as_i64);
        }
        items
    }
}

fn is_distinct(items: &[Json]) -> bool {
    items.iter().enumerate().all(|(index, item)| !items[..index].contains(item))
}

fn is_sorted(items: &[Json]) -> bool {
    items.iter().all(Json::is_i64) && items.is_sorted_by_key(Json::as_i64)
}

fn is_rectangular(items: &[Json]) -> bool {
    items.windows(2).all(|pair| length(&pair[0]) == length(&pair[1]))
}

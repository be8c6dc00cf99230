//! What is true of one argument in every example.

use std::ops::RangeInclusive;

use serde_json::{Value as Json, json};

use super::lengths::{Lengths, span};
use super::numbers::Numbers;
use super::text::TextShape;
use super::{smaller, tree};
use crate::problem_kit::exam::Picker;
use crate::values::Type;

pub enum Shape {
    Number(RangeInclusive<i64>),
    Text(TextShape),
    List(Box<ListShape>),
    /// A short row whose places mean different things, such as an edge's two ends and its weight.
    Record(Vec<Shape>),
    /// A binary tree, by the list of its values from left to right.
    Tree(Box<ListShape>),
    /// One of these values. It stands for values of which we can tell nothing more, such as fractions.
    OneOf(Vec<Json>),
}

pub struct ListShape {
    item: Shape,
    lengths: Lengths,
    is_distinct: bool,
    is_sorted: bool,
    /// Its items are lists or texts of one length.
    is_rectangular: bool,
    numbers: Numbers,
}

impl Shape {
    /// One example shows no range, so it is taken as the largest, with 1 as the smallest.
    pub fn of_argument(values: &[&Json], ty: Type) -> Self {
        let mut shape = if ty == Type::TREE { Self::of_trees(values) } else { Self::of(values) };
        if values.len() == 1 {
            match &mut shape {
                Self::Number(range) => *range = *range.end().min(&1)..=*range.end(),
                Self::Text(text) => text.open_downwards(),
                Self::List(list) | Self::Tree(list) => list.lengths.open_downwards(),
                Self::Record(_) | Self::OneOf(_) => {}
            }
        }
        shape
    }

    /// Lets what varies in the examples vary more. A number keeps its sign, and a flag stays one.
    pub fn widen(&mut self) {
        const TIMES_LARGER: i64 = 3;
        match self {
            Self::Number(range) if range.start() < range.end() && *range != (0..=1) => {
                let (&least, &greatest) = (range.start(), range.end());
                *range = least.min(1).min(least.saturating_mul(TIMES_LARGER))
                    ..=greatest.max(greatest.saturating_mul(TIMES_LARGER));
            }
            Self::Text(text) => text.widen(),
            Self::List(list) | Self::Tree(list) => {
                list.lengths.widen();
                list.item.widen();
            }
            Self::Record(fields) => fields.iter_mut().for_each(Self::widen),
            Self::Number(_) | Self::OneOf(_) => {}
        }
    }

    fn of_trees(trees: &[&Json]) -> Self {
        let lists: Vec<Vec<Json>> = trees.iter().filter_map(|tree| tree::values_in_order(tree)).collect();
        Self::Tree(Box::new(ListShape::of(&Vec::from_iter(&lists))))
    }

    /// Rows of three numbers are records if the last can be far larger than the others, as a weight is beside two ends.
    fn of_records(rows: &[&Json]) -> Option<Self> {
        const TIMES_LARGER: i64 = 2;
        let triples: Vec<[i64; 3]> =
            rows.iter().map(|&row| serde_json::from_value(row.clone()).ok()).collect::<Option<_>>()?;
        let ends: Vec<i64> = triples.iter().flat_map(|triple| [triple[0], triple[1]]).collect();
        let weights: Vec<i64> = triples.iter().map(|triple| triple[2]).collect();
        let is_weight = *weights.iter().max()? > ends.iter().max()?.saturating_mul(TIMES_LARGER);
        let fields = [&ends, &ends, &weights].map(|numbers| Self::Number(span(numbers)));
        is_weight.then(|| Self::Record(fields.into()))
    }

    fn of(values: &[&Json]) -> Self {
        let numbers: Option<Vec<i64>> = values.iter().map(|value| value.as_i64()).collect();
        let texts: Option<Vec<&str>> = values.iter().map(|value| value.as_str()).collect();
        let lists: Option<Vec<&Vec<Json>>> = values.iter().map(|value| value.as_array()).collect();
        match (numbers, texts, lists) {
            (Some(numbers), ..) => Self::Number(span(&numbers)),
            (_, Some(texts), _) => Self::Text(TextShape::of(&texts)),
            (.., Some(lists)) => Self::List(Box::new(ListShape::of(&lists))),
            _ => Self::OneOf(values.iter().map(|&value| value.clone()).collect()),
        }
    }

    pub fn allows(&self, value: &Json) -> bool {
        match (self, value) {
            (Self::Number(range), _) => value.as_i64().is_some_and(|number| range.contains(&number)),
            (Self::Text(shape), Json::String(text)) => shape.allows(text),
            (Self::List(list), Json::Array(items)) => list.allows(items),
            (Self::Record(fields), Json::Array(items)) => {
                fields.len() == items.len() && fields.iter().zip(items).all(|(field, item)| field.allows(item))
            }
            (Self::Tree(list), _) => tree::values_in_order(value).is_some_and(|values| list.allows(&values)),
            (Self::OneOf(values), _) => values.contains(value),
            _ => false,
        }
    }

    /// Values that are a little smaller, though not all of them may be allowed.
    pub fn smaller(&self, value: &Json) -> Vec<Json> {
        match (self, value) {
            (Self::Tree(_), Json::Array(items)) => {
                [tree::smaller(items), smaller::with_one_item_smaller(items)].concat()
            }
            _ => smaller::values(value),
        }
    }

    pub fn draw(&self, picker: &mut Picker, share: f64) -> Json {
        let length = self.draw_length(picker, share);
        self.draw_of_length(picker, length, share)
    }

    fn draw_length(&self, picker: &mut Picker, share: f64) -> usize {
        match self {
            Self::Text(text) => text.draw_length(picker, share),
            Self::List(list) | Self::Tree(list) => list.lengths.draw(picker, share),
            Self::Number(_) | Self::Record(_) | Self::OneOf(_) => 0,
        }
    }

    fn draw_of_length(&self, picker: &mut Picker, length: usize, share: f64) -> Json {
        match self {
            Self::Number(range) => json!(draw_number(picker, range)),
            Self::Text(text) => json!(text.draw(picker, length)),
            Self::List(list) => Json::Array(list.draw(picker, length, share)),
            Self::Record(fields) => fields.iter().map(|field| field.draw(picker, share)).collect(),
            Self::Tree(list) => tree::draw(&list.draw(picker, length, share), picker),
            Self::OneOf(values) => picker.one_of(values),
        }
    }
}

impl ListShape {
    fn of(lists: &[&Vec<Json>]) -> Self {
        let items: Vec<&Json> = lists.iter().flat_map(|list| list.iter()).collect();
        Self {
            item: Shape::of_records(&items).unwrap_or_else(|| Shape::of(&items)),
            lengths: Lengths::of(&lists.iter().map(|list| list.len()).collect::<Vec<_>>()),
            is_distinct: lists.iter().all(|list| is_distinct(list)),
            is_sorted: lists.iter().all(|list| is_sorted(list)),
            is_rectangular: lists.iter().all(|list| is_rectangular(list)),
            numbers: Numbers::of(lists),
        }
    }

    fn allows(&self, items: &[Json]) -> bool {
        self.lengths.allows(items.len())
            && items.iter().all(|item| self.item.allows(item))
            && (!self.is_distinct || is_distinct(items))
            && (!self.is_sorted || is_sorted(items))
            && (!self.is_rectangular || is_rectangular(items))
            && self.numbers.allows(items)
    }

    /// It may come out shorter than was asked for, where there are too few different items.
    fn draw(&self, picker: &mut Picker, length: usize, share: f64) -> Vec<Json> {
        const DRAWS_FOR_AN_ITEM: usize = 8;
        let width = self.item.draw_length(picker, share);
        let repeats_often = !self.is_distinct && picker.one_in(3);
        let mut items: Vec<Json> = Vec::new();
        for _ in 0..DRAWS_FOR_AN_ITEM * length {
            let item = if repeats_often && !items.is_empty() && picker.one_in(2) {
                picker.one_of(&items)
            } else if self.is_rectangular {
                self.item.draw_of_length(picker, width, share)
            } else {
                self.item.draw(picker, share)
            };
            if !self.is_distinct || !items.contains(&item) {
                items.push(item);
            }
            if items.len() == length {
                break;
            }
        }
        self.numbers.place_singles(&mut items, picker);
        if self.is_sorted {
            items.sort_by_key(Json::as_i64);
        }
        items
    }
}

/// At times one of the range's ends, or a number near its start, which a wide range would otherwise never give.
fn draw_number(picker: &mut Picker, range: &RangeInclusive<i64>) -> i64 {
    const NEAR: i64 = 9;
    const WIDEST: i64 = i32::MAX as i64;
    let &least = range.start();
    let &most = range.end();
    match picker.below(10) {
        0 => picker.one_of(&[least, most]),
        1 | 2 => picker.number(least..=most.min(least.saturating_add(NEAR))),
        _ => picker.number(least..=most.min(least.saturating_add(WIDEST))),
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

/// The length of a list or a text.
pub fn length(value: &Json) -> Option<usize> {
    match value {
        Json::Array(items) => Some(items.len()),
        Json::String(text) => Some(text.chars().count()),
        _ => None,
    }
}

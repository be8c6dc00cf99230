//! What is true of one argument in every example.

use std::ops::RangeInclusive;

use serde_json::{Value as Json, json};

use super::list::ListRules;
use super::range::{self, span};
use super::text::TextShape;
use super::{smaller, tree, variation};
use crate::problem_kit::exam::Picker;
use crate::values::Type;
use crate::words::t;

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
    rules: ListRules,
}

impl Shape {
    /// One example shows no range, so it is taken as the largest, with 1 as the smallest.
    pub fn of_argument(values: &[&Json], ty: Type) -> Self {
        let mut shape = if ty == Type::TREE { Self::of_trees(values) } else { Self::of(values) };
        if values.len() == 1 {
            match &mut shape {
                Self::Number(range) => *range = *range.end().min(&1)..=*range.end(),
                Self::Text(text) => text.open_downwards(),
                Self::List(list) | Self::Tree(list) => list.rules.lengths.open_downwards(),
                Self::Record(_) | Self::OneOf(_) => {}
            }
        }
        shape
    }

    /// Lets what varies in the examples vary more.
    pub fn widen(&mut self) {
        match self {
            Self::Number(numbers) => range::widen(numbers),
            Self::Text(text) => text.widen(),
            Self::List(list) | Self::Tree(list) => list.widen(),
            Self::Record(fields) => fields.iter_mut().for_each(Self::widen_as_item),
            Self::OneOf(_) => {}
        }
    }

    /// Items that are all 0 or 1 are flags, and stay so.
    fn widen_as_item(&mut self) {
        if !matches!(self, Self::Number(range) if *range == (0..=1)) {
            self.widen();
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

    /// With one small change, which may not be allowed.
    pub fn vary(&self, value: &Json, donor: &Json, picker: &mut Picker) -> Json {
        match self {
            // A tree's list does not survive having an item moved.
            Self::Tree(_) => donor.clone(),
            _ => variation::of(value, donor, picker),
        }
    }

    pub fn describe(&self) -> String {
        match self {
            Self::Number(numbers) => range::describe(numbers),
            Self::Text(text) => text.describe(),
            Self::List(list) => list.describe(),
            Self::Record(fields) => format!("[{}]", Vec::from_iter(fields.iter().map(Self::describe)).join(", ")),
            Self::Tree(list) => t!("like-tree", list = list.describe()),
            Self::OneOf(_) => t!("like-one-of"),
        }
    }

    pub fn draw(&self, picker: &mut Picker, share: f64) -> Json {
        let length = self.draw_length(picker, share);
        self.draw_of_length(picker, length, share)
    }

    fn draw_length(&self, picker: &mut Picker, share: f64) -> usize {
        match self {
            Self::Text(text) => text.draw_length(picker, share),
            Self::List(list) | Self::Tree(list) => list.rules.lengths.draw(picker, share),
            Self::Number(_) | Self::Record(_) | Self::OneOf(_) => 0,
        }
    }

    fn draw_of_length(&self, picker: &mut Picker, length: usize, share: f64) -> Json {
        match self {
            Self::Number(range) => json!(range::draw(range, picker)),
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
        Self { item: Shape::of_records(&items).unwrap_or_else(|| Shape::of(&items)), rules: ListRules::of(lists) }
    }

    fn widen(&mut self) {
        self.rules.widen();
        self.item.widen_as_item();
    }

    fn describe(&self) -> String {
        t!("like-each", list = self.rules.describe(), item = self.item.describe())
    }

    fn allows(&self, items: &[Json]) -> bool {
        items.iter().all(|item| self.item.allows(item)) && self.rules.allows(items)
    }

    fn draw(&self, picker: &mut Picker, length: usize, share: f64) -> Vec<Json> {
        let width = self.item.draw_length(picker, share);
        self.rules.draw(picker, length, |picker| {
            if self.rules.is_rectangular {
                self.item.draw_of_length(picker, width, share)
            } else {
                self.item.draw(picker, share)
            }
        })
    }
}

//! Sharing out a line such as `[2,3], target = 7` among the parameters that it is for.

use super::literal::Literal;
use super::page::without_heading;
use super::scanner::Scanner;
use super::types::Type;
use crate::words::{Refusal, excerpt, refusal};

/// A parameter, as far as reading a line cares.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    pub name: &'a str,
    /// Other names that `name = value` accepts.
    pub aliases: &'a [&'a str],
    pub ty: Type,
    /// A value with no name never goes to it.
    pub needs_name: bool,
}

pub struct Given<'a> {
    pub literal: Literal<'a>,
    pub was_named: bool,
}

/// The caller words the first two, since it knows whose parameters these are. Each holds an excerpt.
pub enum LineError {
    UnknownName(String),
    ExtraValue(String),
    Refused(Refusal),
}

/// What the line gives to each slot. A value with no name goes to the first slot that is still empty.
pub fn share_out<'a>(line: &'a str, slots: &[Slot]) -> Result<Vec<Option<Given<'a>>>, LineError> {
    let mut scanner = Scanner::new(without_heading(line).unwrap_or(line));
    let mut given: Vec<Option<Given>> = slots.iter().map(|_| None).collect();
    while !scanner.is_done() {
        let name = scanner.name();
        let index = match name {
            Some(name) => index_of(name, slots).ok_or_else(|| LineError::UnknownName(excerpt(name)))?,
            None => (0..slots.len())
                .find(|&index| given[index].is_none() && !slots[index].needs_name)
                .ok_or_else(|| extra_value(&mut scanner, slots))?,
        };
        let slot = slots[index];
        if given[index].is_some() {
            return Err(LineError::Refused(refusal!("input-twice", name = slot.name)));
        }
        let literal = next_value(&mut scanner, slot.ty, slots.len() == 1);
        let literal = literal.map_err(|cause| LineError::Refused(in_argument(slot.name, cause)))?;
        given[index] = literal.map(|literal| Given { literal, was_named: name.is_some() });
    }
    Ok(given)
}

/// A statement's example has the statement's names, which the code may have changed. So names that no slot has are
/// passed over, if the line has a named value for every slot and the others are in their places.
pub fn share_out_in_order<'a>(line: &'a str, slots: &[Slot]) -> Option<Vec<Option<Given<'a>>>> {
    let mut scanner = Scanner::new(without_heading(line).unwrap_or(line));
    let mut given = Vec::new();
    for (index, slot) in slots.iter().enumerate() {
        if index_of(scanner.name()?, slots).is_some_and(|named| named != index) {
            return None;
        }
        let literal = next_value(&mut scanner, slot.ty, slots.len() == 1).ok()??;
        given.push(Some(Given { literal, was_named: true }));
    }
    scanner.is_done().then_some(given)
}

/// Case matters only between names that differ in nothing else.
pub fn index_of(name: &str, slots: &[Slot]) -> Option<usize> {
    let is_called = |slot: &Slot| slot.aliases.iter().chain([&slot.name]).any(|known| known.eq_ignore_ascii_case(name));
    slots.iter().position(|slot| slot.name == name).or_else(|| slots.iter().position(is_called))
}

/// Takes the value of one parameter. A list that stands alone needs neither brackets nor commas.
pub fn next_value<'a>(scanner: &mut Scanner<'a>, ty: Type, stands_alone: bool) -> Result<Option<Literal<'a>>, Refusal> {
    let may_be_list = ty.is_written_as_list() || (stands_alone && ty == Type::ANY);
    let Some(first) = scanner.value(may_be_list)? else {
        // A shell turns `s = ""` into `s = `.
        return Ok(matches!(ty, Type::TEXT | Type::CHARS | Type::ANY).then_some(Literal::Word("")));
    };
    let mut items = vec![first];
    if stands_alone && ty.is_written_as_list() {
        while !scanner.is_done() && !scanner.is_at_name() {
            items.extend(scanner.value(true)?);
        }
    }
    Ok(if items.len() == 1 { items.pop() } else { Some(Literal::List(items)) })
}

pub fn in_argument(name: &str, cause: Refusal) -> Refusal {
    refusal!("input-in-argument", name = name, cause = cause.0)
}

/// What is no value at all, such as a stray bracket, is a slip in the last argument.
fn extra_value(scanner: &mut Scanner, slots: &[Slot]) -> LineError {
    match (scanner.value(false), slots.iter().rfind(|slot| !slot.needs_name)) {
        (Ok(Some(extra)), _) => LineError::ExtraValue(extra.excerpt()),
        (Err(cause), Some(last)) => LineError::Refused(in_argument(last.name, cause)),
        _ => LineError::ExtraValue(excerpt(scanner.rest())),
    }
}

//! A JavaScript file on its way to Node.js: with its probes, and with a last line that hands over its entry.

use std::ops::Range;

use super::top_level::TopLevel;
use super::{modules, probes};
use crate::languages::nodes::first_line;
use crate::languages::outline::left_out_note;
use crate::languages::parsed::Parsed;
use crate::languages::probe_level::ProbeLevel;
use crate::values::Function;
use crate::words::Refusal;

pub struct Unit {
    adapted: Parsed,
    /// What does not run, and what stands in its place.
    replaced: Vec<(Range<usize>, String)>,
    lines_left_out: Vec<usize>,
    /// It is empty for a whole program.
    last_line: String,
}

impl Unit {
    pub fn new(saved: &Parsed, entry: Option<&Function>, result_variable: Option<&str>) -> Result<Self, Refusal> {
        let text = modules::adapted(saved);
        let adapted = if text == saved.text { saved.clone() } else { saved.reparsed(&text)? };
        let top_level = TopLevel::of(&adapted);
        let superseded = top_level.outline().superseded;
        let mut replaced: Vec<_> = superseded.into_iter().map(|class| (class, String::new())).collect();
        let mut lines_left_out = Vec::new();
        let mut last_line = String::new();
        if let Some(entry) = entry {
            for (statement, names) in top_level.left_out_for(entry) {
                // If a function misses one of these names, the harness then knows that the fault is ours.
                replaced.push((statement.byte_range(), format!(";tb_left_out(...{:?});", Vec::from_iter(names))));
                lines_left_out.push(first_line(statement));
            }
            last_line = handing_over(&TopLevel::of(saved), entry, result_variable);
        }
        Ok(Self { adapted, replaced, lines_left_out, last_line })
    }

    pub fn text(&self, level: ProbeLevel) -> String {
        let left_out: Vec<Range<usize>> = self.replaced.iter().map(|(range, _)| range.clone()).collect();
        let mut rewrite = probes::insert(&self.adapted, &left_out, level);
        for (range, stand_in) in &self.replaced {
            rewrite.replace(range.clone(), stand_in);
        }
        format!("{}\n{}", rewrite.finish(), self.last_line)
    }

    pub fn note(&self) -> Option<String> {
        left_out_note(&self.lines_left_out)
    }
}

/// The `Entry` of `assets/probes/javascript/program.cjs`.
fn handing_over(top_level: &TopLevel, entry: &Function, result_variable: Option<&str>) -> String {
    let definitions = &top_level.definitions;
    let found = definitions.iter().rfind(|it| it.name == entry.name && it.class == entry.class.as_deref());
    let callee = found.map_or(&entry.name, |definition| &definition.callee);
    let make = match callee.rsplit_once('.') {
        Some((object, method)) => {
            format!("{{ tb_object = {object}; return tb_object.{method}.bind(tb_object); }}")
        }
        None => callee.clone(),
    };
    let report = match result_variable {
        Some(name) => {
            format!("resultVariable: () => tb_object?.{name} ?? (typeof {name} === 'undefined' ? null : {name}),")
        }
        None => String::new(),
    };
    format!(";let tb_object; return {{ make: () => {make}, {report} TreeNode, ListNode }};")
}

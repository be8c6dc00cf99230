//! A sketch as a Mermaid flowchart.

use super::looks::{CURRENT, Link, Look};
use super::sketch::Sketch;
use crate::words::t;

/// Mermaid's `maxEdges` and `maxTextSize`. Only the site that shows a chart can raise them.
const MOST_EDGES: usize = 500;
const MOST_CHARACTERS: usize = 50_000;

/// What to tell the user of a chart that Mermaid would refuse.
pub fn warning(chart: &str) -> Option<String> {
    // In a label, these would have been escaped.
    let edges: usize = [" ---", " -.-", " ~~~"].map(|link| chart.matches(link).count()).iter().sum();
    let characters = chart.encode_utf16().count();
    if edges > MOST_EDGES {
        Some(t!("mermaid-too-many-edges", edges = edges, most = MOST_EDGES))
    } else if characters > MOST_CHARACTERS {
        Some(t!("mermaid-too-long", characters = characters, most = MOST_CHARACTERS))
    } else {
        None
    }
}

pub fn lines(sketch: &Sketch) -> Vec<String> {
    let mut lines = vec![
        "---".into(),
        "config:".into(),
        "  flowchart: { minNodeWidth: 0, nodeSpacing: 12, rankSpacing: 36, padding: 6, wrappingWidth: 1200 }".into(),
        "---".into(),
        "flowchart TD".into(),
        format!("  heading[{}]:::Heading", quoted(&sketch.heading_lines())),
    ];
    for (index, node) in sketch.nodes.iter().enumerate() {
        let (open, close) = match node.look {
            Look::Solution => ("([", "])"),
            Look::Folded => ("[[", "]]"),
            Look::DeadEnd => ("[", "]"),
            _ => ("(", ")"),
        };
        lines.push(format!("  n{index}{open}{}{close}:::{:?}", quoted(&node.lines()), node.look));
    }
    for (parent, child) in sketch.edges() {
        let node = &sketch.nodes[child];
        let link = if node.link() == Link::Untried { "-.-" } else { "---" };
        let label = node.edge.clone().map_or_else(String::new, |edge| format!("|{}|", quoted(&[edge])));
        lines.push(format!("  n{parent} {link}{label} n{child}"));
    }
    lines.push("  heading ~~~ n0".into());
    for link in Link::ALL {
        let edges = sketch.edges().enumerate().filter(|&(_, (_, child))| sketch.nodes[child].link() == link);
        let numbers: Vec<_> = edges.map(|(number, _)| number.to_string()).collect();
        let (colour, width) = link.pen();
        if !numbers.is_empty() {
            lines.push(format!("  linkStyle {} stroke:{colour},stroke-width:{width}px", numbers.join(",")));
        }
    }
    lines.push("  classDef Heading fill:none,stroke:none".into());
    for look in sketch.looks() {
        let (ink, fill) = look.colours();
        let dashes = if look == Look::Skipped { ",stroke-dasharray:4 3" } else { "" };
        let shape = if look.is_bare() { "fill:none,stroke:none".into() } else { format!("fill:{fill},stroke:{ink}") };
        lines.push(format!("  classDef {look:?} {shape},color:{ink}{dashes}"));
    }
    for (index, _) in sketch.nodes.iter().enumerate().filter(|(_, node)| node.on_path) {
        lines.push(format!("  style n{index} stroke:{CURRENT},stroke-width:3px"));
    }
    lines
}

/// A label is read as Markdown, HTML, formulas, icons and directives, so nearly all punctuation goes by its number.
fn quoted(lines: &[String]) -> String {
    let escape = |character: char| match character {
        ',' | '[' | ']' | '=' => character.to_string(),
        _ if character.is_ascii_punctuation() => format!("#{};", u32::from(character)),
        _ => character.to_string(),
    };
    // Spaces at the ends would be dropped, and an empty label is an error.
    let line = |line: &String| match line.chars().map(escape).collect::<String>() {
        line if line.is_empty() => "#160;".into(),
        line if line.trim() != line || line.contains("  ") => line.replace(char::is_whitespace, "#160;"),
        // Mermaid takes "direction TB" anywhere on a line for a statement.
        line => line.replace("direction ", "direction#32;"),
    };
    format!(r#""{}""#, lines.iter().map(line).collect::<Vec<_>>().join("<br>"))
}

//! A sketch in Graphviz's language.

use super::looks::{CURRENT, LINE, Link, Look};
use super::nodes::SketchNode;
use super::sketch::Sketch;

pub fn lines(sketch: &Sketch) -> Vec<String> {
    // The blank line keeps the heading off the root.
    let heading = [&sketch.heading_lines()[..], &[" ".into()]].concat();
    let mut lines = vec![
        "digraph search {".into(),
        format!("  graph [label={}, labelloc=t, fontname=Helvetica];", quoted(&heading)),
        "  graph [ordering=out, nodesep=0.16, ranksep=0.4, pad=0.2];".into(),
        r#"  node [fontname="monospace", fontsize=12, width=0.3, height=0.3, margin="0.08,0.04"];"#.into(),
        format!(r#"  edge [fontname="monospace", fontsize=12, arrowhead=none, color="{LINE}"];"#),
    ];
    lines.extend(sketch.nodes.iter().enumerate().map(|(index, node)| format!("  n{index} [{}];", attributes(node))));
    for (parent, child) in sketch.edges() {
        let node = &sketch.nodes[child];
        lines.push(format!("  n{parent} -> n{child}{};", edge_attributes(node)));
    }
    lines.push("}".into());
    lines
}

/// The attributes of the edge down to a node, in brackets after a space. It is empty if there are none.
fn edge_attributes(node: &SketchNode) -> String {
    let mut attributes = Vec::new();
    if let Some(edge) = &node.edge {
        attributes.push(format!("label={}", quoted(&[format!(" {edge} ")])));
    }
    let (colour, width) = node.link().pen();
    match node.link() {
        Link::Plain => {}
        Link::Untried => attributes.push("style=dashed".into()),
        Link::Fruitful | Link::Current => attributes.push(format!(r#"color="{colour}", penwidth={width}"#)),
    }
    if attributes.is_empty() { String::new() } else { format!(" [{}]", attributes.join(", ")) }
}

fn attributes(node: &SketchNode) -> String {
    let (ink, fill) = node.look.colours();
    let shape = match node.look {
        look if look.is_bare() => return format!(r#"label={}, shape=plain, fontcolor="{ink}""#, quoted(&node.lines())),
        Look::Solution => r#"shape=box, style="rounded,filled", peripheries=2"#,
        Look::DeadEnd => "shape=box, style=filled",
        Look::Folded => "shape=box3d, style=filled",
        Look::Skipped => r#"shape=box, style="rounded,dashed""#,
        _ => r#"shape=box, style="rounded,filled""#,
    };
    let line = if node.on_path { CURRENT } else { ink };
    let weight = if node.on_path { ", penwidth=2.5" } else { "" };
    format!(r#"label={}, {shape}, color="{line}", fillcolor="{fill}"{weight}"#, quoted(&node.lines()))
}

/// Graphviz reads entities such as `&lt;` in a label, as well as backslashes.
fn quoted(lines: &[String]) -> String {
    let escaped = lines.iter().map(|line| line.replace('\\', r"\\").replace('"', r#"\""#).replace('&', "&amp;"));
    format!(r#""{}""#, escaped.collect::<Vec<_>>().join(r"\n"))
}

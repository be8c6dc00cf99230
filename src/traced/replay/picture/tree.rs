//! A binary tree, with the way from its root to the running call's node.

use super::scene::Scene;
use crate::run::{Cell, Edge, Graph, Role};

pub fn of_argument(scene: &Scene) -> Option<Graph> {
    let given = scene.step.recording.given_tree()?;
    let nodes = &given.tree.nodes;
    let mut graph = Graph { places: vec![[0, 0]; nodes.len()], ..Graph::default() };
    graph.cells = (0..nodes.len()).map(|node| Cell::new(given.label(node), Role::Plain)).collect();
    for (column, node) in given.tree.in_order().into_iter().enumerate() {
        graph.places[node][1] = column;
    }

    let tracker = scene.step.tracker;
    if tracker.recursion() > 0 {
        let calls = &scene.step.cursor.frames()[..=tracker.search_depth()];
        let way = given.nodes_of(calls, &tracker.tree, |depth| tracker.level_of(depth));
        for &node in &way {
            graph.cells[node].role = scene.placed();
            graph.focus = node;
        }
        // A call on an empty subtree has no node.
        if way.len() == calls.len() && scene.placed() != Role::Answer {
            graph.cells[graph.focus].role = Role::Current;
        }
    }

    for (parent, node) in nodes.iter().enumerate() {
        for child in node.children.into_iter().flatten() {
            graph.places[child][0] = graph.places[parent][0] + 1;
            let role = if graph.cells[child].role == Role::Plain { Role::Plain } else { scene.placed() };
            graph.edges.push(Edge { from: parent, to: child, role });
        }
    }
    Some(graph)
}

//! Circles among the files and folders that share a folder.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::modules::{Modules, Use};

/// For each module, the siblings that it uses, each with one use to show for it.
type Graph<'a> = BTreeMap<&'a [String], BTreeMap<&'a [String], &'a Use>>;

/// Reports the shortest circle through each module that is on one.
pub fn faults(modules: &Modules) -> Vec<String> {
    let graph = uses_between_siblings(modules);
    let mut circles = BTreeSet::new();
    for mut circle in graph.keys().filter_map(|start| shortest_circle(&graph, start)) {
        let first = (0..circle.len()).min_by_key(|&at| circle[at]).unwrap_or(0);
        circle.rotate_left(first);
        circles.insert(circle);
    }
    let describe = |circle: &Vec<&Use>| circle.iter().map(ToString::to_string).collect::<Vec<_>>();
    circles.iter().map(|circle| format!("a circle: {}", describe(circle).join("; "))).collect()
}

fn uses_between_siblings(modules: &Modules) -> Graph<'_> {
    let mut graph = Graph::new();
    for it in &modules.uses {
        // The paths never part if one module holds the other.
        if let Some(fork) = it.user.iter().zip(&it.used).position(|(user, used)| user != used) {
            graph.entry(&it.user[..=fork]).or_default().insert(&it.used[..=fork], it);
        }
    }
    graph
}

fn shortest_circle<'a>(graph: &Graph<'a>, start: &'a [String]) -> Option<Vec<&'a Use>> {
    let mut seen = BTreeSet::new();
    let mut waiting = VecDeque::from([(start, Vec::new())]);
    while let Some((module, way)) = waiting.pop_front() {
        for (&next, &step) in graph.get(module).into_iter().flatten() {
            let way = [way.as_slice(), &[step]].concat();
            if next == start {
                return Some(way);
            }
            if seen.insert(next) {
                waiting.push_back((next, way));
            }
        }
    }
    None
}

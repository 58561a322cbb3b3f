//! The order of the library's modules, and of the window's.

use super::modules::{Modules, Use, is_in};

/// Earliest first. Modules that share a layer do not use each other.
type Layers = &'static [&'static [&'static str]];

const LIBRARY: Layers = &[
    &["rules"],
    &["odds"],
    &["text"],
    &["art"],
    &["sounds"],
    &["platform"],
    &["store"],
    &["session"],
    &["net"],
    &["flags"],
    &["terminal"],
    &["gui"],
];

const WINDOW: Layers = &[
    &["state"],
    &["engine"],
    &["ui"],
    &["game"],
    &["playback"],
    &["board"],
    &["menus"],
    &["screens"],
    &["launch"],
    &["trace"],
    &["page"],
];

/// Parts of the window, and an earlier module that each must still do without.
const KEPT_APART: [(&str, &str); 4] = [
    ("gui::board", "gui::game"),
    ("gui::board", "gui::playback"),
    ("gui::engine", "session"),
    ("gui::ui", "session"),
];

pub fn faults_in_library(modules: &Modules) -> Vec<String> {
    faults_in_order(modules, &[], LIBRARY)
}

pub fn faults_in_window(modules: &Modules) -> Vec<String> {
    let mut faults = faults_in_order(modules, &["gui".to_owned()], WINDOW);
    faults
        .extend(modules.uses.iter().filter_map(|it| Some(format!("{it}, but {}", objection(it)?))));
    faults
}

fn objection(Use { user, used, item }: &Use) -> Option<String> {
    if is_in(user, "gui::state") && !is_in(used, "gui::state") {
        return Some("gui::state imports nothing of ours".to_owned());
    }
    if is_in(user, "gui") && user != used && *used == ["gui"] && item.is_some() {
        return Some("gui/mod.rs only puts the parts together".to_owned());
    }
    let (part, other) =
        KEPT_APART.iter().find(|(part, other)| is_in(user, part) && is_in(used, other))?;
    Some(format!("{part} does without {other}"))
}

fn faults_in_order(modules: &Modules, folder: &[String], layers: Layers) -> Vec<String> {
    let part_of = |path: &[String]| path.strip_prefix(folder)?.first().cloned();
    let layer_of = |part: &str| layers.iter().position(|layer| layer.contains(&part));
    let unplaced = modules
        .paths()
        .filter(
            |path| matches!(path.strip_prefix(folder), Some([part]) if layer_of(part).is_none()),
        )
        .map(|path| format!("{} is in no layer", path.join("::")));
    let backwards = modules.uses.iter().filter_map(|it| {
        let (user, used) = (part_of(&it.user)?, part_of(&it.used)?);
        (user != used && layer_of(&used)? >= layer_of(&user)?)
            .then(|| format!("{it}, but {used} does not come before {user}"))
    });
    unplaced.chain(backwards).collect()
}

//! Which modules may name Bevy, files and the clock.

use super::modules::{Modules, Use, is_in};

const BEVY: [&str; 2] = ["bevy", "bevy_tweening"];
const PORTABLE: [&str; 8] = ["rules", "odds", "text", "art", "sounds", "store", "session", "gui"];

pub fn bevy_faults(modules: &Modules) -> Vec<String> {
    faults(modules, "only gui may", |Use { user, used, .. }| {
        !is_in(user, "gui") && BEVY.iter().any(|name| is_in(used, name))
    })
}

pub fn system_faults(modules: &Modules) -> Vec<String> {
    faults(modules, "that is platform's job", |Use { user, used, .. }| {
        let is_system = is_in(used, "std::fs")
            || is_in(used, "atomic_write_file")
            || used.iter().any(|part| part == "SystemTime");
        is_system && PORTABLE.iter().any(|module| is_in(user, module))
    })
}

fn faults(modules: &Modules, reason: &str, is_fault: fn(&Use) -> bool) -> Vec<String> {
    let wrong = modules.outside_uses.iter().filter(|it| is_fault(it));
    wrong.map(|it| format!("{it}, but {reason}")).collect()
}

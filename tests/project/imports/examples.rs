//! Small libraries that show each check passing and failing.

use super::circles;
use super::layers::{faults_in_library, faults_in_window};
use super::modules::Modules;
use super::outsiders::{bevy_faults, system_faults};

const NONE: [&str; 0] = [];

fn library(text: &str) -> Modules {
    Modules::read(&|file| (file == "lib.rs").then(|| text.to_owned()))
}

/// The faults of a library whose `rules` holds `code`.
fn faults_of_rules(code: &str) -> Vec<String> {
    faults_in_library(&library(&format!(
        "mod rules {{ {code} }}
         mod odds {{ mod solo {{ pub struct Solo; }} pub use solo::Solo; }}"
    )))
}

/// The faults of a window in which `part` names `path`.
fn faults_of_part(part: &str, path: &str) -> Vec<String> {
    let parts = ["state", "engine", "ui", "game", "playback", "board"].map(|name| {
        let import = if name == part { format!("use {path} as Used;") } else { String::new() };
        format!("mod {name} {{ struct It; {import} }}")
    });
    let parts = parts.concat();
    faults_in_window(&library(&format!(
        "mod session {{ struct It; }} mod gui {{ struct It; {parts} }}"
    )))
}

#[test]
fn a_later_layer_is_found_however_it_is_named() {
    for code in [
        "use crate::odds::Solo;",
        "use super::{odds::{Solo as Alone}};",
        "use crate::odds::{self as chances}; fn f(_: chances::Solo) {}",
        "use crate::odds::*; fn f(_: Solo) {}",
        "use crate::*; fn f(_: odds::Solo) {}",
        "fn f() { use crate::odds::Solo; }",
        "fn f() -> Vec<self::super::odds::Solo> {}",
        "fn f() { vec![(1, crate::odds::Solo::new())]; }",
        "fn f() { run! { use crate::{odds::Solo}; } }",
        "macro_rules! solo { () => { $crate::odds::Solo } }",
        "#[derive(crate::odds::Solo)] struct It;",
        "#[cfg(not(test))] use crate::odds::Solo;",
    ] {
        let fault = "rules uses odds::solo::Solo, but odds does not come before rules";
        assert!(faults_of_rules(code).contains(&fault.to_owned()), "{code}");
    }
}

#[test]
fn test_code_comments_and_variables_are_not_imports() {
    for code in [
        "#[cfg(test)] use crate::odds::Solo;",
        "#[cfg(all(unix, test))] fn f(_: crate::odds::Solo) {}",
        "impl It { #[cfg(test)] fn f(_: crate::odds::Solo) {} }",
        "mod tests; mod testing;",
        "/// See [`crate::odds::Solo`].\nstruct It;",
        "fn f(odds: u8) -> u8 { odds }",
    ] {
        assert_eq!(faults_of_rules(code), NONE, "{code}");
    }
}

#[test]
fn an_earlier_layer_may_be_used_but_not_an_equal_one() {
    let modules = library("mod rules {} mod art { use crate::{rules, sounds}; } mod sounds {}");
    assert_eq!(
        faults_in_library(&modules),
        ["art uses sounds, but sounds does not come before art"]
    );
}

#[test]
fn every_module_needs_a_layer() {
    let modules = library("mod misc {} mod gui { mod extras {} }");
    assert_eq!(faults_in_library(&modules), ["misc is in no layer"]);
    assert_eq!(faults_in_window(&modules), ["gui::extras is in no layer"]);
}

#[test]
fn each_rule_of_the_window_is_enforced() {
    for (part, path, reason) in [
        ("ui", "gui::game::It", "game does not come before ui"),
        ("state", "session::It", "gui::state imports nothing of ours"),
        ("board", "gui::game::It", "gui::board does without gui::game"),
        ("board", "gui::playback::It", "gui::board does without gui::playback"),
        ("ui", "session::It", "gui::ui does without session"),
        ("engine", "session::It", "gui::engine does without session"),
        ("game", "gui::It", "gui/mod.rs only puts the parts together"),
    ] {
        let fault = format!("gui::{part} uses {path}, but {reason}");
        assert_eq!(faults_of_part(part, &format!("crate::{path}")), [fault]);
    }
    assert_eq!(faults_of_part("board", "super::ui::It"), NONE);
    assert_eq!(faults_of_part("game", "crate::session::It"), NONE);
}

#[test]
fn a_circle_is_followed_through_files_folders_and_re_exports() {
    let files = [
        ("lib.rs", "mod art;"),
        ("art/mod.rs", "mod a; mod b; mod c; use a::A as First; use b::*; use c::put;"),
        ("art/a.rs", "use super::B; pub struct A;"),
        ("art/b/mod.rs", "mod inner; pub use inner::B;"),
        ("art/b/inner.rs", "pub struct B; fn f() { crate::art::put!(); }"),
        ("art/c.rs", "macro_rules! put { () => {} } pub(crate) use put; use super::First;"),
    ];
    let modules =
        Modules::read(&|name| Some(files.iter().find(|file| file.0 == name)?.1.to_owned()));
    let circle = "a circle: art::a uses art::b::inner::B; art::b::inner uses art::c::put; \
                  art::c uses art::a::A";
    assert_eq!(circles::faults(&modules), [circle]);
}

#[test]
fn a_parent_and_its_child_may_use_each_other() {
    let modules = library("mod art { struct Own; use a::A; mod a { use super::Own; struct A; } }");
    assert_eq!(circles::faults(&modules), NONE);
}

#[test]
fn bevy_is_found_outside_the_window() {
    let modules = library(
        "mod art { use bevy::prelude::*; } mod store { fn f(_: bevy_tweening::Tween) {} }
         mod gui { use bevy::App; }",
    );
    let faults = [
        "art uses bevy::prelude, but only gui may",
        "store uses bevy_tweening::Tween, but only gui may",
    ];
    assert_eq!(bevy_faults(&modules), faults);
}

#[test]
fn files_and_the_clock_are_found_outside_platform() {
    for code in [
        "use std::{fs, io};",
        "use std::*; fn f() { fs::read(path); }",
        "use std::time; fn f() { time::SystemTime::now(); }",
        "use atomic_write_file::AtomicWriteFile;",
    ] {
        assert_ne!(system_faults(&library(&format!("mod store {{ {code} }}"))), NONE, "{code}");
        assert_eq!(system_faults(&library(&format!("mod platform {{ {code} }}"))), NONE, "{code}");
    }
}

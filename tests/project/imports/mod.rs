//! Imports run one way: see the architecture in `docs/contributing.md`.

mod circles;
mod examples;
mod layers;
mod mentions;
mod modules;
mod outsiders;

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use modules::Modules;

static SRC: LazyLock<Modules> = LazyLock::new(|| {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    Modules::read(&|file| fs::read_to_string(src.join(file)).ok())
});

fn assert_none_in_src(find_faults: fn(&Modules) -> Vec<String>) {
    let faults = find_faults(&SRC);
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

#[test]
fn a_module_uses_only_earlier_layers() {
    assert_none_in_src(layers::faults_in_library);
}

#[test]
fn a_part_of_the_window_uses_only_earlier_parts() {
    assert_none_in_src(layers::faults_in_window);
}

#[test]
fn the_files_of_a_folder_form_no_circle() {
    assert_none_in_src(circles::faults);
}

#[test]
fn only_the_window_names_bevy() {
    assert_none_in_src(outsiders::bevy_faults);
}

#[test]
fn files_and_the_clock_are_left_to_platform() {
    assert_none_in_src(outsiders::system_faults);
}

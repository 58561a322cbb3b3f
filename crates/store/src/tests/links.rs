//! A stored file that is a symbolic link stays one.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use super::playing::{rolled, start, unfinished, wins_of};
use super::{assert_told_once, empty_store};
use crate::{Settings, Store};

/// Links `name`, by way of a second link, to a file that is not there yet.
fn link(store: &Store, name: &str) -> std::path::PathBuf {
    fs::create_dir_all(store.data_dir()).unwrap();
    symlink(format!("../via-{name}"), store.path(name)).unwrap();
    symlink(format!("real-{name}"), store.path(&format!("../via-{name}"))).unwrap();
    store.path(&format!("../real-{name}"))
}

#[test]
fn every_stored_file_is_written_through_its_link_and_keeps_its_permissions() {
    let (_dir, store) = empty_store();
    let names = ["save.json", "history.json", "settings.json", "crash.log"];
    let targets = names.map(|name| link(&store, name));
    let write_all = |volume, session| {
        rolled(start(&store, "Red"), 3);
        store.save_settings(&Settings { volume, ..Settings::default() });
        store.write_crash_log("log").unwrap();
        rolled(session, 1)
    };
    let session = write_all(10, start(&store, "Blue"));
    for target in &targets {
        fs::set_permissions(target, Permissions::from_mode(0o640)).unwrap();
    }
    let mode = |name| fs::metadata(store.path(name)).unwrap().permissions().mode() & 0o777;
    let _ = rolled(session, 1);
    assert_eq!(mode("save.json"), 0o640);
    write_all(20, start(&store, "Green"));
    assert!(names.iter().all(|name| store.path(name).is_symlink()));
    assert_eq!(["history.json", "settings.json", "crash.log"].map(mode), [0o640; 3]);
    assert_eq!((wins_of(&store, "Red"), store.settings().volume), (2, 20));
    assert_eq!(unfinished(&store), ["Green 1", "Blue 2"]);
}

#[test]
fn a_damaged_file_behind_a_link_is_set_aside_and_the_link_stays() {
    let (_dir, store) = empty_store();
    let target = link(&store, "history.json");
    fs::write(&target, "precious").unwrap();
    rolled(start(&store, "Red"), 3);
    assert_eq!(fs::read_to_string(store.path("set-aside/history.json")).unwrap(), "precious");
    assert!(fs::read_to_string(target).unwrap().contains("Red"));
}

#[test]
fn a_link_that_leads_to_itself_is_told_of_and_left() {
    let (_dir, store) = empty_store();
    fs::create_dir_all(store.data_dir()).unwrap();
    symlink("settings.json", store.path("settings.json")).unwrap();
    store.save_settings(&store.settings());
    assert_told_once(&store, "loop");
    assert!(store.path("settings.json").is_symlink());
}

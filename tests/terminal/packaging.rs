//! Completions and manual pages.

use crate::harness::Home;

#[test]
fn completions_know_the_flags_of_each_program() {
    let home = Home::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        home.snl(&format!("completions {shell}")).ok().says(&["snl", "resume"]);
        let window = home.snl(&format!("completions {shell} --program snakes-and-ladders"));
        window.ok().says(&["fullscreen"]);
    }
}

#[test]
fn both_programs_get_manual_pages() {
    let home = Home::new();
    home.snl("man pages").ok();
    for (page, word) in
        [("snl", "history"), ("snl-play", "resume"), ("snakes-and-ladders", "fullscreen")]
    {
        let text = std::fs::read_to_string(home.path(format!("pages/{page}.1"))).unwrap();
        assert!(text.contains(word), "{page} lacks {word}");
    }
}

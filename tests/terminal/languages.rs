//! `--language`, and what it leaves alone.

use crate::harness::{Home, Run};

const GAME: &str = "play --player Red --board bunny-hop --seed 1 --auto";

#[test]
fn the_terminal_is_in_english_whatever_the_system_is_in() {
    let home = Home::new();
    let mut command = home.command("board list");
    Run::of(command.env("LANGUAGE", "de").env("LC_ALL", "de_DE.UTF-8"), "")
        .ok()
        .says(&["Bunny Hop"]);
}

#[test]
fn a_game_in_another_language_has_no_english_and_nothing_on_stderr() {
    for tag in ["ru", "hi_IN", "bn", "ar", "zh-CN", "ja"] {
        let run = Home::new().snl(&format!("{GAME} --language {tag}")).ok();
        let latin = run.stdout.replace("Red", "").replace(|c: char| !c.is_ascii_alphabetic(), "");
        assert_eq!((latin.as_str(), run.stderr.as_str()), ("", ""), "{tag}");
    }
}

#[test]
fn json_and_the_history_do_not_change_with_the_language() {
    let outputs = |language: &str| {
        let home = Home::new();
        let game = "play --player Red --board bunny-hop --seed 1 --json --questions dots";
        let played = home.snl_fed(&format!("{game} {language}"), &"a\n".repeat(300)).json_lines();
        let list = |what: &str| home.snl(&format!("{what} --json {language}")).json_lines();
        (played, list("history"), list("board list"))
    };
    let english = outputs("");
    assert_eq!(english.1.len(), 2, "the game was won");
    assert_eq!(outputs("--language hi"), english);
}

#[test]
fn an_unknown_language_is_refused_with_those_that_there_are() {
    Home::new().snl("odds --language elvish").refused("the languages are en, es");
}

#[test]
fn a_broken_translation_is_named_and_the_rest_of_it_is_used() {
    let home =
        Home::with("data/languages/nl.ftl", "move-winner = { $name } wint!\nmove-ladder = {\n");
    let run = home.snl(&format!("{GAME} --language nl")).ok().says(&["Ladder!", "wint!"]);
    assert!(run.stderr.contains("Line 2 of the translation"), "{}", run.stderr);
}

#[test]
fn the_desktop_entry_names_the_game_in_every_language() {
    let run = Home::new().snl("desktop-names").ok();
    let run = run.says(&["Name=Snakes and Ladders\n", "Name[id]=Ular Tangga\n"]);
    assert_eq!(run.stdout.lines().count(), 4 * 12);
}

//! What the voice says, and when it keeps quiet.

use bevy::a11y::AccessibilityRequested;
use platform::NoSpeech;

use super::tester::*;

const HELLO: &str = "Hello! I will read the game to you.";

fn switched_on(mut tester: Tester, frames_a_sentence: u32) -> Tester {
    tester.until_asked();
    tester.voice.state().frames = frames_a_sentence;
    tester.click_through(&["Menu", "Voice", "Resume"]);
    tester.frames(frames_a_sentence);
    tester
}

fn said(tester: &Tester) -> Vec<String> {
    std::mem::take(&mut tester.voice.state().said)
}

#[test]
fn a_move_keeps_pace_with_the_voice_which_is_never_cut_short() {
    let mut tester = switched_on(Tester::new("--player Red --dice 4,3 --speed fast"), 20);
    tester.roll();
    let counted = tester
        .watch(12.0, |it| (it.voice.state().said.last().cloned(), it.get::<Shown>().positions[0]));
    assert!(counted.iter().all(|(said, at)| said.as_deref() != Some("Red rolled 4") || *at == 0));
    tester.until(|it| it.says("Red's turn"));
    let computers = ["Computer's turn", "Computer rolled 3", "1", "2", "3", "Red's turn"];
    let own = [HELLO, "Red rolled 4", "1", "2", "3", "4", "Ladder! 4 to 14"];
    assert_eq!(said(&tester), [&own[..], &computers].concat());
    assert_eq!(tester.voice.state().cut_short, [""; 0]);
}

#[test]
fn it_counts_on_and_tells_of_lost_rolls_and_of_the_winner() {
    let mut tester = switched_on(Tester::new(&format!("{TWO} {QUICK_WIN}")), 2);
    tester.play_out(|it| it.roll());
    let words = said(&tester).join("|");
    assert!(
        words.contains("Red rolled 6|39|40|41|42|43|44|") && words.ends_with("Red wins!"),
        "{words}"
    );
    let mut tester = switched_on(Tester::new(&format!("{TWO} --entry six --dice 2")), 2);
    tester.roll();
    tester.until(|it| it.says("Blue's turn"));
    assert_eq!(said(&tester)[1..], ["Red rolled 2", "Needs a 6 to start", "Blue's turn"]);
}

#[test]
fn it_speaks_each_hop_each_hint_and_each_question() {
    let mut tester =
        switched_on(Tester::moving("Hop it myself", "--dice 1 --questions sums-10"), 2);
    tester.roll_until(Turn::Counting);
    [7, 1].into_iter().for_each(|cell| tester.tap_cell(cell));
    tester.until_turn(Turn::Answering);
    let right = tester.answer(false);
    let words = said(&tester);
    assert_eq!(
        words[2..6],
        ["Count 1, starting on 1", "Not that one. Look for 1", "1", "0 + 1 = 1"]
    );
    assert!(words[6].starts_with("Player 1, answer to climb the ladder! What is "), "{words:?}");
    assert_eq!(words[7], format!("Good try! The answer is {right}"));
}

#[test]
fn it_reads_each_page_of_how_to_play_until_that_is_closed() {
    let mut tester = switched_on(Tester::new(TWO), 100);
    tester.click_through(&["Menu", "How to play", "Next page", "Close"]);
    let words = said(&tester);
    assert!(words[1].starts_with("Be the first") && words[2].starts_with("Land on the foot"));
    assert_eq!(tester.voice.state().cut_short, words[1..]);
}

#[test]
fn it_is_silent_when_muted() {
    let mut tester = switched_on(Tester::new(TWO), 2);
    tester.prefs().muted = true;
    tester.roll();
    tester.until(|it| it.says("Blue's turn"));
    assert_eq!(said(&tester), [HELLO]);
}

#[test]
fn it_gives_way_to_a_screen_reader_until_voice_is_pressed() {
    let mut tester = switched_on(Tester::new(TWO), 2);
    tester.wait(2.0);
    let mut tester = tester.relaunch(TWO);
    tester.get::<AccessibilityRequested>().set(true);
    tester.until(|it| it.says("A screen reader"));
    said(&tester);
    tester.roll();
    tester.until(|it| it.says("Blue's turn"));
    assert_eq!(said(&tester), [""; 0]);

    let mut tester = switched_on(tester, 2);
    tester.roll();
    tester.until(|it| it.says("Red's turn"));
    assert!(said(&tester).iter().any(|words| words.starts_with("Blue rolled")));
}

#[test]
fn speech_that_fails_says_why_and_the_game_goes_on() {
    for (fault, reason) in [
        (NoSpeech::Missing, "The voice is off"),
        (NoSpeech::NotInThisLanguage, "no voice for this language"),
        (NoSpeech::Broken, "stopped answering"),
    ] {
        let mut tester = switched_on(Tester::new(TWO), 0);
        tester.voice.state().fault = Some(fault);
        tester.roll();
        tester.until(|it| it.says(reason));
        tester.until(|it| it.says("Blue's turn"));
        assert!(!tester.prefs().voice);
    }
}

#[test]
fn a_late_sentence_neither_stops_the_game_nor_turns_the_voice_off() {
    let mut tester = switched_on(Tester::new(TWO), 0);
    tester.voice.state().frames = u32::MAX;
    tester.roll();
    tester.until(|it| it.says("Blue's turn"));
    assert!(tester.prefs().voice);
}

#[test]
fn the_last_roll_is_said_again_on_request() {
    let mut tester = switched_on(Tester::new(&format!("{TWO} --dice 4 --speed instant")), 1);
    tester.play_rolls(1);
    said(&tester);
    tester.click("Say it again");
    let [again] = &said(&tester)[..] else { panic!("one thing is said") };
    assert!(
        ["Red rolled 4", "4 to 14", "Blue's turn"].iter().all(|it| again.contains(it)),
        "{again}"
    );
}

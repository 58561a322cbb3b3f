//! The podium, the other places, and the next game.

use rules::awards;

use super::tester::*;

const THREE: &str = "--player Red --player Blue --player Gold --board bunny-hop --speed instant";

fn won(flags: &str) -> Tester {
    let mut tester = Tester::new(flags);
    tester.play_out(|it| it.key(Key::Space));
    tester
}

fn spoken(tester: &mut Tester) -> Vec<String> {
    tester.all::<Spoken>().iter().map(|it| it.label.to_string()).collect()
}

#[test]
fn everybody_is_on_the_podium_with_their_award_and_keeps_its_sticker() {
    let mut tester = won(&format!("{THREE} --seed 1"));
    let (game, names) = (tester.game(), tester.names());
    tester.expect(&format!("{} wins!", names[game.winner().unwrap()]));
    let awarded = awards(&game);
    for (name, &awarded) in names.iter().zip(&awarded) {
        let (title, reason) = (text::award_title(awarded.award), text::award_reason(awarded));
        assert!(spoken(&mut tester).contains(&format!("{name}: {title}. {reason}")));
    }

    tester = tester.relaunch("");
    tester.until_asked();
    tester.click_through(&["Change players", "Player 1's counter"]);
    for (name, awarded) in names.iter().zip(awarded) {
        tester.click_through(&[name, "Album", "Stickers"]);
        let is_hers = |it: &Spoken| {
            it.label.to_string() == text::award_title(awarded.award).to_string()
                && it.setting.is_none()
        };
        assert!(tester.all::<Spoken>().iter().any(is_hers));
        tester.click("Close");
    }
}

#[test]
fn keep_playing_settles_every_place_and_is_one_game_in_the_history() {
    let mut tester = won(&format!("{THREE} --seed 1 --json"));
    tester.click("Keep playing");
    tester.until(|it| it.state() == GameState::Playing);
    tester.play_out(|it| it.key(Key::Space));
    let (names, read) = (tester.names(), spoken(&mut tester));
    for (player, place) in tester.game().standings().into_iter().zip(["1st", "2nd", "3rd"]) {
        assert!(read.contains(&format!("{}: {place}", names[player])), "{read:?}");
    }
    assert!(!tester.says("Keep playing"));
    assert!(tester.store().wins().iter().all(|record| record.games == 1));
}

#[test]
fn with_play_on_nobody_is_asked() {
    let mut tester = won(&format!("{THREE} --seed 1 --play-on"));
    assert!(spoken(&mut tester).iter().any(|it| it.ends_with(": 3rd")));
}

#[test]
fn the_second_of_two_can_keep_playing_until_home() {
    let mut tester = won(&format!("{TWO} {QUICK_WIN} --finish pass --speed instant"));
    tester.click("Keep playing");
    tester.until(|it| it.says("On you go, to 100!"));
    tester.play_out(|it| {
        it.expect("Blue's turn");
        it.key(Key::Space);
    });
    assert_eq!((tester.game().positions(), tester.game().winner()), (&[100, 100][..], Some(0)));
}

#[test]
fn finishing_now_gives_the_party_and_after_five_turns_each_the_awards_too() {
    for (rolls, counts) in [(8, false), (9, true)] {
        let mut tester = Tester::new(&format!("{TWO} --speed fast"));
        tester.play_rolls(rolls);
        // In the middle of a move.
        tester.roll();
        tester.confirm(&["Menu", "Finish now"], "Finish now");
        tester.until(|it| it.state() == GameState::Won);
        tester.wait(2.0);
        tester.expect("Well played, everybody!");
        assert_eq!(tester.get::<Shown>().positions, [100, 100]);
        let read = spoken(&mut tester);
        assert!(read.iter().all(|it| !it.ends_with("1st")), "{read:?}");
        assert_eq!(read.iter().any(|it| it.starts_with("Red: ")), counts);
        assert_eq!(tester.store().wins().iter().any(|it| it.games == 1), counts);
    }
}

#[test]
fn whoever_came_last_starts_the_next_game_unless_a_seed_was_named() {
    let players = "--player Red --player Blue --speed instant";
    for (seed, seats) in [("", ["Blue", "Red"]), ("--seed 1", ["Red", "Blue"])] {
        let mut tester = won(&format!("{players} {QUICK_WIN} {seed}"));
        tester.click("Play again");
        assert_eq!(tester.names(), seats);
    }
}

#[test]
fn a_kill_in_the_winning_move_or_on_the_podium_comes_back_to_it_until_it_is_left() {
    let mut tester = Tester::new(&format!("{TWO} {QUICK_WIN} --speed instant"));
    tester.play_rolls(12);
    tester.prefs().speed = store::Speed::Normal;
    tester.roll();
    for _ in 0..2 {
        tester = tester.relaunch("");
        tester.until_asked();
        tester.expect("Red wins!");
    }
    tester.click("Change players");
    let tester = tester.relaunch("");
    assert_eq!((tester.state(), tester.store().wins()[0].games), (GameState::Setup, 1));
}

#[test]
fn those_who_keep_playing_are_shown_no_race_to_win() {
    let mut tester = won(&format!("{THREE} --seed 1"));
    tester.prefs().show_chances = true;
    tester.click("Keep playing");
    tester.until(|it| it.turn() == Some(Turn::Waiting));
    tester.wait(1.0);
    assert!(tester.says("Who gets to 49 next?") && !tester.says("%"));
}

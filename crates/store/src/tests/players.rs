//! Players: where they come from, what a parent can do with them, and their albums.

use std::fs;

use proptest::prelude::*;
use rules::testing::{board, face, play_roll, seeded};
use rules::{Accessory, Award, Counter, Dice, Game, Mode, Rules, Seat, Topic, WayOfMoving};
use tempfile::TempDir;

use super::playing::{resume, rolled, start};
use super::{assert_told_once, empty_store, put, sample, snapshot, store_with};
use crate::format::{decode, encode};
use crate::owners::Owner;
use crate::{
    Album, Choices, FinishedGame, NamedBoard, PlayerId, Players, SavedGame, Settings, Store, Tally,
};

const MAYA: PlayerId = PlayerId(11);

fn seats(names: &[&str]) -> Vec<Seat> {
    names.iter().map(|name| Seat::person(name).unwrap()).collect()
}

/// A game that the first seat has won, on a tiny board that has the name and source of `like`.
fn won(seats: Vec<Seat>, like: NamedBoard) -> SavedGame {
    let tiny = board(3, 3, &[[1, 9]], &[]);
    let dice = Dice::new(0).starting_with([face(1)]);
    let mut game = Game::new(tiny.clone(), Rules::default(), seats, dice).unwrap();
    play_roll(&mut game);
    let mut board = like;
    board.board = tiny;
    SavedGame::new(platform::random_number(), game, Mode::Classic, board)
}

fn classic() -> NamedBoard {
    NamedBoard::of_mode(Mode::Classic, 0)
}

fn play_on(store: &Store, seats: Vec<Seat>, board: NamedBoard) {
    store.note_players(&seats);
    assert!(store.save_game(&mut won(seats, board)));
}

fn play(store: &Store, names: &[&str]) {
    play_on(store, seats(names), classic());
}

fn id(store: &Store, name: &str) -> PlayerId {
    store.players().named(name).unwrap().id
}

fn present(store: &Store) -> Vec<String> {
    store.players().present().map(|player| player.name.clone()).collect()
}

fn table(store: &Store) -> Vec<String> {
    store.wins().iter().map(|row| format!("{} {}/{}", row.name, row.wins, row.games)).collect()
}

fn names(boards: &[NamedBoard]) -> Vec<&str> {
    boards.iter().map(|board| &*board.name).collect()
}

fn sample_store() -> (TempDir, Store) {
    let (dir, store) = store_with("players.json", sample("players-1.json"));
    put(&store, "history.json", sample("history-3.json"));
    put(&store, "boards/castle.toml", "name = 'Castle'");
    (dir, store)
}

#[test]
fn players_of_version_1_and_a_history_of_version_3_are_read() {
    let (_dir, store) = sample_store();
    assert_eq!(table(&store), ["Maya 1/1", "Maya 1/3", "Computer 0/1"]);
    let (players, album) = (store.players(), store.album(MAYA));
    assert!(players.gone().map(|it| it.merged_into()).eq([Some(MAYA), None]));
    assert_eq!(players.outfits()[0].wearing, Some(Accessory::PartyHat));
    assert_eq!([Award::MostSixes, Award::LongestLead].map(|it| album.times_given(it)), [2, 0]);
    let boards = ["meadow", "night", "garden", "sea"].map(|world| names(album.boards_in(world)));
    assert_eq!(boards, [vec!["Bunny Hop"], vec!["Castle"], vec!["Shuffle"], vec![]]);
    assert_eq!((names(album.own_boards()), store.take_notices()), (vec!["Castle"], vec![]));
}

#[test]
fn everybody_named_in_an_old_history_or_in_the_settings_becomes_a_player_once() {
    let mut history = sample("history-2.json");
    for pair in [r#""Sam", "Sam 2""#, r#""Player 1", "Computer 2""#, r#""Blue", "red""#] {
        history = history.replacen(r#""Red", "Blue""#, pair, 1);
    }
    let (_dir, store) = store_with("history.json", &history);
    let seats = r#"{"name": "BLUE", "moving": "hop", "questions": "dots"}, "Ann", {"name": "Bot", "computer": true}"#;
    put(&store, "settings.json", format!(r#"{{"seats": [{seats}]}}"#));
    let players = store.players();
    assert_eq!(present(&store), ["Blue", "red", "Sam", "Ann"]);
    let blue = players.named("blue").unwrap();
    let (moving, questions) = (WayOfMoving::Hop, Some(Topic::Dots.into()));
    let wearing = Some(Accessory::PartyHat);
    assert_eq!(blue.choices, Choices { counter: Counter::Cat, wearing, moving, questions });
    assert_eq!(table(&store)[..4], ["Computer 2 1/1", "Sam 2 1/1", "Blue 1/2", "red 1/2"]);
    assert_eq!(store.give_accessories(&[blue.id]), [[]]);
    assert_eq!(fs::read_to_string(store.path("history.json")).unwrap(), history);
}

#[test]
fn a_launch_reads_the_history_only_once_even_if_nobody_has_a_name() {
    for name in ["Red", "Player 1"] {
        let history = sample("history-2.json").replace("Red", name).replace("Blue", "Computer");
        let (_dir, store) = store_with("history.json", history);
        let players = store.players();
        rolled(start(&store, name), 1);
        put(&store, "history.json", "whoever reads this sets it aside");
        store.settings();
        store.tidy();
        assert!(store.game_to_continue().is_some() && store.ending().is_none());
        assert_eq!((store.players(), store.take_notices()), (players, vec![]));
    }
}

#[test]
fn a_family_that_types_no_names_gets_no_file() {
    let (_dir, store) = empty_store();
    store.note_players(
        &[seats(&["", "player 2", "COMPUTER"]), vec![Seat::computer("Bot").unwrap()]].concat(),
    );
    assert!(store.players().named("").is_none() && !store.data_dir().exists());
}

#[test]
fn players_whose_file_is_damaged_or_in_the_way_come_back_from_the_history() {
    for cause in ["set aside", "a folder"] {
        let (_dir, store) = empty_store();
        play(&store, &["Maya", "Leo"]);
        fs::remove_file(store.path("players.json")).unwrap();
        put(&store, if cause == "a folder" { "players.json/x" } else { "players.json" }, "{");
        assert_eq!(present(&store), ["Maya", "Leo"]);
        assert_eq!(store.album(id(&store, "Maya")).wins, 1);
        assert_told_once(&store, cause);
    }
}

#[test]
fn a_name_in_any_capitals_is_one_player_and_two_copies_keep_each_others_changes() {
    let (_dir, store) = empty_store();
    let other = Store::at(store.data_dir());
    play(&store, &["Işık", "Leo", "Leo"]);
    play(&other, &["Ann", "IŞIK"]);
    let leo = store.players().named("leo").unwrap().clone();
    store.save_choices(leo.id, Choices { counter: Counter::Cat, ..leo.choices });
    assert_eq!(present(&other), ["Ann", "Işık", "Leo"]);
    assert_eq!(other.players().get(leo.id).unwrap().choices.counter, Counter::Cat);
    assert_eq!(table(&store), ["Ann 1/1", "Işık 1/2", "Leo 0/1", "Leo 2 0/1"]);
}

#[test]
fn a_name_that_cannot_be_a_players_is_refused_with_the_cause() {
    let (_dir, store) = empty_store();
    play(&store, &["maya", "Leo"]);
    let maya = id(&store, "Maya");
    for (name, cause) in [
        (" \u{200d}", "needs a name"),
        ("player 3", "uses the name"),
        ("Computer 2", "uses the name"),
        ("LEO", "merge them"),
        ("a\u{1b}", "\\u{1b}"),
        (&"a".repeat(21), "20"),
    ] {
        let refusal = store.rename_player(maya, name).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
    store.rename_player(maya, " Maya ").unwrap();
    assert_eq!(present(&store), ["Maya", "Leo"]);
}

#[test]
fn a_game_counts_for_a_player_who_was_renamed_in_the_middle_of_it() {
    let (_dir, store) = empty_store();
    store.note_players(&seats(&["Mya"]));
    rolled(start(&store, "Mya"), 1);
    store.rename_player(id(&store, "Mya"), "Maya").unwrap();
    rolled(resume(&store, store.saved_game().unwrap()), 2);
    assert_eq!(table(&store), ["Maya 1/1", "Computer 0/1"]);
}

#[test]
fn a_new_child_takes_a_freed_name_without_its_album_and_the_first_comes_back_numbered() {
    let (_dir, store) = store_with("history.json", sample("history-2.json"));
    let first = id(&store, "Blue");
    store.remove_player(first).unwrap();
    assert!(store.merge_player(id(&store, "Red"), first).is_err());
    play(&store, &["Red", "Blue"]);
    assert_eq!(table(&store), ["Red 1/5", "Blue 0/1"]);
    store.bring_back_player(first).unwrap();
    assert_eq!(table(&store), ["Blue 2 4/4", "Red 1/5", "Blue 0/1"]);
}

#[test]
fn a_merge_counts_a_shared_game_once_and_can_be_undone() {
    let (_dir, store) = store_with("history.json", sample("history-2.json"));
    let [red, blue] = ["Red", "Blue"].map(|name| id(&store, name));
    put(&store, "boards/castle.toml", "name = 'Castle'");
    store.credit_board(&[blue], "Castle");
    let before = [red, blue].map(|id| store.album(id));
    store.merge_player(blue, red).unwrap();
    assert_eq!(table(&store), ["Red 4/4"]);
    assert_eq!(names(store.album(red).own_boards()), ["Castle"]);
    store.bring_back_player(blue).unwrap();
    assert_eq!([red, blue].map(|id| store.album(id)), before);
}

#[test]
fn an_accessory_comes_with_the_first_game_and_every_second_one_win_or_lose_and_only_once() {
    let (_dir, store) = empty_store();
    let given = [(); 5].map(|()| {
        play(&store, &["Leo", "Maya"]);
        store.give_accessories(&[id(&store, "Maya")]).remove(0)
    });
    let [first, second, third, next, ..] = Accessory::ALL;
    assert_eq!(given, [vec![first], vec![], vec![second], vec![], vec![third]]);
    assert_eq!(store.players().named("Maya").unwrap().choices.wearing, Some(third));
    assert_eq!(store.album(id(&store, "Maya")).left_for(next), 2);
    fs::remove_file(store.path("history.json")).unwrap();
    assert_eq!(store.album(id(&store, "Maya")).left_for(third), 0, "a gift is never taken back");
}

#[test]
fn worlds_own_boards_and_characters_earn_accessories() {
    use Accessory::*;
    let (_dir, store) = store_with("boards/castle.toml", "name = 'Castle'");
    let find = |name: &str| store.find_board(name.as_ref()).unwrap();
    for (theme, board, counter, earned) in [
        ("contrast", find("coral-reef"), Counter::Fox, vec![PartyHat, Snorkel]),
        ("night", find("bunny-hop"), Counter::Fox, vec![SunHat, Nightcap]),
        ("", find("castle"), Counter::Cat, vec![BowTie, Beret]),
        ("", NamedBoard::of_mode(Mode::Shuffle, 5), Counter::Frog, vec![PropellerCap, HeroMask]),
    ] {
        store.save_settings(&Settings { theme: theme.into(), ..Settings::default() });
        play_on(&store, vec![Seat::person("Maya").unwrap().with_counter(counter)], board);
        assert_eq!(store.give_accessories(&[id(&store, "Maya")])[0], earned);
    }
    let album = store.album(id(&store, "Maya"));
    assert_eq!(["garden", "night", "meadow"].map(|world| album.games_in(world)), [2, 1, 1]);
    assert_eq!(names(album.boards_in("garden")), ["Shuffle", "Castle"]);
}

#[test]
fn a_backup_adds_its_players_and_its_games_count_for_the_right_ones() {
    let ((_old, theirs), (_dir, ours)) = (sample_store(), empty_store());
    play(&theirs, &["Ann", "Maya"]);
    play(&ours, &["Leo", "maya"]);
    let (backup, before) = (theirs.export_backup().unwrap(), ours.players());
    assert_eq!(ours.restore(&backup).unwrap().players, 1);
    let expected = ["Ann 1/1", "Leo 1/1", "Maya 1/1", "maya 1/5", "Computer 0/1"];
    assert_eq!(table(&ours), expected, "their Leo was removed, and is not ours");
    let maya = before.named("Maya").unwrap();
    assert_eq!(ours.players().get(maya.id).unwrap().choices, maya.choices);

    ours.rename_player(maya.id, "Mimi").unwrap();
    let files = snapshot(ours.data_dir());
    assert_eq!(ours.restore(&backup), Ok(Tally::default()));
    assert!(snapshot(ours.data_dir()) == files);
}

#[test]
fn a_backup_with_no_players_gives_the_people_of_its_history_theirs() {
    let (_old, theirs) = store_with("history.json", sample("history-2.json"));
    let (_dir, ours) = empty_store();
    play(&ours, &["red"]);
    assert_eq!(ours.restore(&theirs.export_backup().unwrap()).unwrap().players, 1);
    assert_eq!(present(&ours), ["red", "Blue"]);
    assert_eq!(table(&ours), ["Blue 4/4", "red 1/5", "Computer 0/1"]);
}

#[test]
fn a_rooms_game_counts_only_for_those_who_sat_here_under_the_names_that_they_typed() {
    let typed = ["Maya".into(), "Maya".into(), "Leo".into()];
    let game = FinishedGame::in_a_room(&won(seats(&["Maya", "Maya", "Leo"]), classic()), &typed);
    let (_dir, store) = empty_store();
    store.note_players(&seats(&["Maya", "Leo"]));
    let counts_after = |own_seat| {
        store.record_wins(vec![game.clone().unwrap().at_a_device(|seat| seat == own_seat)]);
        ["Maya", "Leo"].map(|name| store.album(id(&store, name))).map(|it| (it.wins, it.games))
    };
    assert_eq!(counts_after(1), [(0, 1), (0, 0)]);
    assert_eq!(counts_after(2), [(0, 1), (0, 1)], "a second program shares the folder");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn whatever_a_parent_does_every_win_and_sticker_stays_with_exactly_its_player(
        steps in prop::collection::vec((0..7, 0..60_usize, 0..60_usize), 1..40),
    ) {
        const NAMES: [&str; 5] = ["Ann", "ANN", "Bo", "Cy", "Di"];
        let (mut players, mut games) = (Players::default(), Vec::new());
        // Each seat that has been played: by whom, and whether it won.
        let mut played = Vec::new();
        for (step, one, other) in steps {
            let names = [one, other].map(|number| NAMES[number % NAMES.len()]);
            let pick = |number: usize| Some(players.all()[number.checked_rem(players.all().len())?].id);
            match (step, pick(one).zip(pick(other))) {
                (0, Some((id, _))) => drop(players.rename(id, names[1])),
                (1, Some((id, into))) => drop(players.merge(id, into)),
                (2, Some((id, _))) => drop(players.remove(id)),
                (3, Some((id, _))) => players.bring_back(id).unwrap(),
                _ if names[0] == names[1] => {}
                _ => {
                    seats(&names).iter().for_each(|seat| players.note(seat));
                    played.extend(names.map(|it| players.named(it).unwrap().id).into_iter().zip([1, 0]));
                    let tiny = NamedBoard::new("Tiny", board(3, 3, &[], &[]));
                    let mut game = FinishedGame::of(&won(seats(&names), tiny)).unwrap();
                    players.mark(&mut game);
                    games.push(game);
                }
            }
            let owned = players.seats_by_owner(&games);
            let last = |id| std::iter::successors(Some(id), |&id| players.get(id)?.merged_into()).last();
            for player in players.all() {
                let album = Album::counted(owned.get(&Owner::Player(player.id)).unwrap_or(&Vec::new()));
                let own = Vec::from_iter(played.iter().filter(|(id, _)| last(*id) == Some(player.id)));
                prop_assert_eq!(album.wins, own.iter().map(|(_, wins)| wins).sum::<usize>());
                prop_assert_eq!(album.stickers.values().sum::<usize>(), own.len());
            }
            prop_assert!(players.present().all(|it| players.named(&it.name) == Some(it)));
        }
        prop_assert_eq!(decode(&encode(&players).unwrap()), Ok(players));
    }

    #[test]
    fn a_players_file_with_anything_changed_is_refused_or_can_be_used(
        place: prop::sample::Index,
        cut in 0..3_usize,
        new in "[0-3\"{ a]{0,2}",
        ids in prop::collection::vec(10..15_u8, 4),
    ) {
        let mut text = sample("players-1.json").replace(r#""present""#, r#"{"merged-into": 12}"#);
        for (old, new) in [": 11 }", ": 12}", ": 13,", "[11]"].into_iter().zip(ids) {
            text = text.replacen(old, &old.replace(old.trim_matches(|c: char| !c.is_numeric()), &new.to_string()), 1);
        }
        let games = decode::<crate::history::History>(sample("history-3.json").as_bytes()).unwrap().games;
        let (at, mut spoilt) = (place.index(text.len() - cut), text.clone());
        spoilt.replace_range(at..at + cut, &new);
        prop_assert!(decode::<Players>(text.as_bytes()).is_ok());
        for mut players in [text, spoilt].iter().flat_map(|it| decode::<Players>(it.as_bytes())) {
            prop_assert_eq!(players.seats_by_owner(&games).values().map(Vec::len).sum::<usize>(), 6);
            prop_assert!(players.all().iter().all(|player| player.seat().is_some()));
            players.take_in(&players.clone());
            prop_assert_eq!(players.all().len(), 3);
        }
    }
}

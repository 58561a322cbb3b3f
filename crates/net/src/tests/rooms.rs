//! Who may do what in a room, and what its devices can learn.

use std::collections::BTreeSet;

use rules::{Ask, Dice, Face, Mode, Progress, Prompt, QuestionSet, Random, Topic, roll_dice};

use super::*;
use crate::protocol::{LONGEST_MESSAGE, encode};
use crate::setup_limits::cut_to_fit;

fn refusal(room: &mut Room, from: MemberId, sent: ClientMessage) -> Option<Refusal> {
    room.handle(from, sent, &[HOST, GUEST]).err()
}

fn rolls_in(events: &[Event]) -> Vec<Face> {
    let roll = |event: &Event| match &event.news {
        News::Moved(made) => Some(made.roll),
        _ => None,
    };
    events.iter().filter_map(roll).collect()
}

#[test]
fn a_device_acts_only_for_its_own_seats_and_never_names_its_roll() {
    let mut room = started(GameSetup::default());
    let before = latest(&room);
    for (from, seat, action) in [
        (GUEST, 0, Action::Roll),
        (GUEST, 1, Action::Roll),
        (HOST, 9, Action::Roll),
        (HOST, 0, Action::Enter(Face::SIX)),
        (HOST, 0, Action::Choose(Face::SIX)),
    ] {
        let sent = act(seat, action, before.number);
        assert_eq!(refusal(&mut room, from, sent.clone()), Some(Refusal::NotAllowed), "{sent:?}");
    }
    assert_eq!(latest(&room), before);
}

#[test]
fn a_repeated_order_counts_once() {
    let mut room = started(GameSetup::default());
    let roll = act(0, Action::Roll, latest(&room).number);
    let sender = [roll.clone(), roll, ClientMessage::Start { seen: 0 }];
    let told =
        sender.map(|sent| told_of(&mut room, |it| it.handle(HOST, sent, &[]).unwrap()).len());
    assert_eq!(told, [2, 0, 0]);
}

#[test]
fn only_the_host_runs_the_room_and_not_even_they_can_unseat_somebody_who_is_there() {
    let mut room = started(short_setup(Rules::default()));
    for sent in [ClientMessage::StandIn(GUEST), ClientMessage::Remove(HOST)] {
        assert_eq!(refusal(&mut room, HOST, sent.clone()), Some(Refusal::NotAllowed), "{sent:?}");
    }
    play_out(&mut room);
    let other = room.admit(Secret::random(), party(&["Gold"])).unwrap();
    let start = ClientMessage::Start { seen: latest(&room).number };
    for sent in [
        start,
        ClientMessage::StandIn(other),
        ClientMessage::Remove(other),
        ClientMessage::Close,
        ClientMessage::SetDoor { is_closed: true },
        ClientMessage::ChangeSetup(Box::default()),
    ] {
        assert_eq!(refusal(&mut room, GUEST, sent.clone()), Some(Refusal::NotAllowed), "{sent:?}");
    }
    assert_eq!(room.admit(Secret::random(), party(&["Pink"])).err(), Some(Refusal::Full));
}

#[test]
fn the_computer_stands_in_until_its_guest_returns_and_for_good_after_a_removal() {
    let mut room = started(GameSetup::default());
    step(&mut room);
    room.handle(HOST, ClientMessage::StandIn(GUEST), &[HOST]).unwrap();
    assert_eq!(rolls_in(&told_of(&mut room, Room::advance)).len(), 1);
    assert!(room.awaits_no_person());
    room.set_stand_in(GUEST, false);
    assert_eq!(awaited(&room), Some(Awaited { player: 2, task: Task::Roll, by_person: true }));
    room.handle(HOST, ClientMessage::Remove(GUEST), &[HOST, GUEST]).unwrap();
    assert!(room.awaits_no_person() && room.roster(&[]).member(GUEST).is_none());
}

#[test]
fn somebody_coming_back_does_not_spoil_the_awaited_roll() {
    let mut room = started(GameSetup::default());
    let before = latest(&room);
    room.handle(HOST, ClientMessage::StandIn(GUEST), &[HOST]).unwrap();
    room.set_stand_in(GUEST, false);
    assert_eq!(latest(&room), before);
}

#[test]
fn the_next_game_seats_a_latecomer_and_has_another_starter_and_shuffle_board() {
    let mut room = started(GameSetup { mode: Mode::Shuffle, ..GameSetup::default() });
    let first = game_in(&room);
    let late = room.admit(Secret::random(), party(&["Red"])).unwrap();
    let seen = play_out(&mut room).pop().unwrap().number;
    let start = |room: &mut Room| room.handle(HOST, ClientMessage::Start { seen }, &[]).unwrap();
    let next = told_of(&mut room, start).remove(0);
    let News::Started { game, .. } = next.news else { panic!() };
    let names: Vec<_> = game.seats().iter().map(Seat::name).collect();
    assert_eq!((names, next.number), (vec!["Blue", "Green", "Red 2", "Red"], seen + 1));
    assert_eq!(room.roster(&[]).owners, [GUEST, GUEST, late, HOST]);
    assert_ne!(game.board(), first.board());
}

#[test]
fn the_seed_is_a_full_one_is_not_told_before_the_win_and_fixes_no_roll_after_it() {
    let mut seeds = Vec::new();
    while seeds.len() < 3 {
        let mut room = started(GameSetup { play_on: true, ..GameSetup::default() });
        let events = [told_after(&room, None), play_out(&mut room)].concat();
        let win = events.iter().position(|it| matches!(it.news, News::Won { .. })).unwrap();
        let News::Won { seed, .. } = events[win].news else { panic!() };
        let [before, after] = [&events[..win], &events[win..]].map(rolls_in);
        let mut dice = Dice::new(seed);
        let mut foretold =
            |rolls: &[Face]| rolls.iter().all(|&it| it == roll_dice(&mut dice, rules::Die::Usual));
        assert!(foretold(&before) && !encode(&&events[..win]).contains(&seed.to_string()));
        if after.len() > 20 {
            assert!(!foretold(&after));
            seeds.push(seed);
        }
    }
    assert!(seeds.iter().any(|&seed| seed > 1 << 50));
}

#[test]
fn a_seed_that_is_told_after_the_win_fixes_no_roll_in_playing_on() {
    let (seed, after) = std::iter::repeat_with(|| {
        let mut room = started(GameSetup::default());
        play_out(&mut room);
        let Event { number, news: News::Over { seed, .. } } = latest(&room) else { panic!() };
        room.handle(HOST, act(0, Action::PlayOn, number), &[]).unwrap();
        (seed, rolls_in(&play_out(&mut room)))
    })
    .find(|(_, after)| after.len() > 20)
    .unwrap();
    let mut dice = Dice::new(seed);
    assert!(!after.iter().all(|&it| it == roll_dice(&mut dice, rules::Die::Usual)));
}

#[test]
fn a_question_is_the_same_on_the_wire_whichever_choice_is_right() {
    let question_file = file_of(vec![row("Sky?", "blue", &["red"])]);
    let setup =
        GameSetup { questions: Some(QuestionSet::OWN), question_file, ..GameSetup::default() };
    let mut told = BTreeSet::new();
    while told.len() < 2 {
        let mut room = started(setup.clone());
        let asked = play_out(&mut room).into_iter().map(|it| it.news);
        let asked = asked.filter(|it| matches!(it, News::Asked { player: 0, .. }));
        told.extend(asked.map(|news| encode(&news)));
    }
    let with = |choices| {
        format!(
            r#"{{"asked":{{"player":0,"question":{{"prompt":{{"own":"Sky?"}},"choices":{choices}}}}}}}"#
        )
    };
    assert_eq!(Vec::from_iter(told), [r#"["blue","red"]"#, r#"["red","blue"]"#].map(with));
}

#[test]
fn a_device_catches_up_from_any_event() {
    let mut room = started(GameSetup::default());
    let events = [told_after(&room, Some(0)), play_out(&mut room)].concat();
    let News::Started { game: start, .. } = &events[0].news else { panic!() };
    let rebuilt = |events: &[Event]| {
        let mut game = Replica::clone(start);
        events.iter().for_each(|event| event.news.apply_to(&mut game).unwrap());
        game
    };
    for seen in 0..=events.len() {
        let missed = told_after(&room, Some(seen as u64));
        assert_eq!(rebuilt(&[&events[..seen], &missed].concat()), rebuilt(&events));
        assert!(events.len() - seen > 64 || missed == events[seen..]);
    }
}

#[test]
fn a_setup_or_a_party_that_is_set_in_mid_game_waits_for_the_next() {
    let mut room = started(GameSetup::default());
    let game = |room: &Room| (game_in(room).board().cells(), game_in(room).seats().len());
    room.handle(HOST, ClientMessage::ChangeSetup(short_setup(Rules::default()).into()), &[])
        .unwrap();
    room.handle(HOST, ClientMessage::ChangeParty(party(&[])), &[]).unwrap();
    assert_eq!(game(&room), (100, 3));
    room.handle(HOST, ClientMessage::Start { seen: latest(&room).number }, &[]).unwrap();
    assert_eq!((game(&room), room.roster(&[]).owners), ((20, 2), vec![GUEST; 2]));

    let mut set = |from, names| refusal(&mut room, from, ClientMessage::ChangeParty(party(names)));
    assert_eq!(set(HOST, &["A", "B", "C"]), Some(Refusal::Full));
    assert_eq!(set(GUEST, &[]), Some(Refusal::BadMessage));
}

#[test]
fn the_shuffle_board_that_the_host_saw_is_played_once() {
    let seen = store::NamedBoard::of_mode(Mode::Shuffle, 7);
    let (mode, board) = (Mode::Shuffle, Some(seen.clone()));
    let mut room = started(GameSetup { mode, board, ..GameSetup::default() });
    let is_played = |room: &Room| *game_in(room).board() == seen.board;
    assert!(is_played(&room));
    room.handle(HOST, ClientMessage::Start { seen: latest(&room).number }, &[]).unwrap();
    assert!(!is_played(&room));
}

#[test]
fn a_childs_past_answers_reach_only_their_own_device_and_the_hosts() {
    let setup = GameSetup { questions: Some(Topic::Sums(10).into()), ..GameSetup::default() };
    let answerers = |events: Vec<Event>| {
        let replies = events.into_iter().flat_map(|event| match event.news {
            News::Answered(reply) => vec![reply],
            News::Over { replies, .. } => replies,
            _ => Vec::new(),
        });
        BTreeSet::from_iter(replies.map(|reply| reply.player))
    };
    let played = |mut room: Room| (answerers(play_out(&mut room)).len() == 3).then_some(room);
    let room = std::iter::repeat_with(|| started(setup.clone())).find_map(played).unwrap();
    let heard_by = |you| {
        let seen = (0..room.told()).map(Some).chain([None]);
        Vec::from_iter(answerers(seen.flat_map(|it| room.events_for(you, it, false)).collect()))
    };
    assert_eq!([Some(HOST), Some(GUEST), None].map(heard_by), [vec![0, 1, 2], vec![1, 2], vec![]]);
}

#[test]
fn a_device_that_returns_in_the_next_game_hears_nothing_of_the_last_but_its_result() {
    let mut room = started(short_setup(Rules::default()));
    let late = room.admit(Secret::random(), party(&["Gold"])).unwrap();
    let seen = play_out(&mut room).pop().unwrap().number;
    room.handle(HOST, ClientMessage::StandIn(GUEST), &[]).unwrap();
    room.handle(HOST, ClientMessage::ChangeSetup(Box::default()), &[]).unwrap();
    room.handle(HOST, ClientMessage::Start { seen }, &[]).unwrap();
    assert_eq!(room.events_for(Some(GUEST), Some(seen - 3), false), told_after(&room, None));

    play_out(&mut room);
    let boards = |member| {
        let results = serde_json::json!(room.results_for(member, &mut 0));
        Vec::from_iter(results.as_array().unwrap().iter().map(|it| it["board"].clone()))
    };
    assert_eq!(boards(HOST), ["Tiny", "Classic"]);
    assert_eq!(boards(GUEST), ["Tiny"], "the computer played all of the second game");
    assert_eq!(boards(late), ["Classic"], "they only watched the first");
}

#[test]
fn characters_stay_as_they_are_when_somebody_is_removed_or_chooses_a_taken_one() {
    let mut room = started(GameSetup::default());
    let late = room.admit(Secret::random(), party(&["Gold"])).unwrap();
    let counter = |room: &Room| room.roster(&[]).first_seat_of(late).unwrap().counter();
    let before = counter(&room);
    room.handle(HOST, ClientMessage::Remove(GUEST), &[]).unwrap();
    let mut greedy = party(&["Red"]);
    greedy.seats[0] = greedy.seats[0].clone().with_counter(before);
    room.handle(HOST, ClientMessage::ChangeParty(greedy), &[]).unwrap();
    assert_eq!(counter(&room), before);
}

#[test]
fn a_long_question_file_is_cut_to_what_a_message_holds_and_a_short_one_is_whole() {
    let cut = |count: usize| {
        let rows = (0..count).map(|it| row(&format!("What is {it} and nothing?"), "it", &["no"]));
        let whole = GameSetup { question_file: file_of(rows.collect()), ..GameSetup::default() };
        let mut setup = whole.clone();
        assert_eq!(check_setup(&setup), Ok(()));
        cut_to_fit(&mut setup);
        assert!(encode(&setup).len() < LONGEST_MESSAGE);
        (setup == whole, setup.question_file.unwrap().rows().len() > 3000)
    };
    assert_eq!([cut(100), cut(10_000)], [(true, false), (false, true)]);
}

#[test]
fn a_device_is_sent_its_own_players_answers_and_is_heeded_only_for_them() {
    let set = QuestionSet::from(Topic::Sums(100));
    let mut room =
        started(GameSetup { questions: Some(set), ask: Ask::Turn, ..GameSetup::default() });
    let (mut progress, hard) = (Progress::default(), Prompt::Sum(47, 38));
    progress.add_game([(&hard, false)]);
    progress.add_game([]);
    let wishes = progress.wishes(set, &[], false, &mut Random::for_board(1));
    for seat in [0, 1, 9] {
        room.handle(GUEST, ClientMessage::Wish(seat, wishes.clone()), &[]).unwrap();
    }
    let asked = play_out(&mut room).into_iter().filter_map(|event| match event.news {
        News::Asked { question, .. } => Some(question.prompt == hard),
        _ => None,
    });
    assert_eq!(Vec::from_iter(asked.take(3)), [false, true, false]);
    let mut told = None;
    let given = room.answers_for(GUEST, &mut told).unwrap();
    assert_eq!(Vec::from_iter(given.seats.iter().map(|it| it.seat)), [1, 2]);
    assert!(given.count() > 0 && room.answers_for(GUEST, &mut told).is_none());
}

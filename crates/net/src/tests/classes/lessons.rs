//! A teacher and her pupils' clients.

use super::*;

fn names(client: &Client) -> Vec<&str> {
    client.state.game().unwrap().seats().iter().map(Seat::name).collect()
}

fn id_of(teacher: &mut Teacher, name: &str) -> ChildId {
    let find =
        |teacher: &Teacher| teacher.status.children().find(|it| it.name == name).map(|it| it.id);
    teach_until(teacher, |teacher| find(teacher).is_some());
    find(teacher).unwrap()
}

fn by_number(teacher: &Teacher) -> RoomLink {
    RoomLink { code: teacher.status.number.clone().unwrap(), ..teacher.link.clone().unwrap() }
}

#[test]
fn each_answer_counts_once_though_everything_is_killed_and_play_needs_no_server() {
    let (mut server, desk, tablet) =
        (TestServer::new(Limits::default()), Folder::new(), Folder::new());
    let mut teacher = desk.teach(&server, lesson());
    let link = by_number(&teacher);
    let mut pupil = tablet.follow(&link, &["Red"]);
    let missed = give(&mut pupil, "no");
    teacher.send(ClassCommand::SetDoor { is_open: false });
    teach_until(&mut teacher, |it| it.table.by_question().len() == 1 && !it.status.is_door_open);
    drop((teacher, server.server.take()));

    give(&mut pupil, "yes");
    let before = pupil.state.game().cloned();
    drop(pupil);
    let mut pupil = tablet.follow(&link, &["Red"]);
    poll_until(&mut pupil, |state| state.game().is_some());
    assert_eq!(pupil.state.game(), before.as_ref());
    // More than one game's worth, and more than one message's.
    (0..150).for_each(|_| drop(give(&mut pupil, "yes")));
    drop(pupil);

    server.start_at(link.server.port(), Limits::default(), None);
    let mut pupil = tablet.follow(&link, &["Red"]);
    poll_until(&mut pupil, |state| state.class.as_ref().unwrap().unsent == 0);
    let mut teacher = desk.teach(&server, lesson());
    teach_until(&mut teacher, |teacher| teacher.table.right_answers() >= 151);
    assert_eq!(scores(&teacher.table), [("Red".into(), 151, 1)]);
    let hardest = teacher.table.by_question().remove(0);
    assert_eq!((hardest.question, hardest.mistakes), (missed, vec![("no".into(), 1)]));
    assert_eq!(scores(&ClassTable::all(&desk.store())[0]), scores(&teacher.table));
}

#[test]
fn finishing_ends_each_game_and_leaves_no_name_on_a_tablet_and_no_answer_on_the_server() {
    let (server, desk, tablet) = (TestServer::new(Limits::default()), Folder::new(), Folder::new());
    let mut teacher = desk.teach(&server, lesson());
    let mut pupil = tablet.follow(teacher.link.as_ref().unwrap(), &[]);
    poll_until(&mut pupil, |state| state.class.as_ref().is_some_and(|it| it.needs_names));
    pupil.enrol(party(&["Crimson", "crimson"]));
    (0..2).for_each(|_| drop(give(&mut pupil, "no")));
    assert!(tablet.contents().contains("Crimson") && tablet.store().saved_game().is_none());

    teacher.send(ClassCommand::Finish);
    poll_until(&mut pupil, |state| {
        !state.is_playing() && state.class.as_ref().unwrap().unsent == 0
    });
    assert!(pupil.state.game().unwrap().was_ended_early());
    assert_eq!(tablet.contents(), "");
    teach_until(&mut teacher, Teacher::has_every_answer);
    assert_eq!(scores(&teacher.table), [("Crimson".into(), 0, 1), ("crimson 2".into(), 0, 1)]);

    assert!(contents_of(server.folder.path()).contains("mistake"));
    let (store, table) = (desk.store(), teacher.table.clone());
    assert!(table.delete(&store).is_err());
    teacher.leave();
    wait_until(|| !contents_of(server.folder.path()).contains("mistake"));
    assert!(ClassDetails::left_open(&store).is_none());
    assert_eq!(table.delete(&store).map(|()| desk.contents()), Ok(String::new()));
}

#[test]
fn a_teacher_who_cannot_store_an_answer_leaves_it_on_the_server() {
    let (server, desk, tablet) = (TestServer::new(Limits::default()), Folder::new(), Folder::new());
    let mut teacher = desk.teach(&server, lesson());
    let [classes, aside] = ["classes", "aside"].map(|name| desk.0.path().join(name));
    let file = classes.read_dir().unwrap().map(|it| it.unwrap().path());
    let file = file.into_iter().find(|it| it.extension().unwrap() == "json").unwrap();
    std::fs::rename(&file, &aside).and_then(|()| std::fs::create_dir(&file)).unwrap();
    let mut pupil = tablet.follow(teacher.link.as_ref().unwrap(), &["Red"]);
    give(&mut pupil, "yes");
    teach_until(&mut teacher, |teacher| teacher.table.right_answers() == 1);
    teacher.leave();

    std::fs::remove_dir(&file).and_then(|()| std::fs::rename(&aside, &file)).unwrap();
    assert_eq!(ClassTable::all(&desk.store())[0].right_answers(), 0);
    let mut teacher = desk.teach(&server, lesson());
    teach_until(&mut teacher, |teacher| teacher.table.right_answers() == 1);
}

#[test]
fn a_pause_stops_every_step_until_it_is_lifted_or_the_server_goes() {
    let (mut server, desk, tablet) =
        (TestServer::new(Limits::default()), Folder::new(), Folder::new());
    let teacher = desk.teach(&server, lesson());
    let mut pupil = tablet.follow(teacher.link.as_ref().unwrap(), &["Red"]);
    poll_until(&mut pupil, |state| state.game().is_some());
    let mut pause_and = |step: fn(&mut Client), lift: &mut dyn FnMut()| {
        teacher.send(ClassCommand::SetPaused(true));
        poll_until(&mut pupil, ClientState::is_paused);
        let seen = pupil.state.seen();
        step(&mut pupil);
        poll_until(&mut pupil, |_| true);
        assert_eq!(pupil.state.seen(), seen);
        lift();
        poll_until(&mut pupil, |state| !state.is_paused());
        pupil.state.own_task().unwrap().task
    };
    let lift = &mut || teacher.send(ClassCommand::SetPaused(false));
    assert_eq!(pause_and(|pupil| pupil.advance(None), lift), Task::Answer);
    let answer = |pupil: &mut Client| {
        pupil.act(Request { seat: 0, action: Action::Answer(0), seen: pupil.state.seen() });
    };
    assert_eq!(pause_and(answer, &mut || server.server = None), Task::Answer);
    give(&mut pupil, "yes");
}

#[test]
fn a_child_is_renamed_or_removed_in_the_middle_of_a_game() {
    let (server, desk, tablet) = (TestServer::new(Limits::default()), Folder::new(), Folder::new());
    let mut teacher = desk.teach(&server, lesson());
    let mut pupil = tablet.follow(teacher.link.as_ref().unwrap(), &["Red", "Blue"]);
    give(&mut pupil, "yes");
    let [red, blue] = ["Red", "Blue"].map(|name| id_of(&mut teacher, name));
    for (name, why) in [("blue", Refusal::NameTaken), (" ", Refusal::BadName)] {
        teacher.send(ClassCommand::Rename(red, name.into()));
        wait_until(|| teacher.poll() == Some(TeacherUpdate::Declined(why)));
    }
    teacher.send(ClassCommand::Rename(red, "Pink".into()));
    teacher.send(ClassCommand::Remove(blue));
    poll_until(&mut pupil, |state| state.class.as_ref().unwrap().status.children().count() == 1);
    assert_eq!(names(&pupil), ["Pink", "Player 2"]);
    (0..3).for_each(|_| drop(give(&mut pupil, "yes")));
    pupil.send(ClientMessage::Start { seen: pupil.state.seen() });
    give(&mut pupil, "yes");
    assert_eq!(names(&pupil), ["Pink", "Computer"]);
    teach_until(&mut teacher, |teacher| teacher.table.right_answers() == 5);
    assert_eq!(scores(&teacher.table), [("Pink".into(), 5, 0)]);

    teacher.send(ClassCommand::Remove(red));
    wait_until(|| matches!(pupil.poll(), Some(Update::Refused(Refusal::RemovedFromClass))));
    assert_eq!(tablet.contents(), "");
}

#[test]
fn a_child_who_is_given_easier_questions_gets_earlier_ones_from_the_sheet() {
    let rows = (0..200).map(|number| row(&number.to_string(), "yes", &["no"]));
    let lesson = GameSetup { question_file: file_of(rows.collect()), ..lesson() };
    let (server, desk, tablet) = (TestServer::new(Limits::default()), Folder::new(), Folder::new());
    let mut teacher = desk.teach(&server, lesson);
    let mut pupil = tablet.follow(teacher.link.as_ref().unwrap(), &["Red", "Blue"]);
    poll_until(&mut pupil, |state| state.game().is_some());
    let red = id_of(&mut teacher, "Red");
    teacher.send(ClassCommand::SetEasier(red, true));
    poll_until(&mut pupil, |it| {
        it.class.as_ref().unwrap().status.children().any(|it| it.is_easier)
    });
    let mut sums = [0; 2];
    for turn in 0..12 {
        sums[turn % 2] += give(&mut pupil, "yes").parse::<usize>().unwrap();
    }
    assert!(sums[0] < sums[1], "{sums:?}");
}

#[test]
fn the_goal_rises_with_each_right_answer_and_a_latecomer_takes_nothing_from_it() {
    let (server, desk) = (TestServer::new(Limits::default()), Folder::new());
    let mut teacher = desk.teach(&server, lesson());
    let mut goals = Vec::new();
    for answers in 1..=2 {
        let tablet = Folder::new();
        let mut pupil =
            tablet.follow(teacher.link.as_ref().unwrap(), &["Red", "Blue", "Green", "Gold"]);
        give(&mut pupil, "no");
        give(&mut pupil, "yes");
        teach_until(&mut teacher, |teacher| teacher.table.right_answers() == answers);
        goals.push(teacher.table.goal());
    }
    assert_eq!(goals, [1.0 / 40.0, 1.0 / 40.0 + 1.0 / 80.0]);
}

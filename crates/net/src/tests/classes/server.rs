//! What a server lets each device in a class do, and know.

use std::collections::HashMap;

use proptest::prelude::*;
use rules::testing::seeded;
use serde_json::json;

use super::*;
use crate::class::{Class, ClassNews, ClassRequest, MOST_DEVICES, Sender};
use crate::protocol::{decode, encode};
use crate::server::Numbers;
use crate::tests::decoding::{changed, changes};
use crate::tests::device::Device;

impl Device {
    /// Sends a request, and gives all that is heard before it is confirmed.
    fn request(&mut self, request: ClassRequest) -> Vec<ServerMessage> {
        self.sent(ClientMessage::Class(request));
        let is_open =
            |it: &ServerMessage| !matches!(it, ServerMessage::Class(ClassNews::Confirmed(_)));
        std::iter::repeat_with(|| self.hear()).take_while(is_open).collect()
    }

    fn is_declined(&mut self, request: ClassRequest, why: Refusal) -> bool {
        self.request(request).contains(&ServerMessage::Declined(why))
    }
}

/// The device, unless its greeting is refused.
fn enter(server: &TestServer, code: &RoomCode, secret: Secret) -> Result<Device, Refusal> {
    let mut device = server.join(code, secret, &[]);
    if let ServerMessage::Refused(why) = device.hear() { Err(why) } else { Ok(device) }
}

fn refusal(server: &TestServer, code: &RoomCode) -> Option<Refusal> {
    enter(server, code, Secret::random()).err()
}

fn codes(teacher: &Teacher) -> [RoomCode; 2] {
    [teacher.link.clone().unwrap().code, teacher.status.number.clone().unwrap()]
}

fn report(number: u64, child: usize) -> ClassRequest {
    let (question, answer, mistake) = ("7 × 5".into(), "35".into(), Some("30".into()));
    ClassRequest::Report(vec![(
        number,
        Answer { child: ChildId(child), question, answer, mistake },
    )])
}

#[test]
fn a_closed_door_keeps_out_only_newcomers_and_its_number_outlasts_a_restart() {
    let (mut server, desk, known) =
        (TestServer::new(Limits::default()), Folder::new(), Secret::random());
    let mut teacher = desk.teach(&server, lesson());
    let [code, number] = &codes(&teacher);
    assert_eq!(number.to_string().len(), 6);
    enter(&server, number, known).unwrap().request(ClassRequest::Enrol(party(&["Red"])));
    let mut set_door = |is_open| {
        teacher.send(ClassCommand::SetDoor { is_open });
        teach_until(&mut teacher, |teacher| teacher.status.is_door_open == is_open);
    };
    set_door(false);
    let refusals = [code, number].map(|it| refusal(&server, it).unwrap());
    assert_eq!(refusals, [Refusal::DoorClosed, Refusal::NoSuchNumber]);
    assert!(enter(&server, code, known).is_ok());
    set_door(true);
    server.restart(Limits::default(), None);
    assert_eq!(refusal(&server, number), None);
}

#[test]
fn classes_that_open_at_once_keep_to_the_limit() {
    let (server, desk) = (TestServer::new(Limits { rooms: 2, ..Limits::default() }), Folder::new());
    let teachers = [(); 8].map(|()| desk.connect(desk.new_class(&server, lesson())));
    let is_open = teachers.map(|mut teacher| match teacher.wait(PATIENCE) {
        Some(TeacherUpdate::Welcomed { .. }) => true,
        Some(TeacherUpdate::Refused(Refusal::TooManyRooms)) => false,
        other => panic!("{other:?}"),
    });
    assert_eq!(is_open.into_iter().filter(|&it| it).count(), 2);
}

#[test]
fn one_address_has_under_one_chance_in_a_hundred_a_day_of_guessing_any_number() {
    let Limits { wrong_numbers: rate, rooms, .. } = Limits::default();
    let wrong_in_a_day = u64::from(rate.at_once) + 24 * 3600 / rate.then_every.as_secs();
    let (mut numbers, mut by_length) = (Numbers::default(), HashMap::<_, u64>::new());
    for classes in 1..=rooms {
        let length = numbers.claim(&RoomCode::random(), None).unwrap().to_string().len() as u32;
        let used = by_length.entry(length).or_default();
        *used += 1;
        // A guesser picks the likeliest length, and no number begins with 0.
        assert!(100 * wrong_in_a_day * *used < 9 * 10_u64.pow(length - 1), "{classes} classes");
    }
    assert_eq!([6, 7].map(|length| by_length[&length]), [9, 90]);
}

#[test]
fn six_slips_on_every_device_lock_nobody_out_and_a_guesser_blocks_only_the_number() {
    let (server, desk) = (TestServer::new(Limits::default()), Folder::new());
    let teacher = desk.teach(&server, lesson());
    let ([code, number], wrong) = (&codes(&teacher), "000000".to_owned().try_into().unwrap());
    let slip = || refusal(&server, &wrong) == Some(Refusal::NoSuchNumber);
    assert!((0..6 * MOST_DEVICES).all(|_| slip()));
    assert_eq!(refusal(&server, number), None);
    assert!((0..100).any(|_| !slip()));
    assert_eq!(
        [number, code].map(|it| refusal(&server, it)),
        [Some(Refusal::TooManyNumbers), None]
    );
}

#[test]
fn a_class_takes_60_devices_and_120_children_from_one_address_and_no_more() {
    let (server, desk) = (TestServer::new(Limits::default()), Folder::new());
    let mut teacher = desk.teach(&server, lesson());
    let join = || enter(&server, &codes(&teacher)[1], Secret::random()).unwrap();
    let enrol = |names: &[&str]| ClassRequest::Enrol(party(names));
    let mut devices = Vec::from_iter((0..=MOST_DEVICES).map(|_| join()));
    let mut last = devices.pop().unwrap();
    assert!(!devices.iter_mut().any(|it| it.is_declined(enrol(&["Red"]), Refusal::ClassFull)));
    assert!(last.is_declined(enrol(&["Red"]), Refusal::ClassFull));
    assert!(
        !devices.iter_mut().any(|it| it.is_declined(enrol(&["red", "Blue"]), Refusal::ClassFull))
    );
    assert!(devices[0].is_declined(enrol(&["Green"]), Refusal::ClassFull));
    teach_until(&mut teacher, |it| it.status.children().filter(|it| it.is_present).count() == 120);
    assert_eq!(teacher.status.children().last().unwrap().name, "Blue 60");
}

#[test]
fn a_device_reports_only_for_its_own_children_and_hears_nothing_of_the_others() {
    let (server, desk) = (TestServer::new(Limits::default()), Folder::new());
    let mut teacher = desk.teach(&server, lesson());
    let [mut red, mut blue, mut nameless] =
        [(); 3].map(|()| enter(&server, &codes(&teacher)[0], Secret::random()).unwrap());
    red.request(ClassRequest::Enrol(party(&["Red"])));
    let mut heard = blue.request(ClassRequest::Enrol(party(&["Blue"])));
    [7, 7, 3, 9].into_iter().for_each(|number| drop(red.request(report(number, 0))));
    heard.extend(blue.request(report(1, 1)));
    assert!(!encode(&heard).contains("Red") && !encode(&heard).contains("7 × 5"));
    for request in
        [report(10, 0), ClassRequest::Stored(9), ClassRequest::Command(ClassCommand::Finish)]
    {
        assert!(blue.is_declined(request.clone(), Refusal::NotAllowed));
        assert!(nameless.is_declined(request, Refusal::NotAllowed));
    }
    teach_until(&mut teacher, |teacher| {
        scores(&teacher.table).iter().any(|it| it.0 == "Blue" && it.2 > 0)
    });
    assert_eq!(scores(&teacher.table), [("Blue".into(), 0, 1), ("Red".into(), 0, 2)]);
}

#[test]
fn a_class_that_is_left_goes_after_a_day_unless_its_teacher_has_answers_to_collect() {
    let (mut server, desks) = (TestServer::new(Limits::default()), [Folder::new(), Folder::new()]);
    let [collected, waiting] = desks.each_ref().map(|desk| codes(&desk.teach(&server, lesson())));
    let mut device = enter(&server, &waiting[0], Secret::random()).unwrap();
    device.request(ClassRequest::Enrol(party(&["Red"])));
    device.request(report(1, 0));
    let a_day_later = Limits { kept_idle: Duration::ZERO, ..Limits::default() };
    server.restart(a_day_later, None);
    let refusals =
        [&collected[0], &waiting[0], &waiting[1]].map(|it| refusal(&server, it).unwrap());
    assert_eq!(refusals, [Refusal::NoSuchRoom, Refusal::DoorClosed, Refusal::NoSuchNumber]);
    server.restart(Limits { kept_playing: Duration::ZERO, ..a_day_later }, None);
    assert_eq!(contents_of(server.folder.path()), "");
}

#[test]
fn a_lesson_needs_questions() {
    let server = TestServer::new(Limits::default());
    for lesson in [GameSetup::default(), GameSetup { question_file: None, ..lesson() }] {
        let mut teacher = server.greet(Secret::random(), JoinRequest::Teach(lesson.into()));
        assert_eq!(teacher.refusal(), Refusal::NoQuestions);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_request_from_one_device_touches_anothers_child(changes in changes(), kind in 0..2usize) {
        let (mut class, own) = (Class::open(Secret::random(), lesson()).unwrap(), Secret::random());
        class.enrol(Secret::random(), &party(&["Red"])).unwrap();
        class.enrol(own, &party(&["Blue"])).unwrap();
        let before = class.status_for(Sender::Device(0), &[]);
        let sent = [report(1, 1), ClassRequest::Enrol(party(&["Red", "Blue"]))];
        match decode(&changed(json!(sent[kind]), changes)) {
            Ok(ClassRequest::Enrol(party)) => drop(class.enrol(own, &party)),
            Ok(ClassRequest::Report(report)) => {
                class.check_report(1, report).ok().flatten().map(|step| class.take(step));
            }
            _ => {}
        }
        prop_assert_eq!(class.status_for(Sender::Device(0), &[]), before);
        prop_assert!(class.waiting.iter().all(|answer| answer.child == ChildId(1)));
    }
}

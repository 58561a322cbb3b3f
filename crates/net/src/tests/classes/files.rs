//! The three files of one lesson: the server's, the teacher's and a pupil's.
//!
//! Red has given three answers. The teacher has the first, the server the second as well, and
//! the third is only on the tablet.

use proptest::prelude::*;
use rules::testing::seeded;

use super::*;
use crate::tests::decoding::{changed, changes};

const CLASS: &str = include_str!("../../../../../tests/formats/class-1.jsonl");
const TABLE: &str = include_str!("../../../../../tests/formats/class-table-1.json");
const TICKET: &str = include_str!("../../../../../tests/formats/ticket-3.json");
const CODE: &str = "01ABCDEFGH2Z";

fn folder_with(name: &str, contents: &str) -> Folder {
    let folder = Folder::new();
    let path = folder.0.path().join(name);
    std::fs::create_dir(path.parent().unwrap()).unwrap();
    std::fs::write(path, contents).unwrap();
    folder
}

#[test]
fn a_lesson_goes_on_from_the_first_version_of_each_file() {
    let mut server = TestServer::new(Limits::default());
    let cut_short = CLASS.to_owned() + r#"{"answered":{"dev"#;
    std::fs::write(server.folder.path().join(format!("rooms/{CODE}.class.jsonl")), cut_short)
        .unwrap();
    server.restart(Limits::default(), None);
    let address = server.server.as_ref().unwrap().address.to_string();
    let desk = folder_with("classes/00000001.json", &TABLE.replace("127.0.0.1:8080", &address));
    let tablet = folder_with(&format!("tickets/{CODE}-0.json"), TICKET);

    let store = desk.store();
    let details = ClassDetails::again(&ClassTable::all(&store)[0], &store).unwrap();
    let mut teacher = Teacher::connect(details, at_once(&store), Box::new(|| ())).unwrap();
    assert_eq!(scores(&teacher.table), [("Red".into(), 0, 1)]);
    let mut pupil = tablet.follow(&RoomLink::typed(&format!("{address} 482913")).unwrap(), &[]);
    give(&mut pupil, "yes");
    teach_until(&mut teacher, |teacher| teacher.table.right_answers() == 3);
    assert_eq!(scores(&teacher.table), [("Red".into(), 3, 1)]);
}

#[test]
fn a_table_that_is_damaged_or_newer_is_named_and_left_alone() {
    for text in [&TABLE[..99], &TABLE.replace(r#""version":1"#, r#""version":2"#)] {
        let desk = folder_with("classes/00000001.json", text);
        let store = desk.store();
        assert_eq!((ClassTable::all(&store), &*desk.contents()), (vec![], text));
        assert!(store.take_notices()[0].to_string().contains("00000001.json"));
    }
}

#[test]
fn the_csv_has_a_row_for_each_child_and_question_in_which_a_name_stays_text() {
    let desk = folder_with("classes/00000001.json", &TABLE.replace("Red", "=1+1"));
    let csv = String::from_utf8(ClassTable::all(&desk.store())[0].to_csv()).unwrap();
    let heading =
        "name,question,right,wrong,mistakes,answer,class right,class wrong,class mistakes";
    assert_eq!(csv, format!("\u{feff}{heading}\r\n'=1+1,Question 1,0,1,no,yes,0,1,no\r\n"));
}

#[test]
fn a_tablet_forgets_its_pupils_a_day_after_their_last_answer_has_gone() {
    let two_days_ago = platform::milliseconds_since_1970() - 2 * 24 * 3600 * 1000;
    let mut ticket: serde_json::Value = serde_json::from_str(TICKET).unwrap();
    ticket["used_at_ms"] = two_days_ago.into();
    let is_kept = |ticket: &serde_json::Value| {
        let tablet = folder_with(&format!("tickets/{CODE}-0.json"), &ticket.to_string());
        tidy_tickets(&tablet.store());
        tablet.contents().contains("Red")
    };
    assert!(is_kept(&ticket));
    ticket["pupil"]["outbox"] = serde_json::json!([]);
    assert!(!is_kept(&ticket));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_table_that_is_read_adds_up_alike_both_ways(changes in changes()) {
        let table = serde_json::from_str::<serde_json::Value>(TABLE).unwrap()["table"].clone();
        if let Ok(table) = serde_json::from_str::<ClassTable>(&changed(table, changes)) {
            let right: usize = table.by_question().iter().map(|row| row.right).sum();
            prop_assert_eq!(right, table.right_answers());
            prop_assert!(table.to_csv().ends_with(b"\r\n"));
        }
    }
}

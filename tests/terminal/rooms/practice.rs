//! In a room each child's record stays on their own device.

use super::*;

/// Answers "no", which is wrong, and gives the question.
fn miss(guest: &mut Running) -> Value {
    while guest.until("question")["player"] == 0 {
        guest.until("move");
    }
    let question = guest.until("question")["text"].clone();
    guest.type_in("no\n");
    guest.until("answered");
    question
}

#[test]
fn a_guests_answers_count_once_on_her_own_device_and_her_misses_follow_her() {
    let quiz: String = (0..200).map(|row| format!("Question {row}?,yes,no\n")).collect();
    let (theirs, hers) = (Home::with("quiz.csv", quiz), Home::new());
    let (_server, url) = Running::server(&theirs, ANY_PORT);
    let open = || {
        let flags = "--player Red --questions quiz.csv --ask turn";
        let (host, link) = Running::host(&theirs, &url, flags);
        host.type_in(&"yes\n\n".repeat(20));
        (host, format!("play --join {link} --player Blue"))
    };
    let (_host, join) = open();
    let first = miss(&mut Running::start(&hers, &join));
    let mut again = Running::start(&hers, &join);
    again.until("start");
    drop(again);
    let row = hers.snl("progress --json").json();
    assert_eq!(
        (&row["player"], &row["question"], &row["wrong"]),
        (&"Blue".into(), &first, &1.into())
    );
    assert_eq!(theirs.snl("progress --json").json()["player"], "Red");

    // With the rows turned round, the room would never begin with that one by itself.
    let quiz: String = (0..200).rev().map(|row| format!("Question {row}?,yes,no\n")).collect();
    theirs.write("quiz.csv", quiz);
    let (_host, join) = open();
    let mut guest = Running::start(&hers, &join);
    let asked = [(); 5].map(|()| {
        let question = miss(&mut guest);
        guest.type_in("\n");
        question
    });
    assert!(asked.contains(&first), "{asked:?}");
}

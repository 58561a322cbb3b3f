//! Workers that share no memory, as a browser's do not, give what threads give.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::tester::*;

/// The pictures and the words on the screen.
type Sight = (BTreeSet<u64>, Vec<String>);

fn sight(tester: &mut Tester) -> Sight {
    tester.wait(2.0);
    let mut shown = Vec::from_iter(tester.all::<Sprite>().into_iter().map(|it| it.image));
    shown.extend(tester.all::<ImageNode>().into_iter().map(|it| it.image));
    let pixels = |image: Handle<Image>| {
        let mut hasher = DefaultHasher::new();
        tester.get::<Assets<Image>>().get(&image).map(|it| &it.data).hash(&mut hasher);
        hasher.finish()
    };
    let pictures = shown.into_iter().map(pixels).collect();
    let mut texts = tester.texts();
    texts.sort();
    (pictures, texts)
}

fn assert_alike(flags: &str, visit: fn(&mut Tester) -> Vec<Sight>) {
    let [threads, apart] = [Tester::new, Tester::with_workers_apart].map(|launch| {
        let mut tester = launch(flags);
        tester.prefs().reduced_motion = true;
        tester.resize(900.0, 620.0);
        visit(&mut tester)
    });
    assert!(threads.iter().all(|(pictures, _)| pictures.len() > 8));
    assert_eq!(threads, apart);
}

#[test]
fn setup_and_its_dialogs_look_the_same() {
    assert_alike("--seed 1 --board tests/formats/board-3.toml", |tester| {
        let routes =
            [&[][..], &["Boards"], &["Learn"], &["Boards", "More", "Print board", "Low ink"]];
        let visit = |route| {
            tester.click_through(route);
            let seen = sight(tester);
            tester.close_dialogs();
            seen
        };
        routes.map(visit).into()
    });
}

#[test]
fn computers_choose_the_same_dice_and_the_story_is_the_same() {
    let flags = "--computer Red --computer Blue --pick --board bunny-hop --seed 3 --speed instant";
    assert_alike(flags, |tester| {
        tester.prefs().show_chances = true;
        tester.until(|it| it.state() == GameState::Won);
        let podium = sight(tester);
        tester.click("Story");
        let race = sight(tester);
        tester.click("Next page");
        vec![podium, race, sight(tester)]
    });
}

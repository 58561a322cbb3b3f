//! On every size of screen nothing overlaps or is cut, and everything can be hit with a finger.

use bevy::text::TextLayoutInfo;
use bevy::ui_widgets::ScrollArea;
use text::Language;
use ui::engine::Activity;

use super::class::{arriving, enrol, take_a_turn, teaching};
use super::practice::EVERY_TURN;
use super::tester::*;
use crate::board::BoardSlot;

const WIDEST_NAME: &str = "WWWWWWWWWWWWWWWWWWW";

fn overlaps(one: Rect, other: Rect) -> bool {
    one.intersect(other).size().min_element() > 1.5
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.inflate(1.5).union(inner) == outer.inflate(1.5)
}

fn place_of(world: &World, entity: Entity) -> Rect {
    let centre = world.get::<UiGlobalTransform>(entity).unwrap().translation;
    Rect::from_center_size(centre, world.get::<ComputedNode>(entity).unwrap().size)
}

/// All that scrolling can bring into a node.
fn scrolled_area(world: &World, entity: Entity) -> Rect {
    let node = world.get::<ComputedNode>(entity).unwrap();
    Rect::from_corners(
        -node.scroll_position,
        node.content_size.with_x(node.size.x) - node.scroll_position,
    )
}

fn faults(tester: &mut Tester, window: Rect) -> Vec<String> {
    let mut faults = Vec::new();
    let controls = tester.controls();
    // With large text a dialog may scroll, but no screen may.
    let scrolls = tester.get::<TextScale>().is_large() && tester.menu() != Menu::Closed;
    let area = tester.entities::<ScrollArea>().into_iter().find(|_| scrolls);
    let window = area.map_or(window, |area| scrolled_area(tester.app.world(), area).union(window));
    for (index, (name, place)) in controls.iter().enumerate() {
        if place.size().min_element() < 47.5 || !holds(window, *place) {
            faults.push(format!("{name:?} is too small or cut: {place:?}"));
        }
        let covered = controls[..index].iter().filter(|(_, other)| overlaps(*place, *other));
        faults.extend(covered.map(|(other, _)| format!("{name:?} overlaps {other:?}")));
    }
    let world = tester.app.world_mut();
    let mut texts = world.query::<(Entity, &Text, &TextLayoutInfo, &ComputedNode)>();
    for (entity, text, layout, node) in texts.iter(world) {
        if node.is_empty() {
            let is_hidden =
                text.is_empty() || world.get::<Node>(entity).unwrap().display == Display::None;
            faults.extend((!is_hidden).then(|| format!("{:?} has no room", text.0)));
            continue;
        }
        let corner = place_of(world, entity).min;
        let mut size = layout.size / node.inverse_scale_factor;
        if world.get::<TextLayout>(entity).unwrap().linebreak != LineBreak::NoWrap {
            // A wrapped line is measured with the space that hangs off its end.
            size.x = size.x.min(node.size.x);
        }
        let ink = Rect::from_corners(corner, corner + size);
        let parent_of = |child: &Entity| world.get::<ChildOf>(*child).map(ChildOf::parent);
        // A prompt may rise out of the node that it hangs from.
        let is_in_flow =
            |it: &Entity| world.get::<Node>(*it).unwrap().position_type == PositionType::Relative;
        let boxes = std::iter::successors(parent_of(&entity), |it| {
            parent_of(it).filter(|_| is_in_flow(it))
        });
        if !boxes
            .filter(|&it| Some(it) != area)
            .map(|it| place_of(world, it))
            .chain([window])
            .all(|outer| holds(outer, ink))
        {
            faults.push(format!("{:?} spills out: {ink:?}", text.0));
        }
    }
    faults
}

fn has_more_pages(tester: &mut Tester) -> bool {
    let numbers = |text: &String| {
        let (page, pages) = text.split_once(" of ")?;
        Some((page.parse::<u8>().ok()?, pages.parse::<u8>().ok()?))
    };
    tester.texts().iter().filter_map(numbers).any(|(page, pages)| page < pages)
}

/// Flags for players whose names are `A`, `B` and so on up to `last`, each followed by `name`.
fn players_up_to(last: char, name: &str) -> String {
    ('A'..=last).map(|first| format!("--player {first}{name} ")).collect()
}

/// The tester is left in English.
fn faults_in(languages: &[Language], tester: &mut Tester, window: Rect) -> Vec<String> {
    let mut found = faults(tester, window);
    // No picture has a say in the layout, and painting each in every language would take minutes.
    tester.workers.hold();
    for language in languages.iter().chain(&languages[..languages.len().min(1)]) {
        tester.prefs().language = language.tag().to_owned();
        let_text_settle(tester);
        let faults = faults(tester, window).into_iter().chain(specks(tester));
        found.extend(faults.map(|fault| format!("{language:?}: {fault}")));
    }
    tester.workers.release();
    found
}

/// Follows `route`, and lists what is wrong with the screen that it leads to.
fn faults_after(
    route: &[&str],
    languages: &[Language],
    tester: &mut Tester,
    window: Rect,
) -> Vec<String> {
    tester.click_through(route);
    tester.wait(1.0);
    let place = format!("{:?} {:?} after {route:?}", tester.state(), tester.menu());
    let rests = (0..100).any(|_| tester.watch(0.05, |it| it.get::<Activity>().is_at_rest())[0]);
    let mut found = faults_in(languages, tester, window);
    found.extend((!rests).then(|| "it never comes to rest".to_owned()));
    found.iter().map(|fault| format!("{place}: {fault}")).collect()
}

/// It shrinks a step at a time.
fn let_text_settle(tester: &mut Tester) {
    let mut before = Vec::new();
    for _ in 0..20 {
        tester.frames(3);
        let texts = tester.query::<(&Text, &TextFont)>();
        let now = Vec::from_iter(texts.map(|it| (it.0.0.clone(), it.1.font_size)));
        if std::mem::replace(&mut before, now) == before {
            return;
        }
    }
    panic!("text never settles: {before:?}");
}

/// Text that fits only because it has become too small to read.
fn specks(tester: &mut Tester) -> Vec<String> {
    let texts = tester.query::<(&Text, &TextFont)>();
    let specks = texts.filter(|(_, it)| matches!(it.font_size, FontSize::Px(..9.0)));
    specks.map(|(text, _)| format!("{:?} is too small", text.0)).collect()
}

/// Visits every screen and dialog, as crowded as it can be.
fn check_every_screen(width: f32, height: f32) {
    check_at_text_size(100, [width, height], WIDEST_NAME, &[]);
}

fn check_at_text_size(percent: u8, [width, height]: [f32; 2], name: &str, languages: &[Language]) {
    let players = players_up_to('D', name);
    let rules = "--pick --bump --sixes three-home --entry one --jumps chain --finish bounce";
    let mut tester = Tester::new(&format!(
        "{players} {rules} --board bunny-hop --seed 1 --dice 1,6 --speed instant"
    ));
    tester.prefs().show_chances = true;
    tester.prefs().text_size = Some(percent);
    tester.resize(width, height);
    let (window, mut found) = (Rect::new(0.0, 0.0, width, height), Vec::new());
    // Each page of a dialog that has several.
    let mut visit = |tester: &mut Tester, route: &[&str]| {
        found.extend(faults_after(route, languages, tester, window));
        while has_more_pages(tester) {
            found.extend(faults_after(&["Next page"], languages, tester, window));
        }
    };
    visit(&mut tester, &[]);
    visit(&mut tester, &["Roll dice"]);
    visit(&mut tester, &["First die"]);
    visit(&mut tester, &["Menu"]);
    visit(&mut tester, &["Settings", "Accessibility"]);
    for dialog in [
        "How to play",
        "Settings",
        "Language",
        "Earlier games",
        "Print board",
        "Restart",
        "New game",
    ] {
        tester.close_dialogs();
        visit(&mut tester, &["Menu", dialog]);
    }
    tester.agree("Start new");
    visit(&mut tester, &[]);
    for route in [
        &["House rules"][..],
        &["Learn"],
        &["Learn", "Your own"],
        &["Learn", "Dividing"],
        &["Learn", "Progress"],
        &["Menu"],
        &["Menu", "Backup"],
        &["Boards"],
        &["Boards", "More"],
        &["Boards", "More", "Share"],
        &["Play together"],
        &["Player 4's counter"],
        &["Player 4's counter", "Character"],
        &["Player 4's counter", "Character", "Name"],
    ] {
        visit(&mut tester, route);
        tester.close_dialogs();
    }
    let rows = format!("Question,A,B,C,Answer\n{},2,1,3,2\nEmpty?", "How many? ".repeat(100));
    tester.drop_file(tester.write("quiz.csv", &rows));
    for route in [&[][..], &["1 means the first choice"], &["Columns"], &["E: Answer"]] {
        visit(&mut tester, route);
    }
    tester.close_dialogs();
    tester.click("Boards");
    while !tester.says("Surprise me") {
        tester.click("Next page");
    }
    visit(&mut tester, &["Surprise me"]);
    tester.click_through(&["Close", "Close"]);
    tester.find_in_picker("Make a board");
    for route in [&[][..], &["Size"], &["OK", "World"]] {
        visit(&mut tester, route);
    }
    let photo = tester.folder.path().join("photo.png");
    image::RgbImage::new(30, 20).save(&photo).unwrap();
    tester.drop_file(photo);
    visit(&mut tester, &[]);
    tester.click_through(&["No photo", "Words"]);
    tester.tap_cell(45);
    visit(&mut tester, &[]);
    tester.click_through(&["Done", "Delete"]);
    tester.wait(11.0);
    visit(&mut tester, &["Boards", "More", "Deleted boards"]);
    tester.click_through(&["Close", "Close", "Close", "Continue"]);
    tester.play_out(|it| {
        it.click(if it.turn() == Some(Turn::Choosing) { "First die" } else { "Roll dice" })
    });
    for route in [&[][..], &["Quit"], &["Go back"], &["Story"], &["Close", "Change players"]] {
        visit(&mut tester, route);
    }
    for route in [
        &["Player 1's counter", "Album"][..],
        &["Nightcap"],
        &["Stickers"],
        &["Worlds", "Meadow"],
        &["Facts"],
        &["Boards"],
        &["Rename, merge or remove"],
        &["Merge with another"],
    ] {
        visit(&mut tester, route);
    }
    tester.click_through(&["Close", "Remove"]);
    tester.wait(11.0);
    visit(&mut tester, &[]);
    visit(&mut tester, &["Removed players"]);
    found.sort();
    found.dedup();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn everything_fits_the_smallest_portrait_window_in_every_language() {
    check_at_text_size(100, [360.0, 560.0], WIDEST_NAME, &Vec::from_iter(Language::built_in()));
}

#[test]
fn everything_fits_the_smallest_landscape_window_in_every_language() {
    check_at_text_size(100, [560.0, 360.0], WIDEST_NAME, &Vec::from_iter(Language::built_in()));
}

#[test]
fn the_largest_text_fits_the_smallest_portrait_window_in_every_language() {
    check_at_text_size(200, [360.0, 560.0], WIDEST_NAME, &Vec::from_iter(Language::built_in()));
}

#[test]
fn the_largest_text_fits_the_smallest_landscape_window_in_every_language() {
    check_at_text_size(200, [560.0, 360.0], WIDEST_NAME, &Vec::from_iter(Language::built_in()));
}

#[test]
fn the_largest_text_fits_the_usual_window() {
    check_at_text_size(200, [1280.0, 800.0], WIDEST_NAME, &[]);
}

#[test]
fn the_widest_and_the_tallest_letters_stay_in_their_boxes() {
    check_at_text_size(100, [360.0, 560.0], &"﷽".repeat(19), &[]);
    check_at_text_size(100, [640.0, 480.0], &"﷽".repeat(19), &[]);
    check_at_text_size(100, [560.0, 360.0], &format!("Zo{}e", "\u{301}\u{323}".repeat(8)), &[]);
}

#[test]
fn a_team_game_fits_every_window() {
    let players = players_up_to('D', WIDEST_NAME);
    let dice = ["1"; 20].join(",");
    for (width, height) in
        [(360.0, 560.0), (560.0, 360.0), (640.0, 480.0), (480.0, 640.0), (900.0, 620.0)]
    {
        let mut tester = Tester::new(&format!(
            "{players} --board first-steps --team short --dice {dice} --speed instant"
        ));
        tester.resize(width, height);
        let languages = Vec::from_iter(Language::built_in().filter(|_| width.min(height) == 360.0));
        let (window, mut found) = (Rect::new(0.0, 0.0, width, height), Vec::new());
        let mut visit = |tester: &mut Tester, route: &[&str]| {
            found.extend(faults_after(route, &languages, tester, window));
            while has_more_pages(tester) {
                found.extend(faults_after(&["Next page"], &languages, tester, window));
            }
        };
        visit(&mut tester, &[]);
        tester.play_rolls(2);
        for route in [&[][..], &["Menu", "How to play"], &["Close", "Finish now"]] {
            visit(&mut tester, route);
        }
        tester.close_dialogs();
        tester.play_out(|it| it.key(Key::Space));
        for route in [&[][..], &["Story"], &["Close", "Change players", "House rules"]] {
            visit(&mut tester, route);
        }
        assert!(found.is_empty(), "{width} x {height}: {}", found.join("\n"));
    }
}

#[test]
fn where_a_die_leads_fits_beneath_it() {
    for (width, height) in [(1280.0, 800.0), (360.0, 560.0), (560.0, 360.0)] {
        let mut tester = Tester::new("--player Red --mode shuffle --seed 2026 --pick --dice 5,2");
        tester.resize(width, height);
        tester.play_rolls(1);
        tester.expect("to 5, ladder to 20,\nsnake to 10");
        assert_eq!(faults(&mut tester, Rect::new(0.0, 0.0, width, height)), [""; 0]);
    }
}

#[test]
fn a_lesson_fits_every_window_and_the_longest_question_is_shown_whole() {
    let question = "How many? ".repeat(100);
    let answers: String =
        ('a'..='d').map(|it| format!(",{}", format!("{it}nd a half ").repeat(18))).collect();
    let row = format!("{question}{answers}");
    let mut tester = Tester::with_file("--real-die --pick --questions", "long.csv", &row);
    tester.click("4 players");
    tester.click_through(&["Player 1's counter", "Where will I land?", "Done", "Start game"]);
    let check = |tester: &mut Tester| {
        tester.until_asked();
        for (width, height) in [
            (360.0, 560.0),
            (560.0, 360.0),
            (390.0, 844.0),
            (640.0, 480.0),
            (900.0, 620.0),
            (1280.0, 800.0),
        ] {
            tester.resize(width, height);
            tester.wait(1.5);
            let is_least = width.min(height) == 360.0 && tester.turn() != Some(Turn::Answering);
            let languages = Vec::from_iter(Language::built_in().filter(|_| is_least));
            let found = faults_in(&languages, tester, Rect::new(0.0, 0.0, width, height));
            assert!(found.is_empty(), "{:?} in {width} x {height}: {found:#?}", tester.turn());
        }
    };
    check(&mut tester);
    tester.click_through(&["I rolled 4", "I rolled 4", "4 and 4"]);
    tester.until_turn(Turn::Counting);
    [2, 3].into_iter().for_each(|cell| tester.tap_cell(cell));
    check(&mut tester);
    tester.tap_cell(4);
    tester.until_turn(Turn::Answering);
    check(&mut tester);
    tester.expect(question.trim());
}

#[test]
fn a_question_for_a_star_and_the_progress_that_it_makes_fit_every_window() {
    let players = players_up_to('D', WIDEST_NAME);
    for (width, height) in [(360.0, 560.0), (560.0, 360.0), (640.0, 480.0), (900.0, 620.0)] {
        let mut tester = Tester::new(&format!("{players} {EVERY_TURN} --speed instant"));
        tester.resize(width, height);
        let languages = Vec::from_iter(Language::built_in().filter(|_| width.min(height) == 360.0));
        let window = Rect::new(0.0, 0.0, width, height);
        let mut found = faults_after(&[], &languages, &mut tester, window);
        tester.answer(false);
        found.extend(faults_after(&[], &[], &mut tester, window));
        tester.until_turn(Turn::Waiting);
        found.extend(faults_after(&[], &languages, &mut tester, window));
        tester.leave_game();
        found.extend(faults_after(&["Learn", "Progress"], &languages, &mut tester, window));
        assert!(found.is_empty(), "{width} x {height}: {}", found.join("\n"));
    }
}

#[test]
fn a_notice_leaves_a_code_to_be_scanned() {
    let mut tester = Tester::new("");
    tester.resize(360.0, 720.0);
    tester.click_through(&["Boards", "More", "Share"]);
    tester.app.world_mut().trigger(Notice(phrase!("menu-game-is-saved")));
    tester.wait(1.0);
    let both = [tester.entities::<ShowingNotice>()[0], tester.entities::<KeptClear>()[0]];
    let [notice, code] = both.map(|it| place_of(tester.app.world(), it));
    assert!(!overlaps(notice, code), "{notice:?} covers {code:?}");
}

#[test]
fn a_notice_moves_nothing_and_covers_no_control() {
    for (width, height) in [(1280.0, 800.0), (390.0, 844.0), (360.0, 560.0), (560.0, 360.0)] {
        for route in [&[][..], &["Menu", "Settings"]] {
            let mut tester = Tester::waiting(TWO);
            tester.resize(width, height);
            tester.click_through(route);
            tester.wait(1.0);
            let places = |it: &mut Tester| {
                let board = it.entities::<BoardSlot>()[0];
                (it.controls(), place_of(it.app.world(), board))
            };
            let before = places(&mut tester);
            tester.app.world_mut().trigger(Notice(phrase!("menu-game-is-saved")));
            tester.wait(1.0);
            assert_eq!(places(&mut tester), before);
            let notice = tester.entities::<ShowingNotice>()[0];
            let notice = place_of(tester.app.world(), notice);
            let covered = before.0.iter().find(|it| overlaps(it.1, notice));
            assert!(covered.is_none(), "{width} {route:?}: {notice:?} covers {covered:?}");
        }
    }
}

#[test]
fn everything_fits_a_phone() {
    check_every_screen(390.0, 844.0);
}

#[test]
fn everything_fits_a_small_portrait_window() {
    check_every_screen(480.0, 640.0);
}

#[test]
fn everything_fits_a_small_landscape_window() {
    check_every_screen(640.0, 480.0);
}

#[test]
fn everything_fits_a_window_that_is_only_just_roomy() {
    check_every_screen(900.0, 620.0);
}

#[test]
fn everything_fits_a_tablet() {
    check_every_screen(600.0, 900.0);
}

#[test]
fn everything_fits_a_4k_screen() {
    check_every_screen(3840.0, 2160.0);
}

fn check_a_room(width: f32, height: f32, languages: &[Language]) {
    let [mut host, mut guest] = [Tester::hosting("--pick --speed instant"), Tester::new("")];
    let mut found = Vec::new();
    let mut visit = |tester: &mut Tester, route: &[&str]| {
        tester.resize(width, height);
        found.extend(faults_after(route, languages, tester, Rect::new(0.0, 0.0, width, height)));
    };
    visit(&mut guest, &["Play together", "Join"]);
    let link = host.invite();
    visit(&mut host, &[]);
    visit(&mut host, &["Far away…"]);
    visit(&mut host, &["Close"]);
    let players = players_up_to('C', WIDEST_NAME);
    let mut guest = guest.relaunch(&format!("--join {link} {players} --language en"));
    together([&mut host, &mut guest], |[host, guest]| host.says("AW") && guest.says("Waiting to"));
    visit(&mut guest, &[]);
    for route in [&["Invite"][..], &["Close"], &[&format!("Remove A{WIDEST_NAME}")], &["Close"]] {
        visit(&mut host, route);
    }
    let mut visitor = Tester::new(&format!("--join {link}"));
    together([&mut host, &mut visitor], |[_, it]| it.says("This room is full"));
    visit(&mut visitor, &[]);
    visit(&mut host, &[]);
    host.click("Start game");
    together([&mut host, &mut guest], |[_, guest]| guest.says("Waiting for"));
    for route in [&[][..], &["Say something"], &["Close", "Menu"], &["Leave"]] {
        visit(&mut guest, route);
    }
    drop(guest);
    while !host.says("Let the computer play for") {
        together([&mut host], |[it]| {
            it.get::<Shown>().is_persons_go() || it.says("Let the computer")
        });
        host.wait(0.6);
        host.click("First die");
    }
    together([&mut visitor], |[it]| it.menu() == Menu::Arrival);
    visit(&mut visitor, &[]);
    visit(&mut visitor, &[&format!("I am A{WIDEST_NAME}")]);
    together([&mut host], |[it]| it.menu() == Menu::Visitors);
    for route in [&[][..], &["Close the door"], &["Close"], &["Menu"], &["Players"], &["New game"]]
    {
        visit(&mut host, route);
    }
    visit(&mut host, &["Close", "Menu", "Close room"]);
    let mut late = Tester::new(&format!("--join {link}"));
    together([&mut late], |[it]| it.menu() == Menu::Arrival);
    visit(&mut late, &[]);
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_room_fits_the_smallest_portrait_window_in_every_language() {
    check_a_room(360.0, 560.0, &Vec::from_iter(Language::built_in()));
}

#[test]
fn a_room_fits_the_smallest_landscape_window_in_every_language() {
    check_a_room(560.0, 360.0, &Vec::from_iter(Language::built_in()));
}

#[test]
fn a_room_fits_larger_windows() {
    for (width, height) in [(640.0, 480.0), (480.0, 700.0), (1280.0, 800.0)] {
        check_a_room(width, height, &[]);
    }
}

fn check_a_class(width: f32, height: f32, languages: &[Language]) {
    let (mut found, window) = (Vec::new(), Rect::new(0.0, 0.0, width, height));
    let mut visit = |tester: &mut Tester, route: &[&str]| {
        tester.resize(width, height);
        found.extend(faults_after(route, languages, tester, window));
    };
    let (mut teacher, typed) = teaching();
    let mut pupil = arriving(&typed);
    visit(&mut pupil, &["4 players"]);
    pupil.click("1 player");
    enrol(&mut pupil, WIDEST_NAME);
    take_a_turn(&mut pupil, false);
    together([&mut teacher, &mut pupil], |[it, _]| it.says("1 child"));
    visit(&mut teacher, &["Pause all"]);
    together([&mut teacher, &mut pupil], |[_, it]| it.says("Time to listen"));
    visit(&mut pupil, &[]);
    for route in [&["Children"][..], &[WIDEST_NAME], &["Remove"], &["Go back", "Table"]] {
        visit(&mut teacher, route);
    }
    teacher.agree("Show it");
    for route in [&[][..], &["By question"], &["Close", "Finish"]] {
        visit(&mut teacher, route);
    }
    teacher.agree("Finish");
    together([&mut teacher], |[it]| it.says("Well done"));
    for route in [&[][..], &["Leave", "Learn", "Class"], &["Send home"]] {
        visit(&mut teacher, route);
    }
    assert!(found.is_empty(), "{width} x {height}: {}", found.join("\n"));
}

#[test]
fn a_class_fits_the_smallest_windows_in_every_language() {
    check_a_class(360.0, 560.0, &Vec::from_iter(Language::built_in()));
    check_a_class(560.0, 360.0, &Vec::from_iter(Language::built_in()));
}

#[test]
fn a_class_fits_larger_windows() {
    for (width, height) in [(640.0, 480.0), (480.0, 700.0), (900.0, 620.0)] {
        check_a_class(width, height, &[]);
    }
}

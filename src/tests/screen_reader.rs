//! What a screen reader finds, hears and can do.

use accesskit::{Action, Node, NodeId, Role, TreeId};
use bevy::a11y::{AccessibilityRequested, ActionRequest};
use ui::engine::ReaderTree;

use super::tester::*;

fn with_reader(flags: &str) -> Tester {
    let mut tester = Tester::new(flags);
    tester.get::<AccessibilityRequested>().set(true);
    tester.frames(1);
    tester
}

/// In reading order.
fn walk(tester: &Tester) -> Vec<(NodeId, Node)> {
    let nodes = &tester.get::<ReaderTree>().0.nodes;
    let root = nodes.iter().find(|(_, node)| node.role() == Role::Window).unwrap();
    let (mut found, mut ahead) = (Vec::new(), vec![root.0]);
    while let Some(id) = ahead.pop() {
        let (_, node) = nodes.iter().find(|(other, _)| *other == id).unwrap();
        ahead.extend(node.children().iter().rev());
        found.push((id, node.clone()));
    }
    assert_eq!(found.len(), nodes.len());
    found
}

fn words(node: &Node) -> &str {
    node.label().or(node.value()).unwrap_or_default()
}

fn everything_read(tester: &Tester) -> Vec<String> {
    walk(tester).iter().map(|(_, node)| words(node).to_owned()).collect()
}

fn press(tester: &mut Tester, name: &str) {
    let is_it = |node: &Node| words(node).starts_with(name) && node.supports_action(Action::Click);
    let (target_node, _) = walk(tester).into_iter().find(|(_, node)| is_it(node)).unwrap();
    let (action, target_tree) = (Action::Click, TreeId::ROOT);
    let request = accesskit::ActionRequest { action, target_tree, target_node, data: None };
    tester.app.world_mut().write_message(ActionRequest(request));
    tester.frames(2);
}

/// What has last been given as news, in whichever way this system's readers hear it.
fn news(tester: &Tester) -> String {
    let focus = tester.get::<ReaderTree>().0.focus;
    let said = |(id, node): (NodeId, Node)| match node.live() {
        Some(_) => node.value().map(str::to_owned),
        None => node.description().filter(|_| id == focus).map(str::to_owned),
    };
    walk(tester).into_iter().find_map(said).unwrap_or_default()
}

#[test]
fn setup_is_read_in_order_with_a_name_for_everything_and_no_pictures() {
    let tester = with_reader("");
    let read = everything_read(&tester);
    let place = |name| read.iter().position(|it| it == name).expect(name);
    let order = ["Boards", "2 players", "Player 1's counter: Fox", "Player 2's name", "Start game"];
    assert!(order.map(place).is_sorted(), "{read:?}");
    for (_, node) in walk(&tester) {
        assert_ne!(node.role(), Role::Image);
        assert!(matches!(node.role(), Role::TextRun | Role::Status) || !words(&node).is_empty());
    }
}

#[test]
fn a_dialog_has_its_title_and_hides_what_is_behind_it() {
    let mut tester = with_reader("");
    press(&mut tester, "Menu");
    let nodes = walk(&tester);
    assert_eq!((nodes[1].1.role(), words(&nodes[1].1)), (Role::Dialog, "Menu"));
    assert!(!everything_read(&tester).contains(&"Start game".to_owned()));
}

#[test]
fn a_field_reads_its_text_and_where_the_caret_is() {
    let mut tester = with_reader("");
    tester.fill_in("Player 1's name", "Zoë");
    let nodes = walk(&tester);
    let field = nodes.iter().position(|(_, node)| node.role() == Role::TextInput).unwrap();
    assert_eq!(nodes[field + 1].1.value(), Some("Zoë"));
    assert_eq!(nodes[field].1.text_selection().unwrap().focus.character_index, 3);
}

#[test]
fn every_turn_move_and_the_winning_roll_are_heard() {
    let mut tester = with_reader(&format!("{QUICK_WIN} --speed instant"));
    press(&mut tester, "Start game");
    tester.frames(3);
    let mut heard = vec![news(&tester)];
    tester.play_out(|it| press(it, "Roll dice"));
    heard.push(news(&tester));
    press(&mut tester, "Play again");
    tester.until_asked();
    heard.push(news(&tester));
    assert_eq!(
        heard,
        [
            "The game is starting. All counters are on square 0.",
            "Player 1 rolled 3. 97 + 3 = 100. Player 1 wins!",
            "Player 2's turn",
        ]
    );

    let mut tester = with_reader(&format!("{TWO} --dice 4"));
    tester.play_rolls(1);
    assert_eq!(news(&tester), "Red rolled 4. 0 + 4 = 4. Ladder! 4 to 14. Blue's turn");
    assert!(everything_read(&tester).contains(&"Red on 14".to_owned()));
}

#[test]
fn two_dice_say_where_they_lead() {
    let mut tester = with_reader(&format!("{TWO} --pick --dice 4,6"));
    tester.play_rolls(1);
    assert_eq!(news(&tester), "Red rolled 4 and 6. Pick a die. 4: to 4, ladder to 14. 6: to 6");
    press(&mut tester, "Second die: 6: to 6");
    assert_eq!(tester.game().positions(), [6, 0]);
}

//! The window as a screen reader finds it: the top layer alone, in reading order, without decoration.

use accesskit::{Action, Live, NodeId, Role, TextPosition, TextSelection, TreeId, TreeUpdate};
use bevy::a11y::AccessibilityRequested;
use bevy::ecs::query::QueryData;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::UiSystems;
use bevy::window::PrimaryWindow;
use platform::IS_A_BROWSER;
use text::Phrase;

use super::announcer::Announcer;
use super::control::{Chosen, Control, Section, Spoken};
use super::focus::Reachable;
use super::notices::Tray;
use crate::engine::ReaderTree;
use crate::labels::Caption;

/// Orca before version 45 hears no live region, but every Orca says a new description of the
/// control that has the focus. With both, the later ones would say everything twice.
const SPEAKS_BY_DESCRIPTION: bool = cfg!(target_os = "linux");
/// The id of the node that announces news. No entity has these bits.
const LIVE_REGION: NodeId = NodeId(0);
/// Sets the id of a field's text apart from the field's own.
const TEXT_OF_FIELD: u64 = 1 << 63;

pub(crate) fn plugin(app: &mut App) {
    // A browser never says whether there is a screen reader, so one is assumed.
    let has_reader = |requested: Res<AccessibilityRequested>| IS_A_BROWSER || requested.get();
    app.add_systems(PostUpdate, describe_window.after(UiSystems::PostLayout).run_if(has_reader));
}

type Nodes = Vec<(NodeId, accesskit::Node)>;

#[derive(QueryData)]
struct Part {
    layout: &'static ComputedNode,
    place: &'static UiGlobalTransform,
    visibility: &'static Visibility,
    children: Option<&'static Children>,
    section: Option<&'static Section>,
    spoken: Option<&'static Spoken>,
    chosen: Option<&'static Chosen>,
    field: Option<&'static EditableText>,
    words: Option<&'static Caption>,
    is_control: Has<Control>,
    is_label: Has<Label>,
}

fn describe_window(
    mut commands: Commands,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    tray: Single<Entity, With<Tray>>,
    reachable: Reachable,
    parts: Query<Part>,
    focus: Res<InputFocus>,
    announcer: Res<Announcer>,
) {
    let mut nodes = Nodes::new();
    let roots = reachable.top_layer().map(|(root, _)| root).into_iter().chain([*tray]);
    let mut children: Vec<_> = roots.flat_map(|it| describe(&parts, it, &mut nodes)).collect();
    if !SPEAKS_BY_DESCRIPTION {
        children.push(LIVE_REGION);
        nodes.push((LIVE_REGION, live_region(&announcer.latest)));
    } else if let Some((_, control)) =
        nodes.iter_mut().find(|(id, _)| Some(*id) == announcer.said_at.map(id_of))
    {
        control.set_description(announcer.latest.as_str());
    }

    let (root_id, mut root) = (id_of(window.0), accesskit::Node::new(Role::Window));
    root.set_label(window.1.title.as_str());
    root.set_children(children);
    let focus = focus.get().map(id_of).filter(|focus| nodes.iter().any(|(id, _)| id == focus));
    nodes.push((root_id, root));
    let focus = focus.unwrap_or(root_id);
    commands.insert_resource(ReaderTree(TreeUpdate {
        nodes,
        tree: None,
        tree_id: TreeId::ROOT,
        focus,
    }));
}

fn id_of(entity: Entity) -> NodeId {
    NodeId(entity.to_bits())
}

/// The node that announces news. Windows says a changed label, and macOS a changed value.
fn live_region(news: &str) -> accesskit::Node {
    let mut node = accesskit::Node::new(Role::Status);
    node.set_live(Live::Polite);
    node.set_label(news);
    node.set_value(news);
    node
}

/// Adds to `nodes`, and returns those that stand for this entity in its parent.
fn describe(parts: &Query<Part>, entity: Entity, nodes: &mut Nodes) -> Vec<NodeId> {
    let Ok(part) = parts.get(entity) else { return Vec::new() };
    if part.layout.is_empty() || part.visibility == Visibility::Hidden {
        return Vec::new();
    }
    let mut contents = || -> Vec<NodeId> {
        let children = part.children.into_iter().flatten();
        children.flat_map(|&child| describe(parts, child, nodes)).collect()
    };
    let mut node = match (part.section, part.spoken, part.words) {
        (Some(section), ..) => container(section, contents()),
        (_, Some(spoken), _) if part.is_control => control(spoken, part.chosen),
        (_, Some(spoken), _) => label(&spoken.words()),
        (.., Some(Caption(words))) if part.is_label && *words != Phrase::default() => label(words),
        _ => return contents(),
    };
    let Rect { min, max } = Rect::from_center_size(part.place.translation, part.layout.size);
    node.set_bounds(accesskit::Rect::new(min.x.into(), min.y.into(), max.x.into(), max.y.into()));
    if let Some(field) = part.field {
        nodes.push(fill_in(&mut node, NodeId(entity.to_bits() ^ TEXT_OF_FIELD), field));
    }
    nodes.push((id_of(entity), node));
    vec![id_of(entity)]
}

fn container(section: &Section, contents: Vec<NodeId>) -> accesskit::Node {
    let (role, title) = match section {
        Section::Dialog(title) => (Role::Dialog, title),
        Section::Group(title) => (Role::Group, title),
    };
    let mut node = accesskit::Node::new(role);
    node.set_label(title.to_string());
    node.set_children(contents);
    if role == Role::Dialog {
        node.set_modal();
    }
    node
}

fn control(spoken: &Spoken, chosen: Option<&Chosen>) -> accesskit::Node {
    let mut node = accesskit::Node::new(Role::Button);
    node.set_label(spoken.words().to_string());
    node.add_action(Action::Click);
    node.add_action(Action::Focus);
    if let Some(&Chosen(is_chosen)) = chosen {
        node.set_toggled(is_chosen.into());
    }
    node
}

fn label(words: &Phrase) -> accesskit::Node {
    let mut node = accesskit::Node::new(Role::Label);
    node.set_value(words.to_string());
    node
}

/// Makes a control a text field, and returns the child that holds its text.
fn fill_in(
    control: &mut accesskit::Node,
    text_id: NodeId,
    field: &EditableText,
) -> (NodeId, accesskit::Node) {
    let (text, selection) = (field.editor.raw_text(), field.editor.raw_selection());
    let position = |byte: usize| TextPosition {
        node: text_id,
        character_index: text.char_indices().take_while(|&(start, _)| start < byte).count(),
    };
    control.set_role(Role::TextInput);
    control.add_action(Action::SetValue);
    control.push_child(text_id);
    let focus = position(selection.focus().index());
    // Older Orcas ask for a line in a way that AccessKit does not answer, and for a field with a
    // selection then say nothing at all.
    let anchor = if SPEAKS_BY_DESCRIPTION { focus } else { position(selection.anchor().index()) };
    control.set_text_selection(TextSelection { anchor, focus });
    if SPEAKS_BY_DESCRIPTION {
        control.set_description(text);
    }
    let mut run = accesskit::Node::new(Role::TextRun);
    run.set_value(text);
    run.set_character_lengths(text.chars().map(|it| it.len_utf8() as u8).collect::<Vec<_>>());
    (text_id, run)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_live_region_has_the_news_as_both_label_and_value() {
        let node = live_region("Red's turn");
        assert_eq!((node.label(), node.value()), (Some("Red's turn"), Some("Red's turn")));
        assert_eq!(node.live(), Some(Live::Polite));
    }
}

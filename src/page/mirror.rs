//! Gives each control a real element, for screen readers and for the device's own keyboard.

use accesskit::{Action, ActionData, Node, NodeId, Role, Toggled, TreeId, TreeUpdate};
use bevy::a11y::ActionRequest;
use bevy::window::RequestRedraw;
use platform::page;
use serde::Serialize;
use ui::engine::{ReaderTree, UserActivity};

use super::news::PageNews;
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sent>()
        .add_observer(obey)
        .add_systems(Last, send.run_if(resource_exists_and_changed::<ReaderTree>));
}

/// What the page's elements are known to match.
#[derive(Resource, Default)]
struct Sent(Option<TreeUpdate>);

/// One element of the page, as `web/mirror.js` reads it.
#[derive(Serialize)]
struct Element<'a> {
    /// The node's id, as text because JavaScript's numbers are too short for it.
    id: String,
    role: &'static str,
    name: &'a str,
    /// The text in a field.
    text: Option<&'a str>,
    is_chosen: Option<bool>,
    has_focus: bool,
    /// Left, top, width and height, in the canvas's pixels.
    area: [i32; 4],
    children: Vec<Element<'a>>,
}

fn send(tree: Res<ReaderTree>, mut sent: ResMut<Sent>, prefs: Res<Prefs>) {
    // A real field would take the switches' keys as typing.
    let field = if prefs.switches > 0 { "button" } else { "textbox" };
    let ReaderTree(tree) = &*tree;
    if sent.0.as_ref() != Some(tree)
        && let Some(root) = tree.nodes.last().and_then(|(id, _)| element(tree, *id, field))
    {
        page::mirror(&serde_json::to_string(&root.children).unwrap_or_default());
        sent.0 = Some(tree.clone());
    }
}

fn node(tree: &TreeUpdate, wanted: NodeId) -> Option<&Node> {
    tree.nodes.iter().find(|(id, _)| *id == wanted).map(|(_, node)| node)
}

/// `field` is the role that a text field has.
fn element<'a>(tree: &'a TreeUpdate, id: NodeId, field: &'static str) -> Option<Element<'a>> {
    let this = node(tree, id)?;
    let role = match this.role() {
        Role::Button => "button",
        Role::TextInput => field,
        Role::Label => "text",
        Role::Status => "status",
        Role::Dialog => "dialog",
        Role::Group | Role::Window => "group",
        _ => return None,
    };
    let run = this.children().first().filter(|_| this.role() == Role::TextInput);
    let bounds = this.bounds().unwrap_or_default();
    Some(Element {
        id: id.0.to_string(),
        role,
        name: this.label().or(this.value()).unwrap_or_default(),
        text: run.and_then(|&run| node(tree, run)?.value()),
        is_chosen: this.toggled().map(|it| it == Toggled::True),
        has_focus: tree.focus == id,
        area: [bounds.x0, bounds.y0, bounds.width(), bounds.height()].map(|it| it.round() as i32),
        children: this.children().iter().filter_map(|&child| element(tree, child, field)).collect(),
    })
}

fn obey(news: On<PageNews>, mut commands: Commands, mut sent: ResMut<Sent>) {
    let (action, id, data) = match &*news {
        PageNews::Pressed { id } => (Action::Click, id, None),
        PageNews::Focused { id } => (Action::Focus, id, None),
        PageNews::Typed { id, text } => {
            (Action::SetValue, id, Some(ActionData::Value(text.as_str().into())))
        }
        _ => return,
    };
    let Ok(target_node) = id.parse().map(NodeId) else { return };
    let request = accesskit::ActionRequest { action, target_tree: TreeId::ROOT, target_node, data };
    commands.write_message(ActionRequest(request));
    commands.write_message(RequestRedraw);
    commands.trigger(UserActivity);
    // If the game refuses, the element must be put back as it was.
    sent.0 = None;
}

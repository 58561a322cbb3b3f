//! Buttons, and rows of them to choose between.

use art::Icon;
use bevy::ecs::system::IntoObserverSystem;
use bevy::prelude::*;
use bevy::text::LineHeight;
use bevy::ui_widgets::Activate;
use text::Phrase;

use super::binding::Bound;
use super::button_look::{ButtonKind, ButtonTop, OnFace};
use super::control::{Chosen, Control, Spoken, control};
use super::labels::{Size, fitted_caption, fitted_paragraph};
use super::nodes::*;
use super::picture::{Picture, picture};
use super::surfaces::icon;
use super::tone::{Tint, Tone};
use crate::children;

/// The depth of the darker edge that a button stands on.
const LIP: f32 = 5.0;
const RADIUS: f32 = 15.0;
const PRIMARY_RADIUS: f32 = 24.0;
const LEAST_ICON: f32 = 24.0;
/// An icon's side, as a multiple of the size of its text.
const ICON_SCALE: f32 = 1.15;
const EMBLEM_SCALE: f32 = 1.6;
const CAPTION_LINE: LineHeight = LineHeight::RelativeToFont(1.0);

/// Describes a button; [`ButtonPlan::on_press`] makes it.
pub fn button(id: impl Into<Control>, text: impl Into<Bound<Phrase>>) -> ButtonPlan {
    let text = text.into();
    ButtonPlan {
        id: id.into(),
        spoken: text.clone().map(Spoken::from),
        kind: ButtonKind::Plain.into(),
        chosen: Bound::from(None),
        node: Node::default(),
        face: Face {
            text: Some(text),
            size: Size::Body,
            radius: RADIUS,
            icon: None,
            emblem: None,
            top: None,
            caption_height: None,
            extra: None,
        },
    }
}

#[must_use]
pub struct ButtonPlan {
    id: Control,
    spoken: Bound<Spoken>,
    kind: Bound<ButtonKind>,
    chosen: Bound<Option<bool>>,
    node: Node,
    face: Face,
}

/// What a button shows.
struct Face {
    text: Option<Bound<Phrase>>,
    size: Size,
    radius: f32,
    icon: Option<Bound<Icon>>,
    emblem: Option<Bound<Picture>>,
    /// What a tile has above its text.
    top: Option<Child>,
    caption_height: Option<f32>,
    extra: Option<Child>,
}

type Child = Box<dyn FnOnce(&mut ChildSpawner) + Send + Sync>;

fn child(bundle: impl Bundle) -> Option<Child> {
    Some(Box::new(|face| _ = face.spawn(bundle)))
}

impl ButtonPlan {
    pub fn icon(mut self, icon: impl Into<Bound<Icon>>) -> Self {
        self.face.icon = Some(icon.into());
        self
    }

    /// Shows the icon alone. The text is still read out.
    pub fn only_icon(self, icon: impl Into<Bound<Icon>>) -> Self {
        self.icon(icon).wordless()
    }

    pub fn wordless(mut self) -> Self {
        self.face.text = None;
        self
    }

    /// Puts a coloured picture before the text.
    pub fn emblem(mut self, picture: impl Into<Bound<Picture>>) -> Self {
        self.face.emblem = Some(picture.into());
        self
    }

    /// Puts a large picture above the text.
    pub fn tile(self, subject: impl Into<Bound<Picture>>) -> Self {
        self.tile_of(picture(subject.into(), covering()))
    }

    /// Puts an icon above the text, as large as fits.
    pub fn icon_above(self, icon: Icon) -> Self {
        self.tile_of((picture(Picture::Icon(icon), covering()), Tint(Tone::Ink), OnFace))
    }

    /// Like [`Self::tile`], with any node that covers its parent in place of the picture.
    pub fn tile_of(mut self, node: impl Bundle) -> Self {
        let room = Node { margin: UiRect::vertical(px(RIM)), ..block().stretchy().full_width() };
        self.face.top = child((room, children![node]));
        self
    }

    /// Lets a tile's text wrap within this height.
    pub fn wrapping(mut self, height: f32) -> Self {
        self.face.caption_height = Some(height);
        self
    }

    /// Adds a child of the caller's own.
    pub fn holding(mut self, extra: impl Bundle) -> Self {
        self.face.extra = child(extra);
        self
    }

    pub fn size(mut self, size: Size) -> Self {
        self.face.size = size;
        self
    }

    /// Sets a fuller label than the text, for screen readers and to tell similar buttons apart.
    pub fn spoken<T: Into<Spoken> + 'static>(self, spoken: Bound<T>) -> Self {
        Self { spoken: spoken.map(Into::into), ..self }
    }

    pub fn named(self, label: Phrase) -> Self {
        self.spoken(Bound::<Phrase>::from(label))
    }

    pub fn kind(self, kind: impl Into<Bound<ButtonKind>>) -> Self {
        Self { kind: kind.into(), ..self }
    }

    pub fn primary(mut self) -> Self {
        self.face.radius = PRIMARY_RADIUS;
        self.kind(ButtonKind::Primary).size(Size::Large)
    }

    /// Makes it an option that is, or is not, chosen.
    pub fn chosen(self, chosen: impl Into<Bound<bool>>) -> Self {
        let chosen = chosen.into();
        let kind = chosen
            .clone()
            .map(|chosen| if chosen { ButtonKind::Selected } else { ButtonKind::Quiet });
        Self { kind, chosen: chosen.map(Some), ..self }
    }

    pub fn node(self, node: Node) -> Self {
        Self { node, ..self }
    }

    pub fn high(self, height: f32) -> Self {
        Self { node: self.node.high(height), ..self }
    }

    /// Shares its row equally with other stretchy nodes.
    pub fn stretchy(self) -> Self {
        Self { node: self.node.stretchy(), ..self }
    }

    pub fn on_press<M, A>(self, action: A) -> impl Bundle + use<M, A>
    where
        A: IntoObserverSystem<Activate, (), M>,
    {
        self.observed_by(Observer::new(action))
    }

    /// The button's bundle. It is one type whatever the action, so its code is compiled once.
    fn observed_by(self, observer: Observer) -> impl Bundle {
        let Self { id, spoken, kind, chosen, mut node, face } = self;
        if face.top.is_some() {
            node.flex_direction = FlexDirection::Column;
        }
        let inset = if face.text.is_some() && face.top.is_none() { TEXT_INSET } else { TIGHT_GAP };
        let node = Node {
            min_width: px(TARGET),
            min_height: px(TARGET),
            column_gap: px(WIDE_GAP),
            padding: UiRect::axes(px(inset), px(RIM)).with_bottom(px(LIP)),
            ..node.centred().rigid().rounded(face.radius)
        };
        (
            control(id, spoken, true.into()),
            (kind, chosen.and_then(|chosen| chosen.map(Chosen)), node),
            Children::spawn(SpawnWith(move |button: &mut ChildSpawner| {
                let observer = observer.with_entity(button.target_entity());
                button.world_mut().spawn(observer);
                face.spawn(button);
            })),
        )
    }
}

impl Face {
    fn spawn(self, button: &mut ChildSpawner) {
        // A node of its own, because a border and a background leave a hairline between them.
        let (left, right, top, bottom) = (px(RIM), px(RIM), px(RIM), px(LIP));
        let inset = Node { left, right, top, bottom, ..floating() };
        button.spawn((ButtonTop, inset.rounded(self.radius - RIM)));
        if let Some(spawn_top) = self.top {
            spawn_top(button);
        }
        let mut taken = 0.0;
        if let Some(subject) = self.emblem {
            let side = (self.size.pixels() * EMBLEM_SCALE).round();
            button.spawn(picture(subject, square(side)));
            taken += side + WIDE_GAP;
        }
        if let Some(subject) = self.icon {
            let side = (self.size.pixels() * ICON_SCALE).round().max(LEAST_ICON);
            button.spawn((icon(subject, side, Tone::Ink), OnFace));
            taken += side + WIDE_GAP;
        }
        match (self.text, self.caption_height) {
            (Some(text), Some(height)) => {
                let text = fitted_paragraph(text, self.size, Tone::Ink, Justify::Center);
                let room = row().full_width().high(height).rigid();
                button.spawn((room, children![(text, CAPTION_LINE, OnFace)]));
            }
            (Some(text), None) => {
                let caption = (fitted_caption(text, self.size, Tone::Ink), OnFace);
                button.spawn(caption).insert(self.size.at_most().beside(taken));
            }
            (None, _) => {}
        }
        if let Some(spawn_extra) = self.extra {
            spawn_extra(button);
        }
    }
}

/// A row of options for one value of the resource `R`.
pub fn segments<R, T>(
    options: Vec<(T, ButtonPlan)>,
    current: Bound<T>,
    choose: impl Fn(&mut R, T) + Clone + Send + Sync + 'static,
) -> impl Bundle
where
    R: Resource<Mutability = bevy::ecs::component::Mutable>,
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let option = |(value, plan): (T, ButtonPlan)| {
        let choose = choose.clone();
        plan.chosen(current.clone().map(move |current| current == value))
            .stretchy()
            .on_press(move |_: On<Activate>, mut resource: ResMut<R>| choose(&mut resource, value))
    };
    let options: Vec<_> = options.into_iter().map(option).collect();
    (row().gap(TIGHT_GAP), children_of(options))
}

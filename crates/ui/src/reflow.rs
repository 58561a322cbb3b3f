//! Grows nodes, which are described at the usual size, to hold large text: a box grows taller by
//! what its words need, and where it is too narrow puts fewer of them side by side.

use bevy::prelude::*;
use bevy::text::LineHeight;

use super::fitting::{Fit, nearest_size};
use super::nodes::TARGET;

/// The room to leave round a line in its box.
const LEADING: f32 = 8.0;
/// Texts of fewer letters, such as numbers and keys, stay side by side.
const SHORTEST_WORD: usize = 4;
const MOST_TRACKS: u16 = 16;

/// How a node, and what is in it, is to grow.
#[derive(Clone, Copy)]
pub(crate) struct Growth {
    pub text: f32,
    /// What fixed widths are multiplied by.
    pub width: f32,
    /// How many times too narrow its room is for its words.
    pub squeeze: f32,
    /// The `flex_basis` that makes it wrap, if it is a stretchy part of a row.
    pub basis: Option<Val>,
}

/// What a grown node asks of its parent.
#[derive(Clone, Copy, Default)]
pub(crate) struct Need {
    /// How much taller it is than it was described.
    height: f32,
    /// The height that it was described with.
    usual_height: Option<f32>,
    /// The height of its line, if it is a text that may use up what is spare in its box.
    line: Option<f32>,
    /// If it is a paragraph that fits itself to its parent: how many times taller that must be.
    room: Option<f32>,
}

/// A node as it was described.
#[derive(Component)]
pub(crate) struct UsualBox(Node);

impl UsualBox {
    pub fn of(world: &mut World, entity: Entity) -> Option<Node> {
        let node = world.get::<Node>(entity)?.clone();
        Some(world.entity_mut(entity).entry().or_insert(Self(node)).get().0.clone())
    }
}

/// A text as it was described, and the size that it has been given since.
#[derive(Component, Clone, Copy)]
struct UsualText {
    size: f32,
    line: LineHeight,
    given: f32,
}

pub(crate) fn grow(world: &mut World, entity: Entity, growth: Growth) -> Need {
    if world.get::<TextFont>(entity).is_some() {
        return grow_text(world.entity_mut(entity), growth).unwrap_or_default();
    }
    let usual = longest_text(world, entity).and_then(|_| UsualBox::of(world, entity));
    // A tag that floats over something else has no room of its own to grow in.
    let is_a_tag =
        |it: &Node| it.position_type == PositionType::Absolute && it.height != percent(100);
    let Some(usual) = usual.filter(|it| !is_a_tag(it)) else { return Need::default() };
    let children = world.get::<Children>(entity).map_or(Vec::new(), |it| it.to_vec());
    let lines = Lines::of(world, &usual, &children, growth.squeeze);
    let inner = Growth {
        squeeze: (growth.squeeze * f32::from(lines.columns) / f32::from(lines.usual_columns))
            .max(1.0),
        basis: lines.wraps.then(|| percent(100.0 / f32::from(lines.columns + 1) + 1.0)),
        ..growth
    };
    let needs = Vec::from_iter(children.iter().map(|&child| grow(world, child, inner)));
    let extra = lines.extra_height(&usual, &needs);
    let Some(mut node) = world.get_mut::<Node>(entity) else { return Need::default() };
    let mut grown = node.clone();
    let taller = |it| pixels(it).filter(|&it| it > 0.0).map_or(it, |it| px(it + extra));
    [grown.height, grown.min_height, grown.max_height] =
        [usual.height, usual.min_height, usual.max_height].map(taller);
    grown.width = pixels(usual.width).map_or(usual.width, |it| px(it * growth.width));
    grown.flex_basis = growth.basis.filter(|_| usual.flex_grow > 0.0).unwrap_or(usual.flex_basis);
    grown.flex_wrap = if lines.wraps { FlexWrap::Wrap } else { usual.flex_wrap };
    if tracks(&usual.grid_template_columns).is_some() {
        grown.grid_template_columns = RepeatedGridTrack::flex(lines.columns, 1.0);
    }
    if tracks(&usual.grid_template_rows).is_some() {
        grown.grid_template_rows = RepeatedGridTrack::flex(lines.rows, 1.0);
    }
    node.set_if_neq(grown);
    Need { height: extra, usual_height: pixels(usual.height), ..default() }
}

fn grow_text(mut text: EntityWorldMut, growth: Growth) -> Option<Need> {
    let FontSize::Px(size) = text.get::<TextFont>()?.font_size else { return None };
    let line = text.get::<LineHeight>().copied().unwrap_or_default();
    let usual = *text.entry().or_insert(UsualText { size, line, given: size }).get();
    let given = nearest_size(usual.size * growth.text);
    let is_one_line = text.get::<TextLayout>()?.linebreak == LineBreak::NoWrap;
    let ratio = given / usual.size;
    if given != usual.given {
        text.insert(UsualText { given, ..usual });
        text.get_mut::<TextFont>()?.font_size = FontSize::Px(given);
        if let LineHeight::Px(line) = usual.line {
            text.insert(LineHeight::Px(line * ratio));
        }
        match text.get_mut::<Fit>() {
            Some(mut fit) => fit.full_size = given,
            None if is_one_line => _ = text.insert(Fit::new(given)),
            None => {}
        }
    }
    let room =
        (!is_one_line && text.contains::<Fit>()).then_some(ratio * growth.squeeze.min(ratio));
    let (line, takes_up_slack) = match usual.line {
        LineHeight::Px(pixels) => (pixels, false),
        LineHeight::RelativeToFont(times) => (times * usual.size, room.is_none()),
    };
    Some(Need {
        height: line * (ratio - 1.0),
        line: takes_up_slack.then_some(line * ratio),
        room,
        usual_height: None,
    })
}

/// How a node's children are set out, as it was described and as it has grown.
struct Lines {
    usual_columns: u16,
    usual_rows: u16,
    columns: u16,
    rows: u16,
    /// Whether it is a row that now runs on to more lines.
    wraps: bool,
}

impl Lines {
    fn of(world: &World, usual: &Node, children: &[Entity], squeeze: f32) -> Self {
        let has_words = |it: &&Entity| longest_text(world, **it) >= Some(SHORTEST_WORD);
        let is_stretchy = |&it: &Entity| world.get::<Node>(it).is_some_and(|it| it.flex_grow > 0.0);
        let is_an_item = |it: &&Entity| {
            has_words(it) || (is_stretchy(it) && longest_text(world, **it).is_some())
        };
        let (is_worded, items) = (
            children.iter().any(|it| has_words(&it)),
            children.iter().filter(is_an_item).count() as u16,
        );
        let (grid, fixed_rows) =
            (tracks(&usual.grid_template_columns), tracks(&usual.grid_template_rows));
        let is_a_row = grid.is_none() && usual.flex_direction == FlexDirection::Row;
        let usual_columns = grid.unwrap_or(if is_a_row { items.max(1) } else { 1 });
        let places = match (grid, fixed_rows) {
            (None, _) => usual_columns,
            (_, Some(rows)) => rows * usual_columns,
            _ => children.len() as u16,
        };
        // Rows that share out their parent's height have no more of it to give.
        let may_reflow = is_worded && (fixed_rows.is_none() || pixels(usual.height).is_some());
        let fewer = (f32::from(usual_columns) / squeeze).round().max(1.0) as u16;
        // Rows that are alike look better than a full one and a short one.
        let fewer = usual_columns.div_ceil(usual_columns.div_ceil(fewer));
        let columns = if may_reflow { fewer } else { usual_columns };
        let [usual_rows, rows] = [usual_columns, columns].map(|it| places.div_ceil(it).max(1));
        Self { usual_columns, usual_rows, columns, rows, wraps: is_a_row && rows > 1 }
    }

    /// How much taller the node must be for children with these needs.
    fn extra_height(&self, usual: &Node, needs: &[Need]) -> f32 {
        let height = pixels(usual.height);
        let of_child = |need: &Need| match (need.room, height) {
            (Some(times), Some(height)) => height * (times - 1.0),
            _ => need.height,
        };
        if usual.display != Display::Grid && usual.flex_direction == FlexDirection::Column {
            return needs.iter().map(of_child).sum();
        }
        let least = height.or(pixels(usual.min_height)).unwrap_or(0.0);
        let in_a_row = |need: &Need| {
            need.line.map_or(of_child(need), |line| need.height.min(line + LEADING - least))
        };
        let tallest = needs.iter().map(in_a_row).fold(0.0, f32::max);
        let child = needs.iter().filter_map(|it| it.usual_height).fold(TARGET, f32::max);
        let row = height.map_or(child, |it| it / f32::from(self.usual_rows))
            + pixels(usual.row_gap).unwrap_or(0.0);
        f32::from(self.rows) * tallest + f32::from(self.rows - self.usual_rows) * row
    }
}

/// The letters of the longest text in a node. `None` if it has no text.
fn longest_text(world: &World, entity: Entity) -> Option<usize> {
    let own = world
        .get::<TextFont>(entity)
        .map(|_| world.get::<Text>(entity).map_or(0, |text| text.chars().count()));
    let children = world.get::<Children>(entity).into_iter().flatten();
    own.or_else(|| children.filter_map(|&child| longest_text(world, child)).max())
}

/// How many equal tracks a grid has. Bevy has no way to ask.
fn tracks(template: &[RepeatedGridTrack]) -> Option<u16> {
    (1..=MOST_TRACKS).find(|&count| template == [RepeatedGridTrack::flex(count, 1.0)])
}

fn pixels(length: Val) -> Option<f32> {
    if let Val::Px(pixels) = length { Some(pixels) } else { None }
}

//! What the screen lays over the scenery. A dialog does not count: it soon goes again.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::backdrop::BackdropHole;
use crate::button_look::ButtonKind;
use crate::figure::Figure;
use crate::screen::Screen;
use crate::tone::Fill;

/// How many of nine points spread over a prop can be covered before the prop is left out.
const MOST_HIDDEN: usize = 2;

/// Marks a node that covers the scenery with a picture.
#[derive(Component)]
pub struct CoversScenery;

/// Marks a node that covers the scenery only with the largest square in its middle.
#[derive(Component)]
pub struct CoversSquare;

#[derive(SystemParam)]
pub(super) struct Foreground<'w, 's> {
    screens: Query<'w, 's, Entity, With<Screen>>,
    children: Query<'w, 's, &'static Children>,
    plates: Query<
        'w,
        's,
        (
            &'static ComputedNode,
            &'static UiGlobalTransform,
            &'static InheritedVisibility,
            Has<Figure>,
        ),
        Or<(With<Fill>, With<ButtonKind>, With<Figure>, With<CoversScenery>)>,
    >,
    squares: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform), With<CoversSquare>>,
    hole: Res<'w, BackdropHole>,
}

/// The covered areas, in physical pixels from the top left, each with whether it is a figure.
pub(super) struct Cover(Vec<(Rect, bool)>);

impl Foreground<'_, '_> {
    pub fn cover(&self) -> Cover {
        let nodes = self.screens.iter().flat_map(|root| self.children.iter_descendants(root));
        let plates = self.plates.iter_many(nodes).filter(|(_, _, visibility, _)| visibility.get());
        let areas = plates.map(|(node, at, _, is_figure)| {
            (Rect::from_center_size(at.translation, node.size), is_figure)
        });
        let squares = self.squares.iter().map(|(node, at)| {
            Rect::from_center_size(at.translation, Vec2::splat(node.size.min_element()))
        });
        Cover(areas.chain(squares.chain([self.hole.outline]).map(|area| (area, false))).collect())
    }
}

impl Cover {
    pub fn hides(&self, point: Vec2) -> bool {
        self.0.iter().any(|(area, _)| area.contains(point))
    }

    pub fn without_figures(&self) -> Self {
        Self(self.0.iter().copied().filter(|&(_, is_figure)| !is_figure).collect())
    }

    pub fn hides_much_of(&self, area: Rect) -> bool {
        let steps = [-0.3, 0.0, 0.3];
        let points = steps.into_iter().flat_map(|x| steps.map(|y| Vec2::new(x, y)));
        points.filter(|&step| self.hides(area.center() + step * area.size())).count() > MOST_HIDDEN
    }
}

//! Pictures that stand in for a snake's layers while it acts; in board units.

use rules::Jump;

use super::board::character;
use super::geometry::Rect;
use super::head::{Expression, Head};
use super::highlight::nothing;
use super::snake::{BODY_REACH, Snake};
use super::{Drawing, Layout, Theme};

/// The body alone, to be bent. Its bounds hold all that is within [`BODY_REACH`] of its path.
pub fn snake_body(layout: &Layout, theme: &Theme, jump: Jump) -> Drawing {
    let Some(route) = layout.snake(jump) else { return nothing(layout, jump) };
    let mut svg = String::new();
    Snake::on(route, theme).draw_body(&mut svg);
    Drawing::new(Rect::around(route.points.iter().copied()).grown(BODY_REACH), svg)
}

/// The whole head, in its place. Every expression has the same bounds.
pub fn acting_head(layout: &Layout, theme: &Theme, jump: Jump, expression: Expression) -> Drawing {
    let Some(route) = layout.snake(jump) else { return nothing(layout, jump) };
    Head::of(&Snake::on(route, theme), character(layout, route)).acting(expression)
}

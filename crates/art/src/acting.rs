//! Pictures that stand in for a snake's layers while it acts; in board units.

use rules::Jump;

use super::head::Expression;
use super::highlight::nothing;
use super::snake::{BODY_REACH, Snake};
use super::{Drawing, Layout, Theme};

/// The body alone, to be bent. Its bounds hold all that is within [`BODY_REACH`] of its path.
pub fn snake_body(layout: &Layout, theme: &Theme, jump: Jump) -> Drawing {
    let Some(route) = layout.snake(jump) else { return nothing(layout, jump) };
    Drawing::with(route.bounds(BODY_REACH), |svg| Snake::on(route, theme).draw_body(svg))
}

/// The whole head, in its place. Every expression has the same bounds.
pub fn acting_head(layout: &Layout, theme: &Theme, jump: Jump, expression: Expression) -> Drawing {
    let Some(route) = layout.snake(jump) else { return nothing(layout, jump) };
    Snake::on(route, theme).acting(expression)
}

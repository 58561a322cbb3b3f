//! A snake's body, with a belly, markings and a shine.

use std::f32::consts::PI;

use super::characters::Character;
use super::drawing::put;
use super::geometry::{LIGHT, Point, Polyline, Rect, SHADOW};
use super::markings::motif;
use super::pose::Pose;
use super::route::Route;
use super::theme::Skin;
use super::tube::Tube;
use super::worlds::World;
use super::{Drawing, Rgb, Theme};

/// Nothing of a body lies further than this from its path.
pub const BODY_REACH: f32 = 26.0;
const OUTLINE: f32 = 2.4;
/// How far across the body the belly starts, from -1 at the back to 1 at the front.
const BELLY: f32 = 0.42;
/// How much of the body is redrawn with the head, to join the two without a line.
const NECK: f32 = 30.0;
/// How far a fin stands from the back, and the length of each of its scallops.
const FIN: f32 = 6.8;
const FIN_SCALLOP: f32 = 21.0;
/// How far a glow spreads, and how opaque it is beside the body.
const GLOW: f32 = 17.0;
const GLOW_STRENGTH: f32 = 0.52;

pub(crate) struct Snake<'a> {
    pub tube: Tube<'a>,
    pub pose: Pose,
    pub skin: Skin,
    pub outline: Rgb,
    pub character: Character,
    pub world: &'static World,
}

impl<'a> Snake<'a> {
    /// A snake with the face and costume of its world's `turn`th character.
    pub fn new(tube: Tube<'a>, skin: Skin, outline: Rgb, turn: usize, theme: &Theme) -> Self {
        let world = World::of(theme);
        let character = world.characters[turn % world.characters.len()];
        Self { tube, pose: Pose::on(&tube), skin, outline, character, world }
    }

    pub fn on(route: &'a Route, theme: &Theme) -> Self {
        let skin = theme.pieces.snakes[route.look];
        Self::new(Tube::on(route), skin, theme.pieces.outline_of(skin.body), route.character, theme)
    }

    /// Draws the snake's shadow or, in the dark, its glow. The smaller a board's `detail`, the
    /// larger it is shown, and the finer the glow's steps must be.
    pub fn draw_shadow(&self, svg: &mut String, detail: f32) {
        let tube = &self.tube;
        if self.world.is_dark {
            let steps = (3.0 / detail.powi(2)).round();
            for step in 0..steps as usize {
                let nearness = (step as f32 + 0.5) / steps;
                let shape = tube.silhouette(OUTLINE + GLOW * tube.girth * (1.0 - nearness));
                let (glow, opacity) = (self.skin.body, 2.0 * GLOW_STRENGTH * nearness / steps);
                put!(svg, "<path d='{shape}' fill='{glow}' fill-opacity='{opacity:.3}'/>");
            }
        } else {
            let (shape, offset) = (tube.silhouette(OUTLINE), SHADOW * tube.girth);
            put!(
                svg,
                "<path d='{shape}' transform='translate({offset})' fill='#140a1e' fill-opacity='0.22'/>"
            );
        }
    }

    pub fn draw_body(&self, svg: &mut String) {
        let (tube, Skin { body, belly, marks, .. }) = (&self.tube, self.skin);
        let mut fill = |data: String, colour: Rgb| put!(svg, "<path d='{data}' fill='{colour}'/>");
        if self.world.has_fins {
            fill(self.fin(1.6), self.outline);
            fill(self.fin(0.0), marks.mix(belly, 0.25));
        }
        fill(tube.silhouette(OUTLINE), self.outline);
        fill(tube.silhouette(0.0), body);
        let [markings, accents] = self.markings();
        fill(markings, marks);
        if !accents.is_empty() {
            fill(accents, belly.mix(body, 0.2));
        }
        fill(tube.strip(0.0, tube.length, |_| (BELLY, 1.0)), belly);
        fill(self.scutes(), belly.mix(body, 0.5));
        self.draw_light(svg);
    }

    /// The neck, to lie over the skull's outline and under the skull, so the head turns with no gap.
    pub fn neck(&self) -> Drawing {
        let end = self.neck_length();
        let spots = [0.0, 0.5, 1.0].map(|share| self.tube.at(share * end, 0.0));
        Drawing::with(Rect::around(spots).grown(BODY_REACH), |svg| self.draw_plain(svg, end))
    }

    /// Draws a longer neck that fades out, to join this snake's head to a body of other colours.
    pub fn draw_fading_neck(&self, svg: &mut String) {
        for step in 1..=6_u8 {
            let end = self.neck_length() + 5.0 * f32::from(step);
            svg.push_str("<g opacity='0.25'>");
            self.draw_plain(svg, end.min(self.tube.length));
            svg.push_str("</g>");
        }
    }

    /// Draws the body without its markings, from the head to `end`.
    fn draw_plain(&self, svg: &mut String, end: f32) {
        let tube = &self.tube;
        let wide = |along| 1.0 + OUTLINE / tube.radius(along);
        for (shape, colour) in [
            (tube.strip(0.0, end - 2.0, |along| (-wide(along), wide(along))), self.outline),
            (tube.strip(0.0, end, |_| (-1.0, 1.0)), self.skin.body),
            (tube.strip(0.0, end, |_| (BELLY, 1.0)), self.skin.belly),
        ] {
            put!(svg, "<path d='{shape}' fill='{colour}'/>");
        }
    }

    fn neck_length(&self) -> f32 {
        NECK * self.pose.scale
    }

    /// Path data for a scalloped fin down the back, grown by `spread`.
    fn fin(&self, spread: f32) -> String {
        const CORNERS: usize = 7;
        let (tube, start) = (&self.tube, self.neck_length());
        let span = (tube.length - start - 8.0).max(0.0);
        let steps = (span / (FIN_SCALLOP * tube.girth)).ceil().max(1.0) as usize * CORNERS;
        let along = |step: usize| start + span * step as f32 / steps as f32;
        let crest = (0..=steps).map(|step| {
            let height = (PI * (step % CORNERS) as f32 / CORNERS as f32).sin();
            let rise = if step % steps == 0 { 0.0 } else { 0.4 + 0.6 * height };
            let (middle, aside) = tube.frame(along(step));
            middle - aside * (tube.radius(along(step)) + FIN * rise + spread)
        });
        let root = (0..=steps).rev().step_by(3).map(|step| tube.at(along(step), -0.6));
        format!("{}Z", Polyline(&crest.chain(root).collect::<Vec<_>>()))
    }

    /// Shade on the side away from the light and a gleam on the other, however the body turns.
    fn draw_light(&self, svg: &mut String) {
        let (tube, start) = (&self.tube, self.neck_length());
        let lit = |along: f32| tube.frame(along).1.dot(LIGHT);
        let fade = |along: f32| ((along - start) / 24.0).clamp(0.0, 1.0);
        let shade = |side: f32| {
            tube.strip(start, tube.length, |along| {
                let depth = (0.2 - 0.32 * side * lit(along)).max(0.0) * fade(along);
                (side * (1.0 - depth), side)
            })
        };
        let tone = self.skin.body.darker(0.36);
        put!(svg, "<path d='{}{}' fill='{tone}' fill-opacity='0.34'/>", shade(1.0), shade(-1.0));
        let gleam = tube.strip(start, tube.length * 0.92, |along| {
            let (middle, half) = (0.42 * lit(along) - 0.14, 0.15 * fade(along));
            (middle - half, middle + half)
        });
        put!(svg, "<path d='{gleam}' fill='#fff' fill-opacity='0.3'/>");
    }

    /// Path data for the pattern's marks, and for its accents.
    fn markings(&self) -> [String; 2] {
        let tube = &self.tube;
        let mut layers = [String::new(), String::new()];
        let mut along = self.neck_length() + 12.0 * tube.girth;
        let mut side = 1.0;
        while along < tube.length - 14.0 {
            // Markings shrink with the body, down to a size that can still be seen.
            let unit = tube.radius(along).max(6.0);
            let motif = motif(self.skin.pattern, side);
            let wrap = |spot: &Point| tube.at(along + spot.x * unit, spot.y);
            for (data, shapes) in layers.iter_mut().zip([motif.marks, motif.accents]) {
                for shape in shapes {
                    put!(data, "{}Z", Polyline(&shape.iter().map(wrap).collect::<Vec<_>>()));
                }
            }
            along += motif.stride * unit;
            side = -side;
        }
        layers
    }

    /// The lines across the belly.
    fn scutes(&self) -> String {
        let tube = &self.tube;
        let lines = (1..).map(|line| self.neck_length() + line as f32 * 9.0 * tube.girth);
        let lines = lines.take_while(|&along| along < tube.length - 24.0);
        lines.map(|along| tube.strip(along, along + 1.3, |_| (BELLY, 1.0))).collect()
    }
}

//! Moves glyphs into atlases that suit their number.
//!
//! Bevy gives each size of each typeface an atlas of a megabyte or more, and the graphics a copy,
//! often for a dozen letters. Most scripts are mixed with a second typeface, for the numbers.

use std::cmp::Reverse;

use bevy::asset::{AssetEventSystems, RenderAssetUsages};
use bevy::image::ToExtents;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::TextureDimension;
use bevy::text::{FontAtlas, FontAtlasSet, FontSmoothing, TextLayoutInfo};
use bevy::ui::UiSystems;

const SIZES: [UVec2; 2] = [UVec2::new(256, 128), UVec2::new(512, 256)];
const BYTES_PER_PIXEL: u32 = 4;

pub(super) fn plugin(app: &mut App) {
    let before_any_is_drawn = shrink_atlases.after(UiSystems::PostLayout).before(AssetEventSystems);
    app.add_systems(PostUpdate, before_any_is_drawn.run_if(resource_changed::<FontAtlasSet>));
}

fn shrink_atlases(
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
    mut texts: Query<&mut TextLayoutInfo>,
) {
    let mut moves = HashMap::new();
    for (key, atlases) in atlases.bypass_change_detection().iter_mut() {
        for atlas in atlases {
            let Some(small) = repacked(atlas, key.font_smoothing, &mut images) else { continue };
            for (glyph, old) in &atlas.glyph_to_atlas_index {
                let from = atlas.texture_atlas.textures[old.glyph_index];
                let to =
                    small.texture_atlas.textures[small.glyph_to_atlas_index[glyph].glyph_index];
                moves.insert((atlas.texture.id(), from), (small.texture.id(), to.as_rect()));
            }
            images.remove(&std::mem::replace(atlas, small).texture);
        }
    }
    if moves.is_empty() {
        return;
    }
    for mut text in &mut texts {
        for glyph in &mut text.bypass_change_detection().glyphs {
            let place = &mut glyph.atlas_info;
            if let Some(&moved) = moves.get(&(place.texture, place.rect.as_urect())) {
                (place.texture, place.rect) = moved;
            }
        }
    }
}

/// The same glyphs in the least atlas that leaves room for as many again.
fn repacked(
    atlas: &FontAtlas,
    smoothing: FontSmoothing,
    images: &mut Assets<Image>,
) -> Option<FontAtlas> {
    let TextureAtlasLayout { size, textures: places } = &atlas.texture_atlas;
    if SIZES.contains(size) {
        return None;
    }
    let area: u32 = places.iter().map(|place| place.size().element_product()).sum();
    let longest = places.iter().map(|place| place.size().max_element()).max()?;
    let size =
        SIZES.into_iter().find(|it| 2 * area <= it.element_product() && 2 * longest <= it.y)?;

    let mut glyphs: Vec<_> = atlas.glyph_to_atlas_index.iter().collect();
    glyphs.sort_by_key(|(key, it)| (Reverse(places[it.glyph_index].height()), key.glyph_id));
    let mut small = FontAtlas::new(images, size, smoothing);
    for (&key, glyph) in glyphs {
        let picture = cut_out(images.get(&atlas.texture)?, places[glyph.glyph_index])?;
        small.add_glyph(images, key, &picture, glyph.offset, glyph.is_alpha_mask).ok()?;
    }
    Some(small)
}

fn cut_out(sheet: &Image, place: URect) -> Option<Image> {
    let pixels = sheet.data.as_ref()?;
    let byte_at = |x: u32, y: u32| ((y * sheet.width() + x) * BYTES_PER_PIXEL) as usize;
    let rows = (place.min.y..place.max.y)
        .map(|y| &pixels[byte_at(place.min.x, y)..byte_at(place.max.x, y)]);
    Some(Image::new(
        place.size().to_extents(),
        TextureDimension::D2,
        rows.flatten().copied().collect(),
        sheet.texture_descriptor.format,
        RenderAssetUsages::MAIN_WORLD,
    ))
}

#[cfg(test)]
mod tests {
    use bevy::ecs::system::RunSystemOnce;
    use bevy::render::render_resource::TextureFormat;
    use bevy::text::{
        FontAtlasKey, FontHinting, GlyphCacheKey, PositionedGlyph, get_glyph_atlas_info,
    };

    use super::*;

    const BEVYS_SIZE: UVec2 = UVec2::splat(512);
    const KEY: FontAtlasKey = FontAtlasKey {
        id: 0,
        index: 0,
        font_size_bits: 0,
        variations_hash: 0,
        hinting: FontHinting::Enabled,
        font_smoothing: FontSmoothing::AntiAliased,
    };

    /// Unlike that of any other glyph. The first is empty, as a space is.
    fn picture_of(glyph: u16, side: u32) -> Image {
        let size = if glyph == 0 { UVec2::ZERO } else { UVec2::new(side, side + glyph as u32 % 3) };
        let bytes =
            (0..size.element_product() * BYTES_PER_PIXEL).map(|it| (it + glyph as u32) as u8);
        let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::MAIN_WORLD);
        Image::new(size.to_extents(), TextureDimension::D2, bytes.collect(), format, usage)
    }

    fn world_with_a_text(glyphs: u16, side: u32) -> World {
        let (mut images, mut text) = (Assets::<Image>::default(), TextLayoutInfo::default());
        let mut atlases = vec![FontAtlas::new(&mut images, BEVYS_SIZE, KEY.font_smoothing)];
        for glyph_id in 0..glyphs {
            let (key, picture) = (GlyphCacheKey { glyph_id }, picture_of(glyph_id, side));
            atlases[0].add_glyph(&mut images, key, &picture, Vec2::ZERO, true).unwrap();
            let atlas_info = get_glyph_atlas_info(&mut atlases, key).unwrap();
            let (position, section_index, line_index) = default();
            text.glyphs.push(PositionedGlyph { position, atlas_info, section_index, line_index });
        }
        let mut world = World::new();
        world.insert_resource(images);
        world.get_resource_or_init::<FontAtlasSet>().insert(KEY, atlases);
        world.spawn(text);
        world
    }

    #[test]
    fn an_atlas_shrinks_as_far_as_its_glyphs_allow_and_a_text_keeps_its_letters() {
        let cases =
            [(12, 16, SIZES[0]), (90, 20, SIZES[1]), (2, 90, SIZES[1]), (3, 200, BEVYS_SIZE)];
        for (glyphs, side, size) in cases {
            let mut world = world_with_a_text(glyphs, side);
            world.run_system_once(shrink_atlases).unwrap();
            let text = world.query::<&TextLayoutInfo>().single(&world).unwrap();
            let images = world.resource::<Assets<Image>>();
            assert_eq!(images.iter().map(|(_, it)| it.size()).collect::<Vec<_>>(), [size]);
            for (glyph, PositionedGlyph { atlas_info: place, .. }) in (0..).zip(&text.glyphs) {
                let drawn = cut_out(images.get(place.texture).unwrap(), place.rect.as_urect());
                assert_eq!(drawn.unwrap().data, picture_of(glyph, side).data);
            }
        }
    }
}

// Even with `Tonemapping::None`, Bevy compiles its colour grading and runs it on every pixel of a sprite.
#define_import_path bevy_core_pipeline::tonemapping

#import bevy_render::view::ColorGrading

fn tone_mapping(colour: vec4f, grading: ColorGrading) -> vec4f {
    return colour;
}

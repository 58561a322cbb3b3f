//! The game's calls to its web page. `web/page.js` says which script answers each.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    /// The game's flags, made from the address.
    pub fn flags() -> Vec<String>;
    /// The width and height that the game has, in logical pixels.
    #[wasm_bindgen(js_name = stageSize)]
    pub fn stage_size() -> Vec<u32>;
    /// What `?log=` names.
    #[wasm_bindgen(js_name = logTargets)]
    pub fn log_targets() -> Vec<String>;
    pub fn log(line: &str, is_error: bool);
    /// Gives up, and offers to start again.
    pub fn fail(details: &str);
    #[wasm_bindgen(js_name = siteAddress)]
    pub fn site_address() -> String;
    #[wasm_bindgen(js_name = pixelRatio)]
    pub fn pixel_ratio() -> f32;
    #[wasm_bindgen(js_name = textScale)]
    pub fn text_scale() -> f32;
    #[wasm_bindgen(js_name = longestTexture)]
    pub fn longest_texture() -> u32;
    /// Sets the page's title, language and colours. This and `mirror` take JSON.
    pub fn present(state: &str);
    pub fn mirror(tree: &str);
    #[wasm_bindgen(js_name = showFile)]
    pub fn show_file(path: &str) -> bool;

    /// Plays a clip stored by `keep_clip`, and returns whether the page still had it.
    #[wasm_bindgen(js_name = playClip)]
    pub fn play_clip(name: &str, gain: f32) -> bool;
    /// Stores a sound clip in the page. Samples are the bytes of 32-bit floats.
    #[wasm_bindgen(js_name = keepClip)]
    pub fn keep_clip(name: &str, samples: &[u8]);
    /// Fades a numbered piece of music to `gain`. A piece ends once its gain has come to 0.
    #[wasm_bindgen(js_name = glideMusic)]
    pub fn glide_music(piece: usize, gain: f32, seconds: f32);
    #[wasm_bindgen(js_name = queueMusic)]
    pub fn queue_music(piece: usize, samples: &[u8]);

    #[wasm_bindgen(js_name = typefacesFor)]
    pub fn typefaces_for(text: &str, language: &str) -> Vec<String>;
    /// A typeface's place in the fallback order for a language. The lowest is tried first.
    #[wasm_bindgen(js_name = typefaceRank)]
    pub fn typeface_rank(name: &str, language: &str) -> u32;

    #[wasm_bindgen(js_name = listen)]
    fn call_with_news(hear: JsValue);
    #[wasm_bindgen(js_name = fetchTypeface)]
    fn call_with_typeface(name: &str, take: JsValue);
    #[wasm_bindgen(js_name = chooseFile)]
    fn call_with_file(is_photo: bool, take: JsValue);
    #[wasm_bindgen(js_name = copyText)]
    fn call_when_copied(text: &str, take: JsValue);
    #[wasm_bindgen(js_name = pasteText)]
    fn call_with_pasted(take: JsValue);
}

/// Calls `hear` with each of the page's events as JSON, starting with any that came earlier.
pub fn listen(hear: impl Fn(String) + 'static) {
    call_with_news(Closure::<dyn Fn(String)>::new(hear).into_js_value());
}

pub fn fetch_typeface(name: &str, take: impl FnOnce(Option<Vec<u8>>) + 'static) {
    call_with_typeface(name, Closure::once_into_js(take));
}

/// Asks the user for a file. `take` is given the path at which it can be read, for ten minutes or
/// until it is removed.
pub fn choose_file(is_photo: bool, take: impl FnOnce(Option<String>) + 'static) {
    call_with_file(is_photo, Closure::once_into_js(take));
}

/// Copies text to the clipboard. `take` is told whether it worked.
pub fn copy_text(text: &str, take: impl FnOnce(bool) + 'static) {
    call_when_copied(text, Closure::once_into_js(take));
}

pub fn paste_text(take: impl FnOnce(Option<String>) + 'static) {
    call_with_pasted(Closure::once_into_js(take));
}

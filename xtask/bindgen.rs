//! `bindgen MODULE FOLDER` writes a module's `game.js` and `game_bg.wasm`.
//!
//! The `wasm-bindgen` program would have to be installed at exactly the version in `Cargo.lock`.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [module, folder] = &Vec::from_iter(std::env::args_os().skip(1))[..] else {
        bail!("usage: bindgen MODULE FOLDER");
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("game").web(true)?.typescript(false);
    bindgen.remove_producers_section(true).generate(folder)
}

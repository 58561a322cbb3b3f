//! Contact sheets: many pictures in one.

use std::path::PathBuf;

use anyhow::Result;
use window_driver::output_of;

use super::studio::Studio;
use super::{states, subjects};
use crate::project;
use crate::tools::{MONTAGE, words};

const STYLE: &str = "-pointsize 18 -background #20242c -fill white";
const WIDE_LAYOUT: &str = "-label %t -tile 3x -geometry 640x+8+8";
const TALL_LAYOUT: &str = "-label %t -tile 6x -geometry x600+8+8";

/// Two for each size. A sheet is made again if it has a new picture, and keeps its older ones.
pub(super) fn make_all(studio: &Studio) -> Result<()> {
    let subjects = subjects::names().map(str::to_owned).collect();
    for (sheet, names) in [("sheet", states::names()), ("sheet-dialogs", subjects)] {
        if !names.iter().any(|name| studio.choice.wants(name)) {
            continue;
        }
        for &size in &studio.choice.sizes {
            let pictures = names.iter().map(|name| studio.picture(size, name));
            let pictures: Vec<PathBuf> = pictures.filter(|picture| picture.exists()).collect();
            let layout = if size.is_wide() { WIDE_LAYOUT } else { TALL_LAYOUT };
            if !pictures.is_empty() {
                make(studio, &format!("{sheet}-{size}"), layout, &pictures)?;
            }
        }
    }
    Ok(())
}

pub(super) fn make(studio: &Studio, name: &str, layout: &str, pictures: &[PathBuf]) -> Result<()> {
    let mut montage = MONTAGE.command()?;
    montage.arg("-font").arg(project::font()).args(words(STYLE)).args(words(layout));
    montage.args(pictures).args(["-depth", "8"]).arg(studio.folder.join(format!("{name}.png")));
    output_of(&mut montage)?;
    eprintln!("{name}.png");
    Ok(())
}

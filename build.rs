//! Gives the Windows programs their icon and version information.

const ICON: &str = "assets/icon/icon.ico";

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Snakes and Ladders")
        .set("FileDescription", "Snakes and Ladders")
        .set("LegalCopyright", concat!("Licensed under ", env!("CARGO_PKG_LICENSE")))
        .compile()
}

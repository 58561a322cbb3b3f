//! How much larger than usual the system, or the browser, is set to show text.

#[cfg(target_family = "wasm")]
pub fn text_scale() -> Option<f32> {
    Some(crate::page::text_scale())
}

/// macOS tells other programs of no such setting.
#[cfg(target_os = "macos")]
pub fn text_scale() -> Option<f32> {
    None
}

#[cfg(windows)]
pub fn text_scale() -> Option<f32> {
    let key = windows_registry::CURRENT_USER.open(r"Software\Microsoft\Accessibility").ok()?;
    Some(key.get_u32("TextScaleFactor").ok()? as f32 / 100.0)
}

/// Asks the desktop, which may be slow. On X11 the setting is already in the window's own scale.
#[cfg(not(any(windows, target_os = "macos", target_family = "wasm")))]
pub fn text_scale() -> Option<f32> {
    const SERVICE: Option<&str> = Some("org.freedesktop.portal.Desktop");
    const OBJECT: &str = "/org/freedesktop/portal/desktop";
    const INTERFACE: Option<&str> = Some("org.freedesktop.portal.Settings");
    const SETTING: (&str, &str) = ("org.gnome.desktop.interface", "text-scaling-factor");
    std::env::var_os("WAYLAND_DISPLAY")?;
    let reply = async_io::block_on(async {
        let bus = zbus::Connection::session().await?;
        bus.call_method(SERVICE, OBJECT, INTERFACE, "ReadOne", &SETTING).await
    });
    let value: zbus::zvariant::OwnedValue = reply.ok()?.body().deserialize().ok()?;
    Some(f64::try_from(value).ok()? as f32)
}

//! The switch for the voice.

use store::Settings;

use super::setting_widgets::on_or_off;
use crate::prelude::*;

pub(crate) fn voice_button(plan: ButtonPlan) -> impl Bundle {
    let is_on = bind(|prefs: &Prefs| prefs.voice);
    let spoken = on_or_off(phrase!("menu-voice"), is_on.clone());
    let kind = is_on.map(|is_on| ButtonKind::Selected.plain_unless(is_on));
    plan.spoken(spoken).kind(kind).on_press(|_: On<Activate>, mut prefs: ResMut<Prefs>| {
        prefs.voice ^= true;
        // Turning the voice on turns the sound on too, or it would not be heard.
        if prefs.voice {
            prefs.muted = false;
            let (Settings { volume, voice_volume, .. }, usual) =
                (&mut prefs.0, Settings::default());
            for (it, usual) in [(volume, usual.volume), (voice_volume, usual.voice_volume)] {
                *it = if *it == 0 { usual } else { *it };
            }
        }
    })
}

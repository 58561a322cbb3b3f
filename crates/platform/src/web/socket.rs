//! A WebSocket, by way of `web/socket.js`.

use std::io::{self, ErrorKind};
use std::time::Duration;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    #[wasm_bindgen(js_name = openSocket)]
    fn open_socket(address: &str, to_connect: f64, silence: f64, hear: JsValue) -> u32;
    #[wasm_bindgen(js_name = sendOnSocket)]
    fn send_on_socket(socket: u32, message: &str);
    #[wasm_bindgen(js_name = closeSocket)]
    fn close_socket(socket: u32);
}

/// A WebSocket. Dropping it closes it, once what was sent has gone.
pub struct Socket(u32);

impl Socket {
    /// Connects. `hear` is given each message, and at last an error, whose cause a browser hides.
    pub fn open(
        address: &str,
        wait_to_connect: Duration,
        longest_silence: Duration,
        hear: impl Fn(io::Result<String>) + 'static,
    ) -> Self {
        let hear = move |text: Option<String>| hear(text.ok_or(ErrorKind::NotConnected.into()));
        let hear = Closure::<dyn Fn(Option<String>)>::new(hear).into_js_value();
        let [to_connect, silence] = [wait_to_connect, longest_silence].map(|it| it.as_secs_f64());
        Self(open_socket(address, to_connect, silence, hear))
    }

    /// Sends a message, which is queued if the socket has yet to open.
    pub fn send(&self, message: &str) {
        send_on_socket(self.0, message);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        close_socket(self.0);
    }
}

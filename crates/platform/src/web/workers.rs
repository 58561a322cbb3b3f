//! Both ends of a job in a browser: the page that sends it, and the worker that does it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::sync::Arc;

use text::Language;
use wasm_bindgen::prelude::*;

use super::page::{fail, typefaces_for};
use crate::packed_job::{JobQueue, PackedJob, Recipient, WorkerPool};

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    #[wasm_bindgen(js_name = sendJob)]
    fn send_job(queue: &str, id: u32, job: &[u8], receive: JsValue);
    /// Cancels a job. Unless it has already begun, it is answered with `None`.
    #[wasm_bindgen(js_name = cancelJob)]
    fn cancel_job(id: u32);

    #[wasm_bindgen(js_name = isWorker)]
    fn is_worker() -> bool;
    fn serve(carry_out: JsValue);
    #[wasm_bindgen(js_name = readTypeface)]
    fn read_typeface(name: &str) -> Option<Vec<u8>>;
}

thread_local! {
    static SENT: Cell<u32> = const { Cell::new(0) };
    static WAITING: RefCell<BTreeMap<u32, Box<dyn Recipient>>> = RefCell::default();
    static TYPEFACES: RefCell<BTreeMap<String, Arc<Vec<u8>>>> = RefCell::default();
}

pub struct WebWorkers;

impl WorkerPool for WebWorkers {
    fn send(&self, queue: JobQueue, job: PackedJob, recipient: Box<dyn Recipient>) {
        let id = SENT.replace(SENT.get().wrapping_add(1));
        let unwanted: Vec<_> = WAITING.with_borrow_mut(|waiting| {
            let unwanted = waiting.extract_if(.., |_, it| !it.is_waiting()).collect();
            waiting.insert(id, recipient);
            unwanted
        });
        unwanted.into_iter().for_each(|(id, _)| cancel_job(id));
        let receive = Closure::once_into_js(move |answer: Option<Vec<u8>>| {
            if let Some((recipient, answer)) =
                WAITING.with_borrow_mut(|waiting| waiting.remove(&id)).zip(answer)
            {
                recipient.receive(&answer);
            }
        });
        send_job(&format!("{queue:?}"), id, &job.0, receive);
    }
}

/// Tells whether this copy of the program is a worker, which from now on waits for jobs.
pub fn serve_jobs() -> bool {
    if is_worker() {
        std::panic::set_hook(Box::new(|panic| fail(&panic.to_string())));
        art::borrow_fonts_from(fonts_for);
        // Only the page can write to its worker, and it has handed over its own module.
        let carry_out = |bytes: Vec<u8>| PackedJob(bytes).carry_out();
        serve(Closure::<dyn Fn(Vec<u8>) -> Vec<u8>>::new(carry_out).into_js_value());
    }
    is_worker()
}

fn fonts_for(text: &str) -> Vec<Arc<Vec<u8>>> {
    let font = |name: String| {
        TYPEFACES.with_borrow_mut(|read| {
            let font = read.get(&name).cloned().or_else(|| read_typeface(&name).map(Arc::new))?;
            read.insert(name, font.clone());
            Some(font)
        })
    };
    typefaces_for(text, Language::in_use().tag()).into_iter().filter_map(font).collect()
}

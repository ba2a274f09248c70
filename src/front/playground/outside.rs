//! All that the interpreter needs of the worker, which `web/src/worker/main.ts` provides.

use wasm_bindgen::prelude::wasm_bindgen;

use super::protocol::{Event, Order};

#[wasm_bindgen(js_namespace = outside)]
extern "C" {
    pub fn print(text: &str);

    #[wasm_bindgen(js_name = emit)]
    fn emit_text(event: &str);

    #[wasm_bindgen(js_name = order)]
    fn order_text() -> String;

    #[wasm_bindgen(js_name = isPauseDue)]
    fn is_pause_due() -> bool;

    #[wasm_bindgen(js_name = wasStopped)]
    fn was_stopped() -> bool;

    /// Whether the stop came from Ctrl+C. If so, it is forgotten, so that a driver loop can go on.
    #[wasm_bindgen(js_name = takeInterrupt)]
    pub fn take_interrupt() -> bool;

    /// The seconds are counted from 1970.
    pub fn seconds() -> f64;

    pub fn seed() -> u32;
}

#[wasm_bindgen(raw_module = "../src/worker/pause.js")]
extern "C" {
    fn pause();
}

/// The request to answer, with the files and the width of the REPL.
pub fn order() -> Order {
    serde_json::from_str(&order_text()).expect("the page has its types from the protocol")
}

/// The worker can hear of Stop only during a pause.
pub fn is_stopped() -> bool {
    if is_pause_due() {
        pause();
    }
    was_stopped()
}

pub fn emit(event: Event) {
    emit_text(&json(&event));
}

pub fn json(message: &impl serde::Serialize) -> String {
    serde_json::to_string(message).expect("every message is plain data")
}

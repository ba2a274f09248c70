//! Any text at all is read, expanded and briefly run without a panic.
#![no_main]

use sicp_run::{Interpreter, Limits};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let limits = Limits::default().with_memory(32 << 20).with_steps(20_000);
    let _ = Interpreter::new(limits).run("fuzz", text);
});

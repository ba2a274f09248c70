//! Writes the JavaScript and the types through which the page calls a WebAssembly module. This is
//! the `wasm-bindgen` command's work, without that command's having to be installed.
//!
//! It also writes the types of the messages between them, from their declarations in Rust.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::Path;

use ts_rs::{TS, TypeVisitor};
use wasm_bindgen_cli_support::Bindgen;

#[allow(dead_code, reason = "only the types are wanted")]
#[path = "../../src/front/playground/protocol.rs"]
mod protocol;

/// The declaration of each type that has been visited, and of those that it has in it.
#[derive(Default)]
struct Declarations(BTreeSet<String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let is_declared = T::output_path().is_some();
        if is_declared && self.0.insert(format!("export {}\n", T::decl())) {
            T::visit_dependencies(self);
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder] = &arguments[..] else { return Err("usage: glue MODULE FOLDER".into()) };
    Bindgen::new()
        .input_path(module)
        .out_name("core")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)?;

    let mut declarations = Declarations::default();
    declarations.visit::<protocol::Order>();
    declarations.visit::<protocol::Event>();
    declarations.visit::<protocol::Contents>();
    declarations.visit::<protocol::Bookmark>();
    declarations.visit::<protocol::Progress>();
    declarations.visit::<protocol::Procedure>();
    std::fs::write(Path::new(folder).join("protocol.d.ts"), String::from_iter(declarations.0))?;
    Ok(())
}

//! The interpreter's side of the web page in `web/`, compiled to WebAssembly.
//!
//! A worker calls `serve` for each request, which `web/src/protocol.ts` lists. Whatever is printed
//! or drawn meanwhile goes out through `outside`, and then the reply.

mod desk;
mod editing;
mod json;
mod outside;
mod running;

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use serde_json::Value as Json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::check::cases::{self, Rules};
use crate::check::queens::gallery;
use crate::interpreter::expectations;
use crate::runtime::Capture;
use crate::see::steps::{self, Order};
use crate::source::{Diagnostic, Result};
use desk::Desk;
use running::Loop;

thread_local! {
    static PLAYGROUND: RefCell<Playground> = RefCell::new(Playground::new());
}

/// It takes and gives nothing, so that the worker can call it with no glue between, as
/// `outside::pause` needs.
#[wasm_bindgen]
pub fn serve() {
    let order = outside::order();
    PLAYGROUND.with_borrow_mut(|playground| {
        let desk = playground.desk.clone();
        desk.width.set(number(&order["width"]).clamp(20, 200));
        for file in list(&order["files"]) {
            desk.put_file(Path::new(text(&file[0])), text(&file[1]));
        }

        let result = playground.answer(&order["request"]);
        desk.is_mid_line.set(false);
        let reply = json::reply(result, &playground.running.repl.session);
        outside::emit(serde_json::json!({"kind": "reply", "reply": reply}));
    });
}

fn text(field: &Json) -> &str {
    field.as_str().unwrap_or_default()
}

fn number(field: &Json) -> usize {
    field.as_u64().unwrap_or_default() as usize
}

fn list(field: &Json) -> &[Json] {
    field.as_array().map_or(&[], Vec::as_slice)
}

struct Playground {
    desk: Rc<Desk>,
    /// The REPL, with the definitions of the last run.
    running: Loop,
}

impl Playground {
    fn new() -> Playground {
        let desk = Rc::new(Desk::default());
        Playground { running: Loop::new(&desk, None), desk }
    }

    fn answer(&mut self, request: &Json) -> Result<Json> {
        let file = Path::new(text(&request["file"]));
        let size = number(&request["size"]);
        let session = &mut self.running.repl.session;

        match text(&request["method"]) {
            "run" => {
                self.running = Loop::new(&self.desk, request["file"].as_str());
                self.running.run_file(file).map(Json::from)
            }
            "restore" => {
                self.running = Loop::new(&self.desk, request["file"].as_str());
                self.running.restore(list(&request["forms"]).iter().map(text)).map(Json::from)
            }
            "enter" => self.running.enter(text(&request["entry"])).map(Json::from),
            "input" => self.running.input(request["line"].as_str()).map(Json::from),
            "solutions" => Ok(json::solutions(&gallery::solutions(session, size)?)),
            "search" => Ok(json::search(&gallery::search(session, size)?, session)),
            "steps" => self.steps(text(&request["expression"]), request["isNormal"] == true),
            "check" => self.verdict(file, text(&request["exercise"])),
            "expectations" => Ok(self.unmet_expectations(file).into()),
            other => Err(Diagnostic::unplaced(format!("there is no request `{other}`"))),
        }
    }

    fn steps(&mut self, expression: &str, is_normal: bool) -> Result<Json> {
        let repl = &mut self.running.repl;
        let [form] = &repl.forms(expression)?[..] else {
            return Err(Diagnostic::unplaced("give one expression to rewrite"));
        };
        let order = if is_normal { Order::Normal } else { Order::Applicative };
        let run = steps::run(&mut repl.session, form, order, false)?;
        Ok(json::steps(&run, &repl.session))
    }

    /// Checks a file as `sicp-run check` does, in interpreters of its own.
    fn verdict(&mut self, file: &Path, exercise: &str) -> Result<Json> {
        let chosen = cases::select(exercise).map_err(Diagnostic::unplaced)?;
        let new_session = || desk::quiet_session(&self.desk, None);
        let rules = Rules { entry: None, max_size: 8 };
        let report = cases::check_files(&new_session, &[file], &chosen[0], rules);
        // A check that was stopped has no verdict.
        self.running.repl.session.poll()?;
        Ok(json::verdict(&report))
    }

    /// For the tests: where a file of `tests/language/` does not do here what it expects.
    fn unmet_expectations(&self, file: &Path) -> Vec<String> {
        let output = Capture::default();
        let session = desk::quiet_session(&self.desk, Some(output.clone()));
        expectations::failures(session, &output, file)
    }
}

//! What the page must know at once, and so asks of a second copy of this module, outside the
//! worker. None of it runs a program.

use wasm_bindgen::prelude::wasm_bindgen;

use super::outside::json;
use super::protocol::{self, Contents, Example, Predefined, Procedure};
use super::replies::units;
use crate::front::repl::{commands, entry};
use crate::interpreter::decode::decode;
use crate::interpreter::{
    Options,
    catalogue::{self, Help},
    outlines_of,
};
use crate::language::expand::outline::{Defined, Definition};
use crate::language::read::{Datum, Token, parse, tokens};
use crate::language::runtime::Capture;
use crate::language::source::{SourceId, Symbol};
use crate::tools::exercises::{Exercise, Number};
use crate::tools::see;
use crate::tools::see::queens;

/// The exercises, the worked programs, the predefined names and the REPL's commands.
#[wasm_bindgen]
pub fn contents() -> String {
    let exercise = |exercise: Exercise| protocol::Exercise {
        id: exercise.id.clone(),
        summary: exercise.summary.clone(),
        has_check: exercise.has_check,
        file: exercise.file_name(),
        hints: exercise.hints,
    };
    let name = |help: Help| {
        let is_keyword = help.topic == "Special forms";
        Predefined { name: help.name.into(), usage: help.usage, help: help.text, is_keyword }
    };
    let session = see::session(Box::new(Capture::default()), Options::default());

    json(&Contents {
        exercises: Number::all().map(Exercise::of_the_book).map(exercise).collect(),
        examples: queens::starter::worked_programs()
            .into_iter()
            .map(|(file, text)| Example { file, text })
            .collect(),
        names: catalogue::all(&session).into_iter().map(name).collect(),
        commands: commands::all().map(|command| command.name.into()).collect(),
    })
}

/// The procedures that a text defines, inner ones too. `None` if it cannot be read.
#[wasm_bindgen]
pub fn procedures(text: &str) -> Option<String> {
    let outlines = outlines_of(text).ok()?;
    let defined = outlines.iter().flat_map(|outline| &outline.definitions);
    let procedure = |definition: &Definition| {
        let range = definition.span.range();
        let [from, to] = [range.start, range.end].map(|at| text.get(..at).map(units));
        Some(Procedure { name: definition.name.to_string(), from: from?, to: to? })
    };
    Some(json(
        &defined
            .filter(|it| it.gives == Defined::Procedure)
            .filter_map(procedure)
            .collect::<Vec<_>>(),
    ))
}

#[wasm_bindgen]
pub fn decode_file(bytes: &[u8]) -> Result<String, String> {
    decode(bytes).map_err(|why| why.to_string())
}

/// The kind and the length of the token that `text` starts with.
#[wasm_bindgen]
pub fn first_token(text: &str) -> Option<String> {
    let (token, range) = tokens(text, 0).next()?;
    let word = &text[range];
    let kind = if token == Token::Atom { kind_of_atom(word).into() } else { format!("{token:?}") };
    Some(format!("{kind} {}", units(word)))
}

fn kind_of_atom(word: &str) -> &'static str {
    match parse(word, SourceId::default()).as_deref() {
        Ok([form]) if form.symbol().is_some_and(Symbol::is_blank) => "Blank",
        Ok([form]) if !matches!(form.datum, Datum::Name(_)) => "Literal",
        _ => "Name",
    }
}

/// `None` inside a string or a block comment, whose spaces must be left alone.
#[wasm_bindgen]
pub fn indentation(before: &str) -> Option<usize> {
    let is_code = tokens(before, 0).all(|(token, _)| token != Token::Unclosed);
    is_code.then(|| entry::indentation(before, 0))
}

#[wasm_bindgen]
pub fn is_unfinished(text: &str) -> bool {
    entry::is_unfinished(text)
}

//! What a piece of the user's code may do, besides giving a value.
//!
//! Each primitive declares its effect. A procedure of the library's has those of the code in it.

use rustc_hash::FxHashSet;

use super::reach::{self, Reach};
use super::{View, library};
use crate::language::expand::core::{GlobalId, Kind};
use crate::language::read::{Namespace, Parser, Syntax};
use crate::language::runtime::Effect;
use crate::language::source::{SourceId, Symbol, shared};

/// The effects that some global names lead to, each with the predefined name that has it.
pub fn of_names(view: &View, names: Vec<Symbol>) -> Vec<(Symbol, Effect)> {
    let reach = Reach::as_written(view, names);
    let predefined = reach.names().filter(|&name| !reach::is_own(view, name));
    let with_effects = |name| of_predefined(view, name).into_iter().map(move |it| (name, it));
    predefined.flat_map(with_effects).collect()
}

fn of_predefined(view: &View, name: Symbol) -> Vec<Effect> {
    if name.is("set!") {
        return vec![Effect::ChangesData];
    }
    let mut pending = Vec::from_iter(view.cell_in(Namespace::USER, name));
    pending.extend(variables_in_macro(view, name).unwrap_or_default());
    let mut seen: FxHashSet<GlobalId> = pending.iter().copied().collect();

    let mut effects = Vec::new();
    while let Some(cell) = pending.pop() {
        let Some(value) = view.globals.get(cell) else { continue };
        effects.extend(value.as_primitive().and_then(|number| view.primitives[number].effect));
        let body = view.lambda_of(value).into_iter().flat_map(|it| &it.block.statements);
        for part in body.flat_map(|statement| statement.parts()) {
            match part.kind {
                Kind::Global(cell) if seen.insert(cell) => pending.push(cell),
                Kind::SetGlobal(cell, _) if !is_bookkeeping(view, cell) => {
                    effects.push(Effect::ChangesData)
                }
                _ => {}
            }
        }
    }
    effects
}

/// The variables that the templates of one of the library's macros name.
fn variables_in_macro(view: &View, name: Symbol) -> Option<Vec<GlobalId>> {
    let entry = library::entry(&name.text()).filter(|entry| entry.is_macro())?;
    let definition = Parser::new(entry.text(), SourceId::default(), 0).form().ok()??;
    let names = definition.parts().filter_map(Syntax::symbol);
    Some(names.filter_map(|name| view.cell_in(Namespace::LIBRARY, name)).collect())
}

/// Whether a variable is one of the library's that is no part of a program's state.
pub(super) fn is_bookkeeping(view: &View, cell: GlobalId) -> bool {
    let name = view.globals.cell(cell).name.text();
    let mut known = shared::IN_PROGRESS.iter().chain(&shared::TALLY);
    known.any(|it| *it == &*name) || [shared::HELD, shared::CONTEXT].contains(&&*name)
}

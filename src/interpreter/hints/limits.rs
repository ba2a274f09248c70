//! Help with a program that never ends.

use crate::interpreter::Session;
use crate::read::Syntax;
use crate::runtime::Call;
use crate::source::Symbol;

const DELAYING: [&str; 3] = ["cons-stream", "stream-cons", "delay"];

impl Session {
    /// `calls` are the user's, innermost first.
    pub(in crate::interpreter) fn endless(&self, calls: &[Call]) -> Option<String> {
        calls.iter().take(3).find_map(|call| {
            let around = self.forms_around(call.span);
            self.eager_special_form(&around).or_else(|| self.repeated_call(&around))
        })
    }

    /// We are in the operand of a procedure that only a special form can stand for.
    pub(super) fn eager_special_form(&self, around: &[Syntax]) -> Option<String> {
        let name = DELAYING.into_iter().find(|name| {
            around.iter().any(|form| form.starts_with(name))
                && self.defines(self.namespace, Symbol::new(name))
                && self.is_procedure(self.namespace, Symbol::new(name))
        })?;
        Some(format!(
            "`{name}` must be a special form, since a procedure's operands are evaluated at once: remove \
             your definition of it"
        ))
    }

    /// The procedure that we are in calls itself only with its own parameters, and has no effects.
    fn repeated_call(&self, around: &[Syntax]) -> Option<String> {
        let (header, body) = around.iter().rev().find_map(header_and_body)?;
        let parts = || body.iter().flat_map(Syntax::parts);
        let calls: Vec<&Syntax> = parts()
            .filter(|it| it.items().and_then(|it| it.first()?.symbol()) == Some(header[0]))
            .collect();

        let is_same = |call: &&Syntax| {
            call.split_tail().0.iter().map(Syntax::symbol).eq(header.iter().copied().map(Some))
        };
        let is_rebound = parts().flat_map(Syntax::bound_names).any(|name| header.contains(&name));
        let has_effect = |name: Symbol| {
            let is_other_procedure = name != header[0]
                && self.defines(self.namespace, name)
                && self.may_have_effects(name);
            has_effect_by_name(name) || is_other_procedure
        };
        let repeats = header.len() > 1
            && calls.iter().all(is_same)
            && !is_rebound
            && !parts().filter_map(Syntax::symbol).any(has_effect);

        let call = calls.first().filter(|_| repeats)?;
        let place = self.runtime.sources.line_of(call.span);
        Some(format!(
            "{} ({place}) calls `{}` with the same arguments again, so it gets no nearer to an end",
            self.text(call),
            header[0]
        ))
    }

    fn may_have_effects(&self, name: Symbol) -> bool {
        let definition =
            self.definitions_of(name).next_back().and_then(|span| self.syntax_at(span));
        definition
            .is_none_or(|form| form.parts().filter_map(Syntax::symbol).any(has_effect_by_name))
    }
}

fn has_effect_by_name(name: Symbol) -> bool {
    let name = name.text();
    name.ends_with('!')
        || name.starts_with("read")
        || name.starts_with("random")
        || &*name == "runtime"
}

/// The name and the parameters of a definition or a named `let`, and its body.
fn header_and_body(form: &Syntax) -> Option<(Vec<Symbol>, &[Syntax])> {
    match form.items()? {
        [keyword, header, body @ ..] if keyword.is("define") => {
            Some((header.items()?.iter().map(Syntax::symbol).collect::<Option<_>>()?, body))
        }
        [keyword, name, bindings, body @ ..] if keyword.is("let") => {
            let variables =
                bindings.items()?.iter().map(|binding| binding.items()?.first()?.symbol());
            Some(([name.symbol()].into_iter().chain(variables).collect::<Option<_>>()?, body))
        }
        _ => None,
    }
}

//! Optional parameters: MIT Scheme's `#!optional name`, and Racket's `[name default]`. They
//! become one rest parameter, which a macro in the library takes apart.

use super::Expander;
use crate::language::read::{Dialect, Syntax};
use crate::language::source::shared;

pub(super) struct Rewritten {
    /// How many parameters come before the optional ones.
    pub required: usize,
    pub rest: Syntax,
    pub body: Syntax,
}

impl Expander<'_> {
    pub(super) fn without_optionals(
        &self,
        parameters: &[Syntax],
        rest: Option<&Syntax>,
        body: &[Syntax],
    ) -> Option<Rewritten> {
        // Anywhere else, `(define (f (car x)) ...)` is a mistake, and is reported.
        let is_racket = matches!(self.globals.dialect(), Dialect::Racket | Dialect::Scheme);
        let has_default = |it: &Syntax| is_racket && it.items().is_some_and(|it| it.len() == 2);
        let required = parameters.iter().position(|it| it.is("#!optional") || has_default(it))?;

        let span = body.first()?.span;
        let given = Syntax::from_library("optional", span);
        let optional = parameters[required..].iter().filter(|it| !it.is("#!optional"));
        let head = [
            Syntax::from_library(shared::OPTIONALS, span),
            given.clone(),
            Syntax::list(optional.cloned().collect(), span),
            Syntax::list(rest.cloned().into_iter().collect(), span),
        ];
        Some(Rewritten { required, rest: given, body: Syntax::list([&head, body].concat(), span) })
    }
}

//! The outlines of forms that are not to be run, or not yet. Nothing is defined by this, and a
//! part that is malformed is passed over, so that the rest still has its outline.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::core::GlobalId;
use super::outline::Outline;
use super::{Expander, Globals, Macro, Meaning, Use};
use crate::language::read::{Dialect, Namespace, Syntax};
use crate::language::source::Symbol;

/// Each form sees the definitions in those before it.
pub fn rehearse(forms: &[Syntax], namespace: Namespace, globals: &mut dyn Globals) -> Vec<Outline> {
    let mut understudy = Understudy { real: globals, defined: FxHashMap::default() };
    // They share one limit, or a file of endless macros would take that long for each.
    let mut expansion = 0;
    let outline = |form: &Syntax| {
        let mut expander = Expander::new(form, namespace, &mut understudy);
        expander.is_rehearsal = true;
        expander.expansion = expansion;
        let _ = expander.top_level();
        expansion = expander.expansion;
        expander.outline
    };
    forms.iter().map(outline).collect()
}

/// Stands in for the global names, and keeps every change to itself.
struct Understudy<'a> {
    real: &'a mut dyn Globals,
    /// A macro, or `None` for a variable.
    defined: FxHashMap<(Namespace, Symbol), Option<Meaning>>,
}

/// No code is run, so any cell will do.
const ANY_CELL: GlobalId = GlobalId(0);

impl Globals for Understudy<'_> {
    fn keyword(&mut self, namespace: Namespace, name: Symbol, place: Use) -> Option<Meaning> {
        let defined = self.defined.get(&(namespace, name)).cloned();
        defined.unwrap_or_else(|| self.real.keyword(namespace, name, place))
    }

    fn variable(&mut self, _: Namespace, _: Symbol) -> GlobalId {
        ANY_CELL
    }

    fn define(&mut self, namespace: Namespace, name: Symbol) -> GlobalId {
        self.defined.insert((namespace, name), None);
        ANY_CELL
    }

    fn define_macro(&mut self, namespace: Namespace, name: Symbol, rules: Rc<Macro>) {
        self.defined.insert((namespace, name), Some(Meaning::Macro(rules)));
    }

    fn max_memory(&self) -> usize {
        self.real.max_memory()
    }

    fn dialect(&self) -> Dialect {
        self.real.dialect()
    }
}

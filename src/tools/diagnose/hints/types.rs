//! Help with a value of the wrong type.

use super::scene::Scene;
use crate::language::heap::{Tag, Value};
use crate::language::read::Syntax;
use crate::language::runtime::{FailedCall, Primitive, Wanted};

impl Scene<'_> {
    pub fn wrong_type(
        &self,
        call: &FailedCall,
        needs: Wanted,
        got: Value,
        takes_them_swapped: bool,
    ) -> Option<String> {
        let position = call.arguments.iter().position(|&argument| argument == got);
        let operand = position.and_then(|at| self.failed.items()?.get(at + 1));
        if let Some(hint) = self.about_the_value(needs, got, operand) {
            return Some(hint);
        } else if takes_them_swapped {
            let Primitive { name, parameters, .. } = self.view.primitives[call.number];
            return Some(format!("are the arguments swapped? It is ({name} {parameters})"));
        }

        let heap = &self.view.heap;
        let is_wanted = |value: Value| match needs {
            Wanted::Number | Wanted::Integer => heap.is_number(value),
            Wanted::Pair | Wanted::List => value.has(Tag::Pair),
            Wanted::Other(_) => false,
        };
        let is_named_procedure = heap.is_procedure(got) && operand?.name().is_some();
        self.swapped_by_type(operand?, got, is_wanted).or_else(|| {
            is_named_procedure
                .then(|| "this is the procedure itself, and not the value of a call of it".into())
        })
    }

    fn about_the_value(
        &self,
        needs: Wanted,
        got: Value,
        operand: Option<&Syntax>,
    ) -> Option<String> {
        let heap = &self.view.heap;
        let is_one_number =
            matches!(heap.pair(got), Some([only, Value::NIL]) if heap.is_number(only));
        let end = std::iter::successors(heap.cdr(got), |&rest| heap.cdr(rest)).take(1 << 20).last();

        Some(match needs {
            Wanted::Number | Wanted::Integer if is_one_number && operand.is_some_and(|it| self.calls(it, &["cdr"])) => {
                "this is a list of one number: `cdr` gives the rest of a list, and `cadr` its second element".into()
            }
            Wanted::Number | Wanted::Integer if is_one_number => "this is a list of one number, and not the number".into(),
            Wanted::Pair if got == Value::NIL => "test for the empty list with `null?` first".into(),
            Wanted::List if let Some(end) = end.filter(|&end| heap.is_number(end)) => format!(
                "this ends in {}, where a list ends in '(): does a base case give a number in the place of a list?",
                self.view.brief(end, 20)
            ),
            _ if got == Value::UNSPECIFIED => {
                "this is no value: it comes from such as `display`, `set!`, or an `if` or `cond` in which no \
                 branch applied".into()
            }
            _ => return None,
        })
    }
}

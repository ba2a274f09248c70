//! One line of help, where the shape of a mistake shows its cause. A wrong hint sends a beginner
//! the wrong way, so each is given only when its own condition has been observed.

mod calls;
mod endless;
mod names;
mod scene;
mod swaps;
mod types;

use crate::interpreter::View;
use crate::language::runtime::{Cause, Fault, Place};
pub use endless::endless;
use scene::Scene;

/// `calls` are the user's, innermost first. The first failed, or if `in_library` called what did.
pub fn hint(
    view: &View,
    fault: &Fault,
    calls: &[Place],
    in_library: bool,
    takes_them_swapped: bool,
) -> Option<String> {
    let scene = Scene::at(view, calls.first()?.latest.span)?;
    let shape = match fault.cause {
        Cause::Unbound(_) | Cause::Unassigned(_) if let Some(hint) = scene.eager_special_form() => {
            return Some(hint);
        }
        Cause::Unbound(name) => {
            return scene.call_outside_parentheses().or_else(|| scene.unbound(name));
        }
        Cause::Unassigned(name) => return scene.unassigned(name),
        Cause::Arity { callee, .. } => {
            return scene.call_outside_parentheses().or_else(|| scene.where_defined(callee));
        }
        Cause::NotAProcedure(value) | Cause::WrongType { got: value, .. } if in_library => {
            scene.library_usage(value, fault)
        }
        Cause::NotAProcedure(value) => scene.not_a_procedure(value),
        Cause::WrongType { needs, got } => scene.call_outside_parentheses().or_else(|| {
            scene.wrong_type(fault.primitive.as_ref()?, needs, got, takes_them_swapped)
        }),
        _ => return None,
    };
    scene.swapped_by_name(calls).or(shape)
}

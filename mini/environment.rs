//! An environment is a chain of frames, and a frame gives values to names (section 3.2).
//! A call makes a frame, which leads to the environment in which its procedure was made.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::error::{Error, Result};
use crate::value::Value;

/// Procedures share frames, so each is in an `Rc`. `define` changes one, so it has a `RefCell`.
#[derive(Clone, Default)]
pub struct Environment(Rc<Frame>);

#[derive(Default)]
struct Frame {
    bindings: RefCell<BTreeMap<Rc<str>, Value>>,
    enclosing: Option<Environment>,
}

impl Environment {
    /// This environment, with a new frame in front of it that gives each name its value.
    pub fn extend(&self, names: &[Rc<str>], values: Vec<Value>) -> Environment {
        let bindings = RefCell::new(names.iter().cloned().zip(values).collect());
        Environment(Rc::new(Frame { bindings, enclosing: Some(self.clone()) }))
    }

    /// Binds a name in the first frame. A second definition replaces the first, and procedures
    /// look their names up each time. That is why `queens` uses a new `safe?` at once.
    pub fn define(&self, name: Rc<str>, value: Value) {
        self.0.bindings.borrow_mut().insert(name, value);
    }

    /// The value of a name in the first frame that binds it.
    pub fn look_up(&self, name: &str) -> Result<Value> {
        match (self.0.bindings.borrow().get(name), &self.0.enclosing) {
            (Some(value), _) => Ok(value.clone()),
            (None, Some(enclosing)) => enclosing.look_up(name),
            (None, None) => Err(Error::Unbound(name.into())),
        }
    }

    /// Empties the frames that nothing else uses, so that `value::free` can free their values.
    pub fn take_unshared_values(&mut self) -> Vec<Value> {
        let Some(frame) = Rc::get_mut(&mut self.0) else { return Vec::new() };
        let mut values: Vec<Value> = frame.bindings.take().into_values().collect();
        if let Some(enclosing) = &mut frame.enclosing {
            values.extend(enclosing.take_unshared_values());
        }
        values
    }
}

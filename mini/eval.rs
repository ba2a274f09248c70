//! `eval` and `apply`, as in section 4.1.1.
//!
//! The book's evaluator gets its tail calls from the Scheme beneath it, and Rust has none. So we
//! do not evaluate the last part of an expression where we find it. We hand it back to the loop
//! in `eval`, and an iterative process then runs in constant space.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::parser::Parser;
use crate::primitives::PRIMITIVES;
use crate::value::{Procedure, Value};

/// How many evaluations may wait for one another before we call the recursion endless.
pub const MAX_DEPTH: usize = 100_000;

/// How far one step of evaluation has got.
enum Step {
    Done(Value),
    /// The value is that of this expression, in this environment.
    Tail(Value, Environment),
}

#[derive(Default)]
pub struct Interpreter {
    global: Environment,
    /// The folder of the file that is being loaded.
    folder: PathBuf,
    depth: usize,
}

impl Interpreter {
    pub fn new() -> Result<Interpreter> {
        let mut interpreter = Interpreter::default();
        for primitive @ (name, _) in PRIMITIVES {
            interpreter.global.define((*name).into(), Value::Primitive(primitive));
        }
        interpreter.run(&mut Parser::new(include_str!("prelude.scm")))?;
        Ok(interpreter)
    }

    /// Runs a file. A file that it loads in its turn is looked for in the same folder.
    pub fn load(&mut self, name: &Path) -> Result<Value> {
        let path = self.folder.join(name);
        let text = std::fs::read_to_string(&path).map_err(|why| Error::Load(path.clone(), why))?;
        let mut parser = Parser::new(&text);

        let outer = std::mem::replace(&mut self.folder, path.parent().unwrap_or(&path).into());
        let result = self.run(&mut parser);
        self.folder = outer;
        result.map_err(|error| error.at(path, parser.line()))
    }

    fn run(&mut self, parser: &mut Parser) -> Result<Value> {
        for exp in parser {
            self.eval_globally(&exp?)?;
        }
        Ok(Value::Unspecified)
    }

    pub fn eval_globally(&mut self, exp: &Value) -> Result<Value> {
        self.eval(exp, &self.global.clone())
    }

    /// The value of an expression in an environment.
    fn eval(&mut self, exp: &Value, env: &Environment) -> Result<Value> {
        if self.depth == MAX_DEPTH {
            return Err(Error::RecursionTooDeep(MAX_DEPTH));
        }

        self.depth += 1;
        let mut step = self.step(exp, env);
        let result = loop {
            match step {
                Ok(Step::Tail(exp, env)) => step = self.step(&exp, &env),
                Ok(Step::Done(value)) => break Ok(value),
                Err(error) => break Err(error),
            }
        };
        self.depth -= 1;
        result
    }

    /// The case analysis: an expression is a name, a constant, a special form or a call.
    fn step(&mut self, exp: &Value, env: &Environment) -> Result<Step> {
        if let Value::Symbol(name) = exp {
            return Ok(Step::Done(env.look_up(name)?));
        }
        let Some(parts) = exp.items() else { return Ok(Step::Done(exp.clone())) };
        let [operator, operands @ ..] = &parts[..] else { return Err(malformed("a call", exp)) };

        match (name_of(operator).as_deref(), operands) {
            (Some("quote"), [datum]) => Ok(Step::Done(datum.clone())),
            (Some("if"), [test, yes, no @ ..]) if no.len() <= 1 => {
                let branch = if self.eval(test, env)?.is_true() { Some(yes) } else { no.first() };
                Ok(Step::Tail(branch.cloned().unwrap_or(Value::Unspecified), env.clone()))
            }
            (Some("cond"), clauses) => self.eval_cond(clauses, env),
            (Some("and"), exps) => self.eval_while(true, exps, env),
            (Some("or"), exps) => self.eval_while(false, exps, env),
            (Some("load"), [Value::String(file)]) => self.load(Path::new(&**file)).map(Step::Done),
            (Some("lambda"), [parameters, body @ ..]) => {
                make_procedure("lambda".into(), parameters, body, env).map(Step::Done)
            }
            (Some("define"), [Value::Symbol(name), exp]) => {
                env.define(name.clone(), self.eval(exp, env)?);
                Ok(Step::Done(Value::Unspecified))
            }
            (Some("define"), [Value::Pair(head), body @ ..])
                if let Some(name) = name_of(&head.car) =>
            {
                env.define(name.clone(), make_procedure(name, &head.cdr, body, env)?);
                Ok(Step::Done(Value::Unspecified))
            }
            (Some("let"), [Value::Symbol(name), bindings, body @ ..]) => {
                self.eval_let(Some(name), bindings, body, env)
            }
            (Some("let"), [bindings, body @ ..]) => self.eval_let(None, bindings, body, env),
            (Some("quote" | "if" | "load" | "lambda" | "define" | "let"), _) => {
                Err(malformed("a special form with all its parts, and no more", exp))
            }
            _ => {
                let procedure = self.eval(operator, env)?;
                let arguments = self.list_of_values(operands, env)?;
                self.apply(&procedure, arguments)
            }
        }
    }

    /// A call evaluates the body in the procedure's own environment, extended by a new frame.
    fn apply(&mut self, procedure: &Value, arguments: Vec<Value>) -> Result<Step> {
        match procedure {
            Value::Primitive((name, function)) => {
                function(&arguments).map(Step::Done).map_err(|cause| {
                    Error::InPrimitive(name, Value::list(&arguments).to_string(), cause.into())
                })
            }
            Value::Procedure(procedure) => {
                let Procedure { name, parameters, body, environment } = &**procedure;
                if arguments.len() != parameters.len() {
                    return Err(Error::Arity(name.to_string(), parameters.len(), arguments.len()));
                }
                self.eval_sequence(body, &environment.extend(parameters, arguments))
            }
            other => Err(Error::NotAProcedure(other.to_string())),
        }
    }

    fn list_of_values(&mut self, exps: &[Value], env: &Environment) -> Result<Vec<Value>> {
        exps.iter().map(|exp| self.eval(exp, env)).collect()
    }

    fn eval_sequence(&mut self, exps: &[Value], env: &Environment) -> Result<Step> {
        let [earlier @ .., last] = exps else { return Ok(Step::Done(Value::Unspecified)) };
        self.list_of_values(earlier, env)?;
        Ok(Step::Tail(last.clone(), env.clone()))
    }

    fn eval_cond(&mut self, clauses: &[Value], env: &Environment) -> Result<Step> {
        for clause in clauses {
            let parts = clause.items().unwrap_or_default();
            let [test, _, ..] = &parts[..] else {
                return Err(malformed("a clause, (test expression ...)", clause));
            };
            if name_of(test).as_deref() == Some("else") || self.eval(test, env)?.is_true() {
                return self.eval_sequence(&parts[1..], env);
            }
        }
        Ok(Step::Done(Value::Unspecified))
    }

    /// `and` goes on while the values are true, and `or` goes on while they are false.
    fn eval_while(&mut self, truth: bool, exps: &[Value], env: &Environment) -> Result<Step> {
        let [earlier @ .., last] = exps else { return Ok(Step::Done(Value::Boolean(truth))) };
        for exp in earlier {
            let value = self.eval(exp, env)?;
            if value.is_true() != truth {
                return Ok(Step::Done(value));
            }
        }
        Ok(Step::Tail(last.clone(), env.clone()))
    }

    /// A `let` makes a procedure and calls it (exercise 4.6). If the `let` has a name, the body
    /// can call that procedure again (exercise 4.8).
    fn eval_let(
        &mut self,
        name: Option<&Rc<str>>,
        bindings: &Value,
        body: &[Value],
        env: &Environment,
    ) -> Result<Step> {
        let misshapen = || malformed("a list of bindings, ((name value) ...)", bindings);
        let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
        for binding in bindings.items().ok_or_else(misshapen)? {
            let parts = binding.items().unwrap_or_default();
            let [parameter, exp] = &parts[..] else { return Err(misshapen()) };
            parameters.push(parameter.clone());
            arguments.push(self.eval(exp, env)?);
        }

        let env = env.extend(&[], Vec::new());
        let procedure = make_procedure("let".into(), &Value::list(&parameters), body, &env)?;
        if let Some(name) = name {
            env.define(name.clone(), procedure.clone());
        }
        self.apply(&procedure, arguments)
    }
}

fn make_procedure(name: Rc<str>, list: &Value, body: &[Value], env: &Environment) -> Result<Value> {
    let names = list.items().and_then(|items| items.iter().map(name_of).collect());
    let parameters = names.ok_or_else(|| malformed("a list of names", list))?;
    if body.is_empty() {
        return Err(malformed("a body after the parameters", list));
    }
    let procedure = Procedure { name, parameters, body: body.into(), environment: env.clone() };
    Ok(Value::Procedure(Rc::new(procedure)))
}

fn name_of(exp: &Value) -> Option<Rc<str>> {
    if let Value::Symbol(name) = exp { Some(name.clone()) } else { None }
}

fn malformed(expected: &'static str, found: &Value) -> Error {
    Error::Malformed(expected, found.to_string())
}

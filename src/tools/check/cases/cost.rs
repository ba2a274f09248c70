//! The process behind a value: how a call's steps, depth or space grow with its input.

use crate::fast::machine::Observer;
use crate::interpreter::Session;
use crate::language::expand::core::Lambda;
use crate::language::heap::{Forwarding, Value};
use crate::language::runtime::{self, Runtime};
use crate::language::source::{Result, thousands};
use crate::tools::exercises::description::{Growth, Measure, Order};

/// `call` is a list of a procedure and its arguments.
pub fn measure(session: &mut Session, measure: Measure, call: Value) -> Result<u64> {
    let parts: Vec<Value> = session.heap.cars(call).collect();
    let run = |session: &mut Session| {
        let held = session.hold(call);
        let result = session.apply(parts[0], &parts[1..]);
        session.release(held);
        result
    };
    if measure == Measure::Steps {
        let before = session.steps();
        run(session)?;
        return Ok(session.steps() - before);
    }

    let (result, gauge) = session.observing(Gauge::default(), run)?;
    result?;
    Ok(match measure {
        Measure::Depth => gauge.deepest,
        Measure::Space => gauge.deepest + gauge.most_cells - gauge.first_cells,
        Measure::Calls | Measure::Steps => gauge.calls,
    })
}

/// What is wrong with the costs of these calls, which are at the small size and the large one.
pub fn complaint(growth: &Growth, [small, large]: [u64; 2], calls: [String; 2]) -> Option<String> {
    let [(m, _), (n, _)] = growth.runs;
    let ratio = match growth.order {
        Order::Constant => 1.0,
        Order::Logarithmic => n.ln() / m.ln(),
        Order::Linear => n / m,
    };
    let allowed = match growth.measure {
        Measure::Depth => small as f64 * ratio + 2.0,
        _ => small as f64 * ratio * 1.6 + 20.0,
    };

    let (verb, unit, what) = match growth.measure {
        Measure::Steps | Measure::Calls => ("takes", "steps", "the steps"),
        Measure::Depth => ("has", "calls in progress at once", "the depth"),
        Measure::Space => ("holds", "pairs and calls at once", "the space"),
    };
    let ([small_call, large_call], [few, many]) = (calls, [small, large].map(thousands));
    let found = format!("{large_call} {verb} {many} {unit}, where {small_call} {verb} {few}");
    match (growth.measure, growth.order) {
        (Measure::Calls, _) if large <= small => {
            Some(format!("{found}: they do not grow, so something built in does the work"))
        }
        _ if large as f64 <= allowed => None,
        (Measure::Depth, Order::Constant) => {
            Some(format!("{found}: that is a recursive process, and an iterative one is asked for"))
        }
        (_, Order::Constant) => Some(format!("{found}: {what} should not grow")),
        (_, Order::Logarithmic) => {
            Some(format!("{found}: {what} should grow only logarithmically"))
        }
        (_, Order::Linear) => Some(format!("{found}: {what} should grow only linearly")),
    }
}

/// Follows the depth of calls, and now and then has the garbage collected, to see what is alive.
#[derive(Default)]
struct Gauge {
    depths: Vec<usize>,
    deepest: u64,
    calls: u64,
    next_sample: u64,
    has_collected: bool,
    first_cells: u64,
    most_cells: u64,
}

impl Observer for Gauge {
    fn entered(
        &mut self,
        runtime: &mut Runtime,
        _: &Lambda,
        _: &[Value],
        depth: usize,
    ) -> runtime::Result<()> {
        while self.depths.pop_if(|open| *open >= depth).is_some() {}
        self.depths.push(depth);
        self.deepest = self.deepest.max(self.depths.len() as u64);

        if std::mem::take(&mut self.has_collected) {
            let cells = runtime.heap.bytes() as u64 / 8;
            self.first_cells = if self.most_cells == 0 { cells } else { self.first_cells };
            self.most_cells = self.most_cells.max(cells);
        }
        self.calls += 1;
        if self.calls > self.next_sample {
            self.next_sample = self.calls + self.calls / 4;
            runtime.heap.collection_due = true;
        }
        Ok(())
    }

    fn leaving(&mut self, _: &mut Runtime, value: Value, depth: usize) -> runtime::Result<Value> {
        self.depths.pop_if(|open| *open == depth);
        Ok(value)
    }

    fn collected(&mut self, _: &Forwarding) {
        self.has_collected = true;
    }
}

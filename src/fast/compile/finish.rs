//! The last passes over a routine's instructions: labels to addresses, which registers are live,
//! and pairs of instructions that can be one.

use super::code::{Op, RETURN_ADDRESS, Register, RegisterSet, Site};

/// On entry each site's `live` holds just the registers that its instruction reads. The routine
/// will start at `address`.
pub fn finish(ops: &mut [Op], sites: &mut [Site], labels: &[usize], address: usize) {
    for target in ops.iter_mut().filter_map(Op::target) {
        *target = labels[*target as usize] as u32;
    }
    find_live_registers(ops, sites);
    for target in ops.iter_mut().filter_map(Op::target) {
        *target += address as u32;
    }

    for at in 1..ops.len() {
        let live_after = sites.get(at + 1).map(|next| next.live);
        let is_dead = |register: Register| live_after.is_some_and(|live| !live.contains(register));
        if let Some(fused) = fuse(ops[at - 1], ops[at], is_dead) {
            ops[at - 1] = fused;
        }
    }
}

/// The collector clears the other registers, so that a variable keeps a list alive only while
/// it may yet be used.
fn find_live_registers(ops: &mut [Op], sites: &mut [Site]) {
    // All jumps go forward but those to the start, so the second pass has all that it needs.
    for _ in 0..2 {
        for (at, op) in ops.iter_mut().enumerate().rev() {
            let next = op.falls_through().then_some(at + 1);
            let target = op.target().map(|target| *target as usize);
            let successors = next.into_iter().chain(target).filter_map(|at| sites.get(at));
            let after = successors.fold(RegisterSet::default(), |all, site| all.union(site.live));

            let needed = after.without(op.output()).with(RETURN_ADDRESS);
            sites[at].live = sites[at].live.union(needed);
        }
    }
}

/// `is_dead` says whether a register is not needed after the second instruction.
fn fuse(first: Op, second: Op, is_dead: impl Fn(Register) -> bool) -> Option<Op> {
    let feeds = |between: Register, input: Register, output: Register| {
        between == input && (between == output || is_dead(between))
    };
    Some(match (first, second) {
        (
            Op::Car { to: between, a } | Op::Cdr { to: between, a },
            Op::Car { to, a: input } | Op::Cdr { to, a: input },
        ) if feeds(between, input, to) => Op::TwoSelectors {
            to,
            a,
            first: matches!(first, Op::Cdr { .. }),
            second: matches!(second, Op::Cdr { .. }),
        },
        (Op::Subtract { to: between, a, b }, Op::Abs { to, a: input })
            if feeds(between, input, to) =>
        {
            Op::Distance { to, a, b }
        }
        _ => return None,
    })
}

//! The last passes over a routine's instructions: labels to addresses, which registers are live,
//! and pairs of instructions that can be one.

use crate::compile::code::{Op, Register, Site, only};

/// On entry each site's `live` holds just the registers that its instruction reads.
pub fn finish(ops: &mut [Op], sites: &mut [Site], labels: &[usize], address: usize) {
    ops.iter_mut()
        .filter_map(Op::target)
        .for_each(|target| *target = labels[*target as usize] as u32);
    find_live_registers(ops, sites);
    ops.iter_mut().filter_map(Op::target).for_each(|target| *target += address as u32);
    for at in 1..ops.len() {
        let is_dead = |register: Register| {
            only(register) != 0
                && sites.get(at + 1).is_some_and(|next| next.live & only(register) == 0)
        };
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
            let live_at = |at: usize| sites.get(at).map_or(0, |site| site.live);
            let after = if op.falls_through() { live_at(at + 1) } else { 0 };
            let after = after | op.target().map_or(0, |target| live_at(*target as usize));
            // Register 0 holds the return address.
            sites[at].live |= after & !op.output().map_or(0, only) | only(0);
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

//! An independent solver, to compare answers with.

use super::Rows;
use crate::tools::draw::board::Square;

pub fn squares(rows: &[usize]) -> Vec<Square> {
    rows.iter().copied().zip(1..).collect()
}

pub struct Search {
    /// They are sorted.
    pub solutions: Vec<Rows>,
    /// How many safe ways there are to fill 0 columns, 1 column, and so on.
    safe_boards: Vec<u64>,
}

impl Search {
    pub fn new(size: usize) -> Search {
        let mut search = Search { solutions: Vec::new(), safe_boards: vec![0; size + 1] };
        search.extend(size, &mut Vec::new(), [0; 3]);
        search
    }

    /// `threats` has a bit for each row of this column that is attacked: across, from above, from below.
    fn extend(&mut self, size: usize, rows: &mut Rows, threats: [u64; 3]) {
        self.safe_boards[rows.len()] += 1;
        if rows.len() == size {
            return self.solutions.push(rows.clone());
        }
        for row in (1..=size).filter(|row| threats.iter().all(|threat| threat >> row & 1 == 0)) {
            let [across, falling, rising] = threats.map(|threat| threat | 1 << row);
            rows.push(row);
            self.extend(size, rows, [across, falling << 1, rising >> 1]);
            rows.pop();
        }
    }

    /// How often the book's layout calls `safe?`, and how often exercise 2.43's does.
    pub fn safe_calls(&self) -> (u64, u64) {
        let size = self.safe_boards.len() - 1;
        let candidates = self.safe_boards[..size].iter().map(|boards| boards * size as u64);
        (
            candidates.clone().sum(),
            candidates.fold(0, |earlier: u64, here| {
                earlier.saturating_mul(size as u64).saturating_add(here)
            }),
        )
    }
}

//! Reads boards out of values, however a student has represented them.
//!
//! A reading must fit all the boards of one size. Which way round it takes rows and columns
//! cannot change a verdict, since turning or mirroring the solutions gives the same set.

use crate::language::heap::{Heap, Kind, Value};
use crate::tools::draw::board::{Board, Square};

/// Nobody draws or solves a larger board.
const MAX_SIZE: usize = 200;

type Raw = Vec<(i64, i64)>;

/// The elements of a list, a vector or a string; the tail of a dotted list counts as one.
fn sequence(heap: &Heap, value: Value) -> Option<Vec<Value>> {
    if let Some(Kind::Vector | Kind::String) = heap.kind(value) {
        return Some(heap.fields(value))
            .filter(|fields| fields.len() <= MAX_SIZE * MAX_SIZE)
            .map(Vec::from);
    }
    let mut items = Vec::new();
    let mut rest = value;
    while let Some([car, cdr]) = heap.pair(rest).filter(|_| items.len() <= MAX_SIZE * 2) {
        items.push(car);
        rest = cdr;
    }
    items.extend(Some(rest).filter(|&rest| rest != Value::NIL));
    (heap.pair(value).is_some() || value == Value::NIL).then_some(items)
}

/// The integers in one position, in order, and its tags.
fn numbers(heap: &Heap, position: Value) -> Option<(Vec<i64>, Vec<Value>)> {
    let (mut numbers, mut tags) = (Vec::new(), Vec::new());
    let mut pending = vec![position];
    for _ in 0..32 {
        let Some(part) = pending.pop() else { return Some((numbers, tags)) };
        match (heap.pair(part), heap.kind(part)) {
            (Some([car, cdr]), _) => pending.extend([cdr, car]),
            (_, Some(Kind::Vector)) => pending.extend(heap.fields(part).iter().take(32).rev()),
            (_, Some(Kind::Record)) => pending.extend(heap.fields(part)[1..].iter().take(32).rev()),
            _ if let Some(number) = part.as_small() => numbers.push(number.into()),
            _ if let Some(whole) =
                heap.float(part).filter(|x| x.fract() == 0.0 && x.abs() < 1e6) =>
            {
                numbers.push(whole as i64)
            }
            _ if part.is_pointer() => return None,
            _ => tags.extend(part.as_symbol().map(|_| part).or(part.as_char().map(|_| part))),
        }
    }
    None
}

/// One or two numbers for each queen. `size` lets an unused slot at either end be dropped.
fn positions(heap: &Heap, board: Value, size: Option<usize>) -> Option<Raw> {
    let mut queens = sequence(heap, board)?
        .into_iter()
        .map(|item| numbers(heap, item))
        .collect::<Option<Vec<_>>>()?;

    queens.retain(|(numbers, _)| !numbers.is_empty());
    // Words that differ from queen to queen are no tags. They may be what says where it stands.
    if queens.iter().any(|(_, tags)| *tags != queens[0].1) {
        return None;
    }
    let mut queens: Vec<Vec<i64>> = queens.into_iter().map(|(numbers, _)| numbers).collect();
    if size.is_some_and(|size| queens.len() == size + 1) {
        let is_unused = |&at: &usize| queens[at].iter().all(|&number| number <= 0);
        queens.remove([0, queens.len() - 1].into_iter().find(is_unused)?);
    }

    let width = queens.first().map_or(1, Vec::len);
    let square = |(numbers, column): (Vec<i64>, i64)| match numbers[..] {
        [row] if width == 1 => Some((row, column)),
        [row, column] if width == 2 => Some((row, column)),
        _ => None,
    };
    queens.into_iter().zip(1..).map(square).collect()
}

/// A square table, in rows or flat, of one mark for a queen and another for none.
fn matrix(heap: &Heap, board: Value, size: Option<usize>) -> Option<(usize, Raw)> {
    let items = sequence(heap, board)?;
    let rows: Option<Vec<Vec<Value>>> = items
        .iter()
        .take(MAX_SIZE)
        .map(|&row| sequence(heap, row).filter(|row| row.len() == items.len()))
        .collect();

    let cells = rows.map_or(items, |rows| rows.concat());
    let side = size.unwrap_or(cells.len().isqrt());
    let same = |a: Value, b: Value| {
        a == b || heap.string(a).is_some_and(|text| Some(text) == heap.string(b))
    };
    let is_blank = |cell: Value| [Value::ZERO, Value::FALSE, Value::NIL].contains(&cell);

    let commonest = || {
        cells
            .iter()
            .take(3)
            .copied()
            .max_by_key(|&mark| cells.iter().filter(|&&cell| same(cell, mark)).count())
            .filter(|_| side > 2)
    };

    let blank = cells.iter().copied().find(|&cell| is_blank(cell)).or_else(commonest);
    let marked: Vec<usize> =
        (0..cells.len()).filter(|&at| blank.is_none_or(|blank| !same(cells[at], blank))).collect();
    let is_atom = |cell: Value| !cell.is_pointer() || heap.kind(cell) == Some(Kind::String);
    let is_matrix = side > 0
        && cells.len() == side * side
        && marked.iter().all(|&at| is_atom(cells[at]) && same(cells[at], cells[marked[0]]));
    is_matrix.then(|| {
        (side, marked.iter().map(|at| ((at / side + 1) as i64, (at % side + 1) as i64)).collect())
    })
}

/// Counts from 1, puts the column second, and sorts by it. `None` if a queen is off the board.
fn normalise(mut boards: Vec<Raw>, size: usize) -> Option<Vec<Vec<Square>>> {
    // The column is the number that goes up or down by one along every board.
    let steps = |pick: fn(&(i64, i64)) -> i64| {
        boards
            .iter()
            .all(|board| board.windows(2).all(|two| pick(&two[0]).abs_diff(pick(&two[1])) == 1))
    };

    if steps(|queen| queen.0) && !steps(|queen| queen.1) {
        boards.iter_mut().flatten().for_each(|queen| *queen = (queen.1, queen.0));
    }
    let shift = boards.iter().flatten().fold((0, 0), |shift, queen| {
        (shift.0 | i64::from(queen.0 == 0), shift.1 | i64::from(queen.1 == 0))
    });
    let on_board =
        |number: i64| usize::try_from(number).ok().filter(|number| (1..=size).contains(number));

    let board = |queens: Raw| {
        let mut queens: Vec<Square> = queens
            .iter()
            .map(|queen| on_board(queen.0 + shift.0).zip(on_board(queen.1 + shift.1)))
            .collect::<Option<_>>()?;
        queens.sort_by_key(|&(row, column)| (column, row));
        Some(queens)
    };
    boards.into_iter().map(board).collect()
}

/// Every way to read all these values as boards with `size` queens on `size` rows.
pub fn readings(heap: &Heap, boards: &[Value], size: usize) -> Vec<Vec<Vec<Square>>> {
    let as_positions = boards.iter().map(|&board| positions(heap, board, Some(size))).collect();
    let as_matrices =
        boards.iter().map(|&board| Some(matrix(heap, board, Some(size))?.1)).collect();
    let is_full = |boards: &Vec<Raw>| boards.iter().all(|queens| queens.len() == size);
    [as_positions, as_matrices]
        .into_iter()
        .flat_map(|raw: Option<Vec<Raw>>| normalise(raw.filter(is_full)?, size))
        .collect()
}

/// Boards of any size, perhaps only partly filled.
pub fn for_drawing(heap: &Heap, boards: &[Value]) -> Option<Vec<Board>> {
    // The few numbers of a small board can look like a matrix, but not one with a queen a row.
    let as_matrix = |&board: &Value| {
        matrix(heap, board, None).filter(|(side, queens)| *side > 2 && queens.len() <= *side)
    };

    let (side, raw): (usize, Vec<Raw>) =
        match boards.iter().map(as_matrix).collect::<Option<Vec<(usize, Raw)>>>() {
            Some(matrices) => (
                matrices.iter().map(|(side, _)| *side).max().unwrap_or(0),
                matrices.into_iter().map(|(_, raw)| raw).collect(),
            ),
            None => (
                0,
                boards.iter().map(|&board| positions(heap, board, None)).collect::<Option<_>>()?,
            ),
        };

    let boards = normalise(raw, MAX_SIZE)?;
    let size = boards.iter().flatten().fold(side, |size, queen| size.max(queen.0).max(queen.1));
    Some(boards.into_iter().map(|queens| Board { size, queens, ..Board::default() }).collect())
}

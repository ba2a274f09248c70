//! The programs in `scheme/`.

use std::collections::HashSet;

use crate::common::run;

/// The value of an expression after some files.
fn value(files: &[&str], expression: &str) -> String {
    let ran = run(&[files, &["-e", expression]].concat());
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    ran.out.lines().last().unwrap().to_owned()
}

/// Reads a list of lists of rows, and checks that they are distinct solutions.
fn solutions(text: &str, size: usize) -> HashSet<Vec<usize>> {
    let rows: Vec<usize> =
        text.split(['(', ')', ' ']).filter_map(|word| word.parse().ok()).collect();
    for board in rows.chunks(size) {
        assert!(board.len() == size && board.iter().all(|row| (1..=size).contains(row)));
        for (a, b) in (0..size).flat_map(|b| (0..b).map(move |a| (a, b))) {
            assert!(board[a] != board[b] && board[a].abs_diff(board[b]) != b - a, "{board:?}");
        }
    }
    let distinct: HashSet<Vec<usize>> = rows.chunks(size).map(Vec::from).collect();
    assert_eq!(distinct.len() * size, rows.len());
    distinct
}

const QUEENS: &str = "scheme/queens.scm";
const ROWS_AT_8: &str = "(map (lambda (board) (map position-row board)) (queens 8))";

#[test]
fn there_are_92_solutions() {
    assert_eq!(value(&[QUEENS], "(length (queens 8))"), "92");
    assert_eq!(solutions(&value(&[QUEENS], ROWS_AT_8), 8).len(), 92);
}

#[test]
fn the_counts_up_to_10() {
    let counts =
        value(&[QUEENS], "(map (lambda (n) (length (queens n))) (enumerate-interval 0 10))");
    assert_eq!(counts, "(1 1 0 0 2 10 4 40 92 352 724)");
}

#[test]
fn every_other_safe_gives_the_same_boards() {
    let (boards, others) = (value(&[QUEENS], ROWS_AT_8), std::fs::read_dir("scheme/safe").unwrap());
    let mut count = 0;
    for other in others.map(|entry| entry.unwrap().path()) {
        // If the file did not replace this one, no board would be safe.
        let load = format!("(define (safe? k positions) #f) (load {other:?}) {ROWS_AT_8}");
        assert_eq!(value(&[QUEENS], &load), boards, "{other:?}");
        count += 1;
    }
    assert!(count >= 4);
}

#[test]
fn the_variants_find_the_same_solutions() {
    for variant in ["rows-only", "permutations", "backtracking"] {
        assert_eq!(
            solutions(&value(&[&format!("scheme/variants/{variant}.scm")], "(queens 8)"), 8).len(),
            92
        );
    }
    assert_eq!(
        solutions(&value(&["scheme/variants/interchanged.scm"], &ROWS_AT_8.replace('8', "6")), 6)
            .len(),
        4
    );
    assert_eq!(
        value(&["scheme/variants/backtracking.scm"], "(map first-solution '(8 3))"),
        "((1 5 8 6 3 7 2 4) #f)"
    );
    assert_eq!(
        value(
            &["scheme/variants/fundamental.scm"],
            "(map length (map fundamental-queens '(8 6 9)))"
        ),
        "(12 1 46)"
    );
}

#[test]
fn other_rules_have_their_known_counts() {
    let counts = |rule: &str, count: &str, sizes: &str| {
        let each = format!("(map (lambda (n) {count}) '({sizes}))");
        value(&[QUEENS, &format!("scheme/rules/{rule}.scm")], &each)
    };
    let count = "(length (queens n))";
    assert_eq!(counts("rooks", count, "1 2 3 4 5 6"), "(1 2 6 24 120 720)");
    assert_eq!(counts("knights", count, "1 2 3 4 5 6 7 8 9 10 11"), "(1 0 0 0 0 0 0 0 0 4 44)");
    assert_eq!(counts("torus", count, "1 4 5 6 7"), "(1 0 10 0 28)");
    let on_its_own_torus = format!("(set! safe? (on-a-torus n)) {count}");
    assert_eq!(counts("torus", &on_its_own_torus, "5 6 7"), "(10 0 28)");
}

//! Whatever has been entered, the saved forms make the same state in a new interpreter,
//! and no tool of the REPL changes that state.

use proptest::prelude::*;
use proptest::sample::select;

use super::{USUAL, enter, outcome, seeded, session, workspace};
use sicp_run::internals::front::repl::journal::Selection;

const START: &str = "(define a 1) (define b 2) (define p (list 1 2)) (define q (list 3))
    (define (f) a) (define (g) 0) (define-syntax-rule (m) 0)
    (define (counter) (let ((n 0)) (lambda () (set! n (+ n 1)) n))) (define c (counter))
    (define (roll) (set! b (+ b 1)) (random 1000)) (define (constant) '(1))
    (define-syntax-rule (name x value) (define x value))
    (define port (open-output-string)) (define promise (delay a))";

/// V is a variable that holds a number, and E an expression that gives one.
const ENTRIES: &[&str] = &[
    "(define V E)",
    "(define V E)",
    "(set! V E)",
    "E",
    "(begin (define V E) (define b E))",
    "(name V E)",
    "(define (g) E)",
    "(define (f) (+ 1 a (m)))",
    "(define-syntax-rule (m) (+ b 5))",
    "(define-syntax-rule (m) 7)",
    "(begin (define-syntax-rule (m) 9))",
    "(set-car! p E)",
    "(define q p)",
    "(define p (list E E))",
    "(set-cdr! q p)",
    "(put 'k 'V E)",
    "(define c (counter))",
    "(begin (set! V E) (car 0))",
    "(define V (begin (c) (car 0)))",
    "(define V (random 1000))",
    "(define V (roll))",
    "(roll)",
    "(define V (amb 1 2 3))",
    "try-again",
    "(let ((x (amb 1 2))) (require (> x 5)) x)",
    "(set-car! (constant) E)",
    "(define-values (a b) (values b E))",
    "(eval '(define V E))",
    "(eval '(put 'k 'V E))",
    "(eval '(define-syntax-rule (m) 8))",
    "(define (length V) (if))",
    "(define m (car 0))",
    "(set-cdr! q (list 1 2))",
    "(display E port)",
    "(define promise (delay (+ a E)))",
    "(force promise)",
    "(fluid-let ((V E)) (c) (car 0))",
    "(dynamic-wind c (lambda () (set! V E) (car 0)) c)",
    "(begin (define V E) (car 0))",
];

/// No file can do what these do.
const LOST: &[&str] = &[
    "(define g (let ((k (random 9))) (lambda () k)))",
    "(define new (let ((k (random 9))) (lambda () k)))",
    "(set-cdr! q (list (random 9)))",
    "(begin (define-syntax-rule (other x) 0) (define V (random 9)))",
];
const NEEDING_THOSE: &[&str] =
    &["(define V (new))", "(set! V (cadr q))", "(define (h) (other (if)))", "(define r new)"];
const EXPRESSIONS: &[&str] =
    &["3", "(+ a b)", "(f)", "(c)", "(m)", "(car q)", "(or (get 'k 'a) 0)", "(* 1.5 b)"];

const STATE: &str = "(list (length p) a b p q (eq? p q) (eq? (cdr q) p) (f) (g) (m) (c) (constant) 
    (get 'k 'a) (get 'k 'b) (get-output-string port) (force promise))";

fn entries() -> impl Strategy<Value = String> {
    (select(ENTRIES), select(&["a", "b"][..]), select(EXPRESSIONS)).prop_map(
        |(entry, variable, expression)| entry.replace('V', variable).replace('E', expression),
    )
}

#[test]
fn the_tools_change_no_later_result() {
    let tools = [
        ",steps (c)",
        ",steps (random 1000)",
        ",steps (eval '(define a 9))",
        ",steps (stream-cdr s)",
        ",steps (amb 4 5)",
        ",explain 3",
        ",compare 3",
        ",check",
    ];
    // Running this `safe?` changes a variable, a list and the random numbers to come.
    let start = format!(
        "{START} (define s (cons-stream 0 (cons-stream (c) '())))
         (define empty-board '()) (define (adjoin-position row k rest) (cons row rest))
         (define (safe? k board) (roll) (set-car! p k) (not (memv (car board) (cdr board))))"
    );
    let check = |steps: Vec<(String, &str)>| {
        let [mut plain, mut with_tools] = [workspace(), workspace()];
        let ending = [(STATE.to_owned(), ",check"), ("(random 1000)".into(), ",check")];
        for (entry, tool) in [(start.clone(), ",compare 3")].into_iter().chain(steps).chain(ending)
        {
            let placeless = |said: String| said.split("<entry").next().map(String::from);
            let said = placeless(enter(&mut with_tools, &entry));
            prop_assert_eq!(said, placeless(enter(&mut plain, &entry)), "{}", entry);
            enter(&mut with_tools, tool);
        }
        Ok(())
    };
    seeded(30)
        .run(&prop::collection::vec((entries(), select(tools.to_vec())), 1..8), check)
        .unwrap();
}

#[test]
fn a_saved_file_loads_to_its_end_whatever_was_lost() {
    let awkward = select([LOST, NEEDING_THOSE].concat()).prop_map(|it| it.replace('V', "a"));
    let check = |entries: Vec<String>| {
        let mut repl = workspace();
        let entries = entries.iter().map(String::as_str);
        for entry in [START].into_iter().chain(entries).chain(["(define (last) 'end)"]) {
            enter(&mut repl, entry);
        }
        let saved = repl.overseer.journal.saved(&mut repl.session, "".as_ref(), Selection::All);
        let file = saved.forms.join("\n") + "(last)";
        prop_assert_eq!(outcome(&mut session(USUAL).0, &file), "end", "{}", file);
        Ok(())
    };
    seeded(150).run(&prop::collection::vec(prop_oneof![awkward, entries()], 1..10), check).unwrap();
}

#[test]
fn the_last_row_of_compare_is_the_present() {
    let start = "(define empty-board '()) (define (adjoin-position row k rest) (cons row rest))
        (define low 1) (define table (make-equal-hash-table)) (define box (list 1))
        (define-syntax-rule (least) 1) (put 'row 'least 1)
        (define (above limit) (lambda (k board) (>= (car board) (limit))))
        (define (safe? k board) #t)";
    let entries = [
        "(define safe? (above (let ((n N)) (lambda () n))))",
        "(define safe? (above (lambda () low)))",
        "(define safe? (above (lambda () (least))))",
        "(define safe? (above (lambda () (car box))))",
        "(define safe? (above (lambda () (get 'row 'least))))",
        "(define safe? (above (lambda () (hash-table-ref/default table 'row 1))))",
        "(define-syntax-rule (least) N)",
        "(set! low N)",
        "(set-car! box N)",
        "(put 'row 'least N)",
        "(hash-table-set! table 'row N)",
        "(eval '(set! low N) system-global-environment)",
        "(define safe? (car N))",
    ];
    let entry =
        (select(entries.to_vec()), 1..4u8).prop_map(|(it, n)| it.replace('N', &n.to_string()));
    let check = |entries: Vec<String>| {
        let mut repl = workspace();
        enter(&mut repl, start);
        let mut counts = vec!["27".to_owned()];
        for entry in &entries {
            enter(&mut repl, entry);
            let table = enter(&mut repl, ",compare 3");
            let now = format!(
                "(let () {} (length (queens 3)))",
                include_str!("../../scheme/queens.scm").split("\n\n").nth(2).unwrap()
            );
            counts.push(enter(&mut repl, &now).trim().into());
            let cell = |row: &str| {
                row.split("  ").filter(|it| !it.is_empty()).nth(1).map(|it| it.trim().to_owned())
            };
            let shown: Vec<String> = table.lines().skip(1).filter_map(cell).collect();
            prop_assert_eq!(shown.last(), counts.last(), "{}", table);
            prop_assert!(
                counts.iter().all(|count| shown.contains(count)),
                "{:?}\n{}",
                counts,
                table
            );
        }
        Ok(())
    };
    seeded(40).run(&prop::collection::vec(entry, 1..8), check).unwrap();
}

#[test]
fn the_saved_forms_make_the_same_state() {
    let check = |entries: Vec<String>| {
        let mut repl = workspace();
        for entry in [START].into_iter().chain(entries.iter().map(String::as_str)) {
            enter(&mut repl, entry);
        }
        let mut first = repl.session;
        let saved = repl.overseer.journal.saved(&mut first, "".as_ref(), Selection::All);
        prop_assert!(saved.lost.is_empty());

        let mut second = session(USUAL).0;
        second.runtime().seed(1);
        let file = saved.forms.join("\n");
        prop_assert!(!outcome(&mut second, &file).starts_with("error"), "{}", file);
        prop_assert_eq!(outcome(&mut second, STATE), outcome(&mut first, STATE), "{}", file);
        Ok(())
    };
    seeded(400).run(&prop::collection::vec(entries(), 1..12), check).unwrap();
}

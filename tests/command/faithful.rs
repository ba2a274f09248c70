//! A check judges the program that runs: what it says of a file is what running the file shows.
//!
//! `tests/exercises/filled.scm` has answers in the form of the stub, for the exercises whose other
//! answers are loose. A line `;; clause: ...` goes into the student's copy of the evaluator.

use regex_lite::Regex;
use serde_json::Value;

use crate::common::{Folder, assert_has};
use crate::descriptions::{Answer, answers, answers_in, descriptions, judged, results};
use crate::exercises::assert_verdicts;

const PLACE_FOR_A_CLAUSE: &str = ";; A new special form goes above this line.";

fn in_the_stubs_form() -> Vec<Answer> {
    let mut all = answers();
    all.retain(|answer| !answer.is_loose);
    let reports: Vec<String> = judged(&all, "0").into_iter().map(|it| it.2).collect();
    let mut order: Vec<(usize, usize)> = Vec::new();
    for (at, answer) in all.iter().enumerate() {
        order.push((all[..at].iter().filter(|it| it.exercise == answer.exercise).count(), at));
    }
    order.sort();

    // An answer under another name is given the stub's.
    let taken = Regex::new(r"`(\S+)` was taken for `\(?([^ )`]+)").unwrap();
    for ((_, at), report) in order.into_iter().zip(reports) {
        for names in taken.captures_iter(&report) {
            let word = Regex::new(&format!(r"([\s('])({})([\s)])", regex_lite::escape(&names[1])))
                .unwrap();
            all[at].text =
                word.replace_all(&all[at].text, format!("${{1}}{}${{3}}", &names[2])).into();
        }
    }
    all.extend(answers_in(include_str!("../exercises/filled.scm")));
    all
}

/// Writes the stub with the answer in the place of its blanks, and gives the file's name and the stub.
fn fill(folder: &Folder, stubs: &Folder, answer: &Answer) -> (String, String) {
    let name = format!("ex{}.scm", answer.exercise);
    let stub = stubs.read(&name);
    let mut answers = [answer.text.as_str()].into_iter();
    let filled = stub.split("\n\n").filter_map(|passage| {
        if passage.starts_with(";;;") || !passage.contains("<??>") {
            Some(passage)
        } else {
            answers.next()
        }
    });
    folder.write(&name, filled.collect::<Vec<_>>().join("\n\n").as_bytes());

    let clauses: String =
        answer.text.lines().filter_map(|it| it.strip_prefix(";; clause: ")).collect();
    for copy in Regex::new(r"section-[\d.]+scm").unwrap().find_iter(&stub) {
        let text = stubs.read(copy.as_str()).replace(PLACE_FOR_A_CLAUSE, &clauses);
        folder.write(copy.as_str(), text.as_bytes());
    }
    (name, stub)
}

fn all_stubs() -> Folder {
    let stubs = Folder::with(&[]);
    stubs.run(&["init", "--exercise", "all"]);
    stubs
}

/// Whether two values are printed alike, but for the later digits of a float and the order of a set.
fn is_like(got: &str, wanted: &str) -> bool {
    let words = |text: &str| {
        let mut all: Vec<String> = text.split(['(', ')', ' ', '\n']).map(String::from).collect();
        all.retain(|word| !word.is_empty() && word != ".");
        all
    };
    let number = |word: &str| match word.split_once('/') {
        Some((above, below)) => Some(above.parse::<f64>().ok()? / below.parse::<f64>().ok()?),
        None => word.parse().ok(),
    };
    let is_close = |a: &str, b: &str| {
        a == b || number(a).zip(number(b)).is_some_and(|(a, b)| (a - b).abs() <= b.abs() / 8.0)
    };
    let (mut got, wanted) = (words(got), words(wanted));
    wanted == ["#t"] && got != ["#f"]
        || got.len() == wanted.len()
            && wanted.iter().all(|word| {
                got.iter().position(|it| is_close(it, word)).map(|at| got.remove(at)).is_some()
            })
}

/// The calls that a stub shows, each with its value if the stub gives one.
fn examples(stub: &str) -> Vec<(String, Option<String>)> {
    let lines = stub.lines().filter_map(|line| line.strip_prefix(";;;"));
    let comment = lines.map(str::trim).collect::<Vec<_>>().join(" ");
    let example = Regex::new(r"For example, (\([^\[]*?\)) gives (.*?)\.  Replace").unwrap();
    let trial = Regex::new(r"and type:  (.*?)(?:  That gives (.*)\.)?$").unwrap();
    let found = [example, trial].into_iter().filter_map(|pattern| pattern.captures(&comment));
    found.map(|it| (it[1].into(), it.get(2).map(|value| value.as_str().into()))).collect()
}

/// Does some work on every answer, half of them on another thread, and gives the faults.
fn faults(answers: &[Answer], fault: impl Fn(&Answer) -> Option<String> + Sync) -> Vec<String> {
    let named = |it: &Answer| {
        Some(format!("{} {:.60?}: {}", it.exercise, &it.text[..it.text.len().min(60)], fault(it)?))
    };
    let (first, second) = answers.split_at(answers.len() / 2);
    std::thread::scope(|scope| {
        let other = scope.spawn(|| second.iter().filter_map(named).collect::<Vec<_>>());
        first
            .iter()
            .filter_map(named)
            .collect::<Vec<_>>()
            .into_iter()
            .chain(other.join().unwrap())
            .collect()
    })
}

#[test]
fn a_filled_stub_does_what_its_report_says() {
    let (stubs, all) = (all_stubs(), in_the_stubs_form());
    let lacking: Vec<String> = descriptions().into_iter().map(|it| it.0).collect();
    let lacking = Vec::from_iter(
        lacking.iter().filter(|number| all.iter().all(|it| it.exercise != **number)),
    );
    let call = Regex::new(r"^(\([^\[]*\)) gave (.*), but should give").unwrap();
    let calls = std::sync::atomic::AtomicUsize::new(0);

    let faults = faults(&all, |answer| {
        let folder = Folder::with(&[]);
        let (name, stub) = fill(&folder, &stubs, answer);
        let result: Value = results(&folder, &["--exercise", &answer.exercise, &name]).remove(0);
        let gives = |call: &str| {
            let ran = folder.pipe(&["-i", &name], &format!("(display \"\\nvalue:\\n\")\n{call}\n"));
            let value = ran.out.rsplit("value:\n").next().unwrap().trim().to_string();
            if ran.err.is_empty() { value } else { format!("{value} {}", ran.err) }
        };
        if answer.says.is_some() {
            // The call that a report shows gives the value that it shows.
            let shown = call.captures(result["message"].as_str().unwrap())?;
            calls.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
            let (got, said) = (gives(&shown[1]), shown[2].replace("no value", ""));
            let is_by_chance = answer.text.contains("random");
            return (got != said && !(is_by_chance && is_like(&got, &said)))
                .then(|| format!("{got}, for {result}"));
        }

        // A right answer runs, gives what the stub says, and is correct with no note.
        let ran = folder.run(&[&name]);
        if result["verdict"] != "correct"
            || result["notes"] != Value::Array(Vec::new())
            || ran.status != 0
        {
            return Some(format!("{} {} {}", result["message"], result["notes"], ran.err));
        }
        examples(&stub).into_iter().find_map(|(call, wanted)| {
            let got = gives(&call);
            let is_fine = wanted.map_or(!got.contains("error"), |wanted| is_like(&got, &wanted));
            (!is_fine).then(|| format!("{call} gave {got}"))
        })
    });
    assert!(
        faults.is_empty() && lacking.is_empty(),
        "{}\nno answer fits: {lacking:?}",
        faults.join("\n")
    );
    assert!(calls.into_inner() > 60);
}

#[test]
fn each_stub_of_chapters_4_and_5_says_how_to_try_it() {
    let stubs = all_stubs();
    for (number, _) in descriptions().iter().filter(|it| it.0.as_str() >= "4") {
        assert_has(&stubs.read(&format!("ex{number}.scm")), &["To try it"]);
    }
}

#[test]
fn the_students_own_evaluator_is_what_is_judged() {
    let stubs = all_stubs();
    let right = "(define (let->combination e) (cons (make-lambda (map car (cadr e)) (cddr e)) (map cadr (cadr e))))";
    for (clause, verdict, words) in [
        ("", "incomplete", "no clause for `let`"),
        ("((tagged-list? exp 'lett) (eval (let->combination exp) env))", "incomplete", "no clause"),
        ("((lett? exp) (eval (let->combination exp) env))", "error", "`lett?` is not defined"),
        (
            "((tagged-list? exp 'let) (let->combination exp))",
            "wrong",
            "turns it into ((lambda (x) x) 1)",
        ),
        ("((tagged-list? exp 'let) (eval (cond->if exp) env))", "wrong", "running (let ((x 1)) x)"),
    ] {
        let folder = Folder::with(&[]);
        let answer = &answers_in(&format!(";;; 4.6\n{right}\n;; clause: {clause}"))[0];
        let result = &results(&folder, &[&fill(&folder, &stubs, answer).0])[0];
        assert_eq!(result["verdict"], verdict, "{result}");
        assert_has(&result.to_string(), &[words]);
        assert!(!result.to_string().contains("show"), "{result}");
    }
}

#[test]
fn a_change_in_the_copy_of_a_section_is_the_answer() {
    let folder = Folder::with(&[]);
    folder.run(&["init", "--exercise", "5.15"]);
    let counting = "(define count 0)\n(define (advance-pc pc) (set! count (+ count 1)) (set-contents! pc (cdr (get-contents pc))))";
    let section = folder.read("section-5.2.scm").replace(
        "((eq? message 'stack) stack)",
        "((eq? message 'stack) stack) ((eq? message 'instruction-count) (display count) (set! count 0))",
    );
    let jumping = "(define plain-branch make-branch)\n(define (make-branch text machine labels flag pc)\n\
        (let ((run (plain-branch text machine labels flag pc)))\n\
        (lambda () (when (get-contents flag) (set! count (+ count 1))) (run))))";
    let fresh = "(define plain-make make-machine) (define (make-machine a b c) (set! count 0) (plain-make a b c))";
    folder.write("section-5.2.scm", [&*section, counting, jumping, fresh].join("\n").as_bytes());
    folder.write("ex5.15.scm", b"(load \"section-5.2.scm\")");
    let result = &results(&folder, &["ex5.15.scm"])[0];
    assert_eq!(result["verdict"], "correct", "{result}");
}

#[test]
fn the_predefined_procedure_may_not_do_the_work() {
    assert_verdicts(&[
        ("2.17", "(define old last-pair) (define (last-pair l) (old l))", "wrong", "predefined"),
        ("2.18", "(define reverse reverse)", "wrong", "the predefined `reverse` does the work"),
        ("2.18", "(define (my-reverse l) (reverse l))", "unclear", "predefined"),
        (
            "2.18",
            "(define (reverse l) ((access reverse system-global-environment) l))",
            "wrong",
            "predefined",
        ),
        ("3.55", "(define (my-partial-sums s) (partial-sums s))", "unclear", "predefined"),
        (
            "2.54",
            "(define (same? a b) (if (and (pair? a) (pair? b)) (and (same? (car a) (car b)) (same? (cdr a) (cdr b))) (eqv? a b)))",
            "correct",
            "`same?`",
        ),
    ]);
    let typed = "(define old last-pair)\n(define (last-pair l) (old l))\n,check 2.17\n";
    assert_has(&Folder::with(&[]).pipe(&[], typed).out, &["the predefined `last-pair`"]);
}

#[test]
fn a_failure_is_unclear_under_any_other_name_or_interface() {
    let horner = "(define (horner-eval x terms)";
    assert_verdicts(&[
        ("2.17", "(define (last-pair? l) (null? (cdr l)))", "unclear", "`(last-pair items)`"),
        ("3.30", "(define (ripple-carry a b s c) (if a b s c))", "unclear", "cannot be run"),
        (
            "3.23",
            "(define (make-deque) (lambda (m) (case m ((empty-deque?) #t))))",
            "unclear",
            "as a message",
        ),
        (
            "4.6",
            "(define (let->combination e) (cons (make-lambda (map car (cadr e)) (cddr e)) (map cdr (cadr e))))",
            "wrong",
            "turns it into",
        ),
        (
            "3.79",
            "(define (solve-2nd f dt y0 dy0) (define y (integral dy y0 dt)) (define dy (integral y dy0 dt)) y)",
            "error",
            "`dy`",
        ),
        (
            "2.34",
            &format!(
                "{horner} (define accumulated 0) (if (null? terms) accumulated (+ (car terms) (* x (horner-eval x (cdr terms))))))"
            ),
            "wrong",
            "with `accumulate`",
        ),
        (
            "2.34",
            &format!(
                "{horner} (define (go f l) (if (null? l) 0 (f (car l) (go f (cdr l))))) (go (lambda (a b) (+ a (* x b))) terms))"
            ),
            "unclear",
            "whether `go`",
        ),
    ]);
}

#[test]
fn a_later_part_is_left_out_only_where_the_exercise_has_parts() {
    let text = "(define (twice n) (+ n n))\n;; b.\n(define (twice n) n)";
    let description = include_str!("../files/version-4.scm");
    for (description, verdict) in
        [(description, "correct"), (&description.replace("(parts)", ""), "wrong")]
    {
        let folder = Folder::with(&[("own.scm", description), ("a.scm", text)]);
        assert_eq!(results(&folder, &["--exercise", "own.scm", "a.scm"])[0]["verdict"], verdict);
    }
    let [right, wrong] =
        [include_str!("../../docs/examples/with-abs.scm"), "(define (safe? k board) #t)"];
    let folder = Folder::with(&[("ex2.42.scm", &format!("{right}\n;; c: the column\n{wrong}"))]);
    assert_eq!(results(&folder, &["ex2.42.scm"])[0]["verdict"], "wrong");
}

#[test]
fn a_passage_that_cannot_be_read_fails_only_its_own_exercise() {
    let text = ";; Exercise 2.17\n(define (last-pair l) (list (last l)))\n(display (last-pair '(é))\n\n\
                ;; Exercise 2.18\n(define (reverse l) (fold cons '() l))\n";
    let all = results(&Folder::with(&[("notes.scm", text)]), &["--exercise", "2.17,2.18", "."]);
    assert_has(&all[0].to_string(), &["\"error\"", "notes.scm:3"]);
    assert_has(&all[1].to_string(), &["\"correct\"", "as a whole cannot be read"]);
}

#[test]
fn what_is_supplied_comes_with_the_line_that_loads_it() {
    let gate = "(define (or-gate a b out) (define (f) (after-delay or-gate-delay (lambda () (set-signal! out (max (get-signal a) (get-signal b)))))) (add-action! a f) (add-action! b f))";
    assert_verdicts(&[
        ("3.28", gate, "correct", "start it with (load-section \\\"3.3.4\\\")"),
        (
            "4.62",
            "(rule (last-pair (?x) (?x))) (rule (last-pair (?a . ?b) ?c) (last-pair ?b ?c))",
            "correct",
            "add-rules!",
        ),
    ]);
}

#[test]
fn each_of_several_files_is_checked_for_its_own_exercise() {
    let folder = Folder::with(&[
        ("ex2.17.scm", "(define (last-pair l) (list (last l)))"),
        ("ex2.18.scm", "(define (reverse l) (fold cons '() l))"),
    ]);
    assert_eq!(folder.run(&["check", "ex2.17.scm", "ex2.18.scm"]).status, 0);
}

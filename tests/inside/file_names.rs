//! Which exercise a file is for, by its name and by its headings.

use sicp_run::internals::tools::check::submission::file_names::numbers;
use sicp_run::internals::tools::check::submission::headings::headings;

#[test]
fn numbers_are_found_however_they_are_spelled() {
    let found =
        |path: &str| numbers(path.as_ref()).iter().map(|it| format!("{it} ")).collect::<String>();
    for path in [
        "2.17.scm",
        "2-17.rkt",
        "ex02_17.ss",
        "ex217.scm",
        "2.17-last-pair.scm",
        "ch2/17.scm",
        "2.17/main.scm",
        "name_123_456_2.17.rkt",
        "sicp/2.2/e2.17b.scm",
        "2.17.1.scm",
        "chapter2/17/solution2.scm",
        "ex2.17/try-2nd.scm",
        "2/2.2/ex17b.scm",
        "2.17-2.19/17.scm",
        "ex2.17-2.scm",
        "hw1-2.17.scm",
        "ln2_2.17.scm",
        "ex2.17",
        "2.17.rkt~",
    ] {
        assert_eq!(found(path), "2.17 ", "{path}");
    }
    assert_eq!([found("2.17-2.19.scm"), found("2_17_19.scm")], ["2.17 2.18 2.19 "; 2]);
    assert_eq!(found("2-34-to-36.scm"), "2.34 2.35 2.36 ");
    assert_eq!([found("ex1.3-1.scm"), found("ch1/3/main.scm")], ["1.3 "; 2]);
    for path in [
        "2.2.3.scm",
        "notes-2-2-3.scm",
        "week2/17.scm",
        "ch3/table-1d.scm",
        "sec-2.4.scm",
        "2.2/util.scm",
        "ch2/ch2.scm",
        "17.scm",
        "2.02.03.scm",
        "hw3-1.scm",
        "Homework 3_2.rkt",
        "CS301 homework.pdf",
        "Scan 2027-01-04.pdf",
        "name_123_456.rkt",
    ] {
        assert_eq!(found(path), "", "{path}");
    }
}

#[test]
fn headings_are_told_from_other_comments() {
    let found = |text: &str| {
        let numbers = headings(text).into_iter().flat_map(|heading| heading.numbers);
        numbers.map(|it| format!("{it} ")).collect::<String>()
    };
    for text in [
        "; Exercise 2.3",
        ";;; exer 2.3",
        "(f)\n\n;;; 2.3",
        "; SICP exercise 2.3b: rectangles",
        "#| Solution for exercise 2_3. |#",
        "; -----\n;; * Ex. 2.3\n; -----",
        "; by me\n; Exercise 2.3",
        ";; 練習 2.3",
    ] {
        assert_eq!(found(text), "2.3 ", "{text}");
    }
    for text in [
        ";;;SECTION 4.1",
        ";; from 2.3",
        "; Figure 2.25",
        ";(load \"2.3.rkt\")",
        "(f) ; 2.25",
        "(f)\n; 2.25",
        "; 1.4142",
        ";; 2.2 Hierarchical data",
        ";; 2.2.3",
        "; as we did in\n; exercise 2.40.",
        "\"\n; Exercise 2.3\"",
    ] {
        assert_eq!(found(text), "", "{text}");
    }
}

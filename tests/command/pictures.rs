//! Drawings as SVG, and from the REPL.

use crate::common::{Folder, assert_has, run};

#[test]
fn boards_as_svg_have_their_queens() {
    let folder = Folder::with(&[]);
    folder.run(&["-e", "(draw-boards '((2 4 1 3) (3 1 4 2)) \"two.svg\")"]);
    let svg = folder.read("two.svg");
    assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>\n"));
    assert_eq!(svg.matches("translate(").count(), 8);
}

#[test]
fn environments_as_svg_have_their_frames() {
    let folder = Folder::with(&[("p.scm", "(define (f n) (lambda () n)) (define g (f '<b>))")]);
    assert_eq!(folder.run(&["env", "p.scm", "--svg", "env.svg"]).out, "");
    assert_has(&folder.read("env.svg"), &[">global<", ">E1<", ">n: &lt;b&gt;<", ">parameters: n<"]);
}

#[test]
fn the_pairs_command_draws_what_draw_pairs_does() {
    let drawn = Folder::with(&[]).pipe(&[], ",pairs (cons 'a\n '(b))\n").out;
    assert_has(&drawn, &["│ ● │ ●─┼───▶│ ● │ ╱ │", "  a            b"]);
    assert_eq!(drawn, run(&["-e", "(draw-pairs '(a b))"]).out);
}

#[test]
fn a_diagram_has_the_frames_of_every_way_to_it() {
    let program = "(define stored (list (lambda () (draw-env))))
                   (define (call thunk) (list (thunk)))
                   (define (outer n) (list (call (car stored))))";
    assert_has(&run(&["-e", program, "-e", "(outer 7)"]).out, &["n: 7", "thunk:"]);
}

#[test]
fn a_diagram_that_is_only_mentioned_costs_no_speed() {
    let typed = "(define (show) (draw-env))\n(define (f x) (+ x 1))\n(f 1)\n(show)\n,code f\n";
    assert_has(&Folder::with(&[]).pipe(&[], typed).out, &["AddTo"]);
}

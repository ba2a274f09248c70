//! Drawings as SVG, and from the REPL.

use crate::common::{Folder, assert_has, run};

#[test]
fn boards_as_svg_have_their_queens() {
    let folder = Folder::with(&[]);
    folder.run(&["-e", "(draw-boards '((2 4 1 3) (3 1 4 2)) \"two.svg\")"]);
    let svg = folder.read("two.svg");
    assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>\n"));
    assert_eq!(svg.matches("\"queen\"").count(), 8);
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

#[test]
fn boards_show_their_size_their_coordinates_and_an_attack() {
    assert_eq!(run(&["-e", "(draw-board '(1 2) 3)"]).out, "♛╲· ·\n· ♛ ·\n· · ·\n");
    assert_has(&run(&["-e", "(draw-board '(1 4) 3)"]).err, &["a size that holds the queens"]);

    let folder = Folder::with(&[]);
    folder.run(&["-e", "(draw-board '(1 2) 5 \"a.svg\") (draw-boards '() \"none.svg\")"]);
    assert_has(&folder.read("a.svg"), &["\"attack\"", ">5<"]);
    assert!(!folder.read("none.svg").contains("height=\"0\""));
}

#[test]
fn the_search_is_a_tree_of_every_candidate() {
    let folder = Folder::with(&[]);
    folder.run(&["explain", "--svg", "tree.svg"]);
    let svg = folder.read("tree.svg");
    assert_eq!(svg.matches("<g opacity").count(), 4 + 16 + 24 + 16);
    assert_eq!(svg.matches("\"attack\"").count(), 60 - (4 + 6 + 4 + 2));
    assert_has(&Folder::with(&[]).pipe(&[], ",explain 2\n").err, &["are not defined"]);
}

#[test]
fn what_variables_share_is_drawn_once() {
    let program = "(define y (list 'c)) (define z (cons 'a y)) (define alone (list 'd))\n";
    let drawn = run(&["-e", program, "-e", "(draw-shared y z)"]).out;
    assert_eq!(drawn.matches("┌───┬───┐").count(), 2);
    assert_eq!(Folder::with(&[]).pipe(&[], &format!("{program},pairs y z\n")).out, drawn);
    assert!(Folder::with(&[("p.scm", program)]).run(&["env", "p.scm"]).out.ends_with(&drawn));
}

#[test]
fn on_a_page_environments_go_across() {
    let folder = Folder::with(&[("p.scm", include_str!("../../docs/examples/accounts.scm"))]);
    let svg = folder.run(&["env", "p.scm", "--svg", "/dev/stdout"]).out;
    let size: Vec<f64> =
        svg.split('"').skip(3).step_by(2).take(2).map(|it| it.parse().unwrap()).collect();
    assert!(size[0] > 1.3 * size[1], "{size:?}");
}

#[test]
fn a_file_that_cannot_be_svg_is_refused_in_the_users_terms() {
    let folder = Folder::with(&[]);
    let error = folder.run(&["-e", "(paint wave \"w.PNG\")"]).err;
    assert_has(&error, &["`paint` cannot write w.PNG: drawings are SVG"]);
    assert!(!error.contains('%') && !folder.path("w.PNG").exists());
    assert_eq!(folder.run(&["explain", "--svg", "t.png"]).status, 2);
}

#[cfg(unix)]
#[test]
fn a_drawing_joins_the_output_that_has_been_redirected() {
    let folder = Folder::with(&[]);
    let program = "(display 'before) (draw-pairs 1 \"/dev/stdout\") (display 'after)";
    let file = std::fs::File::create(folder.path("out")).unwrap();
    crate::common::command(&folder.path(""), &["-e", program]).stdout(file).status().unwrap();
    assert_has(&folder.read("out"), &["before<svg", "</svg>\nafter"]);
}

#[test]
fn the_search_of_exercise_2_43_shows_its_repeated_work() {
    let folder = Folder::with(&[]);
    let slow = std::path::absolute("scheme/variants/interchanged.scm").unwrap();
    folder.run(&["explain", slow.to_str().unwrap(), "--svg", "slow.svg"]);
    folder.run(&["explain", "--svg", "usual.svg"]);
    assert_has(&folder.read("slow.svg"), &["×64", "×16", "×4", "624 calls of safe? for 60 boards"]);
    assert!(!folder.read("usual.svg").contains('×'));
}

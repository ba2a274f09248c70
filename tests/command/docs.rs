//! Runs the `console` examples in the README and `docs/`. `TRYCMD=overwrite` updates their output.

#[test]
fn examples_are_true() {
    let cases = trycmd::TestCases::new();
    cases
        .env("LC_ALL", "C.UTF-8")
        .env("TERM", "xterm")
        .env("COLUMNS", "80")
        .case("README.md")
        .case("docs/*.md");
}

#[test]
fn the_picture_is_what_paint_draws() {
    let folder = crate::common::Folder::with(&[]);
    folder.run(&["-e", "(paint (square-limit wave 4) \"square-limit.svg\")"]);
    assert!(
        folder.read("square-limit.svg")
            == std::fs::read_to_string("docs/square-limit.svg").unwrap()
    );
}

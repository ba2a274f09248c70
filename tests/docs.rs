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

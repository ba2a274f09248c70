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
fn the_pictures_are_what_is_drawn() {
    for (picture, arguments) in [
        ("square-limit", &["-e", "(paint (square-limit wave 4) \"out.svg\")"][..]),
        ("search", &["explain", "--svg", "out.svg"]),
        ("accounts", &["env", "accounts.scm", "--svg", "out.svg"]),
    ] {
        let folder = crate::common::Folder::with(&[(
            "accounts.scm",
            include_str!("../../docs/examples/accounts.scm"),
        )]);
        folder.run(arguments);
        let path = format!("docs/{picture}.svg");
        if std::env::var("TRYCMD").is_ok_and(|mode| mode == "overwrite") {
            std::fs::write(&path, folder.read("out.svg")).unwrap();
        }
        assert!(folder.read("out.svg") == std::fs::read_to_string(&path).unwrap(), "{path}");
    }
}

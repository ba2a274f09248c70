//! The catalogue behind `,help` is complete, loads, and is what `docs/procedures.md` lists.

use super::{USUAL, outcome, session};
use sicp_run::internals::interpreter::catalogue;
use sicp_run::internals::interpreter::effects;
use sicp_run::internals::language::runtime::{Effect, Outside};
use sicp_run::internals::language::source::Symbol;

#[test]
fn every_predefined_name_has_help_and_loads_on_its_own() {
    let catalogue = catalogue::all(&session(USUAL).0);
    for help in &catalogue {
        assert!(
            help.text.ends_with('.') && help.usage.contains(help.name),
            "{}: {} {}",
            help.name,
            help.usage,
            help.text
        );
        assert_eq!(
            catalogue.iter().filter(|other| other.name == help.name).count(),
            1,
            "{}",
            help.name
        );
        let mut session = session(USUAL).0;
        let result = outcome(&mut session, help.name);
        assert!(!result.starts_with("error") || result.contains("is a special form"), "{result}");
        let globals = &session.runtime().globals;
        let unbound = globals.ids().find(|&id| globals.get(id).is_none());
        assert_eq!(
            unbound.map(|id| globals.cell(id).name.to_string()),
            None,
            "{} uses it",
            help.name
        );
    }
}

#[test]
fn the_reference_page_is_current() {
    let catalogue = catalogue::all(&session(USUAL).0);
    let mut page = String::from(
        "# Predefined names\n\nThe same table answers `,help NAME` in the REPL. Any of these names may be redefined. `--bare` leaves out the\n\
         sections that are the book's. `TRYCMD=overwrite cargo test` writes this page.\n",
    );

    let mut topics: Vec<&str> = Vec::new();
    catalogue
        .iter()
        .for_each(|help| topics.extend(Some(help.topic).filter(|topic| !topics.contains(topic))));

    for topic in topics {
        page += &format!("\n## {topic}\n\n| Use | Meaning |\n|---|---|\n");
        let entries = catalogue.iter().filter(|help| help.topic == topic);
        page.extend(entries.map(|help| {
            format!(
                "| `{}` | {} |\n",
                help.usage,
                help.text.replace('*', "\\*").replace('~', "\\~")
            )
        }));
    }

    if std::env::var("TRYCMD").is_ok_and(|mode| mode == "overwrite") {
        std::fs::write("docs/procedures.md", &page).unwrap();
    }
    assert!(
        std::fs::read_to_string("docs/procedures.md").unwrap() == page,
        "run `TRYCMD=overwrite cargo test`"
    );
}

#[test]
fn a_predefined_name_has_the_effects_of_its_code() {
    let mut session = super::session(super::USUAL).0;
    let mut effects_of = |text: &str| {
        let name = text.trim_start_matches('(').split([' ', ')']).next().unwrap();
        super::outcome(&mut session, text);
        let effects = effects::of_names(&session, vec![Symbol::new(name)]);
        effects.into_iter().map(|(_, effect)| effect).collect::<Vec<_>>()
    };
    for name in ["set-car!", "vector-fill!", "hash-table-update!", "put", "(amb 1)", "gensym"] {
        assert!(effects_of(name).contains(&Effect::ChangesData), "{name}");
    }
    for name in ["map", "sort", "force", "get", "delete-duplicates", "make-hash", "vector-map"] {
        assert_eq!(effects_of(name), [], "{name}");
    }
    assert_eq!(effects_of("real-time"), [Effect::Reads(Outside::Clock)]);
    assert_eq!(effects_of("random-integer"), [Effect::Reads(Outside::Chance)]);
    assert!(effects_of("read-line").contains(&Effect::Reads(Outside::Input)));
    assert!(effects_of("displayln").contains(&Effect::Prints));
}

//! The REPL's commands for files: `,load`, `,reload`, `,restart` and `,save`.

use std::path::{Path, PathBuf};

use super::debugger::Break;
use super::journal::{Saved, Selection, TypedDefinition};
use super::{Repl, Response};
use crate::interpreter::Echo;
use crate::language::read::{Dialect, Namespace, Parser, header};
use crate::language::runtime::{FileError, Overwrite};
use crate::language::source::{Diagnostic, Result, SourceId, Symbol, counted, listed, printable};
use crate::tools::draw::cut;

pub fn load(repl: &mut Repl, file: &str) -> Result<Response> {
    let path = repl.existing_file(file)?;
    // Later files may need it in its first place. It has the last word too, so it runs twice.
    let mut files = repl.overseer.setting.files.borrow_mut();
    let mut is_first = true;
    files.retain(|other| *other != path || std::mem::take(&mut is_first));
    files.push(path.clone());
    files.dedup();
    drop(files);
    repl.session.run_file(&path, Echo::Never).and(Ok(Response::NOTHING))
}

pub fn reload(repl: &mut Repl, _: &str) -> Result<Response> {
    if repl.overseer.setting.files.borrow().is_empty() {
        return Err(Diagnostic::unplaced("no file has been loaded").with_help("use `,load FILE`"));
    }
    repl.session.forget_modules();
    repl.run_files().and(Ok(Response::NOTHING))
}

pub fn restart(repl: &mut Repl, files: &str) -> Result<Response> {
    repl.refuse_in_pause("restart")?;
    if !files.is_empty() {
        // The name of one file may have spaces in it.
        let each = |_| names_in(files).map(|name| repl.existing_file(name)).collect();
        let paths = repl.existing_file(files).map(|only| vec![only]).or_else(each)?;
        repl.overseer.setting.files.replace(paths);
    }
    repl.overseer.carried.take();
    repl.overseer.attempts.take();
    repl.replace_session()?;
    repl.run_files().and(Ok(Response::NOTHING))
}

/// The words of a text, where double quotes keep a name with spaces together.
fn names_in(text: &str) -> impl Iterator<Item = &str> {
    text.split('"').enumerate().flat_map(|(number, part)| match number % 2 {
        0 => part.split_whitespace().collect(),
        _ => vec![part],
    })
}

/// Starts afresh because a watched file has changed. The definitions that were typed are then made
/// again, unless the files now define those names.
pub fn refresh(repl: &mut Repl) -> Result<Response> {
    let (typed, others) = repl.overseer.journal.typed_definitions();
    repl.overseer.carried.borrow_mut().extend(typed);
    repl.overseer.attempts.borrow_mut().put_by(repl.session);
    repl.replace_session()?;
    let ran = repl.run_files();

    let is_in_files = |name: &Symbol| repl.session.defines(Namespace::USER, *name);
    let (replaced, wanted): (Vec<TypedDefinition>, _) =
        repl.overseer.carried.take().into_iter().partition(|it| it.names.iter().any(is_in_files));
    // One that fails may only need a part of the files that has not run, so it waits for next time.
    let (kept, failed): (Vec<TypedDefinition>, _) =
        wanted.into_iter().partition(|it| repl.define_again(it).is_ok());

    let mut said = String::new();
    for (what, definitions) in [
        ("kept what you typed for", &kept),
        ("the files replace what you typed for", &replaced),
        ("until the files change again, what you typed fails for", &failed),
    ] {
        let mut names: Vec<Symbol> = definitions.iter().flat_map(|it| it.names.clone()).collect();
        names.dedup();
        if !names.is_empty() {
            said += &format!("; {what} {}\n", cut(&listed(names), 200));
        }
    }
    if others > 0 {
        said += &format!("; not run again: {} that you typed\n", counted(others, "other form"));
    }
    repl.overseer.carried.replace(failed);
    Ok(match ran {
        Ok(()) => Response::Text(said),
        Err(error) => Response::TextThenError(said, error),
    })
}

impl Repl<'_> {
    fn path(&self, argument: &str) -> PathBuf {
        self.session.host.with_home(argument.trim_matches('"'))
    }

    /// Looks in the working folder, and then beside the files that are loaded.
    fn existing_file(&self, argument: &str) -> Result<PathBuf> {
        let path = self.path(argument);
        let folders = [PathBuf::new()].into_iter().chain(self.session.folders_of_files());
        let mut places = folders.map(|folder| folder.join(&path));
        places.find(|place| self.session.host.is_file(place)).ok_or_else(|| {
            Diagnostic::unplaced(format!("cannot load {}: {}", path.display(), FileError::Missing))
        })
    }

    fn run_files(&mut self) -> Result<()> {
        let files = self.overseer.setting.files.borrow().clone();
        for file in &files {
            let notice = format!("; running {}\n", printable(&file.display().to_string()));
            self.session.write_lines(&notice).map_err(|fault| self.session.report(&fault))?;
            self.session.run_file(file, Echo::Never)?;
        }
        Ok(())
    }

    fn define_again(&mut self, definition: &TypedDefinition) -> Result<()> {
        let forms = self.forms(&definition.text)?;
        self.session.quietly(|it| forms.iter().try_for_each(|form| it.evaluate(form).map(drop)))
    }

    fn replace_session(&mut self) -> Result<()> {
        let overseer = self.overseer;
        overseer.loaded_earlier.borrow_mut().extend(self.session.files_run().keys().cloned());
        let hooks = self.session.hooks.clone();
        *self.session = (overseer.setting.new_session)();
        self.session.hooks = hooks;
        overseer.journal.clear();
        overseer.attempts.borrow_mut().drop_the_oldest(self.session);

        // A condition's text belongs to the old interpreter, so it is read again.
        for Break { name, condition } in overseer.debugger.clear() {
            let text = condition.map(|it| it.to_string()).unwrap_or_default();
            let condition = self.forms(&text)?.pop();
            overseer.debugger.set_break(self.session, name, Some(Break { name, condition }))?;
        }
        Ok(())
    }

    fn has_loaded(&self, identity: &Path) -> bool {
        self.session.files_run().contains_key(identity)
            || self.overseer.loaded_earlier.borrow().contains(identity)
    }

    /// The text of a loaded file, if what has been typed can go at its end. Otherwise, why not.
    fn text_to_extend(
        &mut self,
        identity: &Path,
        bytes: Vec<u8>,
    ) -> std::result::Result<String, &'static str> {
        let files = self.overseer.setting.files.borrow();
        let mut is_it = |path: &PathBuf| {
            self.session.host_mut().read_file(path).is_ok_and(|(other, _)| other == identity)
        };
        if files.is_empty() || !files.iter().all(&mut is_it) {
            return Err("what you typed may need other files too");
        }
        if self.session.files_run().get(identity) != Some(&true) {
            return Err("it stops at an error, so nothing at its end would run");
        }
        String::from_utf8(bytes)
            .ok()
            .filter(|text| is_open_ended(text))
            .ok_or("it is not a plain list of forms in UTF-8, so nothing can be added at its end")
    }
}

fn is_open_ended(text: &str) -> bool {
    let text = text.trim_start_matches('\u{feff}');
    let forms = header(text, SourceId::default())
        .and_then(|(_, start)| Parser::new(text, SourceId::default(), start).all());
    forms.is_ok_and(|forms| !forms.iter().any(|form| form.starts_with("module")))
}

/// A file that the session has loaded is never replaced. What has been typed is added to it.
pub fn save(repl: &mut Repl, file: &str, overwrite: Overwrite) -> Result<Response> {
    let path = repl.path(file);
    let existing = repl.session.host.is_file(&path);
    let found = existing.then(|| repl.session.host_mut().read_file(&path).ok()).flatten();
    let Some((identity, bytes)) = found.filter(|(identity, _)| repl.has_loaded(identity)) else {
        let header = match repl.session.dialect {
            Dialect::Book => String::new(),
            other => format!("#lang {}\n\n", other.name()),
        };
        let (forms, lost) = write(repl, &path, header, Selection::All, overwrite)?;
        return Ok(Response::Text(format!("Saved {forms} to {file}\n{lost}")));
    };

    let text = repl.text_to_extend(&identity, bytes).map_err(|why| {
        Diagnostic::unplaced(format!("{file} has been loaded here, and {why}"))
            .with_help("save to a new file, which will have all your definitions")
    })?;
    if overwrite == Overwrite::No {
        return Err(Diagnostic::unplaced(format!("{file} already exists"))
            .with_help(format!("to add what you have typed at its end, use `,save! {file}`")));
    }
    let (forms, lost) = write(repl, &path, text, Selection::Typed, overwrite)?;
    repl.overseer.journal.mark_as_filed();
    Ok(Response::Text(format!("Added {forms} at the end of {file}\n{lost}")))
}

/// Writes `start`, and then some of the journal. Says how many forms that was, and which were lost.
fn write(
    repl: &mut Repl,
    path: &Path,
    start: String,
    selection: Selection,
    overwrite: Overwrite,
) -> Result<(String, String)> {
    let folder = path.parent().unwrap_or(path);
    let Saved { forms, lost } = repl.overseer.journal.saved(repl.session, folder, selection);
    let sources = &repl.session.sources;
    let lost = lost.iter().map(|(span, why)| (cut(sources.text(*span), 60), why));
    let lost: Vec<String> = lost.map(|(form, why)| format!("Not kept: {form} ({why})\n")).collect();

    let comments = lost.iter().map(|line| format!("; {line}"));
    let parts: Vec<String> = forms.iter().map(|form| format!("{form}\n")).chain(comments).collect();
    let gap = match selection {
        Selection::Typed if parts.is_empty() => "",
        Selection::Typed if start.ends_with('\n') => "\n",
        Selection::Typed => "\n\n",
        Selection::All => "",
    };
    let mut added = format!("{gap}{}", parts.join("\n"));
    if start.contains("\r\n") {
        added = added.replace('\n', "\r\n");
    }

    let file = path.display();
    match repl.session.host_mut().write_file(path, &(start + &added), overwrite) {
        Ok(()) => Ok((counted(forms.len(), "form"), lost.concat())),
        Err(FileError::Exists) => Err(Diagnostic::unplaced(format!("{file} already exists"))
            .with_help(format!("to replace it, use `,save! {file}`"))),
        Err(why) => Err(Diagnostic::unplaced(format!("cannot write {file}: {why}"))),
    }
}

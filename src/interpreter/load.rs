//! Running files: finding them, reading them whole, and evaluating their forms in order.

use std::path::{Path, PathBuf};

use super::namespaces::CALL_CC;
use super::{Echo, Session};
use crate::heap::Value;
use crate::read::{Dialect, Parser, Syntax, header};
use crate::runtime::FileError;
use crate::source::{Diagnostic, ErrorKind, Origin, Result, SourceId, Span, decode, deeper};

/// How deeply files may load one another. Only files that do so for ever come near it.
const MAX_LOAD_DEPTH: usize = 100;

pub(super) struct File {
    /// As it is shown to the user.
    pub path: PathBuf,
    pub identity: PathBuf,
    bytes: Vec<u8>,
}

fn cannot_load(path: &Path, why: impl std::fmt::Display, at: Option<Span>) -> Box<Diagnostic> {
    Diagnostic::new(ErrorKind::Runtime, format!("cannot load {}: {why}", path.display()), at)
}

impl Session {
    /// Runs a file that the user named. Its header chooses the dialect.
    pub fn run_file(&mut self, path: &Path, echo: Echo) -> Result<()> {
        let file = self.named_file(path)?;
        self.run(file, echo, None)
    }

    /// The same, but leaves it to the caller to evaluate the forms.
    #[cfg(feature = "playground")]
    pub fn forms_of_file(&mut self, path: &Path) -> Result<Vec<Syntax>> {
        let file = self.named_file(path)?;
        Ok(self.open(&file, None)?.1)
    }

    fn named_file(&mut self, path: &Path) -> Result<File> {
        let (identity, bytes) =
            self.runtime.host.read_file(path).map_err(|why| cannot_load(path, why, None))?;
        Ok(File { path: path.into(), identity, bytes })
    }

    /// Runs text that is in no file, and gives the last value.
    pub fn run_text(&mut self, name: &str, text: &str, echo: Echo) -> Result<Value> {
        let source = self.runtime.sources.add(name, text, Origin::Typed);
        let (dialect, forms) = self.read(source, false)?;
        self.runtime.dialect = dialect.unwrap_or(self.runtime.dialect);
        self.run_forms(&forms, echo)
    }

    /// `named_at` is the form that asks for the file, if one does.
    pub(super) fn run(&mut self, file: File, echo: Echo, named_at: Option<Span>) -> Result<()> {
        if self.loading.len() == MAX_LOAD_DEPTH {
            let error = cannot_load(
                &file.path,
                format!("files are loading each other, {MAX_LOAD_DEPTH} deep"),
                named_at,
            );
            return Err(error.with_help("a file must not load itself, or a file that loads it"));
        }

        let (dialect, forms) = self.open(&file, named_at)?;
        let shows_values = dialect.is_some_and(Dialect::shows_values);
        let echo = if shows_values && echo == Echo::Never { Echo::InPlace } else { echo };

        // The forms that are left could not be come back to after a pause.
        let pauses = std::mem::take(&mut self.runtime.ports.pauses_for_input);
        self.loading.push(file.identity);
        let result = deeper(|| self.run_forms(&forms, echo));
        self.loading.pop();
        self.runtime.ports.pauses_for_input = pauses;
        result.map(drop)
    }

    /// Reads a file, and does what comes before its first form.
    fn open(
        &mut self,
        file: &File,
        named_at: Option<Span>,
    ) -> Result<(Option<Dialect>, Vec<Syntax>)> {
        let decoded = decode(&file.bytes).map_err(|why| cannot_load(&file.path, why, named_at))?;
        // The text is kept, and its syntax takes many times as much for a while.
        let paid = self.runtime.heap.afford(decoded.text.len().saturating_mul(24));
        paid.and(self.runtime.heap.count_elsewhere(decoded.text.len()))
            .and(self.runtime.heap.meter.charge(decoded.text.len() / 8))
            .map_err(|stop| self.report(&stop.into()))?;

        let name = file.path.display().to_string();
        let source =
            self.runtime.sources.add(&name, &decoded.text, Origin::File(file.path.clone()));
        let (dialect, forms) = self.read(source, decoded.guessed)?;
        if let (Some(dialect), None) = (dialect, named_at) {
            self.runtime.dialect = dialect;
        }

        if dialect.is_some() {
            self.define_macros_ahead(&forms);
        }
        Ok((dialect, forms))
    }

    /// In a module, a macro holds above its definition too. One that is malformed is reported in
    /// its turn.
    fn define_macros_ahead(&mut self, forms: &[Syntax]) {
        let names: Vec<_> = forms.iter().filter_map(Syntax::defined_name).collect();
        for form in forms {
            let is_its_name = |name: &&_| Some(**name) == form.defined_name();
            if form.defines_macro() && names.iter().filter(is_its_name).count() == 1 {
                self.evaluate_in(form, self.namespace).ok();
            }
        }
    }

    /// The dialect that a source asks for, and all its forms.
    pub fn read(
        &mut self,
        source: SourceId,
        encoding_was_guessed: bool,
    ) -> Result<(Option<Dialect>, Vec<Syntax>)> {
        let text = self.runtime.sources.get(source).text.clone();
        let (mut dialect, start) = header(&text, source)?;
        let mut parser = Parser::new(&text, source, start);
        let mut forms = parser.all()?;
        if let [only] = &forms[..]
            && let Some([keyword, _, language, body @ ..]) = only.items()
            && keyword.is("module")
            && let Some(named) = Dialect::of_language(self.runtime.sources.text(language.span))
        {
            (dialect, forms) = (Some(named), body.to_vec());
        }
        self.has_continuations |= CALL_CC.iter().any(|name| text.contains(name));

        if let Some(span) = parser.beyond_ascii.filter(|_| encoding_was_guessed) {
            let warning =
                Diagnostic::syntax("this file is not UTF-8, so it was read as Windows-1252", span);
            self.warn(&warning.with_help("if this looks wrong, save the file as UTF-8"));
        }
        if let Some(span) = parser.typeset
            && !std::mem::replace(&mut self.has_warned_of_typesetting, true)
        {
            let warning = Diagnostic::syntax(
                "typeset characters, such as this one, were read as the plain ones",
                span,
            );
            self.warn(&warning.with_help(
                "they come with code copied from a book or a web page; other \
                 Schemes need them retyped",
            ));
        }

        let variables = forms.iter().filter(|form| form.starts_with("define"));
        self.namespaces[self.namespace.0]
            .announced
            .extend(variables.filter_map(Syntax::defined_name));
        Ok((dialect, forms))
    }

    pub(super) fn run_forms(&mut self, forms: &[Syntax], echo: Echo) -> Result<Value> {
        let mut last = Value::UNSPECIFIED;
        for form in forms {
            if self.lenience.is_some() {
                self.evaluate_leniently(form)?;
            } else {
                last = self.evaluate(form)?;
                self.echo(last, echo)?;
            }
        }
        Ok(last)
    }

    /// Runs the file that the form at `at` names.
    pub(super) fn load(&mut self, name: &str, at: Span, echo: Echo) -> Result<()> {
        let file = self.find_file(name, at)?;
        self.run(file, echo, Some(at)).map_err(|error| self.loaded_from(error, at))
    }

    pub(super) fn loaded_from(&self, mut error: Box<Diagnostic>, at: Span) -> Box<Diagnostic> {
        let note = format!("loaded from {}", self.runtime.sources.line_of(at));
        if error.span != Some(at) && !error.notes.contains(&note) && error.notes.len() < 20 {
            error.notes.push(note);
            error.lacks_caller = false;
        }
        error
    }

    /// Looks beside the file that names it, in the working folder, and in the folders above.
    pub(super) fn find_file(&mut self, name: &str, at: Span) -> Result<File> {
        let name = PathBuf::from(name.replace('\\', "/"));
        let beside = match &self.runtime.sources.get(at.source).origin {
            Origin::File(path) => path.parent().unwrap_or(path).to_owned(),
            _ => PathBuf::new(),
        };
        let above = self
            .loading
            .last()
            .into_iter()
            .flat_map(|path| path.ancestors().skip(2))
            .map(Path::to_owned);
        let mut places: Vec<PathBuf> = [beside, PathBuf::new()]
            .into_iter()
            .chain(above)
            .map(|folder| folder.join(&name))
            .collect();
        places.dedup();

        let mut obstacle = None;
        for place in &places {
            for extension in ["", "scm", "rkt", "ss"] {
                let path = place.with_added_extension(extension);
                match self.runtime.host.read_file(&path) {
                    Ok((identity, bytes)) => return Ok(File { path, identity, bytes }),
                    Err(FileError::Missing) => {}
                    Err(other) => drop(obstacle.get_or_insert(other)),
                }
            }
        }

        let mut error = cannot_load(&name, obstacle.unwrap_or(FileError::Missing), Some(at));
        error
            .notes
            .extend(places.iter().take(12).map(|place| format!("tried {}", place.display())));
        Err(error.with_help("each was also tried with .scm, .rkt and .ss added"))
    }
}

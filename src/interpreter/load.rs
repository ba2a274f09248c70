//! Running files: finding them, reading them whole, and evaluating their forms in order.

use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};

use super::Session;
use super::decode::decode;
use crate::language::expand::outline::Defined;
use crate::language::expand::rehearse;
use crate::language::heap::Value;
use crate::language::read::{Dialect, Namespace, Syntax, bytes_to_read, header};
use crate::language::runtime::FileError;
use crate::language::source::{
    Diagnostic, ErrorKind, Origin, Result, SourceId, Span, Symbol, deeper,
};

/// How deeply files may load one another. Only files that do so for ever come near it.
const MAX_LOAD_DEPTH: usize = 100;

/// What to do with the value of each top-level expression.
#[derive(Clone, Copy, PartialEq)]
pub enum Echo {
    Never,
    /// A module with a `#lang` line does this.
    InPlace,
    OnItsOwnLine,
}

#[derive(Default)]
pub struct Files {
    /// These files are being run. The outermost is first.
    pub loading: Vec<PathBuf>,
    /// The modules that have been run, and what each provides.
    pub modules: FxHashMap<PathBuf, Namespace>,
    pub exports: FxHashMap<Namespace, Exports>,
    /// Every file that has been run, and whether it last ran to its end.
    pub have_run: FxHashMap<PathBuf, bool>,
    /// The files that the user has named, as against those that other files load.
    programs: Vec<SourceId>,
    /// What is typed is read in small letters, after `#!fold-case` or a file in R5RS.
    folds_entries: bool,
    has_warned_of_typesetting: bool,
}

#[derive(Default)]
pub struct Exports {
    /// Each name as importers know it, and as the module does.
    pub names: Vec<(Symbol, Symbol)>,
    pub own_definitions: bool,
    pub imports: bool,
    pub is_declared: bool,
}

pub struct File {
    /// This is the path that the user is shown.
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
        self.run_found(file, echo, None)
    }

    /// The name and the text of each file that no other file loaded, the latest first.
    pub fn programs_run(&self) -> impl Iterator<Item = (&Path, &str)> {
        let sources = self.files.programs.iter().rev().map(|&source| self.sources.get(source));
        sources.map(|source| (Path::new(&*source.name), &*source.text))
    }

    /// Runs a text as if it were what the file holds.
    pub fn run_in_place_of(&mut self, path: &Path, text: &str) -> Result<()> {
        let file = File { bytes: text.into(), ..self.named_file(path)? };
        self.run_found(file, Echo::Never, None)
    }

    /// Reads a file, and leaves it to the caller to evaluate the forms.
    #[cfg(any(feature = "internals", feature = "playground"))]
    pub fn forms_of_file(&mut self, path: &Path) -> Result<Vec<Syntax>> {
        let file = self.named_file(path)?;
        Ok(self.open(&file, None)?.1)
    }

    fn named_file(&mut self, path: &Path) -> Result<File> {
        let (identity, bytes) =
            self.view.runtime.host.read_file(path).map_err(|why| cannot_load(path, why, None))?;
        Ok(File { path: path.into(), identity, bytes })
    }

    /// The forms of a text that is in no file.
    pub fn read_text(&mut self, name: &str, text: &str) -> Result<Vec<Syntax>> {
        let source = self.view.runtime.sources.add(name, text, Origin::Typed);
        self.view.runtime.sources.set_starts_folded(source, self.files.folds_entries);
        let (dialect, forms) = self.read(source)?;
        self.files.folds_entries =
            self.parser_at(Span::new(source, text.len()..text.len()), |it| it.folds_case);
        self.view.runtime.dialect = dialect.unwrap_or(self.view.runtime.dialect);
        self.look_ahead(&forms, false);
        Ok(forms)
    }

    /// `named_at` is the form that asks for the file, if one does.
    pub(super) fn run_found(
        &mut self,
        file: File,
        echo: Echo,
        named_at: Option<Span>,
    ) -> Result<()> {
        if self.files.loading.len() == MAX_LOAD_DEPTH {
            let error = cannot_load(
                &file.path,
                format!("files are loading each other, {MAX_LOAD_DEPTH} deep"),
                named_at,
            );
            return Err(error.with_help("a file must not load itself, or a file that loads it"));
        }

        self.files.have_run.insert(file.identity.clone(), false);
        let (dialect, forms) = self.open(&file, named_at)?;
        let shows_values = dialect.is_some_and(Dialect::shows_values);
        let echo = if shows_values && echo == Echo::Never { Echo::InPlace } else { echo };

        // The forms that are left could not be come back to after a pause.
        let pauses = std::mem::take(&mut self.view.runtime.ports.pauses_for_input);
        self.files.loading.push(file.identity.clone());
        let result = deeper(|| self.run_forms(&forms, echo));
        self.files.loading.pop();
        self.files.have_run.insert(file.identity, result.is_ok());
        self.view.runtime.ports.pauses_for_input = pauses;
        result.map(drop)
    }

    /// Reads a file, and does what comes before its first form.
    fn open(
        &mut self,
        file: &File,
        named_at: Option<Span>,
    ) -> Result<(Option<Dialect>, Vec<Syntax>)> {
        let text = decode(&file.bytes).map_err(|why| cannot_load(&file.path, why, named_at))?;
        // The text is kept, and its syntax takes many times as much for a while.
        let needed = bytes_to_read(&text);
        if self.heap.spare_bytes() < needed {
            self.collect_garbage();
        }
        let paid = self.heap.afford(needed);
        paid.and(self.view.runtime.heap.count_elsewhere(text.len()))
            .and(self.view.runtime.heap.meter.charge(text.len() / 8))
            .map_err(|stop| self.report(&stop.into()))?;

        let name = file.path.display().to_string();
        let source = self.view.runtime.sources.add(&name, &text, Origin::File(file.path.clone()));
        if self.files.loading.is_empty() {
            self.files.programs.push(source);
        }
        let (dialect, forms) = self.read(source)?;
        if let (Some(dialect), None) = (dialect, named_at) {
            self.view.runtime.dialect = dialect;
            self.files.folds_entries |= dialect == Dialect::R5rs;
        }

        self.look_ahead(&forms, dialect.is_some());
        Ok((dialect, forms))
    }

    /// Finds out what a text defines, before any of it runs. In a module, a macro holds above its
    /// definition too; one that is malformed is reported in its turn.
    fn look_ahead(&mut self, forms: &[Syntax], is_module: bool) {
        let namespace = self.namespace();
        let outlines = rehearse(forms, namespace, self);
        let mut times: FxHashMap<Symbol, usize> = FxHashMap::default();
        for definition in outlines.iter().flat_map(|outline| outline.global_definitions()) {
            *times.entry(definition.name).or_default() += 1;
            if definition.gives != Defined::Macro {
                self.view.namespaces[namespace].announced.insert(definition.name);
            }
        }

        for outline in outlines {
            let outline = self.view.outlines.keep(outline);
            let defined_macro = outline.definition().filter(|it| it.gives == Defined::Macro);
            if is_module && defined_macro.is_some_and(|it| times[&it.name] == 1) {
                self.prepare(&outline.form, namespace).ok();
            }
        }
    }

    /// The dialect that a source asks for, and all its forms.
    fn read(&mut self, source: SourceId) -> Result<(Option<Dialect>, Vec<Syntax>)> {
        let text = self.view.runtime.sources.get(source).text.clone();
        let (mut dialect, start) = header(&text, source)?;
        let (forms, typeset) =
            self.parser_at(Span::new(source, start..start), |mut it| (it.all(), it.typeset));
        let mut forms = forms?;
        if text[..start].contains("simply-scheme") {
            forms.splice(0..0, self.parse("library", "(require berkeley)", Origin::Library)?);
        }
        if let [only] = &forms[..]
            && let Some([keyword, _, language, body @ ..]) = only.items()
            && keyword.is("module")
            && let Some(named) = Dialect::of_language(self.view.runtime.sources.text(language.span))
        {
            (dialect, forms) = (Some(named), body.to_vec());
        }

        if let Some(span) = typeset
            && !std::mem::replace(&mut self.files.has_warned_of_typesetting, true)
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

        Ok((dialect, forms))
    }

    /// A form that stops at a blank does not stop the forms after it, so that the parts which
    /// are filled in can be tried. The file that the user ran still ends in that error.
    pub(super) fn run_forms(&mut self, forms: &[Syntax], echo: Echo) -> Result<Value> {
        let mut last = Value::UNSPECIFIED;
        let mut first_blank = None;
        for form in forms {
            match self.evaluate(form) {
                Err(error) if error.kind == ErrorKind::Placeholder => {
                    first_blank.get_or_insert(error);
                }
                result => {
                    last = result?;
                    self.echo(last, echo)?;
                }
            }
        }
        first_blank.filter(|_| self.files.loading.len() <= 1).map_or(Ok(last), Err)
    }

    fn echo(&mut self, value: Value, echo: Echo) -> Result<()> {
        for value in self.results(value).into_iter().filter(|_| echo != Echo::Never) {
            let line = self.shown(value, usize::MAX)? + "\n";
            let written = match echo {
                Echo::OnItsOwnLine => self.view.runtime.write_lines(&line),
                _ => self.view.runtime.write(&line),
            };
            written.map_err(|fault| self.report(&fault))?;
        }
        Ok(())
    }

    /// How many files are being run, one inside another.
    pub fn files_open(&self) -> usize {
        self.files.loading.len()
    }

    /// Every file that has been run, and whether it last ran to its end.
    pub fn files_run(&self) -> &FxHashMap<PathBuf, bool> {
        &self.files.have_run
    }

    /// The folders of the files that have been read, the latest first.
    pub fn folders_of_files(&self) -> Vec<PathBuf> {
        let mut folders: Vec<PathBuf> = Vec::new();
        for source in self.sources.written_by_user() {
            if let Origin::File(path) = &self.sources.get(source).origin
                && let Some(folder) = path.parent().filter(|it| folders.iter().all(|f| f != it))
            {
                folders.push(folder.into());
            }
        }
        folders
    }

    /// Each module will then run again when it is next required.
    pub fn forget_modules(&mut self) {
        self.files.modules.clear();
    }

    /// Runs the file that the form at `at` names.
    pub(super) fn load(&mut self, name: &str, at: Span, echo: Echo) -> Result<()> {
        let file = self.find_file(name, at)?;
        self.run_found(file, echo, Some(at)).map_err(|error| self.loaded_from(error, at))
    }

    pub(super) fn loaded_from(&self, mut error: Box<Diagnostic>, at: Span) -> Box<Diagnostic> {
        let note = format!("loaded from {}", self.view.runtime.sources.line_of(at));
        if error.span != Some(at) && !error.notes.contains(&note) && error.notes.len() < 20 {
            error.notes.push(note);
            error.lacks_caller = false;
        }
        error
    }

    /// Looks beside the file that names it, in the working folder, and in the folders above. For
    /// a name that was typed, it also looks beside the files that have been loaded.
    pub fn find_file(&mut self, name: &str, at: Span) -> Result<File> {
        if name.contains(char::is_control) {
            let message =
                "a backslash in this file's name starts an escape, such as \\n, \\t or \\e";
            return Err(Diagnostic::new(ErrorKind::Runtime, message, Some(at))
                .with_help("write each backslash twice, or use / in its place"));
        }
        let name = self.host.with_home(&name.replace('\\', "/"));
        let (beside, others) = match &self.view.runtime.sources.get(at.source).origin {
            Origin::File(path) => (path.parent().unwrap_or(path).to_owned(), Vec::new()),
            _ => (PathBuf::new(), self.folders_of_files()),
        };
        let above = self
            .files
            .loading
            .last()
            .into_iter()
            .flat_map(|path| path.ancestors().skip(2))
            .map(Path::to_owned);
        let mut places: Vec<PathBuf> = [beside, PathBuf::new()]
            .into_iter()
            .chain(above)
            .chain(others)
            .map(|folder| folder.join(&name))
            .collect();
        let mut seen = FxHashSet::default();
        places.retain(|place| seen.insert(place.clone()));

        let mut obstacle = None;
        for place in &places {
            for extension in ["", "scm", "rkt", "ss"] {
                let path = place.with_added_extension(extension);
                match self.view.runtime.host.read_file(&path) {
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

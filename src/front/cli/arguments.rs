//! The command line's grammar.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use clap::{Arg, Args, CommandFactory, Parser, Subcommand, ValueEnum};

use crate::interpreter::Options;
use crate::language::heap::Signals;

const LAYOUT: &str = "\
{about-with-newline}
To begin:
  sicp-run init work                    Write exercise 2.42 into the folder work/
  sicp-run work/exercise.scm            Run a file
  sicp-run check work/exercise.scm      Check your answer
  sicp-run -i work/queens.scm           Run a file, and then try another safe? in the REPL
  sicp-run study book                   Go through the whole book, in the folder book/

{usage-heading} {usage}

{all-args}{after-help}";

const STATUSES: &str = "\
The exit status is 0 for success, 1 for an error in the program, 2 for a mistake in the
command line, 130 after Ctrl-C, and n after (exit n).";

/// A small, fast Scheme for Structure and Interpretation of Computer Programs.
#[derive(Parser)]
#[command(version = env!("SICP_RUN_VERSION"), help_template = LAYOUT, after_help = STATUSES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub run: Run,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(Args, Default, PartialEq)]
pub struct Run {
    /// The files to run, in order. If you give none, the REPL starts
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// After the files, evaluate EXPR and print its value (repeatable)
    #[arg(short, long = "eval", value_name = "EXPR", allow_hyphen_values = true)]
    pub expressions: Vec<String>,
    /// Start the REPL after the files have run
    #[arg(short, long)]
    pub interactive: bool,
    /// Start the REPL, and print its prompts even to a pipe, for an editor that waits for them
    #[arg(long)]
    pub prompt: bool,
    /// Show the value of each top-level expression
    #[arg(long)]
    pub echo: bool,
    /// Show each call of the procedure NAME (repeatable)
    #[arg(long, value_name = "NAME")]
    pub trace: Vec<String>,
    /// Stop the program after this long. In the REPL, each entry has this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// At an error, pause in the call that failed
    #[arg(long)]
    pub debug: bool,

    /// Use the slow evaluator that is written like the one in section 4.1
    #[arg(long)]
    pub no_compile: bool,
    /// Run the program again whenever you save one of its files
    #[arg(long)]
    pub watch: bool,
}

/// What every interpreter is made with.
#[derive(Args, Clone, Copy)]
pub struct Settings {
    /// The most memory that a program may use, such as 500M or 4G [default: 2G; in a check, 400M]
    #[arg(long, global = true, value_name = "SIZE", value_parser = bytes)]
    pub max_memory: Option<usize>,
    /// The most calls that may be in progress at once [default: 2200000]
    #[arg(long, global = true, value_name = "CALLS", value_parser = calls)]
    pub max_depth: Option<usize>,
    /// Make `random` and `parallel-execute` repeatable. In a check, this chooses the inputs
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Leave out the predefined names that the book itself defines
    #[arg(long, global = true)]
    pub bare: bool,
    /// Use `short` to get errors as file:line:column: message, which editors can read
    #[arg(long, global = true, value_name = "FORM", default_value = "full")]
    pub error_format: ErrorFormat,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum ErrorFormat {
    Full,
    Short,
}

/// Tidying the help takes longer than the rest of starting up, so that waits until it is needed.
pub fn parse() -> clap::ArgMatches {
    Arguments::command().try_get_matches().unwrap_or_else(|_| command().get_matches())
}

/// The grammar. A subcommand that runs no program accepts the settings, and its help leaves them out.
pub fn command() -> clap::Command {
    let mut command = Arguments::command();
    command.build();
    let hide = |option: Arg| if option.is_global_set() { option.hide(true) } else { option };
    ["init", "hint", "exercises", "completions", "man"]
        .into_iter()
        .fold(command, |command, name| command.mut_subcommand(name, |it| it.mut_args(hide)))
}

impl Settings {
    /// Without `--seed`, these have the seed 0.
    pub fn options(self, signals: &Arc<Signals>) -> Options {
        Options {
            max_memory: self.max_memory.unwrap_or(Options::default().max_memory),
            max_depth: self.max_depth.unwrap_or(Options::default().max_depth),
            bare: self.bare,
            seed: self.seed.unwrap_or(0),
            signals: signals.clone(),
            ..Options::default()
        }
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Write a file to fill in for exercise 2.42, or for another. No file is overwritten
    Init {
        /// The folder to write to, or an exercise such as 2.17
        #[arg(default_value = ".")]
        dir: PathBuf,
        /// Write only a stub for each of these exercises, and no answer
        #[arg(long, value_name = "WHICH")]
        exercise: Option<String>,
    },
    /// Do the book's exercises in order. Each time that you save, your file is run and checked
    Study(Study),
    /// Show a hint for an exercise
    Hint {
        /// An exercise, such as 2.17
        exercise: String,
        /// Which of its hints
        #[arg(default_value_t = 1, value_parser = RangedU64ValueParser::<usize>::new().range(1..100))]
        which: usize,
    },
    /// Show the worked answer to an exercise that you have done
    Answer {
        /// An exercise, such as 2.17, and the folder with your answer [default: this folder]
        #[arg(required = true, value_name = "EXERCISE [FOLDER]")]
        places: Vec<PathBuf>,
    },
    /// Check your answer to an exercise
    Check(Check),
    /// List the exercises that have a check
    Exercises,
    /// Show the substitution model at work on an expression
    Steps(Steps),
    /// Run a file, and then draw its environment diagram
    Env(Env),
    /// Show the boards that an answer to exercise 2.42 makes and keeps
    Explain(Explain),
    /// Compare how much work several answers to exercise 2.42 do
    Compare(Compare),
    /// For teachers: mark the work of a whole class
    Mark(MarkClass),
    /// For teachers: test a check, by making small changes to a right answer
    Mutate(Mutate),
    /// Print the script that completes this command in a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man,
}

#[derive(Args)]
pub struct Study {
    /// The folder for your answers [default: this folder], and an exercise to go to, such as 2.40
    #[arg(value_name = "FOLDER [EXERCISE]")]
    pub places: Vec<PathBuf>,
}

#[derive(Args)]
pub struct Compare {
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// The size of the board
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = board_size())]
    pub size: usize,
    #[arg(long, default_value = "text")]
    pub format: TableFormat,
}

#[derive(Args)]
pub struct Explain {
    /// Your answer. If you give none, the worked answer is used
    pub file: Option<PathBuf>,
    /// The size of the board. Up to size 5, every candidate is drawn [default: 8; with --svg, 4]
    #[arg(long, value_name = "N", value_parser = board_size())]
    pub size: Option<usize>,
    /// Write the search as a tree, in SVG
    #[arg(long, value_name = "OUT")]
    pub svg: Option<PathBuf>,
}

#[derive(Args)]
pub struct Steps {
    /// Files with the definitions
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// The expression to rewrite
    #[arg(short, long = "eval", value_name = "EXPR", allow_hyphen_values = true)]
    pub expression: String,
    #[arg(long, default_value = "applicative")]
    pub order: EvaluationOrder,
    /// Keep only the calls, to show the shape of the process
    #[arg(long)]
    pub brief: bool,

    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    #[arg(long, default_value = "text")]
    pub format: TableFormat,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum EvaluationOrder {
    Applicative,
    Normal,
}

#[derive(Args)]
pub struct Env {
    pub file: PathBuf,
    /// Write the diagram as SVG
    #[arg(long, value_name = "OUT")]
    pub svg: Option<PathBuf>,
    /// Also show the frames that nothing refers to any more
    #[arg(long)]
    pub all: bool,
}

#[derive(Args)]
pub struct Check {
    /// Files, folders to search for .scm, .rkt and .ss files, or exercises such as 2.17 [default: this folder]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub rules: Rules,
    /// Do not let an answer read any file outside DIR
    #[arg(long, value_name = "DIR")]
    pub root: Option<PathBuf>,
    /// Check again whenever you save one of the files
    #[arg(long)]
    pub watch: bool,
    #[arg(long, default_value = "text")]
    pub format: ReportFormat,
}

#[derive(Args)]
pub struct MarkClass {
    /// A folder or a zip: the download of Canvas or Moodle, or one with an entry for each student
    #[arg(value_name = "CLASS")]
    pub dir: PathBuf,
    #[command(flatten)]
    pub rules: Rules,
    /// The exercises that you mark yourself, such as 2.38,2.43; each gets a column of the sheet
    #[arg(long, value_name = "WHICH", requires = "sheet")]
    pub by_hand: Option<String>,
    /// What exercises are worth, such as 2.17=2,2.43=5. Any other is worth 1
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = weight)]
    pub weights: Vec<(String, f64)>,
    /// Write FILE for you to fill in, and a page of answers to read; if FILE exists, keep your marks
    #[arg(long, value_name = "FILE")]
    pub sheet: Option<PathBuf>,
    /// Write a file for each student into the folder or the zip OUT
    #[arg(long, value_name = "OUT")]
    pub feedback: Option<PathBuf>,
    /// Copy the site's gradebook or grading worksheet to FILE-marked.csv, with the marks in it
    #[arg(long, value_name = "FILE")]
    pub gradebook: Option<PathBuf>,
    /// The gradebook's column to fill, or a part of its heading
    #[arg(long, value_name = "HEADING", requires = "gradebook")]
    pub column: Option<String>,
    #[arg(long, default_value = "text")]
    pub format: SheetFormat,
}

#[derive(Args)]
pub struct Mutate {
    /// A right answer
    pub file: PathBuf,
    #[command(flatten)]
    pub rules: Rules,
    /// Try only one mutant in every N; --seed says which
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    pub every: usize,
}

/// How answers are judged.
#[derive(Args)]
pub struct Rules {
    /// The exercises: a number (2.17), a range (2.33-2.42), a list (1.11,2.17), a chapter (2), all, or a file of your own
    #[arg(long, value_name = "WHICH")]
    pub exercise: Option<String>,
    /// For the queens, check the sizes from 1 to N
    #[arg(long, value_name = "N", default_value_t = Rules::default().max_size)]
    #[arg(value_parser = board_size())]
    pub max_size: usize,
    /// Your name for the procedure to check
    #[arg(long, value_name = "NAME")]
    pub entry: Option<String>,
    /// Give up on an answer after this long, as well as after too many steps
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules {
            exercise: None,
            max_size: crate::tools::check::Rules::USUAL.max_size,
            entry: None,
            timeout: None,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum SheetFormat {
    Text,
    Json,
    Csv,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ReportFormat {
    Text,
    Json,
    Csv,
    Gradescope,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum TableFormat {
    Text,
    Json,
}

fn board_size() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=14)
}

fn weight(text: &str) -> Result<(String, f64), &'static str> {
    let parts =
        text.split_once('=').and_then(|(id, it)| Some((id.trim().into(), it.trim().parse().ok()?)));
    parts
        .filter(|it| (0.001..=1e6).contains(&it.1))
        .ok_or("give an exercise and a number above 0, as in 2.17=2")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("give a number of seconds above 0")
}

/// The error that tells of the limit writes it with commas, so they are accepted.
fn calls(text: &str) -> Result<usize, &'static str> {
    let count = text.replace([',', '_'], "").parse::<u64>().ok().filter(|&count| count >= 100);
    count.map(|count| count.min(1 << 30) as usize).ok_or("give a number of calls, from 100 up")
}

fn bytes(text: &str) -> Result<usize, &'static str> {
    let bytes = parse_size::Config::new().with_binary().parse_size(text).ok();
    let enough = bytes.and_then(|it| usize::try_from(it).ok()).filter(|&it| it >= 4 << 20);
    enough.ok_or("give a size of at least 4M, such as 500M or 4G")
}

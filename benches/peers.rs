//! Runs the programs in `benches/programs` under sicp-run and whichever other Schemes are
//! installed: whole processes, interleaved, best of several, with their outputs compared.
//!
//! `cargo bench -- fib queens-12` runs only those rows; any `queens-N` will do. A path to a
//! `.scm` file measures that file.

use std::error::Error;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const ROUNDS: usize = 5;
/// A Scheme whose run takes this many seconds is not run again.
const SLOW_SECONDS: f64 = 10.0;
const KILL_SECONDS: &str = "120";

const QUEENS: [&str; 4] = ["queens-8", "queens-10", "queens-11", "queens-12"];
const OTHERS: [&str; 9] = [
    "queens-student",
    "fib",
    "count-change",
    "primes",
    "floats",
    "rationals",
    "streams",
    "deriv",
    "evaluator",
];
const SCHEMES: [&str; 5] = ["sicp-run", "Chez", "Racket", "Guile", "MIT"];

#[derive(Clone)]
struct Run {
    seconds: f64,
    megabytes: f64,
    output: String,
}

fn program(name: &str) -> Result<String> {
    let read = |name: &str| {
        fs::read_to_string(
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("benches/programs/{name}.scm")),
        )
    };
    Ok(match name.strip_prefix("queens-").and_then(|size| size.parse::<u32>().ok()) {
        Some(size) => read("queens")?.replace("(queens 11)", &format!("(queens {size})")),
        None if name == "empty" => String::new(),
        None if name.ends_with(".scm") => fs::read_to_string(name)?,
        None => read(name)?,
    })
}

/// `None` if the command is not installed, fails, or is killed.
fn run(command: &[&str], folder: &Path) -> Option<Run> {
    let (status, run) = run_to_any_end(command, folder)?;
    (status == 0 && !run.output.contains(";Aborting!")).then_some(run)
}

/// Also gives the exit status.
fn run_to_any_end(command: &[&str], folder: &Path) -> Option<(i32, Run)> {
    // MIT Scheme spins for ever on a closed pipe, so output goes to a file.
    let output: PathBuf = folder.join("output");
    let mut process = Command::new("timeout");
    process.args(["-s", "KILL", KILL_SECONDS]).args(command).current_dir(folder);
    process.stdin(Stdio::null()).stdout(File::create(&output).ok()?).stderr(Stdio::null());
    let started = Instant::now();
    let used = process.spawn().ok()?.wait4().ok()?;
    let seconds = started.elapsed().as_secs_f64();
    let output = fs::read_to_string(output).ok()?.trim().to_owned();
    Some((used.status.code()?, Run { seconds, megabytes: used.rusage.maxrss as f64 / 1e6, output }))
}

/// The best run of each Scheme.
fn measure(name: &str) -> Result<Vec<Option<Run>>> {
    let (folder, text) = (tempfile::tempdir()?, program(name)?);
    let folder = folder.path();
    fs::write(folder.join("p.scm"), &text)?;
    fs::write(folder.join("p.rkt"), format!("#lang racket/base\n{text}"))?;
    run(&["raco", "make", "p.rkt"], folder);
    run(&["guile", "-c", r#"(compile-file "p.scm" #:output-file "p.go")"#], folder);
    let commands: [&[&str]; 5] = [
        &[env!("CARGO_BIN_EXE_sicp-run"), "--max-memory", "8G", "p.scm"],
        &["chezscheme", "--script", "p.scm"],
        &["racket", "p.rkt"],
        &["guile", "--no-auto-compile", "-c", r#"(load-compiled "p.go")"#],
        &["mit-scheme", "--quiet", "--load", "p.scm", "--eval", "(exit 0)"],
    ];
    let mut best: Vec<Option<Run>> = commands.iter().map(|command| run(command, folder)).collect();
    for _ in 1..ROUNDS {
        // A Scheme that is ten times slower than ours will not turn out to be the fastest.
        let hopeless =
            best[0].as_ref().map_or(0.0, |ours| (10.0 * ours.seconds).clamp(1.0, SLOW_SECONDS));
        for (best, command) in best.iter_mut().zip(commands) {
            if let Some(best) = best.as_mut().filter(|best| best.seconds < hopeless) {
                best.seconds = run(command, folder)
                    .map_or(best.seconds, |again| again.seconds.min(best.seconds));
            }
        }
    }
    let ours = &best[0].as_ref().ok_or(format!("sicp-run failed on {name}"))?.output;
    match best
        .iter()
        .zip(SCHEMES)
        .find(|(run, _)| run.as_ref().is_some_and(|run| run.output != *ours))
    {
        Some((_, scheme)) => {
            Err(format!("{scheme} and sicp-run print different things for {name}").into())
        }
        None => Ok(best),
    }
}

/// How long each mistake takes to come to its message, beside MIT Scheme where that can run it.
fn runaways() -> Result<()> {
    println!("Seconds (peak MB)\n\n| Mistake | sicp-run | MIT |\n|---|---|---|");
    let folder = tempfile::tempdir()?;
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/runaways").read_dir()?;
    let mut paths: Vec<PathBuf> = files.flatten().map(|file| file.path()).collect();
    paths.sort();
    for path in paths {
        let (file, text) = (path.display().to_string(), fs::read_to_string(&path)?);
        let cell = |command: &[&str]| {
            let ended = run_to_any_end(command, folder.path()).filter(|(status, _)| *status < 124);
            ended
                .map_or("-".into(), |(_, run)| format!("{:.2} ({:.0})", run.seconds, run.megabytes))
        };
        let ours = cell(&[env!("CARGO_BIN_EXE_sicp-run"), &file]);
        let mit = match text.contains("(load-section") {
            true => "-".into(),
            false => cell(&["mit-scheme", "--quiet", "--load", &file, "--eval", "(exit 0)"]),
        };
        println!("| {} | {ours} | {mit} |", path.file_stem().unwrap_or_default().display());
    }
    Ok(())
}

fn main() -> Result<()> {
    let mut names: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if names == ["runaways"] {
        return runaways();
    } else if names.is_empty() {
        names = [&["empty"][..], &QUEENS, &OTHERS].concat().into_iter().map(String::from).collect();
    }
    println!("Milliseconds (peak MB); a dash is a Scheme that is absent or did not finish.\n");
    println!(
        "| Program | Ratio to fastest peer | {} |\n|---|---|{}",
        SCHEMES.join(" | "),
        "---|".repeat(SCHEMES.len())
    );
    let mut logarithms = Vec::new();
    for name in &names {
        let runs = measure(name)?;
        let fastest = runs[1..].iter().flatten().map(|run| run.seconds).reduce(f64::min);
        let ratio = runs[0].as_ref().zip(fastest).map(|(ours, fastest)| ours.seconds / fastest);
        logarithms.extend(ratio.filter(|_| OTHERS.contains(&name.as_str())).map(f64::ln));
        let cell = |run: &Option<Run>| {
            run.as_ref().map_or("-".into(), |run| {
                format!("{:.0} ({:.0})", run.seconds * 1e3, run.megabytes)
            })
        };
        let cells: Vec<String> = runs.iter().map(cell).collect();
        println!(
            "| {name} | {} | {} |",
            ratio.map_or("-".into(), |ratio| format!("{ratio:.2}")),
            cells.join(" | ")
        );
    }
    if logarithms.len() == OTHERS.len() {
        let mean = (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp();
        println!("\nGeometric mean of the ratios from queens-student on: {mean:.2}");
    }
    Ok(())
}

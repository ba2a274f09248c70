//! What was typed in earlier runs: one entry a line, each a JSON string.
//!
//! The file is only ever appended to, an entry at a time. So REPLs that run at once lose nothing,
//! and a damaged line costs only itself.

use std::fs::OpenOptions;
use std::io::Write;
use std::path::PathBuf;

use etcetera::BaseStrategy;

pub struct History(Option<PathBuf>);

impl History {
    pub fn find() -> History {
        let usual = || {
            etcetera::choose_base_strategy()
                .ok()
                .map(|folders| folders.data_dir().join("sicp-run").join("history"))
        };
        History(std::env::var_os("SICP_RUN_HISTORY").map(PathBuf::from).or_else(usual))
    }

    pub fn entries(&self) -> Vec<String> {
        let bytes = self
            .0
            .as_ref()
            .filter(|path| path.is_file())
            .and_then(|path| std::fs::read(path).ok())
            .unwrap_or_default();
        bytes
            .split(|&byte| byte == b'\n')
            .filter_map(|line| serde_json::from_slice(line).ok())
            .collect()
    }

    /// A history that cannot be written is no reason to stop.
    pub fn add(&self, entry: &str) {
        let Some(path) = &self.0 else { return };
        let _ = path.parent().map(std::fs::create_dir_all);
        // The newline comes first, to end any line that was cut short.
        let line = format!("\n{}", serde_json::Value::from(entry));
        let _ = OpenOptions::new()
            .create(true)
            .append(true)
            .open(path)
            .and_then(|mut file| file.write_all(line.as_bytes()));
    }
}

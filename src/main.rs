fn main() -> std::process::ExitCode {
    sicp_run::cli::main()
}

/// The static build needs this. With musl's own allocator, marking a class takes five times as long.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    sicp_run::cli::main()
}

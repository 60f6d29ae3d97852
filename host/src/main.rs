//! The `reread` program.

fn main() -> std::process::ExitCode {
    if let Ok(program) = std::env::current_exe() {
        reread::input::convert_in(program);
    }
    reread::cli::main(std::env::args_os().collect()).into()
}

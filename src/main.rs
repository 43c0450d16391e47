//! The `magic-square` program.

fn main() -> std::process::ExitCode {
    magic_square::run_program()
}

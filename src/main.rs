//! The `countersign` program. All of it lives in the library's `cli` module.

/// The server frees on one thread what it allocated on another, which the C library's allocator does slowly.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    countersign::cli::main()
}

//! Times the problem binaries as whole processes.

fn main() {}

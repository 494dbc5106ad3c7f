//! Criterion benchmarks of the library. Each checks its answer. `cargo bench --bench library -- NAME` runs some.

#[path = "../binaries/first.rs"]
mod first;
#[path = "../binaries/job.rs"]
mod job;
mod partizan;
#[path = "../../tests/common/problems.rs"]
mod problems;
mod processes;
mod reader;
mod rules;
mod solvers;

criterion::criterion_group!(benches, reader::bench, processes::bench, rules::bench, solvers::bench, partizan::bench);
criterion::criterion_main!(benches);

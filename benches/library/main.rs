//! Criterion benchmarks of the library. Each checks its answer. `cargo bench --bench library -- NAME` runs some.

mod partizan;
mod reader;
mod rules;
mod solvers;

criterion::criterion_group!(benches, reader::bench, rules::bench, solvers::bench, partizan::bench);
criterion::criterion_main!(benches);

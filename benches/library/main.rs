//! Criterion benchmarks of the library. Each checks its answer. `cargo bench --bench library -- NAME` runs some.

mod reader;
mod rules;

criterion::criterion_group!(benches, reader::bench, rules::bench);
criterion::criterion_main!(benches);

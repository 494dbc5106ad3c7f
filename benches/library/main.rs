//! Criterion benchmarks of the library. Each checks its answer. `cargo bench --bench library -- NAME` runs some.

mod rules;

criterion::criterion_group!(benches, rules::bench);
criterion::criterion_main!(benches);

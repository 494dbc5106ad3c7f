//! The minimum excluded value.

/// The least number that is not among `values`.
///
/// A position's Grundy value is the mex of its options' values: it can move to every smaller value and not to its
/// own, just as a Nim heap of that size can.
///
/// # Complexity
/// Linear in the number of values, however large they are.
///
/// ```
/// assert_eq!(lastmove::theory::mex([0, 1, 3, 1]), 2);
/// ```
pub fn mex(values: impl IntoIterator<Item = u64>) -> u64 {
    let values: Vec<u64> = values.into_iter().collect();
    // The mex of n values is at most n, so larger values cannot matter.
    let mut seen = vec![false; values.len()];
    for value in values {
        if value < seen.len() as u64 {
            seen[value as usize] = true;
        }
    }
    seen.iter().take_while(|&&seen| seen).count() as u64
}

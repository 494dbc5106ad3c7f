//! Keeps the meaning of an older macro's rules in a later edition.

use crate::bundle::edits::Edits;
use crate::bundle::tokens::TokenRow;
use proc_macro2::Delimiter;

/// Later editions let `pat` match `a | b`, and `expr` match `_` and `const {}`, which could take another rule.
pub fn keep_fragment_meanings(rules: &TokenRow, edition: u32, edits: &mut Edits) {
    let matchers = (0..rules.0.len())
        .step_by(5)
        .filter_map(|at| rules.group(at));
    let mut needed = OldSpellings {
        patterns: edition < 2021,
        expressions: false,
    };
    for matcher in matchers.rev() {
        needed.expressions |= respell_fragments(&TokenRow::new(matcher.stream()), needed, edits);
    }
}

/// Which fragments need their older spelling.
#[derive(Clone, Copy)]
struct OldSpellings {
    patterns: bool,
    /// Only if a later rule matches `_` or `const {}`, which a 2024 `expr` would take from it.
    expressions: bool,
}

/// Returns whether the matcher spells out something that only a 2024 `expr` matches.
fn respell_fragments(matcher: &TokenRow, needed: OldSpellings, edits: &mut Edits) -> bool {
    let mut found = false;
    for at in 0..matcher.0.len() {
        let is_fragment =
            matcher.has_punct_before(at, 1, ':') && matcher.has_punct_before(at, 3, '$');
        if let Some(group) = matcher.group(at) {
            found |= respell_fragments(&TokenRow::new(group.stream()), needed, edits);
        } else if is_fragment && matcher.is_word(at, "pat") && needed.patterns {
            edits.replace(matcher.range(at, at), "pat_param");
        } else if is_fragment && matcher.is_word(at, "expr") && needed.expressions {
            edits.replace(matcher.range(at, at), "expr_2021");
        }
        let starts_block =
            matcher.is_group(at + 1, Delimiter::Brace) || matcher.is_word(at + 4, "block");
        found |= matcher.is_word(at, "_") && !matcher.has_punct_before(at, 1, '$');
        found |= matcher.is_word(at, "const") && starts_block;
    }
    found
}

//! The RULES parser by itself, included as a fuzz target includes it.

#[path = "../../src/bin/lastmove/heap/rules.rs"]
mod parser;

use parser::Rules;

#[test]
fn printed_rules_read_back() {
    for text in Rules::names().into_iter().chain([" Wythoff\n", "TAKE: 1 , 3 ..\u{A0}7", ".137", "4.300"]) {
        let rules: Rules = text.parse().unwrap();
        assert_eq!(rules.to_string().parse(), Ok(rules), "{text}");
    }
    assert_eq!("TAKE: 1 , 3".parse::<Rules>().unwrap().to_string(), "take:1,3");
}

//! Small questions about tokens, for code that has no syntax tree, such as a macro's arguments.

use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};
use std::ops::Range;

/// The tokens at one level of nesting. An index past either end gives `false` or `None`.
pub struct TokenRow(pub Vec<TokenTree>);

impl TokenRow {
    pub fn new(stream: TokenStream) -> TokenRow {
        TokenRow(stream.into_iter().collect())
    }

    pub fn word(&self, at: usize) -> Option<String> {
        match self.0.get(at)? {
            TokenTree::Ident(ident) => Some(name(ident)),
            _ => None,
        }
    }

    pub fn is_word(&self, at: usize, word: &str) -> bool {
        matches!(self.0.get(at), Some(TokenTree::Ident(ident)) if ident == word)
    }

    pub fn is_punct(&self, at: usize, punct_char: char) -> bool {
        matches!(self.0.get(at), Some(TokenTree::Punct(punct)) if punct.as_char() == punct_char)
    }

    /// Whether the token `distance` places before `at` is this punctuation.
    pub fn has_punct_before(&self, at: usize, distance: usize, punct_char: char) -> bool {
        at.checked_sub(distance)
            .is_some_and(|before| self.is_punct(before, punct_char))
    }

    /// Whether `::` starts here.
    pub fn is_colons(&self, at: usize) -> bool {
        let joint = matches!(self.0.get(at), Some(TokenTree::Punct(punct)) if punct.spacing() == Spacing::Joint);
        joint && self.is_punct(at, ':') && self.is_punct(at + 1, ':')
    }

    pub fn group(&self, at: usize) -> Option<&Group> {
        match self.0.get(at)? {
            TokenTree::Group(group) => Some(group),
            _ => None,
        }
    }

    pub fn is_group(&self, at: usize, delimiter: Delimiter) -> bool {
        self.group(at)
            .is_some_and(|group| group.delimiter() == delimiter)
    }

    pub fn inside(&self, at: usize, delimiter: Delimiter) -> Option<TokenRow> {
        self.group(at)
            .filter(|group| group.delimiter() == delimiter)
            .map(|group| TokenRow::new(group.stream()))
    }

    /// The arguments, if a macro's `!` is here.
    pub fn macro_arguments(&self, at: usize) -> Option<&Group> {
        self.group(at + 1).filter(|_| self.is_punct(at, '!'))
    }

    /// The macro's name, if the rules of a `macro_rules!` are here.
    pub fn macro_defined_by(&self, at: usize) -> Option<String> {
        self.word(at.checked_sub(1)?)
            .filter(|_| at >= 3 && self.is_word(at - 3, "macro_rules"))
    }

    /// Whether the group here holds a macro's arguments.
    pub fn is_macro_input(&self, at: usize) -> bool {
        let is_name =
            |word: String| !matches!(&*word, "if" | "while" | "match" | "return" | "in" | "break");
        at >= 2 && self.is_punct(at - 1, '!') && self.word(at - 2).is_some_and(is_name)
    }

    /// The bytes from one token to another, both included.
    pub fn range(&self, first: usize, last: usize) -> Range<usize> {
        self.0[first].span().byte_range().start..self.0[last].span().byte_range().end
    }

    pub fn split_at_commas(&self) -> Vec<TokenRow> {
        let parts = self
            .0
            .split(|token| matches!(token, TokenTree::Punct(punct) if punct.as_char() == ','));
        parts
            .filter(|part| !part.is_empty())
            .map(|part| TokenRow(part.to_vec()))
            .collect()
    }

    pub fn string(&self, at: usize) -> Option<String> {
        let TokenTree::Literal(literal) = self.0.get(at)? else {
            return None;
        };
        let syn::Lit::Str(string) = syn::Lit::new(literal.clone()) else {
            return None;
        };
        Some(string.value())
    }
}

/// An identifier without its `r#`.
pub fn name(ident: &proc_macro2::Ident) -> String {
    let text = ident.to_string();
    text.strip_prefix("r#").map(str::to_owned).unwrap_or(text)
}

/// A name with `r#` before it, if it is a keyword in any edition.
pub fn escaped(name: &str) -> String {
    let starts_path = matches!(name, "crate" | "self" | "super" | "Self" | "_" | "*");
    let is_keyword = name == "gen" || syn::parse_str::<syn::Ident>(name).is_err();
    format!(
        "{}{name}",
        if is_keyword && !starts_path { "r#" } else { "" }
    )
}

pub fn range(node: &impl syn::spanned::Spanned) -> Range<usize> {
    node.span().byte_range()
}

/// The first attribute with this name.
pub fn attribute<'a>(attributes: &'a [syn::Attribute], name: &str) -> Option<&'a syn::Attribute> {
    attributes
        .iter()
        .find(|attribute| attribute.path().is_ident(name))
}

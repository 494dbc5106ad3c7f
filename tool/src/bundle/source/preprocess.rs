//! The first pass over a file: replaces whatever depends on cargo, on other files or on the edition.
//!
//! It works on tokens, so that it also reaches into macros.

use super::attributes::{Attributes, Context};
use super::cfg::{self, Condition};
use super::constants::{constant_string, package_variable};
use super::editions::keep_fragment_meanings;
use super::notices::is_notice;
use super::origin::{read_source, Origin, Role};
use super::package::Package;
use crate::bundle::edits::Edits;
use crate::bundle::tokens::TokenRow;
use crate::term::text::one_line;
use anyhow::{anyhow, Result};
use proc_macro2::{Delimiter, Group, Literal, TokenStream};
use std::path::Path;

pub fn preprocess(file: &Path, origin: &Origin) -> Result<String> {
    let source = read_source(file)?;
    let tokens: TokenStream = source.parse().map_err(|error: proc_macro2::LexError| {
        anyhow!(
            "{}:{}: unbalanced brackets or a malformed token",
            file.display(),
            error.span().start().line
        )
    })?;
    let mut preprocessor = Preprocessor {
        file,
        source: &source,
        origin,
        package: Some(origin.package),
        edits: Edits::default(),
    };
    preprocessor.walk(&TokenRow::new(tokens), Context::Code);
    Ok(preprocessor.edits.apply(&source))
}

/// Decides what `preprocess` left open in a macro's rules, for a call from `caller`.
pub fn preprocess_rules(
    rules: &Group,
    source: &str,
    file: &Path,
    origin: &Origin,
    caller: &Package,
) -> Edits {
    let mut preprocessor = Preprocessor {
        file,
        source,
        origin,
        package: Some(caller),
        edits: Edits::default(),
    };
    preprocessor.rules(&TokenRow::new(rules.stream()), Context::Output);
    preprocessor.edits
}

struct Preprocessor<'a> {
    file: &'a Path,
    source: &'a str,
    origin: &'a Origin<'a>,
    /// The package whose features and variables count. In a macro's rules it is the caller's, which is not yet known.
    package: Option<&'a Package>,
    edits: Edits,
}

impl Preprocessor<'_> {
    fn walk(&mut self, row: &TokenRow, context: Context) {
        // The kinds of docs, inner or outer, that the next item has had a line of.
        let mut summarised = Vec::new();
        for at in 0..row.0.len() {
            if let Some(group) = row.group(at) {
                self.group(row, at, &TokenRow::new(group.stream()), context);
            } else if row.is_punct(at, '#') {
                self.attribute(row, at, context, &mut summarised);
            } else if let Some(arguments) = row
                .macro_arguments(at + 1)
                .filter(|_| !row.has_punct_before(at, 1, '$'))
            {
                self.built_in_macro(row, at, &TokenRow::new(arguments.stream()));
            }
            if row.is_word(at, "gen") && !row.has_punct_before(at, 1, '\'') {
                self.edits.replace(row.range(at, at), "r#gen");
            }
            if !summarised.is_empty() && row.word(at).is_some() {
                summarised.clear();
            }
        }
    }

    fn group(&mut self, row: &TokenRow, at: usize, content: &TokenRow, context: Context) {
        if at >= 3 && row.is_word(at - 3, "macro_rules") {
            if self.origin.edition < 2024 {
                keep_fragment_meanings(content, self.origin.edition, &mut self.edits);
            }
            let outside = self.package;
            self.package = outside.filter(|_| context == Context::Output);
            self.rules(
                content,
                if context == Context::Input {
                    context
                } else {
                    Context::Output
                },
            );
            self.package = outside;
        } else if row.is_macro_input(at) {
            self.walk(content, Context::Input);
        } else if context == Context::Code && is_body_of_type(row, at) {
            self.walk(content, Context::Members);
        } else {
            self.walk(content, context);
        }
    }

    /// A rule is five tokens: the matcher, `=`, `>`, the body and `;`.
    fn rules(&mut self, rules: &TokenRow, bodies: Context) {
        for at in 0..rules.0.len() {
            let context = if rules.has_punct_before(at, 1, '>') {
                bodies
            } else {
                Context::Input
            };
            if let Some(group) = rules.group(at) {
                self.walk(&TokenRow::new(group.stream()), context);
            }
        }
    }

    /// Of an item's docs, the first line stays: its summary. Those of fields and variants go.
    fn attribute(
        &mut self,
        row: &TokenRow,
        at: usize,
        context: Context,
        summarised: &mut Vec<&str>,
    ) {
        let opening = if row.is_punct(at + 1, '!') { "#!" } else { "#" };
        let Some(content) = row.inside(at + opening.len(), Delimiter::Bracket) else {
            return;
        };
        let mut range = row.range(at, at + opening.len());
        let (role, flags) = (self.origin.role, self.package.map(|package| &package.flags));
        let attributes = Attributes {
            source: self.source,
            role,
            context,
            flags,
        };
        let Some(replacements) = attributes.preprocess(&content) else {
            return;
        };
        let written = &self.source[range.clone()];
        let doc = content.string(2).filter(|_| content.is_word(0, "doc"));
        if let Some(notice) = doc.as_ref().filter(|text| is_notice(text)) {
            let lines = notice.lines().map(|line| format!("//{}\n", one_line(line)));
            self.edits.replace(range, lines.collect::<String>());
        } else if doc.is_some()
            && written.starts_with("//")
            && context == Context::Code
            && !summarised.contains(&opening)
        {
            summarised.push(opening);
        } else if replacements.is_empty() {
            self.edits.remove(self.source, range);
        } else {
            if role == Role::Library && context == Context::Output && replacements == ["cfg(any())"]
            {
                // The tests that a macro writes may be most of it.
                if let Some(end) = end_of_module(row, at + 2) {
                    range.end = end;
                    return self.edits.remove(self.source, range);
                }
            }
            let attributes: Vec<_> = replacements
                .iter()
                .map(|content| format!("{opening}[{content}]"))
                .collect();
            self.edits.replace(range, attributes.join(" "));
        }
    }

    /// What cannot be replaced here, such as a missing file, stays for the compiler to report if it is used.
    fn built_in_macro(&mut self, row: &TokenRow, at: usize, arguments: &TokenRow) {
        let package = self.package.unwrap_or(self.origin.package);
        let named_file = || {
            Some(
                self.file
                    .parent()?
                    .join(constant_string(arguments, package)?),
            )
        };
        let value = match row.word(at).unwrap_or_default().as_str() {
            "cfg" | "env" | "option_env" if self.package.is_none() => None,
            "cfg" if cfg::is_partly_decided(arguments, &package.flags) => {
                Some(match cfg::evaluate(arguments, &package.flags) {
                    Condition::Known(true) => "cfg!(all())".to_owned(),
                    Condition::Known(false) => "cfg!(any())".to_owned(),
                    Condition::Open(rest) => format!("cfg!({rest})"),
                })
            }
            "include_str" => named_file()
                .and_then(|file| std::fs::read_to_string(file).ok())
                .map(|text| Literal::string(&text).to_string()),
            "include_bytes" => named_file()
                .and_then(|file| std::fs::read(file).ok())
                .map(|bytes| Literal::byte_string(&bytes).to_string()),
            "include" => named_file().and_then(|file| self.include(&file, row, at)),
            "env" => package_variable(arguments, package)
                .map(|value| Literal::string(&value).to_string()),
            "option_env" => {
                package_variable(arguments, package).map(|value| format!("Some({value:?})"))
            }
            _ => None,
        };
        let Some(value) = value else { return };
        let mut first = at;
        if at >= 3 && row.is_colons(at - 2) {
            if !row.is_word(at - 3, "std") && !row.is_word(at - 3, "core") {
                return;
            }
            first = if at >= 5 && row.is_colons(at - 5) {
                at - 5
            } else {
                at - 3
            };
        }
        let holds_items =
            row.is_word(at, "include") && !value.starts_with('(') && row.is_punct(at + 3, ';');
        self.edits
            .replace(row.range(first, at + 2 + usize::from(holds_items)), value);
    }

    fn include(&self, file: &Path, row: &TokenRow, at: usize) -> Option<String> {
        let text = preprocess(file, &self.origin.nested(file).ok()?).ok()?;
        let is_expression = syn::parse_str::<syn::Expr>(&text).is_ok();
        let is_item = syn::parse_file(&text).is_ok()
            && row.is_punct(at + 3, ';')
            && !row.has_punct_before(at, 1, '=');
        // Plain parentheses would often draw a warning that they are needless.
        Some(if is_expression && !is_item {
            format!("({text}\n,).0")
        } else {
            text
        })
    }
}

/// Whether the group at `at` is part of a struct or an enum.
fn is_body_of_type(row: &TokenRow, at: usize) -> bool {
    let ends_item = |before| row.is_punct(before, ';') || row.is_group(before, Delimiter::Brace);
    let mut heading = (0..at).rev().take_while(|&before| !ends_item(before));
    heading.any(|before| row.is_word(before, "struct") || row.is_word(before, "enum"))
}

/// Where the module ends that starts at `at`, if one does.
fn end_of_module(row: &TokenRow, at: usize) -> Option<usize> {
    let body = at + if row.is_punct(at + 1, '$') { 3 } else { 2 };
    let is_module = row.is_word(at, "mod") && row.is_group(body, Delimiter::Brace);
    is_module.then(|| row.range(body, body).end)
}

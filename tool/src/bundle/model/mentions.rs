//! Finds every name that a piece of code may refer to.
//!
//! It reads tokens, not syntax, because a macro's arguments have no syntax yet. So it finds too much, never too little.

use crate::bundle::tokens::TokenRow;
use proc_macro2::{Delimiter, Span, TokenStream};
use std::collections::BTreeSet;
use std::ops::Range;

/// What stands before a path's first name.
#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    Nothing,
    /// `::`, which begins a crate's path or continues a type such as `<T>`.
    Colons,
    /// `$`, where the name is `crate`.
    Dollar,
    /// A macro's variable and `::`.
    Variable,
    /// `extern crate`, inside an item or a macro. It counts as an import.
    ExternCrate,
}

#[derive(Clone, PartialEq)]
pub enum Usage {
    Call,
    Macro,
    /// A `use`, with the name that it binds.
    Import(String),
    /// A `use` that ends in `*`.
    Glob,
    /// A macro's variable follows, so anything inside may be meant.
    Open,
    Other,
}

/// What a piece of code is nested in.
#[derive(Clone, Copy, Default)]
pub struct Nesting {
    /// Inside a macro's arguments or rules.
    pub in_macro: bool,
    pub in_macro_rules: bool,
    /// How many modules deep it is within its item.
    pub modules: usize,
    /// Whether a block around it declares a module with the path's first name. Such modules are not indexed.
    pub names_block_module: bool,
}

#[derive(Clone)]
pub struct Path {
    pub start: Start,
    pub names: Vec<String>,
    pub usage: Usage,
    pub nesting: Nesting,
    /// The first token, and the first name. Finding their bytes is slow, and seldom needed.
    pub(super) head: [Span; 2],
}

impl Path {
    /// The bytes up to the end of the first name.
    pub fn head(&self) -> Range<usize> {
        self.head[0].byte_range().start..self.head[1].byte_range().end
    }

    pub fn is_import(&self) -> bool {
        matches!(self.usage, Usage::Import(_) | Usage::Glob)
    }
}

#[derive(Default)]
pub struct Mentions {
    pub paths: Vec<Path>,
    /// Names that may be a method or an associated constant, of any type.
    pub members: BTreeSet<String>,
    /// Every word, keywords included.
    pub words: BTreeSet<String>,
    /// The paths in the headers of the impls inside it.
    pub impl_headers: Vec<Path>,
    /// The `crate` of each `pub(crate)`.
    pub crate_visibilities: Vec<Range<usize>>,
    /// Each `#[cfg]` in it that the judge's compiler decides, without its brackets.
    pub conditions: Vec<String>,
    /// Each `feature = ...` in a macro that `source` could not decide, since it is no whole condition yet.
    pub features: Vec<Feature>,
}

pub enum Feature {
    Named(String),
    Variable,
}

const KEYWORDS: [&str; 27] = [
    "as", "break", "const", "dyn", "else", "enum", "extern", "fn", "for", "if", "impl", "in",
    "let", "loop", "match", "mod", "move", "mut", "pub", "ref", "return", "static", "struct",
    "trait", "type", "where", "while",
];

impl Mentions {
    pub fn of(tokens: TokenStream) -> Mentions {
        Mentions::within(tokens, Nesting::default())
    }

    pub fn within(tokens: TokenStream, nesting: Nesting) -> Mentions {
        let mut mentions = Mentions::default();
        mentions.walk(&TokenRow::new(tokens), nesting);
        mentions
    }

    fn walk(&mut self, row: &TokenRow, nesting: Nesting) {
        let (mut at, earlier) = (0, self.paths.len());
        while at < row.0.len() {
            at = self.step(row, at, nesting);
        }
        for module in (0..row.0.len())
            .filter(|&at| row.is_word(at, "mod"))
            .filter_map(|at| row.word(at + 1))
        {
            for path in self.paths[earlier..]
                .iter_mut()
                .filter(|path| path.names[0] == module)
            {
                path.nesting.names_block_module = true;
            }
        }
        // An alias in a block is not indexed, so `Alias::member` may be any type's.
        for alias in (0..row.0.len()).filter(|&at| row.is_word(at, "type")) {
            let starts_with_it = |path: &&Path| row.is_word(alias + 1, &path.names[0]);
            let paths = self.paths[earlier..].iter().filter(starts_with_it);
            self.members
                .extend(paths.flat_map(|path| &path.names[1..]).cloned());
        }
    }

    /// Reads what starts at `at`, and returns where the next thing starts.
    fn step(&mut self, row: &TokenRow, at: usize, nesting: Nesting) -> usize {
        if let Some(group) = row.group(at) {
            let follows = |distance, word| at >= distance && row.is_word(at - distance, word);
            let mut inner = nesting;
            inner.in_macro_rules |= follows(3, "macro_rules");
            inner.in_macro |= inner.in_macro_rules || row.is_macro_input(at);
            inner.modules += usize::from(follows(2, "mod"));
            let content = TokenRow::new(group.stream());
            let is_attribute = row.has_punct_before(at, 1, '#')
                || row.has_punct_before(at, 1, '!') && row.has_punct_before(at, 2, '#');
            if is_attribute && content.is_word(0, "doc") && content.string(2).is_some() {
                return at + 1;
            }
            let is_decided = || {
                let condition = content.inside(1, Delimiter::Parenthesis);
                condition.is_some_and(|it| {
                    it.group(1)
                        .is_some_and(|operands| operands.stream().is_empty())
                })
            };
            let is_condition = content.is_word(0, "cfg") || content.is_word(0, "cfg_attr");
            if is_condition && is_attribute && !is_decided() {
                self.conditions.push(group.stream().to_string());
            }
            if follows(1, "pub") && content.0.len() == 1 && content.is_word(0, "crate") {
                self.crate_visibilities.push(content.range(0, 0));
            } else if !(follows(2, "stringify") && row.has_punct_before(at, 1, '!')) {
                // The arguments of `stringify!` are text: they name nothing, and must stay as they are.
                self.walk(&content, inner);
            }
            return at + 1;
        }
        if let Some(text) = nesting.in_macro.then(|| row.string(at)).flatten() {
            self.captures(&text, nesting);
        }
        if row.is_colons(at) || row.is_punct(at, '$') {
            return self.path(row, at, nesting, None, false);
        }
        let Some(word) = row.word(at) else {
            return at + 1;
        };
        let after_dot = row.has_punct_before(at, 1, '.') && !row.has_punct_before(at, 2, '.');
        let is_called = row.is_group(at + 1, Delimiter::Parenthesis) || row.is_colons(at + 1);
        let is_nested_function = at >= 1 && row.is_word(at - 1, "fn") && !self.paths.is_empty();
        if after_dot && is_called
            || nesting.in_macro
            || is_nested_function && self.words.contains("impl")
        {
            self.members.insert(word.clone());
        }
        if matches!(&*word, "write" | "writeln") {
            // These macros call it.
            self.members.insert("write_fmt".to_owned());
        }
        let is_bound = || at >= 1 && (row.is_word(at - 1, "let") || row.is_word(at - 1, "mut"));
        if word == "feature" && nesting.in_macro && row.is_punct(at + 1, '=') && !is_bound() {
            let is_variable = row.is_punct(at + 2, '$');
            let feature = row.string(at + 2).map(Feature::Named);
            self.features
                .extend(feature.or(is_variable.then_some(Feature::Variable)));
        }
        self.words.insert(word.clone());
        if row.is_word(at, "use") && at + 1 < row.0.len() {
            return self.path(row, at + 1, nesting, None, true);
        }
        if let Some(import) = extern_crate(row, at, nesting) {
            self.paths.push(import);
            return at + 3;
        }
        let starts_statement =
            at == 0 || row.has_punct_before(at, 1, ';') || row.group(at - 1).is_some();
        if row.is_word(at, "impl") && starts_statement {
            let body = (at..row.0.len()).find(|&end| row.is_group(end, Delimiter::Brace));
            let header = row.0[at + 1..body.unwrap_or(at + 1)]
                .iter()
                .cloned()
                .collect();
            self.impl_headers.extend(Mentions::of(header).paths);
        }
        let is_keyword = KEYWORDS.contains(&&*word) && row.is_word(at, &word);
        let is_declared = at >= 1 && row.is_word(at - 1, "fn") && !nesting.in_macro;
        if after_dot || is_keyword || is_declared || row.has_punct_before(at, 1, '\'') {
            return at + 1;
        }
        self.path(row, at, nesting, None, false)
    }

    /// Reads a path, or in an import a whole tree of them. `prefix` is the path before the braces that it is in.
    fn path(
        &mut self,
        row: &TokenRow,
        first: usize,
        nesting: Nesting,
        prefix: Option<&Path>,
        import: bool,
    ) -> usize {
        let has_dollar = row.is_punct(first, '$');
        let (start, mut at) = if row.is_colons(first) {
            (Start::Colons, first + 2)
        } else if has_dollar && row.is_word(first + 1, "crate") {
            (Start::Dollar, first + 1)
        } else if has_dollar && row.is_colons(first + 2) {
            (Start::Variable, first + 4)
        } else if has_dollar && row.word(first + 1).is_some() {
            return first + 2;
        } else {
            (Start::Nothing, first)
        };
        let head = [first, at.min(row.0.len() - 1)].map(|at| row.0[at].span());
        let fresh = Path {
            start,
            names: Vec::new(),
            usage: Usage::Other,
            nesting,
            head,
        };
        let mut path = prefix
            .filter(|prefix| !prefix.names.is_empty())
            .cloned()
            .unwrap_or(fresh);
        let mut continues = true;
        while let Some(name) = row.word(at).filter(|_| continues) {
            self.words.insert(name.clone());
            path.names.push(name);
            continues = row.is_colons(at + 1);
            at += if continues { 3 } else { 1 };
        }
        if let Some(branches) = row
            .inside(at, Delimiter::Brace)
            .filter(|_| continues && import)
        {
            for branch in branches.split_at_commas() {
                self.path(&branch, 0, nesting, Some(&path), true);
            }
            return at + 1;
        }
        let Some(last) = path
            .names
            .iter()
            .rfind(|name| *name != "self")
            .or(path.names.last())
        else {
            return at.max(first + 1);
        };
        path.usage = if continues && row.is_punct(at, '$') {
            Usage::Open
        } else if import && continues {
            Usage::Glob
        } else if import {
            let alias = row.word(at + 1).filter(|_| row.is_word(at, "as"));
            Usage::Import(alias.unwrap_or(last.clone()))
        } else if row.macro_arguments(at).is_some() {
            Usage::Macro
        } else if continues || row.is_group(at, Delimiter::Parenthesis) {
            Usage::Call
        } else {
            Usage::Other
        };
        self.paths.push(path);
        at
    }

    /// The names that a format string may capture: `{name}` and `{:width$}`.
    fn captures(&mut self, text: &str, nesting: Nesting) {
        for field in text
            .split('{')
            .skip(1)
            .filter_map(|rest| rest.split_once('}'))
        {
            let names = field
                .0
                .split(|letter: char| !letter.is_alphanumeric() && letter != '_');
            for name in names
                .map(|name| name.trim_start_matches('0'))
                .filter(|name| !name.is_empty())
            {
                let names = vec![name.to_owned()];
                self.paths.push(Path {
                    start: Start::Nothing,
                    names,
                    usage: Usage::Other,
                    nesting,
                    head: [Span::call_site(); 2],
                });
            }
        }
    }
}

/// The import that an `extern crate` at `at` makes.
fn extern_crate(row: &TokenRow, at: usize, nesting: Nesting) -> Option<Path> {
    if !row.is_word(at, "extern") || !row.is_word(at + 1, "crate") {
        return None;
    }
    let name = row.word(at + 2)?;
    let bound = if row.is_word(at + 3, "as") {
        // The alias may be a macro's variable.
        row.word(at + 4).unwrap_or("_".to_owned())
    } else {
        name.clone()
    };
    let is_renamed_to_itself = row.is_word(at + 3, "as") && bound == name;
    Some(Path {
        start: Start::ExternCrate,
        names: vec![name],
        usage: Usage::Import(bound),
        nesting,
        head: [at, at + if is_renamed_to_itself { 4 } else { 2 }].map(|at| row.0[at].span()),
    })
}

//! Adds units to a program, and binds their names.

use super::mentions::{Mentions, Nesting, Path, Usage};
use super::program::{Program, Scope};
use super::unit::{Kind, ScopeId, Unit, UnitId};
use crate::bundle::source::CrateId;
use crate::bundle::tokens::range;
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::{cell::LazyCell, ops::Range};

/// Adds units to one scope, as children of one parent.
pub struct Indexer<'p, 'a> {
    pub program: &'p mut Program<'a>,
    pub crate_id: CrateId,
    pub scope: ScopeId,
    pub parent: UnitId,
    /// For generated items: the byte of the macro call in the crate's text, and how many expansions deep they are.
    pub generated_by: Option<(usize, usize)>,
}

impl<'a> Indexer<'_, 'a> {
    pub fn within(&mut self, scope: ScopeId, parent: UnitId) -> Indexer<'_, 'a> {
        Indexer {
            program: self.program,
            crate_id: self.crate_id,
            scope,
            parent,
            generated_by: self.generated_by,
        }
    }

    /// Adds a unit that owns all the tokens of `node`.
    pub fn add(&mut self, kind: Kind, name: &str, node: &impl ToTokens) -> UnitId {
        let tokens = node.to_token_stream();
        self.add_part(kind, name, Some(range(&tokens)), tokens)
    }

    /// Adds a unit that covers `place`, of which `tokens` are its own and the rest belongs to its children.
    pub fn add_part(
        &mut self,
        kind: Kind,
        name: &str,
        place: Option<Range<usize>>,
        tokens: TokenStream,
    ) -> UnitId {
        let is_rule = matches!(kind, Kind::Rule { .. });
        let nesting = Nesting {
            in_macro: is_rule,
            in_macro_rules: is_rule,
            ..Nesting::default()
        };
        let id = self.program.units.len();
        self.program.units[self.parent].children.push(id);
        if self.generated_by.is_some() {
            self.program.generated.insert(id);
        }
        self.program.units.push(Unit {
            kind,
            name: name.to_owned(),
            scope: self.scope,
            parent: Some(self.parent),
            children: Vec::new(),
            place: place.filter(|_| self.generated_by.is_none()),
            mentions: LazyCell::new(Box::new(move || Mentions::within(tokens, nesting))),
            is_public: false,
        });
        if !self.program.units[id].is_declaration() {
            self.open_block(id);
        }
        id
    }

    /// Gives an item with imports inside it a scope of its own.
    fn open_block(&mut self, owner: UnitId) {
        let (unit, text) = (
            &self.program.units[owner],
            self.program.crates[self.crate_id].text(),
        );
        let lacks_imports = |code: &str| !code.contains("use") && !code.contains("extern");
        if unit
            .place
            .clone()
            .is_some_and(|place| lacks_imports(&text[place]))
        {
            return;
        }
        let imports: Vec<_> = (unit.mentions.paths)
            .iter()
            .filter(|path| path.is_import())
            .cloned()
            .collect();
        if imports.is_empty() {
            return;
        }
        let block = self.program.scopes.len();
        self.program
            .scopes
            .push(Scope::new(self.crate_id, owner, Some(self.scope)));
        self.program.units[owner].scope = block;
        for path in imports {
            self.within(block, owner)
                .import(path, &syn::Visibility::Inherited);
        }
    }

    pub fn bind(&mut self, name: &str, unit: UnitId, visibility: &syn::Visibility) {
        self.program.units[unit].is_public = !matches!(visibility, syn::Visibility::Inherited);
        self.program.scopes[self.scope].bind(name, unit);
    }

    pub fn import(&mut self, path: Path, visibility: &syn::Visibility) {
        let name = match &path.usage {
            Usage::Import(name) => name.clone(),
            _ => "*".to_owned(),
        };
        let unit = self.add_part(Kind::Import, &name, None, TokenStream::new());
        self.program.units[unit].mentions.paths.push(path);
        self.bind(&name, unit, visibility);
    }
}

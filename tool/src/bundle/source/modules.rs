//! Makes one text of a file and its modules' files, without the code that is turned off.

use super::cfg;
use super::origin::{place_in, Origin, Parsing, Role};
use super::outline;
use super::preprocess::preprocess;
use crate::bundle::edits::Edits;
use crate::bundle::tokens::{name, range, TokenRow};
use anyhow::{anyhow, bail, ensure, Result};
use quote::ToTokens;
use std::path::{Path, PathBuf};
use syn::parse::Parser;
use syn::visit::{self, Visit};

/// A module's text, or nothing if it turns itself off. Its own modules' files are in `folder`.
pub fn load_file(file: &Path, folder: &Path, origin: &Origin) -> Result<Option<String>> {
    let origin = origin.nested(file)?;
    let text = preprocess(file, &origin)?;
    if origin.parsing == Parsing::WhereNeeded && !may_declare_module(&text) && !may_turn_off(&text)
    {
        return Ok(Some(text));
    }
    // The solution is parsed in full, so that a slip in it is reported with its own file and line.
    let syntax = match origin.role {
        Role::Solution => syn::parse_str(&text),
        Role::Library => text
            .parse()
            .map_err(syn::Error::from)
            .and_then(|tokens| outline::parse(&text, tokens)),
    };
    let syntax: syn::File = syntax
        .map_err(|error| place_in(file, &error))
        .map_err(|error| match origin.edition {
            2015 => anyhow!(
                "{error}; the crate `{}` is in edition 2015, whose own syntax cannot be bundled: \
             move it to a later one with `cargo fix --edition`, or `--keep` it if the judge has it",
                origin.package.name
            ),
            _ => error,
        })?;
    if cfg::excludes(&syntax.attrs) {
        return Ok(None);
    }
    let mut inliner = Inliner {
        text: &text,
        origin: &origin,
        folder: folder.to_owned(),
        path_base: file.parent().unwrap_or(file).to_owned(),
        edits: Edits::default(),
        failure: None,
    };
    inliner.visit_file(&syntax);
    inliner
        .failure
        .map_or_else(|| Ok(Some(inliner.edits.apply(&text))), Err)
}

fn may_declare_module(text: &str) -> bool {
    let mut words = text.split(|letter: char| !letter.is_alphanumeric());
    words.any(|word| word == "mod")
}

fn may_turn_off(text: &str) -> bool {
    ["any()", "#[test]", "#[bench]"]
        .iter()
        .any(|sign| text.contains(sign))
}

struct Inliner<'a> {
    text: &'a str,
    origin: &'a Origin<'a>,
    folder: PathBuf,
    /// What `#[path]` is relative to.
    path_base: PathBuf,
    edits: Edits,
    failure: Option<anyhow::Error>,
}

impl Inliner<'_> {
    /// Removes a node that is turned off, with its comma, and tells whether it stays.
    fn stays(&mut self, node: &impl ToTokens) -> bool {
        // Printing a node is slow, and most files turn nothing off.
        if !may_turn_off(self.text) {
            return true;
        }
        let tokens = node.to_token_stream();
        let leading = |input: syn::parse::ParseStream| {
            let attributes = input.call(syn::Attribute::parse_outer)?;
            input
                .parse::<proc_macro2::TokenStream>()
                .map(|_| attributes)
        };
        if !TokenRow::new(tokens.clone()).is_punct(0, '#')
            || !cfg::excludes(&leading.parse2(tokens).unwrap_or_default())
        {
            return true;
        }
        let mut range = range(node);
        range.end += usize::from(self.text[range.end..].starts_with(','));
        self.edits.remove(self.text, range);
        false
    }

    /// Inlines the modules that a macro's arguments declare, as those of `cfg_if!` do.
    fn inline_among(&mut self, row: &TokenRow) {
        for at in 0..row.0.len() {
            let is_inline_module = at >= 2 && row.is_word(at - 2, "mod");
            if let Some(group) = row.group(at).filter(|_| !is_inline_module) {
                self.inline_among(&TokenRow::new(group.stream()));
            } else if row.is_word(at, "mod") && row.is_punct(at + 2, ';') {
                // The macro may drop it, so a missing or malformed file is left for the compiler to report.
                let start = (0..at)
                    .rfind(|&before| row.is_punct(before, ';'))
                    .map_or(0, |end| end + 1);
                let parse =
                    |first| syn::parse2(row.0[first..at + 3].iter().cloned().collect()).ok();
                if let Some(module) = (start..=at).find_map(parse) {
                    let path = self.take_path(&module);
                    drop(self.inline(&module, path, &self.origin.parsing_every_file()));
                }
            }
        }
    }

    /// Removes a module's `#[path]`, and gives what it said.
    fn take_path(&mut self, module: &syn::ItemMod) -> Option<String> {
        let attribute = module
            .attrs
            .iter()
            .find(|attribute| attribute.path().is_ident("path"))?;
        self.edits.remove(self.text, range(attribute));
        TokenRow::new(attribute.meta.to_token_stream()).string(2)
    }

    fn inline(
        &mut self,
        module: &syn::ItemMod,
        path: Option<String>,
        origin: &Origin,
    ) -> Result<()> {
        let own_folder = self.folder.join(name(&module.ident));
        let candidates = match &path {
            Some(path) => vec![self.path_base.join(path)],
            None => vec![
                self.folder.join(name(&module.ident) + ".rs"),
                own_folder.join("mod.rs"),
            ],
        };
        if cfg::excludes(&module.attrs) {
            return Ok(());
        }
        if module.attrs.iter().any(chooses_path_by_target) {
            bail!(
                "module `{}` takes its path from a cfg_attr: write one `#[cfg] mod` for each file",
                module.ident
            );
        }
        let Some(file) = candidates.iter().find(|file| file.is_file()) else {
            let is_conditional = module
                .attrs
                .iter()
                .any(|attribute| attribute.path().is_ident("cfg"));
            ensure!(
                is_conditional,
                "module `{}` has no file: {} is missing",
                module.ident,
                candidates[0].display()
            );
            return Ok(());
        };
        let folder = if path.is_some() {
            file.parent().unwrap_or(file)
        } else {
            &own_folder
        };
        match load_file(file, folder, origin)? {
            Some(body) => self.edits.replace(
                range(&module.semi),
                format!(" {{\n{}\n}}", body.trim_matches('\n')),
            ),
            None => self.edits.remove(self.text, range(module)),
        }
        Ok(())
    }
}

fn chooses_path_by_target(attribute: &syn::Attribute) -> bool {
    let syn::Meta::List(list) = &attribute.meta else {
        return false;
    };
    let operands = TokenRow::new(list.tokens.clone()).split_at_commas();
    list.path.is_ident("cfg_attr")
        && operands
            .iter()
            .skip(1)
            .any(|operand| operand.is_word(0, "path"))
}

macro_rules! visit_what_stays {
    ($($visit:ident($node:ident)),*) => {$(
        fn $visit(&mut self, node: &syn::$node) {
            if self.stays(node) {
                visit::$visit(self, node);
            }
        }
    )*};
}

impl Visit<'_> for Inliner<'_> {
    visit_what_stays! {
        visit_item(Item), visit_impl_item(ImplItem), visit_trait_item(TraitItem), visit_stmt(Stmt), visit_arm(Arm),
        visit_field(Field), visit_field_value(FieldValue), visit_variant(Variant)
    }

    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        if item.ident.is_none() {
            self.inline_among(&TokenRow::new(item.mac.tokens.clone()));
        }
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if cfg::excludes(&module.attrs) {
            return self.edits.remove(self.text, range(module));
        }
        let path = self.take_path(module);
        if module.content.is_none() {
            let failure = self.inline(module, path, self.origin).err();
            self.failure = self.failure.take().or(failure);
            return;
        }
        let inner = path.map_or_else(
            || self.folder.join(name(&module.ident)),
            |path| self.path_base.join(path),
        );
        let outer = (
            std::mem::replace(&mut self.folder, inner.clone()),
            std::mem::replace(&mut self.path_base, inner),
        );
        visit::visit_item_mod(self, module);
        (self.folder, self.path_base) = outer;
    }
}

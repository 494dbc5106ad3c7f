//! Where each `macro_rules!` is in scope, and where it is expanded. Unlike an item's, its scope follows the text.

use super::crates::{Crate, CrateId, SOLUTION};
use crate::bundle::tokens::TokenRow;
use proc_macro2::{Delimiter, Group, Span, TokenStream};
use std::collections::BTreeSet;
use std::ops::Range;

/// A crate, and a byte of its text.
pub type Site = (CrateId, usize);

#[derive(Clone)]
pub struct Definition {
    pub name: String,
    pub crate_id: CrateId,
    pub rules: Group,
    pub is_exported: bool,
    body: Range<usize>,
    scope: Range<usize>,
}

/// A call, or a name among a macro's arguments, which that macro may call.
#[derive(Clone)]
struct Call {
    name: String,
    site: Site,
    has_path: bool,
}

#[derive(Clone, Default)]
pub struct Macros {
    /// In the order of the text, those in functions and in other macros included.
    definitions: Vec<Definition>,
    calls: Vec<Call>,
    /// The words in the arguments of any macro.
    argument_words: BTreeSet<String>,
    /// The two names of each `name as alias`.
    aliases: Vec<(String, String)>,
}

impl Macros {
    /// Those of one crate.
    pub fn of(crate_id: CrateId, tokens: TokenStream) -> Macros {
        let mut macros = Macros::default();
        macros.walk(&TokenRow::new(tokens), crate_id, None, false);
        macros
    }

    /// Those of all the crates that are read.
    pub fn of_all(crates: &[Crate]) -> Macros {
        let mut all = Macros::default();
        for code in crates.iter().flat_map(|source| &source.code) {
            let own = code.macros.clone();
            all.definitions.extend(own.definitions);
            all.calls.extend(own.calls);
            all.argument_words.extend(own.argument_words);
            all.aliases.extend(own.aliases);
        }
        all
    }

    /// What is defined in `row` stays in scope to the end of `block`, or of the crate.
    fn walk(&mut self, row: &TokenRow, crate_id: CrateId, block: Option<Span>, in_arguments: bool) {
        for at in 0..row.0.len() {
            if let Some(group) = row.group(at) {
                let content = TokenRow::new(group.stream());
                let defined = row.macro_defined_by(at);
                let is_module = at >= 2 && row.is_word(at - 2, "mod");
                let leaks = is_module
                    && (has_attribute(row, at, "macro_use") || starts_with_macro_use(&content));
                let in_arguments =
                    defined.is_none() && (in_arguments || row.has_punct_before(at, 1, '!'));
                if let Some(name) = defined {
                    let body = row.range(at, at);
                    let end = block.map_or(usize::MAX, |block| block.byte_range().end);
                    let (rules, is_exported) =
                        (group.clone(), has_attribute(row, at, "macro_export"));
                    // The solution's `#[macro_export]` stays, and makes an item, which can be called before it.
                    let scope = if is_exported && crate_id == SOLUTION {
                        0..usize::MAX
                    } else {
                        body.start..end
                    };
                    self.definitions.push(Definition {
                        name,
                        crate_id,
                        rules,
                        is_exported,
                        body,
                        scope,
                    });
                }
                let block = if leaks { block } else { Some(group.span()) };
                self.walk(&content, crate_id, block, in_arguments);
            } else if row.has_punct_before(at, 1, '$') {
                continue;
            } else if in_arguments || row.macro_arguments(at + 1).is_some() {
                let Some(name) = row.word(at) else { continue };
                if in_arguments {
                    self.argument_words.insert(name.clone());
                }
                self.calls.push(Call {
                    name,
                    site: (crate_id, row.range(at, at).start),
                    has_path: at >= 2 && row.is_colons(at - 2),
                });
            } else if row.is_word(at + 1, "as") {
                self.aliases.extend(row.word(at).zip(row.word(at + 2)));
            }
        }
    }

    /// Whether some macro's arguments have this name, or an alias of it.
    pub fn is_in_macro_arguments(&self, name: &str) -> bool {
        let is_aliased_there =
            |(real, alias): &(String, String)| real == name && self.argument_words.contains(alias);
        self.argument_words.contains(name) || self.aliases.iter().any(is_aliased_there)
    }

    /// The definitions that are not part of another's rules.
    pub fn outermost(&self) -> impl Iterator<Item = &Definition> {
        self.definitions
            .iter()
            .filter(|definition| self.is_outermost(definition))
    }

    pub fn is_outermost(&self, definition: &Definition) -> bool {
        self.around((definition.crate_id, definition.body.start - 1))
            .next()
            .is_none()
    }

    /// The definitions whose rules hold a site, from the outside in.
    fn around(&self, (crate_id, at): Site) -> impl Iterator<Item = &Definition> {
        self.definitions
            .iter()
            .filter(move |outer| outer.crate_id == crate_id && outer.body.contains(&at))
    }

    /// The definition of a name that the text before a site leaves in scope.
    pub fn in_scope(&self, name: &str, (crate_id, at): Site) -> Option<&Definition> {
        // An exported macro expands at its callers, where the macros defined before it are not in scope.
        let start = self
            .around((crate_id, at))
            .find(|outer| outer.is_exported)
            .map_or(0, |outer| outer.body.start);
        self.definitions.iter().rfind(|found| {
            found.crate_id == crate_id
                && found.name == name
                && found.scope.contains(&at)
                && found.body.start >= start
        })
    }

    /// The definitions that a bare name may mean. In a macro's rules, that depends on where the macro is called.
    pub fn meanings(&self, name: &str, site: Site) -> Vec<&Definition> {
        if !self
            .definitions
            .iter()
            .any(|definition| definition.name == name)
        {
            return Vec::new();
        }
        self.expansions(site)
            .into_iter()
            .filter_map(|site| self.in_scope(name, site))
            .collect()
    }

    /// The crates that a macro's rules are compiled in. One that nothing is seen to call counts as the solution's.
    pub fn callers(&self, definition: &Definition) -> BTreeSet<CrateId> {
        let sites = self
            .expansions((definition.crate_id, definition.body.start))
            .into_iter();
        let callers: BTreeSet<_> = sites
            .filter(|&site| self.around(site).next().is_none())
            .map(|(crate_id, _)| crate_id)
            .collect();
        if callers.is_empty() {
            BTreeSet::from([SOLUTION])
        } else {
            callers
        }
    }

    /// A site, the calls of the macros that it lies in, and so on outwards.
    fn expansions(&self, site: Site) -> BTreeSet<Site> {
        let (mut sites, mut pending, mut followed) =
            (BTreeSet::from([site]), vec![site], BTreeSet::new());
        while let Some(site) = pending.pop() {
            for outer in self
                .around(site)
                .filter(|outer| followed.insert((outer.crate_id, outer.body.start)))
            {
                pending.extend(self.calls_of(outer).filter(|&call| sites.insert(call)));
            }
        }
        sites
    }

    fn calls_of<'a>(&'a self, definition: &'a Definition) -> impl Iterator<Item = Site> + 'a {
        let mut names = BTreeSet::from([&definition.name]);
        let is_new = |names: &BTreeSet<_>, (name, alias): &'a (_, _)| {
            names.contains(name) && !names.contains(alias)
        };
        while let Some((_, alias)) = self.aliases.iter().find(|pair| is_new(&names, pair)) {
            names.insert(alias);
        }
        let may_mean_it = move |call: &&Call| {
            let has_other = || !call.has_path && self.in_scope(&call.name, call.site).is_some();
            names.contains(&call.name)
                && (call.site.0 == definition.crate_id || definition.is_exported && !has_other())
        };
        self.calls.iter().filter(may_mean_it).map(|call| call.site)
    }
}

/// Whether the item whose body is at `at` has an attribute.
fn has_attribute(row: &TokenRow, at: usize, name: &str) -> bool {
    let heading = (0..at)
        .rev()
        .take_while(|&part| !row.is_punct(part, ';') && !row.is_group(part, Delimiter::Brace));
    heading
        .filter_map(|part| row.inside(part, Delimiter::Bracket))
        .any(|attribute| attribute.is_word(0, name))
}

fn starts_with_macro_use(module: &TokenRow) -> bool {
    let attributes = (2..)
        .step_by(3)
        .map_while(|at| module.inside(at, Delimiter::Bracket));
    module.is_punct(1, '!')
        && attributes
            .into_iter()
            .any(|attribute| attribute.is_word(0, "macro_use"))
}

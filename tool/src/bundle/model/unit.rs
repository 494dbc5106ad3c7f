//! The pieces that a crate is cut into.

use super::mentions::{Mentions, Path, Usage};
use std::{cell::LazyCell, ops::Range};

pub type UnitId = usize;
pub type ScopeId = usize;

/// A piece of a crate that is kept or dropped as a whole, apart from its children.
pub struct Unit {
    pub kind: Kind,
    pub name: String,
    /// Where its paths are looked up.
    pub scope: ScopeId,
    pub parent: Option<UnitId>,
    pub children: Vec<UnitId>,
    /// Its bytes in its crate's text. A crate's root, an import and what a macro makes have none of their own.
    pub place: Option<Range<usize>>,
    /// Most units are never reached, so these are found on demand.
    pub mentions: LazyCell<Mentions, Box<dyn FnOnce() -> Mentions>>,
    pub is_public: bool,
}

pub enum Kind {
    Module(Module),
    /// A whole `use`, with the places of its keyword and of a plain `pub`.
    Use {
        keyword: usize,
        public: Option<Range<usize>>,
    },
    /// An `extern crate` of a crate in the bundle, with the places of its keyword and its `#[macro_use]`.
    BundledCrate {
        keyword: usize,
        macro_use: Option<Range<usize>>,
    },
    /// An `extern crate` of any other, with the place of its `#[macro_use]`.
    ForeignCrate {
        macro_use: Option<Range<usize>>,
    },
    /// One name or `*` of a `use` or an `extern crate`.
    Import,
    Function,
    /// A constant, a static or a block of foreign functions.
    Constant,
    Type {
        variants: Vec<String>,
    },
    /// A type alias, with the paths of what it stands for.
    Alias(Vec<Path>),
    Trait,
    /// An impl. Its name is its trait's, or else empty.
    Impl(Impl),
    /// A function of a trait or an impl.
    Method,
    /// Any other item of a trait or an impl. It has a name only if it is a constant.
    Member,
    /// The `Debug` in a `#[derive]`. It is a unit because it keeps the fields' `Debug`, which may be large.
    DerivedDebug,
    Macro(Macro),
    /// One rule of a macro. One that starts with `compile_error!` is never needed by a program that compiles.
    Rule {
        is_error: bool,
    },
    /// A macro called where an item stands. Its children are what it makes, and they stay or go together.
    Invocation,
    /// A procedural macro, which cannot be inlined.
    Procedural,
    /// All that a crate holds which has not been read.
    Unread,
    /// Something whose effects are unknown, and which stays as long as its crate does.
    Opaque,
}

pub struct Module {
    pub inside: ScopeId,
    /// Where its visibility is written, or would be.
    pub visibility: Range<usize>,
    /// Its `#[cfg]` lines.
    pub conditions: String,
}

pub struct Impl {
    /// The paths of its trait, first, and of its type. Empty for a type such as `<A as B>::C` or `m!(A)`.
    pub header: Vec<Path>,
    /// The names in the bounds of its parameters.
    pub bounds: Vec<String>,
}

pub struct Macro {
    pub export: Option<Export>,
    /// Its `#[cfg]` lines.
    pub conditions: String,
}

/// A library's `#[macro_export]`.
pub struct Export {
    pub attribute: Range<usize>,
    pub has_local_inner_macros: bool,
}

/// What a path leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Unit(UnitId),
    /// Something outside the bundle.
    Foreign,
}

impl Target {
    pub fn unit(self) -> Option<UnitId> {
        match self {
            Target::Unit(unit) => Some(unit),
            Target::Foreign => None,
        }
    }
}

impl Unit {
    pub fn is_import(&self) -> bool {
        matches!(self.kind, Kind::Import)
    }

    pub fn is_type(&self) -> bool {
        matches!(self.kind, Kind::Type { .. })
    }

    pub fn is_trait_impl(&self) -> bool {
        matches!(self.kind, Kind::Impl(_)) && !self.name.is_empty()
    }

    /// Whether this member of a trait may be a macro's call, and so may declare anything.
    pub fn is_macro_call(&self) -> bool {
        let is_macro = |path: &Path| path.usage == Usage::Macro;
        self.name.is_empty() && self.mentions.paths.iter().any(is_macro)
    }

    /// Whether it only holds imports.
    pub fn is_declaration(&self) -> bool {
        matches!(self.kind, Kind::Use { .. } | Kind::BundledCrate { .. })
    }

    /// The path of an import.
    pub fn path(&self) -> &Path {
        &self.mentions.paths[0]
    }

    /// The paths that say what an impl, an alias or the impls inside a function are about.
    pub fn header(&self) -> &[Path] {
        match &self.kind {
            Kind::Alias(header) | Kind::Impl(Impl { header, .. }) => header,
            Kind::Function => &self.mentions.impl_headers,
            _ => &[],
        }
    }

    /// The `#[cfg]` lines of a module or a macro.
    pub fn conditions(&self) -> &str {
        match &self.kind {
            Kind::Module(Module { conditions, .. }) | Kind::Macro(Macro { conditions, .. }) => {
                conditions
            }
            _ => "",
        }
    }
}

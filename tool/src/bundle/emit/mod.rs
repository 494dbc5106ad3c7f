//! The last phase: from the live units to one file, within its size limit.

mod draft;
mod heading;
mod imports;
mod layout;
mod link;
mod modules;
mod moving;
mod paths;
#[cfg(test)]
mod tests;

pub use draft::Draft;
pub use link::Linker;

use super::model::Units;
use anyhow::{bail, Result};
use heading::heading;
use layout::{lay_out, Style};

/// The last line of every bundle.
pub const SIGNATURE: &str = "// Bundled by lastmove.\n";

/// How many modules the message for an oversized file lists.
const LISTED_MODULES: usize = 8;

/// What a bundle gave up to fit its size limit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortened {
    Nothing,
    /// The libraries' comments, and perhaps their spacing.
    Libraries,
    /// That, and the solution's own comments and indentation.
    Everything,
}

/// The ways to lay out the file, from the most readable on, each with the style of the libraries.
const ATTEMPTS: [(Shortened, Style); 4] = [
    (Shortened::Nothing, Style::Readable),
    (Shortened::Libraries, Style::Plain),
    (Shortened::Libraries, Style::Compact),
    (Shortened::Everything, Style::Compact),
];

/// The file, in the most readable form that fits.
pub fn assemble(linker: &Linker, live: &Units, max_size: usize) -> Result<(String, Shortened)> {
    let mut solution = Draft::default();
    linker.write_solution(live, &|_| None, &mut solution);
    let mut libraries = Vec::new();
    for crate_id in linker.libraries(live) {
        let mut module = Draft::default();
        linker.write_library(crate_id, live, &|_| None, &mut module);
        libraries.push((
            heading(&linker.program().crates[crate_id].package),
            module.text,
        ));
    }
    let (mut size, mut parts) = (0, Vec::new());
    for (shortened, style) in ATTEMPTS {
        let mut file = if shortened == Shortened::Everything {
            let layout = lay_out(&solution.text, Style::Plain)?;
            layout.notices.concat() + &layout.text
        } else {
            solution.text.trim_end().to_owned() + "\n"
        };
        parts = vec![("(your own code)".to_owned(), file.len())];
        for (heading, module) in &libraries {
            let layout = lay_out(module, style)?;
            file += heading;
            file.extend(layout.notices);
            file += &layout.text;
            parts.extend(layout.module_sizes);
        }
        file += SIGNATURE;
        size = file.len();
        if size <= max_size {
            return Ok((file, shortened));
        }
    }
    parts.sort_by_key(|&(_, size)| std::cmp::Reverse(size));
    let largest = parts
        .iter()
        .take(LISTED_MODULES)
        .map(|(name, size)| format!("\n{size:>8}  {name}"));
    bail!(
        "the bundle is {size} bytes even compacted, over --max-size {max_size}; its largest modules are:{}\n\
         To save room, call less of them, or --keep a crate that the judge has.",
        largest.collect::<String>()
    )
}

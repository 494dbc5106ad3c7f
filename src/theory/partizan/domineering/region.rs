//! Connected regions of any size, as lists of cells.

use crate::theory::partizan::Player;

/// A row and a column.
pub type Cell = (usize, usize);

/// The sorted cells of a connected region, moved up against row 0 and column 0.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Region(Vec<Cell>);

impl Region {
    /// The regions of some sorted cells. No domino lies in two, so they are independent games.
    pub fn split(cells: &[Cell]) -> Vec<Region> {
        let (mut is_seen, mut regions) = (vec![false; cells.len()], Vec::new());
        for first in 0..cells.len() {
            let (mut region, mut frontier) = (Vec::new(), vec![first]);
            while let Some(index) = frontier.pop() {
                if !std::mem::replace(&mut is_seen[index], true) {
                    region.push(cells[index]);
                    let steps = [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter();
                    frontier.extend(steps.filter_map(|step| neighbour(cells, cells[index], step)));
                }
            }
            if region.len() > 1 {
                let (top, left) = (cells[first].0, region.iter().map(|cell| cell.1).min().unwrap_or(0));
                region.sort_unstable();
                regions.push(Region(region.iter().map(|(row, column)| (row - top, column - left)).collect()));
            }
        }
        regions
    }

    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    /// How many rows and columns it spans.
    pub fn size(&self) -> (usize, usize) {
        self.0.iter().fold((0, 0), |(rows, columns), cell| (rows.max(cell.0 + 1), columns.max(cell.1 + 1)))
    }

    pub fn dominoes(&self, player: Player) -> impl Iterator<Item = [Cell; 2]> + '_ {
        let step = if player == Player::Left { (1, 0) } else { (0, 1) };
        self.0.iter().filter_map(move |&cell| Some([cell, self.0[neighbour(&self.0, cell, step)?]]))
    }

    /// How many more links it has than a tree would.
    pub fn loops(&self) -> usize {
        self.dominoes(Player::Left).chain(self.dominoes(Player::Right)).count() + 1 - self.0.len()
    }
}

fn neighbour(cells: &[Cell], (row, column): Cell, (down, right): (isize, isize)) -> Option<usize> {
    cells.binary_search(&(row.checked_add_signed(down)?, column.checked_add_signed(right)?)).ok()
}

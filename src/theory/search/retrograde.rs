//! The search for games that may go on for ever: work backwards from the endings of a graph.
//!
//! One player hurries to the end, and the other holds out. Nodes settle in the order of their totals, as in Dijkstra's
//! algorithm: the first player's by their cheapest move, and the second's by their dearest, once all are settled. From
//! a node that never settles, play never ends.
//!
//! Source: Khachiyan, Gurvich and Zhao, "Extending Dijkstra's algorithm to maximize the shortest path by node-wise limited
//! arc interdiction" (2006).

use crate::theory::store::{Account, Id, Stack, Ticker};
use crate::theory::Limit;
use std::{cmp::Reverse, collections::BinaryHeap, mem::size_of};

/// How play ends from a node.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Settled {
    /// The weight of all the moves to come.
    pub total: u64,
    /// Whether the mover is the player who wants it small.
    pub hurries: bool,
}

/// How play ends from each node, if it does.
pub type Results = Stack<Option<Settled>>;

/// A move, in a linked list of those that reach one node.
#[derive(Clone, Copy)]
struct Edge {
    from: Id,
    weight: u64,
    again: bool,
    next: Option<Id>,
}

/// What is known of a new node while it waits to settle.
#[derive(Clone, Copy, Default)]
struct Node {
    /// The start of the list of moves that reach it.
    arrivals: Option<Id>,
    /// How many of its moves are not yet known to leave the mover holding out.
    open_moves: u32,
    dearest: u64,
}

/// The nodes that one question adds to those that are solved.
pub struct Retrograde<'a> {
    results: &'a mut Results,
    /// The number of the first of them.
    first: usize,
    nodes: Stack<Node>,
    edges: Stack<Edge>,
    /// The moves that reach nodes which were settled before.
    exits: Stack<(Edge, Settled)>,
    queue: BinaryHeap<Reverse<(Settled, Id)>>,
    account: Account,
}

impl<'a> Retrograde<'a> {
    pub fn new(results: &'a mut Results) -> Self {
        Retrograde {
            first: results.items.len(),
            results,
            nodes: Stack::default(),
            edges: Stack::default(),
            exits: Stack::default(),
            queue: BinaryHeap::new(),
            account: Account::default(),
        }
    }

    /// Adds a move to the current node.
    pub fn add_move(&mut self, to: usize, weight: u64, again: bool) -> Result<(), Limit> {
        let current = self.results.items.len();
        while self.first + self.nodes.items.len() <= to.max(current) {
            self.nodes.push(Node::default())?;
        }
        let mut edge = Edge {
            from: id(current)?,
            weight,
            again,
            next: None,
        };
        let open_moves = &mut self.node(current).open_moves;
        *open_moves = open_moves.checked_add(1).ok_or(Limit::Memory)?;
        if to < self.first {
            let result = self.results.items[to];
            return result.map_or(Ok(()), |settled| self.exits.push((edge, settled)));
        }
        let index = id(self.edges.items.len())?;
        edge.next = self.node(to).arrivals.replace(index);
        self.edges.push(edge)
    }

    /// Goes on to the next node. The current one has an `ending` if play stops there.
    pub fn end_node(&mut self, ending: Option<Settled>) -> Result<(), Limit> {
        if let Some(ending) = ending {
            self.enqueue(ending, id(self.results.items.len())?)?;
        }
        self.results.push(None)
    }

    /// Fills in the results, once every node that a move reaches has been added.
    pub fn settle(mut self) -> Result<(), Limit> {
        while let Some((edge, settled)) = self.exits.items.pop() {
            self.go_back(edge, settled)?;
        }
        let mut ticker = Ticker::default();
        while let Some(Reverse((settled, id))) = self.queue.pop() {
            ticker.tick()?;
            let result = &mut self.results.items[id as usize];
            if result.is_none() {
                *result = Some(settled);
                let node = self.nodes.items.get(id as usize - self.first);
                let mut arrival = node.and_then(|node| node.arrivals);
                while let Some(edge) = arrival.map(|index| self.edges.items[index as usize]) {
                    self.go_back(edge, settled)?;
                    arrival = edge.next;
                }
            }
        }
        Ok(())
    }

    fn node(&mut self, number: usize) -> &mut Node {
        &mut self.nodes.items[number - self.first]
    }

    /// Tells the node that `edge` starts from how play ends after that move.
    fn go_back(&mut self, edge: Edge, after: Settled) -> Result<(), Limit> {
        if self.results.items[edge.from as usize].is_some() {
            return Ok(());
        }
        let mut total = after
            .total
            .checked_add(edge.weight)
            .ok_or(Limit::ScoreOverflow)?;
        let hurries = after.hurries == edge.again;
        if !hurries {
            let node = self.node(edge.from as usize);
            total = total.max(node.dearest);
            (node.dearest, node.open_moves) = (total, node.open_moves - 1);
            if node.open_moves > 0 {
                return Ok(());
            }
        }
        self.enqueue(Settled { total, hurries }, edge.from)
    }

    fn enqueue(&mut self, settled: Settled, id: Id) -> Result<(), Limit> {
        let Retrograde { queue, account, .. } = self;
        if queue.len() == queue.capacity() {
            let more = queue.len() / 2 + 16;
            account.resize(size_of::<(Settled, Id)>().saturating_mul(queue.len() + more))?;
            queue.try_reserve_exact(more).or(Err(Limit::Memory))?;
        }
        queue.push(Reverse((settled, id)));
        Ok(())
    }
}

fn id(number: usize) -> Result<Id, Limit> {
    Id::try_from(number).map_err(|_| Limit::Memory)
}

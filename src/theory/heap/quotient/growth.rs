//! The quotient of heaps 0, 1, 2 and so on, and the proof of its period.

use super::monoid::{Element, Monoid, IDENTITY};
use super::refine::refine;
use super::verify::{Replies, Verifier};
use crate::theory::heap::error::{stopped_at, table_length, Error, MAX_TABLE_HEAP};
use crate::theory::heap::{ObservedPeriod, ProvedPeriod, Rules};
use crate::theory::store::Account;
use crate::theory::{check_deadline, Limit};

/// The misère quotient of a heap game: what takes the place of Grundy values when the player who cannot move wins.
///
/// Two sums of heaps are alike if no further heaps give them different outcomes. The classes form a monoid, in which a
/// sum's element is the product of its heaps', and some elements lose. Larger heaps may tell more sums apart, so the
/// quotient is always that of the heaps worked out so far, and never answers for others until a period is proved.
///
/// Whatever makes it grow may fail with [`Error::QuotientTooLarge`] or [`Error::Stopped`]. It then stays the quotient
/// of the heaps before.
///
/// Source: Plambeck and Siegel, "Misère quotients for impartial games" (2008).
///
/// ```
/// use lastmove::theory::{heap::{Quotient, Rules}, Outcome};
///
/// let mut kayles = Quotient::new(Rules::kayles());
/// assert_eq!(kayles.outcome([770_197, 563, 70])?, Outcome::P);
/// assert_eq!((kayles.order(), kayles.losing_elements().len()), (40, 9));
/// assert_eq!(kayles.proved_period().map(|proof| (proof.period, proof.preperiod)), Some((12, 71)));
/// # Ok::<(), lastmove::theory::heap::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Quotient {
    pub(super) rules: Rules,
    pub(super) monoid: Monoid,
    verifier: Verifier,
    max_order: usize,
    period: Option<ProvedPeriod>,
    /// The count of heaps at which it next looks for a period.
    next_try: u64,
}

impl Quotient {
    /// The greatest order that a quotient may have unless it is told otherwise.
    pub const USUAL_MAX_ORDER: u16 = 1000;

    /// The quotient of heap 0 alone.
    pub fn new(rules: Rules) -> Quotient {
        let monoid = Monoid::trivial();
        Quotient {
            rules,
            verifier: Verifier::new(&monoid),
            monoid,
            max_order: Quotient::USUAL_MAX_ORDER.into(),
            period: None,
            next_try: 0,
        }
    }

    /// Gives up where the quotient, or a guess on the way to it, has more elements than `max_order`.
    pub fn with_max_order(self, max_order: u16) -> Quotient {
        let max_order = max_order.into();
        Quotient { max_order, ..self }
    }

    /// How many elements it has.
    pub fn order(&self) -> usize {
        self.monoid.order()
    }

    /// The largest heap that has been worked out.
    pub fn last_heap(&self) -> u64 {
        self.monoid.of_heap.len() as u64 - 1
    }

    /// The period of the heaps' elements, if the work so far proves one. The quotient is then that of all heaps.
    pub fn proved_period(&self) -> Option<ProvedPeriod> {
        self.period
    }

    /// Whether sums that hold `heap` can be answered with no more work.
    pub fn knows(&self, heap: u64) -> bool {
        self.known(heap).is_some()
    }

    /// Adds heaps until a period is proved, but not past heap `last`. Proofs are as long as a [`Table`]'s.
    ///
    /// # Errors
    /// [`Error::HeapTooLarge`] before any work, [`Error::QuotientTooLarge`] or [`Error::Stopped`].
    ///
    /// [`Table`]: crate::theory::heap::Table
    pub fn prove_period(&mut self, last: u64) -> Result<Option<ProvedPeriod>, Error> {
        let length = table_length(last)?;
        while self.period.is_none() && self.monoid.of_heap.len() < length {
            let heap = self.monoid.of_heap.len();
            if !self.add_heap(heap).map_err(stopped_at(heap))? {
                return Err(Error::QuotientTooLarge(heap as u64));
            }
            if heap as u64 + 1 >= self.next_try {
                self.try_proof().map_err(stopped_at(heap + 1))?;
            }
        }
        Ok(self.period)
    }

    pub(super) fn known(&self, heap: u64) -> Option<Element> {
        let heap = self.period.map_or(heap, |period| period.reduce(heap));
        self.monoid
            .of_heap
            .get(usize::try_from(heap).ok()?)
            .copied()
    }

    /// Grows until it knows `heap`.
    pub(super) fn reach(&mut self, heap: u64) -> Result<(), Error> {
        if heap <= MAX_TABLE_HEAP || self.rules.proof_length(1, 0) <= MAX_TABLE_HEAP {
            self.prove_period(heap.min(MAX_TABLE_HEAP))?;
        }
        if self.knows(heap) {
            Ok(())
        } else {
            Err(Error::HeapTooLarge(heap))
        }
    }

    /// Adds the next heap, or gives `false` if the quotient would pass its greatest order.
    fn add_heap(&mut self, heap: usize) -> Result<bool, Limit> {
        check_deadline()?;
        self.monoid
            .reservation
            .resize(Monoid::bytes(self.order(), heap))?;
        if let Some(element) = self.fitting_element(heap)? {
            self.monoid.of_heap.push(element);
            return Ok(true);
        }
        let _copy = Account::of::<u8>(Monoid::bytes(self.order(), heap))?;
        let mut candidate = self.monoid.clone();
        candidate.of_heap.push(IDENTITY);
        let mut failure = vec![heap];
        loop {
            let Some(finer) = refine(&self.rules, &candidate, &failure, self.max_order)? else {
                return Ok(false);
            };
            candidate = finer;
            let verified = Verifier::of_all_heaps(&self.rules, &candidate)?;
            match verified {
                Ok(verifier) => {
                    (self.monoid, self.verifier) = (candidate, verifier);
                    return Ok(true);
                }
                Err(sum) => failure = sum,
            }
        }
    }

    /// The element that the next heap behaves as, if there is one. The verifier then includes the heap.
    fn fitting_element(&mut self, heap: usize) -> Result<Option<Element>, Limit> {
        let Some(replies) = Replies::of_heap(&self.rules, &self.monoid, heap) else {
            return Ok(Some(IDENTITY));
        };
        for element in self.monoid.elements() {
            if replies.clashes(&self.monoid, element).next().is_none()
                && self
                    .verifier
                    .add_heap(&self.monoid, heap, element, &replies)?
                    .is_none()
            {
                return Ok(Some(element));
            }
        }
        Ok(None)
    }

    /// Guy and Smith's proof of a period holds here too, since two heaps whose options have the same elements behave
    /// alike.
    fn try_proof(&mut self) -> Result<(), Limit> {
        let elements = &self.monoid.of_heap;
        let _search = Account::of::<u32>(elements.len())?;
        let ObservedPeriod {
            period, preperiod, ..
        } = ObservedPeriod::longest(elements);
        self.next_try = self.rules.proof_length(period, preperiod);
        if self.next_try <= elements.len() as u64 {
            self.period = Some(ProvedPeriod { period, preperiod });
        }
        Ok(())
    }
}

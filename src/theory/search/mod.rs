//! Solvers for an impartial game that is given by its rules.

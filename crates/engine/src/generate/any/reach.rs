//! What the generator can make at each size, for each set of kinds.
//!
//! It is a table so that an order is refused at once, and so that a menu can offer only what will
//! come. The levels were measured: one is listed if a puzzle of it takes under about a fifth of a
//! second. The `kinds_timing` example times every entry.

use super::{Kind, Order};
use crate::generate::Symmetry;
use crate::rating::Level;

/// A row for each size from 4x4. Above each column are its rules: `d` for diagonal, `w` for windoku,
/// `n` for anti-knight and `k` for anti-king. Tall boxes are wide ones turned, and reach as far.
///
/// - `E`, `M`, `H`: the hardest level.
/// - `-`: no full grid exists.
/// - `?`: full grids take too long to find, if there are any.
#[rustfmt::skip]
const REACH: [[[u8; 16]; 4]; 13] = [
    //  Boxes                Jigsaw               Killer               Jigsaw killer
    //  .d.d.d.d.d.d.d.d     .d.d.d.d.d.d.d.d     .d.d.d.d.d.d.d.d     .d.d.d.d.d.d.d.d
    //  ..ww..ww..ww..ww     ..ww..ww..ww..ww     ..ww..ww..ww..ww     ..ww..ww..ww..ww
    //  ....nnnn....nnnn     ....nnnn....nnnn     ....nnnn....nnnn     ....nnnn....nnnn
    //  ........kkkkkkkk     ........kkkkkkkk     ........kkkkkkkk     ........kkkkkkkk
    [*b"EEEEE-E---------", *b"MMEME-E---------", *b"EEEEE-E---------", *b"EEEEE-E---------"], // 4
    [*b"----------------", *b"MM--M---MM------", *b"----------------", *b"MM--M---MM------"], // 5
    [*b"HHH-M-M-H-H-----", *b"HHHHM-H-M-H-----", *b"HHH-H-H-H-H-----", *b"HHHHH-H-M-H-----"], // 6
    [*b"----------------", *b"HH--H---HH------", *b"----------------", *b"HH--H---HM------"], // 7
    [*b"HHHHHH--HHHHM---", *b"HHHHH?H-HHH?M---", *b"HHHHHH--HHHHH---", *b"HHHHH?H-HHH?H---"], // 8
    [*b"HHHHHHH-HHHHH---", *b"HHHHH??-HHH??---", *b"HHHHHHH-HHHHH---", *b"HHHHH??-HHH??---"], // 9
    [*b"HHHHHHH?HHHHH???", *b"HHH?H???H???????", *b"HHHHHHH?HHHHH???", *b"HHH?H???H???????"], // 10
    [*b"----------------", *b"HH--H?--H?--??--", *b"----------------", *b"HH--H?--H?--??--"], // 11
    [*b"HHHHH?H?HHHHH?H?", *b"HHH?H???H???????", *b"HHHHH?H?HHHHH?H?", *b"HHH?H???H???????"], // 12
    [*b"----------------", *b"HH--H?--H?--??--", *b"----------------", *b"HH--H?--H?--??--"], // 13
    [*b"HHHHHHH?HHHHH?H?", *b"HHH?H???H???????", *b"HHHHHHH?HHHHH?H?", *b"HHH?H???H???????"], // 14
    [*b"HHHHHHH?HHHHH?H?", *b"HHH?H???H???????", *b"HHHHHHH?HHHHH?H?", *b"HHH?H???H???????"], // 15
    [*b"HHHHHHH?HHHHHHH?", *b"HHH?H???H???????", *b"HHHHHHH?HHHHHHH?", *b"HHH?H???H???????"], // 16
];

pub(super) fn hardest_level(order: Order) -> Option<Level> {
    match entry(order) {
        b'E' if is_cramped(order) => None,
        b'E' => Some(Level::Easy),
        b'M' if is_cramped(order) => Some(Level::Easy),
        b'M' => Some(Level::Medium),
        b'H' if is_cramped(order) => Some(Level::Medium),
        b'H' => Some(Level::Hard),
        _ => None,
    }
}

/// Whether the symmetry costs a level. The table is for rotational symmetry, and a few small boards
/// have so few grids that their hardest puzzles do not turn up with another.
fn is_cramped(order @ Order { base, size, kinds, .. }: Order) -> bool {
    let is_diagonal = base.symmetry == Symmetry::Diagonal;
    match size.side() {
        4 => is_diagonal && (kinds.contains(Kind::Killer) || entry(order) == b'M'),
        5 => kinds.contains(Kind::AntiKnight) && base.symmetry != Symmetry::Rotational,
        6 => is_diagonal && kinds.contains(Kind::Windoku) && kinds.contains(Kind::AntiKnight),
        _ => false,
    }
}

/// Whether it is certain that no full grid keeps the rules.
pub(super) fn is_impossible(order: Order) -> bool {
    entry(order) == b'-'
}

fn entry(Order { size, kinds, .. }: Order) -> u8 {
    use Kind::*;
    let has = |kind| usize::from(kinds.contains(kind));
    let rules = has(Diagonal) + 2 * has(Windoku) + 4 * has(AntiKnight) + 8 * has(AntiKing);
    REACH[size.side() - 4][has(Jigsaw) + 2 * has(Killer)][rules]
}

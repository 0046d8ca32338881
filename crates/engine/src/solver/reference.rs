//! A plain solver that checks the fast one, and so uses nothing else in this crate.

/// The cells of the nine rows, the nine columns and the nine boxes.
fn units() -> impl Iterator<Item = [usize; 9]> {
    (0..9).flat_map(|n| {
        [
            std::array::from_fn(|i| n * 9 + i),
            std::array::from_fn(|i| i * 9 + n),
            std::array::from_fn(|i| (n / 3 * 3 + i / 3) * 9 + n % 3 * 3 + i % 3),
        ]
    })
}

/// Whether `solution` keeps the givens of `puzzle` and has 1 to 9 in every unit.
pub fn solves(solution: &[u8; 81], puzzle: &[u8; 81]) -> bool {
    puzzle.iter().zip(solution).all(|(&given, &value)| given == 0 || given == value)
        && units().all(|unit| {
            unit.iter().fold(0, |seen, &cell| seen | 1 << solution[cell].min(10)) == 0b11_1111_1110
        })
}

/// The number of solutions, or `limit` if there are more.
pub fn count(values: &[u8; 81], limit: u64) -> u64 {
    let mut allowed = [[true; 10]; 81];
    for unit in units() {
        let mut seen = [false; 10];
        for digit in unit.map(|cell| usize::from(values[cell])) {
            if digit != 0 && std::mem::replace(&mut seen[digit], true) {
                return 0;
            }
            unit.iter().for_each(|&cell| allowed[cell][digit] = false);
        }
    }
    let fits = |&(cell, digit): &(usize, u8)| values[cell] == 0 && allowed[cell][digit as usize];

    // An empty cell needs a digit and a missing digit needs a cell: meet the narrowest need.
    let mut narrowest: Option<Vec<(usize, u8)>> = None;
    let mut consider = |options: [(usize, u8); 9]| {
        let options = options.into_iter().filter(fits);
        if narrowest.as_ref().is_none_or(|best| options.clone().count() < best.len()) {
            narrowest = Some(options.collect());
        }
    };
    for cell in (0..81).filter(|&cell| values[cell] == 0) {
        consider(std::array::from_fn(|index| (cell, index as u8 + 1)));
    }
    for unit in units() {
        for digit in (1..=9).filter(|&digit| unit.iter().all(|&cell| values[cell] != digit)) {
            consider(unit.map(|cell| (cell, digit)));
        }
    }

    let Some(options) = narrowest else { return limit.min(1) };
    let mut total = 0;
    for (cell, digit) in options {
        if total < limit {
            let mut next = *values;
            next[cell] = digit;
            total += count(&next, limit - total);
        }
    }
    total
}

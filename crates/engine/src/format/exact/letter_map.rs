//! A killer as a letter for each cell, and then each letter's sum: `a19b21`.

use super::Read;
use super::draft::{Draft, groups};
use crate::format::Cause;

/// The killer, unless `sums` is something else. A `.` is a cell in no cage.
pub(in crate::format) fn read(letters: &str, sums: &str) -> Option<Read> {
    let sums = pairs(sums.trim())?;
    (sums.len() >= 2).then(|| killer(letters, &sums))
}

fn pairs(text: &str) -> Option<Vec<(char, usize)>> {
    let mut numbers = text.split(char::is_alphabetic);
    numbers.next().filter(|before| before.is_empty())?;
    let letters = text.chars().filter(|symbol| symbol.is_alphabetic());
    let sum = |number: &str| number.trim_end_matches([' ', ',']).parse::<u8>().ok();
    letters.zip(numbers).map(|(letter, number)| Some((letter, sum(number)?.into()))).collect()
}

fn killer(letters: &str, sums: &[(char, usize)]) -> Read {
    let count = letters.chars().count();
    if count.isqrt().pow(2) != count {
        return Err(Cause::Cells(count));
    }
    let mut draft = Draft::new(count.isqrt())?;
    let mut cages = groups(draft.each(letters.chars())?);
    cages.remove(&'.');
    for &(letter, sum) in sums {
        let fault = || Cause::Code(format!("the sum {letter}{sum} has no cage of its own"));
        draft.cage(cages.remove(&letter).ok_or_else(fault)?, sum)?;
    }
    match cages.into_values().find_map(|cells| cells.first()) {
        Some(head) => Err(Cause::Code(format!("the cage at {head} has no sum"))),
        None => draft.finish(),
    }
}

#[cfg(test)]
mod tests {
    use super::read;

    const LETTERS: &str = "aabbcddbceefcg.f";

    #[test]
    fn each_letter_is_a_cage() {
        let puzzle = read(LETTERS, "a3b9c9d5e4f6g2").unwrap().unwrap().puzzle;
        let cages: Vec<_> = puzzle.cages().iter().map(|it| (it.cells.len(), it.sum)).collect();
        let expected = [(2, 3), (3, 9), (3, 9), (2, 5), (2, 4), (2, 6), (1, 2)];
        assert_eq!(cages, expected.map(|(cells, sum)| (cells, Some(sum))));
    }

    #[test]
    fn letters_and_sums_must_match() {
        let fault = |sums| read(LETTERS, sums).unwrap().unwrap_err().to_string();
        assert_eq!(fault("a3b9c9d5e4f6"), "the cage at r4c2 has no sum");
        assert_eq!(fault("a3b9z1"), "the sum z1 has no cage of its own");
        for other in ["", "thanks", "r1c2 is 5", "3a4b5", "a3b"] {
            assert_eq!(read(LETTERS, other), None, "{other}");
        }
    }
}

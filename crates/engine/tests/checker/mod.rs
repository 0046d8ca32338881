//! A checker for the rating's steps, which shares no code with what finds them.

use std::collections::HashSet;

use ninefold_engine::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Unit};
use ninefold_engine::logic::{Explanation, Link, Mark, Position, Score, State, Step, Technique};

/// Checks an explanation by the rules of Sudoku alone.
pub fn assert_checkable(step: &Step) {
    let (position, told) = (&step.position, step.explain());
    let exists = |it: &Candidate| position.candidates(it.cell).contains(it.digit);
    let marked: HashSet<_> = told.marks.iter().map(|mark| mark.candidate).collect();
    assert_eq!(marked.len(), told.marks.len(), "{told:?}");
    assert!(marked.iter().chain(&told.placement).chain(&told.eliminations).all(exists), "{told:?}");
    assert!((40..=200).contains(&told.sentence.len()), "{}", told.sentence);
    assert!(told.look.matches(char::is_numeric).count() <= told.units.len().max(1), "{told:?}");
    assert!(!told.look_cells.is_empty() && !told.cells.is_empty() && !told.about.is_empty());
    assert!(told.technique.scores().contains(&told.score), "{told:?}");
    assert_eq!(
        told.branches.is_empty(),
        told.technique < Technique::AlignedPair || told.score == Score::BEYOND
    );
    let is_aligned = matches!(told.technique, Technique::AlignedPair | Technique::AlignedTriplet);
    if !is_aligned && !told.branches.is_empty() {
        assert_chain(step, &told);
    }
}

/// Checks that each link follows from those before it, and the result from the links.
fn assert_chain(step: &Step, told: &Explanation) {
    let position = &step.position;
    let assumptions: Vec<_> = told.branches.iter().map(|opening| supposed(opening)).collect();
    let mut known: Vec<_> = assumptions.iter().map(|&mark| HashSet::from([mark])).collect();
    for (index, link) in told.links.iter().enumerate() {
        let known = &mut known[usize::from(link.branch)];
        let off = link.also.iter().map(|&candidate| Mark { candidate, state: State::Off });
        assert!(off.chain([link.from]).all(|premise| known.contains(&premise)), "{link:?}");
        assert!(position.candidates(link.to.candidate.cell).contains(link.to.candidate.digit));
        match step.inner(index) {
            Some(inner) => assert_inner(position, link, &inner),
            None => assert!(follows(position, link, told.technique), "{link:?}"),
        }
        known.insert(link.to);
    }
    let placed = told.placement.map(|candidate| Mark { candidate, state: State::On });
    let struck = told.eliminations.iter().map(|&candidate| Mark { candidate, state: State::Off });
    for result in struck.chain(placed) {
        assert!(is_proved(position, told, result, &assumptions, &known), "{result:?}: {told:?}");
    }
}

/// Reads `Suppose r4c6 is 7.` or `Suppose r4c6 is not 7.`
fn supposed(opening: &str) -> Mark {
    let says = |Mark { candidate, state }: &Mark| {
        let not = if *state == State::On { "" } else { "not " };
        opening == format!("Suppose {} is {not}{}.", candidate.cell, candidate.digit)
    };
    let cell = Cell::all().find(|cell| opening.contains(&cell.to_string())).unwrap();
    let marks = |digit| {
        [State::On, State::Off].map(|state| Mark { candidate: Candidate { cell, digit }, state })
    };
    Digit::all().flat_map(marks).find(says).unwrap()
}

/// Whether branches with these assumptions, and all that is known in each, prove the result.
fn is_proved(
    position: &Position,
    told: &Explanation,
    result: Mark,
    assumptions: &[Mark],
    known: &[HashSet<Mark>],
) -> bool {
    let opposite = |mark: Mark| Mark {
        state: if mark.state == State::On { State::Off } else { State::On },
        ..mark
    };
    if let ([assumption], [known]) = (assumptions, known) {
        let is_cycle = told.links.last().is_some_and(|link| link.to == *assumption);
        let sees = |state| {
            let rival = |cell| Mark { candidate: Candidate { cell, ..result.candidate }, state };
            result.candidate.cell.peers().iter().any(|cell| known.contains(&rival(cell)))
        };
        let clashes = known.iter().any(|&mark| known.contains(&opposite(mark)));
        return (is_cycle && result.state == State::Off && sees(State::On) && sees(State::Off))
            || (clashes && result == opposite(*assumption));
    }
    let first = assumptions[0].candidate;
    let is_covered = |candidate: Candidate| {
        !position.candidates(candidate.cell).contains(candidate.digit)
            || assumptions.contains(&Mark { candidate, state: State::On })
    };
    let covers =
        |unit: Unit| unit.cells().iter().all(|cell| is_covered(Candidate { cell, ..first }));
    let is_exhaustive = assumptions.contains(&opposite(assumptions[0]))
        || Digit::all().all(|digit| is_covered(Candidate { digit, ..first }))
        || first.cell.units().into_iter().any(covers);
    is_exhaustive && known.iter().all(|known| known.contains(&result))
}

/// Checks that an inner chain needs no more than its link's premises, and rules out its end.
fn assert_inner(outer: &Position, link: &Link, inner: &Step) {
    assert_eq!((link.from.state, link.to.state), (State::Off, State::Off));
    for cell in Cell::all() {
        let gone = outer.candidates(cell) - inner.position.candidates(cell);
        let mut gone = gone.iter().map(|digit| Candidate { cell, digit });
        assert!(gone.all(|it| it == link.from.candidate || link.also.contains(&it)), "{link:?}");
    }
    assert_checkable(inner);
    let end = link.to.candidate;
    let displaces = |placed: Candidate| placed.cell == end.cell && placed.digit != end.digit;
    assert!(
        inner.deduction.eliminations.contains(&end)
            || inner.deduction.placement.is_some_and(displaces)
    );
}

fn follows(position: &Position, link: &Link, technique: Technique) -> bool {
    let (from, to) = (link.from.candidate, link.to.candidate);
    let gone = |it: Candidate| {
        it == to
            || it == from
            || link.also.contains(&it)
            || !position.candidates(it.cell).contains(it.digit)
    };
    let last_in = |unit: Unit| unit.cells().iter().all(|cell| gone(Candidate { cell, ..to }));
    match (link.from.state, link.to.state, link.strong) {
        (State::On, State::Off, false) if from.cell == to.cell => from.digit != to.digit,
        (State::On, State::Off, false) => {
            from.digit == to.digit && from.cell.peers().contains(to.cell)
        }
        (State::Off, State::On, true) => {
            Digit::all().all(|digit| gone(Candidate { digit, ..to }))
                || to.cell.units().into_iter().any(last_in)
        }
        (State::Off, State::Off, false) => {
            matches!(technique, Technique::DynamicPlus | Technique::NestedChains)
                && a_pattern_strikes(position, link)
        }
        _ => false,
    }
}

/// Whether a locked digit, an X-wing or a pair rules out the link's end, once its premises are gone.
fn a_pattern_strikes(position: &Position, link: &Link) -> bool {
    let Candidate { cell: target, digit } = link.to.candidate;
    let is_left = |it: Candidate| {
        position.candidates(it.cell).contains(it.digit)
            && it != link.from.candidate
            && !link.also.contains(&it)
    };
    let digits = |cell| -> DigitSet {
        Digit::all().filter(|&digit| is_left(Candidate { cell, digit })).collect()
    };
    let places = |unit: Unit, digit| -> CellSet {
        unit.cells().iter().filter(|&cell| is_left(Candidate { cell, digit })).collect()
    };
    // The units that still need the digit, and cannot have it in the target.
    let bases = || {
        let open = move |unit: &Unit| !places(*unit, digit).is_empty();
        Unit::all().filter(open).filter(|unit| !unit.cells().contains(target))
    };

    let locked = bases().any(|base| (places(base, digit) - target.peers()).is_empty());
    let x_wing = pairs(bases()).any(|(a, b)| {
        let corners = places(a, digit) | places(b, digit);
        let covered = |cover: Unit| {
            Unit::all().any(|other| (corners - cover.cells() - other.cells()).is_empty())
        };
        (a.cells() & b.cells()).is_empty() && target.units().into_iter().any(covered)
    });
    let naked_pair = target.units().into_iter().any(|unit| {
        let open = unit.cells().iter().filter(|&cell| cell != target && !digits(cell).is_empty());
        let mut unions = pairs(open).map(|(a, b)| digits(a) | digits(b));
        unions.any(|union| union.len() == 2 && union.contains(digit))
    });
    let hidden_pair = target.units().into_iter().any(|unit| {
        let open = Digit::all().filter(|&other| other != digit && !places(unit, other).is_empty());
        let mut unions = pairs(open).map(|(a, b)| places(unit, a) | places(unit, b));
        unions.any(|union| union.len() == 2 && union.contains(target))
    });
    locked || x_wing || naked_pair || hidden_pair
}

/// Every way to choose two of the items.
fn pairs<T: Copy>(items: impl Iterator<Item = T>) -> impl Iterator<Item = (T, T)> {
    let items: Vec<T> = items.collect();
    let indices = (0..items.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    indices.map(move |(first, second)| (items[first], items[second]))
}

//! A puzzle's size and rules, as they are chosen before anything is drawn or generated.

use ninefold_engine::drawing;
use ninefold_engine::generate::any::{Kind, Kinds};
use ninefold_engine::puzzle::{Boxes, Cell, Puzzle, Regions, Size, Symbols};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub size: Size,
    /// Whether boxes that are not square are tall.
    pub tall: bool,
    pub kinds: Kinds,
    /// Whether some cells may hold only some digits.
    pub restricted: bool,
    pub symbols: Symbols,
}

impl Default for Setup {
    fn default() -> Self {
        let (size, symbols) = (Size::NINE, Symbols::Plain);
        Self { size, tall: false, kinds: Kinds::NONE, restricted: false, symbols }
    }
}

impl Setup {
    pub fn of(puzzle: &Puzzle) -> Self {
        let layout = puzzle.layout();
        let has = |kind: &Kind| match kind.rule() {
            Some(rule) => layout.has(rule),
            None if *kind == Kind::Jigsaw => layout.boxes().is_none(),
            None => !layout.cages.is_empty(),
        };
        Self {
            size: layout.size(),
            tall: layout.boxes().is_some_and(is_tall),
            kinds: Kind::ALL.iter().copied().filter(has).collect(),
            restricted: !layout.restricted.is_empty(),
            symbols: layout.symbols,
        }
    }

    pub fn is_classic(self) -> bool {
        self == Self::default()
    }

    pub fn has(self, kind: Kind) -> bool {
        self.kinds.contains(kind)
    }

    pub fn with(self, kind: Kind, on: bool) -> Self {
        Self { kinds: if on { self.kinds.with(kind) } else { self.kinds.without(kind) }, ..self }
    }

    /// The same rules at another size, as far as it can have them.
    pub fn at_size(self, size: Size) -> Self {
        let boxes = Boxes::usual(size);
        let resized = Self {
            size,
            tall: self.tall && boxes.is_some_and(|boxes| is_tall(boxes.turned())),
            symbols: if size > Size::NINE { self.symbols } else { Symbols::Plain },
            ..self
        };
        match (Boxes::usual(self.size), boxes) {
            (_, None) => resized.with(Kind::Jigsaw, true).with(Kind::Windoku, false),
            // The jigsaw was the prime size's choice, and not the person's.
            (None, _) => resized.with(Kind::Jigsaw, false),
            _ => resized,
        }
    }

    /// The puzzle with nothing entered.
    pub fn blank(self) -> Puzzle {
        self.applied_to(&Puzzle::default())
    }

    /// A puzzle under these rules. It keeps its givens, and all that is drawn for a rule that stays.
    pub fn applied_to(self, puzzle: &Puzzle) -> Puzzle {
        let mut layout = puzzle.layout().clone();
        let (old, jigsaw) = (Self::of(puzzle), self.has(Kind::Jigsaw));
        if (old.size, old.has(Kind::Jigsaw), old.tall) != (self.size, jigsaw, self.tall && !jigsaw)
        {
            layout.regions = match Boxes::usual(self.size).filter(|_| !jigsaw) {
                Some(wide) => Regions::Boxes(if self.tall { wide.turned() } else { wide }),
                None => Regions::Jigsaw(self.size, Vec::new()),
            };
        }
        layout.rules = self.kinds.iter().filter_map(Kind::rule).collect();
        layout.symbols = self.symbols;
        if !self.has(Kind::Killer) {
            layout.cages.clear();
        }
        if !self.restricted {
            layout.restricted.clear();
        }
        puzzle.with_layout(layout)
    }

    /// `6x6 anti-knight killer`. The rules that cannot be seen come first, as the end may be cut off.
    pub fn name(self) -> String {
        self.name_with("odd/even")
    }

    /// The same for a puzzle, whose restricted cells may be of another sort.
    pub fn name_for(self, puzzle: &Puzzle) -> String {
        let lists_digits = |&(cell, _): &(Cell, _)| !drawing::listed(puzzle, cell).is_empty();
        let has_marks = puzzle.layout().restricted.iter().any(lists_digits);
        if has_marks { self.name_with("pencil-mark") } else { self.name() }
    }

    fn name_with(self, restricted: &'static str) -> String {
        let mut name = self.size.to_string();
        let kinds = Kind::ALL.iter().rev().filter(|&&kind| self.has(kind)).map(|kind| kind.name());
        for word in kinds.chain(self.restricted.then_some(restricted)) {
            name.push(' ');
            name += word;
        }
        name
    }
}

fn is_tall(boxes: Boxes) -> bool {
    boxes.rows() > boxes.columns()
}

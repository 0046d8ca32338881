//! The tools of Solve that draw a layout: which are on offer, and which is in hand.

mod drawing;
mod keyboard;
mod stroke;

use ninefold_engine::generate::any::Kind;
use ninefold_engine::link::{Link, View};
use ninefold_engine::puzzle::{CellSet, DigitSet, Unfinished};

pub use self::drawing::Edited;
pub use self::stroke::{BOARD, Stroke};
use super::fields::Fields;
use super::pen::Picked;
use super::setup::Setup;
use super::work::Effort;
use super::{Model, Tab};
use crate::late;

/// The address names a tool that was asked for, until the puzzle itself shows the need for it.
const CAGES: &str = "cages";
const RESTRICTED: &str = "restricted";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Digits,
    Regions,
    Cages,
    Restrictions,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Opens a blank puzzle.
    Start(Setup),
    /// Changes the rules of the open puzzle.
    Apply(Setup),
    Tool(Tool),
    /// A finger or the mouse has come down at this point of the [`BOARD`].
    Press([i32; 2]),
    Move([i32; 2]),
    Release,
    /// The browser has taken the pointer for something else.
    Abandon,
    /// The next figure of a cage's sum.
    Figure(u8),
    /// Takes the last figure back.
    Erase,
    /// Takes the cage or the region away.
    Remove,
    /// The digits that the cells to come may hold.
    Allow(DigitSet),
    /// Adds a digit to those, or takes it out.
    Toggle(DigitSet),
}

/// It outlasts a change of the layout, and is not undone.
#[derive(Default)]
pub struct Editor {
    tool: Tool,
    /// Whether the puzzle has had cages, or was started as one that will.
    cages: bool,
    restricted: bool,
    pub allowed: DigitSet,
    /// Whether `allowed` is being put together. If not, a digit begins it anew.
    is_mixing: bool,
}

impl Editor {
    pub(super) fn put_down(&mut self) {
        self.tool = Tool::Digits;
    }
}

impl Model {
    /// The size and rules of the open puzzle, with those for which nothing is drawn yet.
    pub fn setup(&self) -> Setup {
        let setup = Setup::of(self.puzzle());
        let cages = self.editor.cages || setup.has(Kind::Killer);
        Setup {
            restricted: setup.restricted || self.editor.restricted,
            ..setup.with(Kind::Killer, cages)
        }
    }

    pub fn tools(&self) -> Vec<Tool> {
        let setup = self.setup();
        let tools = [
            Some(Tool::Digits),
            setup.has(Kind::Jigsaw).then_some(Tool::Regions),
            setup.has(Kind::Killer).then_some(Tool::Cages),
            setup.restricted.then_some(Tool::Restrictions),
        ];
        tools.into_iter().flatten().collect()
    }

    /// What a touch of the board does.
    pub fn tool(&self) -> Tool {
        let is_free = self.tab == Tab::Solve && !self.pen.marking && !self.open.solve.view.shown;
        if is_free { self.editor.tool } else { Tool::Digits }
    }

    /// Whether regions or cages are plainly still to come, so that nothing is a typo yet.
    pub fn is_drawing(&self) -> bool {
        let (findings, has_gaps) = (&self.open.findings, !self.unsummed_cells().is_empty());
        let awaits_cages = self.editor.tool == Tool::Cages && (has_gaps || self.awaits_figure());
        lacks_regions(findings.unfinished) || awaits_cages && findings.solution().is_none()
    }

    /// The cells that are in no cage, or in one with no sum.
    fn unsummed_cells(&self) -> CellSet {
        let summed = self.puzzle().cages().iter().filter(|cage| cage.sum.is_some());
        summed.fold(self.puzzle().cells(), |rest, cage| rest - cage.cells)
    }

    /// Keeps a tool on offer when the last that it drew is undone, and drops one that has no use.
    pub(super) fn settle_tools(&mut self) {
        let setup = self.setup();
        self.editor.cages = setup.has(Kind::Killer);
        self.editor.restricted = setup.restricted;
        if !self.tools().contains(&self.editor.tool) {
            self.editor.tool = Tool::Digits;
        }
    }

    /// Offers these tools too, and picks the one that the puzzle is waiting for.
    pub(super) fn offer_tools(&mut self, cages: bool, restricted: bool) {
        let (puzzle, findings) = (self.open.puzzle(), &self.open.findings);
        // Someone else's puzzle may be meant to have gaps.
        let is_own = self.open.work.effort == Effort::Entered && findings.solution().is_none();
        let needs_cages = puzzle.givens().filled().is_empty()
            && match findings.unfinished {
                Some(Unfinished::NoCage(_) | Unfinished::NoSum(_)) => {
                    is_own || findings.has_several()
                }
                Some(Unfinished::CageSum(..) | Unfinished::Total(..)) => is_own,
                _ => false,
            };
        let tool = if lacks_regions(findings.unfinished) {
            Tool::Regions
        } else if needs_cages || cages && puzzle.cages().is_empty() {
            Tool::Cages
        } else if restricted && puzzle.layout().restricted.is_empty() {
            Tool::Restrictions
        } else {
            Tool::Digits
        };
        let allowed = puzzle.size().digits() & DigitSet::ODD;
        self.editor = Editor { tool, cages, restricted, allowed, is_mixing: false };
    }

    /// Picks the tool again, for when more is known of the puzzle.
    pub(super) fn pick_awaited_tool(&mut self) {
        self.offer_tools(self.editor.cages, self.editor.restricted);
    }

    /// Adds to an address the tools that its puzzle would not bring back after a reload.
    pub(super) fn write_tools(&self, query: &mut String) {
        let layout = self.puzzle().layout();
        let cages = self.editor.cages && layout.cages.is_empty();
        let restricted = self.editor.restricted && layout.restricted.is_empty();
        for (name, _) in [(CAGES, cages), (RESTRICTED, restricted)].iter().filter(|it| it.1) {
            *query += &format!("{}{name}=1", if query.is_empty() { '?' } else { '&' });
        }
    }

    pub(super) fn read_tools(&mut self, query: &str) {
        let fields = Fields::read(query.trim_start_matches('?'));
        self.offer_tools(fields.is_on(CAGES), fields.is_on(RESTRICTED));
    }

    pub(super) fn use_editor(&mut self, command: Command) {
        // Clear starts a classic board too, so it cannot wait.
        if let Command::Start(setup) = command {
            self.start(setup);
        } else {
            late::run(|| self.use_tool(command));
        }
    }

    fn use_tool(&mut self, command: Command) {
        let size = self.puzzle().size();
        match command {
            Command::Start(_) => {}
            Command::Apply(setup) => self.apply_setup(setup),
            Command::Tool(tool) => self.pick_tool(tool),
            _ if self.tool() == Tool::Digits => {}
            Command::Press(point) => self.open.stroke = Some(Stroke::press(size, point)),
            Command::Move(point) => {
                self.open.stroke.iter_mut().for_each(|stroke| stroke.move_to(size, point));
            }
            Command::Release => self.end_stroke(),
            Command::Abandon => self.open.stroke = None,
            Command::Figure(figure) => self.type_figure(figure),
            Command::Erase => self.erase_figure(),
            Command::Remove => self.remove_edited(),
            Command::Allow(digits) => self.allow(digits, false),
            Command::Toggle(digit) => {
                let so_far =
                    if self.editor.is_mixing { self.editor.allowed } else { DigitSet::EMPTY };
                self.allow((so_far | digit) - (so_far & digit), true);
            }
        }
    }

    fn allow(&mut self, digits: DigitSet, is_mixing: bool) {
        self.editor.allowed = digits & self.puzzle().size().digits();
        self.editor.is_mixing = is_mixing;
    }

    pub(super) fn pick_tool(&mut self, tool: Tool) {
        self.editor.tool = tool;
        (self.open.stroke, self.open.edited) = (None, None);
        self.pen.picked = Picked::Nothing;
        self.unfolded = false;
        if tool != Tool::Digits {
            self.open.solve.view = Default::default();
        }
    }

    fn start(&mut self, setup: Setup) {
        // A killer with no cage yet is the same puzzle as a plain one, but Back must tell them apart.
        if setup != self.setup() {
            self.trail.branch();
        }
        self.load(Link::new(setup.blank(), View::default()));
        self.offer_tools(setup.has(Kind::Killer), setup.restricted);
    }

    fn apply_setup(&mut self, setup: Setup) {
        if setup.size != self.puzzle().size() {
            return;
        }
        self.set_dialog(None);
        self.switch_to(Tab::Solve);
        let changed = setup.applied_to(self.puzzle());
        if changed != *self.puzzle() {
            self.notify("Rules changed. Undo takes it back.".into());
        }
        self.edit(self.open.snapshot().with_puzzle(changed));
        self.offer_tools(setup.has(Kind::Killer), setup.restricted);
    }

    pub fn selected_cells(&self) -> CellSet {
        self.open.stroke.as_ref().map(Stroke::cells).unwrap_or_default()
    }
}

fn lacks_regions(unfinished: Option<Unfinished>) -> bool {
    matches!(unfinished, Some(Unfinished::NoRegion(_) | Unfinished::RegionSize(..)))
}

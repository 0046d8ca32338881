//! Help for someone who is stuck, beyond Explain's path and Play's hint: the other moves of a
//! position, "why not?", exercises, a deep rating's hardest step, and which techniques are in use.
//!
//! All that is done here is [late code](crate::late): it needs a worker's reply.

mod detour;
mod hardest;
mod input;
mod moves;
mod practice;

use ninefold_engine::puzzle::Digit;
use ninefold_engine::teach::{Explanation, Technique, Techniques};
use ninefold_worker::{Request, Standpoint};

pub use self::detour::{Detour, Topic};
pub use self::hardest::Place;
pub use self::moves::Moves;
pub use self::practice::{EXAMPLE, Judgement, Practice};
use super::play::{Hint, Stage};
use super::{Dialog, Effect, Model, Tab};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Unfolds a technique's moves in the list, at the one with this index, or folds them.
    List(Option<(Technique, usize)>),
    /// Draws that move.
    Draw(Technique, usize),
    /// Makes the move on show in the game.
    Apply,
    /// Offers the digits of a cell, to ask "why not?" about.
    WhyNot,
    /// The digit that is asked about, or that answers an exercise.
    Digit(Digit),
    Example(Technique),
    Practise(Technique),
    /// Whether an answer places its digit, or strikes it.
    Placing(bool),
    ShowMe,
    /// Goes to the next step of the detour (1) or to the one before (-1).
    Step(i8),
    /// Follows the chain of the step on show to this link, or shows it whole.
    Link(Option<usize>),
    CopyChain,
    /// Shows the hardest step of the deep rating.
    Hardest,
    /// Shows the inner chain of the link that is being followed.
    Unfold,
    /// Returns from an inner chain to its link.
    Fold,
    /// Goes to the next link that has an inner chain.
    NextInner,
    Close,
    /// Switches these techniques on, or off.
    Switch(Techniques, bool),
}

#[derive(Default)]
pub struct Teaching {
    pub moves: Moves,
    pub detour: Option<Detour>,
    /// The steps that answer the latest question, with what was asked.
    pub(super) answer: Option<(Request, Vec<Explanation>)>,
}

/// The link after or before this one, of so many. Beyond either end lies the whole chain.
pub fn next_link(link: Option<usize>, by: i8, links: usize) -> Option<usize> {
    link.map_or(Some(0), |link| link.checked_add_signed(by.into())).filter(|&next| next < links)
}

impl Model {
    /// The position that other moves and "why not?" are about: the game's, or that before
    /// Explain's step.
    pub fn standpoint(&self) -> Option<Box<Standpoint>> {
        let progress =
            self.game().map(|game| game.sound_part()).or_else(|| self.position_at_step())?;
        Some(Standpoint { puzzle: self.puzzle().clone(), progress, off: self.settings.off }.into())
    }

    /// The step that is drawn on the board, and which link of it is being followed.
    pub fn step_on_show(&self) -> Option<(&Explanation, Option<usize>)> {
        if let Some(detour) = &self.open.teaching.detour {
            return Some((self.detour_step()?, detour.link));
        }
        match (self.tab, &self.open.explain) {
            (Tab::Explain, Some(explain)) => Some((explain.step()?, explain.link)),
            (Tab::Play, _) => self.open.play.hint.as_ref()?.drawn(),
            _ => None,
        }
    }

    /// The steps that answer what is being asked, once they are here.
    pub fn steps_asked_for(&self) -> Option<&[Explanation]> {
        let (request, steps) = self.open.teaching.answer.as_ref()?;
        (*request == self.question_request()?).then_some(steps)
    }

    fn question_request(&self) -> Option<Request> {
        let question = match &self.open.teaching.detour {
            Some(detour) => detour.question(),
            None => {
                self.open.teaching.moves.question().filter(|_| self.dialog == Some(Dialog::Moves))
            }
        }?;
        Some(Request::Ask(self.standpoint()?, question))
    }

    /// All the steps and the words that are being waited for.
    pub(super) fn teaching_requests(&self) -> [Option<Request>; 6] {
        let lacks_words = self.dialog == Some(Dialog::Index) && self.descriptions.is_empty();
        [
            self.open.explain_request(),
            self.hint_request(),
            self.list_request(),
            self.question_request().filter(|_| self.steps_asked_for().is_none()),
            self.open.teaching.detour.as_ref().and_then(Detour::exercise_request),
            lacks_words.then_some(Request::Describe),
        ]
    }

    pub(super) fn teach(&mut self, command: Command) {
        match command {
            Command::List(unfolded) => self.open.teaching.moves.unfolded = unfolded,
            Command::Draw(technique, index) => self.draw_move(technique, index),
            Command::Apply => self.apply_move(),
            Command::WhyNot => self.ask_why_not(self.cursor()),
            Command::Digit(digit) => self.give_digit(digit),
            Command::Example(technique) => self.take_detour(Topic::Exercise(technique, EXAMPLE)),
            Command::Practise(technique) => self.practise(technique),
            Command::Placing(placing) => self.set_placing(placing),
            Command::ShowMe => self.show_answer(),
            Command::Step(by) => self.step_detour(by),
            Command::Link(link) => self.follow(link),
            Command::CopyChain => {
                if let Some((step, _)) = self.step_on_show() {
                    self.effects.push(Effect::Copy { text: step.eureka.clone(), what: "Chain" });
                }
            }
            Command::Hardest => self.ask_for_hardest(),
            Command::Unfold => self.unfold_followed_link(),
            Command::Fold => _ = self.fold_chain(),
            Command::NextInner => self.go_to_next_inner(),
            Command::Close => self.end_detour(),
            Command::Switch(techniques, on) => self.switch_techniques(techniques, on),
        }
    }

    fn follow(&mut self, link: Option<usize>) {
        let links = self.step_on_show().map_or(0, |(step, _)| step.links.len());
        let link = link.filter(|&link| link < links);
        self.hold_still();
        let open = &mut self.open;
        match (&mut open.teaching.detour, &mut open.play.hint, &mut open.explain) {
            (Some(detour), ..) => detour.link = link,
            (None, Some(hint), _) => hint.follow(link),
            (None, None, Some(explain)) => explain.link = link,
            _ => {}
        }
        self.effects.push(Effect::ScrollToCurrent);
    }

    fn switch_techniques(&mut self, techniques: Techniques, on: bool) {
        let off = &mut self.settings.off;
        for technique in techniques.iter().filter(|technique| technique.can_be_off()) {
            if on { off.remove(technique) } else { off.insert(technique) }
        }
        self.storage.save_settings(self.settings);
        self.teach_again();
    }

    /// Drops all that was found while other techniques were off.
    pub(super) fn teach_again(&mut self) {
        self.explain_again();
        if let Some(hint @ Hint::Steps { .. }) = &mut self.open.play.hint {
            *hint = Hint::Awaited(Stage::Where);
        }
        // An exercise and a rating do not depend on the switches.
        self.open
            .teaching
            .detour
            .take_if(|it| matches!(it.topic, Topic::Move(_) | Topic::WhyNot(_)));
    }
}

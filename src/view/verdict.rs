//! The one line that says whether the givens have a solution, or what the next tap will do.

use ninefold_engine::diagnose::MIN_GIVENS;
use ninefold_engine::puzzle::{Broken, Unfinished};
use ninefold_engine::solver::any::Outcome;
use yew::prelude::*;

use super::icons::Icon;
use super::tag::tag;
use super::widgets::{Ui, element, when, when_loaded};
use super::{diagnosis, editor, suggestions, words};
use crate::late;
use crate::model::editor::Tool;
use crate::model::findings::Verdict;
use crate::model::pen::Picked;
use crate::model::{Model, Tab};

pub fn view(ui: Ui) -> Html {
    let (name, icon) = match ui.model.open.findings.verdict {
        Verdict::Empty => ("empty", None),
        Verdict::Pending | Verdict::Unknown => ("", None),
        Verdict::Clash(_) => ("clash", Some(Icon::Alert)),
        Verdict::Solved(Outcome::None) => ("none", Some(Icon::Alert)),
        Verdict::Solved(Outcome::Unique(_)) => ("unique", Some(Icon::Check)),
        Verdict::Solved(Outcome::Multiple(..)) => ("multiple", Some(Icon::Alert)),
    };
    let (class, icon, phrases) = match prompt(ui.model) {
        Some(prompt) => ("verdict prompt", None, vec![prompt]),
        None if is_on_course(ui.model) => ("verdict prompt", None, phrases(ui.model)),
        None if cells_to_check(ui.model) > 0 => {
            ("verdict doubting", Some(Icon::Alert), phrases(ui.model))
        }
        None => ("verdict", icon, phrases(ui.model)),
    };
    // A line too long for the screen breaks between its phrases before it breaks within one.
    let last = phrases.len().saturating_sub(1);
    let phrase = |(at, words): (usize, String)| {
        let sign = when_loaded(|| working_sign(ui.model, &words));
        element("span", "", vec![words.into(), sign, if at < last { " · " } else { "" }.into()])
    };
    let line = tag("p").with("class", class).with("role", "status").with("data-verdict", name);
    let words = phrases.into_iter().enumerate().map(phrase).collect();
    line.child(icon.map_or_else(Html::default, Icon::html)).child(element("span", "", words)).html()
}

/// Stands after the bound 9.5+, while the exact rating is being worked out.
fn working_sign(model: &Model, phrase: &str) -> Html {
    const WORDS: &str = "still being rated";
    let bound = model.open.findings.rating.as_ref().filter(|_| model.awaits_exact_rating());
    let sign = tag("i").with("class", "working").with("role", "img");
    let sign = sign.with("aria-label", WORDS).with("title", WORDS);
    when(bound.is_some_and(|bound| words::level(bound) == phrase), sign.html())
}

/// What to do next, while that matters more than the verdict.
fn prompt(model: &Model) -> Option<String> {
    if model.tool() != Tool::Digits {
        return late::run(|| editor::prompt(model))?;
    }
    let findings = &model.open.findings;
    let is_empty = findings.verdict == Verdict::Empty;
    let unfinished = is_empty || findings.has_several();
    let symbol = |digit| model.puzzle().symbol(digit);
    Some(match model.pen.picked {
        _ if model.tab != Tab::Solve => return None,
        Picked::Key(Some(digit)) if model.pen.marking => {
            format!("Tap where you wrote {}", symbol(digit))
        }
        Picked::Key(Some(digit)) if unfinished => {
            format!("Tap each {}, then pick another digit", symbol(digit))
        }
        Picked::Key(None) => "Tap the cells to erase".into(),
        Picked::Reveal => "Tap the cell to reveal".into(),
        _ if model.pen.marking => "Tap the digits that you wrote yourself".into(),
        Picked::Nothing if is_empty => "Pick a digit, then tap its cells".into(),
        Picked::Cell if is_empty => "Now pick a digit for that cell".into(),
        _ => return None,
    })
}

/// Whether all that is wrong is that more is to be drawn.
fn is_on_course(model: &Model) -> bool {
    let findings = &model.open.findings;
    match findings.unfinished {
        Some(Unfinished::NoRegion(_)) => true,
        Some(Unfinished::RegionSize(cells, size)) => cells.len() < size.side(),
        _ => model.is_drawing() && findings.has_several(),
    }
}

/// Adds what the layout lacks, which takes the verdict's place where it says more.
fn tell_unfinished(model: &Model, parts: &mut Vec<String>) {
    let findings = &model.open.findings;
    let is_open = !matches!(findings.verdict, Verdict::Clash(_)) && findings.solution().is_none();
    let matters = |it: &Unfinished| is_open && (it.is_fault() || model.is_drawing());
    let Some(unfinished) = findings.unfinished.filter(matters) else { return };
    if unfinished.is_fault() || findings.has_several() {
        *parts = vec![words::capital(&unfinished.to_string())];
    } else {
        parts.push(unfinished.to_string());
    }
    // The sum that was typed is in sight on the board, but a screen reader must say it.
    if let Some(sum) =
        model.edited_cage().and_then(|cage| cage.sum).filter(|_| findings.has_several())
    {
        *parts = vec![format!("Sum {sum}"), unfinished.to_string()];
    }
}

fn phrases(model: &Model) -> Vec<String> {
    let open = &model.open;
    let shown = model.tab == Tab::Solve && open.solve.view.shown;
    let mut parts = match open.findings.verdict {
        Verdict::Empty if model.is_in_lobby() => vec!["Pick a level for a new game".into()],
        Verdict::Empty => vec!["Enter the clues, or paste a puzzle".into()],
        Verdict::Pending => vec!["Checking…".into()],
        Verdict::Unknown => vec!["Not checked".into()],
        Verdict::Clash(clash)
            if clash.cells.len() > 3 || matches!(clash.broken, Broken::Sum(..)) =>
        {
            vec![clash.words(open.puzzle())]
        }
        Verdict::Clash(clash) => {
            let cells: Vec<_> = clash.cells.iter().map(|cell| cell.to_string()).collect();
            vec![format!("{} ({})", clash.words(open.puzzle()), cells.join(", "))]
        }
        Verdict::Solved(Outcome::None) => vec!["No solution".into()],
        Verdict::Solved(Outcome::Unique(_)) => unique(model),
        // The rest is for someone who is entering clues, and a frame has little room.
        Verdict::Solved(Outcome::Multiple(..)) if model.embedded => {
            vec!["Several solutions".into()]
        }
        Verdict::Solved(Outcome::Multiple(..)) => {
            vec!["Several solutions".into(), how_many(model, shown)]
        }
    };
    late::run(|| tell_unfinished(model, &mut parts));
    if let doubtful @ 1.. = cells_to_check(model) {
        let has_mistakes = !open.wrong_digits().is_empty() && model.tab == Tab::Solve;
        parts = parts.into_iter().nth(has_mistakes.into()).into_iter().collect();
        parts.insert(0, words::counted(doubtful, "cell") + " to check");
        return parts;
    }
    let micros = open.solve.micros.filter(|_| shown && open.findings.solution().is_some());
    parts.extend(micros.map(|micros| format!("solved in {}", words::millis(micros))));
    parts
}

/// Solve marks them, and a hint may rest on them.
fn cells_to_check(model: &Model) -> u64 {
    let matter = model.tab == Tab::Solve || model.open.play.hint.is_some();
    if matter { model.doubtful().len() as u64 } else { 0 }
}

fn unique(model: &Model) -> Vec<String> {
    let open = &model.open;
    if let Some(Some(daily)) = late::run(|| daily(model)) {
        return daily;
    }
    let in_solve = model.tab == Tab::Solve;
    let about_clues = model.tab == Tab::Play || in_solve && !open.progress().is_empty();
    // Said in full where there may be a player's digits, which can have led somewhere else.
    let verdict = if about_clues { "Clues: one solution" } else { "One solution" };
    // The time of the solve is to follow, and the techniques of other kinds have long names.
    let is_classic = open.puzzle().is_classic();
    let lacks_room = in_solve && open.solve.view.shown && !is_classic;
    // Buttons stand beside it. "Why this rating?" leads to the technique.
    let lacks_room =
        lacks_room || model.tab == Tab::Explain && is_classic || model.tab == Tab::Watch;
    let more = match open.wrong_digits().len() {
        1 if in_solve => Some("1 digit of yours is wrong".into()),
        wrong @ 2.. if in_solve => Some(format!("{wrong} digits of yours are wrong")),
        _ if about_clues && model.shows_picture() => Some("your digits are right".into()),
        _ => None,
    };
    let mut parts = vec![verdict.into()];
    match more {
        Some(more) => parts.push(more),
        None => _ = late::run(|| tell_rating(model, !about_clues && !lacks_room, &mut parts)),
    }
    parts
}

fn tell_rating(model: &Model, has_room: bool, parts: &mut Vec<String>) {
    let Some(rating) = &model.open.findings.rating else { return };
    parts.push(words::level(rating));
    if has_room && !model.awaits_exact_rating() {
        parts.push(rating.hardest.clone());
    }
}

/// In Play, a daily puzzle goes by its name and its date.
fn daily(model: &Model) -> Option<Vec<String>> {
    let day = (model.tab == Tab::Play).then(|| model.storage.day_of(model.puzzle()))??;
    let name = if day == model.today { "Today's puzzle" } else { "Daily puzzle" };
    let level = model.open.findings.rating.as_ref().map(|rating| rating.level.name().into());
    Some([Some(name.into()), level, Some(day.words())].into_iter().flatten().collect())
}

fn how_many(model: &Model, shown: bool) -> String {
    let open = &model.open;
    let all = open.findings.diagnosis.as_ref().filter(|diagnosis| diagnosis.complete);
    match (shown, all.map(|diagnosis| diagnosis.solutions.len())) {
        (true, Some(all)) => format!("{} of {all}", open.page() + 1),
        (true, None) => format!("{} of many", open.page() + 1),
        (false, Some(all)) => format!("exactly {all}"),
        (false, None) if diagnosis::lacks_clues(open.puzzle()) => {
            format!("{MIN_GIVENS} or more clues needed")
        }
        (false, None) => suggestions::entered(open.puzzle()),
    }
}

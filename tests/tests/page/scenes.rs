//! Every tab and dialog, in each of its looks, for the checks that hold everywhere.

use ninefold_tests::page::Page;
use ninefold_tests::puzzles::*;
use serde_json::{Value, json};

use crate::scanning::unfinished;

/// A state of the page, and the way to it.
pub struct Scene {
    pub name: &'static str,
    query: String,
    /// The stored settings, as fields.
    pub settings: &'static str,
    pasted: String,
    /// A drawing that is pasted.
    picture: Option<Value>,
    /// Controls to use in turn. One that begins with `?` exists only on small screens.
    path: &'static [&'static str],
    /// Words that are in the page once the state is complete.
    ready: &'static str,
}

impl Scene {
    pub fn new(
        name: &'static str,
        query: String,
        path: &'static [&'static str],
        ready: &'static str,
    ) -> Self {
        Self { name, query, settings: "", pasted: String::new(), picture: None, path, ready }
    }

    /// Goes there, using each control on the way with `activate`.
    pub fn reach(&self, page: &Page, activate: fn(&Page, &str)) {
        // The page that is being left must not save again.
        let forget = "localStorage.clear(); sessionStorage.clear();
            if (args[0]) localStorage['ninefold.2.settings'] = `form=2&${args[0]}`;
            Storage.prototype.setItem = () => {}";
        page.try_run(forget, json!([self.settings])).ok();
        page.visit(&self.query);
        page.wait_js(
            "document.querySelector('[role=tab], [data-embed] a') && !window.lacksLateCode",
        );
        if !self.pasted.is_empty() {
            page.paste(&self.pasted);
        }
        if let Some(drawing) = &self.picture {
            page.paste_picture(drawing);
        }
        let shows_steps = self.query.contains("explain") && !self.query.contains("hardest");
        if shows_steps && !self.path.is_empty() {
            page.wait_for_steps();
        }
        let is_ready = format!("document.body.textContent.includes({:?})", self.ready);
        for step in self.path {
            match step.strip_prefix('?') {
                None => activate(page, step),
                Some(unfold) => {
                    page.wait_js(&is_ready);
                    if page.eval(&format!("controls().some((one) => nameOf(one) === {unfold:?})")) {
                        activate(page, unfold);
                    }
                }
            }
        }
        page.wait_js(&is_ready);
        // A verdict or a step's words that are still to come would move what is measured or aimed at.
        page.wait_js("!/Checking…|Looking for/.test(document.body.textContent)");
        page.wait_js("document.getAnimations().every((one) => one.playState !== 'running')");
    }
}

/// Scenes are reached many times, so their pictures are quick to draw and to read.
fn small_photo(grids: Value) -> Value {
    json!({ "grids": grids, "width": 540, "height": 600 })
}

/// A game with each kind of mark, and a digit that is being tried.
fn marked() -> String {
    let colours: String = (1..=9).map(|at| format!("-4{at}n1234xp{at}")).collect();
    view(P, &format!("play&pos={:0<81}-15n379xc37q317293-16n39xq34{colours}-k-12nx", "05"))
}

pub fn tabs() -> Vec<Scene> {
    let scene = Scene::new;
    let (typo, two) = (with(P, 1, 3, '3'), with(P, 4, 9, '0'));
    let own = format!("{:0<81}", "050039");
    vec![
        scene("empty", String::new(), &[], "solved and explained"),
        scene("empty, with a past", link(P), &["Clear"], "solved and explained"),
        scene("lobby", String::new(), &["Play a game"], "Today's puzzle"),
        scene(
            "lobby with a game",
            view(P, "play"),
            &["5", "New", "Empty board", "Play a game"],
            "Resume",
        ),
        scene("solution", link(HARD), &["Solve"], "XY-wing"),
        scene("clash", link(&with(P, 1, 2, '4')), &[], "your source"),
        scene("typo", link(&typo), &["?Find the typo"], "your source"),
        scene("several", link(&two), &["Solve", "Count"], "Exactly 2"),
        scene("several, unfolded", link(&two), &["?What now?"], "your source"),
        scene("digit picked", link(&with(EMPTY, 1, 1, '4')), &["5"], "Tap each 5"),
        scene("marking", link(P), &["?Stuck?", "Some digits"], "ours"),
        scene("own mistake", format!("{}&pos={own}", link(P)), &["?Mend"], "is wrong"),
        Scene {
            picture: Some(small_photo(json!([{ "givens": unfinished(), "own": "8" }]))),
            ..scene("review", String::new(), &[], "to check")
        },
        scene("long search", view(LONGEST_RUN, "watch&step=2000001"), &[], "Trying"),
        scene("longest counters", view(SEVENTEEN, "watch&step=1100"), &[], "in all"),
        scene("watch", view(SEVENTEEN, "watch&step=900"), &["Step forward"], "in all"),
        scene("watch methods", view(P, "watch&step=40"), &["?Methods"], "in all"),
        scene("watch end", view(P, "watch&step=1"), &["Skip to the end"], "Solved in"),
        scene("race", view(P, "watch&method=race&step=150"), &[], "in all"),
        scene("explain single", view(P, "explain"), &["Next step"], "2 of"),
        scene(
            "explain chain",
            view(MASTER, "explain"),
            &["Hardest step", "Follow the chain"],
            "Link 1 of",
        ),
        scene("explain list", view(HARD, "explain"), &["?All steps"], "singles"),
        scene("explain position", view(P, &format!("explain&pos={own}")), &[], "left out"),
        scene("explain branches", view(EXTREME, "explain&step=24"), &[], "branch"),
        scene("why not", view(HARD, "explain"), &["Other moves here", "Why not"], "Pick a digit"),
        scene(
            "another move",
            view(HARD_AFTER_SINGLES, "play"),
            &["Hint", "Other moves here", "XY-wing", "Removes"],
            "removed",
        ),
        scene("practice", link(P), &["Menu", "Techniques", "X-wing", "Practise"], "Show me"),
        scene("explain refused", view(&typo, "explain"), &[], "your source"),
        scene("play", view(P, "play"), &["Notes", "3", "9"], "solution · "),
        Scene {
            settings: "all_tools=1&show_pairs=1",
            ..scene("marks", marked(), &["Colour cells"], "solution · ")
        },
        Scene { settings: "all_tools=1", ..scene("tools", marked(), &["?Tools"], "solution · ") },
        scene("pause", view(P, "play"), &["Pause"], "stands still"),
        scene("hint", view(P, "play"), &["Hint", "Technique", "Show step"], "Apply"),
        scene("mistake", view(P, "play"), &["3", "Hint"], "is wrong"),
        scene(
            "notes lack a digit",
            view(P, &format!("play&pos={EMPTY}-12n39x")),
            &["Options", "Check my digits"],
            "solution · ",
        ),
        scene("finish", view(&with(P_SOLVED, 1, 1, '0'), "play"), &["4"], "Solved!"),
    ]
}

/// One look of each tab and one dialog, for the run that leaves out the sweeps.
pub fn samples() -> Vec<Scene> {
    let names = ["solution", "watch", "explain single", "play", "share"];
    let all = tabs().into_iter().chain(dialogs());
    let samples: Vec<_> = all.filter(|scene| names.contains(&scene.name)).collect();
    assert_eq!(samples.len(), names.len(), "a scene has been renamed");
    samples
}

pub fn dialogs() -> Vec<Scene> {
    let scene = |name, path, ready| Scene::new(name, view(P, "play"), path, ready);
    vec![
        scene("new", &["5", "New"], "Your puzzles"),
        scene("scan", &["New", "Scan"], "Use the camera"),
        Scene { picture: Some(small_photo(json!([]))), ..scene("corners", &[], "Read grid") },
        scene("open", &["New", "Paste or open"], "Read puzzle"),
        Scene { pasted: P[..57].into(), ..scene("unreadable", &[], "81 needed") },
        Scene { pasted: [P, EASY, &P[..80], HARD].join("\n"), ..scene("list", &[], "Puzzle 4") },
        Scene { pasted: format!("Diagonal Sudoku\n{EASY}"), ..scene("title", &[], "Which rules?") },
        Scene {
            pasted: format!("Killer Sudoku\n{EASY}"),
            ..scene("title without its cages", &[], "Open anyway")
        },
        Scene {
            query: view(P, "explain"),
            ..scene("technique", &["What is this technique?"], "r4c6 means")
        },
        scene("generate", &["New", "Generate"], "Symmetry"),
        scene("pattern", &["New", "Generate", "Draw the clues"], "Tap or drag"),
        scene("share", &["Share"], "Scan this"),
        scene("share the code to embed", &["Share", "Embed in a web page"], "Copy code"),
        scene("share a game", &["5", "Share"], "Include my progress"),
        scene("restart", &["5", "Options", "Start again"], "Undo brings"),
        scene("options", &["Options", "All tools"], "fixed places"),
        Scene {
            query: view(P, "watch&step=40"),
            ..scene("watch options", &["Options", "Candidates", "Heat map"], "in all")
        },
        scene("games", &["5", "Menu", "Your games"], "Resume: 55"),
        scene("calendar", &["New", "Past days"], "streak"),
        scene("backup", &["Menu", "Back up"], "newer work"),
        scene("help", &["Menu", "Help"], "The rules"),
        scene("about", &["Menu", "About"], "works offline"),
        scene("menu", &["Menu"], "Theme"),
        scene("techniques", &["Menu", "Techniques", "Pointing"], "Use it"),
        Scene {
            query: view(EASY, "explain"),
            ..scene("other moves", &["Other moves here", "Naked single"], " in r")
        },
        scene("export", &["Menu", "Copy or save", "Grid"], "Picture"),
        // Not a link's form: every control of a scene is tapped, and that one leaves the site.
        scene("export a position", &["Menu", "Copy or save", "Position"], "+--"),
        scene("print", &["Menu", "Print"], "Puzzles a page"),
        scene("shortcuts", &["Menu", "Help", "Keyboard shortcuts"], "This sheet"),
    ]
}

/// Runs `check` on each scene, and fails once with all that it finds.
#[track_caller]
pub fn check_each(page: &Page, scenes: Vec<Scene>, check: impl Fn() -> Vec<String>) {
    check_each_reached(page, scenes, Page::click, check);
}

#[track_caller]
pub fn check_each_reached(
    page: &Page,
    scenes: Vec<Scene>,
    activate: fn(&Page, &str),
    check: impl Fn() -> Vec<String>,
) {
    let mut faults = Vec::new();
    for scene in scenes {
        println!("scene: {}", scene.name);
        scene.reach(page, activate);
        faults.extend(check().iter().map(|fault| format!("{}: {fault}", scene.name)));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

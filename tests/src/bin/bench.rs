//! The browser benchmark: what a person feels of the page's speed, measured in Chromium on the
//! built site. Arguments choose parts by name. docs/testing.md has the current figures.

use std::{env, fs};

use ninefold_tests::page::{DESKTOP, PHONE, Page};
use ninefold_tests::puzzles::*;
use ninefold_tests::site::Build;
use serde_json::{Value, json};

const PARTS: [(&str, fn()); 10] = [
    ("pace", pace),
    ("seek", seek),
    ("memory", memory),
    ("typos", typos),
    ("generate", generate),
    ("explain", explain),
    ("verdicts", verdicts),
    ("generate-kinds", generate_kinds),
    ("scan", scan),
    ("load", load),
];

fn main() {
    let chosen: Vec<_> = env::args().skip(1).collect();
    if let Some(unknown) = chosen.iter().find(|name| PARTS.iter().all(|(part, _)| part != name)) {
        eprintln!("There is no part {unknown}. Choose from {:?}.", PARTS.map(|(name, _)| name));
        std::process::exit(2);
    }
    println!("| Measure | Result | Target |\n|---|---|---|");
    for (name, part) in PARTS {
        if chosen.is_empty() || chosen.iter().any(|chosen| chosen == name) {
            part();
        }
    }
}

fn row(measure: &str, result: String, target: &str) {
    println!("| {measure} | {result} | {target} |");
}

/// Calls one of the functions in bench.js.
fn measure<T: serde::de::DeserializeOwned>(page: &Page, function: &str, args: Value) -> T {
    page.run(&format!("{}\nreturn {function}(...args)", include_str!("../bench.js")), args)
}

fn percentile(samples: &[f64], percent: usize) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() * percent).div_ceil(100) - 1]
}

/// The median, the 95th percentile and the worst of some times in milliseconds.
fn spread(samples: &[f64]) -> String {
    let [median, high, worst] = [50, 95, 100].map(|percent| percentile(samples, percent));
    format!("median {median:.0} ms, 95% {high:.0} ms, worst {worst:.0} ms of {}", samples.len())
}

fn slow_cpu(page: &Page, times: u32) {
    page.browser.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": times }));
}

fn pace() {
    let page = Page::new(PHONE, &view(SEVENTEEN, "watch"));
    page.expect_text("in all");
    for (slowed, cpu) in [(1, ""), (4, ", CPU slowed 4 times")] {
        slow_cpu(&page, slowed);
        let (rate, frames): (f64, Vec<f64>) = measure(&page, "play", json!([10_000]));
        row(&format!("Placements a second over 10 s{cpu}"), format!("{rate:.1}"), "49 to 51");
        let smooth = frames.iter().filter(|&&frame| frame < 17.0).count() as f64;
        let share = format!("{:.1}% of {}", 100.0 * smooth / frames.len() as f64, frames.len());
        row(&format!("Frames under 17 ms{cpu}"), share, "95%");
    }

    slow_cpu(&page, 1);
    page.open(&view(LONGEST_RUN, "watch&step=0"));
    page.expect_text("in all");
    page.choose("Speed", "Max");
    slow_cpu(&page, 4);
    let waits: Vec<f64> = (0..20).map(|_| pause_at_speed(&page)).collect();
    row("Pause at top speed, CPU slowed 4 times", spread(&waits), "100 ms");
}

/// From the browser's receipt of a real click to the first frame that shows the pause.
fn pause_at_speed(page: &Page) -> f64 {
    page.click("Play");
    measure::<()>(page, "awaitPause", json!([300]));
    page.click("Pause");
    page.eval("await window.pauseTime")
}

fn seek() {
    let page = Page::new(PHONE, &view(LONG_RUN, "watch&step=0"));
    page.expect_text("in all");
    let times: Vec<f64> = measure(&page, "seek", json!([100]));
    row("Seeking in a run of 5.4 million, to the painted frame", spread(&times), "100 ms");
}

fn memory() {
    // The wasm of a worker lives and dies in its own thread, so it is asked for its size there.
    let note = "const instantiate = WebAssembly.instantiateStreaming;
        WebAssembly.instantiateStreaming = async (...args) => {
            const made = await instantiate(...args);
            globalThis.memory = made.instance.exports.memory;
            return made;
        };
        const channel = new BroadcastChannel('memory');";
    let build = Build::read().running_first(&format!(
        "{note} window.workerBytes = 0;
        channel.onmessage = ({{ data }}) => (workerBytes = Math.max(workerBytes, data));"
    ));
    let report = "const post = postMessage;
        self.postMessage = (message) => (channel.postMessage(self.memory?.buffer.byteLength ?? 0), post(message));";
    let boot = format!("{}/worker-boot.js", build.folder());
    let build = build.replacing(&boot, "importScripts", &format!("{note}{report}importScripts"));
    let page = Page::before_visit(build, PHONE);
    page.open(&link(LONGEST_RUN));
    page.wait_js("workerBytes");
    let used = || {
        page.browser.devtools("HeapProfiler.collectGarbage", json!({}));
        let heap = page.browser.devtools("Runtime.getHeapUsage", json!({}))["usedSize"].as_f64();
        heap.unwrap() + page.eval::<f64>("memory.buffer.byteLength + workerBytes")
    };
    let before = used();
    page.tab("Watch");
    page.expect_text("83,565,184 in all");
    measure::<Vec<f64>>(&page, "seek", json!([100]));
    page.click("Skip to the end");
    page.expect_text("No solution, after");
    let growth = format!("{:.1} MB", (used() - before) / 1e6);
    row(
        "Memory growth over a run of 84 million (JS heap, page's and worker's wasm)",
        growth,
        "20 MB",
    );
}

fn typos() {
    let page = Page::new(DESKTOP, &link(P));
    page.expect_text("One solution · ");
    // Each clue of these puzzles in turn: left out, or changed to each other digit by rota.
    let slips = [P, HARD, MASTER, SEVENTEEN].into_iter().flat_map(|puzzle| {
        let clues = puzzle.bytes().enumerate().filter(|&(_, digit)| digit != b'0');
        clues.flat_map(move |(cell, digit)| {
            let wrong = b'1' + (digit - b'0' + cell as u8 % 8) % 9;
            [b'0', wrong].map(|slip| with(puzzle, cell / 9 + 1, cell % 9 + 1, slip.into()))
        })
    });
    let times: Vec<f64> = measure(&page, "findTypos", json!([slips.collect::<Vec<_>>()]));
    row("Typo finder, from the paste to the repairs on screen", spread(&times), "100 ms");
}

fn generate() {
    let page = Page::new(PHONE, &link(P));
    page.expect_text("One solution · ");
    for level in ["Easy", "Medium", "Hard", "Expert", "Master", "Extreme"] {
        let times: Vec<f64> = measure(&page, "generate", json!([level, 40]));
        let target = if level == "Extreme" { "95% in 3 s" } else { "95% in 500 ms" };
        row(&format!("Generating: {level}"), spread(&times), target);
    }
}

fn explain() {
    let text = match env::var_os("NINEFOLD_PUZZLES") {
        Some(file) => fs::read_to_string(file).expect("NINEFOLD_PUZZLES names a file of puzzles"),
        None => [HARD, MASTER, EXTREME].join("\n"),
    };
    let lines = text.lines().filter_map(|line| line.split_whitespace().next());
    let puzzles = lines.filter(|word| word.len() == 81).map(|word| word.replace('.', "0"));
    let page = Page::new(PHONE, &link(P));
    page.expect_text("One solution · ");
    let time = |puzzle| measure::<(f64, f64)>(&page, "explain", json!([puzzle]));
    let (firsts, wholes): (Vec<_>, Vec<_>) = puzzles.map(time).unzip();
    assert!(!firsts.is_empty(), "no line begins with the 81 cells of a puzzle");
    row("Explain, from the tap to the first step", spread(&firsts), "95% in 200 ms");
    row("Explain, from the tap to the whole path", spread(&wholes), "95% in 1 s");
}

fn verdicts() {
    let samples = include_str!("../../../crates/engine/tests/data/kinds.jsonl").lines();
    let proper: Vec<_> = samples.filter(|sample| sample.contains(r#""solution""#)).collect();
    let page = Page::new(DESKTOP, &link(P));
    page.expect_text("One solution · ");
    for (slowed, cpu) in [(1, ""), (4, ", CPU slowed 4 times")] {
        slow_cpu(&page, slowed);
        let times: Vec<f64> = measure(&page, "typeClues", json!([proper]));
        row(&format!("Other kinds, from a key to its verdict{cpu}"), spread(&times), "2 frames");
    }
}

fn generate_kinds() {
    const KINDS: [&str; 7] =
        ["", "Killer", "Jigsaw", "Diagonal", "Windoku", "Anti-knight", "Anti-king"];
    let page = Page::new(PHONE, &link(P));
    let mut all = Vec::new();
    for side in [4, 6, 8, 9, 10, 12, 14, 15, 16] {
        let mut times = Vec::new();
        for kind in KINDS.into_iter().filter(|kind| side != 9 || !kind.is_empty()) {
            // A classic puzzle, so that the dialog opens with no rule chosen.
            page.open(&link(P));
            page.expect_text("One solution · ");
            page.click_through(&["New", "Other kinds"]);
            page.choose("Size", &format!("{side}x{side}"));
            if !kind.is_empty() {
                page.click(kind);
            }
            for level in ["Easy", "Medium", "Hard"] {
                times.extend(measure::<Vec<f64>>(&page, "generateKind", json!([level, 3])));
            }
        }
        row(&format!("Generating {side}x{side}, of each kind and level"), spread(&times), "");
        all.extend(times);
    }
    row("Generating other kinds, in all", spread(&all), "95% in 2 s");
}

fn scan() {
    let size = "const post = postMessage;
        const instantiate = WebAssembly.instantiateStreaming;
        WebAssembly.instantiateStreaming = async (...args) => {
            const made = await instantiate(...args);
            self.memory = made.instance.exports.memory;
            return made;
        };
        const channel = new BroadcastChannel('memory');
        self.postMessage = (...args) => (post(...args), channel.postMessage(memory.buffer.byteLength));";
    let mut build = Build::read().running_first(
        "new BroadcastChannel('memory').onmessage = ({ data }) => (window.workerBytes = data)",
    );
    let thread = build.0.get_mut(&format!("{}/scan/worker-thread.js", build.folder())).unwrap();
    thread.splice(0..0, format!("{{{size}}}").into_bytes());
    let page = Page::before_visit(build, PHONE);
    page.open("");
    page.wait_js("navigator.serviceWorker.controller");
    let own = with(&with(EMPTY, 1, 2, '5'), 1, 5, '7');
    let grids = json!([{ "givens": P, "own": own }]);
    let photo = json!({ "grids": grids, "width": 3000, "height": 4000, "grain": true });
    let keep =
        "await (await caches.open('bench')).put('photo', new Response(file)); return file.size";
    let megabytes = page.with_picture(&photo, keep).as_f64().unwrap() / 1e6;

    let measured = format!("A 12-megapixel JPEG of {megabytes:.1} MB to the board");
    for (slowed, cpu) in [(1, ""), (4, ", the page's thread slowed 4 times")] {
        let (mut firsts, mut later) = ([Vec::new(), Vec::new()], Vec::new());
        for expected in [false, true].repeat(8) {
            page.open("?new");
            slow_cpu(&page, slowed);
            let times: Vec<f64> = measure(&page, "scan", json!([P, 2, expected]));
            slow_cpu(&page, 1);
            firsts[usize::from(expected)].push(times[0]);
            later.extend(&times[1..]);
        }
        let [pasted, chosen] = firsts;
        row(
            &format!("{measured}, a visit's first, chosen or dragged{cpu}"),
            spread(&chosen),
            "300 ms",
        );
        row(&format!("{measured}, a visit's first, pasted{cpu}"), spread(&pasted), "300 ms");
        row(&format!("{measured}, later ones{cpu}"), spread(&later), "300 ms");
    }
    let wasm = format!("{:.1} MB", page.eval::<f64>("workerBytes") / 1e6);
    row("The scan worker's wasm memory after those", wasm, "200 MB");
}

fn load() {
    let note = "new MutationObserver(() => {
            if (document.querySelector('[data-verdict=unique]')) window.usable ??= new Promise((resolve) =>
                requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
            if (document.querySelector('.given')) window.clues ??= new Promise((resolve) =>
                requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
        }).observe(document, { subtree: true, childList: true })";
    let (mut outline, mut clues, mut usable, mut bytes) = (Vec::new(), Vec::new(), Vec::new(), 0);
    for _ in 0..5 {
        let page = Page::before_visit(Build::read().running_first(note), PHONE);
        page.site.compress();
        // Lighthouse's slow 4G.
        let network = json!({ "offline": false, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750 });
        page.browser.devtools("Network.enable", json!({}));
        page.browser.devtools("Network.emulateNetworkConditions", network);
        slow_cpu(&page, 4);
        page.visit(&link(P));
        // Waits in the page, as polling would take its slowed CPU.
        usable.push(page.eval("await changedUntil(() => window.usable), await window.usable"));
        let first: f64 =
            page.eval("performance.getEntriesByName('first-contentful-paint')[0].startTime");
        outline.push(first);
        // A script cannot see the wait between its frame and the screen, but this entry can.
        clues.push(first.max(page.eval("await window.clues")));
        bytes = Build::read().weight(&page.site.take_requests());
    }
    row(
        "Loaded at start, gzipped, the worker aside",
        format!("{:.1} KB", bytes as f64 / 1e3),
        "220 KB",
    );
    let slowed = "1.6 Mbit/s, 150 ms latency, CPU slowed 4 times";
    row(&format!("First visit to the board's outline ({slowed})"), spread(&outline), "");
    row("The same, to the link's clues", spread(&clues), "under 1 s");
    row("The same, to a usable board with its verdict", spread(&usable), "");
}

//! The page in a browser: opening it and reading it. [`crate::input`] acts on it.

use std::cell::Cell;
use std::time::Instant;
use std::{fs, thread};

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::browser::{Browser, Engine};
use crate::site::{Build, Site};
use crate::wait::{wait_equal, wait_for};

const TEXT: &str = r"inFront().innerText.replace(/\s+/g, ' ')";

/// The size of the window, in CSS pixels.
#[derive(Clone, Copy, Debug)]
pub struct Screen {
    /// Its width.
    pub width: u32,
    /// Its height.
    pub height: u32,
    /// Whether it is a phone's.
    pub touch: bool,
}

/// A common phone, upright.
pub const PHONE: Screen = Screen { width: 390, height: 844, touch: true };
/// A small phone, upright.
pub const SMALL_PHONE: Screen = Screen { width: 360, height: 640, touch: true };
/// A laptop's window.
pub const DESKTOP: Screen = Screen { width: 1280, height: 800, touch: false };

/// A browser and a host of their own. Dropping it fails the test if the page has thrown an error,
/// panicked or broken its security policy.
pub struct Page {
    /// The browser that shows the page.
    pub browser: Browser,
    /// The host that serves it.
    pub site: Site,
    /// When and where the last click was.
    pub(crate) last_click: Cell<Option<(Instant, [f64; 2])>>,
}

/// The built site, with the script that notes its errors.
pub fn watched_build() -> Build {
    Build::read().running_first(include_str!("spy.js"))
}

impl Page {
    /// A browser that has not yet visited `build`.
    pub fn before_visit(build: Build, screen: Screen) -> Self {
        let (browser, site) = (Browser::start(Engine::chosen()), Site::serve(build));
        let page = Self { browser, site, last_click: Cell::default() };
        page.resize(screen);
        page
    }

    /// The app, opened with `query` and ready.
    #[track_caller]
    pub fn new(screen: Screen, query: &str) -> Self {
        let page = Self::before_visit(watched_build(), screen);
        page.open(query);
        page
    }

    /// Like [`Self::new`] on a phone, in a browser that `script` has altered first.
    #[track_caller]
    pub fn altered(script: &str, query: &str) -> Self {
        let page = Self::before_visit(watched_build().running_first(script), PHONE);
        page.open(query);
        page
    }

    /// Only Chromium can be as narrow as a phone; the others go as far as they can.
    pub fn resize(&self, screen: Screen) {
        self.resize_with_density(screen, 1);
    }

    /// Like [`Self::resize`], with this many device pixels across each CSS pixel.
    pub fn resize_with_density(&self, Screen { width, height, touch }: Screen, density: u32) {
        if self.browser.engine == Engine::Chromium {
            let metrics = json!({ "width": width, "height": height, "deviceScaleFactor": density, "mobile": touch });
            self.browser.devtools("Emulation.setDeviceMetricsOverride", metrics);
            self.browser
                .devtools("Emulation.setTouchEmulationEnabled", json!({ "enabled": touch }));
        } else if touch && self.browser.engine == Engine::Firefox {
            self.browser.send("window/rect", json!({ "width": width, "height": height }));
        }
    }

    /// Sets media features, such as `("prefers-color-scheme", "dark")`, in place of earlier ones.
    pub fn prefer(&self, features: &[(&str, &str)]) {
        let feature = |(name, value): &(&str, &str)| json!({ "name": name, "value": value });
        let features: Vec<_> = features.iter().map(feature).collect();
        self.browser.devtools("Emulation.setEmulatedMedia", json!({ "features": features }));
    }

    /// Goes to the site with `query`, without waiting for the app.
    #[track_caller]
    pub fn visit(&self, query: &str) {
        self.go_to(&self.site.url(query));
    }

    /// Goes to any address.
    #[track_caller]
    pub fn go_to(&self, url: &str) {
        self.prepare_to_leave();
        self.browser.send("url", json!({ "url": url }));
    }

    /// Goes to the site with `query`, and waits for the board.
    #[track_caller]
    pub fn open(&self, query: &str) {
        self.visit(query);
        self.wait_for_board();
    }

    /// Presses the browser's `back`, `forward` or `refresh` button.
    #[track_caller]
    pub fn navigate(&self, button: &str) {
        self.prepare_to_leave();
        self.browser.send(button, json!({}));
        self.wait_for_board();
    }

    /// Waits for the board, whose cells all come at once, and for the late code unless a file is held.
    #[track_caller]
    pub fn wait_for_board(&self) {
        let is_whole = if self.site.is_holding() { "true" } else { "!window.lacksLateCode" };
        self.wait_js(&format!("cells().length > 0 && {is_whole}"));
    }

    /// Runs the body of an async function, with `dom.js` in scope and `args` as its arguments.
    pub fn try_run(&self, body: &str, args: Value) -> Result<Value, String> {
        let dom = include_str!("dom.js");
        let script = format!("{dom}\nreturn (async (...args) => {{ {body}\n}})(...arguments);");
        let call = json!({ "script": script, "args": args });
        self.browser.try_send("execute/sync", call)
    }

    /// Like [`Self::try_run`], for a script that must succeed.
    #[track_caller]
    pub fn run<T: DeserializeOwned>(&self, body: &str, args: Value) -> T {
        match self.try_run(body, args) {
            Ok(value) => serde_json::from_value(value).unwrap(),
            Err(error) => panic!("{error}"),
        }
    }

    /// The value of a JavaScript expression.
    #[track_caller]
    pub fn eval<T: DeserializeOwned>(&self, expression: &str) -> T {
        self.run(&format!("return ({expression})"), json!([]))
    }

    /// Waits until a JavaScript expression is truthy, through any reloads.
    #[track_caller]
    pub fn wait_js(&self, expression: &str) {
        let body = format!("return !!({expression})");
        wait_for(expression, || match self.try_run(&body, json!([])) {
            Ok(Value::Bool(true)) => Ok(()),
            other => Err(other),
        });
    }

    /// The board's 81 digits, with `0` for an empty cell.
    pub fn digits(&self) -> String {
        self.eval("digits()")
    }

    /// The live counter, or -1 if there is none.
    pub fn placements(&self) -> i64 {
        self.eval("placements()")
    }

    /// The query in the address bar.
    pub fn query(&self) -> String {
        self.wait_js("!window.goingBack");
        self.eval("location.search")
    }

    /// The text that a person sees: that of the open dialog, or else of the page.
    pub fn text(&self) -> String {
        self.eval(TEXT)
    }

    /// The accessible name of a cell, by its row and column from 1.
    pub fn cell_name(&self, row: usize, column: usize) -> String {
        self.eval(&format!("nameOf(cells()[{}])", crate::puzzles::index(row, column)))
    }

    /// A string from a page that may be between two loads; the error, if it is.
    fn glance(&self, expression: &str) -> String {
        let seen = self.try_run(&format!("return {expression}"), json!([]));
        seen.map_or_else(|error| format!("({error})"), |text| text.as_str().unwrap().to_owned())
    }

    /// Waits for the board to hold `digits`.
    #[track_caller]
    pub fn expect_digits(&self, digits: &str) {
        wait_equal(|| self.glance("digits()"), digits);
    }

    /// Waits for this `data-verdict`.
    #[track_caller]
    pub fn expect_verdict(&self, verdict: &str) {
        let look = "document.querySelector('[role=status][data-verdict]')?.dataset.verdict ?? ''";
        wait_equal(|| self.glance(look), verdict);
    }

    /// Waits for `words` to be shown, in any case.
    #[track_caller]
    pub fn expect_text(&self, words: &str) {
        wait_for(words, || {
            let text = self.glance(TEXT);
            if text.to_lowercase().contains(&words.to_lowercase()) { Ok(()) } else { Err(text) }
        });
    }

    /// Waits until Explain has found its last step: the count of steps then loses its `+`.
    #[track_caller]
    pub fn wait_for_steps(&self) {
        self.wait_js(r"/\d of \d+(?![\d+])/.test(document.body.innerText)");
    }

    /// A PNG of the window.
    pub fn screenshot(&self) -> Vec<u8> {
        decoded(&self.browser.send("screenshot", Value::Null))
    }

    /// Takes the errors that the page has had since it loaded, so that they fail no test.
    pub fn take_problems(&self) -> Vec<String> {
        let taken = self.try_run("return window.problems?.splice(0) ?? []", json!([]));
        taken.map(|problems| serde_json::from_value(problems).unwrap()).unwrap_or_default()
    }

    #[track_caller]
    fn assert_no_problems(&self) {
        assert_eq!(self.take_problems(), [""; 0]);
    }

    #[track_caller]
    fn prepare_to_leave(&self) {
        self.wait_js("!window.goingBack");
        self.assert_no_problems();
    }

    fn keep_evidence(&self) -> Option<()> {
        eprintln!("errors in the page: {:?}", self.take_problems());
        let shot = self.browser.try_send("screenshot", Value::Null).ok()?;
        let folder = crate::repository().join("target/failures");
        let file = folder.join(format!("{}.png", thread::current().name()?.replace("::", "-")));
        eprintln!("the page at that moment: {}", file.display());
        fs::create_dir_all(folder).and_then(|()| fs::write(file, decoded(&shot))).ok()
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        if thread::panicking() {
            self.keep_evidence();
        } else {
            self.assert_no_problems();
        }
    }
}

/// The bytes in a browser's base64 answer.
pub fn decoded(answer: &Value) -> Vec<u8> {
    BASE64_STANDARD.decode(answer.as_str().unwrap()).unwrap()
}

//! Starts a browser and speaks WebDriver to it, without `async` for the callers.

use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use fantoccini::wd::WebDriverCompatibleCommand;
use fantoccini::{Client, ClientBuilder};
use http::Method;
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};
use url::Url;

use crate::wait::wait_until;

/// A command that takes this long has hung, and must not hold up the whole run.
const HUNG: Duration = Duration::from_secs(150);

const FILM: &str = "camera.mjpeg";

/// Which browser runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Engine {
    /// Chromium or Chrome, through chromedriver.
    Chromium,
    /// Firefox, through geckodriver.
    Firefox,
    /// WebKitGTK, through WebKitWebDriver. It needs a display.
    WebKit,
}

impl Engine {
    /// The one that `NINEFOLD_BROWSER` names, or else Chromium.
    pub fn chosen() -> Self {
        match env::var("NINEFOLD_BROWSER").as_deref() {
            Ok("chromium") | Err(_) => Self::Chromium,
            Ok("firefox") => Self::Firefox,
            Ok("webkit") => Self::WebKit,
            Ok(other) => panic!("NINEFOLD_BROWSER is {other}: choose chromium, firefox or webkit"),
        }
    }

    fn driver(self) -> &'static str {
        match self {
            Self::Chromium => "chromedriver",
            Self::Firefox => "geckodriver",
            Self::WebKit => "WebKitWebDriver",
        }
    }

    fn capabilities(self, downloads: &Path, film: &Path) -> Value {
        match self {
            Self::Chromium => {
                let film = format!("--use-file-for-fake-video-capture={}", film.display());
                let mut args = vec![
                    "--headless",
                    "--disable-gpu",
                    "--disable-quic",
                    "--disable-dev-shm-usage",
                    "--disable-background-networking",
                    "--disable-component-update",
                    "--disable-sync",
                    "--disable-extensions",
                    "--no-first-run",
                    // These draw parts of a window that is never shown, and double the time to start.
                    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,\
                     PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
                    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                    "--use-fake-device-for-media-stream",
                    &film,
                ];
                args.extend(is_root().then_some("--no-sandbox"));
                let prefs = json!({ "download.default_directory": downloads });
                let options = json!({ "args": args, "prefs": prefs });
                json!({ "goog:chromeOptions": options, "pageLoadStrategy": "eager" })
            }
            Self::Firefox => {
                // Every name resolves to this machine, so Firefox calls none of its own services.
                let prefs = json!({ "network.dns.forceResolve": "127.0.0.1" });
                json!({ "moz:firefoxOptions": { "args": ["-headless"], "prefs": prefs } })
            }
            Self::WebKit => json!({}),
        }
    }
}

/// Chromium's sandbox does not start for root.
fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0")
}

fn finish<T, E: ToString>(
    runtime: &Runtime,
    command: impl Future<Output = Result<T, E>>,
) -> Result<T, String> {
    let answer = runtime.block_on(async { tokio::time::timeout(HUNG, command).await });
    // Not an error, because polls try again after those.
    assert!(answer.is_ok() || thread::panicking(), "the browser has hung");
    answer.map_err(|hung| hung.to_string())?.map_err(|error| error.to_string())
}

struct Driver(Child);

impl Drop for Driver {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// A browser with a new, empty profile. It quits when dropped.
pub struct Browser {
    /// Which browser this is.
    pub engine: Engine,
    client: Client,
    runtime: Runtime,
    _driver: Driver,
    folder: TempDir,
}

impl Browser {
    /// Starts the browser, through its driver on the `PATH`.
    pub fn start(engine: Engine) -> Self {
        // A driver takes free ports by number, so two that start together could pick the same.
        // The lock is a file, since the suites of two browsers may run side by side.
        let turn = fs::File::create(crate::repository().join("target/driver.lock")).unwrap();
        turn.lock().unwrap();

        let folder = TempDir::new().unwrap();
        let downloads = folder.path().join("downloads");
        fs::create_dir(&downloads).unwrap();
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let mut command = Command::new(engine.driver());
        command.arg(format!("--port={}", address.port())).env("TMPDIR", folder.path());
        if engine == Engine::Firefox {
            command.arg("--websocket-port=0");
        }
        let driver = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let driver = Driver(driver.unwrap_or_else(|error| panic!("{}: {error}", engine.driver())));
        wait_until("the driver listens", || TcpStream::connect(address).is_ok());

        let mut capabilities = engine.capabilities(&downloads, &folder.path().join(FILM));
        capabilities["timeouts"] = json!({ "script": HUNG.as_millis() });
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(serde_json::from_value(capabilities).unwrap());
        let client = finish(&runtime, builder.connect(&format!("http://{address}")));
        let client = client.unwrap_or_else(|error| panic!("{engine:?} did not start: {error}"));
        Self { engine, client, runtime, _driver: driver, folder }
    }

    /// Where Chromium saves files.
    pub fn downloads(&self) -> PathBuf {
        self.folder.path().join("downloads")
    }

    /// The file that Chromium's fake camera plays. There is no camera until it is written.
    pub fn film(&self) -> PathBuf {
        self.folder.path().join(FILM)
    }

    /// Sends a command by its path in the WebDriver standard. A null body makes it a GET.
    pub fn try_send(&self, path: &str, body: Value) -> Result<Value, String> {
        let method = if body.is_null() { Method::GET } else { Method::POST };
        finish(&self.runtime, self.client.issue_cmd(Call { method, path: path.to_owned(), body }))
    }

    /// Like [`Self::try_send`], for a command that must succeed.
    #[track_caller]
    pub fn send(&self, path: &str, body: Value) -> Value {
        match self.try_send(path, body) {
            Ok(answer) => answer,
            Err(error) => panic!("{path}: {error}"),
        }
    }

    /// Calls Chromium's DevTools protocol.
    #[track_caller]
    pub fn devtools(&self, method: &str, params: Value) -> Value {
        self.send("goog/cdp/execute", json!({ "cmd": method, "params": params }))
    }

    /// Opens an empty tab, goes to it, and returns the handle of the tab that it left.
    pub fn new_tab(&self) -> Value {
        let left = self.send("window", Value::Null);
        self.go_to_tab(&self.send("window/new", json!({ "type": "tab" }))["handle"]);
        left
    }

    /// Brings a tab to the front.
    pub fn go_to_tab(&self, handle: &Value) {
        self.send("window", json!({ "handle": handle }));
    }

    /// Closes the tab in front.
    pub fn close_tab(&self) {
        finish(&self.runtime, self.client.close_window()).unwrap();
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        finish(&self.runtime, self.client.clone().close()).ok();
    }
}

#[derive(Debug)]
struct Call {
    method: Method,
    path: String,
    body: Value,
}

impl WebDriverCompatibleCommand for Call {
    fn endpoint(&self, base: &Url, session: Option<&str>) -> Result<Url, url::ParseError> {
        base.join(&format!("session/{}/{}", session.unwrap_or_default(), self.path))
    }

    fn method_and_body(&self, _: &Url) -> (Method, Option<String>) {
        (self.method.clone(), (!self.body.is_null()).then(|| self.body.to_string()))
    }
}

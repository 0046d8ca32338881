//! Pictures of puzzles, which the browser draws, and the ways to show them to the page.

use std::fs;

use serde_json::{Value, json};

use crate::page::{Page, decoded};

/// A photo of one puzzle with these digits in pen. `drawing.js` lists what else a drawing may say.
pub fn photo(givens: &str, own: &str) -> Value {
    json!({ "grids": [{ "givens": givens, "own": own }] })
}

impl Page {
    /// Runs the body of an async function, with the drawing as `file`.
    #[track_caller]
    pub fn with_picture(&self, drawing: &Value, body: &str) -> Value {
        let draw = include_str!("drawing.js");
        self.run(
            &format!("{draw}\nconst file = await drawPicture(args[0]); {body}"),
            json!([drawing]),
        )
    }

    /// The drawing's file.
    #[track_caller]
    pub fn draw(&self, drawing: &Value) -> Vec<u8> {
        decoded(&self.with_picture(drawing, "return inBase64(file)"))
    }

    /// Pastes the drawing wherever the focus is.
    #[track_caller]
    pub fn paste_picture(&self, drawing: &Value) {
        self.with_picture(drawing, "hand('paste', file)");
    }

    /// Gives the file picker with this name a file.
    #[track_caller]
    pub fn pick_file(&self, picker: &str, name: &str, content: &[u8]) {
        let file = self.browser.downloads().join(name);
        fs::write(&file, content).unwrap();
        self.on_element(&format!("control({picker:?})"), "value", json!({ "text": file }));
    }

    /// Gives Chromium a camera that sees the drawing from the next time that it is switched on.
    #[track_caller]
    pub fn point_camera_at(&self, drawing: &Value) {
        fs::write(self.browser.film(), self.draw(drawing)).unwrap();
        self.allow_camera(true);
    }

    /// Answers Chromium's question about the camera.
    pub fn allow_camera(&self, allowed: bool) {
        let setting = if allowed { "granted" } else { "denied" };
        let answer = json!({ "permission": { "name": "camera" }, "setting": setting });
        self.browser.devtools("Browser.setPermission", answer);
    }
}

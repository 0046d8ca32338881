//! Cuts out the cells of the grids in a folder of JPEGs, for `training/`.
//!
//!     cargo run -p ninefold-vision --example cut PICTURES OUT

use std::error::Error;
use std::path::PathBuf;

use ninefold_vision::Picture;

/// As in `training/sample.py`.
const PATCH_SIDE: usize = 60;
const PATCH_CELLS: f32 = 1.5;

fn main() -> Result<(), Box<dyn Error>> {
    let folders: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [pictures, out] = &folders[..] else { return Err("give two folders: PICTURES OUT".into()) };
    std::fs::create_dir_all(out)?;
    for entry in pictures.read_dir()? {
        let entry = entry?;
        if entry.path().extension().is_some_and(|extension| extension == "jpg") {
            let image = image::open(entry.path())?.into_rgba8();
            let picture = Picture::from_rgba(image.width() as usize, &image).ok_or("no pixels")?;
            let cells = ninefold_vision::cut_for_training(&picture, PATCH_SIDE, PATCH_CELLS);
            std::fs::write(out.join(entry.file_name()).with_added_extension("cells"), cells)?;
        }
    }
    Ok(())
}

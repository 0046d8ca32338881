//! The files of this folder as one program, which builds much faster than a program for each.

mod checker;
mod kinds;
mod layouts;
mod programs;
mod samples;
mod slips;
mod texts;

mod diagnose_kinds;
mod diagnose_rates;
mod diagnose_solutions;
mod diagnose_typos;
mod drawing;
mod format_exports;
mod format_forms;
mod format_invariant;
mod format_kinds;
mod format_neighbours;
mod format_programs;
mod format_properties;
mod format_samples;
mod format_shared;
mod format_texts;
mod generate;
mod generate_kinds;
mod generate_patterns;
mod link;
mod logic;
mod progress;
mod puzzle;
mod rating_reference;
mod solver_kinds;
mod trace;
mod trace_kinds;

/// Cargo does not find a new file or folder of tests by itself.
#[test]
fn no_test_file_is_left_out() {
    let (modules, manifest) = (include_str!("main.rs"), include_str!("../Cargo.toml"));
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().display().to_string();
        if path.join("main.rs").exists() {
            assert!(manifest.contains(&format!("name = \"{name}\"")), "add {name} to Cargo.toml");
        } else if path.extension().is_some_and(|it| it == "rs") && name != "main" {
            assert!(modules.contains(&format!("mod {name};")), "add {name} to tests/main.rs");
        }
    }
}

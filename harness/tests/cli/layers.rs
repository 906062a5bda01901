//! The modules that judge and report import each other in one direction only.

use std::fs;
use std::path::Path;

/// Each may use those before it.
const LAYERS: [&str; 8] = [
    "observation",
    "finding",
    "baseline",
    "triage",
    "report",
    "reduce",
    "bundle",
    "campaign",
];

fn sources(folder: &Path) -> String {
    let read = |path: &Path| match path.is_dir() {
        true => sources(path),
        false => fs::read_to_string(path).unwrap(),
    };
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| read(&entry.unwrap().path()))
        .collect()
}

#[test]
fn no_layer_imports_a_later_one() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("harness/src");
    for (position, layer) in LAYERS.iter().enumerate() {
        let text = sources(&root.join(layer));
        for later in &LAYERS[position + 1..] {
            let import = regex::Regex::new(&format!(r"crate::(\{{[^}}]*)?\b{later}\b")).unwrap();
            assert!(!import.is_match(&text), "{layer} imports {later}");
        }
    }
}

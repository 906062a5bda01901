//! The shell commands that build one of a bundle's programs, and run it on one driver of several.

use std::collections::BTreeSet;
use std::path::Path;

use crate::lab::{Device, Lab, is_variable_of};
use crate::{os, shell};

pub struct Invocation {
    /// Links to libraries whose own names the loader cannot take.
    links: Vec<String>,
    /// The program with its variables and its argument.
    pub run: String,
}

impl Invocation {
    pub fn of(lab: &Lab, device: &Device, uses_library: bool) -> Self {
        if device.is_builtin() {
            return Self {
                links: Vec::new(),
                run: "./a.out".to_owned(),
            };
        }
        let (mut links, mut words) = (Vec::new(), shell::assignments(&device.variables));
        let mut named = BTreeSet::new();
        for (name, value) in device.profile.environment.iter().rev() {
            if named.insert(name)
                && is_variable_of(&device.info, name)
                && let Some(value) = value
            {
                words.push(format!("{name}={}", shell::word(&value.to_string_lossy())));
            }
        }
        // ocl-icd reads the first of these, and Khronos's loader the second.
        let driver = shell::path(&device.icd);
        words.push(format!(
            "OCL_ICD_VENDORS={driver} OCL_ICD_FILENAMES={driver}"
        ));
        if uses_library {
            // The driver's runtime goes first, as it does in a worker, and another build of the library takes the installed one's place.
            let runtime = os::own_cpp_runtime(&device.icd);
            let libraries = [runtime.as_deref(), lab.settings.library.stand_in()];
            let names = libraries
                .into_iter()
                .flatten()
                .map(|path| preloadable(path, &mut links));
            let list = names.collect::<Vec<_>>().join(":");
            if !list.is_empty() {
                words.push(format!("LD_PRELOAD={list}"));
            }
        }
        words.push(format!("./a.out {}", shell::word(&lab.device_text(device))));
        Self {
            links,
            run: words.join(" "),
        }
    }

    /// All that comes before `run`.
    pub fn preparation(&self, build_line: &str) -> String {
        [&[build_line.to_owned()], &self.links[..]]
            .concat()
            .join(" && ")
    }
}

/// The loader splits its list at spaces and colons, and has no way to quote them.
fn preloadable(library: &Path, links: &mut Vec<String>) -> String {
    if !library.to_string_lossy().contains([' ', ':']) {
        return shell::path(library);
    }
    let link = format!("./preload-{}.so", links.len() + 1);
    links.push(format!("ln -sf {} {link}", shell::path(library)));
    link
}

//! Lists the drivers on this machine, without loading any.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, ensure};

use super::builtin;
use crate::{os, storage};

/// A driver's shared library, as an `.icd` file would name it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Driver {
    pub library: PathBuf,
    /// Only a guess: no news if the library does not exist.
    pub guessed: bool,
}

/// Whether `library` is the name that stands for the built-in referee. A file of that name is `./builtin`.
pub fn is_builtin(library: &Path) -> bool {
    library == Path::new(builtin::NAME)
}

/// The driver behind an `.icd` file, a library's path, a library's bare name, or the name `builtin`.
pub fn named(path: &Path) -> Result<Driver> {
    let library = if is_builtin(path) {
        path.to_owned()
    } else if path.extension().is_some_and(|extension| extension == "icd") {
        let text = storage::read_text(path)?;
        ensure!(
            !text.trim().is_empty(),
            "{} is empty: an .icd file holds the name of a driver's library",
            path.display()
        );
        PathBuf::from(text.trim())
    } else if path.is_file() {
        std::path::absolute(path)?
    } else {
        let is_bare_name = path.components().count() == 1 && path.to_string_lossy().contains(".so");
        ensure!(
            is_bare_name,
            "{} is not a file: name a driver's library or its .icd file",
            path.display()
        );
        path.to_owned()
    };
    Ok(Driver {
        library,
        guessed: false,
    })
}

/// Every driver that can be found, or why an entry cannot be read. `FFTFUZZ_DRIVERS` replaces the search.
pub fn discover() -> Vec<Result<Driver, (PathBuf, anyhow::Error)>> {
    let listed = |variable: &str| -> Option<Vec<PathBuf>> {
        Some(
            env::split_paths(&env::var_os(variable)?)
                .filter(|path| !path.as_os_str().is_empty())
                .collect(),
        )
    };
    let read = |path: PathBuf| named(&path).map_err(|error| (path, error));
    if let Some(only) = listed("FFTFUZZ_DRIVERS") {
        return only.into_iter().map(read).collect();
    }
    // As for the loader, OCL_ICD_VENDORS is a folder, an .icd file or a library.
    let folder = env::var_os("OPENCL_VENDOR_PATH")
        .filter(|path| !path.is_empty())
        .map_or(PathBuf::from(os::VENDORS_FOLDER), PathBuf::from);
    let mut paths = match env::var_os("OCL_ICD_VENDORS")
        .filter(|vendors| !vendors.is_empty())
        .map(PathBuf::from)
    {
        None => icd_files(&folder),
        Some(vendors) if vendors.is_dir() => icd_files(&vendors),
        Some(vendors) if folder.join(&vendors).is_file() => vec![folder.join(vendors)],
        Some(vendors) => vec![vendors],
    };
    paths.extend(listed("OCL_ICD_FILENAMES").unwrap_or_default());
    paths.extend(installed_icd_files());
    let guesses = os::UNREGISTERED_DRIVERS.map(|library| {
        Ok(Driver {
            library: library.into(),
            guessed: true,
        })
    });
    paths.into_iter().map(read).chain(guesses).collect()
}

/// The `.icd` files of the drivers that `ci/setup` has put into the cache folder.
fn installed_icd_files() -> Vec<PathBuf> {
    let prefixes = os::cache_folder().map(|cache| entries(&cache.join("drivers")));
    let prefixes = prefixes.unwrap_or_default().into_iter();
    prefixes
        .flat_map(|prefix| icd_files(&prefix.join("etc/OpenCL/vendors")))
        .collect()
}

/// Whether the search finds the driver in the file `library` with none of the variables that steer it.
pub fn is_found_unaided(library: &Path) -> bool {
    let files = [
        icd_files(os::VENDORS_FOLDER.as_ref()),
        installed_icd_files(),
    ]
    .concat();
    let registered = files
        .iter()
        .filter_map(|file| Some(named(file).ok()?.library));
    let is_same = |name: PathBuf| {
        if name.is_absolute() {
            name.canonicalize().is_ok_and(|path| path == library)
        } else {
            // A bare name is that of a link, such as libpocl.so.2 to libpocl.so.2.10.0.
            name.file_prefix() == library.file_prefix()
        }
    };
    registered
        .chain(os::UNREGISTERED_DRIVERS.map(PathBuf::from))
        .any(is_same)
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .collect();
    paths.sort();
    paths
}

fn icd_files(folder: &Path) -> Vec<PathBuf> {
    entries(folder)
        .into_iter()
        .filter(|path| path.extension().is_some_and(|extension| extension == "icd"))
        .collect()
}

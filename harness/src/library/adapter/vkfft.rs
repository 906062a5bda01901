//! VkFFT is only headers, and its structs differ between versions. So our adapter is compiled
//! against each version when it is first used, and kept in the cache folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::{Adapter, HEADER};
use crate::trace::hash;
use crate::{os, shell};

const SOURCE: &str = include_str!("../../../adapters/vkfft.c");

/// VkFFT with its headers in `folder`, or else the installed one.
pub fn load_vkfft(folder: Option<&Path>) -> Result<Adapter> {
    let headers = folder.unwrap_or(Path::new(os::INCLUDE_FOLDER));
    let advice = if folder.is_some() {
        "--library-path takes its include folder"
    } else {
        "run ci/setup, or install the package libvkfft-dev"
    };
    let built = build(headers)
        .with_context(|| format!("cannot load VkFFT from {} ({advice})", headers.display()))?;
    let mut adapter = Adapter::load(&built)?;
    adapter.flags = folder
        .map(|folder| format!("-I{}", shell::path(folder)))
        .unwrap_or_default();
    adapter.source = SOURCE;
    Ok(adapter)
}

/// A hash of each file under `path`, so that an edit to any header brings a new build.
fn fingerprint(path: &Path) -> Result<u64> {
    if !path.is_dir() {
        return Ok(hash(
            fs::read(path).with_context(|| format!("cannot read {}", path.display()))?,
        ));
    }
    fs::read_dir(path)?.try_fold(0u64, |sum, entry| {
        Ok(sum.wrapping_add(fingerprint(&entry?.path())?))
    })
}

fn build(headers: &Path) -> Result<PathBuf> {
    let tree = Some(headers.join("vkFFT"))
        .filter(|tree| tree.is_dir())
        .map(|tree| fingerprint(&tree))
        .transpose()?;
    let key = hash((SOURCE, HEADER, fingerprint(&headers.join("vkFFT.h"))?, tree));
    let cache = os::cache_folder()
        .context("there is no cache folder: set XDG_CACHE_HOME")?
        .join("adapters");
    let built = cache.join(format!("vkfft-{key:016x}.so"));
    if !built.exists() {
        fs::create_dir_all(&cache)
            .with_context(|| format!("cannot make {}: set XDG_CACHE_HOME", cache.display()))?;
        let draft = tempfile::tempdir_in(&cache)?;
        fs::write(draft.path().join("vkfft.c"), SOURCE)?;
        fs::write(draft.path().join("fftfuzz_adapter.h"), HEADER)?;
        let mut cc = Command::new("cc");
        cc.current_dir(draft.path()).args([
            "-shared", "-fPIC", "-w", "-o", "vkfft.so", "vkfft.c", "-lOpenCL", "-lm", "-I",
        ]);
        let output = cc.arg(headers).output().context("cannot run cc")?;
        let log = String::from_utf8_lossy(&output.stderr);
        ensure!(
            output.status.success(),
            "cc fails: {}",
            log.lines()
                .find(|line| line.contains("error"))
                .unwrap_or(&log)
        );
        fs::rename(draft.path().join("vkfft.so"), &built)?;
    }
    Ok(built)
}

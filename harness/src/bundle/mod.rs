use crate::{case::Case, lab::*, oracle::Execution, trace::Trace, triage::*};
use std::path::Path;
pub struct Contents<'a> {
    pub lead: &'a Sighting,
    pub nearest_pass: Option<&'a Case>,
    pub original: Option<&'a Trace>,
    pub replays: bool,
    pub actual: Option<&'a Execution>,
    pub reduced: Option<&'a crate::reduce::Reduced>,
}
pub fn write(_: &Lab, o: &Path, f: &mut Finding, c: &Contents) -> anyhow::Result<()> {
    if let Some(t) = c.original {
        crate::trace::file::save(t, &o.join("minimized").join(&f.id))?;
    }
    Ok(())
}
pub fn subjects(_: &Path) -> anyhow::Result<Vec<Subject>> {
    todo!()
}
pub fn case(_: &Path) -> anyhow::Result<(Case, String)> {
    todo!()
}

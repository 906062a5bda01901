use crate::{
    budget::Budget,
    lab::{Device, Lab},
    report::Progress,
    trace::Trace,
    triage::Sighting,
};
pub struct Reduced;
pub fn reduce(
    _: &Lab,
    _: &Sighting,
    _: &Trace,
    _: Vec<&Device>,
    _: &Progress,
    _: Budget,
) -> anyhow::Result<Option<Reduced>> {
    Ok(None)
}

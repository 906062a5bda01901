//! A worker's main loop.

use std::env;
use std::path::PathBuf;

use anyhow::Result;
use kernels::diagnostics::catch_panic;
use os::shell;

use super::folder::{Folders, needs_users_folder};
use super::jobs::perform;
use super::protocol::{Answer, DRIVER_VARIABLE, Reply, Trouble, receive, send};
use super::resources::Resources;

/// If this process was started as a worker, serves the coordinator and never returns.
pub fn serve_if_asked() {
    let Some(driver) = env::var_os(DRIVER_VARIABLE) else {
        return;
    };
    let driver = (!driver.is_empty()).then(|| driver.into());
    if let Err(error) = os::with_usual_stack(|| serve(driver)) {
        shell::tell(&format!("fftfuzz worker: {error:#}"));
    }
    std::process::exit(3);
}

fn serve(driver: Option<PathBuf>) -> Result<()> {
    let channel = os::adopt_channel()?;
    super::fallback::connect(&channel)?;
    let folders = Folders::at_start();
    let mut resources = Resources::new(driver);
    loop {
        let job = receive(&channel)?;
        let stays = needs_users_folder(&job);
        folders.enter_users();
        let announce = |phase| {
            if !stays {
                folders.enter_own();
            }
            drop(send(&channel, &Reply::Entering(phase)));
        };
        let give = |answer| send(&channel, &Reply::Done(answer));
        // A panic may be our own bug, and must not pass for a crash of the subject.
        let answer = match catch_panic(|| perform(job, &mut resources, &announce, &give)) {
            Ok(Ok(answer)) => answer,
            Ok(Err(error)) => Answer::Trouble(Trouble::Error(format!("{error:#}"))),
            Err(message) => Answer::Trouble(Trouble::Panic(message)),
        };
        os::flush_c_streams();
        give(answer)?;
    }
}

//! The devices of this machine and the workers that run subjects on them.

mod attempt;
mod command;
mod configurations;
mod devices;
mod environment;
mod health;
mod inventory;
mod large;
mod oclgrind;
mod perform;
mod pool;
mod referees;
mod reference;
mod running;
mod scratch;
mod setup;
mod subject;
mod watchdog;

pub use attempt::{Attempt, Checks, Outcome, Process, Runs};
pub use configurations::Configuration;
pub use devices::Device;
pub use environment::{Variables, driver_switches, driver_workarounds, is_variable_of};
pub use inventory::{Inventory, Unusable};
pub use reference::Reference;
pub use running::Recording;
pub use setup::{Lab, Settings};
pub use subject::{Excerpt, Expected, KernelCase, Subject};

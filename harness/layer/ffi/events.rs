//! Waiting, user events, and the reads that have not yet reached the program's memory.

use std::ops::Range;
use std::sync::Arc;

use super::next::{self, Handle, Hooks, Status};
use super::query::value;
use crate::process;

const EXECUTION_STATUS: u32 = 0x11D3;
pub const COMPLETE: Status = 0;

/// The layer's own reference to an event.
pub struct Event(Handle);

impl Event {
    /// Whether its command has run, or never will.
    pub fn has_ended(&self) -> bool {
        // SAFETY: the event is retained, and its status is an integer.
        let state = unsafe { value::<Status>(next::get_event_info, self.0, EXECUTION_STATUS) };
        state.is_some_and(|state| state <= COMPLETE)
    }
}

impl Drop for Event {
    fn drop(&mut self) {
        // SAFETY: this gives up the reference that was taken for it.
        unsafe { next::release_event(self.0) };
    }
}

/// Gets the event of a command that does not block, whether or not the program asked for one.
pub struct Completion {
    blocks: bool,
    /// The program's own place for the event, or null.
    given: *mut Handle,
    own: Handle,
}

impl Completion {
    pub fn new(blocking: u32, event: *mut Handle) -> Self {
        Self {
            blocks: blocking != 0,
            given: event,
            own: 0,
        }
    }

    /// What to give the driver in place of the program's pointer.
    pub fn slot(&mut self) -> *mut Handle {
        if self.given.is_null() && !self.blocks {
            &raw mut self.own
        } else {
            self.given
        }
    }

    /// `None` if the call blocked. It must have succeeded.
    pub unsafe fn event(&self) -> Option<Arc<Event>> {
        if self.blocks {
            return None;
        }
        if self.given.is_null() {
            return Some(Arc::new(Event(self.own)));
        }
        // SAFETY: the driver has stored an event there, which the program has not yet seen.
        unsafe {
            next::retain_event(*self.given);
            Some(Arc::new(Event(*self.given)))
        }
    }
}

pub struct PendingRead {
    host: Range<usize>,
    event: Arc<Event>,
}

/// Notes a command that fills these addresses. With no event it has blocked, and so has done it.
pub fn expect_read(event: Option<Arc<Event>>, host: Range<usize>) {
    match event {
        Some(event) => {
            forget_ended_reads();
            process::with(|process| process.pending_reads.push_back(PendingRead { host, event }));
        }
        None => waited(),
    }
}

/// Whether a read may still change these addresses.
pub fn is_being_read_into(host: Range<usize>) -> bool {
    let overlaps = |read: &&PendingRead| read.host.start < host.end && host.start < read.host.end;
    let events: Option<Vec<_>> = process::with(|process| {
        let reads = process.pending_reads.iter().filter(overlaps);
        reads.map(|read| Arc::clone(&read.event)).collect()
    });
    events.iter().flatten().any(|event| !event.has_ended())
}

fn forget_ended_reads() {
    let oldest =
        || process::with(|process| Some(Arc::clone(&process.pending_reads.front()?.event)));
    while let Some(event) = oldest().flatten().filter(|event| event.has_ended()) {
        process::with(|process| {
            let first = process.pending_reads.front();
            if first.is_some_and(|read| Arc::ptr_eq(&read.event, &event)) {
                process.pending_reads.pop_front();
            }
        });
    }
}

fn waited() {
    forget_ended_reads();
    process::with(|process| process.note_wait());
}

pub fn install(hooks: &mut Hooks) {
    hooks.finish = Some(finish);
    hooks.wait_for_events = Some(wait_for_events);
    hooks.create_user_event = Some(create_user_event);
    hooks.set_user_event_status = Some(set_user_event_status);
}

unsafe extern "system" fn finish(queue: Handle) -> Status {
    // SAFETY: the program's own call is passed on.
    let status = unsafe { next::finish(queue) };
    waited();
    status
}

unsafe extern "system" fn wait_for_events(count: u32, events: *const Handle) -> Status {
    // SAFETY: the program's own call is passed on.
    let status = unsafe { next::wait_for_events(count, events) };
    waited();
    status
}

unsafe extern "system" fn create_user_event(context: Handle, status: *mut Status) -> Handle {
    // SAFETY: the program's own call is passed on.
    let event = unsafe { next::create_user_event(context, status) };
    if event != 0 {
        process::with(|process| process.open_user_events.insert(event));
    }
    event
}

unsafe extern "system" fn set_user_event_status(event: Handle, state: Status) -> Status {
    // SAFETY: the program's own call is passed on.
    let status = unsafe { next::set_user_event_status(event, state) };
    if status == next::SUCCESS {
        process::with(|process| process.open_user_events.remove(&event));
    }
    status
}

//! Creating, building, compiling and linking programs, and handing out their binaries.

use std::collections::HashMap;
use std::ffi::c_char;

use super::next::{self, Handle, Hooks, Opaque, SUCCESS, Status};
use super::query::{array, list, string};
use crate::program::{Program, Units, recall, remember};
use crate::settings::SETTINGS;
use crate::{includes, process};

const INVALID_BINARY: Status = -42;
const BINARY_SIZES: u32 = 0x1165;
const BINARIES: u32 = 0x1166;
const NO_SOURCE: &str = "comes from a binary with no source (--refuse-binaries may bring it out)";

pub fn install(hooks: &mut Hooks) {
    hooks.create_program_with_source = Some(create_program_with_source);
    hooks.create_program_with_binary = Some(create_program_with_binary);
    hooks.build_program = Some(build_program);
    hooks.compile_program = Some(compile_program);
    hooks.link_program = Some(link_program);
    hooks.get_program_info = Some(get_program_info);
}

unsafe extern "system" fn create_program_with_source(
    context: Handle,
    count: u32,
    strings: *const *const c_char,
    lengths: *const usize,
    status: *mut Status,
) -> Handle {
    // SAFETY: the program's own call is passed on.
    let handle =
        unsafe { next::create_program_with_source(context, count, strings, lengths, status) };
    if handle == 0 {
        return handle;
    }
    let mut source = String::new();
    // SAFETY: the driver took these arrays. A string with no length ends in a NUL.
    unsafe {
        let lengths = array(lengths, count as usize);
        for (index, &start) in array(strings, count as usize).iter().enumerate() {
            let part = match lengths.get(index) {
                None | Some(0) => string(start),
                Some(&length) => String::from_utf8_lossy(array(start.cast(), length)).into_owned(),
            };
            // Programs often count the final NUL in.
            source += part.split('\0').next().unwrap_or_default();
        }
    }
    let program = Program {
        source: Some(source),
        ..Program::of(Err("was never built".to_owned()))
    };
    process::with(|process| process.programs.insert(handle, program));
    handle
}

unsafe extern "system" fn create_program_with_binary(
    context: Handle,
    count: u32,
    devices: *const Handle,
    lengths: *const usize,
    binaries: *const *const u8,
    statuses: *mut Status,
    status: *mut Status,
) -> Handle {
    // SAFETY: each pointer is null or as the specification asks.
    let known = unsafe {
        let first = array(binaries, count as usize)
            .first()
            .zip(array(lengths, count as usize).first());
        first.and_then(|(&start, &length)| recall(array(start, length)))
    };
    if known.is_none() && SETTINGS.refuses_binaries {
        for (place, count) in [(statuses, count as usize), (status, 1)] {
            if !place.is_null() {
                // SAFETY: the program gave room for this many.
                unsafe { std::slice::from_raw_parts_mut(place, count) }.fill(INVALID_BINARY);
            }
        }
        return 0;
    }
    // SAFETY: the program's own call is passed on.
    let handle = unsafe {
        next::create_program_with_binary(
            context, count, devices, lengths, binaries, statuses, status,
        )
    };
    let program = Program::of(known.ok_or_else(|| NO_SOURCE.to_owned()));
    process::with(|process| process.programs.insert(handle, program));
    handle
}

unsafe extern "system" fn build_program(
    program: Handle,
    count: u32,
    devices: *const Handle,
    options: *const c_char,
    notify: Opaque,
    user: Opaque,
) -> Status {
    // SAFETY: each pointer is null or as the specification asks.
    let (targets, flags) = unsafe { (array(devices, count as usize), string(options)) };
    compile(program, targets, flags, &HashMap::new(), || {
        // SAFETY: the program's own call is passed on.
        unsafe { next::build_program(program, count, devices, options, notify, user) }
    })
}

unsafe extern "system" fn compile_program(
    program: Handle,
    count: u32,
    devices: *const Handle,
    options: *const c_char,
    header_count: u32,
    headers: *const Handle,
    names: *const *const c_char,
    notify: Opaque,
    user: Opaque,
) -> Status {
    // SAFETY: each pointer is null or as the specification asks.
    let (targets, flags, embedded) = unsafe {
        let names = array(names, header_count as usize)
            .iter()
            .map(|&name| string(name));
        let mut embedded = HashMap::new();
        for (name, &header) in names.zip(array(headers, header_count as usize)) {
            let source = known(header).and_then(|header| header.source);
            embedded.entry(name).or_insert(source.unwrap_or_default());
        }
        (array(devices, count as usize), string(options), embedded)
    };
    compile(program, targets, flags, &embedded, || {
        // SAFETY: the program's own call is passed on.
        unsafe {
            next::compile_program(
                program,
                count,
                devices,
                options,
                header_count,
                headers,
                names,
                notify,
                user,
            )
        }
    })
}

fn known(handle: Handle) -> Option<Program> {
    process::with(|process| process.programs.get(&handle).cloned()).flatten()
}

/// Notes the build before `call` makes it, as the program's callback may launch a kernel at once.
fn compile(
    handle: Handle,
    devices: &[Handle],
    options: String,
    embedded: &HashMap<String, String>,
    call: impl FnOnce() -> Status,
) -> Status {
    let Some(before) = known(handle) else {
        return call();
    };
    let Some(source) = &before.source else {
        return call();
    };
    let differs_by_device = |(earlier, flags): &(Vec<Handle>, String)| {
        !devices.is_empty()
            && !earlier.iter().all(|device| devices.contains(device))
            && *flags != options
    };
    let units = if before.last_build.as_ref().is_some_and(differs_by_device) {
        Err("is built with other options for each device".to_owned())
    } else {
        includes::unit(source, &options, embedded).map(|unit| vec![unit])
    };
    let after = Program {
        source: before.source.clone(),
        last_build: Some((devices.to_vec(), options)),
        ..Program::of(units)
    };
    process::with(|process| process.programs.insert(handle, after));
    let status = call();
    if status != SUCCESS {
        process::with(|process| {
            process.programs.insert(handle, before);
            process.journal.record("failed_build", &[]);
        });
    }
    status
}

unsafe extern "system" fn link_program(
    context: Handle,
    count: u32,
    devices: *const Handle,
    options: *const c_char,
    input_count: u32,
    inputs: *const Handle,
    notify: Opaque,
    user: Opaque,
    status: *mut Status,
) -> Handle {
    // SAFETY: the program's own call is passed on.
    let handle = unsafe {
        next::link_program(
            context,
            count,
            devices,
            options,
            input_count,
            inputs,
            notify,
            user,
            status,
        )
    };
    if handle != 0 {
        // SAFETY: the driver took these pointers.
        let (inputs, flags) = unsafe { (array(inputs, input_count as usize), string(options)) };
        process::with(|process| {
            let units = linked(inputs.iter().map(|&input| process.units(input)), &flags);
            process.programs.insert(handle, Program::of(units))
        });
    }
    handle
}

/// The linker's options on arithmetic are the compiler's too, so each unit takes them on.
fn linked(inputs: impl Iterator<Item = Units>, options: &str) -> Units {
    let mut units = inputs.collect::<Result<Vec<_>, _>>()?.concat();
    for option in options
        .split_whitespace()
        .filter(|option| option.starts_with("-cl-"))
    {
        for unit in &mut units {
            unit.options += &format!(" {option}");
        }
    }
    Ok(units)
}

unsafe extern "system" fn get_program_info(
    object: Handle,
    name: u32,
    room: usize,
    value: Opaque,
    size: *mut usize,
) -> Status {
    // SAFETY: the program's own call is passed on.
    let status = unsafe { next::get_program_info(object, name, room, value, size) };
    if status == SUCCESS
        && name == BINARIES
        && let Some(Ok(units)) = process::with(|process| process.units(object))
    {
        // SAFETY: the driver has filled each of the program's buffers with a binary of its size.
        unsafe {
            let starts = array(value.cast::<*const u8>(), room / size_of::<usize>());
            for (&start, size) in
                starts
                    .iter()
                    .zip(list(next::get_program_info, object, BINARY_SIZES))
            {
                let binary = array(start, size);
                if !binary.is_empty() {
                    remember(binary, &units);
                }
            }
        }
    }
    status
}

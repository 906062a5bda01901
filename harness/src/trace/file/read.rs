//! Reads and checks a kernel case.

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::schema::{
    ArgumentEntry, BufferEntry, CaseFile, DEFAULT_TOLERANCE, FORMAT, LaunchEntry, ValueEntry,
};
use crate::oracle::{Buffer, Check, Expectation, Limit, Role, Scalar, noise};
use crate::storage;
use crate::syntax::{Source, identifiers, parameters, tokens};
use crate::trace::{Argument, Launch, Trace};

/// The most elements that a case's buffers may hold together.
const MAX_ELEMENTS: usize = 1 << 26;
const MAX_SOURCE_BYTES: usize = 16 << 20;
/// The depth of brackets that clang allows by default.
const MAX_NESTING: i32 = 256;
const MAX_WORK_ITEMS: usize = 1 << 32;

/// Fetches a file that the case names.
type Fetch<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>>;

pub fn load(path: &Path) -> Result<Trace> {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    parse(&storage::read_text(path)?, &|name| {
        storage::read_inside(folder, name)
    })
    .with_context(|| path.display().to_string())
}

pub fn parse(text: &str, fetch: Fetch<'_>) -> Result<Trace> {
    let file: CaseFile = storage::parse_toml(text, FORMAT)?;
    let line = |span: Range<usize>| text[..span.start].matches('\n').count() + 1;
    ensure!(
        !file.launch.is_empty(),
        "there is no [[launch]]: add one, or nothing would be tested"
    );
    let mut trace = Trace {
        gaps: file.gaps.clone(),
        ..Trace::default()
    };
    let mut room = MAX_ELEMENTS;
    // Before any buffer is filled, so that the refusal is quick.
    let mut declared = 0usize;
    for entry in &file.buffer {
        declared = declared.saturating_add(entry.get_ref().len.unwrap_or(0));
        fits(declared, room).with_context(|| {
            format!(
                "line {}: buffer {:?}",
                line(entry.span()),
                entry.get_ref().name
            )
        })?;
    }
    for entry in &file.buffer {
        let name = &entry.get_ref().name;
        let place = || format!("line {}: buffer {name:?}", line(entry.span()));
        ensure!(
            trace.buffers.iter().all(|buffer| buffer.name != *name),
            "{}: the name is taken: choose another",
            place()
        );
        let buffer = read_buffer(entry.get_ref(), room, fetch).with_context(place)?;
        room -= buffer.len();
        trace.buffers.push(buffer);
    }
    let mut names: Vec<&str> = Vec::new();
    for entry in &file.launch {
        let place = || {
            format!(
                "line {}: launch of {:?}",
                line(entry.span()),
                entry.get_ref().kernel
            )
        };
        let own = entry
            .get_ref()
            .source
            .as_ref()
            .map(|name| (name, entry.span()));
        let shared = file
            .source
            .as_ref()
            .map(|name| (name.get_ref(), name.span()));
        let (name, span) = own
            .or(shared)
            .context("no source: add source = \"kernel.cl\" at the top, or to the launch")
            .with_context(place)?;
        if !names.contains(&name.as_str()) {
            names.push(name);
            trace.sources.push(
                read_source(name, fetch).with_context(|| format!("line {}: source", line(span)))?,
            );
        }
        let source = names
            .iter()
            .position(|known| known == name)
            .expect("the name was just added");
        trace
            .launches
            .push(read_launch(entry.get_ref(), source, &trace).with_context(place)?);
    }
    Ok(trace)
}

fn read_source(name: &str, fetch: Fetch<'_>) -> Result<String> {
    let text =
        String::from_utf8(fetch(name)?).with_context(|| format!("{name} is not UTF-8 text"))?;
    ensure!(
        text.len() <= MAX_SOURCE_BYTES,
        "{name} is past the limit of {MAX_SOURCE_BYTES} bytes"
    );
    let mut depth = 0;
    for token in tokens(&text).map(|token| token.as_str()) {
        depth += i32::from(matches!(token, "(" | "[" | "{"))
            - i32::from(matches!(token, ")" | "]" | "}"));
        ensure!(
            depth <= MAX_NESTING,
            "{name} nests brackets past the limit of {MAX_NESTING}"
        );
    }
    ensure!(
        !text.contains('\0'),
        "{name} holds a NUL byte: save it as UTF-8 text"
    );
    Ok(text)
}

fn fits(len: usize, room: usize) -> Result<()> {
    ensure!(
        len <= room,
        "the buffers are past the limit of {MAX_ELEMENTS} elements in all: use a smaller len"
    );
    Ok(())
}

fn read_buffer(entry: &BufferEntry, room: usize, fetch: Fetch<'_>) -> Result<Buffer> {
    let scalar = entry
        .scalar
        .context("type is missing: use f32, f64, u32, i32 or u8")?;
    let file = entry.file.as_deref().map(fetch).transpose()?;
    let implied = entry
        .values
        .as_ref()
        .map(Vec::len)
        .or(file.as_ref().map(|bytes| bytes.len() / scalar.size()));
    let len = entry
        .len
        .or(implied)
        .context("len is missing: give the number of elements")?;
    ensure!(len > 0, "len is 0: a buffer needs an element");
    fits(len, room)?;
    let contents = [
        entry.fill.is_some(),
        entry.values.is_some(),
        entry.random.is_some(),
        file.is_some(),
        entry.blank == Some(true),
    ];
    ensure!(
        contents.iter().filter(|&&given| given).count() <= 1,
        "give only one of fill, values, random, file and blank"
    );
    let listed = entry
        .values
        .iter()
        .chain(&entry.expect)
        .flatten()
        .chain(&entry.fill);
    if let Some(misfit) = listed
        .into_iter()
        .find(|&&value| scalar.epsilon().is_none() && scalar.round(value) != value)
    {
        bail!("{misfit} is not a value of type {scalar}");
    }
    let bytes = if let Some(values) = &entry.values {
        ensure!(
            values.len() == len,
            "values has {} elements and len is {len}: make them agree",
            values.len()
        );
        scalar.encode(values.iter().copied())
    } else if let Some(bytes) = file {
        sized("file", bytes, len * scalar.size())?
    } else if let Some(seed) = entry.random {
        scalar.encode((0..len).map(|index| random_value(scalar, noise(seed, index))))
    } else if entry.blank == Some(true) {
        vec![Buffer::BLANK; len * scalar.size()]
    } else {
        scalar.encode(std::iter::repeat_n(entry.fill.unwrap_or(0.0), len))
    };
    Ok(Buffer {
        name: entry.name.clone(),
        scalar,
        bytes,
        check: read_check(entry, scalar, len, fetch)?,
    })
}

/// Floats lie in [-1, 1), and integers anywhere in their type's range.
fn random_value(scalar: Scalar, noise: f64) -> f64 {
    let half_range = f64::powi(2.0, 8 * scalar.size() as i32 - 1);
    match scalar {
        Scalar::F32 | Scalar::F64 => noise,
        Scalar::I32 => noise * half_range,
        Scalar::U32 | Scalar::U8 => (noise + 1.0) * half_range,
    }
}

fn sized(key: &str, bytes: Vec<u8>, wanted: usize) -> Result<Vec<u8>> {
    ensure!(
        bytes.len() == wanted,
        "{key} has {} bytes, and len and type call for {wanted}: make them agree",
        bytes.len()
    );
    Ok(bytes)
}

fn read_check(entry: &BufferEntry, scalar: Scalar, len: usize, fetch: Fetch<'_>) -> Result<Check> {
    let (scratch, input) = (entry.compare == Some(false), entry.input == Some(true));
    let checks = [
        scratch,
        input,
        entry.expect.is_some(),
        entry.expect_file.is_some(),
    ];
    ensure!(
        checks.iter().filter(|&&given| given).count() <= 1,
        "give only one of expect, expect_file, compare = false and input = true"
    );
    if scratch || input {
        return Ok(if input {
            Check::Unchanged
        } else {
            Check::Scratch
        });
    }
    let mut values = entry.expect.as_ref().map(|values| {
        values
            .iter()
            .map(|&value| scalar.round(value))
            .collect::<Vec<_>>()
    });
    if let Some(values) = &values {
        ensure!(
            values.len() == len,
            "expect has {} elements and len is {len}: make them agree",
            values.len()
        );
    }
    if let Some(name) = &entry.expect_file {
        let stored = entry.expect_type.unwrap_or(scalar);
        values = Some(stored.decode(&sized("expect_file", fetch(name)?, len * stored.size())?));
    }
    let roles = match &entry.mask_file {
        Some(name) => sized("mask_file", fetch(name)?, len)?
            .into_iter()
            .map(Role::try_from)
            .collect::<Result<_>>()?,
        None => vec![Role::Result; len],
    };
    let limit = Limit {
        l2: entry.tolerance_eps.unwrap_or(DEFAULT_TOLERANCE),
        worst: entry.worst_eps,
    };
    let is_sound = |eps: f64| eps.is_finite() && eps >= 0.0;
    ensure!(
        is_sound(limit.l2) && limit.worst.is_none_or(is_sound),
        "tolerance_eps and worst_eps must be finite, and 0 or more"
    );
    let mut slack = None;
    if let Some(name) = &entry.slack_file {
        let amounts = Scalar::F64.decode(&sized("slack_file", fetch(name)?, len * 8)?);
        ensure!(
            amounts.iter().all(|&amount| amount >= 0.0),
            "slack_file must hold numbers that are 0 or more"
        );
        slack = Some(amounts);
    }
    Ok(Check::Output(Expectation {
        values,
        slack,
        roles,
        limit,
        group: entry.group.clone(),
    }))
}

fn read_launch(entry: &LaunchEntry, source: usize, trace: &Trace) -> Result<Launch> {
    let LaunchEntry {
        kernel,
        offset,
        global,
        local,
        options,
        ..
    } = entry;
    ensure!(
        (1..=3).contains(&global.len()) && !global.contains(&0),
        "global needs 1 to 3 sizes, each 1 or more"
    );
    ensure!(
        offset.is_empty() || offset.len() == global.len(),
        "offset {offset:?} does not match global {global:?}: give one number per axis"
    );
    let items = global
        .iter()
        .fold(1usize, |items, &size| items.saturating_mul(size));
    ensure!(
        items <= MAX_WORK_ITEMS,
        "global is past the limit of {MAX_WORK_ITEMS} work-items"
    );
    let divides = local.len() == global.len()
        && global
            .iter()
            .zip(local)
            .all(|(all, group)| all.is_multiple_of(*group));
    ensure!(
        local.is_empty() || divides,
        "local {local:?} does not divide global {global:?}: give one size per axis, each a divisor"
    );
    ensure!(
        !options.contains('\0'),
        "options holds a NUL character: remove it"
    );
    let text = &trace.sources[source];
    let is_word = identifiers(kernel)
        .next()
        .is_some_and(|word| word.as_str() == kernel);
    let is_named = identifiers(text).any(|word| word.as_str() == kernel)
        || text.contains("##")
        || options.contains(kernel);
    ensure!(is_word && is_named, "the source has no kernel of that name");
    let args = entry
        .args
        .iter()
        .map(|argument| read_argument(argument, trace))
        .collect::<Result<Vec<_>>>()?;
    let parsed = Source::built_with(text, options);
    // A conditional can change a parameter list by device, so that is left to the driver.
    if let Some(function) = parsed.function(kernel).filter(|_| !text.contains("#if")) {
        let wanted = parameters(function).len();
        ensure!(
            wanted == args.len(),
            "the kernel takes {wanted} arguments and args has {}",
            args.len()
        );
    }
    Ok(Launch {
        source,
        kernel: kernel.clone(),
        offset: offset.clone(),
        global: global.clone(),
        local: local.clone(),
        args,
        options: options.clone(),
    })
}

fn read_argument(entry: &ArgumentEntry, trace: &Trace) -> Result<Argument> {
    let scalar =
        |scalar: Scalar, value: f64| Argument::Value(scalar, scalar.encode([value].into_iter()));
    Ok(match entry {
        ArgumentEntry::Buffer(name) => {
            let index = trace.buffers.iter().position(|buffer| buffer.name == *name);
            Argument::Buffer(index.with_context(|| format!("no [[buffer]] is named {name:?}"))?)
        }
        ArgumentEntry::Value(ValueEntry::F32(value)) => scalar(Scalar::F32, (*value).into()),
        ArgumentEntry::Value(ValueEntry::F64(value)) => scalar(Scalar::F64, *value),
        ArgumentEntry::Value(ValueEntry::U32(value)) => scalar(Scalar::U32, (*value).into()),
        ArgumentEntry::Value(ValueEntry::I32(value)) => scalar(Scalar::I32, (*value).into()),
        ArgumentEntry::Value(ValueEntry::U8(value)) => scalar(Scalar::U8, (*value).into()),
        ArgumentEntry::Value(ValueEntry::U64(value)) => Argument::Bytes(value.to_le_bytes().into()),
        ArgumentEntry::Value(ValueEntry::I64(value)) => Argument::Bytes(value.to_le_bytes().into()),
        ArgumentEntry::Value(ValueEntry::Bytes(bytes)) => {
            ensure!(
                !bytes.is_empty(),
                "bytes is empty: an argument needs a byte"
            );
            Argument::Bytes(bytes.clone())
        }
        ArgumentEntry::Value(ValueEntry::Local(bytes)) => {
            ensure!(
                (1..=1 << 30).contains(bytes),
                "local must be from 1 byte to the limit of 1 GiB"
            );
            Argument::Local(*bytes)
        }
    })
}

//! `index.html`: one page with nothing to fetch. The rows travel as data, and the page shows a few at a time.

use std::collections::{BTreeMap, HashMap};
use std::io::Write;

use anyhow::Result;
use serde_json::json;

use super::matrix::Matrix;
use super::summary::Tally;
use super::{Run, Summary, plot};
use crate::case::{Case, Precision};
use crate::oracle::Verdict;
use crate::template;

/// An image's address that holds the image. Scripts inside an image do not run, whoever wrote it.
fn data_url(svg: &str) -> String {
    format!("data:image/svg+xml;charset=utf-8,{}", svg.replace('%', "%25").replace('#', "%23").replace('\n', " "))
}

pub fn write(run: &Run, file: &mut dyn Write) -> Result<()> {
    let matrix = Matrix::of(run);
    let (mut texts, mut indices) = (Vec::new(), HashMap::new());
    let mut intern = |text: &str| {
        *indices.entry(text.to_owned()).or_insert_with(|| {
            texts.push(text.to_owned());
            texts.len() - 1
        })
    };
    let mut errors: BTreeMap<&str, Vec<_>> = BTreeMap::new();
    let mut untested: BTreeMap<_, usize> = BTreeMap::new();
    let mut rows = Vec::new();
    for (row, features) in run.rows.iter().zip(&matrix.row_features) {
        if !row.verdict.is_tested() {
            *untested.entry((row.verdict, &row.detail, &row.device)).or_default() += 1;
        } else if let (Verdict::Pass | Verdict::Inaccurate, Some(error), Ok(case)) =
            (row.verdict, row.error_eps, row.case.parse::<Case>())
        {
            errors.entry(&row.device).or_default().push((case.points(), error, case.prec == Precision::F64));
        }
        let verdict = if row.known { format!("{} (known)", row.verdict) } else { row.verdict.to_string() };
        let features = features.iter().map(|&feature| format!(",{feature}")).collect::<String>() + ",";
        rows.push((
            intern(&row.case),
            intern(&row.device),
            intern(&verdict),
            row.error_eps,
            intern(&row.detail),
            intern(&features),
            row.verdict as u8,
        ));
    }
    rows.sort_by_key(|row| row.6);
    let mut findings: Vec<_> =
        run.findings.iter().map(|finding| (finding, finding.picture.as_deref().map(data_url))).collect();
    findings.sort_by_key(|(finding, _)| finding.known);
    let charts = errors
        .iter()
        .map(|(device, errors)| Ok((device, data_url(&plot::errors(errors)?))))
        .collect::<Result<Vec<_>>>()?;
    let values = json!({
        "info": run.info, "findings": findings, "matrix": matrix, "charts": charts, "tallies": Tally::by_device(run),
        "new": run.findings.iter().filter(|finding| !finding.known).count(), "tested_nothing": Summary(run).tested_nothing(),
        "untested": untested.into_iter().collect::<Vec<_>>(), "divergent": Summary(run).divergent().into_iter().collect::<Vec<_>>(),
        "style": include_str!("page.css"), "script": include_str!("page.js"),
        "data": serde_json::to_string(&(texts, rows))?.replace('<', "\\u003c"),
    });
    Ok(file.write_all(template::render("page.html", include_str!("page.html"), &values)?.as_bytes())?)
}

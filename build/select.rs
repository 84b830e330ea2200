//! The rules that select a version of a line.

use crate::detect::Installed;
use crate::model::releases;
use crate::plan::Choice;
use crate::request::Request;
use crate::table::lines::Line;
use crate::table::version::{PartialVersion, Version};

pub struct Selection<'a> {
    pub wanted: PartialVersion,
    /// The install that has the wanted version's headers, and that version in full.
    pub headers: Option<(&'a Installed, Version)>,
    /// The install whose headers and libraries go with the bindings.
    pub install: Option<&'a Installed>,
    /// The installs that may serve, best first.
    pub ranked: Vec<&'a Installed>,
}

/// The shipped versions whose features are on.
pub fn enabled(request: &Request, line: &Line) -> Vec<Version> {
    let mut versions = Vec::new();
    for &version in &releases::shipped(line) {
        if request.has_feature(&line.feature(version)) {
            versions.push(version);
        }
    }
    versions
}

/// `toolkit` is what was selected for the vendor's toolkit, unless `line` is that.
pub fn select<'a>(
    request: &Request,
    line: &Line,
    installed: &'a [Installed],
    toolkit: Option<&Choice>,
) -> Result<Selection<'a>, String> {
    let releases = releases::shipped(line);
    let mut asked = from_variable(request, line, installed)?;
    if let (None, Some(&newest)) = (asked, enabled(request, line).last()) {
        asked = Some(newest.into());
    }
    let ranked = ranked(line, installed, toolkit);
    let (wanted, candidates) = match (asked, ranked.iter().find(|it| it.version.is_some())) {
        (Some(asked), _) => (asked, &*ranked),
        // A detected version takes everything from the install that it was detected in.
        (None, Some(first @ &&Installed { version: Some(version), .. })) => {
            (version, std::slice::from_ref(first))
        }
        (None, _) => (by_default(line, toolkit, &releases)?.into(), &*ranked),
    };

    let mut install = None;
    for &candidate in candidates {
        if let Some(version) = version_in_headers(line, candidate, wanted, &releases) {
            let headers = Some((candidate, version));
            return Ok(Selection { wanted, headers, install: Some(candidate), ranked });
        }
        let fits = |version: PartialVersion| line.majors_fit(version.major, wanted.major);
        if install.is_none() && candidate.version.is_none_or(fits) {
            install = Some(candidate);
        }
    }
    Ok(Selection { wanted, headers: None, install, ranked })
}

/// The version for a machine that has no install.
fn by_default(
    line: &Line,
    toolkit: Option<&Choice>,
    releases: &[Version],
) -> Result<Version, String> {
    if let Some(toolkit) = toolkit
        && line.numbered_by() != line
        && let Some(release) = releases::with_toolkit(line, toolkit.version)
    {
        return Ok(release);
    }
    match releases.last() {
        Some(&newest) => Ok(newest),
        None => Err(format!("catalog/releases.txt lacks {}", line.title)),
    }
}

/// As the loader ranks them. What follows a toolkit is never taken from one of another major.
fn ranked<'a>(
    line: &Line,
    installed: &'a [Installed],
    toolkit: Option<&Choice>,
) -> Vec<&'a Installed> {
    let fits = |install: &Installed| {
        let (majors, major) = (&install.toolkit_majors, toolkit?.version.major);
        if majors.is_empty() { None } else { Some(majors.contains(&major)) }
    };
    let rank = |it: &Installed| (fits(it) == Some(false), it.place, fits(it).is_none());
    let mut ranked = Vec::<&Installed>::new();
    for install in installed {
        if line.numbered_by() == line || fits(install) != Some(false) {
            ranked.insert(ranked.partition_point(|it| rank(it) <= rank(install)), install);
        }
    }
    ranked
}

/// The wanted version in full, if the install's headers declare it.
fn version_in_headers(
    line: &Line,
    install: &Installed,
    wanted: PartialVersion,
    releases: &[Version],
) -> Option<Version> {
    let (headers, padded) = (install.header_version?, wanted.padded());
    if wanted.admits(headers) {
        return Some(headers);
    }
    let covers = line.is_cumulative && headers.at_least(padded.major, padded.minor);
    (covers && releases.contains(&padded)).then_some(padded)
}

fn from_variable(
    request: &Request,
    line: &Line,
    installed: &[Installed],
) -> Result<Option<PartialVersion>, String> {
    let name = line.version_variable();
    let Some(text) = request.setting(&name) else { return Ok(None) };
    let mut valid = releases::shipped(line);
    if request.has_feature("bindgen") {
        for install in installed {
            if let Some(version) = install.header_version
                && !valid.contains(&version)
            {
                valid.push(version);
            }
        }
    }
    if let Some(version) = PartialVersion::parse(&text)
        && version.minor.is_some()
        && valid.iter().any(|&known| version.admits_minor_of(known))
    {
        return Ok(Some(line.significant(version)));
    }
    let mut message = format!(
        "{name} is {text:?}. Valid values: MAJOR.MINOR or MAJOR.MINOR.PATCH, with the major and minor of one of"
    );
    let mut separator = " ";
    for &version in &valid {
        message = message + separator + &line.spell(version);
        separator = ", ";
    }
    Err(message)
}

/// The shipped version that stands in for `wanted`.
pub fn stand_in(line: &Line, wanted: PartialVersion, releases: &[Version]) -> Version {
    // Unlike HIP's, these patch numbers are in order. rocFFT's releases differ in nothing else.
    if line.numbered_by() != line
        && let Some(patch) = wanted.patch
    {
        let mut best = None;
        for &release in releases {
            if wanted.admits_minor_of(release) && (best.is_none() || release.patch <= patch) {
                best = Some(release);
            }
        }
        if let Some(release) = best {
            return release;
        }
    }
    let (oldest, newest) = (releases[0], releases[releases.len() - 1]);
    wanted.nearest(releases).unwrap_or(if wanted.major < oldest.major { oldest } else { newest })
}

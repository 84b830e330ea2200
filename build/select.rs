//! The rules that select a version of an SDK.

use crate::cargo::Cargo;
use crate::detect::Installed;
use crate::sdk::Sdk;
use crate::sdk::version::{PartialVersion, Version};

pub struct Selection<'a> {
    pub wanted: PartialVersion,
    /// The install that has the wanted version's headers, and that version in full.
    pub headers: Option<(&'a Installed, Version)>,
    /// The install whose headers and libraries go with the bindings.
    pub install: Option<&'a Installed>,
}

/// `releases` are the shipped versions, and `features` those of them that are enabled.
pub fn select<'a>(
    cargo: &Cargo,
    sdk: Sdk,
    installed: &'a [Installed],
    releases: &[Version],
    features: &[Version],
) -> Result<Selection<'a>, String> {
    let asked = from_variable(cargo, sdk, installed, releases)?
        .or(features.last().map(|&version| version.into()));
    let first = installed.iter().position(|install| install.version.is_some());
    let (wanted, candidates) = match (asked, first) {
        (Some(asked), _) => (Some(asked), installed),
        // A detected version takes everything from the install that it was detected in.
        (None, Some(first)) => (installed[first].version, &installed[first..=first]),
        (None, None) => (releases.last().map(|&newest| newest.into()), installed),
    };
    let wanted = wanted.ok_or("catalog/releases.txt lacks an SDK")?;

    let mut selection = Selection { wanted, headers: None, install: None };
    for install in candidates {
        if let Some(version) = version_in_headers(sdk, install, wanted, releases) {
            return Ok(Selection {
                wanted,
                headers: Some((install, version)),
                install: Some(install),
            });
        }
        let fits = |version: PartialVersion| sdk == Sdk::OpenCl || version.major == wanted.major;
        if selection.install.is_none() && install.version.is_none_or(fits) {
            selection.install = Some(install);
        }
    }
    Ok(selection)
}

/// The wanted version in full, if the install's headers declare it.
fn version_in_headers(
    sdk: Sdk,
    install: &Installed,
    wanted: PartialVersion,
    releases: &[Version],
) -> Option<Version> {
    let (headers, padded) = (install.header_version?, wanted.padded());
    if wanted.admits(headers) {
        return Some(headers);
    }
    // OpenCL's headers declare every earlier version too.
    let covers = sdk == Sdk::OpenCl && headers.at_least(padded.major, padded.minor);
    (covers && releases.contains(&padded)).then_some(padded)
}

fn from_variable(
    cargo: &Cargo,
    sdk: Sdk,
    installed: &[Installed],
    releases: &[Version],
) -> Result<Option<PartialVersion>, String> {
    let name = sdk.version_variable();
    let Some(text) = cargo.setting(name) else { return Ok(None) };
    let mut valid = releases.to_vec();
    if cfg!(feature = "bindgen") {
        for install in installed {
            valid.extend(install.header_version.filter(|version| !valid.contains(version)));
        }
    }
    if let Some(version) = PartialVersion::parse(&text)
        && version.minor.is_some()
        && valid.iter().any(|&known| version.admits_minor_of(known))
    {
        return Ok(Some(version));
    }
    let mut message = format!(
        "{name} is {text:?}. Valid values: MAJOR.MINOR or MAJOR.MINOR.PATCH, with the major and minor of one of"
    );
    for version in valid {
        message += &format!(" {},", sdk.spell(version));
    }
    message.pop();
    Err(message)
}

/// The shipped version that stands in for `wanted`.
pub fn stand_in(wanted: PartialVersion, releases: &[Version]) -> Version {
    let (oldest, newest) = (releases[0], releases[releases.len() - 1]);
    wanted.nearest(releases).unwrap_or(if wanted.major < oldest.major { oldest } else { newest })
}

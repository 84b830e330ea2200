//! Versions, whole and partly known.

use std::fmt;

/// Names that hold a minor, and cannot be listed, are tried up to this one.
#[allow(dead_code, reason = "for the loader")]
pub const NEWEST_PLAUSIBLE_MINOR: u32 = 29;

/// The version of a set of bindings or of a loaded library.
///
/// There is no `Ord`, because HIP's patch number is a label: 7.2.26015 came after 7.1.52802, and
/// 7.14.60850 before 7.15.26333. Compare with [`at_least`](Self::at_least).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Version {
    /// Changes when the ABI does.
    pub major: u32,
    /// Changes when functions are added.
    pub minor: u32,
    /// For HIP, the number in the version's feature. Zero in the bindings of NVIDIA's APIs and OpenCL.
    pub patch: u32,
}

impl Version {
    /// The version with these three parts.
    pub const fn new(major: u32, minor: u32, patch: u32) -> Self {
        Self { major, minor, patch }
    }

    /// Whether this is `major.minor` or later.
    pub const fn at_least(self, major: u32, minor: u32) -> bool {
        self.major > major || (self.major == major && self.minor >= minor)
    }
}

/// How one number holds a version: what its major and its minor are multiplied by.
#[derive(Clone, Copy)]
pub struct Encoding {
    pub major: u32,
    pub minor: u32,
}

impl Encoding {
    pub const fn encode(self, version: Version) -> u32 {
        version.major * self.major + version.minor * self.minor + version.patch
    }

    pub const fn decode(self, number: u32) -> Version {
        Version::new(number / self.major, number % self.major / self.minor, number % self.minor)
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{}", self.major, self.minor, self.patch)
    }
}

/// A version whose later parts may be unknown, as in `7.2` or `libcudart.so.12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartialVersion {
    pub major: u32,
    pub minor: Option<u32>,
    pub patch: Option<u32>,
}

impl PartialVersion {
    /// Parses one to three numbers with dots between them, and nothing else.
    #[inline]
    pub fn parse(text: &str) -> Option<Self> {
        let version = Self::parse_start(text)?;
        (version.to_string() == text).then_some(version)
    }

    /// Parses the version that `text` starts with, as in `6.3.42134-9a63ab0`.
    #[cold]
    pub fn parse_start(text: &str) -> Option<Self> {
        let (major, rest) = leading_number(text)?;
        let mut version = Self { major, minor: None, patch: None };
        let after_dot = |text| leading_number(str::strip_prefix(text, ".")?);
        if let Some((minor, rest)) = after_dot(rest) {
            version.minor = Some(minor);
            version.patch = after_dot(rest).map(|(patch, _)| patch);
        }
        Some(version)
    }

    /// A number that is larger for a later version. An unknown part comes before zero.
    pub fn rank(self) -> u128 {
        let part = |part: Option<u32>| part.map_or(0, |it| u128::from(it) + 1);
        u128::from(self.major) << 80 | part(self.minor) << 40 | part(self.patch)
    }

    /// The version with zero for each unknown part.
    pub fn padded(self) -> Version {
        Version::new(self.major, self.minor.unwrap_or(0), self.patch.unwrap_or(0))
    }

    /// Whether every known part equals that of `version`.
    pub fn admits(self, version: Version) -> bool {
        self.major == version.major
            && self.minor.unwrap_or(version.minor) == version.minor
            && self.patch.unwrap_or(version.patch) == version.patch
    }

    /// The same, whatever the patch number.
    pub fn admits_minor_of(self, version: Version) -> bool {
        Self { patch: None, ..self }.admits(version)
    }

    /// The best stand-in among `releases`, which are in release order: this very version, else
    /// the last of its minor, else the newest older one of its major, else the oldest newer one.
    #[cold]
    pub fn nearest(self, releases: &[Version]) -> Option<Version> {
        let mut nearest = None;
        for &release in releases {
            if release.major != self.major {
                continue;
            }
            if self.patch.is_some() && self.admits(release) {
                return Some(release);
            }
            if nearest.is_none() || release.minor <= self.minor.unwrap_or(u32::MAX) {
                nearest = Some(release);
            }
        }
        nearest
    }
}

impl From<Version> for PartialVersion {
    fn from(version: Version) -> Self {
        Self { major: version.major, minor: Some(version.minor), patch: Some(version.patch) }
    }
}

impl fmt::Display for PartialVersion {
    #[cold]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.minor, self.patch) {
            (Some(minor), Some(patch)) => write!(f, "{}.{minor}.{patch}", self.major),
            (Some(minor), None) => write!(f, "{}.{minor}", self.major),
            (None, _) => write!(f, "{}", self.major),
        }
    }
}

/// The decimal number that `text` starts with, and the rest.
#[cold]
pub fn leading_number(text: &str) -> Option<(u32, &str)> {
    let mut digits = 0;
    while let Some(b'0'..=b'9') = text.as_bytes().get(digits) {
        digits += 1;
    }
    let (number, rest) = text.split_at(digits);
    Some((number.parse().ok()?, rest))
}

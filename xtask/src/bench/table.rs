//! The rows of the Markdown table.

use std::fmt;

pub const HEADER: &str = "| Measure | gpu-sys | Beside | Comparison | Target | Result |\n\
                          |---|---|---|---|---|---|";

#[derive(Default)]
pub struct Row {
    measure: String,
    ours: String,
    beside: String,
    comparison: String,
    target: String,
    met: Option<bool>,
}

impl Row {
    pub fn new(measure: impl Into<String>, ours: impl Into<String>) -> Self {
        Self { measure: measure.into(), ours: ours.into(), ..Self::default() }
    }

    pub fn beside(self, other: impl Into<String>, comparison: impl Into<String>) -> Self {
        Self { beside: other.into(), comparison: comparison.into(), ..self }
    }

    pub fn target(self, target: impl Into<String>, met: bool) -> Self {
        Self { target: target.into(), met: Some(met), ..self }
    }

    /// Compares by ratios, every one of which has to keep within `limit`, if there is one.
    pub fn ratios(self, other: impl Into<String>, ratios: &[f64], limit: Option<f64>) -> Self {
        let texts: Vec<_> = ratios.iter().map(|ratio| format!("{ratio:.3}")).collect();
        let row = self.beside(other, format!("× {}", texts.join(", ")));
        match limit {
            Some(limit) => row.target(format!("≤ {limit}"), ratios.iter().all(|&r| r <= limit)),
            None => row,
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { measure, ours, beside, comparison, target, met } = self;
        let result = met.map_or("", |met| if met { "met" } else { "**missed**" });
        write!(f, "| {measure} | {ours} | {beside} | {comparison} | {target} | {result} |")
    }
}

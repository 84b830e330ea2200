//! `cargo xtask sdk`.

use super::{cached, get_all, names};
use anyhow::Result;

#[derive(clap::Args)]
pub struct Sdk {
    /// The sources to fetch; with none, they are listed
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Fetch every source
    #[arg(long, conflicts_with = "names")]
    all: bool,
}

impl Sdk {
    /// Prints each source's root, or why it has none. A source asked for by name must be had.
    pub fn run(self) -> Result<()> {
        if self.names.is_empty() {
            let results = if self.all {
                get_all(&names())?
            } else {
                names().into_iter().map(cached).collect()
            };
            for (name, result) in names().into_iter().zip(results) {
                match result {
                    Ok(fetched) => println!("{name:24}{}", fetched.root().display()),
                    Err(reason) => println!("{name:24}({reason})"),
                }
            }
        } else {
            // Bare paths, for `CUDA_PATH=$(cargo xtask sdk cuda-13.0)`.
            for result in get_all(&self.names)? {
                println!("{}", result?.root().display());
            }
        }
        Ok(())
    }
}

//! The records in `xtask/differences`, and how they reach the bindings.

use super::record::Record;
use super::store::{Release, Store};
use crate::discovery::line::Line;
use crate::discovery::version::Version;
use crate::model::item::Item;
use crate::table::api::Api;
use crate::table::apis;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Differences<'a> {
    folder: PathBuf,
    store: &'a Store,
}

/// The API that a record describes.
fn api(line: &Line) -> &'static Api {
    apis::of_line(line).next().expect("every line has an API")
}

pub fn hip() -> &'static Api {
    apis::named("hip").expect("HIP is in the table of APIs")
}

impl<'a> Differences<'a> {
    pub fn of(checkout: &Path, store: &'a Store) -> Self {
        Self { folder: checkout.join("xtask/differences"), store }
    }

    /// Every record, each after those that it names.
    pub fn records(&self) -> Result<Vec<Record>> {
        let (mut waiting, mut records) = (Vec::new(), Vec::new());
        // Git keeps no empty folder.
        for entry in fs::read_dir(&self.folder).into_iter().flatten() {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "txt") {
                waiting.push(self.read(&path).with_context(|| format!("in {}", path.display()))?);
            }
        }
        waiting.sort_by_key(|record| record.version.to_string());
        while let Some(first) = waiting.first() {
            let is_waiting = |version| waiting.iter().any(|it| Some(it.version) == version);
            let ready = (waiting.iter())
                .position(|record| !is_waiting(Some(record.base)) && !is_waiting(record.before))
                .with_context(|| format!("the record of {} leads in a circle", first.version))?;
            records.push(waiting.remove(ready));
        }
        Ok(records)
    }

    /// Brings the store into line with the records and their bases.
    pub fn apply(&self) -> Result<()> {
        for record in self.records()? {
            let Record { line, version, base, before, .. } = record;
            let items = self
                .items(&record)
                .with_context(|| format!("in {}", self.path(line, version).display()))?;
            let source = format!("Differences from {}", line.spell(base));
            let release = Release { line, version, source, rocm: record.rocm };
            let is_listed = self.store.release(line, version)?.as_ref() == Some(&release);
            if !is_listed || !self.is_shipped(line, version, &items)? {
                println!("{}: {} items, from its record", line.feature(version), items.len());
                self.store.put(&release, before, &[(api(line), items)])?;
            }
        }
        Ok(())
    }

    /// Deletes the record of a version that has just been imported from headers.
    ///
    /// A version based on it keeps the declarations that were checked: where the headers would
    /// change them, it takes over the deleted record's lines.
    pub fn retire(&self, line: &Line, version: Version) -> Result<()> {
        let mut records = self.records()?;
        records.retain(|record| record.line == line);
        let Some(retired) = records.iter().find(|record| record.version == version) else {
            return Ok(());
        };
        for mut record in records.iter().filter(|record| record.base == version).cloned() {
            let is_unchanged = match self.items(&record) {
                Ok(items) => self.is_shipped(line, record.version, &items)?,
                Err(_) => false,
            };
            if !is_unchanged {
                record.absorb(retired);
                fs::write(self.path(line, record.version), record.to_string())?;
                println!(
                    "the headers of {version} differ from its record; {} stays as it was, now \
                     based on {}. Check whether the difference applies to it too",
                    line.feature(record.version),
                    record.base,
                );
            }
        }
        Ok(fs::remove_file(self.path(line, version))?)
    }

    fn read(&self, path: &Path) -> Result<Record> {
        let record = Record::parse(&fs::read_to_string(path)?)?;
        let expected = self.path(record.line, record.version);
        ensure!(path == expected, "the record of {} belongs in {expected:?}", record.version);
        Ok(record)
    }

    fn items(&self, record: &Record) -> Result<Vec<Item>> {
        let base = self.store.items(api(record.line), record.base)?;
        ensure!(!base.is_empty(), "its base, {}, is not shipped", record.base);
        record.apply(base)
    }

    fn is_shipped(&self, line: &Line, version: Version, items: &[Item]) -> Result<bool> {
        let lines = |items: &[Item]| items.iter().map(Item::to_string).collect::<BTreeSet<_>>();
        Ok(lines(&self.store.items(api(line), version)?) == lines(items))
    }

    fn path(&self, line: &Line, version: Version) -> PathBuf {
        self.folder.join(format!("{}.txt", line.feature(version)))
    }
}

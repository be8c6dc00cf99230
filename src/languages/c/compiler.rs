//! Running gcc or clang, with the runtime from the cache.

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::unit::{COPY, Headers, Unit};
use crate::languages::c_family::driver::{Driver, FILL_UNSET_LOCALS, SIGNED_CHAR};
use crate::languages::c_family::includes;
use crate::languages::probe_level::ProbeLevel;
use crate::languages::toolchain::Toolchain;
use crate::process::{Cache, CachedFolder, RunError, Scratch, folder_for_tools};

pub static TOOLCHAIN: Toolchain =
    Toolchain { variable: "CC", in_folder: None, names: &["gcc", "clang", "cc"], advice: "toolchain-c" };

static PROBE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/probes/c");
const INPUT: &str = "unit.c";
/// An empty file beside the runtime, which records that the compiler takes [`FILL_UNSET_LOCALS`].
const FILLS_UNSET_LOCALS: &str = "fills-unset-locals";

/// C23 made `bool` a keyword, and `f()` a function without parameters.
const STANDARD: &str = "-std=gnu11";
/// Unoptimized, as people compile by hand. New compilers refuse old habits, unless their warnings are off by name.
const OPTIONS: [&str; 13] = [
    STANDARD,
    "-O0",
    "-w",
    "-pipe",
    SIGNED_CHAR,
    "-fsanitize=integer-divide-by-zero",
    // A plain `inline` function is otherwise missing from an unoptimized program.
    "-fgnu89-inline",
    "-Wno-implicit",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
    "-Wno-return-type",
    "-Wno-declaration-missing-parameter-type",
];
/// For a plain run, which has no probes to check an index.
const CHECK_INDEXES: &str = "-fsanitize=bounds";

pub fn version(driver: Driver) -> Result<u64, RunError> {
    driver.version(&PROBE, &OPTIONS)
}

pub struct Compiler<'a> {
    driver: Driver<'a>,
    /// The probe's headers and the runtime.
    support: CachedFolder,
}

impl<'a> Compiler<'a> {
    pub fn prepare(driver: Driver<'a>, version: u64) -> Result<Self, RunError> {
        let Driver { scratch, cancel, .. } = driver;
        let support = Cache::of_user(scratch).get(version, scratch, cancel, |folder| make_support(driver, folder))?;
        Ok(Self { driver, support })
    }

    /// Makes the program `output`, or with none only checks the text.
    pub fn compile(
        &self,
        unit: &Unit,
        level: ProbeLevel,
        headers: Headers,
        output: Option<&Path>,
    ) -> Result<(), RunError> {
        Scratch::write(&self.driver.scratch.join(INPUT), unit.text(level))?;
        let support = &self.support.path;
        let mut command = self.driver.command();
        command.args(OPTIONS).arg("-include").arg(support.join("probe.h")).arg("-I").arg(support.join("include"));
        if support.join(FILLS_UNSET_LOCALS).exists() {
            command.arg(FILL_UNSET_LOCALS);
        }
        if level == ProbeLevel::Plain {
            command.arg(CHECK_INDEXES);
        }
        if headers == Headers::Library {
            command.arg("-include").arg(support.join("library.h"));
        }
        if !unit.own_headers.is_empty() {
            for folder in includes::search_path(unit.source) {
                command.arg("-iquote").arg(folder_for_tools(&folder));
            }
        }
        let exit = self.driver.build(command, INPUT, &support.join("runtime.o"), output)?;
        if exit.is_success() { Ok(()) } else { Err(self.driver.failure(unit.source, COPY, &exit)) }
    }
}

fn make_support(driver: Driver, folder: &Path) -> Result<(), RunError> {
    Scratch::unpack(&PROBE, folder)?;
    if driver.takes(FILL_UNSET_LOCALS, "c")? {
        Scratch::write(&folder.join(FILLS_UNSET_LOCALS), "")?;
    }
    let mut command = driver.command();
    command.args([STANDARD, "-O2", "-w", "-c"]).arg(folder.join("runtime.c")).arg("-o").arg(folder.join("runtime.o"));
    let exit = driver.run(command)?;
    if exit.is_success() { Ok(()) } else { Err(driver.tool.unfit(&exit)) }
}

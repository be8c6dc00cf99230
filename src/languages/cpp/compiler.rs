//! Running g++ or clang++, with the runtime and a precompiled header from the cache.

use std::path::Path;
use std::process::Command;
use std::{fs, thread};

use include_dir::{Dir, include_dir};

use super::unit::{COPY, Headers, Unit};
use crate::languages::c_family::driver::{Driver, FILL_UNSET_LOCALS, SIGNED_CHAR};
use crate::languages::c_family::includes;
use crate::languages::probe_level::ProbeLevel;
use crate::languages::toolchain::Toolchain;
use crate::process::{Cache, CachedFolder, RunError, Scratch, folder_for_tools};

pub static TOOLCHAIN: Toolchain =
    Toolchain { variable: "CXX", in_folder: None, names: &["g++", "clang++", "c++"], advice: "toolchain-cpp" };

static PROBE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/probes/cpp");
const INPUT: &str = "unit.cpp";
const PRECOMPILED: &str = "prelude.hpp.gch";
/// A file with the options that this compiler turned out to take, the standard first.
const CHOSEN_OPTIONS: &str = "options";

/// What g++ and clang++ take when no standard is named, and the oldest that the probes compile in.
const CPP_17: &str = "-std=gnu++17";
/// The newest first, under the names that older compilers know too.
const STANDARDS: [&str; 3] = ["-std=gnu++2b", "-std=gnu++2a", CPP_17];
/// The probes check most indexes, and the compiler and the library the rest. `--function` may name a private method.
const OPTIONS: [&str; 7] = [
    "-pipe",
    "-fno-access-control",
    SIGNED_CHAR,
    "-fsanitize=bounds,integer-divide-by-zero",
    "-D_GLIBCXX_ASSERTIONS",
    // clang++ 14 gets `if consteval` wrong, which would switch those assertions off.
    "-U__cpp_if_consteval",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];

#[derive(Clone, Copy, Hash)]
pub enum Optimization {
    /// As people compile by hand: a fault then does here what it does for them.
    Off,
    /// Makes up for what the checks cost, and takes no advantage of the usual faults. A missing `return` is refused.
    Careful,
}

impl Optimization {
    fn options(self) -> &'static [&'static str] {
        match self {
            Self::Off => &["-O0", "-w"],
            Self::Careful => &["-O1", "-fwrapv", "-fno-optimize-sibling-calls", "-Werror=return-type"],
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standard {
    /// As on LeetCode.
    Newest,
    /// As by hand.
    Cpp17,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Dialect {
    pub standard: Standard,
    pub headers: Headers,
}

impl Dialect {
    /// The only one that has a precompiled header.
    pub const USUAL: Self = Self { standard: Standard::Newest, headers: Headers::Library };
}

pub fn version(driver: Driver) -> Result<u64, RunError> {
    driver.version(&PROBE, &[&OPTIONS, Optimization::Off.options(), Optimization::Careful.options()].concat())
}

pub struct Compiler<'a> {
    driver: Driver<'a>,
    /// The probe's headers, the precompiled one and the runtime.
    support: CachedFolder,
    chosen_options: Vec<String>,
}

impl<'a> Compiler<'a> {
    pub fn prepare(driver: Driver<'a>, version: u64, optimization: Optimization) -> Result<Self, RunError> {
        let Driver { scratch, cancel, .. } = driver;
        let fill = |folder: &Path| make_support(driver, optimization, folder);
        let support = Cache::of_user(scratch).get((version, optimization), scratch, cancel, fill)?;
        let options = fs::read_to_string(support.path.join(CHOSEN_OPTIONS));
        let options = options.map_err(|error| RunError::unwritable(&support.path, &error))?;
        Ok(Self { driver, support, chosen_options: options.lines().map(String::from).collect() })
    }

    /// Makes the program `output`, or with none only checks the text.
    pub fn compile(
        &self,
        unit: &Unit,
        level: ProbeLevel,
        dialect: Dialect,
        output: Option<&Path>,
    ) -> Result<(), RunError> {
        Scratch::write(&self.driver.scratch.join(INPUT), unit.text(level, dialect.headers))?;
        let support = &self.support.path;
        let exit = self.driver.build(self.command(unit, dialect), INPUT, &support.join("runtime.o"), output)?;
        if exit.is_success() {
            return Ok(());
        }
        // An update of the system's headers outdates the precompiled one. The cache will see that it has gone.
        if exit.errors.contains(PRECOMPILED) && fs::remove_file(support.join(PRECOMPILED)).is_ok() {
            return self.compile(unit, level, dialect, output);
        }
        Err(self.driver.failure(unit.saved, COPY, &exit))
    }

    fn command(&self, unit: &Unit, dialect: Dialect) -> Command {
        let support = &self.support.path;
        let mut command = self.driver.command();
        command.args(&self.chosen_options).args(OPTIONS);
        if dialect.standard == Standard::Cpp17 {
            command.arg(CPP_17);
        }
        let included: &[&str] = match dialect.headers {
            Headers::Library if dialect == Dialect::USUAL => &["prelude.hpp"],
            Headers::Library => &["library.hpp", "harness.hpp"],
            Headers::Own => &["harness.hpp"],
        };
        for header in included {
            command.arg("-include").arg(support.join(header));
        }
        // Our `bits/stdc++.h` goes before the system's, which is slow, unless the file is to have what it asks for.
        let search = if dialect.headers == Headers::Library { "-I" } else { "-idirafter" };
        command.arg(search).arg(support.join("include"));
        if !unit.own_headers.is_empty() {
            for folder in includes::search_path(unit.saved) {
                command.arg("-iquote").arg(folder_for_tools(&folder));
            }
        }
        command
    }
}

fn make_support(driver: Driver, optimization: Optimization, folder: &Path) -> Result<(), RunError> {
    Scratch::unpack(&PROBE, folder)?;
    Scratch::write(&folder.join("prelude.hpp"), "#include \"library.hpp\"\n#include \"harness.hpp\"\n")?;
    Scratch::write(&folder.join("include/bits/stdc++.h"), "#include \"../../library.hpp\"\n")?;
    thread::scope(|threads| {
        let runtime = threads.spawn(|| make_runtime(driver, folder));
        let header = make_precompiled_header(driver, optimization, folder);
        runtime.join().expect("compiling does not panic").and(header)
    })
}

fn make_runtime(driver: Driver, folder: &Path) -> Result<(), RunError> {
    let mut command = driver.command();
    command.args([CPP_17, "-O2", "-w", "-c"]).arg(folder.join("runtime.cpp"));
    command.arg("-o").arg(folder.join("runtime.o"));
    let exit = driver.run(command)?;
    if exit.is_success() { Ok(()) } else { Err(driver.tool.unfit(&exit)) }
}

/// In the newest standard that works. Some builds of MinGW can make none, and then do without.
fn make_precompiled_header(driver: Driver, optimization: Optimization, folder: &Path) -> Result<(), RunError> {
    let mut options = [&[CPP_17], optimization.options()].concat();
    if driver.takes(FILL_UNSET_LOCALS, "c++")? {
        options.push(FILL_UNSET_LOCALS);
    }
    for standard in STANDARDS {
        options[0] = standard;
        let mut command = driver.command();
        command.args(&options).args(OPTIONS).args(["-x", "c++-header"]).arg(folder.join("prelude.hpp"));
        command.arg("-o").arg(folder.join(PRECOMPILED));
        if driver.run(command)?.is_success() {
            break;
        }
        let _ = fs::remove_file(folder.join(PRECOMPILED));
    }
    Scratch::write(&folder.join(CHOSEN_OPTIONS), options.join("\n"))
}

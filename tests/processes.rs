//! What running a user's file leaves behind, and what it needs.

pub mod support;

use std::fs;

use support::{command, finish, printed, refusal};

#[test]
fn a_missing_toolchain_gets_one_line_on_what_to_install() {
    let folder = tempfile::tempdir().unwrap();
    for (name, variable, advice) in
        [("a.py", "PYTHON", "Python 3.8"), ("a.cpp", "CXX", "g++"), ("a.java", "JAVA_HOME", "JDK")]
    {
        let path = folder.path().join(name).display().to_string();
        assert_eq!(finish(&mut command(["export", "subsets", "--blank", "-o", &path]), "").status, 0);
        for value in ["", "nowhere"] {
            let ran = finish(command(["solve", &path]).env("PATH", folder.path()).env(variable, value), "");
            assert_eq!((ran.status, ran.err.lines().count()), (2, 1), "{}", ran.err);
            assert!([variable, advice, value].iter().all(|word| ran.err.contains(word)), "{}", ran.err);
        }
    }
}

#[test]
fn an_empty_solution_never_replaces_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.py");
    let export = format!("export 39 --blank -o '{}'", path.display());
    printed(&export);
    assert!(
        fs::read_to_string(&path).unwrap().contains("def combinationSum(self, candidates: List[int], target: int)")
    );
    fs::write(&path, "mine").unwrap();
    assert!(refusal(&export).ends_with("replaces a file only with --force"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn nothing_outlives_the_app_even_when_it_is_killed() {
    use std::os::unix::fs::PermissionsExt;
    use std::time::{Duration, Instant};

    // Both it and its child hold the lock for as long as they live.
    const PROGRAM: &str = "import fcntl, os, time\nlock = open('lock', 'w')\nfcntl.flock(lock, fcntl.LOCK_EX)\n\
                           if os.fork() == 0:\n    time.sleep(600)\n\
                           os.mkdir('own-session' if os.getsid(0) == os.getpid() else 'our-session')\n\
                           while True:\n    time.sleep(1)\n";
    fn wait_until(mut holds: impl FnMut() -> bool) -> bool {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !holds() && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(10));
        }
        holds()
    }
    if !support::has_toolchain("py") {
        return;
    }
    let [folder, temporary] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    fs::write(folder.path().join("a.py"), PROGRAM).unwrap();
    let mut app =
        command(["solve", "a.py"]).current_dir(folder.path()).env("TMPDIR", temporary.path()).spawn().unwrap();
    wait_until(|| folder.path().join("own-session").exists() || app.try_wait().unwrap().is_some());
    let scratch = || fs::read_dir(temporary.path()).unwrap().flatten();
    let modes: Vec<_> = scratch().map(|made| made.metadata().unwrap().permissions().mode() & 0o777).collect();
    let lock = fs::File::open(folder.path().join("lock")).unwrap();
    let was_held = lock.try_lock().is_err();
    app.kill().unwrap();
    app.wait().unwrap();
    assert_eq!((folder.path().join("own-session").exists(), modes, was_held), (true, vec![0o700], true));
    assert!(wait_until(|| lock.try_lock().is_ok()), "a process is left");
    assert!(wait_until(|| scratch().next().is_none()), "a file is left");
}

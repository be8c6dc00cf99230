//! A command that takes long says that it is at work.

use crate::pty::Pty;
use crate::support::has_toolchain;

#[test]
fn a_slow_run_of_a_users_file_shows_a_stopwatch_and_then_clears_it() {
    if !has_toolchain("py") {
        return;
    }
    let source =
        "import os, time\ndef wait():\n    while not os.path.exists('go'):\n        time.sleep(0.05)\n    return 42\n";
    for (command, result) in [("solve", "42"), ("trace --summary", "returned")] {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join("slow.py"), source).unwrap();
        let mut pty = Pty::app_at(home.into(), &format!("{command} slow.py"));
        pty.sees("Still running");
        std::fs::write(pty.home.path().join("go"), "").unwrap();
        assert_eq!(pty.status(), 0, "{}", pty.text());
        assert!(pty.text().contains(result) && !pty.text().contains("Still running"), "{}", pty.text());
    }
}

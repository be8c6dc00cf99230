use std::process::Command;
use std::time::Duration;

use super::*;
use crate::job::Cancel;

fn limits() -> Limits {
    Limits { processor_time: Duration::from_secs(60), printed_bytes: 1000, restrictions: Restrictions::default() }
}

fn shell(script: &str, input: &str, limits: &Limits) -> Output {
    let mut command = Command::new("sh");
    command.args(["-c", script, "sh", "an argument"]);
    run(command, input.as_bytes(), limits, &Cancel::never()).unwrap()
}

#[test]
fn a_program_goes_from_its_arguments_and_input_to_its_output_and_status() {
    let output = shell(r#"echo "$1"; cat; echo oops >&2; exec >&-; sleep 0.1; exit 3"#, "its input", &limits());
    assert_eq!(output.printed, b"an argument\nits input");
    assert_eq!(output.exit.code, Some(3));
    assert_eq!(output.exit.cause(), "oops");
    assert_eq!(output.exceeded, None);
}

#[test]
fn a_flood_of_output_is_cut_off() {
    let output = shell("yes", "", &limits());
    assert_eq!(output.exceeded, Some(Exceeded::Printed));
    assert_eq!(output.printed.len(), 1000);
}

#[test]
fn the_processor_time_of_a_child_counts_and_a_pause_does_not() {
    let short = Limits { processor_time: Duration::from_millis(100), ..limits() };
    assert_eq!(shell("(while :; do :; done) & wait", "", &short).exceeded, Some(Exceeded::Time));
    assert_eq!(shell("sleep 0.8", "", &short).exceeded, None);
}

#[test]
fn the_memory_of_all_its_processes_counts_together() {
    let restrictions = Restrictions { memory: Some(64 << 20), confined_to: None };
    // Each `dd` holds its block for as long as the `sleep` does not read it.
    let script = "for _ in 1 2 3; do dd if=/dev/zero bs=32768k count=1 | sleep 600 & done; wait";
    assert_eq!(shell(script, "", &Limits { restrictions, ..limits() }).exceeded, Some(Exceeded::Memory));
}

#[test]
fn ps_tells_what_a_group_uses() {
    // SAFETY: `getpgrp` takes no arguments.
    let ours = system::usage_by_ps(unsafe { libc::getpgrp() }).unwrap();
    assert!(ours.memory > 1 << 20);
    assert!(system::usage_by_ps(libc::pid_t::MAX).is_none());
}

#[test]
fn a_run_that_is_cancelled_or_cannot_start_says_which() {
    let cancel = Cancel::never();
    let absent = run(Command::new("/no/such/program"), b"", &limits(), &cancel);
    assert!(matches!(absent, Err(RunError::Machine(MachineFault::NotStarted { .. }))));
    cancel.cancel();
    assert!(matches!(run(Command::new("cat"), b"", &limits(), &cancel), Err(RunError::Cancelled)));
}

#[test]
fn a_confined_program_works_in_its_folder_and_writes_nowhere_else() {
    let inside = tempfile::tempdir().unwrap();
    let outside = tempfile::tempdir().unwrap();
    let notes = outside.path().join("notes.txt");
    std::fs::write(&notes, "mine").unwrap();
    let restrictions = Restrictions { confined_to: Some(inside.path().into()), ..Restrictions::default() };
    let script = r#"read -r notes; echo a > made && echo b > /dev/null && echo fine; echo c > "$notes"; rm "$notes""#;
    let output = shell(script, &format!("{}\n", notes.display()), &Limits { restrictions, ..limits() });
    assert_eq!(output.printed, b"fine\n");
    assert!(inside.path().join("made").exists());
    assert_eq!(std::fs::read_to_string(notes).ok().as_deref() == Some("mine"), can_confine());
}

//! The commands and their options, as the binary's help lists them.

use std::sync::LazyLock;

use crate::support::printed;

/// The first is empty: it is the program with no command.
pub fn commands() -> &'static [String] {
    static COMMANDS: LazyLock<Vec<String>> = LazyLock::new(|| {
        let help = printed("--help");
        let mut commands = vec![String::new()];
        for line in section(&help, "Commands:").filter(|line| !line.starts_with("   ")) {
            commands.extend(line.split_whitespace().next().map(String::from));
        }
        assert!(commands.contains(&"solve".into()), "{help}");
        commands
    });
    &COMMANDS
}

pub fn options_of(command: &str) -> Vec<String> {
    let help = printed(&format!("{command} --help"));
    // An option's long name stands after the room for a short one, such as `  -o, `.
    let names = section(&help, "Options:").filter_map(|line| line.get("  -o, ".len()..)?.split(' ').next());
    let options: Vec<_> = names.filter(|name| name.starts_with("--")).map(String::from).collect();
    assert!(options.contains(&"--help".into()), "{help}");
    options
}

fn section<'a>(help: &'a str, heading: &'a str) -> impl Iterator<Item = &'a str> {
    help.lines().skip_while(move |&line| line != heading).skip(1).take_while(|line| !line.is_empty())
}

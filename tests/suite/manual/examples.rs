//! The examples in the README and the manual are true.

use std::path::Path;

use crate::support::pty::Pty;
use crate::support::*;

fn pages() -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let pages = manual.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    pages
        .chain([root.join("README.md")])
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect()
}

/// The commands in the code blocks of this kind, each with the output that the page shows for it.
fn examples<'a>(page: &'a str, kind: &str) -> Vec<(&'a str, Vec<&'a str>)> {
    let blocks = page.split("```").skip(1).step_by(2).filter_map(|block| block.strip_prefix(kind));
    let examples = blocks.flat_map(|block| block.split("\n$ ").skip(1)).map(str::lines);
    examples.map(|mut lines| (lines.next().unwrap(), lines.collect())).collect()
}

/// Whether the lines are the expected ones. An expected line `...` stands for any number of lines.
fn matches(expected: &[&str], lines: &[&str]) -> bool {
    match expected {
        [] => lines.is_empty(),
        ["...", rest @ ..] => (0..=lines.len()).any(|skipped| matches(rest, &lines[skipped..])),
        [first, rest @ ..] => lines.first() == Some(first) && matches(rest, &lines[1..]),
    }
}

#[test]
fn every_example_prints_what_it_shows() {
    let mut tried = 0;
    for page in pages() {
        let home = Home::new();
        for (command, expected) in examples(&page, "console") {
            let printed = home.shell(&format!("exec 2>&1; {command}")).out;
            assert!(
                matches(&expected, &printed.lines().collect::<Vec<_>>()),
                "{command}\n{printed}"
            );
            tried += 1;
        }
        for (command, expected) in examples(&page, "screen") {
            Pty::start(&home, command.trim_start_matches("magic-square")).wait_until(
                command,
                |screen| {
                    screen
                        .lines()
                        .map(str::trim_end)
                        .take(expected.len())
                        .eq(expected.iter().copied())
                },
            );
            tried += 1;
        }
    }
    assert!(tried >= 14);
}

#[test]
fn the_commands_in_the_readmes_table_work() {
    let home = Home::new();
    home.write("assets/class.csv", include_str!("../../../assets/class.csv"));
    let table = include_str!("../../../README.md").lines().filter(|line| line.starts_with('|'));
    let commands: Vec<&str> = table
        .flat_map(|line| line.split('`'))
        .filter(|part| part.starts_with("magic-square"))
        .collect();
    assert_eq!(commands.len(), 8);
    for command in commands {
        // Not every answer of the sample class is right.
        home.shell(command).exits(if command.contains("class.csv") { 1 } else { 0 });
    }
}

#[test]
fn the_manuals_picture_is_what_draw_prints() {
    assert_eq!(run("draw --format svg", LO_SHU).out, include_str!("../../../docs/lo-shu.svg"));
}

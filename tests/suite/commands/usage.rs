//! What all commands have in common: help, safe output, and errors in writing.

use crate::support::*;

#[test]
fn every_command_has_its_flags_and_an_example() {
    let commands = [
        ("", "--plain --no-save --seed --help --version"),
        (
            "play",
            "--daily --size --level --practice --sum --blanks --plain --no-save --seed --help",
        ),
        ("check", "--any --sum --numbers --puzzle --columns --size --format --help"),
        ("solve", "--any --sum --numbers --count --limit --explain --format --help"),
        (
            "puzzle",
            "--size --level --practice --sum --blanks --amount --title --format --seed --help",
        ),
        ("make", "--sum --numbers --random --format --seed --help"),
        ("draw", "--format --help"),
        ("adjacent", "--help"),
        ("stats", "--format --help"),
        ("completions", "--help"),
    ];
    for (command, flags) in commands {
        let help = run(&format!("{command} --help"), "");
        help.shows(&["Example", &format!("magic-square {command}")]).exits(0);
        let options = help.after("Options:");
        let listed = options
            .split_once("\nExample")
            .unwrap()
            .0
            .split_whitespace()
            .filter(|word| word.starts_with("--"));
        assert_eq!(listed.collect::<Vec<_>>().join(" "), flags, "{command}");
    }
    assert_eq!(run("--version", "").out, format!("magic-square {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        run(&format!("completions {shell}"), "").shows(&["adjacent"]).exits(0);
    }
    run("chek", "").refuses("check");
}

#[cfg(unix)]
#[test]
fn bash_completes_commands_and_what_follows_each_of_them() {
    let cases = [
        ("puz", "puzzle"),
        ("play --lev", "--level"),
        ("check --nu", "--numbers"),
        ("solve --ex", "--explain"),
        ("puzzle --format h", "html"),
        ("make --ra", "--random"),
        ("draw --format sv", "svg"),
        ("adjacent --he", "--help"),
        ("stats --fo", "--format"),
        ("completions z", "zsh"),
        ("help sol", "solve"),
    ];
    for (typed, completed) in cases {
        let script = format!(
            r#"eval "$(magic-square completions bash)"
            COMP_WORDS=(magic-square {typed})
            COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            completer=$(complete -p magic-square | sed 's/.*-F \([^ ]*\).*/\1/')
            $completer magic-square "${{COMP_WORDS[COMP_CWORD]}}" "${{COMP_WORDS[COMP_CWORD-1]}}"
            echo "${{COMPREPLY[*]}}""#
        );
        assert_eq!(Home::new().shell(&script).out.trim(), completed, "{typed}");
    }
}

#[cfg(unix)]
#[test]
fn a_file_name_cannot_steer_the_terminal() {
    let home = Home::new();
    home.write("a\x1b[2J\u{9b}", LO_SHU);
    for arguments in [
        "check a\x1b[2J\u{9b} b\x1b[2J",
        "check a\x1b[2J\u{9b} --format json",
        "make \x1b[2J",
        "play \x1b[2J",
    ] {
        let ran = home.run(arguments, "");
        let printed = ran.out + &ran.err;
        assert!(!printed.is_empty() && !printed.contains(['\x1b', '\u{9b}']), "{arguments:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_closed_pipe_ends_quietly_and_a_full_disk_does_not() {
    for command in [
        "magic-square make 500",
        "magic-square puzzle --size 9 --amount 1000",
        "yes 6 | magic-square",
    ] {
        let piped = Home::new().shell(&format!("{command} | head -n 1; exit ${{PIPESTATUS[-2]}}"));
        assert_eq!(piped.exits(0).err, "");
    }
    Home::new().shell("magic-square make 3 > /dev/full").refuses("cannot write");
}

#[test]
fn a_seed_is_refused_where_nothing_is_random() {
    for command in ["check --seed 1", "--seed 1 solve", "draw --seed 1", "stats --seed 1"] {
        run(command, LO_SHU).refuses("--seed");
    }
    assert_eq!(run("--seed 1 puzzle", "").exits(0).out, run("puzzle --seed 1", "").out);
}

#[test]
fn shells_are_offered_names_and_other_spellings_still_work() {
    run("completions bash", "").shows(&["easy medium hard expert", "small whole negative"]);
    let named = run("puzzle --seed 1 --level medium --practice decimal", "").out;
    for flags in ["--level 2 --practice Decimals", "--level MEDIUM --practice 4"] {
        assert_eq!(run(&format!("puzzle --seed 1 {flags}"), "").exits(0).out, named, "{flags}");
    }
}

#[cfg(unix)]
#[test]
fn a_size_may_give_both_sides() {
    for command in ["make", "puzzle --seed 1 --size", "check --size"] {
        let plain = run(&format!("{command} 3"), LO_SHU).out;
        for size in ["3x3", "'3 x 3'", "'3 by 3'"] {
            let line = format!("echo '{LO_SHU}' | magic-square {command} {size}");
            assert_eq!(Home::new().shell(&line).exits(0).out, plain, "{size}");
        }
        run(&format!("{command} 3x4"), LO_SHU).exits(2);
    }
}

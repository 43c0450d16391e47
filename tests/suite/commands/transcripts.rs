//! The wording of the commands. Their whole output is compared with `snapshots/`.

use std::collections::BTreeSet;

use crate::support::*;

/// Runs shell commands, and returns each with its output and with any exit code other than 0.
fn session(home: &Home, commands: &[&str]) -> String {
    let shown = |command: &&str| {
        let ran = home.shell(&format!("exec 2>&1; {command}"));
        let code = if ran.code == 0 { String::new() } else { format!("[exit {}]\n", ran.code) };
        format!("$ {command}\n{}{code}\n", ran.out)
    };
    commands.iter().map(shown).collect()
}

#[test]
fn scores() {
    let printed =
        [Home::new(), Home::with_history()].map(|home| session(&home, &["magic-square stats"]));
    snapshot("scores", printed.concat());
}

#[test]
fn verdicts() {
    let commands = [
        "magic-square check 4 9 2 7 5 3 8 1 6",
        "magic-square check 1 2 3 4 5 6 7 8 9",
        "magic-square check 3 5 7 4 9 2 8 1 6",
        "magic-square check 9 5 1 2 7 6 4 3 8",
        "magic-square check 8 18 4 6 10 14 16 2 12",
        "magic-square check 4 9 2 3 -5 7 8 8 60",
        "magic-square check 7 12 1 14 2 13 8 11 16 3 10 5 9 6 15 4",
        "magic-square check 4 9 2 15 3 5 7 15 8 1 6 15 15 15 15 45",
        "magic-square make 33 | sed '1s/ [0-9]*$/ 0/' | magic-square check",
        "magic-square check 4 9 2 3 6 7 8 1 6",
        "magic-square check --any 4 9 2 3 6 7 8 1 6",
        "magic-square check --numbers 0.5..4.5 7 7 7 7.5 7.5 7.5 9 9 9 | tail -n +4",
        "magic-square make 9 | sed 's/^ *[0-9]*/1/' | magic-square check | tail -n +10",
        "magic-square make 3 > a.txt; echo 1 2 3 4 > b.txt; magic-square check a.txt b.txt c.txt",
    ];
    snapshot("verdicts", session(&Home::new(), &commands));
}

#[test]
fn other_numbers() {
    let commands = [
        "magic-square check 8 18 4 6 10 14 16 2 13",
        "magic-square check --any 0.4 0.9 0.2 0.3 0.5 0.7 0.8 0.8 0.6",
        "magic-square check --sum 60 8 18 4 6 10 14 16 2 12",
        "magic-square check --numbers 2..18 3 3 3 3 3 3 3 3 3",
        "magic-square solve --any --explain <<< '16 A 12 / B C D / E 13 F' | sed '/Step 4/,/Reasoning/d'",
        "magic-square solve --any --explain <<< '_ _ _ / _ _ -2½ / 1 ¾ _' | sed '/Step 3/,/Reasoning/d'",
        "magic-square solve --any --explain <<< '_ _ _ / _ _ 23 / _ 3 _'",
        "magic-square solve --sum 24 --explain <<< '9 _ _ / _ _ _ / _ _ _'",
        "magic-square solve --any --explain <<< '11 12 13 / 20 _ _ / 30 _ _'",
        "magic-square solve --any <<< '1 2 _ / 4 _ 6 / _ 8 10'",
        "magic-square solve <<< '5 _ 3 / 0 6 _ / _ _ 7'",
        "magic-square solve <<< '_ _ 8 / 7 11 15 / _ _ _'",
        "magic-square solve --numbers 2..18 '2 4 6 / 8 _ _ / 10 _ _'",
        "magic-square solve --numbers 0..8 '3 8 1 / 2 4 6 / 7 0 5'",
        "magic-square solve --numbers 2..18 '8 18 0 / 0 0 0 / 0 0 0'",
        "magic-square make 3 --sum 10",
        "magic-square make 3 --sum 4 --format csv",
        "magic-square make 4 --sum 100",
        "magic-square make 3 --numbers 0.1..0.9 --format json",
        "printf '1 2 3 4 5 6 7 8 9\\n\\n4 9\\n3 5 7\\n8 1 6\\n\\n4 9 2 3 5 7 8 1 6' | magic-square check",
    ];
    snapshot("other_numbers", session(&Home::new(), &commands));
}

#[test]
fn refusals_of_a_text() {
    let commands = [
        r"printf '4 9 2\n3 5 7\n8 l 6' | magic-square check",
        "magic-square make 3 | sed 's/$/ = 14/' | magic-square check",
        r"printf '4 9 2\n3 ... 7\n8 1 6' | magic-square check",
        r"printf '4 9 2 15\n3 5 7 15\n8 1 6 15' | magic-square check",
        r"printf '4 9 2\n3 _ 7\n8 1 6' | magic-square check",
        r"printf '4 9 2\n3 5.5 7\n8 1 6' | magic-square check",
        r"printf '4 9 2\n3 5/0 7\n8 1 6' | magic-square check --any",
        r"printf '4 9 2\n3 1,125 7\n8 1 6' | magic-square check --any",
        r"printf '4 9 2\n3 9999999999 7\n8 1 6' | magic-square check",
        r"printf '4 9 2\n3 5 7' | magic-square check",
        r"printf '5\n\n4 9 2\n3 5 7\n8 1 6\n\n4 9 2\n3 5 7\n8 1 6' | magic-square check > /dev/null",
        r"printf '4 9 2\n3 5 7\n8 1 6\n\n4 9 2\n3 5 7\n8 1 6' | magic-square draw",
        r"printf '16,3,2,13\n5,,11,8\n9,6,,12' | magic-square solve",
        r"printf '16,3,2,\n5,10,11,\n9,6,7,' | magic-square solve",
        r"printf ',,,\n,4,9,\n,,5,\n,,,6' | magic-square solve",
        "magic-square solve <<< '8 blank 6 / blank 5 blank / 4 blank blank'",
        "magic-square solve --any '£1.60 20p _ / _ £1 _ / _ _ 40p'",
        "magic-square solve --sum £1.50 '40p 90p _ / _ _ _ / _ _ _'",
        "magic-square solve --sum 45 '4p 9p _ / _ 5p _ / _ _ _'",
        "magic-square solve --sum 15m '2m 9 m+1 / _ _ _ / _ _ _'",
        "magic-square check 8cm 1cm 6cm 3cm 5cm 7cm 4cm 9cm 2cm",
        r"printf 'Sum 30\n8 _ 6\n_ 9 _\n_ _ _' | magic-square solve --any",
        r"printf 'Sum 30\n8 _ 6\n_ _ _\n_ _ _' | magic-square solve",
        r"printf 'Sum 30\n8 _ 6\n_ _ _\n_ _ _\nTotal: 27' | magic-square solve --any",
        r"printf '\2438,\2431,\2436\n\2433,\2435,\2437\n\2434,\2439,\2432' | magic-square check --any",
        r"printf '800;1.800;400\n600;1.000;1.400\n1.600;200;1.200' | magic-square check --any",
        r"printf '4 9 2  6 7 2  8 1 6\n3 5 7  1 5 9  3 5 7\n8 1 6  8 3 4  4 9 2' | magic-square check",
        "yes 4 9 2 3 5 7 8 1 6 | head -n 9 | magic-square check",
        r"printf '4 9 2\n3 5 7\n3 5 7\n8 1 6' | magic-square check",
        r"printf '4 9 2\nSum: 15\n3 5 7\n8 1 6' | magic-square check",
        r"printf '4 9 2 15\n3 5 7 15\n8 1 5 15\n15 15 15' | magic-square check",
        r"printf '# 4 9 2\n# 3 5 7\n# 8 1 6' | magic-square check",
        "magic-square check <<< '[[4,9,2],[3,5,7],[8,1,6]] * 2'",
        "magic-square check <<< '[[4,9,2],[3,5,7],[8,1],6]'",
        "magic-square check 1 2 3 4 5",
        "magic-square check '[[4,9,2],[3,5],[8,1,6]]'",
        r"printf '8 * 6\n* 9 *\n12 * 10' | magic-square check --any",
        r"printf '02-Jan,1,2\n3,4,5\n6,7,8' | magic-square check --any",
        r"printf '2 4 1/2 1\n1 1/2 2 1/2 3 1/2\n4 1/2 3' | magic-square check --any",
        r"printf '4 9 2  6 7 2\n3 5 7  1 5 9\n8 1 6  8 3 4' | magic-square check",
        "magic-square check '[[4, 9, 2], [3, 5'",
        "magic-square make 4 | magic-square check --size 3",
        "magic-square make 33 | sed 's/$/.5/' | magic-square check --any",
        "magic-square check <<< 'Dear teacher'",
        "mkdir class; magic-square check class",
    ];
    snapshot("refusals_of_a_text", session(&Home::new(), &commands));
}

#[test]
fn notes_on_a_reading() {
    let commands = [
        r"printf '4 9 2\n3 5 7\n8 1 6\n2-7-6' | magic-square draw > /dev/null",
        r"printf '4 9 _\n_ 5 _\n_ _ _\n2-7-6' > a.txt; magic-square solve a.txt > /dev/null",
        "magic-square check --any 80p 10p 60p 30p 50p 70p 40p 90p 20p",
        r"printf 'Every line makes 21\n6 _ _\n_ _ _\n_ 3 _' | magic-square solve --any",
        "magic-square solve --any '6 _ _ / _ _ _ / _ 3 _, use 3 to 11' > /dev/null",
        "magic-square solve --any '3 -4 1 / -2 0 2 / -1 4 0'",
        "magic-square solve --sum 18 'a 2 a / _ 6 _ / _ _ _'",
        "magic-square solve --any '- 7 26 / 3 - - / - - -'",
    ];
    snapshot("notes_on_a_reading", session(&Home::new(), &commands));
}

#[test]
fn refusals_of_a_request() {
    let commands = [
        "magic-square make 3 --numbers 1..10",
        "magic-square make 3 --numbers 1,2,3",
        "magic-square make 3 --numbers 1,2,3,4,5,6,7,8,10",
        "magic-square make 33 --numbers 0.5..544.5",
        "magic-square make 10 --sum 100",
        "magic-square solve --numbers 2..18 <<< '3 _ _ / _ _ _ / _ _ _'",
        "magic-square solve --numbers 2..18 <<< '4 4 _ / _ _ _ / _ _ _'",
        "magic-square solve --numbers $(seq -s, 15),17 <<< \"$(magic-square make 4 | sed s/16/_/)\"",
        "magic-square solve --any --count <<< '4 _ _ / _ _ _ / _ _ _'",
        "magic-square puzzle --practice small --size 5",
        "magic-square puzzle --practice whole --level expert",
        "magic-square puzzle --level hard --blanks 3",
        "magic-square play small-4-9-x",
        "magic-square play small-4-x-x-x-x-x-x-x-x",
        "magic-square play 3-49x",
    ];
    snapshot("refusals_of_a_request", session(&Home::new(), &commands));
}

#[test]
fn other_commands() {
    let commands = [
        "magic-square solve <<< '1 2 _ / _ _ _ / _ _ _'",
        "magic-square solve --explain <<< '1 _ _ / _ _ _ / _ _ _'",
        "magic-square solve --explain <<< '4 9 _ / 5 _ _ / _ _ _'",
        "magic-square solve --count <<< '_ _ _ / _ 5 _ / _ _ _'",
        "magic-square solve --count --limit 1 <<< '4 _ _ / _ _ _ / _ _ _'",
        "magic-square puzzle --amount 2 --seed 1",
        "magic-square make 3 --format markdown",
        "magic-square make 4 --format latex",
        "magic-square make 6 | magic-square draw",
        "magic-square draw <<< '100 200 300 400'",
    ];
    snapshot("commands", session(&Home::new(), &commands));
}

#[test]
fn pictures_and_worksheets() {
    let sheet = |arguments: &str| {
        let sheet = run(&format!("puzzle --seed 1 --format html {arguments}"), "").out;
        let (head, rest) = sheet.split_once("<style>").unwrap();
        [head, rest.split_once("</style>").unwrap().1].concat()
    };
    let without_style =
        sheet("--amount 2") + &sheet("--practice fraction --level medium --title Friday");
    let tags = regex::Regex::new("<(section|figure|tr|p)[ >]").unwrap();
    snapshot("worksheet", tags.replace_all(&without_style, "\n$0"));
    let picture = run("draw --format svg", "1 2 4 -3000000").out;
    snapshot("picture", picture.replace("><", ">\n<"));

    let size = regex::Regex::new(r#" (viewBox|r|font-size|stroke-width)="[^"]*""#).unwrap();
    let sizes = |order: usize| {
        let picture = run("draw --format svg", run(&format!("make {order}"), "").out).out;
        let sizes: BTreeSet<&str> = size.find_iter(&picture).map(|size| size.as_str()).collect();
        format!("order {order}:{}\n", String::from_iter(sizes))
    };
    snapshot("picture_sizes", [3, 9, 12, 13, 32].map(sizes).concat());
}

/// No rule can say whether numbers look like those in a schoolbook, so this snapshot is a sample
/// for a person to read.
#[test]
fn squares_that_are_chosen_for_the_player() {
    let mut sample = String::new();
    for kind in ["small", "whole", "negative", "decimal", "fraction"] {
        for (size, level, amount) in
            [(3, "easy", 2), (3, "hard", 2), (4, "medium", 3), (5, "easy", 1)]
        {
            let recipe =
                format!("--practice {kind} --size {size} --level {level} --amount {amount}");
            for puzzle in run(&format!("puzzle {recipe} --seed 1 --format json"), "").json_lines() {
                sample += &format!("{}\n  {}\n", puzzle["id"], puzzle["solution"]).replace('"', "");
            }
        }
    }
    let of_many = [
        "magic-square solve --any '_ _ _ / _ _ _ / _ _ _'",
        "magic-square solve --any '-2 _ _ / _ _ _ / _ _ _'",
        "magic-square solve --sum 1.5 '0.4 _ _ / _ _ _ / _ _ _'",
        "magic-square solve --sum 34 '16 _ _ _ / _ _ _ _ / _ _ 7 _ / _ 15 _ _'",
        "magic-square solve --any \"$(magic-square make 5 | sed '2,$s/[0-9][0-9]*/_/g')\"",
    ];
    snapshot("chosen_squares", sample + "\n" + &session(&Home::new(), &of_many));
}

#[test]
fn marking() {
    let commands = [
        r"printf 'Name,a,b,c,d,e,f,g,h,i\nAda,4,9,2,3,5,7,8,1,6\nBo,4,9,2,7,5,3,8,1,6\nCy,2,7,6,9,5,1,4,3,8\n' > class.csv",
        r"printf 'Di,4,9,2,,5,,,,\nEd,,,,,,,,,\nFay,4,9,2,3,five,7,8,1,6\n' >> class.csv",
        "magic-square check --puzzle 3-49xx5xxxx class.csv",
        "magic-square check --puzzle 3-49xx5xxxx class.csv --format json | sed -n '2p;6p'",
        "magic-square puzzle --practice small --sum 20",
    ];
    snapshot("marking", session(&Home::new(), &commands));
}

#[test]
fn explained_steps() {
    let grids = [
        "magic-square solve --explain <<< '2 _ 13 3 / _ 9 _ _ / _ _ _ _ / _ 4 _ _'",
        "magic-square solve --explain <<< '_ 9 _ / 3 _ _ / _ _ _'",
    ];
    snapshot("explain", session(&Home::new(), &grids));
}

#[test]
fn letters_and_expressions() {
    let commands = [
        "magic-square solve --any --explain 'x+1 x+6 _ / _ x+2 _ / 12 _ 10' | sed '/Step 3/,/Reasoning/d'",
        "magic-square solve --any --explain '2n 19 _ / n+4 12 _ / _ _ 14' | sed '/Step 3/,/Reasoning/d'",
        "magic-square solve --sum 27 --explain 'k+1 k+6 k-1 / k k+2 k+4 / k+5 k-2 k+3'",
        "magic-square solve --any 'a-1 a+4 _ / _ a _ / b _ _'",
        "magic-square solve --any --format json 'a-b _ _ / _ a _ / a+c _ _'",
        "magic-square solve --any 'a 13 a / 7 _ _ / 12 _ 10'",
        "magic-square solve --any 'x x+1 x+2 / x+4 x+5 x+7 / _ _ _'",
        "magic-square solve --any 'x^2 9 _ / _ 5 _ / _ _ 6'",
        "magic-square check 'x+1 9 2 / 3 x 7 / 8 1 6'",
        "magic-square solve '_ _ _ / _ 5 _ / 6 _ _'",
        "magic-square solve --numbers '2 to 17' --sum 40 '_ _ _ _ / _ _ _ _ / _ _ _ _ / _ _ _ _'",
    ];
    snapshot("letters", session(&Home::new(), &commands));
}

#[test]
fn conditions_repeats_and_reasons() {
    let commands = [
        "magic-square solve --any 'n+3 n-4 n+1 / n-2 n n+2 / n-1 n+4 n-3'",
        "magic-square solve --any 'n+3 n-4 n+1 / n-2 n n+2 / n-1 n+4 2n-9'",
        "magic-square solve --any '5 5 5 / _ 5 _ / _ _ _'",
        "magic-square solve --any '1 2 3 4 / 3 4 1 2 / 4 3 2 1 / 2 1 4 _'",
        "magic-square solve --sum 20 '_ _ _ / _ 5 _ / _ _ _'",
        "magic-square solve --any '2 36 3 / 9 6 4 / _ _ _'",
        "magic-square check --any '2 36 3 / 9 6 4 / 12 1 18'",
        "magic-square make 3 --numbers '1, 2, 4, ..., 256'",
        "magic-square make '3 by 4'",
    ];
    snapshot("reasons", session(&Home::new(), &commands));
}

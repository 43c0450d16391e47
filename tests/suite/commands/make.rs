//! `make`, which prints a magic square.

use serde_json::json;

use crate::support::*;

#[test]
fn make_gives_the_classic_squares() {
    assert_eq!(run("make 1", "").out, "1\n");
    assert_eq!(run("make 3", "").out, LO_SHU);
    assert_eq!(run("make 4", "").out, "16  2  3 13\n 5 11 10  8\n 9  7  6 12\n 4 14 15  1\n");
    assert!(run("make 5", "").out.starts_with("11 18 25  2  9\n"));
    let six = "35,1,6,26,19,24\n3,32,7,21,23,25\n31,9,2,22,27,20\n8,28,33,17,10,15\n30,5,34,12,14,16\n4,36,29,13,18,11\n";
    assert_eq!(run("make 6 --format csv", "").out, six);
    assert!(
        run("make 10 --format csv", "")
            .out
            .starts_with("92,99,1,8,15,67,74,51,58,40\n98,80,7,14,16,73,55,57,64,41\n4,81,88,")
    );
    assert_eq!(run("make 3 --format json", "").json(), json!([[4, 9, 2], [3, 5, 7], [8, 1, 6]]));
}

#[test]
fn make_refuses_with_the_reason() {
    run("make 2", "").refuses("would have to be equal");
    for order in ["0", "-1", "2001", "x", "99999999999999999999999"] {
        run(&format!("make {order}"), "").refuses("3 to 2,000");
    }
    run("make 10 --random", "").refuses("3 to 9");
}

#[test]
fn make_random_repeats_with_a_seed_and_varies_without() {
    let made = |arguments: &str| run(&format!("make 7 --random {arguments}"), "").out;
    assert_eq!(made("--seed 5"), made("--seed 5"));
    assert_ne!(made(""), made(""));
    run("check", made("")).exits(0);
}

#[test]
fn make_with_a_whole_sum_gives_different_whole_numbers_close_together() {
    for (order, sum) in
        (4..=9).flat_map(|order| [-50, 0, 99, 100, 101, 2026].map(|sum| (order, sum)))
    {
        let made = run(&format!("make {order} --sum {sum} --format json"), "");
        let values: Vec<i64> =
            serde_json::from_value::<Vec<Vec<i64>>>(made.json()).unwrap().concat();
        assert!(
            values.iter().max().unwrap() - values.iter().min().unwrap() < order * order + order - 1
        );
        assert_eq!(
            run(&format!("check --sum {sum} --format json"), &made.out).exits(0).json()["repeated"],
            json!([])
        );
    }
    run("make 3 --sum 1000000000.5", "").refuses("limit");
    assert_eq!(run("make 3 --sum 10", "").out, "   3 14/3  7/3\n 8/3 10/3    4\n13/3    2 11/3\n");
    run("make 3 --sum 10½ --format latex", "").shows(&["7/2"]);

    run("make 3 --sum 15 --numbers 1..9", "").exits(0);
    run("make 3 --sum 16 --numbers 1..9", "").refuses("must make 15");
    run("make 33 --numbers 0.1..108.9", "").refuses("32");
    run("make 4 --numbers 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17", "").refuses("evenly spaced");
    run("check --numbers 0..19998", run("make 100 --numbers 0..19998", "").out).exits(0);
}

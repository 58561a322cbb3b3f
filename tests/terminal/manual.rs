//! Every `snl` example in the README and the manual works.
//!
//! A page's examples run in order, in a folder of their own and with no input. A `toml` block
//! that opens with a comment such as `# tiny.toml` is saved under that name first.

use std::fs;
use std::path::{Path, PathBuf};

use crate::harness::Home;

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let is_page = |path: &PathBuf| path.extension().is_some_and(|end| end == "md") && path.exists();
    manual.chain([root.join("README.md")]).filter(is_page).collect()
}

/// Splits a command as a shell would, as far as quotes and a trailing comment go.
fn words(command: &str) -> Vec<&str> {
    let command = command.split(" #").next().unwrap();
    let pieces = command.split(['"', '\'']).enumerate();
    let split = |(index, piece)| match index % 2 {
        0 => str::split_whitespace(piece).collect(),
        _ => vec![piece],
    };
    pieces.flat_map(split).collect()
}

fn run_example(home: &Home, example: &str, page: &Path) {
    let words = words(example);
    // What follows a pipe is another program's business.
    let command = words[1..].split(|&word| word == "|").next().unwrap();
    let (args, output_file) = match command {
        [args @ .., ">", file] => (args, Some(file)),
        args => (args, None),
    };
    let run = home.run(args);
    assert_eq!(run.status, Some(0), "`{example}` in {}: {}", page.display(), run.stderr);
    if let Some(file) = output_file {
        assert!(Path::new(file).is_relative(), "`{example}` writes outside its folder");
        home.write(file, run.stdout);
    }
}

#[test]
fn every_example_in_the_manual_runs() {
    let mut examples = 0;
    for page in pages() {
        let home = Home::new();
        for block in fs::read_to_string(&page).unwrap().split("```").skip(1).step_by(2) {
            let lines: Vec<&str> = block.lines().map(str::trim).collect();
            match &lines[..] {
                ["toml", comment, ..]
                    if comment.starts_with("# ") && comment.ends_with(".toml") =>
                {
                    home.write(&comment[2..], lines[1..].join("\n"));
                }
                ["sh", commands @ ..] => {
                    for example in commands.iter().filter(|line| line.starts_with("snl ")) {
                        run_example(&home, example, &page);
                        examples += 1;
                    }
                }
                _ => {}
            }
        }
    }
    assert!(examples >= 10, "only {examples} examples were found");
}

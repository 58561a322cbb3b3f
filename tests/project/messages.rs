//! The code and the English file agree on every message and its arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Pattern};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::parse::{ParseStream, Parser};
use syn::{Expr, Ident, LitStr, Token};

use text::{Arguments, Language};

type Names = BTreeSet<String>;

/// One use of `phrase!`.
struct Call {
    id: String,
    arguments: Names,
    is_in_test: bool,
}

fn calls_under(path: &Path, is_in_test: bool) -> Vec<Call> {
    let is_in_test =
        is_in_test || path.file_stem().is_some_and(|name| name == "tests" || name == "testing");
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        entries.flat_map(|entry| calls_under(&entry.unwrap().path(), is_in_test)).collect()
    } else if path.extension().is_some_and(|ending| ending == "rs") {
        calls_in(fs::read_to_string(path).unwrap().parse().unwrap(), is_in_test)
    } else {
        Vec::new()
    }
}

/// Goes by tokens, because a syntax tree stops at the edge of every other macro.
fn calls_in(code: TokenStream, is_in_test: bool) -> Vec<Call> {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    let (mut calls, mut is_test_item) = (Vec::new(), false);
    for (index, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Group(group) => {
                let is_in_test = is_in_test || is_test_item;
                if let [.., TokenTree::Ident(name), TokenTree::Punct(mark)] = &tokens[..index]
                    && name == "phrase"
                    && mark.as_char() == '!'
                {
                    let call = parse_call.parse2(group.stream());
                    let (id, arguments) = call.unwrap_or_else(|why| panic!("{group}: {why}"));
                    calls.push(Call { id, arguments, is_in_test });
                }
                calls.extend(calls_in(group.stream(), is_in_test));
                is_test_item &= group.delimiter() != Delimiter::Brace;
                is_test_item |= group.delimiter() == Delimiter::Bracket
                    && group.stream().to_string().replace(' ', "") == "cfg(test)";
            }
            TokenTree::Punct(mark) if mark.as_char() == ';' => is_test_item = false,
            _ => {}
        }
    }
    calls
}

/// The page names each of its messages in a string.
fn calls_in_script(script: &str) -> impl Iterator<Item = Call> {
    let ids = script.split('"').filter(|it| it.starts_with("page-"));
    ids.map(|id| Call { id: id.to_owned(), arguments: Names::new(), is_in_test: false })
}

fn parse_call(input: ParseStream) -> syn::Result<(String, Names)> {
    let (id, mut arguments) = (input.parse::<LitStr>()?.value(), Names::new());
    while input.parse::<Option<Token![,]>>()?.is_some() && !input.is_empty() {
        arguments.insert(input.parse::<Ident>()?.to_string());
        input.parse::<Token![=]>()?;
        input.parse::<Expr>()?;
    }
    Ok((id, arguments))
}

fn variables_of(pattern: &Pattern<&str>) -> Names {
    let arguments = Arguments::of(pattern);
    assert!(!arguments.refers_elsewhere, "pass it as an argument, to be checked: {pattern:?}");
    arguments.all.into_iter().map(str::to_owned).collect()
}

fn faults(file: &str, calls: &[Call]) -> Vec<String> {
    let resource = fluent_syntax::parser::parse(file).unwrap_or_else(|(rest, _)| rest);
    let (mut faults, mut messages) = (Vec::new(), BTreeMap::new());
    for entry in &resource.body {
        match entry {
            Entry::Junk { content } => faults.push(format!("cannot read: {}", content.trim())),
            Entry::Message(message) => {
                let (id, value) = (message.id.name, message.value.as_ref());
                if value.is_some_and(|value| messages.insert(id, variables_of(value)).is_some()) {
                    faults.push(format!("{id} is given twice"));
                }
                if !calls.iter().any(|call| call.id == id && !call.is_in_test) {
                    faults.push(format!("{id} is never used"));
                }
            }
            _ => {}
        }
    }
    faults.extend(calls.iter().filter_map(|Call { id, arguments, .. }| {
        let Some(wanted) = messages.get(id.as_str()) else {
            return Some(format!("{id} is missing"));
        };
        (wanted != arguments).then(|| format!("{id} takes {wanted:?}, not {arguments:?}"))
    }));
    faults
}

#[test]
fn the_code_and_the_english_file_agree() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut calls = calls_under(&root.join("src"), false);
    calls.extend(calls_under(&root.join("crates"), false));
    calls.extend(calls_in_script(&fs::read_to_string(root.join("web/splash.js")).unwrap()));
    let faults = faults(Language::english().source(), &calls);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_kind_of_disagreement_is_found() {
    let file = "outer = { $a }\nouter = { $a }\ninner = { $n ->\n *[other] { $b }\n }\ntested = x\nbad = {";
    let code = r#"
        #[cfg(test)]
        mod tests { fn test() { phrase!("tested"); } }
        fn shown() { vec![phrase!("outer", a = phrase!("inner", b = 1)), phrase!("lost")]; }
    "#;
    assert_eq!(
        faults(file, &calls_in(code.parse().unwrap(), false)),
        [
            "outer is given twice",
            "tested is never used",
            "cannot read: bad = {",
            r#"inner takes {"b", "n"}, not {"b"}"#,
            "lost is missing",
        ]
    );
}

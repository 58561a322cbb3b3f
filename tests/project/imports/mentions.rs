//! What one file declares, imports and names, as it is written and leaving out test code.

use std::collections::BTreeSet;

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, ImplItem, Item, Meta, Stmt, Token, UseTree};

/// The parts of a path such as `crate::rules::Board`.
pub type Path = Vec<String>;

/// A `use`, or one leaf of it.
pub struct Import {
    pub path: Path,
    /// The name that it brings in, or `None` for a glob.
    pub name: Option<String>,
}

/// What one module says, whether it is a file or is written inline.
#[derive(Default)]
pub struct Mentions {
    /// Each child module, with what it says if it is written inline.
    pub children: Vec<(String, Option<Mentions>)>,
    pub defined: BTreeSet<String>,
    pub imports: Vec<Import>,
    /// Every path in the code and in its imports.
    pub paths: BTreeSet<Path>,
}

impl Mentions {
    pub fn of(items: &[Item]) -> Self {
        let mut mentions = Self::default();
        for item in items.iter().filter(|item| !is_for_tests(name_and_attributes(item).1)) {
            mentions.defined.extend(name_and_attributes(item).0.map(Ident::to_string));
            mentions.visit_item(item);
        }
        mentions
    }

    fn add_use(&mut self, mut path: Path, tree: &UseTree) {
        let name = match tree {
            UseTree::Path(branch) => {
                path.push(branch.ident.to_string());
                return self.add_use(path, &branch.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(path.clone(), tree));
            }
            UseTree::Glob(_) => None,
            UseTree::Name(leaf) => {
                path.extend((leaf.ident != "self").then(|| leaf.ident.to_string()));
                path.last().cloned()
            }
            UseTree::Rename(leaf) => {
                path.extend((leaf.ident != "self").then(|| leaf.ident.to_string()));
                Some(leaf.rename.to_string())
            }
        };
        self.paths.insert(path.clone());
        self.imports.push(Import { path, name });
    }

    /// A macro's input has no fixed grammar, so whatever looks like a path counts as one.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let mut rest = tokens.as_slice();
        while let [first, after @ ..] = rest {
            let whole = rest;
            rest = after;
            match first {
                TokenTree::Group(group) => self.add_tokens(group.stream()),
                TokenTree::Ident(start) => {
                    let mut path = vec![start.to_string()];
                    while let Some([TokenTree::Ident(part), after @ ..]) = after_colons(rest) {
                        path.push(part.to_string());
                        rest = after;
                    }
                    if let Some([TokenTree::Group(group), ..]) = after_colons(rest)
                        && group.delimiter() == Delimiter::Brace
                        && let Ok(tree) = syn::parse2(
                            whole[..whole.len() - rest.len() + 3].iter().cloned().collect(),
                        )
                    {
                        self.add_use(Path::new(), &tree);
                        rest = &rest[3..];
                    } else {
                        self.paths.insert(path);
                    }
                }
                TokenTree::Punct(_) | TokenTree::Literal(_) => {}
            }
        }
    }
}

impl Visit<'_> for Mentions {
    fn visit_item(&mut self, item: &Item) {
        match item {
            _ if is_for_tests(name_and_attributes(item).1) => {}
            Item::Mod(child) => {
                let inline = child.content.as_ref().map(|(_, items)| Self::of(items));
                self.children.push((child.ident.to_string(), inline));
            }
            Item::Use(import) => self.add_use(Path::new(), &import.tree),
            Item::ExternCrate(import) => drop(self.paths.insert(vec![import.ident.to_string()])),
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_impl_item(&mut self, item: &ImplItem) {
        match item {
            ImplItem::Fn(method) if is_for_tests(&method.attrs) => {}
            ImplItem::Const(constant) if is_for_tests(&constant.attrs) => {}
            _ => visit::visit_impl_item(self, item),
        }
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        if !matches!(statement, Stmt::Local(local) if is_for_tests(&local.attrs)) {
            visit::visit_stmt(self, statement);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.insert(path.segments.iter().map(|part| part.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        self.add_tokens(tokens.clone());
    }

    // `pub(in crate::gui)` uses nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

fn after_colons(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    let [TokenTree::Punct(first), TokenTree::Punct(second), rest @ ..] = tokens else {
        return None;
    };
    let are_colons = first.as_char() == ':' && second.as_char() == ':';
    (are_colons && first.spacing() == Spacing::Joint).then_some(rest)
}

fn name_and_attributes(item: &Item) -> (Option<&Ident>, &[Attribute]) {
    match item {
        Item::Const(item) => (Some(&item.ident), &item.attrs),
        Item::Enum(item) => (Some(&item.ident), &item.attrs),
        Item::Fn(item) => (Some(&item.sig.ident), &item.attrs),
        Item::Macro(item) => (item.ident.as_ref(), &item.attrs),
        Item::Static(item) => (Some(&item.ident), &item.attrs),
        Item::Struct(item) => (Some(&item.ident), &item.attrs),
        Item::Trait(item) => (Some(&item.ident), &item.attrs),
        Item::Type(item) => (Some(&item.ident), &item.attrs),
        Item::Union(item) => (Some(&item.ident), &item.attrs),
        Item::Impl(item) => (None, &item.attrs),
        Item::Mod(item) => (None, &item.attrs),
        Item::Use(item) => (None, &item.attrs),
        _ => (None, &[]),
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let conditions = attributes.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    conditions.filter_map(|attribute| attribute.parse_args().ok()).any(|meta| needs_test(&meta))
}

fn needs_test(condition: &Meta) -> bool {
    match condition {
        Meta::List(list) if list.path.is_ident("all") => list
            .parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated)
            .is_ok_and(|all| all.iter().any(needs_test)),
        _ => condition.path().is_ident("test"),
    }
}

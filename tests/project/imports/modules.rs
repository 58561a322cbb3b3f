//! The library's modules, and where each thing that they name is defined.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::mentions::{Mentions, Path};

/// Where a path leads.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Target {
    Module(Path),
    /// An item, by the module that defines it and its name.
    Item(Path, String),
    /// Something in another crate, or a local variable.
    Outside(Path),
}

/// One module's use of another, or of another crate.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Use {
    pub user: Path,
    /// The module that defines the item; for another crate, the whole path.
    pub used: Path,
    /// `None` where nothing but the module is named.
    pub item: Option<String>,
}

impl fmt::Display for Use {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let used: Path = self.used.iter().chain(&self.item).cloned().collect();
        write!(formatter, "{} uses {}", self.user.join("::"), used.join("::"))
    }
}

/// Whether `path` is, or is inside, a module written as `gui::board`.
pub fn is_in(path: &[String], module: &str) -> bool {
    module.split("::").enumerate().all(|(at, name)| path.get(at).is_some_and(|part| part == name))
}

/// Every module that `lib.rs` leads to, but for test code.
#[derive(Default)]
pub struct Modules {
    all: BTreeMap<Path, Mentions>,
    pub uses: BTreeSet<Use>,
    pub outside_uses: BTreeSet<Use>,
}

/// Gives the text of a file in `src`, if there is one.
type Files<'a> = &'a dyn Fn(&str) -> Option<String>;
/// The names that are being looked up, so that imports which lead to each other end.
type Trail = Vec<(Path, String)>;

impl Modules {
    pub fn read(files: Files) -> Self {
        let mut modules = Self::default();
        modules.add(Path::new(), parse(files, &["lib.rs".to_owned()]), files);
        let targets: Vec<(Path, Target)> = modules.targets().collect();
        for (user, target) in targets {
            match target {
                Target::Module(used) => modules.uses.insert(Use { user, used, item: None }),
                Target::Item(used, name) => {
                    modules.uses.insert(Use { user, used, item: Some(name) })
                }
                Target::Outside(used) => {
                    modules.outside_uses.insert(Use { user, used, item: None })
                }
            };
        }
        modules
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.all.keys()
    }

    fn add(&mut self, module: Path, mut mentions: Mentions, files: Files) {
        for (name, inline) in mentions.children.drain(..) {
            if name == "tests" || name == "testing" {
                continue;
            }
            let child = joined(&module, &name);
            let stem = child.join("/");
            let in_file = || parse(files, &[format!("{stem}.rs"), format!("{stem}/mod.rs")]);
            self.add(child, inline.unwrap_or_else(in_file), files);
        }
        self.all.insert(module, mentions);
    }

    fn targets(&self) -> impl Iterator<Item = (Path, Target)> {
        self.all.iter().flat_map(move |(module, mentions)| {
            mentions.paths.iter().flat_map(move |path| {
                let is_imported = mentions.imports.iter().any(|import| import.path == *path);
                // A lone word that matches a module's name is a variable or a field.
                let is_real = move |target: &Target| {
                    is_imported || path.len() > 1 || matches!(target, Target::Item(..))
                };
                let targets = self.resolve(module, path, &mut Trail::new());
                targets.into_iter().filter(is_real).map(|target| (module.clone(), target))
            })
        })
    }

    /// There can be several targets: a module, a function and a macro may share a name, and so may
    /// items that `cfg` chooses between.
    fn resolve(&self, module: &Path, path: &[String], trail: &mut Trail) -> Vec<Target> {
        let [first, rest @ ..] = path else { return Vec::new() };
        let mut targets = match first.as_str() {
            "crate" => vec![Target::Module(Path::new())],
            _ => self.look_up(module, first, trail),
        };
        if targets.is_empty() {
            // A glob such as `std::*` may have supplied the name.
            let mut prefixes = self.std_globs(module);
            prefixes.push(Path::new());
            return prefixes.iter().map(|it| Target::Outside([it, path].concat())).collect();
        }
        for name in rest {
            if targets.iter().any(|target| matches!(target, Target::Module(_))) {
                targets.retain(|target| matches!(target, Target::Module(_)));
            }
            targets = targets.into_iter().flat_map(|it| self.enter(it, name, trail)).collect();
        }
        targets
    }

    fn enter(&self, target: Target, name: &str, trail: &mut Trail) -> Vec<Target> {
        match target {
            Target::Module(module) => {
                let found = self.look_up(&module, name, trail);
                // What cannot be found there was made by a macro.
                if found.is_empty() { vec![Target::Item(module, name.to_owned())] } else { found }
            }
            Target::Item(..) => vec![target],
            Target::Outside(path) => vec![Target::Outside(joined(&path, name))],
        }
    }

    fn look_up(&self, module: &Path, name: &str, trail: &mut Trail) -> Vec<Target> {
        match name {
            "self" => return vec![Target::Module(module.clone())],
            "super" => return vec![Target::Module(module[..module.len() - 1].to_vec())],
            _ => {}
        }
        let mentions = &self.all[module];
        let child = joined(module, name);
        let mut found = Vec::new();
        found.extend(self.all.contains_key(&child).then_some(Target::Module(child)));
        if mentions.defined.contains(name) {
            found.push(Target::Item(module.clone(), name.to_owned()));
        }
        let step = (module.clone(), name.to_owned());
        if trail.contains(&step) {
            return found;
        }
        trail.push(step);
        for import in mentions.imports.iter().filter(|it| it.name.as_deref() == Some(name)) {
            found.extend(self.resolve(module, &import.path, trail));
        }
        if found.is_empty() {
            found = self.look_through_globs(module, name, trail);
        }
        trail.pop();
        found
    }

    fn look_through_globs(&self, module: &Path, name: &str, trail: &mut Trail) -> Vec<Target> {
        let mut found = Vec::new();
        for glob in self.all[module].imports.iter().filter(|import| import.name.is_none()) {
            for target in self.resolve(module, &glob.path, trail) {
                if let Target::Module(source) = target {
                    found.extend(self.look_up(&source, name, trail));
                }
            }
        }
        found
    }

    fn std_globs(&self, module: &Path) -> Vec<Path> {
        let globs = self.all[module].imports.iter().filter(|import| import.name.is_none());
        globs.filter(|glob| is_in(&glob.path, "std")).map(|glob| glob.path.clone()).collect()
    }
}

fn joined(path: &[String], name: &str) -> Path {
    [path, &[name.to_owned()]].concat()
}

/// Reads the first of these files that exists.
fn parse(files: Files, names: &[String]) -> Mentions {
    let text = names.iter().find_map(|name| files(name));
    let text = text.unwrap_or_else(|| panic!("there is no {}", names.join(" or ")));
    let file = syn::parse_file(&text).unwrap_or_else(|error| panic!("{}: {error}", names[0]));
    Mentions::of(&file.items)
}

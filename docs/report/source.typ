// Stops the build when the report names code that is not there.

#let require(file, names) = {
  let code = read("/" + file)
  for name in names {
    assert(code.contains(regex("\\b" + name + "\\b")), message: file + " has no " + name)
  }
}

#let require-type(file, name, members) = require(file, ("(struct|enum|impl) " + name, ..members))

// A file is named by its crate and its path in that crate's `src`. The window's is "window".
#let path-of(file) = {
  let (layer, ..rest) = file.split("/")
  let folder = if layer == "window" { "src" } else if layer == "web" { layer } else { "crates/" + layer + "/src" }
  (folder, ..rest).join("/")
}

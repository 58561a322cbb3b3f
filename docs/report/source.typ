// Stops the build when the report names code that is not there.

#let require(file, names) = {
  let code = read("/" + file)
  for name in names {
    assert(code.contains(regex("\\b" + name + "\\b")), message: file + " has no " + name)
  }
}

#let require-type(file, name, members) = require(file, ("(struct|enum|impl) " + name, ..members))

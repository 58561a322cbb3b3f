// UML shapes. Places are in millimetres from a diagram's top left corner.

#import "style.typ": *
#import "source.typ": path-of, require-type

#let pen = 0.6pt + ink
#let dashes = (paint: ink, thickness: 0.6pt, dash: (2.5pt, 2pt))

#let diagram(height, body) = block(width: 170mm, height: height * 1mm, {
  set align(left)
  set text(8.5pt)
  set par(leading: 0.4em)
  show raw: set text(6.8pt)
  body
})

#let at(x, y, body) = place(dx: x * 1mm, dy: y * 1mm, body)
#let millimetres(points) = points.map(((x, y)) => (x * 1mm, y * 1mm))

// Words beside a point. `side` says where they lie.
#let note(x, y, body, side: "above") = context {
  let (width, height) = measure(body)
  let (dx, dy) = (
    above: (-width / 2, -height - 1.3mm),
    below: (-width / 2, 1.3mm),
    left: (-width - 1.3mm, -height / 2),
    right: (1.3mm, -height / 2),
  ).at(side)
  let flush = (left: right, right: left).at(side, default: center)
  place(dx: x * 1mm + dx, dy: y * 1mm + dy, box(width: width + 0.1pt, align(flush, body)))
}

#let tip(kind, end, from) = {
  let (dx, dy) = (from.at(0) - end.at(0), from.at(1) - end.at(1))
  let length = calc.sqrt(dx * dx + dy * dy)
  let turned = points => millimetres(points.map(((along, across)) => (
    end.at(0) + (along * dx - across * dy) / length,
    end.at(1) + (along * dy + across * dx) / length,
  )))
  let barbs = turned(((2, -0.9), (0, 0), (2, 0.9)))
  place((
    open: curve(stroke: pen, curve.move(barbs.first()), ..barbs.slice(1).map(curve.line)),
    solid: polygon(fill: ink, ..barbs),
    diamond: polygon(fill: ink, ..turned(((0, 0), (1.7, -1), (3.4, 0), (1.7, 1)))),
  ).at(kind))
}

#let edge(..points, head: "open", tail: none, stroke: pen) = {
  let points = points.pos()
  let (first, ..rest) = millimetres(points)
  place(curve(stroke: stroke, curve.move(first), ..rest.map(curve.line)))
  if head != none { tip(head, points.last(), points.at(-2)) }
  if tail != none { tip(tail, points.first(), points.at(1)) }
}
#let owns = edge.with(tail: "diamond", head: none)
#let depends = edge.with(stroke: dashes)

// Points on the sides of a class or a state.
#let north(shape, x) = (x, shape.y)
#let south(shape, x) = (x, shape.y + shape.height)
#let west(shape, y) = (shape.x, y)
#let east(shape, y) = (shape.x + shape.width, y)

#let cell(x, y, width, height, body, ..style) = at(x, y, rect(
  width: width * 1mm,
  height: height * 1mm,
  inset: 0pt,
  stroke: pen,
  ..style,
  align(center + horizon, body),
))

// The ground behind all that runs on one machine.
#let zone(name, x, y, width, height) = {
  cell(x, y, width, height, none, fill: paper, stroke: none, radius: 2mm)
  note(x + width / 2, y + 1, strong(name), side: "below")
}

// A class with compartments of members, all of which must be in `file`.
#let class(name, file, x, y, width, kind: none, ..compartments) = {
  let compartments = compartments.pos()
  let members = compartments.flatten().map(member => member.find(regex("\\w+")))
  require-type(path-of(file) + ".rs", name, members)
  let fills = (resource: pale-yellow, component: pale-blue, enumeration: luma(242))
  let height = if kind == none { 5.5 } else { 8.5 }
  let title = if kind != none [#text(7.5pt)[«#kind»] \ ] + strong(name)
  let body = cell(x, y, width, height, title, fill: if kind == none { pale-green } else { fills.at(kind) })
  for members in compartments {
    body += cell(x, y + height, width, 3.1 * members.len() + 2, none, fill: white)
    for (row, member) in members.enumerate() {
      body += at(x + 1.3, y + height + 1.6 + 3.1 * row, raw(member))
    }
    height += 3.1 * members.len() + 2
  }
  (x: x, y: y, width: width, height: height, body: body)
}

#let state(name, x, y, fill: pale-yellow) = {
  let body = cell(x, y, 26, 10, strong(name), radius: 3mm, fill: fill)
  (x: x, y: y, width: 26, height: 10, body: body)
}

#let dot(x, y, radius, ..style) = at(x - radius, y - radius, circle(radius: radius * 1mm, ..style))

#let actor(name, x, y) = {
  let limb = (..points) => edge(head: none, ..points.pos().map(((a, b)) => (x + a, y + b)))
  dot(x, y - 3.6, 1.6, stroke: pen)
  limb((0, -2), (0, 2))
  limb((-2.6, -0.8), (2.6, -0.8))
  limb((-2.2, 5), (0, 2), (2.2, 5))
  note(x, y + 5, name, side: "below")
}

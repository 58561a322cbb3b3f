// How the report looks.

#let ink = rgb("#2b2420")
#let green = rgb("#23693a")
#let pale-green = rgb("#e4f2e1")
#let pale-yellow = rgb("#fff3cf")
#let pale-blue = rgb("#e2eefa")
#let paper = rgb("#f7f5f1")
#let grey = rgb("#b9b4ad")
#let display = "Fredoka"

// Typst would take a diagram with code in it for a listing.
#let drawing = figure.with(kind: image)
#let manual(page) = link(page + ".md", box(raw("docs/" + page + ".md")))

#let report(title, body) = {
  // A date would make each build differ.
  set document(title: title, date: none)
  set page(paper: "a4", margin: (x: 20mm, top: 16mm, bottom: 19mm), footer: context {
    set text(8.5pt)
    title
    h(1fr)
    counter(page).display("1 of 1", both: true)
  })
  set text(10pt, font: "Libertinus Serif", fill: ink, lang: "en", region: "gb")
  set par(leading: 0.55em, spacing: 0.95em)
  set heading(numbering: "1")
  show heading: set text(14pt, font: display, fill: green)
  show heading: set block(above: 1.3em, below: 0.75em)
  show raw: set text(font: "DejaVu Sans Mono")
  show figure: set block(above: 1.2em, below: 1.2em)
  show figure.caption: set text(9pt)
  show figure.where(kind: table): set figure.caption(position: top)
  show table: set text(9pt)
  show table.cell.where(y: 0): strong
  set table(
    align: left + horizon,
    inset: (x: 5pt, y: 3.2pt),
    fill: (_, y) => if y == 0 { pale-green },
    stroke: (_, _) => (bottom: 0.4pt + grey),
  )
  body
}

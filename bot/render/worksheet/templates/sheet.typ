// This template sets a worksheet. Its data is the `Layout` of layout.py, and every string in it is shown as text.
#let data = json(bytes(sys.inputs.data))
#let sheet = data.sheet
#let labels = sheet.labels
#let ladders = sheet.exercises.filter(each => each.is_ladder)

// The page is as narrow as A4 and as short as Letter, so that neither has to shrink it.
#let (page-width, page-height, margin, foot) = (210mm, 279.4mm, 13mm, 15mm)
#let room = page-width - 2 * margin
#let (gutter, between, box-gap, rail-gap, narrowest-clue) = (6mm, 5mm, 0.6mm, 1.8mm, 38mm)
#let (shade, rail, muted) = (luma(210), 0.5mm + luma(140), luma(70))
#let type-size = if sheet.for_beginners { 12.5pt } else { 10.5pt }

#let letters-in(ladder) = calc.max(..ladder.rows.map(row => row.boxes.len()))
#let article-width(rows) = if rows.any(row => row.article != "") { 2.1 * type-size } else { 0pt }

// Every box on the sheet has one size, which is smaller than usual only if a ladder's word would not fit.
#let side = calc.min(
  if sheet.for_beginners { 9.5mm } else { 8mm },
  ..ladders.map(each => (room - narrowest-clue - article-width(each.rows) - 7mm) / letters-in(each) - box-gap),
)
#let boxes-width(count) = count * (side + box-gap) - box-gap

#set document(title: sheet.title, keywords: data.creator, date: none)
#set page(
  width: page-width,
  height: page-height,
  margin: (rest: margin, bottom: foot),
  footer: context align(center, text(8pt, muted)[Morph · #counter(page).display()]),
)
// The two features give the one-storey a and the l with a tail, which are the shapes that children learn.
#set text(font: data.fonts, size: type-size, lang: sheet.language, features: ("cv11", "cv05"), hyphenate: false)
#set par(leading: 0.5em, spacing: 0pt)
#set block(spacing: 0pt)

// A teacher's text may run from the right, or have a word that is too long for its column.
#let written(words) = {
  show regex("[\p{Latin}\p{Greek}\p{Cyrillic}\d_]{20,}"): long => long.text.clusters().join(sym.zws)
  text(dir: if words.contains(regex("^\P{L}*[\p{Arabic}\p{Hebrew}]")) { rtl } else { ltr }, words)
}

#let cross(size) = circle(radius: size / 2, fill: white, stroke: 0.25mm, inset: 0pt, {
  for angle in (45deg, 135deg) {
    place(center + horizon, rotate(angle, line(length: 0.62 * size, stroke: 0.35mm)))
  }
})

#let square(each, size: side) = box(
  width: size,
  height: size,
  radius: 0.13 * size,
  fill: if each.shaded { shade } else { white },
  stroke: if each.shaded { 0.5mm } else { 0.25mm },
  {
    if each.given { place(center + horizon, dy: -0.02 * size, text(0.66 * size, each.letter)) }
    if each.dropped { place(bottom + center, dy: 1.1mm, cross(calc.max(0.32 * size, 2.8mm))) }
  },
)

#let clue-of(row) = {
  if row.clue != "" { block(written(row.clue)) }
  if row.hint != "" { block(above: 0.45em, text(muted, size: if row.clue == "" { 1em } else { 0.85em }, row.hint)) }
}

#let ladder-width(ladder) = article-width(ladder.rows) + boxes-width(letters-in(ladder)) + 2 * rail-gap

#let draw-ladder(ladder) = {
  let shuffled = ladder.shuffled_clues.len() > 0
  let start = strong[#ladder.number. #labels.start]
  let rung(row) = {
    place(horizon, line(length: 100%, stroke: rail))
    pad(x: rail-gap, y: 0.55mm, stack(dir: ltr, spacing: box-gap, ..row.boxes.map(square)))
  }
  let beside(number, row) = if number == 0 { start } else if not shuffled { clue-of(row) } else if number == 1 {
    let clues = list(spacing: 0.8em, ..ladder.shuffled_clues.map(written))
    grid.cell(rowspan: ladder.rows.len() - 1, clues)
  } else { () }
  grid(
    columns: (article-width(ladder.rows), boxes-width(letters-in(ladder)) + 2 * rail-gap, 1fr),
    align: (right + horizon, left + horizon, left + horizon),
    inset: ((right: 1.2mm), 0pt, (left: 3mm, y: 0.7mm)),
    stroke: (x, y) => if x == 1 { (x: rail) },
    ..ladder.rows.enumerate().map(((number, row)) => (row.article, rung(row), beside(number, row))).flatten(),
  )
}

#let draw-gaps(row, articles, width) = {
  // A long phrase goes on in a second line, and a space between its words has no box.
  let boxes = row.boxes.map(each => if each.letter == " " { h(0.45 * side, weak: true) + sym.zws } else {
    box(inset: (right: box-gap), square(each))
  })
  let words = boxes.join()
  grid(
    columns: (articles, width, 1fr),
    align: (right + horizon, left + horizon, left + horizon),
    inset: ((right: 1.2mm), 0pt, (left: 3mm)),
    row.article, par(leading: 1mm, words), clue-of(row),
  )
}

// A part is the least that stays together on a page: a ladder, two narrow ladders side by side, or a word with gaps.
#let parts = {
  let answers(rows) = rows.filter(row => not row.given).map(row => row.word)
  let is-narrow(ladder) = not sheet.for_beginners and ladder-width(ladder) + 3mm + narrowest-clue <= (room - gutter) / 2
  let bands = ()
  for ladder in ladders {
    if bands.len() > 0 and bands.last().len() == 1 and is-narrow(bands.last().first()) and is-narrow(ladder) {
      bands.last().push(ladder)
    } else { bands.push((ladder,)) }
  }
  bands.map(band => (
    body: pad(top: between, grid(columns: band.map(_ => 1fr), column-gutter: gutter, ..band.map(draw-ladder))),
    words: band.map(ladder => answers(ladder.rows)).flatten(),
    heading: none,
  ))
  for exercise in sheet.exercises.filter(each => not each.is_ladder) {
    let articles = article-width(exercise.rows)
    let width = calc.min(boxes-width(letters-in(exercise)) + 1mm, room - articles - 1.3 * narrowest-clue)
    exercise.rows.map(row => (
      body: pad(top: 1.8mm, draw-gaps(row, articles, width)),
      words: (row.word,),
      heading: pad(top: between + 1mm, bottom: 1mm, strong[#exercise.number. #exercise.heading]),
    ))
  }
}

// Pages get handed out one at a time, so each has the name line, the instructions and a bank of its own words.
#let draw-top(parts) = {
  let blank(label) = [#label #box(width: 1fr, line(length: 100%, stroke: 0.25mm))]
  let key(words, ..marks) = if words != "" {
    let sample = square((given: false, shaded: false, dropped: false) + marks.named(), size: 4.6mm)
    block(above: 1.6mm, grid(columns: 2, column-gutter: 2mm, align: horizon, sample, words))
  }
  block(below: 5.5mm, text(18pt, strong(written(sheet.title))))
  block(below: 4mm, grid(columns: (3fr, 2fr), column-gutter: gutter, blank(labels.name), blank(labels.date)))
  set text(calc.min(type-size, 11.5pt))
  block(below: 2.2mm, sheet.instruction)
  if parts.any(part => part.heading == none) {
    key(sheet.shading_key, shaded: true)
    key(sheet.dropping_key, dropped: true)
  }
  let words = parts.map(part => part.words).flatten()
  if sheet.bank.len() > 0 {
    pad(top: 4.5mm, block(width: 100%, stroke: 0.3mm, radius: 2.5mm, inset: (x: 4mm, top: 3.8mm, bottom: 3mm), {
      place(dx: -1mm, dy: -5mm, box(fill: white, inset: (x: 1mm), text(9pt, strong(labels.bank))))
      set text(type-size)
      par(leading: 0.8em, sheet.bank.filter(word => word in words).map(box).join(h(1.3em, weak: true) + sym.zws))
    }))
  }
}

#let height-of(body) = measure(block(width: room, body)).height
#let opens-gaps(parts, part) = part.heading != none and parts.all(other => other.heading == none)

#context {
  let (pages, used) = (((),), 0pt)
  for part in parts {
    let height(others) = height-of({ if opens-gaps(others, part) { part.heading }; part.body })
    let fits = height-of(draw-top(pages.last() + (part,))) + used + height(pages.last()) <= page-height - margin - foot
    if pages.last().len() > 0 and not fits {
      if data.first_page_only { break }
      pages.push(())
      used = 0pt
    }
    used += height(pages.last())
    pages.last().push(part)
  }
  for parts in pages {
    pagebreak(weak: true)
    draw-top(parts)
    for (place, part) in parts.enumerate() {
      if opens-gaps(parts.slice(0, place), part) { part.heading }
      part.body
    }
  }
}

#if not data.first_page_only {
  pagebreak()
  block(below: 3mm, text(18pt, strong(labels.answers)))
  block(below: 6mm, text(muted, written(sheet.title)))
  let answer(exercise) = {
    let words = exercise.rows.map(row => if row.listed { strong(row.word) } else { row.word })
    (strong[#exercise.number.], words.join(if exercise.is_ladder { " → " } else { ", " }))
  }
  set text(10.5pt)
  grid(columns: 2, column-gutter: 3mm, row-gutter: 3.6mm, align: (right, left), ..sheet.exercises.map(answer).flatten())
}

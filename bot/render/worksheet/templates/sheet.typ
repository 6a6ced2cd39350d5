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

#let most-rows-fitted = 60 // A longer sheet takes several pages anyway, so no smaller boxes are tried.

#let letters-in(ladder) = calc.max(..ladder.rows.map(row => row.boxes.len()))
#let article-width(rows) = if rows.any(row => row.article != "") { 2.1 * type-size } else { 0pt }

// Every box on the sheet has one size. It is the first of these that gives the fewest pages, or less if a word is long.
#let widest-side = calc.min(
  room,
  ..ladders.map(each => (room - narrowest-clue - article-width(each.rows) - 7mm) / letters-in(each) - box-gap),
)
#let sides = if sheet.for_beginners { (9.5mm, 8.7mm, 8mm) } else { (8mm, 7.4mm, 6.8mm) }
#let boxes-width(count, side) = count * (side + box-gap) - box-gap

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
#let long-word = regex("[\p{Latin}\p{Greek}\p{Cyrillic}\d_]{20,}")
#let from-the-right = regex("^\P{L}*[\p{Arabic}\p{Hebrew}]")
#let written(words) = text(
  dir: if words.contains(from-the-right) { rtl } else { ltr },
  words.replace(long-word, long => long.text.clusters().join(sym.zws)),
)

#let cross(size) = circle(radius: size / 2, fill: white, stroke: 0.25mm, inset: 0pt, {
  for angle in (45deg, 135deg) {
    place(center + horizon, rotate(angle, line(length: 0.62 * size, stroke: 0.35mm)))
  }
})

#let square(each, size) = box(
  width: size,
  height: size,
  radius: 0.13 * size,
  fill: if each.shaded { shade } else { white },
  stroke: if each.shaded { 0.5mm } else { 0.25mm },
  {
    if each.given { place(center + horizon, dy: -0.02 * size, text(0.66 * size, each.letter)) }
    if each.dropped { place(bottom + right, dx: 0.3mm, dy: 0.4mm, cross(calc.max(0.32 * size, 2.7mm))) }
  },
)

#let clue-of(row) = {
  if row.clue != "" { block(written(row.clue)) }
  if row.hint != "" { block(above: 0.45em, text(muted, size: if row.clue == "" { 1em } else { 0.85em }, row.hint)) }
}

#let ladder-width(ladder, side) = article-width(ladder.rows) + boxes-width(letters-in(ladder), side) + 2 * rail-gap

// Clues in a narrow column take two lines, so a thin rule shows where each one ends.
#let draw-ladder(ladder, side, is-ruled) = {
  let shuffled = ladder.shuffled_clues.len() > 0
  let start = strong[#ladder.number. #labels.start]
  let rung(row) = {
    place(horizon, line(length: 100%, stroke: rail))
    pad(x: rail-gap, y: 0.55mm, stack(dir: ltr, spacing: box-gap, ..row.boxes.map(each => square(each, side))))
  }
  let beside(number, row) = if number == 0 { start } else if not shuffled { clue-of(row) } else if number == 1 {
    let clues = list(spacing: 0.8em, ..ladder.shuffled_clues.map(written))
    grid.cell(rowspan: ladder.rows.len() - 1, clues)
  } else { () }
  grid(
    columns: (article-width(ladder.rows), boxes-width(letters-in(ladder), side) + 2 * rail-gap, 1fr),
    align: (right + horizon, left + horizon, left + horizon),
    inset: ((right: 1.2mm), 0pt, (left: 3mm, y: if is-ruled { 1.3mm } else { 0.9mm })),
    stroke: (x, y) => if x == 1 { (x: rail) } else if x == 2 and y > 0 and is-ruled { (top: 0.15mm + luma(170)) },
    ..ladder.rows.enumerate().map(((number, row)) => (row.article, rung(row), beside(number, row))).flatten(),
  )
}

// Two ladders side by side share the room that their boxes leave equally between their clues.
#let draw-band(band, side) = {
  let widths = band.map(each => ladder-width(each, side))
  let for-clues = (room - widths.sum() - (band.len() - 1) * gutter) / band.len()
  let ladders = band.map(each => draw-ladder(each, side, band.len() > 1))
  pad(top: between, grid(columns: widths.map(width => width + for-clues), column-gutter: gutter, ..ladders))
}

#let draw-gaps(row, articles, width, side) = {
  let boxes = if boxes-width(row.boxes.len(), side) <= width {
    stack(dir: ltr, spacing: box-gap, ..row.boxes.map(each => {
      if each.letter == " " { h(0.45 * side) } else { square(each, side) }
    }))
  } else {
    // A long phrase goes on in a second line. A paragraph is slower to set, so only such a phrase has one.
    par(leading: 1mm, row.boxes.map(each => if each.letter == " " { h(0.45 * side, weak: true) + sym.zws } else {
      box(inset: (right: box-gap), square(each, side))
    }).join())
  }
  grid(
    columns: (articles, width, 1fr),
    align: (right + horizon, left + horizon, left + horizon),
    inset: ((right: 1.2mm), 0pt, (left: 3mm)),
    row.article, boxes, clue-of(row),
  )
}

// A part is the least that stays together on a page: a ladder, two narrow ladders side by side, or a word with gaps.
#let parts-of(side, in-pairs) = {
  let banked(rows) = if sheet.bank == () { () } else { rows.filter(row => not row.given).map(row => row.word) }
  let fit(..pair) = pair.pos().map(each => ladder-width(each, side) + 3mm + narrowest-clue).sum() + gutter <= room
  let bands = ()
  for ladder in ladders {
    if in-pairs and bands.len() > 0 and bands.last().len() == 1 and fit(bands.last().first(), ladder) {
      bands.last().push(ladder)
    } else { bands.push((ladder,)) }
  }
  bands.map(band => (body: draw-band(band, side), words: band.map(each => banked(each.rows)).flatten(), heading: none))
  for exercise in sheet.exercises.filter(each => not each.is_ladder) {
    let articles = article-width(exercise.rows)
    let width = calc.min(boxes-width(letters-in(exercise), side) + 1mm, room - articles - 1.3 * narrowest-clue)
    let heading = pad(top: between + 1mm, bottom: 1mm, strong[#exercise.number. #exercise.heading])
    exercise.rows.map(row => (
      body: pad(top: 1.8mm, draw-gaps(row, articles, width, side)),
      words: banked((row,)),
      heading: heading,
    ))
  }
}

// Pages get handed out one at a time, so each has the name line, the instructions and a bank of its own words.
#let draw-top(has-ladders, words) = {
  let blank(label) = [#label #box(width: 1fr, line(length: 100%, stroke: 0.25mm))]
  let key(words, ..marks) = if words != "" {
    let sample = square((given: false, shaded: false, dropped: false) + marks.named(), 4.6mm)
    block(above: 1.6mm, grid(columns: 2, column-gutter: 2mm, align: horizon, sample, words))
  }
  block(below: 5.5mm, text(18pt, strong(written(sheet.title))))
  block(below: 4mm, grid(columns: (3fr, 2fr), column-gutter: gutter, blank(labels.name), blank(labels.date)))
  set text(calc.min(type-size, 11.5pt))
  block(below: 2.2mm, sheet.instruction)
  if has-ladders {
    key(sheet.shading_key, shaded: true)
    key(sheet.dropping_key, dropped: true)
  }
  if words.len() > 0 {
    pad(top: 4.5mm, block(width: 100%, stroke: 0.3mm, radius: 2.5mm, inset: (x: 4mm, top: 3.8mm, bottom: 3mm), {
      place(dx: -1mm, dy: -5mm, box(fill: white, inset: (x: 1mm), text(9pt, strong(labels.bank))))
      set text(type-size)
      par(leading: 0.8em, sheet.bank.filter(word => word in words).map(box).join(h(1.3em, weak: true) + sym.zws))
    }))
  }
}

#let height-of(body) = measure(block(width: room, body)).height

#let paginate(parts, most-pages) = {
  let empty = (bodies: (), height: 0pt, words: (), has-ladders: false, has-gaps: false)
  let adding(page, part) = {
    let is-ladder = part.heading == none
    let bodies = if is-ladder or page.has-gaps { (part.body,) } else { (part.heading, part.body) }
    (
      bodies: page.bodies + bodies,
      height: page.height + bodies.map(height-of).sum(),
      words: page.words + part.words,
      has-ladders: page.has-ladders or is-ladder,
      has-gaps: not is-ladder,
    )
  }
  let pages = (empty,)
  for part in parts {
    let page = adding(pages.last(), part)
    let fits = height-of(draw-top(page.has-ladders, page.words)) + page.height <= page-height - margin - foot
    if fits or pages.last().bodies == () { pages.last() = page } else if pages.len() == most-pages { break } else {
      pages.push(adding(empty, part))
    }
  }
  pages
}

#context {
  let is-short = sheet.exercises.map(each => each.rows.len()).sum(default: 0) <= most-rows-fitted
  // A short sheet has one ladder below another, unless pairs save a page.
  let pairings = if is-short { (false, true) } else { (not sheet.for_beginners,) }
  let ways = pairings.map(in-pairs => sides.map(side => (calc.min(side, widest-side), in-pairs))).sum()
  let pages = paginate(parts-of(..ways.first()), if data.first_page_only and not is-short { 1 })
  for way in if is-short { ways.slice(1) } else { () } {
    if pages.len() == 1 { break }
    let tighter = paginate(parts-of(..way), none)
    if tighter.len() < pages.len() { pages = tighter }
  }
  for page in if data.first_page_only { pages.slice(0, 1) } else { pages } {
    pagebreak(weak: true)
    draw-top(page.has-ladders, page.words)
    page.bodies.join()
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

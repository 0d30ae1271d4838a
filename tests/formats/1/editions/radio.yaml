format: 1
name: Radio
categories:
  - {name: artist, exclusive: true}
  - {name: title, exclusive: true}
  - {name: decade, fact: year}
  - {name: country}
cards:
  - {category: artist, copies: 2}
  - {category: title}
  - {category: decade, values: [1990..1999], label: Nineties, copies: 3}
  - {category: country, values: [Norway, Sweden]}
actions:
  - {name: Take Two, effect: chosen-draws, cards: 2, copies: 4}
  - {name: Round of Cards, effect: others-draw}
  - {name: Trade, effect: swap}

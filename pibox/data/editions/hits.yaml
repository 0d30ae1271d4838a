# Seven categories for pop music of any time and place.
format: 1
name: hits
categories:
  - {name: artist, exclusive: true}
  - {name: title, exclusive: true}
  - {name: decade, fact: year, note: By the first release.}
  - {name: line-up, note: Guests do not count.}
  - {name: vocals, note: "Who sings the lead, guests too. Both can be right."}
  - {name: genre, note: A song can have two.}
  - {name: country, note: Where the act is from. It can have several.}
cards:
  - {category: artist, copies: 9}
  - {category: title, copies: 9}
  - {category: decade, values: ..1969, label: 1960s or before, copies: 3}
  - {category: decade, values: 1970..1979, label: 1970s, copies: 3}
  - {category: decade, values: 1980..1989, label: 1980s, copies: 3}
  - {category: decade, values: 1990..1999, label: 1990s, copies: 3}
  - {category: decade, values: 2000..2009, label: 2000s, copies: 4}
  - {category: decade, values: 2010.., label: 2010 or later, copies: 4}
  - {category: line-up, values: Soloist, copies: 6}
  - {category: line-up, values: Group, copies: 6}
  - {category: line-up, values: Duo, copies: 2}
  - {category: vocals, values: Female, copies: 7}
  - {category: vocals, values: Male, copies: 6}
  - {category: genre, values: Pop, copies: 4}
  - {category: genre, values: Rock, copies: 5}
  - {category: genre, values: Dance, label: Dance or disco, copies: 4}
  - {category: genre, values: [Soul, Hip hop], label: "Soul, R&B or hip hop", copies: 4}
  - {category: genre, values: [Folk, Country, Latin, Reggae], label: "Folk, country, Latin or reggae", copies: 2}
  - {category: country, values: USA, copies: 6}
  - {category: country, values: [UK, Ireland], copies: 5}
  - category: country
    values: [Belgium, Denmark, France, Germany, Italy, Netherlands, Norway, Spain, Sweden]
    label: Mainland Europe
    copies: 3
  - {category: country, values: [Canada, Australia, New Zealand], label: "Canada, Australia or New Zealand", copies: 2}
actions:
  - {name: Draw One, effect: chosen-draws, copies: 4}
  - {name: All Draw, effect: others-draw, copies: 2}
  - {name: Swap, effect: swap, copies: 2}

# For any deck: it needs only a song's artist, title and year.
format: 1
name: basic
categories:
  - {name: artist, exclusive: true}
  - {name: title, exclusive: true}
  - {name: year}
  - {name: title words, note: Words in brackets do not count.}
  - {name: title letter, note: "Its first letter, brackets aside. “The” can be skipped."}
  - {name: artist letter, note: The name’s first letter. “The” can be skipped.}
cards:
  - {category: artist, copies: 11}
  - {category: title, copies: 11}
  - {category: year, values: ..1969, copies: 2}
  - {category: year, values: 1970..1979, copies: 2}
  - {category: year, values: 1980..1989, copies: 3}
  - {category: year, values: 1990..1999, copies: 3}
  - {category: year, values: 2000..2009, copies: 3}
  - {category: year, values: 2010..2019, copies: 3}
  - {category: year, values: 2020.., copies: 2}
  - {category: year, values: ..1984, copies: 3}
  - {category: year, values: 1985..2004, copies: 3}
  - {category: year, values: 2005.., copies: 4}
  - {category: title words, values: 1, label: One word, copies: 5}
  - {category: title words, values: 2, label: Two words, copies: 5}
  - {category: title words, values: 3, label: Three words, copies: 4}
  - {category: title words, values: 4.., label: Four words or more, copies: 4}
  - {category: title letter, values: [A, B, C, D, E], label: A to E, copies: 4}
  - {category: title letter, values: [F, G, H, I, J, K], label: F to K, copies: 4}
  - {category: title letter, values: [L, M, N, O, P, Q, R], label: L to R, copies: 4}
  - {category: title letter, values: [S, T, U, V, W, X, Y, Z], label: S to Z, copies: 4}
  - {category: artist letter, values: [A, B, C, D], label: A to D, copies: 4}
  - {category: artist letter, values: [E, F, G, H, I, J, K], label: E to K, copies: 4}
  - {category: artist letter, values: [L, M, N, O, P, Q, R], label: L to R, copies: 4}
  - {category: artist letter, values: [S, T, U, V, W, X, Y, Z], label: S to Z, copies: 4}
actions:
  - {name: Draw One, effect: chosen-draws, copies: 4}
  - {name: All Draw, effect: others-draw, copies: 2}
  - {name: Swap, effect: swap, copies: 2}

# The seven categories of the K-pop edition.
format: 1
name: kpop
categories:
  - {name: artist, exclusive: true}
  - {name: title, exclusive: true}
  - {name: artist type}
  - {name: members, note: At the release. A soloist is 1.}
  - name: generation
    note: By the act’s debut. A soloist or sub-unit takes its group’s.
    meanings:
      - {value: 1, means: debut up to 2002}
      - {value: 2, means: debut 2003–2011}
      - {value: 3, means: debut 2012–2017}
      - {value: 4, means: debut 2018–2022}
      - {value: 5, means: debut from 2023}
  - {name: agency, note: At the release.}
  - {name: release year, fact: year}
cards:
  - {category: artist, copies: 9}
  - {category: title, copies: 9}
  - {category: artist type, values: Girl group, copies: 7}
  - {category: artist type, values: Boy group, copies: 7}
  - {category: artist type, values: [Female soloist, Male soloist, Co-ed group], label: Soloist or co-ed, copies: 4}
  - {category: members, values: 1..3, copies: 3}
  - {category: members, values: 4, copies: 4}
  - {category: members, values: 5, copies: 4}
  - {category: members, values: 6..7, copies: 4}
  - {category: members, values: 8.., copies: 4}
  - {category: generation, values: [1, 2], copies: 5}
  - {category: generation, values: 3, copies: 6}
  - {category: generation, values: [4, 5], copies: 6}
  - {category: agency, values: SM, copies: 4}
  - {category: agency, values: JYP, copies: 4}
  - {category: agency, values: YG, copies: 4}
  - {category: agency, values: [HYBE, Big Hit], label: HYBE or Big Hit, copies: 4}
  - {category: release year, values: ..2011, copies: 4}
  - {category: release year, values: 2012..2017, copies: 4}
  - {category: release year, values: 2018..2020, copies: 4}
  - {category: release year, values: 2021.., copies: 4}
actions:
  - {name: Draw One, effect: chosen-draws, copies: 4}
  - {name: All Draw, effect: others-draw, copies: 2}
  - {name: Swap, effect: swap, copies: 2}

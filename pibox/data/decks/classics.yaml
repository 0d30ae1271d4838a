# Public-domain melodies; docs/decks.md has the notation, and docs/built-in-decks.md the facts.
# Printed cards outlive releases: never change a `card:`, even with its title.
format: 1
name: classics
edition: classics
labels: model-labelled
songs:
  - title: Ode to Joy
    artist: Ludwig van Beethoven
    year: 1824
    card: PB1SYPP25L4MN7
    facts: {era: Classical, country: Germany, form: Symphony, mode: Major}
    tune:
      sound: strings
      tempo: 132
      notes: >
        F#5:1 F#5 G5 A5 | A5 G5 F#5 E5 | D5 D5 E5 F#5 | F#5:1.5 E5:.5 E5:2 | F#5:1 F#5 G5 A5 |
        A5 G5 F#5 E5 | D5 D5 E5 F#5 | E5:1.5 D5:.5 D5:2 | E5:1 E5 F#5 D5 | E5 F#5:.5 G5 F#5:1 D5 |
        E5 F#5:.5 G5 F#5:1 E5 | D5 E5 A4:2 | F#5:1 F#5 G5 A5 | A5 G5 F#5 E5 | D5 D5 E5 F#5 |
        E5:1.5 D5:.5 D5:2
      chords: >
        D | A7 | D | D A | D | A7 | D | A D | A D | A D | A F#7 | Bm E7 A ~ | D | A7 | D | A D

  - title: Für Elise
    artist: Ludwig van Beethoven
    year: 1810
    card: PB1SPIMPQ4HNUS
    facts: {era: Classical, country: Germany, form: Keyboard, mode: Minor}
    tune:
      sound: piano
      tempo: 138
      notes: >
        E5:.5 D#5 | E5 D#5 E5 B4 D5 C5 | A4:1 R:.5 C4 E4 A4 | B4:1 R:.5 E4 G#4 B4 |
        C5:1 R:.5 E4 E5 D#5 | E5 D#5 E5 B4 D5 C5 | A4:1 R:.5 C4 E4 A4 | B4:1 R:.5 E4 C5 B4 | A4:2
      chords: R | R | Am | E | Am | R | Am | E | Am

  - title: Eine kleine Nachtmusik
    artist: Wolfgang Amadeus Mozart
    year: 1787
    card: PB1SFZ53NLCG26
    facts: {era: Classical, country: Austria, form: Orchestral, mode: Major}
    tune:
      sound: strings
      tempo: 132
      notes: >
        G5 R:.5 D5 G5:1 R:.5 D5 | G5 D5 G5 B5 D6:1 R | C6 R:.5 A5 C6:1 R:.5 A5 |
        C6 A5 F#5 A5 D5:1 R | G5:.5 R G5:1.5 B5:.5 A5 G5 | G5 F#5 F#5:1.5 A5:.5 C6 F#5 |
        A5 G5 G5:1.5 B5:.5 A5 G5 | G5 F#5 F#5:1.5 A5:.5 C6 F#5 |
        G5 G5 F#5 E5:.25 F#5 G5:.5 G5 A5 G5:.25 A5 | B5:.5 B5 C6 B5:.25 C6 D6:1 R
      chords: G | G | D7 | D7 | G | D7 | G | D7 | G D7 G D7 | G D7 G R

  - title: Symphony No. 5
    artist: Ludwig van Beethoven
    year: 1808
    card: PB1SJOJ5HRBD6S
    facts: {era: Classical, country: Germany, form: Symphony, mode: Minor}
    tune:
      sound: strings
      tempo: 184
      notes: >
        G4:.5 G4 G4 | Eb4:2 | ~ | R:.5 F4 F4 F4 | D4:2 | ~ | ~ | R:.5 G4 G4 G4 | Eb4 Ab4 Ab4 Ab4 |
        G4 Eb5 Eb5 Eb5 | C5:2 | ~:.5 G4 G4 G4 | D4 Ab4 Ab4 Ab4 | G4 F5 F5 F5 | D5:2 |
        ~:.5 G5 G5 F5 | Eb5:2 | D5:.5 G5 G5 F5 | Eb5:2 | D5:.5 G5 G5 F5 | Eb5:1 R | C5 R | G5:2 |
        ~ | R
      chords: >
        R | R | R | R | R | R | R | R | Cm | Cm | Cm | Cm | G7 | G7 | G7 | G7 | Cm | G7 | Cm | G7 |
        Cm R | Ab7 R | G | R | R

  - title: The Blue Danube
    artist: Johann Strauss II
    year: 1867
    card: PB1SGZP24RYONC
    facts: {era: Romantic, country: Austria, form: [Dance, Orchestral], mode: Major}
    tune:
      sound: strings
      tempo: 174
      notes: >
        D4 | D4 F#4 A4 | A4:2 A5:1 | A5 R F#5 | F#5 R D4 | D4 F#4 A4 | A4:2 A5:1 | A5 R G5 |
        G5 R C#4 | C#4 E4 B4 | B4:2 B5:1 | B5 R G5 | G5 R C#4 | C#4 E4 B4 | B4:2 B5:1 | B5 R F#5 |
        F#5 R D4 | D4 F#4 A4 | D5:2 D6:1 | D6 R A5 | A5 R D4 | D4 F#4 A4 | D5:2 D6:1 | D6 R B5 |
        B5 R E4 | E4 G4 B4 | B4:3 | ~:1 G#4 A4 | F#5:3 | ~:1 D5 F#4 | F#4:2 E4:1 | B4:2 A4:1 | D4:2
      chords: >
        R | R | D | D | D | D | A7 | A7 | A7 | A7 | A7 | A7 | A7 | A7 | D | D | D | D | D | D | D |
        D | Em7 | Em7 | Em7 | Em7 | A7 | A7 | D | D | Gmaj7 | A7 | D

  - title: Spring (The Four Seasons)
    artist: Antonio Vivaldi
    year: 1725
    card: PB1SMF7NPD35IQ
    facts: {era: Baroque, country: Italy, form: Orchestral, mode: Major}
    tune:
      sound: strings
      tempo: 104
      notes: >
        E5:.5 | G#5 G#5 G#5 F#5:.25 E5 B5:1.5 B5:.25 A5 |
        G#5:.5 G#5 G#5 F#5:.25 E5 B5:1.5 B5:.25 A5 | G#5:.5 A5:.25 B5 A5:.5 G#5 F#5 D#5 B4 E5 |
        G#5 G#5 G#5 F#5:.25 E5 B5:1.5 B5:.25 A5 | G#5:.5 G#5 G#5 F#5:.25 E5 B5:1.5 B5:.25 A5 |
        G#5:.5 A5:.25 B5 A5:.5 G#5 F#5:1 R:.5 E5 | B5 A5:.25 G#5 A5:.5 B5 C#6 B5:1 E5:.5 |
        B5 A5:.25 G#5 A5:.5 B5 C#6 B5:1 E5:.5 | C#6 B5:1 A5:.5 G#5 F#5:.25 E5 F#5:1 | E5:2
      chords: R | E | E | E A B ~ | E | E | E A B ~ | E | E | A ~ E B | E

  - title: In the Hall of the Mountain King
    artist: Edvard Grieg
    year: 1875
    card: PB1S742BR662XP
    facts: {era: Romantic, country: Norway, form: Orchestral, mode: Minor}
    tune:
      sound: piano
      tempo: 138
      notes: >
        B4:.5 C#5 D5 E5 F#5 D5 F#5:1 | E#5:.5 C#5 E#5:1 E5:.5 C5 E5:1 |
        B4:.5 C#5 D5 E5 F#5 D5 F#5 B5 | A5 F#5 D5 F#5 A5:2 | B4:.5 C#5 D5 E5 F#5 D5 F#5:1 |
        E#5:.5 C#5 E#5:1 E5:.5 C5 E5:1 | B4:.5 C#5 D5 E5 F#5 D5 F#5 B5 | A5 F#5 D5 F#5 A5:2 |
        F#5:.5 G#5 A#5 B5 C#6 A#5 C#6:1 | D6:.5 A#5 D6:1 C#6:.5 A#5 C#6:1 |
        F#5:.5 G#5 A#5 B5 C#6 A#5 C#6:1 | D6:.5 A#5 D6:1 C#6:2
      chords: Bm | C# C | Bm | D | Bm | C# C | Bm | D | F# | R F# | F# | R F#

  - title: William Tell Overture
    artist: Gioachino Rossini
    year: 1829
    card: PB1SIPTCU7ME6F
    facts: {era: Romantic, country: Italy, form: [Opera, Orchestral], mode: Major}
    tune:
      sound: brass
      tempo: 144
      notes: >
        B4:.25 B4 | B4:.5 B4:.25 B4 B4:.5 B4:.25 B4 | E5:.5 F#5 G#5 B4:.25 B4 |
        B4:.5 B4:.25 B4 E5:.5 G#5:.25 G#5 | F#5:.5 D#5 B4 B4:.25 B4 |
        B4:.5 B4:.25 B4 B4:.5 B4:.25 B4 | E5:.5 F#5 G#5 E5:.25 G#5 | B5:1.25 A5:.25 G#5 F#5 |
        E5:.5 G#5 E5
      chords: R | E | E | E | B7 | E | E | B7 | E

  - title: The Entertainer
    artist: Scott Joplin
    year: 1902
    card: PB1SEQOZO3SDFR
    facts: {era: Modern, country: United States, form: Keyboard, mode: Major}
    tune:
      sound: piano
      tempo: 78
      notes: >
        D4:.25 D#4 | E4 C5:.5 E4:.25 C5:.5 E4:.25 C5 | ~:1.25 C5:.25 D5 D#5 |
        E5 C5 D5 E5:.5 B4:.25 D5:.5 | C5:1.5 D4:.25 D#4 | E4 C5:.5 E4:.25 C5:.5 E4:.25 C5 |
        ~:1.5 A4:.25 G4 | F#4 A4 C5 E5:.5 D5:.25 C5 A4 | D5:1.5 D4:.25 D#4 |
        E4 C5:.5 E4:.25 C5:.5 E4:.25 C5 | ~:1.25 C5:.25 D5 D#5 | E5 C5 D5 E5:.5 B4:.25 D5:.5 |
        C5:1.5 C5:.25 D5 | E5 C5 D5 E5:.5 C5:.25 D5 C5 | E5 C5 D5 E5:.5 C5:.25 D5 C5 |
        E5 C5 D5 E5:.5 B4:.25 D5:.5 | C5:1.5
      chords: >
        R | C C7 | F C | C G7 | C | C C7 | F C | D7 | G | C C7 | F C | C G7 | C | C C7 | F Fm |
        C G7 | C

  - title: Swan Lake
    artist: Pyotr Ilyich Tchaikovsky
    year: 1876
    card: PB1SPTUJJJIRQK
    facts: {era: Romantic, country: Russia, form: Ballet, mode: Minor}
    tune:
      sound: flute
      tempo: 84
      notes: >
        F#5:2 B4:.5 C#5 D5 E5 | F#5:1.5 D5:.5 F#5:1.5 D5:.5 | F#5:1.5 B4:.5 D5 B4 G4 D5 |
        B4:2.5 E5:.5 D5 C#5 | F#5:2 B4:.5 C#5 D5 E5 | F#5:1.5 D5:.5 F#5:1.5 D5:.5 |
        F#5:1.5 B4:.5 D5 B4 G4 D5 | B4:4
      chords: Bm Em | Bm | Bm G | Bm | Bm Em | Bm | Bm G | Bm

  - title: Can-Can
    artist: Jacques Offenbach
    year: 1858
    card: PB1SE4MZQMQMJ4
    facts: {era: Romantic, country: [France, Germany], form: [Opera, Dance], mode: Major}
    tune:
      sound: brass
      tempo: 160
      notes: >
        C5:2 | D5:.5 F5 E5 D5 | G5:1 G5 | G5:.5 A5 E5 F5 | D5:1 D5 | D5:.5 F5 E5 D5 | C5 C6 B5 A5 |
        G5 F5 E5 D5 | C5:2 | D5:.5 F5 E5 D5 | G5:1 G5 | G5:.5 A5 E5 F5 | D5:1 D5 | D5:.5 F5 E5 D5 |
        C5 G5 D5 E5 | C5:1 R
      chords: C | G7 | C | C | G7 | G7 | C | G7 | C | G7 | C | C | G7 | G7 | C G7 | C

  - title: Rondo alla Turca
    artist: Wolfgang Amadeus Mozart
    year: 1783
    card: PB1SZBVWF56AZS
    facts: {era: Classical, country: Austria, form: [Keyboard, March], mode: Minor}
    tune:
      sound: piano
      tempo: 120
      notes: >
        B4:.25 A4 G#4 A4 | C5:.5 R D5:.25 C5 B4 C5 | E5:.5 R F5:.25 E5 D#5 E5 |
        B5 A5 G#5 A5 B5 A5 G#5 A5 | C6:1 A5:.5 C6 | B5 A5 G5 A5 | B5 A5 G5 A5 | B5 A5 G5 F#5 | E5:1
      chords: R | Am | Am | Am | Am | Em | Em | Em B7 | Em

  - title: Canon in D
    artist: Johann Pachelbel
    year: 1680  # about
    card: PB1SCOVQIVMYQ6
    facts: {era: Baroque, country: Germany, form: Orchestral, mode: Major}
    tune:
      sound: strings
      tempo: 56
      notes: >
        F#5 E5 D5 C#5 | B4 A4 B4 C#5 | D5:.5 F#5 A5 G5 F#5 D5 F#5 E5 | D5 B4 D5 A5 G5 B5 A5 G5 |
        A5 F#5:.25 G5 A5:.5 F#5:.25 G5 A5 A4 B4 C#5 D5 E5 F#5 G5 |
        F#5:.5 D5:.25 E5 F#5:.5 F#4:.25 G4 A4 B4 A4 G4 A4 F#4 G4 A4 |
        G4:.5 B4:.25 A4 G4:.5 F#4:.25 E4 F#4 E4 D4 E4 F#4 G4 A4 B4 |
        G4:.5 B4:.25 A4 B4:.5 C#5:.25 D5 A4 B4 C#5 D5 E5 F#5 G5 A5
      chords: D A Bm F#m | G D G A | D A Bm F#m | G D G A | D A | Bm F#m | G D | G A

  - title: Bridal Chorus
    artist: Richard Wagner
    year: 1850
    card: PB1SXTFPEMKITN
    facts: {era: Romantic, country: Germany, form: [Opera, March], mode: Major}
    tune:
      sound: organ
      tempo: 76
      notes: >
        F4:1 Bb4:.75 Bb4:.25 | Bb4:2 | F4:1 C5:.75 A4:.25 | Bb4:2 | F4:1 Bb4:.75 Eb5:.25 |
        Eb5:1 D5:.75 C5:.25 | Bb4:1 A4:.75 Bb4:.25 | C5:2 | F4:1 Bb4:.75 Bb4:.25 | Bb4:2 |
        F4:1 C5:.75 A4:.25 | Bb4:2 | F4:1 Bb4:.75 D5:.25 | F5:1 D5:.75 Bb4:.25 |
        G4:1 C5:.75 D5:.25 | Bb4:2
      chords: Bb | Bb | F7 | Bb | Bb | Cm | Bb | F | Bb | Bb | F7 | Bb | Bb | Bb | Eb F7 | Bb

  - title: Wedding March
    artist: Felix Mendelssohn
    year: 1842
    card: PB1SXHDKX4I7EM
    facts: {era: Romantic, country: Germany, form: [March, Orchestral], mode: Major}
    tune:
      sound: organ
      tempo: 132
      notes: >
        C6:2 B5:1.5 F#5:.5 | A5:1 G5 F5 D5 | C5:2 D5:1 G4:.75 D5:.25 | E5:2 R:.5 C5 E5 G5 |
        C6:2 B5:1.5 F#5:.5 | A5:1 G5 F5 D5 | C5:2 E5:1 D5:.75 E5:.25 | D5:2 C5:1 R
      chords: F#dim B7 | Em Dm | C G7 | C | F#dim B7 | Em Dm | C | G7 C

  - title: Lullaby
    artist: Johannes Brahms
    year: 1868
    card: PB1SBO2GOOW3BI
    facts: {era: Romantic, country: Germany, form: Song, mode: Major}
    tune:
      sound: bells
      tempo: 92
      notes: >
        E5:.5 E5 | G5:1.5 E5:.5 E5:1 | G5:2 E5:.5 G5 | C6:1 B5:1.5 A5:.5 | A5:1 G5 D5:.5 E5 |
        F5:1 D5 D5:.5 E5 | F5:2 D5:.5 F5 | B5 A5 G5:1 B5 | C6:2 C5:.5 C5 | C6:2 A5:.5 F5 |
        G5:2 E5:.5 C5 | F5:1 G5 A5 | G5:2 C5:.5 C5 | C6:2 A5:.5 F5 | G5:2 E5:.5 C5 | F5:1 E5 D5 |
        C5:2
      chords: R | C | C | C | G7 | G7 | G7 | G7 | C | F | C | G7 | C | F | C | F C G7 | C

  - title: Toreador Song
    artist: Georges Bizet
    year: 1875
    card: PB1SZ7VP7QDOFH
    facts: {era: Romantic, country: France, form: [Opera, March], mode: Major}
    tune:
      sound: brass
      tempo: 108
      notes: >
        C5 D5:.75 C5:.25 A4:1 A4 | A4:.75 G4:.25 A4:.75 Bb4:.25 A4:1.5 R:.5 |
        Bb4:1 G4:.75 C5:.25 A4:1.5 R:.5 | F4:1 D4:.75 G4:.25 C4:1.5 R:.5 | G4:2.5 D5:.5 C5 Bb4 |
        A4 G4 A4 Bb4 A4:1.5 R:.5 | E4:1 A4 A4 G#4:.75 B4:.25 | E5:4
      chords: F | F | C7 F | F G7 C ~ | Gm | Dm | Am ~ ~ E | A

  - title: Dance of the Sugar Plum Fairy
    artist: Pyotr Ilyich Tchaikovsky
    year: 1892
    card: PB1SGNJAWSGWLL
    facts: {era: Romantic, country: Russia, form: [Ballet, Dance], mode: Minor}
    tune:
      sound: bells
      tempo: 58
      notes: >
        G6:.25 E6 G6:.5 F#6 | D#6 E6 D6:.25 D6 D6:.5 | C#6:.25 C#6 C#6:.5 C6:.25 C6 C6:.5 |
        B5:.25 E6 C6 E6 B5:.5 R | R G5:.25 E5 G5:.5 F#5 | C6 B5 G6:.25 G6 G6:.5 |
        F#6:.25 F#6 F#6:.5 E6:.25 E6 E6:.5 | D#6:.25 F#6 E6 F#6 D#6:.5 R
      chords: Em | B7 Em Ddim ~ | C#dim Cdim | Em | Em | Am Em Em ~ | F#7 C7 | B

  - title: Jingle Bells
    artist: James Lord Pierpont
    year: 1857
    card: PB1SBBAQIFBZGW
    facts: {era: Romantic, country: United States, form: Song, mode: Major}
    tune:
      sound: bells
      tempo: 200
      notes: >
        E5:1 E5 E5:2 | E5:1 E5 E5:2 | E5:1 G5 C5:1.5 D5:.5 | E5:4 | F5:1 F5 F5:1.5 F5:.5 |
        F5:1 E5 E5 E5:.5 E5 | E5:1 D5 D5 E5 | D5:2 G5 | E5:1 E5 E5:2 | E5:1 E5 E5:2 |
        E5:1 G5 C5:1.5 D5:.5 | E5:4 | F5:1 F5 F5:1.5 F5:.5 | F5:1 E5 E5 E5:.5 E5 | G5:1 G5 F5 D5 |
        C5:4
      chords: C | C | C | C | F | C | D7 | G7 | C | C | C | C | F | C | G7 | C

  - title: Silent Night
    artist: Franz Xaver Gruber
    year: 1818
    card: PB1S7MMPFNDHXK
    facts: {era: Classical, country: Austria, form: Song, mode: Major}
    tune:
      sound: flute
      tempo: 100
      notes: >
        G4:1.5 A4:.5 G4:1 | E4:3 | G4:1.5 A4:.5 G4:1 | E4:3 | D5:2 D5:1 | B4:3 | C5:2 C5:1 | G4:3 |
        A4:2 A4:1 | C5:1.5 B4:.5 A4:1 | G4:1.5 A4:.5 G4:1 | E4:3 | A4:2 A4:1 | C5:1.5 B4:.5 A4:1 |
        G4:1.5 A4:.5 G4:1 | E4:3 | D5:2 D5:1 | F5:1.5 D5:.5 B4:1 | C5:3 | E5 | C5:1 G4 E4 |
        G4:1.5 F4:.5 D4:1 | C4:3 | ~:2 R:1
      chords: >
        C | C | C | C | G7 | G7 | C | C | F | F | C | C | F | F | C | C | G7 | G7 | C | C | C |
        G7 | C | C

  - title: Toccata and Fugue in D minor
    artist: Johann Sebastian Bach
    year: 1704  # about
    card: PB1SPHXAL5QVNJ
    facts: {era: Baroque, country: Germany, form: Keyboard, mode: Minor}
    tune:
      sound: organ
      tempo: 72
      notes: >
        A5:.125 G5 A5:1.25 R:.25 G5:.125 F5 E5 D5 C#5:.5 D5:1.5 R:.75 |
        A4:.125 G4 A4:1.25 R:.25 E4:.375 F4 C#4 D4:1.375 R:.75 |
        A3:.125 G3 A3:1.25 R:.25 G3:.125 F3 E3 D3 C#3:.5 D3:1.5 R:.75

  - title: Ride of the Valkyries
    artist: Richard Wagner
    year: 1856
    card: PB1SF3CZCSQ2QW
    facts: {era: Romantic, country: Germany, form: [Opera, Orchestral], mode: Minor}
    tune:
      sound: brass
      tempo: 96
      notes: >
        F#4:1/3 | B4:.5 F#4:1/6 B4:1/3 D5:1 B4 | D5:.5 B4:1/6 D5:1/3 F#5:1 D5 |
        F#5:.5 D5:1/6 F#5:1/3 A5:1 A4 | D5:.5 A4:1/6 D5:1/3 F#5:5/3 A4:1/3 |
        D5:.5 B4:1/6 D5:1/3 F#5:1 D5 | F#5:.5 D5:1/6 F#5:1/3 A5:1 F#5 |
        A5:.5 F#5:1/6 A5:1/3 C#6:1 C#5 | F#5:.5 C#5:1/6 F#5:1/3 A#5:5/3
      chords: R | Bm | Bm | D | D | Bm | D | F#m | F#

  - title: Morning Mood
    artist: Edvard Grieg
    year: 1875
    card: PB1SGCJ4DTCBYM
    facts: {era: Romantic, country: Norway, form: Orchestral, mode: Major}
    tune:
      sound: flute
      tempo: 56
      notes: >
        B5:1/3 G#5 F#5 E5 F#5 G#5 | B5 G#5 F#5 E5 F#5:1/6 G#5 F#5 G#5 | B5:1/3 G#5 B5 C#6 G#5 C#6 |
        B5 G#5 F#5 E5:1 | B4:1/3 G#4 F#4 E4 F#4 G#4 | B4 G#4 F#4 E4 F#4:1/6 G#4 F#4 G#4 |
        B4:1/3 G#4 B4 C#5 G#4 C#5 | B4 G#4 F#4 E4:1
      chords: E | E | E C#m | E | E | E | E C#m | E

  - title: Symphony No. 40
    artist: Wolfgang Amadeus Mozart
    year: 1788
    card: PB1SYMV52O5RRD
    facts: {era: Classical, country: Austria, form: Symphony, mode: Minor}
    tune:
      sound: strings
      tempo: 208
      notes: >
        Eb5:.5 D5 | D5:1 Eb5:.5 D5 D5:1 Eb5:.5 D5 | D5:1 Bb5 R Bb5:.5 A5 |
        G5:1 G5:.5 F5 Eb5:1 Eb5:.5 D5 | C5:1 C5 R D5:.5 C5 | C5:1 D5:.5 C5 C5:1 D5:.5 C5 |
        C5:1 A5 R A5:.5 G5 | F#5:1 F#5:.5 Eb5 D5:1 D5:.5 C5 | Bb4:1 Bb4 R Bb5:.5 A5 |
        A5:1 C6 F#5 A5 | G5 D5 R Bb5:.5 A5 | A5:1 C6 F#5 A5 | G5 Bb5 A5:.5 G5 F5 Eb5 | D5:2
      chords: R | Gm | Gm | Gm | Adim | Adim | D7 | D7 | Gm | D7 | Gm | D7 | Gm | D

  - title: Hallelujah Chorus
    artist: George Frideric Handel
    year: 1741
    card: PB1SCIYBDIGHFH
    facts: {era: Baroque, country: [Germany, United Kingdom], form: Song, mode: Major}
    tune:
      sound: brass
      tempo: 104
      notes: >
        D5:1.5 A4:.5 B4 A4 R:1 | D5:1.5 A4:.5 B4 A4 R D5:.25 D5 |
        D5:.5 D5 R D5:.25 D5 D5:.5 D5 R D5 | C#5 D5:1 C#5:.5 D5:1 R | E5:1.5 A4:.5 F#5 E5 R:1 |
        E5:1.5 A4:.5 F#5 E5 R E5:.25 E5 | F#5:.5 E5 R E5:.25 E5 F#5:.5 E5 R E5 | F#5 E5 D5:1 C#5 R
      chords: D ~ G D | D ~ G D | G D G D | A7 ~ D ~ | A ~ D A | A ~ D A | D A D A | D E7 A ~

  - title: La donna è mobile
    artist: Giuseppe Verdi
    year: 1851
    card: PB1SXULBX7N65L
    facts: {era: Romantic, country: Italy, form: Opera, mode: Major}
    tune:
      sound: strings
      tempo: 138
      notes: >
        E5 E5 E5 | G5:.75 F5:.25 D5:2 | D5:1 D5 D5 | F5:.75 E5:.25 C5:2 | E5:1 D5 C5 |
        C5:.75 B4:.25 B4:2 | D5:1 C5 A4 | A4:.75 G4:.25 G4:2 | D5:.75 E5:.25 D5:1 D5 |
        G5:.5 R D5:2 | E5:.75 F5:.25 E5:1 E5 | A5:.5 R E5:2 | G5:.75 A5:.25 G5:1 G5 | A5:2 G5:1 |
        F5:1/3 G5 F5 E5:1 D5 | C5:2 R:1
      chords: C | G7 | G7 | C | C | G7 | G7 | C | D7 | G | E7 | Am | C7 | F | G7 | C

  - title: Habanera
    artist: Georges Bizet
    year: 1875
    card: PB1SM7UC2WHIDO
    facts: {era: Romantic, country: France, form: [Opera, Dance], mode: Minor}
    tune:
      sound: strings
      tempo: 66
      notes: >
        D6:.5 C#6 | C6:1/3 C6 C6 B5:.5 Bb5 | A5 A5:.25 A5 G#5:.5 G5 |
        F5:1/6 G5 F5 E5:.25 F5 G5:.5 F5 | E5 R D6 C#6 | C6:1/3 C6 C6 B5:.5 Bb5 |
        A5 A5:.25 A5 G5:.5 F5 | E5:1/6 F5 E5 D5:.25 E5 F5:.5 E5 | D5:1
      chords: R | Dm7 | Dm | Dm | Edim | Gm | A7 | A7 | Dm

  - title: Hungarian Dance No. 5
    artist: Johannes Brahms
    year: 1869
    card: PB1SVQDQHPLCTF
    facts: {era: Romantic, country: Germany, form: [Dance, Keyboard], mode: Minor}
    tune:
      sound: strings
      tempo: 126
      notes: >
        D5:1.5 G5:.5 | Bb5:1.5 G5:.5 | F#5:1.5 G5:.25 A5 | G5:2 | Eb5:1.5 F5:.25 G5 | D5:2 |
        C5:.25 Bb4 Bb4 A4 A4:.75 D5:.25 | G4:2 | D5:1.5 G5:.25 Bb5 | D6:1.5 Bb5:.5 |
        A5:1.5 Bb5:.25 C6 | Bb5:2 | Eb5:.25 F5 G5 Eb5 D5 Eb5 F5 D5 | C5 D5 Eb5 C5 Bb4 C5 D5 Bb4 |
        C5 Bb4 Bb4 A4 A4:.75 D5:.25 | G4:1 R
      chords: >
        Gm | Gm | D7 | Gm | Cm | Gm | D7 | Gm | Gm | Gm | D7 | Gm | Cm Bb | Adim Gm | D7 | Gm

  - title: Funeral March
    artist: Frédéric Chopin
    year: 1837
    card: PB1SATJXEZF4LL
    facts: {era: Romantic, country: [Poland, France], form: [Keyboard, March], mode: Minor}
    tune:
      sound: piano
      tempo: 58
      notes: >
        Bb4:1 Bb4:.75 Bb4:.25 Bb4:1 Db5:.75 C5:.25 | C5:.75 Bb4:.25 Bb4:.75 Bb4:.25 Bb4:2 |
        Db5:1 Db5:.75 Db5:.25 Db5:1 F5:.75 Eb5:.25 | Eb5:.75 Db5:.25 Db5:.75 Db5:.25 Db5:2
      chords: Bbm Gb Bbm Gb | Bbm Gb Bbm Gb | Bbm Gb Bbm Gb | Bbm Gb Bbm Gb

  - title: Pomp and Circumstance March No. 1
    artist: Edward Elgar
    year: 1901
    card: PB1SYW7LO4YZI5
    facts: {era: Romantic, country: United Kingdom, form: [March, Orchestral], mode: Major}
    tune:
      sound: brass
      tempo: 104
      notes: >
        G5:2 F#5:.5 G5 A5:1 | E5:2 D5 | C5 B4:.5 C5 D5:1 | A4:4 | B4:2 C#5:.5 D5:1 E5:.5 |
        A5:2 D5 | G5 G5:.5 F#5:1 E5:.5 | D5:4
      chords: G D7 | C G | C G | D | G A7 | D Bm | Em A7 | D

  - title: New World Symphony
    artist: Antonín Dvořák
    year: 1893
    card: PB1SONIP65TW7S
    facts: {era: Romantic, country: Czechia, form: Symphony, mode: Major}
    tune:
      sound: flute
      tempo: 52
      notes: >
        F5:.75 Ab5:.25 Ab5:1 F5:.75 Eb5:.25 Db5:1 | Eb5:.75 F5:.25 Ab5:.75 F5:.25 Eb5:2 |
        F5:.75 Ab5:.25 Ab5:1 F5:.75 Eb5:.25 Db5:1 | Eb5:.5 F5 Eb5:.75 Db5:.25 Db5:2 |
        Bb5:.75 Db6:.25 Db6:1 C6:.5 Ab5 Bb5:1 | Bb5:.5 Db6 C6 Ab5 Bb5:2 |
        Bb5:.75 Db6:.25 Db6:1 C6:.5 Ab5 Bb5:1 | Bb5:.5 Db6 C6 Ab5 Bb5:2
      chords: Db | Ab7 | Db | Ab7 Db | Gb | Gb | Gb | Gb

  - title: Nocturne in E-flat
    artist: Frédéric Chopin
    year: 1832
    card: PB1SCJO7CPGQHN
    facts: {era: Romantic, country: [Poland, France], form: Keyboard, mode: Major}
    tune:
      sound: piano
      tempo: 46
      notes: >
        Bb4:1/3 | G5:4/3 F5:1/3 G5 F5:1 Eb5:2/3 Bb4:1/3 |
        G5:2/3 C5:1/3 C6:2/3 G5:1/3 Bb5:1 Ab5:2/3 G5:1/3 | F5:1 G5:2/3 D5:1/3 Eb5:1 C5 |
        Bb4:1/3 D6 C6 Bb5:1/6 Ab5 G5 Ab5 C5 D5 Eb5:1
      chords: R | Eb Ddim Eb ~ | C7 ~ Edim Fm | Bb7 G7 Cm Adim | Bb7 ~ Eb

  - title: Jesu, Joy of Man's Desiring
    artist: Johann Sebastian Bach
    year: 1723
    card: PB1SOC4KGWOBXW
    facts: {era: Baroque, country: Germany, form: Song, mode: Major}
    tune:
      sound: organ
      tempo: 68
      notes: >
        G4:1/3 A4 B4 D5 C5 C5 E5 D5 | D5 G5 F#5 G5 D5 B4 G4 A4 B4 | C5 D5 E5 D5 C5 B4 A4 B4 G4 |
        F#4 G4 A4 D4 F#4 A4 C5 B4 A4 | B4 G4 A4 B4 D5 C5 C5 E5 D5 | D5 G5 F#5 G5 D5 B4 G4 A4 B4 |
        A4 D5 C5 B4 A4 G4 D4 G4 F#4 | G4:3
      chords: G | G Em ~ | Am G Am | D ~ D7 | G ~ C | G Em ~ | Am G D7 | G

  - title: Minuet in G
    artist: Christian Petzold
    year: 1725  # about
    card: PB1SI325POZK6U
    facts: {era: Baroque, country: Germany, form: [Keyboard, Dance], mode: Major}
    tune:
      sound: piano
      tempo: 126
      notes: >
        D5:1 G4:.5 A4 B4 C5 | D5:1 G4 G4 | E5 C5:.5 D5 E5 F#5 | G5:1 G4 G4 | C5 D5:.5 C5 B4 A4 |
        B4:1 C5:.5 B4 A4 G4 | F#4:1 G4:.5 A4 B4 G4 | B4:1 A4:2 | D5:1 G4:.5 A4 B4 C5 | D5:1 G4 G4 |
        E5 C5:.5 D5 E5 F#5 | G5:1 G4 G4 | C5 D5:.5 C5 B4 A4 | B4:1 C5:.5 B4 A4 G4 |
        A4:1 B4:.5 A4 G4 F#4 | G4:3
      chords: G | G | C | G | Am | G | D G ~ | D | G | G | C | G | Am | G | Am D ~ | G

  - title: Surprise Symphony
    artist: Joseph Haydn
    year: 1791
    card: PB1SA5DUKVTQUD
    facts: {era: Classical, country: Austria, form: Symphony, mode: Major}
    tune:
      sound: strings
      tempo: 66
      notes: >
        C5:.5 C5 E5 E5 | G5 G5 E5:1 | F5:.5 F5 D5 D5 | B4 B4 G4:1 | C5:.5 C5 E5 E5 | G5 G5 E5:1 |
        C6:.5 C6 F#5 F#5 | G5 R G4 R
      chords: C | C | G7 | G7 | C | C | D7 | G

  - title: La Marseillaise
    artist: Claude Joseph Rouget de Lisle
    year: 1792
    card: PB1S3LYVYQ6OKO
    facts: {era: Classical, country: France, form: [Song, March], mode: Major}
    tune:
      sound: brass
      tempo: 112
      notes: >
        D4:.25 D4:.75 D4:.25 | G4:1 G4 A4 A4 | D5:1.5 B4:.5 G4:.75 G4:.25 B4:.75 G4:.25 |
        E4:1 C5:2 A4:.75 F#4:.25 | G4:2 R:1 G4:.75 A4:.25 | B4:1 B4 B4 C5:.75 B4:.25 |
        B4:1 A4 R A4:.75 B4:.25 | C5:1 C5 C5 D5:.75 C5:.25 | B4:2 R:1 D5:.75 D5:.25 |
        D5:1 B4:.75 G4:.25 D5:1 B4:.75 G4:.25 | D4:2
      chords: R | G D | G | C D7 | G | G | D | D7 | G | G | D

  - title: Flight of the Bumblebee
    artist: Nikolai Rimsky-Korsakov
    year: 1900
    card: PB1S3NISLWE7GL
    facts: {era: Romantic, country: Russia, form: [Opera, Orchestral], mode: Minor}
    tune:
      sound: strings
      tempo: 138
      notes: >
        E5:.25 D#5 D5 C#5 C5 F5 E5 D#5 | E5 D#5 D5 C#5 C5 C#5 D5 D#5 | E5 D#5 D5 C#5 C5 F5 E5 D#5 |
        E5 D#5 D5 C#5 C5 C#5 D5 D#5 | E5 D#5 D5 C#5 D5 C#5 C5 B4 | C5 C#5 D5 D#5 E5 F5 E5 D#5 |
        E5 D#5 D5 C#5 D5 C#5 C5 B4 | C5 C#5 D5 D#5 E5 F#5 G5 G#5 | A5 G#5 G5 F#5 F5 Bb5 A5 G#5 |
        A5 G#5 G5 F#5 F5 F#5 G5 G#5 | A5:1 R
      chords: Am | Am | Am | Am | Am E7 | Am | Am E7 | Am A7 | Dm | Dm | Dm

  - title: Gymnopédie No. 1
    artist: Erik Satie
    year: 1888
    card: PB1SK2XXPXVCZP
    facts: {era: Modern, country: France, form: Keyboard, mode: Major}
    tune:
      sound: piano
      tempo: 80
      notes: >
        F#5 A5 | G5 F#5 C#5 | B4 C#5 D5 | A4:3 | F#4 | ~ | R:1 F#5 A5 | G5 F#5 C#5 | B4 C#5 D5 |
        A4:3 | C#5 | F#5 | E4 | ~
      chords: >
        Gmaj7 | Dmaj7 | Gmaj7 | Dmaj7 | Gmaj7 | Dmaj7 | Gmaj7 | Dmaj7 | Gmaj7 | Dmaj7 | F#m | Bm |
        Em | Em7

  - title: Clair de lune
    artist: Claude Debussy
    year: 1905
    card: PB1S2MFOJPAVY7
    facts: {era: Modern, country: France, form: Keyboard, mode: Major}
    tune:
      sound: piano
      tempo: 52
      notes: >
        Ab4:2/3 Ab5:1 F5 | ~:1/3 Eb5 F5 Eb5:2 | ~:1/3 Db5 Eb5 Db5:.5 F5:1 Db5:.5 |
        ~:1/3 C5 Db5 C5:2 | ~:1/3 Bb4 C5 Bb4 Eb5 Bb4 Ab4 Bb4 Ab4 | ~ Gb4 Ab4 Gb4:1 F4 |
        ~:1/3 F4 Gb4 F4 Bb4 F4 Eb4 F4 Eb4 | ~ Db4 Eb4 Db4:1 C4
      chords: Db | Cdim | Db | Ab7 | Ebm7 | Cdim ~ F7 | Bbm7 | Bbm7 ~ Ab7

  - title: Carol of the Bells (Shchedryk)
    artist: Mykola Leontovych
    year: 1916
    card: PB1SYBVKSDAH2Y
    facts: {era: Modern, country: Ukraine, form: Song, mode: Minor}
    tune:
      sound: bells
      tempo: 168
      notes: >
        F5:1 E5:.5 F5 D5:1 | F5:1 E5:.5 F5 D5:1 | F5:1 E5:.5 F5 D5:1 | F5:1 E5:.5 F5 D5:1 |
        F5:1 E5:.5 F5 D5:1 | F5:1 E5:.5 F5 D5:1 | F5:1 E5:.5 F5 D5:1 | F5:1 E5:.5 F5 D5:1 |
        A5:1 G5:.5 A5 F5:1 | A5:1 G5:.5 A5 F5:1 | A5:1 G5:.5 A5 F5:1 | A5:1 G5:.5 A5 F5:1 |
        D6 D6:.5 D6 C6 Bb5 | A5:1 A5:.5 A5 G5 F5 | G5:1 G5:.5 G5 A5 G5 | F5:1 E5:.5 F5 D5:1 |
        A4:.5 B4 C#5 D5 E5 F5 | G5 A5 G5:1 F5 | A4:.5 B4 C#5 D5 E5 F5 | G5 A5 G5:1 F5
      chords: >
        R | R | R | R | Dm | Dm7 | Bb | Dm | Bbmaj7 | Dm | Bbmaj7 | Dm | Gm | Dm | Gm | Dm | A7 |
        A7 ~ Dm | A7 | A7 ~ Dm

  - title: Colonel Bogey March
    artist: Kenneth J. Alford
    year: 1914
    card: PB1SW5HQMWRJBO
    facts: {era: Modern, country: United Kingdom, form: March, mode: Major}
    tune:
      sound: flute
      tempo: 120
      notes: >
        G5:.5 E5 R:1.5 E5:.5 F5 G5 | E6:1 E6 C6:2 | G5:.5 E5 R:1.5 E5:.5 F5 E5 | G5:1 G5 F5:2 |
        F5:.5 D5 R:1.5 D5:.5 E5 F5 | G5 E5 R:1.5 E5:.5 F#5 E5 | D5 G5 R E5 F#5 D5 R A5 | G5:3 R:1
      chords: C | C | C | G7 | G7 | C ~ ~ D7 | G D7 | G7

  - title: Jupiter (The Planets)
    artist: Gustav Holst
    year: 1914
    card: PB1SPO7MTABONM
    facts: {era: Modern, country: United Kingdom, form: Orchestral, mode: Major}
    tune:
      sound: strings
      tempo: 76
      notes: >
        E4:.5 G4 | A4:1.5 C5:.5 B4:.75 G4:.25 | C5:.5 D5 C5:1 B4 | A4:.5 B4 A4:1 G4 |
        E4:2 E4:.5 G4 | A4:1.5 C5:.5 B4:.75 G4:.25 | C5:.5 D5 E5:1 E5 | E5:.5 D5 C5:1 D5 | C5:2
      chords: R | F ~ G | Am ~ G | F ~ G | C | F ~ G | C | F ~ G | C

  - title: Te Deum Prelude
    artist: Marc-Antoine Charpentier
    year: 1692  # about
    card: PB1SGEA4L372O5
    facts: {era: Baroque, country: France, form: [Orchestral, March], mode: Major}
    tune:
      sound: brass
      tempo: 132
      notes: >
        A4 | D5 D5:.5 E5 F#5:1 D5 | A5:2 F#5:1 F#5 | G5 A5:.5 G5 F#5 G5 A5:1 |
        E5:.5 D5 E5 F#5 E5:1 A4 | D5 D5:.5 E5 F#5:1 D5 | A5:2 F#5:1 F#5 |
        G5:.5 A5 F#5 G5 E5:1.5 D5:.5 | D5:3
      chords: R | D | D | G D | A | D | D | G A | D

  - title: Badinerie
    artist: Johann Sebastian Bach
    year: 1739  # about
    card: PB1SCD6QBYVTGJ
    facts: {era: Baroque, country: Germany, form: [Orchestral, Dance], mode: Minor}
    tune:
      sound: flute
      tempo: 116
      notes: >
        B5:.5 D6:.25 B5 | F#5:.5 B5:.25 F#5 D5:.5 F#5:.25 D5 | B4:1 F#4:.25 B4 D5 B4 |
        C#5 B4 C#5 B4 A#4 C#5 E5 C#5 | D5:.5 B4 B5 D6:.25 B5 | F#5:.5 B5:.25 F#5 D5:.5 F#5:.25 D5 |
        B4:1 D5:.5 D5 | D5 D5 B5 D5 | D5 C#5 F#5 F#5 | F#5 F#5 D6 F#5 |
        F#5 E#5 C#5:.25 F#5 A5 F#5 | G#5 F#5 G#5 F#5 E#5 G#5 B5 G#5 |
        A5 G#5 A5 G#5 F#5 A5 F#5 E#5 | F#5 B5 F#5 E#5 F#5 C#6 F#5 E#5 |
        F#5 D6 F#5 E#5 F#5 D6 C#6 B5 | C#6 A5 G#5 F#5 A5:.5 G#5 | F#5:1
      chords: >
        Bm | Bm | Bm | F#7 | Bm | Bm | Bm | Bm | F# | Bm | C# F#m | C#7 | F#m | Bm F#m | Bm |
        F#m C#7 | F#m

  - title: The Liberty Bell
    artist: John Philip Sousa
    year: 1893
    card: PB1SS4FF722DG5
    facts: {era: Romantic, country: United States, form: March, mode: Major}
    tune:
      sound: brass
      tempo: 116
      notes: >
        G5:1/3 | E5:2/3 E5:1/3 E5 D#5 E5 | C6:2/3 G5:1/3 G5:2/3 E5:1/3 |
        F5:2/3 F5:1/3 F5:2/3 G5:1/3 | A5:5/3 F5:1/3 | D5:2/3 D5:1/3 D5 C#5 D5 |
        B5:2/3 A5:1/3 A5:2/3 F5:1/3 | E5:2/3 E5:1/3 E5:2/3 F5:1/3 | G5:5/3
      chords: R | C | C | G7 | F | G7 | G7 | C | C

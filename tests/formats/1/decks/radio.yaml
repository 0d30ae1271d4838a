format: 1
edition: ../editions/radio.yaml
songs:
  - {title: Harbour, artist: Dune, year: 1994, card: PB1SBBBBBBBBBB, facts: {country: Norway}}

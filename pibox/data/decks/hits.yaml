# Widely known songs, which play from Deezer's previews; docs/built-in-decks.md has the sources.
# Printed cards outlive releases: never change a `card:`, even with its title.
format: 1
name: hits
edition: hits
labels: model-labelled
songs:
  # 1960s
  - title: Wonderful World
    artist: Sam Cooke
    year: 1960
    card: PB1SRUASWCHVSO
    isrc: USRC10501177
    deezer: 13205914
    facts: {line-up: Soloist, vocals: Male, genre: Soul, country: USA}
  - title: Let's Twist Again
    artist: Chubby Checker
    year: 1961
    card: PB1SXHIEOR47CO
    isrc: USA176140170
    deezer: 64638141
    facts: {line-up: Soloist, vocals: Male, genre: [Rock, Pop], country: USA}
  - title: Can't Help Falling in Love
    artist: Elvis Presley
    year: 1961
    card: PB1SNJ764KSNCJ
    isrc: USRC16101350
    deezer: 551383
    facts: {line-up: Soloist, vocals: Male, genre: Pop, country: USA}
  - title: The Loco-Motion
    artist: Little Eva
    year: 1962
    card: PB1S6KBC2KY5SI
    isrc: GBAYE6200144
    deezer: 120080938
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Soul], country: USA}
  - title: Ring of Fire
    artist: Johnny Cash
    year: 1963
    card: PB1SD2ZHHRLMAD
    isrc: USSM19917137
    deezer: 71581474
    facts: {line-up: Soloist, vocals: Male, genre: Country, country: USA}
  - title: It's My Party
    artist: Lesley Gore
    year: 1963
    card: PB1S2YPCMWKODJ
    isrc: USPR36205231
    deezer: 24161411
    facts: {line-up: Soloist, vocals: Female, genre: Pop, country: USA}
  - title: Surfin' U.S.A.
    artist: The Beach Boys
    year: 1963
    card: PB1SJ4EFEMRVTP
    isrc: USCA20001654
    deezer: 3091966
    facts: {line-up: Group, vocals: Male, genre: [Rock, Pop], country: USA}
  - title: Twist and Shout
    artist: The Beatles
    year: 1963
    card: PB1SE5HVOZMFDD
    isrc: GBAYE0601423
    deezer: 116348340
    facts: {line-up: Group, vocals: Male, genre: Rock, country: UK}
  - title: Be My Baby
    artist: The Ronettes
    year: 1963
    card: PB1SSMGIR3PMMJ
    isrc: USQX91100088
    deezer: 12809317
    facts: {line-up: Group, vocals: Female, genre: [Pop, Soul], country: USA}
  - title: Do Wah Diddy Diddy
    artist: Manfred Mann
    year: 1964
    card: PB1SHYMBHGRMIJ
    isrc: GBAYE6400100
    deezer: 1930318867
    facts: {line-up: Group, vocals: Male, genre: [Pop, Rock], country: UK}
  - title: Oh, Pretty Woman
    artist: Roy Orbison
    year: 1964
    card: PB1SUKIQ6MZ3NX
    isrc: USSM16401425
    deezer: 78033230
    facts: {line-up: Soloist, vocals: Male, genre: Rock, country: USA}
  - title: Goldfinger
    artist: Shirley Bassey
    year: 1964
    card: PB1SR4WB246E4U
    isrc: GBAYE0001387
    deezer: 3093484
    facts: {line-up: Soloist, vocals: Female, genre: Pop, country: UK}
  - title: The Sound of Silence
    artist: Simon & Garfunkel
    year: 1964
    card: PB1S4TJWLSD7TG
    isrc: USSM16401131
    deezer: 2468570
    facts: {line-up: Duo, vocals: Male, genre: [Folk, Rock], country: USA}
  - title: The House of the Rising Sun
    artist: The Animals
    year: 1964
    card: PB1SZGNFNTA6G2
    isrc: USA176460010
    deezer: 3155135
    facts: {line-up: Group, vocals: Male, genre: [Rock, Folk], country: UK}
  - title: You Really Got Me
    artist: The Kinks
    year: 1964
    card: PB1SWGJBUHY5FG
    isrc: GBAJE6400005
    deezer: 3786490962
    facts: {line-up: Group, vocals: Male, genre: Rock, country: UK}
  - title: Baby Love
    artist: The Supremes
    year: 1964
    card: PB1SQH5IMOVNDJ
    isrc: USMO16400287
    deezer: 1182497
    facts: {line-up: Group, vocals: Female, genre: [Soul, Pop], country: USA}
  - title: I Can't Help Myself (Sugar Pie, Honey Bunch)
    artist: Four Tops
    year: 1965
    card: PB1SZTTNRG6EL5
    isrc: USMO16582593
    deezer: 1582310
    facts: {line-up: Group, vocals: Male, genre: Soul, country: USA}
  - title: Yesterday
    artist: The Beatles
    year: 1965
    card: PB1SRUFJ5VL6XK
    isrc: GBAYE0601477
    deezer: 116348612
    facts: {line-up: Group, vocals: Male, genre: Pop, country: UK}
  - title: "(I Can't Get No) Satisfaction"
    artist: The Rolling Stones
    year: 1965
    card: PB1SAK4ICTV3E4
    isrc: USA176510160
    deezer: 7677778
    facts: {line-up: Group, vocals: Male, genre: Rock, country: UK}
  - title: My Generation
    artist: The Who
    year: 1965
    card: PB1SGE36OK6XBA
    deezer: 136341550
    facts: {line-up: Group, vocals: Male, genre: Rock, country: UK}
  - title: It's Not Unusual
    artist: Tom Jones
    year: 1965
    card: PB1S47F6B5ML75
    isrc: GBF076520010
    deezer: 906545
    facts: {line-up: Soloist, vocals: Male, genre: Pop, country: UK}
  - title: Sunny
    artist: Bobby Hebb
    year: 1966
    card: PB1S77BEFEU4WX
    isrc: USPR39402093
    deezer: 1175777
    facts: {line-up: Soloist, vocals: Male, genre: Soul, country: USA}
  - title: Good Vibrations
    artist: The Beach Boys
    year: 1966
    card: PB1SGBQWTCI5T7
    isrc: USCA21202151
    deezer: 3091992
    facts: {line-up: Group, vocals: Male, genre: [Pop, Rock], country: USA}
  - title: I'm a Believer
    artist: The Monkees
    year: 1966
    card: PB1S3AKBQUCKBU
    isrc: USRH10125749
    deezer: 764920
    facts: {line-up: Group, vocals: Male, genre: [Pop, Rock], country: USA}
  - title: Paint It Black
    artist: The Rolling Stones
    year: 1966
    card: PB1SQLTTSNJYY6
    isrc: USA171010213
    deezer: 7818900
    facts: {line-up: Group, vocals: Male, genre: Rock, country: UK}
  - title: You Can't Hurry Love
    artist: The Supremes
    year: 1966
    card: PB1SG7ZIEPHP5P
    isrc: USMO16600346
    deezer: 79621446
    facts: {line-up: Group, vocals: Female, genre: [Soul, Pop], country: USA}
  - title: Wild Thing
    artist: The Troggs
    year: 1966
    card: PB1SIXYFJQOXYD
    isrc: GBF086600001
    deezer: 729595152
    facts: {line-up: Group, vocals: Male, genre: Rock, country: UK}
  - title: Respect
    artist: Aretha Franklin
    year: 1967
    card: PB1SBIM63QWNBW
    isrc: USAT21403673
    deezer: 904732
    facts: {line-up: Soloist, vocals: Female, genre: Soul, country: USA}
  - title: Ain't No Mountain High Enough
    artist: Marvin Gaye & Tammi Terrell
    year: 1967
    card: PB1SJXUGRQNHHQ
    isrc: USMO16700534
    deezer: 646327092
    facts: {line-up: Duo, vocals: [Female, Male], genre: Soul, country: USA}
  - title: San Francisco
    artist: Scott McKenzie
    year: 1967
    card: PB1SOHB3ONZLEP
    isrc: USSM16701025
    deezer: 869731
    facts: {line-up: Soloist, vocals: Male, genre: [Pop, Folk], country: USA}
  - title: Light My Fire
    artist: The Doors
    year: 1967
    card: PB1SRXFOGLG7IR
    isrc: USRH11605702
    deezer: 3614129
    facts: {line-up: Group, vocals: Male, genre: Rock, country: USA}
  - title: Happy Together
    artist: The Turtles
    year: 1967
    card: PB1SJUK5WBEB6U
    isrc: USA560587940
    deezer: 2043943
    facts: {line-up: Group, vocals: Male, genre: Pop, country: USA}
  - title: Brown Eyed Girl
    artist: Van Morrison
    year: 1967
    card: PB1SLPGF4QGWIL
    isrc: USQX91501797
    deezer: 5981840
    facts: {line-up: Soloist, vocals: Male, genre: [Rock, Pop], country: UK}
  - title: Think
    artist: Aretha Franklin
    year: 1968
    card: PB1SIDRB2HAK72
    isrc: USAT29200097
    deezer: 13100388
    facts: {line-up: Soloist, vocals: Female, genre: Soul, country: USA}
  - title: I Heard It Through the Grapevine
    artist: Marvin Gaye
    year: 1968
    card: PB1SSBOWPCP4QA
    isrc: USMO19582697
    deezer: 132196486
    facts: {line-up: Soloist, vocals: Male, genre: Soul, country: USA}
  - title: "(Sittin' On) The Dock of the Bay"
    artist: Otis Redding
    year: 1968
    card: PB1SFFPZTTPFGS
    isrc: USAT21501297
    deezer: 495824392
    facts: {line-up: Soloist, vocals: Male, genre: Soul, country: USA}
  - title: Mrs. Robinson
    artist: Simon & Garfunkel
    year: 1968
    card: PB1SCAZ2D2QP3R
    isrc: USSM16800379
    deezer: 618610
    facts: {line-up: Duo, vocals: Male, genre: [Folk, Rock], country: USA}
  - title: Born to Be Wild
    artist: Steppenwolf
    year: 1968
    card: PB1SMXXA5NXTYQ
    isrc: USMC16846563
    deezer: 540202122
    facts: {line-up: Group, vocals: Male, genre: Rock, country: [USA, Canada]}
  - title: Hey Jude
    artist: The Beatles
    year: 1968
    card: PB1S6E5XHL7543
    isrc: GBUM71505902
    deezer: 116348632
    facts: {line-up: Group, vocals: Male, genre: [Pop, Rock], country: UK}
  - title: Fortunate Son
    artist: Creedence Clearwater Revival
    year: 1969
    card: PB1S2M67IQSFDQ
    isrc: USC4R0817618
    deezer: 883648
    facts: {line-up: Group, vocals: Male, genre: Rock, country: USA}
  - title: Space Oddity
    artist: David Bowie
    year: 1969
    card: PB1S3OKYEKSOZY
    isrc: USJT10900021
    deezer: 802719212
    facts: {line-up: Soloist, vocals: Male, genre: [Rock, Folk], country: UK}
  - title: Whole Lotta Love
    artist: Led Zeppelin
    year: 1969
    card: PB1SC3KOKXSZ2E
    isrc: USAT21207009
    deezer: 78671026
    facts: {line-up: Group, vocals: Male, genre: Rock, country: UK}
  - title: Sweet Caroline
    artist: Neil Diamond
    year: 1969
    card: PB1SQQ27XDOPW3
    isrc: USMC16991138
    deezer: 145434430
    facts: {line-up: Soloist, vocals: Male, genre: Pop, country: USA}
  - title: Here Comes the Sun
    artist: The Beatles
    year: 1969
    card: PB1S4BBV3DUHCC
    isrc: GBUM71903335
    deezer: 116348464
    facts: {line-up: Group, vocals: Male, genre: [Pop, Rock], country: UK}
  - title: I Want You Back
    artist: The Jackson 5
    year: 1969
    card: PB1SVHT574W66B
    isrc: USMO19400306
    deezer: 4188287
    facts: {line-up: Group, vocals: Male, genre: [Soul, Pop], country: USA}
  # 1970s
  - title: Paranoid
    artist: Black Sabbath
    year: 1970
    card: PB1S3635OO2AEO
    isrc: GBAJE7000057
    deezer: 3788156052
    facts: {line-up: Group, vocals: Male, genre: Rock, country: UK}
  - title: Father and Son
    artist: Cat Stevens
    year: 1970
    card: PB1SSTZ7MR3BX5
    isrc: GBUM71905972
    deezer: 1157032882
    facts: {line-up: Soloist, vocals: Male, genre: Folk, country: UK}
  - title: Your Song
    artist: Elton John
    year: 1970
    card: PB1SQICTOK5YRE
    isrc: GBAMB9500072
    deezer: 880181
    facts: {line-up: Soloist, vocals: Male, genre: Pop, country: UK}
  - title: In the Summertime
    artist: Mungo Jerry
    year: 1970
    card: PB1S47TSB74HVW
    isrc: GBAJE7000049
    deezer: 2036977
    facts: {line-up: Group, vocals: Male, genre: Pop, country: UK}
  - title: Let It Be
    artist: The Beatles
    year: 1970
    card: PB1STINQVSPU5Q
    isrc: GBAYE0601713
    deezer: 116348656
    facts: {line-up: Group, vocals: Male, genre: [Pop, Rock], country: UK}
  - title: Let's Stay Together
    artist: Al Green
    year: 1971
    card: PB1S3LS4ZJC6LA
    isrc: US2HK0913701
    deezer: 97095572
    facts: {line-up: Soloist, vocals: Male, genre: Soul, country: USA}
  - title: Ain't No Sunshine
    artist: Bill Withers
    year: 1971
    card: PB1SDXWRHTDSFZ
    isrc: USSM17100268
    deezer: 2312047
    facts: {line-up: Soloist, vocals: Male, genre: Soul, country: USA}
  - title: American Pie
    artist: Don McLean
    year: 1971
    card: PB1SLAJK73PLOG
    isrc: USEM38600088
    deezer: 3166505
    facts: {line-up: Soloist, vocals: Male, genre: [Folk, Rock], country: USA}
  - title: Stairway to Heaven
    artist: Led Zeppelin
    year: 1971
    card: PB1SLGL2XKZGT4
    isrc: USAT21207031
    deezer: 88003859
    facts: {line-up: Group, vocals: Male, genre: Rock, country: UK}
  - title: Get It On
    artist: T. Rex
    year: 1971
    card: PB1SPLJRPSIBFU
    isrc: GBCHM7100038
    deezer: 25003811
    facts: {line-up: Group, vocals: Male, genre: Rock, country: UK}
  - title: You're So Vain
    artist: Carly Simon
    year: 1972
    card: PB1SRDPSGYBE2I
    isrc: USEE19900883
    deezer: 766109
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Rock], country: USA}
  - title: Smoke on the Water
    artist: Deep Purple
    year: 1972
    card: PB1SVMRFCRAO4K
    isrc: GBDXG1200006
    deezer: 60840057
    facts: {line-up: Group, vocals: Male, genre: Rock, country: UK}
  - title: Rocket Man
    artist: Elton John
    year: 1972
    card: PB1SJ4NB3D4NMY
    isrc: GBAMB7200006
    deezer: 1144863
    facts: {line-up: Soloist, vocals: Male, genre: [Pop, Rock], country: UK}
  - title: Piano Man
    artist: Billy Joel
    year: 1973
    card: PB1SCFQ47BRAJB
    isrc: USSM17300504
    deezer: 14333215
    facts: {line-up: Soloist, vocals: Male, genre: [Pop, Rock], country: USA}
  - title: Knockin' on Heaven's Door
    artist: Bob Dylan
    year: 1973
    card: PB1SZJBRFA7P3R
    isrc: USSM11304547
    deezer: 75768727
    facts: {line-up: Soloist, vocals: Male, genre: [Folk, Rock], country: USA}
  - title: Jolene
    artist: Dolly Parton
    year: 1973
    card: PB1SC6CYXD7IBL
    isrc: USRN19600096
    deezer: 114422238
    facts: {line-up: Soloist, vocals: Female, genre: Country, country: USA}
  - title: Waterloo
    artist: ABBA
    year: 1974
    card: PB1S52ASAIOHBW
    isrc: SEAYD7415010
    deezer: 76376889
    facts: {line-up: Group, vocals: Female, genre: Pop, country: Sweden}
  - title: Sweet Home Alabama
    artist: Lynyrd Skynyrd
    year: 1974
    card: PB1SWZL7GDVMWD
    isrc: USMC17446153
    deezer: 24949681
    facts: {line-up: Group, vocals: Male, genre: Rock, country: USA}
  - title: Mamma Mia
    artist: ABBA
    year: 1975
    card: PB1SUPPD53HTW3
    isrc: SEAYD7501010
    deezer: 884030
    facts: {line-up: Group, vocals: Female, genre: Pop, country: Sweden}
  - title: You Sexy Thing
    artist: Hot Chocolate
    year: 1975
    card: PB1SP6WXOXK4PX
    isrc: GBAYE0900554
    deezer: 3851861
    facts: {line-up: Group, vocals: Male, genre: [Dance, Soul], country: UK}
  - title: That's the Way (I Like It)
    artist: KC & the Sunshine Band
    year: 1975
    card: PB1SYZ4ZHM4M3X
    isrc: GBAYE0400454
    deezer: 107118556
    facts: {line-up: Group, vocals: Male, genre: Dance, country: USA}
  - title: Bohemian Rhapsody
    artist: Queen
    year: 1975
    card: PB1SAJSZ5VGHTB
    isrc: GBUM71029604
    deezer: 9997018
    facts: {line-up: Group, vocals: Male, genre: Rock, country: UK}
  - title: Sailing
    artist: Rod Stewart
    year: 1975
    card: PB1SZTSFU7JZZB
    isrc: USWB10000780
    deezer: 2550600
    facts: {line-up: Soloist, vocals: Male, genre: [Pop, Rock], country: UK}
  - title: Dancing Queen
    artist: ABBA
    year: 1976
    card: PB1SPWHAKDV2H7
    isrc: SEAYD7601020
    deezer: 884025
    facts: {line-up: Group, vocals: Female, genre: [Pop, Dance], country: Sweden}
  - title: Daddy Cool
    artist: Boney M.
    year: 1976
    card: PB1SYQSX2VX54C
    isrc: DEC737600002
    deezer: 364951
    facts: {line-up: Group, vocals: [Female, Male], genre: Dance, country: Germany}
  - title: More Than a Feeling
    artist: Boston
    year: 1976
    card: PB1STOY5IHZZT3
    isrc: USSM17600047
    deezer: 1037414
    facts: {line-up: Group, vocals: Male, genre: Rock, country: USA}
  - title: Hotel California
    artist: Eagles
    year: 1976
    card: PB1SYSIMFOPDM7
    isrc: USEE11300353
    deezer: 426703682
    facts: {line-up: Group, vocals: Male, genre: Rock, country: USA}
  - title: Go Your Own Way
    artist: Fleetwood Mac
    year: 1976
    card: PB1SJPQVDD72RD
    isrc: USWB10400050
    deezer: 63480990
    facts: {line-up: Group, vocals: Male, genre: Rock, country: [UK, USA]}
  - title: Stayin' Alive
    artist: Bee Gees
    year: 1977
    card: PB1SSC7ZSGFZXI
    isrc: NLF057790034
    deezer: 406815322
    facts: {line-up: Group, vocals: Male, genre: Dance, country: [UK, Australia]}
  - title: I Feel Love
    artist: Donna Summer
    year: 1977
    card: PB1SNRGZ65RBQO
    isrc: USPR39402393
    deezer: 1560033
    facts: {line-up: Soloist, vocals: Female, genre: Dance, country: USA}
  - title: Mr. Blue Sky
    artist: Electric Light Orchestra
    year: 1977
    card: PB1SBEYCU6UCQB
    isrc: USSM17200399
    deezer: 112662184
    facts: {line-up: Group, vocals: Male, genre: [Pop, Rock], country: UK}
  - title: Dreams
    artist: Fleetwood Mac
    year: 1977
    card: PB1SJ7QBZ5DOVV
    isrc: USWB10400046
    deezer: 63480987
    facts: {line-up: Group, vocals: Female, genre: [Rock, Pop], country: [UK, USA]}
  - title: We Will Rock You
    artist: Queen
    year: 1977
    card: PB1S6GSQGR346M
    isrc: GBUM71029618
    deezer: 12206933
    facts: {line-up: Group, vocals: Male, genre: Rock, country: UK}
  - title: Heart of Glass
    artist: Blondie
    year: 1978
    card: PB1SQFCF5LUBPH
    isrc: USCH39800018
    deezer: 3121608
    facts: {line-up: Group, vocals: Female, genre: [Dance, Pop], country: USA}
  - title: Rivers of Babylon
    artist: Boney M.
    year: 1978
    card: PB1SHF75XNTQ42
    isrc: DED167800006
    deezer: 364966
    facts: {line-up: Group, vocals: Female, genre: [Dance, Reggae], country: Germany}
  - title: Le Freak
    artist: Chic
    year: 1978
    card: PB1SA5WP4QURAD
    isrc: USRH11803270
    deezer: 72060062
    facts: {line-up: Group, vocals: Female, genre: Dance, country: USA}
  - title: Sultans of Swing
    artist: Dire Straits
    year: 1978
    card: PB1S674TEAP3MI
    isrc: GBF089601041
    deezer: 2263033
    facts: {line-up: Group, vocals: Male, genre: Rock, country: UK}
  - title: September
    artist: Earth, Wind & Fire
    year: 1978
    card: PB1SC33XXFFZ4D
    isrc: USSM17800845
    deezer: 487484142
    facts: {line-up: Group, vocals: Male, genre: [Dance, Soul], country: USA}
  - title: You're the One That I Want
    artist: John Travolta & Olivia Newton-John
    year: 1978
    card: PB1SKQGAKT3WYG
    isrc: NLF057890004
    deezer: 781563062
    facts: {line-up: Duo, vocals: [Female, Male], genre: Pop, country: [USA, Australia, UK]}
  - title: Roxanne
    artist: The Police
    year: 1978
    card: PB1SZ42GZWZC7L
    isrc: GBAAM7800003
    deezer: 2525877
    facts: {line-up: Group, vocals: Male, genre: Rock, country: UK}
  - title: Y.M.C.A.
    artist: Village People
    year: 1978
    card: PB1SWM3TETSIDR
    isrc: USPR37800001
    deezer: 11133258
    facts: {line-up: Group, vocals: Male, genre: Dance, country: USA}
  - title: Highway to Hell
    artist: AC/DC
    year: 1979
    card: PB1SNUQJJPCVH2
    isrc: AUAP07900028
    deezer: 92719900
    facts: {line-up: Group, vocals: Male, genre: Rock, country: Australia}
  - title: Hot Stuff
    artist: Donna Summer
    year: 1979
    card: PB1SJ3UUB4GWHL
    isrc: USPR37907202
    deezer: 538706952
    facts: {line-up: Soloist, vocals: Female, genre: Dance, country: USA}
  - title: I Was Made for Lovin' You
    artist: Kiss
    year: 1979
    card: PB1STEYULP7FBW
    isrc: USPR39330175
    deezer: 908011
    facts: {line-up: Group, vocals: Male, genre: [Rock, Dance], country: USA}
  - title: We Are Family
    artist: Sister Sledge
    year: 1979
    card: PB1SN2T4PKJ3RW
    isrc: USAT20102166
    deezer: 846327
    facts: {line-up: Group, vocals: Female, genre: [Dance, Soul], country: USA}
  - title: Video Killed the Radio Star
    artist: The Buggles
    year: 1979
    card: PB1SQ5VOQIVIL2
    isrc: GBAAN7900013
    deezer: 2509817
    facts: {line-up: Duo, vocals: Male, genre: Pop, country: UK}
  - title: London Calling
    artist: The Clash
    year: 1979
    card: PB1SCKJMUA2X5C
    isrc: GBARL1200680
    deezer: 69924599
    facts: {line-up: Group, vocals: Male, genre: Rock, country: UK}
  - title: My Sharona
    artist: The Knack
    year: 1979
    card: PB1SNUOZTELARF
    isrc: USCA28900153
    deezer: 3248376
    facts: {line-up: Group, vocals: Male, genre: Rock, country: USA}
  # 1980s
  - title: Back in Black
    artist: AC/DC
    year: 1980
    card: PB1S77VOTOBBFC
    isrc: AUAP08000046
    deezer: 92720046
    facts: {line-up: Group, vocals: Male, genre: Rock, country: Australia}
  - title: Upside Down
    artist: Diana Ross
    year: 1980
    card: PB1SLUAOCFYGJ6
    isrc: USMO18000379
    deezer: 4677572
    facts: {line-up: Soloist, vocals: Female, genre: [Dance, Soul], country: USA}
  - title: Celebration
    artist: Kool & the Gang
    year: 1980
    card: PB1SWBGFSPLOAB
    isrc: USPR38007190
    deezer: 95873824
    facts: {line-up: Group, vocals: Male, genre: [Dance, Soul], country: USA}
  - title: Another One Bites the Dust
    artist: Queen
    year: 1980
    card: PB1S3J5VWZKPAD
    isrc: GBUM71029605
    deezer: 12206946
    facts: {line-up: Group, vocals: Male, genre: Rock, country: UK}
  - title: Just Can't Get Enough
    artist: Depeche Mode
    year: 1981
    card: PB1SODXXTKGVDE
    isrc: GBAJH9800101
    deezer: 68513610
    facts: {line-up: Group, vocals: Male, genre: Pop, country: UK}
  - title: I Love Rock 'n' Roll
    artist: Joan Jett & the Blackhearts
    year: 1981
    card: PB1SDUURROGNG6
    isrc: USBH18100118
    deezer: 545992732
    facts: {line-up: Group, vocals: Female, genre: Rock, country: USA}
  - title: Don't Stop Believin'
    artist: Journey
    year: 1981
    card: PB1S63VT7UPYXP
    isrc: USSM18100116
    deezer: 625643
    facts: {line-up: Group, vocals: Male, genre: Rock, country: USA}
  - title: Kids in America
    artist: Kim Wilde
    year: 1981
    card: PB1SWTPLWZP5JJ
    isrc: GBAYE8100054
    deezer: 2891799832
    facts: {line-up: Soloist, vocals: Female, genre: Pop, country: UK}
  - title: In the Air Tonight
    artist: Phil Collins
    year: 1981
    card: PB1SZTSDJZHETP
    isrc: USAT21502121
    deezer: 134036212
    facts: {line-up: Soloist, vocals: Male, genre: [Pop, Rock], country: UK}
  - title: Don't You Want Me
    artist: The Human League
    year: 1981
    card: PB1S43VZ4SNQT5
    isrc: GBAAA8100001
    deezer: 3092940
    facts: {line-up: Group, vocals: [Female, Male], genre: Pop, country: UK}
  - title: Thriller
    artist: Michael Jackson
    year: 1982
    card: PB1SC6NFHKTFQK
    isrc: USSM19902989
    deezer: 555639
    facts: {line-up: Soloist, vocals: Male, genre: [Pop, Dance], country: USA}
  - title: Eye of the Tiger
    artist: Survivor
    year: 1982
    card: PB1SVDFATHUMH7
    isrc: USVR19300001
    deezer: 576431
    facts: {line-up: Group, vocals: Male, genre: Rock, country: USA}
  - title: Africa
    artist: Toto
    year: 1982
    card: PB1SR6HZ2SXHR5
    isrc: USSM19801941
    deezer: 1079668
    facts: {line-up: Group, vocals: Male, genre: [Pop, Rock], country: USA}
  - title: Uptown Girl
    artist: Billy Joel
    year: 1983
    card: PB1SAQBNFXGQFT
    isrc: USSM18300270
    deezer: 1025659
    facts: {line-up: Soloist, vocals: Male, genre: Pop, country: USA}
  - title: Total Eclipse of the Heart
    artist: Bonnie Tyler
    year: 1983
    card: PB1S3SSJIKTVIE
    isrc: GBBBN8302012
    deezer: 532349
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Rock], country: UK}
  - title: Karma Chameleon
    artist: Culture Club
    year: 1983
    card: PB1SOAI34IRGOL
    isrc: GBAAA8300010
    deezer: 3152791
    facts: {line-up: Group, vocals: Male, genre: Pop, country: UK}
  - title: Girls Just Want to Have Fun
    artist: Cyndi Lauper
    year: 1983
    card: PB1SBQWOXP4R66
    isrc: USSM18300548
    deezer: 72194071
    facts: {line-up: Soloist, vocals: Female, genre: Pop, country: USA}
  - title: Sweet Dreams (Are Made of This)
    artist: Eurythmics
    year: 1983
    card: PB1SF4EYYKDAC4
    isrc: GBARL8300004
    deezer: 561836
    facts: {line-up: Duo, vocals: Female, genre: Pop, country: UK}
  - title: Every Breath You Take
    artist: The Police
    year: 1983
    card: PB1SB3DPZ2O6EE
    isrc: GBAAM8300001
    deezer: 2525864
    facts: {line-up: Group, vocals: Male, genre: [Pop, Rock], country: UK}
  - title: Forever Young
    artist: Alphaville
    year: 1984
    card: PB1SU6XFKA7PJR
    isrc: DEA629260150
    deezer: 698274
    facts: {line-up: Group, vocals: Male, genre: Pop, country: Germany}
  - title: Dancing in the Dark
    artist: Bruce Springsteen
    year: 1984
    card: PB1SH3GPNLUAFH
    isrc: USSM18400416
    deezer: 15586246
    facts: {line-up: Soloist, vocals: Male, genre: Rock, country: USA}
  - title: Summer of '69
    artist: Bryan Adams
    year: 1984
    card: PB1SG7FYQZBEGZ
    isrc: USAM18490006
    deezer: 88902741
    facts: {line-up: Soloist, vocals: Male, genre: Rock, country: Canada}
  - title: Self Control
    artist: Laura Branigan
    year: 1984
    card: PB1SHSKD2XLIQM
    isrc: USAT20903047
    deezer: 4288159
    facts: {line-up: Soloist, vocals: Female, genre: Pop, country: USA}
  - title: Like a Virgin
    artist: Madonna
    year: 1984
    card: PB1SVTWKCYBCPL
    isrc: USWB10002748
    deezer: 3824997361
    facts: {line-up: Soloist, vocals: Female, genre: Pop, country: USA}
  - title: Purple Rain
    artist: Prince
    year: 1984
    card: PB1SZJYGZIYJVQ
    isrc: USWB11700470
    deezer: 374283061
    facts: {line-up: Soloist, vocals: Male, genre: [Rock, Soul], country: USA}
  - title: Ghostbusters
    artist: Ray Parker Jr.
    year: 1984
    card: PB1SPD6PINI3MS
    isrc: USAR18400117
    deezer: 969252
    facts: {line-up: Soloist, vocals: Male, genre: Pop, country: USA}
  - title: Wake Me Up Before You Go-Go
    artist: Wham!
    year: 1984
    card: PB1SUOMMMKNKSQ
    isrc: GBBBM8400002
    deezer: 15194531
    facts: {line-up: Duo, vocals: Male, genre: Pop, country: UK}
  - title: Take On Me
    artist: a-ha
    year: 1985
    card: PB1SOWQF3NDXHY
    isrc: USWB19901214
    deezer: 664107
    facts: {line-up: Group, vocals: Male, genre: Pop, country: Norway}
  - title: Walk of Life
    artist: Dire Straits
    year: 1985
    card: PB1SVQUCDDS7IC
    isrc: GBF088500675
    deezer: 2514683
    facts: {line-up: Group, vocals: Male, genre: Rock, country: UK}
  - title: Running Up That Hill
    artist: Kate Bush
    year: 1985
    card: PB1SAZSDCZX5ME
    isrc: GBAYE1800884
    deezer: 2173954687
    facts: {line-up: Soloist, vocals: Female, genre: Pop, country: UK}
  - title: Conga
    artist: Miami Sound Machine
    year: 1985
    card: PB1S552DM2QWTQ
    isrc: USSM10026825
    deezer: 565055
    facts: {line-up: Group, vocals: Female, genre: [Latin, Dance], country: USA}
  - title: Everybody Wants to Rule the World
    artist: Tears for Fears
    year: 1985
    card: PB1SVJNRKU3W6F
    isrc: GBF088590110
    deezer: 2234314
    facts: {line-up: Duo, vocals: Male, genre: Pop, country: UK}
  - title: Venus
    artist: Bananarama
    year: 1986
    card: PB1SDM3K26JEYB
    isrc: GBAAP9600095
    deezer: 421388682
    facts: {line-up: Group, vocals: Female, genre: [Pop, Dance], country: UK}
  - title: Livin' on a Prayer
    artist: Bon Jovi
    year: 1986
    card: PB1SATT62IETUK
    isrc: USPR38619998
    deezer: 538660022
    facts: {line-up: Group, vocals: Male, genre: Rock, country: USA}
  - title: Don't Dream It's Over
    artist: Crowded House
    year: 1986
    card: PB1SMPI2C36B56
    isrc: USCA28600048
    deezer: 133577580
    facts: {line-up: Group, vocals: Male, genre: [Pop, Rock], country: [Australia, New Zealand]}
  - title: The Final Countdown
    artist: Europe
    year: 1986
    card: PB1SSFFYFL5FVW
    isrc: USSM18600860
    deezer: 619310
    facts: {line-up: Group, vocals: Male, genre: Rock, country: Sweden}
  - title: La Isla Bonita
    artist: Madonna
    year: 1986
    card: PB1SCGQTA35GQ5
    isrc: USWB19903355
    deezer: 678372
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Latin], country: USA}
  - title: You Can Call Me Al
    artist: Paul Simon
    year: 1986
    card: PB1SHEGE25ZSI4
    isrc: USSM11002274
    deezer: 6599483
    facts: {line-up: Soloist, vocals: Male, genre: Pop, country: USA}
  - title: Manic Monday
    artist: The Bangles
    year: 1986
    card: PB1SSY7E5SZ3QR
    isrc: USSM19802604
    deezer: 608749
    facts: {line-up: Group, vocals: Female, genre: Pop, country: USA}
  - title: Bamboléo
    artist: Gipsy Kings
    year: 1987
    card: PB1SKKO7UWEKKP
    isrc: USN018884501
    deezer: 10424074
    facts: {line-up: Group, vocals: Male, genre: Latin, country: France}
  - title: Beds Are Burning
    artist: Midnight Oil
    year: 1987
    card: PB1SOV5KC5FVXP
    isrc: AUBM00700707
    deezer: 13158212
    facts: {line-up: Group, vocals: Male, genre: Rock, country: Australia}
  - title: Never Gonna Give You Up
    artist: Rick Astley
    year: 1987
    card: PB1SX3J6JNLTNR
    isrc: GBARL9300135
    deezer: 14408104
    facts: {line-up: Soloist, vocals: Male, genre: [Pop, Dance], country: UK}
  - title: I Wanna Dance with Somebody
    artist: Whitney Houston
    year: 1987
    card: PB1SQ7GKNXEPYM
    isrc: USAR18700121
    deezer: 75981528
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Dance], country: USA}
  - title: Orinoco Flow
    artist: Enya
    year: 1988
    card: PB1S2FYBBNRUHP
    isrc: GBAHT2000196
    deezer: 917594892
    facts: {line-up: Soloist, vocals: Female, genre: Pop, country: Ireland}
  - title: I'm Gonna Be (500 Miles)
    artist: The Proclaimers
    year: 1988
    card: PB1SPVWXZPDZLM
    isrc: GBAYK8800055
    deezer: 3109247
    facts: {line-up: Duo, vocals: Male, genre: [Folk, Rock], country: UK}
  - title: Fast Car
    artist: Tracy Chapman
    year: 1988
    card: PB1SWK3KKJ2H7B
    isrc: USEE10180719
    deezer: 2271563
    facts: {line-up: Soloist, vocals: Female, genre: Folk, country: USA}
  - title: Poison
    artist: Alice Cooper
    year: 1989
    card: PB1S2C3CSYO5CQ
    isrc: USSM18900004
    deezer: 1015071
    facts: {line-up: Soloist, vocals: Male, genre: Rock, country: USA}
  - title: If I Could Turn Back Time
    artist: Cher
    year: 1989
    card: PB1SDQU2BMLIY3
    isrc: USGF18923901
    deezer: 2307289
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Rock], country: USA}
  - title: Lambada
    artist: Kaoma
    year: 1989
    card: PB1SXSWUFQ3YSR
    isrc: FR6V89602629
    deezer: 309174
    facts: {line-up: Group, vocals: Female, genre: Latin, country: [France, Brazil]}
  - title: The Best
    artist: Tina Turner
    year: 1989
    card: PB1SY4MQKVK7WX
    isrc: GBAYE2000772
    deezer: 3142379
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Rock], country: USA}
  # 1990s
  - title: Thunderstruck
    artist: AC/DC
    year: 1990
    card: PB1SBHZECNM3RK
    isrc: AUAP09000014
    deezer: 92720102
    facts: {line-up: Group, vocals: Male, genre: Rock, country: Australia}
  - title: U Can't Touch This
    artist: MC Hammer
    year: 1990
    card: PB1SETJEGZL2ZE
    isrc: USCA29000294
    deezer: 3136389
    facts: {line-up: Soloist, vocals: Male, genre: Hip hop, country: USA}
  - title: Nothing Compares 2 U
    artist: Sinéad O'Connor
    year: 1990
    card: PB1SFMWLLOI7NZ
    isrc: GBAYK9000017
    deezer: 1787569267
    facts: {line-up: Soloist, vocals: Female, genre: Pop, country: Ireland}
  - title: Ice Ice Baby
    artist: Vanilla Ice
    year: 1990
    card: PB1SEKDZN2NJPS
    isrc: USSB29000129
    deezer: 2397026
    facts: {line-up: Soloist, vocals: Male, genre: Hip hop, country: USA}
  - title: "(Everything I Do) I Do It for You"
    artist: Bryan Adams
    year: 1991
    card: PB1SK4JDLNRVZI
    deezer: 1182159
    facts: {line-up: Soloist, vocals: Male, genre: [Pop, Rock], country: Canada}
  - title: Summertime
    artist: DJ Jazzy Jeff & the Fresh Prince
    year: 1991
    card: PB1SMRV2APAZKE
    isrc: USJI19100002
    deezer: 546826
    facts: {line-up: Duo, vocals: Male, genre: Hip hop, country: USA}
  - title: Enter Sandman
    artist: Metallica
    year: 1991
    card: PB1SLVQEJ2KV6H
    isrc: QMKHM1900001
    deezer: 1483825212
    facts: {line-up: Group, vocals: Male, genre: Rock, country: USA}
  - title: Smells Like Teen Spirit
    artist: Nirvana
    year: 1991
    card: PB1SVX74SHZRAD
    isrc: USGF19942501
    deezer: 13791930
    facts: {line-up: Group, vocals: Male, genre: Rock, country: USA}
  - title: Losing My Religion
    artist: R.E.M.
    year: 1991
    card: PB1SSUYRYSHYIM
    isrc: USWB10402077
    deezer: 136334560
    facts: {line-up: Group, vocals: Male, genre: Rock, country: USA}
  - title: Two Princes
    artist: Spin Doctors
    year: 1991
    card: PB1STA6SUQTNBF
    isrc: USSM19000350
    deezer: 630283
    facts: {line-up: Group, vocals: Male, genre: Rock, country: USA}
  - title: What's Up?
    artist: 4 Non Blondes
    year: 1992
    card: PB1SPEPJMOALAN
    isrc: USIR19200553
    deezer: 2184743
    facts: {line-up: Group, vocals: Female, genre: Rock, country: USA}
  - title: It's My Life
    artist: Dr. Alban
    year: 1992
    card: PB1STLRGVWOTTR
    isrc: DED419200001
    deezer: 3801448032
    facts: {line-up: Soloist, vocals: Male, genre: Dance, country: [Sweden, Nigeria]}
  - title: Jump Around
    artist: House of Pain
    year: 1992
    card: PB1SEE7CNG33SY
    isrc: USTB12100088
    deezer: 1584589772
    facts: {line-up: Group, vocals: Male, genre: Hip hop, country: USA}
  - title: Rhythm Is a Dancer
    artist: Snap!
    year: 1992
    card: PB1SF3TJQOAHBF
    isrc: DET189200600
    deezer: 3785942552
    facts: {line-up: Group, vocals: [Female, Male], genre: Dance, country: Germany}
  - title: Informer
    artist: Snow
    year: 1992
    card: PB1SMFZXX33HO6
    isrc: USEW19300006
    deezer: 3884974
    facts: {line-up: Soloist, vocals: Male, genre: [Reggae, Hip hop], country: Canada}
  - title: I Will Always Love You
    artist: Whitney Houston
    year: 1992
    card: PB1SOEEJCQPH6X
    isrc: USAR19200110
    deezer: 7675403
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Soul], country: USA}
  - title: No Limit
    artist: 2 Unlimited
    year: 1993
    card: PB1SJ5UUZPEKMN
    isrc: BEAA19305003
    deezer: 134706074
    facts: {line-up: Duo, vocals: [Female, Male], genre: Dance, country: [Netherlands, Belgium]}
  - title: Mr. Vain
    artist: Culture Beat
    year: 1993
    card: PB1SYZA2FRBK62
    isrc: DEPT99300113
    deezer: 17347911
    facts: {line-up: Group, vocals: [Female, Male], genre: Dance, country: Germany}
  - title: What Is Love
    artist: Haddaway
    year: 1993
    card: PB1SOWRNIUUDUR
    isrc: DEA410500401
    deezer: 3786149242
    facts: {line-up: Soloist, vocals: Male, genre: Dance, country: [Germany, Trinidad]}
  - title: Are You Gonna Go My Way
    artist: Lenny Kravitz
    year: 1993
    card: PB1SHKIJ5LTTYC
    isrc: USVI29300001
    deezer: 3107395
    facts: {line-up: Soloist, vocals: Male, genre: Rock, country: USA}
  - title: Basket Case
    artist: Green Day
    year: 1994
    card: PB1SSXAARALWNG
    isrc: USRE19900151
    deezer: 678044
    facts: {line-up: Group, vocals: Male, genre: Rock, country: USA}
  - title: Love Is All Around
    artist: Wet Wet Wet
    year: 1994
    card: PB1SYKXSERLBMP
    isrc: GBF089400173
    deezer: 2963317
    facts: {line-up: Group, vocals: Male, genre: Pop, country: UK}
  - title: Zombie
    artist: The Cranberries
    year: 1994
    card: PB1SPR3VIOR6UH
    isrc: USUM72009888
    deezer: 952788
    facts: {line-up: Group, vocals: Female, genre: Rock, country: Ireland}
  - title: You Oughta Know
    artist: Alanis Morissette
    year: 1995
    card: PB1SADVVPT2QNN
    isrc: USMV21500002
    deezer: 109843288
    facts: {line-up: Soloist, vocals: Female, genre: Rock, country: Canada}
  - title: Gangsta's Paradise
    artist: Coolio
    year: 1995
    card: PB1SH34CJ2WTEB
    isrc: USTB10250016
    deezer: 763300
    facts: {line-up: Soloist, vocals: Male, genre: Hip hop, country: USA}
  - title: One of Us
    artist: Joan Osborne
    year: 1995
    card: PB1SXMNXKACMD5
    isrc: USPR39500200
    deezer: 2463249
    facts: {line-up: Soloist, vocals: Female, genre: [Rock, Pop], country: USA}
  - title: Be My Lover
    artist: La Bouche
    year: 1995
    card: PB1SMYDGBWKPCZ
    isrc: DED160200012
    deezer: 4096754
    facts: {line-up: Duo, vocals: [Female, Male], genre: Dance, country: [Germany, USA]}
  - title: Wonderwall
    artist: Oasis
    year: 1995
    card: PB1SPY3LVEYIBP
    isrc: GBAAW9500189
    deezer: 985745702
    facts: {line-up: Group, vocals: Male, genre: Rock, country: UK}
  - title: Common People
    artist: Pulp
    year: 1995
    card: PB1S3IQXBU3ZVE
    deezer: 910074
    facts: {line-up: Group, vocals: Male, genre: [Rock, Pop], country: UK}
  - title: Wannabe
    artist: Spice Girls
    year: 1996
    card: PB1SKFUZA4BFX3
    isrc: GBAAA9600008
    deezer: 3133738
    facts: {line-up: Group, vocals: Female, genre: Pop, country: UK}
  - title: Freed from Desire
    artist: Gala
    year: 1996
    card: PB1SLILM3WSD74
    isrc: ITA179700143
    deezer: 6177415
    facts: {line-up: Soloist, vocals: Female, genre: Dance, country: Italy}
  - title: Coco Jamboo
    artist: Mr. President
    year: 1996
    card: PB1SND7QHDQ6EI
    isrc: DEA629660430
    deezer: 3843390961
    facts: {line-up: Group, vocals: [Female, Male], genre: [Dance, Reggae], country: Germany}
  - title: Barbie Girl
    artist: Aqua
    year: 1997
    card: PB1SXESZCWBYUD
    isrc: DKBKA9700403
    deezer: 1115044
    facts: {line-up: Group, vocals: [Female, Male], genre: [Pop, Dance], country: [Denmark, Norway]}
  - title: Everybody (Backstreet's Back)
    artist: Backstreet Boys
    year: 1997
    card: PB1S3SUHNE3TPY
    isrc: USJI19710084
    deezer: 15608663
    facts: {line-up: Group, vocals: Male, genre: Pop, country: USA}
  - title: Tubthumping
    artist: Chumbawamba
    year: 1997
    card: PB1S22DI4YGY42
    isrc: USUR19700175
    deezer: 651773022
    facts: {line-up: Group, vocals: [Female, Male], genre: [Rock, Pop], country: UK}
  - title: Save Tonight
    artist: Eagle-Eye Cherry
    year: 1997
    card: PB1SKY7ZSGZ542
    isrc: USSM10027246
    deezer: 2252935
    facts: {line-up: Soloist, vocals: Male, genre: [Pop, Rock], country: Sweden}
  - title: MMMBop
    artist: Hanson
    year: 1997
    card: PB1SHBMGX45ZRT
    isrc: USMR19786791
    deezer: 88685889
    facts: {line-up: Group, vocals: Male, genre: Pop, country: USA}
  - title: Torn
    artist: Natalie Imbruglia
    year: 1997
    card: PB1SMPQM6ZFG6M
    isrc: GBARL9700412
    deezer: 992131
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Rock], country: Australia}
  - title: Angels
    artist: Robbie Williams
    year: 1997
    card: PB1SNH3K2Q34VV
    isrc: GBAYE9700233
    deezer: 3138729
    facts: {line-up: Soloist, vocals: Male, genre: Pop, country: UK}
  - title: Bitter Sweet Symphony
    artist: The Verve
    year: 1997
    card: PB1SJCSQJUJ4YG
    isrc: GBAAA9700049
    deezer: 432946922
    facts: {line-up: Group, vocals: Male, genre: Rock, country: UK}
  - title: My Heart Will Go On
    artist: Céline Dion
    year: 1997
    card: PB1SMAHHW256U2
    isrc: CAC229700120
    deezer: 14552280
    facts: {line-up: Soloist, vocals: Female, genre: Pop, country: Canada}
  - title: Believe
    artist: Cher
    year: 1998
    card: PB1SVLG2PW75AH
    isrc: GBAHT9803002
    deezer: 786717
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Dance], country: USA}
  - title: Fly Away
    artist: Lenny Kravitz
    year: 1998
    card: PB1SLRBACNZ2QE
    isrc: USVI29800169
    deezer: 3156968
    facts: {line-up: Soloist, vocals: Male, genre: Rock, country: USA}
  - title: You Get What You Give
    artist: New Radicals
    year: 1998
    card: PB1SSWMXVK7KBS
    isrc: USMC19858327
    deezer: 2441438
    facts: {line-up: Group, vocals: Male, genre: [Pop, Rock], country: USA}
  - title: Iris
    artist: Goo Goo Dolls
    year: 1998
    card: PB1SYWJXAVUIXJ
    isrc: USWB19800160
    deezer: 4290138
    facts: {line-up: Group, vocals: Male, genre: Rock, country: USA}
  - title: Boom, Boom, Boom, Boom!!
    artist: Vengaboys
    year: 1998
    card: PB1SYJZB6Y36QK
    isrc: NLC529811150
    deezer: 1802253167
    facts: {line-up: Group, vocals: Female, genre: Dance, country: Netherlands}
  - title: I Want It That Way
    artist: Backstreet Boys
    year: 1999
    card: PB1SU7REOZIYE2
    isrc: USJI19910614
    deezer: 13141170
    facts: {line-up: Group, vocals: Male, genre: Pop, country: USA}
  - title: Mambo No. 5
    artist: Lou Bega
    year: 1999
    card: PB1SXNWMB5UO46
    isrc: DEH259900010
    deezer: 434625962
    facts: {line-up: Soloist, vocals: Male, genre: [Latin, Pop], country: Germany}
  - title: Livin' la Vida Loca
    artist: Ricky Martin
    year: 1999
    card: PB1SUO7GNHWHFV
    isrc: NLB639920005
    deezer: 13704591
    facts: {line-up: Soloist, vocals: Male, genre: [Latin, Pop], country: [Puerto Rico, USA]}
  - title: No Scrubs
    artist: TLC
    year: 1999
    card: PB1S6VARTUVVYI
    isrc: USLF29900479
    deezer: 1075781
    facts: {line-up: Group, vocals: Female, genre: Soul, country: USA}
  - title: All the Small Things
    artist: blink-182
    year: 1999
    card: PB1SRCNRGMYPLO
    isrc: USMC19959123
    deezer: 127354207
    facts: {line-up: Group, vocals: Male, genre: Rock, country: USA}
  # 2000s
  - title: It's My Life
    artist: Bon Jovi
    year: 2000
    card: PB1SKOGL6AZUH4
    isrc: USIR20000145
    deezer: 577487252
    facts: {line-up: Group, vocals: Male, genre: Rock, country: USA}
  - title: Oops!... I Did It Again
    artist: Britney Spears
    year: 2000
    card: PB1SLEAGW3VG65
    isrc: USJI10000100
    deezer: 13142617
    facts: {line-up: Soloist, vocals: Female, genre: Pop, country: USA}
  - title: Yellow
    artist: Coldplay
    year: 2000
    card: PB1SFTJYLK3ZYE
    isrc: GBAYE0000267
    deezer: 3128096
    facts: {line-up: Group, vocals: Male, genre: Rock, country: UK}
  - title: The Real Slim Shady
    artist: Eminem
    year: 2000
    card: PB1SRMBRISCETB
    isrc: USIR10000448
    deezer: 1109737
    facts: {line-up: Soloist, vocals: Male, genre: Hip hop, country: USA}
  - title: Lady (Hear Me Tonight)
    artist: Modjo
    year: 2000
    card: PB1SGEO3DWIWR7
    isrc: FR9W10100535
    deezer: 70179720
    facts: {line-up: Duo, vocals: Male, genre: Dance, country: France}
  - title: Ms. Jackson
    artist: Outkast
    year: 2000
    card: PB1SIZDF6354B7
    isrc: USLF20000357
    deezer: 963042
    facts: {line-up: Duo, vocals: Male, genre: Hip hop, country: USA}
  - title: It Wasn't Me
    artist: Shaggy
    year: 2000
    card: PB1SAJ7RSIHZLK
    isrc: USMC10000393
    deezer: 2122532
    facts: {line-up: Soloist, vocals: Male, genre: Reggae, country: [Jamaica, USA]}
  - title: Beautiful Day
    artist: U2
    year: 2000
    card: PB1SEPYWPJKQCT
    isrc: GBAAN0000196
    deezer: 2162742
    facts: {line-up: Group, vocals: Male, genre: Rock, country: Ireland}
  - title: Teenage Dirtbag
    artist: Wheatus
    year: 2000
    card: PB1S2C7Q7MSLST
    isrc: USSM10008431
    deezer: 870041
    facts: {line-up: Group, vocals: Male, genre: Rock, country: USA}
  - title: Fallin'
    artist: Alicia Keys
    year: 2001
    card: PB1S26BADDTLO7
    isrc: USJAY0100057
    deezer: 959183
    facts: {line-up: Soloist, vocals: Female, genre: Soul, country: USA}
  - title: Harder, Better, Faster, Stronger
    artist: Daft Punk
    year: 2001
    card: PB1SZEI6W3NHX7
    deezer: 3135556
    facts: {line-up: Duo, vocals: Male, genre: Dance, country: France}
  - title: Bootylicious
    artist: Destiny's Child
    year: 2001
    card: PB1S2QLVQWM56L
    isrc: USSM10102677
    deezer: 4006939
    facts: {line-up: Group, vocals: Female, genre: [Soul, Pop], country: USA}
  - title: Can't Get You Out of My Head
    artist: Kylie Minogue
    year: 2001
    card: PB1SEVER6BVQEZ
    isrc: GBAYE0100913
    deezer: 3098100
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Dance], country: Australia}
  - title: Family Affair
    artist: Mary J. Blige
    year: 2001
    card: PB1SGOXP6C6VDC
    isrc: USMC10111369
    deezer: 1161679
    facts: {line-up: Soloist, vocals: Female, genre: [Soul, Hip hop], country: USA}
  - title: Get Ur Freak On
    artist: Missy Elliott
    year: 2001
    card: PB1SKK247GVQM7
    isrc: USEW20100037
    deezer: 671140
    facts: {line-up: Soloist, vocals: Female, genre: Hip hop, country: USA}
  - title: How You Remind Me
    artist: Nickelback
    year: 2001
    card: PB1S5CTVIG3YWI
    isrc: NLA320119533
    deezer: 71828723
    facts: {line-up: Group, vocals: Male, genre: Rock, country: Canada}
  - title: Whenever, Wherever
    artist: Shakira
    year: 2001
    card: PB1S5OC24JETS7
    isrc: NLB630100324
    deezer: 15211178
    facts: {line-up: Soloist, vocals: Female, genre: [Latin, Pop], country: Colombia}
  - title: Sk8er Boi
    artist: Avril Lavigne
    year: 2002
    card: PB1SKJRUT33H3G
    isrc: USAR10200229
    deezer: 15587466
    facts: {line-up: Soloist, vocals: Female, genre: [Rock, Pop], country: Canada}
  - title: Clocks
    artist: Coldplay
    year: 2002
    card: PB1SGTT7WTQDD2
    isrc: GBAYE1600193
    deezer: 3098841
    facts: {line-up: Group, vocals: Male, genre: Rock, country: UK}
  - title: Lose Yourself
    artist: Eminem
    year: 2002
    card: PB1SZ5SZ6CNHYE
    isrc: USIR10211559
    deezer: 1109731
    facts: {line-up: Soloist, vocals: Male, genre: Hip hop, country: USA}
  - title: The Ketchup Song (Aserejé)
    artist: Las Ketchup
    year: 2002
    card: PB1SHNFFMTTOH2
    isrc: ES5110204224
    deezer: 476739462
    facts: {line-up: Group, vocals: Female, genre: [Latin, Pop], country: Spain}
  - title: Hot in Herre
    artist: Nelly
    year: 2002
    card: PB1SAT4HUFZ53O
    isrc: USUR10200252
    deezer: 2447436
    facts: {line-up: Soloist, vocals: Male, genre: Hip hop, country: USA}
  - title: In da Club
    artist: 50 Cent
    year: 2003
    card: PB1SFL64PC47GW
    isrc: USIR10300033
    deezer: 1141668
    facts: {line-up: Soloist, vocals: Male, genre: Hip hop, country: USA}
  - title: Crazy in Love
    artist: Beyoncé
    year: 2003
    card: PB1S4UZRZUUPRO
    isrc: USSM10305425
    deezer: 13138698
    facts: {line-up: Soloist, vocals: [Female, Male], genre: [Soul, Pop], country: USA}
  - title: Bring Me to Life
    artist: Evanescence
    year: 2003
    card: PB1SOPIREUW3QQ
    isrc: USWU30200093
    deezer: 80274512
    facts: {line-up: Group, vocals: [Female, Male], genre: Rock, country: USA}
  - title: Numb
    artist: Linkin Park
    year: 2003
    card: PB1SGMJTO3FY3U
    isrc: USWB10300474
    deezer: 677232
    facts: {line-up: Group, vocals: Male, genre: Rock, country: USA}
  - title: Hey Ya!
    artist: Outkast
    year: 2003
    card: PB1SLIVXWEN4YJ
    isrc: USAR10301095
    deezer: 13130838
    facts: {line-up: Duo, vocals: Male, genre: [Pop, Hip hop], country: USA}
  - title: Where Is the Love?
    artist: Black Eyed Peas
    year: 2003
    card: PB1SZU6F5APCGB
    deezer: 7609573
    facts: {line-up: Group, vocals: [Female, Male], genre: Hip hop, country: USA}
  - title: Mr. Brightside
    artist: The Killers
    year: 2003
    card: PB1SF3A7YAMSRQ
    isrc: USIR20400274
    deezer: 953097
    facts: {line-up: Group, vocals: Male, genre: Rock, country: USA}
  - title: Seven Nation Army
    artist: The White Stripes
    year: 2003
    card: PB1SLFPM7UTQHV
    isrc: USVT10300001
    deezer: 1153182282
    facts: {line-up: Duo, vocals: Male, genre: Rock, country: USA}
  - title: Take Me Out
    artist: Franz Ferdinand
    year: 2004
    card: PB1SNI55TROIJJ
    isrc: GBCEL0300192
    deezer: 4315684
    facts: {line-up: Group, vocals: Male, genre: Rock, country: UK}
  - title: American Idiot
    artist: Green Day
    year: 2004
    card: PB1SJYIDWLZVUG
    isrc: USRE10400888
    deezer: 773367
    facts: {line-up: Group, vocals: Male, genre: Rock, country: USA}
  - title: You're Beautiful
    artist: James Blunt
    year: 2004
    card: PB1SHRDBSPBOZI
    isrc: USAT20401588
    deezer: 2659940
    facts: {line-up: Soloist, vocals: Male, genre: Pop, country: UK}
  - title: Somewhere Only We Know
    artist: Keane
    year: 2004
    card: PB1SMOHL2LLBRA
    isrc: GBAAN0300664
    deezer: 2317363
    facts: {line-up: Group, vocals: Male, genre: [Rock, Pop], country: UK}
  - title: Since U Been Gone
    artist: Kelly Clarkson
    year: 2004
    card: PB1SPCCU56HADX
    isrc: GBCTA0400231
    deezer: 62118993
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Rock], country: USA}
  - title: Feel Good Inc.
    artist: Gorillaz
    year: 2005
    card: PB1STF6NVNT3GD
    isrc: GBAYE1400422
    deezer: 3129407
    facts: {line-up: Group, vocals: Male, genre: [Rock, Hip hop], country: UK}
  - title: Hung Up
    artist: Madonna
    year: 2005
    card: PB1SSI6I4MTG2Z
    isrc: USWB10504319
    deezer: 679217
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Dance], country: USA}
  - title: We Belong Together
    artist: Mariah Carey
    year: 2005
    card: PB1SLWOC7DCIU2
    isrc: USIR20500195
    deezer: 2511970
    facts: {line-up: Soloist, vocals: Female, genre: Soul, country: USA}
  - title: Pon de Replay
    artist: Rihanna
    year: 2005
    card: PB1SQTT6R5QNZS
    isrc: USIR20500331
    deezer: 2953166
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Reggae], country: Barbados}
  - title: Temperature
    artist: Sean Paul
    year: 2005
    card: PB1SK4QGRNFEDJ
    isrc: USAT20505520
    deezer: 662729
    facts: {line-up: Soloist, vocals: Male, genre: Reggae, country: Jamaica}
  - title: Back to Black
    artist: Amy Winehouse
    year: 2006
    card: PB1S7J3SXENG3K
    isrc: GBUM70604698
    deezer: 2176856
    facts: {line-up: Soloist, vocals: Female, genre: Soul, country: UK}
  - title: Put Your Records On
    artist: Corinne Bailey Rae
    year: 2006
    card: PB1SCHUYXNTA3F
    isrc: GBAYE0501671
    deezer: 3119484
    facts: {line-up: Soloist, vocals: Female, genre: [Soul, Pop], country: UK}
  - title: Crazy
    artist: Gnarls Barkley
    year: 2006
    card: PB1SU33FEIOKZV
    isrc: USAT20611041
    deezer: 2794160
    facts: {line-up: Duo, vocals: Male, genre: [Soul, Pop], country: USA}
  - title: SexyBack
    artist: Justin Timberlake
    year: 2006
    card: PB1SQV6XMKEVJY
    isrc: USJI10600269
    deezer: 15489383
    facts: {line-up: Soloist, vocals: Male, genre: [Pop, Dance], country: USA}
  - title: Maneater
    artist: Nelly Furtado
    year: 2006
    card: PB1SNZNMD3HOZG
    isrc: USUM70601449
    deezer: 1151141
    facts: {line-up: Soloist, vocals: Female, genre: Pop, country: Canada}
  - title: Chasing Cars
    artist: Snow Patrol
    year: 2006
    card: PB1SKNIBYKHVUO
    isrc: GBUM70600345
    deezer: 1576190
    facts: {line-up: Group, vocals: Male, genre: Rock, country: UK}
  - title: Girlfriend
    artist: Avril Lavigne
    year: 2007
    card: PB1S4S574EET7K
    isrc: USRC10700021
    deezer: 5495885
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Rock], country: Canada}
  - title: Bleeding Love
    artist: Leona Lewis
    year: 2007
    card: PB1SWJBPGSZR76
    isrc: GBHMU0700049
    deezer: 365067
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Soul], country: UK}
  - title: Umbrella
    artist: Rihanna
    year: 2007
    card: PB1SYF6IZXTYKE
    isrc: USUM70736771
    deezer: 925106
    facts: {line-up: Soloist, vocals: [Female, Male], genre: [Pop, Soul], country: Barbados}
  - title: Single Ladies (Put a Ring on It)
    artist: Beyoncé
    year: 2008
    card: PB1SHVMH3PGSOS
    isrc: USSM10803760
    deezer: 2485118
    facts: {line-up: Soloist, vocals: Female, genre: [Soul, Pop], country: USA}
  - title: Viva la Vida
    artist: Coldplay
    year: 2008
    card: PB1SHH2GHHEFRJ
    isrc: GBAYE0800265
    deezer: 13444256
    facts: {line-up: Group, vocals: Male, genre: [Pop, Rock], country: UK}
  - title: I Kissed a Girl
    artist: Katy Perry
    year: 2008
    card: PB1S7ENAU3TMDI
    isrc: USCA20801738
    deezer: 3169161
    facts: {line-up: Soloist, vocals: Female, genre: Pop, country: USA}
  - title: Use Somebody
    artist: Kings of Leon
    year: 2008
    card: PB1S7WMDGZE2UP
    isrc: USRC10800301
    deezer: 2924841
    facts: {line-up: Group, vocals: Male, genre: Rock, country: USA}
  - title: Poker Face
    artist: Lady Gaga
    year: 2008
    card: PB1S3LLG4DNCZC
    isrc: USUM70824409
    deezer: 2603558
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Dance], country: USA}
  - title: I Gotta Feeling
    artist: Black Eyed Peas
    year: 2009
    card: PB1S4EHR6P273Y
    isrc: USUM70965169
    deezer: 4619466
    facts: {line-up: Group, vocals: [Female, Male], genre: [Pop, Dance], country: USA}
  - title: Empire State of Mind
    artist: Jay-Z
    year: 2009
    card: PB1SJW5RZX75NB
    isrc: USJZ10900031
    deezer: 90533119
    facts: {line-up: Soloist, vocals: [Female, Male], genre: Hip hop, country: USA}
  - title: Tik Tok
    artist: Kesha
    year: 2009
    card: PB1SFVO22PHZI7
    isrc: USRC10900433
    deezer: 4764905
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Dance], country: USA}
  - title: Bad Romance
    artist: Lady Gaga
    year: 2009
    card: PB1SZHWOTY37JL
    isrc: USUM70918596
    deezer: 4601933
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Dance], country: USA}
  - title: Party in the U.S.A.
    artist: Miley Cyrus
    year: 2009
    card: PB1SVKERFLPD2B
    isrc: USHR10924519
    deezer: 4233792
    facts: {line-up: Soloist, vocals: Female, genre: Pop, country: USA}
  - title: Fireflies
    artist: Owl City
    year: 2009
    card: PB1SUDYECNKW22
    isrc: USUM70972068
    deezer: 4188437
    facts: {line-up: Soloist, vocals: Male, genre: Pop, country: USA}
  # 2010s
  - title: Pumped Up Kicks
    artist: Foster the People
    year: 2010
    card: PB1SKV4MCZXCC4
    isrc: USSM11002931
    deezer: 15546830
    facts: {line-up: Group, vocals: Male, genre: [Pop, Rock], country: USA}
  - title: Raise Your Glass
    artist: P!nk
    year: 2010
    card: PB1S3WFL6D6OKP
    isrc: USLF21000090
    deezer: 15597831
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Rock], country: USA}
  - title: Waka Waka (This Time for Africa)
    artist: Shakira
    year: 2010
    card: PB1SPAST5BV32M
    isrc: USSM11001353
    deezer: 6121149
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Latin], country: Colombia}
  - title: Dynamite
    artist: Taio Cruz
    year: 2010
    card: PB1STCTY7GFOJR
    isrc: GBUM71003721
    deezer: 7063920
    facts: {line-up: Soloist, vocals: Male, genre: [Pop, Dance], country: UK}
  - title: Levels
    artist: Avicii
    year: 2011
    card: PB1S2RN5CVA2I3
    isrc: SEUM71100962
    deezer: 14383880
    facts: {line-up: Soloist, vocals: Female, genre: Dance, country: Sweden}
  - title: Run the World (Girls)
    artist: Beyoncé
    year: 2011
    card: PB1SJCKZZC3UVX
    isrc: USSM11102447
    deezer: 10686934
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Soul], country: USA}
  - title: Titanium
    artist: David Guetta
    year: 2011
    card: PB1SE2O5S3IUVS
    isrc: GB28K1100036
    deezer: 62847142
    facts: {line-up: Soloist, vocals: Female, genre: Dance, country: France}
  - title: Somebody That I Used to Know
    artist: Gotye
    year: 2011
    card: PB1SC73NXG4SCM
    isrc: AUZS21100040
    deezer: 14539929
    facts: {line-up: Soloist, vocals: [Female, Male], genre: Pop, country: [Australia, Belgium]}
  - title: On the Floor
    artist: Jennifer Lopez
    year: 2011
    card: PB1S6OVOU2NRDZ
    isrc: USUM71100721
    deezer: 8930372
    facts: {line-up: Soloist, vocals: [Female, Male], genre: [Dance, Pop], country: USA}
  - title: Party Rock Anthem
    artist: LMFAO
    year: 2011
    card: PB1S5SNSRGQ2VR
    isrc: USUM71100061
    deezer: 12660659
    facts: {line-up: Duo, vocals: [Female, Male], genre: [Dance, Hip hop], country: USA}
  - title: Midnight City
    artist: M83
    year: 2011
    card: PB1SWMH2ZHT7WE
    isrc: GB55H1100002
    deezer: 92198180
    facts: {line-up: Group, vocals: Male, genre: Pop, country: France}
  - title: We Found Love
    artist: Rihanna
    year: 2011
    card: PB1S2DU6NN6KAJ
    isrc: USUM71115507
    deezer: 14113580
    facts: {line-up: Soloist, vocals: Female, genre: [Dance, Pop], country: Barbados}
  - title: Starships
    artist: Nicki Minaj
    year: 2012
    card: PB1SVKKBWODVSF
    isrc: USCM51200060
    deezer: 28852751
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Hip hop], country: [USA, Trinidad]}
  - title: Gangnam Style
    artist: PSY
    year: 2012
    card: PB1SBR3LAOCX56
    isrc: USUM71210283
    deezer: 60726278
    facts: {line-up: Soloist, vocals: Male, genre: [Pop, Dance], country: South Korea}
  - title: Euphoria
    artist: Loreen
    year: 2012
    card: PB1STYOOZWZREK
    isrc: SEPQA1200005
    deezer: 67466760
    facts: {line-up: Soloist, vocals: Female, genre: [Dance, Pop], country: Sweden}
  - title: Wake Me Up
    artist: Avicii
    year: 2013
    card: PB1SXCNEUCY27K
    isrc: SEUM71301326
    deezer: 3092872331
    facts: {line-up: Soloist, vocals: Male, genre: [Dance, Folk], country: Sweden}
  - title: Get Lucky
    artist: Daft Punk
    year: 2013
    card: PB1SPXI6RIZBZG
    isrc: USQX91300809
    deezer: 66609426
    facts: {line-up: Duo, vocals: Male, genre: Dance, country: France}
  - title: Royals
    artist: Lorde
    year: 2013
    card: PB1SKXAREYMCEH
    deezer: 70403437
    facts: {line-up: Soloist, vocals: Female, genre: Pop, country: New Zealand}
  - title: Happy
    artist: Pharrell Williams
    year: 2013
    card: PB1S3YOUEY7OTY
    isrc: USQ4E1300686
    deezer: 394338442
    facts: {line-up: Soloist, vocals: Male, genre: [Soul, Pop], country: USA}
  - title: Summer
    artist: Calvin Harris
    year: 2014
    card: PB1SINIHDFCBJJ
    isrc: GBARL1400296
    deezer: 88936747
    facts: {line-up: Soloist, vocals: Male, genre: Dance, country: UK}
  - title: Rather Be
    artist: Clean Bandit
    year: 2014
    card: PB1SLF5TFOMZ5S
    isrc: GBAHS1300498
    deezer: 73982869
    facts: {line-up: Group, vocals: Female, genre: [Dance, Pop], country: UK}
  - title: Uptown Funk
    artist: Mark Ronson
    year: 2014
    card: PB1SP6B6FGT3KI
    isrc: GBARL1401524
    deezer: 92734438
    facts: {line-up: Soloist, vocals: Male, genre: [Soul, Pop], country: [UK, USA]}
  - title: Hello
    artist: Adele
    year: 2015
    card: PB1S2DKJXXG7Q2
    deezer: 110265034
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Soul], country: UK}
  - title: Faded
    artist: Alan Walker
    year: 2015
    card: PB1SZBQED44DNM
    isrc: NOG841549010
    deezer: 140295501
    facts: {line-up: Soloist, vocals: Female, genre: Dance, country: Norway}
  - title: Waiting for Love
    artist: Avicii
    year: 2015
    card: PB1SK2J75NAVPW
    isrc: CHB701400134
    deezer: 107346368
    facts: {line-up: Soloist, vocals: Male, genre: Dance, country: Sweden}
  - title: Hold My Hand
    artist: Jess Glynne
    year: 2015
    card: PB1SE7KAMYHMRI
    isrc: GBAHS1500049
    deezer: 95973024
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Dance], country: UK}
  - title: Alright
    artist: Kendrick Lamar
    year: 2015
    card: PB1SKA2QDDBKCG
    isrc: USUM71502498
    deezer: 97206068
    facts: {line-up: Soloist, vocals: Male, genre: Hip hop, country: USA}
  - title: Stole the Show
    artist: Kygo
    year: 2015
    card: PB1S2NKELKXK63
    isrc: SEBGA1500071
    deezer: 96818170
    facts: {line-up: Soloist, vocals: Male, genre: Dance, country: Norway}
  - title: Lean On
    artist: Major Lazer
    year: 2015
    card: PB1SFSEGYANWTH
    isrc: QMUY41500008
    deezer: 113876568
    facts: {line-up: Group, vocals: Female, genre: Dance, country: USA}
  - title: Stressed Out
    artist: Twenty One Pilots
    year: 2015
    card: PB1SWKVOHRX5JJ
    isrc: USAT21500597
    deezer: 99976952
    facts: {line-up: Duo, vocals: Male, genre: [Hip hop, Rock], country: USA}
  - title: HandClap
    artist: Fitz and the Tantrums
    year: 2016
    card: PB1SL2OCDK2OUF
    isrc: USAT21600408
    deezer: 121178776
    facts: {line-up: Group, vocals: Male, genre: Pop, country: USA}
  - title: Can't Stop the Feeling!
    artist: Justin Timberlake
    year: 2016
    card: PB1S3BKINRCEM2
    isrc: USRC11600876
    deezer: 124237488
    facts: {line-up: Soloist, vocals: Male, genre: [Pop, Dance], country: USA}
  - title: Closer
    artist: The Chainsmokers
    year: 2016
    card: PB1S4E3HMT2YCC
    isrc: USQX91601347
    deezer: 129310248
    facts: {line-up: Duo, vocals: [Female, Male], genre: [Dance, Pop], country: USA}
  - title: Shape of You
    artist: Ed Sheeran
    year: 2017
    card: PB1SKCFBXXX4XA
    isrc: GBAHS1600463
    deezer: 142986204
    facts: {line-up: Soloist, vocals: Male, genre: Pop, country: UK}
  - title: Mi Gente
    artist: J Balvin
    year: 2017
    card: PB1SWWX2S22JZV
    isrc: FR22F1701790
    deezer: 377718131
    facts: {line-up: [Soloist, Duo], vocals: Male, genre: Latin, country: [Colombia, France]}
  - title: Despacito
    artist: Luis Fonsi
    year: 2017
    card: PB1SNJBEPCVCJG
    isrc: USUM71607007
    deezer: 142752970
    facts: {line-up: Soloist, vocals: Male, genre: [Latin, Pop], country: [Puerto Rico, USA]}
  - title: Beggin'
    artist: Måneskin
    year: 2017
    card: PB1SK2QJG2AHA7
    isrc: ITB001700846
    deezer: 437046332
    facts: {line-up: Group, vocals: Male, genre: Rock, country: Italy}
  - title: Feel It Still
    artist: Portugal. The Man
    year: 2017
    card: PB1S6T736ETJI6
    isrc: USAT21700437
    deezer: 371593461
    facts: {line-up: Group, vocals: Male, genre: [Pop, Rock], country: USA}
  - title: Something Just Like This
    artist: The Chainsmokers
    year: 2017
    card: PB1SNV6KOPP25Q
    isrc: USQX91700278
    deezer: 142706538
    facts: {line-up: [Duo, Group], vocals: Male, genre: [Dance, Pop], country: [USA, UK]}
  - title: One Kiss
    artist: Calvin Harris
    year: 2018
    card: PB1SIH34MAC4ZK
    isrc: GBARL1800368
    deezer: 482990352
    facts: {line-up: [Soloist, Duo], vocals: Female, genre: Dance, country: UK}
  - title: God's Plan
    artist: Drake
    year: 2018
    card: PB1SRERO3YISTE
    deezer: 533609232
    facts: {line-up: Soloist, vocals: Male, genre: Hip hop, country: Canada}
  - title: Lucid Dreams
    artist: Juice WRLD
    year: 2018
    card: PB1SGHE2JYAGND
    isrc: USUG11800685
    deezer: 601837422
    facts: {line-up: Soloist, vocals: Male, genre: Hip hop, country: USA}
  - title: High Hopes
    artist: Panic! at the Disco
    year: 2018
    card: PB1SOFYQ4HLI32
    isrc: USAT21801174
    deezer: 516351532
    facts: {line-up: Group, vocals: Male, genre: [Pop, Rock], country: USA}
  - title: The Middle
    artist: Zedd
    year: 2018
    card: PB1SRUF6CQMI7B
    isrc: USUM71800463
    deezer: 451254022
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Dance], country: [Germany, USA]}
  - title: Bad Guy
    artist: Billie Eilish
    year: 2019
    card: PB1SRXMP6X6YI6
    deezer: 655095912
    facts: {line-up: Soloist, vocals: Female, genre: Pop, country: USA}
  - title: Con Calma
    artist: Daddy Yankee
    year: 2019
    card: PB1SIBJYMC43V4
    isrc: US2BU1900125
    deezer: 619949882
    facts: {line-up: [Soloist, Duo], vocals: Male, genre: Latin, country: [Puerto Rico, USA, Canada]}
  - title: Watermelon Sugar
    artist: Harry Styles
    year: 2019
    card: PB1SCNZCVKA7XH
    isrc: USSM11912587
    deezer: 830336922
    facts: {line-up: Soloist, vocals: Male, genre: [Pop, Rock], country: UK}
  - title: Dance Monkey
    artist: Tones and I
    year: 2019
    card: PB1SMVXPTWIXZT
    isrc: QZES71982312
    deezer: 739870792
    facts: {line-up: Soloist, vocals: Female, genre: Pop, country: Australia}
  - title: Blinding Lights
    artist: The Weeknd
    year: 2019
    card: PB1SJL7CSCE6LS
    isrc: USUG11904206
    deezer: 819736552
    facts: {line-up: Soloist, vocals: Male, genre: Pop, country: Canada}
  # 2020s
  - title: Dynamite
    artist: BTS
    year: 2020
    card: PB1SRBHG4LC24X
    isrc: QM7282022872
    deezer: 1564465082
    facts: {line-up: Group, vocals: Male, genre: [Pop, Dance], country: South Korea}
  - title: Levitating
    artist: Dua Lipa
    year: 2020
    card: PB1S34ILNXCHKZ
    deezer: 1124841682
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Dance], country: UK}
  - title: Heat Waves
    artist: Glass Animals
    year: 2020
    card: PB1SZSSX7VJ3BY
    isrc: GBUM72000433
    deezer: 1040154662
    facts: {line-up: Group, vocals: Male, genre: Pop, country: UK}
  - title: Savage Love
    artist: Jawsh 685
    year: 2020
    card: PB1SKGK2D2QCL2
    isrc: USSM12003798
    deezer: 986939372
    facts: {line-up: [Soloist, Duo], vocals: Male, genre: [Pop, Reggae], country: [New Zealand, USA]}
  - title: Midnight Sky
    artist: Miley Cyrus
    year: 2020
    card: PB1SP33ZGL6DJC
    isrc: USRC12002653
    deezer: 1151534142
    facts: {line-up: Soloist, vocals: Female, genre: Pop, country: USA}
  - title: Kiss Me More
    artist: Doja Cat
    year: 2021
    card: PB1SHUMRSGAZ3S
    isrc: USRC12100760
    deezer: 1410738172
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Soul], country: USA}
  - title: Wellerman
    artist: Nathan Evans
    year: 2021
    card: PB1SGZIZCPZOYS
    isrc: GBUM72100297
    deezer: 1217037082
    facts: {line-up: Soloist, vocals: Male, genre: Folk, country: UK}
  - title: Drivers License
    artist: Olivia Rodrigo
    year: 2021
    card: PB1SYSN5EUWEPU
    isrc: USUG12004749
    deezer: 1194052302
    facts: {line-up: Soloist, vocals: Female, genre: Pop, country: USA}
  - title: Good 4 U
    artist: Olivia Rodrigo
    year: 2021
    card: PB1SVAYXXMYI7U
    isrc: USUG12101245
    deezer: 1378342622
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Rock], country: USA}
  - title: Zitti e buoni
    artist: Måneskin
    year: 2021
    card: PB1SYEILIYPAJB
    isrc: ITB002100112
    deezer: 1262536082
    facts: {line-up: Group, vocals: Male, genre: Rock, country: Italy}
  - title: As It Was
    artist: Harry Styles
    year: 2022
    card: PB1SXZQIRJBRF2
    isrc: USSM12200612
    deezer: 1703487577
    facts: {line-up: Soloist, vocals: Male, genre: Pop, country: UK}
  - title: About Damn Time
    artist: Lizzo
    year: 2022
    card: PB1SQTYSMUCSB6
    isrc: USAT22202139
    deezer: 1714545037
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Dance], country: USA}
  - title: I Ain't Worried
    artist: OneRepublic
    year: 2022
    card: PB1SOUZTARBPGP
    isrc: USUM72206227
    deezer: 1764283667
    facts: {line-up: Group, vocals: Male, genre: [Pop, Rock], country: USA}
  - title: Bad Habit
    artist: Steve Lacy
    year: 2022
    card: PB1SKRZGJ4DICF
    deezer: 1805106587
    facts: {line-up: Soloist, vocals: Male, genre: [Soul, Pop], country: USA}
  - title: I'm Good (Blue)
    artist: David Guetta
    year: 2022
    card: PB1SI4JEUZT4SS
    isrc: UKWLG2200055
    deezer: 2107937657
    facts: {line-up: [Soloist, Duo], vocals: Female, genre: Dance, country: [France, USA]}
  - title: Paint the Town Red
    artist: Doja Cat
    year: 2023
    card: PB1SYZEJM46CUY
    isrc: USRC12300907
    deezer: 2387373015
    facts: {line-up: Soloist, vocals: Female, genre: Hip hop, country: USA}
  - title: Flowers
    artist: Miley Cyrus
    year: 2023
    card: PB1SWN7VF273P2
    isrc: USSM12209777
    deezer: 2105158337
    facts: {line-up: Soloist, vocals: Female, genre: Pop, country: USA}
  - title: "(It Goes Like) Nanana"
    artist: Peggy Gou
    year: 2023
    card: PB1S44S3DK4QEK
    isrc: GBBKS2300080
    deezer: 2297911845
    facts: {line-up: Soloist, vocals: Female, genre: Dance, country: South Korea}
  - title: Tattoo
    artist: Loreen
    year: 2023
    card: PB1SNDB2EG6NYF
    isrc: SEUM72201638
    deezer: 2166864777
    facts: {line-up: Soloist, vocals: Female, genre: [Pop, Dance], country: Sweden}
  - title: I Like the Way You Kiss Me
    artist: Artemas
    year: 2024
    card: PB1SQNW4U2LDNB
    isrc: QZJ842400387
    deezer: 2706736172
    facts: {line-up: Soloist, vocals: Male, genre: Pop, country: UK}
  - title: Texas Hold 'Em
    artist: Beyoncé
    year: 2024
    card: PB1SBWTWTRT44K
    isrc: USSM12401302
    deezer: 2658723742
    facts: {line-up: Soloist, vocals: Female, genre: [Country, Pop], country: USA}
  - title: Good Luck, Babe!
    artist: Chappell Roan
    year: 2024
    card: PB1SYSXSN3R7NQ
    isrc: USUG12401967
    deezer: 2728070371
    facts: {line-up: Soloist, vocals: Female, genre: Pop, country: USA}
  - title: The Emptiness Machine
    artist: Linkin Park
    year: 2024
    card: PB1SDR4EOFSJDM
    isrc: USWB12403464
    deezer: 3068802261
    facts: {line-up: Group, vocals: [Female, Male], genre: Rock, country: USA}
  - title: APT.
    artist: ROSÉ & Bruno Mars
    year: 2024
    card: PB1SJYXKTZEKL2
    isrc: USAT22409172
    deezer: 3050380851
    facts: {line-up: Duo, vocals: [Female, Male], genre: Pop, country: [South Korea, New Zealand, USA]}
  - title: Espresso
    artist: Sabrina Carpenter
    year: 2024
    card: PB1SCDNHAFQYJO
    isrc: USUM72403305
    deezer: 2743578151
    facts: {line-up: Soloist, vocals: Female, genre: Pop, country: USA}

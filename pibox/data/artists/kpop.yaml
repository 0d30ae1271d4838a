# K-pop acts, from which a deck's songs get their facts. docs/artists.md explains each key.
# The table is model-labelled. What the model did not know is left out, as is every year after 2025.
format: 1
acts:
  # Generation 1
  - name: Seo Taiji and Boys
    also: [서태지와 아이들, Seo Taiji & Boys]
    type: Boy group
    since: 1992
    generation: 1
    members: {1992..1996: 3}
  - name: H.O.T.
    also: [에이치오티]
    common_name: true
    type: Boy group
    since: 1996
    generation: 1
    members: {1996..2001: 5}
    agency: {1996..2001: SM}
  - name: S.E.S.
    also: [에스이에스]
    common_name: true
    type: Girl group
    since: 1997
    generation: 1
    members: {1997..2017: 3}
    agency: {1997..2017: SM}
  - name: SECHSKIES
    also: [젝스키스, Sechs Kies]
    type: Boy group
    since: 1997
    generation: 1
    members: {1997..2000: 6, 2016..2017: 5, 2020..2021: 4}
    agency: {1997..2000: DSP, 2016..2021: YG}
  - name: Fin.K.L
    also: [핑클]
    type: Girl group
    since: 1998
    generation: 1
    members: {1998..2005: 4}
    agency: {1998..2005: DSP}
  - name: Shinhwa
    also: [신화]
    type: Boy group
    since: 1998
    generation: 1
    members: {1998..2018: 6}
    agency: {1998..2003: SM, 2004..2008: Good Entertainment, 2012..2018: Shinhwa Company}
  - name: god
    also: [지오디]
    common_name: true
    type: Boy group
    since: 1999
    generation: 1
    members: {1999..2003: 5, 2004..2005: 4, 2014..2019: 5}
    agency: {2000..2002: Sidus, 2004..2005: JYP, 2014..2019: Sidus}
  - name: Baby V.O.X
    also: [베이비복스]
    type: Girl group
    since: 1997
    generation: 1
    members: {1997..2004: 5}
    agency: {1997..2004: DR Music}
  - name: Fly to the Sky
    also: [플라이 투 더 스카이]
    type: Boy group
    since: 1999
    generation: 1
    members: {1999..2019: 2}
    agency: {1999..2004: SM}
  - name: Click-B
    also: [클릭비]
    type: Boy group
    since: 1999
    generation: 1
    members: {1999..2002: 7, 2003..2006: 4}
    agency: {1999..2006: DSP}
  - name: NRG
    also: [엔알지]
    common_name: true
    type: Boy group
    since: 1997
    generation: 1
    members: {1997..1998: 5}
  - name: Koyote
    also: [코요태]
    type: Co-ed group
    since: 1998
    generation: 1
    members: {1998..2025: 3}
  - name: Jewelry
    also: [쥬얼리]
    common_name: true
    type: Girl group
    since: 2001
    generation: 1
    members: {2001..2013: 4}
    agency: {2001..2013: Star Empire}
  - name: Chakra
    also: [샤크라]
    common_name: true
    type: Girl group
    since: 2000
    generation: 1
    members: {2000..2003: 4}
  - name: Turbo
    also: [터보]
    common_name: true
    type: Boy group
    since: 1995
    generation: 1
    members: {1995..2001: 2, 2015..2017: 3}
  - name: COOL
    also: [쿨]
    common_name: true
    type: Co-ed group
    since: 1994
    generation: 1
    members: {1995..2009: 3}
  - name: Deux
    also: [듀스]
    common_name: true
    type: Boy group
    since: 1993
    generation: 1
    members: {1993..1995: 2}
  - name: Roo'ra
    also: [룰라]
    type: Co-ed group
    since: 1994
    generation: 1
    members: {1994..1996: 4}
  - name: Clon
    also: [클론]
    common_name: true
    type: Boy group
    since: 1996
    generation: 1
    members: {1996..2005: 2}
  - name: Jinusean
    also: [지누션]
    type: Boy group
    since: 1997
    generation: 1
    members: {1997..2015: 2}
    agency: {1997..2015: YG}
  - name: 1TYM
    also: [원타임]
    type: Boy group
    since: 1998
    generation: 1
    members: {1998..2005: 4}
    agency: {1998..2005: YG}
  - name: Brown Eyes
    also: [브라운 아이즈]
    common_name: true
    type: Boy group
    since: 2001
    generation: 1
    members: {2001..2008: 2}
  - name: Noel
    also: [노을]
    common_name: true
    type: Boy group
    since: 2002
    generation: 1
    members: {2002..2025: 4}
    agency: {2002..2006: JYP}
  - name: BoA
    also: [보아]
    common_name: true
    namesakes: [Boa, boa]
    type: Female soloist
    since: 2000
    generation: 1
    agency: {2000..2025: SM}
  - name: Rain
    also: [비]
    common_name: true
    type: Male soloist
    since: 2002
    generation: 1
    agency: {2002..2006: JYP, 2008..2010: J. Tune, 2014: Cube, 2017..2022: Rain Company}
  - name: PSY
    also: [싸이]
    type: Male soloist
    since: 2001
    generation: 1
    agency: {2010..2017: YG, 2019..2025: P Nation}
  - name: J.Y. Park
    also: [박진영, Park Jin Young, J.Y. Park The Asiansoul]
    type: Male soloist
    since: 1994
    generation: 1
    agency: {2001..2025: JYP}
  - name: Lee Hyori
    also: [이효리, Hyori]
    type: Female soloist
    of: Fin.K.L
    since: 2003
    generation: 1
    agency: {2003..2006: DSP, 2008..2010: Mnet Media, 2013: B2M, 2023..2025: Antenna}
  - name: Uhm Jung Hwa
    also: [엄정화]
    type: Female soloist
    since: 1993
    generation: 1
  - name: Lee Jung Hyun
    also: [이정현]
    type: Female soloist
    since: 1999
    generation: 1
  - name: Baek Ji Young
    also: [백지영, Baek Z Young]
    type: Female soloist
    since: 1999
    generation: 1
  - name: Park Ji Yoon
    also: [박지윤]
    type: Female soloist
    since: 1997
    generation: 1
    agency: {2000..2003: JYP}
  - name: Kim Gun Mo
    also: [김건모]
    type: Male soloist
    since: 1992
    generation: 1
  - name: Sung Si Kyung
    also: [성시경]
    type: Male soloist
    since: 2000
    generation: 1
    agency: {2008..2017: Jellyfish}
  - name: Park Hyo Shin
    also: [박효신]
    type: Male soloist
    since: 1999
    generation: 1
    agency: {2009..2015: Jellyfish}
  - name: Wheesung
    also: [휘성]
    type: Male soloist
    since: 2002
    generation: 1
    agency: {2002..2005: YG}
  - name: Kangta
    also: [강타]
    type: Male soloist
    of: H.O.T.
    since: 2001
    generation: 1
    agency: {2001..2025: SM}
  - name: Seo Taiji
    also: [서태지]
    type: Male soloist
    of: Seo Taiji and Boys
    since: 1998
    generation: 1
  - name: Kim Jong Kook
    also: [김종국]
    type: Male soloist
    of: Turbo
    since: 2001
    generation: 1
  - name: Jang Nara
    also: [장나라]
    type: Female soloist
    since: 2001
    generation: 1
  # Generation 2
  - name: TVXQ!
    also: [동방신기, DBSK, Tohoshinki, 東方神起, Dong Bang Shin Ki]
    type: Boy group
    since: 2003
    generation: 2
    members: {2003..2010: 5, 2011..2025: 2}
    agency: {2003..2025: SM}
  - name: Super Junior
    also: [슈퍼주니어]
    type: Boy group
    since: 2005
    generation: 2
    members: {2005..2006: 12, 2006..2009: 13}
    agency: {2005..2025: SM}
  - name: Super Junior-M
    also: [슈퍼주니어-M]
    type: Boy group
    of: Super Junior
    since: 2008
    generation: 2
    members: {2008..2010: 7, 2011..2014: 8}
    agency: {2008..2014: SM}
  - name: Super Junior-D&E
    also: [슈퍼주니어-D&E, Donghae & Eunhyuk]
    type: Boy group
    of: Super Junior
    since: 2011
    generation: 2
    members: {2011..2025: 2}
    agency: {2011..2022: SM}
  - name: Super Junior-K.R.Y.
    also: [슈퍼주니어-K.R.Y.]
    type: Boy group
    of: Super Junior
    since: 2006
    generation: 2
    members: {2006..2020: 3}
    agency: {2006..2020: SM}
  - name: SS501
    also: [더블에스오공일]
    type: Boy group
    since: 2005
    generation: 2
    members: {2005..2010: 5}
    agency: {2005..2010: DSP}
  - name: BIGBANG
    also: [빅뱅]
    common_name: true
    type: Boy group
    since: 2006
    generation: 2
    members: {2006..2018: 5, 2019..2022: 4}
    agency: {2006..2022: YG}
  - name: GD & TOP
    also: [지디앤탑, GD&T.O.P]
    type: Boy group
    of: BIGBANG
    since: 2010
    generation: 2
    members: {2010..2015: 2}
    agency: {2010..2015: YG}
  - name: GD X TAEYANG
    also: [지디 X 태양]
    type: Boy group
    of: BIGBANG
    since: 2014
    generation: 2
    members: {2014: 2}
    agency: {2014: YG}
  - name: Epik High
    also: [에픽하이]
    type: Boy group
    since: 2003
    generation: 2
    members: {2003..2025: 3}
    agency: {2003..2008: Woollim, 2012..2018: YG}
  - name: SG Wannabe
    also: [SG워너비]
    type: Boy group
    since: 2004
    generation: 2
    members: {2004..2025: 3}
  - name: Big Mama
    also: [빅마마]
    common_name: true
    type: Girl group
    since: 2003
    generation: 2
    members: {2003..2025: 4}
  - name: SeeYa
    also: [씨야]
    common_name: true
    type: Girl group
    since: 2006
    generation: 2
    members: {2006..2008: 3}
  - name: Brown Eyed Girls
    also: [브라운 아이드 걸스]
    type: Girl group
    since: 2006
    generation: 2
    members: {2006..2020: 4}
    agency: {2006..2014: Nega Network, 2015..2020: Mystic}
  - name: Wonder Girls
    also: [원더걸스]
    type: Girl group
    since: 2007
    generation: 2
    members: {2007..2012: 5, 2015..2017: 4}
    agency: {2007..2017: JYP}
  - name: Girls' Generation
    also: [소녀시대, SNSD, 少女時代]
    type: Girl group
    since: 2007
    generation: 2
    members: {2007..2014: 9, 2015..2022: 8}
    agency: {2007..2022: SM}
  - name: Girls' Generation-TTS
    also: [소녀시대-태티서, TaeTiSeo, 태티서]
    type: Girl group
    of: Girls' Generation
    since: 2012
    generation: 2
    members: {2012..2015: 3}
    agency: {2012..2015: SM}
  - name: Girls' Generation-Oh!GG
    also: [소녀시대-Oh!GG, Oh!GG]
    type: Girl group
    of: Girls' Generation
    since: 2018
    generation: 2
    members: {2018..2021: 5}
    agency: {2018..2021: SM}
  - name: KARA
    also: [카라]
    common_name: true
    type: Girl group
    since: 2007
    generation: 2
    members: {2007: 4, 2008..2013: 5, 2014..2015: 4, 2022..2024: 5}
    agency: {2007..2015: DSP, 2022..2024: RBW}
  - name: FTISLAND
    also: [에프티아일랜드, FT아일랜드]
    type: Boy group
    since: 2007
    generation: 2
    members: {2007..2018: 5, 2021..2025: 3}
    agency: {2007..2025: FNC}
  - name: Supernova
    also: [초신성, Choshinsung]
    common_name: true
    type: Boy group
    since: 2007
    generation: 2
    members: {2007..2017: 6}
  - name: SHINee
    also: [샤이니]
    type: Boy group
    since: 2008
    generation: 2
    members: {2008..2017: 5, 2018..2025: 4}
    agency: {2008..2025: SM}
  - name: 2PM
    also: [투피엠]
    type: Boy group
    since: 2008
    generation: 2
    members: {2008..2009: 7, 2010..2021: 6}
    agency: {2008..2021: JYP}
  - name: 2AM
    also: [투에이엠]
    common_name: true
    type: Boy group
    since: 2008
    generation: 2
    members: {2008..2025: 4}
    agency: {2008..2009: JYP, 2010..2013: Big Hit}
  - name: U-KISS
    also: [유키스]
    type: Boy group
    since: 2008
    generation: 2
    members: {2008: 6, 2009..2012: 7}
    agency: {2008..2017: NH Media}
  - name: Davichi
    also: [다비치]
    type: Girl group
    since: 2008
    generation: 2
    members: {2008..2025: 2}
    agency: {2009..2013: Core Contents Media}
  - name: 2NE1
    also: [투애니원]
    type: Girl group
    since: 2009
    generation: 2
    members: {2009..2015: 4, 2017: 3}
    agency: {2009..2017: YG}
  - name: f(x)
    also: [에프엑스]
    common_name: true
    type: Girl group
    since: 2009
    generation: 2
    members: {2009..2014: 5, 2015..2016: 4}
    agency: {2009..2016: SM}
  - name: T-ara
    also: [티아라]
    type: Girl group
    since: 2009
    generation: 2
    members: {2009..2010: 6, 2010..2013: 7, 2012: 8, 2013..2016: 6, 2017..2021: 4}
    agency: {2009..2014: Core Contents Media, 2014..2017: MBK}
  - name: 4Minute
    also: [포미닛]
    type: Girl group
    since: 2009
    generation: 2
    members: {2009..2016: 5}
    agency: {2009..2016: Cube}
  - name: After School
    also: [애프터스쿨]
    type: Girl group
    since: 2009
    generation: 2
    members: {2009: [5, 6, 7], 2010..2013: 8, 2011: 9}
    agency: {2009..2015: Pledis}
  - name: Orange Caramel
    also: [오렌지캬라멜]
    type: Girl group
    of: After School
    since: 2010
    generation: 2
    members: {2010..2014: 3}
    agency: {2010..2014: Pledis}
  - name: BEAST
    also: [비스트, B2ST]
    common_name: true
    type: Boy group
    since: 2009
    generation: 2
    members: {2009..2015: 6, 2016: 5}
    agency: {2009..2016: Cube}
  - name: Highlight
    also: [하이라이트]
    common_name: true
    type: Boy group
    of: BEAST
    since: 2017
    generation: 2
    members: {2017..2018: 5, 2019..2025: 4}
    agency: {2017..2025: Around Us}
  - name: MBLAQ
    also: [엠블랙]
    type: Boy group
    since: 2009
    generation: 2
    members: {2009..2014: 5, 2015: 3}
    agency: {2009..2015: J. Tune}
  - name: Secret
    also: [시크릿]
    common_name: true
    type: Girl group
    since: 2009
    generation: 2
    members: {2009..2014: 4}
    agency: {2009..2014: TS}
  - name: Rainbow
    also: [레인보우]
    common_name: true
    type: Girl group
    since: 2009
    generation: 2
    members: {2009..2019: 7}
    agency: {2009..2016: DSP}
  - name: CNBLUE
    also: [씨엔블루]
    type: Boy group
    since: 2009
    generation: 2
    members: {2009..2018: 4, 2020..2025: 3}
    agency: {2009..2025: FNC}
  - name: JYJ
    also: [제이와이제이]
    type: Boy group
    since: 2010
    generation: 2
    members: {2010..2015: 3}
    agency: {2010..2015: C-JeS}
  - name: miss A
    also: [미쓰에이]
    type: Girl group
    since: 2010
    generation: 2
    members: {2010..2015: 4}
    agency: {2010..2015: JYP}
  - name: INFINITE
    also: [인피니트]
    common_name: true
    type: Boy group
    since: 2010
    generation: 2
    members: {2010..2016: 7, 2018..2025: 6}
    agency: {2010..2019: Woollim}
  - name: INFINITE H
    also: [인피니트H]
    type: Boy group
    of: INFINITE
    since: 2013
    generation: 2
    members: {2013..2015: 2}
    agency: {2013..2015: Woollim}
  - name: SISTAR
    also: [씨스타]
    type: Girl group
    since: 2010
    generation: 2
    members: {2010..2017: 4}
    agency: {2010..2017: Starship}
  - name: SISTAR19
    also: [씨스타19]
    type: Girl group
    of: SISTAR
    since: 2011
    generation: 2
    members: {2011..2024: 2}
    agency: {2011..2013: Starship}
  - name: TEEN TOP
    also: [틴탑]
    type: Boy group
    since: 2010
    generation: 2
    members: {2010..2016: 6, 2017..2021: 5, 2022..2025: 4}
    agency: {2010..2023: TOP Media}
  - name: "ZE:A"
    also: [제국의아이들]
    type: Boy group
    since: 2010
    generation: 2
    members: {2010..2015: 9}
    agency: {2010..2015: Star Empire}
  - name: Girl's Day
    also: [걸스데이]
    type: Girl group
    since: 2010
    generation: 2
    members: {2010..2012: 5, 2012..2017: 4}
    agency: {2010..2017: Dream T}
  - name: Nine Muses
    also: [나인뮤지스, 9MUSES]
    type: Girl group
    since: 2010
    generation: 2
    members: {2013: 9, 2015: 8}
    agency: {2010..2019: Star Empire}
  - name: Apink
    also: [에이핑크]
    type: Girl group
    since: 2011
    generation: 2
    members: {2011..2012: 7, 2013..2022: 6, 2022..2025: 5}
    agency: {2011..2015: A Cube, 2016..2019: Plan A, 2019..2021: Play M, 2021..2024: IST}
  - name: B1A4
    also: [비원에이포]
    type: Boy group
    since: 2011
    generation: 2
    members: {2011..2018: 5, 2019..2025: 3}
    agency: {2011..2025: WM}
  - name: Block B
    also: [블락비]
    type: Boy group
    since: 2011
    generation: 2
    members: {2011..2018: 7}
    agency: {2011..2012: Stardom, 2013..2018: Seven Seasons}
  - name: Boyfriend
    also: [보이프렌드]
    common_name: true
    type: Boy group
    since: 2011
    generation: 2
    members: {2011..2019: 6}
    agency: {2011..2019: Starship}
  - name: Dal Shabet
    also: [달샤벳]
    type: Girl group
    since: 2011
    generation: 2
    members: {2011..2015: 6, 2016: 4}
    agency: {2011..2016: Happyface}
  - name: Brave Girls
    also: [브레이브걸스]
    type: Girl group
    since: 2011
    generation: 2
    members: {2011..2013: 5, 2016: 7, 2017: 5, 2020..2023: 4}
    agency: {2011..2023: Brave}
  - name: Stellar
    also: [스텔라]
    common_name: true
    type: Girl group
    since: 2011
    generation: 2
    members: {2011..2016: 4}
    agency: {2014..2017: The Entertainment Pascal}
  - name: Trouble Maker
    also: [트러블 메이커]
    common_name: true
    type: Co-ed group
    since: 2011
    generation: 2
    members: {2011..2013: 2}
    agency: {2011..2013: Cube}
  - name: MYNAME
    also: [마이네임]
    common_name: true
    type: Boy group
    since: 2011
    generation: 2
    members: {2011..2019: 5}
    agency: {2011..2019: H2 Media}
  - name: SE7EN
    also: [세븐]
    type: Male soloist
    since: 2003
    generation: 2
    agency: {2003..2013: YG}
  - name: IU
    also: [아이유]
    type: Female soloist
    since: 2008
    generation: 2
    agency: {2008..2017: LOEN, 2018..2019: Kakao M, 2020..2025: EDAM}
  - name: Younha
    also: [윤하]
    type: Female soloist
    since: 2004
    generation: 2
    agency: {2017..2025: C9}
  - name: Lee Seung Gi
    also: [이승기]
    type: Male soloist
    since: 2004
    generation: 2
    agency: {2004..2021: Hook}
  - name: K.Will
    also: [케이윌]
    type: Male soloist
    since: 2007
    generation: 2
    agency: {2009..2025: Starship}
  - name: Son Dam Bi
    also: [손담비]
    type: Female soloist
    since: 2007
    generation: 2
    agency: {2007..2013: Pledis}
  - name: G.NA
    also: [지나]
    type: Female soloist
    since: 2010
    generation: 2
    agency: {2010..2015: Cube}
  - name: G-DRAGON
    also: [지드래곤, GD]
    type: Male soloist
    of: BIGBANG
    since: 2006
    generation: 2
    agency: {2006..2022: YG, 2024..2025: Galaxy}
  - name: TAEYANG
    also: [태양]
    type: Male soloist
    of: BIGBANG
    since: 2006
    generation: 2
    agency: {2006..2021: YG, 2023..2025: The Black Label}
  - name: DAESUNG
    also: [대성, D-LITE]
    type: Male soloist
    of: BIGBANG
    since: 2006
    generation: 2
    agency: {2006..2021: YG}
  - name: T.O.P
    also: [탑]
    common_name: true
    type: Male soloist
    of: BIGBANG
    since: 2006
    generation: 2
    agency: {2006..2021: YG}
  - name: SEUNGRI
    also: [승리]
    type: Male soloist
    of: BIGBANG
    since: 2006
    generation: 2
    agency: {2006..2018: YG}
  - name: HyunA
    also: [현아]
    type: Female soloist
    of: 4Minute
    since: 2010
    generation: 2
    agency: {2010..2017: Cube, 2019..2022: P Nation, 2024..2025: At Area}
  - name: SUNMI
    also: [선미]
    type: Female soloist
    of: Wonder Girls
    since: 2013
    generation: 2
    agency: {2013..2016: JYP, 2017..2020: MakeUs, 2021..2025: Abyss}
  - name: "HA:TFELT"
    also: [핫펠트]
    type: Female soloist
    of: Wonder Girls
    since: 2014
    generation: 2
    agency: {2014..2016: JYP, 2017..2022: Amoeba Culture}
  - name: TAEYEON
    also: [태연]
    type: Female soloist
    of: Girls' Generation
    since: 2008
    generation: 2
    agency: {2008..2025: SM}
  - name: Tiffany Young
    also: [티파니 영]
    type: Female soloist
    of: Girls' Generation
    since: 2008
    generation: 2
    agency: {2008..2017: SM}
  - name: HYO
    also: [효연, Hyoyeon]
    common_name: true
    type: Female soloist
    of: Girls' Generation
    since: 2016
    generation: 2
    agency: {2016..2025: SM}
  - name: SEOHYUN
    also: [서현]
    type: Female soloist
    of: Girls' Generation
    since: 2009
    generation: 2
    agency: {2009..2017: SM}
  - name: TAEMIN
    also: [태민]
    type: Male soloist
    of: SHINee
    since: 2012
    generation: 2
    agency: {2012..2023: SM, 2024..2025: Big Planet Made}
  - name: JONGHYUN
    also: [종현]
    type: Male soloist
    of: SHINee
    since: 2010
    generation: 2
    agency: {2010..2018: SM}
  - name: KEY
    also: [키]
    common_name: true
    type: Male soloist
    of: SHINee
    since: 2018
    generation: 2
    agency: {2018..2025: SM}
  - name: ONEW
    also: [온유]
    type: Male soloist
    of: SHINee
    since: 2012
    generation: 2
    agency: {2012..2023: SM, 2024..2025: Griffin}
  - name: MINHO
    also: [민호]
    common_name: true
    type: Male soloist
    of: SHINee
    since: 2019
    generation: 2
    agency: {2019..2025: SM}
  - name: KYUHYUN
    also: [규현]
    type: Male soloist
    of: Super Junior
    since: 2009
    generation: 2
    agency: {2009..2022: SM, 2024..2025: Antenna}
  - name: YESUNG
    also: [예성]
    type: Male soloist
    of: Super Junior
    since: 2010
    generation: 2
    agency: {2010..2025: SM}
  - name: RYEOWOOK
    also: [려욱]
    type: Male soloist
    of: Super Junior
    since: 2011
    generation: 2
    agency: {2011..2025: SM}
  - name: U-KNOW
    also: [유노윤호, U-Know Yunho]
    type: Male soloist
    of: TVXQ!
    since: 2015
    generation: 2
    agency: {2015..2025: SM}
  - name: MAX CHANGMIN
    also: [최강창민]
    type: Male soloist
    of: TVXQ!
    since: 2012
    generation: 2
    agency: {2012..2025: SM}
  - name: XIA
    also: [김준수, Kim Junsu]
    common_name: true
    type: Male soloist
    of: TVXQ!
    since: 2012
    generation: 2
    agency: {2012..2020: C-JeS}
  - name: Kim Jae Joong
    also: [김재중, Jaejoong]
    type: Male soloist
    of: TVXQ!
    since: 2011
    generation: 2
    agency: {2011..2022: C-JeS}
  - name: CL
    also: [씨엘]
    common_name: true
    type: Female soloist
    of: 2NE1
    since: 2013
    generation: 2
    agency: {2013..2018: YG}
  - name: Park Bom
    also: [박봄]
    type: Female soloist
    of: 2NE1
    since: 2009
    generation: 2
    agency: {2009..2015: YG, 2019..2023: D-Nation}
  - name: Jay Park
    also: [박재범]
    type: Male soloist
    of: 2PM
    since: 2010
    generation: 2
    agency: {2014..2021: AOMG, 2022..2025: More Vision}
  - name: JUNHO
    also: [준호, Lee Junho, 이준호]
    type: Male soloist
    of: 2PM
    since: 2013
    generation: 2
    agency: {2013..2024: JYP}
  - name: Suzy
    also: [수지, Bae Suzy]
    common_name: true
    type: Female soloist
    of: miss A
    since: 2011
    generation: 2
    agency: {2011..2018: JYP}
  - name: Hyolyn
    also: [효린, Hyorin]
    type: Female soloist
    of: SISTAR
    since: 2011
    generation: 2
    agency: {2011..2017: Starship, 2018..2022: Bridge}
  - name: SOYOU
    also: [소유]
    type: Female soloist
    of: SISTAR
    since: 2012
    generation: 2
    agency: {2012..2021: Starship}
  - name: GAIN
    also: [가인]
    common_name: true
    type: Female soloist
    of: Brown Eyed Girls
    since: 2010
    generation: 2
  - name: ZICO
    also: [지코]
    type: Male soloist
    of: Block B
    since: 2014
    generation: 2
    agency: {2014..2018: Seven Seasons, 2019..2020: KOZ, 2021..2025: [KOZ, HYBE]}
  - name: Jeong Eun Ji
    also: [정은지, Jung Eunji]
    type: Female soloist
    of: Apink
    since: 2012
    generation: 2
    agency: {2016..2018: Plan A}
  - name: Jung Yong Hwa
    also: [정용화]
    type: Male soloist
    of: CNBLUE
    since: 2011
    generation: 2
    agency: {2011..2025: FNC}
  - name: Kim Sung Kyu
    also: [김성규]
    type: Male soloist
    of: INFINITE
    since: 2012
    generation: 2
    agency: {2012..2020: Woollim}
  - name: Zion.T
    also: [자이언티]
    type: Male soloist
    since: 2011
    generation: 2
    agency: {2013..2015: Amoeba Culture, 2016..2023: The Black Label}
  # Generation 3
  - name: EXO
    also: [엑소]
    common_name: true
    type: Boy group
    since: 2012
    generation: 3
    members: {2012..2014: 12, 2014..2015: 10, 2015..2025: 9}
    agency: {2012..2025: SM}
  - name: EXO-K
    also: [엑소케이]
    type: Boy group
    of: EXO
    since: 2012
    generation: 3
    members: {2012..2014: 6}
    agency: {2012..2014: SM}
  - name: EXO-M
    also: [엑소엠]
    type: Boy group
    of: EXO
    since: 2012
    generation: 3
    members: {2012..2014: 6}
    agency: {2012..2014: SM}
  - name: EXO-CBX
    also: [엑소-첸백시, 첸백시]
    type: Boy group
    of: EXO
    since: 2016
    generation: 3
    members: {2016..2019: 3}
    agency: {2016..2019: SM}
  - name: EXO-SC
    also: [세훈&찬열]
    type: Boy group
    of: EXO
    since: 2019
    generation: 3
    members: {2019..2020: 2}
    agency: {2019..2020: SM}
  - name: BTOB
    also: [비투비]
    type: Boy group
    since: 2012
    generation: 3
    members: {2012..2020: 7, 2021..2025: 6}
    agency: {2012..2023: Cube}
  - name: VIXX
    also: [빅스]
    type: Boy group
    since: 2012
    generation: 3
    members: {2012..2019: 6}
    agency: {2012..2025: Jellyfish}
  - name: NU'EST
    also: [뉴이스트]
    type: Boy group
    since: 2012
    generation: 3
    members: {2012..2022: 5}
    agency: {2012..2020: Pledis, 2021..2022: [Pledis, HYBE]}
  - name: NU'EST W
    also: [뉴이스트 W]
    type: Boy group
    of: NU'EST
    since: 2017
    generation: 3
    members: {2017..2018: 4}
    agency: {2017..2018: Pledis}
  - name: B.A.P
    also: [비에이피]
    common_name: true
    namesakes: [BAP]
    type: Boy group
    since: 2012
    generation: 3
    members: {2012..2018: 6}
    agency: {2012..2018: TS}
  - name: AOA
    also: [에이오에이]
    type: Girl group
    since: 2012
    generation: 3
    members: {2012..2016: 8, 2017: 7, 2018: 6, 2019: 5}
    agency: {2012..2019: FNC}
  - name: EXID
    also: [이엑스아이디]
    type: Girl group
    since: 2012
    generation: 3
    members: {2012: 6, 2012..2022: 5}
    agency: {2014..2015: Yedang, 2016..2019: Banana Culture}
  - name: Crayon Pop
    also: [크레용팝]
    type: Girl group
    since: 2012
    generation: 3
    members: {2012..2016: 5}
    agency: {2012..2016: Chrome}
  - name: Hello Venus
    also: [헬로비너스]
    type: Girl group
    since: 2012
    generation: 3
    members: {2012..2017: 6}
    agency: {2012..2013: Tricell Media, 2014..2017: Fantagio}
  - name: SPICA
    also: [스피카]
    common_name: true
    type: Girl group
    since: 2012
    generation: 3
    members: {2012..2016: 5}
    agency: {2012..2015: B2M}
  - name: FIESTAR
    also: [피에스타]
    type: Girl group
    since: 2012
    generation: 3
    members: {2012..2013: 6, 2014..2016: 5}
    agency: {2012..2016: LOEN}
  - name: BTS
    also: [방탄소년단, Bangtan Boys, Bangtan Sonyeondan, 防弾少年団]
    type: Boy group
    since: 2013
    generation: 3
    members: {2013..2025: 7}
    agency: {2013..2020: Big Hit, 2021..2025: [Big Hit, HYBE]}
  - name: Ladies' Code
    also: [레이디스 코드]
    type: Girl group
    since: 2013
    generation: 3
    members: {2013..2014: 5, 2015..2019: 3}
    agency: {2013..2019: Polaris}
  - name: BESTie
    also: [베스티]
    common_name: true
    type: Girl group
    since: 2013
    generation: 3
    members: {2013..2015: 4}
    agency: {2013..2015: YNB}
  - name: GOT7
    also: [갓세븐]
    type: Boy group
    since: 2014
    generation: 3
    members: {2014..2025: 7}
    agency: {2014..2020: JYP}
  - name: JJ Project
    also: [제이제이 프로젝트]
    type: Boy group
    since: 2012
    generation: 3
    members: {2012..2017: 2}
    agency: {2012..2017: JYP}
  - name: AKMU
    also: [악동뮤지션, Akdong Musician, 악뮤]
    type: Co-ed group
    since: 2014
    generation: 3
    members: {2014..2025: 2}
    agency: {2014..2025: YG}
  - name: MAMAMOO
    also: [마마무]
    type: Girl group
    since: 2014
    generation: 3
    members: {2014..2025: 4}
    agency: {2014..2025: RBW}
  - name: MAMAMOO+
    also: [마마무플러스]
    type: Girl group
    of: MAMAMOO
    since: 2022
    generation: 3
    members: {2022..2023: 2}
    agency: {2022..2023: RBW}
  - name: Red Velvet
    also: [레드벨벳]
    type: Girl group
    since: 2014
    generation: 3
    members: {2014: 4, 2015..2025: 5}
    agency: {2014..2025: SM}
  - name: Red Velvet - IRENE & SEULGI
    also: [레드벨벳-아이린&슬기, IRENE & SEULGI]
    type: Girl group
    of: Red Velvet
    since: 2020
    generation: 3
    members: {2020..2025: 2}
    agency: {2020..2025: SM}
  - name: WINNER
    also: [위너]
    common_name: true
    type: Boy group
    since: 2014
    generation: 3
    members: {2014..2016: 5, 2017..2025: 4}
    agency: {2014..2025: YG}
  - name: Lovelyz
    also: [러블리즈]
    type: Girl group
    since: 2014
    generation: 3
    members: {2014..2021: 8}
    agency: {2014..2021: Woollim}
  - name: LABOUM
    also: [라붐]
    type: Girl group
    since: 2014
    generation: 3
    members: {2014..2017: 6, 2018..2020: 5, 2021..2022: 4}
    agency: {2014..2020: Global H}
  - name: SONAMOO
    also: [소나무]
    type: Girl group
    since: 2014
    generation: 3
    members: {2014..2017: 7}
    agency: {2014..2017: TS}
  - name: iKON
    also: [아이콘]
    common_name: true
    type: Boy group
    since: 2015
    generation: 3
    members: {2015..2019: 7, 2020..2025: 6}
    agency: {2015..2022: YG, 2023..2024: 143}
  - name: GFRIEND
    also: [여자친구]
    type: Girl group
    since: 2015
    generation: 3
    members: {2015..2025: 6}
    agency: {2015..2020: Source Music, 2021..2025: [Source Music, HYBE]}
  - name: SEVENTEEN
    also: [세븐틴, SVT]
    common_name: true
    type: Boy group
    since: 2015
    generation: 3
    members: {2015..2025: 13}
    agency: {2015..2020: Pledis, 2021..2025: [Pledis, HYBE]}
  - name: BSS
    also: [부석순, BooSeokSoon]
    common_name: true
    type: Boy group
    of: SEVENTEEN
    since: 2018
    generation: 3
    members: {2018..2025: 3}
    agency: {2018..2020: Pledis, 2021..2025: [Pledis, HYBE]}
  - name: TWICE
    also: [트와이스]
    type: Girl group
    since: 2015
    generation: 3
    members: {2015..2025: 9}
    agency: {2015..2025: JYP}
  - name: MISAMO
    also: [미사모]
    type: Girl group
    of: TWICE
    since: 2023
    generation: 3
    members: {2023..2025: 3}
    agency: {2023..2025: JYP}
  - name: DAY6
    also: [데이식스]
    type: Boy group
    since: 2015
    generation: 3
    members: {2015: 6, 2016..2021: 5, 2022..2025: 4}
    agency: {2015..2025: JYP}
  - name: DAY6 (Even of Day)
    also: [데이식스 이븐 오브 데이, Even of Day]
    type: Boy group
    of: DAY6
    since: 2020
    generation: 3
    members: {2020..2021: 3}
    agency: {2020..2021: JYP}
  - name: MONSTA X
    also: [몬스타엑스]
    type: Boy group
    since: 2015
    generation: 3
    members: {2015..2019: 7, 2020..2025: 6}
    agency: {2015..2025: Starship}
  - name: OH MY GIRL
    also: [오마이걸]
    type: Girl group
    since: 2015
    generation: 3
    members: {2015..2017: 8, 2018..2022: 7, 2023..2025: 6}
    agency: {2015..2025: WM}
  - name: CLC
    also: [씨엘씨]
    type: Girl group
    since: 2015
    generation: 3
    members: {2015: 5, 2016..2020: 7}
    agency: {2015..2020: Cube}
  - name: APRIL
    also: [에이프릴]
    common_name: true
    type: Girl group
    since: 2015
    generation: 3
    members: {2017..2020: 6}
    agency: {2015..2020: DSP}
  - name: DIA
    also: [다이아]
    common_name: true
    type: Girl group
    since: 2015
    generation: 3
    members: {2015..2016: 7, 2017: 9, 2018: 8}
    agency: {2015..2019: MBK}
  - name: N.Flying
    also: [엔플라잉]
    type: Boy group
    since: 2015
    generation: 3
    members: {2015..2016: 4, 2017..2018: 5, 2019: 4, 2020..2025: 5}
    agency: {2015..2025: FNC}
  - name: UP10TION
    also: [업텐션]
    type: Boy group
    since: 2015
    generation: 3
    members: {2015..2022: 10}
    agency: {2015..2022: TOP Media}
  - name: BLACKPINK
    also: [블랙핑크]
    type: Girl group
    since: 2016
    generation: 3
    members: {2016..2025: 4}
    agency: {2016..2025: YG}
  - name: NCT
    also: [엔시티]
    type: Boy group
    since: 2016
    generation: 3
    agency: {2016..2025: SM}
  - name: NCT U
    also: [엔시티 유]
    type: Boy group
    of: NCT
    since: 2016
    generation: 3
    agency: {2016..2025: SM}
  - name: NCT 127
    also: [엔시티 127]
    type: Boy group
    of: NCT
    since: 2016
    generation: 3
    members: {2016: 7, 2017..2018: 9, 2018..2022: 10, 2023: 9, 2024..2025: 8}
    agency: {2016..2025: SM}
  - name: NCT DREAM
    also: [엔시티 드림]
    type: Boy group
    of: NCT
    since: 2016
    generation: 3
    members: {2016..2018: 7, 2019..2020: 6, 2020..2025: 7}
    agency: {2016..2025: SM}
  - name: WayV
    also: [웨이션브이, 威神V]
    type: Boy group
    of: NCT
    since: 2019
    generation: 3
    members: {2019..2022: 7, 2023..2025: 6}
    agency: {2019..2025: SM}
  - name: NCT DOJAEJUNG
    also: [엔시티 도재정]
    type: Boy group
    of: NCT
    since: 2023
    generation: 3
    members: {2023: 3}
    agency: {2023: SM}
  - name: NCT WISH
    also: [엔시티 위시]
    type: Boy group
    of: NCT
    since: 2023
    generation: 3
    members: {2023..2025: 6}
    agency: {2023..2025: SM}
  - name: PENTAGON
    also: [펜타곤]
    common_name: true
    type: Boy group
    since: 2016
    generation: 3
    members: {2016..2018: 10, 2019..2023: 9}
    agency: {2016..2023: Cube}
  - name: ASTRO
    also: [아스트로]
    common_name: true
    type: Boy group
    since: 2016
    generation: 3
    members: {2016..2022: 6}
    agency: {2016..2025: Fantagio}
  - name: MOONBIN&SANHA
    also: [문빈&산하]
    type: Boy group
    of: ASTRO
    since: 2020
    generation: 3
    members: {2020..2023: 2}
    agency: {2020..2023: Fantagio}
  - name: SF9
    also: [에스에프나인]
    type: Boy group
    since: 2016
    generation: 3
    members: {2016..2022: 9}
    agency: {2016..2025: FNC}
  - name: VICTON
    also: [빅톤]
    type: Boy group
    since: 2016
    generation: 3
    members: {2016..2021: 7}
    agency: {2016..2018: Plan A, 2019..2021: Play M, 2022: IST}
  - name: KNK
    also: [크나큰]
    common_name: true
    type: Boy group
    since: 2016
    generation: 3
    members: {2016..2017: 5}
    agency: {2016..2017: YNB}
  - name: I.O.I
    also: [아이오아이]
    type: Girl group
    since: 2016
    generation: 3
    members: {2016..2017: 11}
    agency: {2016..2017: YMC}
  - name: WJSN
    also: [우주소녀, Cosmic Girls]
    type: Girl group
    since: 2016
    generation: 3
    members: {2016: 12, 2016..2022: 13}
    agency: {2016..2022: Starship}
  - name: WJSN Chocome
    also: [우주소녀 쪼꼬미]
    type: Girl group
    of: WJSN
    since: 2020
    generation: 3
    members: {2020..2022: 4}
    agency: {2020..2022: Starship}
  - name: WJSN The Black
    also: [우주소녀 더 블랙]
    type: Girl group
    of: WJSN
    since: 2021
    generation: 3
    members: {2021: 4}
    agency: {2021: Starship}
  - name: MOMOLAND
    also: [모모랜드]
    type: Girl group
    since: 2016
    generation: 3
    members: {2016: 7, 2017..2019: 9, 2019..2025: 6}
    agency: {2016..2017: Duble Kick, 2018..2022: MLD}
  - name: gugudan
    also: [구구단]
    type: Girl group
    since: 2016
    generation: 3
    members: {2016..2018: 9, 2018: 8}
    agency: {2016..2018: Jellyfish}
  - name: KARD
    also: [카드]
    type: Co-ed group
    debut: 2017
    since: 2016
    generation: 3
    members: {2016..2025: 4}
    agency: {2016..2025: DSP}
  - name: Dreamcatcher
    also: [드림캐쳐]
    common_name: true
    type: Girl group
    since: 2017
    generation: 3
    members: {2017..2024: 7}
    agency: {2017..2018: Happyface, 2019..2024: Dreamcatcher Company}
  - name: PRISTIN
    also: [프리스틴]
    type: Girl group
    since: 2017
    generation: 3
    members: {2017: 10}
    agency: {2017: Pledis}
  - name: Weki Meki
    also: [위키미키]
    type: Girl group
    since: 2017
    generation: 3
    members: {2017..2024: 8}
    agency: {2017..2024: Fantagio}
  - name: Wanna One
    also: [워너원]
    type: Boy group
    since: 2017
    generation: 3
    members: {2017..2018: 11}
    agency: {2017..2018: YMC, 2018: Swing}
  - name: THE BOYZ
    also: [더보이즈]
    common_name: true
    type: Boy group
    since: 2017
    generation: 3
    members: {2017..2019: 12, 2020..2025: 11}
    agency: {2017..2021: Cre.ker, 2021..2024: IST, 2025: One Hundred}
  - name: Golden Child
    also: [골든차일드]
    common_name: true
    type: Boy group
    since: 2017
    generation: 3
    members: {2017: 11, 2018..2023: 10}
    agency: {2017..2024: Woollim}
  - name: ONF
    also: [온앤오프]
    type: Boy group
    since: 2017
    generation: 3
    members: {2017..2019: 7, 2019..2025: 6}
    agency: {2017..2025: WM}
  - name: A.C.E
    also: [에이스]
    common_name: true
    type: Boy group
    since: 2017
    generation: 3
    members: {2017..2025: 5}
    agency: {2017..2024: Beat Interactive}
  - name: The Rose
    also: [더 로즈]
    common_name: true
    type: Boy group
    since: 2017
    generation: 3
    members: {2017..2025: 4}
    agency: {2017..2019: J&Star}
  - name: Ailee
    also: [에일리]
    type: Female soloist
    since: 2012
    generation: 3
    agency: {2012..2018: YMC}
  - name: LEE HI
    also: [이하이]
    type: Female soloist
    since: 2012
    generation: 3
    agency: {2012..2019: YG, 2020..2023: AOMG}
  - name: Roy Kim
    also: [로이킴]
    type: Male soloist
    since: 2012
    generation: 3
  - name: Crush
    also: [크러쉬]
    common_name: true
    type: Male soloist
    since: 2012
    generation: 3
    agency: {2013..2018: Amoeba Culture, 2019..2025: P Nation}
  - name: Eric Nam
    also: [에릭남]
    type: Male soloist
    since: 2013
    generation: 3
    agency: {2013..2015: B2M}
  - name: Heize
    also: [헤이즈]
    type: Female soloist
    since: 2014
    generation: 3
    agency: {2021..2025: P Nation}
  - name: DEAN
    also: [딘]
    common_name: true
    type: Male soloist
    since: 2015
    generation: 3
  - name: Paul Kim
    also: [폴킴]
    type: Male soloist
    since: 2014
    generation: 3
    agency: {2016..2022: Neuron Music}
  - name: CHUNG HA
    also: [청하]
    type: Female soloist
    of: I.O.I
    since: 2017
    generation: 3
    agency: {2017..2022: MNH, 2024..2025: More Vision}
  - name: JEON SOMI
    also: [전소미, SOMI]
    common_name: true
    type: Female soloist
    of: I.O.I
    since: 2019
    generation: 3
    agency: {2019..2025: The Black Label}
  - name: KIM SEJEONG
    also: [김세정, Sejeong]
    type: Female soloist
    of: I.O.I
    since: 2016
    generation: 3
    agency: {2016..2024: Jellyfish}
  - name: KANG DANIEL
    also: [강다니엘]
    type: Male soloist
    of: Wanna One
    since: 2019
    generation: 3
    agency: {2019..2023: Konnect}
  - name: PARK JIHOON
    also: [박지훈]
    type: Male soloist
    of: Wanna One
    since: 2019
    generation: 3
    agency: {2019..2023: Maroo}
  - name: HA SUNG WOON
    also: [하성운]
    type: Male soloist
    of: Wanna One
    since: 2019
    generation: 3
    agency: {2019..2021: Star Crew, 2022..2024: Big Planet Made}
  - name: JENNIE
    also: [제니, Jennie Kim]
    common_name: true
    type: Female soloist
    of: BLACKPINK
    since: 2018
    generation: 3
    agency: {2018..2023: YG, 2024..2025: Odd Atelier}
  - name: LISA
    also: [리사, Lalisa]
    common_name: true
    namesakes: [LiSA]
    type: Female soloist
    of: BLACKPINK
    since: 2021
    generation: 3
    agency: {2021..2023: YG, 2024..2025: Lloud}
  - name: JISOO
    also: [지수]
    type: Female soloist
    of: BLACKPINK
    since: 2023
    generation: 3
    agency: {2023: YG, 2024..2025: Blissoo}
  - name: ROSÉ
    also: [로제]
    common_name: true
    type: Female soloist
    of: BLACKPINK
    since: 2020
    generation: 3
    agency: {2020..2023: YG, 2024..2025: The Black Label}
  - name: NAYEON
    also: [나연]
    type: Female soloist
    of: TWICE
    since: 2022
    generation: 3
    agency: {2022..2025: JYP}
  - name: JIHYO
    also: [지효]
    type: Female soloist
    of: TWICE
    since: 2022
    generation: 3
    agency: {2022..2025: JYP}
  - name: TZUYU
    also: [쯔위]
    type: Female soloist
    of: TWICE
    since: 2024
    generation: 3
    agency: {2024..2025: JYP}
  - name: Jung Kook
    also: [정국]
    type: Male soloist
    of: BTS
    since: 2018
    generation: 3
    agency: {2018..2020: Big Hit, 2021..2025: [Big Hit, HYBE]}
  - name: Jimin
    also: [지민]
    common_name: true
    type: Male soloist
    of: BTS
    since: 2022
    generation: 3
    agency: {2022..2025: [Big Hit, HYBE]}
  - name: V
    also: [뷔]
    common_name: true
    type: Male soloist
    of: BTS
    since: 2016
    generation: 3
    agency: {2016..2020: Big Hit, 2021..2025: [Big Hit, HYBE]}
  - name: Jin
    also: [진]
    common_name: true
    type: Male soloist
    of: BTS
    since: 2019
    generation: 3
    agency: {2019..2020: Big Hit, 2021..2025: [Big Hit, HYBE]}
  - name: RM
    also: [알엠, Rap Monster]
    common_name: true
    type: Male soloist
    of: BTS
    since: 2015
    generation: 3
    agency: {2015..2020: Big Hit, 2021..2025: [Big Hit, HYBE]}
  - name: j-hope
    also: [제이홉]
    type: Male soloist
    of: BTS
    since: 2018
    generation: 3
    agency: {2018..2020: Big Hit, 2021..2025: [Big Hit, HYBE]}
  - name: Agust D
    also: [어거스트 디, SUGA, 슈가]
    common_name: true
    type: Male soloist
    of: BTS
    since: 2016
    generation: 3
    agency: {2016..2020: Big Hit, 2021..2025: [Big Hit, HYBE]}
  - name: BAEKHYUN
    also: [백현]
    type: Male soloist
    of: EXO
    since: 2015
    generation: 3
    agency: {2015..2023: SM, 2024..2025: INB100}
  - name: KAI
    also: [카이]
    common_name: true
    type: Male soloist
    of: EXO
    since: 2020
    generation: 3
    agency: {2020..2025: SM}
  - name: CHEN
    also: [첸]
    common_name: true
    type: Male soloist
    of: EXO
    since: 2014
    generation: 3
    agency: {2014..2023: SM, 2024..2025: INB100}
  - name: D.O.
    also: [디오, Doh Kyung Soo, 도경수]
    common_name: true
    type: Male soloist
    of: EXO
    since: 2016
    generation: 3
    agency: {2016..2023: SM, 2024..2025: Company Soosoo}
  - name: SUHO
    also: [수호]
    type: Male soloist
    of: EXO
    since: 2017
    generation: 3
    agency: {2017..2025: SM}
  - name: CHANYEOL
    also: [찬열]
    type: Male soloist
    of: EXO
    since: 2016
    generation: 3
    agency: {2016..2025: SM}
  - name: XIUMIN
    also: [시우민]
    type: Male soloist
    of: EXO
    since: 2015
    generation: 3
    agency: {2015..2023: SM, 2024..2025: INB100}
  - name: LAY
    also: [레이, Lay Zhang]
    common_name: true
    type: Male soloist
    of: EXO
    since: 2016
    generation: 3
    agency: {2016..2021: SM}
  - name: TAEYONG
    also: [태용]
    type: Male soloist
    of: NCT
    since: 2019
    generation: 3
    agency: {2019..2025: SM}
  - name: DOYOUNG
    also: [도영]
    type: Male soloist
    of: NCT
    since: 2020
    generation: 3
    agency: {2020..2025: SM}
  - name: JAEHYUN
    also: [재현]
    type: Male soloist
    of: NCT
    since: 2022
    generation: 3
    agency: {2022..2025: SM}
  - name: TEN
    also: [텐]
    common_name: true
    type: Male soloist
    of: NCT
    since: 2017
    generation: 3
    agency: {2017..2025: SM}
  - name: WENDY
    also: [웬디]
    common_name: true
    type: Female soloist
    of: Red Velvet
    since: 2016
    generation: 3
    agency: {2016..2024: SM}
  - name: SEULGI
    also: [슬기]
    type: Female soloist
    of: Red Velvet
    since: 2017
    generation: 3
    agency: {2017..2025: SM}
  - name: JOY
    also: [조이]
    common_name: true
    type: Female soloist
    of: Red Velvet
    since: 2017
    generation: 3
    agency: {2017..2025: SM}
  - name: HWASA
    also: [화사]
    type: Female soloist
    of: MAMAMOO
    since: 2019
    generation: 3
    agency: {2019..2022: RBW, 2023..2025: P Nation}
  - name: Solar
    also: [솔라]
    common_name: true
    type: Female soloist
    of: MAMAMOO
    since: 2015
    generation: 3
    agency: {2015..2025: RBW}
  - name: Moon Byul
    also: [문별]
    type: Female soloist
    of: MAMAMOO
    since: 2018
    generation: 3
    agency: {2018..2025: RBW}
  - name: Whee In
    also: [휘인]
    type: Female soloist
    of: MAMAMOO
    since: 2018
    generation: 3
    agency: {2018..2021: RBW, 2022..2024: The L1ve}
  - name: Jackson Wang
    also: [잭슨, 王嘉爾]
    type: Male soloist
    of: GOT7
    since: 2017
    generation: 3
    agency: {2017..2025: Team Wang}
  - name: BamBam
    also: [뱀뱀]
    common_name: true
    type: Male soloist
    of: GOT7
    since: 2021
    generation: 3
    agency: {2021..2024: Abyss}
  - name: YUGYEOM
    also: [유겸]
    type: Male soloist
    of: GOT7
    since: 2021
    generation: 3
    agency: {2021..2024: AOMG}
  - name: JAY B
    also: [제이비]
    common_name: true
    type: Male soloist
    of: GOT7
    since: 2021
    generation: 3
    agency: {2021: H1ghr Music}
  - name: MINO
    also: [송민호]
    common_name: true
    type: Male soloist
    of: WINNER
    since: 2016
    generation: 3
    agency: {2016..2025: YG}
  - name: BOBBY
    also: [바비]
    common_name: true
    type: Male soloist
    of: iKON
    since: 2016
    generation: 3
    agency: {2016..2022: YG, 2023..2024: 143}
  - name: B.I
    also: [비아이]
    common_name: true
    type: Male soloist
    of: iKON
    since: 2021
    generation: 3
    agency: {2021..2025: 131}
  - name: WONHO
    also: [원호]
    type: Male soloist
    of: MONSTA X
    since: 2020
    generation: 3
    agency: {2020..2025: Highline}
  - name: YooA
    also: [유아]
    type: Female soloist
    of: OH MY GIRL
    since: 2020
    generation: 3
    agency: {2020..2024: WM}
  - name: YUJU
    also: [유주]
    type: Female soloist
    of: GFRIEND
    since: 2018
    generation: 3
    agency: {2018..2020: Source Music, 2022..2023: Konnect}
  - name: WOOZI
    also: [우지]
    type: Male soloist
    of: SEVENTEEN
    since: 2019
    generation: 3
    agency: {2019..2020: Pledis, 2021..2025: [Pledis, HYBE]}
  - name: Young K
    also: [영케이]
    type: Male soloist
    of: DAY6
    since: 2021
    generation: 3
    agency: {2021..2025: JYP}
  - name: LEE CHANHYUK
    also: [이찬혁]
    type: Male soloist
    of: AKMU
    since: 2022
    generation: 3
    agency: {2022..2025: YG}
  # Generation 4
  - name: BIBI
    also: [비비]
    common_name: true
    type: Female soloist
    since: 2019
    generation: 4
    agency: {2019..2025: Feel Ghood Music}
  - name: Stray Kids
    also: [스트레이 키즈, SKZ]
    type: Boy group
    debut: 2018
    since: 2017
    generation: 4
    members: {2017..2019: 9, 2019..2025: 8}
    agency: {2017..2025: JYP}
  - name: "(G)I-DLE"
    also: ["(여자)아이들", i-dle, 여자아이들, 아이들]
    type: Girl group
    since: 2018
    generation: 4
    members: {2018..2021: 6, 2022..2025: 5}
    agency: {2018..2025: Cube}
  - name: IZ*ONE
    also: [아이즈원]
    type: Girl group
    since: 2018
    generation: 4
    members: {2018..2021: 12}
    agency: {2018..2021: Off the Record}
  - name: ATEEZ
    also: [에이티즈]
    type: Boy group
    since: 2018
    generation: 4
    members: {2018..2025: 8}
    agency: {2018..2025: KQ}
  - name: LOONA
    also: [이달의 소녀, LOOΠΔ]
    common_name: true
    namesakes: [Loona]
    type: Girl group
    debut: 2018
    since: 2016
    generation: 4
    members: {2018..2022: 12}
    agency: {2016..2022: Blockberry Creative}
  - name: LOONA 1/3
    also: [이달의 소녀 1/3]
    type: Girl group
    of: LOONA
    since: 2017
    generation: 4
    members: {2017: 4}
    agency: {2017: Blockberry Creative}
  - name: ODD EYE CIRCLE
    also: [오드아이써클, LOONA ODD EYE CIRCLE, 이달의 소녀 오드아이써클]
    type: Girl group
    of: LOONA
    since: 2017
    generation: 4
    members: {2017..2023: 3}
    agency: {2017: Blockberry Creative, 2023: Modhaus}
  - name: LOONA yyxy
    also: [이달의 소녀 yyxy]
    type: Girl group
    of: LOONA
    since: 2018
    generation: 4
    members: {2018: 4}
    agency: {2018: Blockberry Creative}
  - name: fromis_9
    also: [프로미스나인]
    type: Girl group
    debut: 2018
    since: 2017
    generation: 4
    members: {2017..2022: 9, 2023..2024: 8, 2025: 5}
    agency: {2018..2021: Off the Record, 2021..2024: [Pledis, HYBE], 2025: ASND}
  - name: GWSN
    also: [공원소녀]
    type: Girl group
    since: 2018
    generation: 4
    members: {2018..2021: 7}
    agency: {2018..2019: Kiwi Media}
  - name: NATURE
    also: [네이처]
    common_name: true
    type: Girl group
    since: 2018
    generation: 4
    members: {2018: 8}
    agency: {2018..2022: n.CH}
  - name: ITZY
    also: [있지]
    type: Girl group
    since: 2019
    generation: 4
    members: {2019..2025: 5}
    agency: {2019..2025: JYP}
  - name: TOMORROW X TOGETHER
    also: [투모로우바이투게더, TXT, Tomorrow by Together]
    type: Boy group
    since: 2019
    generation: 4
    members: {2019..2025: 5}
    agency: {2019..2020: Big Hit, 2021..2025: [Big Hit, HYBE]}
  - name: EVERGLOW
    also: [에버글로우]
    common_name: true
    type: Girl group
    since: 2019
    generation: 4
    members: {2019..2024: 6}
    agency: {2019..2024: Yuehua}
  - name: ONEUS
    also: [원어스]
    type: Boy group
    since: 2019
    generation: 4
    members: {2019..2022: 6, 2023..2025: 5}
    agency: {2019..2025: RBW}
  - name: ONEWE
    also: [원위]
    type: Boy group
    since: 2019
    generation: 4
    members: {2019..2025: 5}
    agency: {2019..2025: RBW}
  - name: AB6IX
    also: [에이비식스]
    type: Boy group
    since: 2019
    generation: 4
    members: {2019: 5, 2020..2025: 4}
    agency: {2019..2025: Brand New Music}
  - name: CIX
    also: [씨아이엑스]
    type: Boy group
    since: 2019
    generation: 4
    members: {2019..2024: 5, 2025: 4}
    agency: {2019..2025: C9}
  - name: VERIVERY
    also: [베리베리]
    type: Boy group
    since: 2019
    generation: 4
    members: {2019..2025: 7}
    agency: {2019..2025: Jellyfish}
  - name: X1
    also: [엑스원]
    common_name: true
    type: Boy group
    since: 2019
    generation: 4
    members: {2019: 11}
    agency: {2019: Swing}
  - name: SuperM
    also: [슈퍼엠]
    type: Boy group
    since: 2019
    generation: 4
    members: {2019..2021: 7}
    agency: {2019..2021: SM}
  - name: Cherry Bullet
    also: [체리블렛]
    type: Girl group
    since: 2019
    generation: 4
    members: {2019: 10, 2020..2023: 7}
    agency: {2019..2023: FNC}
  - name: Rocket Punch
    also: [로켓펀치]
    type: Girl group
    since: 2019
    generation: 4
    members: {2019..2023: 6}
    agency: {2019..2023: Woollim}
  - name: BVNDIT
    also: [밴디트]
    type: Girl group
    since: 2019
    generation: 4
    members: {2019..2022: 5}
    agency: {2019..2022: MNH}
  - name: TREASURE
    also: [트레저]
    common_name: true
    type: Boy group
    since: 2020
    generation: 4
    members: {2020..2022: 12, 2022..2025: 10}
    agency: {2020..2025: YG}
  - name: STAYC
    also: [스테이씨]
    type: Girl group
    since: 2020
    generation: 4
    members: {2020..2025: 6}
    agency: {2020..2025: High Up}
  - name: aespa
    also: [에스파, æspa]
    type: Girl group
    since: 2020
    generation: 4
    members: {2020..2025: 4}
    agency: {2020..2025: SM}
  - name: ENHYPEN
    also: [엔하이픈]
    type: Boy group
    since: 2020
    generation: 4
    members: {2020..2025: 7}
    agency: {2020: Belift Lab, 2021..2025: [Belift Lab, HYBE]}
  - name: CRAVITY
    also: [크래비티]
    type: Boy group
    since: 2020
    generation: 4
    members: {2020..2025: 9}
    agency: {2020..2025: Starship}
  - name: P1Harmony
    also: [피원하모니]
    type: Boy group
    since: 2020
    generation: 4
    members: {2020..2025: 6}
    agency: {2020..2025: FNC}
  - name: Weeekly
    also: [위클리]
    type: Girl group
    since: 2020
    generation: 4
    members: {2020..2022: 7, 2023..2024: 6}
    agency: {2020..2021: Play M, 2022..2024: IST}
  - name: SECRET NUMBER
    also: [시크릿넘버]
    type: Girl group
    since: 2020
    generation: 4
    members: {2020: 5, 2022..2024: 6}
    agency: {2020..2024: Vine}
  - name: woo!ah!
    also: [우아, WOOAH]
    type: Girl group
    since: 2020
    generation: 4
    members: {2021..2025: 5}
    agency: {2020..2023: NV}
  - name: cignature
    also: [시그니처]
    type: Girl group
    since: 2020
    generation: 4
    members: {2020..2022: 7}
    agency: {2020..2024: J9}
  - name: DRIPPIN
    also: [드리핀]
    common_name: true
    type: Boy group
    since: 2020
    generation: 4
    members: {2020..2023: 7}
    agency: {2020..2025: Woollim}
  - name: MCND
    also: [엠씨엔디]
    type: Boy group
    since: 2020
    generation: 4
    members: {2020..2025: 5}
    agency: {2020..2025: TOP Media}
  - name: WEi
    also: [위아이]
    common_name: true
    type: Boy group
    since: 2020
    generation: 4
    members: {2020..2025: 6}
    agency: {2020..2025: OUI}
  - name: NiziU
    also: [니쥬]
    type: Girl group
    since: 2020
    generation: 4
    members: {2020..2025: 9}
    agency: {2020..2025: JYP}
  - name: IVE
    also: [아이브]
    common_name: true
    type: Girl group
    since: 2021
    generation: 4
    members: {2021..2025: 6}
    agency: {2021..2025: Starship}
  - name: PURPLE KISS
    also: [퍼플키스]
    type: Girl group
    debut: 2021
    since: 2020
    generation: 4
    members: {2020..2022: 7, 2023..2025: 6}
    agency: {2020..2025: RBW}
  - name: Billlie
    also: [빌리]
    type: Girl group
    since: 2021
    generation: 4
    members: {2021: 6, 2021..2025: 7}
    agency: {2021..2025: Mystic}
  - name: TRI.BE
    also: [트라이비]
    common_name: true
    type: Girl group
    since: 2021
    generation: 4
    members: {2021..2023: 7, 2023..2024: 6}
    agency: {2021..2025: TR}
  - name: LIGHTSUM
    also: [라잇썸]
    type: Girl group
    since: 2021
    generation: 4
    members: {2021..2022: 8, 2023..2025: 6}
    agency: {2021..2025: Cube}
  - name: PIXY
    also: [픽시]
    common_name: true
    type: Girl group
    since: 2021
    generation: 4
    members: {2021: 6}
    agency: {2021..2023: Allart}
  - name: Xdinary Heroes
    also: [엑스디너리 히어로즈]
    type: Boy group
    since: 2021
    generation: 4
    members: {2021..2025: 6}
    agency: {2021..2025: JYP}
  - name: EPEX
    also: [이펙스]
    type: Boy group
    since: 2021
    generation: 4
    members: {2021..2024: 8}
    agency: {2021..2025: C9}
  - name: OMEGA X
    also: [오메가엑스]
    type: Boy group
    since: 2021
    generation: 4
    members: {2021..2024: 11}
    agency: {2021..2022: Spire}
  - name: NMIXX
    also: [엔믹스]
    type: Girl group
    since: 2022
    generation: 4
    members: {2022: 7, 2023..2025: 6}
    agency: {2022..2025: JYP}
  - name: LE SSERAFIM
    also: [르세라핌]
    type: Girl group
    since: 2022
    generation: 4
    members: {2022: 6, 2022..2025: 5}
    agency: {2022..2025: [Source Music, HYBE]}
  - name: NewJeans
    also: [뉴진스]
    type: Girl group
    since: 2022
    generation: 4
    members: {2022..2024: 5}
    agency: {2022..2024: [ADOR, HYBE]}
  - name: FIFTY FIFTY
    also: [피프티 피프티]
    type: Girl group
    since: 2022
    generation: 4
    members: {2022..2023: 4, 2024..2025: 5}
    agency: {2022..2025: Attrakt}
  - name: Kep1er
    also: [케플러]
    type: Girl group
    since: 2022
    generation: 4
    members: {2022..2024: 9, 2024..2025: 7}
    agency: {2022..2024: WakeOne, 2024..2025: Klap}
  - name: VIVIZ
    also: [비비지]
    type: Girl group
    since: 2022
    generation: 4
    members: {2022..2025: 3}
    agency: {2022..2025: Big Planet Made}
  - name: H1-KEY
    also: [하이키]
    type: Girl group
    since: 2022
    generation: 4
    members: {2022..2025: 4}
    agency: {2022..2024: GLG}
  - name: GOT the beat
    also: [갓 더 비트]
    type: Girl group
    since: 2022
    generation: 4
    members: {2022..2023: 7}
    agency: {2022..2023: SM}
  - name: "CLASS:y"
    also: [클라씨]
    common_name: true
    type: Girl group
    since: 2022
    generation: 4
    members: {2022..2024: 7}
    agency: {2022..2023: M25}
  - name: CSR
    also: [첫사랑]
    common_name: true
    type: Girl group
    since: 2022
    generation: 4
    members: {2022..2024: 7}
    agency: {2022..2023: Pop Music}
  - name: Lapillus
    also: [라필루스]
    type: Girl group
    since: 2022
    generation: 4
    members: {2022..2025: 6}
    agency: {2022..2023: MLD}
  - name: XG
    also: [엑스지]
    common_name: true
    type: Girl group
    since: 2022
    generation: 4
    members: {2022..2025: 7}
    agency: {2022..2025: XGALX}
  - name: TEMPEST
    also: [템페스트]
    common_name: true
    type: Boy group
    since: 2022
    generation: 4
    members: {2022..2023: 7, 2025: 6}
    agency: {2022..2024: Yuehua}
  - name: "&TEAM"
    also: [앤팀]
    type: Boy group
    since: 2022
    generation: 4
    members: {2022..2025: 9}
    agency: {2022..2025: HYBE}
  - name: KWON EUNBI
    also: [권은비]
    type: Female soloist
    of: IZ*ONE
    since: 2021
    generation: 4
    agency: {2021..2025: Woollim}
  - name: YENA
    also: [최예나, Choi Yena]
    type: Female soloist
    of: IZ*ONE
    since: 2022
    generation: 4
    agency: {2022..2024: Yuehua}
  - name: JO YURI
    also: [조유리]
    type: Female soloist
    of: IZ*ONE
    since: 2021
    generation: 4
    agency: {2021..2024: WakeOne}
  - name: LEE CHAE YEON
    also: [이채연]
    type: Female soloist
    of: IZ*ONE
    since: 2022
    generation: 4
    agency: {2022..2024: WM}
  - name: CHUU
    also: [츄]
    type: Female soloist
    of: LOONA
    since: 2020
    generation: 4
    agency: {2023..2025: ATRP}
  - name: Yves
    also: [이브]
    common_name: true
    type: Female soloist
    of: LOONA
    since: 2024
    generation: 4
    agency: {2024..2025: Paix Per Mil}
  - name: YUQI
    also: [우기]
    type: Female soloist
    of: "(G)I-DLE"
    since: 2021
    generation: 4
    agency: {2021..2025: Cube}
  - name: MIYEON
    also: [미연]
    type: Female soloist
    of: "(G)I-DLE"
    since: 2020
    generation: 4
    agency: {2020..2025: Cube}
  - name: JEON SOYEON
    also: [전소연]
    type: Female soloist
    of: "(G)I-DLE"
    since: 2018
    generation: 4
    agency: {2018..2025: Cube}
  - name: MINNIE
    also: [민니]
    common_name: true
    type: Female soloist
    of: "(G)I-DLE"
    since: 2020
    generation: 4
    agency: {2020..2025: Cube}
  - name: YEJI
    also: [예지]
    common_name: true
    type: Female soloist
    of: ITZY
    since: 2025
    generation: 4
    agency: {2025: JYP}
  - name: YEONJUN
    also: [연준]
    type: Male soloist
    of: TOMORROW X TOGETHER
    since: 2024
    generation: 4
    agency: {2024..2025: [Big Hit, HYBE]}
  # Generation 5
  - name: ZEROBASEONE
    also: [제로베이스원, ZB1]
    type: Boy group
    since: 2023
    generation: 5
    members: {2023..2025: 9}
    agency: {2023..2025: WakeOne}
  - name: RIIZE
    also: [라이즈]
    type: Boy group
    since: 2023
    generation: 5
    members: {2023..2024: 7, 2024..2025: 6}
    agency: {2023..2025: SM}
  - name: BOYNEXTDOOR
    also: [보이넥스트도어]
    type: Boy group
    since: 2023
    generation: 5
    members: {2023..2025: 6}
    agency: {2023..2025: [KOZ, HYBE]}
  - name: KISS OF LIFE
    also: [키스오브라이프, KIOF]
    type: Girl group
    since: 2023
    generation: 5
    members: {2023..2025: 4}
    agency: {2023..2025: S2}
  - name: BABYMONSTER
    also: [베이비몬스터]
    type: Girl group
    since: 2023
    generation: 5
    members: {2023..2024: 6, 2024..2025: 7}
    agency: {2023..2025: YG}
  - name: tripleS
    also: [트리플에스]
    type: Girl group
    since: 2023
    generation: 5
    members: {2024..2025: 24}
    agency: {2023..2025: Modhaus}
  - name: xikers
    also: [싸이커스]
    type: Boy group
    since: 2023
    generation: 5
    members: {2023..2025: 10}
    agency: {2023..2025: KQ}
  - name: PLAVE
    also: [플레이브]
    type: Boy group
    since: 2023
    generation: 5
    members: {2023..2025: 5}
    agency: {2023..2025: Vlast}
  - name: EVNNE
    also: [이븐]
    type: Boy group
    since: 2023
    generation: 5
    members: {2023..2025: 7}
    agency: {2023..2025: Jellyfish}
  - name: QWER
    also: [큐더블유이알]
    type: Girl group
    since: 2023
    generation: 5
    members: {2023..2025: 4}
    agency: {2023..2025: Tamago Production}
  - name: YOUNG POSSE
    also: [영파씨]
    type: Girl group
    since: 2023
    generation: 5
    members: {2023..2025: 5}
    agency: {2023..2025: DSP}
  - name: Loossemble
    also: [루셈블]
    type: Girl group
    since: 2023
    generation: 5
    members: {2023..2024: 5}
    agency: {2023..2024: CTDENM}
  - name: EL7Z UP
    also: [엘즈업]
    type: Girl group
    since: 2023
    generation: 5
    members: {2023: 7}
    agency: {2023: Apple Monster}
  - name: 8TURN
    also: [에잇턴]
    type: Boy group
    since: 2023
    generation: 5
    members: {2023..2025: 8}
    agency: {2023..2025: MNH}
  - name: ARTMS
    also: [아르테미스]
    type: Girl group
    debut: 2024
    since: 2023
    generation: 5
    members: {2023..2025: 5}
    agency: {2023..2025: Modhaus}
  - name: TWS
    also: [투어스]
    type: Boy group
    since: 2024
    generation: 5
    members: {2024..2025: 6}
    agency: {2024..2025: [Pledis, HYBE]}
  - name: ILLIT
    also: [아일릿]
    type: Girl group
    since: 2024
    generation: 5
    members: {2024..2025: 5}
    agency: {2024..2025: [Belift Lab, HYBE]}
  - name: MEOVV
    also: [미야오]
    type: Girl group
    since: 2024
    generation: 5
    members: {2024..2025: 5}
    agency: {2024..2025: The Black Label}
  - name: KATSEYE
    also: [캣츠아이]
    type: Girl group
    since: 2024
    generation: 5
    members: {2024..2025: 6}
    agency: {2024..2025: HYBE}
  - name: UNIS
    also: [유니스]
    common_name: true
    type: Girl group
    since: 2024
    generation: 5
    members: {2024..2025: 8}
    agency: {2024..2025: F&F}
  - name: NEXZ
    also: [넥스지]
    type: Boy group
    debut: 2024
    since: 2023
    generation: 5
    members: {2023..2025: 7}
    agency: {2023..2025: JYP}
  - name: RESCENE
    also: [리센느]
    type: Girl group
    since: 2024
    generation: 5
    members: {2024..2025: 5}
    agency: {2024..2025: The Muze}
  - name: BADVILLAIN
    also: [배드빌런]
    type: Girl group
    since: 2024
    generation: 5
    members: {2024..2025: 7}
    agency: {2024..2025: Big Planet Made}
  - name: izna
    also: [이즈나]
    type: Girl group
    since: 2024
    generation: 5
    members: {2024..2025: 7, 2025: 6}
    agency: {2024..2025: WakeOne}
  - name: Hearts2Hearts
    also: [하츠투하츠]
    type: Girl group
    since: 2025
    generation: 5
    members: {2025: 8}
    agency: {2025: SM}
  - name: KiiiKiii
    also: [키키]
    type: Girl group
    since: 2025
    generation: 5
    members: {2025: 5}
    agency: {2025: Starship}
  - name: KickFlip
    also: [킥플립]
    common_name: true
    type: Boy group
    since: 2025
    generation: 5
    members: {2025: 7}
    agency: {2025: JYP}
  - name: CORTIS
    also: [코르티스]
    type: Boy group
    since: 2025
    generation: 5
    members: {2025: 5}
    agency: {2025: [Big Hit, HYBE]}
  - name: ALLDAY PROJECT
    also: [올데이 프로젝트]
    type: Co-ed group
    since: 2025
    generation: 5
    members: {2025: 5}
    agency: {2025: The Black Label}

# Well-known K-pop songs, with no audio; docs/built-in-decks.md says what each fact means.
# Printed cards outlive releases: never change a `card:`, even with its title.
format: 1
name: kpop
edition: kpop
labels: model-labelled
songs:
  # Generation 1
  - title: Candy
    native_title: 캔디
    artist: H.O.T.
    native_artist: 에이치오티
    year: 1996
    card: PB1SZSPBIFCQHK
    facts: {artist type: Boy group, members: 5, generation: 1, agency: SM}
  - title: Happiness
    native_title: 행복
    artist: H.O.T.
    native_artist: 에이치오티
    year: 1997
    card: PB1SDGH4JQDH5B
    facts: {artist type: Boy group, members: 5, generation: 1, agency: SM}
  - title: Hope
    native_title: 빛
    artist: H.O.T.
    native_artist: 에이치오티
    year: 1998
    card: PB1SYVDKOVJFRT
    facts: {artist type: Boy group, members: 5, generation: 1, agency: SM}
  - title: I'm Your Girl
    artist: S.E.S.
    native_artist: 에스이에스
    year: 1997
    card: PB1SYU75PUXXVP
    facts: {artist type: Girl group, members: 3, generation: 1, agency: SM}
  - title: Dreams Come True
    artist: S.E.S.
    native_artist: 에스이에스
    year: 1998
    card: PB1SY6XUWNLHKU
    facts: {artist type: Girl group, members: 3, generation: 1, agency: SM}
  - title: Just a Feeling
    artist: S.E.S.
    native_artist: 에스이에스
    year: 2002
    card: PB1SO53NTX4ZCJ
    facts: {artist type: Girl group, members: 3, generation: 1, agency: SM}
  - title: Couple
    native_title: 커플
    artist: SECHSKIES
    native_artist: 젝스키스
    year: 1998
    card: PB1S3ARIOTTMXH
    facts: {artist type: Boy group, members: 6, generation: 1, agency: DSP}
  - title: To My Boyfriend
    native_title: 내 남자친구에게
    artist: Fin.K.L
    native_artist: 핑클
    year: 1998
    card: PB1S4OCUL3X7EB
    facts: {artist type: Girl group, members: 4, generation: 1, agency: DSP}
  - title: Eternal Love
    native_title: 영원한 사랑
    artist: Fin.K.L
    native_artist: 핑클
    year: 1999
    card: PB1SZDVRUF2WAS
    facts: {artist type: Girl group, members: 4, generation: 1, agency: DSP}
  - title: Now
    artist: Fin.K.L
    native_artist: 핑클
    year: 2000
    card: PB1SG53DNCOQ7I
    facts: {artist type: Girl group, members: 4, generation: 1, agency: DSP}
  - title: T.O.P.
    artist: Shinhwa
    native_artist: 신화
    year: 1999
    card: PB1SEWCTJG64ZE
    facts: {artist type: Boy group, members: 6, generation: 1, agency: SM}
  - title: Perfect Man
    artist: Shinhwa
    native_artist: 신화
    year: 2002
    card: PB1SL7KTZ3ZMHT
    facts: {artist type: Boy group, members: 6, generation: 1, agency: SM}
  - title: Lies
    native_title: 거짓말
    artist: god
    native_artist: 지오디
    year: 2000
    card: PB1SBOYLEKGJXT
    facts: {artist type: Boy group, members: 5, generation: 1, agency: Sidus}
  - title: Road
    native_title: 길
    artist: god
    native_artist: 지오디
    year: 2001
    card: PB1SU6QNFID4ER
    facts: {artist type: Boy group, members: 5, generation: 1, agency: Sidus}
  - title: No.1
    artist: BoA
    native_artist: 보아
    year: 2002
    card: PB1S2VMJLDB2R7
    facts: {artist type: Female soloist, members: 1, generation: 1, agency: SM}
  - title: Atlantis Princess
    native_title: 아틀란티스 소녀
    artist: BoA
    native_artist: 보아
    year: 2003
    card: PB1STAM7SXMHRD
    facts: {artist type: Female soloist, members: 1, generation: 1, agency: SM}
  - title: Only One
    artist: BoA
    native_artist: 보아
    year: 2012
    card: PB1SKIEQLSWMLI
    facts: {artist type: Female soloist, members: 1, generation: 1, agency: SM}
  - title: How to Avoid the Sun
    native_title: 태양을 피하는 방법
    artist: Rain
    native_artist: 비
    year: 2003
    card: PB1SSDTDNGJL6O
    facts: {artist type: Male soloist, members: 1, generation: 1, agency: JYP}
  - title: It's Raining
    artist: Rain
    native_artist: 비
    year: 2004
    card: PB1SK52CEKKJBI
    facts: {artist type: Male soloist, members: 1, generation: 1, agency: JYP}
  - title: 10 Minutes
    artist: Lee Hyori
    native_artist: 이효리
    year: 2003
    card: PB1SKV3MGWEVKW
    facts: {artist type: Female soloist, members: 1, generation: 1, agency: DSP}
  - title: Gangnam Style
    native_title: 강남스타일
    artist: PSY
    native_artist: 싸이
    year: 2012
    card: PB1SBR3LAOCX56
    facts: {artist type: Male soloist, members: 1, generation: 1, agency: YG}
  - title: Gentleman
    native_title: 젠틀맨
    artist: PSY
    native_artist: 싸이
    year: 2013
    card: PB1SL6CNCYU5VF
    facts: {artist type: Male soloist, members: 1, generation: 1, agency: YG}
  - title: 'Who''s Your Mama?'
    native_title: 어머님이 누구니
    artist: J.Y. Park
    native_artist: 박진영
    year: 2015
    card: PB1SZIPYSAQIVX
    facts: {artist type: Male soloist, members: 1, generation: 1, agency: JYP}

  # Generation 2
  - title: Rising Sun
    artist: TVXQ!
    native_artist: 동방신기
    year: 2005
    card: PB1SJBUJAN27VW
    facts: {artist type: Boy group, members: 5, generation: 2, agency: SM}
  - title: Mirotic
    native_title: 주문
    artist: TVXQ!
    native_artist: 동방신기
    year: 2008
    card: PB1SOKJOKCAXNH
    facts: {artist type: Boy group, members: 5, generation: 2, agency: SM}
  - title: Keep Your Head Down
    native_title: 왜
    artist: TVXQ!
    native_artist: 동방신기
    year: 2011
    card: PB1SMNGI6FAZ77
    facts: {artist type: Boy group, members: 2, generation: 2, agency: SM}
  - title: 'Sorry, Sorry'
    native_title: 쏘리 쏘리
    artist: Super Junior
    native_artist: 슈퍼주니어
    year: 2009
    card: PB1S6MOMDQEOL3
    facts: {artist type: Boy group, members: 13, generation: 2, agency: SM}
  - title: Lies
    native_title: 거짓말
    artist: BIGBANG
    native_artist: 빅뱅
    year: 2007
    card: PB1SJYD2IUAHV5
    facts: {artist type: Boy group, members: 5, generation: 2, agency: YG}
  - title: Haru Haru
    native_title: 하루하루
    artist: BIGBANG
    native_artist: 빅뱅
    year: 2008
    card: PB1SY24G7OW52A
    facts: {artist type: Boy group, members: 5, generation: 2, agency: YG}
  - title: Fantastic Baby
    artist: BIGBANG
    native_artist: 빅뱅
    year: 2012
    card: PB1SL6JFF3DWHY
    facts: {artist type: Boy group, members: 5, generation: 2, agency: YG}
  - title: Bang Bang Bang
    native_title: 뱅뱅뱅
    artist: BIGBANG
    native_artist: 빅뱅
    year: 2015
    card: PB1SNR2O2XWXKL
    facts: {artist type: Boy group, members: 5, generation: 2, agency: YG}
  - title: Still Life
    native_title: 봄여름가을겨울
    artist: BIGBANG
    native_artist: 빅뱅
    year: 2022
    card: PB1SLJ7FVN3HFJ
    facts: {artist type: Boy group, members: 4, generation: 2, agency: YG}
  - title: Tell Me
    artist: Wonder Girls
    native_artist: 원더걸스
    year: 2007
    card: PB1SBOGQY5V47O
    facts: {artist type: Girl group, members: 5, generation: 2, agency: JYP}
  - title: So Hot
    artist: Wonder Girls
    native_artist: 원더걸스
    year: 2008
    card: PB1SKZPKZJTTVW
    facts: {artist type: Girl group, members: 5, generation: 2, agency: JYP}
  - title: Nobody
    artist: Wonder Girls
    native_artist: 원더걸스
    year: 2008
    card: PB1SOBV75UDILW
    facts: {artist type: Girl group, members: 5, generation: 2, agency: JYP}
  - title: Why So Lonely
    artist: Wonder Girls
    native_artist: 원더걸스
    year: 2016
    card: PB1SEK3IU6KE7T
    facts: {artist type: Girl group, members: 4, generation: 2, agency: JYP}
  - title: Into the New World
    native_title: 다시 만난 세계
    artist: Girls' Generation
    native_artist: 소녀시대
    year: 2007
    card: PB1SFDS6OVCA6M
    facts: {artist type: Girl group, members: 9, generation: 2, agency: SM}
  - title: Gee
    artist: Girls' Generation
    native_artist: 소녀시대
    year: 2009
    card: PB1SKP4D5RMY73
    facts: {artist type: Girl group, members: 9, generation: 2, agency: SM}
  - title: Genie
    native_title: 소원을 말해봐
    artist: Girls' Generation
    native_artist: 소녀시대
    year: 2009
    card: PB1SW3LTCCENLY
    facts: {artist type: Girl group, members: 9, generation: 2, agency: SM}
  - title: I Got a Boy
    artist: Girls' Generation
    native_artist: 소녀시대
    year: 2013
    card: PB1S24U5TWVP4L
    facts: {artist type: Girl group, members: 9, generation: 2, agency: SM}
  - title: Lion Heart
    artist: Girls' Generation
    native_artist: 소녀시대
    year: 2015
    card: PB1SCELVUAJ42N
    facts: {artist type: Girl group, members: 8, generation: 2, agency: SM}
  - title: Mister
    native_title: 미스터
    artist: KARA
    native_artist: 카라
    year: 2009
    card: PB1SQMICVAB7O2
    facts: {artist type: Girl group, members: 5, generation: 2, agency: DSP}
  - title: Step
    artist: KARA
    native_artist: 카라
    year: 2011
    card: PB1SFYMX26FWWM
    facts: {artist type: Girl group, members: 5, generation: 2, agency: DSP}
  - title: Replay
    native_title: 누난 너무 예뻐
    artist: SHINee
    native_artist: 샤이니
    year: 2008
    card: PB1SGG4CMFI3F5
    facts: {artist type: Boy group, members: 5, generation: 2, agency: SM}
  - title: Ring Ding Dong
    artist: SHINee
    native_artist: 샤이니
    year: 2009
    card: PB1SXIIGWAZDZX
    facts: {artist type: Boy group, members: 5, generation: 2, agency: SM}
  - title: Lucifer
    artist: SHINee
    native_artist: 샤이니
    year: 2010
    card: PB1SI45QP2WN4N
    facts: {artist type: Boy group, members: 5, generation: 2, agency: SM}
  - title: View
    artist: SHINee
    native_artist: 샤이니
    year: 2015
    card: PB1SCHBX7SRHGN
    facts: {artist type: Boy group, members: 5, generation: 2, agency: SM}
  - title: Again & Again
    artist: 2PM
    native_artist: 투피엠
    year: 2009
    card: PB1SVJ3Z2FSSJX
    facts: {artist type: Boy group, members: 7, generation: 2, agency: JYP}
  - title: Hands Up
    artist: 2PM
    native_artist: 투피엠
    year: 2011
    card: PB1SQLGIRNSXEY
    facts: {artist type: Boy group, members: 6, generation: 2, agency: JYP}
  - title: My House
    native_title: 우리집
    artist: 2PM
    native_artist: 투피엠
    year: 2015
    card: PB1SNAIVNWP6OL
    facts: {artist type: Boy group, members: 6, generation: 2, agency: JYP}
  - title: Fire
    artist: 2NE1
    native_artist: 투애니원
    year: 2009
    card: PB1SXAXZMTB5RE
    facts: {artist type: Girl group, members: 4, generation: 2, agency: YG}
  - title: I Don't Care
    artist: 2NE1
    native_artist: 투애니원
    year: 2009
    card: PB1SFX4IB5WC3Z
    facts: {artist type: Girl group, members: 4, generation: 2, agency: YG}
  - title: I Am the Best
    native_title: 내가 제일 잘 나가
    artist: 2NE1
    native_artist: 투애니원
    year: 2011
    card: PB1SXGFPLVZERY
    facts: {artist type: Girl group, members: 4, generation: 2, agency: YG}
  - title: Abracadabra
    artist: Brown Eyed Girls
    native_artist: 브라운 아이드 걸스
    year: 2009
    card: PB1SHO3JNGRYF7
    facts: {artist type: Girl group, members: 4, generation: 2, agency: Nega Network}
  - title: Electric Shock
    artist: f(x)
    native_artist: 에프엑스
    year: 2012
    card: PB1SXST33JVDQE
    facts: {artist type: Girl group, members: 5, generation: 2, agency: SM}
  - title: 4 Walls
    artist: f(x)
    native_artist: 에프엑스
    year: 2015
    card: PB1SZJHAK6AFOC
    facts: {artist type: Girl group, members: 4, generation: 2, agency: SM}
  - title: Bo Peep Bo Peep
    artist: T-ara
    native_artist: 티아라
    year: 2009
    card: PB1SSB35UXSOYC
    facts: {artist type: Girl group, members: 6, generation: 2, agency: Core Contents Media}
  - title: Roly-Poly
    native_title: 롤리폴리
    artist: T-ara
    native_artist: 티아라
    year: 2011
    card: PB1SQ5HHB4HZCD
    facts: {artist type: Girl group, members: 7, generation: 2, agency: Core Contents Media}
  - title: Crazy
    native_title: 미쳐
    artist: 4Minute
    native_artist: 포미닛
    year: 2015
    card: PB1SVNGHTWV4ME
    facts: {artist type: Girl group, members: 5, generation: 2, agency: Cube}
  - title: Fiction
    artist: BEAST
    native_artist: 비스트
    year: 2011
    card: PB1SLLZKFDDZ7O
    facts: {artist type: Boy group, members: 6, generation: 2, agency: Cube}
  - title: Bad Girl Good Girl
    artist: miss A
    native_artist: 미쓰에이
    year: 2010
    card: PB1SKR5EIXITAI
    facts: {artist type: Girl group, members: 4, generation: 2, agency: JYP}
  - title: Be Mine
    native_title: 내꺼하자
    artist: INFINITE
    native_artist: 인피니트
    year: 2011
    card: PB1SGQON2EZW2O
    facts: {artist type: Boy group, members: 7, generation: 2, agency: Woollim}
  - title: The Chaser
    native_title: 추격자
    artist: INFINITE
    native_artist: 인피니트
    year: 2012
    card: PB1ST2KFD2XZPA
    facts: {artist type: Boy group, members: 7, generation: 2, agency: Woollim}
  - title: Alone
    native_title: 나 혼자
    artist: SISTAR
    native_artist: 씨스타
    year: 2012
    card: PB1SOJSJCCFPDU
    facts: {artist type: Girl group, members: 4, generation: 2, agency: Starship}
  - title: Touch My Body
    artist: SISTAR
    native_artist: 씨스타
    year: 2014
    card: PB1SZSJGKTV467
    facts: {artist type: Girl group, members: 4, generation: 2, agency: Starship}
  - title: Catallena
    native_title: 까탈레나
    artist: Orange Caramel
    native_artist: 오렌지캬라멜
    year: 2014
    card: PB1SLXU33JNOE2
    facts: {artist type: Girl group, members: 3, generation: 2, agency: Pledis}
  - title: I'm a Loner
    native_title: 외톨이야
    artist: CNBLUE
    native_artist: 씨엔블루
    year: 2010
    card: PB1SJLJKTNUZMP
    facts: {artist type: Boy group, members: 4, generation: 2, agency: FNC}
  - title: Good Day
    native_title: 좋은 날
    artist: IU
    native_artist: 아이유
    year: 2010
    card: PB1SFV3V2E4JAX
    facts: {artist type: Female soloist, members: 1, generation: 2, agency: LOEN}
  - title: You & I
    native_title: 너랑 나
    artist: IU
    native_artist: 아이유
    year: 2011
    card: PB1S4HWCBVZGJ4
    facts: {artist type: Female soloist, members: 1, generation: 2, agency: LOEN}
  - title: Love Wins All
    artist: IU
    native_artist: 아이유
    year: 2024
    card: PB1SOLE36FZXCZ
    facts: {artist type: Female soloist, members: 1, generation: 2, agency: EDAM}
  - title: Heartbreaker
    artist: G-DRAGON
    native_artist: 지드래곤
    year: 2009
    card: PB1SB3DURHS7NM
    facts: {artist type: Male soloist, members: 1, generation: 2, agency: YG}
  - title: Crooked
    native_title: 삐딱하게
    artist: G-DRAGON
    native_artist: 지드래곤
    year: 2013
    card: PB1SUE3CKFEGTX
    facts: {artist type: Male soloist, members: 1, generation: 2, agency: YG}
  - title: 'Eyes, Nose, Lips'
    native_title: '눈, 코, 입'
    artist: TAEYANG
    native_artist: 태양
    year: 2014
    card: PB1SF3LQOSL2DK
    facts: {artist type: Male soloist, members: 1, generation: 2, agency: YG}
  - title: Bubble Pop!
    artist: HyunA
    native_artist: 현아
    year: 2011
    card: PB1S6DQI3C5FPB
    facts: {artist type: Female soloist, members: 1, generation: 2, agency: Cube}
  - title: Trouble Maker
    artist: Trouble Maker
    native_artist: 트러블 메이커
    year: 2011
    card: PB1ST45VMO3OMB
    facts: {artist type: Co-ed group, members: 2, generation: 2, agency: Cube}
  - title: Gashina
    native_title: 가시나
    artist: SUNMI
    native_artist: 선미
    year: 2017
    card: PB1SFQBLUUBLV2
    facts: {artist type: Female soloist, members: 1, generation: 2, agency: MakeUs}
  - title: INVU
    artist: TAEYEON
    native_artist: 태연
    year: 2022
    card: PB1SWNU2E32RQR
    facts: {artist type: Female soloist, members: 1, generation: 2, agency: SM}
  - title: Move
    artist: TAEMIN
    native_artist: 태민
    year: 2017
    card: PB1SQEHVI5YKSN
    facts: {artist type: Male soloist, members: 1, generation: 2, agency: SM}

  # Generation 3
  - title: Growl
    native_title: 으르렁
    artist: EXO
    native_artist: 엑소
    year: 2013
    card: PB1SBZQJ5ATAVI
    facts: {artist type: Boy group, members: 12, generation: 3, agency: SM}
  - title: Monster
    artist: EXO
    native_artist: 엑소
    year: 2016
    card: PB1SGWMM74ZRYF
    facts: {artist type: Boy group, members: 9, generation: 3, agency: SM}
  - title: I Need U
    artist: BTS
    native_artist: 방탄소년단
    year: 2015
    card: PB1S2MNERNJOOI
    facts: {artist type: Boy group, members: 7, generation: 3, agency: Big Hit}
  - title: Blood Sweat & Tears
    native_title: 피 땀 눈물
    artist: BTS
    native_artist: 방탄소년단
    year: 2016
    card: PB1SP66TZCQGIT
    facts: {artist type: Boy group, members: 7, generation: 3, agency: Big Hit}
  - title: Spring Day
    native_title: 봄날
    artist: BTS
    native_artist: 방탄소년단
    year: 2017
    card: PB1SZ7VM7O3RZB
    facts: {artist type: Boy group, members: 7, generation: 3, agency: Big Hit}
  - title: DNA
    artist: BTS
    native_artist: 방탄소년단
    year: 2017
    card: PB1S2RT3K5ZQLM
    facts: {artist type: Boy group, members: 7, generation: 3, agency: Big Hit}
  - title: Fake Love
    artist: BTS
    native_artist: 방탄소년단
    year: 2018
    card: PB1SX4ADSTQ2LN
    facts: {artist type: Boy group, members: 7, generation: 3, agency: Big Hit}
  - title: Boy With Luv
    native_title: 작은 것들을 위한 시
    artist: BTS
    native_artist: 방탄소년단
    year: 2019
    card: PB1SBZ75DSYU7I
    facts: {artist type: Boy group, members: 7, generation: 3, agency: Big Hit}
  - title: Dynamite
    artist: BTS
    native_artist: 방탄소년단
    year: 2020
    card: PB1SRBHG4LC24X
    facts: {artist type: Boy group, members: 7, generation: 3, agency: Big Hit}
  - title: Butter
    artist: BTS
    native_artist: 방탄소년단
    year: 2021
    card: PB1SBHSKYQ5XMX
    facts: {artist type: Boy group, members: 7, generation: 3, agency: [Big Hit, HYBE]}
  - title: Missing You
    native_title: 그리워하다
    artist: BTOB
    native_artist: 비투비
    year: 2017
    card: PB1SH5ZFTY6QTL
    facts: {artist type: Boy group, members: 7, generation: 3, agency: Cube}
  - title: Just Right
    native_title: 딱 좋아
    artist: GOT7
    native_artist: 갓세븐
    year: 2015
    card: PB1S6OBQM3B5RN
    facts: {artist type: Boy group, members: 7, generation: 3, agency: JYP}
  - title: Hard Carry
    native_title: 하드캐리
    artist: GOT7
    native_artist: 갓세븐
    year: 2016
    card: PB1SJ4VQZVIHLD
    facts: {artist type: Boy group, members: 7, generation: 3, agency: JYP}
  - title: 200%
    artist: AKMU
    native_artist: 악동뮤지션
    year: 2014
    card: PB1S4Q6Y2332VB
    facts: {artist type: Co-ed group, members: 2, generation: 3, agency: YG}
  - title: Love Lee
    artist: AKMU
    native_artist: 악동뮤지션
    year: 2023
    card: PB1SJMUJKZ6JEL
    facts: {artist type: Co-ed group, members: 2, generation: 3, agency: YG}
  - title: Starry Night
    native_title: 별이 빛나는 밤
    artist: MAMAMOO
    native_artist: 마마무
    year: 2018
    card: PB1SRBRPYZNIV3
    facts: {artist type: Girl group, members: 4, generation: 3, agency: RBW}
  - title: HIP
    artist: MAMAMOO
    native_artist: 마마무
    year: 2019
    card: PB1SSVTH5TJENX
    facts: {artist type: Girl group, members: 4, generation: 3, agency: RBW}
  - title: Red Flavor
    native_title: 빨간 맛
    artist: Red Velvet
    native_artist: 레드벨벳
    year: 2017
    card: PB1SGIWLUPQSCG
    facts: {artist type: Girl group, members: 5, generation: 3, agency: SM}
  - title: Bad Boy
    artist: Red Velvet
    native_artist: 레드벨벳
    year: 2018
    card: PB1S6ICVYONBTP
    facts: {artist type: Girl group, members: 5, generation: 3, agency: SM}
  - title: Psycho
    artist: Red Velvet
    native_artist: 레드벨벳
    year: 2019
    card: PB1S55D4UIYR3T
    facts: {artist type: Girl group, members: 5, generation: 3, agency: SM}
  - title: Really Really
    artist: WINNER
    native_artist: 위너
    year: 2017
    card: PB1S743RWFVETG
    facts: {artist type: Boy group, members: 4, generation: 3, agency: YG}
  - title: Love Scenario
    native_title: 사랑을 했다
    artist: iKON
    native_artist: 아이콘
    year: 2018
    card: PB1SCFQPCG522G
    facts: {artist type: Boy group, members: 7, generation: 3, agency: YG}
  - title: Me Gustas Tu
    native_title: 오늘부터 우리는
    artist: GFRIEND
    native_artist: 여자친구
    year: 2015
    card: PB1SWI7LRICZZM
    facts: {artist type: Girl group, members: 6, generation: 3, agency: Source Music}
  - title: Rough
    native_title: 시간을 달려서
    artist: GFRIEND
    native_artist: 여자친구
    year: 2016
    card: PB1S4643ERBARI
    facts: {artist type: Girl group, members: 6, generation: 3, agency: Source Music}
  - title: Very Nice
    native_title: 아주 NICE
    artist: SEVENTEEN
    native_artist: 세븐틴
    year: 2016
    card: PB1SR3TARTGBGW
    facts: {artist type: Boy group, members: 13, generation: 3, agency: Pledis}
  - title: Don't Wanna Cry
    native_title: 울고 싶지 않아
    artist: SEVENTEEN
    native_artist: 세븐틴
    year: 2017
    card: PB1SMLQLVSX6D7
    facts: {artist type: Boy group, members: 13, generation: 3, agency: Pledis}
  - title: HOT
    artist: SEVENTEEN
    native_artist: 세븐틴
    year: 2022
    card: PB1SCIAAC5KVIR
    facts: {artist type: Boy group, members: 13, generation: 3, agency: [Pledis, HYBE]}
  - title: Super
    native_title: 손오공
    artist: SEVENTEEN
    native_artist: 세븐틴
    year: 2023
    card: PB1SUTPRDYHCJZ
    facts: {artist type: Boy group, members: 13, generation: 3, agency: [Pledis, HYBE]}
  - title: Fighting
    native_title: 파이팅 해야지
    artist: BSS
    native_artist: 부석순
    year: 2023
    card: PB1SSSARHHY6YN
    facts: {artist type: Boy group, members: 3, generation: 3, agency: [Pledis, HYBE]}
  - title: Cheer Up
    artist: TWICE
    native_artist: 트와이스
    year: 2016
    card: PB1S4LID5WFPMD
    facts: {artist type: Girl group, members: 9, generation: 3, agency: JYP}
  - title: TT
    artist: TWICE
    native_artist: 트와이스
    year: 2016
    card: PB1SWXU66LPU52
    facts: {artist type: Girl group, members: 9, generation: 3, agency: JYP}
  - title: Likey
    artist: TWICE
    native_artist: 트와이스
    year: 2017
    card: PB1SBWVCXBGJDH
    facts: {artist type: Girl group, members: 9, generation: 3, agency: JYP}
  - title: 'What Is Love?'
    artist: TWICE
    native_artist: 트와이스
    year: 2018
    card: PB1SXB6BP7ZBIX
    facts: {artist type: Girl group, members: 9, generation: 3, agency: JYP}
  - title: Fancy
    artist: TWICE
    native_artist: 트와이스
    year: 2019
    card: PB1S7IYRP7VMYK
    facts: {artist type: Girl group, members: 9, generation: 3, agency: JYP}
  - title: You Were Beautiful
    native_title: 예뻤어
    artist: DAY6
    native_artist: 데이식스
    year: 2017
    card: PB1SDPQYA72W3Z
    facts: {artist type: Boy group, members: 5, generation: 3, agency: JYP}
  - title: Time of Our Life
    native_title: 한 페이지가 될 수 있게
    artist: DAY6
    native_artist: 데이식스
    year: 2019
    card: PB1SI72IY4LMQ3
    facts: {artist type: Boy group, members: 5, generation: 3, agency: JYP}
  - title: Dramarama
    artist: MONSTA X
    native_artist: 몬스타엑스
    year: 2017
    card: PB1SFF5EYZBJG6
    facts: {artist type: Boy group, members: 7, generation: 3, agency: Starship}
  - title: Dolphin
    artist: OH MY GIRL
    native_artist: 오마이걸
    year: 2020
    card: PB1STBXSAADUHR
    facts: {artist type: Girl group, members: 7, generation: 3, agency: WM}
  - title: Boombayah
    native_title: 붐바야
    artist: BLACKPINK
    native_artist: 블랙핑크
    year: 2016
    card: PB1S4GPEOA73TG
    facts: {artist type: Girl group, members: 4, generation: 3, agency: YG}
  - title: As If It's Your Last
    native_title: 마지막처럼
    artist: BLACKPINK
    native_artist: 블랙핑크
    year: 2017
    card: PB1S2VIWNM7GNL
    facts: {artist type: Girl group, members: 4, generation: 3, agency: YG}
  - title: DDU-DU DDU-DU
    native_title: 뚜두뚜두
    artist: BLACKPINK
    native_artist: 블랙핑크
    year: 2018
    card: PB1SNCWVALF7EJ
    facts: {artist type: Girl group, members: 4, generation: 3, agency: YG}
  - title: Kill This Love
    artist: BLACKPINK
    native_artist: 블랙핑크
    year: 2019
    card: PB1SPJX5HWG3ZC
    facts: {artist type: Girl group, members: 4, generation: 3, agency: YG}
  - title: How You Like That
    artist: BLACKPINK
    native_artist: 블랙핑크
    year: 2020
    card: PB1SMGUGHC3Q62
    facts: {artist type: Girl group, members: 4, generation: 3, agency: YG}
  - title: Pink Venom
    artist: BLACKPINK
    native_artist: 블랙핑크
    year: 2022
    card: PB1SBEG5SX5QCI
    facts: {artist type: Girl group, members: 4, generation: 3, agency: YG}
  - title: Cherry Bomb
    artist: NCT 127
    native_artist: 엔시티 127
    year: 2017
    card: PB1SMP6XSTW3MX
    facts: {artist type: Boy group, members: 9, generation: 3, agency: SM}
  - title: Hot Sauce
    native_title: 맛
    artist: NCT DREAM
    native_artist: 엔시티 드림
    year: 2021
    card: PB1SUBBICK32MR
    facts: {artist type: Boy group, members: 7, generation: 3, agency: SM}
  - title: Shine
    native_title: 빛나리
    artist: PENTAGON
    native_artist: 펜타곤
    year: 2018
    card: PB1SM4JIBS2SC5
    facts: {artist type: Boy group, members: 10, generation: 3, agency: Cube}
  - title: Hola Hola
    artist: KARD
    native_artist: 카드
    year: 2017
    card: PB1SUWQSI4Y4YE
    facts: {artist type: Co-ed group, members: 4, generation: 3, agency: DSP}
  - title: Gotta Go
    native_title: 벌써 12시
    artist: CHUNG HA
    native_artist: 청하
    year: 2019
    card: PB1S3XNCPPKVQD
    facts: {artist type: Female soloist, members: 1, generation: 3, agency: MNH}
  - title: Solo
    artist: JENNIE
    native_artist: 제니
    year: 2018
    card: PB1S5LYI57YGCK
    facts: {artist type: Female soloist, members: 1, generation: 3, agency: YG}
  - title: Money
    artist: LISA
    native_artist: 리사
    year: 2021
    card: PB1SRSBP47U5EE
    facts: {artist type: Female soloist, members: 1, generation: 3, agency: YG}
  - title: Flower
    native_title: 꽃
    artist: JISOO
    native_artist: 지수
    year: 2023
    card: PB1SOCMZ4MPBOU
    facts: {artist type: Female soloist, members: 1, generation: 3, agency: YG}
  - title: On the Ground
    artist: ROSÉ
    native_artist: 로제
    year: 2021
    card: PB1SLWYMPBGK5V
    facts: {artist type: Female soloist, members: 1, generation: 3, agency: YG}
  - title: POP!
    artist: NAYEON
    native_artist: 나연
    year: 2022
    card: PB1SB5XLDSDLIM
    facts: {artist type: Female soloist, members: 1, generation: 3, agency: JYP}
  - title: Seven
    artist: Jung Kook
    native_artist: 정국
    year: 2023
    card: PB1SGUFZ5KWYK2
    facts: {artist type: Male soloist, members: 1, generation: 3, agency: [Big Hit, HYBE]}
  - title: Standing Next to You
    artist: Jung Kook
    native_artist: 정국
    year: 2023
    card: PB1SSZ6EX7TGBJ
    facts: {artist type: Male soloist, members: 1, generation: 3, agency: [Big Hit, HYBE]}
  - title: Like Crazy
    artist: Jimin
    native_artist: 지민
    year: 2023
    card: PB1SX2UG76ERFE
    facts: {artist type: Male soloist, members: 1, generation: 3, agency: [Big Hit, HYBE]}

  # Generation 4
  - title: MIROH
    artist: Stray Kids
    native_artist: 스트레이 키즈
    year: 2019
    card: PB1SMM2RLLP2B3
    facts: {artist type: Boy group, members: 9, generation: 4, agency: JYP}
  - title: God's Menu
    native_title: 神메뉴
    artist: Stray Kids
    native_artist: 스트레이 키즈
    year: 2020
    card: PB1SPU4YH5QP6V
    facts: {artist type: Boy group, members: 8, generation: 4, agency: JYP}
  - title: Thunderous
    native_title: 소리꾼
    artist: Stray Kids
    native_artist: 스트레이 키즈
    year: 2021
    card: PB1SMYMCSBVLCR
    facts: {artist type: Boy group, members: 8, generation: 4, agency: JYP}
  - title: Maniac
    artist: Stray Kids
    native_artist: 스트레이 키즈
    year: 2022
    card: PB1SQMZ3X2HRJ5
    facts: {artist type: Boy group, members: 8, generation: 4, agency: JYP}
  - title: S-Class
    native_title: 특
    artist: Stray Kids
    native_artist: 스트레이 키즈
    year: 2023
    card: PB1SS4J4BQVUNL
    facts: {artist type: Boy group, members: 8, generation: 4, agency: JYP}
  - title: Chk Chk Boom
    artist: Stray Kids
    native_artist: 스트레이 키즈
    year: 2024
    card: PB1SKR5HPPMWBL
    facts: {artist type: Boy group, members: 8, generation: 4, agency: JYP}
  - title: Latata
    artist: (G)I-DLE
    native_artist: (여자)아이들
    year: 2018
    card: PB1SR5ZNIPUK7S
    facts: {artist type: Girl group, members: 6, generation: 4, agency: Cube}
  - title: Tomboy
    artist: (G)I-DLE
    native_artist: (여자)아이들
    year: 2022
    card: PB1SMEPDDTVCXB
    facts: {artist type: Girl group, members: 5, generation: 4, agency: Cube}
  - title: Queencard
    native_title: 퀸카
    artist: (G)I-DLE
    native_artist: (여자)아이들
    year: 2023
    card: PB1S3LXM4Q4ZQO
    facts: {artist type: Girl group, members: 5, generation: 4, agency: Cube}
  - title: La Vie en Rose
    native_title: 라비앙로즈
    artist: IZ*ONE
    native_artist: 아이즈원
    year: 2018
    card: PB1SYEQ7ITZ5CH
    facts: {artist type: Girl group, members: 12, generation: 4, agency: Off the Record}
  - title: Wonderland
    artist: ATEEZ
    native_artist: 에이티즈
    year: 2019
    card: PB1SKPSWFI67QW
    facts: {artist type: Boy group, members: 8, generation: 4, agency: KQ}
  - title: Bouncy
    artist: ATEEZ
    native_artist: 에이티즈
    year: 2023
    card: PB1S7XSG2HMHQK
    facts: {artist type: Boy group, members: 8, generation: 4, agency: KQ}
  - title: Dalla Dalla
    native_title: 달라달라
    artist: ITZY
    native_artist: 있지
    year: 2019
    card: PB1SQHICE3NBFP
    facts: {artist type: Girl group, members: 5, generation: 4, agency: JYP}
  - title: Wannabe
    artist: ITZY
    native_artist: 있지
    year: 2020
    card: PB1S5YDRXMQGVN
    facts: {artist type: Girl group, members: 5, generation: 4, agency: JYP}
  - title: Crown
    native_title: 어느날 머리에서 뿔이 자랐다
    artist: TOMORROW X TOGETHER
    native_artist: 투모로우바이투게더
    year: 2019
    card: PB1SMITNVHKONC
    facts: {artist type: Boy group, members: 5, generation: 4, agency: Big Hit}
  - title: Blue Hour
    native_title: 5시 53분의 하늘에서 발견한 너와 나
    artist: TOMORROW X TOGETHER
    native_artist: 투모로우바이투게더
    year: 2020
    card: PB1SLIJOQOQX53
    facts: {artist type: Boy group, members: 5, generation: 4, agency: Big Hit}
  - title: Sugar Rush Ride
    artist: TOMORROW X TOGETHER
    native_artist: 투모로우바이투게더
    year: 2023
    card: PB1SAFLVJI2FEJ
    facts: {artist type: Boy group, members: 5, generation: 4, agency: [Big Hit, HYBE]}
  - title: Jikjin
    native_title: 직진
    artist: TREASURE
    native_artist: 트레저
    year: 2022
    card: PB1SOR4RGJRGIT
    facts: {artist type: Boy group, members: 12, generation: 4, agency: YG}
  - title: ASAP
    artist: STAYC
    native_artist: 스테이씨
    year: 2021
    card: PB1SFXXCFNSIJD
    facts: {artist type: Girl group, members: 6, generation: 4, agency: High Up}
  - title: Black Mamba
    artist: aespa
    native_artist: 에스파
    year: 2020
    card: PB1S4YS6AXEKLI
    facts: {artist type: Girl group, members: 4, generation: 4, agency: SM}
  - title: Next Level
    artist: aespa
    native_artist: 에스파
    year: 2021
    card: PB1SB477BBU4BB
    facts: {artist type: Girl group, members: 4, generation: 4, agency: SM}
  - title: Supernova
    artist: aespa
    native_artist: 에스파
    year: 2024
    card: PB1SIOGKNR6LY4
    facts: {artist type: Girl group, members: 4, generation: 4, agency: SM}
  - title: Whiplash
    artist: aespa
    native_artist: 에스파
    year: 2024
    card: PB1SNNH7YIHW7X
    facts: {artist type: Girl group, members: 4, generation: 4, agency: SM}
  - title: Drunk-Dazed
    artist: ENHYPEN
    native_artist: 엔하이픈
    year: 2021
    card: PB1S2J4HT5RM76
    facts: {artist type: Boy group, members: 7, generation: 4, agency: [Belift Lab, HYBE]}
  - title: Bite Me
    artist: ENHYPEN
    native_artist: 엔하이픈
    year: 2023
    card: PB1S7DCODI7GZW
    facts: {artist type: Boy group, members: 7, generation: 4, agency: [Belift Lab, HYBE]}
  - title: Eleven
    artist: IVE
    native_artist: 아이브
    year: 2021
    card: PB1SH56FH3FRK5
    facts: {artist type: Girl group, members: 6, generation: 4, agency: Starship}
  - title: Love Dive
    artist: IVE
    native_artist: 아이브
    year: 2022
    card: PB1S76BYLJMQNU
    facts: {artist type: Girl group, members: 6, generation: 4, agency: Starship}
  - title: After Like
    artist: IVE
    native_artist: 아이브
    year: 2022
    card: PB1SPZHWCR3SKB
    facts: {artist type: Girl group, members: 6, generation: 4, agency: Starship}
  - title: I AM
    artist: IVE
    native_artist: 아이브
    year: 2023
    card: PB1SF4266MXFPO
    facts: {artist type: Girl group, members: 6, generation: 4, agency: Starship}
  - title: O.O
    artist: NMIXX
    native_artist: 엔믹스
    year: 2022
    card: PB1S2KPWEXVU72
    facts: {artist type: Girl group, members: 7, generation: 4, agency: JYP}
  - title: Dash
    artist: NMIXX
    native_artist: 엔믹스
    year: 2024
    card: PB1SIS6BNDO4TF
    facts: {artist type: Girl group, members: 6, generation: 4, agency: JYP}
  - title: Fearless
    artist: LE SSERAFIM
    native_artist: 르세라핌
    year: 2022
    card: PB1SY24FXIETA4
    facts: {artist type: Girl group, members: 6, generation: 4, agency: [Source Music, HYBE]}
  - title: Antifragile
    artist: LE SSERAFIM
    native_artist: 르세라핌
    year: 2022
    card: PB1SL3OMJBETZK
    facts: {artist type: Girl group, members: 5, generation: 4, agency: [Source Music, HYBE]}
  - title: Perfect Night
    artist: LE SSERAFIM
    native_artist: 르세라핌
    year: 2023
    card: PB1SRC7NGYSQXK
    facts: {artist type: Girl group, members: 5, generation: 4, agency: [Source Music, HYBE]}
  - title: Attention
    artist: NewJeans
    native_artist: 뉴진스
    year: 2022
    card: PB1SCB7QPW4JRS
    facts: {artist type: Girl group, members: 5, generation: 4, agency: [ADOR, HYBE]}
  - title: Hype Boy
    artist: NewJeans
    native_artist: 뉴진스
    year: 2022
    card: PB1SK3U7S2LPKM
    facts: {artist type: Girl group, members: 5, generation: 4, agency: [ADOR, HYBE]}
  - title: Ditto
    artist: NewJeans
    native_artist: 뉴진스
    year: 2022
    card: PB1SN3XL4B7GIO
    facts: {artist type: Girl group, members: 5, generation: 4, agency: [ADOR, HYBE]}
  - title: Super Shy
    artist: NewJeans
    native_artist: 뉴진스
    year: 2023
    card: PB1S3PT6ETX6Z7
    facts: {artist type: Girl group, members: 5, generation: 4, agency: [ADOR, HYBE]}
  - title: Cupid
    artist: FIFTY FIFTY
    native_artist: 피프티 피프티
    year: 2023
    card: PB1S7SAL47QE77
    facts: {artist type: Girl group, members: 4, generation: 4, agency: Attrakt}

  # Generation 5
  - title: In Bloom
    artist: ZEROBASEONE
    native_artist: 제로베이스원
    year: 2023
    card: PB1S3LOWJLOIGX
    facts: {artist type: Boy group, members: 9, generation: 5, agency: WakeOne}
  - title: Get a Guitar
    artist: RIIZE
    native_artist: 라이즈
    year: 2023
    card: PB1SHQ35WFAYYX
    facts: {artist type: Boy group, members: 7, generation: 5, agency: SM}
  - title: 'Earth, Wind & Fire'
    artist: BOYNEXTDOOR
    native_artist: 보이넥스트도어
    year: 2024
    card: PB1SSWZHX3FOOV
    facts: {artist type: Boy group, members: 6, generation: 5, agency: [KOZ, HYBE]}
  - title: 'If I Say, I Love You'
    native_title: 오늘만 I LOVE YOU
    artist: BOYNEXTDOOR
    native_artist: 보이넥스트도어
    year: 2025
    card: PB1SITL72PGU76
    facts: {artist type: Boy group, members: 6, generation: 5, agency: [KOZ, HYBE]}
  - title: Sticky
    artist: KISS OF LIFE
    native_artist: 키스오브라이프
    year: 2024
    card: PB1STUAD3FQJXF
    facts: {artist type: Girl group, members: 4, generation: 5, agency: S2}
  - title: Sheesh
    artist: BABYMONSTER
    native_artist: 베이비몬스터
    year: 2024
    card: PB1SXUEA3Q2EVV
    facts: {artist type: Girl group, members: 7, generation: 5, agency: YG}
  - title: Drip
    artist: BABYMONSTER
    native_artist: 베이비몬스터
    year: 2024
    card: PB1SXITCWPVZCT
    facts: {artist type: Girl group, members: 7, generation: 5, agency: YG}
  - title: Plot Twist
    native_title: 첫 만남은 계획대로 되지 않아
    artist: TWS
    native_artist: 투어스
    year: 2024
    card: PB1STZAWO6WU4D
    facts: {artist type: Boy group, members: 6, generation: 5, agency: [Pledis, HYBE]}
  - title: Magnetic
    artist: ILLIT
    native_artist: 아일릿
    year: 2024
    card: PB1SNDVOLMEYNU
    facts: {artist type: Girl group, members: 5, generation: 5, agency: [Belift Lab, HYBE]}
  - title: Meow
    artist: MEOVV
    native_artist: 미야오
    year: 2024
    card: PB1SGUIENW246R
    facts: {artist type: Girl group, members: 5, generation: 5, agency: The Black Label}
  - title: The Chase
    artist: Hearts2Hearts
    native_artist: 하츠투하츠
    year: 2025
    card: PB1STHHSMWXWAZ
    facts: {artist type: Girl group, members: 8, generation: 5, agency: SM}

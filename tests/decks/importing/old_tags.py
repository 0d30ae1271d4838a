"""Made-up songs in each old code page, and a folder of them."""

from tests.decks.importing.mp3 import mp3

SONGS = {
    "cp949": [("겨울 이야기", "하늘소리"), ("너를 기다리며", "김바다"), ("비", "Alba")],
    "cp1256": [("پرنده تنها", "ستاره"), ("چشم انتظار", "مهتاب"), ("گل", "Alba")],
    "cp1251": [("Зимняя дорога", "Рассвет"), ("Белые ночи", "Иван Морозов"), ("Я", "Alba")],
    "gbk": [("月亮下的故事", "李小明"), ("我们的春天", "王海"), ("爱", "Alba")],
    "cp950": [("美麗的故鄉", "陳小雲"), ("我們的春天", "張海"), ("愛", "Alba")],
    "cp932": [("夏の思い出", "さくら"), ("ソラの向こう", "山田はな"), ("雨の日", "Alba")],
    "cp1250": [("Miłość w górach", "Paweł Żuk"), ("Zły dzień", "Łąka"), ("Świt nad Wisłą", "Ola")],
    "cp1252": [("Señor", "Björn Ågren"), ("Don’t Go – Œuvre", "Zoë"), ("Þú og ég", "Päivää")],
    "utf-8": [("Été à Noël", "Zoë"), ("봄비", "새벽별"), ("À toi", "Alba")],
}


def save(desk, songs, page, make=mp3):
    for at, (title, artist) in enumerate(songs):
        desk.save(make(title, artist, page), f"music/{page}-{at}.mp3")
    return desk.folder / "music"

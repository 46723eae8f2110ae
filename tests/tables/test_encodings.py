import pytest

from semsort_gui import SemsortError
from semsort_gui.files import decode
from semsort_gui.tables.layout import read_table
from semsort_gui.tables.sources import TableOptions

TEXTS = {
    "cp1250": "książka,papier\nmiłość,serce\nsłońce,księżyc\nmąż,żona\n",
    "cp1251": "собака,кошка\nкнига,бумага\nлюбовь,сердце\n",
    "cp1252": "Käse,Brot\nStraße,Auto\nglücklich,fröhlich\n",
    "cp1253": "σκύλος,γάτα\nβιβλίο,χαρτί\nαγάπη,καρδιά\n",
    "cp1254": "kitap,kağıt\naşk,kalp\ngüneş,ay\nadam,kadın\nşehir,köy\nev,kapı\n",
    "cp1255": "כלב,חתול\nספר,נייר\nשמש,ירח\n",
    "cp1256": "كلب,قطة\nكتاب,ورق\nشمس,قمر\n",
    "cp1257": "grāmata,papīrs\nmīlestība,sirds\nsaule,mēness\nmašīna,ceļš\n",
    "cp932": "犬,猫\nパン,バター\nりんご,果物\n",
    "gbk": "面包,黄油\n汽车,道路\n太阳,月亮\n",
    "cp949": "자동차,도로\n남자,여자\n사과,과일\n",
}


@pytest.mark.parametrize("code_page", TEXTS)
def test_a_short_table_is_decoded(code_page):
    for encoding in (code_page, "utf-8", "utf-8-sig", "utf-16", "utf-16-le"):
        text = "word1,word2\n" + TEXTS[code_page]
        assert decode(text.encode(encoding), "x") == text


def test_letters_after_a_long_plain_start_are_decoded():
    text = "tiger,cat\n" * 30_000 + TEXTS["cp1252"]
    assert decode(text.encode("cp1252"), "x") == text


def test_a_guess_is_named(table):
    read = read_table(table("ox,cow\ndon’t,stop", encoding="cp1252"))
    assert read.pairs()[1] == ("don’t", "stop")
    assert "Windows-1252" in read.remark


def test_an_encoding_can_be_given(table):
    path = table("ox,cow\npiñata,party", encoding="mac-roman")
    assert read_table(path, TableOptions(encoding="mac-roman")).pairs()[1] == ("piñata", "party")


def test_a_picture_is_no_text():
    with pytest.raises(SemsortError, match="logo is not a text file"):
        decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "logo")

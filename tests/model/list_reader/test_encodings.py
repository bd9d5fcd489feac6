"""Files that are not Unicode: the teacher names the encoding, or picks it by a line of the file."""

import pytest

from model.game import Refusal
from model.list_reader import read_list
from model.list_reader.formats.code_pages import code_pages_for
from model.list_reader.formats.encoding import check_encoding, decode

LINES = {
    "cp1252": "þú côté niño",
    "cp1250": "źdźbło;blade of grass",
    "cp1251": "їжак",
    "cp1253": "θάλασσα",
    "cp1254": "ışık ğ",
    "cp1257": "ąžuolas ė",
}


@pytest.mark.parametrize("codec", LINES)
def test_the_line_on_offer_is_right_in_one_code_page_only(codec):
    text = f"Week 1\n“it’s – so…”\n{LINES[codec]}\n"
    data = text.replace("\n", "\r\n").encode(codec)
    alternatives = code_pages_for(data)
    assert [each.codec for each in alternatives] == list(LINES)
    assert [(each.codec, each.fits) for each in alternatives if each.line == LINES[codec]] == [
        (codec, True)
    ]
    assert decode(data, codec) == text
    assert "--encoding" in str(read_list(data, "").remarks[0])


def test_a_long_line_is_shown_where_it_tells():
    data = ("otter, " * 500 + "żaba, " + "heron, " * 500).encode("cp1250")
    line = code_pages_for(data)[1].line
    assert "żaba" in line
    assert len(line) <= 60


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_unicode_needs_no_choice_and_may_be_named(codec):
    data = "a żaba\n".encode(codec)
    assert code_pages_for(data) == ()
    assert decode(data) == decode(data, codec.removesuffix("-sig")) == "a żaba\n"


@pytest.mark.parametrize("name", ["KOI8-U", "Windows-1251", "mac_cyrillic", "iso8859_5"])
def test_any_name_that_python_knows(name):
    check_encoding(name)
    assert decode("поле".encode(name), name) == "поле"


@pytest.mark.parametrize("name", ["polish", "hex", "rot13", "zlib", "undefined", "punycode", "a\0"])
def test_a_name_that_is_no_encoding_of_text_is_refused(name):
    with pytest.raises(Refusal, match="is not an encoding of text"):
        decode(b"otter", name)


@pytest.mark.parametrize(
    ("saved", "named"), [("cp1250", "utf-8"), ("cp1250", "cp1252"), ("utf-16", "cp1250")]
)
def test_bytes_that_do_not_fit_are_refused_by_the_name_given(saved, named):
    with pytest.raises(Refusal, match=f"not in the encoding {named}"):
        decode("ťava;camel".encode(saved), named)


def test_a_code_page_that_would_be_refused_says_so_beforehand():
    assert not code_pages_for("ťava".encode("cp1250"))[0].fits


def test_a_unicode_file_read_as_something_else_does_not_pass_in_silence():
    assert "is Unicode, yet" in str(read_list("żaba".encode(), "", encoding="cp1250").remarks[0])
    assert read_list(b"otter", "", encoding="cp1250").remarks == ()

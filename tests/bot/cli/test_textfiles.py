import codecs
import io

import pytest

from bot.textfiles import read_lines


class Trickle(io.BytesIO):
    """Gives a byte at a time, as a slow pipe may."""

    def read1(self, size=-1):
        return super().read1(1)


def texts(content, limit=100, stream=io.BytesIO):
    return [line.text for line in read_lines(stream(content), limit)]


@pytest.mark.parametrize("stream", [io.BytesIO, Trickle])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_encoding_and_line_ending_gives_the_same_lines(encoding, stream):
    content = "one\r\nZoë’s\rthree\n\r\nlast".encode(encoding)
    assert texts(content, stream=stream) == ["one", "Zoë’s", "three", "", "last"]


def test_files_joined_end_to_end_lose_each_byte_order_mark():
    assert texts(codecs.BOM_UTF8 + b"a\n" + codecs.BOM_UTF8 + b"b\n") == ["a", "b"]


@pytest.mark.parametrize("stream", [io.BytesIO, Trickle])
def test_a_line_over_the_limit_has_no_text_and_spoils_no_other(stream):
    assert texts(b"12345\n123456\nok\n1234567", 5, stream) == ["12345", None, "ok", None]


def test_a_line_is_given_without_reading_past_its_end():
    stream = Trickle(b"first\nsecond\n")
    assert next(read_lines(stream, 100)) == (1, "first", False)
    assert stream.read() == b"second\n"


def test_a_line_tells_whether_more_came_with_it():
    assert list(read_lines(io.BytesIO(b"a\r\nb\r\n"), 100)) == [(1, "a", True), (2, "b", False)]

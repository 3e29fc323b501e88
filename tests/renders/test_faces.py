import io
from itertools import combinations

from PIL import Image, ImageChops, ImageStat

from engine.cards import RANKS
from renders.faces import draw_faces


def test_each_rank_has_a_face_of_the_size_that_discord_asks_for():
    faces = draw_faces()
    assert tuple(faces) == RANKS
    assert {Image.open(io.BytesIO(png)).size for png in faces.values()} == {(128, 128)}


def test_faces_differ_in_shape_at_twenty_pixels_whatever_their_colours():
    def marks(png):
        grey = Image.open(io.BytesIO(png)).convert("L")
        ground = grey.getpixel((16, 112))
        shape = grey.point(lambda level: 255 * (abs(level - ground) > 60))
        return shape.crop((12, 12, 116, 116)).resize((20, 20))

    for (one, a), (other, b) in combinations(draw_faces().items(), 2):
        differing = ImageStat.Stat(ImageChops.difference(marks(a), marks(b))).mean[0] / 255
        assert differing > 0.04, (one, other)

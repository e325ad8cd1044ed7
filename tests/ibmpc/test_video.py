from dosgames.ibmpc.overlay import with_notices
from dosgames.ibmpc.picture import Display, Picture, enlarge
from dosgames.ibmpc.text import VGA_FONT, Style, TextScreen
from dosgames.ibmpc.video import Frame


def test_the_cursor_blinks_twice_as_fast_as_text():
    screen = TextScreen(VGA_FONT)
    assert not screen.blinks
    screen.write(0, 0, "█", Style(14, 1, blink=True))
    screen.cursor = (1, 0)
    frames = [screen.frame(phase).pixels for phase in range(4)]
    assert [pixels[0] for pixels in frames] == [14, 14, 1, 1]
    assert [pixels[13 * 640 + 8] for pixels in frames] == [0, 7, 0, 7]


def test_stretching_repeats_whole_pixels():
    frame = Frame(2, 2, bytes([1, 2, 3, 4]), ())
    assert enlarge(frame, (4, 3)).pixels == b"\1\1\2\2\3\3\4\4\3\3\4\4"
    assert enlarge(frame, (3, 2)).pixels == b"\1\2\2\3\4\4"


def test_the_soft_pictures_mix_colours_at_edges_and_on_scan_lines():
    def greys(picture):
        large = enlarge(Frame(2, 1, bytes([0, 1]), (0, 0xFFFFFF)), (8, 2), picture)
        return [large.palette[pixel] & 255 for pixel in large.pixels]

    assert greys(Picture.SMOOTH) == [0, 0, 0, 180, 180, 255, 255, 255] * 2
    assert greys(Picture.CRT)[8:] == [0, 0, 0, 0, 0, 180, 180, 180]


def test_whole_multiples_come_as_near_to_4_to_3_as_they_can():
    assert Display(picture=Picture.WHOLE).fit((640, 350), (1920, 1080)) == (1280, 1050)
    assert Display().fit((640, 350), (1920, 1080)) == (1440, 1080)


def test_a_notice_too_long_for_the_screen_keeps_its_end():
    frame = Frame(320, 200, bytes(320 * 200), (0, 0xFFFFFF))
    many = ["filler"] * 50
    assert with_notices(frame, [*many, "yes?"]) != with_notices(frame, [*many, "no?"])

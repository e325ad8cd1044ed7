from dosgames.ibmpc.monitor import stretch
from dosgames.ibmpc.overlay import with_notices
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
    assert stretch(frame, 4, 3) == [b"\1\1\2\2", b"\3\3\4\4", b"\3\3\4\4"]
    assert stretch(frame, 3, 2) == [b"\1\2\2", b"\3\4\4"]


def test_a_notice_too_long_for_the_screen_keeps_its_end():
    frame = Frame(320, 200, bytes(320 * 200), (0, 0xFFFFFF))
    many = ["filler"] * 50
    assert with_notices(frame, [*many, "yes?"]) != with_notices(frame, [*many, "no?"])

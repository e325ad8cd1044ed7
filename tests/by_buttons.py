"""Plays a game by the actions of its questions alone, as the page's buttons do."""

from itertools import zip_longest

from dosgames.ibmpc.question import Dialog
from dosgames.web.questions import chosen_inputs, typed_inputs


def name_of(action):
    return action.name or " ".join(action.label.split())


def actions(player):
    question = player.pc.question()
    return [action for action in (*question.picks, *question.main, *question.more) if action]


def offered(player):
    return [name_of(action) for action in actions(player) if action.is_enabled]


def tap(player, *names):
    for name in names:
        inputs = chosen_inputs(player.pc.question(), "action", name)
        assert inputs, f"{name} is not among {offered(player)}"
        player.send(*inputs)
    return player


def enter(player, text):
    return player.send(*typed_inputs(player.pc.question(), text))


def section(player, heading):
    sections = dict(player.pc.question().sections)
    return [line.text for line in sections[heading]]


def walk(player, random, steps, avoided):
    """Tap at random, check each question on the way, and give the kinds that were met."""
    kinds = set()
    for _ in range(steps):
        before = player.pc.question()
        kinds.add(before.kind)
        names = [name_of(action) for action in actions(player)]
        assert len(set(names)) == len(names)
        assert before.asks
        assert len(before.main) == 4
        if before.entry and random.random() < 0.5:
            enter(player, f"Ada {random.randrange(1000)}")
            continue
        name = random.choice([name for name in offered(player) if not avoided(before, name)])
        after = tap(player, name).pc.question()
        if isinstance(after, Dialog):  # The button has opened a box, such as the coach's review.
            player.send(*after.items[-1].inputs)
            continue
        assert _plain(after) != _plain(before), f"{name} did nothing at {before.kind}"
        for old, new in zip_longest(before.main, after.main):
            if old and old.weight == "usual" and name_of(old) == name:
                assert new is None or new.weight == "usual", f"{new.label} follows {name}"
    return kinds


def _plain(question):
    return question._replace(is_harmless=None)

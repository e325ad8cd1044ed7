"""What one run of a game consists of."""

from typing import Any, NamedTuple

from dosgames.contract.game import Game
from dosgames.ibmpc.pc import PC
from dosgames.launcher.host import Host
from dosgames.launcher.settings import Settings
from dosgames.launcher.today import DayKeeper
from dosgames.storage.record import Record


class Session(NamedTuple):
    game: Game
    pc: PC
    settings: Settings
    record: Record
    keeper: DayKeeper[Any]
    host: Host

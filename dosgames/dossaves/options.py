"""The options that settle a migration's conflicts, for `dossaves migrate` and for `--import`."""

import argparse


def add_conflict_options(parser: "argparse._ActionsContainer") -> None:
    policy = parser.add_mutually_exclusive_group()
    parser.set_defaults(policy="stop")
    for name, meaning in (
        ("merge", "join top tens, and put FORZEE players into unused slots"),
        ("replace", "replace a save that differs, and keep a backup"),
    ):
        policy.add_argument(
            f"--{name}", dest="policy", action="store_const", const=name, help=meaning
        )
    parser.add_argument(
        "--choose",
        type=int,
        action="append",
        default=[],
        metavar="N",
        help="of several candidates for one file, take the one listed as [N]",
    )

"""The subcommands' options. One that was not given is None, so that a project's own value stands."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace, _ArgumentGroup
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NoReturn

from core.clustering.algorithms.registry import SETTINGS
from core.clustering.settings import Init
from core.data.preparation.scaling import Scale
from core.data.preparation.transforms import TRANSFORMS
from core.homework.notation import MOST_DECIMALS
from kmeans_gui.commands import values
from kmeans_gui.export.catalogue import EXPORTS
from kmeans_gui.export.figure_style import PLOT_MARKS, FigureStyle
from kmeans_gui.version import PROGRAM, installed_version

CLASS_MEANS = "class-means"
STANDARD_STREAM = "-"
LANGUAGES = ("en", "zh_CN", "zh_TW")
ALL, NONE = "all", "none"
READERS: Mapping[object, tuple[Callable[[str], object], str]] = frozendict(
    {
        int: (values.whole, "N"),
        float: (values.number, "NUMBER"),
        "distance": (values.distance, "euclidean|manhattan|cosine|minkowski:P"),
    }
)


class UsageError(Exception):
    """A sentence about the command line. The window never shows one, so it is not translated."""


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message[0].upper()}{message[1:]}; see {self.prog} --help.")


def parse(words: list[str]) -> Namespace:
    parser = Parser(
        PROGRAM,
        usage="%(prog)s [FILE]\n       %(prog)s COMMAND FILE [options]",
        description="A k-means workbench. Without a command it opens the window, with FILE if one is given.",
        allow_abbrev=False,
    )
    # Looking the version up takes a tenth of a short command's time.
    number = installed_version() if "--version" in words else ""
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {number}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True, prog=PROGRAM)

    def command(name: str, purpose: str) -> ArgumentParser:
        usage = "%(prog)s FILE [options]"
        added = commands.add_parser(name, help=purpose, description=purpose, usage=usage, allow_abbrev=False)
        added.add_argument("file", metavar="FILE", help="a table, a .kmeans project, or - for standard input")
        added.add_argument("--json", action="store_true", help="print JSON instead of text")
        return added

    _add_table_options(command("inspect", "Show how a table is read."))
    _add_fit_options(command("fit", "Cluster a table."))
    _add_sweep_options(command("sweep", "Score a range of k and suggest one."))
    purpose = "Make up exercises to do by hand, one for each student."
    _add_exercise_options(
        commands.add_parser("exercise", help=purpose, description=purpose, allow_abbrev=False)
    )
    return parser.parse_args(words, Namespace(words=words))


def _add_fit_options(parser: ArgumentParser) -> None:
    parser.add_argument("-k", type=values.whole, help="the number of clusters; a given start implies it")
    clustering = parser.add_argument_group("clustering (the first choice is the default)")
    start = clustering.add_mutually_exclusive_group()
    _add_choice(start, "--init", [*Init, CLASS_MEANS], "where the centroids begin")
    start.add_argument("--init-rows", metavar="6,12,24|A1,B1", help="start at these rows, by number or name")
    start.add_argument(
        "--init-centroids", type=values.centroids, metavar='"X,Y;X,Y"', help="start here, in the file's units"
    )
    _add_settings(clustering, skip=("k", "init"))
    _add_table_options(parser)
    output = _add_output_options(parser, "fit")
    _add_choice(output, "--language", LANGUAGES, "of a report, a worked solution or a picture")
    output.add_argument(
        "--decimals",
        type=values.whole,
        choices=range(MOST_DECIMALS + 1),
        metavar="N",
        help="of a worked solution",
    )
    output.add_argument(
        "--squared", action="store_true", default=None, help="a worked solution lists squared distances"
    )
    output.add_argument(
        "--plot-size",
        type=values.plot_size,
        default=FigureStyle(),
        metavar="WxH",
        help="the plot's size in cm",
    )
    output.add_argument(
        "--plot-with",
        type=values.plot_marks,
        default=(),
        metavar="MARKS",
        help=f"any of {','.join(PLOT_MARKS)}",
    )
    output.add_argument("--black-and-white", action="store_true", help="plot clusters by shape, for print")
    output.add_argument("--stability", action="store_true", help="give each cluster's bootstrap stability")
    output.add_argument(
        "--assign",
        metavar="FILE",
        help="give a second table's rows their nearest clusters; -o then writes those",
    )


def _add_sweep_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-k",
        dest="ks",
        type=values.ks,
        metavar="1..10",
        help="default: 1..10, and more if the data call for it",
    )
    clustering = parser.add_argument_group("clustering (the first choice is the default)")
    _add_settings(clustering, skip=("k",))
    _add_table_options(parser)
    _add_output_options(parser, "sweep")


def _add_exercise_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("exercises")
    for option, default, purpose in (
        ("-k", 2, "the number of clusters"),
        ("--points", 7, "the number of points"),
        ("--count", 1, "the number of exercises"),
        ("--seed", 0, "the same seed gives the same exercises"),
    ):
        group.add_argument(
            option, type=values.whole, default=default, metavar="N", help=f"{purpose} (default: {default})"
        )
    group.add_argument(
        "--distance",
        choices=("euclidean", "manhattan"),
        default="euclidean",
        help="the centre is the mean under either",
    )
    group = parser.add_argument_group("output (.pdf or .html)")
    group.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help="the question sheets, a page for each"
    )
    group.add_argument("--answers", type=Path, metavar="FILE", help="a key, and each worked solution")
    _add_choice(group, "--language", LANGUAGES, "of the sheets")


def option_for(name: str) -> str:
    return "--" + name.replace("_", "-")


def _add_settings(group: _ArgumentGroup, skip: tuple[str, ...]) -> None:
    for name, setting in SETTINGS.items():
        if name in skip:
            continue
        option, purpose = option_for(name), (setting.tip[0].lower() + setting.tip[1:]).replace("%", "%%")
        if setting.choices is not None:
            _add_choice(group, option, setting.choices, purpose)
        elif setting.kind is bool:
            group.add_argument(option, action=BooleanOptionalAction, help=purpose)
        else:
            read, metavar = READERS.get(name) or READERS[setting.kind]
            default = "" if setting.default is None else f" (default: {setting.default})"
            group.add_argument(option, type=read, metavar=metavar, help=purpose + default)


def _add_table_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("columns")
    group.add_argument(
        "--columns", metavar="NAME_OR_NUMBER,...", help="the features, such as age,4,6..9; text is one-hot"
    )
    group.add_argument("--class", dest="class_column", metavar="COLUMN", help="the column of known classes")
    for kind, transform in TRANSFORMS.items():
        group.add_argument(
            f"--{kind}",
            metavar=f"{ALL}|{NONE}|COLUMNS",
            help=f"cluster by the {transform.title.lower()} of these",
        )
    group.add_argument(
        "--exclude-rows", type=values.row_spans, metavar="2,9,12..15", help="cluster without these rows"
    )
    _add_choice(group, "--scale", Scale, "auto z-scores features of very different spread")
    group.add_argument(
        "--fill-gaps", action=BooleanOptionalAction, help="use a column's median instead of leaving rows out"
    )
    group = parser.add_argument_group("reading (detected unless given)")
    group.add_argument("--sheet", metavar="NAME", help="a workbook's sheet, or a MATLAB variable")
    group.add_argument(
        "--encoding", type=values.encoding, metavar="NAME", help="such as utf-8, gb18030 or big5"
    )
    group.add_argument(
        "--delimiter", type=values.delimiter, metavar="MARK", help="a mark, or tab, space, comma or semicolon"
    )
    group.add_argument("--decimal", type=values.decimal, metavar="point|comma", help="the decimal mark")
    group.add_argument("--header", action=BooleanOptionalAction, help="whether a line names the columns")
    group.add_argument("--skip", type=values.lines, metavar="N", help="lines above the table")
    group.add_argument(
        "--missing", type=values.missing_codes, metavar="9999,-99|none", help="numbers that stand for a gap"
    )
    group.add_argument(
        "--transpose", action=BooleanOptionalAction, help="the points are in the file's columns"
    )
    group.add_argument("--keep-totals", action="store_true", default=None, help="keep rows of sums or means")


def _add_output_options(parser: ArgumentParser, command: str) -> _ArgumentGroup:
    group = parser.add_argument_group("output (a TABLE is .tsv, .txt, .csv, .xlsx, or - for standard output)")
    for export in EXPORTS:
        if export.options and export.command == command:
            metavar = "TABLE" if export.is_table else "FILE"
            group.add_argument(
                *export.options,
                dest=export.dest,
                metavar=metavar,
                help=export.tip[0].lower() + export.tip[1:],
            )
    group.add_argument("--force", action="store_true", help="let an output replace an input file")
    return group


def _add_choice(group: _ArgumentGroup, option: str, choices: Iterable[str], purpose: str) -> None:
    spelled = [str(choice) for choice in choices]
    group.add_argument(option, choices=spelled, metavar="|".join(spelled), help=purpose)

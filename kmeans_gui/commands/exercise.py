"""`kmeans-gui exercise`: a question sheet for each student, and the answers."""

import os
from argparse import Namespace
from pathlib import Path

from core.homework.exercises import ExercisePlan, exercises
from core.homework.sheets import answer_sheets, question_sheets
from kmeans_gui.commands.arguments import UsageError
from kmeans_gui.commands.printing import counted, printable
from kmeans_gui.export.printouts import write_printout
from kmeans_gui.ui.translation import tr
lazy from kmeans_gui.export.headless import use_language


def exercise(arguments: Namespace) -> None:
    paths: list[Path] = [path for path in (arguments.output, arguments.answers) if path is not None]
    if not paths:
        raise UsageError("Name a file for the questions with -o, or for the answers with --answers.")
    for path in paths:
        if path.suffix.lower() not in (".pdf", ".html"):
            raise UsageError(f"The name {path.name} must end in .pdf or .html.")
    if len({os.path.normcase(os.path.realpath(path)) for path in paths}) < len(paths):
        raise UsageError(f"Two outputs have the same name, {paths[-1]}.")
    plan = ExercisePlan(arguments.k, arguments.points, arguments.count, arguments.seed, arguments.distance)
    specs = exercises(plan)
    if arguments.language is not None:
        use_language(arguments.language)
    if arguments.output is not None:
        write_printout(arguments.output, question_sheets(specs, tr))
    if arguments.answers is not None:
        write_printout(arguments.answers, answer_sheets(specs, plan.seed, tr))
    files = " and ".join(map(str, paths))
    print(printable(f"Wrote {counted(plan.count, 'exercise')} with seed {plan.seed} to {files}."))

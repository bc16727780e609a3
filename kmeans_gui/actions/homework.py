"""Exercises, practice and the printed solution."""

from functools import cache, partial

from kmeans_gui.actions.spec import Command, Context, has_rows
from kmeans_gui.dialogs import questions
from kmeans_gui.model.document.state import State
from kmeans_gui.model.files.loaded_document import LoadedDocument
from kmeans_gui.ui.translation import tr, tr_noop
lazy from core.homework.exercises import exercises
lazy from core.homework.sheets import answer_sheets, question_sheets
lazy from core.homework.solution import worked_solution
lazy from kmeans_gui.dialogs.exercise import ExerciseDialog
lazy from kmeans_gui.export.pdf import paint_pages
lazy from kmeans_gui.export.printing import ask_printer
lazy from kmeans_gui.export.printouts import write_printout


def _practise(w: Context) -> None:
    if w.bench.practising.practice is not None or w.bench.practising.start():
        if (timeline := w.bench.playback.timeline) and not timeline.stored:
            w.bench.runner.go_to(0)  # or the other panels would give the answer away
        w.page("practice")


def _new_exercise(w: Context) -> None:
    if plan := ExerciseDialog(sheets=False, parent=w.window()).ask_plan():
        title = tr("Exercise {number}", number=plan.count)
        w.bench.storage.reading.call(
            lambda: LoadedDocument(State.of(exercises(plan)[-1]), title),
            lambda loaded: w.files.replace_work(loaded, partial(_practise, w)),
            title=title,
        )


def _save_sheets(w: Context) -> None:
    plan, kinds = (
        ExerciseDialog(sheets=True, parent=w.window()).ask_plan(),
        questions.file_kinds((".pdf", ".html")),
    )
    asked = plan and w.files.ask_save_path(tr("Save the question sheets"), tr("questions"), kinds)
    answered = asked and w.files.ask_save_path(tr("Save the answer sheets"), tr("answers"), kinds)
    if not (plan and asked and answered):
        return
    bench, specs = w.bench, cache(partial(exercises, plan))
    if asked.resolve() == answered.resolve():
        bench.complain(tr("The questions and the answers need different file names."))
        return
    saved = tr("Saved {name}.", name=tr(", ").join((asked.name, answered.name)))
    bench.storage.write(asked, lambda: write_printout(asked, question_sheets(specs(), tr)), lambda: None)
    bench.storage.write(
        answered,
        lambda: write_printout(answered, answer_sheets(specs(), plan.seed, tr)),
        partial(bench.notify, saved),
    )


def _print_solution(w: Context) -> None:
    make, title = w.bench.worked.maker, tr("Worked solution")
    if make and (printer := ask_printer(w.window(), title)):
        done = tr("Sent to the printer.")
        w.bench.worked.printing.call(
            lambda: paint_pages(worked_solution(make(), tr), printer),
            lambda _: w.bench.notify(done),
            title=title,
        )


COMMANDS = (
    Command(
        "practise",
        tr_noop("Practise on this data"),
        tr_noop("Do Lloyd's algorithm yourself, and have each answer checked"),
        _practise,
        enabled=has_rows,
    ),
    Command(
        "exercise",
        tr_noop("New exercise…"),
        tr_noop("Make up a few points to cluster by hand"),
        _new_exercise,
    ),
    Command(
        "exercise-sheets",
        tr_noop("Exercise sheets for a class…"),
        tr_noop("A different exercise for each student, and the answers"),
        _save_sheets,
    ),
    Command(
        "print-worked",
        tr_noop("Print the worked solution…"),
        tr_noop("This run's distances, members and means, step by step"),
        _print_solution,
        enabled=lambda w: w.bench.worked.maker,
    ),
)

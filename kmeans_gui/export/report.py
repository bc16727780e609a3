"""A report with its pictures, in the language of the window."""

from dataclasses import replace
from pathlib import Path

from core.data.reading import Reading
from core.evaluation.choose_k.sweep import judged
from core.export.report.findings import Findings, Provenance
from core.export.report.report import report
from core.export.report.section import ReportSource
from kmeans_gui.export.finished_run import FinishedRun
from kmeans_gui.export.headless import ensure_application
from kmeans_gui.export.printouts import write_printout
from kmeans_gui.export.report_figures import report_figures
from kmeans_gui.ui.translation import explain, tr


def provenance_of(name: str, program: str, reading: Reading | None, command: str) -> Provenance:
    if reading is None:
        return Provenance(name, program, command=command)
    return Provenance(name, program, reading.options.sheet, list(map(explain, reading.notes)), command)


def report_source(run: FinishedRun) -> ReportSource:
    ensure_application()
    sweep = run.sweep or judged(run.clustering.matrix.points, run.clustering.spec.settings.distance)
    found = Findings.of(run.clustering, run.scores(), run.stability(), sweep, run.steps)
    return ReportSource(found, run.provenance(), report_figures(found, run), tr)


def write_report(path: Path, source: ReportSource) -> None:
    write_printout(path, report(replace(source, complete=path.suffix.lower() == ".xlsx")))

"""A result as a report to hand in."""

from dataclasses import replace
from datetime import date
from itertools import count

from core.export.printout.blocks import Block, Illustration, Paragraph, PrintedTable, Printout
from core.export.report.background import choice_of_k, data_section
from core.export.report.clusters import classes, profiles, separation
from core.export.report.members import members, run_tables
from core.export.report.methods import methods
from core.export.report.section import ReportSource
from core.export.report.summary import summary

SECTIONS = (summary, data_section, choice_of_k, profiles, separation, classes, members, methods, run_tables)


def report(source: ReportSource) -> Printout:
    tr, tables, figures = source.tr, count(1), count(1)

    def numbered(block: Block) -> Block:
        """A sheet's name has no room for the number."""
        if isinstance(block, PrintedTable) and not source.complete:
            return replace(
                block, caption=tr("Table {number}. {caption}", number=next(tables), caption=block.caption)
            )
        if isinstance(block, Illustration):
            return replace(
                block, caption=tr("Figure {number}. {caption}", number=next(figures), caption=block.caption)
            )
        return block

    return Printout(
        tr("Cluster analysis of {name}", name=source.provenance.name),
        [numbered(block) for section in SECTIONS for block in section(source) if block != Paragraph("")],
        f"{source.provenance.program} · {date.today().isoformat()}",
        tr("en"),  # translated as the language's own tag
    )

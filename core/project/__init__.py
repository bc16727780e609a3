"""The `.kmeans` project file, which docs/project-file.md describes."""

from core.project.contents import SUFFIX, Project, StoredResult
from core.project.loading import load_project
from core.project.recognising import is_project
from core.project.saving import save_project

__all__ = ["SUFFIX", "Project", "StoredResult", "is_project", "load_project", "save_project"]

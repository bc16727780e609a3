"""The `.kmeans` project file, which docs/project-file.md describes."""

from core.data.project.contents import SUFFIX, Project, StoredResult
from core.data.project.loading import load_project
from core.data.project.saving import save_project

__all__ = ["SUFFIX", "Project", "StoredResult", "load_project", "save_project"]

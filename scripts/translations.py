"""Keep resources/translations in step with the source: python scripts/translations.py

Adds new English sentences to each .ts file, drops unused ones, compiles the .qm files and lists
what is still to be translated. Edit the .ts files in Qt Linguist or any editor, then run it again.
"""

import ast
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"
LANGUAGES = ("zh_CN", "zh_TW")
# Which arguments of which calls are sentences.
MARKERS = {"tr": (0,), "tr_noop": (0,), "sentence": (0,), "trn": (1, 2), "InputError": (1,)}
MARKERS |= {"Phrase": (0,), "CodeLine": (0,), "Setting": (1, 2)}
ENGLISH_ONLY = ("kmeans_gui/cli.py", "kmeans_gui/commands/")
SHOWN_IN_WINDOW = ("kmeans_gui/commands/reproduce.py", "kmeans_gui/commands/replay.py")


def marked_arguments(path: Path) -> Iterator[ast.expr]:
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            yield from (node.args[at] for at in MARKERS.get(node.func.id, ()) if at < len(node.args))


def source_files() -> Iterator[Path]:
    for path in sorted([*ROOT.glob("core/**/*.py"), *ROOT.glob("kmeans_gui/**/*.py")]):
        name = path.relative_to(ROOT).as_posix()
        if name in SHOWN_IN_WINDOW or not name.startswith(ENGLISH_ONLY):
            yield path


def sentences() -> list[str]:
    """Every English text that the window can show, in the source's order."""
    sys.path.insert(0, str(ROOT))
    from kmeans_gui.model.lessons.library import texts

    found = []
    for path in source_files():
        parts = (part for argument in marked_arguments(path) for part in _alternatives(argument))
        found += [part.value for part in parts if isinstance(part, ast.Constant)]
    return list(dict.fromkeys(text for text in [*found, *texts()] if isinstance(text, str) and text))


def _alternatives(argument: ast.expr) -> list[ast.expr]:
    if isinstance(argument, ast.IfExp):
        return _alternatives(argument.body) + _alternatives(argument.orelse)
    return [argument]


def read(language: str) -> dict[str, str]:
    messages = ElementTree.parse(FOLDER / f"{language}.ts").iter("message")
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


def write(language: str, translations: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=language, sourcelanguage="en")
    root.append(ElementTree.Comment(" These translations are model-written. "))
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "app"
    for source, translated in translations.items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = source
        state = {} if translated else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = translated
    ElementTree.indent(root, " ")
    path = FOLDER / f"{language}.ts"
    ElementTree.ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)
    lrelease = Path(sys.executable).with_name("pyside6-lrelease")
    subprocess.run([lrelease, "-silent", path, "-qm", path.with_suffix(".qm")], check=True)


def main() -> int:
    wanted, missing = sentences(), 0
    for language in LANGUAGES:
        known = read(language)
        write(language, {text: known.get(text, "") for text in wanted})
        for text in wanted:
            if not known.get(text):
                missing += 1
                print(f"{language}: {text!r}")
    return int(missing > 0)


if __name__ == "__main__":
    sys.exit(main())

"""Takes each lesson in the real window and holds its text to what the window shows."""

import re

import pytest

from kmeans_gui.model.lessons.figures import quoted
from kmeans_gui.model.lessons.library import lessons


def false_claims(learner, seen):
    passage, facts = learner.lesson_controller.place.passage, learner.facts(seen)
    shown = {name: facts.quote(name) for name in quoted(passage.text)}
    for paragraph in passage.text:
        assert paragraph.format(**shown) in learner.text
    seen.append(facts)
    assert not learner.lesson_controller.strayed
    if passage.scene.drawer:
        assert learner.user.workspace.shows_page(passage.scene.drawer)
    return [(learner.where, claim) for claim in passage.expect if not facts.holds(claim)]


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.title)
def test_every_figure_and_claim_is_true_of_the_window(learner, lesson):
    learner.start(lesson.number)
    seen, false = [], []
    for number, page in enumerate(lesson.pages, 1):
        if number > 1:
            learner.push(learner.panel.next)
        assert learner.where == (lesson.number, number, None)
        false += false_claims(learner, seen)
        if page.question:
            learner.push(learner.panel.cards[page.question.answer])
            assert "Correct" in learner.text
            false += false_claims(learner, seen)
    assert false == []
    assert learner.user.notice == ""


def test_every_number_typed_into_a_text_is_in_its_scene_or_its_claims():
    def numbers(*parts):
        return set(re.findall(r"[0-9]+(?:\.[0-9]+)?", re.sub(r"{\w+}", "", str(parts))))

    counting = {"0", "1", "2", "3"}  # clusters' numbers, and the silhouette's limits
    for page in (page for lesson in lessons() for page in lesson.pages):
        for passage in page.passages:
            setups = [(each.scene.setup, each.scene.select) for each in page.passages]
            known = [(setup.settings.k, setup.settings.restarts, setup.start, rows) for setup, rows in setups]
            assert numbers(passage.text) - counting <= numbers(passage.expect, known), page.title

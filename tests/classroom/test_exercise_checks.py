import numpy as np
import pytest
from scipy import sparse

from textfs.classroom.exercises import Exercise, Mistake
from textfs.classroom.quiz import Option, Question, Quiz


def exercise(solution, **options):
    return Exercise(
        solution=solution, hint_text="look", lesson="good", **{"mistakes": []} | options
    )


@pytest.mark.parametrize(
    ("solution", "right", "wrong"),
    [
        (
            4.6875,
            [4.69, np.float32(4.68), np.array([4.69])],
            [4.7, "4.69", [4.69] * 2, np.nan, len],
        ),
        ([1, 2], [(1, 2), np.array([1.0, 2])], [1, [2, 1], [1, 2, 3], "12"]),
        ("PCA", [" pca "], ["LDA", 3]),
        ({"猫", "狗"}, [["狗", "猫"]], [["猫"], 3]),
        (np.eye(2), [sparse.eye_array(2), [[1, 0], [0, 1]]], [1, np.ones((2, 2))]),
    ],
)
def test_values_are_compared_by_meaning(solution, right, wrong):
    task = exercise(lambda: solution, tolerance=0.01)
    assert [task.check(answer).text for answer in right] == ["✓ Right. good"] * len(right)
    assert [task.check(answer).text[0] for answer in wrong] == ["✗"] * len(wrong)


@pytest.mark.parametrize("answer", [..., None, [1, ...], {"a": ...}, np.array([..., ...])])
def test_a_blank_is_neither_right_nor_wrong(answer):
    assert exercise(lambda: 1).check(answer).text.startswith("Not answered")


@pytest.mark.parametrize(
    ("answer", "feedback"),
    [
        (lambda x: x * x, "✓"),
        (lambda x: ..., "Not answered"),
        (lambda x: x + x, "doubled"),
        (lambda x: 4, "input 3 your function gives 4, but it should give 9"),
        (lambda x: x[0], "TypeError"),
        (9, "without brackets"),
    ],
)
def test_functions_are_tried_and_never_raise(answer, feedback):
    doubled = Mistake(lambda x: 2 * x, "doubled")
    task = exercise(lambda x: x**2, cases=lambda: [(2,), (3,)], mistakes=[doubled])
    assert feedback in task.check(answer).text


def test_a_quiz_keeps_its_answer_folded_until_asked():
    quiz = Quiz(Question("Which?", Option("this", "no"), Option("that", "yes", right=True)))
    assert "<details open" not in quiz._repr_mimebundle_()[0]["text/html"]
    assert "(b) that ✓ yes" in quiz.answers().text
    with pytest.raises(ValueError, match="exactly one"):
        Question("Which?", Option("this", "no"))


def test_a_partly_right_list_says_which_answers_to_look_at():
    task = exercise(lambda: [23, 20, 19])
    assert task.check([23, 20, 20]).text.endswith("answer 3.")
    assert task.check([0, 20, 0]).text.endswith("answer 1, 3.")
    assert "not it" in task.check([0, 0, 0]).text
    assert "not it" in exercise(lambda: "PCA").check("LCA").text

from fractions import Fraction

import pytest
import students
from support import bundled, problem

from betahat.bank.catalogue import bundled as course
from betahat.bank.generate import generate
from betahat.bank.problem import Problem
from betahat.bank.variants import another_like, variants


def exact(fresh):
    data = fresh.setting.data
    return students.exact_values(data.x, data.y, data.x.index(fresh.setting.at_x[0]))


def assert_hides_no_mistake(values):
    for code, step, formula in students.MISTAKES:
        negatives = min(values.y if step == "sum_y" else values.x) < 0
        if negatives or code not in ("negative_square", "dropped_signs"):
            figures = 20 if step.startswith("sum") else 3
            wrong, right = formula(values), getattr(values, step)
            assert students.to_decimal(wrong, figures) != students.to_decimal(right, figures), code


@pytest.mark.parametrize("first", range(0, 1000, 125))
def test_the_default_level_is_tidy_and_hides_no_mistake(first):
    for seed in range(first, first + 125):
        v = exact(generate(seed))
        assert 5 <= v.n <= 7 and v.sse > 0 and v.x_bar not in (0, 1)
        assert all(0 <= value <= 50 and value.denominator == 1 for value in (*v.x, *v.y))
        assert all((100 * value).denominator == 1 for value in (v.x_bar, v.y_bar, v.b1, v.b0))
        assert_hides_no_mistake(v)


@pytest.mark.parametrize("seed", range(15))
def test_harder_levels_bring_negatives_decimals_and_rounding(seed):
    second, third = exact(generate(seed, 2)), exact(generate(seed, 3))
    assert min(second.x) < 0 and any(y.denominator > 1 for y in second.y)
    assert all((100 * value).denominator > 1 for value in (third.x_bar, third.b1))
    assert_hides_no_mistake(second)
    assert_hides_no_mistake(third)


def test_a_seed_gives_the_same_problem_on_every_machine(run):
    printed = run("new", "--seed", 7).stdout
    assert printed.startswith("# ") and "x: [1, 3, 5, 7, 9]\ny: [24, 22, 22, 20, 17]\n" in printed
    assert problem(printed).setting == generate(7).setting


PROBLEMS = [exercise for exercise in course().exercises if isinstance(exercise, Problem)]


@pytest.mark.parametrize("original", PROBLEMS, ids=lambda original: original.id)
def test_variants_keep_the_story_and_the_steps(original):
    made = variants(original, 2, seed=1)
    assert [(v.text, v.solution.steps) for v in made] == [
        (original.text, original.solution.steps)
    ] * 2
    assert made[0].setting != made[1].setting != original.setting
    assert made[0].setting == variants(original, 1, seed=1)[0].setting
    assert another_like(original, 3).solution.asked == original.solution.asked


@pytest.mark.parametrize("name", ["used-bikes", "allotments", "taxi-fares", "arm-span"])
def test_variants_keep_the_scale(name):
    original = bundled(name)
    for variant in variants(original, 5, seed=2):
        for step in ("x_bar", "y_bar", "b1"):
            assert Fraction(1, 2) < variant.solution.value(step) / original.solution.value(step) < 2

"""The model sentence, scheme and advice for a result in context. All the data are invented."""

from fractions import Fraction
from functools import cache

import pytest
from support import problem

from betahat.answers.booklet import Booklet
from betahat.bank.files import BadFile
from betahat.bank.table import Variable
from betahat.present.meaning import amount

NAMES = "x_name: age\nx_unit: days\ny_name: height\ny_unit: cm\n"
# Sxx = 10, Sxy = 19 and Syy = 42, so ŷ = 0.3 + 1.9x and s² = 2.95.
PLANTS = NAMES + "x: [1, 2, 4, 5]\ny: [2, 5, 6, 11]\n"
# By day ŷ = 10/3 + 2·hours, and by night ŷ = 1 + 2.5·hours. The means are 22/3 and 6.
SHIFTS = (
    "x: {hours: [1, 2, 3, 1, 2, 3], shift: [day, day, day, night, night, night]}\n"
    "y: [5, 8, 9, 4, 5, 9]\ny_name: output\ny_unit: boxes\n"
)
CROSSED = SHIFTS + "fit: y on hours, shift, hours*shift\n"
RENTS = (
    "y_name: rent\npredictors: [area, distance]\ngiven: {n: 23, b0: 90, b1: 4, b2: -7, se_b2: 2}\n"
)
PRODUCT = "predictors: [u, v]\nfit: y on u, v, u*v\ngiven: {b0: 1, b1: 2, b2: 3, b3: -4}\n"


def given(values):
    return f"{NAMES}given: {{{values}}}\n"


@cache
def explained(story, subject, before=None):
    parts = f"{{{before}}}, " if before else ""
    *_, answer = Booklet(problem(f"{story}parts: [{parts}{{explain: {subject}}}]"))
    return answer


@pytest.mark.parametrize(
    ("story", "subject", "sentence", "scheme"),
    [
        (
            given("b1: -2.345"),
            "slope",
            "For each rise of 1 day in age, we expect height to be 2.35 cm lower on average.",
            [
                "The size and direction of the change in height: 2.35 cm lower",
                "For a rise of 1 day in age, and as an average or a prediction, not a certainty",
            ],
        ),
        (
            RENTS,
            "b2",
            "For each rise of 1 in distance, we expect rent to be 7 lower on average, "
            "with the other predictors held fixed.",
            [
                "The size and direction of the change in rent: 7 lower",
                "For a rise of 1 in distance, and as an average or a prediction, not a certainty",
                "The other predictors are held fixed",
            ],
        ),
        (
            SHIFTS + "fit: y on shift\n",
            "b1",
            "The mean output is 1.33 boxes lower for night rather than day.",
            [
                "The size and direction: the mean output is 1.33 boxes lower",
                "For night rather than day",
            ],
        ),
        (
            CROSSED,
            "b2",
            "Where hours is 0, the mean output is 2.33 boxes lower for night rather than day.",
            [
                "The size and direction: the mean output is 2.33 boxes lower",
                "For night rather than day",
                "Where hours is 0",
            ],
        ),
        (
            PLANTS,
            "intercept",
            "When age is 0, the predicted height is 0.3 cm. "
            "That is outside the data, so it may mean little.",
            ["It is the predicted height, 0.3 cm", "When age is 0"],
        ),
        (
            PLANTS,
            "s",
            "Actual height typically differs from predicted by about 1.72 cm.",
            ["A typical distance, of about 1.72 cm", "Between actual and predicted height"],
        ),
        (
            given("r: -0.5"),
            "r",
            "With r = −0.5, there is a moderate negative linear association: "
            "higher age tends to go with lower height.",
            [
                "The direction, in context: higher age goes with lower height",
                "The strength: moderate, and linear",
            ],
        ),
        (
            given("r: -0.099"),
            "r",
            "With r = −0.099, there is next to no linear association between age and height.",
            ["Next to no association", "Of a linear kind, between age and height"],
        ),
        (
            given("r: 0.75"),
            "r2",
            "56.3% of the variation in height is explained by its linear relation with age.",
            ["56.3% of the variation in height", "Is explained by the fit on age"],
        ),
    ],
)
def test_a_result_has_its_sentence_and_scheme(story, subject, sentence, scheme):
    answer = explained(story, subject)
    assert (answer.model_sentence, [*answer.points.values()]) == (sentence, scheme)


@pytest.mark.parametrize(
    ("story", "subject", "sentence"),
    [
        (
            SHIFTS,
            "b1",
            "For each rise of 1 in hours, we expect output to be 2.25 boxes higher on average, "
            "with the other predictors held fixed.",
        ),
        (
            SHIFTS,
            "b2",
            "With the other predictors held fixed, "
            "the mean output is 1.33 boxes lower for night rather than day.",
        ),
        (
            SHIFTS + "baseline: {shift: night}\n",
            "b2",
            "With the other predictors held fixed, "
            "the mean output is 1.33 boxes higher for day rather than night.",
        ),
        (
            SHIFTS,
            "b0",
            "When hours is 0 and shift is day, the predicted output is 2.83 boxes. "
            "That is outside the data, so it may mean little.",
        ),
        (
            CROSSED,
            "b1",
            "Where shift is day, the mean output is 2 boxes higher for a rise of 1 in hours.",
        ),
        (
            CROSSED,
            "b3",
            "The effect on output of a rise of 1 in hours is 0.5 boxes higher "
            "for night rather than day.",
        ),
        (PRODUCT, "b2", "Where u is 0, the mean y is 3 higher for a rise of 1 in v."),
        (PRODUCT, "b3", "The effect on y of a rise of 1 in u is 4 lower for a rise of 1 in v."),
        (
            PLANTS + "fit: x on y\n",
            "slope",
            "For each rise of 1 cm in height, we expect age to be 0.452 days higher on average.",
        ),
        (
            PLANTS + "fit: y on (x - 3)/2\n",
            "intercept",
            "When (age − 3)/2 is 0, the predicted height is 6 cm.",
        ),
        (
            "x: [1, 2, 3]\ny: [10, 100, 1000]\ny_unit: cells\nfit: log(y) on x\n",
            "slope",
            "For each rise of 1 in x, we expect log(y) to be 1 higher on average.",
        ),
        ("x: [0, 1, 2]\ny: [1, 3, 5]\n", "intercept", "When x is 0, the predicted y is 1."),
        ("y_unit: '%'\ngiven: {b0: 12}\n", "intercept", "When x is 0, the predicted y is 12%."),
    ],
)
def test_a_coefficient_is_read_as_its_fit_requires(story, subject, sentence):
    assert explained(story, subject).model_sentence == sentence


@pytest.mark.parametrize(
    ("r", "words"),
    [
        ("0.1", "weak positive"),
        ("-0.1", "weak negative"),
        ("0.399", "weak positive"),
        ("0.4", "moderate positive"),
        ("-0.699", "moderate negative"),
        ("-0.7", "strong negative"),
    ],
)
def test_a_correlation_is_named_by_its_size_and_sign(r, words):
    assert f"there is a {words} linear" in explained(given(f"r: {r}"), "r").model_sentence


@pytest.mark.parametrize(("r2", "share"), [("0.9984", "99.8%"), ("0.99996", "99.996%")])
def test_a_fit_that_is_not_perfect_never_explains_100_percent(r2, share):
    assert explained(given(f"r2: {r2}"), "r2").model_sentence.split()[0] == share


@pytest.mark.parametrize(
    ("unit", "one"),
    [
        ("inches", "inch"),
        ("boxes", "box"),
        ("classes", "class"),
        ("litres", "litre"),
        ("degrees Celsius", "degrees Celsius"),
        ("ms", "ms"),
        ("lbs", "lbs"),
    ],
)
def test_a_rise_of_one_has_its_unit_in_the_singular(unit, one):
    sentence = explained(f"x_unit: {unit}\ngiven: {{b1: 2}}\n", "slope").model_sentence
    assert sentence.startswith(f"For each rise of 1 {one} in x,")


ACROSS = "x: [-1, -1, 1, 1]\nat: 0\n"
INSIDE = "is inside the data's range, {}, so this is interpolation."
OUTSIDE = "is outside the data's range, {}, so this is extrapolation."
RELIABLE, UNRELIABLE = (
    "It is fairly reliable, if the fit suits the data.",
    "It is unreliable: the line may not hold there.",
)


@pytest.mark.parametrize(
    ("story", "at", "place", "verdict"),
    [
        (PLANTS, "1", "1 " + INSIDE.format("1 to 5"), RELIABLE),
        (PLANTS, "5", "5 " + INSIDE.format("1 to 5"), RELIABLE),
        (PLANTS, "0.99", "0.99 " + OUTSIDE.format("1 to 5"), UNRELIABLE),
        (PLANTS, "5.01", "5.01 " + OUTSIDE.format("1 to 5"), UNRELIABLE),
        (PLANTS + "fit: x on y\n", "6", "6 " + INSIDE.format("2 to 11"), RELIABLE),
        (SHIFTS, "{hours: 4, shift: night}", "4 " + OUTSIDE.format("1 to 3"), UNRELIABLE),
        # R² is 4/8, and then 4/8.42.
        (ACROSS + "y: [0, 2, 2, 4]\n", "0", "0 " + INSIDE.format("−1 to 1"), RELIABLE),
        (
            ACROSS + "y: [-0.1, 2.1, 2, 4]\n",
            "0",
            "0 " + INSIDE.format("−1 to 1"),
            "It is only rough, as the fit is weak.",
        ),
    ],
)
def test_a_prediction_is_trusted_by_its_place_and_the_fit(story, at, place, verdict):
    assert explained(story, "reliability", f"at: {at}").model_sentence == f"{place} {verdict}"


# With 20 df, t is 2.086 for 95% and 1.725 for 90%.
SLOPE = given("n: 22, b1: -5, se_b1: 1")
FOR_THE_SLOPE = "ask: [ci_b1_low, ci_b1_high]"
OF_A_DIFFERENCE = "given: {n: 23, k: 3, b1: 9, b2: 4, var_b1: 2, var_b2: 3, cov_b1_b2: 0.5}\n"


@pytest.mark.parametrize(
    ("story", "before", "sentence"),
    [
        (
            SLOPE,
            f"{FOR_THE_SLOPE}, confidence: 0.9",
            "We are 90% confident that the true mean change in height for a rise of 1 day in age "
            "is between −6.72 and −3.28 cm.",
        ),
        (
            OF_A_DIFFERENCE,
            "test: b1 - b2 != 0, ask: [ci_low, ci_high]",
            "We are 95% confident that the true value of β₁ − β₂ is between 0.828 and 9.17.",
        ),
        (
            "predictors: [u, v]\nfit: y on u, v, u*v\ngiven: {n: 24, b3: 5, se_b3: 1}\n",
            "ask: [ci_b3_low, ci_b3_high]",
            "We are 95% confident that the true coefficient of u·v is between 2.91 and 7.09.",
        ),
        # The night's mean is 6, with s² = (26/3 + 14)/4 and t = 2.776.
        (
            SHIFTS + "fit: y on shift\n",
            "at: {shift: night}, ask: [ci_mean_low, ci_mean_high]",
            "We are 95% confident that the mean output of all cases where shift is night "
            "is between 2.18 and 9.82 boxes.",
        ),
    ],
)
def test_an_interval_is_stated_with_its_level_and_its_ends(story, before, sentence):
    assert explained(story, "interval", before).model_sentence == sentence


@pytest.mark.parametrize(
    ("story", "test", "conclusion"),
    [
        (SLOPE, "b1 != 0", "is evidence that for height on age, the true slope differs from 0"),
        (
            SLOPE,
            "b1 > -6",
            "is not enough evidence that for height on age, the true slope is above −6",
        ),
        (given("n: 22, r: 0.6"), "r != 0", "is evidence that age and height are correlated"),
        (given("n: 22, r2: 0.5"), "f", "is evidence that age helps to predict height"),
        (RENTS, "b2 < 0", "is evidence that the true coefficient of distance is below 0"),
        (
            "given: {n: 23, k: 3, r2: 0.1}\n",
            "f",
            "is not enough evidence that at least one of the predictors helps to predict y",
        ),
        (
            "given: {n: 24, k: 4, sse: 20, sse_reduced: 60, df_reduced: 22}\n",
            "nested",
            "is evidence that at least one extra predictor helps to predict y, given the others",
        ),
        (
            "x: [1, 1, 2, 2, 3, 3]\ny: [1, 2, 20, 21, 3, 4]\n",
            "lack of fit",
            "is evidence that the model for y lacks fit",
        ),
        (
            "define: {u: 3, w: 2 u}\n",
            "{statistic: w, follows: normal, tail: upper}",
            "is evidence that H₀ is false",
        ),
    ],
)
def test_a_conclusion_names_what_was_tested(story, test, conclusion):
    answer = explained(story, "decision", f"test: {test}, alpha: 0.01, ask: decision")
    assert answer.model_sentence == f"At the 1% level, there {conclusion}."


@pytest.mark.parametrize(
    ("story", "subject", "before", "reason"),
    [
        (
            PLANTS + "fit: y on x, x^2\n",
            "b1",
            None,
            "b1 has no meaning alone, as its term cannot move while the others stay. "
            "Write a `scheme` instead.",
        ),
        (PLANTS, "reliability", None, "`explain: reliability` needs data, and a part with `at`."),
        (
            given("b0: 1, b1: 2"),
            "reliability",
            "at: 3",
            "`explain: reliability` needs data, and a part with `at`.",
        ),
        (
            "x: {site: [east, east, west, west]}\ny: [1, 2, 4, 6]\n",
            "reliability",
            "at: {site: west}, ask: y_hat",
            "`explain: reliability` needs a predictor that is a number.",
        ),
        (PLANTS, "decision", "ask: b1", "`explain: decision` needs a part that makes one."),
    ],
)
def test_a_result_with_no_honest_sentence_is_refused(story, subject, before, reason):
    with pytest.raises(BadFile) as refusal:
        explained(story, subject, before)
    assert str(refusal.value).endswith(f": {reason}")


RISING, FALLING = (given("b1: 2.4"), "slope"), (given("b1: -2.4"), "slope")
ROUNDED = (given("b1: 3.4"), "slope")
R, R2 = (given("r: -0.8"), "r"), (given("r: -0.8"), "r2")
INTERVAL = (SLOPE, "interval", FOR_THE_SLOPE)
REJECTED = (SLOPE, "decision", "ask: decision")
KEPT = (given("n: 22, b1: -1, se_b1: 1"), "decision", "ask: decision")
LOWER = "higher age goes with lower height."
QUOTE = "Quote the value that you are interpreting: "


@pytest.mark.parametrize(
    ("part", "sentence", "advice"),
    [
        (RISING, "   ", ""),
        (RISING, "Mean height rises by 2.44 cm per day.", ""),
        (RISING, "Mean height rises by 2.46 cm per day.", QUOTE + "2.4."),
        (ROUNDED, "Mean height rises by 3 cm per day.", ""),
        (RISING, "Mean height rises by 2 cm per day.", QUOTE + "2.4."),
        (RISING, "Mean height rises by 2,4 cm per day.", ""),
        (RISING, "Mean hieght rises by 2.4 per unit of x.", ""),
        (FALLING, "The slope of height on age is -2.4.", ""),
        (FALLING, "Height has a negative slope on age, of size 2.4.", ""),
        (FALLING, "Height has a positive slope on age, of 2.4.", f"Check the direction: {LOWER}"),
        (FALLING, "Mean height changes by 2.4 cm per day.", f"Say which way it goes: {LOWER}"),
        (
            RISING,
            "Mean age rises by 2.4 days for each cm of height.",
            "Check which is which: height is predicted from age.",
        ),
        (
            RISING,
            "On average y rises by 2.4 for each unit of x.",
            "Put it in the question's own words: age and height.",
        ),
        (
            RISING,
            "This would mean that height rises by 2.4 cm per day.",
            "Say “on average” or “predicted”: single cases do not follow the line exactly.",
        ),
        (
            RISING,
            "Each day makes height rise by 2.4 cm on average.",
            "A fit shows association. Claim a cause only if the data are from an experiment.",
        ),
        (RISING, "Mean height rises by 2.4 cm per day, which makes sense.", ""),
        (
            (RENTS, "b1"),
            "Mean rent rises by 4 per unit of area.",
            "Say that the other predictors are held fixed.",
        ),
        ((RENTS, "b1"), "Mean rent rises by 4 per unit of area, whatever the distance.", ""),
        (R, "With r = -0.8, height falls as age rises.", ""),
        (R, "With r = -0.8, lower age goes with higher height.", ""),
        (R, "With r = -0.8, higher age goes with higher height.", f"Check the direction: {LOWER}"),
        (R, "Age and height have a strong link, of size 0.8.", f"Say which way it goes: {LOWER}"),
        (R2, "Age explains most of the variation in height.", QUOTE + "64%."),
        (R2, "Age explains 0.64 of the variation in height.", ""),
        (
            R2,
            "Age predicts height correctly 64% of the time.",
            "R² is a share of the variation in height, and not of the points.",
        ),
        (INTERVAL, "The true slope of height is negative.", QUOTE + "−7.09 and −2.91."),
        (
            INTERVAL,
            "For 95% of plants, the slope of height is between -7.09 and -2.91.",
            "The interval is for one unknown value. It does not hold a share of the points.",
        ),
        (INTERVAL, "95% of such intervals hold the slope of height, here -7.09 to -2.91.", ""),
        (
            REJECTED,
            "There is evidence of a positive link between age and height.",
            f"Check the direction: {LOWER}",
        ),
        (REJECTED, "Height definitely depends on age.", "A test gives evidence, and never proof."),
        (KEPT, "There is too little evidence of a positive link between age and height.", ""),
        (
            KEPT,
            "Age has no effect on height.",
            "Not rejecting H₀ does not show that it is true. "
            "Say that there is not enough evidence.",
        ),
        (KEPT, "Age may have no effect on height.", ""),
    ],
)
def test_advice_says_what_to_mend(part, sentence, advice):
    assert " ".join(said for _, said in explained(*part).advice_on(sentence)) == advice


def test_a_column_that_the_fit_leaves_out_makes_no_extrapolation():
    story = "x: {u: [1, 2, 3, 4], v: [2, 1, 4, 3]}\ny: [3, 1, 8, 5]\nfit: y on v\n"
    sentence = explained(story, "reliability", "at: {v: 2}").model_sentence
    assert sentence == f"2 {INSIDE.format('1 to 4')} {RELIABLE}"


@pytest.mark.parametrize(
    ("fit", "x", "is_outside"),
    [
        ("x, x^2", "-2, -1, 1, 2, 3", False),
        ("x, x^2", "1, 2, 3, 4, 6", True),
        ("x - 3", "1, 2, 3, 4, 6", False),
        ("ln(x)", "0.5, 2, 3, 4, 6", False),
        ("ln(x)", "1.5, 2, 3, 4, 6", True),
        ("1/x", "-2, -1, 1, 2, 3", True),
    ],
)
def test_an_intercept_is_outside_the_data_only_if_its_x_is(fit, x, is_outside):
    story = f"x: [{x}]\ny: [5, 2, 1, 6, 9]\nfit: y on {fit}\n"
    assert ("outside the data" in explained(story, "intercept").model_sentence) == is_outside


def test_rounding_never_makes_r_1_or_swallows_an_interval():
    assert explained(given("r: 0.9996"), "r").model_sentence.startswith("With r = 0.9996,")
    # t is 2.048 on 28 df, so the ends are 1234 ± 1.024.
    narrow = explained(given("n: 30, b1: 1234, se_b1: 0.5"), "interval", FOR_THE_SLOPE)
    assert narrow.model_sentence.endswith("between 1233 and 1235 cm.")


@pytest.mark.parametrize(
    ("values", "subject", "sentence"),
    [
        ("b1: 2.4", "slope", "Mean height changes by -2.4 cm per day."),
        ("r: 0.8", "r", "Age and height have r = -0.8."),
    ],
)
def test_a_wrong_minus_sign_is_a_wrong_direction(values, subject, sentence):
    assert [code for code, _ in explained(given(values), subject).advice_on(sentence)] == [
        "direction"
    ]


@pytest.mark.parametrize(
    ("unit", "one"),
    [
        ("batteries", "1 battery"),
        ("calories", "1 calorie"),
        ("inches", "1 inch"),
        ("glasses", "1 glass"),
        ("hours", "1 hour"),
        ("species", "1 species"),
        ("km/s", "1 km/s"),
        ("ms", "1 ms"),
    ],
)
def test_one_of_a_unit_is_singular(unit, one):
    assert amount(Fraction(1), Variable("x", unit)) == one
